package scheduler

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	scheduling "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// requestNodes returns all nodes, or none if they could not be read.
func requestNodes(t *facts.Container) []corev1.Node {
	if !t.Request(evidence.Query{Kind: evidence.KindNode}) {
		return nil
	}
	return t.Set.Nodes
}

// explainNodes says which constraint keeps the pod off which nodes.
func explainNodes(c *causes.Candidate, text string) {
	if c.Target.Partial {
		return // describe text shows no affinity, so the verdict on a node could be wrong
	}
	objectionOf := func(node corev1.Node) string { return objection(&c.Target.Pod.Pod, &node) }
	for _, nodes := range lists.GroupBy(requestNodes(c.Target), objectionOf) {
		names, reason := facts.NamesIn(nodes, ""), objectionOf(nodes[0])
		if reason != "" || insufficient.Matches(text) || prose.Mentions(text, "pod", "port") {
			c.Cite(v1.SourceCluster, "%s %s: %s", prose.Plural(len(names), "node", "nodes"), prose.And(names),
				cmp.Or(reason, "suits the pod, except for what other pods there hold or demand"))
		}
	}
}

// objection is what keeps the pod off a node whatever else runs there, or "".
func objection(pod *corev1.Pod, node *corev1.Node) string {
	var reasons []string
	if !selects(pod, node) {
		reasons = append(reasons, "labels do not match the node selector or affinity")
	}
	if taint, found := untoleratedTaint(pod, node); found {
		reasons = append(reasons, "taint "+taint.ToString()+" is not tolerated")
	}
	requests := podRequests(pod)
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		if request, has := requests[name], node.Status.Allocatable[name]; request.Cmp(has) > 0 {
			reasons = append(reasons, fmt.Sprintf("has %s %s in all, and the pod requests %s", amount(name, has), name, &request))
		}
	}
	if node.Spec.Unschedulable {
		reasons = append(reasons, "cordoned")
	}
	return strings.Join(reasons, "; ")
}

func selects(pod *corev1.Pod, node *corev1.Node) bool {
	matches, err := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node)
	return matches || err != nil
}

func untoleratedTaint(pod *corev1.Pod, node *corev1.Node) (corev1.Taint, bool) {
	repels := func(taint *corev1.Taint) bool {
		return taint.Effect != corev1.TaintEffectPreferNoSchedule && taint.Key != corev1.TaintNodeUnschedulable
	}
	return scheduling.FindMatchingUntoleratedTaint(logr.Discard(), node.Spec.Taints, pod.Spec.Tolerations, repels, true)
}
