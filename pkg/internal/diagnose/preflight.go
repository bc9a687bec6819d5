package diagnose

import (
	"cmp"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

// Preflight says what will stop the set's declared pods from starting. What cannot be known is a note, never a finding.
func Preflight(set *evidence.Set, options Options) Result {
	p := newPass(set, options)
	var unverified []string
	for _, pod := range lists.Where(set.Pods, func(pod *evidence.Pod) bool { return pod.Declared != nil }) {
		declared := facts.NewPod(p.Cluster, pod)
		declared.RequestAll(evidence.KindService)
		for _, c := range rank.Manifest(declared) {
			if c.Location == nil {
				c.Locate("container/" + c.Target.Name)
			}
			// Live pods have the same checks, whose rules are named after their events.
			c.Rule = strings.Replace(c.Rule, "event/", "spec/", 1)
			p.add(c)
		}
		for _, ref := range prerequisites(declared) {
			if !set.Has(ref) && !set.Asked(ref.Query()) {
				unverified = lists.AppendNew(unverified, ref.Kind+" "+ref.Name)
			}
		}
	}
	if len(unverified) > 0 {
		p.Note(v1.NoteUnchecked, "Not in the manifests, so the cluster must have %s: %s.",
			prose.Plural(len(unverified), "it", "them"), strings.Join(unverified, ", "))
	}
	result := p.result()
	slices.SortStableFunc(result.Findings, func(a, b *Finding) int {
		return cmp.Or(strings.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Line, b.Location.Line),
			cmp.Compare(a.Cause, b.Cause))
	})
	return result
}

// prerequisites lists the objects without which a pod cannot start.
func prerequisites(p *facts.Pod) (refs []evidence.Ref) {
	if account := p.PodSpec.ServiceAccountName; account != "" && account != "default" {
		refs = append(refs, p.Ref(evidence.KindServiceAccount, account))
	}
	for _, use := range facts.RequiredUses(p.Target) {
		refs = append(refs, use.Ref)
	}
	for _, volume := range p.PodSpec.Volumes {
		if pvc := volume.PersistentVolumeClaim; pvc != nil {
			refs = append(refs, p.Ref(evidence.KindClaim, pvc.ClaimName))
		}
	}
	return refs
}
