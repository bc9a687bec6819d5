package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// gap is something that could not be read. All that failed alike make one gap, and so one note.
type gap struct {
	code v1.NoteCode
	// resource is named as in an RBAC rule.
	resource string
	// what and why describe the first failure, and more counts the others.
	what, why string
	more      int
}

func (r *reading) missed(resource, what string, err error) {
	code := v1.NoteUnavailable
	switch {
	case errors.Is(err, context.Canceled):
		code, resource = v1.NoteInterrupted, ""
	case apierrors.IsForbidden(err):
		code = v1.NoteForbidden
	}
	if i := slices.IndexFunc(r.gaps, func(g *gap) bool { return g.code == code && g.resource == resource }); i >= 0 {
		r.gaps[i].more++
		return
	}
	why := reason(err)
	if loggedOut(err) {
		why = "the login has expired"
	}
	r.gaps = append(r.gaps, &gap{code: code, resource: resource, what: what, why: why})
}

// missedQuery records a failed query, so that it is not asked again, and notes it.
func (r *reading) missedQuery(q evidence.Query, err error) {
	r.set.Fail(q)
	resource := resourceOf(q.Kind)
	if q.Name == "" {
		r.missed(resource, "the list of "+resource, err)
	} else {
		r.missed(resource, evidence.Ref{Kind: q.Kind, Name: q.Name}.String(), err)
	}
}

func resourceOf(kind string) string {
	return cmp.Or(kinds.Of(kind).Resource, kind)
}

// writeNotes adds a note for each gap. That of a refusal names no object, so it is said once over all readings.
func (r *reading) writeNotes() {
	for _, g := range r.gaps {
		switch {
		case g.code == v1.NoteInterrupted:
			r.set.Note(g.code, "Interrupted before all evidence was read.")
		case g.code == v1.NoteForbidden:
			r.set.Note(g.code, fmt.Sprintf("No access to `%s`, so %s.", g.resource, consequence(g.resource)))
		case g.more > 0:
			r.set.Note(g.code, fmt.Sprintf("Could not read %s (and %d more of the kind): %s.", g.what, g.more, g.why))
		default:
			r.set.Note(g.code, fmt.Sprintf("Could not read %s: %s.", g.what, g.why))
		}
	}
}

func consequence(resource string) string {
	switch resource {
	case resourceLogs:
		return "logs were not read"
	case "secrets", "configmaps":
		return "their keys were not checked"
	default:
		return "they were not read"
	}
}
