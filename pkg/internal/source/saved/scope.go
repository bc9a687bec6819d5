package saved

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// scope is the part of the input that the user asks about.
type scope struct {
	namespace string
	targets   []evidence.Ref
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
		return ref.Name == target.Name || (target.Kind != evidence.KindPod && strings.HasPrefix(ref.Name, target.Name+"-"))
	})
}

// apply marks what is outside the scope as ContextOnly, and finds the targets. others are in the input but may not be in the set.
func (s *scope) apply(set *evidence.Set, others []evidence.Ref) error {
	var held []evidence.Ref
	for _, pod := range set.Pods {
		pod.ContextOnly = pod.ContextOnly || !s.covers(&pod.ObjectMeta)
		held = append(append(held, pod.Ref()), set.Owners(&pod.ObjectMeta)...)
	}
	for _, w := range set.Workloads {
		w.ContextOnly = w.ContextOnly || !s.coversWorkload(w)
		held = append(append(held, w.Ref()), set.Owners(&w.ObjectMeta)...)
	}
	all := slices.Concat(held, others)
	if err := s.checkNamespace(all); err != nil || len(s.targets) == 0 {
		return err
	}
	set.Targets = nil
	for _, target := range s.targets {
		found := lists.Where(held, func(ref evidence.Ref) bool {
			return ref.Kind == target.Kind && ref.Name == target.Name && s.inNamespace(ref.Namespace)
		})
		if len(found) == 0 {
			return s.notFound(target, all)
		}
		set.Targets = lists.AppendNew(set.Targets, found...)
	}
	promoteTargets(set)
	return nil
}

// promoteTargets lets a bundle be asked about what was only context when it was saved.
func promoteTargets(set *evidence.Set) {
	targeted := func(ref evidence.Ref, meta *metav1.ObjectMeta) bool {
		return slices.ContainsFunc(append(set.Owners(meta), ref), func(r evidence.Ref) bool { return slices.Contains(set.Targets, r) })
	}
	for _, pod := range set.Pods {
		pod.ContextOnly = pod.ContextOnly && !targeted(pod.Ref(), &pod.ObjectMeta)
	}
	for _, w := range set.Workloads {
		w.ContextOnly = w.ContextOnly && !targeted(w.Ref(), &w.ObjectMeta)
	}
}

func (s *scope) checkNamespace(all []evidence.Ref) error {
	var namespaces []string
	for _, ref := range all {
		if s.inNamespace(ref.Namespace) {
			return nil
		}
		namespaces = append(namespaces, ref.Namespace)
	}
	if len(namespaces) == 0 {
		return nil
	}
	slices.Sort(namespaces)
	return fmt.Errorf("the input has no pod or workload in namespace %q%s", s.namespace, suggest(s.namespace, slices.Compact(namespaces)))
}

func (s *scope) notFound(target evidence.Ref, all []evidence.Ref) error {
	var names []string
	for _, ref := range all {
		if ref.Kind == target.Kind && ref.Name != "" && s.inNamespace(ref.Namespace) {
			names = append(names, ref.Name)
		}
	}
	slices.Sort(names)
	return fmt.Errorf("the input has no %s%s", target, suggest(target.Name, slices.Compact(names)))
}

// suggest lists the near names, or all if they are few.
func suggest(name string, names []string) string {
	const limit = 5
	if similar := near.Names(name, names, limit); len(similar) > 0 {
		return "; similar names: " + strings.Join(similar, ", ")
	}
	if len(names) > 0 && len(names) <= limit {
		return "; it has " + strings.Join(names, ", ")
	}
	return ""
}
