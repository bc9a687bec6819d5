package gate

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// changes knows what has been created or changed since the gate started.
type changes struct {
	// before has the objects as they were at first. The cache replaces an object that changes, and never edits it.
	before map[evidence.Ref]object
	// changed keeps an object even if it is changed back, as by a rollback.
	changed map[evidence.Ref]bool
}

func newChanges(c *cache) *changes {
	return &changes{before: maps.Clone(c.objects), changed: map[evidence.Ref]bool{}}
}

func (ch *changes) update(c *cache) {
	for ref, o := range c.objects {
		if old := ch.before[ref]; !ch.changed[ref] && old != o && topLevel(o) && differs(o, old) {
			ch.changed[ref] = true
		}
	}
	for ref, old := range ch.before {
		if c.objects[ref] == nil && topLevel(old) {
			ch.changed[ref] = true
		}
	}
}

func topLevel(o object) bool {
	return !o.info().hasOwner() && o.info().ref.Kind != evidence.KindControllerRevision
}

func differs(o, old object) bool {
	if old == nil || old.GetUID() != o.GetUID() {
		return true
	}
	switch o := o.(type) {
	case *cachedWorkload:
		was := old.(*cachedWorkload)
		scaled := o.Desired != was.Desired && !o.autoscaled && o.Kind != evidence.KindDaemonSet && o.Kind != evidence.KindJob
		// `oc rollout latest` changes only the status.
		return o.spec != was.spec || scaled || o.Kind == evidence.KindDeploymentConfig && o.Revision != was.Revision
	case *cachedPod:
		sameImage := func(a, b corev1.Container) bool { return a.Image == b.Image }
		return !slices.EqualFunc(o.Spec.Containers, old.(*cachedPod).Spec.Containers, sameImage)
	default:
		return o.(*cachedRelated).differs(old.(*cachedRelated))
	}
}

// longRunningChanged reports whether a workload that keeps running has changed. A release's hook Jobs run even if nothing else does.
func (ch *changes) longRunningChanged() bool {
	for ref := range ch.changed {
		if kinds.Of(ref.Kind).Workload && ref.Kind != evidence.KindJob {
			return true
		}
	}
	return false
}

// selectors are those of the Services that have changed or whose routes have, both as they were and as they are.
func (ch *changes) selectors(c *cache) (selectors []serviceSelector) {
	versions := func(ref evidence.Ref) (both []*cachedRelated) {
		for _, o := range []object{ch.before[ref], c.objects[ref]} {
			if related, ok := o.(*cachedRelated); ok {
				both = append(both, related)
			}
		}
		return both
	}
	for ref := range ch.changed {
		services := versions(ref)
		for _, route := range versions(ref) {
			for _, backend := range route.services {
				services = append(services, versions(backend)...)
			}
		}
		for _, service := range services {
			if len(service.selector) > 0 && c.objects[ref] != nil {
				selectors = append(selectors, service.podSelector())
			}
		}
	}
	return selectors
}

type serviceSelector struct {
	namespace string
	labels.Selector
}

// selects leaves out Jobs and CronJobs, which often share an application's labels and serve nothing.
func (s serviceSelector) selects(o object) bool {
	workload, ok := o.(*cachedWorkload)
	return ok && workload.Namespace == s.namespace && workload.Kind != evidence.KindJob && workload.Kind != evidence.KindCronJob &&
		workload.Template != nil && s.Matches(labels.Set(workload.Template.Labels))
}

// pods lists the pods that a workload had at first.
func (ch *changes) pods(owner evidence.Ref) (pods []*cachedPod) {
	for _, o := range ch.before {
		if pod, ok := o.(*cachedPod); ok && ch.top(pod) == owner {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *cachedPod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	return pods
}

// top is a pod's top owner, or the pod itself.
func (ch *changes) top(pod *cachedPod) evidence.Ref {
	if !pod.hasOwner() {
		return pod.ref
	}
	if owner := ch.before[pod.owner]; owner != nil && owner.info().hasOwner() {
		return owner.info().owner
	}
	return pod.owner
}
