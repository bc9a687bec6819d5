package diagnose

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// byChance is the most workloads that may all fail on one node by chance.
const byChance = 2

// noteShared says when several workloads fail on the same node, registry or Secret.
func (p *pass) noteShared(findings []*Finding) {
	present := lists.Where(findings, func(f *Finding) bool { return !f.past && f.Target.Top.Name != "" })
	p.blameOneNode(lists.Where(present, func(f *Finding) bool {
		return f.Shared.Name == "" && f.CausedBy == nil && causes.Has(f.Cause, causes.NodeLocal)
	}))
	present = lists.Where(present, func(f *Finding) bool { return f.Shared.Name != "" })
	for _, group := range lists.GroupBy(present, func(f *Finding) evidence.Ref { return f.Shared }) {
		workloads := lists.Distinct(lists.Map(group, func(f *Finding) evidence.Ref { return f.Target.Top }))
		if shared := group[0].Shared; len(workloads) > 1 {
			p.Note(v1.NoteShared, "%d workloads fail on the same %s: %s.",
				len(workloads), prose.Named(shared.Kind, shared.Name), prose.And(lists.Map(workloads, evidence.Ref.String)))
		}
	}
}

// blameOneNode marks failures that a node can bring about, if they are all on the same one and the cluster has others.
func (p *pass) blameOneNode(findings []*Finding) {
	pods := slices.Concat(lists.Map(findings, func(f *Finding) []*evidence.Pod { return f.pods })...)
	if len(findings) <= byChance || len(pods) == 0 {
		return
	}
	node := pods[0].Spec.NodeName
	elsewhere := func(pod *evidence.Pod) bool { return pod.Spec.NodeName != "" && pod.Spec.NodeName != node }
	if node == "" || slices.ContainsFunc(pods, elsewhere) {
		return
	}
	p.Request(evidence.Query{Kind: evidence.KindNode})
	if len(p.Set.Nodes) > 1 || slices.ContainsFunc(p.Set.Pods, elsewhere) {
		for _, f := range findings {
			f.Shared = evidence.Ref{Kind: "node", Name: node}
		}
	}
}
