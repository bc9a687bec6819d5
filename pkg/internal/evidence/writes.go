package evidence

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Write is the last time that one field manager changed a ConfigMap or Secret. Keys are all that the manager owns, and not only
// those that it changed then. It may even have changed only a label. The removal of a key leaves no such record.
type Write struct {
	Manager string    `json:"manager"`
	Time    time.Time `json:"time"`
	Keys    []string  `json:"keys"`
}

// writesOf lists the managers that own keys, the latest first.
func writesOf(meta *metav1.ObjectMeta) (writes []Write) {
	for _, entry := range meta.ManagedFields {
		var owned struct {
			Data       map[string]struct{} `json:"f:data"`
			BinaryData map[string]struct{} `json:"f:binaryData"`
			StringData map[string]struct{} `json:"f:stringData"`
		}
		if entry.Time == nil || entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.GetRawBytes(), &owned) != nil {
			continue
		}
		write := Write{Manager: entry.Manager, Time: entry.Time.UTC()}
		for _, fields := range []map[string]struct{}{owned.Data, owned.BinaryData, owned.StringData} {
			for field := range fields {
				if key, ok := strings.CutPrefix(field, "f:"); ok {
					write.Keys = append(write.Keys, key)
				}
			}
		}
		if slices.Sort(write.Keys); len(write.Keys) > 0 {
			writes = append(writes, write)
		}
	}
	slices.SortStableFunc(writes, func(a, b Write) int { return b.Time.Compare(a.Time) })
	return writes
}

// lastApplied returns the keys that `kubectl apply` last set, and that have since been changed or removed by other means.
func lastApplied[V ~string | ~[]byte](kind string, meta *metav1.ObjectMeta, data map[string]V) (applied []Key) {
	var values map[string]string
	annotation := []byte(meta.Annotations[corev1.LastAppliedConfigAnnotation])
	if kind == KindSecret {
		var secret corev1.Secret
		if json.Unmarshal(annotation, &secret) != nil {
			return nil
		}
		values = map[string]string{}
		for name, value := range secret.Data {
			values[name] = string(value)
		}
		maps.Copy(values, secret.StringData)
	} else {
		var configMap corev1.ConfigMap
		if json.Unmarshal(annotation, &configMap) != nil {
			return nil
		}
		values = configMap.Data
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if now, has := data[name]; !has || string(now) != values[name] {
			applied = append(applied, newKey(kind, name, values[name]))
		}
	}
	return applied
}

// digestKey lasts for one run, so that no one can test a guess against a digest in a bundle.
var digestKey = sync.OnceValue(rand.Text)

// Digest tells whether two values that were read in one run differ, without keeping them.
func Digest(parts ...[]byte) string {
	mac := hmac.New(sha256.New, []byte(digestKey()))
	for _, part := range parts {
		mac.Write(part)
	}
	return fmt.Sprintf("%.6x", mac.Sum(nil))
}
