package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// rollOut adds what it takes for a changed template to reach the pods.
func (p *planner) rollOut() {
	t := p.Target
	workload := cmp.Or(t.Workload, &evidence.Workload{})
	if workload.Paused {
		p.add(Resume)
		p.Undo, p.Trust = append(p.Undo, Pause), v1.TrustGuess
		p.caveat(t.String() + " is paused. This resumes it, which also rolls out any other change that was waiting.")
	}
	switch t.Kind {
	case evidence.KindDeploymentConfig:
		// A config trigger cancels a running rollout and starts the next by itself.
		p.rolledOut = p.rolledOut || !workload.ManualRollout
		p.rolloutLatest()
	case evidence.KindStatefulSet:
		// The controller waits for a broken pod to become Ready before it replaces anything.
		p.deletePods()
		if workload.Partition > 0 {
			p.caveat(fmt.Sprintf("Pods below ordinal %d keep the old template until you lower updateStrategy.rollingUpdate.partition.",
				workload.Partition))
		}
	case evidence.KindDaemonSet:
		if workload.ManualRollout {
			p.deletePods()
		}
	case evidence.KindReplicaSet, evidence.KindReplicationController:
		p.deletePods()
	case evidence.KindCronJob:
		if len(t.RefusedJobs) > 0 {
			p.add(DeleteJobs{t.RefusedJobs})
			p.caveat("The Jobs that are deleted have no pod, and would never get one. Under concurrencyPolicy: Forbid they block all later runs.")
		}
		p.caveatWith("This applies from the next run on. To run one now: ", RunJob{t.Name + "-now"})
	}
}

// restart has the controller try again at once, rather than at the end of its back-off.
func (p *planner) restart() {
	t := p.Target
	paused := t.Workload != nil && t.Workload.Paused
	restartable := []string{evidence.KindDeploymentConfig, evidence.KindDeployment, evidence.KindStatefulSet, evidence.KindDaemonSet}
	switch {
	case t.Name == "" || paused || !slices.Contains(restartable, t.Kind):
		p.caveat("This takes effect at the next retry, which can be some minutes away.")
	case t.Kind == evidence.KindDeploymentConfig:
		p.rolloutLatest()
	case len(t.Pods) > 0:
		p.deletePods()
	default:
		p.add(Restart)
	}
}

// deletePods deletes the failing pods, in a way that spares their replacements if it is run again.
func (p *planner) deletePods() {
	t := p.Target
	if len(t.Pods) == 0 {
		return
	}
	names := lists.Map(t.Pods, func(pod *evidence.Pod) string { return pod.Name })
	// Only a StatefulSet gives a new pod the name of the old one, and there the revision tells them apart.
	if revision := t.Pods[0].Labels[appsv1.StatefulSetRevisionLabel]; t.Kind == evidence.KindStatefulSet && revision != "" {
		selector := appsv1.StatefulSetRevisionLabel + "=" + revision
		if t.Serving {
			selector += fmt.Sprintf(",%s in (%s)", appsv1.StatefulSetPodNameLabel, strings.Join(names, ","))
		}
		p.add(DeletePods{Selector: selector})
		return
	}
	p.add(DeletePods{Names: names})
}
