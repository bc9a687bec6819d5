package kinds

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Route is a route.openshift.io Route, without its certificate and key.
type Route struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Host              string         `json:"host,omitempty"`
		To                RouteBackend   `json:"to"`
		AlternateBackends []RouteBackend `json:"alternateBackends,omitempty"`
		Port              struct {
			TargetPort intstr.IntOrString `json:"targetPort"`
		} `json:"port,omitzero"`
		TLS struct {
			ExternalCertificate ObjectName `json:"externalCertificate,omitzero"`
		} `json:"tls,omitzero"`
	} `json:"spec"`
}

// RouteBackend is a Service that a Route sends traffic to.
type RouteBackend struct {
	Name   string `json:"name"`
	Weight *int32 `json:"weight,omitempty"`
}

// HTTPRoute is the Gateway API's kind of that name.
type HTTPRoute struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		ParentRefs []GatewayRef `json:"parentRefs,omitempty"`
		Rules      []struct {
			BackendRefs []GatewayRef `json:"backendRefs,omitempty"`
		} `json:"rules,omitempty"`
	} `json:"spec"`
}

// Gateway is the Gateway API's kind of that name. Only its name is needed.
type Gateway struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
}

// Certificate is cert-manager's kind of that name.
type Certificate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		SecretName string `json:"secretName,omitempty"`
	} `json:"spec"`
}

// Endpoints is deprecated, and is never requested. People still save it.
type Endpoints = corev1.Endpoints //nolint:staticcheck // see above

// GatewayRef is an HTTPRoute's parent or backend.
type GatewayRef struct {
	ObjectName `json:",inline"`
	Group      string `json:"group,omitempty"`
	Port       int32  `json:"port,omitempty"`
	Weight     *int32 `json:"weight,omitempty"`
}

// plainAnnotations are parts of the keys whose values are read, and are never secret.
var plainAnnotations = []string{"meta.helm.sh/", "argocd.argoproj.io/tracking-id", "fluxcd.io/", "ingress.class", "/canary-weight"}

// annotationSet stands for the value of an annotation that was dropped.
const annotationSet = "(set)"

// trimRoute drops the values of annotations, as those that configure a proxy may have headers and passwords in any form.
func trimRoute(object Object) {
	annotations := object.GetAnnotations()
	for key, value := range annotations {
		switch {
		case value == "true", value == "", slices.ContainsFunc(plainAnnotations, func(part string) bool { return strings.Contains(key, part) }):
		case strings.HasSuffix(key, "-snippet") && strings.Contains(value, "return "):
			annotations[key] = "return " + annotationSet
		default:
			annotations[key] = annotationSet
		}
	}
}
