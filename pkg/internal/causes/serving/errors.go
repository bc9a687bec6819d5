// Package serving looks at containers that are ready, and fail at their work all the same.
package serving

import (
	"cmp"
	"fmt"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/network"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Serving, Container: keepsLogging})
}

// maxMatched bounds the distinct errors of a log that the signatures are tried on.
const maxMatched = 8

// keepsLogging proposes the known cause that a ready container logs up to now. Any other repeated error is a note.
func keepsLogging(t *facts.Container) *causes.Candidate {
	recurring := facts.RecurringErrors(t)
	persistent := lists.Where(recurring, func(r logs.Recurrence) bool { return r.Persistent })
	var best, foreign *causes.Candidate
	for i := range persistent[:min(len(persistent), maxMatched)] {
		switch c := knownCause(t.Logging(&persistent[i])); {
		case c == nil:
		case !isDependency(c):
			foreign = cmp.Or(foreign, c)
		case best == nil || exactness(c) > exactness(best):
			best = c
		}
	}
	if best != nil {
		for _, use := range evidence.Uses(t.Namespace, t.PodSpec) {
			t.Request(use.Query())
		}
		return best.Explain("The pod is Ready, but has logged this %s.", howOften(t, best.Target.Recurring))
	}
	noteErrors(t, recurring, foreign)
	return nil
}

// noteErrors notes the most frequent error. A known cause that is about no dependency comes first, even if it is a warning.
func noteErrors(t *facts.Container, recurring []logs.Recurrence, foreign *causes.Candidate) {
	errors, more := lists.Where(recurring, func(r logs.Recurrence) bool { return !r.Warning }), ""
	if foreign != nil {
		first := *foreign.Target.Recurring
		errors = append([]logs.Recurrence{first}, lists.Where(errors, func(r logs.Recurrence) bool { return r.Message != first.Message })...)
		if service := network.BrokenService(t, foreign.Facts.Host, foreign.Facts.Port); service != nil {
			more = fmt.Sprintf(" Service %#q is down. To see why: %s", service.Name,
				t.DiagnoseCommand(evidence.RefOf(evidence.KindService, service)))
		}
	}
	if len(errors) > 1 {
		more = fmt.Sprintf(" It repeats %s too.", prose.Count(len(errors)-1, "other error")) + more
	}
	if len(errors) > 0 {
		t.NoteOnce(v1.NoteErrors, subject(t)+" is Ready, but has logged this error ", "%s: %#q.%s",
			howOften(t, &errors[0]), causes.Inline(errors[0].Statement), more)
	}
}

// exactness prefers, of two errors that are as sure, the one that says whom the program calls.
func exactness(c *causes.Candidate) int {
	if c.Facts.Host != "" {
		return c.Score() + causes.Strong
	}
	return c.Score()
}

func knownCause(t *facts.Container) *causes.Candidate {
	match := t.LogAnalysis().Best
	if match == nil || !causes.Has(match.Cause, causes.Awaited) {
		return nil
	}
	c := causes.FromMatch(t, match)
	if isBackground(c) || network.CameUpSince(t, c.Facts.Host, t.Recurring.Last) {
		return nil
	}
	if c.Score() < causes.Plausible {
		c.For(causes.Strong, "The program logs it again and again.")
	}
	return c
}

func subject(t *facts.Container) string {
	if len(t.PodSpec.Containers)+len(t.PodSpec.InitContainers) > 1 {
		return fmt.Sprintf("Container %#q of %s", t.Name, t.Top)
	}
	return t.Top.String()
}

func howOften(t *facts.Container, r *logs.Recurrence) string {
	text := prose.Count(r.Count, "time")
	if r.First.IsZero() {
		return text
	}
	text += " in " + prose.Duration(max(r.Last.Sub(r.First), time.Second))
	if !t.Set.Now.IsZero() && !t.Partial {
		text += ", last " + prose.Duration(max(t.Since(r.Last), time.Second)) + " ago"
	}
	return text
}
