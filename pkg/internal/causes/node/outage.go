package node

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// outage is a way in which a node is not ready. Its wording is matched against "Reason: message", and its clause takes the node.
type outage struct {
	wording        lazy.Pattern
	clause, advice string
}

var runtimeOutage = outage{
	lazy.Regexp(`runtime is down|runtime status check may not have completed`), "The container runtime on %s is down",
	"Start the runtime's service there (containerd or CRI-O), and read its journal for why it stopped.",
}

// outages end with the one that matches anything.
var outages = []outage{
	{lazy.Regexp(`NodeStatusUnknown|stopped posting`), "The kubelet on %s has stopped reporting",
		"Check that the machine is up, and that its kubelet runs and reaches the API server."},
	{lazy.Regexp(`NodeStatusNeverUpdated|never posted`), "The kubelet on %s has never reported",
		"Check that its kubelet runs, and read its journal for why it does not reach the API server."},
	runtimeOutage,
	{lazy.Regexp(`PLEG is not healthy`), "The container runtime on %s does not answer the kubelet in time",
		"Look for high load, a slow disk or a hung container on the node. Restart the runtime if it does not recover."},
	{lazy.Regexp(`shutting down`), "The kubelet reports that %s is shutting down", "If that was not planned, start the machine again."},
	{lazy.Regexp(``), "The cluster reports that %s is not ready",
		"Check that the machine is up, and that its kubelet runs and reaches the API server."},
}

func outageIn(m facts.Message) *outage {
	return lists.Find(outages, func(o outage) bool { return o.wording.Matches(m.Reason + ": " + m.Text) })
}

func (o *outage) about(node string) string { return fmt.Sprintf(o.clause, prose.Named("node", node)) }

// root is the finding about the node itself.
func (o *outage) root(cluster *facts.Cluster, name string, m facts.Message) *causes.Candidate {
	c := Finding(cluster, name, v1.NodeLost, "status/node-not-ready", o.about(name)+".").Quote(m).Advise("%s", o.advice)
	if ready := facts.NodeNotReady(cluster.Set.Node(name)); ready != nil {
		c.NotReadySince = ready.LastTransitionTime.UTC()
	}
	return c.Advise("Controllers replace its pods on other nodes after about 5 minutes; a StatefulSet does so only once the old pod is gone.")
}

// Finding starts a finding about a node itself.
func Finding(cluster *facts.Cluster, name string, cause v1.Cause, rule, summary string) *causes.Candidate {
	about := facts.NewObject(cluster, evidence.Ref{Kind: evidence.KindNode, Name: name})
	return causes.New(about, cause, causes.Reported, rule, "%s", summary).About(name).SuggestInCluster("describe", "node", name)
}

// Outage is the finding about a node that is known not to be ready, or nil.
func Outage(cluster *facts.Cluster, name string) *causes.Candidate {
	if m, down := outageOf(cluster.Set.Node(name)); down {
		return outageIn(m).root(cluster, name, m)
	}
	return nil
}

// outageOf says why a node, which may be nil, is not ready. One that lacks only a network plugin still has a kubelet and a runtime.
func outageOf(node *corev1.Node) (facts.Message, bool) {
	ready := facts.NodeNotReady(node)
	if ready == nil || prose.Mentions(ready.Message, "network") && !prose.Mentions(ready.Message, "runtime is down") {
		return facts.Message{}, false
	}
	return conditionMessage(node, ready), true
}

func conditionMessage(node *corev1.Node, c *corev1.NodeCondition) facts.Message {
	text := fmt.Sprintf("node %s %s", node.Name, prose.If(c.Type == corev1.NodeReady, "is not Ready", "has "+string(c.Type)))
	if why := cmp.Or(c.Message, c.Reason); why != "" {
		text += ": " + why
	}
	return facts.Message{Source: v1.SourceCluster, Reason: c.Reason, Text: text}
}
