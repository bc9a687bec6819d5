package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/cmd"
	"github.com/why-crash/why-crash/pkg/internal/report"
)

// demoScreen is what a terminal shows for --demo. It reads JSON because the command colours only a real terminal.
func demoScreen() (string, error) {
	var out, errOut bytes.Buffer
	command := cmd.NewCommand(genericiooptions.IOStreams{Out: &out, ErrOut: &errOut})
	command.SetArgs([]string{"--demo", "-o", "json"})
	_ = command.Execute() // a failing pod is an error to the command; the report tells which
	var r v1.Report
	if err := json.Unmarshal(out.Bytes(), &r); err != nil || r.Result != v1.ResultFailing {
		return "", fmt.Errorf("--demo found no failure: %s", errOut.String())
	}
	screen := bytes.NewBufferString("$ oc why-crash --demo\n")
	err := report.Write(screen, &r, report.Options{Color: true, Width: 108})
	return screen.String(), err
}

const (
	cellWidth, cellHeight, margin = 8.43, 19, 18

	// The classes are named after the terminal's attribute numbers.
	frame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %d" role="img" aria-label="The output of why-crash --demo">
<style>
text { font: 14px ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace; fill: #d4d9e0; white-space: pre }
.a1 { font-weight: bold; fill: #fff } .a2 { fill: #8b949e }
.a31 { fill: #ff7b72 } .a32 { fill: #56d364 } .a33 { fill: #e3b341 } .a36 { fill: #56d4dd }
</style>
<rect width="100%%" height="100%%" rx="8" fill="#161b22"/>
%s</svg>
`
)

// styled matches an optional change of attributes, and the text that follows it.
var styled = regexp.MustCompile("(?:\x1b\\[([0-9;]*)m)?([^\x1b]*)")

// picture draws a terminal's screen.
func picture(screen string) string {
	var body strings.Builder
	widest, y := 0, margin-cellHeight/4
	for line := range strings.Lines(screen) {
		y += cellHeight
		spans, column := "", 0
		for _, match := range styled.FindAllStringSubmatch(strings.TrimSuffix(line, "\n"), -1) {
			spans += span(match[1], match[2], column)
			column += ansi.StringWidth(match[2])
		}
		if widest = max(widest, column); spans != "" {
			fmt.Fprintf(&body, "<text y=\"%d\" xml:space=\"preserve\">%s</text>\n", y, spans)
		}
	}
	return notice + fmt.Sprintf(frame, float64(widest)*cellWidth+2*margin, y+margin, body.String())
}

// span places text at its column, so that the layout holds in any font.
func span(attributes, text string, column int) string {
	trimmed := strings.TrimLeft(text, " ")
	if trimmed == "" {
		return ""
	}
	class := ""
	if attributes != "" {
		class = ` class="a` + strings.ReplaceAll(attributes, ";", " a") + `"`
	}
	x := margin + float64(column+len(text)-len(trimmed))*cellWidth
	return fmt.Sprintf(`<tspan x="%.2f"%s>%s</tspan>`, x, class, html.EscapeString(trimmed))
}
