package repair

import (
	"context"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// runsNoPods reports whether an object is a Service or a route, for which the gate has nothing to watch.
func runsNoPods(ref evidence.Ref) bool { return slices.Contains(evidence.RoutingKinds, ref.Kind) }

// verify says how things are after the latest fix. One that starts no pod takes effect at once, so a new diagnosis is enough.
func (w *workload) verify(ctx context.Context) (v1.Result, error) {
	watched, ofObject := w.ref, runsNoPods(w.ref)
	if len(w.rounds) > 0 {
		plan := w.rounds[len(w.rounds)-1].plan
		if ofObject = runsNoPods(plan.Target.Ref); runsNoPods(watched) {
			watched = plan.Target.Ref
		}
		if i := slices.IndexFunc(plan.Fields, func(set fix.SetFields) bool { return kinds.Of(set.Kind).Workload }); i >= 0 {
			watched, ofObject = plan.Fields[i].Ref, false
		}
	}
	if !ofObject {
		if result, err := w.watch(ctx, watched); err != nil || result != v1.ResultHealthy || !w.changedObject() {
			return result, err
		}
	}
	set, err := w.Reader.Gather(ctx, cluster.Scope{Targets: []evidence.Ref{w.ref}, Explicit: true})
	if err != nil {
		return v1.ResultFailing, err
	}
	if w.report.Examined == (v1.Examined{}) { // A Service that selected nothing has pods now.
		w.report.Examined = set.Examined
	}
	if w.diagnosis = w.Diagnoser.Examine(ctx, set); len(w.faults()) > 0 {
		return v1.ResultFailing, nil
	}
	if runsNoPods(w.ref) && w.diagnosis.Report.Result != v1.ResultHealthy {
		// The object is right now. What fails behind it was not named, and so is only reported.
		w.report.Result, w.report.Findings = v1.ResultFailing, append(w.report.Findings, w.diagnosis.Report.Findings...)
	}
	return v1.ResultHealthy, nil
}

func (w *workload) changedObject() bool {
	return slices.ContainsFunc(w.rounds, func(r round) bool { return runsNoPods(r.plan.Target.Ref) })
}
