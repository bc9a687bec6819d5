package gate

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

func podRollout(pod *cachedPod) rollout {
	r := rollout{revision: string(pod.UID), pods: []*cachedPod{pod}, wanted: 1}
	switch observed := pod.Status.ObservedGeneration; {
	case pod.succeeded():
		return r.at(completed, "it ran to completion")
	case pod.failed():
		return r.at(failed, "the pod has ended, and is not restarted")
	case observed > 0 && observed < pod.Generation && pod.Spec.NodeName != "":
		return rollout{}.at(inProgress, "its node has not seen the latest change")
	case pod.isServing():
		return r.at(serving, "Ready")
	default:
		return r.at(inProgress, "not Ready")
	}
}

func jobRollout(c *cache, job *cachedWorkload) rollout {
	r := rollout{
		revision: string(job.UID), owners: []*cachedWorkload{job}, pods: c.podsOf(job),
		wanted: max(job.Spec.Parallelism, 1), batch: true,
	}
	switch {
	case job.succeeded():
		return r.at(completed, "the Job completed")
	case job.failed():
		return r.at(failed, "the Job failed (%s)", cmp.Or(job.Holds("Failed").Reason, "no reason given"))
	case job.Status.FailedIndexes != "" && job.Spec.SuccessPolicy == nil:
		// The other indexes go on, but the Job can no longer complete.
		return r.at(failed, "the Job has given up on index %s", job.Status.FailedIndexes)
	case job.Spec.Suspend:
		return r.at(inProgress, "the Job is suspended")
	default:
		return r.at(inProgress, "the Job has not completed")
	}
}

// countedCrashes says how many crashes the nth failed pod of a Job stands for. It is zero where the Job's own rules forgive the failure.
func (r rollout) countedCrashes(nth int32) int32 {
	switch job := r.owners[len(r.owners)-1]; {
	case job.Spec.SuccessPolicy != nil, job.Spec.PodFailurePolicy != nil && job.Status.Failed == 0:
		return 0
	case job.Spec.BackoffLimitPerIndex != nil:
		return 1 // the Job counts for each index, and says when one has failed
	case job.Spec.PodFailurePolicy != nil:
		nth = min(nth, job.Status.Failed) // which leaves out the failures that the policy ignores
	}
	return (nth-1)/r.wanted + 1
}

// cronJobRollout follows the runs of the current template: the last that ended, or else one that is going on.
func cronJobRollout(c *cache, cron *cachedWorkload, awaitRuns bool) rollout {
	runs := lists.Where(c.workloadsOf(cron, evidence.KindJob), func(job *cachedWorkload) bool {
		return cron.Template != nil && job.Template != nil && equality.Semantic.DeepEqual(cron.Template.Spec, job.Template.Spec)
	})
	slices.Reverse(runs)
	ended := slices.IndexFunc(runs, func(job *cachedWorkload) bool { return job.succeeded() || job.failed() })
	active := slices.IndexFunc(runs, func(job *cachedWorkload) bool { return !job.succeeded() && !job.failed() })
	follow := func(job *cachedWorkload) rollout {
		r := jobRollout(c, job)
		r.owners = append([]*cachedWorkload{cron}, r.owners...)
		return r.at(r.phase, "%s: %s", job.Ref(), r.detail)
	}
	const next = "waiting for its next run, which `create job NAME --from=%s` starts now"
	switch {
	case ended >= 0 && !runs[ended].failedAtStart:
		return follow(runs[ended])
	case active >= 0:
		return follow(runs[active])
	case ended >= 0 && !awaitRuns:
		return follow(runs[ended])
	case ended >= 0:
		// What made it fail may have been repaired since, outside the template.
		last := follow(runs[ended])
		return rollout{owners: last.owners, auxiliaryPods: last.pods}.at(inProgress, "its last run failed; "+next, cron.Ref())
	case awaitRuns:
		return rollout{owners: []*cachedWorkload{cron}}.at(inProgress, next, cron.Ref())
	default:
		return rollout{owners: []*cachedWorkload{cron}}.at(completed, "its current template has not run yet")
	}
}
