package record

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

const (
	longestValue = 300
	// maxDepth is far beyond any chart's values. It bounds the size of the paths.
	maxDepth = 24
	// longestNumber is the length from which a number may be an account's or a PIN, rather than a port or a count.
	longestNumber = 5
)

func newLeaf(path []string, value any) evidence.Leaf {
	encoded, _ := json.Marshal(value) // it was decoded from JSON
	return evidence.Leaf{Path: path, JSON: string(encoded), Digest: evidence.Digest(fmt.Appendf(nil, "%q", path), encoded)}
}

func short(text string) bool { return len(text) <= longestValue && !strings.Contains(text, "\n") }

// leaves flattens the user's value on top of the chart's. As in Helm, maps are merged, and null removes a key.
func (m *manifest) leaves(path []string, chart, user any, supplied bool) (all []evidence.Leaf) {
	value := chart
	if supplied {
		value = user
	}
	if len(path) > maxDepth {
		return nil
	}
	switch v := value.(type) {
	case nil:
		return nil
	case map[string]any:
		defaults, _ := chart.(map[string]any)
		keys := slices.AppendSeq(slices.Collect(maps.Keys(v)), maps.Keys(defaults))
		for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
			_, given := v[key]
			all = append(all, m.leaves(append(slices.Clip(path), key), defaults[key], v[key], supplied && given)...)
		}
		hideNamedSecret(v, all)
		value = map[string]any{}
	case []any:
		for i, item := range v {
			all = append(all, m.leaves(append(slices.Clip(path), fmt.Sprintf("[%d]", i)), item, item, supplied)...)
		}
		value = []any{}
	}
	if len(all) > 0 || len(path) == 0 {
		return all
	}
	leaf := newLeaf(path, value)
	if leaf.Default = !supplied; !m.mayShow(leaf, value) {
		leaf.JSON = ""
	}
	return []evidence.Leaf{leaf}
}

// hideNamedSecret covers a pair such as {name: DB_PASSWORD, value: …}.
func hideNamedSecret(pair map[string]any, leaves []evidence.Leaf) {
	name, _ := pair["name"].(string)
	if value := pair["value"]; value != nil && !redact.Printable(name, fmt.Sprint(value)) {
		for i, leaf := range leaves {
			if leaf.Path[len(leaf.Path)-1] == "value" {
				leaves[i].JSON = ""
			}
		}
	}
}

// mayShow admits only a text that the chart puts where anyone can read it, since no name or shape tells every secret.
func (m *manifest) mayShow(leaf evidence.Leaf, value any) bool {
	text, isText := value.(string)
	_, isNumber := value.(float64)
	if isNumber {
		text = leaf.JSON
	}
	if text == "" {
		return true
	}
	key, keyInParent := leaf.Path[len(leaf.Path)-1], strings.Join(leaf.Path[max(len(leaf.Path)-2, 0):], ".")
	if m.secret[text] || !short(text) || !redact.Printable(key, text) || key == "value" && !redact.Printable(keyInParent, text) {
		return false
	}
	quantity := slices.Contains(leaf.Path, "limits") || slices.Contains(leaf.Path, "requests") // the API's types respell these
	return quantity || !isText && len(text) <= longestNumber || strings.Contains(m.public.String(), strings.Trim(leaf.JSON, `"`))
}
