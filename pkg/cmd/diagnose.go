package cmd

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/spf13/pflag"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

// demo is a terminal transcript, which --demo reads like any other saved output.
//
//go:embed demo.txt
var demo []byte

// diagnoseFlags are the root command's own flags.
type diagnoseFlags struct {
	query      whycrash.Query
	demo       bool
	from       []string
	fix        fixMode
	fixTimeout time.Duration
	// given reports whether the user gave a flag.
	given func(name string) bool
}

func (f *diagnoseFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&f.query.Selector, "selector", "l", "", "Examine the pods and workloads with these labels")
	addManifestFlags(flags, &f.query.Manifests)
	flags.Lookup("filename").Usage = "Examine the running workloads that these manifests declare (repeatable); for saved output, use --from"
	flags.Lookup("kustomize").Usage = "Examine the running workloads of this kustomization"
	flags.BoolVarP(&f.query.AllNamespaces, "all-namespaces", "A", false, "Examine every namespace")
	flags.StringVarP(&f.query.Container, "container", "c", "", "Report on this container only")
	flags.StringArrayVar(&f.from, "from", nil,
		"Read saved output, not a cluster: a file, folder, archive, or - for standard input (repeatable)")
	flags.StringVar(&f.query.Source, "source", "",
		"Show the fix as a diff of these manifests, kustomization, chart or values file; with --fix, change them and not the cluster")
	flags.BoolVar(&f.demo, "demo", false, "Diagnose a recorded crash; needs no cluster")
	flags.StringVar(&f.query.SaveTo, "save", "", saveUsage)
	f.fix.addFlag(flags, "Apply the fix and watch it, and take it back if it does not help; asks first, unless set to ready or guess")
	flags.DurationVar(&f.fixTimeout, "timeout", 5*time.Minute,
		"With --fix, how long each fix may take to make the workload Ready; 0 for no limit")
	f.given = flags.Changed
}

func (f *diagnoseFlags) run(ctx context.Context, g *globalOptions, args []string) error {
	query, input := f.query, whycrash.Saved{Reader: g.In}
	query.Targets, query.Namespace, query.Manifests, query.Progress = args, *g.kube.Namespace, g.withStdin(query.Manifests), g.progress()
	switch {
	case f.given("source") && query.Source == "": // or an unset shell variable would have --fix change the cluster
		return errors.New("--source needs a path")
	case f.given("timeout") && f.fix == "":
		return errors.New("--timeout is for --fix and gate; --request-timeout limits a read")
	case f.demo && len(f.from) > 0:
		return errors.New("give either --demo or --from, not both")
	case f.demo:
		input.Reader = bytes.NewReader(demo)
	case len(f.from) > 0:
		input.Paths, query.Targets = takePaths(f.from, args)
	}
	if err := cmp.Or(f.fix.check(g), checkWritable("--save", query.SaveTo, append([]string{query.Source}, input.Paths...)...)); err != nil {
		return err
	}
	if f.fix != "" && query.Source == "" {
		return f.fixCluster(ctx, g, query)
	}
	fixer := &fileFixer{mode: f.fix, g: g}
	query.FixSource = fixer.options(ctx)
	e, err := whycrash.New(g.engineOptions())
	if err != nil {
		return err
	}
	r, err := interruptible(ctx, func() (*v1.Report, error) {
		if f.demo || len(f.from) > 0 {
			return e.DiagnoseSaved(ctx, input, query)
		}
		return e.Diagnose(ctx, query)
	})
	if err != nil {
		return err
	}
	return fixer.print(r)
}

// takePaths moves the files among the arguments to --from, so that `--from *.log` works.
func takePaths(from, args []string) (paths, rest []string) {
	paths = slices.Clone(from)
	for _, arg := range args {
		if info, err := os.Stat(arg); arg == "-" || (err == nil && !info.IsDir()) {
			paths = append(paths, arg)
		} else {
			rest = append(rest, arg)
		}
	}
	return paths, rest
}
