package network

import (
	"fmt"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// servesPod matches the names and images of the sidecars that an application connects to.
var servesPod = lazy.Regexp(`(?i)proxy|bouncer|pgpool|envoy|ambassador|tunnel|daprd|fpm|cache|redis|valkey|postgres|mysql|mariadb|mongo`)

// failingSiblings lists the pod's other containers that are down.
func failingSiblings(t *facts.Container) []*facts.Container {
	if t.Pod == nil {
		return nil
	}
	pod := &facts.Pod{Target: t.Target, Status: &t.Pod.Status}
	return lists.Where(pod.FailingContainers(), func(other *facts.Container) bool {
		return other.Name != t.Name && other.Health >= evidence.Blocked
	})
}

// needsSidecar covers a call to the pod's own address, where another of its containers should answer and is down.
func needsSidecar(c *causes.Candidate, port int32) bool {
	t, down := c.Target, failingSiblings(c.Target)
	sidecar := lists.Find(down, func(other *facts.Container) bool {
		return port == 0 && len(other.Spec.Ports) > 0 || slices.Contains(facts.DeclaredPorts(other.Spec.Ports), port)
	})
	declared := false
	for _, container := range evidence.Containers(t.PodSpec) {
		declared = declared || slices.Contains(facts.DeclaredPorts(container.Ports), port)
	}
	if sidecar == nil && !declared {
		sidecar = lists.Find(down, func(other *facts.Container) bool {
			// One that names the port because it calls it too is no server.
			if best := other.LogAnalysis().Best; best != nil && facts.IsLoopback(best.Facts.Host) && best.Cause == c.Cause {
				return false
			}
			named := port != 0 && prose.HasWord(other.Spec.String(), fmt.Sprint(port))
			return named || servesPod.Matches(other.Name+" "+other.Spec.Image)
		})
	}
	if sidecar == nil {
		return false
	}
	c.Needs = (*sidecar).Name
	c.Explain("Container %#q of the same pod should answer there, and is down.", c.Needs).Advise("Fix container %#q first.", c.Needs)
	return true
}

// needsMeshProxy covers any call from a pod whose traffic goes through a proxy that is down.
func needsMeshProxy(c *causes.Candidate) bool {
	for _, other := range failingSiblings(c.Target) {
		if slices.ContainsFunc(meshes, func(m mesh) bool { return m.proxy == other.Name }) {
			c.Needs = other.Name
			c.Explain("The pod's traffic goes through container %#q, which is down.", c.Needs).Advise("Fix container %#q first.", c.Needs)
			return true
		}
	}
	return false
}
