package report

import (
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// This file decides what is shown and in which order, for both text and Markdown.

const (
	// mostInFull is how many faults are printed in full; more make a table.
	mostInFull = 3
	// Without --details, evidence is cut to about a third of a screen.
	mostEvidence   = 6
	longestExcerpt = 360

	mostPodNames, mostPodNamesInDetails = 3, 10
)

// page is an output format for people: terminal text or Markdown.
type page interface {
	fmt.Stringer
	// heading opens the report. Each of a gate's verdicts is a line under it, with a mark for its label.
	heading(m mark, text string, verdicts ...entry)
	table(t table)
	// finding opens a finding, down to its summary.
	finding(f *v1.Finding, withNamespace bool)
	paragraph(text string)
	// section starts a section of a finding. Its text may be empty.
	section(label, text string)
	// part starts a top-level section of the report.
	part(label string)
	// caption introduces a block inside a section.
	caption(text string)
	list(items []string)
	// quotes prints verbatim texts and terms prints prose, each after its label.
	quotes(entries []entry)
	terms(entries []entry)
	commands(script []string)
	yaml(fragment string)
	diff(text string)
}

type entry struct{ label, text string }

// script joins commands with && so that, pasted as one block, they stop at the first failure.
func script(commands []string, indent string) string {
	return indent + strings.ReplaceAll(visible(strings.Join(commands, " &&\n")), "\n", "\n"+indent)
}

func layOut(p page, r *v1.Report, details bool) {
	withNamespace := spansNamespaces(r)
	first, notes := overview(r)
	if first != "" {
		p.heading(reportMark(r), first, lists.Map(r.Gate, func(verdict v1.GateVerdict) entry {
			return entry{string(resultMark(verdict.Result)), verdictLine(verdict, withNamespace)}
		})...)
	}
	faults := groupByFault(r.Findings)
	many := len(faults) > mostInFull
	if many {
		p.table(tabulate(r.Findings, withNamespace))
	}
	// After a failed gate the pods may be gone, so there is nothing left to open.
	if details || len(r.Gate) > 0 {
		for i := range r.Findings {
			layOutFinding(p, &fault{Finding: &r.Findings[i]}, withNamespace, details)
		}
	} else if !many {
		for _, f := range faults {
			layOutFinding(p, f, withNamespace, details)
		}
	} else if i := slices.IndexFunc(r.Findings, func(f v1.Finding) bool { return f.Open != "" }); i >= 0 {
		p.part("Open one for its evidence and fix, or add --details for all")
		p.commands([]string{r.Findings[i].Open})
	} else {
		p.part("Add --details for the evidence and fixes")
	}
	if len(r.Applied) > 0 {
		p.part("What --fix did")
		p.list(lists.Map(r.Applied, func(a v1.AppliedFix) string { return appliedLine(&a, withNamespace) }))
		layOutRemaining(p, r.Applied)
	}
	layOutNotes(p, notes)
}

// section shows items under a label, or nothing if there are none.
func section[T any](p page, label string, show func([]T), items []T) {
	if len(items) > 0 {
		p.section(label, "")
		show(items)
	}
}

func layOutNotes(p page, notes []v1.Note) {
	if len(notes) > 0 {
		p.part("Notes")
		p.list(lists.Map(notes, func(note v1.Note) string { return note.Text }))
	}
}

func layOutFinding(p page, cause *fault, withNamespace, details bool) {
	f := cause.Finding
	p.finding(f, withNamespace)
	// A quotation from the log would only repeat the evidence below.
	if explanation := strings.TrimSpace(strings.TrimSuffix(f.Explanation, f.Quotation)); explanation != "" {
		p.paragraph(explanation)
	}
	if f.CausedBy != nil {
		p.paragraph(causedBy(f))
	}
	layOutEvidence(p, f, details)
	layOutEffects(p, cause, withNamespace)
	if f.Changes != nil {
		section(p, "Changed since "+f.Changes.Since, p.list, f.Changes.Differences)
	}
	layOutCandidates(p, f, details)
	for i := range f.Fixes {
		if i == 0 || details {
			layOutFix(p, i, &f.Fixes[i], details)
		}
	}
	section(p, prose.If(f.Cause == v1.Unknown, "What to check", "What to change"), p.list, f.Advice)
	if len(f.Next) > 0 {
		p.section("Next", "")
		for _, command := range f.Next {
			p.commands([]string{command})
		}
	}
	if f.Check != "" {
		p.section("Check", "")
		p.commands([]string{f.Check})
	}
}

func layOutEvidence(p page, f *v1.Finding, details bool) {
	var entries []entry
	for i, item := range f.Evidence {
		switch {
		case details:
			entries = append(entries, entry{string(item.Source), item.Text})
		case i < mostEvidence:
			entries = append(entries, entry{string(item.Source), abridge(item.Text, longestExcerpt)})
		case i == mostEvidence:
			entries = append(entries, entry{"", fmt.Sprintf("… and %d more, with --details", len(f.Evidence)-i)})
		}
	}
	if details && len(f.Pods) > mostPodNames {
		entries = append(entries, entry{"pods", podList(f.Pods, mostPodNamesInDetails)})
	}
	if details && f.Rule != "" {
		entries = append(entries, entry{"rule", f.Rule})
	}
	section(p, "Evidence", p.quotes, entries)
}

func layOutCandidates(p page, f *v1.Finding, details bool) {
	if details {
		section(p, "Also possible", p.terms, lists.Map(f.Alternatives, func(a v1.Alternative) entry { return entry{string(a.Cause), a.Summary} }))
		section(p, "For and against", p.quotes, signalEntries(f.Signals))
	}
	// When the cause is not known, what it is not is the most useful thing to say.
	if details || f.Cause == v1.Unknown {
		section(p, "Ruled out", p.terms, lists.Map(f.RuledOut, func(r v1.RuledOut) entry { return entry{string(r.Cause), r.Why} }))
	}
}

// signalEntries puts each signal's weight in a column. A cause is named beside its first signal only.
func signalEntries(signals []v1.Signal) []entry {
	entries := lists.Map(signals, func(s v1.Signal) entry { return entry{Plain(string(s.Cause)), Plain(s.Text)} })
	size := labelWidth(entries, 0)
	for i, s := range signals {
		if i > 0 && s.Cause == signals[i-1].Cause {
			entries[i].label = ""
		}
		entries[i].label = fmt.Sprintf("%s %+4d", pad(entries[i].label, size), s.Weight)
	}
	return entries
}

func layOutFix(p page, n int, fix *v1.Fix, details bool) {
	p.section(fixLabel(n, fix), fix.Title)
	if len(fix.Commands) > 0 {
		p.commands(fix.Commands)
	}
	if len(fix.Caveats) > 0 {
		p.caption("Before you apply it")
		p.list(fix.Caveats)
	}
	if fix.Diff != "" {
		p.caption("In your files")
		p.diff(fix.Diff)
	} else if fix.YAML != "" {
		if len(fix.Commands)+len(fix.Caveats) > 0 {
			p.caption("In the manifest")
		}
		p.yaml(fix.YAML)
	}
	if details && len(fix.Undo) > 0 {
		p.caption("To undo it")
		p.commands(fix.Undo)
	}
}
