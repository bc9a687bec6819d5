package cmd

import (
	"errors"
	"io"
	"os"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/gate"
	"github.com/why-crash/why-crash/pkg/internal/report"
)

// writeCIReports makes a note of a file that cannot be written: a verdict that took minutes must not be lost.
func (g *globalOptions) writeCIReports(r *v1.Report, junit string) {
	if junit != "" {
		engine.NoteWriteError(r, junit, writeFile(junit, os.O_TRUNC, func(w io.Writer) error { return report.WriteJUnit(w, r) }))
	}
	actions, inActions := g.ErrOut.(actionsWriter)
	if !inActions {
		return
	}
	engine.NoteWriteError(r, "The annotations", report.WriteAnnotations(actions.next, r))
	if summary := os.Getenv("GITHUB_STEP_SUMMARY"); summary != "" {
		engine.NoteWriteError(r, "The step summary", writeFile(summary, os.O_APPEND, func(w io.Writer) error {
			return report.WriteSummary(w, r, g.details)
		}))
	}
}

func writeFile(path string, mode int, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// gateProgress is a live view on a terminal, unless a command's output or the API client's log would be mixed into it.
func (g *globalOptions) gateProgress() gate.Progress {
	if terminalWidth(g.ErrOut) == 0 || g.verbosity > 0 || os.Getenv("CI") != "" {
		return &gate.Log{Out: g.ErrOut}
	}
	return &gate.Live{Out: g.ErrOut, Width: func() int { return terminalWidth(g.ErrOut) }}
}
