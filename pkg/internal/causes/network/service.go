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
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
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
		blamePolicies(c, networkingv1.PolicyTypeEgress, connection{t.Pod, nil, dnsPort}, "DNS queries from this pod")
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
	}
}

func followSelector(c *causes.Candidate, service *corev1.Service, offered *corev1.ServicePort) {
	t, selector := c.Target, labels.SelectorFromSet(service.Spec.Selector)
	complete := t.Request(evidence.Query{Kind: evidence.KindPod, Namespace: service.Namespace, Selector: selector.String()})
	backends := lists.Where(t.Set.Pods, func(pod *evidence.Pod) bool {
		active := pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodSucceeded
		return active && pod.Namespace == service.Namespace && selector.Matches(labels.Set(pod.Labels))
	})
	switch serving := lists.Where(backends, t.Serves); {
	case len(serving) > 0:
		followBackend(c, service, offered, serving[0])
	case len(backends) > 0:
		c.Dependency = backends
		c.Explain("Service %#q has no ready pod.", service.Name).Cite(v1.SourceCluster, "%s behind Service %s: %s",
			prose.Plural(len(backends), "not ready", "none ready"), service.Name, prose.And(lists.Map(backends, (*evidence.Pod).GetName)))
	case complete:
		c.Explain("Service %#q selects no pod: none has the labels %#q.", service.Name, selector).
			Cite(v1.SourceCluster, "Service %s has the selector %s", service.Name, selector).
			Advise("Start the workload behind the Service, or make the Service's selector match its pods' labels.").
			SuggestCommand(t.Shell.Command(service.Namespace, "get", "pods", "--show-labels"))
	}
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
	client, declared, name := c.Target.Pod, facts.DeclaredPorts(ports), prose.Named("Service", service.Name)
	switch {
	case blamePolicies(c, networkingv1.PolicyTypeEgress, connection{client, backend, target}, "traffic from this pod to "+name):
	case blamePolicies(c, networkingv1.PolicyTypeIngress, connection{backend, client, target}, "traffic to "+name+" from this pod"):
	case offered == nil || len(declared) == 0 || slices.Contains(declared, target):
		c.Explain("%s has a ready pod now, so the next start may succeed.", name)
	default:
		c.Explain("%s sends port %d to %s, and its pods declare %s.", name, offered.Port, offered.TargetPort.String(),
			prose.And(lists.Map(declared, func(port int32) string { return fmt.Sprint(port) })))
		if right := declared[0]; len(declared) == 1 && target != 0 {
			c.Offer(fix.Fix{
				Title: fmt.Sprintf("point Service %s at port %d", service.Name, right), Guess: true, Restart: true,
				Steps:   []fix.Step{fix.Retarget{Namespace: service.Namespace, Service: service.Name, Port: offered.Port, From: target, To: right}},
				Caveats: []string{"This assumes that the pods listen on the port that they declare. It affects every client of the Service."},
			})
		}
	}
}
