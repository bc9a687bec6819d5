package harness

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// Eventually waits until the condition returns nil, and otherwise fails the test with its last error.
func (e *Env) Eventually(what string, condition func() error) {
	e.t.Helper()
	deadline := time.Now().Add(e.Timeout)
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		err := condition()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			e.t.Fatalf("waited %s for %s: %v", e.Timeout, what, err)
		}
		time.Sleep(pause)
	}
}

// Pods lists the pods that match a label selector, which may be empty, and are not being deleted.
func (e *Env) Pods(selector string) []corev1.Pod {
	e.t.Helper()
	list, err := e.Client.CoreV1().Pods(e.Namespace).List(e.t.Context(), metav1.ListOptions{LabelSelector: selector})
	e.must(err)
	return slices.DeleteFunc(list.Items, func(pod corev1.Pod) bool { return pod.DeletionTimestamp != nil })
}

// WaitForPod waits for a pod that matches a label selector and a condition, such as Ready or Crashed.
func (e *Env) WaitForPod(selector string, condition func(*corev1.Pod) bool) (found *corev1.Pod) {
	e.t.Helper()
	e.Eventually("a pod "+selector, func() error {
		for _, pod := range e.Pods(selector) {
			if found = &pod; condition(found) {
				return nil
			}
		}
		return errors.New("none meets the condition")
	})
	return found
}

// Ready reports whether a pod is Ready.
func Ready(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// Crashed reports whether one of a pod's containers has failed or been restarted.
// A busy node can remove an ended container early, and then the count alone shows the restart.
func Crashed(pod *corev1.Pod) bool {
	return slices.ContainsFunc(statuses(pod), func(s corev1.ContainerStatus) bool {
		return s.RestartCount > 0 || s.LastTerminationState.Terminated != nil || s.State.Terminated != nil && s.State.Terminated.ExitCode != 0
	})
}

// blocked reports whether a pod's status gives a reason why it cannot start.
func blocked(pod *corev1.Pod) bool {
	return pod.Status.Reason != "" || slices.ContainsFunc(statuses(pod), func(s corev1.ContainerStatus) bool {
		return s.State.Waiting != nil && s.State.Waiting.Reason != "ContainerCreating" && s.State.Waiting.Reason != "PodInitializing"
	})
}

// WaitForCause waits until the first finding about a target has the cause. Flags go to the plugin.
func (e *Env) WaitForCause(target string, cause v1.Cause, flags ...string) *v1.Report {
	e.t.Helper()
	return e.WaitForFinding(func(f v1.Finding) bool { return f.Cause == cause }, append([]string{target}, flags...)...)
}

// WaitForFinding waits until the plugin, run with the arguments, gives a first finding that meets the condition.
// To spare the machine, the plugin runs when a failing pod changes, and otherwise only now and then.
func (e *Env) WaitForFinding(condition func(v1.Finding) bool, args ...string) (report *v1.Report) {
	e.t.Helper()
	const soonest, latest, statusLag = 2 * time.Second, 8 * time.Second, 15 * time.Second
	var firstMet time.Time
	ran, seen, failure := time.Now(), "", errors.New("no pod has failed")
	e.Eventually(fmt.Sprint("the expected finding about ", args), func() error {
		state := ""
		for _, pod := range e.Pods("") {
			if Crashed(&pod) || blocked(&pod) {
				state += describePod(&pod)
			}
		}
		if since := time.Since(ran); since < latest && (state == seen || report != nil && since < soonest) {
			return failure
		}
		report = e.Report(args...)
		ran, seen = time.Now(), state
		if len(report.Findings) > 0 && condition(report.Findings[0]) {
			firstMet = cmp.Or(firstMet, ran)
			if !mayPrecedeStatus(report.Findings[0]) || ran.Sub(firstMet) >= statusLag {
				return nil
			}
		}
		failure = fmt.Errorf("the last report:\n%s", Show(report))
		return failure
	})
	return report
}

// mayPrecedeStatus reports whether a finding may be unsure only because a busy node has yet to report that the run has ended.
func mayPrecedeStatus(f v1.Finding) bool {
	return f.Confidence != v1.High && f.State != nil && f.State.ExitCode == nil && f.State.Restarts == 0 && !f.NotReadySince.IsZero()
}

// Show gives a report as YAML, for the message of a failed test.
func Show(report *v1.Report) string {
	text, err := yaml.Marshal(report)
	if err != nil {
		return err.Error()
	}
	return string(text)
}
