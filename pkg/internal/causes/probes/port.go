package probes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

var listening = lazy.Regexp(`(?i)\b(?:listen\w*|serving|running|started|bound|binding)\b[^\n]{0,60}?` +
	`(?:\bports?(?:\(s\))?[ :=]+"?|(localhost|\d\.\d+|\]|[ "=*]):)(\d{2,5})\b`)

// portOf is the number of a probe's port, if it has one.
func portOf(container *corev1.Container, probe *corev1.Probe) (int32, bool) {
	port, ok := facts.ProbePort(probe)
	return facts.PortNumber(container.Ports, port), ok
}

func (f failure) port() int32 {
	number, _ := portOf(f.Target.Spec, f.probe)
	return number
}

// wrongPort looks for the address that the program does listen on, and reports whether it is another than the probe's.
func (f failure) wrongPort() bool {
	var logged []int32
	for _, match := range listening().FindAllStringSubmatch(f.Target.Log, -1) {
		port := facts.ParsePort(match[2])
		if port == f.port() && (match[1] == "localhost" || strings.Contains(match[0], "127.0.0.1")) {
			f.Explain("The program listens on loopback only, and the kubelet probes the pod's own address.").QuoteLog(match[0]).
				Advise("Have the program listen on 0.0.0.0.")
			return true
		}
		logged = lists.AppendNew(logged, port)
	}
	declared, probed := facts.DeclaredPorts(f.Target.Spec.Ports), f.otherProbedPorts()
	ports, source, fact := f.likelyPorts(logged, probed, declared)
	if len(ports) == 0 || slices.Contains(ports, f.port()) {
		return false
	}
	right := ports[max(0, slices.IndexFunc(ports, func(port int32) bool { return slices.Contains(slices.Concat(declared, probed), port) }))]
	wrong, _ := facts.ProbePort(f.probe)
	f.Explain("Nothing answers on port %s; %s port %d.", wrong.String(), fact, right).Cite(source, "%s port %d", fact, right)
	title, spec := fmt.Sprintf("probe port %d", right), f.edit(func(probe *corev1.Probe) { setPort(probe, right) })
	if len(logged) == 1 || slices.Contains(probed, right) || slices.Contains(logged, right) && slices.Contains(declared, right) {
		f.OfferSpec(title, spec)
	} else {
		f.Guess(title, fmt.Sprintf("This assumes that the program answers the probe on port %d.", right), spec)
	}
	return true
}

// otherProbedPorts lists the other ports, whose probes do not fail.
func (f failure) otherProbedPorts() (ports []int32) {
	if f.kind == facts.Startup {
		return nil // the other probes do not run until this one has passed
	}
	t := f.Target
	for _, kind := range facts.ProbeKinds {
		if port, ok := portOf(t.Spec, kind.Of(t.Spec)); ok && port != f.port() && t.ProbeFailure(kind) == nil {
			ports = lists.AppendNew(ports, port)
		}
	}
	return ports
}

// likelyPorts takes the ports from the best source that has any.
func (f failure) likelyPorts(logged, probed, declared []int32) (ports []int32, source v1.Source, fact string) {
	switch {
	case len(logged) > 0:
		return logged, v1.SourceLog, "the program says that it listens on"
	case len(probed) > 0 && !slices.Contains(declared, f.port()):
		return probed, v1.SourceSpec, "another probe, which does not fail, uses"
	case len(declared) > 0:
		return declared, v1.SourceSpec, "the container declares"
	default:
		return cmp.Or(f.Target.RequestImage().Config, &evidence.ImageConfig{}).Ports, v1.SourceImage, "the image exposes"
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
