package describe

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
)

var nodeCondition = lazy.Regexp(`(\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4})\s+([A-Za-z]{4,})\s+(\S.*)$`)

func (o *outline) node(meta metav1.ObjectMeta) *corev1.Node {
	r := o.object
	node := &corev1.Node{ObjectMeta: meta}
	node.Spec.Unschedulable = r.word("Unschedulable") == "true"
	node.Status.Capacity, node.Status.Allocatable = r.resources("Capacity"), r.resources("Allocatable")
	node.Status.NodeInfo.Architecture = r.pairs("System Info")["Architecture"]
	for _, item := range r.items("Taints") {
		if match := toleration().FindStringSubmatch(item); match != nil {
			node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: match[1], Value: match[2], Effect: corev1.TaintEffect(match[3])})
		}
	}
	for _, row := range r.conditions() {
		condition := corev1.NodeCondition{Type: corev1.NodeConditionType(row[0]), Status: corev1.ConditionStatus(row[1])}
		if match := nodeCondition().FindStringSubmatch(row[2]); match != nil {
			condition.LastTransitionTime, condition.Reason, condition.Message = events.ParseTime(match[1]), match[2], match[3]
		}
		node.Status.Conditions = append(node.Status.Conditions, condition)
	}
	return node
}
