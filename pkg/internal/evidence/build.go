package evidence

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Build is an OpenShift Build, or a BuildConfig, which has no phase.
type Build struct {
	Namespace string    `json:"namespace,omitempty"`
	Name      string    `json:"name"`
	Created   time.Time `json:"created,omitzero"`
	// Config names the BuildConfig that started the Build, and Pod the pod that runs it.
	Config string `json:"config,omitempty"`
	Pod    string `json:"pod,omitempty"`
	// Output is zero unless the image goes to an image stream.
	Output StreamTag `json:"output,omitzero"`
	// Binary marks a build whose source is uploaded each time.
	Binary  bool   `json:"binary,omitempty"`
	Phase   string `json:"phase,omitempty"`
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	// Snippet is the last few lines of a failed Build's log, which outlive its pod.
	Snippet Log `json:"snippet,omitzero"`
}

// GetNamespace returns the build's namespace.
func (b *Build) GetNamespace() string { return b.Namespace }

// GetName returns the build's name.
func (b *Build) GetName() string { return b.Name }

// Active reports whether the Build has not ended.
func (b *Build) Active() bool {
	return b.Phase == "New" || b.Phase == "Pending" || b.Phase == "Running"
}

type buildObject struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Source struct {
			Binary *struct{} `json:"binary"`
		} `json:"source"`
		Output struct {
			To corev1.ObjectReference `json:"to"`
		} `json:"output"`
	} `json:"spec"`
	Status struct {
		Phase      string                 `json:"phase"`
		Reason     string                 `json:"reason"`
		Message    string                 `json:"message"`
		LogSnippet string                 `json:"logSnippet"`
		Config     corev1.ObjectReference `json:"config"`
	} `json:"status"`
}

func (o *buildObject) reduce() *Build {
	meta, status := &o.Metadata, &o.Status
	return &Build{
		Namespace: meta.Namespace, Name: meta.Name, Created: meta.CreationTimestamp.UTC(),
		Config: cmp.Or(status.Config.Name, meta.Annotations["openshift.io/build-config.name"]), Pod: meta.Annotations["openshift.io/build.pod-name"],
		Output: StreamTagOf(o.Spec.Output.To, meta.Namespace), Binary: o.Spec.Source.Binary != nil,
		Phase: status.Phase, Reason: status.Reason, Message: status.Message, Snippet: Log{Text: status.LogSnippet},
	}
}
