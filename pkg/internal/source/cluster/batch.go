package cluster

import (
	"cmp"
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// concurrency bounds the requests in flight.
const concurrency = 16

// task makes requests, side by side with other tasks, and so must not touch the set.
// It returns what to do with the answers: that runs alone, and may queue more tasks.
type task func(context.Context) (store func())

// fetchBatch is one call of Gather, Enrich or Fetch. It works in rounds: all queued tasks run, and then their answers
// are stored in the order of the queue, so the set needs no lock and the same cluster always gives the same set.
type fetchBatch struct {
	client *Client
	set    *evidence.Set
	queue  []task
	// now is fixed at its first use, which follows the first answer, so that a pod is judged alike throughout.
	now      func() time.Time
	progress func(string)

	pods map[evidence.Ref]bool
	// sent holds the queries of this batch, and eventsRequested the objects whose events it has asked for.
	sent            map[evidence.Query]bool
	eventsRequested map[evidence.Ref]bool
	// subjects wait for their events until the round begins, by when it is known how many share a namespace.
	subjects []eventSubject

	timeouts timeouts
	failures []*readFailure
	// fatal is why the run has nothing to show.
	fatal error
}

func (c *Client) newBatch(set *evidence.Set) *fetchBatch {
	b := &fetchBatch{
		client: c, set: set, now: sync.OnceValue(c.Now), progress: func(string) {}, timeouts: timeouts{hung: map[string]error{}},
		pods: map[evidence.Ref]bool{}, sent: map[evidence.Query]bool{}, eventsRequested: map[evidence.Ref]bool{},
	}
	if now := set.Now; !now.IsZero() {
		b.now = func() time.Time { return now }
	}
	for _, pod := range set.Pods {
		b.pods[pod.Ref()] = true
	}
	return b
}

func (b *fetchBatch) enqueue(t task) { b.queue = append(b.queue, t) }

// run works through the queue, round by round, until it is empty.
func (b *fetchBatch) run(ctx context.Context) {
	for b.queueEvents(); len(b.queue) > 0 && b.fatal == nil; b.queueEvents() {
		round := b.queue
		b.queue = nil
		stores := make([]func(), len(round))
		var group errgroup.Group
		group.SetLimit(concurrency)
		for i, t := range round {
			group.Go(func() error {
				stores[i] = t(ctx)
				return nil
			})
		}
		_ = group.Wait() // Tasks hand their errors to their stores.
		for _, store := range stores {
			store()
		}
	}
	b.set.Events = evidence.DistinctEvents(b.set.Events)
}

func (b *fetchBatch) troubled(pod *evidence.Pod) bool { return evidence.Troubled(&pod.Pod, b.now()) }

// fail ends the batch with the first error that it is given.
func (b *fetchBatch) fail(err error) { b.fatal = cmp.Or(b.fatal, err) }

// maxTimeouts is how many requests may time out before the server is taken to hang as a whole.
const maxTimeouts = 2 * concurrency

// timeouts remembers what has timed out, so that a thousand requests to something that hangs cost one timeout and not a thousand.
type timeouts struct {
	mutex sync.Mutex
	hung  map[string]error
	count int
	last  error
}

func (s *timeouts) guard(source string, request func() error) error {
	s.mutex.Lock()
	err := s.hung[source]
	if s.count >= maxTimeouts {
		err = s.last
	}
	s.mutex.Unlock()
	if err != nil {
		return err
	}
	if err = request(); timedOut(err) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.hung[source], s.last = err, err
		s.count++
	}
	return err
}
