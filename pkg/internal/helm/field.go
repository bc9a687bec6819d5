// Package helm traces a workload's fault through the revisions of its Helm release: to the revision that brought it,
// and to the key of the values behind it. It does no I/O, and renders no chart.
package helm

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Field is a path into a pod spec. Containers and variables go by name, and the items of other lists by index, as "[0]".
type Field []string

// ContainerField is a field of a container in a spec.
func ContainerField(spec *corev1.PodSpec, container string, path ...string) Field {
	if slices.ContainsFunc(spec.InitContainers, func(c corev1.Container) bool { return c.Name == container }) {
		return append(Field{"initContainers", container}, path...)
	}
	return append(Field{"containers", container}, path...)
}

// split returns the container's name, which is empty for a field of the pod, and the path from there.
func (f Field) split() (container string, path []string) {
	if len(f) > 2 && (f[0] == "containers" || f[0] == "initContainers") {
		return f[1], f[2:]
	}
	return "", f
}

// variable names the variable that the field is or is part of, if any.
func (f Field) variable() string {
	if container, path := f.split(); container != "" && len(path) > 1 && path[0] == "env" {
		return path[1]
	}
	return ""
}

// IsReference reports whether the field is part of a reference to a Secret or ConfigMap.
func (f Field) IsReference() bool {
	return slices.ContainsFunc(f, func(key string) bool { return strings.HasSuffix(key, "Ref") || key == "secret" || key == "configMap" })
}

// object is decoded JSON. Paths have to lead through it, which the API's types do not allow.
type object = map[string]any

func treeOf(spec *corev1.PodSpec) (tree object) {
	encoded, _ := json.Marshal(spec)
	_ = json.Unmarshal(encoded, &tree) // it was just encoded
	for _, list := range []string{"containers", "initContainers"} {
		for _, container := range keyByName(tree, list) {
			keyByName(container.(object), "env")
		}
	}
	return tree
}

func keyByName(parent object, list string) object {
	named := object{}
	items, _ := parent[list].([]any)
	for _, item := range items {
		name, _ := item.(object)["name"].(string)
		named[name] = item
	}
	parent[list] = named
	return named
}

func index(segment string) (int, bool) {
	if !strings.HasPrefix(segment, "[") {
		return 0, false
	}
	i, err := strconv.Atoi(strings.Trim(segment, "[]"))
	return i, err == nil && i >= 0
}

func isIndex(segment string) bool {
	_, ok := index(segment)
	return ok
}

func indexSegment(i int) string { return fmt.Sprintf("[%d]", i) }

func withoutIndexes(path []string) []string { return slices.DeleteFunc(slices.Clone(path), isIndex) }

// at returns what is at a path, or nil.
func at(node any, path []string) any {
	for _, segment := range path {
		list, _ := node.([]any)
		if i, ok := index(segment); ok && i < len(list) {
			node = list[i]
		} else {
			parent, _ := node.(object)
			node = parent[segment]
		}
	}
	return node
}

// with returns a copy of a node with a value at a path. Nil removes what is there.
func with(node any, path []string, value any) any {
	if len(path) == 0 {
		return value
	}
	child := with(at(node, path[:1]), path[1:], value)
	if i, ok := index(path[0]); ok {
		list, _ := node.([]any)
		items := lists.Where([]any{child}, func(item any) bool { return item != nil })
		return append([]any{}, slices.Concat(list[:min(i, len(list))], items, list[min(i+1, len(list)):])...)
	}
	parent, _ := node.(object)
	changed := object{}
	maps.Copy(changed, parent)
	if changed[path[0]] = child; child == nil {
		delete(changed, path[0])
	}
	return changed
}

// change is a difference between two trees. Nil stands for what is not there.
type change struct {
	field    Field
	from, to any
}

func diff(path Field, from, to any) (changes []change) {
	a, fromObject := from.(object)
	b, toObject := to.(object)
	x, _ := from.([]any)
	y, _ := to.([]any)
	switch {
	case reflect.DeepEqual(from, to):
	case fromObject && toObject, from == nil && len(b) == 1:
		for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))))) {
			changes = append(changes, diff(append(slices.Clip(path), key), a[key], b[key])...)
		}
	case len(x) == len(y) && len(x) > 0:
		for i := range x {
			changes = append(changes, diff(append(slices.Clip(path), indexSegment(i)), x[i], y[i])...)
		}
	default:
		changes = []change{{path, from, to}}
	}
	return changes
}

// specChanges is diff with one change for each variable that is not merely pointed at another key.
func specChanges(from, to *corev1.PodSpec) (changes []change) {
	const variableDepth = 4
	before, after := treeOf(from), treeOf(to)
	for _, c := range diff(nil, before, after) {
		repointed := len(c.field) > variableDepth+1 && c.from != nil && c.to != nil
		if c.field.variable() != "" && !repointed {
			field := c.field[:variableDepth]
			c = change{field, at(before, field), at(after, field)}
		}
		if len(changes) == 0 || !slices.Equal(changes[len(changes)-1].field, c.field) {
			changes = append(changes, c)
		}
	}
	return changes
}

// ChangedFields lists the fields in which two pod specs differ.
func ChangedFields(from, to *corev1.PodSpec) []Field {
	return lists.Map(specChanges(from, to), func(c change) Field { return c.field })
}

// FieldsHolding lists the fields of a pod spec that have a text as their value.
func FieldsHolding(spec *corev1.PodSpec, text string) (fields []Field) {
	visit(nil, treeOf(spec), func(path []string, value any) {
		container, rest := Field(path).split()
		if value == text && (container == "" || len(rest) > 1 || rest[0] != "name") && Field(path).variable() != text {
			fields = append(fields, path)
		}
	})
	return fields
}

// visit calls a function for each scalar.
func visit(path []string, node any, each func(path []string, value any)) {
	switch n := node.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(n)) {
			visit(append(slices.Clip(path), key), n[key], each)
		}
	case []any:
		for i, item := range n {
			visit(append(slices.Clip(path), indexSegment(i)), item, each)
		}
	case nil:
	default:
		each(path, node)
	}
}

var (
	// neverDefaulted are the fields that the API server leaves unset, and neverDefaultedWithin those in which it sets nothing.
	neverDefaulted = []string{
		"env", "value", "valueFrom", "command", "args", "workingDir", "startupProbe", "livenessProbe", "readinessProbe", "lifecycle",
		"initialDelaySeconds", "volumes", "items", "optional", "serviceAccountName",
	}
	neverDefaultedWithin = []string{
		"envFrom", "volumeMounts", "resources", "securityContext", "nodeSelector", "affinity", "tolerations", "imagePullSecrets",
	}
	probeDefaults = object{"timeoutSeconds": 1.0, "periodSeconds": 10.0, "successThreshold": 1.0, "failureThreshold": 3.0}
)

// departures lists the fields in which a live pod spec is not as it was rendered, leaving out the API server's defaults.
func departures(rendered object, live *corev1.PodSpec) (fields []Field) {
	for _, c := range diff(nil, rendered, treeOf(live)) {
		_, path := c.field.split()
		added := len(path) == 2 && slices.Contains([]string{"env", "containers", "initContainers"}, path[0])
		within := slices.Contains(neverDefaultedWithin, path[0]) && !reflect.DeepEqual(c.to, object{})
		usual, isTiming := probeDefaults[last(path)]
		if c.from != nil || added || within || slices.Contains(neverDefaulted, last(path)) || isTiming && c.to != usual {
			fields = append(fields, c.field)
		}
	}
	return fields
}

// overlaps reports whether one of two paths starts with the other.
func overlaps(a, b []string) bool {
	shared := min(len(a), len(b))
	return slices.Equal(a[:shared], b[:shared])
}
