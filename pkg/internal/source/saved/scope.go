package saved

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// scope is the part of the input that the user asks about.
type scope struct {
	namespace string
	targets   []evidence.Ref
	untyped   []string
	selector  labels.Selector
}

// inNamespace also accepts an object whose namespace is not shown.
func (s *scope) inNamespace(namespace string) bool {
	return s.namespace == "" || namespace == "" || namespace == s.namespace
}

func (s *scope) covers(meta *metav1.ObjectMeta) bool {
	return s.inNamespace(meta.Namespace) && s.selector.Matches(labels.Set(meta.Labels))
}

func (s *scope) coversWorkload(w *evidence.Workload) bool {
	return s.covers(&w.ObjectMeta) || (w.Template != nil && s.inNamespace(w.Namespace) && s.selector.Matches(labels.Set(w.Template.Labels)))
}

// mayName reports whether an object is a target, or by its name may belong to one.
func (s *scope) mayName(ref evidence.Ref) bool {
	return s.inNamespace(ref.Namespace) && slices.ContainsFunc(s.targets, func(target evidence.Ref) bool {
		owns := target.Kind != evidence.KindPod || slices.Contains(s.untyped, target.Name)
		return ref.Name == target.Name || (owns && strings.HasPrefix(ref.Name, target.Name+"-"))
	})
}

// names reports whether a target is this object.
func (s *scope) names(target, ref evidence.Ref) bool {
	return ref.Kind == target.Kind && ref.Name == target.Name && s.inNamespace(ref.Namespace)
}

func (s *scope) isTarget(ref evidence.Ref) bool {
	return slices.ContainsFunc(s.targets, func(target evidence.Ref) bool { return s.names(target, ref) })
}

// apply marks what is outside the scope as ContextOnly, and finds the targets. others are in the input but may not be in the set.
// A target and what it owns are never ContextOnly, so that a bundle can be asked about what was only context when it was saved.
func (s *scope) apply(set *evidence.Set, others []evidence.Ref) error {
	var held []evidence.Ref
	for _, pod := range set.Pods {
		chain := slices.Insert(set.Owners(&pod.ObjectMeta), 0, pod.Ref())
		pod.ContextOnly = (pod.ContextOnly || !s.covers(&pod.ObjectMeta)) && !slices.ContainsFunc(chain, s.isTarget)
		held = append(held, chain...)
	}
	for _, w := range set.Workloads {
		chain := slices.Insert(set.Owners(&w.ObjectMeta), 0, w.Ref())
		w.ContextOnly = (w.ContextOnly || !s.coversWorkload(w)) && !slices.ContainsFunc(chain, s.isTarget)
		held = append(held, chain...)
	}
	for _, t := range kinds.All {
		if t.ByName {
			held = append(held, set.Refs(t.Kind)...)
		}
	}
	all := slices.Concat(held, others)
	namespaced := lists.Where(all, func(ref evidence.Ref) bool { return ref.Kind != evidence.KindNode })
	namespaces := lists.Map(namespaced, func(ref evidence.Ref) string { return ref.Namespace })
	if len(namespaces) > 0 && !slices.ContainsFunc(namespaces, s.inNamespace) {
		return fmt.Errorf("the input has no pod or workload in namespace %q%s", s.namespace, suggest(s.namespace, namespaces))
	}
	if len(s.targets) > 0 {
		set.Targets, set.Explicit = nil, true
	}
	if s.namespace != "" || !s.selector.Empty() {
		set.Scope = evidence.Scope{Namespace: s.namespace, Selector: s.selector.String()}
	}
	for _, target := range s.targets {
		found := lists.Where(held, func(ref evidence.Ref) bool { return s.names(target, ref) })
		if len(found) == 0 {
			return s.notFound(target, all)
		}
		set.Targets = lists.AppendNew(set.Targets, found...)
	}
	return nil
}

func (s *scope) notFound(target evidence.Ref, all []evidence.Ref) error {
	named := evidence.WorkloadsNamed(target.Name, lists.Where(all, func(ref evidence.Ref) bool { return s.inNamespace(ref.Namespace) }))
	if len(named) > 1 && slices.Contains(s.untyped, target.Name) {
		return errors.New(evidence.Ambiguous(named))
	}
	peers := lists.Where(all, func(ref evidence.Ref) bool {
		return ref.Kind == target.Kind && ref.Name != "" && s.inNamespace(ref.Namespace)
	})
	names := lists.Map(peers, func(ref evidence.Ref) string { return ref.Name })
	return fmt.Errorf("the input has no %s%s", target, suggest(target.Name, names))
}

// suggest lists the near names, or all if they are few.
func suggest(name string, names []string) string {
	const limit = 5
	slices.Sort(names)
	names = slices.Compact(names)
	if similar := near.Names(name, names, limit); len(similar) > 0 {
		return "; similar names: " + strings.Join(similar, ", ")
	}
	if len(names) > 0 && len(names) <= limit {
		return "; it has " + strings.Join(names, ", ")
	}
	return ""
}
