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
	})
}

// followHost follows the host that the program cannot reach to its Service.
func followHost(c *causes.Candidate) {
	t, host, port := c.Target, strings.Trim(c.Facts.Host, "[]"), facts.ParsePort(c.Facts.Port)
	if t.Namespace == "" {
		return
	}
	t.RequestAll(evidence.KindService)
	if host == "" {
		if host, port = configuredHost(c, port); host == "" {
			return
		}
		c.Explain("The log names no host; the container's variables point at %#q.", host).About(host)
	}
	if facts.IsLoopback(host) {
		if citeVariables(c, host); len(t.PodSpec.Containers) == 1 && !t.PodSpec.HostNetwork {
			c.Explain("In a pod, that address is the pod itself.").Otherwise("Point the program at the name of the dependency's Service.")
			replaceLoopback(c, host, port)
		}
		return
	}
	service, ref := serviceAt(t, host)
	if service == nil {
		if citeVariables(c, host); t.RequestObject(ref) {
			serviceMissing(c, ref, host)
		}
		return
	}
	if citeVariables(c, host, service.Name); service.Spec.ClusterIP == host {
		c.Explain("That is the address of Service %#q.", service.Name)
	}
	followService(c.About(service.Name), service, port)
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
