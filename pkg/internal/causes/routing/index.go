package routing

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// index arranges the evidence so that a sweep of a thousand Services searches no list for each.
type index struct {
	*facts.Cluster
	namespaces map[string]*namespace
	ordered    []*namespace
	routes     []*evidence.Route
	// routed lists the routes that send traffic to each Service.
	routed map[evidence.Ref][]routeUse
	// named has the targets, and the top owners of those that are pods or workloads.
	named    map[evidence.Ref]bool
	selector labels.Selector
	// idle are the workloads at zero whose Services nothing is known to need.
	idle []string
	// readyLogs is set if the evidence has the log of any Ready pod.
	readyLogs bool
}

type routeUse struct {
	*evidence.Route
	to evidence.RouteService
}

type label struct{ key, value string }

type namespace struct {
	name     string
	backends []*evidence.Backend
	// byLabel has the backends by key and value, for the keys that have been asked for.
	byLabel  map[string]map[string]backends
	services []*corev1.Service
	byName   map[string]*corev1.Service
	// fronts lists the Services that select each workload.
	fronts map[evidence.Ref][]*corev1.Service
	// byOwner and servers are made when they are first needed.
	byOwner map[evidence.Ref]backends
	servers []server
}

// server is a backend that a Service could be meant for.
type server struct {
	*evidence.Backend
	stem   string
	served bool
}

func isBatch(b *evidence.Backend) bool {
	return b.Owner.Kind == evidence.KindJob || b.Owner.Kind == evidence.KindCronJob
}

// running lists the backends that have or want pods, other than those of Jobs.
func (n *namespace) running() []server {
	if n.servers == nil {
		for _, b := range n.backends {
			if !isBatch(b) && b.Labels != nil && b.Pods+b.Desired > 0 {
				n.servers = append(n.servers, server{b, stem(b.Owner.Name), len(n.fronts[b.Owner]) > 0})
			}
		}
	}
	return n.servers
}

func newIndex(cluster *facts.Cluster) *index {
	set := cluster.Set
	x := &index{
		Cluster: cluster, namespaces: map[string]*namespace{}, routes: set.Routes(),
		routed: map[evidence.Ref][]routeUse{}, named: map[evidence.Ref]bool{},
	}
	if selector, err := labels.Parse(set.Scope.Selector); err == nil && !selector.Empty() {
		x.selector = selector
	}
	for _, target := range set.Targets {
		if x.named[target] = true; kinds.Of(target.Kind).Target && set.Has(target) {
			x.named[set.Top(target.Kind, set.Meta(target))] = true
		}
	}
	x.readyLogs = slices.ContainsFunc(set.Pods, func(pod *evidence.Pod) bool { return len(pod.Logs) > 0 && evidence.Ready(&pod.Pod) })
	x.addBackends()
	for i := range set.Services {
		service := &set.Services[i]
		n := x.namespace(service.Namespace)
		n.services, n.byName[service.Name] = append(n.services, service), service
		for _, b := range n.selected(service.Spec.Selector) {
			n.fronts[b.Owner] = lists.AppendNew(n.fronts[b.Owner], service)
		}
	}
	for _, route := range x.routes {
		for _, to := range sentTo(route) {
			x.routed[to.Ref] = append(x.routed[to.Ref], routeUse{route, to})
		}
	}
	return x
}

// addBackends sums up the set's own pods and workloads too, where the source has not.
func (x *index) addBackends() {
	summed := map[evidence.Ref]bool{}
	add := func(b *evidence.Backend) {
		n := x.namespace(b.Owner.Namespace)
		n.backends = append(n.backends, b)
	}
	for _, b := range x.Set.Backends {
		add(b)
	}
	if x.Set.Knows(evidence.Query{Kind: evidence.KindBackends}) {
		return
	}
	for _, b := range x.Set.Backends {
		summed[b.Owner] = summed[b.Owner] || b.Labels != nil && b.Pods > 0
	}
	for _, pod := range x.Set.Pods {
		if evidence.Active(&pod.Pod) && pod.Declared == nil && !x.summedUp(pod.Namespace) {
			if b := evidence.PodBackend(x.Set, pod); !summed[b.Owner] {
				add(b)
			}
		}
	}
	for _, w := range x.Set.Workloads {
		if b := evidence.TemplateBackend(w); b != nil && !x.summedUp(w.Namespace) {
			if !slices.ContainsFunc(x.Set.Backends, func(o *evidence.Backend) bool { return o.Template && o.Labels != nil && o.Owner == b.Owner }) {
				add(b)
			}
		}
	}
}

func (x *index) namespace(name string) *namespace {
	n := x.namespaces[name]
	if n == nil {
		n = &namespace{
			name: name, byLabel: map[string]map[string]backends{}, byName: map[string]*corev1.Service{},
			fronts: map[evidence.Ref][]*corev1.Service{},
		}
		x.namespaces[name], x.ordered = n, append(x.ordered, n)
	}
	return n
}

func (n *namespace) selected(selector map[string]string) backends {
	var fewest []*evidence.Backend
	for key, value := range selector {
		some := n.withKey(key)[value]
		if len(some) == 0 {
			return nil
		}
		if fewest == nil || len(some) < len(fewest) {
			fewest = some
		}
	}
	if len(selector) == 1 {
		return fewest
	}
	return lists.Where(fewest, func(b *evidence.Backend) bool { return evidence.Selects(selector, b.Labels) })
}

func (n *namespace) withKey(key string) map[string]backends {
	if n.byLabel[key] == nil {
		n.byLabel[key] = map[string]backends{}
		for _, b := range n.backends {
			if value, has := b.Labels[key]; has {
				n.byLabel[key][value] = append(n.byLabel[key][value], b)
			}
		}
	}
	return n.byLabel[key]
}

func (n *namespace) ownedBy(owner evidence.Ref) backends {
	if n.byOwner == nil {
		n.byOwner = make(map[evidence.Ref]backends, len(n.backends))
		for _, b := range n.backends {
			n.byOwner[b.Owner] = append(n.byOwner[b.Owner], b)
		}
	}
	return n.byOwner[owner]
}

func (x *index) summedUp(namespace string) bool { return x.knows(evidence.KindBackends, namespace) }

func (x *index) knows(kind, namespace string) bool {
	return x.Set.Knows(evidence.Query{Kind: kind, Namespace: namespace}) || x.Set.Knows(evidence.Query{Kind: kind})
}

// requestAll asks for a namespace's objects, unless a sweep has tried for those of all, and reports whether the set has them.
func (x *index) requestAll(kind, namespace string) bool {
	if !x.Set.Asked(evidence.Query{Kind: kind}) && namespace != "" {
		x.Request(evidence.Query{Kind: kind, Namespace: namespace})
	}
	return x.knows(kind, namespace)
}

// requestForTargets asks for what stands in front of the named objects. A workload with no pod that serves has a greater fault.
// A named Service or route is judged beside its neighbours too, as it is in a sweep.
func (x *index) requestForTargets() {
	request := func(namespace string) {
		for _, kind := range evidence.RoutingKinds {
			x.requestAll(kind, namespace)
		}
	}
	for _, target := range x.Set.Targets {
		if slices.Contains(evidence.RoutingKinds, target.Kind) {
			request(target.Namespace)
		}
	}
	for _, n := range x.ordered {
		for _, b := range n.backends {
			if len(x.named) > 0 && x.named[b.Owner] && (b.Ready > 0 || b.Stopped) && !isBatch(b) {
				request(n.name)
			}
		}
	}
}

// asked reports whether the user's question covers an object, or one of the backends behind it.
func (x *index) asked(object evidence.Ref, own map[string]string, behind backends) bool {
	switch scope := x.Set.Scope.Namespace; {
	case len(x.named) > 0:
		return x.named[object] || slices.ContainsFunc(behind, func(b *evidence.Backend) bool { return x.named[b.Owner] })
	case scope != "" && object.Namespace != "" && object.Namespace != scope:
		return false
	}
	return x.selector == nil || x.selector.Matches(labels.Set(own)) ||
		slices.ContainsFunc(behind, func(b *evidence.Backend) bool { return x.selector.Matches(labels.Set(b.Labels)) })
}

// affected picks the workload that a finding is about: one that was named, or else the first.
func (x *index) affected(behind backends) evidence.Ref {
	if named := lists.Find(behind, func(b *evidence.Backend) bool { return x.named[b.Owner] }); named != nil {
		return (*named).Owner
	}
	if len(behind) == 0 {
		return evidence.Ref{}
	}
	return behind[0].Owner
}

// backends are those behind one Service, or of one workload.
type backends []*evidence.Backend

func (all backends) count() (pods, ready int) {
	for _, b := range all {
		pods, ready = pods+int(b.Pods), ready+int(b.Ready)
	}
	return pods, ready
}

func (all backends) owners() []evidence.Ref {
	return lists.Distinct(lists.Map(all, func(b *evidence.Backend) evidence.Ref { return b.Owner }))
}

// listening joins what the specs say, so that during a rollout the ports of either revision count.
func (all backends) listening() (l evidence.Listening) {
	if len(all) == 1 {
		return all[0].Listening
	}
	for _, b := range all {
		l.Declared = lists.AppendNew(l.Declared, b.Declared...)
		l.Probed, l.Web = lists.AppendNew(l.Probed, b.Probed...), lists.AppendNew(l.Web, b.Web...)
		l.Set, l.Mentioned = lists.AppendNew(l.Set, b.Set...), lists.AppendNew(l.Mentioned, b.Mentioned...)
		l.Flagged, l.Loopback = lists.AppendNew(l.Flagged, b.Flagged...), lists.AppendNew(l.Loopback, b.Loopback...)
		l.Shared, l.Configured = l.Shared || b.Shared, l.Configured || b.Configured
	}
	return l
}
