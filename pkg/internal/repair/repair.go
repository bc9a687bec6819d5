// Package repair is --fix on a cluster: it applies a workload's fixes one after another, watches each with the gate,
// and takes back what does not help.
package repair

import (
	"context"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix/apply"
	"github.com/why-crash/why-crash/pkg/internal/gate"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// Options say what may be changed, and how to ask.
type Options struct {
	Reader    *cluster.Client
	Writer    *apply.Client
	Diagnoser *engine.Diagnoser
	// Container, if set, leaves out the fixes for other containers.
	Container string
	// Allows reports whether a fix of that trust may be taken up.
	Allows func(v1.Trust) bool
	// Confirm shows a finding with the one fix that has passed its dry run, and reports whether to apply it.
	Confirm func(v1.Finding) bool
	// Timeout bounds the watch of each fix; zero does not.
	Timeout time.Duration
	// Progress gives a display for each watch.
	Progress func() gate.Progress
	// Log tells the user of each change as it is made.
	Log func(text string)
}

// Run repairs the workloads of the set's targets, and no others. An error means that nothing was changed.
func Run(ctx context.Context, options Options, set *evidence.Set) (*v1.Report, error) {
	first := options.Diagnoser.Examine(ctx, set).Report
	workloads := troubledWorkloads(set, first)
	if len(workloads) == 0 {
		return first, ctx.Err()
	}
	if watched := slices.DeleteFunc(slices.Clone(workloads), runsNoPods); len(watched) > 0 {
		if err := gate.CanWatch(ctx, options.Reader, gate.Scope{Targets: watched}); err != nil {
			return nil, err
		}
	}
	report := v1.NewReport(v1.ResultHealthy)
	report.Examined = first.Examined
	for _, ref := range workloads {
		if ctx.Err() != nil {
			report.Result = v1.ResultFailing
			break
		}
		w := &workload{Options: &options, ref: ref, report: report}
		if err := w.repair(ctx); err != nil {
			if !slices.ContainsFunc(report.Applied, func(a v1.AppliedFix) bool { return a.Outcome != v1.FixSkipped }) {
				return nil, err
			}
			report.Result = v1.ResultFailing
			w.note(v1.NoteUnavailable, "%s was not fixed: %s.", ref, describe(err))
		}
	}
	return report, nil
}

// troubledWorkloads lists the targets' top owners that fail or are still starting. One whose failure follows from
// another's comes last, as it may have recovered by then.
func troubledWorkloads(set *evidence.Set, report *v1.Report) []evidence.Ref {
	starting := slices.ContainsFunc(report.Notes, func(note v1.Note) bool { return note.Code == v1.NoteStarting })
	var first, last []evidence.Ref
	for _, target := range set.Targets {
		if w := set.Workload(target); w != nil {
			target = set.Top(w.Kind, &w.ObjectMeta)
		} else if pod := set.Pod(target.Namespace, target.Name); pod != nil {
			target = set.Top(evidence.KindPod, &pod.ObjectMeta)
		}
		own := lists.Where(report.Findings, func(f v1.Finding) bool { return isPresentFault(&f, target) })
		switch {
		case target.Kind == evidence.KindNode: // no fix changes a node
		case slices.ContainsFunc(own, func(f v1.Finding) bool { return f.CausedBy != nil }):
			last = append(last, target)
		case len(own) > 0 || starting && !kinds.Of(target.Kind).ByName:
			first = append(first, target)
		}
	}
	return lists.Distinct(slices.Concat(first, last))
}

func isPresentFault(f *v1.Finding, of evidence.Ref) bool {
	if runsNoPods(of) {
		return f.Cause == v1.RoutingBroken && f.Namespace == of.Namespace
	}
	return f.Impact != v1.ImpactRecovered && f.Workload != nil &&
		of == evidence.Ref{Kind: f.Workload.Kind, Namespace: f.Namespace, Name: f.Workload.Name}
}
