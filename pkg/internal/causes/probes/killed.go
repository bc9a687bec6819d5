// Package probes has the causes in which the kubelet's probes and hooks fail.
package probes

import (
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "probe-killed",
		When:    "The kubelet kills the container because its liveness or startup probe fails.",
		Subject: "the probe",
		Traits:  causes.NodeLocal,
		Revert:  facts.AreaProbes,
		Checks:  []causes.Check{{Stage: causes.Ended, Container: killed}},
	})
}

func killed(t *facts.Container) *causes.Candidate {
	kill := facts.KillingProbe(t)
	if kill == nil {
		return nil
	}
	basis := causes.Reported
	if kill.Event == nil || t.KillUnrecorded {
		basis = causes.Suggested("The probe keeps failing, and the run ended as a kill does.")
	}
	c := failing(t, v1.ProbeKilled, basis, kill.Kind, "so the kubelet kills the container").QuoteEvent(kill.Event)
	if kill.Doubtful {
		c.Against(c.Score()-causes.Plausible, "The program may have ended by itself.")
		c.Explains, c.AsEffect = nil, nil
		c.FollowsFrom = func(other *causes.Candidate) bool { return other.FromLog || other.Score() >= causes.Stated }
	}
	if t.Run.ExitedWith(137) {
		c.RuleOut(v1.OOMKilled, "Exit code 137 is any SIGKILL, and the runtime reports no OOM kill.")
	}
	return c
}
