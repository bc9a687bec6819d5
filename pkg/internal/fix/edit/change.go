package edit

import (
	"reflect"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/yamledit"
)

// change gives one field or list item another value. Nil removes it.
type change struct {
	path path
	to   any
	// follows has the items that come before a new or moved one in its list.
	follows []step
	moved   bool
}

// objectChange is what a plan does to one object.
type objectChange struct {
	evidence.Ref
	changes []change
	// before and after are the object as it is and should be, as far as the plan says. They are nil for a patch.
	before, after any
	// live has, by their paths, the present values of single fields. It is nil for any other change.
	live map[string]any
	// admitted is set if before is a pod, to which admission may have added any field.
	admitted bool
}

// objectChanges lists the part of a plan that files can hold.
func objectChanges(plan fix.Plan) (all []objectChange) {
	if t := plan.Target; plan.After != nil {
		specs := [2]any{toValue(plan.Before), toValue(plan.After)}
		for i, spec := range specs {
			specs[i] = podSpecPath(t.Kind).set(nil, fieldPath("serviceAccount").remove(spec)) // it mirrors serviceAccountName
		}
		all = append(all, objectChange{t.Ref, compare(nil, specs[0], specs[1]), specs[0], specs[1], nil, t.Workload == nil})
	}
	for _, patch := range plan.Patches {
		value, _ := yamledit.FromJSON([]byte(patch.Patch)) // package fix encoded it
		all = append(all, objectChange{Ref: patch.Ref, changes: patchChanges(nil, value)})
	}
	all = append(all, lists.Map(plan.Fields, fieldChanges)...)
	for _, operation := range plan.Operations {
		if add, ok := operation.(fix.AddKeys); ok && isPlainConfig(add) {
			o := objectChange{Ref: evidence.Ref{Kind: add.Kind, Namespace: plan.Target.Namespace, Name: add.Name}}
			o.before = mapping{"data": mapping{}}
			o.after = o.before
			for _, entry := range add.Entries {
				o.after = fieldPath("data", entry.Key).set(o.after, string(entry.Value.(fix.Literal)))
			}
			o.changes = compare(nil, o.before, o.after)
			all = append(all, o)
		}
	}
	return lists.Where(all, func(o objectChange) bool { return len(o.changes) > 0 })
}

func isPlainConfig(add fix.AddKeys) bool {
	return add.Kind == evidence.KindConfigMap && !slices.ContainsFunc(add.Entries, func(entry fix.Entry) bool {
		_, isLiteral := entry.Value.(fix.Literal)
		return entry.File || !isLiteral
	})
}

func podSpecPath(kind string) path { return fieldPath(fix.PodSpecPath(kind)...) }

func compare(at path, before, after any) (changes []change) {
	_, wasMapping := before.(mapping)
	_, isMapping := after.(mapping)
	switch key := mergeKey(at.name(), before, after); {
	case wasMapping && isMapping:
		for _, key := range keysOf(before, after) {
			changes = append(changes, compare(at.with(step{key: key}), field(before, key), field(after, key))...)
		}
		return changes
	case key != "":
		return compareItems(at, key, itemsAt(before), itemsAt(after))
	case same(at, before, after) && (before != nil || after == nil || !isScalar(after)):
		return nil
	default:
		return []change{{path: at, to: withoutDefaults(at.name(), after)}}
	}
}

func compareItems(at path, key string, before, after []any) (changes []change) {
	stepTo := func(item any) step { return step{key, field(item, key)} }
	name := func(item any) string { return path{stepTo(item)}.String() }
	inOrder := map[int]bool{}
	for _, run := range difflib.NewMatcherWithJunk(lists.Map(before, name), lists.Map(after, name), false, nil).GetMatchingBlocks() {
		for i := range run.Size {
			inOrder[run.B+i] = true
		}
	}
	for i, item := range after {
		if s := stepTo(item); inOrder[i] {
			changes = append(changes, compare(at.with(s), s.in(before), item)...)
		} else {
			changes = append(changes, change{at.with(s), withoutDefaults("", item), lists.Map(after[:i], stepTo), s.in(before) != nil})
		}
	}
	for _, item := range before {
		if s := stepTo(item); s.in(after) == nil {
			changes = append(changes, change{path: at.with(s)})
		}
	}
	return changes
}

// patchChanges takes a strategic merge patch apart.
func patchChanges(at path, patch any) (changes []change) {
	key := mergeKey(at.name(), patch)
	switch {
	case textAt(patch, "$patch") == "delete":
		return []change{{path: at}}
	case len(keysOf(patch)) > 0:
		for _, key := range keysOf(patch) {
			if !strings.HasPrefix(key, "$") && (len(at) == 0 || at.last().item == nil || at.last().key != key) {
				changes = append(changes, patchChanges(at.with(step{key: key}), field(patch, key))...)
			}
		}
	case key != "" && patch != nil:
		for _, item := range itemsAt(patch) {
			changes = append(changes, patchChanges(at.with(step{key, field(item, key)}), item)...)
		}
	default:
		changes = []change{{path: at, to: patch}}
	}
	return changes
}

func (c change) applyTo(object any) any {
	if c.to == nil {
		return c.path.remove(object)
	}
	s := c.path.last()
	if s.item == nil || s.key == "" {
		return c.path.set(object, c.to)
	}
	return c.path[:len(c.path)-1].update(object, func(list any) any {
		items := slices.DeleteFunc(slices.Clone(itemsAt(list)), func(item any) bool { return field(item, s.key) == s.item })
		return slices.Insert(items, c.position(items), c.to)
	})
}

// position is where a new item goes in a list that may lack some of the live one's items.
func (c change) position(list any) (index int) {
	for _, earlier := range c.follows {
		index = max(index, earlier.index(list)+1)
	}
	return index
}

func applyAll(object any, changes []change) any {
	for _, c := range changes {
		object = c.applyTo(object)
	}
	return object
}

// pending returns the changes that a declared object still lacks. If one of their fields is neither as it is live nor
// as it should be, it returns that field.
func (o objectChange) pending(declared any) (changes []change, differs path) {
	if spec := podSpecPath(o.Kind); field(spec.in(declared), "serviceAccountName") == nil {
		declared = spec.with(step{key: "serviceAccountName"}).set(declared, field(spec.in(declared), "serviceAccount"))
	}
	for _, c := range o.changes {
		now := c.path.in(declared)
		done := same(c.path, now, c.to) && (!c.moved || reflect.DeepEqual(declared, change{c.path, now, c.follows, true}.applyTo(declared)))
		switch differs := o.conflict(c, declared); {
		// A field that is left out can have two defaults, as imagePullPolicy has.
		case done && (differs != nil || (now == nil) == (c.to == nil)):
		case differs != nil:
			return nil, differs
		default:
			changes = append(changes, c)
		}
	}
	return changes, nil
}

// conflict returns the field in which a declared object differs from the live one, where that bears on a change.
func (o objectChange) conflict(c change, declared any) path {
	if o.live != nil {
		return o.fieldConflict(c, declared)
	}
	// The first step that the object lacks is compared whole, or a probe's period could be written with no probe.
	at := c.path[:min(len(c.path.existing(declared))+1, len(c.path))]
	if len(at) < len(c.path) && c.path[len(at)].item != nil {
		at = c.path[:len(at)+1] // the list's other items are no concern
	}
	if i := slices.Index(at, step{key: "env"}); i >= 0 && len(at) > i+2 {
		at = at[:i+2] // value and valueFrom exclude each other
	}
	now := at.in(declared)
	if o.before == nil {
		if now == nil && slices.ContainsFunc(c.path[len(at)-1:], func(s step) bool { return s.item != nil }) {
			return at
		}
		return nil
	}
	if same(at, now, at.in(o.before)) || at.name() == "data" || now == nil && o.admitted && slices.Contains(at, step{key: "resources"}) {
		return nil
	}
	return at
}
