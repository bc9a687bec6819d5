package gate

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// A workload whose pods are Ready can still be of no use: its Service may not reach it, or every call that it makes may fail.
// No watch shows that, so before a pass the gate diagnoses it once more, and again at intervals while it has such a fault.

// errorsSettle is how long a workload that logs errors is watched at least, as only errors that last are a finding.
const errorsSettle = 15 * time.Second

// servingCheck is the last diagnosis of a workload that looked healthy.
type servingCheck struct {
	// due is set while a pass waits for a diagnosis.
	due  bool
	last *diagnosis
	// faultSince is when a diagnosis first found a fault.
	faultSince time.Time
}

// newServingDiagnosis takes a snapshot of the pods that serve, without their earlier crashes, which the gate has judged already.
func (t *tracker) newServingDiagnosis(now time.Time) *diagnosis {
	r := t.rollout
	r.pods, r.auxiliaryPods = lists.Where(r.pods, (*cachedPod).isServing), nil
	d := &diagnosis{revision: t.revision, at: now, set: snapshot(t.ref, r)}
	for _, pod := range d.set.Pods {
		pod.Status = *pod.Status.DeepCopy()
		for _, statuses := range [][]corev1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
			for i := range statuses {
				statuses[i].RestartCount, statuses[i].LastTerminationState = 0, corev1.ContainerState{}
			}
		}
	}
	d.pods = lists.Map(d.set.Pods, (*evidence.Pod).Ref)
	return d
}

func (t *tracker) recordServing(d *diagnosis) {
	check := &t.period.serving
	if !t.period.begun() || d.at.Before(t.period.since) {
		return
	}
	if check.last = d; d.fault() == nil {
		check.faultSince = time.Time{}
		if t.reported != nil && len(t.reported.symptoms) == 0 {
			t.reported = nil
		}
		return
	}
	if t.reported = d; check.faultSince.IsZero() {
		check.faultSince = d.at
	}
}

// fault is the first present finding about the diagnosed workload itself, or nil.
func (d *diagnosis) fault() *v1.Finding {
	top := d.set.Targets[0]
	if meta := d.set.Meta(top); meta != nil {
		top = d.set.Top(top.Kind, meta)
	}
	return lists.Find(d.report.Findings, func(f v1.Finding) bool {
		return f.Workload != nil && workloadOf(f) == top && f.Impact != v1.ImpactRecovered
	})
}

// notesOfPass are what a workload that has passed adds to the report.
func (d *diagnosis) notesOfPass() []v1.Note {
	notes := slices.Clone(d.report.Notes)
	if tolerated := d.fault(); tolerated != nil {
		notes = append(notes, v1.Note{Code: v1.NoteWarning, Text: fmt.Sprintf("Tolerated in %s: %s", d.set.Targets[0], tolerated.Summary)})
	}
	return notes
}

// decide gives the result for a workload that has lasted its stable period. The text is empty unless there is a fault.
func (c *servingCheck) decide(policy *Policy, since, now time.Time) (v1.Result, string) {
	if c.due = c.last == nil; c.due {
		return v1.ResultUndecided, ""
	}
	switch fault := c.last.fault(); {
	case fault == nil && c.last.at.Sub(since) < errorsSettle && c.last.repeatsErrors:
		c.due = now.Sub(since) >= errorsSettle
		return v1.ResultUndecided, "its pods repeat an error"
	case fault == nil:
		return v1.ResultHealthy, ""
	case slices.Contains(policy.Tolerate, fault.Cause):
		return v1.ResultHealthy, fmt.Sprintf("%s, which is tolerated", fault.Cause)
	case causes.PolicyOf(fault.Cause, fault.Confidence) == causes.Immediately:
		return v1.ResultFailing, fmt.Sprintf("%s, which does not heal by itself", fault.Cause)
	case c.last.at.Sub(c.faultSince) >= policy.Grace:
		return v1.ResultFailing, fmt.Sprintf("%s, which did not heal within %s", fault.Cause, policy.Grace)
	default:
		c.due = now.Sub(c.last.at) >= min(waitingPollInterval, policy.Grace)
		return v1.ResultUndecided, fmt.Sprintf("%s, which has %s to heal", fault.Cause, policy.Grace)
	}
}
