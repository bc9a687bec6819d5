package memory

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/sizes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// limitInForce is the memory limit that the kernel holds the container to, or zero. During a resize the spec is ahead of it.
func limitInForce(t *facts.Container) *resource.Quantity {
	limit := t.Spec.Resources.Limits.Memory()
	if limit.IsZero() {
		return podLimit(t.PodSpec)
	}
	if actual := t.Status.Resources; actual != nil && actual.Limits.Memory().Value() >= 1<<20 {
		return actual.Limits.Memory()
	}
	return limit
}

func podLimit(spec *corev1.PodSpec) *resource.Quantity {
	if spec.Resources == nil {
		return &resource.Quantity{}
	}
	return spec.Resources.Limits.Memory()
}

// explainResize covers a container whose limit has been raised in place, but not yet on the node.
func explainResize(c *causes.Candidate) {
	t := c.Target
	c.Explain("Its resize to %#q has not taken effect.", t.Spec.Resources.Limits.Memory()).
		Cite(v1.SourceStatus, "the limit in force is %s", limitInForce(t))
	pending := evidence.PodCondition(&t.Pod.Pod, corev1.PodResizePending)
	if pending == nil {
		c.Advise("If the resize does not go through, make a new pod with that limit.").SuggestDescribe()
		return
	}
	c.Explain("The kubelet has %s: %s.",
		prose.If(pending.Reason == corev1.PodReasonInfeasible, "refused it", "put it off"), causes.Inline(pending.Message)).
		Advise("Resize to an amount that the node has room for, or make a new pod of that size, which can go to another node.").PointAtNode()
}

// offerMore raises the limit by a guess.
func offerMore(c *causes.Candidate) {
	t, limit := c.Target, limitInForce(c.Target)
	title, spec := raiseLimit(t, facts.RaisedLimit(*limit))
	// Less than the usual step is worth a try, if that is all that the namespace allows.
	if allowed, obstacle := sizes.Request(t.Target).Settled().Conform(spec); obstacle == "" && t.Template() != nil {
		most := cmp.Or(evidence.Container(allowed, t.TemplateName()), &corev1.Container{}).Resources.Limits.Memory()
		if most.Cmp(facts.RaisedLimit(*limit)) < 0 && most.Value() >= limit.Value()*5/4 {
			title, spec = raiseLimit(t, *most)
			title += " (the most that the namespace allows)"
		}
	}
	c.Guess(title, "The new limit is a guess. Watch what the program then uses, and set the request to that.", spec)
}

func raiseLimit(t *facts.Container, limit resource.Quantity) (title string, spec *corev1.PodSpec) {
	spec, title = t.EditableSpec().DeepCopy(), "raise the memory limit to "+limit.String()
	before := podLimit(spec)
	setLimit(t, spec, limit)
	switch after := podLimit(spec); {
	case after.Equal(*before):
	case t.Spec.Resources.Limits.Memory().IsZero():
		title = "raise the pod-level memory limit to " + after.String()
	default:
		title += ", and the pod-level limit to " + after.String()
	}
	return title, spec
}

// setLimit sets the limit that binds the container. The pod's own grows with it, as the API refuses a container's that exceeds it.
func setLimit(t *facts.Container, spec *corev1.PodSpec, limit resource.Quantity) {
	container, shared := evidence.Container(spec, t.TemplateName()), podLimit(spec)
	if container == nil {
		return
	}
	own := container.Resources.Limits.Memory()
	if !shared.IsZero() && own.IsZero() {
		spec.Resources.Limits[corev1.ResourceMemory] = limit
		return
	}
	if container.Resources.Limits == nil {
		container.Resources.Limits = corev1.ResourceList{}
	}
	container.Resources.Limits[corev1.ResourceMemory] = limit
	if !shared.IsZero() && shared.Cmp(limit) < 0 {
		spec.Resources.Limits[corev1.ResourceMemory] = facts.Mebibytes((shared.Value() - own.Value() + limit.Value()) >> 20)
	}
}
