package probes

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(
		causes.Check{Stage: causes.Ended, Container: reportedByProbe},
		causes.Check{Stage: causes.Running, Container: reportedByProbe},
	)
}

var (
	probeOutput  = lazy.Regexp(`(?is)(?:Liveness|Readiness|Startup) probe (?:failed|errored)[^:]*:\s*(.*)`)
	probePath    = lazy.Regexp(`https?://[^/"\s]+(/[^"\s]*)`)
	noListener   = lazy.Regexp(`(?i)connection refused|failed to connect service|strconv\.Atoi|port .* not found`)
	probeTimeout = lazy.Regexp(`(?i)timeout|timed out|deadline exceeded`)
)

// failure is a failing probe, with the candidate that blames it.
type failure struct {
	*causes.Candidate
	kind facts.ProbeKind
	// probe is nil if the spec is not known, and output empty if no event has it.
	probe  *corev1.Probe
	output string
}

// failing blames a probe. Unless it is misconfigured, it is an effect of whatever the log shows the program to be stuck on.
func failing(t *facts.Container, cause v1.Cause, basis causes.Signal, kind facts.ProbeKind, effect string) *causes.Candidate {
	event := t.ProbeFailure(kind)
	f := failure{kind: kind, probe: kind.Of(t.Spec), output: probeOutput.Find(facts.EventMessage(event).Text)}
	what := cmp.Or(facts.DescribeProbe(f.probe), probePath.Find(f.output))
	f.Candidate = causes.New(t, cause, basis, "event/probe", "The %s probe%s fails, %s.",
		kind, prose.If(what == "", "", " ("+prose.Code(what)+")"), effect).About(string(kind) + " probe").QuoteEvent(event)
	if f.probe != nil && f.misconfigured() {
		return f.For(causes.Slight, "The probe cannot succeed as it is written.").ExplainsLog()
	}
	f.FollowsFrom = func(other *causes.Candidate) bool { return other.FromLog && other.Score() >= causes.Plausible }
	f.AsEffect = func(chosen *causes.Candidate) {
		chosen.Explain("The %s probe fails as a result.", kind)
		chosen.Evidence = lists.AppendNew(chosen.Evidence, f.Evidence...)
	}
	f.Remedy = func(*causes.Candidate) { f.allowTime() }
	return f.Candidate
}

// reportedByProbe covers a probe's command that repeats the program's own error.
func reportedByProbe(t *facts.Container) *causes.Candidate {
	for _, kind := range facts.ProbeKinds {
		event := t.ProbeFailure(kind)
		if event == nil || t.HasState() && !facts.Unresponsive(t) {
			continue
		}
		if c := causes.FromMessage(t, probeOutput.Find(event.Message)); c != nil && causes.Has(c.Cause, causes.InProbeOutput) {
			c.FromLog = true
			return c.Explain("The %s probe reports this.", kind).QuoteEvent(event)
		}
	}
	return nil
}

const (
	// A startup probe that a fix adds runs every startupPeriod seconds, for at least startupTime.
	startupPeriod = 5
	startupTime   = 5 * time.Minute
	// killDelay is how long a busy node may take to act on a failed probe.
	killDelay = 20 * time.Second
)

// allowTime covers a probe that is configured rightly, but may give the program too little time.
func (f failure) allowTime() {
	t := f.Target
	hurried := f.probe != nil && f.probe.TimeoutSeconds < 5 && probeTimeout.Matches(f.output) && !prose.Mentions(f.output, "failed to connect")
	if f.output != "" && !noListener.Matches(f.output) {
		f.Explain("It reports: %s.", causes.Inline(f.output))
	}
	switch {
	case f.probe == nil:
		f.Advise("If the program is only slow to start, give it a startupProbe that waits long enough. " +
			"If not, its log says why it does not answer.")
	case hurried && (f.Cause == v1.NotReady || !f.neverUp() || prose.Mentions(f.output, "awaiting headers")):
		f.raiseTimeout()
	case f.Cause == v1.ProbeKilled && f.neverUp():
		f.addStartupProbe()
	case t.Health == evidence.Unready && noListener.Matches(f.output):
		f.Explain("Nothing %s on that port yet.", prose.If(f.probe.GRPC != nil, "speaks gRPC without TLS", "listens"))
	}
	if f.Explanation == "" && f.output != "" {
		f.Explain("It reports: %s.", causes.Inline(f.output))
	}
	if len(f.Offers) == 0 {
		f.QuoteLog(t.LogAnalysis().Lines...).SuggestLog()
	}
}

// neverUp reports whether the run may have been killed before the probe ever succeeded.
func (f failure) neverUp() bool {
	ran, _ := f.Target.Run.Duration()
	grace := ptr.Deref(f.Target.PodSpec.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds)
	return f.kind == facts.Startup || ran <= facts.FailureWindow(f.probe)+time.Duration(grace)*time.Second+2*facts.Period(f.probe)+killDelay
}

func (f failure) raiseTimeout() {
	f.Guess("give the probe 10 seconds to answer", "This assumes that the program is slow, not hung. A low CPU limit also makes it slow.",
		f.Target.Edit(func(container *corev1.Container) {
			for _, probe := range facts.Probes(container) {
				if facts.DescribeProbe(probe) == facts.DescribeProbe(f.probe) {
					probe.TimeoutSeconds = max(probe.TimeoutSeconds, 10)
				}
			}
		}))
}

func (f failure) addStartupProbe() {
	window := facts.FailureWindow(f.probe)
	allowed := max(startupTime, 2*window)
	handler := *f.probe.ProbeHandler.DeepCopy()
	added := &corev1.Probe{ProbeHandler: handler, PeriodSeconds: startupPeriod, TimeoutSeconds: f.probe.TimeoutSeconds}
	f.Explain("The program gets about %s to start, and is not up by then.", prose.Duration(window))
	f.Guess("allow "+prose.Duration(allowed)+" for the start with a startup probe",
		"This assumes that the program does come up if it is given time.",
		f.Target.Edit(func(container *corev1.Container) {
			container.StartupProbe = cmp.Or(container.StartupProbe, added)
			container.StartupProbe.FailureThreshold = int32(allowed / facts.Period(container.StartupProbe))
		}))
}
