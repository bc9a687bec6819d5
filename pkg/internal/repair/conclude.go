package repair

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/fix/apply"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// conclude takes back what did not help, and adds the outcome to the report. After an error it takes back everything.
func (w *workload) conclude(ctx context.Context, state v1.Result, failure error) {
	keep, reason := len(w.rounds), ""
	switch faults := w.faults(); {
	case failure != nil:
		keep, reason = 0, describe(failure)
	case state == v1.ResultFailing && len(faults) == 0:
		keep, reason = 0, "the workload failed the gate"
	case state == v1.ResultFailing:
		keep, reason = worthKeeping(w.rounds, faults), "the workload still failed: "+strings.TrimSuffix(faults[0].Summary, ".")
		if w.guardsServing {
			keep = 0 // at its usual pace, the rollout could put failing pods in the place of those that serve
		}
	}
	for _, r := range w.rounds[:keep] {
		w.report.Applied = append(w.report.Applied, w.outcome(r, v1.FixKept, ""))
	}
	findings := w.diagnosis.Report.Findings
	if undone := w.rounds[keep:]; len(undone) > 0 {
		w.revert(ctx, undone, reason)
		// That fault is back. Its commands would stop at their preconditions, so a new run has to make them.
		f := undone[0].finding
		f.Fixes, f.Check, f.Next = nil, "", []string{f.Open}
		w.checkStillServing(ctx, &f, undone[0].plan.Target.Workload)
		findings = []v1.Finding{f}
	}
	for _, r := range slices.Backward(w.rounds) {
		if err := r.change.RestorePace(ctx); err != nil {
			w.note(v1.NoteUnavailable, "minReadySeconds of %s could not be put back: %s.", w.ref, describe(err))
		}
	}
	w.report.Applied = append(w.report.Applied, w.skipped...)
	if state != v1.ResultHealthy {
		w.report.Result = v1.ResultFailing
		w.report.Findings = append(w.report.Findings, findings...)
		w.report.Notes = lists.AppendNew(w.report.Notes, w.diagnosis.Report.Notes...)
	}
}

func (w *workload) revert(ctx context.Context, rounds []round, reason string) {
	w.Log("Taking back " + prose.Plural(len(rounds), "the change", "the changes") + " to " + w.ref.String() + ".")
	outcome := v1.FixReverted
	kept, err := apply.Revert(ctx, lists.Map(rounds, func(r round) *apply.Change { return r.change }))
	if err != nil {
		outcome, reason = v1.FixRevertFailed, reason+"; it could not be taken back: "+describe(err)
	}
	for _, r := range rounds {
		w.report.Applied = append(w.report.Applied, w.outcome(r, outcome, reason))
	}
	for _, text := range kept {
		w.note(v1.NoteUnchecked, "%s", text)
	}
}

// checkStillServing corrects a finding from before the fix, if pods that served then do not serve now.
func (w *workload) checkStillServing(ctx context.Context, f *v1.Finding, before *evidence.Workload) {
	if before == nil || f.Impact == v1.ImpactDown {
		return
	}
	set, err := w.Reader.Gather(ctx, cluster.Scope{Targets: []evidence.Ref{w.ref}})
	if err != nil {
		w.note(v1.NoteUnavailable, "%s could not be read again: %s.", w.ref, describe(err))
		return
	}
	serves := (&facts.Cluster{Set: set}).Serves
	now := len(lists.Where(set.Pods, func(pod *evidence.Pod) bool { return pod.DeletionTimestamp == nil && serves(pod) }))
	if now >= int(before.Ready) {
		return
	}
	w.note(v1.NoteUnchecked, "%s had %s before the fix, and has %d now. The finding is from before; run again for the present state.",
		w.ref, prose.Count(int(before.Ready), "Ready pod"), now)
	if now == 0 {
		f.Impact = v1.ImpactDown
	}
}

// helpful counts the leading rounds whose faults are gone.
func helpful(rounds []round, faults []v1.Finding) int {
	for i, r := range rounds {
		if slices.ContainsFunc(faults, func(f v1.Finding) bool { return sameFault(&f, &r.finding) }) {
			return i
		}
	}
	return len(rounds)
}

// sameFault takes another variable, file or key for a new fault, and so a probe that now fails in another way.
// A higher limit that is reached too is the same fault.
func sameFault(now, before *v1.Finding) bool {
	switch {
	case now.Cause != before.Cause || now.Container != before.Container:
		return false
	case now.Cause == v1.NotReady || now.Cause == v1.ProbeKilled:
		return slices.Equal(eventsOf(now), eventsOf(before))
	default:
		return now.Cause == v1.OOMKilled || now.Cause == v1.HeapExhausted || len(before.Subjects) == 0 ||
			!slices.ContainsFunc(now.Subjects, func(subject string) bool { return !slices.Contains(before.Subjects, subject) })
	}
}

// eventsOf lists the events that a finding quotes, without the URLs and numbers, which a fix or a new pod changes.
func eventsOf(f *v1.Finding) []string {
	events := lists.Where(f.Evidence, func(e v1.Evidence) bool { return e.Source == v1.SourceEvent })
	return lists.Map(events, func(e v1.Evidence) string { return varying().ReplaceAllString(e.Text, "") })
}

var varying = lazy.Regexp(`\w+://\S+|\d+`)

// worthKeeping counts the leading rounds that stay although the workload still fails: ready fixes that ended their
// fault and made nothing worse. Only a healthy workload bears out a guess.
func worthKeeping(rounds []round, faults []v1.Finding) int {
	helped := helpful(rounds, faults)
	for i, r := range rounds[:helped] {
		if r.fix.Trust != v1.TrustReady || slices.ContainsFunc(faults, func(f v1.Finding) bool { return worse(&f, &r.finding) }) {
			return i
		}
	}
	return helped
}

// stages are the causes that end a pod's life before it reaches a node, the earliest first.
var stages = []v1.Cause{v1.CreateDenied, v1.Unschedulable}

// worse reports whether the workload has stopped serving, or its pods no longer get as far as they did.
func worse(now, before *v1.Finding) bool {
	stage, earlier := slices.Index(stages, now.Cause), slices.Index(stages, before.Cause)
	return now.Impact == v1.ImpactDown && before.Impact != v1.ImpactDown || stage >= 0 && (earlier < 0 || stage < earlier)
}

// revisits reports whether a plan leads back to the pod spec from before an earlier one, or merely repeats it.
func revisits(plan, earlier fix.Plan) bool {
	if plan.After == nil {
		return plan.Title == earlier.Title
	}
	return equality.Semantic.DeepEqual(plan.After, earlier.Target.Spec)
}
