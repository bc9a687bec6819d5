package saved

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/describe"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/listing"
)

// maxNotes bounds the notes that a damaged archive adds to the report.
const maxNotes = 10

// parsedInput is everything that has been read, before it is known what belongs together.
type parsedInput struct {
	scope scope
	// current is the file being read.
	current file

	index     objectIndex
	described []*describe.Object
	// rows are the pods that tables list, and related their Services and PVCs.
	rows     []listing.Pod
	related  []*describe.Object
	tables   []eventTable
	logs     []*savedLog
	logBytes int
	// tooManyLogs is set once they have exceeded logBudget.
	tooManyLogs bool
	bundles     []*evidence.Set

	// listed are the namespaces whose pods the input lists in full; "" is the one that a command did not name.
	listed map[string]bool
	// listedWorkloads are the rows of tables of workloads, and listedKinds the other tables that were shown whole.
	listedWorkloads []*evidence.Backend
	listedKinds     []evidence.Query
	// dump is set when the input comes from a collector, whose other files are not the logs of failed containers.
	dump      bool
	openShift bool
	// collected is when the input says that it was collected.
	collected time.Time

	notes []v1.Note
	// skipped is why a file was skipped without a note, for when nothing else is found. bundleErr is an error in a bundle.
	skipped, bundleErr error
}

func newParsedInput(s scope) *parsedInput {
	index := objectIndex{summaries: map[evidence.Ref]*summary{}, keys: map[evidence.Ref]*evidence.KeyedObject{}}
	return &parsedInput{scope: s, index: index, listed: map[string]bool{}}
}

func (p *parsedInput) note(code v1.NoteCode, text string) {
	switch {
	case len(p.notes) < maxNotes:
		p.notes = append(p.notes, v1.Note{Code: code, Text: text})
	case len(p.notes) == maxNotes:
		p.notes = append(p.notes, v1.Note{Code: code, Text: "more of the input was skipped for similar reasons"})
	}
}

// Unreadable notes an object that was skipped. The parser's own words are left out, as they may quote a Secret.
func (p *parsedInput) Unreadable(err error) {
	p.note(v1.NoteUnavailable, fmt.Sprintf("part of %s was skipped, as it is malformed or cut short%s", p.current.path, position(err)))
}

func (p *parsedInput) addListing(table listing.Table, namespace string, whole bool) {
	for _, row := range table.Pods {
		row.Namespace = cmp.Or(row.Namespace, namespace)
		p.rows = append(p.rows, row)
		if whole {
			p.listed[row.Namespace] = true
		}
	}
	if whole && (table.RelatedKind == evidence.KindStorageClass || table.RelatedKind == evidence.KindVolume) {
		p.index.whole = append(p.index.whole, evidence.Query{Kind: table.RelatedKind})
	}
	p.addRoutingListing(table, namespace, whole)
	for _, related := range table.Related {
		if !kinds.Of(table.RelatedKind).ClusterScoped {
			related.SetNamespace(cmp.Or(related.GetNamespace(), namespace))
		}
		ref := evidence.RefOf(table.RelatedKind, related)
		p.related = append(p.related, &describe.Object{Ref: ref, Related: related})
	}
}

// addTimestamps reads the file in which must-gather and inspect record their start and their end.
func (p *parsedInput) addTimestamps(text string) bool {
	found := false
	for line := range strings.Lines(text) {
		if at := events.ParseTime(line).Time; !at.IsZero() {
			p.collected, found = latest(p.collected, at.Truncate(time.Second)), true
		}
	}
	return found
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// isListed reports whether the input lists all pods of a namespace or, given none, of any.
func (p *parsedInput) isListed(namespace string) bool {
	return p.listed[namespace] || p.listed[""] || (namespace == "" && len(p.listed) > 0)
}

// skipsLog reports whether a log is that of a container which is already known to be ready, and is not worth its room:
// it is of an earlier run, or the input has too many logs and the user did not ask about this one.
func (p *parsedInput) skipsLog(from origin) bool {
	known := p.index.summaries[from.Ref]
	ready := known != nil && known.live && !known.failing[from.container] && !known.failing[""]
	return ready && (from.previous || p.tooManyLogs && !p.scope.mayName(from.Ref))
}

// failingContainers names the containers whose logs may matter; "" stands for all.
func failingContainers(pod *corev1.Pod) map[string]bool {
	if !evidence.Troubled(pod, time.Time{}) {
		return nil
	}
	failing := map[string]bool{}
	for _, status := range evidence.Statuses(pod) {
		if evidence.ContainerHealth(pod, &status, time.Time{}) != evidence.Healthy {
			failing[status.Name] = true
		}
	}
	failing[""] = len(failing) == 0
	return failing
}
