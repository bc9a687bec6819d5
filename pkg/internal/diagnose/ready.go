package diagnose

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

// examineReady looks at the ready containers of the pods that were asked about, as far as their logs or events are at hand.
func (p *pass) examineReady() {
	warned := map[evidence.Ref]bool{}
	for i := range p.Set.Events {
		about := &p.Set.Events[i].InvolvedObject
		ref := evidence.Ref{Kind: about.Kind, Namespace: about.Namespace, Name: about.Name}
		warned[ref] = warned[ref] || facts.Recurs(&p.Set.Events[i])
	}
	pods := lists.Where(p.Set.Pods, func(pod *evidence.Pod) bool { return !pod.ContextOnly && pod.DeletionTimestamp == nil })
	if !slices.ContainsFunc(pods, func(pod *evidence.Pod) bool { return len(pod.Logs) > 0 || warned[pod.Ref()] }) {
		return
	}
	for _, replicas := range lists.GroupBy(pods, func(pod *evidence.Pod) string { return evidence.FailureKey(&pod.Pod, p.Set.Now) }) {
		var found []*causes.Candidate
		var unread []*evidence.Pod
		allFail := true
		for _, pod := range replicas {
			if len(pod.Logs) == 0 {
				unread = append(unread, pod)
			}
			if len(pod.Logs) > 0 || warned[pod.Ref()] {
				own := rank.Ready(facts.NewPod(p.Cluster, pod))
				found, allFail = append(found, own...), allFail && (len(own) > 0 || len(pod.Logs) == 0)
			}
		}
		// The replicas whose logs were not read are taken to be like those that were, if several of those agree.
		if allFail && len(replicas)-len(unread) > 1 {
			found[0].Target.Replicas = append(found[0].Target.Replicas, unread...)
		}
		p.add(found...)
	}
}
