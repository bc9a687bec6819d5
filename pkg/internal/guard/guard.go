// Package guard judges what a fix would change, whichever cause or rule offered it.
// It refuses a fix that would do harm, and makes a guess of one that might.
package guard

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Screen leaves a candidate with the offers that may be shown. For each of the others it returns advice that says why not.
func Screen(c *causes.Candidate) (refusals []string) {
	offers := c.Offers
	c.Offers = nil
	for _, offer := range offers {
		r := newReview(c, offer)
		r.checkRights()
		r.checkPrivileges()
		r.checkSettings()
		r.checkOverwrites()
		r.checkPasswordsKept()
		r.checkReferences()
		r.checkRenames()
		r.checkSecrets()
		r.checkVolumes()
		if r.refusal == "" {
			c.Offers = append(c.Offers, r.fix)
		} else {
			refusals = append(refusals, r.refusal)
		}
	}
	return refusals
}

// review is the judging of one fix.
type review struct {
	candidate *causes.Candidate
	target    *facts.Container
	fix       fix.Fix
	// before and after are the pod spec. earlier is that of the last revision that worked, or an empty one:
	// what a fix takes from there was the user's own choice.
	before, after, earlier *corev1.PodSpec
	refusal                string
}

func newReview(c *causes.Candidate, f fix.Fix) *review {
	r := &review{candidate: c, target: c.Target, fix: f, before: c.Target.EditableSpec(), earlier: &corev1.PodSpec{}}
	r.after = cmp.Or(f.Spec, r.before)
	if base := c.Target.History().Baseline(); base != nil && base.Template != nil {
		r.earlier = &base.Template.Spec
	}
	return r
}

// refuse drops the fix. The advice says why, and what to do in its place.
func (r *review) refuse(advice string, args ...any) {
	r.refusal = cmp.Or(r.refusal, fmt.Sprintf(advice, args...))
}

// warn makes the fix a guess, with a caveat that names the risk.
func (r *review) warn(caveat string, args ...any) {
	r.fix.Guess = true
	r.note(caveat, args...)
}

// doubt is warn for a fix that merely lacks proof. One that is a guess already has its own caveat for that.
func (r *review) doubt(caveat string, args ...any) {
	if !r.fix.Guess {
		r.warn(caveat, args...)
	}
}

func (r *review) note(caveat string, args ...any) {
	r.fix.Caveats = lists.AppendNew(slices.Clip(r.fix.Caveats), fmt.Sprintf(caveat, args...))
}

// containerIn returns a pod's container of that name, or an empty one.
func containerIn(spec *corev1.PodSpec, name string) *corev1.Container {
	return cmp.Or(evidence.Container(spec, name), &corev1.Container{})
}

// added returns the items that are not among the old ones.
func added[T comparable](old, items []T) []T {
	return lists.Where(items, func(item T) bool { return !slices.Contains(old, item) })
}
