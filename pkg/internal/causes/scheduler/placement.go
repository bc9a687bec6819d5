package scheduler

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// placement is all that must change for the pod to fit one node. The scheduler names only a node's first objection,
// so a fix that went by its message would meet the next.
type placement struct {
	target *facts.Container
	// node is the one to fit, of the nodes that the pod may use. Both are nil where nodes may not be read.
	node  *corev1.Node
	nodes []corev1.Node
	spec  *corev1.PodSpec
	steps []fix.Step

	titles, caveats []string
	cost            int
	sure            bool
}

// The costs of changes, by how much of what the pod's author asked for they give up.
const (
	costCorrect = 1 + iota
	costUncordon
	costTolerate
	costLower
	costDrop
)

func newPlacement(t *facts.Container, node *corev1.Node, nodes []corev1.Node) *placement {
	return &placement{target: t, node: node, nodes: nodes, spec: t.EditableSpec().DeepCopy()}
}

func (p *placement) change(cost int, title, caveat string) {
	p.titles, p.caveats = lists.AppendNew(p.titles, title), lists.AppendNew(p.caveats, caveat)
	p.cost, p.sure = p.cost+cost, false
}

// pod is the pod that the changed spec would make, with the tolerations that admission and its controller add.
func (p *placement) pod() *corev1.Pod {
	pod := podOf(p.spec)
	if own := p.target.Pod; own != nil {
		pod.Spec.Tolerations = slices.Concat(p.spec.Tolerations, own.Spec.Tolerations)
	}
	return pod
}

// podOf is the pod that a template makes: a request that is left out takes the size of its limit.
func podOf(spec *corev1.PodSpec) *corev1.Pod {
	pod := &corev1.Pod{Spec: *spec}
	pod.Spec.InitContainers, pod.Spec.Containers = slices.Clone(spec.InitContainers), slices.Clone(spec.Containers)
	for _, container := range facts.EachContainer(&pod.Spec) {
		requests := corev1.ResourceList{}
		maps.Copy(requests, container.Resources.Limits)
		maps.Copy(requests, container.Resources.Requests)
		container.Resources.Requests = requests
	}
	return pod
}

func (p *placement) fix() fix.Fix {
	return fix.Fix{Title: prose.And(p.titles), Spec: p.spec, Steps: p.steps, Guess: !p.sure, Caveats: p.caveats}
}

// cheapest returns the placement that gives up least, or nil if no node can be made to fit. It has no change if a node fits as it is.
func cheapest(t *facts.Container, nodes []corev1.Node) (best *placement) {
	// The largest come first, so that of equal placements the one that lowers a request least is kept.
	nodes = slices.SortedStableFunc(slices.Values(nodes), func(a, b corev1.Node) int {
		return b.Status.Allocatable.Memory().Cmp(*a.Status.Allocatable.Memory())
	})
	// A selector is at fault only if it selects nothing.
	candidates := lists.Where(nodes, func(node corev1.Node) bool { return selects(&corev1.Pod{Spec: *t.EditableSpec()}, &node) })
	if len(candidates) == 0 {
		candidates = nodes
	}
	for _, node := range candidates {
		p := newPlacement(t, &node, candidates)
		if !p.selectNode(&node, nodes) || !p.fitRequests(&node) {
			continue
		}
		if taint, found := untoleratedTaint(p.pod(), &node); found && p.cost == 0 && systemTaint.Matches(taint.Key) {
			return p // the node is the right one, and needs repair
		}
		if node.Spec.Unschedulable {
			p.steps = []fix.Step{fix.Uncordon{Node: node.Name}}
			p.change(costUncordon, "uncordon node "+node.Name, "Someone cordoned this node, perhaps for maintenance that is not over.")
		}
		if p.tolerate(&node) && (best == nil || p.cost < best.cost) {
			best = p
		}
	}
	return best
}

// usableNodes leaves out the nodes that the pod is kept off by more than its template: a DaemonSet's choice, or the project's selector.
func usableNodes(t *facts.Container) []corev1.Node {
	imposed := &corev1.Pod{}
	if t.Pod != nil {
		imposed.Spec.NodeSelector = map[string]string{}
		for key, value := range t.Pod.Spec.NodeSelector {
			if _, own := t.EditableSpec().NodeSelector[key]; !own {
				imposed.Spec.NodeSelector[key] = value
			}
		}
		if t.Top.Kind == evidence.KindDaemonSet {
			imposed.Spec.Affinity = t.Pod.Spec.Affinity
		}
	}
	return lists.Where(requestNodes(t), func(node corev1.Node) bool { return selects(imposed, &node) })
}

// offerPlacement offers one fix for all that keeps the pod off the nearest node.
func offerPlacement(c *causes.Candidate, reasons string) {
	t := c.Target
	if len(c.Offers) > 0 || t.Events.Last("TriggeredScaleUp", "Nominated") != nil {
		return
	}
	p := newPlacement(t, nil, nil)
	if len(requestNodes(t)) == 0 {
		p.meetMessage(reasons)
	} else if p = cheapest(t, usableNodes(t)); p == nil {
		return
	}
	p.leaveRoom(reasons)
	if p.relaxPodRules(reasons); p.cost > 0 {
		c.Offer(p.fix())
	}
}

var (
	nextReason     = lazy.Regexp(`, \d+ `)
	taintWithValue = lazy.Regexp(`taint \{([^\s:}]+): ?([^\s}]*)\}`)
)

// meetMessage does what the scheduler's message alone calls for, where the nodes may not be read.
func (p *placement) meetMessage(reasons string) {
	for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
		if request := podRequests(p.pod())[name]; strings.Contains(reasons, "Insufficient") && request.Cmp(plausible[name]) > 0 {
			p.lowerRequests(name, plausible[name])
		}
	}
	if slices.ContainsFunc(insufficient().FindAllStringSubmatch(reasons, -1), func(match []string) bool {
		return isDevice(corev1.ResourceName(match[1]))
	}) {
		p.cost = 0
	}
	// With a second objection, some nodes may be the right ones.
	others := lists.Where(nextReason().Split(reasons, -1), func(reason string) bool { return !controlPlane.Matches(namedTaint.Find(reason)) })
	if len(others) != 1 {
		return
	}
	if taint := taintWithValue().FindStringSubmatch(others[0]); taint != nil {
		node := &corev1.Node{Spec: corev1.NodeSpec{Taints: []corev1.Taint{{Key: taint[1], Value: taint[2]}}}}
		p.tolerate(node)
	} else if prose.Mentions(others[0], "node selector", "node affinity/selector") {
		p.dropSelector()
	}
}

// widen has a fix for a pod that has yet to be scheduled, or one that raises requests, fit a node too.
func widen(c *causes.Candidate, offer *fix.Fix) (obstacle string) {
	t := c.Target.WithSpec(offer.Spec)
	unscheduled := c.Target.PodSpec.NodeName == "" && facts.NeverRan(c.Target.Target)
	before, after := podRequests(podOf(c.Target.EditableSpec())), podRequests(podOf(t.PodSpec))
	raised := after.Memory().Cmp(*before.Memory()) > 0 || after.Cpu().Cmp(*before.Cpu()) > 0
	constrained := len(after) > 0 || len(t.PodSpec.NodeSelector) > 0 || t.PodSpec.Affinity != nil
	if c.Cause == v1.Unschedulable && c.Rule != "status/no-scheduler" || t.Partial || !raised && (!unscheduled || !constrained) {
		return ""
	}
	nodes := usableNodes(c.Target)
	if len(nodes) == 0 || t.Pod == nil && t.Top.Kind == evidence.KindDaemonSet {
		return ""
	}
	switch p := cheapest(t, nodes); {
	case p == nil || p.cost == 0:
	case unscheduled:
		more := p.fix()
		more.Caveats = slices.Insert(more.Caveats, 0, "No node would fit the pod as it is, so this mends that too.")
		causes.Extend(offer, more)
	case !slices.ContainsFunc(nodes, func(node corev1.Node) bool {
		return after.Memory().Cmp(*node.Status.Allocatable.Memory()) <= 0 && after.Cpu().Cmp(*node.Status.Allocatable.Cpu()) <= 0
	}):
		return "No node is large enough for that."
	}
	return ""
}
