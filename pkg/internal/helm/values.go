package helm

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// values are a revision's values, or some of them.
type values []evidence.Leaf

// startsWith reports whether a path starts with a pattern, in which "*" matches any one segment.
func startsWith(path, pattern []string) bool {
	return len(path) >= len(pattern) &&
		slices.EqualFunc(path[:len(pattern)], pattern, func(segment, want string) bool { return want == "*" || segment == want })
}

func endsWith(path, suffix []string) bool {
	return len(path) >= len(suffix) && slices.Equal(path[len(path)-len(suffix):], suffix)
}

func last(path []string) string { return path[len(path)-1] }

func parent(path []string) []string { return slices.Clip(path[:len(path)-1]) }

func (v values) under(key []string) values {
	return lists.Where(v, func(leaf evidence.Leaf) bool { return len(leaf.Path) > 0 && startsWith(leaf.Path, key) })
}

// get puts the value at a key together. It is not whole if some of it is hidden.
func (v values) get(key []string) (value any, whole bool) {
	whole = true
	for _, leaf := range v.under(key) {
		var scalar any = evidence.Masked
		whole = json.Unmarshal([]byte(leaf.JSON), &scalar) == nil && whole
		value = with(value, leaf.Path[len(key):], scalar)
	}
	return value, whole
}

func (v values) text(key ...string) string {
	value, _ := v.get(key)
	return textOf(value)
}

// isSet is Helm's test of a value in a condition.
func (v values) isSet(key []string) bool {
	return slices.ContainsFunc(v.under(key), func(leaf evidence.Leaf) bool {
		return len(leaf.Path) > len(key) || !slices.Contains([]string{`""`, "false", "0", "{}", "[]"}, leaf.JSON)
	})
}

// disabled reports whether a key is in a block that has `enabled: false`.
func (v values) disabled(key []string) bool {
	for i := 1; i < len(key); i++ {
		if v.text(append(slices.Clone(key[:i]), "enabled")...) == "false" {
			return true
		}
	}
	return false
}

// textOf is a scalar as a template prints it.
func textOf(value any) string {
	if text, ok := value.(string); ok || value == nil {
		return text
	}
	return string(encode(value))
}

func leafText(leaf evidence.Leaf) string { return values{leaf}.text(leaf.Path...) }

func encode(value any) json.RawMessage {
	if value == nil {
		return nil
	}
	encoded, _ := json.Marshal(value) // it was decoded from JSON
	return encoded
}

// sameScalar allows for the API's own spelling of a quantity.
func sameScalar(a, b string) bool {
	x, errX := resource.ParseQuantity(a)
	y, errY := resource.ParseQuantity(b)
	return a == b || errX == nil && errY == nil && x.Equal(y) && strings.Trim(a+b, "0123456789.") != ""
}

// changedKeys lists the keys whose values differ. A list whose length has changed counts as one.
func changedKeys(from, to values) (keys [][]string) {
	digests := func(v values) map[string]bool {
		set := map[string]bool{}
		for _, leaf := range v {
			set[leaf.Digest] = true
		}
		return set
	}
	before, after := digests(from), digests(to)
	for _, leaf := range slices.Concat(to, from) {
		if before[leaf.Digest] && after[leaf.Digest] || len(leaf.Path) == 0 {
			continue
		}
		key := leaf.Path
		if i := slices.IndexFunc(key, isIndex); i > 0 && len(from.under(key[:i])) != len(to.under(key[:i])) {
			key = key[:i]
		} else if leaf.JSON == "{}" && len(from.under(key))*len(to.under(key)) > 0 {
			continue // the keys within it say what changed
		}
		if !slices.ContainsFunc(keys, func(known []string) bool { return slices.Equal(known, key) }) {
			keys = append(keys, key)
		}
	}
	return keys
}

// describe gives the change of a key for a report.
func describe(key []string, from, to values) v1.HelmValueChange {
	before, _ := from.get(key)
	after, _ := to.get(key)
	return v1.HelmValueChange{Key: fix.HelmKey(key), From: string(encode(before)), To: string(encode(after))}
}
