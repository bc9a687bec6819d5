package evidence

import (
	"cmp"
	"time"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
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

func newBuild(o *kinds.Build) *Build {
	status := &o.Status
	return &Build{
		Namespace: o.Namespace, Name: o.Name, Created: o.CreationTimestamp.UTC(),
		Config: cmp.Or(status.Config.Name, o.Annotations["openshift.io/build-config.name"]),
		Pod:    o.Annotations["openshift.io/build.pod-name"],
		Output: StreamTagOf(o.Spec.Output.To, o.Namespace), Binary: o.Spec.Source.Binary != nil,
		Phase: status.Phase, Reason: status.Reason, Message: status.Message, Snippet: Log{Text: status.LogSnippet},
	}
}
