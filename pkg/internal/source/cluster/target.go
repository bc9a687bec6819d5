package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// targets reads the named objects and all that they own.
func (g *gatherer) targets(ctx context.Context, namespace string, targets []evidence.Ref) {
	for _, ref := range targets {
		if !kinds.Of(ref.Kind).ClusterScoped {
			ref.Namespace = cmp.Or(ref.Namespace, namespace)
		}
		if ref.Name == "" || len(rest.IsValidPathSegmentName(ref.Name)) > 0 {
			g.fail(fmt.Errorf("%q is not a valid name for a %s", ref.Name, strings.ToLower(ref.Kind)))
		}
		if !slices.Contains(g.set.Targets, ref) {
			g.set.Targets = append(g.set.Targets, ref)
			g.target(ctx, ref)
		}
	}
	g.run(ctx)
}

func (g *gatherer) target(ctx context.Context, ref evidence.Ref) {
	g.collect(lookup{Query: ref.Query()}, func(found *listResult, err error) {
		switch {
		case g.fatal != nil:
		case apierrors.IsNotFound(err) && kinds.Of(ref.Kind).ByName:
			g.fail(g.client.noSuchObject(ctx, ref, err))
		case apierrors.IsNotFound(err):
			g.replaceTarget(ctx, ref, err)
		case err != nil:
			g.fail(g.client.Explain(err, located(ref)))
		default:
			g.keep(found, false)
			for _, object := range found.related {
				g.follow(object)
			}
			if ref.Kind == evidence.KindNode {
				g.readPodsOn(ref.Name)
			}
			for _, workload := range found.workloads {
				g.readOwned(workload, func(*evidence.Pod) bool { return true })
			}
		}
	})
}

// noSuchObject is noSuchTarget for a kind that runs no pods.
func (c *Client) noSuchObject(ctx context.Context, ref evidence.Ref, cause error) error {
	names, err := c.names(ctx, ref.Kind, ref.Namespace)
	if apierrors.IsNotFound(err) {
		return &explainedError{"this cluster has no " + resourceOf(ref.Kind), cause}
	}
	if len(names) == 0 && ref.Namespace != "" {
		if err := c.noSuchNamespace(ctx, ref.Namespace); err != nil {
			return err
		}
	}
	return &explainedError{located(ref) + " does not exist" + similarNames(near.Names(ref.Name, names, maxSimilar)), cause}
}

func located(ref evidence.Ref) string {
	if kinds.Of(ref.Kind).ClusterScoped {
		return ref.String()
	}
	return ref.String() + in(ref.Namespace)
}

// readOwned reads a workload's ReplicaSets, ReplicationControllers or Jobs, and those of its pods that are wanted.
func (g *gatherer) readOwned(owner *evidence.Workload, wanted func(*evidence.Pod) bool) {
	if kind := kinds.Of(owner.Kind).Child; kind != "" {
		l := listOf(kind, owner.Namespace, "")
		if owner.Kind == evidence.KindDeployment {
			l.Selector = selectorOf(owner)
		}
		g.children(owner, l, wanted)
	}
	if owner.Kind != evidence.KindCronJob {
		g.ownedPods(owner, selectorOf(owner), wanted)
	}
	// Deployer and hook pods do not carry the application's labels.
	switch {
	case owner.Kind == evidence.KindDeploymentConfig:
		g.ownedPods(owner, evidence.LabelDeployerFor, wanted)
	case owner.Kind == evidence.KindReplicationController && owner.Annotations[evidence.AnnotationConfigName] != "":
		g.ownedPods(owner, evidence.LabelDeployerFor+"="+owner.Name, wanted)
	}
}

func (g *gatherer) children(owner *evidence.Workload, l lookup, wanted func(*evidence.Pod) bool) {
	g.collect(l, func(found *listResult, err error) {
		found.workloads = slices.DeleteFunc(found.workloads, func(w *evidence.Workload) bool { return !owns(g.set, owner, &w.ObjectMeta) })
		g.keep(found, false)
		if err != nil {
			g.noteFailedQuery(l.Query, err)
		}
		if owner.Kind != evidence.KindCronJob {
			return
		}
		// A CronJob has no selector: only its Jobs lead to its pods.
		g.podListErr = cmp.Or(g.podListErr, g.client.Explain(err, "jobs"+in(l.Namespace)))
		for _, job := range found.workloads {
			g.ownedPods(job, selectorOf(job), wanted)
		}
	})
}

func (g *gatherer) ownedPods(owner *evidence.Workload, selector string, wanted func(*evidence.Pod) bool) {
	l := listOf(evidence.KindPod, owner.Namespace, selector)
	if len(g.set.Targets) > 0 {
		l.whole = wholeReplicas
	}
	g.collect(l, func(found *listResult, err error) {
		found.pods = slices.DeleteFunc(found.pods, func(pod *evidence.Pod) bool { return !owns(g.set, owner, &pod.ObjectMeta) || !wanted(pod) })
		g.keep(found, false)
		g.notePodList(l, err)
	})
}

// owns tells a workload's own objects from those of another with an overlapping selector.
func owns(set *evidence.Set, owner *evidence.Workload, meta *metav1.ObjectMeta) bool {
	return slices.Contains(set.Owners(meta), owner.Ref())
}

// selectorOf gives a workload's selector as a query. Ownership decides in the end, so one that is too wide does no harm.
func selectorOf(workload *evidence.Workload) string {
	selector, err := metav1.LabelSelectorAsSelector(workload.Selector)
	if err != nil {
		return ""
	}
	return selector.String()
}

// countTargets counts the pods of the named targets, and the top-level workloads that they belong to.
func (g *gatherer) countTargets() {
	tops := map[evidence.Ref]bool{}
	for _, ref := range g.set.Targets {
		if workload := g.set.Workload(ref); workload != nil {
			tops[g.set.Top(ref.Kind, &workload.ObjectMeta)] = true
		} else if pod := g.set.Pod(ref.Namespace, ref.Name); pod != nil && g.set.Top(ref.Kind, &pod.ObjectMeta) != ref {
			tops[g.set.Top(ref.Kind, &pod.ObjectMeta)] = true
		}
	}
	if slices.ContainsFunc(g.set.Targets, func(ref evidence.Ref) bool { return slices.Contains(evidence.RoutingKinds, ref.Kind) }) {
		for _, workload := range g.set.Workloads {
			tops[g.set.Top(workload.Kind, &workload.ObjectMeta)] = true
		}
	}
	g.set.Examined.Pods, g.set.Examined.Workloads = len(g.set.Pods), len(tops)
}
