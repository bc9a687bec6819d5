// Package apipath says where the Kubernetes API keeps each kind that evidence holds.
package apipath

import (
	"net/url"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Resource is one collection of the API.
type Resource struct {
	APIVersion string
	// Name is the plural, as in paths and RBAC rules.
	Name        string
	ClusterWide bool
}

// related has the kinds that cannot be targets; evidence.TargetTypes has the others.
var related = map[string]Resource{
	evidence.KindControllerRevision: {"apps/v1", "controllerrevisions", false},
	evidence.KindEvent:              {"v1", "events", false},
	evidence.KindSecret:             {"v1", "secrets", false},
	evidence.KindConfigMap:          {"v1", "configmaps", false},
	evidence.KindService:            {"v1", "services", false},
	evidence.KindServiceAccount:     {"v1", "serviceaccounts", false},
	evidence.KindClaim:              {"v1", "persistentvolumeclaims", false},
	evidence.KindQuota:              {"v1", "resourcequotas", false},
	evidence.KindNetworkPolicy:      {"networking.k8s.io/v1", "networkpolicies", false},
	evidence.KindVolume:             {"v1", "persistentvolumes", true},
	evidence.KindStorageClass:       {"storage.k8s.io/v1", "storageclasses", true},
	evidence.KindNode:               {"v1", "nodes", true},
	evidence.KindNamespace:          {"v1", "namespaces", true},
	evidence.KindImageStream:        {"image.openshift.io/v1", "imagestreams", false},
	evidence.KindBuild:              {"build.openshift.io/v1", "builds", false},
	evidence.KindBuildConfig:        {"build.openshift.io/v1", "buildconfigs", false},
}

// Of returns the resource of one of evidence's kinds. It has no name for any other.
func Of(kind string) Resource {
	for _, t := range evidence.TargetTypes {
		if t.Kind == kind {
			return Resource{APIVersion: t.APIVersion, Name: t.Resource}
		}
	}
	return related[kind]
}

// Prefix is the path of the resource's API group and version.
func (r Resource) Prefix() string {
	if strings.Contains(r.APIVersion, "/") {
		return "/apis/" + r.APIVersion
	}
	return "/api/" + r.APIVersion
}

// Collection is the path that lists a namespace's objects, or all if the namespace is empty or the resource has none.
func (r Resource) Collection(namespace string) string {
	if r.ClusterWide || namespace == "" {
		return r.Prefix() + "/" + r.Name
	}
	return r.Prefix() + "/namespaces/" + url.PathEscape(namespace) + "/" + r.Name
}

// Object is the path of one object.
func (r Resource) Object(namespace, name string) string {
	return r.Collection(namespace) + "/" + url.PathEscape(name)
}
