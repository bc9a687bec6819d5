package saved

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// replaceMissingPods puts a workload in the place of a named pod that the input lacks: the one that has the name,
// if that came with no type, or else that of a pod of which events are left. others are as for scope.apply.
func (p *parsedInput) replaceMissingPods(set *evidence.Set, others []evidence.Ref) {
	s := &p.scope
	if len(s.targets) == 0 {
		return
	}
	workloads := lists.Map(set.Workloads, (*evidence.Workload).Ref)
	owners := slices.Clone(workloads)
	for _, pod := range set.Pods {
		owners = append(owners, set.Top(evidence.KindPod, &pod.ObjectMeta))
	}
	within := func(ref evidence.Ref) bool { return s.inNamespace(ref.Namespace) }
	known := set.Deleted
	set.Deleted = nil
	s.targets = lists.Map(s.targets, func(target evidence.Ref) evidence.Ref {
		if target.Kind != evidence.KindPod || slices.ContainsFunc(set.Pods, func(pod *evidence.Pod) bool { return s.names(target, pod.Ref()) }) {
			return target
		}
		named := evidence.WorkloadsNamed(target.Name, lists.Where(owners, within))
		if len(named) == 1 && slices.Contains(s.untyped, target.Name) {
			return named[0]
		}
		for _, neighbours := range lists.GroupBy(lists.Where(workloads, within), func(ref evidence.Ref) string { return ref.Namespace }) {
			pod := evidence.Ref{Kind: evidence.KindPod, Namespace: neighbours[0].Namespace, Name: target.Name}
			owner, owned := evidence.WorkloadOfPod(pod.Name, set.Events, neighbours)
			// Input that does not list all pods may merely lack this one.
			gone := (p.isListed(pod.Namespace) || holdsAllPods(set, owner)) && !slices.Contains(others, pod) ||
				slices.Contains(known, evidence.DeletedPod{Pod: pod, Workload: owner})
			if owned && gone && len(evidence.TracesOf(pod, set.Events)) > 0 {
				set.Deleted = append(set.Deleted, evidence.DeletedPod{Pod: pod, Workload: owner})
				return owner
			}
		}
		return target
	})
}

// isDeleted reports whether the input would have a pod if it still existed, so that its events are no present failure.
// Unless the user named the pod, that takes a workload whose pods are all there and ready.
func (m eventMatcher) isDeleted(pod evidence.Ref) bool {
	named := m.input.scope.isTarget(pod)
	if !named && m.input.isListed(pod.Namespace) {
		return false // podOfEvents drops its events
	}
	neighbours := lists.Where(lists.Map(m.set.Workloads, (*evidence.Workload).Ref), func(ref evidence.Ref) bool {
		return ref.Namespace == pod.Namespace
	})
	owner, owned := evidence.WorkloadOfPod(pod.Name, nil, neighbours)
	if !owned {
		return false
	}
	w := m.set.Workload(owner)
	return m.input.isListed(pod.Namespace) || (named || w.Ready >= w.Desired) && holdsAllPods(m.set, owner)
}

// holdsAllPods reports whether the set has as many pods of a workload as its status counts, which must be some.
func holdsAllPods(set *evidence.Set, workload evidence.Ref) bool {
	w := set.Workload(workload)
	return w != nil && w.Current > 0 && int(w.Current) <= len(lists.Where(set.Pods, func(pod *evidence.Pod) bool {
		return pod.HasStatus() && set.Top(evidence.KindPod, &pod.ObjectMeta) == workload
	}))
}
