package evidence

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// Object is an object as a set holds it: a *Pod, *Workload, *KeyedObject, *ImageStream or *Build, or else the Go type in its kind's row.
type Object interface {
	GetNamespace() string
	GetName() string
}

// RefOf names an object of the given kind.
func RefOf(kind string, object Object) Ref { return Ref{kind, object.GetNamespace(), object.GetName()} }

// Get finds an object, or returns nil. T is the type that a set holds for the kind; see Object.
func Get[T any](s *Set, ref Ref) *T {
	_, object := s.find(ref)
	typed, _ := any(object).(*T)
	return typed
}

// All lists the objects of a kind. T is as for Get.
func All[T any](s *Set, kind string) []*T {
	var all []*T
	for _, object := range s.list(kind).all {
		if typed, ok := any(object).(*T); ok {
			all = append(all, typed)
		}
	}
	return all
}

// Refs names the objects of a kind.
func (s *Set) Refs(kind string) (refs []Ref) {
	for _, object := range s.list(kind).all {
		refs = append(refs, RefOf(kind, object))
	}
	return refs
}

// Meta returns the metadata of an object of one of Kubernetes' own types or of a workload, or nil.
func (s *Set) Meta(ref Ref) *metav1.ObjectMeta {
	_, object := s.find(ref)
	if accessor, ok := object.(metav1.ObjectMetaAccessor); ok {
		meta, _ := accessor.GetObjectMeta().(*metav1.ObjectMeta)
		return meta
	}
	return nil
}

// Has reports whether the set holds the object.
func (s *Set) Has(ref Ref) bool {
	i, _ := s.find(ref)
	return i >= 0
}

// Absent reports whether the object is known not to exist. One that could not be read is not absent.
func (s *Set) Absent(ref Ref) bool {
	return s.Knows(ref.Query()) && !s.Has(ref) && !slices.Contains(s.Failed, ref.Query())
}

// Add adds an object, in place of any of that kind and name. Events, which are many and may have no name, are only appended.
func (s *Set) Add(kind string, object Object) {
	at := -1
	if kind != KindEvent {
		at, _ = s.find(RefOf(kind, object))
	}
	s.list(kind).put(at, object)
	s.OpenShift = s.OpenShift || FromOpenShift(kind, object)
}

// Append adds objects that the set is known to lack.
func (s *Set) Append(kind string, objects ...Object) {
	list := s.list(kind)
	for _, object := range objects {
		list.put(-1, object)
		s.OpenShift = s.OpenShift || FromOpenShift(kind, object)
	}
}

// AddJSON decodes and adds one API object.
func (s *Set) AddJSON(kind string, data []byte) error {
	object, err := Decode(kind, data)
	if err == nil {
		s.Add(kind, object)
	}
	return err
}

// AddPod adds a pod, and returns it as the set holds it.
func (s *Set) AddPod(object *corev1.Pod) *Pod {
	pod := &Pod{Pod: *object}
	trimMetadata(&pod.ObjectMeta)
	s.Add(KindPod, pod)
	return pod
}

// AddWorkload adds a workload.
func (s *Set) AddWorkload(workload *Workload) {
	trimMetadata(&workload.ObjectMeta)
	s.Add(workload.Kind, workload)
}

// AddEvent adds an event.
func (s *Set) AddEvent(event *corev1.Event) {
	trimMetadata(&event.ObjectMeta)
	s.Add(KindEvent, event)
}

// Pod finds a pod, or returns nil. So do the methods below, each for its kind.
func (s *Set) Pod(namespace, name string) *Pod { return Get[Pod](s, Ref{KindPod, namespace, name}) }

// Workload finds a workload. Every walk up a chain of owners calls it, so it searches directly.
func (s *Set) Workload(ref Ref) *Workload {
	for _, workload := range s.Workloads {
		if workload.Ref() == ref {
			return workload
		}
	}
	return nil
}

// Keys finds a Secret or ConfigMap.
func (s *Set) Keys(ref Ref) *KeyedObject { return Get[KeyedObject](s, ref) }

// Service finds a Service.
func (s *Set) Service(namespace, name string) *corev1.Service {
	return Get[corev1.Service](s, Ref{KindService, namespace, name})
}

// ServiceAccount finds a service account.
func (s *Set) ServiceAccount(namespace, name string) *corev1.ServiceAccount {
	return Get[corev1.ServiceAccount](s, Ref{KindServiceAccount, namespace, name})
}

// Claim finds a PersistentVolumeClaim.
func (s *Set) Claim(namespace, name string) *corev1.PersistentVolumeClaim {
	return Get[corev1.PersistentVolumeClaim](s, Ref{KindClaim, namespace, name})
}

// Volume finds a PersistentVolume.
func (s *Set) Volume(name string) *corev1.PersistentVolume {
	return Get[corev1.PersistentVolume](s, Ref{KindVolume, "", name})
}

// StorageClass finds a storage class.
func (s *Set) StorageClass(name string) *storagev1.StorageClass {
	return Get[storagev1.StorageClass](s, Ref{KindStorageClass, "", name})
}

// Node finds a node.
func (s *Set) Node(name string) *corev1.Node { return Get[corev1.Node](s, Ref{KindNode, "", name}) }

// Namespace finds a namespace.
func (s *Set) Namespace(name string) *corev1.Namespace {
	return Get[corev1.Namespace](s, Ref{KindNamespace, "", name})
}

// ImageStream finds an image stream.
func (s *Set) ImageStream(ref Ref) *ImageStream {
	return Get[ImageStream](s, Ref{KindImageStream, ref.Namespace, ref.Name})
}

// find returns an object with its index in its list, or -1.
func (s *Set) find(ref Ref) (int, Object) {
	if kinds.Of(ref.Kind).ClusterScoped {
		ref.Namespace = ""
	}
	for i, object := range s.list(ref.Kind).all {
		if object.GetName() == ref.Name && object.GetNamespace() == ref.Namespace {
			return i, object
		}
	}
	return -1, nil
}

// list is where a set keeps the objects of one kind.
type list interface {
	all(yield func(int, Object) bool)
	// put replaces the object at an index, or appends it if that is negative.
	put(i int, object Object)
}

// bundleFields are the kinds that have a field of their own in the bundle format. A new kind goes to Objects, and needs no entry.
var bundleFields = map[string]func(*Set) list{
	KindPod:            func(s *Set) list { return pointerList[*Pod]{&s.Pods, func(*Pod) bool { return true }} },
	KindEvent:          func(s *Set) list { return valueList[corev1.Event]{&s.Events} },
	KindSecret:         func(s *Set) list { return valueList[KeyedObject]{&s.Secrets} },
	KindConfigMap:      func(s *Set) list { return valueList[KeyedObject]{&s.ConfigMaps} },
	KindService:        func(s *Set) list { return valueList[corev1.Service]{&s.Services} },
	KindServiceAccount: func(s *Set) list { return valueList[corev1.ServiceAccount]{&s.ServiceAccounts} },
	KindQuota:          func(s *Set) list { return valueList[corev1.ResourceQuota]{&s.Quotas} },
	KindNetworkPolicy:  func(s *Set) list { return valueList[networkingv1.NetworkPolicy]{&s.NetworkPolicies} },
	KindClaim:          func(s *Set) list { return valueList[corev1.PersistentVolumeClaim]{&s.Claims} },
	KindVolume:         func(s *Set) list { return valueList[corev1.PersistentVolume]{&s.Volumes} },
	KindStorageClass:   func(s *Set) list { return valueList[storagev1.StorageClass]{&s.StorageClasses} },
	KindNode:           func(s *Set) list { return valueList[corev1.Node]{&s.Nodes} },
	KindNamespace:      func(s *Set) list { return valueList[corev1.Namespace]{&s.Namespaces} },
	KindImageStream:    func(s *Set) list { return valueList[ImageStream]{&s.ImageStreams} },
	KindBuild:          func(s *Set) list { return valueList[Build]{&s.Builds} },
	KindBuildConfig:    func(s *Set) list { return valueList[Build]{&s.BuildConfigs} },
}

func (s *Set) list(kind string) list {
	if field := bundleFields[kind]; field != nil {
		return field(s)
	}
	if kinds.Of(kind).Workload {
		return pointerList[*Workload]{&s.Workloads, func(w *Workload) bool { return w.Kind == kind }}
	}
	return pointerList[kinds.Object]{(*[]kinds.Object)(&s.Objects), func(o kinds.Object) bool {
		return o.GetObjectKind().GroupVersionKind().Kind == kind
	}}
}

type valueList[T any] struct{ items *[]T }

func (l valueList[T]) all(yield func(int, Object) bool) {
	for i := range *l.items {
		if !yield(i, any(&(*l.items)[i]).(Object)) {
			return
		}
	}
}

func (l valueList[T]) put(i int, object Object) { *l.items = putAt(*l.items, i, *any(object).(*T)) }

// pointerList is the part of a slice that is of one kind.
type pointerList[T Object] struct {
	items  *[]T
	ofKind func(T) bool
}

func (l pointerList[T]) all(yield func(int, Object) bool) {
	for i, item := range *l.items {
		if l.ofKind(item) && !yield(i, item) {
			return
		}
	}
}

func (l pointerList[T]) put(i int, object Object) { *l.items = putAt(*l.items, i, object.(T)) }

func putAt[T any](items []T, i int, item T) []T {
	if i < 0 {
		return append(items, item)
	}
	items[i] = item
	return items
}
