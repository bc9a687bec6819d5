package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/node"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	cordonObjection = lazy.Regexp(`(?i)were unschedulable|NodeUnschedulable`)
	// laterObjection matches the reasons that the scheduler gives only for a node that is in use, and that the pod selects.
	laterObjection = lazy.Regexp(`(?i)Insufficient|too many pods|free ports|pod (?:anti-)?affinity|pods anti-affinity|topology spread|volume`)
)

// explainNodeState says when the nodes that the pod is meant for are cordoned or not ready. Saved text may show only some of the nodes.
func explainNodeState(c *causes.Candidate, text string) {
	t := c.Target
	selected := lists.Where(t.Set.Nodes, func(n corev1.Node) bool { return selects(&t.Pod.Pod, &n) })
	if workers := slices.DeleteFunc(slices.Clone(selected), isControlPlane); len(workers) > 0 {
		selected = workers
	}
	cordoned := facts.NamesIn(lists.Where(selected, func(n corev1.Node) bool { return n.Spec.Unschedulable }), "")
	only := !laterObjection.Matches(text)
	switch {
	case len(selected) == 1 && only && node.Outage(t.Cluster, selected[0].Name) != nil:
		c.Root = node.Outage(t.Cluster, selected[0].Name)
		c.Explain("%s No other node suits the pod.", c.Root.Summary)
	case !cordonObjection.Matches(text):
	case len(cordoned) > 0:
		which := prose.Plural(len(cordoned), "Node ", "Nodes ") + prose.Codes(cordoned) + prose.Plural(len(cordoned), " is", " are")
		c.Explain("%s cordoned.", which)
		if only && len(cordoned) == len(selected) {
			c.Advice = []string{uncordon}
			c.Root = causes.New(facts.NewObject(t.Cluster, evidence.Ref{Kind: evidence.KindNode, Name: cordoned[0]}), v1.Unschedulable,
				causes.Reported, "status/cordoned", "%s cordoned, and no other node suits the pending pods.", which).About(cordoned...).
				Cite(v1.SourceEvent, "%s", text).Advise("%s The command is: %s", uncordon, t.Shell.Command("", "uncordon", cordoned[0]))
		}
	case len(selected) == 0 && only && len(t.Set.Nodes) == 0:
		c.Explain("A node that is unschedulable has been cordoned.")
	}
}

func isControlPlane(n corev1.Node) bool {
	for key := range n.Labels {
		if controlPlane.Matches(key) {
			return true
		}
	}
	return n.Labels["kubernetes.io/role"] == "master"
}
