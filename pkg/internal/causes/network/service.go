package network

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/causes/routing"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

const dnsPort = 53

func headless(service *corev1.Service) bool { return service.Spec.ClusterIP == corev1.ClusterIPNone }

func servicePort(service *corev1.Service, port int32) *corev1.ServicePort {
	return lists.Find(service.Spec.Ports, func(offered corev1.ServicePort) bool { return offered.Port == port })
}

// followService says why a Service that exists does not answer. The port is 0 if it is not known.
func followService(c *causes.Candidate, service *corev1.Service, port int32) {
	t, offered := c.Target, servicePort(service, port)
	switch {
	case c.Cause == v1.DNSFailed && !headless(service):
		c.Explain("Service %#q exists, so it is the lookup itself that fails.", service.Name)
		blameDNSPolicies(c)
	case port != 0 && offered == nil && !headless(service) && len(service.Spec.Ports) > 0:
		ports := lists.Map(service.Spec.Ports, func(offered corev1.ServicePort) string { return fmt.Sprint(offered.Port) })
		c.Explain("Service %#q has no port %d; it has %s.", service.Name, port, prose.And(ports)).
			Otherwise("Use one of the Service's ports, or add this one to the Service.")
		if wrong := fmt.Sprint(port); len(ports) == 1 {
			c.Guess("use port "+ports[0], "This assumes that the Service's only port is the one that the program needs.",
				envfix.ReplaceWord(t, variablesWith(t, wrong), wrong, ports[0]))
		}
	case len(service.Spec.Selector) > 0:
		followSelector(c, service, offered)
	default:
		blameRouting(c, service, offered)
	}
}

func followSelector(c *causes.Candidate, service *corev1.Service, offered *corev1.ServicePort) {
	t, selector := c.Target, labels.SelectorFromSet(service.Spec.Selector)
	complete := t.Request(evidence.Query{Kind: evidence.KindPod, Namespace: service.Namespace, Selector: selector.String()})
	backends := podsBehind(t, service)
	switch serving := lists.Where(backends, t.Serves); {
	case len(serving) > 0:
		followBackend(c, service, offered, serving[0])
	case len(backends) > 0:
		c.Dependency = backends
		c.Explain("Service %#q has no ready pod.", service.Name).Cite(v1.SourceCluster, "%s behind Service %s: %s",
			prose.Plural(len(backends), "not ready", "none ready"), service.Name, prose.And(lists.Map(backends, (*evidence.Pod).GetName)))
	case !blameRouting(c, service, offered) && complete:
		c.Explain("Service %#q has no pod now.", service.Name).
			SuggestCommand(t.DiagnoseCommand(evidence.RefOf(evidence.KindService, service)))
	}
}

// blameRouting makes the failure an effect of the Service's own fault, and reports whether it has one.
func blameRouting(c *causes.Candidate, service *corev1.Service, offered *corev1.ServicePort) bool {
	t := c.Target
	if t.Health == evidence.Recovered || t.Declared != nil {
		return false
	}
	fault := routing.Explain(t, service, cmp.Or(offered, &corev1.ServicePort{}).Port)
	if fault == nil {
		return false
	}
	c.GeneralAdvice, c.ExactAdvice = nil, nil
	c.Explain("%s", fault.Summary)
	// With no workload to lead to, nothing in the Service is known to be wrong. A client that does not run is then the failure to report.
	if fault.Target.Top == fault.Object && t.Recurring == nil {
		c.Advice, c.Next = append(c.Advice, fault.Advice...), append(c.Next, fault.Next...)
		return true
	}
	c.Behind = fault
	// Whoever asks about the client wants it running again, and a client that has crashed waits minutes for its next start.
	if slices.ContainsFunc(t.Set.Targets, t.Is) && len(fault.Offers) > 0 && fault.Object.Name != "" && fault.Rule != routing.RuleNoReplicas {
		offer := c.Behind.Offers[0]
		offer.Restart = t.Pod != nil && !t.Serves(t.Pod)
		offer.Title += prose.If(offer.Restart, ", and restart "+t.Top.String(), "")
		c.Offer(offer)
	}
	return true
}

// followBackend looks for what stands between the program and a pod that is ready.
func followBackend(c *causes.Candidate, service *corev1.Service, offered *corev1.ServicePort, backend *evidence.Pod) {
	if offered == nil && len(service.Spec.Ports) == 1 {
		offered = &service.Spec.Ports[0]
	}
	ports := slices.Concat(lists.Map(backend.Spec.Containers, func(c corev1.Container) []corev1.ContainerPort { return c.Ports })...)
	var target int32
	if offered != nil {
		target = facts.PortNumber(ports, cmp.Or(offered.TargetPort, intstr.FromInt32(offered.Port)))
	}
	client, name := c.Target.Pod, prose.Named("Service", service.Name)
	switch {
	case blamePolicies(c, networkingv1.PolicyTypeEgress, connection{client, backend, target}, "traffic from this pod to "+name):
	case blamePolicies(c, networkingv1.PolicyTypeIngress, connection{backend, client, target}, "traffic to "+name+" from this pod"):
	case !readySinceFailure(c, backend) && blameRouting(c, service, offered):
	case c.Target.Recurring != nil || c.Target.Health == evidence.Unready:
		c.Dependency = []*evidence.Pod{backend}
		c.Explain("%s has a ready pod.", name).Otherwise("See whether that pod is well, and listens on that port on all of its addresses.").
			SuggestCommand(c.Target.DiagnoseCommand(c.Target.Set.Top(evidence.KindPod, &backend.ObjectMeta)))
	default:
		c.Explain("%s has a ready pod now, so the next start may succeed.", name)
	}
}

// readySinceFailure reports whether a pod became ready only after the client's run had ended, which then says nothing of the Service.
func readySinceFailure(c *causes.Candidate, backend *evidence.Pod) bool {
	run, ready := c.Target.Run, evidence.PodCondition(&backend.Pod, corev1.PodReady)
	return run != nil && c.Target.Recurring == nil && !run.End.IsZero() && ready != nil && ready.LastTransitionTime.After(run.End)
}
