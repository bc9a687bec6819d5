package fix

import (
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// rollOut adds what it takes for a changed template to reach the pods.
func (p *plan) rollOut() {
	t := p.target
	workload := t.Workload
	if workload == nil {
		workload = &evidence.Workload{}
	}
	if workload.Paused {
		p.run(p.cli("rollout", "resume", t.String()))
		p.undo = append(p.undo, p.cli("rollout", "pause", t.String()))
		p.guess = true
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
			p.caveat(fmt.Sprintf("Pods below ordinal %d keep the old template until you lower updateStrategy.rollingUpdate.partition.", workload.Partition))
		}
	case evidence.KindDaemonSet:
		if workload.ManualRollout {
			p.deletePods()
		}
	case evidence.KindReplicaSet, evidence.KindReplicationController:
		p.deletePods()
	case evidence.KindCronJob:
		if len(t.RefusedJobs) > 0 {
			p.run(p.cli(append([]string{"delete", "job", "--ignore-not-found"}, t.RefusedJobs...)...))
			p.caveat("The Jobs that are deleted have no pod, and would never get one. Under concurrencyPolicy: Forbid they block all later runs.")
		}
		p.caveat("This applies from the next run on. To run one now: " + p.cli("create", "job", "--from="+t.String(), t.Name+"-now"))
	}
}

// restart has the controller try again at once, rather than at the end of its back-off.
func (p *plan) restart() {
	t := p.target
	paused := t.Workload != nil && t.Workload.Paused
	rolls := t.Kind == evidence.KindDeploymentConfig || t.Kind == evidence.KindDeployment || t.Kind == evidence.KindStatefulSet || t.Kind == evidence.KindDaemonSet
	switch {
	case t.Name == "" || paused || !rolls:
		p.caveat("This takes effect at the next retry, which can be some minutes away.")
	case t.Kind == evidence.KindDeploymentConfig:
		p.rolloutLatest()
	case len(t.Pods) > 0:
		p.deletePods()
	default:
		p.run(p.cli("rollout", "restart", t.String()))
	}
}

// deletePods deletes the failing pods, in a way that spares their successors if it is run again.
func (p *plan) deletePods() {
	t := p.target
	if len(t.Pods) == 0 {
		return
	}
	names := make([]string, len(t.Pods))
	for i, pod := range t.Pods {
		names[i] = pod.Name
	}
	// Only a StatefulSet gives a new pod the name of the old one, and there the revision tells them apart.
	if revision := t.Pods[0].Labels[appsv1.StatefulSetRevisionLabel]; t.Kind == evidence.KindStatefulSet && revision != "" {
		selector := appsv1.StatefulSetRevisionLabel + "=" + revision
		if t.Serving {
			selector += fmt.Sprintf(",%s in (%s)", appsv1.StatefulSetPodNameLabel, strings.Join(names, ","))
		}
		p.run(continued(p.cli("delete", "pod"), "-l "+Quote(selector)))
		return
	}
	command := p.cli("delete", "pod", "--ignore-not-found")
	for _, name := range names {
		command = continued(command, Quote(name))
	}
	p.run(command)
}
