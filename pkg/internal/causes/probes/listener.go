package probes

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	listening = lazy.Regexp(`(?i)\b(?:listen\w*|serving|running|started|bound|binding|starting \w* ?server|local:|waiting for connections)` +
		`[^\n]{0,60}?(?:\bports?(?:\(s\))?"?[ :=]+"?|(localhost|\d+\.\d+\.\d+\.\d+|\[[\da-f:]*\]|::1?|[ "=*+]):)(\d{2,5})\b`)
	loopbackHost = lazy.Regexp(`\b(?:localhost|127\.0\.0\.1)\b|\[::1\]`)
	// otherEnd and sideServer match lines about a peer's port or a UDP one, and about one that is not for the program's own work.
	otherEnd   = lazy.Regexp(`(?i)\b(?:connect(?:ed|ing)? to|upstream|proxying|migrations?|udp|ntp|dns|dhcp|syslog|statsd|debugger)\b`)
	sideServer = lazy.Regexp(`(?i)metrics|prometheus|debug|pprof|jmx|dt_socket|inspector|admin|monitoring`)
	// bindFlag and bindVariable match the settings that say where a program listens.
	bindFlag = lazy.Regexp(`(?i)((?:^|\s)(?:--?(?:host|(?:health[\w-]*-)?bind|listen|address|addr|ip)[\w-]*|-[bp]|runserver)[ =]` +
		`(?:\w+://)?)(?:localhost|127\.0\.0\.1)\b`)
	loopbackFlag = lazy.Regexp(`(?:^|\s)(?:--?(?:(?:health[\w-]*-)?bind|listen)[\w-]*|-b)[ =](localhost|127\.0\.0\.1)(?::(\d+))?(?:\s|$)`)
	bindVariable = lazy.Regexp(`^(?:(?:APP|HTTP|SERVER|WEB|UVICORN|FLASK_RUN)_)?(?:HOST|ADDR|ADDRESS)$|BIND|LISTEN|^ASPNETCORE_URLS$`)
)

// listener is an address on which the log says that the program listens.
type listener struct {
	host string
	port int32
	line string
}

func (l listener) loopback() bool { return loopbackHost.Matches(l.host) }

func readListeners(t *facts.Container) (found []listener) {
	for line := range strings.Lines(logEnds(t.Log)) {
		match := listening().FindStringSubmatch(line)
		if match == nil || otherEnd.Matches(line) {
			continue
		}
		if logs.HasKubeletTimes(line) {
			_, line, _ = strings.Cut(line, " ")
		}
		l := listener{match[1], facts.ParsePort(match[2]), strings.TrimSpace(line)}
		if l.host == "" {
			l.host = loopbackHost().FindString(strings.ReplaceAll(match[0], "localhost:", ""))
		}
		found = append(found, l)
	}
	return found
}

// wrongAddress explains a program that listens where the kubelet does not look, and reports whether it is one.
func (f failure) wrongAddress() bool {
	own := lists.Where(f.listeners(), func(l listener) bool { return l.port == f.port() })
	if flag := loopbackFlag().FindStringSubmatch(strings.Join(f.Target.CommandLine(), " ")); len(own) == 0 && flag != nil &&
		(flag[2] == "" && len(f.listeners()) == 0 || facts.ParsePort(flag[2]) == f.port()) {
		own = []listener{{host: flag[1], port: f.port()}}
	}
	if len(own) == 0 {
		// Many programs print "localhost" for any address. ASP.NET Core means it.
		own = lists.Where(f.listeners(), func(l listener) bool {
			return !sideServer.Matches(l.line) && (l.host != "localhost" || strings.Contains(l.line, "Now listening on"))
		})
	}
	switch {
	case len(own) == 0 || f.probe != nil && facts.IsLoopback(*hostOf(f.probe)):
		return false
	case strings.Contains(f.output, "dial tcp [") && !slices.ContainsFunc(own, func(l listener) bool { return l.host != "0.0.0.0" }):
		f.Explain("The program listens on IPv4 only, and the kubelet probes the pod's IPv6 address.").QuoteLog(own[0].line).
			Advise("Have the program listen on `[::]:%d`.", f.port())
		return true
	case slices.ContainsFunc(own, func(l listener) bool { return !l.loopback() }), own[0].port != f.port() && f.unfinishedWork() != nil:
		return false
	}
	f.Rule = "probe/loopback"
	f.Explain("The program listens on loopback only (`%s:%d`), and the kubelet probes %s.", own[0].host, own[0].port,
		prose.If(own[0].port == f.port(), "the pod's own address", fmt.Sprintf("port %d of the pod's own address", f.port()))).
		QuoteLog(own[0].line).Otherwise("Have the program listen on `0.0.0.0:%d`.", f.port())
	if own[0].port == f.port() {
		f.offerAddress()
	}
	return true
}

// offerAddress changes the setting that keeps the program on loopback. On the node's network that would expose it, so the probe moves.
func (f failure) offerAddress() {
	t := f.Target
	if facts.OnHostNetwork(t.Target) {
		f.Guess("probe 127.0.0.1, which the pod shares with the node", "The program then still serves only its own node.",
			f.edit(func(probe *corev1.Probe) { *hostOf(probe) = "127.0.0.1" }))
		return
	}
	OfferAllAddresses(f.Candidate)
}

// OfferAllAddresses changes the flag or variable that keeps the candidate's container on loopback.
func OfferAllAddresses(c *causes.Candidate) {
	t := c.Target
	names := lists.Where(t.VariablesWhere(loopbackHost.Matches), bindVariable.Matches)
	c.Guess("listen on 0.0.0.0", "Other pods can then reach the port too.", t.Edit(func(container *corev1.Container) {
		command, args := slices.Clone(container.Command), slices.Clone(container.Args)
		envfix.ReplaceText(t, container, names, func(text string) string { return loopbackHost().ReplaceAllString(text, "0.0.0.0") })
		container.Command, container.Args = bindAll(command), bindAll(args)
	}))
}

// bindAll replaces loopback in the words that give an address to listen on, and leaves it in those that name a peer.
func bindAll(words []string) []string {
	for i, word := range words {
		flag := ""
		if i > 0 && !strings.ContainsAny(words[i-1], " =") {
			flag = words[i-1] + " "
		}
		words[i] = strings.TrimPrefix(bindFlag().ReplaceAllString(flag+word, "${1}0.0.0.0"), flag)
	}
	return words
}
