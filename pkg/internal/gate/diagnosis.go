package gate

import (
	"context"
	"slices"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/all" // registers the causes
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// diagnosis is the evidence about one workload at one moment, and what it showed.
type diagnosis struct {
	revision string
	symptoms []symptom
	at       time.Time
	set      *evidence.Set
	// pods are the gate's own pods in the set, to which the diagnosis may add those of dependencies.
	pods   []evidence.Ref
	report *v1.Report
	// repeatsErrors is set if a Ready pod keeps logging an error that is no finding.
	repeatsErrors bool
}

// snapshot copies a workload and its current pods, so that no pod of an old revision can be blamed.
func snapshot(target evidence.Ref, r rollout) *evidence.Set {
	set := &evidence.Set{Targets: []evidence.Ref{target}}
	for _, owner := range r.owners {
		set.AddWorkload(new(*owner.Workload))
	}
	for _, pod := range slices.Concat(r.pods, r.auxiliaryPods) {
		// A controller has long replaced a pod that was evicted before the gate started.
		if !pod.failedAtStart || r.batch || r.phase == failed || slices.Contains(r.auxiliaryPods, pod) {
			set.AddPod(pod.Pod)
		}
	}
	set.Examined = v1.Examined{Workloads: min(len(r.owners), 1), Pods: len(set.Pods)}
	return set
}

func (d *diagnosis) run(ctx context.Context, options *Options) {
	options.Cluster.Enrich(ctx, d.set)
	d.report = options.Diagnoser.Diagnose(ctx, d.set)
	d.repeatsErrors = slices.ContainsFunc(d.report.Notes, func(note v1.Note) bool { return note.Code == v1.NoteErrors })
}

// classify finds the cause of one symptom.
func (d *diagnosis) classify(s symptom) (v1.Cause, causes.FailPolicy) {
	i := slices.IndexFunc(d.report.Findings, s.explainedBy)
	f := v1.Finding{Cause: v1.Unknown}
	if i >= 0 {
		f = d.report.Findings[i]
	}
	switch {
	case i < 0 && d.waitingFor(s) != "":
		return "", causes.AtTimeout
	case causes.Has(f.Cause, causes.HealedByTrigger) && d.set.Workload(d.set.Targets[0]).TriggerOf(f.Container) != nil:
		return f.Cause, causes.AfterGrace
	case f.Cause != v1.Unknown && (s.crashes == 0 || causes.Lookup(f.Cause).Gate != causes.AtTimeout):
		return f.Cause, causes.PolicyOf(f.Cause, f.Confidence)
	case s.container == "":
		return "", causes.AtTimeout
	case s.retried, d.logsUnavailable(): // the log might have shown a cause that gets the grace period
		return v1.Unknown, causes.AfterGrace
	default:
		return v1.Unknown, causes.OnSecondCrash
	}
}

func (s symptom) explainedBy(f v1.Finding) bool {
	if s.pod == "" {
		return f.Cause == v1.CreateDenied || (f.Cause == v1.ImageNotFound && len(f.Pods) == 0)
	}
	return slices.Contains(f.Pods, s.pod) && (f.Container == s.container || f.Container == "" || s.container == "")
}

// waitingFor says what a symptom with no finding waits for, such as a Build, if the diagnosis knows.
func (d *diagnosis) waitingFor(s symptom) string {
	for _, note := range d.report.Notes {
		if note.Code == v1.NoteStarting && s.down && s.crashes == 0 {
			return strings.TrimSuffix(note.Text, ".")
		}
	}
	return ""
}

// partial reports whether something could not be read this time.
func (d *diagnosis) partial() bool {
	return slices.ContainsFunc(d.set.Notes, func(n v1.Note) bool { return n.Code == v1.NoteUnavailable })
}

// logsUnavailable reports whether the cause is unknown because the logs could not be read this time.
func (d *diagnosis) logsUnavailable() bool {
	return d.partial() && !slices.ContainsFunc(d.set.Pods, func(p *evidence.Pod) bool { return len(p.Logs) > 0 }) &&
		!slices.ContainsFunc(d.report.Findings, func(f v1.Finding) bool { return f.Cause != v1.Unknown })
}

func (d *diagnosis) found() bool { return d != nil && len(d.report.Findings) > 0 }

// supersedes reports whether this diagnosis tells more than an older one. It does not if it came too late for the
// logs, or for the pods, which a controller deletes when its rollout fails.
func (d *diagnosis) supersedes(old *diagnosis, controllerFailed bool) bool {
	if !old.found() {
		return true
	}
	gone := len(old.pods) > 0 && !slices.ContainsFunc(old.pods, func(pod evidence.Ref) bool { return slices.Contains(d.pods, pod) })
	if controllerFailed {
		return !gone && !d.partial()
	}
	return !d.logsUnavailable() && (!gone || d.found())
}
