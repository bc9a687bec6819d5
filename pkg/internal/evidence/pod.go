package evidence

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Pod is a pod with what was read about it.
//
// Saved input may show only part of a pod. A bare log or a lone event yields a Pod with no name, spec or status;
// a container with no image has an unknown spec.
type Pod struct {
	corev1.Pod
	Logs []Log `json:"logs,omitempty"`
	// Partial marks a pod that was rebuilt from text: a field that it lacks, such as securityContext, may well be set.
	Partial bool `json:"partial,omitempty"`
	// EnvUnseen names the containers whose variables the input does not show in full.
	EnvUnseen []string `json:"envUnseen,omitempty"`
	// NoEvents marks a description which says that the pod has no events.
	NoEvents bool `json:"noEvents,omitempty"`
	// SecondsPastGrace is how long ago a description says that a deleted pod's grace period ended. It does not say when that was.
	SecondsPastGrace *int64 `json:"secondsPastGrace,omitempty"`
	// FinalizerManagers names, for a pod that is being deleted, the field manager that added each finalizer.
	FinalizerManagers map[string]string `json:"finalizerManagers,omitempty"`
	// ContextOnly marks a pod that was not asked about, and is here because it may explain one that was.
	ContextOnly bool `json:"background,omitempty"`
	// Starts holds, by container name, what the image's start-up script demands of this pod.
	Starts map[string]*EntrypointResult `json:"starts,omitempty"`
	// Declared is set on a pod that does not exist yet, and stands for a manifest's pod template.
	Declared *Declaration `json:"declared,omitempty"`
}

// Declaration is where a manifest declares a pod template.
type Declaration struct {
	File string `json:"file"`
	// Line is where the object starts; zero for generated manifests.
	Line int `json:"line,omitempty"`
	// Lines locates the template's parts, by these keys: "container/NAME", "env/CONTAINER/VARIABLE",
	// "envFrom/CONTAINER/OBJECT", "volume/NAME" and "serviceAccount".
	Lines map[string]int `json:"lines,omitempty"`
}

// Log is the end of one run's output.
type Log struct {
	// Container is empty when the input does not say whose log this is.
	Container string `json:"container,omitempty"`
	// Previous marks the log of the run in the container's lastState, as `logs --previous` gives it.
	Previous bool   `json:"previous,omitempty"`
	Text     string `json:"text"`
}

// Ref names the pod.
func (p *Pod) Ref() Ref { return Ref{KindPod, p.Namespace, p.Name} }

// HasStatus reports whether anything is known of the pod's state.
func (p *Pod) HasStatus() bool {
	return p.Status.Phase != "" || p.Status.Reason != "" || len(Statuses(&p.Pod)) > 0
}

// Containers lists the init containers and then the others.
func Containers(spec *corev1.PodSpec) []corev1.Container {
	return slices.Concat(spec.InitContainers, spec.Containers)
}

// Container finds a container or init container, or returns nil.
func Container(spec *corev1.PodSpec, name string) *corev1.Container {
	named := func(c corev1.Container) bool { return c.Name == name }
	return cmp.Or(lists.Find(spec.Containers, named), lists.Find(spec.InitContainers, named))
}

// Statuses lists the statuses of the init containers and then of the others.
func Statuses(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

// IsInit reports whether the container is an init container, which native sidecars also are.
func IsInit(pod *corev1.Pod, name string) bool {
	return slices.ContainsFunc(pod.Spec.InitContainers, func(c corev1.Container) bool { return c.Name == name }) ||
		slices.ContainsFunc(pod.Status.InitContainerStatuses, func(s corev1.ContainerStatus) bool { return s.Name == name })
}
