package rank

import (
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// These tests register no cause: the ranking must work without knowing any.
func candidate(cause v1.Cause, score int) *causes.Candidate {
	return causes.New(facts.NewTarget(&facts.Cluster{Set: &evidence.Set{}}, "shop"), cause, causes.Signal{Weight: score}, "rule", "%s", cause)
}

func outcome(c *causes.Candidate) string {
	if c == nil {
		return "none"
	}
	return prose.OneLine(append([]string{string(c.Cause), string(c.Confidence)},
		lists.Map(c.Alternatives, func(other v1.Alternative) string { return string(other.Cause) })...)...)
}

func TestChoose(t *testing.T) {
	const stated, likely, possible = causes.Stated, causes.Likely, causes.Possible
	effect := func(c *causes.Candidate) *causes.Candidate {
		c.FollowsFrom = func(*causes.Candidate) bool { return true }
		return c
	}
	type list = []*causes.Candidate
	for name, test := range map[string]struct {
		candidates func() list
		want       string
	}{
		"nothing speaks for any":     {func() list { return list{nil, candidate("a", 0)} }, "none"},
		"a hint":                     {func() list { return list{candidate("a", possible)} }, "a low"},
		"a clear lead":               {func() list { return list{candidate("a", likely), candidate("b", stated)} }, "b high a"},
		"a close rival":              {func() list { return list{candidate("a", stated), candidate("b", stated+causes.Slight)} }, "b medium a"},
		"the same cause is no rival": {func() list { return list{candidate("a", stated), candidate("a", stated)} }, "a high"},
		"an effect is no rival":      {func() list { return list{effect(candidate("a", stated)), candidate("b", stated)} }, "b high a"},
		"an effect stays behind":     {func() list { return list{candidate("a", 2*stated), candidate("b", likely).Overrides()} }, "b medium a"},
		"each claims to explain other": {func() list {
			return list{candidate("a", likely).Overrides(), candidate("b", stated).Overrides()}
		}, "b high a"},
	} {
		reversed := test.candidates()
		slices.Reverse(reversed)
		for _, candidates := range []list{test.candidates(), reversed} {
			if got := outcome(Choose(candidates)); got != test.want {
				t.Errorf("%s: got %q, want %q", name, got, test.want)
			}
		}
	}
}

func TestOnlyTheChosenIsCompletedAndOnlyOnce(t *testing.T) {
	cause, effect := candidate("cause", causes.Stated).Overrides(), candidate("effect", causes.Likely)
	cause.Remedy = func(c *causes.Candidate) { c.Explain("Remedy.") }
	effect.Remedy = func(*causes.Candidate) { t.Error("the effect's remedy ran") }
	effect.AsEffect = func(chosen *causes.Candidate) { chosen.Explain("Effect.") }
	chosen := Choose([]*causes.Candidate{Choose([]*causes.Candidate{effect, cause})})
	want := []v1.Signal{
		{Cause: "cause", Weight: 70}, {Cause: "effect", Weight: 45},
		{Cause: "effect", Weight: -50, Text: "The failure is explained without it, by cause."},
	}
	if chosen.Explanation != "Remedy. Effect." || !slices.Equal(chosen.Signals, want) {
		t.Errorf("got %q and %+v", chosen.Explanation, chosen.Signals)
	}
}

// The checks below propose the cause that a label of the pod names, as in "ended: likely".
func init() {
	propose := func(about causes.Subject, t *facts.Target, label string) *causes.Candidate {
		score := map[string]int{"stated": causes.Stated, "likely": causes.Likely}[t.Labels[label]]
		return causes.New(about, v1.Cause(label), causes.Signal{Weight: score}, "rule", "")
	}
	for label, stage := range map[string]causes.Stage{"scheduling": causes.Scheduling, "stalled": causes.Stalled, "pod": causes.Manifest} {
		causes.RegisterChecks(causes.Check{Stage: stage, Pod: func(p *facts.Pod) *causes.Candidate { return propose(p, p.Target, label) }})
	}
	for label, stage := range map[string]causes.Stage{
		"pull": causes.Pull, "ended": causes.Ended, "image": causes.Ended, "running": causes.Running, "container": causes.Manifest,
	} {
		causes.RegisterChecks(causes.Check{Stage: stage, ReadsImage: label == "image", Container: func(t *facts.Container) *causes.Candidate {
			return propose(t, t.Target, label)
		}})
	}
	causes.RegisterChecks(causes.Check{Skip: func(p *facts.Pod) bool { return p.Labels["skip"] != "" }})
}

func TestStages(t *testing.T) {
	now := time.Now()
	crash := corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1}}
	running := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(now.Add(-24 * time.Hour))}}
	crashed, unready := corev1.ContainerStatus{State: crash}, corev1.ContainerStatus{State: running}
	crashedLongAgo := corev1.ContainerStatus{State: running, LastTerminationState: crash, RestartCount: 1}
	for _, test := range []struct {
		labels string
		status corev1.ContainerStatus
		rank   func(*facts.Pod) []*causes.Candidate
		want   string
	}{
		{"scheduling=likely,ended=stated", crashed, Pod, "scheduling medium"},
		{"pull=likely,ended=stated", crashed, Pod, "pull medium"},
		{"ended=stated,image=stated", crashed, Pod, "ended high"},
		{"ended=likely,image=stated", crashed, Pod, "image high ended"},
		{"ended=stated,running=likely", crashed, Pod, "ended high"},
		{"ended=stated,running=likely", crashedLongAgo, Pod, "running medium"},
		{"ended=stated,stalled=likely", unready, Pod, "stalled medium"},
		{"ended=stated,skip=yes", crashed, Pod, ""},
		{"pod=likely,container=stated", crashed, Manifest, "pod medium, container high"},
	} {
		pod := &evidence.Pod{}
		pod.Labels, _ = labels.ConvertSelectorToLabelsMap(test.labels)
		pod.Spec.Containers, pod.Status.ContainerStatuses = make([]corev1.Container, 1), []corev1.ContainerStatus{test.status}
		found := test.rank(facts.NewPod(&facts.Cluster{Set: &evidence.Set{Now: now}, Rules: catalogue(t)}, pod))
		if got := strings.Join(lists.Map(found, outcome), ", "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.labels, got, test.want)
		}
	}
}

func catalogue(t *testing.T) *rules.Catalogue {
	t.Helper()
	loaded, err := rules.Load()
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}
