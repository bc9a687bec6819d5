package saved

import (
	"cmp"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/describe"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
)

// eventTable is events with what the text around them says of their object.
type eventTable struct {
	rows          []events.Row
	described     *describe.Object
	commandTarget evidence.Ref
}

// subjects says what each row is about. A row with no object is about the same as its neighbours of that kind.
func (t *eventTable) subjects() []evidence.Ref {
	subjects := make([]evidence.Ref, len(t.rows))
	named := map[string]string{}
	for i := range t.rows {
		subjects[i] = t.rows[i].Subject()
		if kind := subjects[i].Kind; named[kind] == "" {
			named[kind] = subjects[i].Name
		}
	}
	shared := t.sharedNamespace(subjects)
	for i := range t.rows {
		subject, neighbour := &subjects[i], named[subjects[i].Kind]
		if row := &t.rows[i]; row.InvolvedObject.Kind == "" && t.described != nil && fits(row, subject.Kind, t.described.Ref) {
			*subject = t.described.Ref
		} else if row.InvolvedObject.Kind == "" && t.commandTarget.Kind != "" && fits(row, subject.Kind, t.commandTarget) {
			subject.Kind, subject.Name = t.commandTarget.Kind, cmp.Or(t.commandTarget.Name, subject.Name)
		}
		subject.Name = cmp.Or(subject.Name, neighbour)
		if subject.Kind != evidence.KindNode {
			subject.Namespace = cmp.Or(subject.Namespace, shared)
		}
	}
	return subjects
}

// sharedNamespace is the namespace of a table that has no column for it: the command's, or the only one that its messages mention.
func (t *eventTable) sharedNamespace(subjects []evidence.Ref) string {
	shared := ""
	for _, subject := range subjects {
		if shared = cmp.Or(shared, subject.Namespace); subject.Namespace != "" && subject.Namespace != shared {
			return t.commandTarget.Namespace
		}
	}
	return cmp.Or(t.commandTarget.Namespace, shared)
}

// fits reports whether a row that looks to be about one kind can belong to the description of another above it.
func fits(row *events.Row, likely string, described evidence.Ref) bool {
	switch {
	case likely == described.Kind:
		return true
	case described.Kind == evidence.KindPod, described.Kind == evidence.KindNode:
		return likely == evidence.KindPod
	case likely == evidence.KindPod: // which is also the default
		return row.Source.Component != "kubelet" && !events.Recognised(row.Message)
	}
	// A fragment's kind is itself a guess.
	return described.Name != ""
}

// nameDescribed gives a fragment the name that its own events mention.
func (t *eventTable) nameDescribed() {
	if t.described == nil || (t.described.Name != "" && t.described.Namespace != "") {
		return
	}
	for _, subject := range t.subjects() {
		if object := t.described; subject.Kind == object.Kind && cmp.Or(object.Name, subject.Name) == subject.Name {
			object.Name, object.Namespace = subject.Name, cmp.Or(object.Namespace, subject.Namespace)
		}
	}
}
