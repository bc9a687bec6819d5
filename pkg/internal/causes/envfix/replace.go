package envfix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// ReplaceText rewrites the named variables of a copy of the container, and its command and arguments.
// A variable from a ConfigMap is overridden, since other workloads may read that ConfigMap.
func ReplaceText(t *facts.Container, container *corev1.Container, variables []string, replace func(string) string) {
	for _, name := range variables {
		entry, variable := facts.EnvEntry(container, name), t.Env().Variables[name]
		switch {
		case entry != nil && entry.ValueFrom == nil:
			entry.Value = replace(entry.Value)
		case Overridable(t, variable) && replace(variable.Value) != variable.Value:
			fix.SetVariable(container, corev1.EnvVar{Name: name, Value: replace(variable.Value)})
		}
	}
	for _, words := range [][]string{container.Command, container.Args} {
		for i := range words {
			words[i] = replace(words[i])
		}
	}
}

// ReplaceWord returns the pod spec with one word in place of another, in the named variables and on the command line.
func ReplaceWord(t *facts.Container, variables []string, wrong, right string) *corev1.PodSpec {
	return t.Edit(func(container *corev1.Container) {
		ReplaceText(t, container, variables, func(text string) string { return prose.ReplaceWord(text, wrong, right) })
	})
}

// Overridable reports whether an entry in env can stand in for a variable from a ConfigMap.
// It cannot if the value has a $ that env would expand, or if an earlier entry has used the old value by then.
func Overridable(t *facts.Container, variable evidence.Variable) bool {
	usedEarlier := variable.Origin == evidence.FromEnvFrom && slices.ContainsFunc(t.Spec.Env, func(entry corev1.EnvVar) bool {
		return strings.Contains(entry.Value, "$("+variable.Name+")")
	})
	expands := strings.Contains(variable.Value, "$(") || strings.Contains(variable.Value, "$$")
	return variable.Known && variable.Source.Kind == evidence.KindConfigMap && !usedEarlier && !expands
}

// OverrideCaveats warns of each value from a ConfigMap or Secret that a fix hides behind one of its own.
func OverrideCaveats(t *facts.Container, f fix.Fix) (caveats []string) {
	names := lists.Map(f.Variables, func(variable fix.Variable) string { return variable.Name })
	if edited := evidence.Container(cmp.Or(f.Spec, &corev1.PodSpec{}), t.TemplateName()); edited != nil {
		for _, entry := range edited.Env {
			if entry.ValueFrom == nil {
				names = lists.AppendNew(names, entry.Name)
			}
		}
	}
	for _, name := range names {
		if v := t.Env().Variables[name]; v.Key != "" {
			const format = "%s then no longer comes from key %s of %s %s, which keeps the old value for whatever else reads it."
			caveats = append(caveats, fmt.Sprintf(format, name, v.Key, v.Source.Kind, v.Source.Name))
		}
	}
	return caveats
}
