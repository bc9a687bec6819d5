package helm

import (
	"path"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// This file finds the key behind a field that is set. Its value must agree with the field's, and no other key may fit as well.

// usesAt lists the uses that lead to a site or to a block around it. Opaque is set if any other value may end up there too.
func usesAt(s site) (uses []evidence.ValueUse, opaque bool) {
	named := slices.ContainsFunc(s.Uses, func(use evidence.ValueUse) bool { return use.Container == s.container })
	for _, use := range s.Uses {
		matches, _ := path.Match(use.Container, s.container)
		switch {
		case !startsWith(s.field, use.Field), use.Container != "" && (!matches || named && s.container != "" && use.Container != s.container):
		case s.name != "" && use.Item != "" && use.Item != s.name && !strings.HasSuffix(use.Item, "*"):
		case use.Key == nil:
			opaque = true
		default:
			uses = append(uses, use)
		}
	}
	return uses, opaque
}

// spellsOut reports whether a use is the one place of a variable that the template names.
func spellsOut(use evidence.ValueUse, s site) bool {
	return len(use.Field) == len(s.field) && (use.Item == s.name || last(use.Field) == s.name)
}

// candidates lists the values that the templates put at a site.
func (r *Rendered) candidates(s site, uses []evidence.ValueUse) (found values) {
	for _, use := range uses {
		name := strings.TrimPrefix(s.name, strings.TrimSuffix(use.Item, "*"))
		for _, leaf := range r.values.under(use.Key) {
			fits := endsWith(withoutIndexes(leaf.Path), s.field[len(use.Field):])
			if s.name != "" {
				fits = spellsOut(use, s) || r.holdsVariable(leaf, name)
			}
			if fits && !slices.ContainsFunc(found, func(other evidence.Leaf) bool { return other.Digest == leaf.Digest }) {
				found = append(found, leaf)
			}
		}
	}
	return found
}

// holdsVariable reports whether a leaf is the entry for a variable in a map or a list of them.
func (r *Rendered) holdsVariable(leaf evidence.Leaf, name string) bool {
	if last(leaf.Path) == "value" && len(leaf.Path) > 1 {
		return r.values.text(append(parent(leaf.Path), "name")...) == name || last(parent(leaf.Path)) == name
	}
	return strings.EqualFold(last(leaf.Path), name)
}

// related lists the values whose names or history tie them to a site, for when the templates do not tell.
func (r *Rendered) related(s site) values {
	all := r.inScope(s)
	// Where the values have a section for the workload, the same field in another section is another workload's.
	hasSection := slices.ContainsFunc(all, func(leaf evidence.Leaf) bool { return r.namesComponent(leaf.Path, s) })
	field := s.field
	if s.container != "" {
		field = field[1:]
	}
	return lists.Where(all, func(leaf evidence.Leaf) bool {
		key := withoutIndexes(leaf.Path)
		switch {
		case r.values.disabled(leaf.Path):
			return false
		case last(s.field) == "image":
			return r.makesImage(leaf, textOf(s.value))
		case s.name != "" && r.holdsVariable(leaf, s.name):
			return true
		case !sameScalar(leafText(leaf), textOf(s.value)):
			return false
		case r.suspect(leaf.Path):
			return true
		case s.name != "":
			return namedLike(leaf, s)
		case endsWith(key, field):
			return len(key) == len(s.Scope)+len(field) && (s.container == "" || r.isFirst(s.container)) || !hasSection && len(field) > 1 ||
				r.namesComponent(leaf.Path, s)
		default:
			return len(leafText(leaf)) >= distinctive && !leaf.Default && !slices.Contains(field, "resources")
		}
	})
}

// distinctive is the length from which two equal values are unlikely to be so by chance.
const distinctive = 6

func (r *Rendered) makesImage(leaf evidence.Leaf, image string) bool {
	repository := r.values.text(append(parent(leaf.Path), "repository")...)
	return strings.Contains(letters(leaf.Path...), "image") && strings.Contains(image, repository) &&
		(leafText(leaf) == image || repository != "")
}

// namedLike reports whether a key that has a variable's value also has its name, or else whether that value is telling.
func namedLike(leaf evidence.Leaf, s site) bool {
	key, name := withoutIndexes(leaf.Path), letters(s.name)
	return strings.HasSuffix(name, letters(key[min(max(len(key)-2, len(s.Scope)), len(key)-1):]...)) ||
		len(leafText(leaf)) >= distinctive && (!leaf.Default || strings.HasSuffix(name, letters(last(key))))
}

// inScope lists the values that an object's chart sees, less those of its subcharts.
func (r *Rendered) inScope(s site) values {
	return lists.Where(r.values, func(leaf evidence.Leaf) bool {
		return len(leaf.Path) > len(s.Scope) && (startsWith(leaf.Path, s.Scope) || leaf.Path[0] == "global") &&
			!slices.Contains(leaf.Path[1:], "global") && // Helm copies these into each subchart
			!slices.ContainsFunc(r.Objects, func(o evidence.HelmObject) bool {
				return len(o.Scope) > len(s.Scope) && startsWith(leaf.Path, o.Scope)
			})
	})
}

func letters(words ...string) string {
	return strings.NewReplacer("_", "", "-", "", ".", "").Replace(strings.ToLower(strings.Join(words, "")))
}

func (r *Rendered) suspect(key []string) bool {
	return slices.ContainsFunc(r.suspects, func(suspect []string) bool { return startsWith(key, suspect) })
}

// sources lists the values that a site's text is, or else is made of.
func (r *Rendered) sources(s site) values {
	uses, opaque := usesAt(s)
	found := agreeing(r.candidates(s, uses), s)
	if len(found) == 0 && opaque {
		found = agreeing(r.related(s), s)
	}
	// These name every object of the chart, and so are never the way to mend one field.
	return slices.DeleteFunc(found, func(leaf evidence.Leaf) bool { return strings.HasSuffix(last(leaf.Path), "ameOverride") })
}

func agreeing(candidates values, s site) values {
	text := textOf(s.value)
	for _, agrees := range []func(evidence.Leaf) bool{
		func(leaf evidence.Leaf) bool { return leaf.JSON != "" && !s.hidden && sameScalar(leafText(leaf), text) },
		func(leaf evidence.Leaf) bool { return leaf.JSON == "" && s.name != "" && len(candidates) == 1 },
		func(leaf evidence.Leaf) bool { return s.hidden && len(candidates) == 1 && leafText(leaf) != "" },
		func(leaf evidence.Leaf) bool { return leaf.JSON != "" && len(partsAt(text, leafText(leaf))) > 0 },
	} {
		if found := lists.Where(candidates, agrees); len(found) > 0 {
			return found
		}
	}
	return nil
}

// partsAt lists the offsets at which a text has a part that is not within a longer word.
func partsAt(text, part string) (offsets []int) {
	for i := 0; part != "" && i+len(part) <= len(text); i++ {
		end := i + len(part)
		if text[i:end] == part && (i == 0 || !ascii.IsAlnum(text[i-1])) && (end == len(text) || !ascii.IsAlnum(text[end])) {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

// only returns the one key that fits, or nil. Of several, it takes the one that changed, or that is named after the workload.
func (r *Rendered) only(keys [][]string, s site) []string {
	for _, better := range []func([]string) bool{r.suspect, func(key []string) bool { return r.namesComponent(key, s) }} {
		if narrowed := lists.Where(keys, better); len(narrowed) > 0 {
			keys = narrowed
		}
	}
	if len(keys) != 1 {
		return nil
	}
	return keys[0]
}

func (r *Rendered) namesComponent(key []string, s site) bool {
	component := r.Workload.Template.Labels["app.kubernetes.io/component"]
	return slices.ContainsFunc(parent(key)[min(len(s.Scope), len(key)-1):], func(segment string) bool {
		return segment == component || segment == s.container || strings.HasSuffix(r.Workload.Name, "-"+segment)
	})
}

func paths(leaves values) [][]string {
	return lists.Map(leaves, func(leaf evidence.Leaf) []string { return leaf.Path })
}

// key returns the key of the values behind a field, or nil if that is not certain.
func (r *Rendered) key(field Field) []string {
	s := r.site(field)
	if _, isBlock := s.value.(object); s.value != nil && !isBlock || s.hidden {
		found := paths(r.sources(s))
		if key := r.only(found, s); key != nil {
			return key
		}
		// An image is made of several keys of one block.
		if len(found) > 1 && len(found[0]) > 1 && last(s.field) == "image" &&
			!slices.ContainsFunc(found, func(key []string) bool { return !slices.Equal(parent(key), parent(found[0])) }) {
			return parent(found[0])
		}
		if len(found) > 0 || s.name != "" && s.value != "" {
			return nil
		}
	}
	if s.name != "" {
		key, _ := r.variableKey(field, s)
		return key
	}
	key, _ := r.blockKey(s)
	return key
}
