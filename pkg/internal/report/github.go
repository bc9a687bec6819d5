package report

import (
	"fmt"
	"io"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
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
	title, text = EscapeWorkflowCommands(Plain(title), Text), EscapeWorkflowCommands(strings.TrimRight(text, "\n"), Text)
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
