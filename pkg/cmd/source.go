package cmd

import (
	"context"
	"fmt"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

// fileFix is --fix for the user's files, or nil without the flag.
func (m fixMode) fileFix(ctx context.Context, g *globalOptions) *whycrash.FileFix {
	if m == "" {
		return nil
	}
	return &whycrash.FileFix{Guesses: m.allows(v1.TrustGuess), Confirm: func(r *v1.Report, diff string) bool {
		// Standard output has only the final report.
		options := g.reportOptionsFor(g.ErrOut)
		options.Format = report.Text
		return m != fixAsk || report.WriteChanges(g.ErrOut, r, diff, options) == nil && m.confirm(ctx, g, "\nWrite this to your files?")
	}}
}

// printFixed is print, except that a run which has changed files has done its job.
func (g *globalOptions) printFixed(r *v1.Report) error {
	if !slices.ContainsFunc(r.Applied, func(a v1.AppliedFix) bool { return a.Outcome == v1.FixWritten }) {
		return g.print(r)
	}
	if err := report.Write(g.Out, r, g.reportOptions()); err != nil {
		return fmt.Errorf("the files were changed, but writing the report: %w", err)
	}
	return nil
}
