package gate

import (
	"context"
	"fmt"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// A busy kubelet can take half a minute to tell the API server of a crash, in which time the pod looks stable.
// It answers requests for logs from what it knows itself, so before a pass the gate asks it for the previous log
// of containers that should have none.
const (
	// mostAsked bounds the containers of one workload that are asked about, and nodePatience the wait for the answers.
	mostAsked    = 16
	nodePatience = 5 * time.Second
	// askAgain is the pause after a node has told of a crash.
	askAgain = 2 * time.Second
	// longestLag is how long its word alone holds a pass back. A virtual kubelet may serve any log as the previous one.
	longestLag = 90 * time.Second
)

// nodeCheck is the nodes' word on one line-up of pods.
type nodeCheck struct {
	// due is set while a pass waits for the nodes to be asked.
	due     bool
	cleared bool
	// firstDoubt and lastDoubt are when a node told of a crash that the pod's status lacks.
	firstDoubt, lastDoubt time.Time
}

func (c *nodeCheck) hear(crashed bool, now time.Time) {
	if crashed && c.firstDoubt.IsZero() {
		c.firstDoubt = now
	}
	c.lastDoubt, c.cleared = now, !crashed || now.Sub(c.firstDoubt) > longestLag
}

// previousLogs lists the API paths of the logs that exist only if a status is out of date.
func previousLogs(r rollout) []string {
	var paths []string
	for _, o := range r.live() {
		for _, status := range evidence.Statuses(o.pod) {
			if status.State.Running != nil && status.RestartCount == 0 && status.LastTerminationState.Terminated == nil {
				paths = append(paths, fmt.Sprintf("%s/log?container=%s&previous=true&limitBytes=1",
					kinds.Of(evidence.KindPod).Object(o.Namespace, o.Name), url.QueryEscape(status.Name)))
			}
		}
	}
	return paths[:min(len(paths), mostAsked)]
}

// anyExists takes every error for a no: a node that cannot be asked must not stop a pass.
func anyExists(ctx context.Context, cluster Cluster, paths []string) bool {
	ctx, cancel := context.WithTimeout(ctx, nodePatience)
	defer cancel()
	var group sync.WaitGroup
	var exists atomic.Bool
	for _, path := range paths {
		group.Go(func() {
			if _, err := cluster.Get(ctx, path); err == nil {
				exists.Store(true)
			}
		})
	}
	group.Wait()
	return exists.Load()
}
