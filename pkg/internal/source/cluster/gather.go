package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Scope is what the user asked about: the targets, or else all that match the selector, in one namespace or all.
type Scope struct {
	// Namespace is also that of each target that names none.
	Namespace     string
	AllNamespaces bool
	Targets       []evidence.Ref
	// Untyped are the names of the targets that were given with no type: a pod, or else the one workload of that name.
	Untyped  []string
	Selector string
	// Explicit is set if the user wrote out the targets.
	Explicit bool
	// Progress, if set, is told what is being read. Calls do not overlap.
	Progress func(string)
}

// gatherer is the batch that finds what is to be diagnosed.
type gatherer struct {
	*fetchBatch
	untyped []string
	// podListErr is why pods could not be listed. Beside a failure it is a note, but no run may end "healthy" with it.
	podListErr error
	// workloadsMissed is set if a sweep could not list some kind of workload.
	workloadsMissed bool
}

// Gather reads what the scope names, with the evidence that every diagnosis needs. Its errors are one line each.
func (c *Client) Gather(ctx context.Context, scope Scope) (*evidence.Set, error) {
	selector, err := scope.validate()
	if err != nil {
		return nil, err
	}
	g := &gatherer{fetchBatch: c.newBatch(&evidence.Set{Explicit: scope.Explicit}), untyped: scope.Untyped}
	if scope.Progress != nil {
		g.progress = scope.Progress
	}
	namespace := cmp.Or(scope.Namespace, metav1.NamespaceDefault)
	if scope.AllNamespaces {
		namespace = metav1.NamespaceAll
	}
	if len(scope.Targets) > 0 {
		g.targets(ctx, namespace, scope.Targets)
	} else {
		g.scan(ctx, namespace, selector)
	}
	if g.podListErr != nil && !slices.ContainsFunc(g.set.Pods, g.troubled) &&
		!slices.ContainsFunc(g.set.Workloads, (*evidence.Workload).Troubled) {
		g.fail(g.podListErr)
	}
	if g.fatal == nil {
		g.set.Now = g.now()
		g.enrichAll()
		g.run(ctx)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, c.Explain(ctx.Err(), "")
	}
	if g.fatal != nil {
		return nil, g.fatal
	}
	if len(scope.Targets) > 0 {
		g.countTargets()
	}
	g.writeNotes()
	return g.set, nil
}

func (s Scope) validate() (labels.Selector, error) {
	switch {
	case len(s.Targets) > 0 && s.Selector != "":
		return nil, errors.New("give either names or a selector, not both")
	case len(s.Targets) > 0 && s.AllNamespaces:
		return nil, errors.New("a name cannot be looked up in all namespaces: give its namespace with -n")
	}
	selector, err := labels.Parse(s.Selector)
	if err != nil {
		return nil, fmt.Errorf("%q is not a label selector: %w", s.Selector, err)
	}
	return selector, nil
}

// notePodList notes a list of pods if it failed, wholly or after some pages.
func (g *gatherer) notePodList(l lookup, err error) {
	if err == nil {
		return
	}
	if apierrors.IsNotFound(err) {
		err = errNotAPI
	}
	g.noteFailedQuery(l.Query, err)
	g.podListErr = cmp.Or(g.podListErr, g.client.Explain(err, "pods"+in(l.Namespace)))
}

func in(namespace string) string {
	if namespace == metav1.NamespaceAll {
		return " in all namespaces"
	}
	return " in namespace " + namespace
}
