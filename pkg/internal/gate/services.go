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
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// A diagnosis assumes that a Service with no endpoints is idle, unless the Service is its target. So the gate makes a target of
// each Service that it knows should work: one that --http asks, or that had endpoints until the command ran.

// diagnoseServices finds routing faults of medium or high confidence. It returns nil if there are no Services, or they cannot be read.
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
	d := g.diagnoseServices(ctx, lists.Map(emptied, func(old *cachedRelated) evidence.Ref { return old.ref }))
	if !d.found() {
		for _, old := range emptied {
			outcome.Report.Notes = append(outcome.Report.Notes, v1.Note{Code: v1.NoteWarning, Text: fmt.Sprintf(
				"%s had Ready pods before the command, and has none now.", old.ref)})
		}
		return
	}
	for _, f := range d.report.Findings {
		if i := slices.IndexFunc(emptied, func(old *cachedRelated) bool { return slices.Contains(f.Subjects, old.Name) }); i >= 0 {
			f.Explanation = strings.TrimSpace(fmt.Sprintf("%s Before the command, it reached Ready pods with the selector %#q.",
				f.Explanation, labels.Set(emptied[i].selector).String()))
		}
		g.failOnRoute(outcome, f, d.set)
	}
}

// standbyName matches the names of Services that are empty between releases.
var standbyName = lazy.Regexp(`(?:^|-)(?:preview|canary|standby|inactive|idle|next)(?:$|-)`)

// emptiedServices lists, as they were at first, the Services that selected a serving pod and now select none.
func (g *gate) emptiedServices() (emptied []*cachedRelated) {
	podsBefore, podsNow := servingPods(g.changes.before), servingPods(g.watcher.objects)
	for ref, o := range g.changes.before {
		old, _ := o.(*cachedRelated)
		now, _ := g.watcher.objects[ref].(*cachedRelated)
		if now == nil || len(now.selector) == 0 || len(now.selected(podsNow)) > 0 || standbyName.Matches(ref.Name) {
			continue
		}
		if slices.ContainsFunc(old.selected(podsBefore), func(pod *cachedPod) bool { return g.stoppedSelecting(g.changes.top(pod), old, now) }) {
			emptied = append(emptied, old)
		}
	}
	slices.SortFunc(emptied, func(a, b *cachedRelated) int { return strings.Compare(a.Name, b.Name) })
	return emptied
}

// stoppedSelecting reports whether a Service no longer selects a workload because the selector or the pod labels changed,
// and not because the workload was scaled down or deleted.
func (g *gate) stoppedSelecting(owner evidence.Ref, old, now *cachedRelated) bool {
	workload := g.watcher.objects[owner]
	if g.Scope.narrowed() && !g.deploy.gated[owner] || now.podSelector().selects(workload) {
		return false
	}
	return !maps.Equal(old.selector, now.selector) || workload != nil && old.podSelector().selects(g.changes.before[owner])
}

func (o *cachedRelated) podSelector() serviceSelector {
	return serviceSelector{o.Namespace, labels.SelectorFromSet(o.selector)}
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
