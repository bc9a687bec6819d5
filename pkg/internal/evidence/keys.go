package evidence

import (
	"encoding/base64"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// The sizes, in bytes, of the longest value of a ConfigMap that is kept, and of a Secret that is held.
const (
	maxValue = 1024
	maxHeld  = 16 << 10
)

// KeyedObject is a Secret, whose values are never saved, or a ConfigMap with only the short ones.
type KeyedObject struct {
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// Type is a Secret's type.
	Type corev1.SecretType `json:"type,omitempty"`
	Keys []Key             `json:"keys,omitempty"`
	// Manager is the operator's resource or the Flux Kustomization that writes it, if any.
	Manager Ref `json:"manager,omitzero"`
	// Created and Version are the object's creationTimestamp and resourceVersion.
	Created time.Time `json:"created,omitzero"`
	Version string    `json:"version,omitempty"`
	// Writes come from its managedFields, the latest first. Saved output has none unless it was made with --show-managed-fields.
	Writes []Write `json:"writes,omitempty"`
	// Applied has the keys that differ from its last-applied-configuration, as they are there.
	Applied []Key `json:"applied,omitempty"`
}

// Key is one key of a Secret or ConfigMap.
type Key struct {
	Name  string `json:"name"`
	Empty bool   `json:"empty,omitempty"`
	// Value is kept only for a ConfigMap, and only if it is one short line, as a variable's is.
	Value string `json:"value,omitempty"`
	// Digest stands in for a value that is not kept, in an object that is named after its content or version.
	Digest string `json:"digest,omitempty"`
	// Declared is a Secret's value as a manifest declares it. It is checked, but never shown or saved.
	Declared string `json:"-"`
	// Held is a Secret's value. Only redaction reads it, to mask it elsewhere, so that a bundle gives the same diagnosis without it.
	Held string `json:"-"`
	// Binary marks a ConfigMap's binaryData, which variables cannot use.
	Binary bool `json:"binary,omitempty"`
}

// Key finds a key by name, or returns nil. The object may be nil.
func (k *KeyedObject) Key(name string) *Key {
	if k == nil {
		return nil
	}
	return lists.Find(k.Keys, func(key Key) bool { return key.Name == name })
}

// Names lists the keys' names.
func (k *KeyedObject) Names() []string {
	return lists.Map(k.Keys, func(key Key) string { return key.Name })
}

// Configured yields the ConfigMap keys that the set's pods read as variables, each under the variable's name.
// Those that they read in an earlier revision are among them.
func (s *Set) Configured() iter.Seq2[string, *Key] {
	return func(yield func(string, *Key) bool) {
		for _, use := range s.uses() {
			if use.Kind != KindConfigMap || use.Volume != "" || !s.Has(use.Ref) {
				continue
			}
			object := s.Keys(use.Ref)
			for _, keys := range [][]Key{object.Keys, object.Applied} {
				for i := range keys {
					if name := use.VariableFrom(keys[i].Name); name != "" && !yield(name, &keys[i]) {
						return
					}
				}
			}
		}
	}
}

// Held yields the values of the Secrets that the set's pods use or used, each with the names of its key and its variables.
// The values that were last applied are among them.
func (s *Set) Held() iter.Seq2[[]string, string] {
	return func(yield func([]string, string) bool) {
		uses := lists.Where(s.uses(), func(use Use) bool { return use.Kind == KindSecret && s.Has(use.Ref) })
		for _, same := range lists.GroupBy(uses, func(use Use) Ref { return use.Ref }) {
			object := s.Keys(same[0].Ref)
			for _, key := range slices.Concat(object.Keys, object.Applied) {
				names := []string{key.Name}
				for _, use := range same {
					if name := use.VariableFrom(key.Name); name != "" {
						names = lists.AppendNew(names, name)
					}
				}
				if key.Held != "" && !yield(names, key.Held) {
					return
				}
			}
		}
	}
}

func (s *Set) uses() (uses []Use) {
	withPods := map[Ref]bool{}
	for _, pod := range s.Pods {
		uses = append(uses, Uses(pod.Namespace, &pod.Spec)...)
		withPods[s.Top(KindPod, &pod.ObjectMeta)] = true
	}
	for _, w := range s.Workloads {
		if w.Template != nil && len(w.OwnerReferences) > 0 && withPods[s.Top(w.Kind, &w.ObjectMeta)] {
			uses = append(uses, Uses(w.Namespace, &w.Template.Spec)...)
		}
	}
	return uses
}

// GetNamespace returns the object's namespace.
func (k *KeyedObject) GetNamespace() string { return k.Namespace }

// GetName returns the object's name.
func (k *KeyedObject) GetName() string { return k.Name }

// newKeys takes a Secret's or ConfigMap's data, and its binaryData.
func newKeys[V, B ~string | ~[]byte](kind string, meta *metav1.ObjectMeta, data map[string]V, binary map[string]B) *KeyedObject {
	keys := &KeyedObject{Namespace: meta.Namespace, Name: meta.Name, Manager: RewrittenBy(meta)}
	keys.Created, keys.Version = meta.CreationTimestamp.UTC(), meta.ResourceVersion
	keys.Writes, keys.Applied = writesOf(meta), lastApplied(kind, meta, data)
	for name, value := range data {
		key := newKey(kind, name, value)
		if key.Value == "" && !key.Empty && generatedName.Matches(meta.Name) {
			key.Digest = Digest([]byte(name), []byte(value))
		}
		keys.Keys = append(keys.Keys, key)
	}
	for name, value := range binary {
		if _, repeated := data[name]; !repeated {
			keys.Keys = append(keys.Keys, Key{Name: name, Empty: len(value) == 0, Binary: true})
		}
	}
	slices.SortFunc(keys.Keys, func(a, b Key) int { return strings.Compare(a.Name, b.Name) })
	return keys
}

func newKey[V ~string | ~[]byte](kind, name string, value V) Key {
	key := Key{Name: name, Empty: len(value) == 0}
	if kind == KindConfigMap && len(value) <= maxValue && !looksLikeFile(name, string(value)) {
		key.Value = string(value)
	}
	if kind == KindSecret && len(value) <= maxHeld && utf8.Valid([]byte(value)) {
		key.Held = string(value)
	}
	return key
}

// decodeKeys does not use the API's types, because oc adm inspect writes values that are not base64.
func decodeKeys(kind string, data []byte) (*KeyedObject, error) {
	var object struct {
		Metadata                     metav1.ObjectMeta
		Type                         corev1.SecretType
		Data, StringData, BinaryData map[string]anyValue
	}
	if err := json.Unmarshal(data, &object); err != nil {
		return nil, err
	}
	values := map[string]anyValue{}
	for name, value := range object.Data {
		values[name] = value
		if kind != KindSecret {
			continue
		}
		if decoded, err := base64.StdEncoding.DecodeString(string(value)); err == nil {
			values[name] = anyValue(decoded)
		} else {
			delete(object.Metadata.Annotations, corev1.LastAppliedConfigAnnotation) // there is nothing to compare it with
		}
	}
	maps.Copy(values, object.StringData)
	keys := newKeys(kind, &object.Metadata, values, object.BinaryData)
	keys.Type = object.Type
	return keys, nil
}

// anyValue is a JSON string, or Masked for a value of another type, such as a number that lacks its quotes.
type anyValue string

func (v *anyValue) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(v)) != nil {
		*v = Masked
	}
	return nil
}

// generatedName matches a name that ends in kustomize's hash, a checksum or a version.
var generatedName = lazy.Regexp(`[-.](?:[245-9bcdfghkmt]{10}|[0-9a-f]{5,}|v?\d+)$`)

var fileName = lazy.Regexp(`\.(?:conf|cfg|cnf|ini|ya?ml|json|toml|xml|properties|env|sh|sql|txt|pem|crt|key)$`)

func looksLikeFile(name, value string) bool {
	return fileName.Matches(name) || strings.Contains(strings.TrimSpace(value), "\n")
}
