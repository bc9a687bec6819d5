// Package diagnose turns evidence into findings. It does no I/O: what else it would like to know is part of its result.
//
// Each failing pod, and each of its failing containers, is a suspect. An ordered list of checks is tried on it,
// and the first claim stands. There is one file for each family of causes.
package diagnose

import (
	"fmt"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// Options says how to diagnose.
type Options struct {
	Rules *rules.Catalogue
	Shell fix.Shell
	// Container and Kind, if set, narrow the report to that container and to workloads of that kind.
	Container, Kind string
	// Input has the flags, such as --from, that a command needs to see the same evidence again.
	Input []string
	// EveryImage asks for the image of each failing container, even where the cause is settled without it.
	EveryImage bool
}

// Result is a report, with the questions whose answers could improve it.
type Result struct {
	Report  *v1.Report
	Queries []evidence.Query
	Images  []evidence.ImageQuery
}

// engine is the state of one pass over the evidence.
type engine struct {
	Options
	set *evidence.Set

	claims  []*claim
	notes   []v1.Note
	queries []evidence.Query
	images  []evidence.ImageQuery
	// examined holds the pods that have been looked at, so that a circle of dependencies ends.
	examined map[*evidence.Pod]bool
}

func newEngine(set *evidence.Set, options Options) *engine {
	return &engine{Options: options, set: set, examined: map[*evidence.Pod]bool{}}
}

// Run says why the set's pods and workloads fail.
func Run(set *evidence.Set, options Options) Result {
	e := newEngine(set, options)
	e.examinePods(lists.Where(set.Pods, func(pod *evidence.Pod) bool { return !pod.ContextOnly }))
	e.examineWorkloads()
	e.examineLoneEvents()
	e.claims = lists.Where(e.claims, e.wanted)
	e.dropCovered()
	e.followDependencies()
	return e.result()
}

func (e *engine) wanted(c *claim) bool {
	ofKind := e.Kind == "" || e.Kind == evidence.KindPod ||
		slices.ContainsFunc(c.about.owners, func(owner evidence.Ref) bool { return owner.Kind == e.Kind })
	return ofKind && (e.Container == "" || c.Container == "" || c.Container == e.Container)
}

// dropCovered drops the claims about pods that another claim explains.
func (e *engine) dropCovered() {
	covered := map[*evidence.Pod]bool{}
	for _, c := range e.claims {
		covered[c.covers] = true
	}
	e.claims = lists.Where(e.claims, func(c *claim) bool { return !covered[c.about.pod] })
}

func (e *engine) result() Result {
	report := v1.NewReport(v1.ResultHealthy)
	report.Examined = e.set.Examined
	claims := fold(e.claims)
	for _, c := range claims {
		c.finish()
	}
	e.sort(claims)
	for _, c := range claims {
		report.Findings = append(report.Findings, c.Finding)
		if c.Impact != v1.ImpactRecovered {
			report.Result = v1.ResultFailing
		}
	}
	e.noteShared(claims)
	isEmpty := func(note v1.Note) bool { return note.Code == v1.NoteEmpty }
	if report.Examined == (v1.Examined{}) && len(claims) == 0 && !slices.ContainsFunc(e.set.Notes, isEmpty) {
		e.note(v1.NoteEmpty, "There are no pods or workloads to examine.")
	}
	report.Notes = slices.Concat(e.set.Notes, e.notes)
	return Result{Report: report, Queries: e.queries, Images: e.images}
}

// know reports whether the set holds the whole answer to the query. If it was never asked, it is asked now.
func (e *engine) know(query evidence.Query) bool {
	if !e.set.Asked(query) && !slices.Contains(e.queries, query) {
		e.queries = append(e.queries, query)
	}
	return e.set.Knows(query)
}

// absent reports whether the object is known not to exist, and asks for it if nothing is known.
func (e *engine) absent(ref evidence.Ref) bool {
	return ref.Name != "" && !e.set.Has(ref) && e.know(ref.Query()) && e.set.Absent(ref)
}

// read asks for an object that the set lacks.
func (e *engine) read(ref evidence.Ref) { e.absent(ref) }

func (e *engine) note(code v1.NoteCode, format string, args ...any) {
	e.notes = lists.AppendNew(e.notes, v1.Note{Code: code, Text: fmt.Sprintf(format, args...)})
}
