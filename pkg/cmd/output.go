package cmd

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/report"
)

// maxHelpWidth keeps help readable on a wide terminal, and in a file.
const maxHelpWidth = 120

// terminalWidth returns the number of columns, or 0 if the stream is not a terminal.
func terminalWidth(stream io.Writer) int {
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return 0
	}
	width, _, _ := term.GetSize(int(file.Fd())) // a terminal may not know its size
	return cmp.Or(max(width, 0), maxHelpWidth)
}

func (g *globalOptions) reportOptions() report.Options { return g.reportOptionsFor(g.Out) }

// promptOptions are for what --fix shows before it asks. That goes to standard error, so that standard output has only the report.
func (g *globalOptions) promptOptions() report.Options {
	options := g.reportOptionsFor(g.ErrOut)
	options.Format = report.Text
	return options
}

// sharesScreen reports whether the report will follow what was shown on standard error, on the same terminal.
func (g *globalOptions) sharesScreen() bool {
	return g.format == report.Text && terminalWidth(g.Out) > 0 && terminalWidth(g.ErrOut) > 0
}

func (g *globalOptions) reportOptionsFor(stream io.Writer) report.Options {
	width := terminalWidth(stream)
	return report.Options{
		Format: g.format, Details: g.details, Color: width > 0 && os.Getenv("NO_COLOR") == "", Width: width, Now: time.Now(),
	}
}

// print writes the report, and returns the error that stands for its result, if that is not healthy.
func (g *globalOptions) print(r *v1.Report) error {
	if err := report.Write(g.Out, r, g.reportOptions()); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	return exitWith(r.Result)
}

// progress returns a function that shows one changing line on standard error, if that is a terminal.
// An empty text removes the line.
func (g *globalOptions) progress() func(text string) {
	width := terminalWidth(g.ErrOut)
	var mutex sync.Mutex
	shown := false
	return func(text string) {
		mutex.Lock()
		defer mutex.Unlock()
		if width > 0 && (shown || text != "") {
			fmt.Fprint(g.ErrOut, "\r", ansi.EraseLineRight, ansi.Truncate(report.Plain(text), width-1, ""))
			shown = text != ""
		}
	}
}

// actionsWriter keeps GitHub Actions from taking any output for a workflow command.
// It relies on each write being whole lines, as a report, an error and a line of progress are.
type actionsWriter struct {
	next   io.Writer
	format report.Format
}

func (w actionsWriter) Write(text []byte) (int, error) {
	if _, err := io.WriteString(w.next, report.EscapeWorkflowCommands(string(text), w.format)); err != nil {
		return 0, err
	}
	return len(text), nil
}
