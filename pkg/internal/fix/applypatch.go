package fix

import (
	"bytes"
	"encoding/json"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
)

// ApplyPatch returns a pod spec with a strategic merge patch applied. A field that a pod spec does not have is an error.
func ApplyPatch(spec *corev1.PodSpec, patch []byte) (_ *corev1.PodSpec, err error) {
	defer func() {
		if recover() != nil { // as strategicpatch does on a list's item that it cannot compare
			err = errors.New("an item of a list is empty, or its name is not a plain value")
		}
	}()
	data, err := json.Marshal(spec)
	if err == nil {
		data, err = strategicpatch.StrategicMergePatch(data, patch, corev1.PodSpec{})
	}
	if err != nil {
		return nil, err
	}
	var patched corev1.PodSpec
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return &patched, decoder.Decode(&patched)
}
