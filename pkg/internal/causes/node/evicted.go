// Package node has the causes in which a node stops a pod, refuses it, or cannot give it what it needs.
package node

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "evicted",
		When:    "The pod was evicted, preempted, drained, or removed by a NoExecute taint.",
		Subject: "the resource",
		Gate:    causes.AfterGrace,
		Checks:  []causes.Check{{Stage: causes.Stopped, Pod: evicted}, {Stage: causes.Stopped, Pod: tainted}},
	})
}

// byKubelet is the reason in a pod's DisruptionTarget condition for an eviction, a preemption and a shutdown alike.
const byKubelet = "TerminationByKubelet"

var (
	scarceResource = lazy.Regexp(`low on resource: \[?([\w-]+)|had condition: \[(\w+)`)
	overStorage    = lazy.Regexp(`(?i)ephemeral (?:local )?storage|EmptyDir volume`)
	overContainer  = lazy.Regexp(`Container ([\w-]+) (?:exceeded|was using)`)
	containerUse   = lazy.Regexp(`Container ([\w-]+) was using (\w+), (?:request is|which exceeds its request of) (\w+)`)
	fullEmptyDir   = lazy.Regexp(`EmptyDir volume "([^"]+)"`)
)

func evicted(p *facts.Pod) *causes.Candidate {
	m, ok := p.Termination("Preempting", "Preempted", "PreemptionByScheduler", "Evicted", byKubelet)
	switch {
	case !ok:
		return drained(p)
	case prose.Mentions(m.Text, "node shutdown"):
		return nil
	case prose.Mentions(m.Reason, "preempt") || prose.Mentions(m.Text, "preempted by"):
		return causes.New(p, v1.Evicted, causes.Reported, "status/preempted",
			"The pod was preempted to make room for one with a higher priority.").
			About("priority").Quote(m).Advise("Give the workload a higher priorityClassName, or add capacity so that both fit.")
	}
	c := causes.New(p, v1.Evicted, causes.Reported, "status/evicted", "The pod was evicted: %s.", causes.InlineError(m.Text)).Quote(m)
	c.Container = overContainer.Find(m.Text)
	if scarce := scarceResource.Find(m.Text); scarce != "" {
		c.Summarize("The pod was evicted because %s ran short: %#q.", prose.Named("node", p.PodSpec.NodeName), scarce).About(scarce)
		explainShortage(c, scarce, m.Text)
		c.Root = shortage(p.Cluster, p.PodSpec.NodeName, prose.Code(scarce)).Quote(m)
	} else if overStorage.Matches(m.Text) {
		return c.Summarize("The pod was evicted for using more `ephemeral-storage` than its limit: %s.", causes.InlineError(m.Text)).
			Advise("Logs, files written outside volumes and emptyDir volumes all count. Write less, move the files to a PVC, or raise the limit.").
			About("ephemeral-storage").
			Guess("raise the storage limit", "The new limit is a guess. If the files grow without end, it only delays the eviction.",
				c.Target.EditPod(func(spec *corev1.PodSpec) { raiseStorage(spec, fullEmptyDir.Find(m.Text), c.Container) }))
	}
	return c.PointAtNode()
}

func explainShortage(c *causes.Candidate, scarce, text string) {
	use := containerUse().FindStringSubmatch(text)
	if use != nil {
		c.Explain("Container %#q was using %s, and requests %s.", use[1], use[2], use[3])
	}
	switch refused := strings.Contains(text, "had condition"); {
	case prose.Mentions(scarce, "pid"):
		c.Advise("Find the pod that leaks processes or threads on the node. The kubelet's podPidsLimit keeps one from using them all.")
	case prose.Mentions(scarce, "disk", "storage", "inode", "fs"):
		c.Advise("Free or enlarge the node's disk, which holds images, logs, emptyDir volumes and what containers write outside volumes.")
		if data := lists.Find(c.Target.PodSpec.Volumes, holdsData); data != nil {
			c.Advise("This pod keeps volume %#q there, as an emptyDir with no sizeLimit. If that grows, give it a PVC.", data.Name)
		} else if use != nil {
			c.Advise("If this container's share is large, move its files to a PVC, or request that much ephemeral-storage.")
		}
	case refused:
		c.Advise("The node refused the pod before it ran. Free memory on the node, or let the pod go to another.")
	default:
		c.Advise("Pods that use more than they request are evicted first. Request what this one really uses, or free the resource on the node.")
	}
}

func holdsData(volume corev1.Volume) bool {
	dir := volume.EmptyDir
	return dir != nil && dir.SizeLimit == nil && dir.Medium == "" && prose.Mentions(volume.Name, "data", "storage")
}

// drained covers a pod that was ended through the Eviction API, and is still there, as a Job's can be.
func drained(p *facts.Pod) *causes.Candidate {
	condition := p.Condition(corev1.DisruptionTarget)
	if condition == nil || condition.Status != corev1.ConditionTrue || condition.Reason != "EvictionByEvictionAPI" ||
		p.Status.Phase != corev1.PodFailed {
		return nil
	}
	return causes.New(p, v1.Evicted, causes.Reported, "status/drained", "The pod was evicted on request, as by a drain or an autoscaler.").
		Quote(facts.StatusMessage(condition.Reason, condition.Message)).PointAtNode().
		Advise("A PodDisruptionBudget holds such evictions back. For a Job, " +
			"a podFailurePolicy that ignores DisruptionTarget keeps them from counting as failures.")
}

// raiseStorage raises the limit of the volume, or else of the container, or else of all containers.
func raiseStorage(spec *corev1.PodSpec, volumeName, containerName string) {
	if volume := facts.VolumeNamed(spec, volumeName); volume != nil && volume.EmptyDir != nil && volume.EmptyDir.SizeLimit != nil {
		*volume.EmptyDir.SizeLimit = facts.RaisedLimit(*volume.EmptyDir.SizeLimit)
		return
	}
	for _, container := range spec.Containers {
		limit, set := container.Resources.Limits[corev1.ResourceEphemeralStorage]
		if set && (containerName == "" || container.Name == containerName) {
			container.Resources.Limits[corev1.ResourceEphemeralStorage] = facts.RaisedLimit(limit)
		}
	}
}
