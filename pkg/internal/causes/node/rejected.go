package node

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Node, Pod: rejected})
}

// rejected covers a pod that reached a node, whose kubelet would not admit it. Whatever befalls the node later, the pod never ran.
func rejected(p *facts.Pod) *causes.Candidate {
	security := []string{"SysctlForbidden", "AppArmor"}
	seen := append(lists.Map(p.Events, func(event corev1.Event) string { return event.Reason }), p.Status.Reason)
	m, ok := p.Termination(slices.Concat(
		[]string{"NodeAffinity", "NodePorts", "TaintToleration", "UnexpectedAdmissionError", "TopologyAffinityError", "PodOSNotSupported"},
		security, lists.Where(seen, func(reason string) bool { return strings.HasPrefix(reason, "OutOf") }))...)
	if !ok {
		return nil
	}
	cause := v1.Unschedulable
	if slices.Contains(security, m.Reason) {
		cause = v1.SecurityContext
	}
	return causes.New(p, cause, causes.Reported, "status/kubelet-refused", "%s refused the pod (%s): %s.",
		prose.Title("node", p.PodSpec.NodeName), m.Reason, causes.InlineError(m.Text)).
		About(strings.TrimPrefix(m.Reason, "OutOf")).Quote(m).PointAtNode().Overrides()
}
