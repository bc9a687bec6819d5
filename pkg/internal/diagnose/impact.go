package diagnose

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// isPast reports whether the failure is over.
func (f *Finding) isPast() bool {
	t := f.Target
	completed := func(job *evidence.Workload) bool { return job != nil && job.Holds("Complete") != nil }
	switch {
	case t.Health == evidence.Recovered:
		return true
	case len(t.Owners) > 0 && t.Owners[0].Kind == evidence.KindJob:
		return completed(t.Job()) || slices.ContainsFunc(t.History().Revisions[:max(0, t.History().Own)], completed)
	case f.pod.Status.Phase != corev1.PodFailed || t.Workload == nil || t.Workload.Ready < t.Workload.Desired ||
		facts.RolloutOf(f.pod.Labels) != "":
		return false
	}
	// An evicted pod stays around for days after its replacement has taken over.
	times := lists.Map(f.pod.Status.Conditions, func(condition corev1.PodCondition) time.Time { return condition.LastTransitionTime.Time })
	ended := slices.MaxFunc(append(times, f.pod.CreationTimestamp.Time), time.Time.Compare)
	return t.Since(ended) >= evidence.RecentCrash || t.History().Own > 0
}

func (f *Finding) impact() v1.Impact {
	switch t := f.Target; {
	case t.Declared != nil:
		return ""
	case f.past:
		return v1.ImpactRecovered
	case t.Top.Name == "" && !f.pod.HasStatus():
		return ""
	case t.Top.Kind == evidence.KindJob || t.Top.Kind == evidence.KindCronJob:
		return v1.ImpactDown
	}
	if r := f.Target.Recurring; r != nil && (r.AmidWork || r.Warning) {
		return v1.ImpactDegraded
	}
	own, other, unstable := f.servingPods()
	switch {
	case own || f.ownRevisionReady(unstable) || f.outdated() && f.otherRevisionReady():
		return v1.ImpactDegraded
	case other || f.otherRevisionReady():
		return v1.ImpactRolloutStuck
	default:
		return v1.ImpactDown
	}
}

// servingPods reports whether pods of the failing revision and of others serve, and counts those that are Ready but do not.
func (f *Finding) servingPods() (own, other bool, unstable int32) {
	t, history := f.Target, f.Target.History()
	for _, pod := range history.Ready() {
		switch {
		case !t.Serves(pod) || pod.DeletionTimestamp != nil || t.Recurring != nil && slices.Contains(f.pods, pod):
			unstable++
		case history.Own == 0 && !history.MadeFrom(pod, history.Revisions[0]):
			other = true
		default:
			own = true
		}
	}
	return own, other, unstable
}

// ownRevisionReady goes by the controller's counts, since sources drop healthy pods.
func (f *Finding) ownRevisionReady(unstable int32) bool {
	counted, history := f.Target.Workload, f.Target.History()
	if history.Own >= 0 && history.Revisions[history.Own].Kind != evidence.KindControllerRevision {
		counted = history.Revisions[history.Own]
	}
	return counted != nil && counted.Ready > unstable && (int(counted.Current) > len(f.pods) || len(f.pods) == 0)
}

func (f *Finding) otherRevisionReady() bool {
	history := f.Target.History()
	return history.Own >= 0 && slices.ContainsFunc(history.Revisions, func(revision *evidence.Workload) bool {
		return revision != history.Revisions[history.Own] && history.Serves(revision)
	})
}
