package evidence

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// AnnotationTriggers holds the image triggers of every kind but a DeploymentConfig.
const AnnotationTriggers = "image.openshift.io/triggers"

// ImageTrigger has OpenShift keep containers' images the same as an ImageStreamTag's.
type ImageTrigger struct {
	From       StreamTag `json:"from"`
	Containers []string  `json:"containers,omitempty"`
	Paused     bool      `json:"paused,omitempty"`
	// Index is the trigger's place in a DeploymentConfig's spec.triggers, or in the annotation.
	Index int `json:"index"`
}

// AnnotatedTrigger is an entry of AnnotationTriggers.
type AnnotatedTrigger struct {
	From      corev1.ObjectReference `json:"from"`
	FieldPath string                 `json:"fieldPath"`
	Paused    bool                   `json:"paused,omitempty"`
}

// AnnotatedTriggers reads the annotation. Like OpenShift, it finds no triggers in one that is malformed.
func AnnotatedTriggers(meta *metav1.ObjectMeta) []AnnotatedTrigger {
	var entries []AnnotatedTrigger
	if json.Unmarshal([]byte(meta.Annotations[AnnotationTriggers]), &entries) != nil {
		return nil
	}
	return entries
}

// imageField matches the two ways in which a trigger's fieldPath can select a container: by index, and by name.
var imageField = lazy.Regexp(`\.(containers|initContainers)\[(?:(\d+)|\?\(@\.name=="([^"]+)"\))\]\.image$`)

// ImageTriggers lists the workload's image triggers.
func (w *Workload) ImageTriggers() []ImageTrigger {
	if len(w.Triggers) > 0 || w.Template == nil {
		return w.Triggers
	}
	var triggers []ImageTrigger
	for i, entry := range AnnotatedTriggers(&w.ObjectMeta) {
		if from := StreamTagOf(entry.From, w.Namespace); from.Stream != "" {
			triggers = append(triggers, ImageTrigger{from, containersAt(&w.Template.Spec, entry.FieldPath), entry.Paused, i})
		}
	}
	return triggers
}

func containersAt(spec *corev1.PodSpec, fieldPath string) []string {
	match := imageField().FindStringSubmatch(fieldPath)
	if match == nil {
		return nil
	}
	containers := spec.Containers
	if match[1] == "initContainers" {
		containers = spec.InitContainers
	}
	if i, err := strconv.Atoi(match[2]); err == nil && i < len(containers) {
		return []string{containers[i].Name}
	}
	return []string{match[3]}
}

// TriggerOf returns a copy of the trigger that sets a container's image, or nil. The workload may be nil.
func (w *Workload) TriggerOf(container string) *ImageTrigger {
	if w == nil {
		return nil
	}
	for _, trigger := range w.ImageTriggers() {
		if slices.Contains(trigger.Containers, container) {
			return &trigger
		}
	}
	return nil
}

// AwaitedImages names the containers of the template that wait for an image. No pod is made from such a template.
func (w *Workload) AwaitedImages() []string {
	if w.Template == nil {
		return nil
	}
	var names []string
	for _, container := range Containers(&w.Template.Spec) {
		triggered := w.TriggerOf(container.Name) != nil
		// With no trigger, an image that is left out altogether is one that the input does not show.
		blank := strings.TrimSpace(container.Image) == "" && (container.Image != "" || triggered)
		// A DeploymentConfig's first rollout waits for its triggers, whatever the template names. One that has fired leaves a digest.
		placeholder := triggered && w.Kind == KindDeploymentConfig && w.Revision == 0 && !w.Paused && !strings.Contains(container.Image, "@")
		if blank || placeholder {
			names = append(names, container.Name)
		}
	}
	return names
}
