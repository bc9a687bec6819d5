package report

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// mostEffectLines is how many effects get a line each. The rest are only named.
const mostEffectLines = 12

// fault is a finding with all that follows from it, directly or not.
type fault struct {
	*v1.Finding
	effects []*v1.Finding
}

// groupByFault puts each effect under its cause. One that comes before its cause is what the user asked about, and stands by itself.
func groupByFault(findings []v1.Finding) []*fault {
	var faults []*fault
	faultOf := map[v1.Reference]*fault{}
	for i := range findings {
		f := &findings[i]
		var own *fault
		if f.CausedBy != nil {
			own = faultOf[*f.CausedBy]
		}
		if own == nil {
			own = &fault{Finding: f}
			faults = append(faults, own)
		} else {
			own.effects = append(own.effects, f)
		}
		if faultOf[owner(f)] == nil && f.Impact != v1.ImpactRecovered {
			faultOf[owner(f)] = own
		}
	}
	return faults
}

func layOutEffects(p page, cause *fault, withNamespace bool) {
	shown := cause.effects[:min(len(cause.effects), mostEffectLines)]
	items := lists.Map(shown, func(f *v1.Finding) string {
		line := title(f, withNamespace) + ": " + impact(f)
		if len(f.Pods) > 0 {
			line += ", " + podCount(f)
		}
		// An effect of the same kind would only repeat its cause.
		return line + prose.If(f.Cause == cause.Cause, ".", ". "+f.Summary)
	})
	if rest := cause.effects[len(shown):]; len(rest) > 0 {
		names := lists.Map(rest, func(f *v1.Finding) string { return reference(owner(f), withNamespace) })
		items = append(items, "Also "+prose.List(slices.Compact(names), "and")+".")
	}
	section(p, "Effects", p.list, items)
}
