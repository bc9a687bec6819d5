package diagnose

import (
	"cmp"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Result is the findings of one pass, with the questions whose answers could improve them.
type Result struct {
	// Findings come most important first.
	Findings []*Finding
	Queries  []evidence.Query
	Images   []evidence.ImageQuery
	examined v1.Examined
	notes    []v1.Note
}

func (p *pass) result() Result {
	findings := fold(p.chosen)
	for _, f := range findings {
		if f.Object.Name != "" {
			f.completeObject()
			continue
		}
		if p.options.EveryImage {
			f.Target.RequestImage()
		}
		f.complete()
		f.traceToSource()
		// A controller counts the replacement of a deleted pod, and not that pod, unless the two have the same name.
		if f.pod.DeletionTimestamp != nil && f.Target.Top.Kind != evidence.KindStatefulSet {
			f.TotalPods = 0
		}
	}
	findings = p.addRoots(findings)
	p.sort(findings)
	findings = p.lookBack(p.putCurrentFirst(findings))
	p.noteShared(findings)
	isEmpty := func(note v1.Note) bool { return note.Code == v1.NoteEmpty }
	if p.Set.Examined == (v1.Examined{}) && len(findings) == 0 && !p.namesNode() && !slices.ContainsFunc(p.Set.Notes, isEmpty) {
		p.Note(v1.NoteEmpty, "There are no pods or workloads to examine.")
	}
	return Result{findings, p.Queries, p.Images, p.Set.Examined, slices.Concat(p.Set.Notes, p.Notes)}
}

// Empty reports whether the result has neither findings nor notes.
func (r Result) Empty() bool { return len(r.Findings)+len(r.notes) == 0 }

// Report prints the findings' plans as commands, leaving out those that would show a secret. Its prose is not yet masked.
// It also returns the plans that it printed, in the order of the findings and of their fixes.
func (r Result) Report(secrets fix.Secrets) (report *v1.Report, shown [][]fix.Plan) {
	report = v1.NewReport(v1.ResultHealthy)
	report.Examined, report.Notes = r.examined, r.notes
	for _, f := range r.Findings {
		t, printed := f.Target, f.Finding
		plans, byHand := fix.WithoutSecrets(f.Plans, secrets)
		for _, plan := range plans {
			printed.Fixes = append(printed.Fixes, t.Shell.Print(plan))
		}
		if len(plans)+len(printed.Advice) == 0 {
			printed.Advice = f.GeneralAdvice
		}
		printed.Advice = slices.Concat(byHand, printed.Advice)
		if kind := kinds.Of(t.Top.Kind); !kind.Target && !kind.ByName {
			printed.Open = ""
		} else if len(plans) > 0 && printed.Open != "" && kind.Target && !causes.Has(f.Cause, causes.OutsideTemplate) {
			printed.Check = cmp.Or(printed.Check, t.Shell.Plugin("gate", t.Namespace, t.Top.String()))
		}
		if f.Impact != v1.ImpactRecovered {
			report.Result = v1.ResultFailing
		}
		report.Findings, shown = append(report.Findings, printed), append(shown, plans)
	}
	return report, shown
}

// impacts come worst first.
var impacts = []v1.Impact{v1.ImpactDown, "", v1.ImpactDegraded, v1.ImpactRolloutStuck, v1.ImpactRecovered}

// sort puts a named target's own findings first; then causes before their effects, then by impact, then by confidence.
// What has recovered comes last.
func (p *pass) sort(findings []*Finding) {
	named, explains := map[evidence.Ref]bool{}, map[evidence.Ref]bool{}
	isNamed := func(f *Finding) bool {
		return named[f.Target.Top] || slices.ContainsFunc(p.Set.Targets, func(target evidence.Ref) bool {
			return f.Target.Top == target || slices.Contains(f.Target.Owners, target) ||
				slices.ContainsFunc(f.pods, func(pod *evidence.Pod) bool { return pod.Ref() == target })
		})
	}
	for _, f := range lists.Where(findings, func(f *Finding) bool { return f.CausedBy != nil }) {
		cause := evidence.Ref(*f.CausedBy)
		explains[cause] = true
		// A root says what its effects say, so it answers for those that were named.
		named[cause] = named[cause] || f.Root != nil && f.Root.Target.Top == cause && isNamed(f)
	}
	keys := map[*Finding][]int{}
	for _, f := range findings {
		asked := isNamed(f) || slices.Contains(p.Set.Targets, f.Object)
		keys[f] = []int{
			priority(f.Impact == v1.ImpactRecovered, !asked), causeDepth(f, findings), priority(!explains[f.Target.Top], p.Serves(f.pod)),
			slices.Index(impacts, f.Impact), slices.Index(confidences, f.Confidence),
			priority(f.Cause == v1.Unknown, causes.Has(f.Cause, causes.Secondary)),
		}
	}
	slices.SortStableFunc(findings, func(a, b *Finding) int {
		return cmp.Or(slices.Compare(keys[a], keys[b]), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Target.Top.Name, b.Target.Top.Name))
	})
}

// causeDepth counts the findings that lie behind one. The bound ends a circle of dependencies.
func causeDepth(f *Finding, all []*Finding) (depth int) {
	for cause := &f; cause != nil && (*cause).CausedBy != nil && depth < len(all); depth++ {
		next := evidence.Ref(*(*cause).CausedBy)
		cause = lists.Find(all, func(other *Finding) bool { return other.Target.Top == next && other != *cause })
	}
	return depth
}
