package evidence

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
)

// named is a pointer to an object with a namespace and a name.
type named[T any] interface {
	*T
	GetNamespace() string
	GetName() string
}

// GetNamespace returns the object's namespace.
func (k *Keys) GetNamespace() string { return k.Namespace }

// GetName returns the object's name.
func (k *Keys) GetName() string { return k.Name }

func find[T any, P named[T]](objects []T, namespace, name string) *T {
	for i := range objects {
		if object := P(&objects[i]); object.GetName() == name && object.GetNamespace() == namespace {
			return &objects[i]
		}
	}
	return nil
}

// Pod finds a pod, or returns nil.
func (s *Set) Pod(namespace, name string) *Pod {
	for _, pod := range s.Pods {
		if pod.Name == name && pod.Namespace == namespace {
			return pod
		}
	}
	return nil
}

// Workload finds a workload, or returns nil.
func (s *Set) Workload(ref Ref) *Workload {
	for _, workload := range s.Workloads {
		if workload.Ref() == ref {
			return workload
		}
	}
	return nil
}

// Keys finds a Secret or ConfigMap, or returns nil.
func (s *Set) Keys(ref Ref) *Keys {
	if ref.Kind == KindSecret {
		return find(s.Secrets, ref.Namespace, ref.Name)
	}
	return find(s.ConfigMaps, ref.Namespace, ref.Name)
}

// Service finds a Service, or returns nil.
func (s *Set) Service(namespace, name string) *corev1.Service {
	return find(s.Services, namespace, name)
}

// ServiceAccount finds a service account, or returns nil.
func (s *Set) ServiceAccount(namespace, name string) *corev1.ServiceAccount {
	return find(s.ServiceAccounts, namespace, name)
}

// Claim finds a PersistentVolumeClaim, or returns nil.
func (s *Set) Claim(namespace, name string) *corev1.PersistentVolumeClaim {
	return find(s.Claims, namespace, name)
}

// Volume finds a PersistentVolume, or returns nil.
func (s *Set) Volume(name string) *corev1.PersistentVolume { return find(s.Volumes, "", name) }

// StorageClass finds a storage class, or returns nil.
func (s *Set) StorageClass(name string) *storagev1.StorageClass {
	return find(s.StorageClasses, "", name)
}

// Node finds a node, or returns nil.
func (s *Set) Node(name string) *corev1.Node { return find(s.Nodes, "", name) }

// Namespace finds a namespace, or returns nil.
func (s *Set) Namespace(name string) *corev1.Namespace { return find(s.Namespaces, "", name) }

// ImageStream finds an image stream, or returns nil.
func (s *Set) ImageStream(ref Ref) *ImageStream { return find(s.ImageStreams, ref.Namespace, ref.Name) }

// Has reports whether the set holds the object.
func (s *Set) Has(ref Ref) bool {
	switch ref.Kind {
	case KindPod:
		return s.Pod(ref.Namespace, ref.Name) != nil
	case KindSecret, KindConfigMap:
		return s.Keys(ref) != nil
	case KindService:
		return s.Service(ref.Namespace, ref.Name) != nil
	case KindServiceAccount:
		return s.ServiceAccount(ref.Namespace, ref.Name) != nil
	case KindQuota:
		return find(s.Quotas, ref.Namespace, ref.Name) != nil
	case KindNetworkPolicy:
		return find(s.NetworkPolicies, ref.Namespace, ref.Name) != nil
	case KindClaim:
		return s.Claim(ref.Namespace, ref.Name) != nil
	case KindVolume:
		return s.Volume(ref.Name) != nil
	case KindStorageClass:
		return s.StorageClass(ref.Name) != nil
	case KindNode:
		return s.Node(ref.Name) != nil
	case KindNamespace:
		return s.Namespace(ref.Name) != nil
	case KindImageStream:
		return s.ImageStream(ref) != nil
	case KindBuild:
		return find(s.Builds, ref.Namespace, ref.Name) != nil
	case KindBuildConfig:
		return find(s.BuildConfigs, ref.Namespace, ref.Name) != nil
	default:
		return s.Workload(ref) != nil
	}
}

// Absent reports whether the object is known not to exist. One that could not be read is not absent.
func (s *Set) Absent(ref Ref) bool {
	return s.Knows(ref.Query()) && !s.Has(ref) && !slices.Contains(s.Failed, ref.Query())
}
