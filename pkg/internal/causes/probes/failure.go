package probes

import (
	"cmp"
	"sync"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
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
	probeOutput = lazy.Regexp(`(?is)(?:Liveness|Readiness|Startup) probe (?:failed|errored)[^:]*:\s*(.*)`)
	probePath   = lazy.Regexp(`https?://[^/"\s]+(/[^"\s]*)`)
	// byKubelet matches the output of the kubelet's own HTTP, TCP and gRPC probes.
	byKubelet  = lazy.Regexp(`^(?:Get |dial tcp|HTTP probe failed|timeout: )`)
	noListener = lazy.Regexp(`(?i)connection refused|failed to connect service|strconv\.Atoi|port .* not found`)
	noRoute    = lazy.Regexp(`(?i)dial tcp \S+ (?:i/o timeout|connect: (?:no route to host|network is unreachable|invalid argument))|` +
		`while waiting for connection`)
	// probeTimeout matches the kubelet's and the runtimes' words, and not a timeout that a probe's command reports of its own.
	probeTimeout = lazy.Regexp(`(?s)^Get .*(?:Client\.Timeout|deadline exceeded|i/o timeout|handshake timeout)|^timeout: health rpc|` +
		`^command (?:".*" )?timed out|^rpc error: .*(?:DeadlineExceeded|timed out|timeout \S+ exceeded)|^context deadline exceeded$`)
	dropped = lazy.Regexp(`\bEOF$|connection reset by peer`)
)

// failure is a failing probe, with the candidate that blames it.
type failure struct {
	*causes.Candidate
	kind facts.ProbeKind
	// probe is nil if the spec is not known, and output empty if no event has it.
	probe  *corev1.Probe
	output string
	// These are read from the log on first use.
	progress  func() progress
	listeners func() []listener
}

func subject(kind facts.ProbeKind) string { return string(kind) + " probe" }

func newFailure(t *facts.Container, cause v1.Cause, basis causes.Signal, kind facts.ProbeKind, effect string) failure {
	event := t.ProbeFailure(kind)
	f := failure{
		kind: kind, probe: kind.Of(t.Spec), output: probeOutput.Find(facts.EventMessage(event).Text),
		progress:  sync.OnceValue(func() progress { return readProgress(t.Log) }),
		listeners: sync.OnceValue(func() []listener { return readListeners(t) }),
	}
	what := cmp.Or(facts.DescribeProbe(f.probe), probePath.Find(f.output))
	f.Candidate = causes.New(t, cause, basis, "event/probe", "The %s probe%s fails, %s.",
		kind, prose.If(what == "", "", " ("+prose.Code(what)+")"), effect).About(subject(kind)).QuoteEvent(event)
	// The kubelet soon stops recording a probe's failures, so the last may be from before the program was up.
	if f.output == "" || f.refused() || f.timesOut() {
		if status, line := f.answerInLog(); status != "" {
			f.output = "HTTP probe failed with statuscode: " + status
			f.QuoteLog(line)
		}
	}
	f.Message = f.output
	if port := f.port(); port != 0 {
		f.Facts.Port = portText(port)
	}
	return f
}

// failing blames a probe. Unless it is misconfigured, it is an effect of whatever the log shows the program to be stuck on.
func failing(t *facts.Container, cause v1.Cause, basis causes.Signal, kind facts.ProbeKind, effect string) *causes.Candidate {
	f := newFailure(t, cause, basis, kind, effect)
	if f.misconfigured() {
		return f.For(causes.Slight, "The probe cannot succeed as it is written.").ExplainsLog()
	}
	f.FollowsFrom = f.followsFrom
	f.AsEffect = func(chosen *causes.Candidate) {
		chosen.Explain("The %s probe fails as a result.", kind)
		chosen.Evidence = lists.AppendNew(chosen.Evidence, f.Evidence...)
	}
	f.Remedy = func(*causes.Candidate) { f.judge() }
	return f.Candidate
}

// followsFrom reports whether an error in the log accounts for the way in which the probe fails.
// One that the program does not wait on or try again must be stated outright to account for a kill that the kubelet reports.
func (f failure) followsFrom(other *causes.Candidate) bool {
	switch {
	case !other.FromLog || other.Score() < causes.Plausible || f.startsSlowly() != nil:
		return false
	case causes.Has(other.Cause, causes.Awaited|causes.Retried|causes.InProbeOutput) || other.Cause == v1.OOMKilled:
		return true
	default:
		return f.Cause == v1.NotReady || f.Weighed[0] != causes.Reported || other.Weighed[0].Weight >= causes.Stated
	}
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

// runsCommand reports whether the probe is an exec probe.
func (f failure) runsCommand() bool {
	if f.probe != nil {
		return f.probe.Exec != nil
	}
	return f.output != "" && !byKubelet.Matches(f.output)
}

func (f failure) refused() bool { return !f.runsCommand() && noListener.Matches(f.output) }

func (f failure) timesOut() bool {
	return probeTimeout.Matches(f.output) && !noListener.Matches(f.output) && !noRoute.Matches(f.output)
}

// judge explains a probe that may be written rightly, by how it fails and by what the log says.
// The rule names the case, so that the catalogue's situations can add to it.
func (f failure) judge() {
	switch work := f.startsSlowly(); {
	case work != nil:
		f.explainSlowStart(work)
	case f.timesOut():
		f.Rule = "probe/timeout"
		f.explainTimeout()
	case f.runsCommand():
		f.Rule = "probe/command"
		f.explainCommand()
	case f.refused():
		f.Rule = "probe/refused"
		f.explainRefusal()
	case noRoute.Matches(f.output):
		f.Rule = "probe/no-route"
		f.Explain("The kubelet gets no connection to the pod, and no refusal either: %s.", causes.Inline(noRoute().FindString(f.output))).
			Advise("If other pods of this node fail so too, look at its network plugin and firewall. " +
				"If not, look for a network policy that shuts out the node, or a program too busy to accept connections.").PointAtNode()
	case httpStatus.Matches(f.output) || notServing.Matches(f.output):
		f.Rule = "probe/unhealthy"
		f.explainUnhealthy()
	case dropped.Matches(f.output):
		f.Rule = "probe/dropped"
		f.Explain("The connection is closed with no answer.").
			Advise("Check that the port speaks the probe's protocol, and that no worker process dies on the request.")
	case f.output != "":
		f.Explain("It reports: %s.", causes.Inline(f.output))
	default:
		if f.Explain("No event says how it fails."); f.mayBeStarting() {
			f.Otherwise("%s", f.ifStarting())
		}
	}
	if len(f.Offers) == 0 {
		f.QuoteLog(f.Target.LogAnalysis().Lines...).SuggestLog()
	}
}
