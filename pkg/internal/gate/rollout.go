package gate

import (
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

type phase int

const (
	absent phase = iota
	underway
	// serving workloads are rolled out and Ready, and must stay so.
	serving
	// completed and failed are final.
	completed
	failed
)

// rollout is how far a workload's current revision has come.
type rollout struct {
	phase  phase
	detail string
	// revision tells one template from another; it is empty until the controller has taken up the latest.
	revision string
	// earlier are the revisions that a rollback could return to.
	earlier []string
	// owners are the workload and what stands between it and its pods.
	owners []*object
	// pods are those of the current revision, including any that have ended.
	pods []*object
	// helpers are a DeploymentConfig's deployer and hook pods, which can fail a rollout but do not count as its pods.
	helpers []*object
	// wanted is how many pods the revision should have at once.
	wanted int32
	// batch marks pods that are replaced when they fail, so that their crashes add up.
	batch bool
}

func (r rollout) at(p phase, format string, args ...any) rollout {
	r.phase, r.detail = p, fmt.Sprintf(format, args...)
	return r
}

// rolloutOf reads the state of any target.
func rolloutOf(w *world, ref evidence.Ref, awaitRuns bool) rollout {
	o := w.objects[ref]
	if o == nil {
		return rollout{}.at(absent, "it does not exist")
	}
	switch o.Kind {
	case evidence.KindPod:
		return podRollout(o)
	case evidence.KindJob:
		return jobRollout(w, o)
	case evidence.KindCronJob:
		return cronJobRollout(w, o, awaitRuns)
	case evidence.KindDeployment:
		return deploymentRollout(w, o)
	case evidence.KindStatefulSet:
		return statefulSetRollout(w, o)
	case evidence.KindDaemonSet:
		return daemonSetRollout(w, o)
	case evidence.KindDeploymentConfig:
		return configRollout(w, o)
	default:
		r := rollout{revision: string(o.UID), owners: []*object{o}, pods: w.children(o, evidence.KindPod), wanted: o.Desired}
		return r.count(o, o.Current)
	}
}

func deploymentRollout(w *world, deployment *object) rollout {
	r, current := byTemplate(deployment, w.children(deployment, evidence.KindReplicaSet))
	if current != nil {
		r.owners, r.pods = append(r.owners, current), w.children(current, evidence.KindPod)
	}
	if r = r.count(deployment, deployment.progress.Status.UpdatedReplicas); r.phase == underway && deployment.Paused {
		r.detail += "; the rollout is paused"
	}
	return r
}

func daemonSetRollout(w *world, set *object) rollout {
	r, current := byTemplate(set, w.children(set, evidence.KindControllerRevision))
	all := w.children(set, evidence.KindPod)
	if current != nil {
		r.pods = withRevision(all, current.Labels[appsv1.ControllerRevisionHashLabelKey])
	}
	return r.count(set, set.progress.Status.UpdatedNumberScheduled).heldUp(set, all)
}

func statefulSetRollout(w *world, set *object) rollout {
	r := rollout{owners: []*object{set}, wanted: max(set.Desired-set.Partition, 0)}
	all := w.children(set, evidence.KindPod)
	if set.observed() {
		r.revision, r.earlier = set.progress.Status.UpdateRevision, []string{set.SettledRevision}
		r.pods = withRevision(all, r.revision)
	}
	return r.count(set, set.progress.Status.UpdatedReplicas).heldUp(set, all)
}

// byTemplate finds the current revision as its controller does. The revision number would not do:
// under the Recreate strategy it names the old revision until that is gone.
func byTemplate(workload *object, history []*object) (rollout, *object) {
	r := rollout{owners: []*object{workload}, wanted: workload.Desired}
	i := slices.IndexFunc(history, func(o *object) bool { return sameTemplate(workload.Template, o.Template) })
	if i < 0 {
		return r, nil
	}
	r.revision = history[i].Name
	for _, other := range history {
		if other.Revision < history[i].Revision {
			r.earlier = append(r.earlier, other.Name)
		}
	}
	return r, history[i]
}

func sameTemplate(a, b *corev1.PodTemplateSpec) bool {
	if a == nil || b == nil {
		return false
	}
	unhashed := func(template corev1.PodTemplateSpec) corev1.PodTemplateSpec {
		template.Labels = maps.Clone(template.Labels)
		delete(template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
		return template
	}
	return equality.Semantic.DeepEqual(unhashed(*a), unhashed(*b))
}

func withRevision(pods []*object, hash string) []*object {
	return lists.Where(pods, func(pod *object) bool { return pod.Labels[appsv1.ControllerRevisionHashLabelKey] == hash })
}

// count asks what `kubectl rollout status` asks of the workload's status, and has the pods themselves confirm it.
// Unlike kubectl it does not give up at the progress deadline, which stays exceeded for a while after a repair.
func (r rollout) count(workload *object, updated int32) rollout {
	status := &workload.progress.Status
	live := r.live()
	ready := int32(len(lists.Where(live, func(o *object) bool { return up(o.pod) })))
	switch expected := max(r.wanted, int32(len(live))); {
	case !workload.observed() || r.revision == "":
		return r.at(underway, "its controller has not rolled out the latest change")
	case ready < expected:
		return r.at(underway, "%d of %d pods Ready", ready, expected)
	case updated < r.wanted || workload.Current > workload.Desired:
		return r.at(underway, "old pods are being replaced")
	case status.AvailableReplicas+status.NumberAvailable < workload.Desired:
		return r.at(underway, "%d of %d pods available", status.AvailableReplicas+status.NumberAvailable, workload.Desired)
	case workload.Desired == 0:
		return r.at(serving, "it needs no pods")
	default:
		return r.at(serving, "%d of %d pods Ready", ready, expected)
	}
}

// heldUp names an old pod that the controller will not replace by itself.
func (r rollout) heldUp(workload *object, all []*object) rollout {
	for _, o := range all {
		switch {
		case r.phase != underway || r.revision == "" || slices.Contains(r.pods, o):
		case workload.ManualRollout:
			return r.at(underway, "%s; %s is old, and under OnDelete stays until it is deleted", r.detail, o.Ref())
		case workload.Kind == evidence.KindStatefulSet && !evidence.Ready(o.pod):
			return r.at(underway, "%s; the old %s is not Ready, which may hold up the rollout until it is deleted", r.detail, o.Ref())
		}
	}
	return r
}

// live lists the pods that have not ended.
func (r rollout) live() []*object {
	return lists.Where(r.pods, func(o *object) bool { return !o.failed() && !o.succeeded() })
}

// up does not rely on the Ready condition alone, which can trail a crash.
func up(pod *corev1.Pod) bool {
	return evidence.Ready(pod) && !slices.ContainsFunc(pod.Status.ContainerStatuses, func(s corev1.ContainerStatus) bool {
		return s.State.Running == nil
	})
}

func configRollout(w *world, config *object) rollout {
	r := rollout{owners: []*object{config}, wanted: config.Desired}
	history := w.children(config, evidence.KindReplicationController)
	i := slices.IndexFunc(history, func(o *object) bool { return o.Revision == config.Revision })
	if i < 0 || !config.observed() {
		return r.count(config, 0)
	}
	current := history[i]
	if (config.ManualRollout || config.Paused) && !deployed(config.Template, current.Template) {
		return r.at(underway, "its latest change needs `oc rollout latest` or `oc rollout resume`")
	}
	r.revision, r.owners = current.Name, append(r.owners, current)
	for _, pod := range w.children(current, evidence.KindPod) {
		if pod.Labels[evidence.LabelDeployerFor] == "" {
			r.pods = append(r.pods, pod)
		} else if hook := config.HookOf(pod.pod); !pod.succeeded() && (hook == nil || !hook.Ignored) {
			r.helpers = append(r.helpers, pod)
		}
	}
	r = r.count(config, config.progress.Status.UpdatedReplicas)
	switch {
	case current.RolloutFailed():
		return r.at(failed, "rollout %d failed", config.Revision)
	case r.phase == serving && current.Annotations[evidence.AnnotationDeploymentPhase] != "Complete":
		return r.at(underway, "its deployer has not finished")
	default:
		return r
	}
}

// deployed allows for the defaults that a ReplicationController adds to its DeploymentConfig's template.
func deployed(wanted, running *corev1.PodTemplateSpec) bool {
	return wanted != nil && running != nil && equality.Semantic.DeepDerivative(wanted.Spec, running.Spec)
}
