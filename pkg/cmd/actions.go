package cmd

import (
	"io"
	"os"

	"github.com/why-crash/why-crash/pkg/internal/report"
)

// escapeWorkflowCommands keeps GitHub Actions from taking any output for a workflow command.
func (g *globalOptions) escapeWorkflowCommands() {
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		g.Out, g.ErrOut = inertWriter{g.Out, g.format}, inertWriter{g.ErrOut, report.Text}
	}
}

// inertWriter relies on each write being whole lines, as a report, an error and a line of progress are.
type inertWriter struct {
	next   io.Writer
	format report.Format
}

func (w inertWriter) Write(text []byte) (int, error) {
	if _, err := io.WriteString(w.next, report.Inert(string(text), w.format)); err != nil {
		return 0, err
	}
	return len(text), nil
}
