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
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

const (
	// tickInterval is how often the gate checks its deadlines. That sends no request.
	tickInterval = 200 * time.Millisecond
	// maxConcurrentReads limits the load on the server when many workloads fail together.
	maxConcurrentReads = 8
	// readTimeout bounds the reads of one diagnosis, as from a node that hangs.
	readTimeout = 10 * time.Second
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
)

type gate struct {
	Options
	watcher  *watcher
	began    time.Time
	trackers []*tracker

	// work bounds the diagnoses. It outlasts the caller's context, so that a signal loses no evidence.
	work     context.Context
	stopWork context.CancelFunc
	slots    chan struct{}
	results  chan func()
	pending  int
}

// Run waits for the verdict. If the context ends first, the outcome has what is known by then.
// An error means that the gate could not read the cluster at all.
func Run(ctx context.Context, options Options) (*Outcome, error) {
	watcher := newWatcher(options.Cluster, options.Scope.watches())
	g := &gate{
		Options: options, watcher: watcher, began: time.Now(),
		slots: make(chan struct{}, maxConcurrentReads), results: make(chan func()),
	}
	g.work, g.stopWork = context.WithCancel(context.WithoutCancel(ctx))
	defer g.stopWork()
	defer g.Progress.Close()

	watcher.start(ctx)
	end, err := g.wait(ctx)
	watcher.stop()
	switch {
	case err != nil:
		return nil, err
	case !watcher.started:
		return nil, cmp.Or(watcher.outage(), errNoAnswer)
	default:
		return g.conclude(end), nil
	}
}

func (g *gate) wait(ctx context.Context) (*stopReason, error) {
	var deadline <-chan time.Time
	if g.Timeout > 0 {
		deadline = time.After(g.Timeout)
	}
	clock := time.NewTicker(tickInterval)
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return stopInterrupted, nil
		case <-deadline:
			return stopTimedOut, nil
		case <-clock.C:
		case apply := <-g.results:
			apply()
		case update := <-g.watcher.updates:
			if err := g.watcher.applyQueued(update); err != nil && ctx.Err() == nil {
				return nil, err
			}
		}
		if g.watcher.synced() {
			g.evaluate(time.Now())
		}
		g.show()
		switch {
		case g.count(v1.ResultFailing) > 0:
			return stopFailed, nil
		case len(g.trackers) == 0 || g.count(v1.ResultHealthy) < len(g.trackers) || !g.watcher.synced():
		case slices.ContainsFunc(g.trackers, func(t *tracker) bool { return t.decided.After(g.watcher.since) }):
			// A watch that has silently stalled shows no crash either, so a pass must hold on lists read after it.
			g.watcher.start(ctx)
		default:
			return stopPassed, nil
		}
	}
}

func (g *gate) evaluate(now time.Time) {
	cache := g.watcher.cache
	tracked, inScope := map[evidence.Ref]bool{}, map[evidence.Ref]bool{}
	for _, t := range g.trackers {
		tracked[t.ref] = true
	}
	for _, ref := range g.Scope.workloads(cache) {
		if inScope[ref] = true; !tracked[ref] {
			tracked[ref], g.trackers = true, append(g.trackers, newTracker(ref))
		}
	}
	for _, t := range g.trackers {
		r := rolloutOf(cache, t.ref, g.Scope.AwaitRuns)
		t.update(r, symptomsOf(cache, r), &g.Policy, now)
		switch {
		case t.result != v1.ResultUndecided || t.busy:
		case t.hasUndiagnosed():
			g.diagnose(t)
		case t.kubelets.due:
			g.checkKubelets(t)
		}
	}
	g.trackers = lists.Where(g.trackers, func(t *tracker) bool { return inScope[t.ref] || t.result == v1.ResultFailing })
}

func (g *gate) diagnose(t *tracker) {
	d := t.newDiagnosis(time.Now())
	g.background(t, func(ctx context.Context) { d.run(ctx, &g.Options) }, func() { t.recordDiagnosis(d) })
}

func (g *gate) checkKubelets(t *tracker) {
	paths, stableSince, crashed := previousLogs(t.rollout), t.stableSince, false
	g.background(t, func(ctx context.Context) { crashed = anyExists(ctx, g.Cluster, paths) }, func() {
		if t.stableSince.Equal(stableSince) {
			t.kubelets.recordAnswer(crashed, time.Now())
		}
	})
}

// background does one piece of reading for a tracker, and then has the gate's own goroutine apply the result.
func (g *gate) background(t *tracker, read func(context.Context), apply func()) {
	t.busy = true
	g.pending++
	go func() {
		g.slots <- struct{}{}
		ctx, cancel := context.WithTimeout(g.work, readTimeout)
		read(ctx)
		cancel()
		<-g.slots
		g.results <- func() {
			t.busy = false
			g.pending--
			apply()
		}
	}()
}

func (g *gate) count(result v1.Result) int {
	return len(lists.Where(g.trackers, func(t *tracker) bool { return t.result == result }))
}

func (g *gate) show() {
	var lines []Line
	switch err := g.watcher.outage(); {
	case !g.watcher.started:
	case err != nil:
		lines = append(lines, Line{Subject: "cluster", Text: "no answer; still trying"})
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
	g.Progress.Show(time.Since(g.began), lines)
}
