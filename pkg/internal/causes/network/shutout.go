package network

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Serving, Container: shutOut})
}

var urlInCommand = lazy.Regexp(`\w://(?:[^\s/@]*@)?([a-z][a-z0-9.-]*)(?::(\d+))?`)

// shutOut covers a named workload that is set up to call a Service from which a NetworkPolicy shuts it out.
// Dropped packets often leave nothing in a log. But a variable may go unused, so one that no command uses is only a note.
// So is a program that works on without an error, as not every cluster enforces policies.
func shutOut(t *facts.Container) *causes.Candidate {
	callees := lists.Where(calleesOf(t), func(to callee) bool { return !IsOutside(to.Host) && !facts.IsLoopback(to.Host) })
	if len(t.Set.Targets) == 0 || len(callees) == 0 || t.PodSpec.HostNetwork {
		return nil
	}
	t.RequestAll(evidence.KindNetworkPolicy)
	if len(t.Set.NetworkPolicies) == 0 {
		return nil
	}
	t.RequestAll(evidence.KindService)
	for _, to := range callees {
		service, _ := serviceAt(t, to.Host)
		if service == nil {
			continue
		}
		c := causes.New(t, v1.DependencyUnreachable, causes.Suggested("The container calls it, and no policy allows that."),
			"spec/network-policy", "A NetworkPolicy shuts the pod out from Service %#q, which its command calls.", service.Name)
		names := blameEveryBackend(c, service, facts.ParsePort(to.Port))
		switch {
		case len(names) == 0:
		case to.inCommand && !facts.AtWork(t):
			citeVariables(c, to.Host)
			c.FollowsFrom = func(other *causes.Candidate) bool { return other.FromLog }
			c.Impact = v1.ImpactDegraded
			return c.About(service.Name).Explain("That holds wherever the cluster's network plugin enforces policies.")
		default:
			t.NoteOnce(v1.NoteWarning, t.Top.String()+" has the address of Service "+prose.Code(service.Name),
				" in %s, and NetworkPolicy %s has no rule that allows such calls. They would fail if the cluster enforces policies.",
				cmp.Or(to.variable, "its command"), prose.Codes(names))
		}
	}
	return nil
}

func calleesOf(t *facts.Container) (callees []callee) {
	command := strings.Join(t.CommandLine(), " ")
	for _, match := range urlInCommand().FindAllStringSubmatch(command, -1) {
		callees = append(callees, callee{Address: logs.Address{Host: match[1], Port: match[2]}, inCommand: true})
	}
	for _, to := range configured(t) {
		to.inCommand = prose.HasWord(command, to.variable)
		callees = append(callees, to)
	}
	return callees
}

// blameEveryBackend names the policies that stand in the way, if there are some for each of the Service's pods.
func blameEveryBackend(c *causes.Candidate, service *corev1.Service, port int32) (names []string) {
	t, offered := c.Target, servicePort(service, port)
	if offered == nil && len(service.Spec.Ports) == 1 {
		offered = &service.Spec.Ports[0]
	}
	backends := podsBehind(t, service)
	if len(backends) == 0 || slices.Contains(backends, t.Pod) {
		return nil
	}
	for i, backend := range backends {
		var target int32
		if offered != nil {
			ports := slices.Concat(lists.Map(backend.Spec.Containers, func(c corev1.Container) []corev1.ContainerPort { return c.Ports })...)
			target = facts.PortNumber(ports, cmp.Or(offered.TargetPort, intstr.FromInt32(offered.Port)))
		}
		direction, conn, what := networkingv1.PolicyTypeEgress, connection{t.Pod, backend, target}, "traffic from this pod to that Service"
		if len(isolating(t, direction, conn)) == 0 {
			direction, conn, what = networkingv1.PolicyTypeIngress, connection{backend, t.Pod, target}, "traffic to that Service from this pod"
		}
		if names = lists.Map(isolating(t, direction, conn), policyName); len(names) == 0 {
			return nil
		}
		if i == 0 {
			blamePolicies(c, direction, conn, what)
		}
	}
	return names
}
