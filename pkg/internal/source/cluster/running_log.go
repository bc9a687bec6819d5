package cluster

import "github.com/why-crash/why-crash/pkg/internal/evidence"

// queryRunningLog reads the logs of a pod's ready containers, which a sweep otherwise leaves alone.
func (b *fetchBatch) queryRunningLog(q evidence.Query) {
	if pod := b.set.Pod(q.Namespace, q.Name); pod != nil {
		for _, status := range evidence.ReadyStatuses(&pod.Pod, b.now()) {
			b.log(pod, &status, b.readyLog)
		}
	}
	b.set.Answer(q)
}
