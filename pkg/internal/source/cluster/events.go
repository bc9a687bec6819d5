package cluster

import (
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// maxEventLookups is how many objects of a namespace get a request each. The server scans all of the namespace's events
// for every such request, so for more objects one list is cheaper.
const maxEventLookups = 8

// eventSubject is an object whose events are wanted.
type eventSubject struct {
	evidence.Ref
	// uid is empty if the events of any object of that name will do.
	uid types.UID
}

func (b *fetchBatch) wantEvents(kind string, meta *metav1.ObjectMeta) {
	s := eventSubject{evidence.RefOf(kind, meta), meta.UID}
	// A mirror pod has events under two uids.
	if evidence.EventUID(meta) != meta.UID {
		s.uid = ""
	}
	if !b.eventsRequested[s.Ref] {
		b.eventsRequested[s.Ref], b.subjects = true, append(b.subjects, s)
	}
}

// queueEvents turns the waiting subjects into tasks.
func (b *fetchBatch) queueEvents() {
	byNamespace := map[string][]eventSubject{}
	for _, s := range b.subjects {
		byNamespace[s.Namespace] = append(byNamespace[s.Namespace], s)
	}
	b.subjects = nil
	for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
		subjects := byNamespace[namespace]
		if len(subjects) > maxEventLookups {
			b.eventsOf(namespace, nil, subjects)
			continue
		}
		for _, s := range subjects {
			about := fields.Set{"involvedObject.kind": s.Kind, "involvedObject.name": s.Name}
			if s.uid != "" {
				about["involvedObject.uid"] = string(s.uid)
			}
			b.eventsOf(namespace, about, []eventSubject{s})
		}
	}
}

func (b *fetchBatch) eventsOf(namespace string, about fields.Set, subjects []eventSubject) {
	wanted := sets.New(subjects...)
	b.listEvents(namespace, about, func(event *corev1.Event) bool {
		object := &event.InvolvedObject
		ref := evidence.Ref{Kind: object.Kind, Namespace: namespace, Name: object.Name}
		return wanted.HasAny(eventSubject{ref, object.UID}, eventSubject{Ref: ref})
	}, func(err error) {
		if err == nil {
			return
		}
		for _, s := range subjects {
			b.set.Fail(evidence.Query{Kind: evidence.KindEvent, Namespace: namespace, Name: s.Name})
			b.noteFailure(resourceOf(evidence.KindEvent), "the events of "+s.String(), err)
		}
	})
}

// queryEvents answers a query for the events of whatever has the name or, without one, for the namespace's warnings.
func (b *fetchBatch) queryEvents(q evidence.Query) {
	about := fields.Set{"type": corev1.EventTypeWarning}
	if q.Name != "" {
		about = fields.Set{"involvedObject.name": q.Name}
	}
	b.listEvents(q.Namespace, about, func(*corev1.Event) bool { return true }, func(err error) {
		if err == nil {
			b.set.Answer(q)
			return
		}
		b.set.Fail(q)
		b.noteFailure(resourceOf(q.Kind), "the events"+in(q.Namespace), err)
	})
}

func (b *fetchBatch) listEvents(namespace string, about fields.Set, wanted func(*corev1.Event) bool, done func(error)) {
	l := listOf(evidence.KindEvent, namespace, "")
	l.fields = fields.SelectorFromSet(about).String()
	b.enqueue(func(ctx context.Context) func() {
		var events []*corev1.Event
		err := b.each(ctx, l, func(object kinds.Object) error {
			if event := object.(*corev1.Event); wanted(event) {
				if len(events) == maxRelated {
					return errTooMany
				}
				event.ManagedFields = nil
				events = append(events, event)
			}
			return nil
		})
		return func() {
			for _, event := range events {
				b.set.AddEvent(event)
			}
			done(err)
		}
	})
}
