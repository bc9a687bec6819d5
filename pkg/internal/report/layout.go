package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// What is shown and in which order, for text and Markdown alike.

const (
	// mostInFull is how many findings are printed in full; more make a table.
	mostInFull = 3
	// Without --details, evidence is cut to about a third of a screen.
	mostEvidence   = 6
	longestExcerpt = 360
)

// page is a format for people.
type page interface {
	fmt.Stringer
	// heading opens the report, and verdict is one line under it.
	heading(m mark, text string)
	verdict(m mark, text string)
	table(t table)
	// finding opens a finding, down to its summary.
	finding(f *v1.Finding, withNamespace bool)
	paragraph(text string)
	// section opens a part of a finding, and part one of the report. A section's text may be empty.
	section(label, text string)
	part(label string)
	// caption introduces a block inside a section.
	caption(text string)
	list(items []string)
	// quotes are verbatim texts, and terms prose, each after a label.
	quotes(entries []entry)
	terms(entries []entry)
	commands(script []string)
	yaml(fragment string)
}

type entry struct{ label, text string }

func layOut(p page, r *v1.Report, details bool) {
	withNamespace := spansNamespaces(r)
	first, notes := overview(r)
	if first != "" {
		p.heading(resultMark(r.Result), first)
	}
	for _, verdict := range r.Gate {
		p.verdict(resultMark(verdict.Result), verdictLine(verdict, withNamespace))
	}
	many := len(r.Findings) > mostInFull
	if many {
		p.table(tabulate(r.Findings, withNamespace))
	}
	// After a failed gate the pods may be gone, so there is nothing left to open.
	if !many || details || len(r.Gate) > 0 {
		for i := range r.Findings {
			layOutFinding(p, &r.Findings[i], withNamespace, details)
		}
	} else if i := slices.IndexFunc(r.Findings, func(f v1.Finding) bool { return f.Open != "" }); i >= 0 {
		p.part("Open one for its evidence and fix, or add --details for all")
		p.commands([]string{r.Findings[i].Open})
	} else {
		p.part("Add --details for the evidence and fixes")
	}
	layOutNotes(p, notes)
}

func layOutNotes(p page, notes []v1.Note) {
	if len(notes) > 0 {
		p.part("Notes")
		p.list(lists.Map(notes, func(note v1.Note) string { return note.Text }))
	}
}

func layOutFinding(p page, f *v1.Finding, withNamespace, details bool) {
	p.finding(f, withNamespace)
	// A quotation from the log would only repeat the evidence below.
	if explanation := strings.TrimSpace(strings.TrimSuffix(f.Explanation, f.Quotation)); explanation != "" {
		p.paragraph(explanation)
	}
	if f.CausedBy != nil {
		p.paragraph(causedBy(f))
	}
	layOutEvidence(p, f, details)
	if f.Changes != nil && len(f.Changes.Differences) > 0 {
		p.section("Changed since "+f.Changes.Since, "")
		p.list(f.Changes.Differences)
	}
	layOutCandidates(p, f, details)
	for i := range f.Fixes {
		if i == 0 || details {
			layOutFix(p, i, &f.Fixes[i], details)
		}
	}
	if len(f.Advice) > 0 {
		label := "What to change"
		if f.Cause == v1.Unknown {
			label = "What to check"
		}
		p.section(label, "")
		p.list(f.Advice)
	}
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
		if details {
			entries = append(entries, entry{string(item.Source), item.Text})
		} else if i < mostEvidence {
			entries = append(entries, entry{string(item.Source), abridge(item.Text, longestExcerpt)})
		}
	}
	if more := len(f.Evidence) - len(entries); more > 0 {
		entries = append(entries, entry{"", "… and " + strconv.Itoa(more) + " more, with --details"})
	}
	if details && len(f.Pods) > 0 {
		entries = append(entries, entry{"pods", podList(f.Pods)})
	}
	if details && f.Rule != "" {
		entries = append(entries, entry{"rule", f.Rule})
	}
	if len(entries) > 0 {
		p.section("Evidence", "")
		p.quotes(entries)
	}
}

func layOutCandidates(p page, f *v1.Finding, details bool) {
	if details && len(f.Alternatives) > 0 {
		p.section("Also possible", "")
		p.terms(lists.Map(f.Alternatives, func(other v1.Alternative) entry { return entry{string(other.Cause), other.Summary} }))
	}
	if details && len(f.Signals) > 0 {
		p.section("For and against", "")
		p.quotes(signalEntries(f.Signals))
	}
	// When the cause is not known, what it is not is the most useful thing to say.
	if (details || f.Cause == v1.Unknown) && len(f.RuledOut) > 0 {
		p.section("Ruled out", "")
		p.terms(lists.Map(f.RuledOut, func(excluded v1.RuledOut) entry { return entry{string(excluded.Cause), excluded.Why} }))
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
	if fix.YAML != "" {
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
