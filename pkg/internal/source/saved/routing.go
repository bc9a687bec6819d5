package saved

import (
	"cmp"
	"maps"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/describe"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/listing"
)

func (p *parsedInput) addRoutingListing(table listing.Table, namespace string, whole bool) {
	for _, row := range table.Workloads {
		row.Owner.Namespace = cmp.Or(row.Owner.Namespace, namespace)
		p.listedWorkloads = append(p.listedWorkloads, row)
	}
	if whole && (table.RelatedKind == evidence.KindService || table.RelatedKind == evidence.KindIngressClass) {
		for _, row := range table.Related {
			q := evidence.Query{Kind: evidence.KindServiceNames, Namespace: cmp.Or(row.GetNamespace(), namespace)}
			if table.RelatedKind == evidence.KindIngressClass {
				q = evidence.Query{Kind: table.RelatedKind}
			}
			p.listedKinds = lists.AppendNew(p.listedKinds, q)
		}
	}
}

// addListed records that an object is one of all that a command describes.
func (s *segmenter) addListed(ref evidence.Ref) {
	kind := map[string]string{evidence.KindPod: evidence.KindPodLabels, evidence.KindService: evidence.KindServiceNames}[ref.Kind]
	if c := s.command; kind != "" && c != nil && c.Verb == "describe" && !c.Filtered && ref.Namespace != "" {
		s.add(func(p *parsedInput) {
			p.listedKinds = lists.AppendNew(p.listedKinds, evidence.Query{Kind: kind, Namespace: ref.Namespace})
		})
	}
}

// showsRouting reports whether the input shows how a Service or a route is, as a manifest does not.
func (b *setBuilder) showsRouting() bool {
	return len(b.set.Refs(evidence.KindEndpoints)) > 0 ||
		slices.ContainsFunc(b.input.described, func(object *describe.Object) bool { return evidence.RouteOf(object.Related) != nil }) ||
		slices.ContainsFunc(b.set.Routes(), func(route *evidence.Route) bool { return route.Meta.UID != "" })
}

// addRouting adds what tables say about Services and the pods and workloads behind them.
func (b *setBuilder) addRouting() {
	if len(b.set.Services)+len(b.set.Routes())+len(b.set.Refs(evidence.KindEndpoints)) == 0 {
		return
	}
	// A table of endpoints shows that their Services exist.
	for _, ref := range b.set.Refs(evidence.KindEndpoints) {
		service := evidence.Ref{Kind: evidence.KindService, Namespace: ref.Namespace, Name: ref.Name}
		if _, known := b.resolve(service); !known && b.set.Meta(ref).UID == "" {
			object := kinds.Of(service.Kind).New()
			object.SetNamespace(ref.Namespace)
			object.SetName(ref.Name)
			b.set.Append(service.Kind, object)
		}
	}
	only := b.onlyNamespace()
	for _, kind := range append(slices.Clone(evidence.RoutingKinds), evidence.KindEndpoints) {
		for _, ref := range b.set.Refs(kind) {
			if ref.Namespace == "" {
				b.set.Meta(ref).Namespace = only
			}
		}
	}
	for _, q := range b.input.listedKinds {
		if q.Kind != evidence.KindIngressClass {
			q.Namespace = cmp.Or(q.Namespace, only)
		}
		b.set.Answer(q)
	}
	for _, object := range b.input.described {
		for _, name := range object.Absent {
			b.set.Answer(evidence.Query{Kind: evidence.KindService, Namespace: cmp.Or(object.Namespace, only), Name: name})
		}
	}
	b.addListedBackends(only)
}

// onlyNamespace is that of all objects that state one. It is empty if they differ.
func (b *setBuilder) onlyNamespace() string {
	stated := map[string]bool{}
	for _, namespaces := range b.namespaces {
		for _, namespace := range namespaces {
			stated[namespace] = true
		}
	}
	if delete(stated, ""); len(stated) != 1 {
		return ""
	}
	return slices.Collect(maps.Keys(stated))[0]
}

var (
	deploymentPod = lazy.Regexp(`^(.+)-[b-df-hj-np-tv-z2-9]{6,10}-[a-z0-9]{5}$`)
	ordinalPod    = lazy.Regexp(`^(.+)-\d{1,3}$`)
)

// addListedBackends sums up the pods and workloads that only a table shows. If that leaves no pod's labels unknown, the set has all.
func (b *setBuilder) addListedBackends(only string) {
	for _, row := range b.input.listedWorkloads {
		if _, known := b.resolve(row.Owner); !known {
			row.Owner.Namespace = cmp.Or(row.Owner.Namespace, only)
			b.set.Backends = append(b.set.Backends, row)
		}
	}
	whole, seen := map[string]bool{}, map[evidence.Ref]bool{}
	for _, row := range b.input.rows {
		ref := evidence.Ref{Kind: evidence.KindPod, Namespace: cmp.Or(row.Namespace, only), Name: row.Name}
		labelled, pod := row.Labels != nil, b.pod(ref)
		if pod != nil && len(pod.Labels) > 0 {
			labelled = true
		} else if !seen[ref] && row.Status != "Completed" && row.Status != "Terminating" {
			backend := &evidence.Backend{Owner: ownerByName(ref), Labels: row.Labels, Pods: 1}
			if row.Ready == row.Containers {
				backend.Ready = 1
			}
			b.set.Backends = append(b.set.Backends, backend)
		}
		was, started := whole[ref.Namespace]
		seen[ref], whole[ref.Namespace] = true, labelled && (was || !started) && b.input.isListed(row.Namespace)
	}
	for _, namespace := range slices.Sorted(maps.Keys(whole)) {
		if whole[namespace] {
			b.set.Answer(evidence.Query{Kind: evidence.KindPodLabels, Namespace: namespace})
		}
	}
}

func ownerByName(pod evidence.Ref) evidence.Ref {
	if name := deploymentPod.Find(pod.Name); name != "" {
		pod.Kind, pod.Name = evidence.KindDeployment, name
	} else if name := ordinalPod.Find(pod.Name); name != "" {
		pod.Kind, pod.Name = evidence.KindStatefulSet, name
	}
	return pod
}
