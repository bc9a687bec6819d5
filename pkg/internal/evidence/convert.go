package evidence

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// Decode reads an API object's JSON into the form that a set holds.
func Decode(kind string, data []byte) (object Object, err error) {
	switch t := kinds.Of(kind); {
	case t.New == nil:
		return nil, fmt.Errorf("%q is not a kind that can be read", kind)
	case kind == KindSecret || kind == KindConfigMap:
		object, err = decodeKeys(kind, data)
	default:
		decoded := t.New()
		if err = json.Unmarshal(data, decoded); err == nil {
			object, err = Convert(kind, decoded)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("reading a %s: %w", kind, err)
	}
	return object, nil
}

// DecodeWorkload is Decode for a kind that is a workload.
func DecodeWorkload(kind string, data []byte) (*Workload, error) {
	object, err := Decode(kind, data)
	workload, ok := object.(*Workload)
	if err == nil && !ok {
		err = fmt.Errorf("a %s is not a workload", kind)
	}
	return workload, err
}

// Convert turns an object of the Go type in its kind's row into the form that a set holds. It changes the object.
func Convert(kind string, object kinds.Object) (Object, error) {
	t, meta := kinds.Of(kind), object.GetObjectMeta().(*metav1.ObjectMeta)
	switch o := object.(type) {
	case *corev1.Secret:
		keys := newKeys(kind, meta, o.Data, map[string][]byte{})
		keys.Type = o.Type
		return keys, nil
	case *corev1.ConfigMap:
		return newKeys(kind, meta, o.Data, o.BinaryData), nil
	}
	managers := finalizerManagers(meta)
	trimMetadata(meta)
	if t.Trim != nil {
		t.Trim(object)
	}
	switch o := object.(type) {
	case *corev1.Pod:
		return &Pod{Pod: *o, FinalizerManagers: managers}, nil
	case *kinds.ImageStream:
		return newImageStream(o), nil
	case *kinds.Build:
		return newBuild(o), nil
	}
	if t.Workload {
		return newWorkload(t, meta, object)
	}
	// The items of a list come without their kind, and Set.Objects needs it.
	object.GetObjectKind().SetGroupVersionKind(schema.FromAPIVersionAndKind(t.APIVersion, kind))
	return object, nil
}

// trimMetadata drops metadata that is bulky or repeats an object's values.
func trimMetadata(meta *metav1.ObjectMeta) {
	meta.ManagedFields = nil
	if _, has := meta.Annotations[corev1.LastAppliedConfigAnnotation]; has {
		meta.Annotations = maps.Clone(meta.Annotations)
		delete(meta.Annotations, corev1.LastAppliedConfigAnnotation)
	}
}

// FromOpenShift reports whether an object shows that its cluster is OpenShift.
func FromOpenShift(kind string, object Object) bool {
	t := kinds.Of(kind)
	if meta, ok := object.(metav1.Object); ok && (kind == KindPod || t.Workload) {
		for key := range meta.GetAnnotations() {
			if strings.HasPrefix(key, "openshift.io/") {
				return true
			}
		}
	}
	return t.OpenShift()
}
