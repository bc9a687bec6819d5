package saved

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// dropEmptyPods removes the pods of which the input shows no status, event or log, and reports whether it has manifests.
func (b *setBuilder) dropEmptyPods() (hadManifests bool) {
	hasEvents := map[evidence.Ref]bool{}
	for i := range b.set.Events {
		hasEvents[refOf(&b.set.Events[i].InvolvedObject)] = true
	}
	b.set.Pods = slices.DeleteFunc(b.set.Pods, func(pod *evidence.Pod) bool {
		empty := !pod.HasStatus() && len(pod.Status.Conditions) == 0 && len(pod.Logs) == 0 && !hasEvents[pod.Ref()]
		hadManifests = hadManifests || (empty && !pod.Partial)
		return empty
	})
	for _, isManifest := range b.manifests {
		hadManifests = hadManifests || isManifest
	}
	return hadManifests
}

// examinedIn lists the set's pods within the scope, and the workloads at the top of their owners. It skips ContextOnly ones.
func (s *scope) examinedIn(set *evidence.Set) (pods []evidence.Ref, tops sets.Set[evidence.Ref]) {
	tops = sets.New[evidence.Ref]()
	for _, pod := range set.Pods {
		if s.covers(&pod.ObjectMeta) && !pod.ContextOnly {
			pods = append(pods, pod.Ref())
			if top := set.Top(evidence.KindPod, &pod.ObjectMeta); top.Kind != evidence.KindPod {
				tops.Insert(top)
			}
		}
	}
	for _, w := range set.Workloads {
		if s.coversWorkload(w) && !w.ContextOnly && w.Kind != evidence.KindControllerRevision {
			tops.Insert(set.Top(w.Kind, &w.ObjectMeta))
		}
	}
	return pods, tops
}

// examinedTogether counts what a set and a bundle have examined between them. known lists objects that the set counts and may lack.
// Both have counted healthy objects without keeping their names, so where the two overlap, the result is a lower bound.
func (s *scope) examinedTogether(set, bundle *evidence.Set, known []evidence.Ref) v1.Examined {
	pods, tops := s.examinedIn(set)
	bundlePods, bundleTops := s.examinedIn(bundle)
	seen := sets.New(slices.Concat(pods, known)...).Union(tops)
	unseen := func(ref evidence.Ref) bool { return ref.Name == "" || !seen.Has(ref) }
	newPods, newTops := len(lists.Where(bundlePods, unseen)), len(lists.Where(bundleTops.UnsortedList(), unseen))
	own, other := set.Examined, bundle.Examined
	if newPods == len(bundlePods) && newTops == len(bundleTops) {
		return v1.Examined{Pods: own.Pods + other.Pods, Workloads: own.Workloads + other.Workloads}
	}
	return v1.Examined{Pods: max(own.Pods, other.Pods, len(pods)+newPods), Workloads: max(own.Workloads, other.Workloads, len(tops)+newTops)}
}

// count fills in Examined, with what was left out of the set.
func (b *setBuilder) count() {
	pods, tops := b.input.scope.examinedIn(b.set)
	b.set.Examined = v1.Examined{Pods: len(pods), Workloads: len(tops)}
	examined := &b.set.Examined
	for ref, s := range b.input.index.summaries {
		if _, held := b.resolve(ref); held || !s.counted || !s.live {
			continue
		}
		if ref.Kind == evidence.KindPod {
			examined.Pods++
		} else {
			examined.Workloads++
		}
	}
	for ref := range b.healthyRows {
		if b.input.scope.selector.Empty() && b.input.scope.inNamespace(ref.Namespace) {
			examined.Pods++
		}
	}
}

func (b *setBuilder) holdsEvidence() bool {
	for _, s := range b.input.index.summaries {
		if s.live {
			return true
		}
	}
	podsListed := b.set.Knows(evidence.Query{Kind: evidence.KindPod}) || b.input.isListed("")
	return podsListed || b.showsRouting() || len(b.set.Pods)+len(b.healthyRows)+len(b.set.Events)+len(b.set.Nodes) > 0 ||
		slices.ContainsFunc(b.set.Claims, func(pvc corev1.PersistentVolumeClaim) bool { return pvc.Status.Phase != "" }) ||
		slices.ContainsFunc(b.set.Workloads, func(w *evidence.Workload) bool { return !b.manifests[w.Ref()] })
}

func (b *setBuilder) whyNoEvidence(hadManifests bool) string {
	const wanted = "the output of `kubectl describe pod`, `get pod -o yaml`, `get events` or `logs`"
	switch {
	case hadManifests:
		return "it is a manifest with no status, which shows no failure; use `check -f` on it, or give " + wanted
	case len(b.input.notes) > 0:
		return b.input.notes[0].Text
	case b.input.skipped != nil && len(b.input.described)+len(b.input.related)+len(b.input.index.store.objects) == 0:
		return b.input.skipped.Error()
	}
	return "it shows no pod's status, events or log; give " + wanted
}

// knownNames lists the pods and workloads that the input has and the set may lack, for when a target is not found.
func (b *setBuilder) knownNames() []evidence.Ref {
	return slices.AppendSeq(slices.Collect(maps.Keys(b.input.index.summaries)), maps.Keys(b.healthyRows))
}

// nameAfterTarget takes a lone target for the name of a bare log or fragment.
func (b *setBuilder) nameAfterTarget() {
	if len(b.input.scope.targets) != 1 || len(b.set.Pods) != 1 || b.set.Pods[0].Name != "" || len(b.set.Workloads) > 0 {
		return
	}
	target, pod := b.input.scope.targets[0], b.set.Pods[0]
	if pod.Namespace == "" {
		b.rename(pod, evidence.Ref{Namespace: b.input.scope.namespace})
	}
	if target.Kind == evidence.KindPod {
		b.nameOnlyUnnamedPod(evidence.Ref{Kind: target.Kind, Name: target.Name})
	} else if pod.OwnerReferences == nil {
		pod.OwnerReferences = evidence.OwnedBy(target.Kind, target.Name)
	}
}
