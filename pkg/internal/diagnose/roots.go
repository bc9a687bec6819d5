package diagnose

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

// examineBeyondPods covers the failures that no failing pod shows: a run that holds up its schedule, and the state of a node.
func (p *pass) examineBeyondPods() {
	for _, c := range rank.Cluster(p.Cluster, causes.Schedules) {
		sameOwner := func(other *causes.Candidate) bool {
			return other.Target.Health != evidence.Recovered && slices.Equal(other.Target.Owners, c.Target.Owners)
		}
		// What a pod of the same owner shows is more exact. That the owner lacks pods is less so.
		p.chosen = slices.DeleteFunc(p.chosen, func(other *causes.Candidate) bool {
			return other.Cause == v1.Unknown && other.Target.Pod == nil && other.Target.Top == c.Target.Top
		})
		if !slices.ContainsFunc(p.chosen, sameOwner) {
			p.add(c)
		}
	}
	if len(p.chosen) == 0 || p.namesNode() {
		p.add(rank.Cluster(p.Cluster, causes.Platform)...)
	}
}

func (p *pass) namesNode() bool {
	return slices.ContainsFunc(p.Set.Targets, func(target evidence.Ref) bool { return target.Kind == evidence.KindNode })
}

// addRoots adds a finding for each node, scheduler or quota that several workloads fail on, and makes theirs its effects.
// One workload's finding says it all by itself, unless the user asked about that object.
func (p *pass) addRoots(findings []*Finding) []*Finding {
	rooted := lists.Where(findings, func(f *Finding) bool {
		return f.Root != nil && f.Root.Target.Top.Name != "" && !f.past && f.CausedBy == nil
	})
	for _, effects := range lists.GroupBy(rooted, func(f *Finding) evidence.Ref { return f.Root.Target.Top }) {
		object := effects[0].Root.Target.Top
		workloads := lists.Distinct(lists.Map(effects, func(f *Finding) evidence.Ref { return f.Target.Top }))
		if len(workloads) < 2 && !slices.Contains(p.Set.Targets, object) {
			continue
		}
		i := slices.IndexFunc(findings, func(f *Finding) bool { return f.Target.Top == object && !f.past })
		if i < 0 {
			root := fold([]*causes.Candidate{rank.Choose([]*causes.Candidate{effects[0].Root})})[0]
			root.complete()
			i, findings = len(findings), append(findings, root)
		}
		findings[i].Explain("This affects %s.", prose.And(lists.Map(workloads, evidence.Ref.String)))
		findings[i].Impact = slices.MinFunc(effects, func(a, b *Finding) int {
			return slices.Index(impacts, a.Impact) - slices.Index(impacts, b.Impact)
		}).Impact
		for _, f := range effects {
			f.CausedBy, f.Shared = new(v1.Reference(object)), evidence.Ref{}
		}
	}
	return findings
}
