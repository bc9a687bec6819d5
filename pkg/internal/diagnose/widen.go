package diagnose

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/guard"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

// widen adds the rule's own fix, and has each fix cover all that is known to be wrong with the pod.
// A manifest has a finding for each of its faults.
func (f *Finding) widen() {
	offerRuleFix(f.Candidate)
	if t := f.Target; t.Declared != nil || t.Hook() != nil || len(f.Offers) == 0 {
		return
	}
	f.coverOtherContainers()
	f.WidenOffers()
}

// coverOtherContainers adds the fixes for the pod's other failing containers, since the pod is ready only when all are.
func (f *Finding) coverOtherContainers() {
	t := f.Target
	if t.Pod == nil || t.Name == "" || f.past {
		return
	}
	pod := facts.NewPod(t.Cluster, t.Pod)
	if len(pod.FailingContainers()) < 2 {
		return
	}
	for _, other := range rank.Pod(pod) {
		// A container that cannot reach another, or is merely not ready, may recover once this one runs.
		follows := other.Cause != f.Cause && (other.Cause == v1.Unknown || causes.Has(other.Cause, causes.Secondary|causes.Awaited))
		if other.Container == "" || other.Container == t.Name || follows || (&Finding{Candidate: other, pod: t.Pod}).isPast() {
			continue
		}
		other.ApplySituation()
		offerRuleFix(other)
		other.WidenOffers()
		guard.Screen(other)
		for i := range f.Offers {
			f.cover(&f.Offers[i], other)
		}
	}
}

func (f *Finding) cover(offer *fix.Fix, other *causes.Candidate) {
	before, name := f.Target.EditableSpec(), other.Container
	touches := func(o fix.Fix) bool {
		return o.Spec != nil && slices.ContainsFunc(facts.Differences(before, o.Spec), func(d facts.Difference) bool {
			return d.Container == name
		})
	}
	// A fix for the pod as a whole, or for another object, may serve both containers as it is.
	if touches(*offer) || len(other.Offers) > 0 && other.Cause == f.Cause && !touches(other.Offers[0]) && len(other.Offers[0].Variables) == 0 {
		return
	}
	if len(other.Offers) > 0 && len(other.Offers[0].Variables)+len(other.Offers[0].Steps) == 0 {
		more := other.Offers[0]
		if merged, err := facts.Merge(before, offer.Spec, more.Spec); err == nil {
			more.Spec, more.Title = merged, prose.If(more.Title == offer.Title, "do the same", more.Title)+" for container "+name
			causes.Extend(offer, more)
			return
		}
	}
	offer.Guess = true
	offer.Caveats = append(slices.Clip(offer.Caveats), "Container "+name+" fails too, and needs a fix of its own.")
}
