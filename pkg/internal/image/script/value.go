package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// value is a variable, or a function when it is stored under the name "f()".
type value struct {
	text     text
	set      truth
	exported bool
	// items are an array's elements; text is then the first.
	items   words
	isArray bool
	// alias is the variable that a name reference stands for.
	alias    string
	function *function
}

type function struct {
	body *syntax.Stmt
	file string
}

var (
	unknownValue = value{text: anything, set: maybe, exported: true}
	unknownArray = value{text: anything, set: maybe, items: words{many}, isArray: true}
)

func arrayOf(items words) value {
	array := items.at(0)
	array.items, array.isArray = items.bounded(), true
	return array
}

func (v value) elements() words {
	switch {
	case v.isArray:
		return v.items
	case v.set == maybe:
		return words{many}
	case v.set == yes:
		return words{v.text}
	default:
		return nil
	}
}

func (v value) same(other value) bool {
	return v.text == other.text && v.set == other.set && v.exported == other.exported && v.alias == other.alias &&
		v.function == other.function && v.isArray == other.isArray && slices.Equal(v.items, other.items)
}

// or is a value that covers both.
func (v value) or(other value) value {
	if v.same(other) {
		return v
	}
	merged := value{text: v.text.or(other.text), set: v.set, exported: v.exported || other.exported}
	if v.set != other.set {
		merged.set = maybe
	}
	if merged.isArray = v.isArray || other.isArray; merged.isArray {
		merged.items = v.elements().or(other.elements())
	}
	return merged
}

// words is a list in which an element that contains many stands for any number of elements.
type words []text

const maxWords = 512

// certain counts the leading elements that are exactly one word each.
func (w words) certain() int {
	if i := slices.IndexFunc(w, func(t text) bool { return strings.Contains(string(t), many) }); i >= 0 {
		return i
	}
	return len(w)
}

func (w words) exact() bool { return w.certain() == len(w) }

func (w words) at(i int) value {
	switch {
	case i >= 0 && i < w.certain():
		return value{text: w[i], set: yes}
	case i >= 0 && w.exact():
		return value{set: no}
	default:
		return value{text: anything, set: maybe}
	}
}

func (w words) from(i int) words {
	if i < 0 || (i > w.certain() && !w.exact()) {
		return words{many}
	}
	return w[min(i, len(w)):]
}

func (w words) count() text {
	if w.exact() {
		return numeral(len(w))
	}
	return some
}

func (w words) bounded() words {
	if len(w) > maxWords {
		return append(w[:maxWords:maxWords], many)
	}
	return w
}

func (w words) or(other words) words {
	if slices.Equal(w, other) {
		return w
	}
	var merged words
	for i := range min(w.certain(), other.certain()) {
		merged = append(merged, w[i].or(other[i]))
	}
	if len(merged) < max(len(w), len(other)) {
		merged = append(merged, many)
	}
	return merged
}
