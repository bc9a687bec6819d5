package node

import (
	"cmp"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "sandbox-failed",
		When:    "The node cannot set up the pod's sandbox.",
		Subject: "the plugin",
		Gate:    causes.AfterGrace,
		Checks:  []causes.Check{{Stage: causes.Sandbox, Pod: sandboxFailed}},
	})
}

var (
	networkPlugin = lazy.Regexp(`plugin type=\\?"([\w-]+)|failed to find plugin \\?"([\w-]+)|` +
		`(?i)\b(calico|cilium|flannel|multus|weave|aws-cni|azure-vnet|antrea|kube-ovn|ovn-kubernetes|openshift-sdn|istio-cni)\b`)
	runtimeHandler = lazy.Regexp(`no runtime for \\?"([\w.-]+)|runtime handler \\?"?([\w.-]+)|RuntimeHandler \\?"([\w.-]+)`)
	noAddress      = lazy.Regexp(`(?i)no (?:available )?IP addresses|failed to (?:allocate|assign) (?:an IP|for range)|` +
		`no (?:more )?IPs available|range is full|pool.*exhausted`)
	sandboxWrappers = lazy.Regexp(`(?is)^.*(?:sandbox(?: container)? \\?"[^"]*\\?"(?: network for pod "[^"]*")?|sandbox k8s_\S+|` +
		`pod sand ?box): `)
)

func sandboxFailed(p *facts.Pod) *causes.Candidate {
	m, ok := p.SandboxError()
	if !ok {
		return nil
	}
	const summary = "The node cannot create the pod's sandbox: "
	detail := causes.InlineError(sandboxWrappers().ReplaceAllString(m.Text, ""))
	c := causes.New(p, v1.SandboxFailed, causes.Reported, "event/sandbox", summary+"%s.", detail).Quote(m)
	switch plugin, handler := networkPlugin.Find(m.Text), runtimeHandler.Find(m.Text); {
	case handler != "":
		c.Summarize(summary+"its container runtime has no handler %#q.", handler).About(handler).
			Advise("Install that runtime on the node, or change the pod's runtimeClassName.")
	case noAddress.Matches(m.Text):
		c.Summarize(summary+"%s has no IP address for it.", prose.Named("network plugin", plugin)).About(cmp.Or(plugin, "IP addresses")).
			Explain("It says: %s.", detail).
			Advise("Free or add pod addresses for this node: the range is used up, or holds leases of pods that are gone.")
	case plugin != "" || prose.Mentions(m.Text, "network", "cni"):
		c.Summarize(summary+"%s fails.", prose.Named("network plugin", plugin)).About(plugin).Explain("It says: %s.", detail).
			Advise("The fault is not in this workload. Look at the network plugin's own pod on that node.")
	}
	if node := p.PodSpec.NodeName; node != "" {
		c.SuggestInCluster("get", "pods", "-A", "--field-selector", "spec.nodeName="+node)
	}
	return c.PointAtNode()
}
