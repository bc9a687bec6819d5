package rollouts

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "job-hung",
		When:    "A CronJob starts no runs, because its concurrencyPolicy is Forbid and one run does not end.",
		Subject: "the Job",
		Gate:    causes.AfterGrace,
		Checks:  []causes.Check{{Stage: causes.Schedules, Cluster: blockedCronJobs}},
		Review:  mentionSkippedRuns,
	})
}

const (
	// overrun is how many times longer than the longest earlier run a run may take, and farOverrun when it is all but sure to hang.
	overrun, farOverrun = 3, 10
	// surelyHung allows for a run that is usually over at once, and has real work this time.
	surelyHung = 30 * time.Minute
	// catchUpTime is how soon after one run the controller starts the next, if that was due in the meantime.
	catchUpTime = 3 * time.Second
)

// patience is how much it takes to call a run hung. A sweep wants more than a user who asks about the CronJob.
type patience struct {
	// least is the shortest such run, and skipped how many runs it must have held up if no earlier one shows the usual length.
	least   time.Duration
	skipped int
}

var named, swept = patience{2 * time.Minute, 2}, patience{5 * time.Minute, 5}

func blockedCronJobs(cluster *facts.Cluster) (found []*causes.Candidate) {
	for _, cronJob := range cluster.Set.Workloads {
		if !cronJob.ContextOnly && cronJob.SkipsRuns(cluster.Set.Now) {
			found = append(found, blocked(facts.NewWorkload(cluster, cronJob)))
		}
	}
	return found
}

// activeRun returns the Job that a CronJob waits for, or nil, and how many runs have been due since that one started.
// A Job that was created by hand may have the CronJob as its owner, and does not hold it up.
func activeRun(t *facts.Target) (job *evidence.Workload, skipped int) {
	if t.Workload == nil || !t.Workload.SkipsRuns(t.Set.Now) {
		return nil, 0
	}
	for _, run := range t.History().Revisions {
		if run.Desired > 0 && run.Finished.IsZero() && run.Annotations["cronjob.kubernetes.io/instantiate"] != "manual" {
			return run, t.Workload.Schedule.Due(run.Started, t.Set.Now)
		}
	}
	return nil, 0
}

// longestRun is how long the longest of a CronJob's completed Jobs took, if it has any.
func longestRun(w *facts.Workload) (longest time.Duration, known bool) {
	for _, run := range w.History().Revisions {
		if !run.Finished.IsZero() && !run.Started.IsZero() {
			longest, known = max(longest, run.Finished.Sub(run.Started)), true
		}
	}
	return longest, known
}

func blocked(w *facts.Workload) *causes.Candidate {
	job, skipped := activeRun(w.Target)
	// A deadline says how long a run may take, and ends one that takes longer.
	if skipped == 0 || job.DeadlineSeconds != nil {
		return nil
	}
	limit := swept
	if len(w.Set.Targets) > 0 {
		limit = named
	}
	ran := w.Since(job.Started)
	usual, known := longestRun(w)
	// A run that began as the last one ended shows that one to have overrun too, although it is gone.
	backToBack := !known && job.Started.Sub(w.Object.LastSuccess).Abs() <= catchUpTime
	switch {
	case known && ran <= overrun*usual, backToBack && ran < 24*time.Hour:
		return nil
	case ran < limit.least, !known && skipped < limit.skipped:
		if len(w.Set.Targets) > 0 || skipped > 1 {
			w.Note(v1.NoteStarting, "%s has skipped %s so far, because %s has been running for %s.",
				w.Top, runs(skipped), job.Ref(), prose.Duration(ran))
		}
		return nil
	}
	t := withPods(w, job)
	activity := activityOf(t, job.Started)
	if works(t, activity, ran, limit) {
		w.Note(v1.NoteStarting, "%s has skipped %s so far, because %s has been running for %s. It is at work: its last new log line came %s.",
			w.Top, runs(skipped), job.Ref(), prose.Duration(ran), ago(t, activity.NewAt))
		return nil
	}
	c := causes.New(t, v1.JobHung, causes.Suggested("A run has outlasted its schedule."), "status/run-hung",
		"Job %#q has been running for %s and seems hung, so the CronJob has skipped %s.", job.Name, prose.Duration(ran), runs(skipped)).
		About(job.Name).Explain("With `concurrencyPolicy: Forbid`, no run starts until that one ends.").
		Cite(v1.SourceSpec, "schedule %q, concurrencyPolicy Forbid, and no activeDeadlineSeconds", w.Object.Schedule.Cron)
	if c.Impact = v1.ImpactDown; !known {
		c.Explain("No earlier run shows how long one should take.")
	} else if c.Explain("Earlier runs took at most %s.", prose.Duration(max(usual, time.Second))); ran > max(farOverrun*usual, surelyHung) {
		c.For(causes.Strong, "It has taken over %d times as long as any earlier run.", farOverrun).For(causes.Minor, "No deadline will end it.")
	}
	explainActivity(c, activity)
	return c.Advise("Set activeDeadlineSeconds in jobTemplate.spec, so that a hung run is ended in future.").
		Suggest("logs", job.Ref().String(), "--tail=20", "--timestamps").
		GuessStep("stop the hung run", "This ends the run halfway, and deletes its log. If it is only slow, its work so far may be lost.",
			fix.StopJob{Name: job.Name})
}

// withPods is the target for a run, with its pods that have not succeeded.
func withPods(w *facts.Workload, job *evidence.Workload) *facts.Target {
	t := facts.NewWorkload(w.Cluster, job).Target
	if selector, err := metav1.LabelSelectorAsSelector(job.Selector); err == nil && job.Selector != nil {
		w.Request(evidence.Query{Kind: evidence.KindPod, Namespace: job.Namespace, Selector: selector.String()})
	}
	t.Replicas = lists.Where(w.Set.Pods, func(pod *evidence.Pod) bool {
		return pod.Status.Phase != corev1.PodSucceeded && slices.Contains(w.Set.Owners(&pod.ObjectMeta), job.Ref())
	})
	return t
}

func runs(count int) string {
	return prose.If(count < evidence.MaxDue, prose.Count(count, "run"), fmt.Sprintf("at least %d runs", count))
}

// mentionSkippedRuns adds to the finding about a run's pod that later runs wait for it.
func mentionSkippedRuns(c *causes.Candidate) {
	if job, skipped := activeRun(c.Target.Target); skipped > 0 && c.Cause != v1.JobHung && job == c.Target.Job() {
		c.Explain("With `concurrencyPolicy: Forbid`, this run has blocked %s of the CronJob.", runs(skipped))
	}
}
