// Package termination says what holds a pod that was deleted and does not go away.
package termination

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/node"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "stuck-terminating",
		When:    "A pod that was deleted does not go away: a finalizer, a hook, a volume, its node or the runtime holds it.",
		Subject: "what holds it",
		Gate:    causes.AfterGrace,
		Traits:  causes.OutsideTemplate,
		Checks: []causes.Check{
			{Stage: causes.Stopped, Pod: stuck}, {Skip: stoppingAsAsked},
			{Stage: causes.Schedules, Cluster: stuckPredecessors}, {Stage: causes.Schedules, Cluster: noteTerminating},
		},
	})
}

func stuck(p *facts.Pod) *causes.Candidate {
	if p.Pod.DeletionTimestamp == nil {
		return nil
	}
	late, timed := p.PastGrace(p.Pod)
	if timed && late < evidence.CleanupTime {
		return nil
	}
	c := heldByFinalizer(p)
	if c == nil {
		c = heldOnNode(p)
	}
	// What is only inferred may be mere slowness at first.
	onlyFinalizerLeft := timed && finalizersUnseen(p) && seenStopped(p) && len(mountedStorage(p)) == 0
	if c == nil || c.Score() < causes.Stated && late < facts.StartingTime && !onlyFinalizerLeft {
		return nil
	}
	return describeDelay(c, p, late, timed).Overrides()
}

// finalizersUnseen tells a pod from text from a replica that was stripped, which keeps them.
func finalizersUnseen(p *facts.Pod) bool { return p.Partial && p.Pod.UID == "" }

func seenStopped(p *facts.Pod) bool {
	return p.Status.Phase == corev1.PodFailed || p.Status.Phase == corev1.PodSucceeded
}

func showFinalizers(p *facts.Pod) string {
	return p.Shell.Command(p.Namespace, "get", "pod", cmp.Or(p.Pod.Name, "POD"), "-o", "jsonpath={.metadata.finalizers}")
}

func describeDelay(c *causes.Candidate, p *facts.Pod, late time.Duration, timed bool) *causes.Candidate {
	switch {
	case timed && finalizersUnseen(p) && seenStopped(p):
		c.Cite(v1.SourceStatus, "the kubelet stopped the pod %s ago", prose.Duration(late))
	case timed:
		c.Cite(v1.SourceStatus, "the pod's grace period ended %s ago", prose.Duration(late))
	default:
		c.Against(causes.Slight, "The input does not show how long ago the pod was deleted.")
	}
	c.Impact = impact(p)
	if p.Top.Kind == evidence.KindStatefulSet {
		c.Explain("The StatefulSet cannot replace the pod until it is gone.")
	} else if w := p.Workload; w != nil && w.Desired > 0 && w.Ready >= w.Desired {
		c.Explain("The pod has been replaced, and the workload serves.")
	}
	return c
}

// impact counts pods of any revision, as one that lingers may long have been replaced.
func impact(p *facts.Pod) v1.Impact {
	if w := p.Workload; w != nil && (w.Desired == 0 || w.Ready > 0) || slices.ContainsFunc(p.Set.Pods, func(pod *evidence.Pod) bool {
		return pod.DeletionTimestamp == nil && p.Serves(pod) && p.Set.Top(evidence.KindPod, &pod.ObjectMeta) == p.Top
	}) {
		return v1.ImpactDegraded
	}
	return v1.ImpactDown
}

func held(p *facts.Pod, basis causes.Signal, rule, format string, args ...any) *causes.Candidate {
	return causes.New(p, v1.StuckTerminating, basis, rule, "The pod is stuck terminating: "+format+".", args...)
}

// running names the containers that the kubelet has not reported as ended.
func running(pod *evidence.Pod) []string {
	return lists.Map(lists.Where(evidence.Statuses(&pod.Pod), func(s corev1.ContainerStatus) bool { return s.State.Running != nil }),
		func(s corev1.ContainerStatus) string { return s.Name })
}

// heldOnNode covers a pod that its kubelet has not let go.
func heldOnNode(p *facts.Pod) *causes.Candidate {
	name := p.PodSpec.NodeName
	gone := p.RequestObject(evidence.Ref{Kind: evidence.KindNode, Name: name})
	if outage := node.Of(p); outage != nil {
		c := held(p, causes.Reported, "status/held-by-node", "%s, and only its kubelet can confirm that the pod has stopped",
			strings.TrimSuffix(strings.Replace(outage.Summary, "The ", "the ", 1), ".")).About(name).PointAtNode()
		c.Root, c.Evidence = outage, slices.Clone(outage.Evidence)
		return c.Advise("Bring the node back. Or make sure that it is off, and then delete the Node or taint it out-of-service.").
			Advise("%s", forceRisk(p))
	}
	if gone {
		return held(p, causes.Suggested("The Node object does not exist."), "status/held-by-node",
			"its node %#q is no longer in the cluster", name).
			About(name).Advise("kube-controller-manager deletes such pods within a minute or so. See why it does not.")
	}
	if event := p.Events.Last("FailedKillPod"); event != nil {
		return heldByRuntime(p, event)
	}
	if alive := running(p.Pod); len(alive) > 0 {
		return heldByProcess(p, alive)
	}
	return heldByVolume(p)
}

// forceRisk says what deleting the pod by force would risk.
func forceRisk(p *facts.Pod) string {
	if p.Top.Kind == evidence.KindStatefulSet || len(mountedStorage(p)) > 0 {
		return "Do not force its deletion while it may still run: two copies could then write the same data."
	}
	return "Forcing its deletion only removes the record: the program may run on."
}

func heldByRuntime(p *facts.Pod, event *corev1.Event) *causes.Candidate {
	name, network := p.PodSpec.NodeName, prose.Mentions(event.Message, "destroy network", "teardown", "cni")
	c := held(p, causes.Reported, "event/kill-failed", "the container runtime on %s cannot %s", prose.Named("node", name),
		prose.If(network, "take down its network", "stop it")).About(prose.If(network, "network plugin", "container runtime"), name).
		QuoteEvent(event).PointAtNode()
	advice := prose.If(network, "Repair the network plugin's pod on that node. The kubelet keeps trying.",
		"Read the runtime's journal on that node. Restart the runtime, or drain and reboot the node if a process cannot be killed.")
	c.Root = node.Finding(p.Cluster, name, v1.StuckTerminating, "event/kill-failed",
		"The container runtime on "+prose.Named("node", name)+" cannot remove its pods.").QuoteEvent(event).Advise("%s", advice)
	return c.Advise("%s", advice).Advise("%s", forceRisk(p))
}

func withPreStop(p *facts.Pod, names []string) []string {
	return lists.Where(names, func(name string) bool {
		lifecycle := cmp.Or(evidence.Container(p.PodSpec, name), &corev1.Container{}).Lifecycle
		return lifecycle != nil && lifecycle.PreStop != nil
	})
}

func heldByProcess(p *facts.Pod, alive []string) *causes.Candidate {
	basis := causes.Suggested("A container still runs, although the kubelet kills it when the grace period ends.")
	c := held(p, basis, "status/still-running", "%s has not stopped on SIGTERM, and has not been killed", prose.Named("container", alive...))
	failed := p.Events.Last("FailedPreStopHook")
	if hooked := withPreStop(p, alive); len(hooked) > 0 || failed != nil {
		c.Summarize("The pod is stuck terminating: %s still runs, and its preStop hook %s.", prose.Named("container", alive...),
			prose.If(failed == nil, "may hang", "has failed")).About("preStop").QuoteEvent(failed).
			Advise("A hook keeps the grace period that it began with. See what it waits for, or end its process in the container.")
	}
	if len(p.Pod.Finalizers) > 0 {
		c.Explain("After that, %s must go too.", prose.Named("finalizer", p.Pod.Finalizers...))
	}
	return c.About(alive...).PointAtNode().
		Advise("If it lasts, check on the node that the kubelet and the runtime work, "+
			"and whether the process waits in state D for a disk or an NFS server.").Advise("%s", forceRisk(p))
}

// mountedStorage lists the volumes that a driver or a mount helper must take down.
func mountedStorage(p *facts.Pod) []corev1.Volume {
	return lists.Where(p.PodSpec.Volumes, func(v corev1.Volume) bool {
		return !facts.FromAPI(&v) && v.EmptyDir == nil && v.HostPath == nil && v.Image == nil
	})
}

// heldByVolume covers a pod whose containers have ended. Unmounting is most of what is left, and the kubelet reports no event for it.
func heldByVolume(p *facts.Pod) *causes.Candidate {
	basis := causes.Suggested("No container runs, and the kubelet has not let the pod go.")
	volumes := mountedStorage(p)
	names := prose.List(lists.Map(volumes, func(v corev1.Volume) string { return facts.DescribeVolume(&v) }), "or")
	c := held(p, basis, "status/not-cleaned-up", "no container runs, %s", prose.If(len(volumes) == 0,
		"but the kubelet on "+prose.Named("node", p.PodSpec.NodeName)+" has not finished with it",
		"so most likely "+names+" cannot be unmounted")).
		About(lists.Map(volumes, func(v corev1.Volume) string { return v.Name })...)
	if finalizersUnseen(p) {
		c.Summarize("The pod is stuck terminating: it was stopped and is still there, so either a finalizer holds it or %s.",
			prose.If(len(volumes) == 0, "its kubelet has not finished with it", names+" cannot be unmounted")).
			Advise("The text does not show the pod's finalizers. Look at those first.").SuggestCommand(showFinalizers(p))
	}
	if len(volumes) == 0 {
		return c.Advise("Search the kubelet's journal on the node for the pod's name and uid.").PointAtNode()
	}
	return c.QuoteEvent(p.Events.Last("FailedUnmount", "FailedUnMount")).PointAtNode().
		Advise("Search the kubelet's journal on the node for UnmountVolume. Check that the storage driver's pod runs there, " +
			"and that the storage server answers. Forcing the deletion would leave the volume mounted.")
}

// stoppingAsAsked covers a pod in its grace period. Its probes fail and its containers exit because it was told to stop.
func stoppingAsAsked(p *facts.Pod) bool {
	if p.Pod.DeletionTimestamp == nil || !p.Pod.HasStatus() || facts.Disrupted(p.Pod) || stuck(p) != nil {
		return false
	}
	// The user who names a pod may ask why it failed before it was deleted.
	return !p.Named() || p.Status.Reason == "" && !slices.ContainsFunc(evidence.Statuses(&p.Pod.Pod), func(s corev1.ContainerStatus) bool {
		run := s.State.Terminated
		failed := run != nil && (run.Reason == "OOMKilled" || !slices.Contains([]int32{0, 137, 143}, run.ExitCode))
		return failed || s.State.Waiting != nil && evidence.ContainerHealth(&p.Pod.Pod, &s, p.Set.Now) != evidence.Waiting
	})
}

// noteTerminating says what a pod that is not stuck yet waits for, if the user named it or its replacement has to wait too.
func noteTerminating(cluster *facts.Cluster) []*causes.Candidate {
	const mostNotes = 3
	noted := 0
	for _, pod := range cluster.Set.Pods {
		// A replica that was stripped has another to stand for it.
		if pod.DeletionTimestamp == nil || pod.ContextOnly || pod.Partial && pod.UID != "" || noted == mostNotes {
			continue
		}
		p := facts.NewPod(cluster, pod)
		late, timed := p.PastGrace(pod)
		if timed && late < evidence.CleanupTime && !p.Named() && p.Top.Kind != evidence.KindStatefulSet || stuck(p) != nil {
			continue
		}
		noted++
		if finalizersUnseen(p) && seenStopped(p) {
			cluster.Note(v1.NoteTerminating, "%s was stopped, and is still there. If that lasts, a finalizer may hold it: %s",
				pod.Ref(), showFinalizers(p))
			continue
		}
		when := ""
		if timed && late <= -time.Second {
			when = ", with " + prose.Duration(-late) + " of its grace period left"
		}
		cluster.Note(v1.NoteTerminating, "%s is terminating%s. It waits for %s.", pod.Ref(), when, awaited(p))
	}
	return nil
}

func awaited(p *facts.Pod) string {
	switch alive := running(p.Pod); {
	case len(withPreStop(p, alive)) > 0:
		return "the preStop hook of " + prose.Named("container", withPreStop(p, alive)...) + ", and then for the program to exit on SIGTERM"
	case len(alive) > 0:
		return prose.Named("container", alive...) + " to exit on SIGTERM"
	case len(p.Pod.Finalizers) > 0:
		return prose.Named("finalizer", p.Pod.Finalizers...)
	default:
		return "the kubelet to clean up"
	}
}
