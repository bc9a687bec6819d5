package report

import (
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// WriteChanges prints what the user is asked to agree to: each finding with its first fix, and one diff for them all.
func WriteChanges(w io.Writer, r *v1.Report, diff string, options Options) error {
	return write(w, r, options, func(p page, r *v1.Report, _ bool) {
		for i, f := range r.Findings {
			if p.finding(&r.Findings[i], spansNamespaces(r)); len(f.Fixes) > 0 {
				fix := v1.Fix{Title: f.Fixes[0].Title, Trust: f.Fixes[0].Trust, Caveats: f.Fixes[0].Caveats}
				layOutFix(p, 0, &fix, false)
			}
		}
		p.part("The changes to your files")
		p.diff(diff)
	})
}

func layOutRemaining(p page, applied []v1.AppliedFix) {
	for _, a := range applied {
		if len(a.Remaining) > 0 {
			p.part("Before you deploy " + reference(a.Workload, false) + ", run this; no file holds it")
			p.commands(a.Remaining)
		}
	}
}

// visibleDiff keeps a file's CRLF, which harms no terminal, so that the diff still applies.
func visibleDiff(line string) string {
	text, crlf := strings.CutSuffix(strings.TrimSuffix(line, "\n"), "\r")
	if text = visible(text); crlf {
		return text + "\r"
	}
	return text
}

// diff has no margin, so that it can be pasted or piped to git apply.
func (t *terminal) diff(text string) {
	colors := map[byte]ansi.Attr{'-': ansi.AttrRedForegroundColor, '+': ansi.AttrGreenForegroundColor, '@': ansi.AttrFaint}
	for line := range strings.Lines(text) {
		shown := visibleDiff(line)
		if color, marked := colors[line[0]]; marked {
			shown = t.paint(shown, color)
		}
		t.out.WriteString(shown + "\n")
	}
}

func (m *markdown) diff(text string) {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, visibleDiff(line))
	}
	m.add(fenced("diff", strings.Join(lines, "\n")))
}
