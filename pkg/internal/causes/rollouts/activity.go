package rollouts

import (
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// mostRunLogs bounds the pods of one run whose logs are read.
const mostRunLogs = 3

// activityOf is that of the run's container which last logged something new. A sidecar's lines are not the run's work.
func activityOf(t *facts.Target, started time.Time) (newest logs.Activity) {
	read := 0
	for _, pod := range t.Replicas {
		containers := slices.DeleteFunc(facts.NewPod(t.Cluster, pod).ReadyContainers(), func(c *facts.Container) bool {
			return evidence.IsInit(&pod.Pod, c.Name) || len(pod.Spec.Containers) > 1 && prose.Mentions(c.Name, "proxy", "sidecar")
		})
		if len(containers) > 0 && read < mostRunLogs {
			if read++; len(pod.Logs) == 0 {
				t.Request(evidence.Query{Kind: evidence.KindRunningLog, Namespace: pod.Namespace, Name: pod.Name})
			}
		}
		for _, c := range containers {
			a := logs.ReadActivity(c.Log, t.Set.Now)
			// The program's own times may be in another zone.
			if !logs.HasKubeletTimes(c.Log) && (a.LastAt.Before(started) || t.Since(a.LastAt) < -time.Hour/2) {
				a.LastAt, a.NewAt = time.Time{}, time.Time{}
			}
			if newest.Last == "" || a.NewAt.After(newest.NewAt) {
				newest = a
			}
		}
	}
	return newest
}

// works reports whether a run's last new line is recent, for its own pace and length.
func works(t *facts.Target, a logs.Activity, ran time.Duration, limit patience) bool {
	return !a.NewAt.IsZero() && t.Since(a.NewAt) < max(limit.least/2, overrun*a.Pause, ran/farOverrun)
}

// explainActivity quotes the line at which a run seems to hang.
func explainActivity(c *causes.Candidate, a logs.Activity) {
	if a.Last == "" {
		c.Advise("See in its log what it waits for.")
		return
	}
	age := ""
	if !a.LastAt.IsZero() {
		age = ", " + ago(c.Target.Target, a.LastAt) + ","
	}
	c.Explain("Its last log line%s is: %s.", age, causes.Inline(a.Last)).Cite(v1.SourceLog, "%s", a.Last)
	if a.Repeats > 2 {
		c.Explain("It has logged that %d times.", a.Repeats)
	} else if age == "" {
		c.Explain("The log has no times, so the run may still be at work.")
	}
}

func ago(t *facts.Target, moment time.Time) string {
	return prose.Duration(max(t.Since(moment), time.Second)) + " ago"
}
