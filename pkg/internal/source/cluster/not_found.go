package cluster

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// maxSimilar bounds the names that an error suggests.
const maxSimilar = 4

// noSuchTarget says that a target does not exist, and what does under a similar name.
func (c *Client) noSuchTarget(ctx context.Context, ref evidence.Ref, cause error) error {
	// People name a workload where a pod is expected, or take a StatefulSet for a Deployment.
	searched := lists.AppendNew([]string{ref.Kind}, evidence.KindDeployment, evidence.KindStatefulSet, evidence.KindDaemonSet,
		evidence.KindDeploymentConfig, evidence.KindCronJob, evidence.KindJob, evidence.KindPod)
	names, errs := make([][]string, len(searched)), make([]error, len(searched))
	var group sync.WaitGroup
	for i, kind := range searched {
		group.Go(func() { names[i], errs[i] = c.names(ctx, kind, ref.Namespace) })
	}
	var namespaceErr error
	group.Go(func() { namespaceErr = c.noSuchNamespace(ctx, ref.Namespace) })
	group.Wait()

	text := fmt.Sprintf("%s does not exist%s", ref, in(ref.Namespace))
	switch pods := slices.Index(searched, evidence.KindPod); {
	case apierrors.IsNotFound(errs[pods]):
		return c.Explain(errNotAPI, ref.String())
	case apierrors.IsNotFound(errs[0]):
		text = fmt.Sprintf("this cluster has no %s", resourceOf(ref.Kind))
	case namespaceErr != nil:
		return namespaceErr
	}
	return &explainedError{text + similarNames(similar(ref.Name, searched, names)), cause}
}

// similar lists what has the same name under another kind, and then what resembles it, the first kind first.
func similar(name string, searched []string, names [][]string) []string {
	var same, alike []string
	for i, kind := range searched {
		if slices.Contains(names[i], name) {
			same = append(same, evidence.Ref{Kind: kind, Name: name}.String())
		}
		for _, candidate := range near.Names(name, names[i], maxSimilar-1) {
			alike = append(alike, evidence.Ref{Kind: kind, Name: candidate}.String())
		}
	}
	all := slices.Concat(same, alike)
	return all[:min(maxSimilar, len(all))]
}

// noSuchNamespace returns an error only if the namespace is known not to exist.
func (c *Client) noSuchNamespace(ctx context.Context, namespace string) error {
	_, err := c.read(ctx, c.request(lookup{Query: evidence.Query{Kind: evidence.KindNamespace, Name: namespace}}))
	if !apierrors.IsNotFound(err) {
		return nil
	}
	names, _ := c.names(ctx, evidence.KindNamespace, "") // Few users may list namespaces; the error stands without them.
	return &explainedError{"namespace " + namespace + " does not exist" + similarNames(near.Names(namespace, names, maxSimilar)), err}
}

func (c *Client) names(ctx context.Context, kind, namespace string) ([]string, error) {
	l := listOf(kind, namespace, "")
	l.namesOnly = true
	var names []string
	err := c.each(ctx, l, func(object kinds.Object) error {
		names = append(names, object.GetName())
		return nil
	})
	return names, err
}

func similarNames(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "; similar: " + strings.Join(names, ", ")
}
