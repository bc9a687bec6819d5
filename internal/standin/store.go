package standin

import (
	"errors"
	"io"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// Object is an API object: one of a Go type from k8s.io/api or OpenShift's API, or an unstructured one.
type Object interface {
	runtime.Object
	metav1.Object
}

// entry is a stored object. Entries are sorted by key, and a stored slice of them is never changed.
type entry struct {
	key    string
	kind   schema.GroupVersionKind
	object Object
}

type logKey struct {
	namespace, pod, container string
	previous                  bool
}

var clusterWide = []string{"namespaces", "nodes", "persistentvolumes", "storageclasses", "ingressclasses", "projects"}

// Add stores objects, in place of any of the same name. They must not be changed afterwards.
func (s *Server) Add(objects ...Object) {
	s.t.Helper()
	added := map[string][]*entry{}
	for _, object := range objects {
		kinds, _, err := scheme.ObjectKinds(object)
		s.must(err)
		if inOpenShift(kinds[0].Group) {
			s.openShift.Store(true)
		}
		resource, _ := meta.UnsafeGuessKindToResource(kinds[0])
		resource.Resource = strings.Replace(resource.Resource, "waies", "ways", 1) // the guess at "gateways"
		if object.GetNamespace() == "" && !slices.Contains(clusterWide, resource.Resource) {
			object.SetNamespace(Namespace)
		}
		key := object.GetNamespace() + "/" + object.GetName()
		added[resource.Resource] = append(added[resource.Resource], &entry{key, kinds[0], object})
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for resource, entries := range added {
		all := slices.Concat(entries, s.objects[resource])
		slices.SortStableFunc(all, func(a, b *entry) int { return strings.Compare(a.key, b.key) })
		s.objects[resource] = slices.CompactFunc(all, func(a, b *entry) bool { return a.key == b.key })
	}
}

// AddYAML stores the objects of a manifest, status and all. Custom resources are served too.
func (s *Server) AddYAML(manifest string) {
	s.t.Helper()
	decoder := utilyaml.NewYAMLToJSONDecoder(strings.NewReader(manifest))
	for {
		loose := &unstructured.Unstructured{}
		err := decoder.Decode(&loose.Object)
		if errors.Is(err, io.EOF) {
			return
		}
		s.must(err)
		if typed, err := scheme.New(loose.GroupVersionKind()); err == nil {
			s.must(runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(loose.Object, typed, true))
			s.Add(typed.(Object))
		} else if len(loose.Object) > 0 {
			s.Add(loose)
		}
	}
}

// Delete removes an object, by a resource name such as "pods".
func (s *Server) Delete(resource, namespace, name string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.objects[resource] = slices.DeleteFunc(slices.Clone(s.objects[resource]), func(e *entry) bool { return e.key == namespace+"/"+name })
}

// SetLog sets the answer to a request for a container's current or previous log.
// Until then, the current one is empty and the previous one does not exist.
func (s *Server) SetLog(namespace, pod, container string, previous bool, text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.logs[logKey{namespace, pod, container, previous}] = text
}

func (s *Server) entries(resource string) []*entry {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.objects[resource]
}

// from returns the entries whose key is not below the given one.
func from(entries []*entry, key string) []*entry {
	i, _ := slices.BinarySearchFunc(entries, key, func(e *entry, key string) int { return strings.Compare(e.key, key) })
	return entries[i:]
}

// find returns an object, or nil. A namespace exists when it holds a pod, and so does that of the kubeconfig.
func (s *Server) find(resource, namespace, name string) *entry {
	key := namespace + "/" + name
	if rest := from(s.entries(resource), key); len(rest) > 0 && rest[0].key == key {
		return rest[0]
	}
	if pods := from(s.entries("pods"), name+"/"); resource == "namespaces" &&
		(name == Namespace || len(pods) > 0 && pods[0].object.GetNamespace() == name) {
		return &entry{key, corev1.SchemeGroupVersion.WithKind("Namespace"), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}}
	}
	return nil
}

// fieldsOf gives the fields that the API can select an object by.
func fieldsOf(object Object) fields.Set {
	set := fields.Set{"metadata.name": object.GetName(), "metadata.namespace": object.GetNamespace()}
	switch o := object.(type) {
	case *corev1.Secret:
		set["type"] = string(o.Type)
	case *corev1.Event:
		about := o.InvolvedObject
		set["type"], set["reason"] = o.Type, o.Reason
		set["involvedObject.kind"], set["involvedObject.name"], set["involvedObject.uid"] = about.Kind, about.Name, string(about.UID)
	}
	return set
}
