package cmd

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/gate"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/internal/source/saved"
)

// gateOutput writes a gate's outcome to standard output, to files and to the CI system.
type gateOutput struct {
	global      *globalOptions
	junit, save string
	// runner is standard error with no escaping, under GitHub Actions; otherwise nil.
	runner io.Writer
}

// newGateOutput refuses a file that cannot be written, before the wait starts.
func newGateOutput(g *globalOptions, junit, save string) (*gateOutput, error) {
	o := &gateOutput{global: g, junit: junit, save: save}
	if escaped, ok := g.ErrOut.(actionsWriter); ok {
		o.runner = escaped.next
	}
	if junit != "" && filepath.Clean(junit) == filepath.Clean(save) {
		return nil, errors.New("--junit and --save name the same file")
	}
	return o, errors.Join(checkWritable("--junit", junit), checkWritable("--save", save))
}

// write prints the report even if a file cannot be written: a verdict that took minutes must not be lost.
// An error is reported to the CI system too, so that it does not show the report of an earlier run.
func (o *gateOutput) write(outcome *gate.Outcome, err error) error {
	if err != nil {
		o.writeCIReports(errorReport(err))
		return err
	}
	if o.save != "" {
		engine.NoteWriteError(outcome.Report, o.save, saved.Write(o.save, outcome.Evidence))
	}
	o.writeCIReports(outcome.Report)
	return o.global.print(outcome.Report)
}

func (o *gateOutput) writeCIReports(r *v1.Report) {
	if o.junit != "" {
		engine.NoteWriteError(r, o.junit, writeFile(o.junit, os.O_TRUNC, func(w io.Writer) error { return report.WriteJUnit(w, r) }))
	}
	if o.runner == nil {
		return
	}
	engine.NoteWriteError(r, "The annotations", report.WriteAnnotations(o.runner, r))
	if summary := os.Getenv("GITHUB_STEP_SUMMARY"); summary != "" {
		engine.NoteWriteError(r, "The step summary", writeFile(summary, os.O_APPEND, func(w io.Writer) error {
			return report.Write(w, r, report.Options{Format: report.Markdown, Details: o.global.details})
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

// gateProgress is a live view on a terminal, unless the API client's log would be mixed into it.
func (g *globalOptions) gateProgress() gate.Progress {
	if terminalWidth(g.ErrOut) == 0 || g.verbosity > 0 || os.Getenv("CI") != "" {
		return &gate.Log{Out: g.ErrOut}
	}
	return &gate.Live{Out: g.ErrOut, Width: func() int { return terminalWidth(g.ErrOut) }}
}
