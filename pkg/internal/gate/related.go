package gate

import (
	"crypto/sha256"
	"encoding/json"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// relatedKinds are watched beside the workloads while a command runs, since a change to one bears on pods that are not replaced.
var relatedKinds = []string{
	evidence.KindConfigMap, evidence.KindSecret, evidence.KindService, evidence.KindIngress, evidence.KindRoute, evidence.KindHTTPRoute,
}

// digest stands for a value that is only compared. No Secret's value is kept.
type digest [sha256.Size]byte

// cachedRelated is an object of one of the relatedKinds.
type cachedRelated struct {
	metav1.ObjectMeta
	objectInfo
	// keys are a ConfigMap's or Secret's, selector is a Service's, and services are those that a route leads to.
	keys     map[string]digest
	selector map[string]string
	services []evidence.Ref
}

func (*cachedRelated) succeeded() bool { return false }

func (*cachedRelated) failed() bool { return false }

func decodeRelated(kind string, data []byte) (*cachedRelated, error) {
	var fields struct {
		Metadata         metav1.ObjectMeta
		Data, BinaryData map[string]string
		Spec             struct{ Selector map[string]string }
	}
	if err := json.Unmarshal(data, &fields); err != nil {
		return nil, err
	}
	meta := metav1.ObjectMeta{Namespace: fields.Metadata.Namespace, Name: fields.Metadata.Name, UID: fields.Metadata.UID}
	o := &cachedRelated{ObjectMeta: meta, objectInfo: infoOf(kind, &meta), keys: map[string]digest{}, selector: fields.Spec.Selector}
	for _, values := range []map[string]string{fields.Data, fields.BinaryData} {
		for key, value := range values {
			o.keys[key] = sha256.Sum256([]byte(value))
		}
	}
	if kinds.Of(kind).ByName {
		decoded, err := evidence.Decode(kind, data)
		if err != nil {
			return nil, err
		}
		if route := evidence.RouteOf(decoded); route != nil {
			o.services = lists.Map(route.Services, func(service evidence.RouteService) evidence.Ref { return service.Ref })
		}
	}
	var err error
	o.spec, err = specDigest(data)
	return o, err
}

// specDigest covers all of an object's spec but its replicas, which an autoscaler changes too.
func specDigest(data []byte) (digest, error) {
	var fields struct{ Spec map[string]json.RawMessage }
	if err := json.Unmarshal(data, &fields); err != nil {
		return digest{}, err
	}
	delete(fields.Spec, "replicas")
	spec, err := json.Marshal(fields.Spec)
	return sha256.Sum256(spec), err
}

func (o *cachedRelated) differs(old *cachedRelated) bool {
	return o.spec != old.spec || !maps.Equal(o.keys, old.keys)
}
