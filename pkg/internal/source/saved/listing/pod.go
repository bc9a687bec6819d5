package listing

import (
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Unknown stands for an age that the row does not show.
const Unknown time.Duration = -1

// Pod is one row of `get pods`.
type Pod struct {
	// Labels is nil unless the table shows them.
	Labels            map[string]string
	Namespace, Name   string
	Ready, Containers int
	Status            string
	Restarts          int32
	Age, RestartAge   time.Duration
}

// state is what the word in the STATUS column is a reason for.
type state int

const (
	running state = iota + 1
	pending
	waiting
	terminated
	// failed is for reasons of the pod's own, and not of a container's. A word that is not listed is taken for one.
	failed
)

var states = map[string]state{
	"Running": running, "NotReady": running, "Terminating": running,
	"Pending": pending, "SchedulingGated": pending,
	"ContainerCreating": waiting, "PodInitializing": waiting, "CrashLoopBackOff": waiting, "ErrImagePull": waiting,
	"ImagePullBackOff": waiting, "ErrImageNeverPull": waiting, "InvalidImageName": waiting, "ImageInspectError": waiting,
	"CreateContainerConfigError": waiting, "CreateContainerError": waiting, "RunContainerError": waiting, "PostStartHookError": waiting,
	"Error": terminated, "Completed": terminated, "OOMKilled": terminated, "StartError": terminated,
	"ContainerCannotRun": terminated, "ContainerStatusUnknown": terminated, "Unknown": terminated,
	"Evicted": failed,
}

// Healthy reports whether the row gives no reason to look at the pod.
func (p *Pod) Healthy() bool {
	switch p.Status {
	case "Running":
		return p.Ready == p.Containers && !p.justRestarted()
	case "Completed":
		return p.Restarts == 0 || (p.RestartAge >= evidence.RecentCrash)
	}
	return p.Status == "Terminating" || p.Status == "Succeeded"
}

// sinceRestart falls back on the pod's age, as older versions of kubectl show no other.
func (p *Pod) sinceRestart() time.Duration {
	if p.RestartAge == Unknown {
		return p.Age
	}
	return p.RestartAge
}

func (p *Pod) justRestarted() bool {
	since := p.sinceRestart()
	return p.Restarts > 0 && since != Unknown && since < evidence.RecentCrash
}

// Evidence makes a pod, with one unnamed container, whose status would be listed like the row. now may be zero.
func (p *Pod) Evidence(now time.Time) *evidence.Pod {
	pod := &evidence.Pod{Partial: true}
	pod.Namespace, pod.Name = p.Namespace, p.Name
	pod.CreationTimestamp = ago(now, p.Age)
	word, initialising := strings.CutPrefix(p.Status, "Init:")
	status := corev1.ContainerStatus{RestartCount: p.Restarts, Ready: p.Ready == p.Containers}
	pod.Status.Phase = corev1.PodRunning
	code, isCode := strings.CutPrefix(word, "ExitCode:")
	switch kind := states[word]; {
	case p.Healthy() && word != "Running":
		pod.Status.Phase = corev1.PodSucceeded
		return pod
	case kind == pending, initialising && strings.Contains(word, "/") && p.Restarts == 0:
		pod.Status.Phase = corev1.PodPending
		return pod
	case kind == running, initialising && strings.Contains(word, "/"):
		status.State.Running = &corev1.ContainerStateRunning{}
		if p.justRestarted() {
			ended := ago(now, p.sinceRestart())
			status.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{ExitCode: evidence.ExitUnknown, FinishedAt: ended}
		}
	case kind == waiting:
		status.State.Waiting = &corev1.ContainerStateWaiting{Reason: word}
	case kind == terminated, isCode:
		status.State.Terminated = &corev1.ContainerStateTerminated{Reason: word, ExitCode: evidence.ExitCodeOf(word)}
		if number, err := strconv.ParseInt(code, 10, 32); err == nil {
			status.State.Terminated = &corev1.ContainerStateTerminated{Reason: "Error", ExitCode: int32(number)}
		}
		if p.Restarts > 0 {
			pod.Spec.RestartPolicy = corev1.RestartPolicyAlways
		}
	default:
		pod.Status.Phase, pod.Status.Reason = corev1.PodFailed, word
		return pod
	}
	if initialising || (status.State.Waiting != nil && p.Restarts == 0) {
		pod.Status.Phase = corev1.PodPending
	}
	if initialising {
		pod.Status.InitContainerStatuses = []corev1.ContainerStatus{status}
	} else {
		pod.Status.ContainerStatuses = []corev1.ContainerStatus{status}
	}
	return pod
}

func ago(now time.Time, age time.Duration) metav1.Time {
	if now.IsZero() || age == Unknown {
		return metav1.Time{}
	}
	return metav1.NewTime(now.Add(-age))
}
