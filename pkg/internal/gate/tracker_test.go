package gate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// step is one moment of a scenario, on a clock that the test moves. Each must leave the result that it wants.
type step struct {
	second int
	put    []string
	remove string
	// cause is what a diagnosis finds from now on.
	cause v1.Cause
	want  v1.Result
}

const (
	passes = v1.ResultHealthy
	fails  = v1.ResultFailing
)

func current(status string) []string { return []string{pod("new", "rs/web-2", status)} }

func finding(set *evidence.Set, cause v1.Cause, confidence v1.Confidence) *v1.Report {
	report := v1.NewReport(v1.ResultFailing)
	if cause != "" {
		report.Findings = []v1.Finding{{Cause: cause, Confidence: confidence}}
		for _, pod := range set.Pods {
			report.Findings[0].Pods = append(report.Findings[0].Pods, pod.Name)
		}
	}
	return report
}

func servingFinding(cause v1.Cause, present bool) *v1.Report {
	report := v1.NewReport(v1.ResultFailing)
	if cause != "" && present {
		web := &v1.Workload{Kind: evidence.KindDeployment, Name: "web"}
		report.Findings = []v1.Finding{{Cause: cause, Confidence: v1.High, Namespace: "shop", Workload: web}}
	}
	return report
}

func TestVerdicts(t *testing.T) {
	web := []string{deployment("v2", one), replicaSet(1), replicaSet(2)}
	with := func(more ...string) []string { return slices.Concat(web, more) }
	withSecret := func(status string) string {
		return strings.Replace(current(status)[0], "image: web", "image: web, envFrom: [{secretRef: {name: s}}]", 1)
	}
	scaledToZero := workload("deploy/web", "replicas: 0, "+template("v2"), "observedGeneration: 2")
	scaledUp := workload("deploy/web", "replicas: 2, "+template("v2"), one)
	ignoring := func(counted int) string {
		return workload("job/web", "podFailurePolicy: {}", fmt.Sprint("failed: ", counted))
	}
	job := []string{workload("job/web", "", "")}
	for _, scenario := range []struct {
		name, target, reason string
		confidence           v1.Confidence
		kubeletSawCrash      bool
		tolerate             []v1.Cause
		// whileReady is what the diagnosis of the Ready workload finds, before the second healedAt if that is set.
		whileReady v1.Cause
		healedAt   int
		start      []string
		steps      []step
	}{
		{name: "Ready must last", start: with(current(ready)...), steps: []step{{}, {second: 14}, {second: 15, want: passes}}},
		{name: "a crash that only the kubelet shows delays a pass for a while",
			start: with(current(ready)...), kubeletSawCrash: true, steps: []step{
				{}, {second: 15}, {second: 100}, {second: 110, want: passes}}},
		{name: "a crash takes a pass back", start: with(current(ready)...), steps: []step{
			{}, {second: 15, want: passes}, {second: 16, put: current(readyAfter(1, 0)), cause: v1.AppCrash}, {second: 30},
			{second: 31, want: passes}}},
		{name: "the second crash fails, even if Ready again", start: with(current(ready)...), reason: "crashed 2 times (unknown)", steps: []step{
			{}, {second: 5, put: current(readyAfter(1, 0)), cause: v1.Unknown}, {second: 10, put: current(readyAfter(2, 0)), want: fails}}},
		{name: "a crash that the diagnosis misses still counts", start: web, steps: []step{{put: current(crashed(2)), want: fails}}},
		{name: "replicas that each crash once", start: web, steps: []step{
			{put: []string{pod("a", "rs/web-2", crashed(1)), pod("b", "rs/web-2", crashed(1))}, cause: v1.AppCrash}}},
		{name: "last week's crashes do not count", start: with(current(readyAfter(4, 7*24*time.Hour))...), steps: []step{
			{}, {second: 1, put: current(crashed(5)), cause: v1.AppCrash}, {second: 2, put: current(crashed(6)), want: fails}}},
		{name: "a cause that cannot heal fails at the first crash", start: web, reason: "does not heal", steps: []step{
			{put: current(crashed(1)), cause: v1.EnvMissing, want: fails}}},
		{name: "unless its confidence is not high", start: web, confidence: v1.Medium, steps: []step{
			{put: current(crashed(1)), cause: v1.EnvMissing}, {second: 1, put: current(crashed(2)), want: fails}}},
		{name: "or tolerated", start: web, tolerate: []v1.Cause{v1.EnvMissing}, reason: "tolerated", steps: []step{
			{put: current(crashed(3)), cause: v1.EnvMissing}, {second: 200}}},
		{name: "a tag that does not exist", start: with(current(noImage)...), steps: []step{{cause: v1.ImageNotFound, want: fails}}},
		{name: "a slow start outlasts the grace", start: with(append(current(starting), warning("pod/new", "Unhealthy"))...), steps: []step{
			{cause: v1.NotReady}, {second: 200}, {second: 201, put: current(ready)}, {second: 216, want: passes}}},

		{name: "a dependency comes up in time", start: web, steps: []step{
			{put: current(crashed(3)), cause: v1.DependencyUnreachable}, {second: 55, put: current(readyAfter(3, 0)), cause: v1.Unknown},
			{second: 65}, {second: 70, want: passes}}},
		{name: "a dependency never comes", start: web, reason: "did not heal within 1m0s", steps: []step{
			{put: current(crashed(1)), cause: v1.DependencyUnreachable}, {second: 30, put: current(crashed(3))}, {second: 59},
			{second: 60, want: fails}}},
		{name: "running between crashes does not renew the grace", start: web, steps: []step{
			{put: current(readyAfter(1, 0)), cause: v1.DNSFailed}, {second: 10, put: current(starting)},
			{second: 61, put: current(readyAfter(2, 0)), want: fails}}},
		{name: "crashes within the grace do not count as a first crash", start: web, steps: []step{
			{put: current(crashed(2)), cause: v1.DependencyUnreachable}, {second: 20, put: current(crashed(3)), cause: v1.AppCrash},
			{second: 40, put: current(crashed(4)), want: fails}}},
		{name: "the cause has changed when the grace ends", start: with(current(noImage)...), steps: []step{
			{cause: v1.ImagePullFailed}, {second: 60, cause: v1.ImagePullDenied}, {second: 120, want: fails}}},
		{name: "no node", start: with(current(`phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]`)...),
			steps: []step{{cause: v1.Unschedulable}, {second: 60, want: fails}}},
		{name: "pods are refused", start: with(warning("rs/web-2", "FailedCreate")),
			steps: []step{{cause: v1.CreateDenied}, {second: 60, want: fails}}},

		{name: "crashing before the start, with nothing to repair but the template", start: with(current(crashed(4))...),
			steps: []step{{cause: v1.AppCrash, want: fails}}},
		{name: "its Secret has just been repaired", start: with(withSecret(crashed(4))), steps: []step{
			{cause: v1.EnvMissing}, {second: 100}, {second: 101, put: []string{withSecret(readyAfter(4, time.Minute))}},
			{second: 116, want: passes}}},
		{name: "its Secret has not been repaired", start: with(withSecret(crashed(4))), steps: []step{
			{cause: v1.EnvMissing}, {second: 20, put: []string{withSecret(crashed(5))}, want: fails}}},
		{name: "its Role has just been granted", start: with(current(crashed(8))...), reason: "next start",
			steps: []step{{cause: v1.RBACDenied}, {second: 200}}},
		{name: "the old revision is not blamed", start: with(pod("old", "rs/web-1", crashed(1))), steps: []step{
			{put: append(current(ready), pod("old", "rs/web-1", crashed(2))), cause: v1.EnvMissing}, {second: 15, want: passes}}},

		{name: "rolled back to a healthy revision", start: with(pod("old", "rs/web-1", ready)), reason: "rolled back", steps: []step{
			{put: current(starting)}, {second: 30, put: []string{deployment("v1", one)}, want: fails}}},
		{name: "a healthy revision may be rolled back", start: with(current(ready)...), steps: []step{
			{}, {second: 1, put: []string{deployment("v1", one), pod("old", "rs/web-1", ready)}}, {second: 16, want: passes}}},
		{name: "a newer revision gets a new verdict", start: web, steps: []step{
			{put: current(crashed(1)), cause: v1.DNSFailed}, {second: 1, put: []string{replicaSet(3)}},
			{second: 2, put: []string{deployment("v3", one), pod("fixed", "rs/web-3", ready)}}, {second: 17, want: passes}}},
		{name: "uninstalled", start: web, reason: "deleted", steps: []step{
			{put: current(crashed(1)), cause: v1.DNSFailed}, {second: 1, remove: "deploy/web", want: fails}}},
		{name: "scaled to zero", start: web, reason: "scaled to zero", steps: []step{{put: current(crashed(1)), cause: v1.DNSFailed},
			{second: 1, remove: "pod/new", put: []string{scaledToZero}, want: fails}}},
		{name: "deleted while healthy", start: with(current(ready)...), reason: "does not exist",
			steps: []step{{}, {second: 1, remove: "deploy/web"}}},

		{name: "a fault of a Ready workload gets the grace", start: with(current(ready)...), whileReady: v1.DependencyAuth,
			reason: "did not heal", steps: []step{{}, {second: 15}, {second: 74}, {second: 80, want: fails}}},
		{name: "a fault of a Ready workload heals", start: with(current(ready)...), whileReady: v1.DependencyAuth, healedAt: 30,
			steps: []step{{}, {second: 15}, {second: 30, want: passes}}},
		{name: "a fault of a Ready workload is tolerated", start: with(current(ready)...), whileReady: v1.DependencyAuth,
			tolerate: []v1.Cause{v1.DependencyAuth}, reason: "tolerated", steps: []step{{}, {second: 15, want: passes}}},
		{name: "scaling up does not restart the stable period", start: with(current(ready)...), steps: []step{
			{}, {second: 10, put: []string{scaledUp, pod("more", "rs/web-2", starting)}}, {second: 15, want: passes}}},
		{name: "a pod that is added and cannot start holds up a pass", start: with(current(ready)...), steps: []step{
			{}, {second: 10, put: []string{scaledUp, pod("more", "rs/web-2", noImage)}, cause: v1.ImagePullFailed}, {second: 15}}},
		{name: "a pod that stops being Ready restarts the stable period", start: with(current(ready)...), steps: []step{
			{}, {second: 10, put: current(starting)}, {second: 11, put: current(ready)}, {second: 25}, {second: 26, want: passes}}},

		{name: "failures that a Job's policy ignores", target: "job/web", start: []string{ignoring(0)}, steps: []step{
			{put: []string{pod("a", "job/web", jobError), pod("b", "job/web", jobError)}, cause: v1.AppCrash},
			{second: 1, put: []string{ignoring(1), pod("c", "job/web", jobError)}},
			{second: 2, put: []string{ignoring(2), pod("d", "job/web", jobError)}, want: fails}}},
		{name: "a Job counts for each index", target: "job/web", start: []string{workload("job/web", "backoffLimitPerIndex: 1", "")},
			reason: "index 1", steps: []step{
				{put: []string{pod("a", "job/web", jobError), pod("b", "job/web", jobError)}, cause: v1.AppCrash},
				{second: 1, put: []string{workload("job/web", "backoffLimitPerIndex: 1", `failedIndexes: "1"`)}, want: fails}}},
		{name: "a Job that fails for an unknown reason gets the grace", target: "job/web", start: job, reason: "did not heal", steps: []step{
			{put: []string{pod("a", "job/web", jobError), pod("b", "job/web", jobError)}, cause: v1.Unknown},
			{second: 59}, {second: 60, want: fails}}},
		{name: "a Job's crashes add up over its pods", target: "job/web", start: job, steps: []step{
			{put: []string{pod("a", "job/web", jobError)}, cause: v1.AppCrash},
			{second: 10, put: []string{pod("b", "job/web", jobError)}, want: fails}}},
		{name: "a Job succeeds at its second try, and is deleted at once", target: "job/web", start: job, steps: []step{
			{put: []string{pod("a", "job/web", jobError)}, cause: v1.AppCrash},
			{second: 1, put: []string{workload("job/web", "", complete)}, remove: "job/web", want: passes}}},
		{name: "a Job's retry runs past the grace", target: "job/web", start: job, steps: []step{
			{put: []string{pod("a", "job/web", jobError)}, cause: v1.DependencyUnreachable},
			{second: 10, put: []string{pod("b", "job/web", ready)}}, {second: 200}}},
		{name: "a failed Job fails although its cause is tolerated", target: "job/web",
			start: job, tolerate: []v1.Cause{v1.AppCrash}, steps: []step{
				{put: []string{workload("job/web", "", jobFailed), pod("a", "job/web", jobError)}, cause: v1.AppCrash, want: fails}}},
	} {
		t.Run(scenario.name, func(t *testing.T) {
			policy := &Policy{StableFor: 15 * time.Second, Grace: time.Minute, Tolerate: scenario.tolerate}
			c, tracker, began := cacheOf(t, scenario.start...), newTracker(ref(cmp.Or(scenario.target, "deploy/web"))), time.Now()
			var cause v1.Cause
			for _, step := range scenario.steps {
				now := began.Add(time.Duration(step.second) * time.Second)
				put(t, c, now, step.put...)
				c.remove(ref(step.remove))
				cause = cmp.Or(step.cause, cause)
				for range 4 {
					r := rolloutOf(c, tracker.ref, true)
					if tracker.update(r, symptomsOf(c, r), policy, now); tracker.result == v1.ResultUndecided && tracker.hasUndiagnosed() {
						d := tracker.newDiagnosis(now)
						d.report = finding(d.set, cause, cmp.Or(scenario.confidence, v1.High))
						tracker.recordDiagnosis(d)
					} else if tracker.period.kubelets.due {
						tracker.period.kubelets.recordAnswer(scenario.kubeletSawCrash, now)
					} else if tracker.period.serving.due {
						d := tracker.newServingDiagnosis(now)
						d.report = servingFinding(scenario.whileReady, scenario.healedAt == 0 || step.second < scenario.healedAt)
						tracker.recordServing(d)
					}
				}
				if want := cmp.Or(step.want, v1.ResultUndecided); tracker.result != want {
					t.Fatalf("after %d s: %s (%s), want %s", step.second, tracker.result, tracker.reason, want)
				}
			}
			if !strings.Contains(tracker.reason, scenario.reason) {
				t.Errorf("the reason is %q, want %q in it", tracker.reason, scenario.reason)
			}
		})
	}
}

func TestACrashWhoseLogIsUnavailableGetsTheGrace(t *testing.T) {
	set := &evidence.Set{Pods: []*evidence.Pod{{}}}
	d := &diagnosis{set: set, report: finding(set, v1.Unknown, v1.Low)}
	crash, known := symptom{pod: "a", container: "app", crashes: 2}, &diagnosis{report: finding(set, v1.DNSFailed, v1.High)}
	set.Note(v1.NoteForbidden, "no access to logs")
	if _, failPolicy := d.classify(crash); failPolicy != causes.OnSecondCrash {
		t.Errorf("logs that may never be read: policy %d", failPolicy)
	}
	set.Note(v1.NoteUnavailable, "the node does not answer")
	if _, failPolicy := d.classify(crash); failPolicy != causes.AfterGrace || d.supersedes(known, false) {
		t.Errorf("logs that could not be read this time: policy %d, supersedes %t", failPolicy, d.supersedes(known, false))
	}
}
