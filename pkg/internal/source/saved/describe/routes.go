package describe

import (
	"cmp"
	"slices"
	"strings"

	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// Ingresses, Routes and Endpoints have no containers or volumes, and are read as a flat list of fields.

// flatKinds are keys that only one of those kinds has.
var flatKinds = map[string]string{
	"Default backend": evidence.KindIngress, "Ingress Class": evidence.KindIngress, "Requested Host": evidence.KindRoute,
	"Subsets": evidence.KindEndpoints,
}

var flatKeys = strings.Split("Name,Namespace,Labels,Annotations,Created,Address,Ingress Class,Default backend,TLS,Rules,Subsets,"+
	"Requested Host,Path,TLS Termination,Insecure Policy,Endpoint Port,Service,Weight,Endpoints", ",")

// readRouting returns nil unless the description of such an object starts at the first line.
func readRouting(lines []string, commandTarget evidence.Ref) (*Object, int) {
	r, kind, used := scanFlat(lines)
	if kind == "" {
		return nil, 0
	}
	meta := (&outline{object: r}).meta(commandTarget)
	object := &Object{Ref: evidence.Ref{Kind: kind, Namespace: meta.Namespace, Name: meta.Name}}
	head := metav1.TypeMeta{APIVersion: kinds.Of(kind).APIVersion, Kind: kind}
	switch kind {
	case evidence.KindEndpoints:
		var addresses []string
		for _, item := range r.items("Subsets") {
			if name, value := splitKey(item); strings.HasSuffix(name, "Addresses") {
				addresses = append(addresses, value)
			}
		}
		object.Related = evidence.ListedEndpoints(meta.Namespace, meta.Name, strings.Join(addresses, ","))
	case evidence.KindRoute:
		route := r.route()
		route.TypeMeta, route.ObjectMeta, object.Related = head, meta, route
	default:
		ingress := r.ingress(object)
		ingress.TypeMeta, ingress.ObjectMeta, object.Related = head, meta, ingress
	}
	if trim := kinds.Of(kind).Trim; trim != nil {
		trim(object.Related.(kinds.Object))
	}
	return object, used
}

func scanFlat(lines []string) (r record, kind string, used int) {
	if name, _ := splitKey(lines[0]); name != "Name" {
		return nil, "", 0
	}
	r, margin := record{}, paste.Indent(lines[0])
	var open *field
	for i, line := range lines {
		name, value := splitKey(line)
		key, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		switch {
		case strings.TrimSpace(line) == "":
			continue
		case paste.Indent(line) > margin && open != nil:
			open.more = append(open.more, line)
		case !slices.Contains(flatKeys, key) || name == "Name" && i > 0:
			return r, kind, used
		case r[key] != nil: // a Route's further backends
			open = r[key]
			open.more = append(open.more, value)
		default:
			open = &field{name: key, value: value}
			r[key], kind = open, cmp.Or(kind, flatKinds[key])
		}
		used = i + 1
	}
	return r, kind, used
}

func (r record) route() *kinds.Route {
	route := &kinds.Route{}
	if port := r.word("Endpoint Port"); port != "" && port[0] != '<' {
		route.Spec.Port.TargetPort = intstr.Parse(port)
	}
	weights := r.items("Weight")
	for i, name := range r.items("Service") {
		backend := kinds.RouteBackend{Name: name}
		if i < len(weights) {
			weight, _, _ := strings.Cut(weights[i], " ")
			backend.Weight = new(paste.Number(weight))
		}
		if i == 0 {
			route.Spec.To = backend
		} else {
			route.Spec.AlternateBackends = append(route.Spec.AlternateBackends, backend)
		}
	}
	return route
}

// ingressBackend matches SERVICE:PORT with its endpoints, or with why kubectl found none.
var ingressBackend = lazy.Regexp(`(?:^|\s)([a-z0-9-]+):([a-z0-9-]+)\s+\((.*)\)$`)

func (r record) ingress(object *Object) *networkingv1.Ingress {
	ingress := &networkingv1.Ingress{}
	if class := r.word("Ingress Class"); class != "" {
		ingress.Spec.IngressClassName = &class
	}
	if address := r.word("Address"); address != "" {
		ingress.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{{Hostname: address}}
	}
	backend := func(line string) *networkingv1.IngressBackend {
		match := ingressBackend().FindStringSubmatch(line)
		// An older kubectl makes this one up for an Ingress that has no default.
		if match == nil || match[1] == "default-http-backend" {
			return nil
		}
		if strings.Contains(match[3], "not found") {
			object.Absent = append(object.Absent, match[1])
		}
		port := intstr.Parse(match[2])
		return &networkingv1.IngressBackend{Service: &networkingv1.IngressServiceBackend{
			Name: match[1], Port: networkingv1.ServiceBackendPort{Name: port.StrVal, Number: port.IntVal},
		}}
	}
	ingress.Spec.DefaultBackend = backend(r.value("Default backend"))
	for _, item := range r.items("TLS") {
		if secret, _, found := strings.Cut(item, " terminates"); found {
			ingress.Spec.TLS = append(ingress.Spec.TLS, networkingv1.IngressTLS{SecretName: secret})
		}
	}
	// A host on a line of its own starts a rule. With no rules, the default backend is repeated under "*  *".
	for _, item := range r.items("Rules") {
		rules := &ingress.Spec.Rules
		if to := backend(item); to == nil && !strings.Contains(item, " ") {
			*rules = append(*rules, networkingv1.IngressRule{Host: strings.TrimPrefix(item, "*")})
			(*rules)[len(*rules)-1].HTTP = &networkingv1.HTTPIngressRuleValue{}
		} else if to != nil && len(*rules) > 0 {
			http := (*rules)[len(*rules)-1].HTTP
			http.Paths = append(http.Paths, networkingv1.HTTPIngressPath{Backend: *to})
		}
	}
	return ingress
}
