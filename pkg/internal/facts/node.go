package facts

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// NewObject is the target for a finding about an object that runs no pods, such as a node or a quota.
func NewObject(cluster *Cluster, ref evidence.Ref) *Target {
	t := NewTarget(cluster, ref.Namespace)
	t.Top = ref
	return t
}

// NodeNotReady returns a node's Ready condition unless that is true. The node may be nil.
func NodeNotReady(node *corev1.Node) *corev1.NodeCondition {
	if node == nil {
		return nil
	}
	return lists.Find(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status != corev1.ConditionTrue
	})
}

// DescribeNodeSelector writes a selector's terms on one line. It is empty for nil.
func DescribeNodeSelector(selector *corev1.NodeSelector) string {
	return strings.Join(lists.Map(ptr.Deref(selector, corev1.NodeSelector{}).NodeSelectorTerms, func(term corev1.NodeSelectorTerm) string {
		return strings.Join(lists.Map(slices.Concat(term.MatchExpressions, term.MatchFields), func(r corev1.NodeSelectorRequirement) string {
			return prose.OneLine(r.Key, string(r.Operator), strings.Join(r.Values, ","))
		}), " and ")
	}), " or ")
}
