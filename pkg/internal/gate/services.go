package gate

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// A diagnosis takes a Service that leads nowhere for an idle one, unless it is named. The gate knows of two more signs that
// one is meant to work: --http asks it, or it had endpoints until the command ran. So it names those.

// diagnoseServices has the sure routing faults of some Services. It returns nil if there are no Services, or they cannot be read.
func (g *gate) diagnoseServices(ctx context.Context, services []evidence.Ref) *diagnosis {
	if len(services) == 0 {
		return nil
	}
	return g.diagnoseScope(ctx, g.Diagnoser, cluster.Scope{Namespace: g.Scope.Namespace, Targets: services}, func(f v1.Finding) bool {
		return f.Cause == v1.RoutingBroken && f.Confidence != v1.Low
	})
}

// addEmptiedServices fails an outcome that would pass, if the command has left a Service that worked with no endpoints.
func (g *gate) addEmptiedServices(ctx context.Context, outcome *Outcome) {
	emptied := g.emptiedServices()
	switch d := g.diagnoseServices(ctx, emptied); {
	case d != nil:
		for _, f := range d.report.Findings {
			if ref := lists.Find(emptied, func(ref evidence.Ref) bool { return slices.Contains(f.Subjects, ref.Name) }); ref != nil {
				old, _ := g.serviceVersions(*ref)
				f.Explanation = strings.TrimSpace(fmt.Sprintf("%s Before the command, it reached Ready pods with the selector %#q.",
					f.Explanation, labels.Set(old.selector).String()))
			}
			g.failOnRoute(outcome, f, d.set)
		}
	case len(emptied) > 0:
		outcome.Report.Notes = append(outcome.Report.Notes, v1.Note{Code: v1.NoteUnchecked, Text: fmt.Sprintf(
			"%s seems to have lost its endpoints, and could not be read again.", emptied[0])})
	}
}

// serviceVersions gives a Service as it was at first, and as it is. Either may be nil.
func (g *gate) serviceVersions(ref evidence.Ref) (old, now *cachedRelated) {
	old, _ = g.changes.before[ref].(*cachedRelated)
	now, _ = g.watcher.cache.objects[ref].(*cachedRelated)
	return old, now
}

// emptiedServices lists the Services that selected a serving pod at first, and select none now.
func (g *gate) emptiedServices() (emptied []evidence.Ref) {
	podsBefore, podsNow := servingPods(g.changes.before), servingPods(g.watcher.cache.objects)
	var unserved []evidence.Ref
	takenOver := map[evidence.Ref]bool{}
	for ref := range g.changes.before {
		switch old, now := g.serviceVersions(ref); {
		case old == nil || now == nil || len(now.selector) == 0:
		case len(now.selected(podsNow)) == 0:
			unserved = append(unserved, ref)
		case !maps.Equal(old.selector, now.selector):
			for _, pod := range now.selected(podsNow) {
				takenOver[topOwner(g.watcher.cache.objects, pod)] = true
			}
		}
	}
	for _, ref := range unserved {
		old, now := g.serviceVersions(ref)
		// Its workload may have been stopped on purpose, or passed on to another Service, as from a preview to the live one.
		if slices.ContainsFunc(old.selected(podsBefore), func(pod *cachedPod) bool {
			owner := topOwner(g.changes.before, pod)
			running := slices.ContainsFunc(g.trackers, func(t *tracker) bool { return t.ref == owner && t.rollout.wanted > 0 && !t.rollout.batch })
			return !takenOver[owner] && (running || !g.Scope.narrowed() && !maps.Equal(old.selector, now.selector))
		}) {
			emptied = append(emptied, ref)
		}
	}
	slices.SortFunc(emptied, func(a, b evidence.Ref) int { return strings.Compare(a.Name, b.Name) })
	return emptied
}

func servingPods(objects map[evidence.Ref]object) (pods []*cachedPod) {
	for _, o := range objects {
		if pod, ok := o.(*cachedPod); ok && pod.isServing() && pod.DeletionTimestamp == nil {
			pods = append(pods, pod)
		}
	}
	return pods
}

// selected picks the pods behind a Service.
func (o *cachedRelated) selected(pods []*cachedPod) []*cachedPod {
	return lists.Where(pods, func(pod *cachedPod) bool {
		return pod.Namespace == o.Namespace && evidence.Selects(o.selector, pod.Labels)
	})
}
