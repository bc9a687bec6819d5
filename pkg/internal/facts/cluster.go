// Package facts says what the evidence shows about a pod, a container or a workload: its runs and events on one
// timeline, its variables and mounts, its log and image, and what changed since it last worked. It draws no conclusion.
//
// It does no I/O. What a caller needs and the evidence lacks is recorded as a request, for the next round of reads.
package facts

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// StartingTime is how long a pod that shows no fault may take to become ready before that is a finding.
const StartingTime = 2 * time.Minute

// Cluster is the evidence for one round of diagnosis, with the requests and notes that the round has made.
type Cluster struct {
	Set   *evidence.Set
	Rules *rules.Catalogue
	// Shell writes the read-only commands that a finding suggests.
	Shell fix.Shell
	// Input has the flags, such as --from, that a command needs to see the same evidence again.
	Input []string

	Queries []evidence.Query
	Images  []evidence.ImageQuery
	Notes   []v1.Note
}

// Request asks for a query's answer unless it was asked for before, and reports whether the evidence has all of it.
func (c *Cluster) Request(query evidence.Query) bool {
	if !c.Set.Asked(query) {
		c.Queries = lists.AppendNew(c.Queries, query)
	}
	return c.Set.Knows(query)
}

// RequestObject asks for an object that the evidence lacks, and reports whether it is confirmed to be absent.
func (c *Cluster) RequestObject(ref evidence.Ref) (absent bool) {
	return ref.Name != "" && !c.Set.Has(ref) && c.Request(ref.Query()) && c.Set.Absent(ref)
}

// Note adds a note to the report, once.
func (c *Cluster) Note(code v1.NoteCode, format string, args ...any) {
	c.Notes = lists.AppendNew(c.Notes, v1.Note{Code: code, Text: fmt.Sprintf(format, args...)})
}

// DiagnoseCommand is the command that diagnoses an object in the same evidence.
func (c *Cluster) DiagnoseCommand(ref evidence.Ref) string {
	return c.Shell.Plugin("", ref.Namespace, append(slices.Clone(c.Input), ref.String())...)
}

// Since is how long ago a moment was, or a day if that is not known.
func (c *Cluster) Since(moment time.Time) time.Duration {
	if c.Set.Now.IsZero() || moment.IsZero() {
		return 24 * time.Hour
	}
	return c.Set.Now.Sub(moment)
}

// Troubled reports whether a pod is worth diagnosing.
func (c *Cluster) Troubled(pod *evidence.Pod) bool {
	if !pod.HasStatus() {
		return len(pod.Logs) > 0 || slices.ContainsFunc(c.Set.EventsOf(evidence.KindPod, &pod.ObjectMeta), func(event corev1.Event) bool {
			return event.Type != corev1.EventTypeNormal || slices.Contains([]string{"Killing", "BackOff", "Preempted"}, event.Reason)
		})
	}
	// A terminating pod is not failing, unless it lingers, or is disrupted, or was asked about.
	if late, timed := c.PastGrace(pod); pod.DeletionTimestamp != nil {
		if !timed || late >= evidence.CleanupTime {
			return true
		} else if !slices.Contains(c.Set.Targets, pod.Ref()) && !Disrupted(pod) {
			return false
		}
	}
	return evidence.Troubled(&pod.Pod, c.Set.Now)
}

// PastGrace is how long ago a deleted pod's grace period ended, which is negative while it lasts, and whether that is known.
func (c *Cluster) PastGrace(pod *evidence.Pod) (late time.Duration, known bool) {
	switch end := pod.DeletionTimestamp; {
	case pod.SecondsPastGrace != nil:
		return time.Duration(*pod.SecondsPastGrace) * time.Second, true
	// Text that says "Terminating" with no time gets the pod's creation for one.
	case end.IsZero() || c.Set.Now.IsZero() || pod.Partial && end.Equal(&pod.CreationTimestamp):
		return 0, false
	default:
		return c.Since(end.Time), true
	}
}

// Disrupted reports whether the cluster is taking the pod away, and not at anybody's request.
func Disrupted(pod *evidence.Pod) bool { return disruption(pod) != nil }

// Serves reports whether a pod is Ready, and not merely for a moment between two crashes.
func (c *Cluster) Serves(pod *evidence.Pod) bool {
	return evidence.Ready(&pod.Pod) && !slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		last, running := status.LastTerminationState.Terminated, status.State.Running
		if evidence.ContainerHealth(&pod.Pod, &status, c.Set.Now) != evidence.Crashed || last == nil || running == nil {
			return false
		}
		return c.Since(running.StartedAt.Time) < min(2*last.FinishedAt.Sub(last.StartedAt.Time), time.Minute)+10*time.Second
	})
}

// NamesIn lists the names of the objects in a namespace.
func NamesIn[T any, P interface {
	*T
	GetNamespace() string
	GetName() string
}](objects []T, namespace string) []string {
	var names []string
	for i := range objects {
		if object := P(&objects[i]); object.GetNamespace() == namespace {
			names = append(names, object.GetName())
		}
	}
	return names
}
