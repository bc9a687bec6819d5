// Package kinds is the table of the Kubernetes and OpenShift kinds that can be read. A row is all that a kind needs
// in order to be fetched from a cluster, read from saved input, merged and kept in a bundle.
package kinds

import (
	"net/url"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Object is a pointer to a struct that embeds TypeMeta and ObjectMeta.
type Object interface {
	metav1.Object
	metav1.ObjectMetaAccessor
	GetObjectKind() schema.ObjectKind
}

// Type is one row of the table.
type Type struct {
	Kind, APIVersion string
	// Resource is the plural name, as in API paths and RBAC rules.
	Resource string
	// Short is the name in printed commands, if that is not the kind in lower case. Aliases are kubectl's other short names.
	Short   string
	Aliases []string

	ClusterScoped bool
	// Target marks pods and the kinds that run them, which a sweep lists. Workload marks a kind that has a pod template.
	Target, Workload bool
	// ByName marks another kind that can be diagnosed, if the user names one of its objects.
	ByName bool
	// Child is the kind through which a workload owns its pods, if it does not own them directly.
	Child string
	// Large marks a kind whose objects may have 1 MiB each, so that it is listed in small pages.
	Large bool
	// Optional marks a kind that is read in case it has a fault of its own. That the user may not read it is no note.
	Optional bool
	// GitOps marks a custom resource of Argo CD or Flux.
	GitOps bool

	// New makes an empty object to decode into. A type from k8s.io/api is fetched as protobuf, and any other as JSON.
	New func() Object
	// Trim, if set, drops the fields that are bulky, or that hold secrets which redaction would not recognise.
	Trim func(Object)
	// Fields identify an object that has no kind, such as an item of the API server's own lists. The last row to match wins.
	Fields []string
}

// Of returns a kind's row, which is zero for a kind that is not in the table.
func Of(kind string) Type {
	for i := range All {
		if All[i].Kind == kind {
			return All[i]
		}
	}
	return Type{}
}

// Lookup is Of for an object that states its API version, since other groups reuse names such as Service and Event.
// A group with no dot is one of Kubernetes' own, between which kinds have moved.
func Lookup(apiVersion, kind string) (Type, bool) {
	t, group := Of(kind), groupOf(apiVersion)
	return t, t.Kind != "" && (group == groupOf(t.APIVersion) || !strings.Contains(group, ".") && !t.GitOps)
}

// Named finds a kind by any name that kubectl takes for it: "deploy", "Deployment", "deployments.apps".
func Named(word string) (Type, bool) {
	name, group, qualified := strings.Cut(strings.ToLower(word), ".")
	for _, t := range All {
		if name == "" || (name != t.Resource && name != t.Short && !strings.EqualFold(name, t.Kind) && !slices.Contains(t.Aliases, name)) {
			continue
		}
		if own, version, _ := strings.Cut(t.APIVersion, "/"); !qualified || group == own || group == version+"."+own {
			return t, true
		}
	}
	return Type{}, false
}

// Diagnosable lists the kinds that a user can name.
func Diagnosable() []Type {
	return slices.DeleteFunc(slices.Clone(All), func(t Type) bool { return !t.Target && !t.ByName })
}

// Targets lists pods and the kinds that run them.
func Targets() []Type {
	return slices.DeleteFunc(slices.Clone(All), func(t Type) bool { return !t.Target })
}

func groupOf(apiVersion string) string {
	return apiVersion[:max(strings.IndexByte(apiVersion, '/'), 0)]
}

// OpenShift reports whether only OpenShift serves the kind.
func (t Type) OpenShift() bool { return strings.HasSuffix(groupOf(t.APIVersion), ".openshift.io") }

// Prefix is the path of the kind's API group and version.
func (t Type) Prefix() string {
	if groupOf(t.APIVersion) == "" {
		return "/api/" + t.APIVersion
	}
	return "/apis/" + t.APIVersion
}

// Collection is the path that lists a namespace's objects, or all if the namespace is empty or the kind has none.
func (t Type) Collection(namespace string) string {
	if t.ClusterScoped || namespace == "" {
		return t.Prefix() + "/" + t.Resource
	}
	return t.Prefix() + "/namespaces/" + url.PathEscape(namespace) + "/" + t.Resource
}

// Object is the path of one object.
func (t Type) Object(namespace, name string) string {
	return t.Collection(namespace) + "/" + url.PathEscape(name)
}
