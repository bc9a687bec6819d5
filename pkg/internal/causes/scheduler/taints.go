package scheduler

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	namedTaint     = lazy.Regexp(`taint \{([^\s:}]+)`)
	unhealthyTaint = lazy.Regexp(`taint \{(node\.kubernetes\.io/(?:not-ready|unreachable|\w+-pressure))`)
	controlPlane   = lazy.Regexp(`^node-role\.kubernetes\.io/(?:control-plane|master|controlplane|etcd)$|^CriticalAddonsOnly$`)
)

// knownTaints are set by Kubernetes and its add-ons. A toleration is the wrong answer to most.
var knownTaints = []struct {
	key    lazy.Pattern
	advice string
}{
	{lazy.Regexp(`/(?:not-ready|network-unavailable)$`),
		"The node is not ready, and `describe node` says why. On a new cluster, install or repair the network plugin (CNI)."},
	{lazy.Regexp(`/(?:unreachable|shutdown|out-of-service)$`), "The node has stopped reporting. Start it or its kubelet, or replace it."},
	{lazy.Regexp(`/disk-pressure$`), "Free space on the node's disk, or enlarge it. The taint then goes by itself."},
	{lazy.Regexp(`/(?:memory|pid)-pressure$`), "Stop or limit the pods that exhaust the node. The taint then goes by itself."},
	{lazy.Regexp(`/uninitialized$`), "The cloud controller manager removes that taint. Install it, or see why it fails."},
	{lazy.Regexp(`agent-not-ready$|NotReady$`), "An agent on the node removes that taint once it runs. See why its DaemonSet's pod does not."},
	{lazy.Regexp(`^eks\.amazonaws\.com/compute-type$`),
		"Fargate nodes take no further pods. Add a Fargate profile that selects this pod and create the pod again, or add a node group."},
	{lazy.Regexp(`^ToBeDeletedByClusterAutoscaler$|^karpenter\.sh/disrupt|/unschedulable$`),
		"The node is being drained. Wait for its replacement, or add one."},
	{controlPlane,
		"Only nodes for the cluster's own pods are left. Add a worker node; on a one-node cluster, remove the taint or tolerate it."},
}

func taintAdvice(key string) string {
	for _, known := range knownTaints {
		if known.key.Matches(key) {
			return known.advice
		}
	}
	return fmt.Sprintf("Add a toleration for %#q to the pod template, if the pod may run on those nodes.", key)
}

// taintKeys lists the taints that keep the pod off nodes that it selects, the control plane's last.
// Newer schedulers do not name them, so the nodes are asked first.
func taintKeys(c *causes.Candidate, text string) (keys []string) {
	pod, nodes := &c.Target.Pod.Pod, requestNodes(c.Target)
	if len(nodes) == 0 || c.Target.Partial {
		nodes, keys = nil, lists.Distinct(lists.Map(namedTaint().FindAllString(text, -1), namedTaint.Find))
	}
	for _, node := range nodes {
		if taint, found := untoleratedTaint(pod, &node); found && selects(pod, &node) {
			keys = lists.AppendNew(keys, taint.Key)
		}
	}
	return slices.Concat(slices.DeleteFunc(slices.Clone(keys), controlPlane.Matches), lists.Where(keys, controlPlane.Matches))
}

func explainTaints(c *causes.Candidate, text string) {
	keys := taintKeys(c, text)
	if prose.Mentions(text, "were unschedulable") && (len(keys) == 0 || controlPlane.Matches(keys[0])) {
		c.Advise(uncordon)
		return
	} else if len(keys) == 0 {
		c.Advise("See the nodes' taints in `describe nodes`. A not-ready or pressure taint calls for repair, and the control plane's " +
			"for a worker node. Tolerate a taint only if the pod belongs on those nodes.")
		return
	}
	if !prose.HasWord(text, keys[0]) {
		c.Explain("The taint is %#q.", keys[0])
	}
	c.Advise("%s", taintAdvice(keys[0]))
}

// systemTaint matches the taints of Kubernetes' own controllers. They tell of the node's state or role, and never of whose it is.
var systemTaint = lazy.Regexp(`^node\.(?:cloudprovider\.|cluster\.x-)?(?:kubernetes|k8s)\.io/|` +
	`^node-role\.kubernetes\.io/infra$|Autoscaler$`)

// tolerable reports whether a taint sets nodes aside for some pods, which this one may be among.
func tolerable(key string) bool {
	for _, known := range knownTaints {
		if known.key.Matches(key) {
			return false
		}
	}
	return !systemTaint.Matches(key)
}

// tolerate adds a toleration for each taint of the node, and reports false if one must not be tolerated.
func (p *placement) tolerate(node *corev1.Node) bool {
	for range node.Spec.Taints {
		taint, found := untoleratedTaint(p.pod(), node)
		if !found {
			break
		} else if !tolerable(taint.Key) {
			return false
		}
		toleration := corev1.Toleration{Key: taint.Key, Operator: corev1.TolerationOpEqual, Value: taint.Value, Effect: taint.Effect}
		p.spec.Tolerations = append(p.spec.Tolerations, toleration)
		p.change(costTolerate, "tolerate taint "+taint.Key, "That taint sets those nodes aside. Make sure that this pod may use them.")
	}
	return true
}
