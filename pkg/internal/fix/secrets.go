package fix

import (
	"encoding/json"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Secrets says what must not be shown. It is implemented by redact.Secrets.
type Secrets interface {
	// InSpec reports whether a pod spec has a value that looks secret, or that is masked.
	InSpec(spec *corev1.PodSpec) bool
	// InText reports whether a text holds a value that is known to be secret.
	InText(text string) bool
}

// WithoutSecrets drops the plans that would show a secret, and the undo or manifest patch of the others if that would.
// Masking would not do: a masked command would still run, and set a password to the mask.
// The advice names the dropped plans that the user can still carry out.
func WithoutSecrets(plans []Plan, secrets Secrets) (kept []Plan, advice []string) {
	for _, p := range plans {
		if p.After != nil && changeShows(p.Before, p.After, secrets) || anyString(reflect.ValueOf(p.Operations), secrets.InText) {
			advice = append(advice, "By hand, since the command would show a secret: "+p.Title)
			continue
		}
		undoesSpec := p.After != nil && !p.SourceOnly
		if undoesSpec && (changeShows(p.After, p.Before, secrets) || movesSecret(p)) || anyString(reflect.ValueOf(p.Undo), secrets.InText) {
			p.Undo = nil
		}
		if secrets.InText(p.ManifestPatch) {
			p.ManifestPatch = ""
		}
		kept = append(kept, p)
	}
	return kept, advice
}

// movesSecret reports whether a plan moves a variable's value into a Secret. Its old name may not tell that it is one.
func movesSecret(p Plan) bool {
	container := evidence.Container(p.After, p.Target.Container)
	return container != nil && slices.ContainsFunc(p.Operations, func(operation Operation) bool {
		secret, _ := operation.(CreateKeys)
		return slices.ContainsFunc(secret.Entries, func(entry Entry) bool {
			copied, ok := entry.Value.(Copied)
			return ok && !slices.ContainsFunc(container.Env, func(kept corev1.EnvVar) bool { return kept.Name == copied.Variable })
		})
	})
}

// changeShows reports whether the patch from one pod spec to another has a secret in it.
func changeShows(from, to *corev1.PodSpec, secrets Secrets) bool {
	var changed corev1.PodSpec
	patch, err := difference(from, to)
	return err != nil || json.Unmarshal([]byte(patch.json()), &changed) != nil || secrets.InSpec(&changed)
}

// anyString tests every string in the operations. It uses reflection so that a new operation or field is covered too.
func anyString(v reflect.Value, match func(string) bool) bool {
	var parts []reflect.Value
	switch v.Kind() {
	case reflect.String:
		return match(v.String())
	case reflect.Interface, reflect.Pointer:
		parts = append(parts, v.Elem())
	case reflect.Slice, reflect.Map:
		for _, element := range v.Seq2() {
			parts = append(parts, element)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			parts = append(parts, field)
		}
	default:
	}
	return slices.ContainsFunc(parts, func(part reflect.Value) bool { return anyString(part, match) })
}
