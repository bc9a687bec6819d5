package routing

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/probes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

var (
	// boundAddress matches the lines that give the socket's own address. Many others print a link to loopback, whatever they bind.
	boundAddress = lazy.Regexp(`(?i)(?:listen|bound|binding|Uvicorn running|\* Running on|development server at).*(?:127\.0\.0\.1|\[::1\])|` +
		`Now listening on`)
	anyAddress = lazy.Regexp(`(?:^|[^\d.])0\.0\.0\.0(?:$|[^:\d])|(?i:all (?:addresses|interfaces))`)
)

// loopbackOnly is for a program that takes the Service's port, but on an address that only its own pod can reach.
func (s *service) loopbackOnly() *causes.Candidate {
	port := lists.Find(s.Spec.Ports, func(port corev1.ServicePort) bool { return !s.isSidePort(port) })
	if port == nil || s.isHeadless() || s.fromTable() {
		return nil
	}
	spec := s.behind.listening()
	number := facts.PortNumber(spec.Declared, targetOf(*port))
	flagged := slices.Contains(spec.Loopback, number)
	// The kubelet probes the pod's own address.
	if spec.Shared || slices.Contains(spec.Probed, number) || !flagged && len(s.named) == 0 && !s.readyLogs {
		return nil
	}
	if flagged {
		s.requestPods()
	}
	pods := s.readyPods()
	if len(pods) == 0 || len(pods[0].Spec.Containers) != 1 {
		return nil
	}
	if line, elsewhere := loopbackLine(pods[0], number); elsewhere || !flagged && line == "" && (len(s.named) == 0 || len(s.callers()) == 0) {
		return nil
	}
	s.Request(evidence.Query{Kind: evidence.KindServingPod, Namespace: s.Namespace, Name: pods[0].Name})
	return s.judgeLoopback(pods, number)
}

// readyPods lists those behind the Service that the evidence has, the newest first.
func (s *service) readyPods() []*evidence.Pod {
	pods := lists.Where(s.Set.Pods, func(pod *evidence.Pod) bool {
		return pod.Namespace == s.Namespace && evidence.Selects(s.Spec.Selector, pod.Labels) && evidence.Active(&pod.Pod) &&
			evidence.Ready(&pod.Pod)
	})
	slices.SortStableFunc(pods, func(a, b *evidence.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	return pods
}

func (s *service) judgeLoopback(pods []*evidence.Pod, number int32) *causes.Candidate {
	own := evidence.PodBackend(s.Set, pods[0])
	flagged, called := slices.Contains(own.Loopback, number), len(s.callers()) > 0
	line, elsewhere := loopbackLine(pods[0], number)
	// A sidecar that is an init container may take the port on the pod's address.
	sidecar := slices.ContainsFunc(pods[0].Spec.InitContainers, func(c corev1.Container) bool { return c.RestartPolicy != nil })
	if elsewhere || sidecar || !flagged && !boundAddress.Matches(line) && (!called || !strings.Contains(line, "127.0.0.1")) {
		return nil
	}
	replicas := lists.Where(pods[1:], func(pod *evidence.Pod) bool { return s.Set.Top(evidence.KindPod, &pod.ObjectMeta) == own.Owner })
	t := facts.NewPod(s.Cluster, pods[0], replicas...).Container(pods[0].Spec.Containers[0].Name)
	c := causes.New(t, v1.RoutingBroken, causes.Suggested("A flag or the log gives a loopback address for the Service's port."),
		"routing/loopback", "Service %#q sends to port %d of the pods of %s, but the program listens there on loopback only.",
		s.Name, number, own.Owner).About(s.Name).QuoteLog(line).Otherwise("Have the program listen on `0.0.0.0:%d`.", number)
	if flagged {
		c.Cite(v1.SourceSpec, "the command gives a loopback address for port %d", number)
	}
	if flagged && line != "" {
		c.For(causes.Strong+causes.Minor, "The command and the log agree.")
	}
	c.Impact = v1.ImpactDown
	probes.OfferAllAddresses(c)
	return s.citeUse(c)
}

// loopbackLine finds where a pod's log gives loopback for a port, and reports whether the log or the spec gives another address too.
func loopbackLine(pod *evidence.Pod, number int32) (line string, elsewhere bool) {
	container := &pod.Spec.Containers[0]
	settings := slices.Concat(container.Command, container.Args, lists.Map(container.Env, func(v corev1.EnvVar) string { return v.Value }))
	elsewhere = slices.ContainsFunc(settings, func(text string) bool {
		return anyAddress.Matches(text) || strings.Contains(text, fmt.Sprint("0.0.0.0:", number))
	})
	for _, log := range lists.Where(pod.Logs, func(log evidence.Log) bool { return !log.Previous && log.Container == container.Name }) {
		elsewhere = elsewhere || anyAddress.Matches(log.Text) || pod.Status.PodIP != "" && strings.Contains(log.Text, pod.Status.PodIP+":")
		for _, a := range probes.AnnouncedPorts(log.Text) {
			if a.Port == number {
				line, elsewhere = a.Line, elsewhere || !a.Loopback
			}
		}
	}
	return line, elsewhere
}
