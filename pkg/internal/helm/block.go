package helm

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// This file finds the key that would set a field which is not set, or is a whole block.

// conventionalKeys are the names that charts give to the value for a field, where that is not just the field's own.
var conventionalKeys = map[string][]string{
	"containers.env":             {"extraEnvVars", "extraEnv", "extraEnvs"},
	"containers.securityContext": {"containerSecurityContext", "securityContext"},
	"containers.volumeMounts":    {"extraVolumeMounts", "volumeMounts"},
	"securityContext":            {"podSecurityContext"},
	"volumes":                    {"extraVolumes", "volumes"},
}

// openings lists the uses that would put a value at a site as it is, if that value were set.
func (r *Rendered) openings(s site) []evidence.ValueUse {
	uses, opaque := usesAt(s)
	uses = lists.Where(uses, func(use evidence.ValueUse) bool {
		// A container whose name is computed is known only if it is the first, or by the values that it has.
		known := s.container == "" || strings.Trim(use.Container, "*") != "" || r.isFirst(s.container) || r.values.isSet(use.Key)
		return use.Verbatim && known && !slices.ContainsFunc(use.Conditions, func(c evidence.ValueCondition) bool {
			return c.Key == nil || r.values.isSet(c.Key) == c.Empty && (c.Empty || !startsWith(use.Key, c.Key))
		})
	})
	if len(uses) == 0 && opaque && s.Template != nil {
		return r.conventionalUses(s)
	}
	return uses
}

func (r *Rendered) isFirst(container string) bool {
	spec := &r.Workload.Template.Spec
	return len(spec.Containers) > 0 && spec.Containers[0].Name == container ||
		len(spec.InitContainers) > 0 && spec.InitContainers[0].Name == container
}

// conventionalUses stands in for templates that cannot be read. The chart's values must have the key, if only empty.
func (r *Rendered) conventionalUses(s site) []evidence.ValueUse {
	field := s.field[:1]
	if s.container != "" {
		field = s.field[:2]
	}
	names := conventionalKeys[strings.Join(field, ".")]
	if names == nil {
		names = field[len(field)-1:]
	}
	var keys [][]string
	for _, leaf := range r.inScope(s) {
		i := slices.IndexFunc(leaf.Path, func(segment string) bool { return slices.Contains(names, segment) })
		if i < 0 || len(keys) > 0 && slices.Equal(keys[len(keys)-1], leaf.Path[:i+1]) {
			continue
		}
		key := leaf.Path[:i+1]
		main := field[0] != "initContainers" && (s.container == "" || r.isFirst(s.container))
		if main && (i == len(s.Scope) || r.namesComponent(key, s)) && !r.values.disabled(append(slices.Clip(key), "")) {
			keys = append(keys, key)
		}
	}
	if key := r.only(keys, s); key != nil {
		return []evidence.ValueUse{{Field: field, Key: key, Verbatim: true}}
	}
	return nil
}

// blockKey returns the key for a site, and the use that leads there.
func (r *Rendered) blockKey(s site) ([]string, evidence.ValueUse) {
	uses := lists.Where(r.openings(s), func(use evidence.ValueUse) bool { return r.fills(use, s) })
	key := r.only(lists.Map(uses, func(use evidence.ValueUse) []string { return use.Key }), s)
	if key == nil {
		return nil, evidence.ValueUse{}
	}
	use := *lists.Find(uses, func(use evidence.ValueUse) bool { return slices.Equal(use.Key, key) })
	if !slices.Equal(s.path[:len(use.Field)], s.field[:len(use.Field)]) {
		return nil, evidence.ValueUse{} // within a list, of which the template may have more items
	}
	return slices.Concat(key, s.path[len(use.Field):]), use
}

// fills reports whether a use prints the very block that a site is in.
func (r *Rendered) fills(use evidence.ValueUse, s site) bool {
	if slices.Contains(use.Key, "*") || s.container != "" && len(use.Field) == 1 { // the latter adds whole containers
		return false
	}
	value, _ := r.values.get(use.Key)
	switch _, isMap := value.(object); s.value.(type) {
	case []any:
		return !isMap
	case object, nil:
		return r.agreesWithBlock(use, s) && (!isMap || !slices.Contains(evidence.ListFields, last(use.Field)))
	default:
		// A scalar that no value is behind is the template's own, unless it stands in for a value that is not set.
		return r.agreesWithBlock(use, s) && (!r.values.isSet(use.Key) || r.values.isSet(slices.Concat(use.Key, s.field[len(use.Field):])))
	}
}

// block is what was rendered for the field of a use.
func (r *Rendered) block(use evidence.ValueUse, s site) any {
	if s.container == "" {
		return at(r.spec, use.Field)
	}
	return at(r.spec, slices.Insert(slices.Clone(use.Field), 1, s.container))
}

// agreesWithBlock reports whether all that a key holds was rendered at the field of its use.
func (r *Rendered) agreesWithBlock(use evidence.ValueUse, s site) bool {
	block := r.block(use, s)
	return !slices.ContainsFunc(r.values.under(use.Key), func(leaf evidence.Leaf) bool {
		rendered := at(block, leaf.Path[len(use.Key):])
		return leaf.JSON != "" && last(leaf.Path) != "enabled" && r.values.isSet(leaf.Path) && !sameScalar(leafText(leaf), textOf(rendered))
	})
}

// variableKey returns the key that would set a variable. If that is a list of variables, it is to get one more.
func (r *Rendered) variableKey(field Field, s site) (key []string, isList bool) {
	sites := []site{s}
	for _, use := range r.uses(field[1]) {
		if name, ok := strings.CutPrefix(s.name, use.Prefix); ok && use.Key == "" && s.value == nil && s.container != "" {
			sites = append(sites, dataSite(r.Object(use.Ref), name))
		}
	}
	var own, inMap, inList [][]string
	for _, s := range sites {
		for _, use := range r.openings(s) {
			switch collection, kind := r.collection(use, s); {
			case spellsOut(use, s) && !slices.Contains(use.Key, "*") && !r.values.isSet(use.Key):
				own = append(own, use.Key)
			case kind == "map" && s.Kind != evidence.KindSecret:
				inMap = append(inMap, append(slices.Clip(collection), s.name))
			case kind == "list":
				inList = append(inList, collection)
			}
		}
	}
	switch spelled := slices.ContainsFunc(s.Uses, func(use evidence.ValueUse) bool { return use.Item == s.name && use.Container != "" }); {
	case len(own) > 0:
		return r.only(own, s), false
	case s.value != nil || spelled: // one more entry would be a duplicate
		return nil, false
	case len(inMap) > 0:
		return r.preferred(inMap), false
	default:
		return r.preferred(inList), true
	}
}

// preferred picks among collections that all reach the container: one that is in use or has changed, and not one for all workloads.
func (r *Rendered) preferred(keys [][]string) []string {
	for _, better := range []func([]string) bool{
		func(key []string) bool {
			return slices.ContainsFunc(r.suspects, func(s []string) bool { return overlaps(s, key) })
		},
		func(key []string) bool { return key[0] != "global" },
		func([]string) bool { return true },
	} {
		if i := slices.IndexFunc(keys, better); i >= 0 {
			return keys[i]
		}
	}
	return nil
}

// collection returns the key of the map or list of variables that a use prints, and which of the two it is.
func (r *Rendered) collection(use evidence.ValueUse, s site) (key []string, kind string) {
	key, rest := use.Key, []string(nil)
	if i := slices.Index(key, "*"); i >= 0 {
		key, rest = key[:i], key[i:]
	}
	value, _ := r.values.get(key)
	_, isMap := value.(object)
	_, isList := value.([]any)
	whole, inData := len(use.Field) == len(s.field)-1, s.field[0] == "data"
	perEntry := len(use.Field) == len(s.field) && (use.Item == "*" || last(use.Field) == "*")
	switch {
	case len(key) == 0:
		return nil, ""
	case !isList && (whole && inData && rest == nil || perEntry && len(rest) == 1):
		return key, "map"
	case !isMap && !inData && (whole && len(rest) <= 1 || perEntry && slices.Equal(rest, []string{"*", "value"})):
		return key, "list"
	default:
		return nil, ""
	}
}
