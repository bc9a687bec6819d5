package cluster

import (
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// scanRouting lists what stands in front of the pods. A list is new to the set, so nothing is searched for.
func (g *gatherer) scanRouting(namespace string) {
	for _, kind := range evidence.RoutingKinds {
		l := listOf(kind, namespace, "")
		l.cached, l.unbounded = true, true
		g.collect(l, func(found *listResult, err error) {
			g.set.Append(kind, found.related...)
			if err == nil || apierrors.IsNotFound(err) {
				g.set.Answer(l.Query)
			} else {
				g.noteFailedQuery(l.Query, err)
			}
		})
	}
}

// follow reads what is behind a named route or Service, down to the pods, which are then diagnosed as if they had been named.
func (g *gatherer) follow(object evidence.Object) {
	if service, ok := object.(*corev1.Service); ok && len(service.Spec.Selector) > 0 {
		g.readSelected(service)
	}
	route := evidence.RouteOf(object)
	if route == nil {
		return
	}
	for _, to := range route.Services {
		if q := to.Query(); !g.sent[q] {
			g.sent[q] = true
			g.collect(lookup{Query: q}, func(found *listResult, _ error) { // the diagnosis asks again for one that is not found
				g.keep(found, false)
				for _, service := range found.related {
					g.follow(service)
				}
			})
		}
	}
}

func (g *gatherer) readSelected(service *corev1.Service) {
	pods := listOf(evidence.KindPod, service.Namespace, labels.Set(service.Spec.Selector).String())
	pods.whole = wholeReplicas
	g.collect(pods, func(found *listResult, err error) {
		g.keep(found, false)
		if g.notePodList(pods, err); err == nil {
			g.set.Answer(pods.Query)
		}
	})
	// A workload that cannot create its pods is behind the Service too.
	for _, t := range kinds.Targets() {
		if t.Kind == evidence.KindPod || t.Kind == evidence.KindJob || t.Kind == evidence.KindCronJob || t.Kind == evidence.KindReplicaSet {
			continue
		}
		l := listOf(t.Kind, service.Namespace, "")
		l.wanted = func(object evidence.Object) bool {
			template := evidence.TemplateBackend(object.(*evidence.Workload))
			return template != nil && evidence.Selects(service.Spec.Selector, template.Labels)
		}
		g.collect(l, func(found *listResult, _ error) { // without them, the pods name their owners
			g.keep(found, false)
			for _, workload := range found.workloads {
				if workload.Troubled() {
					g.readOwned(workload, func(*evidence.Pod) bool { return true })
				}
			}
		})
	}
}
