package repair

import (
	"context"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/gate"
)

const (
	// grace is how long a cause that often heals may last. It is shorter than the gate's own, since nothing else is being deployed.
	grace = 20 * time.Second
	// The workload must stay Ready for at least minStable, and for up to maxStable if its fault takes that long to show.
	minStable, maxStable = 15 * time.Second, 2 * time.Minute
)

// watch waits for the gate's verdict, and diagnoses what it saw. ResultTimeout means that the workload is not ready and shows no fault.
func (w *workload) watch(ctx context.Context, ref evidence.Ref) (v1.Result, error) {
	stableFor, timeout := w.stableFor(w.rounds), w.Timeout
	if timeout > 0 {
		timeout += stableFor
	}
	outcome, err := gate.Run(ctx, gate.Options{
		Cluster: w.Reader, Diagnoser: w.Diagnoser, Timeout: timeout, Progress: w.Progress(),
		Scope:  gate.Scope{Namespace: w.ref.Namespace, Targets: []evidence.Ref{ref}, AwaitRuns: true},
		Policy: gate.Policy{StableFor: stableFor, Grace: grace, FailIfFixable: true},
	})
	switch {
	case err != nil:
		return v1.ResultFailing, err
	case outcome.Report.Result == v1.ResultHealthy:
		return v1.ResultHealthy, nil
	case ctx.Err() != nil:
		return v1.ResultFailing, errInterrupted
	}
	w.diagnosis = w.Diagnoser.Examine(ctx, outcome.Evidence)
	// A CronJob's last run says nothing of a fix that came after it.
	fresh := slices.ContainsFunc(w.faults(), func(f v1.Finding) bool {
		return w.ref.Kind != evidence.KindCronJob || len(w.rounds) == 0 || !slices.Equal(f.Pods, w.rounds[len(w.rounds)-1].finding.Pods)
	})
	if outcome.Report.Result == v1.ResultTimeout && !fresh {
		w.diagnosis.Report.Findings = nil
		w.note(v1.NoteStarting, "%s shows no fault, but has not passed yet: %s. `why-crash gate` can go on watching it.",
			w.ref, outcome.Report.Gate[0].Reason)
		return v1.ResultTimeout, nil
	}
	if len(w.faults()) == 0 {
		w.note(v1.NoteUnavailable, "%s failed the gate: %s.", w.ref, outcome.Report.Gate[0].Reason)
	}
	return v1.ResultFailing, nil
}

// stableFor outlasts the runs that failed, and the time that a liveness probe needs to end one.
func (w *workload) stableFor(rounds []round) time.Duration {
	needed := minStable
	for _, r := range rounds {
		if state := r.finding.State; state != nil && state.RunSeconds != nil {
			ran := time.Duration(*state.RunSeconds) * time.Second
			if needed = max(needed, ran+ran/2); ran >= maxStable {
				w.note(v1.NoteUnchecked, "%s failed only after %s, and was watched for %s. It may yet fail again.", w.ref, ran, maxStable)
			}
		}
		for _, container := range r.plan.Target.Spec.Containers {
			// With a readiness probe, a container that is Ready has shown that it answers.
			if probe := container.LivenessProbe; probe != nil && container.ReadinessProbe == nil {
				needed = max(needed, facts.FailureWindow(probe)+facts.Period(probe))
			}
		}
	}
	return min(needed, maxStable)
}
