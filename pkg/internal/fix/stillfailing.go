package fix

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// StillFailing stops a plan unless each of some pods is not Ready, now or before the time is up.
// A pod can recover with no change to its workload, and one that has not is Ready for a moment between two crashes.
type StillFailing struct {
	Pods   []string
	Within time.Duration
}

// Failure says what it means when the pods are Ready.
func (s StillFailing) Failure() string { return "a pod has recovered or gone since this fix was made" }

func (s StillFailing) print(p *printer) {
	wait := continued("{ "+p.cli("wait", "--for=condition=Ready=false", "--timeout="+s.Within.String(), "pod"), lists.Map(s.Pods, Quote)...)
	p.addPrecondition(continued(wait, ">/dev/null || { echo "+Quote(s.Failure())+" >&2; false; }; }"))
}

// ReadyTemplate reads the status of a pod's Ready condition.
const ReadyTemplate = `{.status.conditions[?(@.type=="Ready")].status}`

// requireStillFailing is for pods that the plan deletes. One whose runs last minutes is mostly Ready, and cannot be judged so.
func (p *planner) requireStillFailing(pods []*evidence.Pod) {
	const longestRun, statusDelay = time.Minute, 20 * time.Second
	var check StillFailing
	for _, pod := range lists.Where(pods, func(pod *evidence.Pod) bool { return pod.UID != "" }) {
		restarts := pod.Spec.RestartPolicy == corev1.RestartPolicyAlways
		if !restarts && p.Target.Kind == evidence.KindPod {
			p.require(Precondition{Of: pod.Ref(), Template: "{.status.phase}", Value: string(corev1.PodSucceeded), Not: true})
		}
		switch run := lastRun(pod); {
		case pod.Status.Phase == corev1.PodPending:
			p.require(Precondition{Of: pod.Ref(), Template: ReadyTemplate, Value: string(corev1.ConditionTrue), Not: true})
		case pod.Status.Phase == corev1.PodRunning && restarts && run <= longestRun && !p.Target.FailsWhileReady:
			check.Pods, check.Within = append(check.Pods, pod.Name), max(check.Within, run+statusDelay)
		}
	}
	if len(check.Pods) > 0 {
		p.preconditions = append(p.preconditions, check)
	}
}

// lastRun is the longest that any of a pod's containers ran before it last ended.
func lastRun(pod *evidence.Pod) (longest time.Duration) {
	for _, status := range pod.Status.ContainerStatuses {
		if run := cmp.Or(status.State.Terminated, status.LastTerminationState.Terminated); run != nil && run.StartedAt.Unix() > 0 {
			longest = max(longest, run.FinishedAt.Sub(run.StartedAt.Time))
		}
	}
	return longest
}
