package causes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// WidenOffers makes each fix cover the other faults that are known, and withdraws those that would heal nothing.
func (c *Candidate) WidenOffers() {
	var kept []fix.Fix
	var withdrawn string
	for _, offer := range lists.Where(c.Offers, func(offer fix.Fix) bool { return offer.Title != "" }) {
		obstacle := ""
		for _, cause := range registered {
			if cause.Widen != nil && obstacle == "" {
				obstacle = cause.Widen(c, &offer)
			}
		}
		if obstacle == "" {
			kept = append(kept, offer)
		} else if withdrawn == "" {
			withdrawn = "It is not enough to " + offer.Title + ". " + obstacle
		}
	}
	if c.Offers = kept; len(kept) == 0 {
		c.Advise("%s", withdrawn)
	}
}

// Extend adds a fix to the one from whose pod spec it starts.
func Extend(offer *fix.Fix, more fix.Fix) {
	if !strings.Contains(offer.Title, more.Title) {
		offer.Title += prose.If(strings.Contains(offer.Title+more.Title, " and "), ", and ", " and ") + more.Title
	}
	offer.Spec, offer.Steps = cmp.Or(more.Spec, offer.Spec), slices.Concat(offer.Steps, more.Steps)
	offer.Guess, offer.Caveats = offer.Guess || more.Guess, lists.AppendNew(slices.Clone(offer.Caveats), more.Caveats...)
	// A new template replaces the pods by itself.
	offer.Restart = offer.Restart && more.Spec == nil
}

// Absorb extends a fix with the best one for a fault that would follow it, which may be nil. If that has none, it returns the fault.
func Absorb(offer *fix.Fix, next *Candidate) (obstacle string) {
	switch {
	case next == nil:
		return ""
	case len(next.Offers) == 0:
		return next.Summary
	}
	more := next.Offers[0]
	more.Caveats = slices.Insert(slices.Clone(more.Caveats), 0, "This also mends the next fault. "+next.Summary)
	Extend(offer, more)
	return ""
}
