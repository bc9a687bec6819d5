package cluster

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// maxSimilar bounds the names that an error suggests.
const maxSimilar = 4

// namesakes is what a namespace has that could stand in for a target that does not exist.
type namesakes struct {
	// kinds were searched, the target's first. names and errs have the outcome for each.
	kinds []string
	names [][]string
	errs  []error
	// traces are the events that show that a pod of that name has existed.
	traces       []corev1.Event
	namespaceErr error
}

func (c *Client) findNamesakes(ctx context.Context, ref evidence.Ref) *namesakes {
	// People name a workload where a pod is expected, or take a StatefulSet for a Deployment.
	n := &namesakes{kinds: lists.Distinct(slices.Concat([]string{ref.Kind}, evidence.NamedKinds, []string{evidence.KindPod}))}
	var selectors []fields.Set
	if ref.Kind == evidence.KindPod {
		n.kinds = append(n.kinds, evidence.KindReplicaSet, evidence.KindReplicationController)
		selectors = []fields.Set{{"involvedObject.name": ref.Name}, {"reason": "SuccessfulCreate"}}
	}
	n.names, n.errs = make([][]string, len(n.kinds)), make([]error, len(n.kinds))
	var group sync.WaitGroup
	for i, kind := range n.kinds {
		group.Go(func() { n.names[i], n.errs[i] = c.names(ctx, kind, ref.Namespace) })
	}
	events := make([][]corev1.Event, len(selectors))
	for i, selector := range selectors {
		l := listOf(evidence.KindEvent, ref.Namespace, "")
		l.fields = selector.String()
		group.Go(func() {
			// Without events, the error that the pod does not exist stands.
			_ = c.each(ctx, l, func(object kinds.Object) error {
				events[i] = append(events[i], evidence.TracesOf(ref, []corev1.Event{*object.(*corev1.Event)})...)
				return nil
			})
		})
	}
	group.Go(func() { n.namespaceErr = c.noSuchNamespace(ctx, ref.Namespace) })
	group.Wait()
	n.traces = evidence.TracesOf(ref, evidence.DistinctEvents(slices.Concat(events...)))
	return n
}

func (n *namesakes) refs(namespace string) (refs []evidence.Ref) {
	for i, kind := range n.kinds {
		for _, name := range n.names[i] {
			refs = append(refs, evidence.Ref{Kind: kind, Namespace: namespace, Name: name})
		}
	}
	return refs
}

// replaceTarget covers a target that does not exist. A name with no type leads to the one workload that has it, and a deleted
// pod to its workload. Anything else is an error, so that no one is told that something unknown is healthy.
func (g *gatherer) replaceTarget(ctx context.Context, ref evidence.Ref, cause error) {
	n := g.client.findNamesakes(ctx, ref)
	refs := n.refs(ref.Namespace)
	var replacement evidence.Ref
	owner, owned := evidence.WorkloadOfPod(ref.Name, n.traces, refs)
	switch named := evidence.WorkloadsNamed(ref.Name, refs); {
	case ref.Kind != evidence.KindPod:
	case slices.Contains(g.untyped, ref.Name) && len(named) == 1:
		replacement = named[0]
	case slices.Contains(g.untyped, ref.Name) && len(named) > 1:
		g.fail(&explainedError{evidence.Ambiguous(named), cause})
	case owned && len(n.traces) > 0:
		replacement = owner
		g.set.Deleted = append(g.set.Deleted, evidence.DeletedPod{Pod: ref, Workload: owner})
		for i := range n.traces {
			g.set.AddEvent(&n.traces[i])
		}
	case owned:
		g.fail(&explainedError{fmt.Sprintf("%s does not exist, and no event tells of it; by its name it would belong to %s%s%s",
			located(ref), owner, g.client.readiness(ctx, owner), similarNames(similar(ref.Name, n.kinds[:1], n.names))), cause})
	case len(n.traces) > 0:
		g.fail(&explainedError{located(ref) + " has been deleted, and no workload of it is left; " + g.lastWords(n.traces), cause})
	}
	if replacement.Name == "" {
		g.fail(g.client.noSuchTarget(ref, n, cause))
		return
	}
	at := slices.Index(g.set.Targets, ref)
	if slices.Contains(g.set.Targets, replacement) {
		g.set.Targets = slices.Delete(g.set.Targets, at, at+1)
		return
	}
	g.set.Targets[at] = replacement
	g.target(ctx, replacement)
}

// readiness says how a workload is now, as the end of a sentence. It is empty if there is nothing to say.
func (c *Client) readiness(ctx context.Context, ref evidence.Ref) (text string) {
	_ = c.each(ctx, lookup{Query: ref.Query()}, func(object kinds.Object) error {
		converted, err := evidence.Convert(ref.Kind, object)
		if w, ok := converted.(*evidence.Workload); err == nil && ok && ref.Kind != evidence.KindJob && ref.Kind != evidence.KindCronJob {
			text = fmt.Sprintf(", which has %d of %s ready", w.Ready, prose.Count(int(w.Desired), "pod"))
		}
		return err
	})
	return text
}

// lastWords quotes a deleted pod's last warning.
func (g *gatherer) lastWords(traces []corev1.Event) string {
	const width = 300
	warnings := lists.Where(traces, func(event corev1.Event) bool { return event.Type == corev1.EventTypeWarning })
	if len(warnings) == 0 {
		return "its events show no fault"
	}
	// "Error: ErrImagePull" and its like only repeat an earlier warning in short.
	exact := lists.Where(warnings, func(event corev1.Event) bool { return strings.Count(event.Message, " ") > 1 })
	if len(exact) > 0 {
		warnings = exact
	}
	last := &warnings[len(warnings)-1]
	return fmt.Sprintf("its last warning, %s ago: %s",
		prose.Duration(max(g.now().Sub(evidence.LastSeen(last)), 0)), redact.Shorten(prose.OneLine(last.Message), width))
}

// noSuchTarget says that a target does not exist, and what does under a similar name.
func (c *Client) noSuchTarget(ref evidence.Ref, n *namesakes, cause error) error {
	text := fmt.Sprintf("%s does not exist%s", ref, in(ref.Namespace))
	switch pods := slices.Index(n.kinds, evidence.KindPod); {
	case apierrors.IsNotFound(n.errs[pods]):
		return c.Explain(errNotAPI, ref.String())
	case apierrors.IsNotFound(n.errs[0]):
		text = fmt.Sprintf("this cluster has no %s", resourceOf(ref.Kind))
	case n.namespaceErr != nil:
		return n.namespaceErr
	}
	// A workload's revisions would crowd out the other names.
	searched := lists.Where(n.kinds, func(kind string) bool {
		return kind == ref.Kind || kind != evidence.KindReplicaSet && kind != evidence.KindReplicationController
	})
	return &explainedError{text + similarNames(similar(ref.Name, searched, n.names)), cause}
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
