// Package scheduler says why a pod gets no node.
package scheduler

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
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
			explainConstraints(c, m.Text)
			explainNodes(c, m.Text)
		}
		return c.Quote(m)
	case condition.Status == corev1.ConditionFalse:
		return causes.New(p, v1.Unschedulable, causes.Suggested("The pod's condition says so, and gives no reason."), "status/unscheduled",
			"No node fits the pod. The scheduler's reason is not in the evidence.").
			Cite(v1.SourceStatus, "PodScheduled is False").Suggest("get", "events", "--field-selector", "reason=FailedScheduling")
	case p.Partial || p.Status.Phase != corev1.PodPending || condition.Type != "" || facts.Age(p.Target) < schedulingTime:
		return nil
	}
	scheduler := cmp.Or(p.PodSpec.SchedulerName, corev1.DefaultSchedulerName)
	return causes.New(p, v1.Unschedulable, causes.Suggested("No scheduler has said anything of the pod."), "status/no-scheduler",
		"Scheduler %#q has not looked at the pod, and is probably not running.", scheduler).About(scheduler).
		Cite(v1.SourceStatus, "the pod has no node, no PodScheduled condition and no scheduling event").
		Advise("Start that scheduler, or correct schedulerName in the pod template.")
}

// explainConstraints names what the pod asks for, for each objection in the scheduler's message.
func explainConstraints(c *causes.Candidate, text string) {
	spec := c.Target.PodSpec
	for _, match := range insufficient().FindAllStringSubmatch(text, -1) {
		explainShortage(c.About(match[1]), corev1.ResourceName(match[1]))
	}
	if prose.Mentions(text, "node selector", "node affinity", "matchnodeselector") {
		if c.About("node affinity/selector"); len(spec.NodeSelector) > 0 {
			correctSelector(c.Explain("The pod's nodeSelector asks for %#q.", labels.FormatLabels(spec.NodeSelector)))
		}
		if terms := requiredAffinity(spec); terms != "" {
			c.Explain("Its node affinity asks for %#q.", terms)
		}
		if len(c.Subjects) == 1 {
			c.Advise("Label a node to match, or change nodeSelector or nodeAffinity in the pod template.")
		}
	}
	for _, objection := range objections {
		if objection.wording.Matches(text) {
			if c.About(objection.subject); len(c.Advice)+len(c.Offers) == 0 {
				c.Advise("%s", objection.advice)
			}
		}
	}
}

// objections are the scheduler's other reasons, the ones that are least often deliberate first.
var objections = []struct {
	wording         lazy.Pattern
	subject, advice string
}{
	{lazy.Regexp(`free ports|PodFitsHostPorts`), "hostPort",
		"A hostPort allows one such pod on each node. Drop it, or run no more replicas than there are nodes."},
	{lazy.Regexp(`anti-affinity`), "pod anti-affinity",
		"Add a node, run fewer replicas, or make the podAntiAffinity preferred rather than required."},
	{lazy.Regexp(`pod affinity`), "pod affinity", "Start the pods that podAffinity asks to be near, or correct its selector."},
	{lazy.Regexp(`topology spread`), "topologySpreadConstraints",
		"Add a node in the missing zone, or set whenUnsatisfiable to ScheduleAnyway."},
	{lazy.Regexp(`(?i)too many pods`), "pods per node", "Add a node, or remove pods that are no longer needed."},
	{lazy.Regexp(`max volume count`), "volumes per node", "Add a node: the others have as many volumes attached as they can take."},
	{lazy.Regexp(`(?i)unschedulable`), "cordoned node", "Uncordon a node once its maintenance is over."},
	{lazy.Regexp(`(?i)taint`), "taint",
		"Add a toleration if the pod is meant to run on the tainted nodes. A not-ready or pressure taint means that the node needs repair."},
	{lazy.Regexp(`no nodes available`), "nodes", "The cluster has no node that takes pods."},
}

func requiredAffinity(spec *corev1.PodSpec) string {
	affinity := ptr.Deref(ptr.Deref(spec.Affinity, corev1.Affinity{}).NodeAffinity, corev1.NodeAffinity{})
	var terms []string
	for _, term := range ptr.Deref(affinity.RequiredDuringSchedulingIgnoredDuringExecution, corev1.NodeSelector{}).NodeSelectorTerms {
		requirements := lists.Map(slices.Concat(term.MatchExpressions, term.MatchFields), func(r corev1.NodeSelectorRequirement) string {
			return prose.OneLine(r.Key, string(r.Operator), strings.Join(r.Values, ","))
		})
		terms = append(terms, strings.Join(requirements, " and "))
	}
	return strings.Join(terms, " or ")
}
