package facts

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

const (
	// Shortly is how long before a failure a change may have been made, for its timing alone to speak against it.
	Shortly = time.Hour
	// sameMoment allows for the objects of one `apply` being written in any order, and for clocks that differ.
	sameMoment = 5 * time.Second
	// fewRestarts is how many restarts may all belong to the last few minutes.
	fewRestarts = 3
)

// Onset is about when a container began to fail. For one that crashes it errs on the early side. It is zero if the evidence has no times.
func Onset(t *Container) time.Time {
	if t.Pod == nil || t.Pod.CreationTimestamp.IsZero() {
		return time.Time{}
	}
	if t.Run == nil && evidence.Ready(&t.Pod.Pod) {
		return t.Set.Now // a status does not date the errors of a pod that stays Ready
	}
	onset := t.Pod.CreationTimestamp.Time
	if ready := evidence.PodCondition(&t.Pod.Pod, corev1.PodReady); ready != nil && ready.LastTransitionTime.After(onset) {
		onset = ready.LastTransitionTime.Time
	}
	if t.Run != nil && !t.Run.End.IsZero() && t.Run.End.Before(onset) {
		onset = t.Run.End
	}
	// A pod may be Ready between its crashes, so its condition only dates the last of them.
	backOffs := t.Events.Where(func(event corev1.Event) bool { return event.Reason == "BackOff" && !event.FirstTimestamp.IsZero() })
	moments := []time.Time{onset}
	for _, event := range backOffs {
		moments = append(moments, event.FirstTimestamp.Time)
	}
	for _, pod := range t.Replicas {
		dated := int32(0)
		if len(backOffs) > 0 {
			dated = t.Status.RestartCount
		}
		if StatusOf(pod, t.Name).RestartCount > dated+fewRestarts {
			moments = append(moments, pod.CreationTimestamp.Time)
		}
	}
	return slices.MinFunc(moments, time.Time.Compare)
}

// ShortlyBefore reports whether a change came in time to have started a failure, and not long before.
func ShortlyBefore(change, onset time.Time) bool {
	return !change.IsZero() && !change.After(onset.Add(sameMoment)) && onset.Sub(change) < Shortly
}

// StatusOf returns the status of a pod's container, or an empty one.
func StatusOf(pod *evidence.Pod, container string) corev1.ContainerStatus {
	for _, status := range evidence.Statuses(&pod.Pod) {
		if status.Name == container {
			return status
		}
	}
	return corev1.ContainerStatus{}
}

// startOf is when a pod's container last started, or zero.
func startOf(pod *evidence.Pod, container string) time.Time {
	state := StatusOf(pod, container).State
	if state.Running != nil {
		return state.Running.StartedAt.Time
	}
	return cmp.Or(state.Terminated, &corev1.ContainerStateTerminated{}).StartedAt.Time
}
