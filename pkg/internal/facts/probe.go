package facts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// ProbeKind is one of a container's three probes.
type ProbeKind string

// The kinds of probe.
const (
	Startup   ProbeKind = "startup"
	Liveness  ProbeKind = "liveness"
	Readiness ProbeKind = "readiness"
)

// ProbeKinds lists all kinds.
var ProbeKinds = []ProbeKind{Startup, Liveness, Readiness}

// Of returns the container's probe of this kind, or nil.
func (k ProbeKind) Of(container *corev1.Container) *corev1.Probe {
	switch k {
	case Liveness:
		return container.LivenessProbe
	case Startup:
		return container.StartupProbe
	default:
		return container.ReadinessProbe
	}
}

// Probes lists the probes that a container has.
func Probes(container *corev1.Container) []*corev1.Probe {
	all := []*corev1.Probe{container.StartupProbe, container.LivenessProbe, container.ReadinessProbe}
	return lists.Where(all, func(probe *corev1.Probe) bool { return probe != nil })
}

// Period is the time between two runs of a probe.
func Period(probe *corev1.Probe) time.Duration {
	return time.Duration(cmp.Or(probe.PeriodSeconds, 10)) * time.Second
}

// FailureWindow is how long after the container's start a probe that never succeeds gives up.
func FailureWindow(probe *corev1.Probe) time.Duration {
	return time.Duration(probe.InitialDelaySeconds)*time.Second + Period(probe)*time.Duration(FailureThreshold(probe))
}

// FailureThreshold is how many failures in a row the kubelet acts on.
func FailureThreshold(probe *corev1.Probe) int32 { return cmp.Or(probe.FailureThreshold, 3) }

// ProbePort returns the port of a probe that has one.
func ProbePort(probe *corev1.Probe) (intstr.IntOrString, bool) {
	switch {
	case probe == nil:
	case probe.HTTPGet != nil:
		return probe.HTTPGet.Port, true
	case probe.TCPSocket != nil:
		return probe.TCPSocket.Port, true
	case probe.GRPC != nil:
		return intstr.FromInt32(probe.GRPC.Port), true
	}
	return intstr.IntOrString{}, false
}

// DescribeProbe says what a probe does, in a few words.
func DescribeProbe(probe *corev1.Probe) string {
	switch port, _ := ProbePort(probe); {
	case probe == nil:
	case probe.HTTPGet != nil:
		return fmt.Sprintf("%s :%s%s", cmp.Or(probe.HTTPGet.Scheme, corev1.URISchemeHTTP), port.String(), probe.HTTPGet.Path)
	case probe.TCPSocket != nil:
		return "TCP :" + port.String()
	case probe.GRPC != nil:
		return "gRPC :" + port.String()
	case probe.Exec != nil:
		return redact.Shorten(prose.OneLine(probe.Exec.Command...), 80)
	}
	return ""
}

var (
	probeKill = lazy.Regexp(`(?i)failed (liveness|startup) probe|container "[^"]*" is (unhealthy)`)
	// probeMisconfigured matches the answers of a program that is up, to a probe that can never succeed.
	probeMisconfigured = lazy.Regexp(`statuscode: 40[0-5]|HTTP response to HTTPS|malformed HTTP|TLS handshake$`)
	stopSignal         = lazy.Regexp(`(?i)\bKeyboardInterrupt\b|SignalException|` +
		`(?:received|caught|got|handling|due to)\b.{0,20}\b(?:SIGTERM|signal\W+(?:15|term))`)
)

// SaysStopped reports whether a text of a log shows that the program was told to stop.
func SaysStopped(text string) bool { return stopSignal.Matches(text) }

// ProbeFailure returns the event of this run that best says how a probe fails, or nil: the most exact, then the most frequent.
// The newest is often the refused connection of a container that is being killed.
func (t *Container) ProbeFailure(kind ProbeKind) *corev1.Event {
	if t.Spec.Image != "" && !t.Partial && kind.Of(t.Spec) == nil {
		return nil
	}
	probe := kind.Of(t.Spec)
	plain := probe != nil && probe.HTTPGet != nil && probe.HTTPGet.Scheme != corev1.URISchemeHTTPS
	weight := func(event corev1.Event) int32 {
		redirected := plain && strings.Contains(event.Message, `Get "https://`)
		switch count := Occurrences(&event); {
		case redirected || probeMisconfigured.Matches(event.Message):
			return 100 * count
		case prose.Mentions(event.Message, "connection refused", "errored"):
			return count
		default:
			return 4 * count
		}
	}
	failures := t.RunEvents.Where(func(event corev1.Event) bool {
		return event.Reason == "Unhealthy" && prose.Mentions(event.Message, string(kind)+" probe")
	})
	slices.SortStableFunc(failures, func(a, b corev1.Event) int { return cmp.Compare(weight(a), weight(b)) })
	return failures.Last()
}

// AnswersProbe reports whether the program gave a probe an HTTP status in this run.
func AnswersProbe(t *Container) bool {
	return slices.ContainsFunc(ProbeKinds, func(kind ProbeKind) bool {
		return strings.Contains(EventMessage(t.ProbeFailure(kind)).Text, "statuscode: ")
	})
}

// ProbeKill is the evidence that a probe had the container killed.
type ProbeKill struct {
	Kind ProbeKind
	// Event is the kubelet's word that it kills the container. Without one, the probe's failures and the run's end suggest it.
	Event *corev1.Event
	// Doubtful is set when the program may just as well have ended by itself.
	Doubtful bool
}

// KillingProbe finds the probe that may have ended the run, or returns nil.
func KillingProbe(t *Container) *ProbeKill {
	if t.Run.Interrupted() {
		return nil
	}
	// Programs that handle SIGTERM exit with 0, and Go's runtime as process 1 with 2.
	terminated := t.Run.Signalled() || t.Run.ExitedWith(0, 2)
	ran, timed := t.Run.Duration()
	event := t.RunEvents.Where(func(event corev1.Event) bool { return probeKill.Matches(event.Message) }).Last()
	if event == nil {
		return probeFailedToEnd(t, terminated)
	}
	kind := ProbeKind(strings.Replace(strings.ToLower(probeKill.Find(event.Message)), "unhealthy", string(Liveness), 1))
	if probe := kind.Of(t.Spec); probe != nil && timed && ran+time.Second < FailureWindow(probe)-2*Period(probe) {
		return nil // this run ended before the probe could have given up
	}
	// A panic also exits with 2, so that code needs an event that is not known to be from an earlier run.
	fits := t.Run.Code() == nil || terminated && (!t.Run.ExitedWith(2) || !timed || t.Partial)
	doubtful := !fits && !t.Run.Saw(event) && !SaysStopped(t.Log[max(0, len(t.Log)-4096):])
	return &ProbeKill{Kind: kind, Event: event, Doubtful: doubtful}
}

func probeFailedToEnd(t *Container, terminated bool) *ProbeKill {
	ran, timed := t.Run.Duration()
	for _, kind := range []ProbeKind{Startup, Liveness} {
		probe := kind.Of(t.Spec)
		killed := t.Run.Signalled() || !t.HasState()
		if probe != nil && timed {
			killed = terminated && ran >= FailureWindow(probe)-Period(probe)
		}
		if event := t.ProbeFailure(kind); killed && event != nil {
			return &ProbeKill{Kind: kind, Doubtful: !t.HasState() || t.Run.ExitedWith(2) && !t.Run.Saw(event)}
		}
	}
	return nil
}
