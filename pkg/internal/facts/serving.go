package facts

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// ReadyContainers lists the containers that run and are ready, as they are in their current run.
func (p *Pod) ReadyContainers() []*Container {
	var ready []*Container
	for _, status := range evidence.ReadyStatuses(&p.Pod.Pod, p.Set.Now) {
		status.LastTerminationState = corev1.ContainerState{}
		t := newContainer(p.Target, &status, evidence.Healthy)
		// A log that names no container is that of the first, as kubectl has it.
		first := t.Name == "" || len(p.Status.ContainerStatuses) > 0 && p.Status.ContainerStatuses[0].Name == t.Name
		if !slices.ContainsFunc(p.Pod.Logs, func(log evidence.Log) bool {
			return !log.Previous && log.Text == t.Log && (log.Container != "" || first)
		}) {
			t.Log = ""
		}
		ready = append(ready, t)
	}
	return ready
}

// NoteOnce adds a note that starts with the subject, unless another replica has led to one that does.
func (c *Cluster) NoteOnce(code v1.NoteCode, subject, format string, args ...any) {
	if !slices.ContainsFunc(c.Notes, func(note v1.Note) bool { return strings.HasPrefix(note.Text, subject) }) {
		c.Note(code, "%s%s", subject, fmt.Sprintf(format, args...))
	}
}

// RecurringErrors lists what a ready container keeps logging, the most frequent first.
func RecurringErrors(t *Container) []logs.Recurrence { return logs.Recurring(t.Log, observe(t)) }

// AtWork reports whether a ready container's log shows ongoing work, and no error that goes on.
func AtWork(t *Container) bool {
	return logs.AtWork(t.Log, observe(t)) &&
		!slices.ContainsFunc(RecurringErrors(t), func(r logs.Recurrence) bool { return r.Persistent && !r.Warning })
}

func observe(t *Container) logs.Observation {
	return logs.Observation{
		Started: t.Status.State.Running.StartedAt.Time, Now: t.Set.Now, Approximate: t.Partial || !logs.HasKubeletTimes(t.Log),
		IsError: func(text string) bool {
			best := ReadRepeated(t, text).Best
			return best != nil && best.Exact
		},
	}
}

// ReadRepeated tries the signatures on a record that a running program keeps logging.
func ReadRepeated(t *Container, text string) signature.Reading {
	// A program that runs on is taken to be stuck only on an error that it logs three times.
	return t.Rules.Explain(signature.Run{Log: text + text + text, Image: ImageName(t), Alive: true})
}

// Logging returns the facts about the container as if that error were all of its log.
func (t *Container) Logging(r *logs.Recurrence) *Container {
	narrowed := newContainer(t.Target, t.Status, t.Health)
	reading := ReadRepeated(t, r.Text)
	narrowed.Log, narrowed.Recurring, narrowed.LogAnalysis = r.Text, r, func() signature.Reading { return reading }
	return narrowed
}
