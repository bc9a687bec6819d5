package cmd

import (
	"context"
	"errors"
	"fmt"
	"os/signal"
	"slices"
	"syscall"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix/apply"
	"github.com/why-crash/why-crash/pkg/internal/repair"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
	"github.com/why-crash/why-crash/pkg/internal/source/saved"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

// fixCluster is --fix without --source.
func (f *diagnoseFlags) fixCluster(ctx context.Context, g *globalOptions, query whycrash.Query) error {
	e, err := engine.New(engine.Options(g.engineOptions()))
	if err != nil {
		return err
	}
	targets, err := f.fixTargets(query, e.Namespace(query.Namespace))
	if err != nil {
		return err
	}
	options, err := f.repairOptions(e, g)
	if err != nil {
		return err
	}
	// A terminal that is closed, or a pipe whose reader has gone, must not end the process with a change half made.
	signal.Ignore(syscall.SIGPIPE)
	if !signal.Ignored(syscall.SIGHUP) {
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer stop()
	}
	var shown []string
	options.Confirm = func(finding v1.Finding) bool {
		shown = append(shown, finding.Summary)
		return f.showAndConfirm(ctx, g, finding)
	}

	scope := cluster.Scope{Targets: targets, Explicit: true, Untyped: engine.Untyped(query.Targets)}
	set, err := interruptible(ctx, func() (*evidence.Set, error) { return options.Reader.Gather(ctx, scope) })
	if err != nil {
		return err
	}
	r, err := repair.Run(ctx, options, set)
	if err != nil {
		return err
	}
	if query.SaveTo != "" {
		engine.NoteWriteError(r, query.SaveTo, saved.Write(query.SaveTo, set))
	}
	if g.sharesScreen() {
		// These are on the screen already.
		r.Findings = slices.DeleteFunc(r.Findings, func(finding v1.Finding) bool { return slices.Contains(shown, finding.Summary) })
	}
	return g.print(r)
}

func (f *diagnoseFlags) fixTargets(query whycrash.Query, namespace string) ([]evidence.Ref, error) {
	switch {
	case f.demo || len(f.from) > 0:
		return nil, errors.New("--fix changes a cluster, so it cannot work from --from or --demo; with --source it changes your files")
	case len(query.Manifests.Files) > 0 || query.Manifests.Kustomize != "":
		return nil, errors.New("--fix takes named targets, not -f or -k; to change the manifests, use --source or check --fix")
	case f.fix == fixAsk && (slices.Contains(query.Targets, string(fixReady)) || slices.Contains(query.Targets, string(fixGuess))):
		return nil, errors.New("write --fix=ready or --fix=guess, with the equals sign")
	case f.fixTimeout < 0:
		return nil, fmt.Errorf("--timeout must not be negative, as %s is", f.fixTimeout)
	}
	selection, err := engine.Select(query.Targets, namespace, query.Selector, query.AllNamespaces)
	if err == nil && len(selection.Targets) == 0 {
		err = errors.New("--fix takes named targets only, such as deploy/web: run without it to see what fails")
	}
	return selection.Targets, err
}

func (f *diagnoseFlags) repairOptions(e *engine.Engine, g *globalOptions) (options repair.Options, err error) {
	options = repair.Options{Container: f.query.Container, Allows: f.fix.allows, Timeout: f.fixTimeout, Progress: g.gateProgress}
	options.Log = func(text string) { fmt.Fprintln(g.ErrOut, report.Plain(text)) }
	if options.Reader, err = e.Connect(); err != nil {
		return options, err
	}
	options.Diagnoser = e.Diagnoser(options.Reader, true)
	config, err := g.kube.ToRESTConfig()
	if err == nil {
		options.Writer, err = apply.NewClient(config)
	}
	return options, err
}

func (f *diagnoseFlags) showAndConfirm(ctx context.Context, g *globalOptions, finding v1.Finding) bool {
	shown := v1.NewReport(v1.ResultFailing)
	shown.Findings = []v1.Finding{finding}
	if report.Write(g.ErrOut, shown, g.promptOptions()) != nil {
		return false
	}
	fmt.Fprintln(g.ErrOut)
	return f.fix.confirm(ctx, g, "This passed a dry run on the server. Apply it?")
}
