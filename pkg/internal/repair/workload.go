package repair

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/fix/apply"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// maxRounds bounds the fixes that one workload gets.
const maxRounds = 5

// workload is the repair of one workload. It adds its outcome to the report.
type workload struct {
	*Options
	ref    evidence.Ref
	report *v1.Report

	// diagnosis is the latest, and rounds are the fixes that are in place.
	diagnosis engine.Diagnosis
	rounds    []round
	skipped   []v1.AppliedFix
	// guardsServing is set once a rollout has been slowed, for the sake of pods that serve.
	guardsServing bool
}

// round is one fix, for one finding.
type round struct {
	finding v1.Finding
	fix     v1.Fix
	plan    fix.Plan
	change  *apply.Change
}

// repair returns an error only before it has changed anything.
func (w *workload) repair(ctx context.Context) error {
	set, err := w.Reader.Gather(ctx, cluster.Scope{Targets: []evidence.Ref{w.ref}, Explicit: true})
	if err != nil {
		return err
	}
	w.diagnosis = w.Diagnoser.Examine(ctx, set)
	state := v1.ResultFailing
	if len(w.faults()) == 0 {
		state, err = w.verify(ctx) // it is starting, or the fix of another workload has helped it
	}
	for err == nil && state == v1.ResultFailing && len(w.rounds) < maxRounds && helpful(w.rounds, w.faults()) == len(w.rounds) {
		var applied bool
		if applied, err = w.applyNext(ctx); err != nil || !applied {
			break
		}
		if state, err = w.verify(ctx); err == nil && state == v1.ResultFailing {
			err = w.rounds[len(w.rounds)-1].change.Intact(ctx)
		}
	}
	if state != v1.ResultHealthy && ctx.Err() != nil {
		err = errInterrupted
	}
	if err != nil && len(w.rounds) == 0 && ctx.Err() == nil {
		return err
	}
	w.conclude(context.WithoutCancel(ctx), state, err)
	return nil
}

var errInterrupted = errors.New("the run was interrupted")

// faults are the present findings about the workload itself.
func (w *workload) faults() []v1.Finding {
	return lists.Where(w.diagnosis.Report.Findings, func(f v1.Finding) bool { return isPresentFault(&f, w.ref) })
}

// applyNext applies the first fix that is allowed, passes its dry run and is confirmed. It reports false if there is none.
func (w *workload) applyNext(ctx context.Context) (bool, error) {
	for _, r := range w.candidates() {
		var err error
		switch {
		case r.plan.SourceOnly:
			err = errors.New("it has to be made in the source")
		case r.fix.Trust == v1.TrustNeedsInput:
			err = errors.New("it needs a value that only you know")
		case !w.Allows(r.fix.Trust):
			err = errors.New("it is a guess, which --fix=guess allows")
		default:
			r.change, err = w.Writer.Prepare(ctx, r.plan)
		}
		switch {
		case apply.LacksRight(err):
			return false, fmt.Errorf("--fix lacks a right that it needs to %s: %w", r.fix.Title, err)
		case ctx.Err() != nil:
			return false, errInterrupted
		case err != nil:
			w.skip(r, describe(err))
		case !w.Confirm(r.shown()):
			w.skip(r, "you declined it")
			return false, nil
		default:
			return w.apply(ctx, r)
		}
	}
	return false, nil
}

func (w *workload) apply(ctx context.Context, r round) (bool, error) {
	if r.finding.Impact != v1.ImpactDown && r.change.SlowRollout(w.stableFor(append(slices.Clip(w.rounds), r))) {
		w.guardsServing = true
		w.Log("Other pods serve, so minReadySeconds is raised while the fix is watched.")
	}
	err := r.change.Apply(ctx)
	if !r.change.Wrote() && err != nil {
		w.skip(r, describe(err))
		return false, nil
	}
	// What was passed over on the way to this fix is no longer of interest.
	w.rounds, w.skipped = append(w.rounds, r), nil
	if err == nil {
		w.Log("Applied to " + w.ref.String() + ": " + r.fix.Title + ". Interrupt to take it back.")
	}
	return true, err
}

// candidates lists the fixes of the present faults, best first, less those that would repeat or undo an earlier round.
func (w *workload) candidates() (rounds []round) {
	for i, f := range w.diagnosis.Report.Findings {
		if !isPresentFault(&f, w.ref) || w.Container != "" && f.Container != "" && f.Container != w.Container {
			continue
		}
		for j, plan := range w.diagnosis.Plans[i] {
			if !slices.ContainsFunc(w.rounds, func(earlier round) bool { return revisits(plan, earlier.plan) }) {
				rounds = append(rounds, round{finding: f, fix: f.Fixes[j], plan: plan})
			}
		}
	}
	return rounds
}

// shown is the finding with this fix alone. The preconditions are left out, since they have been checked.
func (r round) shown() v1.Finding {
	f, shown := r.finding, r.fix
	shown.Commands = shown.Commands[len(r.plan.Preconditions()):]
	f.Fixes, f.Next, f.Check = []v1.Fix{shown}, nil, ""
	return f
}

func (w *workload) outcome(r round, outcome v1.FixOutcome, reason string) v1.AppliedFix {
	return v1.AppliedFix{Title: r.fix.Title, Trust: r.fix.Trust, Workload: v1.Reference(w.ref), Outcome: outcome, Reason: reason}
}

func (w *workload) skip(r round, reason string) {
	w.skipped = append(w.skipped, w.outcome(r, v1.FixSkipped, reason))
}

func (w *workload) note(code v1.NoteCode, format string, args ...any) {
	w.report.Notes = lists.AppendNew(w.report.Notes, v1.Note{Code: code, Text: fmt.Sprintf(format, args...)})
}

func describe(err error) string {
	return strings.TrimSuffix(prose.OneLine(redact.Text(err.Error())), ".")
}
