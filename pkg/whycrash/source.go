package whycrash

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/fix/edit"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// FileFix has each finding's first fix written to the user's files. The report's Applied says what became of each.
// The zero value writes the ready fixes without asking.
type FileFix struct {
	// Guesses allows fixes that are a guess too.
	Guesses bool
	// Confirm, if set, is given the report and the diff of all the changes, and says whether to write them.
	Confirm func(report *v1.Report, diff string) bool
}

func (q *Query) openSource() (*edit.Source, error) {
	switch {
	case q.Source == "" && q.FixSource != nil:
		return nil, &maskedError{ErrInvalid, errors.New("FixSource needs a Source")}
	case q.Source == "":
		return nil, nil
	}
	source, err := edit.Open(q.Source)
	if err != nil {
		return nil, &maskedError{ErrInput, fmt.Errorf("--source: %w", err)}
	}
	return source, nil
}

// openSource fails if some of the manifests are in no file. It then still returns the others.
func (m Manifests) openSource() (*edit.Source, error) {
	if m.Kustomize != "" {
		return edit.OpenKustomization(m.Kustomize)
	}
	if len(m.Files) == 0 && m.Reader != nil {
		m.Files = []string{"-"}
	}
	return edit.OpenManifests(m.Files, m.Recursive)
}

// sourceRequest says what to do with the user's files once there is a diagnosis.
type sourceRequest struct {
	source *edit.Source
	write  *FileFix
	// quiet leaves out the notes on fixes that have no diff.
	quiet bool
}

func (s sourceRequest) finish(ctx context.Context, d engine.Diagnosis, set *evidence.Set, shell fix.Shell) (*v1.Report, error) {
	if s.source != nil && len(d.Report.Findings) > 0 {
		shell.CLI = cmp.Or(shell.CLI, prose.If(set.OpenShift, fix.OC, fix.Kubectl))
		editor := edit.Editor{Source: s.source, Report: d.Report, Plans: d.Plans, Secrets: redact.Learn(set), Shell: shell}
		if editor.Show(ctx, s.quiet || s.write != nil); s.write != nil {
			editor.Write(ctx,
				func(trust v1.Trust) bool { return trust == v1.TrustReady || s.write.Guesses },
				func(diff string) bool { return s.write.Confirm == nil || s.write.Confirm(d.Report, diff) })
		}
	}
	written := slices.ContainsFunc(d.Report.Applied, func(a v1.AppliedFix) bool { return a.Outcome == v1.FixWritten })
	if ctx.Err() != nil && !written {
		return nil, ctx.Err()
	}
	return d.Report, nil
}
