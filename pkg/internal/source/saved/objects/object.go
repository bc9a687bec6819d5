// Package objects reads API objects from YAML and JSON: lists of any size one item at a time, and fragments of pods.
package objects

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// MaxSize is the size of the largest single object or bundle that is read. A list may be of any size.
const MaxSize = 64 << 20

// ErrTooLarge refuses an object that is larger than MaxSize.
var ErrTooLarge = fmt.Errorf("it holds an object larger than the limit of %d MiB", MaxSize>>20)

// The API group and kind of a bundle.
const (
	BundleGroup = "why-crash"
	KindBundle  = "Evidence"
)

// Object is an API object of a kind that evidence holds, or a bundle.
type Object struct {
	evidence.Ref
	// Live is false for a manifest, which no cluster has given a status.
	Live bool
	JSON []byte
}

// Sink takes what is read.
type Sink interface {
	// Object takes one object. An error says that it is malformed, and does not end the reading.
	Object(Object) error
	// Unreadable takes the reason why one object was skipped.
	Unreadable(error)
	// Listed is told of a list that came whole from the API server, and of the namespaces of its items.
	Listed(kind string, namespaces []string)
}

// header is what every object is first decoded to.
type header struct {
	metav1.TypeMeta
	Metadata struct {
		Name, Namespace, UID string
		Continue             string
	}
	Status json.RawMessage
}

func usefulKind(kind string) bool { return kind == KindBundle || kinds.Of(kind).Kind != "" }

// useful also looks at the group, as others reuse names such as Service and Event.
func (h *header) useful() bool {
	_, known := kinds.Lookup(h.APIVersion, h.Kind)
	switch h.Kind {
	case KindBundle:
		return strings.HasPrefix(h.APIVersion, BundleGroup+"/")
	case evidence.KindEvent:
		return known || strings.HasPrefix(h.APIVersion, eventsv1.GroupName+"/")
	}
	return known && h.Metadata.Name != ""
}

// reader hands the objects of one document after another to a sink.
type reader struct {
	sink Sink
	// count is how many API objects there were, useful or not.
	count int
	// namespaces are those of the items of the list being read, and damaged is set if one of them was lost.
	namespaces []string
	kinds      []string
	damaged    bool
}

// emit hands on one object. listKind is the kind of its list, where that is known already.
func (r *reader) emit(object []byte, listKind string) {
	var h header
	if json.Unmarshal(object, &h) != nil {
		return
	}
	if h.Kind == "" {
		h.Kind = cmp.Or(strings.TrimSuffix(listKind, "List"), kindByShape(object))
	}
	if (h.Kind != "" && h.Kind != "Status" && h.Metadata.Name != "") || h.useful() {
		r.count++
	}
	if !h.useful() {
		return
	}
	if h.Kind == evidence.KindEvent {
		object = asCoreEvent(object)
	}
	ref := evidence.Ref{Kind: h.Kind, Namespace: h.Metadata.Namespace, Name: h.Metadata.Name}
	hasStatus := strings.Trim(string(h.Status), "{} \r\n\t") != "" && string(h.Status) != "null"
	live := hasStatus || (h.Metadata.UID != "" && h.Kind == evidence.KindCronJob)
	if err := r.sink.Object(Object{Ref: ref, Live: live, JSON: object}); err != nil {
		r.fail(err)
	} else {
		r.namespaces, r.kinds = lists.AppendNew(r.namespaces, ref.Namespace), lists.AppendNew(r.kinds, ref.Kind)
	}
}

func (r *reader) fail(err error) {
	r.damaged = true
	r.sink.Unreadable(err)
}

// endList reports a list that is sure to be whole. kubectl calls every list "List", whatever selected its items.
func (r *reader) endList(list *header) {
	if list.Kind != "" {
		r.count++
	}
	if kind := strings.TrimSuffix(list.Kind, "List"); usefulKind(kind) && list.Metadata.Continue == "" && !r.damaged {
		r.sink.Listed(kind, r.namespaces)
	}
	// Whoever lists several kinds at once takes all of the namespace, or all of an application.
	if list.Kind == "List" && slices.Contains(r.kinds, evidence.KindService) && !r.damaged {
		if slices.Contains(r.kinds, evidence.KindPod) {
			r.sink.Listed(evidence.KindPodLabels, r.namespaces)
		}
		if len(r.kinds) > 1 {
			r.sink.Listed(evidence.KindServiceNames, r.namespaces)
		}
	}
	r.kinds = nil
	r.namespaces, r.damaged = nil, false
}

// kindByShape serves the items of the API server's own lists, which have no kind. In YAML the list's comes after them.
func kindByShape(object []byte) string {
	var shape struct {
		InvolvedObject, Regarding json.RawMessage
		Spec, Status              map[string]json.RawMessage
	}
	if json.Unmarshal(object, &shape) != nil {
		return ""
	}
	if shape.InvolvedObject != nil || shape.Regarding != nil {
		return evidence.KindEvent
	}
	has := func(field string) bool {
		part, name, _ := strings.Cut(field, ".")
		return (part == "spec" && shape.Spec[name] != nil) || (part == "status" && shape.Status[name] != nil)
	}
	for _, t := range slices.Backward(kinds.All) {
		if slices.ContainsFunc(t.Fields, has) {
			return t.Kind
		}
	}
	switch {
	case shape.Spec["template"] == nil:
		return ""
	case strings.Contains(string(shape.Spec["selector"]), `"match`):
		return evidence.KindReplicaSet
	}
	return evidence.KindReplicationController
}

// asCoreEvent converts an event of the events.k8s.io API, and leaves any other as it is.
func asCoreEvent(object []byte) []byte {
	var e eventsv1.Event
	if !strings.Contains(string(object), `"regarding"`) || json.Unmarshal(object, &e) != nil || e.Regarding.Name == "" {
		return object
	}
	core := corev1.Event{
		ObjectMeta: e.ObjectMeta, InvolvedObject: e.Regarding, Type: e.Type, Reason: e.Reason, Message: e.Note,
		Source: e.DeprecatedSource, ReportingController: e.ReportingController, Count: e.DeprecatedCount,
		EventTime: e.EventTime, FirstTimestamp: e.DeprecatedFirstTimestamp, LastTimestamp: e.DeprecatedLastTimestamp,
	}
	if e.Series != nil {
		core.Series = &corev1.EventSeries{Count: e.Series.Count, LastObservedTime: e.Series.LastObservedTime}
	}
	converted, err := json.Marshal(core)
	if err != nil {
		return object
	}
	return converted
}
