package gate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

var interruptedNote = v1.Note{Code: v1.NoteInterrupted, Text: "The gate was stopped before it had a verdict; this is what it knew."}

// Interrupted is the outcome of a gate that was stopped before it knew anything.
func Interrupted() *Outcome {
	r := v1.NewReport(v1.ResultTimeout)
	r.Notes = []v1.Note{{Code: v1.NoteInterrupted, Text: "The gate was stopped before it had read the cluster."}}
	return &Outcome{Report: r, Evidence: &evidence.Set{}}
}

func (g *gate) conclude(ctx context.Context, end *stopReason) *Outcome {
	ended := time.Now()
	cutOff := time.AfterFunc(end.finalReadTimeout, g.stopWork)
	defer cutOff.Stop()
	requests := g.finishReads(end)
	outcome := g.findings(end)
	r := outcome.Report
	r.Result, r.Examined = end.result, outcome.Evidence.Examined
	if !slices.ContainsFunc(r.Findings, func(f v1.Finding) bool { return f.Cause == v1.RoutingBroken }) {
		r.Findings = append(r.Findings, requests...)
	}
	for _, t := range g.trackers {
		r.Gate = append(r.Gate, g.verdict(t.ref, t.verdict, end, ended))
	}
	for _, h := range g.checks {
		r.Gate = append(r.Gate, g.verdict(h.Service, h.verdict, end, ended))
		if h.diagnosis.found() {
			outcome.Evidence.Merge(h.diagnosis.set)
		}
	}
	if g.deploy != nil {
		g.concludeDeploy(ctx, outcome)
	}
	r.Notes = lists.AppendNew(r.Notes, g.notes(end)...)
	return outcome
}

// concludeDeploy comes after all other reads, since the rollback of an interrupted command takes the evidence away.
func (g *gate) concludeDeploy(ctx context.Context, outcome *Outcome) {
	r := outcome.Report
	passing := r.Result == v1.ResultHealthy
	if passing {
		g.addEmptiedServices(ctx, outcome)
	}
	if r.Result == v1.ResultHealthy && !g.Scope.narrowed() {
		if last := g.sweep(ctx); last != nil && g.firstSweep != nil {
			g.addSweep(outcome, g.firstSweep, last)
		} else {
			const text = "The namespace could not be swept, so its other routes were not checked."
			r.Notes = append(r.Notes, v1.Note{Code: v1.NoteUnchecked, Text: text})
		}
	}
	if passing && ctx.Err() != nil {
		r.Result, r.Notes = v1.ResultTimeout, append(r.Notes, interruptedNote)
	}
	var notes []v1.Note
	r.Command, notes = g.deploy.finish(r.Result, slices.ContainsFunc(g.trackers, func(t *tracker) bool { return t.removed }))
	if unseen := g.deploy.unseen(g.changes, &g.Scope); len(unseen) > 0 {
		notes = append(notes, v1.Note{Code: v1.NoteUnchecked, Text: fmt.Sprintf(
			"%#q deployed %s, which the gate did not see in namespace %s. Give it the namespace with -n, or the manifests with -f or -k.",
			g.deploy.Name(), prose.And(unseen), g.Scope.Namespace)})
		if r.Result == v1.ResultHealthy {
			r.Result = v1.ResultTimeout
		}
	}
	r.Notes = append(notes, r.Notes...)
}

// finishReads waits for the running reads. Unless a workload has decided the verdict, it then diagnoses each undecided one.
// It returns the findings of the requests that have failed.
func (g *gate) finishReads(end *stopReason) []v1.Finding {
	g.collect()
	if end == stopPassed || end == stopFailed {
		return nil
	}
	for _, t := range g.trackers {
		switch {
		case t.result != v1.ResultUndecided || len(t.rollout.owners)+len(t.rollout.pods) == 0:
		case t.rollout.phase == serving && len(t.symptoms) == 0:
			g.checkServing(t, time.Now())
		default:
			g.diagnose(t)
		}
	}
	failing := lists.Where(g.checks, func(h *httpCheck) bool { return h.failures > 0 && h.okSince.IsZero() })
	findings := lists.Map(failing, g.explainRequest)
	g.collect()
	return findings
}

// explainRequest blames the Service if it has a fault, and no pod has answered.
func (g *gate) explainRequest(h *httpCheck) v1.Finding {
	if h.lastFailure.Status == 0 && !h.lastFailure.Absent {
		if h.diagnosis = g.diagnoseServices(g.work, []evidence.Ref{h.Service}); h.diagnosis.found() {
			return h.diagnosis.report.Findings[0]
		}
	}
	return h.finding(g.work, g.Cluster, g.Shell, g.trackers)
}

// relevantDiagnoses lists the diagnoses to report, those of failed workloads first.
func (g *gate) relevantDiagnoses(end *stopReason) []*diagnosis {
	var reported []*diagnosis
	for _, result := range []v1.Result{v1.ResultFailing, v1.ResultUndecided} {
		for _, t := range g.trackers {
			// When another workload has failed, one that is only slow gets no finding.
			down := slices.ContainsFunc(t.symptoms, func(s symptom) bool { return s.down })
			relevant := result == v1.ResultFailing || end != stopFailed || down
			if t.result == result && t.reported != nil && relevant {
				reported = append(reported, t.reported)
			}
		}
	}
	return reported
}

// findings gives one report for all workloads.
func (g *gate) findings(end *stopReason) *Outcome {
	reported := g.relevantDiagnoses(end)
	outcome := &Outcome{Report: v1.NewReport(""), Evidence: &evidence.Set{}}
	for _, t := range g.trackers {
		outcome.Evidence.Examined.Workloads += min(len(t.rollout.owners), 1)
		outcome.Evidence.Examined.Pods += len(t.rollout.pods)
	}
	for _, d := range reported {
		outcome.Evidence.Merge(d.set)
	}
	switch len(reported) {
	case 0:
		for _, t := range g.trackers {
			if t.rollout.phase != absent {
				outcome.Evidence.Merge(snapshot(t.ref, t.rollout))
			}
		}
	case 1:
		outcome.Report = reported[0].report
	default:
		// One diagnosis of all the evidence puts root causes before their effects. Nothing is read again: it may be gone.
		offline, cancel := context.WithCancel(g.work)
		cancel()
		outcome.Report = g.Diagnoser.Diagnose(offline, outcome.Evidence)
		if end == stopFailed {
			moveToFront(outcome.Report.Findings, reported[0].report.Findings)
		}
	}
	return outcome
}

// moveToFront moves up the findings about the workload that failed the gate, and about what it depends on.
func moveToFront(findings, decisive []v1.Finding) {
	rank := func(f v1.Finding) int {
		if slices.ContainsFunc(decisive, func(d v1.Finding) bool { return d.Namespace == f.Namespace && ptr.Equal(d.Workload, f.Workload) }) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(findings, func(a, b v1.Finding) int { return rank(a) - rank(b) })
}

func (g *gate) verdict(ref evidence.Ref, v verdict, end *stopReason, ended time.Time) v1.GateVerdict {
	result, reason := v.result, v.reason
	if result == v1.ResultHealthy && end == stopTimedOut && !g.watcher.synced() {
		result, reason = v1.ResultUndecided, "it seemed to pass, but the cluster could not be asked to confirm that"
	}
	if result != v1.ResultUndecided {
		ended = v.decided
	} else if end == stopTimedOut {
		result = v1.ResultTimeout
	}
	return v1.GateVerdict{
		Workload: v1.Reference(ref), Result: result, Reason: redact.Text(reason),
		Seconds: g.seconds(ended),
	}
}

func (g *gate) seconds(until time.Time) float64 {
	return until.Sub(g.began).Round(10 * time.Millisecond).Seconds()
}

func (g *gate) notes(end *stopReason) []v1.Note {
	notes := slices.Concat(g.Scope.Skipped, g.watcher.notes())
	for _, t := range g.trackers {
		if d := t.period.serving.last; d != nil && t.result == v1.ResultHealthy {
			notes = append(notes, d.notesOfPass()...)
		}
	}
	switch {
	case g.deploy != nil && !g.deploy.running():
		notes = slices.Concat(notes, g.changes.staleNotes(g.watcher.cache, g.Shell), g.deploy.suspendedNotes(g.watcher.cache, g.changes))
		if len(g.trackers) == 0 {
			notes = append(notes, v1.Note{Code: v1.NoteEmpty, Text: fmt.Sprintf("%#q created or changed no workload of those that the gate "+
				"watched in namespace %s.", g.deploy.Name(), prose.And(g.Scope.namespaces()))})
		}
	case g.deploy == nil && len(g.trackers) == 0:
		what := cmp.Or(g.Scope.Kind, "workload")
		if g.Scope.Selector != nil {
			what += " with the labels " + g.Scope.Selector.String()
		}
		notes = append(notes, v1.Note{Code: v1.NoteEmpty, Text: "No " + what + " appeared in namespace " + g.Scope.Namespace + "."})
	}
	if err := g.watcher.outage(); err != nil {
		notes = append(notes, v1.Note{Code: v1.NoteUnavailable, Text: "This is the last state seen: " + redact.Text(err.Error())})
	}
	if end == stopInterrupted {
		notes = append(notes, interruptedNote)
	}
	return notes
}
