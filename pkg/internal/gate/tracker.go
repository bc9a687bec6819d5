package gate

import (
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// tracker follows one workload to its verdict.
type tracker struct {
	ref      evidence.Ref
	rollout  rollout
	symptoms []symptom
	// past has the revisions that a rollback could return to.
	past map[string]bool
	trial

	// result is ResultUndecided until the workload fails, which is final, or passes, which a crash takes back.
	result  v1.Result
	reason  string
	decided time.Time
	// busy is set while a diagnosis, or the word of the nodes, is on its way.
	busy bool
}

// trial is what the gate has learnt of one revision.
type trial struct {
	revision string
	// unproven is set while the revision has shown trouble, or is not rolled out, and has not passed since.
	unproven bool
	// troubled is set while it has symptoms that a diagnosis has confirmed.
	troubled bool
	// hadPods is set once the revision has been meant to have pods.
	hadPods bool

	explained map[string]explanation
	// onsets has the start of each grace, and excused the crashes that a healing cause accounts for.
	onsets  map[onset]time.Time
	excused map[string]int32
	// kept is the diagnosis to report, which outlives the pods.
	kept *diagnosis

	// lineUp is the pods and their restarts, which have been the same since steady.
	lineUp string
	steady time.Time
	nodes  nodeCheck
}

type onset struct {
	sufferer string
	cause    v1.Cause
}

func newTracker(ref evidence.Ref) *tracker {
	return &tracker{ref: ref, past: map[string]bool{}, trial: newTrial(""), result: v1.ResultUndecided}
}

func newTrial(revision string) trial {
	return trial{revision: revision, explained: map[string]explanation{}, onsets: map[onset]time.Time{}, excused: map[string]int32{}}
}

// update judges the latest state.
func (t *tracker) update(r rollout, symptoms []symptom, policy *Policy, now time.Time) {
	if t.result == v1.ResultFailing {
		return
	}
	if how := t.withdrawal(r); how != "" {
		t.set(v1.ResultFailing, "it was "+how+" before it had passed", now)
		return
	}
	if r.phase == absent || r.revision != "" && r.revision != t.revision {
		t.past[t.revision], t.trial = true, newTrial(r.revision)
	}
	for _, revision := range r.earlier {
		t.past[revision] = true
	}
	t.rollout, t.symptoms = r, symptoms
	result, reason := t.judge(policy, now)
	t.set(result, reason, now)
	if r.revision != "" {
		t.unproven = result != v1.ResultHealthy && (r.phase != serving || len(symptoms) > 0)
		t.troubled = t.unproven && (t.kept.found() || t.unexplained())
		t.hadPods = t.hadPods || r.wanted > 0
	}
}

// withdrawal says how a revision on trial was taken away, as `helm --atomic` does. What is then left is healthy,
// but the release has failed. A revision that a newer one replaces is merely forgotten.
func (t *tracker) withdrawal(r rollout) string {
	switch {
	case t.unproven && r.revision != "" && r.revision != t.revision && t.past[r.revision]:
		return "rolled back"
	case t.troubled && r.phase == absent:
		return "deleted"
	case t.troubled && t.hadPods && r.revision == t.revision && r.wanted == 0 && r.phase != failed:
		return "scaled to zero"
	default:
		return ""
	}
}

func (t *tracker) set(result v1.Result, reason string, now time.Time) {
	if result != t.result {
		t.decided = now
	}
	t.result, t.reason = result, reason
}

func (t *tracker) judge(policy *Policy, now time.Time) (v1.Result, string) {
	r := t.rollout
	if _, diagnosed := t.explained[idFailed]; r.phase == failed && diagnosed {
		return v1.ResultFailing, r.detail
	}
	if lineUp := lineUpOf(r); r.phase != serving || lineUp != t.lineUp {
		t.lineUp, t.steady, t.nodes = lineUp, now, nodeCheck{}
	}
	reason := r.detail
	for _, s := range t.symptoms {
		e, diagnosed := t.explained[s.id]
		if !diagnosed || r.phase == failed {
			continue
		}
		if e.prospect == doubtful && s.crashes > 0 {
			s.crashes = max(s.crashes-t.excused[s.sufferer], 1)
		}
		decision, why := policy.decide(s, e, now)
		if decision == fail {
			return v1.ResultFailing, why
		}
		if decision == recheck {
			e.outdated = true
			t.explained[s.id] = e
		}
		if why != "" && reason == r.detail {
			reason += "; " + why
		}
	}
	switch r.phase {
	case completed:
		return v1.ResultHealthy, r.detail
	case serving:
		return t.stability(policy.StableFor, now)
	default:
		return v1.ResultUndecided, reason
	}
}

// stability judges a workload that is rolled out and Ready.
func (t *tracker) stability(stableFor time.Duration, now time.Time) (v1.Result, string) {
	t.nodes.due = !t.nodes.cleared && now.Sub(t.steady) >= stableFor && now.Sub(t.nodes.lastDoubt) >= askAgain
	switch {
	case t.nodes.cleared:
		return v1.ResultHealthy, fmt.Sprintf("%s, with no restart for %s", t.rollout.detail, stableFor)
	case !t.nodes.firstDoubt.IsZero():
		return v1.ResultUndecided, t.rollout.detail + ", but a node knows of a crash that it has not reported yet"
	default:
		return v1.ResultUndecided, fmt.Sprintf("%s, which must last for %s", t.rollout.detail, stableFor)
	}
}

func lineUpOf(r rollout) string {
	var text strings.Builder
	fmt.Fprint(&text, r.phase)
	for _, o := range r.live() {
		text.WriteString(string(o.UID))
		for _, status := range evidence.Statuses(o.pod) {
			fmt.Fprint(&text, " ", endedRuns(&status))
		}
	}
	return text.String()
}

func (t *tracker) unexplained() bool {
	return slices.ContainsFunc(t.symptoms, t.needsDiagnosis)
}

func (t *tracker) needsDiagnosis(s symptom) bool {
	e, diagnosed := t.explained[s.id]
	return !diagnosed || e.outdated
}

// examine starts a diagnosis of the present state, for learn to receive.
func (t *tracker) examine(now time.Time) *diagnosis {
	d := &diagnosis{revision: t.revision, symptoms: t.symptoms, at: now, set: snapshot(t.ref, t.rollout)}
	for _, pod := range d.set.Pods {
		d.pods = append(d.pods, pod.Ref())
	}
	return d
}

// learn takes in a diagnosis. A symptom keeps the cause that it was given while its evidence was fresh.
func (t *tracker) learn(d *diagnosis) {
	if d.revision != t.revision {
		return
	}
	if d.supersedes(t.kept, t.rollout.phase == failed) {
		t.kept = d
	}
	for _, s := range d.symptoms {
		if !t.needsDiagnosis(s) {
			continue
		}
		cause, outlook := d.explain(s)
		key := onset{s.sufferer, cause}
		if t.onsets[key].IsZero() {
			t.onsets[key] = d.at
		}
		if outlook == healing && cause != v1.Unknown {
			t.excused[s.sufferer] = max(t.excused[s.sufferer], s.crashes)
		}
		t.explained[s.id] = explanation{cause: cause, prospect: outlook, at: d.at, since: t.onsets[key], awaited: d.awaited(s)}
	}
}
