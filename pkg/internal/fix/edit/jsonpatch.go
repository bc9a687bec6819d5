package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

var (
	escapePointer   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")
)

func pointer(keys []string) string {
	return "/" + strings.Join(lists.Map(keys, escapePointer.Replace), "/")
}

// jsonPatch is a change to an object as the operations of RFC 6902.
func jsonPatch(object any, c change) (operations []any) {
	keys := c.path.existing(object)
	if c.to == nil || c.moved {
		operations = append(operations, mapping{"op": "remove", "path": pointer(keys)})
		object = c.path.remove(object)
		keys = c.path.existing(object)
	}
	switch {
	case c.to == nil:
		return operations
	case len(keys) == len(c.path):
		return []any{mapping{"op": "replace", "path": pointer(keys), "value": c.to}}
	}
	added := c.path[:len(keys)+1]
	key := added.last().key
	if list := added[:len(keys)].in(object); added.last().item != nil {
		if key = strconv.Itoa(c.position(list)); c.position(list) == len(itemsAt(list)) {
			key = "-"
		}
	}
	return append(operations, mapping{"op": "add", "path": pointer(keys.With(key)), "value": added.in(c.applyTo(object))})
}

// inJSONPatch tries each operation of a patch whose value holds the changes' fields.
func (p *placer) inJSONPatch(s site, changes []change) (attempts []attempt) {
	for i, operation := range slices.Backward(itemsAt(s.value)) {
		value := field(operation, "value")
		depth, leads := 0, value != nil && textAt(operation, "op") != "test"
		for _, c := range changes {
			depth = strings.Count(textAt(operation, "path"), "/")
			leads = leads && p.leadsTo(operation, c.path)
		}
		if !leads {
			continue
		}
		at := changes[0].path[:depth]
		// With the way to it in place, the value can be changed like the object.
		patch := path{{item: i}}.remove(s.value)
		if changed := at.in(applyAll(at.set(nil, value), p.unbuilt(changes))); changed != nil {
			patch = path{{item: i}, {key: "value"}}.set(s.value, changed)
		}
		attempts = append(attempts, attempt{write: func(d draft) error { return s.write(d, patch) }})
	}
	return attempts
}

// leadsTo reports whether an operation's path may be the start of another. An index is not checked, as later patches move items.
func (p *placer) leadsTo(operation any, to path) bool {
	keys := strings.Split(textAt(operation, "path"), "/")[1:]
	if len(keys) == 0 || len(keys) > len(to) {
		return false
	}
	for i, key := range keys {
		if to[i].item == nil && to[i].key != unescapePointer.Replace(key) {
			return false
		}
	}
	last := to[len(keys)-1]
	return last.item == nil || field(operation, "value", last.key) == last.item
}
