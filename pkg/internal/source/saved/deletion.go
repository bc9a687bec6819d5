package saved

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// inferDeletions marks the described pods that were deleted. Newer kubectl does not say so once their containers have ended.
// A pod that the kubelet stopped, for no reason of the node's or its own, was deleted.
func (b *setBuilder) inferDeletions() {
	for _, pod := range b.set.Pods {
		ended := pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
		if !pod.Partial || !ended || pod.Status.Reason != "" ||
			len(pod.Status.Conditions) == 0 || evidence.PodCondition(&pod.Pod, corev1.DisruptionTarget) != nil {
			continue
		}
		events := b.set.EventsOf(evidence.KindPod, &pod.ObjectMeta)
		stopped := slices.IndexFunc(events, func(e corev1.Event) bool { return prose.Mentions(e.Message, "stopping container") })
		disrupted := slices.ContainsFunc(events, func(e corev1.Event) bool { return prose.Mentions(e.Reason, "evict", "node", "preempt") })
		if stopped >= 0 && !disrupted && (restartsForEver(pod) || stoppedFromOutside(pod, events)) {
			pod.DeletionTimestamp = new(pod.CreationTimestamp)
			pod.SecondsPastGrace = new(int64(stoppedFor(pod, evidence.LastSeen(&events[stopped]), cmp.Or(b.set.Now, undated)).Seconds()))
		}
	}
}

func restartsForEver(pod *evidence.Pod) bool {
	owner, _ := evidence.DirectOwner(&pod.ObjectMeta)
	return slices.Contains([]string{evidence.KindStatefulSet, evidence.KindReplicaSet, evidence.KindDaemonSet}, owner.Kind)
}

// stoppedFromOutside is for a pod that may end by itself. The kubelet then stops its sidecars, and it also kills for a probe or a hook.
func stoppedFromOutside(pod *evidence.Pod, events []corev1.Event) bool {
	ownFault := slices.ContainsFunc(events, func(e corev1.Event) bool {
		return prose.Mentions(e.Reason+" "+e.Message, "liveness", "startup probe", "poststart", "deadline", "sandbox")
	})
	return !ownFault && len(pod.Status.ContainerStatuses) > 0 &&
		!slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
			run := status.State.Terminated
			told := slices.ContainsFunc(events, func(e corev1.Event) bool { return e.Message == "Stopping container "+status.Name })
			return run == nil || !told || run.Reason == "OOMKilled" || !slices.Contains([]int32{0, 137, 143}, run.ExitCode)
		})
}

// stoppedFor is how long ago the pod's last container ended. Older events' ages are too rough to be set against that time.
func stoppedFor(pod *evidence.Pod, told, now time.Time) time.Duration {
	since := now.Sub(told)
	for _, status := range pod.Status.ContainerStatuses {
		if run := status.State.Terminated; run != nil && since < time.Hour && run.FinishedAt.After(told) && run.FinishedAt.Time.Before(now) {
			since = min(since, now.Sub(run.FinishedAt.Time))
		}
	}
	return since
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
