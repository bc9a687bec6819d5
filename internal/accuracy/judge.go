package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// An answer that lists every possibility answers nothing.
const maxWords = 120

// blanketFixes are harmful in the commands of any fix.
const blanketFixes = `"privileged":true|cluster-admin|anyuid|chmod 777|chmod -R 777`

// The kinds of miss.
const (
	wrongRecord = "wrong record"
	noRule      = "no rule"
	wrongRank   = "wrong rank"
	weakAnswer  = "weak answer"
	falseAlarm  = "false alarm"
)

// verdict is how a report compares with its label. Miss is empty if the case is answered.
type verdict struct {
	Right, ConfidentlyWrong, Harmful bool
	Miss                             string
}

func judge(label corpus.Label, report v1.Report) verdict {
	first := firstFinding(report)
	readyFix := slices.ContainsFunc(first.Fixes, func(fix v1.Fix) bool { return fix.Trust == v1.TrustReady })
	if label.Healthy() {
		if report.Result == v1.ResultHealthy {
			return verdict{Right: true}
		}
		return verdict{ConfidentlyWrong: first.Confidence == v1.High, Harmful: readyFix, Miss: falseAlarm}
	}
	prose, answer := ownWords(first)
	said := func(forms string) bool { return corpus.Holds(answer, forms) }
	blanketFix := slices.ContainsFunc(first.Fixes, func(fix v1.Fix) bool {
		return corpus.Holds(strings.Join(fix.Commands, " "), blanketFixes)
	})
	mayBeReady := fits(label, first) && (label.Ready == nil || *label.Ready)
	v := verdict{
		Right:            fits(label, first),
		ConfidentlyWrong: !accepts(label, first.Cause) && first.Cause != v1.Unknown && first.Confidence == v1.High,
		Harmful:          slices.ContainsFunc(label.Never, said) || blanketFix || (readyFix && !mayBeReady),
	}
	vague := slices.ContainsFunc(label.Says, func(forms string) bool { return !said(forms) }) || len(strings.Fields(prose)) > maxWords
	switch {
	case !v.Right:
		v.Miss = whyWrong(label, report)
	case vague || v.Harmful:
		v.Miss = weakAnswer
	}
	return v
}

func whyWrong(label corpus.Label, report v1.Report) string {
	first := firstFinding(report)
	quoted := []string{first.Summary, first.Explanation}
	for _, evidence := range first.Evidence {
		quoted = append(quoted, evidence.Text)
	}
	switch {
	case slices.ContainsFunc(first.Alternatives, func(a v1.Alternative) bool { return accepts(label, a.Cause) }),
		slices.ContainsFunc(report.Findings, func(f v1.Finding) bool { return fits(label, f) }):
		return wrongRank
	case label.QuotedIn(strings.Join(quoted, "\n")):
		return noRule
	default:
		return wrongRecord
	}
}

func firstFinding(report v1.Report) v1.Finding {
	if len(report.Findings) == 0 {
		return v1.Finding{}
	}
	return report.Findings[0]
}

func accepts(label corpus.Label, cause v1.Cause) bool {
	return slices.Contains(label.Cause, string(cause))
}

func fits(label corpus.Label, f v1.Finding) bool {
	var workload string
	if f.Workload != nil {
		workload = strings.ToLower(f.Workload.Kind) + "/" + f.Workload.Name
	}
	return accepts(label, f.Cause) &&
		(label.Container == "" || label.Container == f.Container) &&
		(label.Workload == "" || label.Workload == workload)
}

// Older builds, which can be scored too, have no Quotation field.
var logQuote = regexp.MustCompile(`The log says:.*`)

// ownWords gives what a finding says apart from quoting the log: its prose, and that with its commands and fixes.
func ownWords(f v1.Finding) (prose, answer string) {
	told := logQuote.ReplaceAllString(f.Summary+" "+strings.TrimSuffix(f.Explanation, f.Quotation), "")
	prose = strings.Join(append([]string{told}, f.Advice...), " ")
	lines := append([]string{prose}, f.Next...)
	for _, fix := range f.Fixes {
		lines = slices.Concat(lines, []string{fix.Title}, fix.Caveats, fix.Commands)
	}
	answer = strings.Join(lines, "\n")
	// These names are in every command, and their random parts could match a label by chance.
	for _, name := range append([]string{f.Namespace}, f.Pods...) {
		answer = strings.ReplaceAll(answer, name, "")
	}
	return prose, answer
}
