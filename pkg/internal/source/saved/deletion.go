package saved

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// inferDeletions marks the described pods that were deleted. Newer kubectl does not say so once their containers have ended.
// These controllers' pods are restarted for ever, so one that the kubelet stopped, for no reason of the node's, was deleted.
func (b *setBuilder) inferDeletions() {
	restarting := []string{evidence.KindStatefulSet, evidence.KindReplicaSet, evidence.KindDaemonSet}
	for _, pod := range b.set.Pods {
		owner, _ := evidence.DirectOwner(&pod.ObjectMeta)
		ended := pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
		if !pod.Partial || !ended || pod.Status.Reason != "" || !slices.Contains(restarting, owner.Kind) ||
			len(pod.Status.Conditions) == 0 || evidence.PodCondition(&pod.Pod, corev1.DisruptionTarget) != nil {
			continue
		}
		events := b.set.EventsOf(evidence.KindPod, &pod.ObjectMeta)
		stopped := slices.IndexFunc(events, func(e corev1.Event) bool { return prose.Mentions(e.Message, "stopping container") })
		disrupted := slices.ContainsFunc(events, func(e corev1.Event) bool { return prose.Mentions(e.Reason, "evict", "node", "preempt") })
		if stopped >= 0 && !disrupted {
			pod.DeletionTimestamp = new(pod.CreationTimestamp)
			pod.SecondsPastGrace = new(int64(cmp.Or(b.set.Now, undated).Sub(evidence.LastSeen(&events[stopped])).Seconds()))
		}
	}
}

// noteTerminatingRows points out the pods that only a table shows, as Terminating. It does not show for how long.
func (b *setBuilder) noteTerminatingRows() {
	var names []string
	for ref, row := range b.healthyRows {
		if row.Status == "Terminating" {
			names = append(names, ref.Name)
		}
	}
	if slices.Sort(names); len(names) > 0 {
		b.set.Note(v1.NoteTerminating, fmt.Sprintf("A table lists %s as Terminating. If that lasts, `get pod -o yaml` shows what holds it.",
			prose.And(names)))
	}
}
