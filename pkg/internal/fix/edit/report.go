package edit

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/atomicfile"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// maxDiffs bounds the findings that get a diff of their own, as each can take several builds.
const maxDiffs = 50

// Editor brings a report's fixes to a source. Plans[i][j] is Report.Findings[i].Fixes[j].
type Editor struct {
	Source  *Source
	Report  *v1.Report
	Plans   [][]fix.Plan
	Secrets redact.Secrets
	Shell   fix.Shell
}

// proposal is a plan, carried out in a draft.
type proposal struct {
	draft   draft
	trust   v1.Trust
	caveats []string
	// own is set if the files get another change than the plan's commands make. It is that change, without its diff.
	own *v1.Fix
}

// propose carries out a finding's fix on top of a draft.
func (e *Editor) propose(base draft, finding, index int) (proposal, error) {
	plan := e.Plans[finding][index]
	p := proposal{draft: draft{}, trust: plan.SourceTrust()}
	maps.Copy(p.draft, base)
	doubts, err := e.Source.carryOut(p.draft, plan)
	for f, text := range p.draft {
		gains := func(value string) bool { return strings.Count(text, value) > strings.Count(base.text(f), value) }
		if gains(fix.FillIn) {
			p.trust = v1.TrustNeedsInput
			p.caveats = []string{"Put the value in the place of " + fix.FillIn + "."}
		}
		if gains(evidence.Masked) || slices.ContainsFunc(e.Secrets, func(value string) bool { return e.Secrets.InText(value) && gains(value) }) {
			err = errSecret
		}
		if name := lists.Find(e.Source.generatedNames(p.draft, plan), gains); name != nil && err == nil {
			err = generatedError(*name)
		}
	}
	p.own = e.ownFix(plan, doubts)
	working := lists.Where(doubts.others, func(other evidence.Ref) bool {
		return !slices.ContainsFunc(slices.Concat(e.Plans...), func(p fix.Plan) bool {
			return p.Target.Kind == other.Kind && p.Target.Name == other.Name && p.Title == plan.Title
		})
	})
	if len(working) > 0 {
		shared := prose.If(len(doubts.corrected) > 0, "The same key is read by ", "The same entry of `images` sets the image of ")
		p.doubt(shared + prose.And(lists.Map(working, evidence.Ref.String)) + ".")
	}
	if release := e.Report.Findings[finding].Helm; doubts.guessedKeys && release != nil && release.Revision > 0 {
		return p, errNoKey // the release was read, and would have told
	} else if doubts.guessedKeys {
		p.doubt("The key was chosen by its name and value. Nothing shows that the chart uses it for this field.")
	}
	return p, err
}

// ownFix describes a change to values or to a ConfigMap's keys, of which the plan's commands and their caveats say nothing.
func (e *Editor) ownFix(plan fix.Plan, made doubts) *v1.Fix {
	var keys []string
	switch {
	case made.inValues:
		keys = lists.Map(plan.Values, func(v fix.HelmValue) string { return fix.HelmKey(v.Path) })
		plan.Title = "correct " + prose.Named("values key", keys...)
	case len(made.corrected) > 0:
		for _, key := range plan.Keys {
			if slices.Contains(made.corrected, key.Ref) {
				keys = lists.AppendNew(keys, key.Key)
			}
		}
		// A title that speaks of going back to another ConfigMap would not be true of the diff.
		overrides := slices.ContainsFunc(plan.Caveats, func(c fix.Caveat) bool { return c.Scope == fix.OfOverride })
		plan = plan.Correcting(func(ref evidence.Ref) bool { return slices.Contains(made.corrected, ref) })
		plan.Title = prose.If(made.onlyKeys && !overrides, "correct ", plan.Title+", with ") + prose.Named("ConfigMap key", keys...)
	default:
		return nil
	}
	own := e.Shell.Print(fix.Plan{Title: plan.Title, Caveats: plan.LastingCaveats(), Target: plan.Target, Operations: remaining(plan)})
	masked := v1.Report{Findings: []v1.Finding{{Fixes: []v1.Fix{own}}}}
	e.Secrets.Mask(&masked)
	return &masked.Findings[0].Fixes[0]
}

func (p *proposal) doubt(caveat string) {
	if p.caveats = append(p.caveats, caveat); p.trust == v1.TrustReady {
		p.trust = v1.TrustGuess
	}
}

// Show gives each fix its diff. The first fix that concerns files becomes its finding's first.
// If that has no diff, a note says why, unless quiet is set. If its diff is not what its commands do, that is a fix of its own.
func (e *Editor) Show(ctx context.Context, quiet bool) {
	for i := range e.Report.Findings {
		f, plans := &e.Report.Findings[i], e.Plans[i]
		if first := e.Source.first(plans); first > 0 {
			moveToFront(plans, first)
			moveToFront(f.Fixes, first)
		}
		var own *v1.Fix
		for j, plan := range plans {
			if i >= maxDiffs || ctx.Err() != nil {
				break
			}
			switch p, err := e.propose(nil, i, j); {
			case err == nil && p.own == nil:
				e.show(&f.Fixes[j], p)
			case err == nil && j == 0:
				own = p.own
				e.show(own, p)
				own.Trust = p.trust
			case err != nil && j == 0 && !quiet && (f.Location == nil || !errors.Is(err, errNotForFiles)):
				e.note(plan.Target.Ref, err)
			}
		}
		if own != nil {
			f.Fixes, e.Plans[i] = slices.Insert(f.Fixes, 0, *own), slices.Insert(plans, 0, plans[0])
		}
	}
}

func moveToFront[T any](items []T, i int) {
	item := items[i]
	copy(items[1:], items[:i])
	items[0] = item
}

func (e *Editor) show(printed *v1.Fix, p proposal) {
	diff, caveats := e.Source.diff(p.draft, e.Secrets)
	printed.Diff, printed.Caveats = diff, slices.Concat(slices.DeleteFunc(printed.Caveats, fix.ExplainsYAML), p.caveats, caveats)
	if len(printed.Commands) == 0 || printed.Trust == v1.TrustReady {
		printed.Trust = p.trust
	}
}

func (e *Editor) note(target evidence.Ref, err error) {
	note := v1.Note{Code: v1.NoteUnavailable, Text: fmt.Sprintf("No diff for %s: %s.", target, redact.Text(err.Error()))}
	if _, isAmbiguous := errors.AsType[ambiguousError](err); isAmbiguous {
		note.Code = v1.NoteAmbiguous
	}
	e.Report.Notes = lists.AppendNew(e.Report.Notes, note)
}

// Write makes each finding's first fix in the files, all at once, and records the outcomes in the report.
// Call Show first. Nothing is written unless confirm agrees to the diff.
func (e *Editor) Write(ctx context.Context, allows func(v1.Trust) bool, confirm func(diff string) bool) {
	var all draft
	var outcomes []v1.AppliedFix
	for i, f := range e.Report.Findings {
		if len(f.Fixes) > 0 && f.Impact != v1.ImpactRecovered && ctx.Err() == nil {
			var outcome v1.AppliedFix
			all, outcome = e.takeUp(all, i, allows)
			outcomes = append(outcomes, outcome)
		}
	}
	var err error
	switch diff, _ := e.Source.diff(all, e.Secrets); {
	case diff == "":
	case ctx.Err() != nil || !confirm(diff) || ctx.Err() != nil:
		err = errors.New("it was not confirmed")
	default:
		err = atomicfile.ReplaceAll(lists.Map(all.changed(), func(f *file) atomicfile.Replacement {
			return atomicfile.Replacement{Path: f.path, Old: f.data, New: f.encode(all[f])}
		}))
	}
	for _, outcome := range outcomes {
		if outcome.Outcome == v1.FixWritten && err != nil {
			outcome.Outcome, outcome.Reason, outcome.Files, outcome.Remaining = v1.FixSkipped, err.Error(), nil, nil
		}
		e.Report.Applied = append(e.Report.Applied, outcome)
	}
}

// takeUp adds a finding's first fix to a draft, or says why not.
func (e *Editor) takeUp(base draft, finding int, allows func(v1.Trust) bool) (draft, v1.AppliedFix) {
	plan, title := e.Plans[finding][0], e.Report.Findings[finding].Fixes[0].Title
	p, err := e.propose(base, finding, 0)
	outcome := v1.AppliedFix{Title: title, Trust: p.trust, Workload: v1.Reference(plan.Target.Ref), Outcome: v1.FixSkipped}
	if p.own != nil {
		outcome.Title = p.own.Title
	}
	_, done := errors.AsType[doneError](err)
	if done && len(base) > 0 {
		if alone, aloneErr := e.propose(nil, finding, 0); aloneErr == nil { // an earlier fix has made this change too
			outcome.Outcome, outcome.Files, outcome.Remaining = v1.FixWritten, alone.draft.changedFrom(nil), e.remaining(plan)
			return base, outcome
		}
	}
	switch {
	case err != nil:
		outcome.Reason = redact.Text(err.Error())
	case p.trust == v1.TrustNeedsInput:
		outcome.Reason = "it has blanks that only you can fill in"
	case !allows(p.trust):
		outcome.Reason = "it is a guess, and only ready fixes were asked for"
	default:
		outcome.Outcome, outcome.Files, outcome.Remaining = v1.FixWritten, p.draft.changedFrom(base), e.remaining(plan)
		return p.draft, outcome
	}
	return base, outcome
}

func (d draft) changedFrom(base draft) []string {
	changed := lists.Where(d.changed(), func(f *file) bool { return d[f] != base.text(f) })
	return lists.Map(changed, func(f *file) string { return shown(f.path) })
}

// remaining are the commands for the part of a plan that is in no file, such as a Secret's creation.
func (e *Editor) remaining(plan fix.Plan) []string {
	return e.Shell.Print(fix.Plan{Target: plan.Target, Operations: remaining(plan)}).Commands
}

func remaining(plan fix.Plan) []fix.Operation {
	return lists.Where(plan.Operations, func(operation fix.Operation) bool {
		switch operation := operation.(type) {
		case fix.AddKeys:
			return !isPlainConfig(operation)
		case fix.CreateKeys, fix.CreatePullSecret, fix.CreateServiceAccount, fix.Grant, fix.Uncordon, fix.Reapply:
			return true
		default:
			return false
		}
	})
}
