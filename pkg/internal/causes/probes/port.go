package probes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	dialedPort = lazy.Regexp(`(?:dial tcp |connect service "|^Get "?https?://)[^\s/]*:(\d+)`)
	triesAgain = lazy.Regexp(`(?i)\b(?:to retry|retrying|trying again)\b`)
)

// portOf is the number of a probe's port, or 0.
func portOf(container *corev1.Container, probe *corev1.Probe) int32 {
	port, _ := facts.ProbePort(probe)
	return facts.PortNumber(container.Ports, port)
}

// port is the number of the probed port. Describe text may lack the names of ports, and the event then has the number.
func (f failure) port() int32 {
	return cmp.Or(portOf(f.Target.Spec, f.probe), facts.ParsePort(dialedPort.Find(f.output)))
}

func portText(port int32) string { return strconv.Itoa(int(port)) }

func (f failure) portName() string {
	if port, ok := facts.ProbePort(f.probe); ok && f.port() == 0 {
		return port.String()
	}
	return portText(f.port())
}

// unnamed reports whether the probe gives a port's name that the container does not declare.
func (f failure) unnamed() bool {
	return f.port() == 0 && prose.Mentions(f.output, "strconv.atoi", "not found")
}

func (f failure) samePort(container *corev1.Container, probe *corev1.Probe) bool {
	port, ok := facts.ProbePort(probe)
	own, _ := facts.ProbePort(f.probe)
	return ok && (port == own || f.port() != 0 && facts.PortNumber(container.Ports, port) == f.port())
}

// wrongPort looks for the port that the program does listen on, and reports whether it is another than the probe's.
func (f failure) wrongPort() bool {
	declared, probed := facts.DeclaredPorts(f.Target.Spec.Ports), f.otherProbedPorts()
	isDeclared := slices.Contains(declared, f.port())
	var logged []int32
	for _, l := range f.listeners() {
		if l.port == f.port() {
			return false
		}
		// A program with several ports opens them one by one.
		if f.mayServe(l.port) && (!isDeclared || !sideServer.Matches(l.line) && !slices.Contains(declared, l.port)) {
			logged = lists.AppendNew(logged, l.port)
		}
	}
	known := func(port int32) bool { return slices.Contains(declared, port) || slices.Contains(probed, port) }
	wait, _ := lastWait(f.Target)
	switch {
	case (wait != nil || f.unfinishedWork() != nil) && (isDeclared || !slices.ContainsFunc(logged, known)):
		return false
	case len(logged) > 1 && !slices.ContainsFunc(logged, known):
		f.Explain("Nothing answers on port %s; the program says that it listens on ports %s.", f.portName(),
			prose.And(lists.Map(logged, portText))).Otherwise("Point the probe at the one that serves it, or have the program open that port.")
	case len(logged) > 0:
		right := logged[max(0, slices.IndexFunc(logged, known))]
		f.movePort(right, v1.SourceLog, "the program says that it listens on", len(logged) == 1 && !isDeclared || known(right))
	case isDeclared:
		return false
	case len(probed) > 0:
		f.movePort(probed[0], v1.SourceSpec, "another probe, which is not refused, uses", true)
	case slices.ContainsFunc(declared, f.mayServe):
		f.movePort(*lists.Find(declared, f.mayServe), v1.SourceSpec, "the container declares", false)
	default:
		return false
	}
	return true
}

// mayServe reports whether a port could answer the probe. One that is only for metrics does not serve another HTTP path.
func (f failure) mayServe(port int32) bool {
	forMetrics := func(text string) bool {
		return prose.Mentions(text, "metrics") && !prose.Mentions(text, "health", "probe")
	}
	return f.probe == nil || f.probe.HTTPGet == nil || forMetrics(f.probe.HTTPGet.Path) ||
		!slices.ContainsFunc(f.listeners(), func(l listener) bool { return l.port == port && forMetrics(l.line) }) &&
			!slices.ContainsFunc(f.Target.Spec.Ports, func(p corev1.ContainerPort) bool { return p.ContainerPort == port && forMetrics(p.Name) })
}

// movePort points the probes at another port. A declaration of the wrong port moves too, and with it the Services that use its name.
func (f failure) movePort(right int32, source v1.Source, fact string, sure bool) {
	t := f.Target
	f.Rule = "probe/wrong-port"
	wrong := prose.If(f.unnamed(), "No port of the container is named "+prose.Code(f.portName()), "Nothing answers on port "+f.portName())
	f.Explain("%s; %s port %d.", wrong, fact, right).Cite(source, "%s port %d", fact, right).
		Otherwise("Point the probe at port %d.", right)
	if f.probe == nil {
		return
	}
	declared := facts.DeclaredPorts(t.Spec.Ports)
	stale := slices.Contains(declared, f.port()) && !slices.Contains(declared, right)
	pathFixed := false
	spec := t.Edit(func(container *corev1.Container) {
		var moved *corev1.ContainerPort
		if stale && !t.Partial {
			moved = lists.Find(container.Ports, func(p corev1.ContainerPort) bool { return p.ContainerPort == f.port() && p.HostPort == 0 })
		}
		for _, probe := range facts.Probes(container) {
			if port, _ := facts.ProbePort(probe); f.samePort(container, probe) && (moved == nil || port.Type == intstr.Int) {
				pathFixed = correctPath(container, probe, right) || pathFixed
				setPort(probe, right)
			}
		}
		if moved != nil {
			moved.ContainerPort = right
		}
	})
	if stale {
		f.Advise("%s containerPort, and the targetPort of any Service, must be %d too.",
			prose.If(sure, "The", "If that is the port which its clients need, the"), right)
	}
	if title := fmt.Sprintf("probe port %d%s", right, prose.If(pathFixed, ", and correct the path", "")); sure {
		f.OfferSpec(title, spec)
	} else {
		f.Guess(title, fmt.Sprintf("This assumes that the program answers the probe on port %d.", right), spec)
	}
}

// correctPath mends a probe's path if that is a slip for the path of another probe on the port, and reports whether it did.
func correctPath(container *corev1.Container, probe *corev1.Probe, port int32) bool {
	for _, other := range facts.Probes(container) {
		if probe.HTTPGet != nil && other.HTTPGet != nil && portOf(container, other) == port &&
			probe.HTTPGet.Path != other.HTTPGet.Path && near.Relate(probe.HTTPGet.Path, other.HTTPGet.Path) == near.Typo {
			probe.HTTPGet.Path = other.HTTPGet.Path
			return true
		}
	}
	return false
}

// otherProbedPorts lists the other ports on which probes get an answer.
func (f failure) otherProbedPorts() (ports []int32) {
	if f.kind == facts.Startup {
		return nil // the other probes do not run until this one has passed
	}
	t := f.Target
	for _, kind := range facts.ProbeKinds {
		port, event := portOf(t.Spec, kind.Of(t.Spec)), t.ProbeFailure(kind)
		if port != 0 && port != f.port() && (event == nil || httpStatus.Matches(event.Message)) {
			ports = lists.AppendNew(ports, port)
		}
	}
	return ports
}

// explainRefusal covers a port that is closed, where the log shows neither a start under way nor another port.
func (f failure) explainRefusal() {
	port, p := f.portName(), f.progress()
	switch own := lists.Find(f.listeners(), func(l listener) bool { return l.port == f.port() }); {
	case f.unnamed():
		f.Explain("No port of the container is named %#q.", f.portName()).Otherwise("Declare it under `ports`, or give the probe a number.")
		return
	case f.answeredEarlier():
		f.Rule = "probe/closed"
		f.Explain("The program was up, and later port %s refused connections.", port).
			Otherwise("See in the end of the log why its server stopped while the process lived on.")
		return
	case own != nil && f.probe != nil && f.probe.GRPC != nil:
		f.Explain("The program listens on port %s, but does not answer gRPC without TLS there, which is all that the kubelet speaks.", port).
			QuoteLog(own.line)
		f.offerTCP()
		return
	case own != nil:
		f.Rule = "probe/closed"
		f.Explain("The log shows port %s opening, so the refusal may be from before that: the kubelet records only some failures.", port).
			QuoteLog(own.line).Otherwise("Make the probe's request through `port-forward`, to see how it is answered now.")
		return
	}
	if f.portFromSettings() {
		return
	}
	if f.Cause == v1.ProbeKilled && f.window() <= shortWindow && p.up == nil {
		f.Rule = "probe/slow-start"
		f.Explain("The program gets only about %s to start and open port %s.", prose.Duration(f.window()), port)
		f.allowTime()
		return
	}
	f.explainNoListener()
}

func (f failure) explainNoListener() {
	port, p := f.portName(), f.progress()
	f.Explain("Nothing listens on port %s of the pod's address%s.", port,
		prose.If(f.kind == facts.Readiness || f.probe == nil, "", " in the "+prose.Duration(f.window())+" that the probe allows"))
	check := fmt.Sprintf("that the program is set to serve on `0.0.0.0:%s`", port)
	switch last := p.last(); {
	case f.mayBeStarting():
		f.Otherwise("%s If not, check %s.", f.ifStarting(), check)
	case p.up != nil:
		f.Explain("The log shows the program at work: %s.", excerpt(p.up)).QuoteLog(p.up.Line).
			Otherwise("Check %s. If it serves no port, remove the probe or make it an exec probe.", check)
	case last != nil:
		f.explainLastStep(last, check)
	default:
		if facts.LogWasRead(f.Target) {
			f.Explain("The log is empty.")
		}
		f.Otherwise("Check %s.", check)
	}
}

// explainLastStep covers a log that never shows the program to be up. Its last step may be stuck, slow, or the program's ordinary work.
func (f failure) explainLastStep(last *logs.Message, check string) {
	retries := last.Roles.Has(logs.Retry) || triesAgain.Matches(last.Text)
	failed := (retries || last.Roles.Has(logs.Failure)) && f.blameLastError()
	if !failed {
		f.Explain("The log ends with: %s.", excerpt(last)).QuoteLog(last.Line)
	}
	switch at, timed := f.loggedAt(last.Line); {
	case retries:
		f.Otherwise("If it retries that step before it serves, give the step what it lacks, or turn it off. If not, check %s.", check)
	case failed:
	case f.kind == facts.Readiness || !timed || at < f.window()/3:
		f.Otherwise("If that is a step of its start, find what it waits for. If it is its ordinary work, check %s.", check)
	default:
		f.Otherwise("If that is a step of its start, it needs more time: give %s. If it is its ordinary work, check %s.", f.moreTime(), check)
	}
}

func setPort(probe *corev1.Probe, port int32) {
	switch {
	case probe.HTTPGet != nil:
		probe.HTTPGet.Port = intstr.FromInt32(port)
	case probe.TCPSocket != nil:
		probe.TCPSocket.Port = intstr.FromInt32(port)
	case probe.GRPC != nil:
		probe.GRPC.Port = port
	}
}
