package probes

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// widen has the fix for one probe cover the container's other probes that fail for a reason of their own.
func widen(c *causes.Candidate, offer *fix.Fix) (obstacle string) {
	if c.Cause != v1.ProbeKilled && c.Cause != v1.NotReady || offer.Spec == nil || c.Target.Partial {
		return ""
	}
	for _, kind := range facts.ProbeKinds {
		t := c.Target.WithSpec(offer.Spec)
		old, now := kind.Of(c.Target.Spec), kind.Of(t.Spec)
		if old == nil || !equality.Semantic.DeepEqual(old, now) || t.ProbeFailure(kind) == nil || slices.Contains(c.Subjects, subject(kind)) {
			continue
		}
		f := newFailure(t, c.Cause, causes.Reported, kind, "too")
		// Any probe is refused while the container is down, so a refusal counts only on a port of its own.
		if f.refused() && f.Facts.Port == c.Facts.Port || !f.misconfigured() && !f.timesOut() {
			continue
		}
		if f.timesOut() && len(f.Offers) == 0 && f.probe.TimeoutSeconds < longTimeout && offer.Guess {
			f.raiseTimeout()
		}
		if len(f.Offers) > 0 {
			causes.Extend(offer, f.Offers[0])
		}
	}
	avoidRejected(c.Target, offer)
	return ""
}

// avoidRejected covers a probe that the fix moves to a request which another probe was seen to fail with. It follows that other probe.
func avoidRejected(t *facts.Container, offer *fix.Fix) {
	offer.Spec = t.WithSpec(offer.Spec).Edit(func(container *corev1.Container) {
		for _, kind := range facts.ProbeKinds {
			old, now := kind.Of(t.Spec), kind.Of(container)
			if now == nil || !httpStatus.Matches(facts.EventMessage(t.ProbeFailure(kind)).Text) {
				continue
			}
			for _, other := range facts.Probes(container) {
				if facts.DescribeProbe(other) == facts.DescribeProbe(old) && facts.DescribeProbe(now) != facts.DescribeProbe(old) {
					other.ProbeHandler = *now.ProbeHandler.DeepCopy()
				}
			}
		}
	})
}
