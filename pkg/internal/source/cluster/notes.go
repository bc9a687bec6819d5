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
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// readFailure is something that could not be read. Requests that failed alike share one, and so one note.
type readFailure struct {
	code v1.NoteCode
	// resource is named as in an RBAC rule.
	resource string
	// what and why describe the first failure, and more counts the others.
	what, why string
	more      int
}

func (b *fetchBatch) noteFailure(resource, what string, err error) {
	code := v1.NoteUnavailable
	switch {
	case errors.Is(err, context.Canceled):
		code, resource = v1.NoteInterrupted, ""
	case apierrors.IsForbidden(err):
		code = v1.NoteForbidden
	}
	if i := slices.IndexFunc(b.failures, func(f *readFailure) bool { return f.code == code && f.resource == resource }); i >= 0 {
		b.failures[i].more++
		return
	}
	why := reason(err)
	if unauthenticated(err) {
		why = "the login has expired"
	}
	b.failures = append(b.failures, &readFailure{code: code, resource: resource, what: what, why: why})
}

// noteFailedQuery records a failed query, so that it is not asked again, and notes it.
func (b *fetchBatch) noteFailedQuery(q evidence.Query, err error) {
	if b.set.Fail(q); kinds.Of(q.Kind).Optional && apierrors.IsForbidden(err) {
		return
	}
	resource := resourceOf(q.Kind)
	b.noteFailure(resource, prose.If(q.Name == "", "the list of "+resource, evidence.Ref{Kind: q.Kind, Name: q.Name}.String()), err)
}

func resourceOf(kind string) string { return cmp.Or(kinds.Of(kind).Resource, kind) }

// writeNotes adds a note for each failure. That of a refusal names no object, so it appears once however many batches meet it.
func (b *fetchBatch) writeNotes() {
	for _, f := range b.failures {
		switch {
		case f.code == v1.NoteInterrupted:
			b.set.Note(f.code, "Interrupted before all evidence was read.")
		case f.code == v1.NoteForbidden:
			b.set.Note(f.code, fmt.Sprintf("No access to `%s`, so %s.", f.resource, consequence(f.resource)))
		case f.more > 0:
			b.set.Note(f.code, fmt.Sprintf("Could not read %s (and %d more of the kind): %s.", f.what, f.more, f.why))
		default:
			b.set.Note(f.code, fmt.Sprintf("Could not read %s: %s.", f.what, f.why))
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
