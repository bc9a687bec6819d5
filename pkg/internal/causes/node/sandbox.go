package node

import (
	"cmp"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "sandbox-failed",
		When:    "The node cannot set up the pod's sandbox, or prepare its devices.",
		Subject: "the plugin",
		Gate:    causes.AfterGrace,
		Checks:  []causes.Check{{Stage: causes.Sandbox, Pod: sandboxFailed}, {Stage: causes.Ended, Container: sandboxDies}},
	})
}

var (
	networkPlugin = lazy.Regexp(`plugin type=\\?"([\w-]+)|failed to find plugin \\?"([\w-]+)|` +
		`(?i)\b(calico|cilium|flannel|multus|weave|aws-cni|azure-vnet|antrea|kube-ovn|ovn-kubernetes|openshift-sdn|istio-cni)\b`)
	// notThePlugin matches a pod's name, and what Multus says before it names the network that it calls or waits for.
	notThePlugin   = lazy.Regexp(`(?s)^.*(?:error adding container to network|readinessindicatorfile @ \S*/)|(?:pod|name) \\?"[^"]*"`)
	runtimeHandler = lazy.Regexp(`no runtime for \\?"([\w.-]+)|runtime handler \\?"?([\w.-]+)|RuntimeHandler \\?"([\w.-]+)`)
	noAddress      = lazy.Regexp(`(?i)no (?:available )?IP addresses|failed to (?:allocate|assign) (?:an IP|for range)|` +
		`no (?:more )?IPs available|range is full|pool.*exhausted`)
	runtimeDown  = lazy.Regexp(`dial unix \S*/(?:containerd|crio|cri-dockerd)\.sock`)
	podsOwnFault = lazy.Regexp(`(?i)runtime ?handler|no runtime for|network-?attachment|GetNetworkDelegates|sysctl|/proc/sys/|reserved|` +
		`hostname|memory limit|OOM`)
	sandboxWrappers = lazy.Regexp(`(?is)^.*(?:sandbox(?: container)? \\?"[^"]*\\?"(?: network for pod "[^"]*")?|sandbox k8s_\S+|` +
		`pod sand ?box): `)
)

type sandboxFault struct {
	wording lazy.Pattern
	advice  string
}

const matchCgroupDrivers = "Give the kubelet and the runtime the same cgroup driver on the node: cgroupDriver: systemd, " +
	"and for containerd SystemdCgroup = true."

// sandboxFaults are the failures whose remedy is not just to look at the network plugin.
var sandboxFaults = []sandboxFault{
	{lazy.Regexp(`/var/lib/\S+ no space left`), "Free space or inodes on the node's disk."},
	{lazy.Regexp(`resolv\.conf: no such file`), "Start systemd-resolved on the node, or set the kubelet's resolvConf to a file that exists."},
	{lazy.Regexp(`is reserved for|name is reserved`), "An earlier attempt hangs. Check the node's load, and restart its runtime."},
	{lazy.Regexp(`incompatible CNI versions`), "Upgrade the node's CNI binaries, or lower cniVersion in /etc/cni/net.d."},
	{lazy.Regexp(`(?s)multus.*Link not found`), "The node lacks an interface that the NetworkAttachmentDefinition names."},
	{lazy.Regexp(`is forbidden: User`), "The plugin's service account lacks that right. Apply the ClusterRole of the version that runs."},
	{lazy.Regexp(`(?i)sandbox image|pull\w* image \S*(?:pause|-pod\b)|stat /pause`),
		"The node's pause image is broken or cannot be pulled; no pull Secret applies to it. Pull it there afresh, " +
			"or name a copy in the runtime's configuration (containerd's sandbox image, CRI-O's pause_image)."},
	{lazy.Regexp(`expected cgroupsPath to be of format|did not receive slice as parent|should be a valid slice`), matchCgroupDrivers},
	{lazy.Regexp(`(?i)cni (?:plugin not initialized|config uninitialized)|no CNI configuration file`),
		"The node has no network plugin yet. Install one, or find why its DaemonSet's pod on that node has not written /etc/cni/net.d."},
	{lazy.Regexp(`failed to find plugin`),
		"Install that CNI binary in the folder that the message names, or remove the file in /etc/cni/net.d that is left from another plugin."},
	{lazy.Regexp(`fork/exec \S+: no such file|exec: \S+ executable file not found`),
		"The node lacks that program. Install it at that path, or correct the path in the container runtime's configuration."},
	{lazy.Regexp(`(?i)network-?attachment|GetNetworkDelegates`),
		"Check the NetworkAttachmentDefinition that the pod's `networks` annotation names: it must be in that namespace, with a valid `config`."},
	{lazy.Regexp(`flannel/subnet\.env`),
		"Flannel's pod on that node writes this file. Look at why it is not running: " +
			"often the node has no podCIDR, or one outside flannel's network."},
	{lazy.Regexp(`already has an IP address different from`),
		"The node's bridge still has an address from an earlier pod network. Drain and reboot the node, so that it is made anew."},
	{lazy.Regexp(`(?i)(?:calico|multus|istio-cni).*unauthorized`),
		"The network plugin's token on the node is no longer valid. Restart the plugin's pod there, and check the node's clock."},
	{lazy.Regexp(`(?i)sysctl|/proc/sys/`),
		"The node's kernel cannot set that sysctl for a pod. If securityContext.sysctls has it, correct or remove it there."},
}

// sandboxDies covers a container that the kubelet stops again and again, because the pod's sandbox has gone from under it.
func sandboxDies(t *facts.Container) *causes.Candidate {
	changed := t.RunEvents.Last("SandboxChanged")
	if !facts.Recurs(changed) || !facts.Recurs(t.Events.Last("Killing")) || !t.Run.ExitedWith(0, 2, 137, 143) || t.Run.Interrupted() ||
		facts.KillingProbe(t) != nil {
		return nil
	}
	return causes.New(t, v1.SandboxFailed, causes.Suggested("The sandbox is made anew as often as the container is stopped."),
		"event/sandbox-changed", "The pod's sandbox keeps dying, and the kubelet stops the container each time to make a new one.").
		For(causes.Strong, "The run ended as one does that is asked to stop.").QuoteEvent(changed).PointAtNode().
		Advise("If other pods on the node restart too, the usual reason is the cgroup driver. %s", matchCgroupDrivers)
}

func sandboxFailed(p *facts.Pod) *causes.Candidate {
	m, ok := p.SandboxError()
	if !ok {
		return nil
	}
	if node := p.PodSpec.NodeName; runtimeDown.Matches(m.Text) {
		c := causes.New(p, v1.NodeLost, causes.Reported, "event/runtime-down", "%s.", runtimeOutage.about(node))
		c.Root = runtimeOutage.root(p.Cluster, node, m)
		return c.About(node).Quote(m).PointAtNode().Advise("%s", runtimeOutage.advice)
	}
	const summary = "The node cannot create the pod's sandbox: "
	detail := causes.InlineError(sandboxWrappers().ReplaceAllString(m.Text, ""))
	c := causes.New(p, v1.SandboxFailed, causes.Reported, "event/sandbox", summary+"%s.", detail).Quote(m)
	fault := lists.Find(sandboxFaults, func(fault sandboxFault) bool { return fault.wording.Matches(m.Text) })
	switch plugin, handler := networkPlugin.Find(notThePlugin().ReplaceAllString(m.Text, "")), runtimeHandler.Find(m.Text); {
	case handler != "":
		c.Summarize(summary+"its container runtime has no handler %#q.", handler).About(handler).
			Advise("Install that runtime on the node, or change the pod's runtimeClassName.")
	case noAddress.Matches(m.Text):
		c.Summarize(summary+"%s has no IP address for it.", prose.Named("network plugin", plugin)).About(cmp.Or(plugin, "IP addresses")).
			Explain("It says: %s.", detail).
			Otherwise("Free or add pod addresses for this node: the range is used up, or holds leases of pods that are gone.")
	case fault != nil:
		c.About(plugin).Advise("%s", fault.advice)
	case plugin != "" || prose.Mentions(m.Text, "network", "cni"):
		c.Summarize(summary+"%s fails.", prose.Named("network plugin", plugin)).About(plugin).Explain("It says: %s.", detail).
			Otherwise("Look at the network plugin's own pod on that node.")
	}
	if node := p.PodSpec.NodeName; node != "" {
		c.SuggestInCluster("get", "pods", "-A", "--field-selector", "spec.nodeName="+node)
		elsewhere := slices.ContainsFunc(p.Replicas, func(pod *evidence.Pod) bool { return pod.Spec.NodeName != node })
		if !elsewhere && !podsOwnFault.Matches(m.Text) {
			c.Root = Finding(p.Cluster, node, v1.SandboxFailed, c.Rule,
				strings.Replace(c.Summary, summary, prose.Title("node", node)+" cannot create sandboxes for pods: ", 1)).Quote(m)
			c.Root.Advice = slices.Concat(c.Advice, c.GeneralAdvice)
		}
	}
	return c.PointAtNode()
}
