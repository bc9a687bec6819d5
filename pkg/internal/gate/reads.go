package gate

import (
	"context"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// read starts, in the background, the reads that the undecided workloads and HTTP checks are waiting for.
func (g *gate) read(now time.Time) {
	for _, t := range g.trackers {
		switch {
		case t.result != v1.ResultUndecided || t.busy:
		case t.hasUndiagnosed():
			g.diagnose(t)
		case t.oldErrors == nil:
			g.readOldErrors(t)
		case t.period.kubelets.due:
			g.checkKubelets(t)
		case t.period.serving.due:
			g.checkServing(t, now)
		}
	}
	// Until then, an old pod might answer.
	rolledOut := !g.deploy.running() && (len(g.trackers) > 0 || g.waitedAfterCommand(now)) &&
		!slices.ContainsFunc(g.trackers, func(t *tracker) bool { return !t.period.begun() && t.rollout.phase != completed })
	for _, h := range g.checks {
		if !rolledOut && h.result != v1.ResultFailing {
			h.okSince, h.result = time.Time{}, v1.ResultUndecided
		} else if h.due(now) {
			g.ask(h)
		}
	}
}

func (g *gate) diagnose(t *tracker) {
	d := t.newDiagnosis(time.Now())
	g.background(&t.verdict, func(ctx context.Context) { d.run(ctx, &g.Options) }, func() { t.recordDiagnosis(d) })
}

// readOldErrors reads the logs of the pods that the rollout replaces, while they are still there.
func (g *gate) readOldErrors(t *tracker) {
	t.oldErrors = &loggedErrors{}
	old := lists.Where(g.changes.pods(t.ref), func(pod *cachedPod) bool {
		return pod.isServing() && !slices.ContainsFunc(t.rollout.pods, func(own *cachedPod) bool { return own.UID == pod.UID })
	})
	if len(old) > 0 && !t.rollout.batch {
		var found loggedErrors
		g.background(&t.verdict, func(ctx context.Context) {
			found = readErrors(ctx, g.Cluster, old, time.Time{})
		}, func() { *t.oldErrors = found })
	}
}

func (g *gate) checkKubelets(t *tracker) {
	paths, since, crashed := previousLogs(t.rollout), t.period.since, false
	g.background(&t.verdict, func(ctx context.Context) { crashed = anyExists(ctx, g.Cluster, paths) }, func() {
		if t.period.since.Equal(since) {
			t.period.kubelets.recordAnswer(crashed, time.Now())
		}
	})
}

func (g *gate) checkServing(t *tracker, now time.Time) {
	d, pods, old := t.newServingDiagnosis(now), t.rollout.live(), t.oldErrors
	g.background(&t.verdict, func(ctx context.Context) {
		d.run(ctx, &g.Options)
		d.noteNewErrors(ctx, g.Cluster, pods, old)
	}, func() { t.recordServing(d) })
}

func (g *gate) ask(h *httpCheck) {
	if h.began.IsZero() {
		h.began = g.Cluster.Now().Add(-time.Second)
	}
	var answer cluster.ServiceAnswer
	g.background(&h.verdict, func(ctx context.Context) {
		answer, _ = g.Cluster.Ask(ctx, h.ServiceURL) // a refusal that comes only now counts as no answer
	}, func() {
		if g.work.Err() == nil {
			h.record(answer, &g.Policy, time.Now())
		}
	})
}

// background does one piece of reading for a verdict, and then has the gate's own goroutine apply the result.
func (g *gate) background(v *verdict, read func(context.Context), apply func()) {
	v.busy = true
	g.pending++
	go func() {
		g.slots <- struct{}{}
		ctx, cancel := context.WithTimeout(g.work, readTimeout)
		read(ctx)
		cancel()
		<-g.slots
		g.results <- func() {
			v.busy = false
			g.pending--
			apply()
		}
	}()
}

// collect waits for all reads.
func (g *gate) collect() {
	for g.pending > 0 {
		(<-g.results)()
	}
}
