package cluster

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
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
	slices.SortStableFunc(b.subjects, func(x, y eventSubject) int { return strings.Compare(x.Namespace, y.Namespace) })
	for _, subjects := range lists.GroupBy(b.subjects, func(s eventSubject) string { return s.Namespace }) {
		namespace := subjects[0].Namespace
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
	b.subjects = nil
}

func (b *fetchBatch) eventsOf(namespace string, about fields.Set, subjects []eventSubject) {
	wanted := sets.New(subjects...)
	b.listEvents(namespace, about, func(event evidence.Object) bool {
		object := &event.(*corev1.Event).InvolvedObject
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
	b.listEvents(q.Namespace, about, nil, func(err error) {
		if err == nil {
			b.set.Answer(q)
			return
		}
		b.set.Fail(q)
		b.noteFailure(resourceOf(q.Kind), "the events"+in(q.Namespace), err)
	})
}

func (b *fetchBatch) listEvents(namespace string, about fields.Set, wanted func(evidence.Object) bool, done func(error)) {
	l := listOf(evidence.KindEvent, namespace, "")
	l.fields, l.wanted = fields.SelectorFromSet(about).String(), wanted
	b.collect(l, func(found *listResult, err error) {
		for _, object := range found.related {
			event := object.(*corev1.Event)
			event.TypeMeta = metav1.TypeMeta{} // It would only make a bundle larger.
			b.set.AddEvent(event)
		}
		done(err)
	})
}
