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
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// A busy kubelet can take half a minute to tell the API server of a crash, in which time the pod looks stable.
// It answers requests for logs from what it knows itself, so before a pass the gate asks it for the previous log
// of containers that should have none.
const (
	// maxKubeletRequests is for one workload, and kubeletTimeout for all of its requests.
	maxKubeletRequests = 16
	kubeletTimeout     = 5 * time.Second
	// kubeletRetryInterval is the pause after a kubelet has shown a crash.
	kubeletRetryInterval = 2 * time.Second
	// maxStatusLag is how long such a crash delays a pass. A virtual kubelet may serve any log as the previous one.
	maxStatusLag = 90 * time.Second
)

// kubeletCheck is what the kubelets have answered about one set of pods.
type kubeletCheck struct {
	// due is set while a pass waits for the kubelets to be asked.
	due     bool
	cleared bool
	// firstCrashAt is when a kubelet first showed a crash that the pod's status lacks.
	firstCrashAt, lastAnswerAt time.Time
}

func (c *kubeletCheck) recordAnswer(crashed bool, now time.Time) {
	if crashed && c.firstCrashAt.IsZero() {
		c.firstCrashAt = now
	}
	c.lastAnswerAt, c.cleared = now, !crashed || now.Sub(c.firstCrashAt) > maxStatusLag
}

// previousLogs lists the API paths of the logs that exist only if a status is out of date.
func previousLogs(r rollout) []string {
	var paths []string
	for _, pod := range r.live() {
		for _, status := range evidence.Statuses(pod.Pod) {
			if status.State.Running != nil && status.RestartCount == 0 && status.LastTerminationState.Terminated == nil {
				paths = append(paths, fmt.Sprintf("%s/log?container=%s&previous=true&limitBytes=1",
					kinds.Of(evidence.KindPod).Object(pod.Namespace, pod.Name), url.QueryEscape(status.Name)))
			}
		}
	}
	return paths[:min(len(paths), maxKubeletRequests)]
}

// anyExists treats every error as a no: a kubelet that cannot be asked must not stop a pass.
func anyExists(ctx context.Context, client *cluster.Client, paths []string) bool {
	ctx, cancel := context.WithTimeout(ctx, kubeletTimeout)
	defer cancel()
	var group sync.WaitGroup
	var exists atomic.Bool
	for _, path := range paths {
		group.Go(func() {
			if _, err := client.Get(ctx, path); err == nil {
				exists.Store(true)
			}
		})
	}
	group.Wait()
	return exists.Load()
}
