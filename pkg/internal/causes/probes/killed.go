// Package probes has the causes in which the kubelet's probes and hooks fail.
package probes

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "probe-killed",
		When:    "The kubelet kills the container because its liveness or startup probe fails.",
		Subject: "the probe",
		Traits:  causes.NodeLocal,
		Revert:  facts.AreaProbes,
		Checks:  []causes.Check{{Stage: causes.Ended, Container: killed}},
		Widen:   widen,
	})
}

func killed(t *facts.Container) *causes.Candidate {
	kill := facts.KillingProbe(t)
	if kill == nil {
		return killedOnTime(t)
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

// killedOnTime covers a run that was told to stop just when a probe would give up on it, when no event shows that. The kubelet drops some.
func killedOnTime(t *facts.Container) *causes.Candidate {
	kind := facts.Liveness
	if t.Spec.StartupProbe != nil {
		kind = facts.Startup
	}
	ran, timed := t.Run.Duration()
	probe := kind.Of(t.Spec)
	if probe == nil || !timed || t.Run.Interrupted() || t.Status.RestartCount < 2 {
		return nil
	}
	window, period := facts.FailureWindow(probe), facts.Period(probe)
	if ran < max(window-period, shortWindow) || ran > window+2*period {
		return nil
	}
	logged := func(role logs.Role) bool {
		return slices.ContainsFunc(logs.Parse(t.Log), func(r logs.Record) bool { return len(r.Messages) > 0 && r.Messages[0].Roles.Has(role) })
	}
	// Go's runtime, as process 1, exits with 2 on SIGTERM.
	silently := t.Run.ExitedWith(0, 2) && t.ProbeFailure(facts.Readiness) != nil
	signalled := t.Run.ExitedWith(143) || logged(logs.StopSignal)
	if !signalled && !silently && (!t.Run.ExitedWith(0) || !logged(logs.Stopping)) {
		return nil
	}
	c := causes.New(t, v1.ProbeKilled, causes.Suggested("The run ended when the probe would give up."), "status/probe-timing",
		"The container is stopped after %s, which is when its %s probe gives up, so that probe most likely fails.", prose.Duration(ran), kind).
		About(string(kind) + " probe").QuoteLog(t.LogAnalysis().Lines...).SuggestDescribe().
		Otherwise("If the program needs longer to start, give it more time with a startupProbe. If not, make the probe's check by hand.")
	// A crash after the signal is a fault of the shutdown.
	c.Explains = func(other *causes.Candidate) bool { return signalled && causes.Has(other.Cause, causes.Generic) }
	c.FollowsFrom = func(other *causes.Candidate) bool {
		return other.FromLog && other.Score() >= causes.Plausible && !c.Explains(other)
	}
	return c
}
