package report

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// WriteAnnotations writes a GitHub Actions error annotation for each workload that failed a gate or timed out.
func WriteAnnotations(w io.Writer, r *v1.Report) error {
	var out strings.Builder
	for _, verdict := range r.Gate {
		if verdict.Result == v1.ResultFailing || verdict.Result == v1.ResultTimeout {
			title, findings := reference(verdict.Workload, true), findingsOf(r, verdict)
			if len(findings) > 0 {
				title += ": " + string(findings[0].Cause)
			}
			out.WriteString(annotation(title, verdictText(verdict, findings)))
		}
	}
	if r.Result != v1.ResultHealthy && out.Len() == 0 {
		out.WriteString(annotation(suiteName, plainText(r)))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func annotation(title, text string) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	title, text = Inert(Plain(title), Text), Inert(strings.TrimRight(text, "\n"), Text)
	return fmt.Sprintf("::error title=%s::%s\n", property.Replace(title), data.Replace(text))
}

// Inert changes printed output so that the GitHub Actions runner takes none of it for a workflow command, which is
// a line that starts with "::" or has "##[" anywhere. JSON keeps its meaning; other formats get a visible change.
func Inert(output string, format Format) string {
	if format == JSON {
		return strings.ReplaceAll(output, "##[", `##\u005b`)
	}
	var out strings.Builder
	atStart := true
	runes := []rune(strings.ReplaceAll(output, "##[", "## ["))
	for i := 0; i < len(runes); i++ {
		r := runes[i]
		if atStart && mayOpenCommand(runes[i:]) {
			if r = '∷'; runes[i+1] == ':' {
				i++
			}
		}
		out.WriteRune(r)
		atStart = r == '\n' || r == '\r' || (atStart && ignorable(r))
	}
	return out.String()
}

// mayOpenCommand reports whether the text starts with two colons, or with one and then something invisible.
func mayOpenCommand(text []rune) bool {
	if len(text) < 2 || text[0] != ':' {
		return false
	}
	return text[1] == ':' || (ignorable(text[1]) && !unicode.IsSpace(text[1]))
}

// ignorable reports whether the runner may skip the character when it looks for the start of a command.
func ignorable(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.C, unicode.M) }
