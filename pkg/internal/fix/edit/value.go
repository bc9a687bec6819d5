package edit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/yamledit"
)

// Objects are untyped here, as the user's files hold patches, templates and kinds that no Go type describes.
// No function changes a value that it is given.

type mapping = map[string]any

func toValue[T any](typed T) any {
	encoded, _ := json.Marshal(typed) // the API's types always encode
	value, _ := yamledit.FromJSON(encoded)
	return value
}

func field(value any, keys ...string) any {
	for _, key := range keys {
		fields, _ := value.(mapping)
		value = fields[key]
	}
	return value
}

func textAt(value any, keys ...string) string {
	text, _ := field(value, keys...).(string)
	return text
}

func itemsAt(value any, keys ...string) []any {
	items, _ := field(value, keys...).([]any)
	return items
}

func keysOf(values ...any) []string {
	var keys []string
	for _, value := range values {
		fields, _ := value.(mapping)
		keys = slices.AppendSeq(keys, maps.Keys(fields))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// mapText replaces each string within a value. The key is that of the nearest field above the string.
func mapText(key string, value any, convert func(key, text string) string) any {
	switch value := value.(type) {
	case mapping:
		fields := mapping{}
		for key, child := range value {
			fields[key] = mapText(key, child, convert)
		}
		return fields
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = mapText(key, item, convert)
		}
		return items
	case string:
		return convert(key, value)
	default:
		return value
	}
}

// step names a field by its key, or an item of a list: by the value of its field of that key, or with no key by its index.
type step struct {
	key  string
	item any
}

type path []step

func fieldPath(keys ...string) (p path) {
	for _, key := range keys {
		p = append(p, step{key: key})
	}
	return p
}

func (p path) with(steps ...step) path { return slices.Concat(p, steps) }

func (p path) last() step { return p[len(p)-1] }

// name is the key of the last field on the path.
func (p path) name() string {
	for _, s := range slices.Backward(p) {
		if s.item == nil {
			return s.key
		}
	}
	return ""
}

// String leaves out the way to the pod spec.
func (p path) String() string {
	var text strings.Builder
	for _, s := range p {
		if s.item != nil {
			fmt.Fprintf(&text, "[%v]", s.item)
		} else {
			text.WriteString("." + s.key)
		}
	}
	all := text.String()
	if _, within, found := strings.Cut(all, ".template.spec."); found {
		return within
	}
	return strings.TrimPrefix(all, ".")
}

// index is the position in a list of the step's item, or -1. Of two with one name, Kubernetes uses the last.
func (s step) index(list any) int {
	items, _ := list.([]any)
	if i, isIndex := s.item.(int); isIndex && i < len(items) {
		return i
	}
	for i, item := range slices.Backward(items) {
		if field(item, s.key) == s.item {
			return i
		}
	}
	return -1
}

func (s step) in(value any) any {
	if s.item == nil {
		return field(value, s.key)
	}
	if i := s.index(value); i >= 0 {
		return itemsAt(value)[i]
	}
	return nil
}

// in is the value at the path, or nil.
func (p path) in(value any) any {
	for _, s := range p {
		value = s.in(value)
	}
	return value
}

// existing is the part of the path that a value has, with each item named by its index.
func (p path) existing(value any) (keys yamledit.Path) {
	for _, s := range p {
		key := s.key
		if s.item != nil {
			key = strconv.Itoa(s.index(value))
		}
		if value = s.in(value); value == nil {
			break
		}
		keys = append(keys, key)
	}
	return keys
}

// update returns the value with another at the path, and creates what leads there. A new item goes last.
func (p path) update(value any, convert func(old any) any) any {
	if len(p) == 0 {
		return convert(value)
	}
	s, old := p[0], p[0].in(value)
	if s.item == nil {
		fields := mapping{}
		if existing, ok := value.(mapping); ok {
			fields = maps.Clone(existing)
		}
		fields[s.key] = p[1:].update(old, convert)
		return fields
	}
	items := slices.Clone(itemsAt(value))
	if i := s.index(value); i >= 0 {
		items[i] = p[1:].update(old, convert)
		return items
	}
	return append(items, p[1:].update(mapping{s.key: s.item}, convert))
}

func (p path) set(value, to any) any { return p.update(value, func(any) any { return to }) }

func (p path) appendTo(value, item any) any {
	return p.update(value, func(list any) any { return append(slices.Clone(itemsAt(list)), item) })
}

// remove also removes the list that it empties.
func (p path) remove(value any) any {
	parent, s := p[:len(p)-1], p.last()
	switch holder := parent.in(value); {
	case s.in(holder) == nil:
		return value
	case s.item == nil:
		fields := maps.Clone(holder.(mapping))
		delete(fields, s.key)
		return parent.set(value, fields)
	case len(itemsAt(holder)) == 1 && len(parent) > 0:
		return parent.remove(value)
	default:
		return parent.set(value, slices.Delete(slices.Clone(itemsAt(holder)), s.index(holder), s.index(holder)+1))
	}
}
