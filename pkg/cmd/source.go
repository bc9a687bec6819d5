package cmd

import (
	"context"
	"fmt"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

// fileFixer is --fix for the user's files.
type fileFixer struct {
	mode  fixMode
	g     *globalOptions
	asked bool
}

// options are nil without the flag.
func (f *fileFixer) options(ctx context.Context) *whycrash.FileFix {
	if f.mode == "" {
		return nil
	}
	return &whycrash.FileFix{Guesses: f.mode.allows(v1.TrustGuess), Confirm: func(r *v1.Report, diff string) bool {
		if f.asked = f.mode == fixAsk; !f.asked {
			return true
		}
		return report.WriteChanges(f.g.ErrOut, r, diff, f.g.promptOptions()) == nil && f.mode.confirm(ctx, f.g, "\nWrite this to your files?")
	}}
}

// print is like that of any report, except that a run which has changed files has done its job.
func (f *fileFixer) print(r *v1.Report) error {
	if f.asked && f.g.sharesScreen() {
		r.Findings = nil // they are on the screen already
	}
	if !slices.ContainsFunc(r.Applied, func(a v1.AppliedFix) bool { return a.Outcome == v1.FixWritten }) {
		return f.g.print(r)
	}
	if err := report.Write(f.g.Out, r, f.g.reportOptions()); err != nil {
		return fmt.Errorf("the files were changed, but the report could not be written: %w", err)
	}
	return nil
}
