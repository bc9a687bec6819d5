package evidence

import (
	"cmp"
	"fmt"
	"slices"

	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// RoutingKinds are the kinds that select or name pods and workloads that work: to send them traffic, or to scale or protect them.
var RoutingKinds = []string{KindService, KindIngress, KindRoute, KindHTTPRoute, KindAutoscaler, KindDisruptionBudget}

// Route is what an Ingress, a Route and an HTTPRoute have in common. Its paths are JSON pointers.
type Route struct {
	Ref
	Meta     *metav1.ObjectMeta
	Services []RouteService
	Secrets  []RouteName
	Gateways []RouteName
	// Class is an Ingress's, and Admitted is set once a controller has given it an address.
	Class    string
	Admitted bool
}

// RouteName is an object that a route names, and the field that does so.
type RouteName struct {
	Ref
	Path string
}

// RouteService is a Service that a route sends traffic to.
type RouteService struct {
	RouteName
	// Port is zero if any will do. A Route's number is that of the pods, and not of the Service.
	Port     intstr.IntOrString
	PortPath string
	// Unused is set for a weight of zero.
	Unused bool
}

// Routes lists the set's routes of all kinds.
func (s *Set) Routes() (routes []*Route) {
	for _, object := range s.Objects {
		if route := RouteOf(object); route != nil {
			routes = append(routes, route)
		}
	}
	return routes
}

// RouteOf returns nil for an object that is no route.
func RouteOf(object Object) *Route {
	switch o := object.(type) {
	case *networkingv1.Ingress:
		return ingressRoute(o)
	case *kinds.Route:
		return openShiftRoute(o)
	case *kinds.HTTPRoute:
		return httpRoute(o)
	}
	return nil
}

func (r *Route) name(kind, name, path string, indexes ...any) RouteName {
	return RouteName{Ref{kind, r.Namespace, name}, fmt.Sprintf(path, indexes...)}
}

func ingressRoute(o *networkingv1.Ingress) *Route {
	r := &Route{Ref: RefOf(KindIngress, o), Meta: &o.ObjectMeta, Class: ptr.Deref(o.Spec.IngressClassName, "")}
	r.Admitted = len(o.Status.LoadBalancer.Ingress) > 0
	add := func(backend *networkingv1.IngressBackend, path string) {
		// The AWS Load Balancer Controller reads such a backend from an annotation.
		if backend == nil || backend.Service == nil || backend.Service.Port.Name == "use-annotation" {
			return
		}
		to := RouteService{RouteName: r.name(KindService, backend.Service.Name, "%s/service/name", path)}
		if port := backend.Service.Port; port.Name != "" {
			to.Port, to.PortPath = intstr.FromString(port.Name), path+"/service/port/name"
		} else {
			to.Port, to.PortPath = intstr.FromInt32(port.Number), path+"/service/port/number"
		}
		r.Services = append(r.Services, to)
	}
	add(o.Spec.DefaultBackend, "/spec/defaultBackend")
	for i, rule := range o.Spec.Rules {
		for j, path := range cmp.Or(rule.HTTP, &networkingv1.HTTPIngressRuleValue{}).Paths {
			add(&path.Backend, fmt.Sprintf("/spec/rules/%d/http/paths/%d/backend", i, j))
		}
	}
	for i, tls := range o.Spec.TLS {
		if tls.SecretName != "" {
			r.Secrets = append(r.Secrets, r.name(KindSecret, tls.SecretName, "/spec/tls/%d/secretName", i))
		}
	}
	return r
}

func openShiftRoute(o *kinds.Route) *Route {
	r := &Route{Ref: RefOf(KindRoute, o), Meta: &o.ObjectMeta}
	for i, backend := range slices.Concat([]kinds.RouteBackend{o.Spec.To}, o.Spec.AlternateBackends) {
		name := r.name(KindService, backend.Name, "/spec/alternateBackends/%d/name", i-1)
		if i == 0 {
			name.Path = "/spec/to/name"
		}
		if backend.Name != "" {
			r.Services = append(r.Services, RouteService{name, o.Spec.Port.TargetPort, "/spec/port/targetPort", ptr.Deref(backend.Weight, 1) == 0})
		}
	}
	if name := o.Spec.TLS.ExternalCertificate.Name; name != "" {
		r.Secrets = []RouteName{r.name(KindSecret, name, "/spec/tls/externalCertificate/name")}
	}
	return r
}

func httpRoute(o *kinds.HTTPRoute) *Route {
	r := &Route{Ref: RefOf(KindHTTPRoute, o), Meta: &o.ObjectMeta}
	for i, parent := range o.Spec.ParentRefs {
		if cmp.Or(parent.Kind, KindGateway) == KindGateway {
			name := r.name(KindGateway, parent.Name, "/spec/parentRefs/%d/name", i)
			name.Namespace = cmp.Or(parent.Namespace, r.Namespace)
			r.Gateways = append(r.Gateways, name)
		}
	}
	for i, rule := range o.Spec.Rules {
		for j, backend := range rule.BackendRefs {
			if backend.Group != "" || cmp.Or(backend.Kind, KindService) != KindService {
				continue
			}
			path := fmt.Sprintf("/spec/rules/%d/backendRefs/%d", i, j)
			name := r.name(KindService, backend.Name, "%s/name", path)
			name.Namespace = cmp.Or(backend.Namespace, r.Namespace)
			r.Services = append(r.Services, RouteService{name, intstr.FromInt32(backend.Port), path + "/port", ptr.Deref(backend.Weight, 1) == 0})
		}
	}
	return r
}
