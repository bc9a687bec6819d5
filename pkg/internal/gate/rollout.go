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
	inProgress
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
	// revision identifies the pod template. It is empty until the controller has observed the latest one.
	revision string
	// earlier are the revisions that a rollback could return to.
	earlier []string
	// owners are the workload and the controllers between it and its pods, such as a ReplicaSet.
	owners []*cachedWorkload
	// pods are those of the current revision, including any that have ended.
	pods []*cachedPod
	// auxiliaryPods can fail a rollout but do not count as its pods, such as a DeploymentConfig's deployer and hooks.
	auxiliaryPods []*cachedPod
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
func rolloutOf(c *cache, ref evidence.Ref, awaitRuns bool) rollout {
	switch o := c.objects[ref].(type) {
	case *cachedPod:
		return podRollout(o)
	case *cachedWorkload:
		return workloadRollout(c, o, awaitRuns)
	default:
		return rollout{}.at(absent, "it does not exist")
	}
}

func workloadRollout(c *cache, o *cachedWorkload, awaitRuns bool) rollout {
	switch o.Kind {
	case evidence.KindJob:
		return jobRollout(c, o)
	case evidence.KindCronJob:
		return cronJobRollout(c, o, awaitRuns)
	case evidence.KindDeployment:
		return deploymentRollout(c, o)
	case evidence.KindStatefulSet:
		return statefulSetRollout(c, o)
	case evidence.KindDaemonSet:
		return daemonSetRollout(c, o)
	case evidence.KindDeploymentConfig:
		return configRollout(c, o)
	default:
		r := rollout{revision: string(o.UID), owners: []*cachedWorkload{o}, pods: c.podsOf(o), wanted: o.Desired}
		return r.withStatus(o, o.Current)
	}
}

func deploymentRollout(c *cache, deployment *cachedWorkload) rollout {
	r, current := currentRevision(deployment, c.workloadsOf(deployment, evidence.KindReplicaSet))
	if current != nil {
		r.owners, r.pods = append(r.owners, current), c.podsOf(current)
	}
	if r = r.withStatus(deployment, deployment.Status.UpdatedReplicas); r.phase == inProgress && deployment.Paused {
		r.detail += "; the rollout is paused"
	}
	return r
}

func daemonSetRollout(c *cache, set *cachedWorkload) rollout {
	r, current := currentRevision(set, c.workloadsOf(set, evidence.KindControllerRevision))
	all := c.podsOf(set)
	if current != nil {
		r.pods = withRevision(all, current.Labels[appsv1.ControllerRevisionHashLabelKey])
	}
	return r.withStatus(set, set.Status.UpdatedNumberScheduled).withBlockingPod(set, all)
}

func statefulSetRollout(c *cache, set *cachedWorkload) rollout {
	r := rollout{owners: []*cachedWorkload{set}, wanted: max(set.Desired-set.Partition, 0)}
	all := c.podsOf(set)
	if set.observed() {
		r.revision, r.earlier = set.Status.UpdateRevision, []string{set.SettledRevision}
		r.pods = withRevision(all, r.revision)
	}
	return r.withStatus(set, set.Status.UpdatedReplicas).withBlockingPod(set, all)
}

// currentRevision compares templates, as the controller does. The revision number would not do:
// under the Recreate strategy it names the old revision until that is gone.
func currentRevision(workload *cachedWorkload, history []*cachedWorkload) (rollout, *cachedWorkload) {
	r := rollout{owners: []*cachedWorkload{workload}, wanted: workload.Desired}
	i := slices.IndexFunc(history, func(o *cachedWorkload) bool { return sameTemplate(workload.Template, o.Template) })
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

func withRevision(pods []*cachedPod, hash string) []*cachedPod {
	return lists.Where(pods, func(pod *cachedPod) bool { return pod.Labels[appsv1.ControllerRevisionHashLabelKey] == hash })
}

// withStatus checks the workload's status as `kubectl rollout status` does, and checks the pods as well.
// Unlike kubectl it does not give up at the progress deadline, which stays exceeded for a while after a repair.
// kubectl's StatusViewer is not used because linking it slows every start; a test holds the two in agreement.
func (r rollout) withStatus(workload *cachedWorkload, updated int32) rollout {
	status := &workload.Status
	live := r.live()
	ready := int32(len(lists.Where(live, (*cachedPod).isServing)))
	switch expected := max(r.wanted, int32(len(live))); {
	case !workload.observed() || r.revision == "":
		return r.at(inProgress, "its controller has not rolled out the latest change")
	case ready < expected:
		return r.at(inProgress, "%d of %d pods Ready", ready, expected)
	case updated < r.wanted || workload.Current > workload.Desired:
		return r.at(inProgress, "old pods are being replaced")
	case status.AvailableReplicas+status.NumberAvailable < workload.Desired:
		return r.at(inProgress, "%d of %d pods available", status.AvailableReplicas+status.NumberAvailable, workload.Desired)
	case workload.Desired == 0:
		return r.at(serving, "it needs no pods")
	default:
		return r.at(serving, "%d of %d pods Ready", ready, expected)
	}
}

// withBlockingPod names an old pod that the controller will not replace by itself.
func (r rollout) withBlockingPod(workload *cachedWorkload, all []*cachedPod) rollout {
	for _, pod := range all {
		switch {
		case r.phase != inProgress || r.revision == "" || slices.Contains(r.pods, pod):
		case workload.ManualRollout:
			return r.at(inProgress, "%s; %s is old, and under OnDelete stays until it is deleted", r.detail, pod.ref)
		case workload.Kind == evidence.KindStatefulSet && !evidence.Ready(pod.Pod):
			return r.at(inProgress, "%s; the old %s is not Ready, which may hold up the rollout until it is deleted", r.detail, pod.ref)
		}
	}
	return r
}

// live lists the pods that have not ended.
func (r rollout) live() []*cachedPod {
	return lists.Where(r.pods, func(pod *cachedPod) bool { return !pod.failed() && !pod.succeeded() })
}

func configRollout(c *cache, config *cachedWorkload) rollout {
	r := rollout{owners: []*cachedWorkload{config}, wanted: config.Desired}
	history := c.workloadsOf(config, evidence.KindReplicationController)
	i := slices.IndexFunc(history, func(o *cachedWorkload) bool { return o.Revision == config.Revision })
	if i < 0 || !config.observed() {
		return r.withStatus(config, 0)
	}
	current := history[i]
	if (config.ManualRollout || config.Paused) && !deployed(config.Template, current.Template) {
		return r.at(inProgress, "its latest change needs `oc rollout latest` or `oc rollout resume`")
	}
	r.revision, r.owners = current.Name, append(r.owners, current)
	for _, pod := range c.podsOf(current) {
		if pod.Labels[evidence.LabelDeployerFor] == "" {
			r.pods = append(r.pods, pod)
		} else if hook := config.HookOf(pod.Pod); !pod.succeeded() && (hook == nil || !hook.Ignored) {
			r.auxiliaryPods = append(r.auxiliaryPods, pod)
		}
	}
	r = r.withStatus(config, config.Status.UpdatedReplicas)
	switch {
	case current.RolloutFailed():
		return r.at(failed, "rollout %d failed", config.Revision)
	case r.phase == serving && current.Annotations[evidence.AnnotationDeploymentPhase] != "Complete":
		return r.at(inProgress, "its deployer has not finished")
	default:
		return r
	}
}

// deployed allows for the defaults that a ReplicationController adds to its DeploymentConfig's template.
func deployed(wanted, running *corev1.PodTemplateSpec) bool {
	return wanted != nil && running != nil && equality.Semantic.DeepDerivative(wanted.Spec, running.Spec)
}
