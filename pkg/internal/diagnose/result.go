package diagnose

import (
	"cmp"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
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
		if p.options.EveryImage {
			f.Target.RequestImage()
		}
		f.complete()
		f.traceToSource()
	}
	p.sort(findings)
	findings = p.lookBack(p.putCurrentFirst(findings))
	p.noteShared(findings)
	isEmpty := func(note v1.Note) bool { return note.Code == v1.NoteEmpty }
	if p.Set.Examined == (v1.Examined{}) && len(findings) == 0 && !slices.ContainsFunc(p.Set.Notes, isEmpty) {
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
		if len(plans) > 0 && printed.Open != "" {
			printed.Check = t.Shell.Plugin("gate", t.Namespace, t.Top.String())
		}
		if f.Impact != v1.ImpactRecovered {
			report.Result = v1.ResultFailing
		}
		report.Findings, shown = append(report.Findings, printed), append(shown, plans)
	}
	return report, shown
}

// sort puts a named target's own findings first; then causes before their effects, then by impact, then by confidence.
// What has recovered comes last.
func (p *pass) sort(findings []*Finding) {
	impacts := []v1.Impact{v1.ImpactDown, "", v1.ImpactDegraded, v1.ImpactRolloutStuck, v1.ImpactRecovered}
	keys := map[*Finding][]int{}
	for _, f := range findings {
		named := slices.ContainsFunc(p.Set.Targets, func(target evidence.Ref) bool {
			return slices.Contains(f.Target.Owners, target) || slices.ContainsFunc(f.pods, func(pod *evidence.Pod) bool {
				return pod.Ref() == target
			})
		})
		keys[f] = []int{
			priority(f.Impact == v1.ImpactRecovered, !named), priority(!named) * causeDepth(f, findings), priority(p.Serves(f.pod)),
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
		cause = lists.Find(all, func(other *Finding) bool { return other.Target.Top == next })
	}
	return depth
}
