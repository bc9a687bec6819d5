// Package gate waits for a rollout, and passes it or fails it early with the cause.
//
// Watches fill a cache. For each workload, pure functions read from the cache how far the current revision has come
// (a rollout) and what is wrong with its pods (symptoms). Each new symptom is diagnosed at once, in the background,
// while its evidence still exists. The policy then says whether that cause ends the wait.
//
// Every time is read from the local clock when the gate sees a change, so a node's clock cannot affect a verdict.
package gate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/gate/command"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

const (
	// tickInterval is how often the gate checks its deadlines. That sends no request.
	tickInterval = 200 * time.Millisecond
	// maxConcurrentReads limits the load on the server when many workloads fail together.
	maxConcurrentReads = 8
	// readTimeout bounds the reads of one diagnosis, as from a node that hangs.
	readTimeout = 10 * time.Second
	// A watch can go silent without ending. So all is listed again at relistInterval, and before a verdict unless that
	// was done within maxListAge. The lists before the last verdict may take lastListTimeout.
	relistInterval, maxListAge, lastListTimeout = 20 * time.Second, 2 * time.Second, 3 * time.Second
)

// Diagnoser says why the pods and workloads of a set fail. It is used from several goroutines.
type Diagnoser interface {
	Diagnose(ctx context.Context, set *evidence.Set) *v1.Report
}

// Options say what to wait for, and how.
type Options struct {
	Cluster   *cluster.Client
	Diagnoser Diagnoser
	Scope     Scope
	Policy    Policy
	// Timeout ends the wait; zero never does.
	Timeout  time.Duration
	Progress Progress

	// Command, if set, is started once the gate is watching, and narrows the scope to what it deploys.
	// It may still be running when Run returns.
	Command *command.Command
	// Sweeper diagnoses the whole namespace, before and after the command.
	Sweeper Diagnoser
	// HTTP has the addresses that must answer with 2xx.
	HTTP []cluster.ServiceURL
	// Shell writes the commands in the gate's own notes.
	Shell fix.Shell
}

// Outcome is what the gate found.
type Outcome struct {
	Report *v1.Report
	// Evidence is what the report is based on. Some of it may be gone from the cluster.
	Evidence *evidence.Set
}

var errNoAnswer = errors.New("the cluster had not answered when the gate had to stop")

// stopReason is why the wait is over. finalReadTimeout is how long the gate then goes on reading.
type stopReason struct {
	result           v1.Result
	finalReadTimeout time.Duration
}

var (
	stopPassed      = &stopReason{v1.ResultHealthy, 0}
	stopFailed      = &stopReason{v1.ResultFailing, 500 * time.Millisecond}
	stopTimedOut    = &stopReason{v1.ResultTimeout, 5 * time.Second}
	stopInterrupted = &stopReason{v1.ResultTimeout, 2 * time.Second}
	// stopUndiagnosed is for a failed command or HTTP check, whose cause has yet to be read.
	stopUndiagnosed = &stopReason{v1.ResultFailing, 5 * time.Second}
)

type gate struct {
	Options
	watcher  *watcher
	began    time.Time
	trackers []*tracker
	checks   []*httpCheck
	// changes is nil until everything has been listed, and deploy unless there is a command.
	changes    *changes
	deploy     *deploy
	firstSweep *diagnosis
	// justListed keeps lists that are slow from being read again and again, with nothing done in between.
	justListed bool

	// work bounds the diagnoses. It outlasts the caller's context, so that a signal loses no evidence.
	work     context.Context
	stopWork context.CancelFunc
	slots    chan struct{}
	results  chan func()
	pending  int
}

// Run waits for the verdict. If the context ends first, the outcome has what is known by then.
// An error means that the gate could not read the cluster at all, or could not start the command.
func Run(ctx context.Context, options Options) (*Outcome, error) {
	g := &gate{
		Options: options, watcher: newWatcher(options.Cluster, options.Scope.watches()), began: time.Now(),
		slots: make(chan struct{}, maxConcurrentReads), results: make(chan func()),
	}
	if g.Command != nil {
		g.deploy = &deploy{Command: g.Command, gated: map[evidence.Ref]bool{}}
		g.watcher.watches = append(g.watcher.watches, g.Scope.relatedWatches()...)
	}
	for _, address := range g.HTTP {
		g.checks = append(g.checks, &httpCheck{ServiceURL: address, verdict: verdict{result: v1.ResultUndecided, reason: "not asked yet"}})
	}
	g.work, g.stopWork = context.WithCancel(context.WithoutCancel(ctx))
	defer g.stopWork()
	defer g.Progress.Close()

	g.watcher.start(ctx)
	end, err := g.wait(ctx)
	g.watcher.stop()
	switch {
	case ctx.Err() != nil && g.changes == nil:
		return Interrupted(), nil
	case err != nil:
		return nil, err
	case g.changes == nil:
		return nil, cmp.Or(g.watcher.outage(), errNoAnswer)
	default:
		return g.conclude(ctx, end), nil
	}
}

func (g *gate) wait(ctx context.Context) (end *stopReason, err error) {
	var deadline <-chan time.Time
	if g.Timeout > 0 {
		deadline = time.After(g.Timeout)
	}
	clock := time.NewTicker(tickInterval)
	defer clock.Stop()
	for end == nil && err == nil {
		select {
		case <-ctx.Done():
			return stopInterrupted, nil
		case <-deadline:
			return g.stopAfresh(ctx, stopTimedOut), nil
		case <-g.deploy.ended():
			if !g.deploy.recordEnd(time.Now()) {
				return g.stopAfresh(ctx, stopUndiagnosed), nil
			}
			g.watcher.start(ctx) // its last changes may not have arrived
		case <-clock.C:
		case apply := <-g.results:
			apply()
		case update := <-g.watcher.updates:
			err = g.watcher.applyQueued(update)
		}
		if g.watcher.synced() && g.changes == nil {
			err = g.begin(ctx)
		}
		if g.watcher.synced() && err == nil {
			end = g.step(ctx, time.Now())
		}
		g.show()
	}
	return end, err
}

// begin starts the command, once the gate knows how things stand without it and that it may do all that it will have to.
func (g *gate) begin(ctx context.Context) error {
	for _, check := range g.checks {
		if err := g.Cluster.MayAsk(ctx, check.ServiceURL); err != nil {
			return err
		}
	}
	if g.firstSweep = g.sweep(ctx); ctx.Err() != nil {
		return ctx.Err()
	}
	if g.changes = newChanges(g.watcher.cache); g.deploy != nil {
		return g.deploy.Start()
	}
	return nil
}

// step evaluates a cache that is in sync, starts the reads that this calls for, and returns nil unless the wait is over.
func (g *gate) step(ctx context.Context, now time.Time) *stopReason {
	g.evaluate(now)
	if end := g.failure(); end != nil {
		return end
	}
	age, passed := now.Sub(g.watcher.since), g.passed(now)
	recheck := slices.ContainsFunc(g.trackers, func(t *tracker) bool { return !t.busy && t.awaitsRecheck() })
	unconfirmed := slices.ContainsFunc(g.verdicts(), func(v *verdict) bool { return v.decided.After(g.watcher.since) })
	switch {
	case passed && unconfirmed, !g.justListed && (recheck && age > maxListAge || age > relistInterval):
		g.justListed = true
		g.watcher.start(ctx)
	case passed:
		return stopPassed
	case g.waitedAfterCommand(now) && len(g.trackers)+len(g.Scope.Targets) == 0 && !g.changedAnything():
		return g.stopAfresh(ctx, stopTimedOut) // the command has changed nothing here
	default:
		g.justListed = false
		g.read(now)
	}
	return nil
}

// stopAfresh lists everything once more. The reason stands, unless that shows a failure.
func (g *gate) stopAfresh(ctx context.Context, reason *stopReason) *stopReason {
	if g.changes == nil {
		return reason
	}
	if g.watcher.relist(ctx, lastListTimeout) {
		g.evaluate(time.Now())
	}
	if reason == stopTimedOut && g.passed(time.Now()) && g.watcher.synced() {
		return stopPassed
	}
	return cmp.Or(g.failure(), reason)
}

func (g *gate) failure() *stopReason {
	switch {
	case slices.ContainsFunc(g.trackers, func(t *tracker) bool { return t.result == v1.ResultFailing }):
		return stopFailed
	case slices.ContainsFunc(g.checks, func(h *httpCheck) bool { return h.result == v1.ResultFailing }):
		return stopUndiagnosed
	default:
		return nil
	}
}

func (g *gate) verdicts() []*verdict {
	return append(lists.Map(g.trackers, func(t *tracker) *verdict { return &t.verdict }),
		lists.Map(g.checks, func(h *httpCheck) *verdict { return &h.verdict })...)
}

func (g *gate) passed(now time.Time) bool {
	open := slices.ContainsFunc(g.verdicts(), func(v *verdict) bool { return v.result != v1.ResultHealthy })
	return !open && !g.deploy.running() && (len(g.trackers) > 0 || g.waitedAfterCommand(now) && g.changedAnything())
}

// changedAnything reports whether the command has changed something, if only a ConfigMap. A narrowed gate waits for its own workloads.
func (g *gate) changedAnything() bool { return !g.Scope.narrowed() && len(g.changes.changed) > 0 }

// waitedAfterCommand reports whether a command has succeeded so long ago that what it set off, as through an operator, should have shown.
func (g *gate) waitedAfterCommand(now time.Time) bool {
	return g.deploy != nil && !g.deploy.running() && now.Sub(g.deploy.succeeded) >= g.Policy.StableFor
}

func (g *gate) evaluate(now time.Time) {
	cache := g.watcher.cache
	refs := g.Scope.workloads(cache)
	if g.deploy != nil {
		refs, g.Policy.deploying = g.deploy.narrow(refs, cache, g.changes), g.deploy.running()
	}
	tracked, inScope := map[evidence.Ref]bool{}, map[evidence.Ref]bool{}
	for _, t := range g.trackers {
		tracked[t.ref] = true
	}
	for _, ref := range refs {
		if inScope[ref] = true; !tracked[ref] {
			tracked[ref], g.trackers = true, append(g.trackers, newTracker(ref))
		}
	}
	for _, t := range g.trackers {
		r := rolloutOf(cache, t.ref, g.Scope.AwaitRuns)
		t.update(r, symptomsOf(cache, r), &g.Policy, now)
	}
	g.trackers = lists.Where(g.trackers, func(t *tracker) bool { return inScope[t.ref] || t.result == v1.ResultFailing })
}

func (g *gate) show() {
	var lines []Line
	switch err := g.watcher.outage(); {
	case !g.watcher.started:
	case err != nil:
		lines = append(lines, Line{Subject: "cluster", Text: "no answer; still trying"})
	case g.deploy.running():
	case len(g.trackers) == 0:
		lines = append(lines, Line{Subject: "namespace " + g.Scope.Namespace, Text: "nothing matches yet"})
	}
	for _, t := range g.trackers {
		subject := t.ref.String()
		if t.ref.Namespace != g.Scope.Namespace {
			subject += " in " + t.ref.Namespace
		}
		lines = append(lines, Line{Subject: subject, Result: t.result, Text: t.reason})
	}
	for _, h := range lists.Where(g.checks, func(h *httpCheck) bool { return h.requests > 0 }) {
		lines = append(lines, Line{Subject: h.Service.String(), Result: h.result, Text: redact.Text(h.reason)})
	}
	g.Progress.Show(time.Since(g.began), lines)
}
