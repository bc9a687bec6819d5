package diagnose

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// maxDependencies bounds the Services that are followed for one finding, each of which costs a few reads.
const maxDependencies = 4

// mentionDependency tells of a workload that the program needs, and that was rolled out shortly before the failure.
// It reports whether that came after the failing workload's own last rollout.
func (f *Finding) mentionDependency() (later bool) {
	t := f.Target
	onset := facts.Onset(t)
	// A dependency that fails has a finding of its own, which says what changed.
	if onset.IsZero() || len(f.Dependency) > 0 || f.edited != nil {
		return false
	}
	for _, service := range f.neededServices() {
		backend := f.newestBackend(&service)
		if backend == nil {
			continue
		}
		t.RequestObject(backend.Top)
		history := backend.History()
		if history.Own != 0 || len(history.Revisions) < 2 || history.Revisions[0].Template == nil || history.Revisions[1].Template == nil {
			continue
		}
		now, before := history.Revisions[0], history.Revisions[1]
		rolledOut := now.CreationTimestamp.Time
		if history.RolledBack() != nil {
			rolledOut = backend.Pod.CreationTimestamp.Time
		}
		if !facts.ShortlyBefore(rolledOut, onset) {
			continue
		}
		texts := differenceTexts(before, now)
		f.tell("%s, behind Service %#q, was rolled out%s, shortly before the failures.",
			backend.Top, service.Name, ago(f.Target.Cluster, rolledOut))
		for _, text := range abridged(texts) {
			f.Cite(v1.SourceCluster, "revision %d of %s: %s", now.Revision, backend.Top, text)
		}
		own := t.History()
		return own.Own >= 0 && rolledOut.After(own.Revisions[own.Own].CreationTimestamp.Time)
	}
	return false
}

// neededServices lists the Services that the finding names or, if a dependency is at fault and has no name, those in the variables.
func (f *Finding) neededServices() []corev1.Service {
	t := f.Target
	if !causes.Has(f.Cause, causes.Awaited|causes.Retried) || !f.FromLog {
		return nil
	}
	services := lists.Where(t.Set.Services, func(service corev1.Service) bool {
		if service.Namespace != t.Namespace {
			return strings.HasPrefix(f.Facts.Host+".", service.Name+"."+service.Namespace+".")
		}
		if f.Facts.Host != "" {
			return slices.Contains(f.Subjects, service.Name) || strings.HasPrefix(f.Facts.Host+".", service.Name+".") ||
				f.Facts.Host == service.Spec.ClusterIP
		}
		variables := t.VariablesWhere(func(value string) bool { return prose.HasWord(value, service.Name) })
		return slices.ContainsFunc(variables, facts.IsAddressVariable)
	})
	return services[:min(len(services), maxDependencies)]
}

// newestBackend returns the newest pod of another workload that a Service selects, or nil.
func (f *Finding) newestBackend(service *corev1.Service) *facts.Pod {
	t, selector := f.Target, labels.SelectorFromSet(service.Spec.Selector)
	if selector.Empty() {
		return nil
	}
	t.Request(evidence.Query{Kind: evidence.KindPod, Namespace: service.Namespace, Selector: selector.String()})
	pods := lists.Where(t.Set.Pods, func(pod *evidence.Pod) bool {
		return pod.Namespace == service.Namespace && selector.Matches(labels.Set(pod.Labels)) && t.Serves(pod) &&
			t.Set.Top(evidence.KindPod, &pod.ObjectMeta) != t.Top
	})
	if len(pods) == 0 {
		return nil
	}
	return facts.NewPod(t.Cluster, slices.MaxFunc(pods, byCreation))
}

func byCreation(a, b *evidence.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) }
