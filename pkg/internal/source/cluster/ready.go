package cluster

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// The bounds on reading the logs of ready containers: for one controller, in all, and for one log.
const (
	readyReplicas = 3
	readyLogs     = 24
	readyTail     = 1000
)

// wholeReplicas is how many of a target's healthy pods keep their spec. It leaves a choice among those of several revisions.
const wholeReplicas = 100

// enrichReady reads the logs of a named target's ready containers, and the events of their probes.
func (b *fetchBatch) enrichReady() {
	if !slices.ContainsFunc(b.set.Targets, func(ref evidence.Ref) bool { return ref.Kind != evidence.KindNode }) {
		return
	}
	pods := lists.Where(b.set.Pods, func(pod *evidence.Pod) bool {
		return !pod.ContextOnly && !pod.Partial && pod.Declared == nil && pod.DeletionTimestamp == nil
	})
	slices.SortStableFunc(pods, func(x, y *evidence.Pod) int { return y.CreationTimestamp.Compare(x.CreationTimestamp.Time) })
	left := readyLogs
	for _, replicas := range lists.GroupBy(pods, func(pod *evidence.Pod) string { return evidence.FailureKey(&pod.Pod, b.now()) }) {
		for _, pod := range replicas[:min(len(replicas), readyReplicas)] {
			for _, status := range evidence.ReadyStatuses(&pod.Pod, b.now()) {
				if left--; left < 0 {
					return
				}
				b.log(pod, &status, b.readyLog)
				if c := evidence.Container(&pod.Spec, status.Name); c != nil && (c.LivenessProbe != nil || c.ReadinessProbe != nil) {
					b.wantEvents(evidence.KindPod, &pod.ObjectMeta)
				}
			}
		}
	}
}

// readyLog has the kubelet's times, which tell an error that goes on from one that is over.
func (b *fetchBatch) readyLog(ctx context.Context, pod *evidence.Pod, status *corev1.ContainerStatus) (evidence.Log, error) {
	return b.guardedLog(ctx, pod, corev1.PodLogOptions{Container: status.Name, Timestamps: true, TailLines: new(int64(readyTail))})
}
