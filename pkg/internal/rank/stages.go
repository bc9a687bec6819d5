package rank

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Pod diagnoses a pod: as a whole if something keeps or takes it off its node, and else container by container.
func Pod(p *facts.Pod) []*causes.Candidate {
	if causes.Skipped(p) {
		return nil
	}
	if c := PodStages(p, causes.Rollout, causes.Sandbox); c != nil {
		return []*causes.Candidate{c}
	}
	failing := p.FailingContainers()
	found := lists.Where(lists.Map(failing, container), proposed)
	// A container that only waits on a crashing one is a symptom of it.
	if slices.ContainsFunc(found, func(c *causes.Candidate) bool { return c.Target.Health >= evidence.Blocked }) {
		found = slices.DeleteFunc(found, func(c *causes.Candidate) bool {
			return c.Target.Health == evidence.Unready && causes.Has(c.Cause, causes.Secondary)
		})
		return append(found, lists.Where(lists.Map(failing, afterKill), proposed)...)
	}
	if len(found) == 0 {
		if c := PodStages(p, causes.Stalled, causes.Stalled); c != nil {
			return []*causes.Candidate{c}
		}
	}
	return found
}

// Ready diagnoses the containers of a pod that are ready.
func Ready(p *facts.Pod) []*causes.Candidate {
	return lists.Where(lists.Map(p.ReadyContainers(), func(t *facts.Container) *causes.Candidate {
		return ContainerStages(t, causes.Serving)
	}), proposed)
}

// PodStages chooses among the candidates of the first stage in the range that has any.
func PodStages(p *facts.Pod, from, to causes.Stage) (chosen *causes.Candidate) {
	for stage := from; stage <= to && chosen == nil; stage++ {
		chosen = Choose(lists.Map(causes.Checks(stage), func(check causes.Check) *causes.Candidate { return check.Pod(p) }))
	}
	return chosen
}

// Workload chooses among the candidates of one of a workload's stages.
func Workload(w *facts.Workload, stage causes.Stage) *causes.Candidate {
	return Choose(lists.Map(causes.Checks(stage), func(check causes.Check) *causes.Candidate { return check.Workload(w) }))
}

// Cluster completes the candidates of a stage that has no pod or workload. Each is about an object of its own.
func Cluster(cluster *facts.Cluster, stage causes.Stage) (found []*causes.Candidate) {
	for _, check := range causes.Checks(stage) {
		found = append(found, check.Cluster(cluster)...)
	}
	return each(found)
}

// Manifest completes every candidate for a pod that has not been deployed. Before anything has run, no fault hides another.
func Manifest(p *facts.Pod) (found []*causes.Candidate) {
	containers := lists.Map(evidence.Containers(p.PodSpec), func(c corev1.Container) *facts.Container { return p.Container(c.Name) })
	for _, check := range causes.Checks(causes.Manifest) {
		if check.Pod != nil {
			found = append(found, check.Pod(p))
		} else {
			found = append(found, lists.Map(containers, check.Container)...)
		}
	}
	return each(found)
}

func each(candidates []*causes.Candidate) []*causes.Candidate {
	return lists.Map(lists.Where(candidates, proposed), func(c *causes.Candidate) *causes.Candidate { return Choose([]*causes.Candidate{c}) })
}

func proposed(c *causes.Candidate) bool { return c != nil && c.Score() > 0 }

func container(t *facts.Container) *causes.Candidate {
	if t.Health == evidence.Unready {
		return ContainerStages(t, causes.Running)
	}
	if current := t.CurrentRun(); current != nil {
		if c := ContainerStages(current, causes.Running); c != nil {
			ago := prose.Duration(t.Since(t.Status.State.Running.StartedAt.Time))
			return c.Cite(v1.SourceStatus, "this run began %s ago; the one before ended with reason %s and exit code %d",
				ago, cmp.Or(t.Run.Reason, "Error"), t.Run.ExitCode)
		}
	}
	c := ContainerStages(t, causes.Pull, causes.Create, causes.Start, causes.Ended, causes.Unexplained)
	if c != nil && facts.RestartsAll(t) {
		c.Explain("Its restartPolicyRules answer exit code %d by restarting all of the pod's containers.", t.Run.ExitCode)
	}
	return c
}

// afterKill diagnoses a current run that fails in a way of its own, beside the crash before it.
func afterKill(t *facts.Container) *causes.Candidate {
	if current := t.UnreadyAfterKill(); current != nil && t.CurrentRun() == nil {
		return ContainerStages(current, causes.Running)
	}
	return nil
}

// ContainerStages chooses among the candidates of the first of the stages that has any.
func ContainerStages(t *facts.Container, stages ...causes.Stage) *causes.Candidate {
	for _, stage := range stages {
		var candidates []*causes.Candidate
		if stage == causes.Ended || stage == causes.Running {
			candidates = causes.FromLog(t)
		}
		for _, readsImage := range []bool{false, true} {
			if readsImage && slices.ContainsFunc(candidates, conclusive) {
				break
			}
			for _, check := range causes.Checks(stage) {
				if check.ReadsImage == readsImage {
					candidates = append(candidates, check.Container(t))
				}
			}
		}
		if chosen := Choose(candidates); chosen != nil {
			return chosen
		}
	}
	return nil
}

func conclusive(c *causes.Candidate) bool {
	return c != nil && c.Score() >= causes.Stated && !c.Inconclusive
}
