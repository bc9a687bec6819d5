package helm

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Rendered is a workload as one revision rendered it.
type Rendered struct {
	*evidence.HelmRevision
	Workload *evidence.HelmObject
	spec     object
	values   values
	// suspects are the keys that changed along with the faulty field.
	suspects [][]string
}

// render returns nil if the revision does not have the workload.
func render(revision *evidence.HelmRevision, ref evidence.Ref) *Rendered {
	workload := revision.Object(ref)
	if workload == nil || workload.Template == nil {
		return nil
	}
	return &Rendered{HelmRevision: revision, Workload: workload, spec: treeOf(&workload.Template.Spec), values: revision.Values}
}

// made reports whether a live pod template is the one that was rendered.
func (r *Rendered) made(live *corev1.PodTemplateSpec) bool {
	for key, value := range r.Workload.Template.Annotations {
		if live.Annotations[key] != value {
			return false
		}
	}
	return len(departures(r.spec, &live.Spec)) == 0
}

// site is the place in a rendered object at which a field of the pod gets its value.
type site struct {
	*evidence.HelmObject
	// field is as a ValueUse has it, and path is the same with its indexes.
	field, path []string
	container   string
	// name is that of the variable, or of its key in a ConfigMap or Secret.
	name string
	// value is nil if it is not set, or is hidden.
	value  any
	hidden bool
	digest string
}

func (r *Rendered) site(field Field) site {
	container, path := field.split()
	s := site{HelmObject: r.Workload, container: container, path: path, value: at(r.spec, field)}
	if name := field.variable(); name != "" && (len(path) == 2 || path[2] == "value") {
		return r.variableSite(field[0], container, name)
	}
	if field.variable() != "" {
		s.path = slices.Concat(path[:1], path[2:])
	}
	if container != "" {
		s.path = slices.Concat(field[:1], s.path)
	}
	s.field = withoutIndexes(s.path)
	return s
}

// variableSite follows a variable into the chart's ConfigMaps and Secrets.
func (r *Rendered) variableSite(list, container, name string) site {
	s := site{HelmObject: r.Workload, container: container, name: name, field: []string{list, "env", "value"}}
	entry, _ := at(r.spec, []string{list, container, "env", name}).(object)
	for _, use := range slices.Backward(r.uses(container)) {
		key, prefixed := strings.CutPrefix(name, use.Prefix)
		if use.Variable == name {
			key = use.Key
		} else if use.Key != "" || entry != nil || !prefixed {
			continue
		}
		if data := dataSite(r.Object(use.Ref), key); data.digest != "" {
			return data
		}
	}
	if s.value = entry["valueFrom"]; entry != nil && s.value == nil {
		s.value = textOf(entry["value"])
	}
	return s
}

func dataSite(holder *evidence.HelmObject, key string) site {
	s := site{HelmObject: holder, name: key, field: []string{"data", key}}
	for _, leaf := range values(holder.Data).under([]string{key}) {
		if s.digest, s.hidden = leaf.Digest, leaf.JSON == ""; !s.hidden {
			s.value = leafText(leaf)
		}
	}
	return s
}

// uses lists a container's references to the release's own ConfigMaps and Secrets, or with no container the pod's.
func (r *Rendered) uses(container string) []evidence.Use {
	return lists.Where(evidence.Uses(r.Workload.Namespace, &r.Workload.Template.Spec), func(use evidence.Use) bool {
		return r.Object(use.Ref) != nil && (container == "" || use.Container == container)
	})
}

// state is equal for two revisions if they give the fields the same values.
func (r *Rendered) state(fields []Field) string {
	return fmt.Sprint(lists.Map(fields, func(field Field) string {
		s := r.site(field)
		return s.digest + string(encode(s.value))
	}))
}

// data is equal for two revisions if the pod reads the same from their ConfigMaps and Secrets.
func (r *Rendered) data() string {
	return fmt.Sprint(lists.Map(r.uses(""), func(use evidence.Use) []evidence.Leaf {
		return lists.Where(r.Object(use.Ref).Data, func(leaf evidence.Leaf) bool { return use.Key == "" || slices.Contains(leaf.Path, use.Key) })
	}))
}

// reachesPods reports whether a key may have a say in the pods, or in what they read.
func (r *Rendered) reachesPods(key []string) bool {
	objects := append(lists.Map(r.uses(""), func(use evidence.Use) *evidence.HelmObject { return r.Object(use.Ref) }), r.Workload)
	return slices.ContainsFunc(objects, func(o *evidence.HelmObject) bool {
		return o.Scope != nil && startsWith(key, o.Scope) || slices.ContainsFunc(o.Uses, func(use evidence.ValueUse) bool {
			conditional := slices.ContainsFunc(use.Conditions, func(c evidence.ValueCondition) bool { return slices.Equal(c.Key, key) })
			return conditional || use.Key != nil && (startsWith(key, use.Key) || startsWith(use.Key, key))
		})
	})
}

// pods is equal for two revisions if their pods are the same, and read the same.
func (r *Rendered) pods() string {
	return fmt.Sprint(string(encode(r.spec)), r.Workload.Template.Annotations, r.data())
}
