package saved

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// narrowToTargets leaves as context all that a run on a cluster would not have read for the targets.
// The diagnosis still follows a failure into that.
func (b *setBuilder) narrowToTargets() {
	set, s := b.set, &b.input.scope
	if len(s.targets) == 0 {
		return
	}
	services, narrowed := s.targetServices(set), false
	asked := func(ref evidence.Ref, meta *metav1.ObjectMeta, podLabels map[string]string) bool {
		return s.isTarget(ref) || slices.ContainsFunc(set.Owners(meta), s.isTarget) ||
			slices.ContainsFunc(services, func(service corev1.Service) bool { return mayBeBehind(&service, ref, podLabels) })
	}
	var owners []evidence.Ref
	for _, pod := range set.Pods {
		// A log that nothing identifies may be the target's.
		if pod.Name == "" || asked(pod.Ref(), &pod.ObjectMeta, pod.Labels) || s.onTargetNode(set, pod) {
			owners = lists.AppendNew(owners, set.Owners(&pod.ObjectMeta)...)
		} else if !pod.ContextOnly {
			pod.ContextOnly, narrowed = true, true
		}
	}
	for _, w := range set.Workloads {
		var podLabels map[string]string
		if w.Template != nil {
			podLabels = w.Template.Labels
		}
		if !w.ContextOnly && !asked(w.Ref(), &w.ObjectMeta, podLabels) && !slices.Contains(owners, w.Ref()) {
			w.ContextOnly, narrowed = true, true
		}
	}
	if narrowed {
		pods, tops := s.examinedIn(set)
		set.Examined = v1.Examined{Pods: len(pods), Workloads: len(tops)}
		for ref := range b.healthyRows {
			if s.mayName(ref) {
				set.Examined.Pods++
			}
		}
	}
}

// targetServices lists the Services that are targets, or that a target sends traffic to.
func (s *scope) targetServices(set *evidence.Set) []corev1.Service {
	var routed []evidence.Ref
	for _, route := range set.Routes() {
		if s.isTarget(route.Ref) {
			routed = append(routed, lists.Map(route.Services, func(to evidence.RouteService) evidence.Ref { return to.Ref })...)
		}
	}
	return lists.Where(set.Services, func(service corev1.Service) bool {
		ref := evidence.RefOf(evidence.KindService, &service)
		return s.isTarget(ref) || slices.Contains(routed, ref)
	})
}

// mayBeBehind goes by the name where the input shows no labels or no selector.
func mayBeBehind(service *corev1.Service, ref evidence.Ref, podLabels map[string]string) bool {
	switch {
	case service.Namespace != "" && ref.Namespace != "" && service.Namespace != ref.Namespace:
		return false
	case len(service.Spec.Selector) == 0 || len(podLabels) == 0:
		return strings.HasPrefix(ref.Name+"-", service.Name+"-")
	default:
		return evidence.Selects(service.Spec.Selector, podLabels)
	}
}

// onTargetNode also takes a pod that may wait for a named node, because that is cordoned.
func (s *scope) onTargetNode(set *evidence.Set, pod *evidence.Pod) bool {
	return slices.ContainsFunc(s.targets, func(target evidence.Ref) bool {
		if target.Kind != evidence.KindNode {
			return false
		}
		node := set.Node(target.Name)
		return pod.Spec.NodeName == target.Name || pod.Spec.NodeName == "" && node != nil && node.Spec.Unschedulable
	})
}
