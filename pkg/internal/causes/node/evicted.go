// Package node has the causes in which a node stops a pod, refuses it, or cannot give it what it needs.
package node

import (
	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "evicted",
		When:    "The pod was evicted or preempted.",
		Subject: "the resource",
		Gate:    causes.AfterGrace,
		Checks:  []causes.Check{{Stage: causes.Stopped, Pod: evicted}},
	})
}

var (
	scarceResource = lazy.Regexp(`low on resource: \[?([\w-]+)|had condition: \[(\w+)`)
	overStorage    = lazy.Regexp(`(?i)ephemeral (?:local )?storage|EmptyDir volume`)
	overContainer  = lazy.Regexp(`Container ([\w-]+) (?:exceeded|was using)`)
	fullEmptyDir   = lazy.Regexp(`EmptyDir volume "([^"]+)"`)
)

func evicted(p *facts.Pod) *causes.Candidate {
	if m, ok := p.Termination("Preempting", "Preempted", "PreemptionByScheduler"); ok {
		return causes.New(p, v1.Evicted, causes.Reported, "status/preempted",
			"The pod was preempted to make room for one with a higher priority.").
			About("priority").Quote(m).Advise("Give the workload a higher priorityClassName, or add capacity so that both fit.")
	}
	m, ok := p.Termination("Evicted")
	if !ok {
		return nil
	}
	c := causes.New(p, v1.Evicted, causes.Reported, "status/evicted", "The pod was evicted: %s.", causes.InlineError(m.Text)).Quote(m)
	c.Container = overContainer.Find(m.Text)
	if scarce := scarceResource.Find(m.Text); scarce != "" {
		c.Summarize("The pod was evicted because %s ran short: %#q.", prose.Named("node", p.PodSpec.NodeName), scarce).About(scarce).
			Advise("Pods that use more than they request are evicted first. Request what this one really uses, or free the resource on the node.")
	} else if overStorage.Matches(m.Text) {
		return c.Summarize("The pod was evicted for using more `ephemeral-storage` than its limit: %s.", causes.InlineError(m.Text)).
			Advise("Logs, files written outside volumes and emptyDir volumes all count. Write less, move the files to a PVC, or raise the limit.").
			About("ephemeral-storage").
			Guess("raise the storage limit", "The new limit is a guess. If the files grow without end, it only delays the eviction.",
				c.Target.EditPod(func(spec *corev1.PodSpec) { raiseStorage(spec, fullEmptyDir.Find(m.Text), c.Container) }))
	}
	return c.PointAtNode()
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
