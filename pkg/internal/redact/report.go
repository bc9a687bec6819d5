package redact

import (
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// Mask masks a report's prose and quotations in place.
//
// Commands and YAML are never altered, since a masked command would still run, and set a password to the mask.
// fix.WithoutSecrets withholds the fixes that would show a secret, before they are printed.
func (k Secrets) Mask(r *v1.Report) {
	r.Error = k.Text(r.Error)
	for i := range r.Notes {
		r.Notes[i].Text = k.Text(r.Notes[i].Text)
	}
	for i := range r.Gate {
		r.Gate[i].Reason = k.Text(r.Gate[i].Reason)
	}
	for i := range r.Findings {
		k.finding(&r.Findings[i])
	}
}

func (k Secrets) finding(f *v1.Finding) {
	own := k.Text(strings.TrimSuffix(f.Explanation, f.Quotation))
	f.Summary, f.Quotation = k.Text(f.Summary), k.Text(f.Quotation)
	f.Explanation = own + f.Quotation
	for i := range f.Signals {
		f.Signals[i].Text = k.Text(f.Signals[i].Text)
	}
	for i := range f.Evidence {
		f.Evidence[i].Text = k.Text(f.Evidence[i].Text)
	}
	for i := range f.RuledOut {
		f.RuledOut[i].Why = k.Text(f.RuledOut[i].Why)
	}
	for i := range f.Alternatives {
		f.Alternatives[i].Summary = k.Text(f.Alternatives[i].Summary)
	}
	if f.Changes != nil {
		f.Changes = &v1.Changes{Since: k.Text(f.Changes.Since), Differences: k.texts(f.Changes.Differences)}
	}
	f.Subjects, f.Advice = k.texts(f.Subjects), k.texts(f.Advice)
	f.Next = slices.DeleteFunc(slices.Clone(f.Next), k.InText)
	for i := range f.Fixes {
		f.Fixes[i].Title, f.Fixes[i].Caveats = k.Text(f.Fixes[i].Title), k.texts(f.Fixes[i].Caveats)
	}
}

// texts returns a new list, because a finding may share its lists with the rule that made it.
func (k Secrets) texts(texts []string) []string {
	var masked []string
	for _, text := range texts {
		masked = append(masked, k.Text(text))
	}
	return masked
}
