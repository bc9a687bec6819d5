// Package network has the causes that lie between a program and the services that it calls or offers.
package network

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "dependency-unreachable",
		When:    "A service that the program needs refuses connections, times out or is not ready.",
		Subject: "the host and port",
		Gate:    causes.AfterGrace,
		Traits:  causes.Retried | causes.Awaited | causes.FailsBuilds | causes.NodeLocal,
		Follows: []v1.Cause{v1.DNSFailed, v1.TLSInvalid, v1.DependencyAuth},
		Revert:  facts.AreaEnv | facts.AreaCommand,
		Remedy:  followHost,
		Review:  blameDatabase,
	})
}

// followHost follows the host that the program cannot reach to its Service.
func followHost(c *causes.Candidate) {
	t, host, port := c.Target, strings.Trim(c.Facts.Host, "[]"), facts.ParsePort(c.Facts.Port)
	switch {
	case len(c.ExactAdvice) > 0 && host == "":
		return // The signature knows what is out of reach.
	case facts.IsLoopback(host):
		followLoopback(c, host, port)
		return
	case runsBeforeProxy(c), needsMeshProxy(c):
		return
	case IsOutside(host):
		citeVariables(c, host)
		followOutside(c, host, port)
		return
	case t.Namespace == "":
		return
	}
	t.RequestAll(evidence.KindService)
	if host == "" {
		if host, port = configuredHost(c, port); host == "" {
			if c.Cause == v1.DependencyUnreachable {
				followDatabase(c)
			}
			return
		}
		if c.Explain("The log names no host; the container's variables point at %#q.", host).About(host); facts.IsLoopback(host) {
			followLoopback(c, host, port)
			return
		}
	}
	findService(c, host, port)
}

func findService(c *causes.Candidate, host string, port int32) {
	t := c.Target
	service, ref := serviceAt(t, host)
	if service == nil {
		if c.Cause == v1.DNSFailed && resolverFails.Matches(c.Message) {
			blameDNSPolicies(c)
		}
		switch citeVariables(c, host); {
		case isAbsent(t, ref):
			serviceMissing(c, ref, host)
		case workloadMissing(c, ref, host):
		case c.Cause == v1.DNSFailed && ref.Name != "":
			c.Otherwise("See whether namespace %#q has a Service %#q. If not, create it, or correct the name in %s: "+
				"a Service elsewhere is NAME.NAMESPACE. If it has, a headless one resolves only with a Ready pod; "+
				"otherwise check the cluster's DNS.", ref.Namespace, ref.Name, whereSet(t, host)).
				SuggestCommand(t.Shell.Command(ref.Namespace, "get", "services"))
		case c.Cause == v1.DNSFailed && len(variablesWith(t, host)) > 0:
			c.Otherwise("Check the name in %s. A Service is NAME.NAMESPACE, or in full NAME.NAMESPACE.svc.cluster.local.", whereSet(t, host))
		case c.Cause == v1.DependencyUnreachable && ref.Name != "":
			c.Otherwise("Check that Service %#q has a ready pod on that port: one that is off, still starting or crashing leaves it none. "+
				"If it has, look for a NetworkPolicy, or a fault in the network between the nodes.", ref.Name).
				SuggestCommand(t.Shell.Command(ref.Namespace, "describe", "service", ref.Name))
		}
		return
	}
	if citeVariables(c, host, service.Name); service.Spec.ClusterIP == host {
		c.Explain("That is the address of Service %#q.", service.Name)
	}
	followService(c.About(service.Name), service, port)
}

// followLoopback says who would have to listen on the pod's own address.
func followLoopback(c *causes.Candidate, host string, port int32) {
	t := c.Target
	citeVariables(c, host)
	sidecars := slices.ContainsFunc(t.PodSpec.InitContainers, func(other corev1.Container) bool { return other.RestartPolicy != nil })
	switch {
	case needsSidecar(c, port), len(c.ExactAdvice) > 0:
	case t.PodSpec.HostNetwork:
		c.Otherwise("With `hostNetwork`, that address is the node itself. Check what should listen there.")
	case t.Namespace == "":
		c.Otherwise("In a pod, that address is the pod itself. " +
			"Unless another of its containers should listen there, use the dependency's Service.")
	case slices.Contains(facts.DeclaredPorts(t.Spec.Ports), port):
		c.Explain("That is this container's own port.").
			Otherwise("A start-up step calls the server before it listens, or after it has died. Have the step wait, or run it after the start.")
	case len(t.PodSpec.Containers) == 1:
		t.RequestAll(evidence.KindService)
		c.Explain("In a pod, that address is the pod itself.").
			Otherwise("Point the program at the name of the dependency's Service.%s "+
				"If that server belongs in this container, see why it is down.",
				prose.If(len(variablesWith(t, host, "localhost")) > 0, "", " If you have, it does not read that setting, and uses its default."))
		replaceLoopback(c, host, port)
	case indexOf(t.PodSpec.InitContainers, t.Name) >= 0 && !sidecars:
		c.Explain("That address is the pod itself, whose other containers start only after this init container.").
			Otherwise("If one of them should answer, move it ahead in `initContainers`, with `restartPolicy: Always`. " +
				"Otherwise use the dependency's Service.")
	default:
		c.Otherwise("That address is the pod itself. If another of its containers should listen there, read that one's log. " +
			"Otherwise use the dependency's Service.")
	}
}

// replaceLoopback points a variable that holds a loopback address at the one Service that it may mean:
// that has the port, or else the variable is named after it.
func replaceLoopback(c *causes.Candidate, host string, port int32) {
	t := c.Target
	if len(variablesWith(t, host)) == 0 {
		host = "localhost" // logs give the address that the name resolved to
	}
	names := lists.Where(variablesWith(t, host), func(name string) bool { return mayDial(t, name, port) })
	fitting := lists.Where(t.Set.Services, func(service corev1.Service) bool {
		own := len(service.Spec.Selector) > 0 && labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(t.Labels))
		namedSo := slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, evidence.LinkName(service.Name)+"_") })
		return service.Namespace == t.Namespace && !own && (servicePort(&service, port) != nil || port == 0 && namedSo)
	})
	if len(fitting) != 1 {
		return
	}
	service := fitting[0].Name
	if c.Explain("Service %#q may be what is meant.", service); len(names) == 1 {
		c.Guess("use Service "+service, "This assumes that the program needs that Service.", envfix.ReplaceWord(t, names, host, service))
	}
}
