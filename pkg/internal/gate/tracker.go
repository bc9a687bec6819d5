package gate

import (
	"fmt"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// tracker follows one workload to its verdict.
type tracker struct {
	ref      evidence.Ref
	rollout  rollout
	symptoms []symptom
	// past has the revisions that a rollback could return to.
	past map[string]bool
	revisionState

	verdict
	// removed is set if it failed because its revision was taken away.
	removed bool
	// oldErrors are those of the pods that it had when the gate started, once they have been asked for.
	oldErrors *loggedErrors
}

// verdict is how far the gate has come with a workload or an HTTP check.
type verdict struct {
	// result is ResultUndecided until it fails, which is final, or passes, which a later crash reverts.
	result  v1.Result
	reason  string
	decided time.Time
	// busy is set while something is being read for it.
	busy bool
}

func (v *verdict) set(result v1.Result, reason string, now time.Time) {
	if result != v.result {
		v.decided = now
	}
	v.result, v.reason = result, reason
}

// revisionState is what the gate knows about one revision.
type revisionState struct {
	revision string
	// unverified is set while the revision has had a symptom, or is not rolled out, and has not passed since.
	unverified bool
	// confirmedFailing is set while it has symptoms that a diagnosis has confirmed.
	confirmedFailing bool
	// hadPods is set once the revision has been meant to have pods.
	hadPods bool

	classified map[string]classification
	// crashesInGrace counts, by container, the crashes from an AfterGrace cause. They do not count as a first crash.
	crashesInGrace map[string]int32
	graceStarts    map[graceKey]time.Time
	// reported is the diagnosis for the report. It outlives the pods.
	reported *diagnosis

	period stablePeriod
}

type graceKey struct {
	containerKey string
	cause        v1.Cause
}

func newTracker(ref evidence.Ref) *tracker {
	return &tracker{ref: ref, past: map[string]bool{}, revisionState: newRevisionState(""), verdict: verdict{result: v1.ResultUndecided}}
}

func newRevisionState(revision string) revisionState {
	return revisionState{
		revision: revision, classified: map[string]classification{},
		crashesInGrace: map[string]int32{}, graceStarts: map[graceKey]time.Time{},
	}
}

// update evaluates the latest state.
func (t *tracker) update(r rollout, symptoms []symptom, policy *Policy, now time.Time) {
	if t.result == v1.ResultFailing {
		return
	}
	if how := t.howRemoved(r); how != "" {
		t.removed = true
		t.set(v1.ResultFailing, "it was "+how+" before it had passed", now)
		return
	}
	if r.phase == absent || (r.revision != "" && r.revision != t.revision) {
		t.past[t.revision], t.revisionState = true, newRevisionState(r.revision)
	}
	for _, revision := range r.earlier {
		t.past[revision] = true
	}
	t.rollout, t.symptoms = r, symptoms
	result, reason := t.evaluate(policy, now)
	t.set(result, reason, now)
	if r.revision != "" {
		t.unverified = result != v1.ResultHealthy && (r.phase != serving || len(symptoms) > 0)
		t.confirmedFailing = t.unverified && (t.reported.found() || t.hasUndiagnosed())
		t.hadPods = t.hadPods || r.wanted > 0
	}
}

// howRemoved says how a revision was removed before it had passed, as `helm --atomic` does. What is left is healthy,
// but the release has failed. A revision that a newer one replaces does not count.
func (t *tracker) howRemoved(r rollout) string {
	switch {
	case t.unverified && r.revision != "" && r.revision != t.revision && t.past[r.revision]:
		return "rolled back"
	case t.confirmedFailing && r.phase == absent:
		return "deleted"
	case t.confirmedFailing && t.hadPods && r.revision == t.revision && r.wanted == 0 && r.phase != failed:
		return "scaled to zero"
	default:
		return ""
	}
}

func (t *tracker) evaluate(policy *Policy, now time.Time) (v1.Result, string) {
	r := t.rollout
	if _, diagnosed := t.classified[rolloutFailedID]; r.phase == failed && diagnosed {
		return v1.ResultFailing, r.detail
	}
	t.period.update(r, now)
	t.period.kubelets.due, t.period.serving.due = false, false
	reason := r.detail
	for _, s := range t.symptoms {
		c, diagnosed := t.classified[s.id]
		if !diagnosed || r.phase == failed {
			continue
		}
		if c.failPolicy == causes.OnSecondCrash && s.crashes > 0 {
			s.crashes = max(s.crashes-t.crashesInGrace[s.containerKey], 1)
		}
		decision, why := policy.decide(s, c, now)
		if decision == fail {
			return v1.ResultFailing, why
		}
		if decision == recheck {
			c.outdated = true
			t.classified[s.id] = c
		}
		if why != "" && reason == r.detail {
			reason += "; " + why
		}
	}
	faulty := slices.ContainsFunc(t.symptoms, func(s symptom) bool { return s.down })
	switch {
	case r.phase == completed:
		return v1.ResultHealthy, r.detail
	case r.phase == serving, t.period.scalingUp(r) && !faulty:
		return t.stability(policy, now)
	default:
		return v1.ResultUndecided, reason
	}
}

// stability evaluates a workload that is rolled out and Ready.
func (t *tracker) stability(policy *Policy, now time.Time) (v1.Result, string) {
	kubelets, detail := &t.period.kubelets, t.rollout.detail
	lasted := now.Sub(t.period.since) >= policy.StableFor
	kubelets.due = lasted && !kubelets.cleared && !policy.deploying && now.Sub(kubelets.lastAnswerAt) >= kubeletRetryInterval
	if kubelets.cleared {
		switch result, fault := t.period.serving.decide(policy, t.period.since, now); {
		case fault != "":
			return result, detail + ", but " + fault
		case result == v1.ResultHealthy:
			return result, fmt.Sprintf("%s, with no restart for %s", detail, policy.StableFor)
		}
	}
	switch {
	case lasted && policy.deploying:
		return v1.ResultUndecided, detail + ", and the command is still running"
	case !kubelets.cleared && !kubelets.firstCrashAt.IsZero():
		return v1.ResultUndecided, detail + ", but a node knows of a crash that it has not reported yet"
	default:
		return v1.ResultUndecided, fmt.Sprintf("%s, which must last for %s", detail, policy.StableFor)
	}
}

func (t *tracker) hasUndiagnosed() bool {
	return slices.ContainsFunc(t.symptoms, t.needsDiagnosis)
}

func (t *tracker) needsDiagnosis(s symptom) bool {
	c, diagnosed := t.classified[s.id]
	return !diagnosed || c.outdated
}

// awaitsRecheck reports whether a verdict hangs on the next diagnosis of a symptom that has had one.
func (t *tracker) awaitsRecheck() bool {
	return slices.ContainsFunc(t.symptoms, func(s symptom) bool { return t.classified[s.id].outdated })
}

// newDiagnosis takes a snapshot of the present state, to be diagnosed and then recorded.
func (t *tracker) newDiagnosis(now time.Time) *diagnosis {
	d := &diagnosis{revision: t.revision, symptoms: t.symptoms, at: now, set: snapshot(t.ref, t.rollout)}
	d.pods = lists.Map(d.set.Pods, (*evidence.Pod).Ref)
	return d
}

// recordDiagnosis classifies the new symptoms. An older one keeps the cause found while its evidence was fresh.
func (t *tracker) recordDiagnosis(d *diagnosis) {
	if d.revision != t.revision {
		return
	}
	if d.supersedes(t.reported, t.rollout.phase == failed) {
		t.reported = d
	}
	for _, s := range d.symptoms {
		if !t.needsDiagnosis(s) {
			continue
		}
		cause, failPolicy := d.classify(s)
		key := graceKey{s.containerKey, cause}
		if t.graceStarts[key].IsZero() {
			t.graceStarts[key] = d.at
		}
		if failPolicy == causes.AfterGrace && cause != v1.Unknown {
			t.crashesInGrace[s.containerKey] = max(t.crashesInGrace[s.containerKey], s.crashes)
		}
		t.classified[s.id] = classification{
			cause: cause, failPolicy: failPolicy, at: d.at, since: t.graceStarts[key], waitingFor: d.waitingFor(s),
			fixable: slices.ContainsFunc(d.report.Findings, func(f v1.Finding) bool { return s.explainedBy(f) && len(f.Fixes) > 0 }),
		}
	}
}
