package evidence

import (
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// MaxValue is the size, in bytes, of the longest value of a ConfigMap that is kept.
const MaxValue = 1024

// Keys is a Secret without its values, or a ConfigMap with only the short ones.
type Keys struct {
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// Type is a Secret's type.
	Type corev1.SecretType `json:"type,omitempty"`
	Keys []Key             `json:"keys,omitempty"`
}

// Key is one key of a Secret or ConfigMap.
type Key struct {
	Name  string `json:"name"`
	Empty bool   `json:"empty,omitempty"`
	// Value is kept only for a ConfigMap, and only if it is one short line, as a variable's is.
	Value string `json:"value,omitempty"`
	// Declared is a Secret's value as a manifest declares it. It is judged, and never shown or saved.
	Declared string `json:"-"`
	// Binary marks a ConfigMap's binaryData, which variables cannot use.
	Binary bool `json:"binary,omitempty"`
}

// Key finds a key by name.
func (k *Keys) Key(name string) (Key, bool) {
	i := slices.IndexFunc(k.Keys, func(key Key) bool { return key.Name == name })
	if i < 0 {
		return Key{}, false
	}
	return k.Keys[i], true
}

// Names lists the keys' names.
func (k *Keys) Names() []string {
	names := make([]string, len(k.Keys))
	for i, key := range k.Keys {
		names[i] = key.Name
	}
	return names
}

// Configured yields the ConfigMap keys that the set's pods read as variables, each under the variable's name.
func (s *Set) Configured() iter.Seq2[string, *Key] {
	return func(yield func(string, *Key) bool) {
		for _, pod := range s.Pods {
			for _, use := range Uses(pod.Namespace, &pod.Spec) {
				if use.Kind != KindConfigMap || use.Volume != "" || !s.Has(use.Ref) {
					continue
				}
				keys := s.Keys(use.Ref).Keys
				for i := range keys {
					if name := use.variableFrom(keys[i].Name); name != "" && !yield(name, &keys[i]) {
						return
					}
				}
			}
		}
	}
}

// keyed is a Secret or ConfigMap with its values left encoded: oc adm inspect writes values that are not base64.
type keyed struct {
	Metadata   metav1.ObjectMeta          `json:"metadata"`
	Type       corev1.SecretType          `json:"type"`
	Data       map[string]json.RawMessage `json:"data"`
	StringData map[string]json.RawMessage `json:"stringData"`
	BinaryData map[string]json.RawMessage `json:"binaryData"`
}

func (k *keyed) keys(kind string) Keys {
	byName := map[string]Key{}
	for i, values := range []map[string]json.RawMessage{k.BinaryData, k.Data, k.StringData} {
		for name, value := range values {
			key := Key{Name: name, Empty: string(value) == `""` || string(value) == "null", Binary: i == 0}
			if kind == KindConfigMap && !key.Binary && !fileName.Matches(name) {
				key.Value = shortLine(value)
			}
			byName[name] = key
		}
	}
	sorted := slices.SortedFunc(maps.Values(byName), func(a, b Key) int { return strings.Compare(a.Name, b.Name) })
	return Keys{Namespace: k.Metadata.Namespace, Name: k.Metadata.Name, Type: k.Type, Keys: sorted}
}

var fileName = lazy.Regexp(`\.(?:conf|cfg|cnf|ini|ya?ml|json|toml|xml|properties|env|sh|sql|txt|pem|crt|key)$`)

// shortLine decodes a value, or returns nothing for one that looks like a whole file.
func shortLine(encoded json.RawMessage) string {
	var value string
	if json.Unmarshal(encoded, &value) != nil || len(value) > MaxValue || strings.Contains(strings.TrimSpace(value), "\n") {
		return ""
	}
	return value
}
