package evidence

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The kinds of query that have no API of their own. KindBackends sums up every pod and workload of a namespace in Set.Backends,
// and KindTLSSecrets lists the names of its TLS Secrets in Set.TLSSecrets. KindPodLabels and KindServiceNames are answered by saved
// input that, by all signs, shows the labels of every pod and the name of every Service. KindServingPod reads a healthy pod whole,
// and its logs unless the run is a sweep.
const (
	KindServingPod   = "ServingPod"
	KindServiceNames = "ServiceNames"
	KindPodLabels    = "PodLabels"
	KindBackends     = "Backends"
	KindTLSSecrets   = "TLSSecrets"
)

// Scope is what a run with no targets covers. The zero value is everything.
type Scope struct {
	Namespace string `json:"namespace,omitempty"`
	Selector  string `json:"selector,omitempty"`
}

// Backend is what a Service can select: pods that have the same labels, or the template of a workload.
// It is small enough to be kept for the healthy ones too.
type Backend struct {
	// Owner is the top workload, or else the pod.
	Owner Ref `json:"owner"`
	// Labels is nil if the input does not show them.
	Labels map[string]string `json:"labels,omitempty"`
	Pods   int32             `json:"pods,omitempty"`
	Ready  int32             `json:"ready,omitempty"`

	// Template marks a workload's template. Stopped is set if someone has scaled it to zero, and OnDemand if a controller may have.
	Template bool  `json:"template,omitempty"`
	Desired  int32 `json:"desired,omitempty"`
	Stopped  bool  `json:"stopped,omitempty"`
	OnDemand bool  `json:"onDemand,omitempty"`

	Listening `json:"listening,omitzero"`
	// Unrequested has those of CPU and memory that some container does not request.
	Unrequested []corev1.ResourceName `json:"unrequested,omitempty"`
}

// Active reports whether a Service's selector counts the pod.
func Active(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed
}

// PodBackend sums up one pod.
func PodBackend(set *Set, pod *Pod) *Backend {
	b := &Backend{Owner: set.Top(KindPod, &pod.ObjectMeta), Labels: pod.Labels, Pods: 1, Listening: listeningOf(&pod.ObjectMeta, &pod.Spec)}
	if Ready(&pod.Pod) {
		b.Ready = 1
	}
	if !pod.Partial {
		b.Unrequested = unrequested(&pod.Spec)
	}
	return b
}

// TemplateBackend sums up a workload. It is nil for one that another owns.
func TemplateBackend(w *Workload) *Backend {
	if _, owned := DirectOwner(&w.ObjectMeta); owned || w.Template == nil || w.Kind == KindControllerRevision || w.DeletionTimestamp != nil {
		return nil
	}
	b := &Backend{Owner: w.Ref(), Labels: w.Template.Labels, Template: true, Desired: w.Desired}
	b.Listening = listeningOf(&w.Template.ObjectMeta, &w.Template.Spec)
	// A manifest has no count of replicas that is in force, and nor has the description of a DeploymentConfig.
	scalable := w.Kind != KindJob && w.Kind != KindCronJob && w.Kind != KindDaemonSet && (!w.Partial || w.Kind != KindDeploymentConfig)
	if scalable && w.Desired == 0 && !w.CreationTimestamp.IsZero() {
		b.OnDemand = ScaledOnDemand(&w.ObjectMeta)
		b.Stopped = !b.OnDemand
	}
	return b
}

// scalers are parts of the labels and annotations of tools that scale a workload to zero, and up again.
var scalers = []string{"keda.sh/", "knative.dev/", "idling.alpha.openshift.io/", "downscaler/", "sablier.", "kube-green", "osiris."}

// ScaledOnDemand reports whether a controller decides when a workload, or a Service, has pods.
func ScaledOnDemand(meta *metav1.ObjectMeta) bool {
	for _, pairs := range []map[string]string{meta.Labels, meta.Annotations} {
		for key := range pairs {
			if slices.ContainsFunc(scalers, func(part string) bool { return strings.Contains(key, part) }) {
				return true
			}
		}
	}
	return OperatorOf(meta) != nil
}

func unrequested(spec *corev1.PodSpec) (names []corev1.ResourceName) {
	for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
		lacks := func(r corev1.ResourceRequirements) bool { return r.Requests.Name(name, "").IsZero() }
		if lacks(*cmp.Or(spec.Resources, &corev1.ResourceRequirements{})) &&
			slices.ContainsFunc(spec.Containers, func(c corev1.Container) bool { return lacks(c.Resources) }) {
			names = append(names, name)
		}
	}
	return names
}

// Selects reports whether a Service's selector matches labels. An empty one matches none.
func Selects(selector, labels map[string]string) bool {
	for key, value := range selector {
		if own, has := labels[key]; !has || own != value {
			return false
		}
	}
	return len(selector) > 0
}
