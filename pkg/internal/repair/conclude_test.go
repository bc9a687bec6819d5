package repair

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

func fault(cause v1.Cause, subjects ...string) v1.Finding {
	return v1.Finding{Cause: cause, Container: "app", Subjects: subjects, Impact: v1.ImpactDown}
}

func TestWhatStaysWhenTheWorkloadStillFails(t *testing.T) {
	ready := func(f v1.Finding) round { return round{finding: f, fix: v1.Fix{Trust: v1.TrustReady}} }
	guess := func(f v1.Finding) round { return round{finding: f, fix: v1.Fix{Trust: v1.TrustGuess}} }
	queue, token, memory := fault(v1.EnvMissing, "QUEUE"), fault(v1.EnvMissing, "TOKEN"), fault(v1.OOMKilled, "32Mi")
	probe := func(failure string) v1.Finding {
		return v1.Finding{Cause: v1.NotReady, Evidence: []v1.Evidence{{Source: v1.SourceEvent, Text: "Readiness probe failed: " + failure}}}
	}
	refused := probe(`Get "http://10.0.0.1:81/up": connection refused`)
	stuck := queue
	stuck.Impact = v1.ImpactRolloutStuck
	for name, c := range map[string]struct {
		rounds         []round
		now            v1.Finding
		helped, stayed int
	}{
		"the same fault":                {[]round{ready(queue)}, queue, 0, 0},
		"another variable":              {[]round{ready(queue)}, token, 1, 1},
		"one of two variables is left":  {[]round{ready(fault(v1.EnvMissing, "QUEUE", "TOKEN"))}, token, 0, 0},
		"a higher limit is reached too": {[]round{guess(memory)}, fault(v1.OOMKilled, "256Mi"), 0, 0},
		"another port refuses too":      {[]round{guess(refused)}, probe(`Get "http://10.0.0.2:80/up": connection refused`), 0, 0},
		"the port answers, with a 404":  {[]round{guess(refused)}, probe("HTTP probe failed with statuscode: 404"), 1, 0},
		"a guess that is not borne out": {[]round{ready(queue), guess(memory)}, token, 2, 1},
		"a ready fix behind a guess":    {[]round{guess(memory), ready(queue)}, token, 2, 0},
		"the first fault is back":       {[]round{ready(queue), ready(token)}, queue, 0, 0},
		"the pod no longer fits a node": {[]round{ready(memory)}, fault(v1.Unschedulable), 1, 0},
		"the pod is now created":        {[]round{ready(fault(v1.CreateDenied))}, fault(v1.Unschedulable), 1, 1},
		"the old revision went down":    {[]round{ready(stuck)}, token, 1, 0},
	} {
		faults := []v1.Finding{c.now}
		if helped, stayed := helpful(c.rounds, faults), worthKeeping(c.rounds, faults); helped != c.helped || stayed != c.stayed {
			t.Errorf("%s: %d helped and %d stay, want %d and %d", name, helped, stayed, c.helped, c.stayed)
		}
	}
}

func TestAFixNeverUndoesAnEarlierOne(t *testing.T) {
	spec := func(account string) *corev1.PodSpec { return &corev1.PodSpec{ServiceAccountName: account} }
	first := fix.Plan{Target: fix.Target{Spec: spec("a")}, After: spec("b")}
	if !revisits(fix.Plan{After: spec("a")}, first) || revisits(fix.Plan{After: spec("c")}, first) {
		t.Error("only the plan that leads back to a should be passed over")
	}
}
