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
		first := t.Name == "" || p.Status.ContainerStatuses != nil && p.Status.ContainerStatuses[0].Name == t.Name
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
func RecurringErrors(t *Container) []logs.Recurrence {
	return logs.Recurring(t.Log, logs.Observation{
		Started: t.Status.State.Running.StartedAt.Time, Now: t.Set.Now, Approximate: t.Partial || !logs.HasKubeletTimes(t.Log),
	})
}

// Logging returns the facts about the container as if that error were all of its log.
func (t *Container) Logging(r *logs.Recurrence) *Container {
	narrowed := newContainer(t.Target, t.Status, t.Health)
	// A program that runs on is taken to be stuck only on an error that it logs three times.
	reading := t.Rules.Explain(signature.Run{Log: r.Text + r.Text + r.Text, Image: ImageName(t), Alive: true})
	narrowed.Log, narrowed.Recurring, narrowed.LogAnalysis = r.Text, r, func() signature.Reading { return reading }
	return narrowed
}
