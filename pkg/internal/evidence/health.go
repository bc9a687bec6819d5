package evidence

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubectl/pkg/util/podutils"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// RecentCrash is how long a crash keeps a container failing, even though it is Ready again.
const RecentCrash = 10 * time.Minute

// RestartingAll is the reason that the kubelet gives every container of a pod, when the exit of one matches a RestartAllContainers rule.
const RestartingAll = "RestartingAllContainers"

// Health classifies a container's status.
type Health int

// The states of health.
const (
	// Healthy containers run and are ready, or have done their work.
	Healthy Health = iota
	// Recovered containers are healthy, and crashed longer ago than RecentCrash.
	Recovered
	// Waiting containers have not been started, and their status gives no reason to worry.
	Waiting
	// Unready containers run, but are not ready.
	Unready
	// Blocked containers cannot be started: an image, a reference or the runtime is in the way.
	Blocked
	// Crashed containers have a failed run that is current or recent.
	Crashed
)

// ContainerHealth judges one container. With a zero now, every past crash counts as recent.
func ContainerHealth(pod *corev1.Pod, status *corev1.ContainerStatus, now time.Time) Health {
	state, last := status.State, status.LastTerminationState.Terminated
	oneShot := RunsOnce(pod, status.Name)
	switch {
	case state.Terminated != nil:
		if state.Terminated.ExitCode == 0 && state.Terminated.Reason != "OOMKilled" && oneShot || stoppedSidecar(pod, status) {
			return Healthy
		}
		return Crashed
	case state.Waiting != nil:
		switch state.Waiting.Reason {
		case "CrashLoopBackOff", RestartingAll:
			return Crashed
		case "", "ContainerCreating", "PodInitializing":
			return Waiting
		default:
			return Blocked
		}
	case last != nil && (last.ExitCode != 0 || !oneShot):
		if !status.Ready || now.IsZero() || now.Sub(last.FinishedAt.Time) < RecentCrash {
			return Crashed
		}
		return Recovered
	case state.Running == nil:
		return Waiting
	case !status.Ready:
		return Unready
	case UnrecordedRun(status, now) != nil:
		return Crashed
	default:
		return Healthy
	}
}

// UnrecordedRun stands for the run before a recent restart, if the status has lost it, as it does once the node removes the
// ended container. Otherwise it is nil.
func UnrecordedRun(status *corev1.ContainerStatus, now time.Time) *corev1.ContainerStateTerminated {
	running := status.State.Running
	if running == nil || !status.Ready || status.RestartCount == 0 || status.LastTerminationState.Terminated != nil ||
		now.IsZero() || now.Sub(running.StartedAt.Time) >= RecentCrash {
		return nil
	}
	return &corev1.ContainerStateTerminated{ExitCode: ExitUnknown, FinishedAt: running.StartedAt}
}

// ReadyStatuses lists the statuses of the containers that run, are ready and have not crashed lately.
func ReadyStatuses(pod *corev1.Pod, now time.Time) []corev1.ContainerStatus {
	return lists.Where(Statuses(pod), func(status corev1.ContainerStatus) bool {
		return status.State.Running != nil && status.Ready && ContainerHealth(pod, &status, now) <= Recovered
	})
}

// stoppedSidecar reports whether a terminated container is a native sidecar that the kubelet stopped, as the pod's work had ended.
func stoppedSidecar(pod *corev1.Pod, status *corev1.ContainerStatus) bool {
	run := status.State.Terminated
	if !IsInit(pod, status.Name) || RunsOnce(pod, status.Name) || run.Reason == "OOMKilled" || run.Reason == "ContainerStatusUnknown" {
		return false
	}
	over, outlived := len(pod.Status.ContainerStatuses) > 0, !run.FinishedAt.IsZero()
	for _, other := range pod.Status.ContainerStatuses {
		ended := other.State.Terminated
		over = over && ended != nil && RunsOnce(pod, other.Name) && (ended.ExitCode == 0 || pod.Spec.RestartPolicy == corev1.RestartPolicyNever)
		outlived = outlived && ended != nil && !run.FinishedAt.Before(&ended.FinishedAt)
	}
	asked := run.ExitCode == 0 || run.ExitCode == 137 || run.ExitCode == 143
	return (over || pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded) && (asked || outlived)
}

// RunsOnce reports whether exit code 0 means that the container has done its work.
func RunsOnce(pod *corev1.Pod, name string) bool {
	if c := Container(&pod.Spec, name); c != nil && c.RestartPolicy != nil {
		return *c.RestartPolicy != corev1.ContainerRestartPolicyAlways
	}
	if IsInit(pod, name) || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed {
		return true
	}
	if pod.Spec.RestartPolicy != "" {
		return pod.Spec.RestartPolicy != corev1.RestartPolicyAlways
	}
	// Describe text has no restart policy, but a container that is restarted after exit code 0 shows that it is Always.
	for _, status := range pod.Status.ContainerStatuses {
		if last := status.LastTerminationState.Terminated; status.Name == name && last != nil && last.ExitCode == 0 {
			return false
		}
	}
	owner := metav1.GetControllerOfNoCopy(pod)
	return owner == nil || owner.Kind == KindJob
}

// Troubled reports whether a pod is worth diagnosing. Sources may drop the others.
func Troubled(pod *corev1.Pod, now time.Time) bool {
	if lingers := Lingers(pod, now); lingers || pod.Status.Phase == corev1.PodSucceeded {
		return lingers
	}
	// A fragment may show containers but no phase.
	running := pod.Status.Phase == corev1.PodRunning || (pod.Status.Phase == "" && len(Statuses(pod)) > 0)
	if pod.Status.Reason != "" || !running {
		return true
	}
	for _, statuses := range [][]corev1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		for i := range statuses {
			if ContainerHealth(pod, &statuses[i], now) != Healthy {
				return true
			}
		}
	}
	condition := PodCondition(pod, corev1.PodReady)
	return condition != nil && condition.Status != corev1.ConditionTrue
}

// Ready reports whether the pod's Ready condition is true.
func Ready(pod *corev1.Pod) bool { return podutils.IsPodReady(pod) }

// PodCondition finds a condition, or returns nil.
func PodCondition(pod *corev1.Pod, kind corev1.PodConditionType) *corev1.PodCondition {
	return lists.Find(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == kind })
}

// FailedRun returns the container's newest ended run, or nil, and whether its log is the previous one.
// The kubelet's "previous" always means lastState, so a container that is terminated right now has its crash in the current log.
func FailedRun(status *corev1.ContainerStatus) (run *corev1.ContainerStateTerminated, previous bool) {
	if status.State.Terminated != nil {
		return status.State.Terminated, false
	}
	return status.LastTerminationState.Terminated, status.LastTerminationState.Terminated != nil
}

// EndedAlike reports whether two runs are known, and ended in the same way.
func EndedAlike(run, other *corev1.ContainerStateTerminated) bool {
	return run != nil && other != nil && run.ExitCode == other.ExitCode && run.Reason == other.Reason
}

// FailureKey is the same for the replicas of one controller that fail alike, wherever each is in its back-off.
// Reading the logs and events of one of them is enough.
func FailureKey(pod *corev1.Pod, now time.Time) string {
	var key strings.Builder
	owner := KindPod + "/" + pod.Name
	if ref := metav1.GetControllerOfNoCopy(pod); ref != nil && ref.Kind != KindNode {
		owner = ref.Kind + "/" + ref.Name + "/" + pod.Labels["controller-revision-hash"]
	}
	fmt.Fprintf(&key, "%s/%s %s %t %t", pod.Namespace, owner, pod.Status.Reason, pod.Spec.NodeName == "", pod.DeletionTimestamp == nil)
	if Lingers(pod, now) {
		fmt.Fprint(&key, " ", pod.Spec.NodeName, pod.Finalizers)
	}
	for _, status := range Statuses(pod) {
		health := ContainerHealth(pod, &status, now)
		fmt.Fprintf(&key, " %s:%d", status.Name, health)
		if run, _ := FailedRun(&status); run != nil && (health == Crashed || health == Recovered) {
			fmt.Fprintf(&key, ":%s:%d", run.Reason, run.ExitCode)
		} else if health == Blocked {
			key.WriteString(strings.Replace(status.State.Waiting.Reason, "ImagePullBackOff", "ErrImagePull", 1))
		}
	}
	return key.String()
}
