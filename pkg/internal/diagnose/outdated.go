package diagnose

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// outdated reports whether the finding is about a pod of a revision that a rollout is replacing.
func (f *Finding) outdated() bool {
	t := f.Target
	return t.Pod != nil && t.Top.Kind != evidence.KindCronJob && t.History().Own > 0
}

// corrections lists what the newest revision changes in the parts of the template that can bring about an outdated finding's cause.
func (f *Finding) corrections() []string {
	history, areas := f.Target.History(), causes.Lookup(f.Cause).Revert
	own, newest := history.Revisions[history.Own], history.Revisions[0]
	if own.Template == nil || newest.Template == nil {
		return nil
	}
	differences := lists.Where(facts.Differences(&own.Template.Spec, &newest.Template.Spec), func(d facts.Difference) bool {
		return d.Area&areas != 0 && (d.Container == "" || f.Container == "" || d.Container == f.Container)
	})
	return lists.Map(differences, func(d facts.Difference) string { return d.Text })
}

// explainOutdated says that the workload has moved on from the finding's pod.
func (f *Finding) explainOutdated() {
	t, history := f.Target, f.Target.History()
	own, newest := history.Revisions[history.Own], history.Revisions[0]
	f.tell("This is in revision %d, which revision %d is replacing.", own.Revision, newest.Revision)
	for _, text := range abridged(f.corrections()) {
		f.Cite(v1.SourceCluster, "revision %d: %s", newest.Revision, text)
	}
	if slices.Contains(t.Set.Targets, f.pod.Ref()) {
		f.SuggestCommand(t.DiagnoseCommand(t.Top))
	}
}

// putCurrentFirst keeps an old revision's pod from hiding the fault of the newest: it comes after that. If it never ran,
// and what kept it from running has since been changed, it is only a note.
func (p *pass) putCurrentFirst(findings []*Finding) []*Finding {
	for _, old := range lists.Where(findings, func(f *Finding) bool { return !f.past && f.outdated() }) {
		last := -1
		for i, f := range findings {
			if f.Target.Top == old.Target.Top && !f.past && !f.outdated() {
				last = i
			}
		}
		at, history := slices.Index(findings, old), old.Target.History()
		switch corrections := old.corrections(); {
		case last < 0 || slices.Contains(p.Set.Targets, old.pod.Ref()):
		case len(corrections) > 0 && facts.NeverRan(old.Target.Target):
			findings = slices.Delete(findings, at, at+1)
			p.Note(v1.NoteHistory, "%s of %s, left from revision %d, never started (%s). The template has changed since: %s.",
				prose.Title("pod", old.Pods...), old.Target.Top, history.Revisions[history.Own].Revision, old.Cause, prose.And(corrections))
		case at < last:
			findings = slices.Insert(slices.Delete(findings, at, at+1), last, old)
		}
	}
	return findings
}
