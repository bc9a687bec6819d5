package cmd

import (
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/report"
)

// maxHelpWidth keeps help readable on a wide terminal, and in a file.
const maxHelpWidth = 120

// terminalWidth returns the number of columns, which is 0 if the stream is no terminal, and whether it is one.
func terminalWidth(stream io.Writer) (int, bool) {
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return 0, false
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil || width <= 0 {
		return maxHelpWidth, true
	}
	return width, true
}

func (g *globalOptions) reportOptions() report.Options {
	width, terminal := terminalWidth(g.Out)
	return report.Options{Format: g.format, Details: g.details, Color: terminal && os.Getenv("NO_COLOR") == "", Width: width}
}

// print writes the report, and returns the error that stands for its result, if that is not healthy.
func (g *globalOptions) print(r *v1.Report) error {
	if err := report.Write(g.Out, r, g.reportOptions()); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	if r.Result != v1.ResultHealthy {
		return &exitError{result: r.Result}
	}
	return nil
}

// progress returns a function that shows one changing line on standard error, if that is a terminal.
// An empty text removes the line.
func (g *globalOptions) progress() func(text string) {
	width, terminal := terminalWidth(g.ErrOut)
	var mutex sync.Mutex
	shown := false
	return func(text string) {
		mutex.Lock()
		defer mutex.Unlock()
		if terminal && (shown || text != "") {
			fmt.Fprint(g.ErrOut, "\r", ansi.EraseLineRight, ansi.Truncate(report.Plain(text), width-1, ""))
			shown = text != ""
		}
	}
}
