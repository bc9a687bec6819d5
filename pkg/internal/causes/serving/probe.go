package serving

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Serving, Container: noteFailingProbe})
}

// noteFailingProbe notes a probe that fails up to now, though not yet often enough in a row for the kubelet to act.
func noteFailingProbe(t *facts.Container) *causes.Candidate {
	for _, kind := range []facts.ProbeKind{facts.Liveness, facts.Readiness} {
		probe, event := kind.Of(t.Spec), t.ProbeFailure(kind)
		if probe == nil || !facts.Recurs(event) || !goesOn(t, probe, event) {
			continue
		}
		// In describe text, an event does not say which container it is about.
		owner := prose.If(event.InvolvedObject.FieldPath == "", t.Top.String(), subject(t))
		t.NoteOnce(v1.NoteWarning, owner+" is Ready, but its "+string(kind)+" probe ", "has failed %s: %#q. After %d in a row, %s.",
			prose.Count(int(facts.Occurrences(event)), "time"), causes.Inline(event.Message),
			facts.FailureThreshold(probe), prose.If(kind == facts.Liveness, "the container is restarted", "the pod gets no traffic"))
	}
	return nil
}

// goesOn tells a probe that still fails from one that failed while the program started.
func goesOn(t *facts.Container, probe *corev1.Probe, event *corev1.Event) bool {
	last, within := evidence.LastSeen(event), 3*facts.Period(probe)+10*time.Second
	if ready := evidence.PodCondition(&t.Pod.Pod, corev1.PodReady); ready != nil && !last.After(ready.LastTransitionTime.Add(time.Second)) {
		return false
	}
	if t.Partial && last.Sub(t.Status.State.Running.StartedAt.Time) < facts.StartingTime && probe == t.Spec.ReadinessProbe {
		return false // describe does not say when the pod became Ready
	}
	if facts.DropsEvents(t.Events) {
		within += 5 * time.Minute
	}
	return t.Since(last) <= within
}
