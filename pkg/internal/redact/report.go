package redact

import (
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Report masks the report's prose and quotations in place. The set, which may be nil, tells which values are secret.
//
// Commands and YAML are never altered, since a masked command would still run, and set a password to the mask.
// A fix that spells out one of the set's secrets is withheld instead.
func Report(r *v1.Report, set *evidence.Set) {
	var k Secrets
	if len(r.Findings)+len(r.Notes)+len(r.Gate) > 0 || r.Error != "" {
		k = Learn(set)
	}
	r.Error = k.text(r.Error)
	for i := range r.Notes {
		r.Notes[i].Text = k.text(r.Notes[i].Text)
	}
	for i := range r.Gate {
		r.Gate[i].Reason = k.text(r.Gate[i].Reason)
	}
	for i := range r.Findings {
		k.finding(&r.Findings[i])
	}
}

func (k Secrets) finding(f *v1.Finding) {
	own := k.text(strings.TrimSuffix(f.Explanation, f.Quotation))
	f.Summary, f.Quotation = k.text(f.Summary), k.text(f.Quotation)
	f.Explanation = own + f.Quotation
	for i := range f.Signals {
		f.Signals[i].Text = k.text(f.Signals[i].Text)
	}
	for i := range f.Evidence {
		f.Evidence[i].Text = k.text(f.Evidence[i].Text)
	}
	for i := range f.RuledOut {
		f.RuledOut[i].Why = k.text(f.RuledOut[i].Why)
	}
	for i := range f.Alternatives {
		f.Alternatives[i].Summary = k.text(f.Alternatives[i].Summary)
	}
	if f.Changes != nil {
		f.Changes = &v1.Changes{Since: k.text(f.Changes.Since), Differences: k.texts(f.Changes.Differences)}
	}
	f.Subjects, f.Advice = k.texts(f.Subjects), k.texts(f.Advice)
	f.Next = slices.DeleteFunc(slices.Clone(f.Next), k.InText)
	k.fixes(f)
}

func (k Secrets) fixes(f *v1.Finding) {
	var kept []v1.Fix
	for _, fix := range f.Fixes {
		fix.Title, fix.Caveats = k.text(fix.Title), k.texts(fix.Caveats)
		if slices.ContainsFunc(fix.Undo, k.InText) {
			fix.Undo = nil
		}
		if k.InText(fix.YAML) {
			fix.YAML = ""
		}
		if slices.ContainsFunc(fix.Commands, k.InText) {
			f.Advice = append(f.Advice, "By hand, since the command would show a secret: "+fix.Title)
			continue
		}
		kept = append(kept, fix)
	}
	f.Fixes = kept
}

// texts returns a new list, because a finding may share its lists with the rule that made it.
func (k Secrets) texts(texts []string) []string {
	var masked []string
	for _, text := range texts {
		masked = append(masked, k.text(text))
	}
	return masked
}
