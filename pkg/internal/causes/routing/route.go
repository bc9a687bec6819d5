package routing

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// sentTo lists the Services that get traffic from a route.
func sentTo(r *evidence.Route) []evidence.RouteService {
	const nginx = "nginx.ingress.kubernetes.io/"
	annotations := r.Meta.Annotations
	snippet := annotations[nginx+"server-snippet"] + annotations[nginx+"configuration-snippet"]
	answersItself := annotations[nginx+"permanent-redirect"]+annotations[nginx+"temporal-redirect"] != "" ||
		strings.Contains(snippet, "return ")
	idleCanary := annotations[nginx+"canary"] == "true" && strings.Trim(annotations[nginx+"canary-weight"], "0") == ""
	if answersItself || idleCanary || r.Meta.DeletionTimestamp != nil {
		return nil
	}
	return lists.Where(r.Services, func(to evidence.RouteService) bool { return !to.Unused })
}

// route is an Ingress, Route or HTTPRoute under examination.
type route struct {
	*index
	*evidence.Route
}

// examineRoute returns a finding for each workload that a route's faults affect.
func (x *index) examineRoute(object *evidence.Route) (found []*causes.Candidate) {
	r := route{x, object}
	// OpenShift makes a Route for each Ingress, and cert-manager an Ingress for each challenge.
	generated := slices.ContainsFunc(r.Meta.OwnerReferences, isGenerator)
	if r.Meta.DeletionTimestamp != nil || generated && !x.named[r.Ref] || len(x.named) == 0 && x.selector == nil && !x.asked(r.Ref, nil, nil) {
		return nil
	}
	var faults []*causes.Candidate
	var all backends
	for _, to := range sentTo(object) {
		c, behind := r.examineBackend(to)
		if all = append(all, behind...); c != nil && x.asked(r.Ref, r.Meta.Labels, behind) {
			faults = append(faults, c)
		}
	}
	if x.asked(r.Ref, r.Meta.Labels, all) {
		faults = append(faults, r.examineEntry(x.affected(all))...)
	}
	for _, same := range lists.GroupBy(faults, func(c *causes.Candidate) evidence.Ref { return c.Target.Top }) {
		found = append(found, merge(same))
	}
	if len(found) == 0 && x.named[r.Ref] {
		r.noteState()
	}
	return found
}

func (r route) title() string { return fmt.Sprintf("%s %#q", r.Kind, r.Name) }

func (r route) noteState() {
	var seen, unseen []string
	for _, to := range sentTo(r.Route) {
		if r.namespace(to.Namespace).byName[to.Name] != nil {
			seen = lists.AppendNew(seen, to.Name)
		} else {
			unseen = lists.AppendNew(unseen, to.Name)
		}
	}
	if len(unseen) > 0 {
		r.Note(v1.NoteUnchecked, "%s sends to %s, which could not be checked.", r.title(), prose.Named("Service", unseen...))
	} else if len(seen) > 0 {
		r.Note(v1.NoteRouting, "%s sends to %s, and shows no fault of its own. No traffic was sent.", r.title(), prose.Named("Service", seen...))
	}
}

// examineBackend returns the fault of one backend, if any, and what is or should be behind it.
func (r route) examineBackend(to evidence.RouteService) (*causes.Candidate, backends) {
	if object := r.namespace(to.Namespace).byName[to.Name]; object != nil {
		s := r.newService(object)
		return r.missingPort(s, to), s.behind
	}
	followed := r.named[r.Ref] || to.Namespace == r.Namespace || len(r.named) == 0
	listed := evidence.Query{Kind: evidence.KindServiceNames, Namespace: to.Namespace}
	switch {
	case !followed:
	case r.requestAll(evidence.KindService, to.Namespace), r.Set.Absent(to.Ref), r.Set.Knows(listed):
		return r.missingService(to)
	case len(r.Set.Failed) == 0:
		// Saved input may simply lack the Service. It is taken to be missing if the input has one like it that no route uses.
		for _, other := range r.namespace(to.Namespace).services {
			if relate(to.Name, other.Name) <= near.Variant && len(r.routed[evidence.RefOf(to.Kind, other)]) == 0 {
				c, behind := r.missingService(to)
				return c.Against(causes.Strong, "The input may lack some Services."), behind
			}
		}
	}
	return nil, nil
}

// portFor finds the port that a route names. A Route names a port of the endpoints, which is the pods' own.
func (s *service) portFor(kind string, wanted intstr.IntOrString) *corev1.ServicePort {
	return lists.Find(s.Spec.Ports, func(port corev1.ServicePort) bool {
		switch {
		case wanted == intstr.IntOrString{}:
			return true
		case wanted.Type == intstr.String:
			return port.Name == wanted.StrVal || s.fromTable()
		case kind != evidence.KindRoute:
			return port.Port == wanted.IntVal
		}
		number := facts.PortNumber(s.behind.listening().Declared, targetOf(port))
		return number == wanted.IntVal || number == 0 || s.fromTable() || len(s.Spec.Selector) == 0
	})
}

// fromTable reports whether the names and targets of the ports are unknown.
func (s *service) fromTable() bool {
	return s.UID == "" && !slices.ContainsFunc(s.Spec.Ports, func(p corev1.ServicePort) bool { return p.TargetPort != intstr.IntOrString{} })
}

// nameOf is what a route calls a port, in the form that it uses now where the port has that.
func (r route) nameOf(s *service, port corev1.ServicePort, like intstr.IntOrString) intstr.IntOrString {
	switch {
	case port.Name != "" && (like.Type == intstr.String || r.Kind == evidence.KindRoute && port.TargetPort.Type == intstr.String):
		return intstr.FromString(port.Name)
	case r.Kind == evidence.KindRoute:
		return intstr.FromInt32(facts.PortNumber(s.behind.listening().Declared, targetOf(port)))
	default:
		return intstr.FromInt32(port.Port)
	}
}

func (r route) missingPort(s *service, to evidence.RouteService) *causes.Candidate {
	if s.Spec.Type == corev1.ServiceTypeExternalName || len(s.Spec.Ports) == 0 || s.portFor(r.Kind, to.Port) != nil {
		return nil
	}
	offered := lists.Map(s.Spec.Ports, func(port corev1.ServicePort) string {
		return new(r.nameOf(s, port, intstr.FromInt32(1))).String() + prose.If(port.Name == "" || port.TargetPort.StrVal != "" &&
			r.Kind == evidence.KindRoute, "", " ("+port.Name+")")
	})
	path := fix.Pointer(to.PortPath)
	c := r.newFault(r.Ref, r.affected(s.behind), causes.Evident, "backend-port", "%s sends to port %#q of Service %#q, which %s only %s.",
		r.title(), to.Port.String(), s.Name, prose.If(r.Kind == evidence.KindRoute, "leads to", "has"), prose.And(offered)).About(path.String())
	if r.Kind == evidence.KindRoute {
		c.Explain("A Route's `targetPort` is the name of a Service's port, or the number on the pods.")
	}
	fitting := lists.Where(s.Spec.Ports, func(port corev1.ServicePort) bool {
		return port.TargetPort == to.Port || port.Port == to.Port.IntVal || relate(to.Port.StrVal, port.Name) <= near.Variant
	})
	main := lists.Where(s.Spec.Ports, func(port corev1.ServicePort) bool { return !s.isSidePort(port) })
	best := slices.Concat(fitting, main, s.Spec.Ports)[0]
	right := r.nameOf(s, best, to.Port)
	if right == (intstr.IntOrString{}) {
		return c.Advise("Give the Service's port a name, and use that.")
	}
	fields := []fix.Field{{Path: path, From: &to.Port, To: &right}}
	if r.Kind == evidence.KindIngress && right.Type != to.Port.Type {
		fields = []fix.Field{{Path: path, From: &to.Port}, {Path: fix.Pointer(strings.TrimSuffix(to.PortPath, "name") + "number"), To: &right}}
	}
	caveat := prose.If(len(fitting) == 1 || len(s.Spec.Ports) == 1, "", "The Service has other ports, and one of those may be meant.")
	if len(fitting) == 0 && s.isSidePort(best) {
		caveat = "That port seems to be for metrics or debugging, which this would publish."
	}
	offer(c, fmt.Sprintf("send to port %s of Service %s", right.String(), s.Name), caveat, fields...)
	return c
}

func (r route) missingService(to evidence.RouteService) (*causes.Candidate, backends) {
	n, path := r.namespace(to.Namespace), fix.Pointer(to.Path)
	names := lists.Map(n.services, func(s *corev1.Service) string { return s.Name })
	fault := func(behind backends) *causes.Candidate {
		return r.newFault(r.Ref, r.affected(behind), causes.Evident, "backend", "%s sends to Service %#q, which does not exist%s.", r.title(),
			to.Name, prose.If(to.Namespace == r.Namespace, "", " in namespace "+prose.Code(to.Namespace))).About(to.Name, path.String())
	}
	if r.asked(r.Ref, r.Meta.Labels, nil) {
		r.requestAll(evidence.KindBackends, to.Namespace)
	}
	namesake := backends(lists.Where(n.backends, func(b *evidence.Backend) bool { return b.Owner.Name == to.Name }))
	meant, misspelt := near.Evident(to.Name, names)
	if len(namesake) > 0 && len(n.fronts[namesake[0].Owner]) == 0 && !misspelt {
		return r.offerService(fault(namesake), to, namesake), namesake
	}
	if len(namesake) > 0 && !misspelt {
		meant = n.fronts[namesake[0].Owner][0].Name
	} else if alike := near.Alike(to.Name, names); len(alike) > 0 && !misspelt {
		meant = alike[0]
	}
	if meant == "" {
		c := fault(nil).Suggest("get", "services")
		if len(names) > 0 {
			blank := &fix.Blank{Name: "SERVICE", Hint: "the Service that should get the traffic"}
			offer(c, "send to another Service", "", fix.Field{Path: path, From: new(intstr.FromString(to.Name)), Blank: blank})
		}
		return c.Advise("Create that Service, or remove the backend if it is no longer needed."), nil
	}
	s := r.newService(n.byName[meant])
	c := fault(s.behind).Explain("Service %#q does.", meant).Cite(v1.SourceCluster, "similar Service: %s", meant)
	offer(c, "send to Service "+meant,
		prose.If(misspelt && relate(to.Name, meant) <= near.Variant, "", "This assumes that Service "+meant+" is meant, and exposes it."),
		fix.Field{Path: path, From: new(intstr.FromString(to.Name)), To: new(intstr.FromString(meant))})
	return merge([]*causes.Candidate{c, r.missingPort(s, to)}), s.behind
}

// offerService creates the Service for a workload that has its name, and none.
func (r route) offerService(c *causes.Candidate, to evidence.RouteService, behind backends) *causes.Candidate {
	owner, pods := behind[0].Owner, behind.listening()
	c.Explain("%s has no Service.", owner)
	main := lists.Where(pods.Declared, func(port corev1.ContainerPort) bool { return !isSideName(port.Name) })
	ports := slices.Concat(pods.Flagged, facts.DeclaredPorts(main), pods.Probed, pods.Set)
	selector := map[string]string{}
	if template := lists.Find(behind, func(b *evidence.Backend) bool { return b.Template }); template != nil {
		selector = maps.Clone((*template).Labels)
	}
	maps.DeleteFunc(selector, func(key, _ string) bool { return strings.Contains(key, "version") || strings.Contains(key, "chart") })
	if len(ports) == 0 || len(selector) == 0 || to.Namespace != r.Namespace {
		return c.Advise("Create a Service of that name for it.")
	}
	create := fix.CreateService{Name: to.Name, Selector: selector, PortName: to.Port.StrVal, Port: to.Port.IntVal, PodsPort: ports[0]}
	if shows(&pods, to.Port) || r.Kind == evidence.KindRoute && to.Port.IntVal != 0 {
		create.PodsPort = facts.PortNumber(pods.Declared, to.Port)
	}
	if create.Port == 0 {
		create.Port = create.PodsPort
	}
	return c.GuessStep(fmt.Sprintf("create Service %s for %s", to.Name, owner),
		fmt.Sprintf("This exposes port %d of its pods. Add the Service to your manifests too.", create.PodsPort), create)
}
