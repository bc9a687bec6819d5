package harness

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// diagnostics describes the namespace without the plugin, which may be what is broken.
func (e *Env) diagnostics(ctx context.Context) string {
	var out strings.Builder
	fmt.Fprintf(&out, "namespace %s:\n", e.Namespace)
	core := e.Client.CoreV1()
	pods, err := core.Pods(e.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return out.String() + err.Error()
	}
	for _, pod := range pods.Items {
		fmt.Fprintf(&out, "%s Ready=%t\n", describePod(&pod), Ready(&pod))
		for _, status := range statuses(&pod) {
			options := &corev1.PodLogOptions{Container: status.Name, TailLines: ptr.To[int64](15)}
			if log, err := core.Pods(e.Namespace).GetLogs(pod.Name, options).DoRaw(ctx); err == nil {
				for line := range strings.Lines(string(log)) {
					fmt.Fprintf(&out, "  %s | %.300q\n", status.Name, strings.TrimSpace(line))
				}
			}
		}
	}
	events, err := core.Events(e.Namespace).List(ctx, metav1.ListOptions{FieldSelector: "type=Warning"})
	if err != nil {
		return out.String() + err.Error()
	}
	for _, event := range events.Items {
		fmt.Fprintf(&out, "event %s %s: %s\n", event.InvolvedObject.Name, event.Reason, event.Message)
	}
	return out.String()
}

// describePod gives a pod's state in one line, which changes only when the state does.
func describePod(pod *corev1.Pod) string {
	text := fmt.Sprintf("pod %s %s", pod.Name, pod.Status.Phase)
	for _, status := range statuses(pod) {
		state := "running"
		if waiting := status.State.Waiting; waiting != nil {
			state = waiting.Reason
		} else if ended := status.State.Terminated; ended != nil {
			state = fmt.Sprintf("%s(%d)", ended.Reason, ended.ExitCode)
		}
		text += fmt.Sprintf(" [%s %s ready=%t restarts=%d]", status.Name, state, status.Ready, status.RestartCount)
	}
	return text
}

func statuses(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}
