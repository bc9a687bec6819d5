package saved

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// replaceMissingPods puts a workload in the place of a named pod that the input lacks: the one that has the name,
// if that came with no type, or else that of a pod of which events are left.
func (s *scope) replaceMissingPods(set *evidence.Set) {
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
			gone := set.Absent(pod) || slices.Contains(known, evidence.DeletedPod{Pod: pod, Workload: owner})
			if owned && gone && len(evidence.TracesOf(pod, set.Events)) > 0 {
				set.Deleted = append(set.Deleted, evidence.DeletedPod{Pod: pod, Workload: owner})
				return owner
			}
		}
		return target
	})
}

// isDeletedTarget reports whether the user named a pod that the input's list of pods no longer has.
func (m eventMatcher) isDeletedTarget(pod evidence.Ref) bool {
	return m.input.scope.isTarget(pod) && m.input.isListed(pod.Namespace)
}
