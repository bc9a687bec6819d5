package probes

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes/command"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	speaksPlain = lazy.Regexp(`(?i)HTTP response to HTTPS client|first record does not look like a TLS handshake`)
	speaksTLS   = lazy.Regexp(`(?i)HTTP request to an HTTPS server|malformed HTTP response "\\x15\\x03|sent to HTTPS port|` +
		`TLS handshake error`)
	speaksOther   = lazy.Regexp(`(?i)malformed HTTP (?:response|status code|version)`)
	httpStatus    = lazy.Regexp(`statuscode: (\d+)`)
	servedRequest = lazy.Regexp(`GET (/\S*) HTTP/[\d.]+" 2\d\d`)
)

// misconfigured explains a probe with the wrong command, host, port, path or scheme, and reports whether it has one.
func (f failure) misconfigured() bool {
	if _, hasPort := facts.ProbePort(f.probe); !hasPort {
		absent := prose.Mentions(f.output, "executable file not found", "no such file or directory: unknown")
		if absent && !command.OfferSplit(f.Candidate, f.probe.Exec) {
			f.Explain("Its command does not exist in the image.").
				Advise("Change the %s probe to a command that the image has, or to httpGet or tcpSocket.", f.kind)
		}
		return absent
	}
	if host := *hostOf(f.probe); facts.IsLoopback(host) && !f.Target.PodSpec.HostNetwork {
		f.Explain("The kubelet makes the probe, so %#q is the node and not the pod.", host).
			OfferSpec("probe the pod's own address", f.edit(func(probe *corev1.Probe) { *hostOf(probe) = "" }))
		return true
	}
	if noListener.Matches(f.output) || f.output == "" {
		return f.wrongPort()
	}
	return f.probe.HTTPGet != nil && f.wrongRequest()
}

// edit changes every probe of the same port, or the next of them would fail in turn.
func (f failure) edit(change func(*corev1.Probe)) *corev1.PodSpec {
	return f.Target.Edit(func(container *corev1.Container) {
		for _, probe := range facts.Probes(container) {
			if number, ok := portOf(container, probe); ok && number == f.port() {
				change(probe)
			}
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

func (f failure) wrongRequest() bool {
	useScheme := func(scheme corev1.URIScheme) {
		f.Explain("The program speaks %s on that port.", scheme).OfferSpec("probe over "+string(scheme), f.edit(func(probe *corev1.Probe) {
			if probe.HTTPGet != nil {
				probe.HTTPGet.Scheme = scheme
			}
		}))
	}
	switch status, request := httpStatus.Find(f.output), f.probe.HTTPGet; {
	case speaksPlain.Matches(f.output):
		useScheme(corev1.URISchemeHTTP)
	case request.Scheme != corev1.URISchemeHTTPS && (speaksTLS.Matches(f.output) || status == "400" && speaksTLS.Matches(f.Target.Log)):
		useScheme(corev1.URISchemeHTTPS)
	case speaksOther.Matches(f.output):
		f.Explain("What answers on that port does not speak HTTP.")
		f.replaceHandler()
	case slices.Contains([]string{"401", "403", "404", "405"}, status):
		f.Explain("The program answers %s for %#q.", status, cmp.Or(request.Path, "/"))
		f.replaceHandler()
	default:
		return false
	}
	return true
}

// replaceHandler replaces an HTTP request that the program does not understand with a check that it does.
func (f failure) replaceHandler() {
	t, wrong := f.Target, f.probe.HTTPGet
	samePath := func(probe *corev1.Probe) bool { return probe.HTTPGet != nil && probe.HTTPGet.Path == wrong.Path }
	use := func(handler corev1.ProbeHandler) *corev1.PodSpec {
		return f.edit(func(probe *corev1.Probe) {
			if samePath(probe) {
				probe.ProbeHandler = *handler.DeepCopy()
			}
		})
	}
	for _, kind := range facts.ProbeKinds {
		if other, event := kind.Of(t.Spec), t.ProbeFailure(kind); other != nil && !samePath(other) &&
			(event == nil || noListener.Matches(event.Message)) {
			f.Guess(fmt.Sprintf("probe as the %s probe does: %s", kind, facts.DescribeProbe(other)),
				fmt.Sprintf("The %s probe does not fail in this way, but may check something else than this one should.", kind),
				use(other.ProbeHandler))
			return
		}
	}
	right, evident := wrong.DeepCopy(), false
	right.Path, evident = near.Evident(wrong.Path, []string{"/health", "/healthz", "/ready", "/readyz", "/livez"})
	if evident && slices.Contains(lists.Map(servedRequest().FindAllString(t.Log, -1), servedRequest.Find), right.Path) {
		f.OfferSpec("probe "+right.Path+", which the log shows being served", use(corev1.ProbeHandler{HTTPGet: right}))
		return
	}
	f.Guess("check only that the port accepts connections",
		"This is a weaker check. If the program has a health path, put that in the probe's httpGet.path instead.",
		use(corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: wrong.Port}}))
}
