package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// rewriteReferences calls change with the name and key of each reference to a Secret or ConfigMap.
// The key is empty, and not kept, where the whole object is used.
func rewriteReferences(spec *corev1.PodSpec, object evidence.Ref, change func(name, key *string)) {
	visit := func(kind string, name, key *string) {
		if kind == object.Kind && *name == object.Name {
			change(name, key)
		}
	}
	visitItems := func(kind string, name *string, items []corev1.KeyToPath) {
		for i := range items {
			original := *name
			visit(kind, &original, &items[i].Key)
		}
		visit(kind, name, new(string))
	}
	for _, container := range evidence.Containers(spec) {
		for _, entry := range container.Env {
			if from := entry.ValueFrom; from != nil && from.SecretKeyRef != nil {
				visit(evidence.KindSecret, &from.SecretKeyRef.Name, &from.SecretKeyRef.Key)
			} else if from != nil && from.ConfigMapKeyRef != nil {
				visit(evidence.KindConfigMap, &from.ConfigMapKeyRef.Name, &from.ConfigMapKeyRef.Key)
			}
		}
		for _, from := range container.EnvFrom {
			if from.SecretRef != nil {
				visitItems(evidence.KindSecret, &from.SecretRef.Name, nil)
			} else if from.ConfigMapRef != nil {
				visitItems(evidence.KindConfigMap, &from.ConfigMapRef.Name, nil)
			}
		}
	}
	for _, volume := range spec.Volumes {
		switch {
		case volume.Secret != nil:
			visitItems(evidence.KindSecret, &volume.Secret.SecretName, volume.Secret.Items)
		case volume.ConfigMap != nil:
			visitItems(evidence.KindConfigMap, &volume.ConfigMap.Name, volume.ConfigMap.Items)
		case volume.Projected != nil:
			for _, source := range volume.Projected.Sources {
				if source.Secret != nil {
					visitItems(evidence.KindSecret, &source.Secret.Name, source.Secret.Items)
				} else if source.ConfigMap != nil {
					visitItems(evidence.KindConfigMap, &source.ConfigMap.Name, source.ConfigMap.Items)
				}
			}
		}
	}
}

// replaceText rewrites the named variables, and the container's command and arguments.
// A variable from a ConfigMap is overridden, since other workloads may read that ConfigMap.
func (s *suspect) replaceText(container *corev1.Container, variables []string, replace func(string) string) {
	for _, name := range variables {
		entry, variable := entryNamed(container, name), s.env().Variables[name]
		switch {
		case entry != nil && entry.ValueFrom == nil:
			entry.Value = replace(entry.Value)
		case s.overridable(variable) && replace(variable.Value) != variable.Value:
			fix.SetVariable(container, corev1.EnvVar{Name: name, Value: replace(variable.Value)})
		}
	}
	for _, words := range [][]string{container.Command, container.Args} {
		for i := range words {
			words[i] = replace(words[i])
		}
	}
}

// overridable reports whether an entry in env can stand in for a variable from a ConfigMap.
// It cannot if the value has a $ that env would expand, or if an earlier entry has used the old value by then.
func (s *suspect) overridable(variable evidence.Variable) bool {
	usedEarlier := variable.Origin == evidence.FromEnvFrom && slices.ContainsFunc(s.container.Env, func(entry corev1.EnvVar) bool {
		return strings.Contains(entry.Value, "$("+variable.Name+")")
	})
	expands := strings.Contains(variable.Value, "$(") || strings.Contains(variable.Value, "$$")
	return variable.Known && variable.Source.Kind == evidence.KindConfigMap && !usedEarlier && !expands
}

// overrides warns of each value from a ConfigMap or Secret that a fix hides behind one of its own.
func (s *suspect) overrides(f fix.Fix) []string {
	names := lists.Map(f.Variables, func(variable fix.Variable) string { return variable.Name })
	if edited := evidence.Container(cmp.Or(f.Spec, &corev1.PodSpec{}), s.templateContainer()); edited != nil {
		for _, entry := range edited.Env {
			if entry.ValueFrom == nil {
				names = lists.AppendNew(names, entry.Name)
			}
		}
	}
	var warnings []string
	for _, name := range names {
		if variable := s.env().Variables[name]; variable.Key != "" {
			warnings = append(warnings, fmt.Sprintf("%s then no longer comes from key %s of %s %s, which keeps the old value for whatever else reads it.",
				name, variable.Key, variable.Source.Kind, variable.Source.Name))
		}
	}
	return warnings
}

func podSecurity(spec *corev1.PodSpec) *corev1.PodSecurityContext {
	if spec.SecurityContext == nil {
		spec.SecurityContext = &corev1.PodSecurityContext{}
	}
	return spec.SecurityContext
}

func containerSecurity(container *corev1.Container) *corev1.SecurityContext {
	if container.SecurityContext == nil {
		container.SecurityContext = &corev1.SecurityContext{}
	}
	return container.SecurityContext
}

// replaceWord replaces a word wherever it is not part of a longer name or path, nor the scheme of a URL.
func replaceWord(text, word, replacement string) string {
	inName := func(i int) bool {
		return i >= 0 && i < len(text) && (ascii.IsAlnum(text[i]) || strings.IndexByte("_-./", text[i]) >= 0)
	}
	standsAt := func(start int) bool {
		end := start + len(word)
		if word == "" || !strings.HasPrefix(text[start:], word) || strings.HasPrefix(text[end:], "://") {
			return false
		}
		hostOfURL := strings.HasSuffix(text[:start], "//")
		beforePath := strings.HasPrefix(text[end:], "/") && !strings.HasPrefix(word, "/")
		return (hostOfURL || !inName(start-1)) && (beforePath || !inName(end))
	}
	var out strings.Builder
	for i := 0; i < len(text); {
		if standsAt(i) {
			out.WriteString(replacement)
			i += len(word)
		} else {
			out.WriteByte(text[i])
			i++
		}
	}
	return out.String()
}

// hasWord reports whether replaceWord would find the word.
func hasWord(text, word string) bool { return replaceWord(text, word, "") != text }
