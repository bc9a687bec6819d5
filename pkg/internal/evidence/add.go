package evidence

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AddJSON adds one API object of the given kind, in place of any that the set has under that name.
// Kinds that evidence has no use for are ignored.
func (s *Set) AddJSON(kind string, object []byte) error {
	var err error
	switch kind {
	case KindPod:
		err = decode(object, func(pod *corev1.Pod) { s.AddPod(pod) })
	case KindEvent:
		err = decode(object, func(event *corev1.Event) { s.AddEvent(event) })
	case KindSecret, KindConfigMap:
		err = decode(object, func(data *keyed) { s.AddKeys(kind, data.keys(kind)) })
	case KindService:
		err = put(object, &s.Services)
	case KindServiceAccount:
		err = put(object, &s.ServiceAccounts)
	case KindQuota:
		err = put(object, &s.Quotas)
	case KindNetworkPolicy:
		err = put(object, &s.NetworkPolicies)
	case KindClaim:
		err = put(object, &s.Claims)
	case KindVolume:
		err = put(object, &s.Volumes)
	case KindStorageClass:
		err = put(object, &s.StorageClasses)
	case KindNode:
		err = put(object, &s.Nodes)
	case KindNamespace:
		err = put(object, &s.Namespaces)
	case KindImageStream:
		err = decode(object, func(stream *imageStreamObject) { replace(&s.ImageStreams, stream.reduce()) })
	case KindBuild:
		err = decode(object, func(build *buildObject) { replace(&s.Builds, build.reduce()) })
	case KindBuildConfig:
		err = decode(object, func(config *buildObject) { replace(&s.BuildConfigs, config.reduce()) })
	default:
		if _, ok := TypeNamed(kind); ok || kind == KindControllerRevision {
			var workload *Workload
			if workload, err = DecodeWorkload(kind, object); err == nil {
				s.AddWorkload(workload)
			}
		}
	}
	if err != nil {
		return fmt.Errorf("reading a %s: %w", kind, err)
	}
	s.OpenShift = s.OpenShift || len(s.ImageStreams)+len(s.Builds)+len(s.BuildConfigs) > 0
	return nil
}

// AddPod adds a pod, or updates the one of that name and keeps its logs.
func (s *Set) AddPod(object *corev1.Pod) *Pod {
	pod := s.Pod(object.Namespace, object.Name)
	if pod == nil {
		pod = &Pod{}
		s.Pods = append(s.Pods, pod)
	}
	pod.Pod, pod.Partial, pod.EnvUnseen = *object, false, nil
	s.tidy(&pod.ObjectMeta)
	return pod
}

// AddWorkload adds a workload, in place of any of that kind and name.
func (s *Set) AddWorkload(workload *Workload) {
	s.tidy(&workload.ObjectMeta)
	s.OpenShift = s.OpenShift || workload.Kind == KindDeploymentConfig
	if old := s.Workload(workload.Ref()); old != nil {
		*old = *workload
		return
	}
	s.Workloads = append(s.Workloads, workload)
}

// AddEvent adds an event.
func (s *Set) AddEvent(event *corev1.Event) {
	event.ManagedFields = nil
	s.Events = append(s.Events, *event)
}

// AddKeys adds a Secret or ConfigMap, in place of any of that kind and name.
func (s *Set) AddKeys(kind string, keys Keys) {
	if kind == KindSecret {
		replace(&s.Secrets, &keys)
	} else {
		replace(&s.ConfigMaps, &keys)
	}
}

// tidy drops metadata that is bulky or repeats an object's values, and notes the signs of OpenShift.
func (s *Set) tidy(meta *metav1.ObjectMeta) {
	meta.ManagedFields = nil
	if _, has := meta.Annotations[corev1.LastAppliedConfigAnnotation]; has {
		meta.Annotations = maps.Clone(meta.Annotations)
		delete(meta.Annotations, corev1.LastAppliedConfigAnnotation)
	}
	for key := range meta.Annotations {
		s.OpenShift = s.OpenShift || strings.HasPrefix(key, "openshift.io/")
	}
}

func decode[T any](object []byte, use func(*T)) error {
	var decoded T
	if err := json.Unmarshal(object, &decoded); err != nil {
		return err
	}
	use(&decoded)
	return nil
}

func put[T any, P interface {
	named[T]
	metav1.Object
}](object []byte, list *[]T) error {
	return decode(object, func(decoded *T) {
		P(decoded).SetManagedFields(nil)
		delete(P(decoded).GetAnnotations(), corev1.LastAppliedConfigAnnotation)
		replace[T, P](list, decoded)
	})
}

func replace[T any, P named[T]](list *[]T, object *T) {
	if old := find[T, P](*list, P(object).GetNamespace(), P(object).GetName()); old != nil {
		*old = *object
		return
	}
	*list = append(*list, *object)
}
