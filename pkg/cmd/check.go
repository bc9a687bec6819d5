package cmd

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// clusterPatience is how long check waits for a cluster before it goes on without one.
const clusterPatience = 3 * time.Second

const checkHelp = `Say what will stop the pods of some manifests from starting, before they are deployed.

It needs no cluster. If the kubeconfig names one that answers, what the manifests refer to and lack is looked up there.
What cannot be known is a note, not a failure.

Exit codes: 0 nothing found, 1 something will not start, 2 could not read the manifests.`

const checkExamples = `  # Files or folders
  CLI why-crash check -f k8s/

  # A kustomization, or a Helm chart
  CLI why-crash check -k overlays/prod
  helm template shop ./chart | CLI why-crash check -f -

  # With no network at all
  CLI why-crash check -f k8s/ --no-cluster --registry never`

// checkFlags are the flags of the check command.
type checkFlags struct {
	manifests manifestFlags
	noCluster bool
}

func newCheckCommand(a *app) *cobra.Command {
	f := &checkFlags{}
	command := &cobra.Command{
		Use:     "check (-f MANIFESTS... | -k FOLDER)",
		Short:   "Before deploying, say what will not start",
		Long:    checkHelp,
		Example: a.examples(checkExamples),
		Args:    cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 && len(f.manifests.files) == 0 {
				return fmt.Errorf("check takes manifests with -f or -k, as in: check -f %s", args[0])
			}
			// The shell turns -f *.yaml into one flag and many arguments.
			f.manifests.files = append(f.manifests.files, args...)
			return f.run(command.Context(), a)
		},
	}
	flags := command.Flags()
	f.manifests.addFlags(flags)
	flags.BoolVar(&f.noCluster, "no-cluster", false, "Do not ask the cluster, even if the kubeconfig names one")
	return command
}

func (f *checkFlags) run(ctx context.Context, a *app) error {
	namespace, _, err := a.kube.ToRawKubeConfigLoader().Namespace()
	if err != nil {
		namespace = *a.kube.Namespace // check needs no kubeconfig
	}
	set, err := f.manifests.load(ctx, a, namespace)
	if err != nil {
		return err
	}
	var client *cluster.Client
	if !f.noCluster && len(set.Pods) > 0 {
		if client, err = a.clusterFor(ctx, set); err != nil {
			return err
		}
	}
	q, err := a.inquiry(client, true)
	if err != nil {
		return err
	}
	q.Rules.Warm()
	r := q.Preflight(ctx, set)
	if ctx.Err() != nil {
		return errInterrupted
	}
	return a.print(r)
}

// clusterFor returns the kubeconfig's cluster if it answers quickly, and otherwise nil, with a note in the set.
// A cluster that the user named with a flag is not done without: a mistyped --context must not pass for a clean check.
func (a *app) clusterFor(ctx context.Context, set *evidence.Set) (*cluster.Client, error) {
	client, _, err := a.connect()
	if err == nil {
		err = greet(ctx, client, set)
	}
	switch {
	case err == nil:
		return client, nil
	case *a.kube.KubeConfig != "" || *a.kube.Context != "" || *a.kube.APIServer != "" || *a.kube.ClusterName != "":
		return nil, fmt.Errorf("%w; to check without a cluster, pass --no-cluster", err)
	default:
		// What follows a semicolon is advice for the commands that cannot do without a cluster.
		reason, _, _ := strings.Cut(err.Error(), ";")
		set.Note(v1.NoteUnavailable, "Checked without a cluster ("+reason+").")
		return nil, nil
	}
}

// greet tests that the cluster answers and knows the user, and finds out whether it is OpenShift, which picks uids itself.
func greet(ctx context.Context, client *cluster.Client, set *evidence.Set) error {
	ctx, cancel := context.WithTimeout(ctx, clusterPatience)
	defer cancel()
	openShift, err := client.IsOpenShift(ctx)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Errorf("the cluster did not answer within %s", clusterPatience)
	}
	set.OpenShift = set.OpenShift || openShift
	return err
}
