package probes

import (
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

const weakerCheck = "This is a weaker check. If the program has a health check, probe that instead."

var contextPath = lazy.Regexp(`(?i)context[ -]?path[ =:]+['"]?(/[\w/-]+)`)

// misconfigured explains a probe with the wrong command, host, port, path or scheme, and reports whether it has one.
func (f failure) misconfigured() bool {
	switch {
	case f.runsCommand():
		return f.wrongCommand()
	case f.wrongHost() || f.redirected():
		return true
	case f.refused() || f.output == "" && f.probe != nil:
		return (f.port() != 0 || f.unnamed()) && !f.answeredEarlier() && (f.neverListens() || f.wrongAddress() || f.wrongPort())
	case f.probe != nil && f.probe.GRPC != nil:
		return f.wrongService()
	default:
		return f.wrongRequest()
	}
}

// wrongHost covers a probe of loopback, which is right only in a pod that shares the node's network.
func (f failure) wrongHost() bool {
	t := f.Target
	if f.probe == nil || !facts.IsLoopback(*hostOf(f.probe)) || facts.OnHostNetwork(t.Target) {
		return false
	}
	// Describe text does not show hostNetwork, and a node's agent that probes loopback nearly always has it.
	if t.Partial && (t.Top.Kind == evidence.KindDaemonSet || t.Pod == nil || t.Pod.Status.PodIP == "" || t.Pod.Status.HostIP == "") {
		return false
	}
	f.Explain("The kubelet makes the probe, so %#q is the node and not the pod.", *hostOf(f.probe)).
		OfferSpec("probe the pod's own address", f.edit(func(probe *corev1.Probe) { *hostOf(probe) = "" }))
	return true
}

// wrongService covers a gRPC server that lacks what the probe asks for.
func (f failure) wrongService() bool {
	switch {
	case prose.Mentions(f.output, "does not implement the grpc health protocol", "code = unimplemented"):
		f.Explain("The server does not implement `grpc.health.v1.Health`, which a gRPC probe calls.").
			Advise("Register the health service in the server.")
		f.offerTCP()
	case prose.Mentions(f.output, "code = notfound", "service_unknown") && f.probe.GRPC.Service != nil && *f.probe.GRPC.Service != "":
		f.Explain("The server reports no health for service %#q.", *f.probe.GRPC.Service).
			Guess("ask for the health of the whole server", "This assumes that the server reports one, as most do.",
				f.editAlike(func(probe *corev1.Probe) { probe.GRPC.Service = new("") }))
	default:
		return false
	}
	return true
}

// edit changes every probe of the same port, or the next of them would fail in turn. It is nil if the probe is not known.
func (f failure) edit(change func(*corev1.Probe)) *corev1.PodSpec {
	if f.probe == nil {
		return nil
	}
	return f.Target.Edit(func(container *corev1.Container) {
		for _, probe := range facts.Probes(container) {
			if f.samePort(container, probe) {
				change(probe)
			}
		}
	})
}

// editAlike changes the probes that make the very same check.
func (f failure) editAlike(change func(*corev1.Probe)) *corev1.PodSpec {
	return f.edit(func(probe *corev1.Probe) {
		if f.alike(probe) {
			change(probe)
		}
	})
}

func (f failure) alike(probe *corev1.Probe) bool {
	if f.probe.HTTPGet != nil {
		return probe.HTTPGet != nil && probe.HTTPGet.Path == f.probe.HTTPGet.Path
	}
	return facts.DescribeProbe(probe) == facts.DescribeProbe(f.probe)
}

// editRequests changes the HTTP probes of the same port.
func (f failure) editRequests(change func(*corev1.HTTPGetAction)) *corev1.PodSpec {
	return f.edit(func(probe *corev1.Probe) {
		if probe.HTTPGet != nil {
			change(probe.HTTPGet)
		}
	})
}

// hostOf points at a probe's host, which is empty for the pod's own address.
func hostOf(probe *corev1.Probe) *string {
	switch {
	case probe.HTTPGet != nil:
		return &probe.HTTPGet.Host
	case probe.TCPSocket != nil:
		return &probe.TCPSocket.Host
	default:
		return new(string)
	}
}

// replaceHandler replaces an HTTP request that the program does not accept with a check that it does.
func (f failure) replaceHandler() {
	if f.probe == nil {
		return
	}
	kind, other := f.passingProbe()
	if other == nil {
		f.offerRoot()
		f.offerTCP()
		return
	}
	f.Guess(fmt.Sprintf("probe as the %s probe does: %s", kind, facts.DescribeProbe(other)),
		fmt.Sprintf("The %s probe does not fail in this way, but may check something else than this one should.", kind),
		f.editAlike(func(probe *corev1.Probe) { probe.ProbeHandler = *other.ProbeHandler.DeepCopy() }))
}

// passingProbe finds another check that the program does not turn down. None runs until a startup probe has passed.
func (f failure) passingProbe() (facts.ProbeKind, *corev1.Probe) {
	if f.probe == nil || f.kind == facts.Startup {
		return f.kind, nil
	}
	for _, kind := range facts.ProbeKinds {
		other, event := kind.Of(f.Target.Spec), f.Target.ProbeFailure(kind)
		if other != nil && !f.alike(other) && (event == nil || noListener.Matches(event.Message) && f.samePort(f.Target.Spec, other)) {
			return kind, other
		}
	}
	return f.kind, nil
}

// offerPath offers a path that the log shows to be meant, and reports whether there is one.
func (f failure) offerPath() bool {
	if f.probe == nil {
		return false
	}
	wrong := f.probe.HTTPGet.Path
	right, evident := near.Evident(wrong, []string{"/health", "/healthz", "/ready", "/readyz", "/livez"})
	if evident && slices.Contains(servedPaths(f.Target), right) {
		f.OfferSpec("probe "+right+", which the log shows being served", f.editAlike(func(probe *corev1.Probe) { probe.HTTPGet.Path = right }))
		return true
	}
	prefix := contextPath.Find(logEnds(f.Target.Log))
	if prefix == "" || strings.HasPrefix(wrong, prefix) {
		return false
	}
	f.Explain("It serves everything under %#q.", prefix).Guess("probe "+path.Join(prefix, wrong), "This assumes that the path exists there.",
		f.editRequests(func(request *corev1.HTTPGetAction) {
			if !strings.HasPrefix(request.Path, prefix) {
				request.Path = path.Join(prefix, request.Path)
			}
		}))
	return true
}

// offerRoot probes / in place of a path that is not there, if the log shows it being served.
func (f failure) offerRoot() {
	if httpStatus.Find(f.output) == "404" && slices.Contains(servedPaths(f.Target), "/") {
		f.Guess("probe /, which the log shows being served", "If the program has a health check, probe that instead.",
			f.editAlike(func(probe *corev1.Probe) { probe.HTTPGet.Path = "/" }))
	}
}

func (f failure) offerTCP() {
	port, _ := facts.ProbePort(f.probe)
	f.Guess("check only that the port accepts connections", weakerCheck,
		f.editAlike(func(probe *corev1.Probe) {
			probe.ProbeHandler = corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Host: *hostOf(probe), Port: port}}
		}))
}
