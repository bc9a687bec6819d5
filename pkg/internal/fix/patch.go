package fix

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// tree is a patch. It has no fixed shape: nulls and directives stand where the API types have fields.
type tree map[string]any

// mergePatch is the strategic merge patch that turns one API struct into another.
func mergePatch[T any](from, to T) (tree, error) {
	before, fromErr := json.Marshal(from)
	after, toErr := json.Marshal(to)
	if err := errors.Join(fromErr, toErr); err != nil {
		return nil, err
	}
	encoded, err := strategicpatch.CreateTwoWayMergePatch(before, after, from)
	if err != nil {
		return nil, err
	}
	var patch tree
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	err = decoder.Decode(&patch)
	return patch, err
}

// difference is the patch that turns one pod spec into another.
func difference(from, to *corev1.PodSpec) (tree, error) {
	patch, err := mergePatch(*from, *to)
	if err != nil {
		return nil, err
	}
	// The order of variables matters only to $(VAR).
	containers := slices.Concat(evidence.Containers(from), evidence.Containers(to))
	dropOrder(patch, slices.ContainsFunc(containers, func(container corev1.Container) bool {
		return slices.ContainsFunc(container.Env, func(entry corev1.EnvVar) bool { return strings.Contains(entry.Value, "$(") })
	}))
	return patch, nil
}

// dropOrder removes the directives that spell out the order of whole lists.
func dropOrder(node map[string]any, keepEnv bool) {
	for key, child := range node {
		if list, isOrder := strings.CutPrefix(key, "$setElementOrder/"); isOrder && (list != "env" || !keepEnv) {
			delete(node, key)
		}
		children, isList := child.([]any)
		if !isList {
			children = []any{child}
		}
		for _, child := range children {
			if object, ok := child.(map[string]any); ok {
				dropOrder(object, keepEnv)
			}
		}
	}
}

// PodSpecPath is where an object of that kind keeps its pod spec.
func PodSpecPath(kind string) []string {
	switch kind {
	case evidence.KindPod:
		return []string{"spec"}
	case evidence.KindCronJob:
		return []string{"spec", "jobTemplate", "spec", "template", "spec"}
	default:
		return []string{"spec", "template", "spec"}
	}
}

// within makes a patch of a pod spec into one of the object that holds the spec.
func (t tree) within(kind string) tree {
	for _, key := range slices.Backward(PodSpecPath(kind)) {
		t = tree{key: t}
	}
	return t
}

// remove has the patch delete the field at a path.
func (t tree) remove(path ...string) {
	for _, key := range path[:len(path)-1] {
		child, ok := t[key].(tree)
		if !ok {
			child = tree{}
			t[key] = child
		}
		t = child
	}
	t[path[len(path)-1]] = nil
}

// json is the patch on one line, with everything escaped that a terminal would not show as it is.
func (t tree) json() string {
	var encoded, out strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(t) // a tree holds only strings, numbers, nulls and more trees
	for _, r := range strings.TrimSpace(encoded.String()) {
		if printable(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}

func jsonPatch(operations ...tree) Patch {
	return Patch{types.JSONPatchType, "[" + strings.Join(lists.Map(operations, tree.json), ",") + "]"}
}

func toYAML(patch string) string {
	text, _ := yaml.JSONToYAML([]byte(patch)) // the input is JSON that this package encoded
	return string(text)
}
