// Package evidence is the plain data that every source produces and the diagnosis reads.
//
// It is built on Kubernetes' own types, and keeps "absent" apart from "not readable".
// A Set is what a saved bundle holds, so its JSON names are a stored format: add fields, never rename them.
package evidence

import (
	"encoding/json"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Set is everything known in one run. It is not safe for concurrent use.
type Set struct {
	// Now is when the evidence was collected; zero if that is not known.
	Now       time.Time `json:"now,omitzero"`
	OpenShift bool      `json:"openShift,omitempty"`
	// Targets are the objects that the user named; none means everything in the set.
	Targets []Ref `json:"targets,omitempty"`
	// Deleted are the pods that the user named, and that are gone.
	Deleted []DeletedPod `json:"deleted,omitempty"`
	// Scope is what was asked about, if there are no targets.
	Scope Scope `json:"scope,omitzero"`
	// Explicit is set if the user wrote out the targets, and not a gate or a manifest.
	Explicit bool `json:"explicit,omitempty"`
	// Examined also counts the healthy objects that a source has dropped.
	Examined v1.Examined `json:"examined"`

	Pods      []*Pod         `json:"pods,omitempty"`
	Workloads []*Workload    `json:"workloads,omitempty"`
	Events    []corev1.Event `json:"events,omitempty"`

	Secrets         []KeyedObject                  `json:"secrets,omitempty"`
	ConfigMaps      []KeyedObject                  `json:"configMaps,omitempty"`
	Services        []corev1.Service               `json:"services,omitempty"`
	ServiceAccounts []corev1.ServiceAccount        `json:"serviceAccounts,omitempty"`
	Quotas          []corev1.ResourceQuota         `json:"quotas,omitempty"`
	NetworkPolicies []networkingv1.NetworkPolicy   `json:"networkPolicies,omitempty"`
	Claims          []corev1.PersistentVolumeClaim `json:"claims,omitempty"`
	Volumes         []corev1.PersistentVolume      `json:"volumes,omitempty"`
	StorageClasses  []storagev1.StorageClass       `json:"storageClasses,omitempty"`
	Nodes           []corev1.Node                  `json:"nodes,omitempty"`
	Namespaces      []corev1.Namespace             `json:"namespaces,omitempty"`
	ImageStreams    []ImageStream                  `json:"imageStreams,omitempty"`
	Builds          []Build                        `json:"builds,omitempty"`
	BuildConfigs    []Build                        `json:"buildConfigs,omitempty"`
	// HelmRevisions are those of the releases that a failing workload belongs to.
	HelmRevisions []*HelmRevision `json:"helmRevisions,omitempty"`
	// Backends sum up pods and workloads, also those that the set does not hold. TLSSecrets are known by name alone.
	Backends   []*Backend `json:"backends,omitempty"`
	TLSSecrets []Ref      `json:"tlsSecrets,omitempty"`
	// Objects are those of every kind that has no field above. Read them with Get and All.
	Objects Objects `json:"objects,omitempty"`
	// Images are keyed by the image name as a pod spec gives it.
	Images map[string]*Image `json:"images,omitempty"`

	// Answered are the queries whose whole answer is in the set: what they cover and the set lacks is absent.
	Answered []Query `json:"answered,omitempty"`
	// Failed are the queries that were tried without success.
	Failed []Query   `json:"failed,omitempty"`
	Notes  []v1.Note `json:"notes,omitempty"`
}

// Objects is a list of objects that each state their kind.
type Objects []kinds.Object

// UnmarshalJSON gives each object the Go type of its kind. It skips the kinds that only a later release knows.
func (o *Objects) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage
	var heads []metav1.TypeMeta
	if err := errors.Join(json.Unmarshal(data, &items), json.Unmarshal(data, &heads)); err != nil {
		return err
	}
	for i, head := range heads {
		if t, known := kinds.Lookup(head.APIVersion, head.Kind); known {
			object := t.New()
			if err := json.Unmarshal(items[i], object); err != nil {
				return err
			}
			*o = append(*o, object)
		}
	}
	return nil
}

// Note records a note, once.
func (s *Set) Note(code v1.NoteCode, text string) {
	s.Notes = lists.AppendNew(s.Notes, v1.Note{Code: code, Text: text})
}
