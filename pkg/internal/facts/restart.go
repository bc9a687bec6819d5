package facts

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

var plannedKill = lazy.Regexp(`^(?:Init c|C)ontainer (\S+) (?:resize requires restart|definition changed)`)

// PlannedRestart returns the event in which the kubelet says that it ended the container's last run to apply a change, or nil.
func (p *Pod) PlannedRestart(status *corev1.ContainerStatus) *corev1.Event {
	ended, _ := evidence.FailedRun(status)
	run := newRun(ended, p.Partial)
	event := p.Events.Where(func(event corev1.Event) bool { return plannedKill.Find(event.Message) == status.Name }).Last("Killing")
	if run == nil || event == nil || status.Name == "" || run.Interrupted() {
		return nil
	}
	// Without exact times, there must be no more restarts than the kubelet asked for.
	seen := evidence.LastSeen(event)
	if run.approximate || run.Start.IsZero() || seen.IsZero() {
		if status.State.Running == nil || status.RestartCount > Occurrences(event) {
			return nil
		}
	} else if !seen.After(run.Start) || seen.After(run.End.Add(eventDelay)) {
		return nil
	}
	return event
}

// withoutPlannedRestart is the status as it would be without a run that the kubelet ended to apply a change.
func (p *Pod) withoutPlannedRestart(status *corev1.ContainerStatus) *corev1.ContainerStatus {
	if p.PlannedRestart(status) == nil {
		return status
	}
	current := *status
	current.State.Terminated, current.LastTerminationState, current.RestartCount = nil, corev1.ContainerState{}, 0
	if waiting := current.State.Waiting; waiting != nil && waiting.Reason == "CrashLoopBackOff" {
		current.State.Waiting = nil
	}
	return &current
}

// RestartAllRules lists the container's rules that restart the whole pod.
func RestartAllRules(t *Container) []corev1.ContainerRestartRule {
	return lists.Where(t.Spec.RestartPolicyRules, func(rule corev1.ContainerRestartRule) bool {
		return rule.Action == corev1.ContainerRestartRuleActionRestartAllContainers && rule.ExitCodes != nil
	})
}

// RestartsAll reports whether the exit code of the container's run matches such a rule.
func RestartsAll(t *Container) bool {
	return t.Run.Code() != nil && !t.Run.EndedAs(evidence.RestartingAll) &&
		slices.ContainsFunc(RestartAllRules(t), func(rule corev1.ContainerRestartRule) bool {
			return t.Run.ExitedWith(rule.ExitCodes.Values...) == (rule.ExitCodes.Operator == corev1.ContainerRestartRuleOnExitCodesOpIn)
		})
}

// withoutBystanders drops the containers that were restarted only by another's rule.
// The kubelet soon overwrites the state of the one that failed too, and then those that have such a rule stand for it.
func withoutBystanders(failing []*Container) []*Container {
	restarted := func(t *Container) bool { return t.Run.EndedAs(evidence.RestartingAll) && t.Health != evidence.Blocked }
	others := slices.DeleteFunc(slices.Clone(failing), restarted)
	if len(others) == len(failing) || slices.ContainsFunc(others, func(t *Container) bool { return t.Health >= evidence.Blocked }) {
		return others
	}
	if ruled := lists.Where(failing, func(t *Container) bool { return restarted(t) && len(RestartAllRules(t)) > 0 }); len(ruled) > 0 {
		return append(others, ruled...)
	}
	return append(others, failing[slices.IndexFunc(failing, restarted)])
}
