package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// GitHub drops a step's annotations beyond maxAnnotations, cuts one off at maxAnnotation characters, and refuses a summary above 1 MiB.
// maxSummary leaves room for what the step's other commands write.
const maxAnnotations, maxAnnotation, maxTitle, maxSummary = 10, 4000, 200, 900 << 10

// WriteAnnotations writes a GitHub Actions error annotation for each workload that failed a gate or timed out.
// If there are too many, the last one lists the rest.
func WriteAnnotations(w io.Writer, r *v1.Report) error {
	var out strings.Builder
	verdicts := slices.Concat(lists.Where(r.Gate, func(v v1.GateVerdict) bool { return v.Result == v1.ResultFailing }),
		lists.Where(r.Gate, func(v v1.GateVerdict) bool { return v.Result == v1.ResultTimeout }))
	for i, verdict := range verdicts {
		if rest := verdicts[i:]; i == maxAnnotations-1 && len(rest) > 1 {
			lines := lists.Map(rest, func(v v1.GateVerdict) string { return Plain(verdictLine(v, true)) })
			out.WriteString(annotation(fmt.Sprintf("%d more did not pass", len(rest)), strings.Join(lines, "\n")))
			break
		}
		title, findings := reference(verdict.Workload, true), findingsOf(r, verdict)
		if len(findings) > 0 {
			title += ": " + string(findings[0].Cause)
		}
		out.WriteString(annotation(title, verdictText(verdict, findings)))
	}
	if r.Result != v1.ResultHealthy && out.Len() == 0 {
		out.WriteString(annotation(suiteName, plainText(r)))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// WriteSummary writes a gate's report as a GitHub Actions step summary, with as many of its findings, verdicts and notes as fit.
func WriteSummary(w io.Writer, r *v1.Report, details bool) error {
	part := *r
	for most := max(len(r.Findings), len(r.Gate), len(r.Notes)); ; {
		page := &markdown{}
		if layOut(page, &part, details); len(page.String()) <= maxSummary || most == 0 {
			_, err := io.WriteString(w, page.String())
			return err
		}
		most /= 2
		part.Findings, part.Gate = r.Findings[:min(most, len(r.Findings))], r.Gate[:min(max(most, maxAnnotations), len(r.Gate))]
		part.Notes = append(slices.Clone(r.Notes[:min(most, len(r.Notes))]),
			v1.Note{Code: v1.NoteUnavailable, Text: "This summary is cut to GitHub's limit. The step's log has the whole report."})
	}
}

// cut ends a text that is too long after a whole paragraph, since part of a command would be worse than none.
func cut(text string, limit int) string {
	const more = "\n… the step's log has the rest"
	if len(text) <= limit {
		return text
	}
	text = strings.ToValidUTF8(text[:limit-len(more)], "")
	if paragraph := strings.LastIndex(text, "\n\n"); paragraph > 0 {
		text = text[:paragraph]
	}
	return text + more
}

func annotation(title, text string) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	title = ansi.Truncate(EscapeWorkflowCommands(Plain(title), Text), maxTitle, "…")
	text = cut(EscapeWorkflowCommands(strings.TrimRight(text, "\n"), Text), maxAnnotation)
	return fmt.Sprintf("::error title=%s::%s\n", property.Replace(title), data.Replace(text))
}

// commandStart matches a line that starts with two colons, or with one and then an invisible character that is not a space.
// The runner may skip spaces and invisible characters before them.
var commandStart = lazy.Regexp(`((?:^|[\r\n])[\pZ\pC\pM]*):(?::|(\pM|[^\PC\t-\r\x85]))`)

// EscapeWorkflowCommands changes printed output so that the GitHub Actions runner takes none of it for a command, which
// is a line that starts with "::" or has "##[" anywhere. JSON keeps its meaning; other formats get a visible change.
func EscapeWorkflowCommands(output string, format Format) string {
	if format == JSON {
		return strings.ReplaceAll(output, "##[", `##\u005b`)
	}
	return commandStart().ReplaceAllString(strings.ReplaceAll(output, "##[", "## ["), "${1}∷${2}")
}
