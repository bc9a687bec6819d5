package cmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

const checkHelp = `Say what will stop the pods of some manifests from starting, before they are deployed.

It needs no cluster. If the kubeconfig names one that answers, what the manifests refer to and lack is looked up there.
What cannot be known is a note, not a failure.

Exit codes: 0 nothing found, or --fix changed the files, 1 something will not start, 2 could not read the manifests.`

const checkExamples = `  # Files or folders
  CLI why-crash check -f k8s/

  # A kustomization, or a Helm chart
  CLI why-crash check -k overlays/prod
  helm template shop ./chart | CLI why-crash check -f -

  # Write the fixes to the files
  CLI why-crash check -f k8s/ --fix

  # With no network at all
  CLI why-crash check -f k8s/ --no-cluster --registry never`

func newCheckCommand(g *globalOptions) *cobra.Command {
	var manifests whycrash.Manifests
	var noCluster bool
	var fix fixMode
	command := &cobra.Command{
		Use:     "check (-f MANIFESTS... | -k FOLDER)",
		Short:   "Before deploying, say what will not start",
		Long:    checkHelp,
		Example: g.examples(checkExamples),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 && len(manifests.Files) == 0 {
				return fmt.Errorf("check takes manifests with -f or -k, as in: check -f %s", args[0])
			}
			// The shell turns -f *.yaml into one flag and many arguments.
			manifests.Files = append(manifests.Files, args...)
			return g.check(command.Context(), g.withStdin(manifests), noCluster, fix)
		},
	}
	addManifestFlags(command.Flags(), &manifests)
	command.Flags().BoolVar(&noCluster, "no-cluster", false, "Do not ask the cluster, even if the kubeconfig names one")
	fix.addFlag(command.Flags(), "Write the fixes to the files; asks first, unless set to ready or guess")
	return command
}

func (g *globalOptions) check(ctx context.Context, manifests whycrash.Manifests, noCluster bool, fix fixMode) error {
	if err := fix.check(g); err != nil {
		return err
	}
	options := g.engineOptions()
	namespace := engine.Options(options).Namespace(*g.kube.Namespace)
	if noCluster {
		options.Kubeconfig = nil
	} else {
		// A mistyped --context must not look like a check that found nothing.
		options.RequireCluster = *g.kube.KubeConfig != "" || *g.kube.Context != "" || *g.kube.APIServer != "" || *g.kube.ClusterName != ""
	}
	e, err := whycrash.New(options)
	if err != nil {
		return err
	}
	fixer := &fileFixer{mode: fix, g: g}
	r, err := interruptible(ctx, func() (*v1.Report, error) {
		if write := fixer.options(ctx); write != nil {
			return e.CheckAndFix(ctx, manifests, namespace, *write)
		}
		return e.Check(ctx, manifests, namespace)
	})
	switch {
	case errors.Is(err, whycrash.ErrCluster):
		return fmt.Errorf("%w; to check without a cluster, pass --no-cluster", err)
	case err != nil:
		return err
	default:
		return fixer.print(r)
	}
}
