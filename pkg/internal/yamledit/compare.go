package yamledit

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/pmezard/go-difflib/difflib"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

type action int

const (
	replace action = iota
	insert
	remove
)

// edit is one step towards the wanted value. Its path holds once the edits before it are made.
type edit struct {
	action action
	path   Path
	value  any
	// movedFrom is where the first text has an item that is inserted again, and lines are its lines there.
	movedFrom Path
	lines     []string
}

func compare(path Path, have, want any) []edit {
	if reflect.DeepEqual(have, want) {
		return nil
	}
	switch have := have.(type) {
	case map[string]any:
		if want, ok := want.(map[string]any); ok && len(have) > 0 && len(want) > 0 {
			return compareMappings(path, have, want)
		}
	case []any:
		if want, ok := want.([]any); ok && len(have) > 0 && len(want) > 0 {
			return compareLists(path, have, want)
		}
	}
	return []edit{{action: replace, path: path, value: want}}
}

// compareMappings removes last, so that the mapping is never empty.
func compareMappings(path Path, have, want map[string]any) (edits []edit) {
	for _, key := range orderedKeys(want) {
		if old, exists := have[key]; exists {
			edits = append(edits, compare(path.With(key), old, want[key])...)
		} else {
			edits = append(edits, edit{action: insert, path: path.With(key), value: want[key]})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(have)) {
		if _, stays := want[key]; !stays {
			edits = append(edits, edit{action: remove, path: path.With(key)})
		}
	}
	return edits
}

// compareLists pairs the items that have the same name or value, and then those that stand in the same place.
// It works from the end, so that no edit moves the items of the next.
func compareLists(path Path, have, want []any) (edits []edit) {
	at := func(i int) Path { return path.With(strconv.Itoa(i)) }
	matcher := difflib.NewMatcherWithJunk(lists.Map(have, identity), lists.Map(want, identity), false, nil)
	for _, run := range slices.Backward(matcher.GetOpCodes()) {
		paired := min(run.I2-run.I1, run.J2-run.J1)
		for i := range run.J2 - run.J1 {
			if i < paired {
				edits = append(edits, compare(at(run.I1+i), have[run.I1+i], want[run.J1+i])...)
			} else {
				e := edit{action: insert, path: at(run.I1 + i), value: want[run.J1+i]}
				equal := func(item any) bool { return reflect.DeepEqual(item, e.value) }
				if from := slices.IndexFunc(have, equal); from >= 0 && len(lists.Where(want, equal)) == 1 {
					e.movedFrom = at(from)
				}
				edits = append(edits, e)
			}
		}
		removals := slices.Repeat([]edit{{action: remove, path: at(run.I1 + paired)}}, run.I2-run.I1-paired)
		edits = append(edits, removals...)
	}
	return edits
}

func identity(item any) string {
	if fields, ok := item.(map[string]any); ok && fields["name"] != nil {
		item = fields["name"]
	}
	encoded, _ := json.Marshal(item) // it was decoded from JSON
	return string(encoded)
}

// orderedKeys puts the name first, as people do.
func orderedKeys(mapping map[string]any) []string {
	keys := slices.Sorted(maps.Keys(mapping))
	if i := slices.Index(keys, "name"); i > 0 {
		keys = slices.Insert(slices.Delete(keys, i, i+1), 0, "name")
	}
	return keys
}
