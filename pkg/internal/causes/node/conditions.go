package node

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Platform, Cluster: nodeConditions})
}

var (
	pressures = map[corev1.NodeConditionType]string{
		corev1.NodeMemoryPressure: "memory", corev1.NodeDiskPressure: "disk space", corev1.NodePIDPressure: "process IDs",
	}
	// reportedProblem matches the conditions that add-ons set when something is wrong. Others, such as EtcdIsVoter, are good when true.
	reportedProblem = lazy.Regexp(`Problem|Unhealthy|Deadlock|Read[oO]nly|Corrupt|^Frequent|Pressure`)
	leavingTaint    = lazy.Regexp(`^ToBeDeletedByClusterAutoscaler$|^karpenter\.sh/disrupt`)
)

// nodeConditions covers the nodes that were named or, if none was, all that the input shows.
// Beside pods that are seen to work, a node that was not named is only a note.
func nodeConditions(cluster *facts.Cluster) (found []*causes.Candidate) {
	set := cluster.Set
	onlyNodes := len(set.Targets) == 0 && set.Examined == (v1.Examined{})
	for i := range set.Nodes {
		node := &set.Nodes[i]
		named := slices.Contains(set.Targets, evidence.RefOf(evidence.KindNode, node))
		c := faultOf(cluster, node)
		switch {
		case c == nil && (named || node.Spec.Unschedulable && onlyNodes):
			noteState(cluster, node)
		case c == nil, !named && (len(set.Targets) > 0 || joinsOrLeaves(cluster, node)):
		case !named && slices.ContainsFunc(set.Pods, (*evidence.Pod).HasStatus):
			cluster.Note(v1.NoteNode, "%s", c.Summary)
		case node.Spec.Unschedulable:
			found = append(found, c.Explain("It is also cordoned."))
		default:
			found = append(found, c)
		}
	}
	return found
}

func joinsOrLeaves(cluster *facts.Cluster, node *corev1.Node) bool {
	return node.DeletionTimestamp != nil || cluster.Since(node.CreationTimestamp.Time) < facts.StartingTime ||
		slices.ContainsFunc(node.Spec.Taints, func(taint corev1.Taint) bool { return leavingTaint.Matches(taint.Key) })
}

// faultOf is the finding for the worst of a node's conditions, or nil.
func faultOf(cluster *facts.Cluster, node *corev1.Node) *causes.Candidate {
	if c := Outage(cluster, node.Name); c != nil {
		return c
	}
	for _, condition := range node.Status.Conditions {
		holds, m := condition.Status == corev1.ConditionTrue, conditionMessage(node, &condition)
		switch {
		case condition.Type == corev1.NodeReady && !holds, condition.Type == corev1.NodeNetworkUnavailable && holds:
			return Finding(cluster, node.Name, v1.SandboxFailed, "status/node-network",
				fmt.Sprintf("The network plugin on node %#q is not ready, so no new pod can start there.", node.Name)).Quote(m).
				Advise("Install a network plugin, or find why its DaemonSet's pod on that node does not work.")
		case holds && pressures[condition.Type] != "":
			return shortage(cluster, node.Name, pressures[condition.Type]).Quote(m).
				Explain("While it has %s, it evicts pods and keeps new ones away.", condition.Type)
		}
	}
	return nil
}

// shortage is the finding about a node that evicts pods for lack of a resource.
func shortage(cluster *facts.Cluster, name, scarce string) *causes.Candidate {
	return Finding(cluster, name, v1.Evicted, "status/node-pressure", fmt.Sprintf("Node %#q ran short of %s.", name, scarce)).
		Advise("Find what uses it up on the node, and stop or limit that. Or give the node more.")
}

// noteState says how a node is that has no fault.
func noteState(cluster *facts.Cluster, node *corev1.Node) {
	if len(node.Status.Conditions) == 0 {
		cluster.Note(v1.NoteNode, "Node %#q has reported no conditions so far.", node.Name)
	} else {
		cluster.Note(v1.NoteNode, "Node %#q is Ready, and reports no shortage of memory, disk space or process IDs.", node.Name)
	}
	if node.Spec.Unschedulable {
		cluster.Note(v1.NoteNode, "It is cordoned, so it gets no new pods. Once its maintenance is over: %s",
			cluster.Shell.Command("", "uncordon", node.Name))
	}
	taints := lists.Where(node.Spec.Taints, func(taint corev1.Taint) bool {
		return taint.Key != corev1.TaintNodeUnschedulable && taint.Effect != corev1.TaintEffectPreferNoSchedule
	})
	if len(taints) > 0 {
		cluster.Note(v1.NoteNode, "It takes only pods that tolerate %s.",
			prose.Codes(lists.Map(taints, func(taint corev1.Taint) string { return taint.ToString() })))
	}
	for _, condition := range node.Status.Conditions {
		if condition.Status == corev1.ConditionTrue && reportedProblem.Matches(string(condition.Type)) {
			cluster.Note(v1.NoteNode, "%s.", prose.Capital(causes.Inline(conditionMessage(node, &condition).Text)))
		}
	}
}
