package node

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "node-lost",
		When:    "The pod's node is not ready, or was shut down or restarted.",
		Subject: "the node",
		Gate:    causes.AfterGrace,
		Checks:  []causes.Check{{Stage: causes.Node, Pod: nodeLost}, {Stage: causes.Ended, Container: processLost}},
	})
}

func nodeLost(p *facts.Pod) *causes.Candidate {
	m, ok := p.Termination("NodeLost", "NodeShutdown", "Shutdown", "Terminated", "DeletionByTaintManager", "DeletionByPodGC",
		"NodeNotReady", "TaintManagerEviction", byKubelet)
	if past := prose.Mentions(m.Text, "cancelling") || !p.Pod.HasStatus() && p.Events.Unresolved(m.Reason) == nil; !ok || past {
		if m, ok = nodeNotReady(p); !ok {
			return nil
		}
	}
	// The kubelet gives the reason Terminated only when its node shuts down.
	shutDown := m.Reason == "Terminated" || prose.Mentions(m.Reason+m.Text, "shutdown", "shutting down")
	c := causes.New(p, v1.NodeLost, causes.Reported, "status/node-lost", "").About(p.PodSpec.NodeName).Quote(m)
	switch node := prose.Title("node", p.PodSpec.NodeName); {
	case m.Reason == "DeletionByPodGC":
		return c.Summarize("%s was removed from the cluster under the pod.", node).
			Advise("Look for a scale-down, a reclaimed spot instance or an upgrade at that time. A controller replaces the pod on another node.")
	case shutDown:
		c.Root = Finding(p.Cluster, p.PodSpec.NodeName, v1.NodeLost, "status/node-lost", node+" was shut down under its pods.").Quote(m).
			Advise("If that was not planned, look for a reclaimed spot instance or an upgrade at that time.")
		return c.Summarize("%s was shut down under the pod.", node).PointAtNode().
			Advise("The program did not fail. A controller replaces the pod, and this one stays only as a record: it can be deleted.")
	default:
		// The node's own condition is more exact than what the pod says of it.
		if exact, down := nodeNotReady(p); down {
			m = exact
		}
		fault := outageIn(m)
		c.Root = fault.root(p.Cluster, p.PodSpec.NodeName, m)
		c.Advice = slices.Clone(c.Root.Advice)
		return c.Summarize("%s, so the pod on it is out of reach.", fault.about(p.PodSpec.NodeName)).Quote(m).PointAtNode()
	}
}

// Of is the finding about the pod's node if that is not ready, or else nil.
func Of(p *facts.Pod) *causes.Candidate {
	if m, down := nodeNotReady(p); down {
		return outageIn(m).root(p.Cluster, p.PodSpec.NodeName, m)
	}
	return nil
}

// staleStatus reports whether the pod's status looks like one that its kubelet has stopped updating.
func staleStatus(p *facts.Pod) bool {
	ready, containers := p.Condition(corev1.PodReady), p.Condition(corev1.ContainersReady)
	frozen := ready != nil && ready.Status != corev1.ConditionTrue && containers != nil && containers.Status == corev1.ConditionTrue
	neverSet := len(evidence.Statuses(&p.Pod.Pod)) == 0 && p.Status.Phase == corev1.PodPending && !p.Partial
	// A kubelet that works says why a pod does not start.
	silent := p.Unstarted() && p.Pod.HasStatus() && !p.Starting() && facts.LastWarning(p.Target, p.Events) == nil
	return frozen || neverSet || silent || p.Status.Phase == corev1.PodUnknown
}

func nodeNotReady(p *facts.Pod) (facts.Message, bool) {
	name, event := p.PodSpec.NodeName, p.Events.Unresolved("NodeNotReady")
	if event != nil || staleStatus(p) {
		p.RequestObject(evidence.Ref{Kind: evidence.KindNode, Name: name})
	}
	node := p.Set.Node(name)
	if node == nil {
		if ready := p.Condition(corev1.PodReady); event != nil && ready != nil && ready.Status != corev1.ConditionTrue {
			return facts.EventMessage(event), true
		}
		return facts.StatusMessage("", "the pod's phase is Unknown"), p.Status.Phase == corev1.PodUnknown
	}
	return outageOf(node)
}
