package gate

import (
	"context"
	"errors"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

const (
	// tick is how often the clock is consulted. It sends no request.
	tick = 200 * time.Millisecond
	// readersAtOnce spares the server when many workloads fail together.
	readersAtOnce = 8
	// readingTime bounds the reads of one diagnosis, as from a node that hangs.
	readingTime = 10 * time.Second
)

var errNoAnswer = errors.New("the cluster had not answered when the gate had to stop")

// ending is why the wait is over.
type ending int

const (
	passed ending = iota
	refused
	timedOut
	interrupted
)

type gate struct {
	Options
	observer *observer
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
// An error means that the gate could not look at all.
func Run(ctx context.Context, options Options) (*Outcome, error) {
	observer := newObserver(options.Cluster, options.Scope.feeds())
	g := &gate{
		Options: options, observer: observer, began: time.Now(),
		slots: make(chan struct{}, readersAtOnce), results: make(chan func()),
	}
	g.work, g.stopWork = context.WithCancel(context.WithoutCancel(ctx))
	defer g.stopWork()
	defer g.Progress.Close()

	observer.start(ctx)
	end, err := g.wait(ctx)
	observer.stop()
	switch {
	case err != nil:
		return nil, err
	case !observer.started && observer.outage() != nil:
		return nil, observer.outage()
	case !observer.started:
		return nil, errNoAnswer
	default:
		return g.conclude(end), nil
	}
}

func (g *gate) wait(ctx context.Context) (ending, error) {
	var deadline <-chan time.Time
	if g.Timeout > 0 {
		deadline = time.After(g.Timeout)
	}
	clock := time.NewTicker(tick)
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return interrupted, nil
		case <-deadline:
			return timedOut, nil
		case <-clock.C:
		case takeIn := <-g.results:
			takeIn()
		case c := <-g.observer.changes:
			if err := g.absorb(c); err != nil && ctx.Err() == nil {
				return 0, err
			}
		}
		if g.observer.current() {
			g.judge(time.Now())
		}
		g.show()
		switch {
		case g.count(v1.ResultFailing) > 0:
			return refused, nil
		case len(g.trackers) == 0 || g.count(v1.ResultHealthy) < len(g.trackers) || !g.observer.current():
		case slices.ContainsFunc(g.trackers, func(t *tracker) bool { return t.decided.After(g.observer.since) }):
			// A watch that has silently stalled shows no crash either, so a pass must hold on lists read after it.
			g.observer.start(ctx)
		default:
			return passed, nil
		}
	}
}

// absorb applies a change and those that are queued behind it.
func (g *gate) absorb(first change) error {
	err := g.observer.apply(first)
	for queued := len(g.observer.changes); err == nil && queued > 0; queued-- {
		err = g.observer.apply(<-g.observer.changes)
	}
	return err
}

func (g *gate) judge(now time.Time) {
	world, selected := g.observer.world, g.Scope.workloads(g.observer.world)
	tracked, inScope := map[evidence.Ref]bool{}, map[evidence.Ref]bool{}
	for _, t := range g.trackers {
		tracked[t.ref] = true
	}
	for _, ref := range selected {
		if inScope[ref] = true; !tracked[ref] {
			tracked[ref], g.trackers = true, append(g.trackers, newTracker(ref))
		}
	}
	for _, t := range g.trackers {
		r := rolloutOf(world, t.ref, g.Scope.AwaitRuns)
		t.update(r, symptomsOf(world, r), &g.Policy, now)
		switch {
		case t.result != v1.ResultUndecided || t.busy:
		case t.unexplained():
			g.diagnose(t)
		case t.nodes.due:
			g.askNodes(t)
		}
	}
	g.trackers = lists.Where(g.trackers, func(t *tracker) bool { return inScope[t.ref] || t.result == v1.ResultFailing })
}

func (g *gate) diagnose(t *tracker) {
	d := t.examine(time.Now())
	g.background(t, func(ctx context.Context) { d.run(ctx, &g.Options) }, func() { t.learn(d) })
}

func (g *gate) askNodes(t *tracker) {
	paths, steady, crashed := previousLogs(t.rollout), t.steady, false
	g.background(t, func(ctx context.Context) { crashed = anyExists(ctx, g.Cluster, paths) }, func() {
		if t.steady.Equal(steady) {
			t.nodes.hear(crashed, time.Now())
		}
	})
}

// background does one piece of reading for a tracker, and then has the gate's own goroutine take in the result.
func (g *gate) background(t *tracker, read func(context.Context), takeIn func()) {
	t.busy = true
	g.pending++
	go func() {
		g.slots <- struct{}{}
		ctx, cancel := context.WithTimeout(g.work, readingTime)
		read(ctx)
		cancel()
		<-g.slots
		g.results <- func() {
			t.busy = false
			g.pending--
			takeIn()
		}
	}()
}

func (g *gate) count(result v1.Result) int {
	return len(lists.Where(g.trackers, func(t *tracker) bool { return t.result == result }))
}

func (g *gate) show() {
	var lines []Line
	switch err := g.observer.outage(); {
	case !g.observer.started:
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
