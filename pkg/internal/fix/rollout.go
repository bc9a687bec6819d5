package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// rollOut adds what it takes for a changed template to reach the pods.
func (p *planner) rollOut() {
	t := p.Target
	workload := cmp.Or(t.Workload, &evidence.Workload{})
	if workload.Paused {
		p.add(Resume)
		p.Undo = append(p.Undo, Pause)
		p.doubt(t.String() + " is paused. This resumes it, which also rolls out any other change that was waiting.")
	}
	if p.After != nil && t.stopsServingPod(workload) {
		p.doubt("The rollout stops a pod that serves before any new one has shown that it works.")
	}
	switch t.Kind {
	case evidence.KindDeploymentConfig:
		// A config trigger cancels a running rollout and starts the next by itself.
		p.rolledOut = p.rolledOut || !workload.ManualRollout
		p.rolloutLatest()
	case evidence.KindStatefulSet:
		p.rollOutStatefulSet(workload)
	case evidence.KindCronJob:
		if len(t.StuckJobs) > 0 {
			p.add(DeleteJobs{t.StuckJobs})
			p.caveat("The deleted Jobs have the old template, and cannot start. Under concurrencyPolicy: Forbid they block later runs.")
		}
		p.caveatWith("This applies from the next run on. To run one now: ", RunJob{t.Name + "-now"})
	default:
		if t.KeepsBrokenPods() {
			p.deletePods()
		}
	}
}

// stopsServingPod reports whether a rollout would not begin with a pod that fails. A StatefulSet's begins with its last.
func (t Target) stopsServingPod(w *evidence.Workload) bool {
	last := fmt.Sprint(t.Name, "-", w.Desired-1)
	return t.Serving && w.Ready > 0 && (w.Recreates ||
		w.Parallel && !w.ManualRollout && !slices.ContainsFunc(t.Failing, func(pod *evidence.Pod) bool { return pod.Name == last }))
}

// restart has the controller try again at once, rather than at the end of its back-off.
func (p *planner) restart() {
	t := p.Target
	paused := t.Workload != nil && t.Workload.Paused
	restartsServing := t.Workload != nil && t.Serving && (len(t.Pods) == 0 || t.Kind == evidence.KindDeploymentConfig) && p.After == nil
	restartable := []string{evidence.KindDeploymentConfig, evidence.KindDeployment, evidence.KindStatefulSet, evidence.KindDaemonSet}
	switch {
	case t.Name == "" || paused || restartsServing || !slices.Contains(restartable, t.Kind):
		p.caveat("This takes effect at the next retry, which can be some minutes away.")
	case t.Kind == evidence.KindDeploymentConfig:
		p.rolloutLatest()
	case len(t.Pods) > 0 && (!t.FailsWhileReady || t.Workload != nil && t.Workload.ManualRollout):
		p.deletePods()
	default:
		p.add(Restart)
	}
}

// deletePods deletes the pods that fail now, in a way that spares their replacements if it is run again.
func (p *planner) deletePods() {
	t := p.Target
	if len(t.Failing) == 0 {
		return
	}
	deletion := DeletePods{Names: lists.Map(t.Failing, (*evidence.Pod).GetName)}
	// Only a StatefulSet gives a new pod the name of the old one. The revision tells them apart, if there is a new one.
	if t.Kind == evidence.KindStatefulSet {
		revisions := lists.Distinct(lists.Map(t.Failing, func(pod *evidence.Pod) string { return pod.Labels[appsv1.StatefulSetRevisionLabel] }))
		if !slices.Contains(revisions, "") {
			deletion.Selector = fmt.Sprintf("%s in (%s),%s in (%s)", appsv1.StatefulSetRevisionLabel, strings.Join(revisions, ","),
				appsv1.StatefulSetPodNameLabel, strings.Join(deletion.Names, ","))
		}
		for _, pod := range t.Failing {
			if p.After == nil {
				p.requireUnchanged(pod.Ref(), &pod.ObjectMeta)
			}
		}
	}
	p.add(deletion)
}

// rollOutStatefulSet deletes the failing pods, since the controller waits for them to be Ready before it replaces any.
func (p *planner) rollOutStatefulSet(set *evidence.Workload) {
	held := func(pod *evidence.Pod) bool {
		ordinal, err := strconv.Atoi(pod.Name[strings.LastIndexByte(pod.Name, '-')+1:])
		return err == nil && ordinal < int(set.Partition)
	}
	partition := fmt.Sprintf("Pods below ordinal %d keep the old template until you lower updateStrategy.rollingUpdate.partition.",
		set.Partition)
	switch {
	case slices.ContainsFunc(p.Target.Failing, held):
		p.doubt(partition)
		p.Target.Failing = slices.DeleteFunc(slices.Clone(p.Target.Failing), held)
	case set.Partition > 0:
		p.caveat(partition)
	case p.Target.Serving && set.Ready > 0 && !set.ManualRollout:
		p.caveat("The StatefulSet then gives its other pods the new template too, one at a time.")
	}
	if !p.Target.FailsWhileReady || set.ManualRollout {
		p.deletePods()
	}
}
