package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// The kinds of query about Helm, which has no API of its own. KindHelmHistory lists the revisions of the release
// that it names, or of all in the namespace. KindHelmRevision reads the content of one.
const (
	KindHelmHistory  = "HelmHistory"
	KindHelmRevision = "HelmRevision"
)

// AnnotationHelmRelease names the release that an object belongs to.
const AnnotationHelmRelease = "meta.helm.sh/release-name"

// HelmRevision is one revision of a Helm release.
type HelmRevision struct {
	Namespace string `json:"namespace"`
	Release   string `json:"release"`
	Number    int    `json:"number"`
	// Status is Helm's, such as "deployed", "superseded", "failed" or "pending-upgrade".
	Status string `json:"status"`
	// Storage is the kind of object that Helm keeps it in.
	Storage string `json:"storage"`
	// HelmContent is nil until it has been read.
	*HelmContent `json:"content,omitempty"`
}

// HelmContent is what a revision deployed. It holds no secret value, so it is the same live and in a bundle.
type HelmContent struct {
	Deployed time.Time `json:"deployed,omitzero"`
	// Failed stays set when a later revision has superseded this one.
	Failed bool `json:"failed,omitempty"`
	// RollbackTo is the revision of which this one is a copy.
	RollbackTo   int    `json:"rollbackTo,omitempty"`
	Chart        string `json:"chart"`
	ChartVersion string `json:"chartVersion"`
	// ServerSide is set if Helm applied it on the server side, as Helm 4 does.
	ServerSide bool `json:"serverSide,omitempty"`
	// Values are the user's values, on top of the chart's.
	Values  []Leaf       `json:"values,omitempty"`
	Objects []HelmObject `json:"objects,omitempty"`
}

// Leaf is a scalar, an empty map or an empty list in a YAML document.
type Leaf struct {
	// Path has an index into a list as "[0]".
	Path []string `json:"path"`
	// JSON is empty if the value may be secret, or is long.
	JSON string `json:"json,omitempty"`
	// Digest tells whether the value differs between revisions. Its key is random, and is not kept.
	Digest string `json:"digest"`
	// Default marks a value of the chart's own.
	Default bool `json:"default,omitempty"`
}

// HelmObject is a workload, ConfigMap, Secret, Service, route or PVC as a revision rendered it.
type HelmObject struct {
	Ref `json:"ref"`
	// Hook lists the events at which a hook runs, such as "pre-install,pre-upgrade".
	Hook string `json:"hook,omitempty"`
	// Scope is the key of the values under which its subchart is configured.
	Scope []string `json:"scope,omitempty"`
	// Template is a workload's, and Data is a ConfigMap's or a Secret's.
	Template *corev1.PodTemplateSpec `json:"template,omitempty"`
	Data     []Leaf                  `json:"data,omitempty"`
	// Uses are the places at which its template puts values.
	Uses []ValueUse `json:"uses,omitempty"`
}

// ValueUse is a place at which a chart's template puts a value.
type ValueUse struct {
	// Field has the YAML keys that lead there from the pod spec, from "data", or else from "spec".
	// Here, in Container, in Item and in Key, "*" stands for what only rendering would tell.
	Field []string `json:"field,omitempty"`
	// Container and Item are the names of the container, and of the innermost other item of a list.
	Container string `json:"container,omitempty"`
	Item      string `json:"item,omitempty"`
	// Key is empty where any value may end up, as with a subchart, whose templates Helm does not store.
	Key []string `json:"key,omitempty"`
	// Verbatim is set if the field is the value itself, and nothing that is made from it.
	Verbatim bool `json:"verbatim,omitempty"`
	// Conditions must all hold for the place to be rendered.
	Conditions []ValueCondition `json:"conditions,omitempty"`
}

// ListFields are the lists of a pod spec that charts fill.
var ListFields = []string{
	"env", "envFrom", "args", "command", "ports", "volumes", "volumeMounts", "tolerations", "imagePullSecrets", "containers", "initContainers",
}

// ValueCondition asks that a value be set, or else that it be empty. With no Key, it is one that was not understood.
type ValueCondition struct {
	Key   []string `json:"key,omitempty"`
	Empty bool     `json:"empty,omitempty"`
	// Else is set if something else is rendered when it does not hold.
	Else bool `json:"else,omitempty"`
}

// StoredAs names the Secret or ConfigMap that holds the revision.
func (r *HelmRevision) StoredAs() string {
	return fmt.Sprintf("sh.helm.release.v1.%s.v%d", r.Release, r.Number)
}

// Query asks for the revision's content.
func (r *HelmRevision) Query() Query {
	return Query{Kind: KindHelmRevision, Namespace: r.Namespace, Name: r.StoredAs()}
}

// Object finds what the revision rendered for an object, or returns nil.
func (c *HelmContent) Object(ref Ref) *HelmObject {
	return lists.Find(c.Objects, func(object HelmObject) bool { return object.Ref == ref })
}

// HelmHistory lists a release's revisions, newest first.
func (s *Set) HelmHistory(namespace, release string) []*HelmRevision {
	history := lists.Where(s.HelmRevisions, func(r *HelmRevision) bool { return r != nil && r.Namespace == namespace && r.Release == release })
	slices.SortFunc(history, func(a, b *HelmRevision) int { return cmp.Compare(b.Number, a.Number) })
	return history
}

// AddHelmRevision adds a revision, unless the set has it already with its content.
func (s *Set) AddHelmRevision(revision *HelmRevision) {
	i := slices.IndexFunc(s.HelmRevisions, func(r *HelmRevision) bool { return r.Query() == revision.Query() })
	if i < 0 || s.HelmRevisions[i].HelmContent == nil {
		s.HelmRevisions = putAt(s.HelmRevisions, i, revision)
	}
}
