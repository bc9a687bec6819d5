package cmd

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/gate"
	"github.com/why-crash/why-crash/pkg/internal/gate/command"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
	"github.com/why-crash/why-crash/pkg/internal/source/manifests"
	"github.com/why-crash/why-crash/pkg/internal/source/saved"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

// gateRegistryTimeout keeps a slow registry from delaying a verdict, even when one diagnosis waits for another.
const gateRegistryTimeout = 700 * time.Millisecond

const gateHelp = `Wait for a rollout, and pass it or fail it early with the cause and the fix.

With --run, the gate runs your deploy command and waits for what that creates or changes. On a failure it interrupts the
command and waits for it, so that it can roll back. Otherwise it waits for the targets, or for every workload of the namespace.

A workload passes once its current revision is rolled out and Ready, has stayed so with no restart, and can be reached
through its Services and routes; a Job, once it completes. A cause that cannot heal fails at once, one that often heals
gets --grace, and any other crash fails the second time.

Exit codes: 0 passed, 1 failed, 2 could not look, 3 timed out or was interrupted.`

const gateExamples = `  # Deploy, and gate what changes
  CLI why-crash gate --run -- helm upgrade --install shop ./chart -n shop --rollback-on-failure

  # Also require a good answer from the application
  CLI why-crash gate --http svc/web:80/orders --run -- CLI apply -f k8s/

  # One workload, with more time for its database to start
  CLI why-crash gate deploy/web --grace 3m

  # A release, with a test report and the evidence kept for later
  CLI why-crash gate -l app.kubernetes.io/instance=shop \
    --junit gate.xml --save evidence.json`

type gateFlags struct {
	selector, junit, save     string
	manifests                 whycrash.Manifests
	stableFor, grace, timeout time.Duration
	tolerate, http            []string
	runs                      bool
	// command is the deploy command, once the arguments have been read.
	command *command.Command
}

func newGateCommand(g *globalOptions) *cobra.Command {
	f := &gateFlags{}
	gateCommand := &cobra.Command{
		Use:     "gate [TYPE/NAME... | -l SELECTOR | -f FILE | -k FOLDER] [flags] [--run -- COMMAND...]",
		Short:   "Wait for a rollout; pass, or fail early with the cause",
		Long:    gateHelp,
		Example: g.examples(gateExamples),
		RunE:    func(c *cobra.Command, args []string) error { return f.run(c.Context(), g, args, c.ArgsLenAtDash()) },
	}
	flags := gateCommand.Flags()
	flags.StringVarP(&f.selector, "selector", "l", "", "Wait for the workloads that have these labels, or whose pods do")
	addManifestFlags(flags, &f.manifests)
	flags.BoolVar(&f.runs, "run", false, "Run the deploy command that follows --, and wait for what it creates or changes")
	flags.StringArrayVar(&f.http, "http", nil, "Also require a 2xx answer to a GET of svc/NAME:PORT/PATH (repeatable)")
	flags.DurationVar(&f.stableFor, "stable-for", 15*time.Second, "How long a workload must stay Ready, with no restart")
	flags.DurationVar(&f.grace, "grace", time.Minute, "How long a cause that often heals may last")
	flags.DurationVar(&f.timeout, "timeout", 5*time.Minute, "How long to wait in all; 0 for no limit")
	flags.StringSliceVar(&f.tolerate, "tolerate", nil, "Causes that never fail the gate early, such as dependency-unreachable")
	flags.StringVar(&f.junit, "junit", "", "Also write a JUnit XML report to this file")
	flags.StringVar(&f.save, "save", "", saveUsage)
	return gateCommand
}

func (f *gateFlags) run(ctx context.Context, g *globalOptions, args []string, dash int) error {
	if f.junit != "" && filepath.Clean(f.junit) == filepath.Clean(f.save) {
		return errors.New("--junit and --save name the same file")
	}
	if err := errors.Join(checkWritable("--junit", f.junit), checkWritable("--save", f.save)); err != nil {
		return err
	}
	outcome, err := f.wait(ctx, g, args, dash)
	if err != nil && ctx.Err() != nil {
		outcome, err = gate.Interrupted(), nil
	}
	if err != nil {
		// Otherwise the CI system would show the report of an earlier run.
		g.writeCIReports(errorReport(err), f.junit)
		return err
	}
	if f.save != "" {
		engine.NoteWriteError(outcome.Report, f.save, saved.Write(f.save, outcome.Evidence))
	}
	g.writeCIReports(outcome.Report, f.junit)
	err = g.print(outcome.Report)
	if f.command != nil {
		if stuck := f.command.Wait(); stuck != nil {
			fmt.Fprintln(g.ErrOut, "warning:", stuck)
		}
	}
	return err
}

func (f *gateFlags) hasManifests() bool {
	return len(f.manifests.Files) > 0 || f.manifests.Kustomize != ""
}

func (f *gateFlags) wait(ctx context.Context, g *globalOptions, args []string, dash int) (*gate.Outcome, error) {
	policy, err := f.policy()
	if err != nil {
		return nil, err
	}
	if args, err = f.takeCommand(g, args, dash); err != nil {
		return nil, err
	}
	options := engine.Options(g.engineOptions())
	if options.Registry != engine.RegistryAlways {
		options.RegistryTimeout = gateRegistryTimeout
	}
	e, err := engine.New(options)
	if err != nil {
		return nil, err
	}
	client, err := e.Connect()
	if err != nil {
		return nil, err
	}
	scope, err := f.scope(ctx, g, args, e.Namespace(""))
	if err != nil {
		return nil, err
	}
	if f.hasManifests() && len(scope.Targets) == 0 {
		r := v1.NewReport(v1.ResultTimeout)
		r.Notes = append([]v1.Note{{Code: v1.NoteEmpty, Text: "The manifests declare no workload, so nothing can ever match."}}, scope.Skipped...)
		return &gate.Outcome{Report: r, Evidence: &evidence.Set{}}, nil
	}
	addresses := make([]cluster.ServiceURL, len(f.http))
	for i, text := range f.http {
		if addresses[i], err = cluster.ParseServiceURL(text, scope.Namespace); err != nil {
			return nil, fmt.Errorf("--http: %w", err)
		}
	}
	return gate.Run(ctx, gate.Options{
		Cluster: client, Diagnoser: e.Diagnoser(client, len(scope.Targets) > 0 || f.runs),
		Scope: scope, Policy: policy, Timeout: f.timeout, Progress: g.gateProgress(),
		Command: f.command, Sweeper: e.Diagnoser(client, false),
		HTTP: addresses, Shell: fix.Shell{CLI: g.cliName(), Flags: g.connectionFlags()},
	})
}

func (f *gateFlags) policy() (gate.Policy, error) {
	policy := gate.Policy{StableFor: f.stableFor, Grace: f.grace}
	for flag, value := range map[string]time.Duration{"--stable-for": f.stableFor, "--grace": f.grace, "--timeout": f.timeout} {
		if value < 0 {
			return policy, fmt.Errorf("%s must not be negative, as %s is", flag, value)
		}
	}
	for _, word := range f.tolerate {
		cause := v1.Cause(strings.TrimSpace(word))
		if !cause.Known() {
			codes := lists.Map(v1.Causes(), func(info v1.CauseInfo) string { return string(info.Code) })
			return policy, fmt.Errorf("--tolerate: %q is not a cause; %s", word, near.Hint(word, codes))
		}
		policy.Tolerate = append(policy.Tolerate, cause)
	}
	return policy, nil
}

func (f *gateFlags) scope(ctx context.Context, g *globalOptions, args []string, namespace string) (gate.Scope, error) {
	s, err := engine.Select(args, namespace, f.selector, false)
	scope := gate.Scope{Namespace: namespace, Targets: s.Targets, Kind: s.Kind, Selector: s.Selector, AwaitRuns: len(s.Targets) > 0}
	if other := lists.Find(s.Targets, func(ref evidence.Ref) bool { return !kinds.Of(ref.Kind).Target }); other != nil {
		return scope, fmt.Errorf("%s has no rollout to wait for: name a workload, whose Services and routes are checked with it", other)
	}
	if err != nil || !f.hasManifests() {
		return scope, err
	}
	if f.selector != "" || scope.Kind != "" {
		return scope, errors.New("manifests name the workloads to wait for: give neither -l nor a bare type with them")
	}
	m := f.manifests
	input := manifests.Options{Files: m.Files, Kustomize: m.Kustomize, Recursive: m.Recursive, Namespace: namespace, Stdin: g.In}
	declared, err := interruptible(ctx, func() (*evidence.Set, error) { return manifests.Load(input) })
	if err != nil {
		return scope, err
	}
	for _, target := range declared.Targets {
		if hasGeneratedName(declared, target) {
			return scope, fmt.Errorf("%s has only a generateName, so its name cannot be known: select it with -l", target)
		}
	}
	scope.Targets, scope.Skipped = lists.AppendNew(scope.Targets, declared.Targets...), declared.Notes
	return scope, nil
}

func hasGeneratedName(declared *evidence.Set, target evidence.Ref) bool {
	prefix := declared.Pod(target.Namespace, target.Name).GenerateName
	if workload := declared.Workload(target); workload != nil {
		prefix = workload.GenerateName
	}
	return strings.TrimRight(prefix, "-") == target.Name
}
