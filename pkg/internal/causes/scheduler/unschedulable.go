// Package scheduler says why a pod gets no node.
package scheduler

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "unschedulable",
		When:    "No node meets the pod's constraints.",
		Subject: "the constraint",
		Gate:    causes.AfterGrace,
		Revert:  facts.AreaResources | facts.AreaPlacement,
		Checks:  []causes.Check{{Stage: causes.Scheduling, Pod: unschedulable}},
		Widen:   widen,
	})
}

// schedulingTime is how long a working scheduler may take to say anything about a pod.
const schedulingTime = 15 * time.Second

var insufficient = lazy.Regexp(`Insufficient ([\w./-]*\w)`)

func unschedulable(p *facts.Pod) *causes.Candidate {
	if p.PodSpec.NodeName != "" || !p.Unstarted() {
		return nil
	}
	condition := cmp.Or(p.Condition(corev1.PodScheduled), &corev1.PodCondition{})
	gates := lists.Map(p.PodSpec.SchedulingGates, func(gate corev1.PodSchedulingGate) string { return gate.Name })
	switch m, reasons, refused := p.SchedulingError(); {
	case len(gates) > 0 || condition.Reason == corev1.PodReasonSchedulingGated:
		return causes.New(p, v1.Unschedulable, causes.Reported, "status/scheduling-gate", "The pod is held back by %s.",
			prose.Named("scheduling gate", gates...)).About(gates...).Cite(v1.SourceSpec, "schedulingGates is not empty").
			Advise("The controller that owns the gate, such as a queue, must remove it.")
	case refused:
		c := causes.New(p, v1.Unschedulable, causes.Reported, "event/unschedulable", "No node fits the pod: %s.", causes.Inline(reasons))
		c.Remedy = func(c *causes.Candidate) {
			explainObjections(c, m.Text)
			explainAutoscaler(c)
			explainNodes(c, m.Text)
			explainNodeState(c, m.Text)
			offerPlacement(c, reasons)
		}
		return c.Quote(m)
	case condition.Status == corev1.ConditionFalse:
		return causes.New(p, v1.Unschedulable, causes.Suggested("The pod's condition says so, and gives no reason."), "status/unscheduled",
			"No node fits the pod. The scheduler's reason is not in the evidence.").
			Cite(v1.SourceStatus, "PodScheduled is False").Suggest("get", "events", "--field-selector", "reason=FailedScheduling")
	case condition.Type != "":
		return nil
	}
	return ignored(p)
}

func requiredAffinity(spec *corev1.PodSpec) string {
	nodes := ptr.Deref(affinity(spec).NodeAffinity, corev1.NodeAffinity{})
	return facts.DescribeNodeSelector(nodes.RequiredDuringSchedulingIgnoredDuringExecution)
}
