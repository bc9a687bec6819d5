package probes

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "not-ready",
		When:    "The container runs but fails its readiness probe.",
		Subject: "the probe",
		Gate:    causes.AtTimeout,
		Traits:  causes.Secondary | causes.NodeLocal,
		Revert:  facts.AreaProbes,
		Checks: []causes.Check{
			{Stage: causes.Running, Container: notReady},
			{Stage: causes.Unexplained, Container: notReadyByEvents},
			{Stage: causes.Stalled, Pod: longUnready},
		},
	})
}

var unreadyOnly = causes.Suggested("The container is not ready, and no event of this run says why.")

func unready(t *facts.Container, basis causes.Signal, kind facts.ProbeKind) *causes.Candidate {
	return failing(t, v1.NotReady, basis, kind, "so the pod gets no traffic")
}

// notReady covers a container that runs, and has not crashed lately.
func notReady(t *facts.Container) *causes.Candidate {
	kind := facts.Readiness
	starting := !ptr.Deref(t.Status.Started, true) && t.Spec.StartupProbe != nil
	if starting || t.ProbeFailure(facts.Readiness) == nil && t.ProbeFailure(facts.Startup) != nil {
		kind = facts.Startup
	}
	var running time.Duration
	if state := t.Status.State.Running; state != nil {
		running = t.Since(state.StartedAt.Time)
	}
	switch probe, event := kind.Of(t.Spec), t.ProbeFailure(kind); {
	case event == nil && (probe == nil || running < facts.FailureWindow(probe)+facts.Period(probe)):
		return nil
	case kind == facts.Startup && probe != nil && running < facts.FailureWindow(probe) && !t.Set.Now.IsZero():
		return nil // it has time left, and failing until the program is up is what a startup probe is for
	case event == nil:
		return unready(t, unreadyOnly, kind)
	default:
		return unready(t, causes.Reported, kind)
	}
}

// notReadyByEvents covers input that shows a failing readiness probe, and nothing to suggest a crash.
func notReadyByEvents(t *facts.Container) *causes.Candidate {
	if t.HasState() || t.ProbeFailure(facts.Readiness) == nil || t.Events.Last("BackOff") != nil {
		return nil
	}
	return unready(t, causes.Suggested("Events show the probe failing, and the container's state is not known."), facts.Readiness)
}

// longUnready covers a pod that has had its time to start, and waits for a readiness gate or a container.
func longUnready(p *facts.Pod) *causes.Candidate {
	if !p.Pod.HasStatus() || p.Starting() || p.Status.Phase == corev1.PodFailed {
		return nil
	}
	if ready := p.Condition(corev1.PodReady); ready != nil && ready.Reason == "ReadinessGatesNotReady" {
		return causes.New(p, v1.NotReady, causes.Reported, "status/readiness-gate",
			"The containers are ready, but a readiness gate is not: %s.", causes.Inline(ready.Message)).About("readiness gate").
			Advise("The controller that owns the gate, such as a load balancer's, must set its condition.").SuggestDescribe()
	}
	containers := p.FailingContainers()
	if len(containers) == 0 || evidence.IsInit(&p.Pod.Pod, containers[0].Name) || !p.Partial && containers[0].Spec.ReadinessProbe == nil {
		return nil
	}
	return unready(containers[0], unreadyOnly, facts.Readiness).SuggestDescribe()
}
