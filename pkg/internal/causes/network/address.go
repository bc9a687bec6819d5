package network

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	addressInValue = lazy.Regexp(`(?:^|@|://)([a-z][a-z0-9.-]*)(?::(\d+))?(?:$|[/?,;])`)
	portInValue    = lazy.Regexp(`:(\d+)(?:$|[/?,;])`)
)

// callee is an address that a container is set up to call.
type callee struct {
	logs.Address
	variable string
	// inCommand marks one that the command line uses, and that is therefore not merely left over.
	inCommand bool
}

// configured lists the addresses in the container's variables.
func configured(t *facts.Container) (callees []callee) {
	for _, name := range lists.Where(t.VariablesWhere(addressInValue.Matches), facts.IsAddressVariable) {
		value := t.Env().Variables[name].Value
		if match := addressInValue().FindStringSubmatch(value[strings.LastIndexByte(value, '@')+1:]); match != nil {
			port := cmp.Or(match[2], t.Env().Variables[strings.TrimSuffix(name, "HOST")+"PORT"].Value)
			callees = append(callees, callee{Address: logs.Address{Host: match[1], Port: port}, variable: name})
		}
	}
	return callees
}

// configuredAddresses lists the distinct addresses in the container's variables.
func configuredAddresses(t *facts.Container) []logs.Address {
	return lists.Distinct(lists.Map(configured(t), func(to callee) logs.Address { return to.Address }))
}

// isBroken reports whether a host is a Service that does not exist, or all of whose pods have failed.
func isBroken(t *facts.Container, host string) bool {
	service, ref := serviceAt(t, host)
	if service == nil {
		return isAbsent(t, ref)
	}
	backends := podsBehind(t, service)
	return len(backends) > 0 && !slices.ContainsFunc(backends, func(pod *evidence.Pod) bool {
		return !slices.ContainsFunc(evidence.Statuses(&pod.Pod), func(status corev1.ContainerStatus) bool {
			return !status.Ready && evidence.ContainerHealth(&pod.Pod, &status, t.Set.Now) >= evidence.Blocked
		})
	})
}

// CameUpSince reports whether a host is a Service that was created, or got its first ready pod, no earlier than a moment.
func CameUpSince(t *facts.Container, host string, moment time.Time) bool {
	t.RequestAll(evidence.KindService)
	service, _ := serviceAt(t, host)
	if service == nil || moment.IsZero() {
		return false
	}
	// The nodes need a moment to learn of it.
	moment = moment.Add(-2 * time.Second)
	serving := lists.Where(podsBehind(t, service), t.Serves)
	return len(serving) > 0 && (service.CreationTimestamp.After(moment) || !slices.ContainsFunc(serving, func(pod *evidence.Pod) bool {
		return !evidence.PodCondition(&pod.Pod, corev1.PodReady).LastTransitionTime.After(moment)
	}))
}

// configuredHost finds the one host among the container's variables that fits a failure whose log names none:
// a name that no Service has if a lookup failed, and else a Service, on that port if one is given.
func configuredHost(c *causes.Candidate, port int32) (string, int32) {
	t, lookup := c.Target, c.Cause == v1.DNSFailed
	var hosts []string
	found, local := port, false
	for _, to := range configured(t) {
		if to.Host == "localhost" {
			local = local || !lookup && mayDial(t, to.variable, port)
			continue
		}
		own := facts.ParsePort(to.Port)
		if lookup && mayNotResolve(t, to.Host) || !lookup && servesPort(t, to.Host, port, own) {
			hosts, found = lists.AppendNew(hosts, to.Host), cmp.Or(port, own)
		}
	}
	if len(hosts) == 1 {
		return hosts[0], found
	}
	return prose.If(len(hosts) == 0 && local, "localhost", ""), port
}

// mayNotResolve reports whether a host has no Service, or one that resolves only while it has ready pods.
func mayNotResolve(t *facts.Container, host string) bool {
	service, ref := serviceAt(t, host)
	return isAbsent(t, ref) || service != nil && headless(service)
}

func servesPort(t *facts.Container, host string, logged, configured int32) bool {
	service, _ := serviceAt(t, host)
	// Saved input may not have the Services.
	if service == nil && !t.Set.Knows(evidence.Query{Kind: evidence.KindService, Namespace: t.Namespace}) {
		return configured != 0 && (configured == logged || logged == 0 && !slices.Contains([]int32{80, 443, 8080}, configured))
	}
	return service != nil && (logged == 0 || configured == logged || servicePort(service, logged) != nil)
}

// mayDial reports whether a variable with a loopback address may be where the program connects to, on that port if it is known.
// As often, it is the program's own address.
func mayDial(t *facts.Container, name string, port int32) bool {
	value := t.Env().Variables[name].Value
	if own := facts.ParsePort(portInValue.Find(value)); own != 0 && port != 0 {
		return own == port
	}
	itself := prose.Mentions(name, "bind", "listen", "public", "allowed", "server_", "app_") || name == "HOST" || name == "HOSTNAME"
	return facts.IsAddressVariable(name) && !itself && !strings.HasPrefix(value, "http")
}

// variablesWith names the variables that hold one of the hosts or ports.
func variablesWith(t *facts.Container, words ...string) []string {
	names := t.VariablesWhere(func(value string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return prose.HasWord(value, word) || strings.HasPrefix(value, word+".") })
	})
	// A host is often also the name of the database or the user.
	likely := lists.Where(names, func(name string) bool {
		return !prose.Mentions(name, "user", "pass", "name", "_db", "database") || prose.Mentions(name, "host", "url", "uri")
	})
	if len(likely) > 0 {
		return likely
	}
	return names
}

func citeVariables(c *causes.Candidate, hosts ...string) {
	for _, name := range variablesWith(c.Target, hosts...) {
		c.CiteVariable(c.Target.Env().Variables[name])
	}
}

// whereSet says where the program is told of a host.
func whereSet(t *facts.Container, host string) string {
	if names := variablesWith(t, host); len(names) > 0 {
		return prose.And(names)
	}
	for _, use := range evidence.Uses(t.Namespace, t.PodSpec) {
		if use.Kind == evidence.KindConfigMap && use.Name != "kube-root-ca.crt" && use.Name != "openshift-service-ca.crt" &&
			mayHold(t.Set.Keys(use.Ref), use, host) {
			return "the program's configuration, probably in ConfigMap " + use.Name
		}
	}
	return "the program's configuration"
}
