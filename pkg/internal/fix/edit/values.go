package edit

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/yamledit"
)

// editValues makes a plan's change in the values files. The first of them takes the keys that none sets.
func (s *Source) editValues(d draft, values []fix.HelmValue) error {
	var results []error
	for _, value := range values {
		results = append(results, s.editValue(d, value))
	}
	return outcome(results)
}

func (s *Source) editValue(d draft, value fix.HelmValue) error {
	key := valuesPath(value.Path)
	if value.Secret {
		return fmt.Errorf("%#q holds a secret, and a secret is never written: set it yourself", key.String())
	}
	from, fromErr := yamledit.FromJSON(value.From)
	to, toErr := yamledit.FromJSON(value.To)
	if err := errors.Join(fromErr, toErr); err != nil {
		return err
	}
	roots := s.valuesRoots(d)
	holding := func(wanted any) []place {
		return lists.Where(roots, func(root place) bool { return wanted != nil && sameValue(key.in(root.value), wanted) })
	}
	root, live := roots[0], holding(from)
	switch done := holding(to); {
	case len(live) > 1:
		return ambiguous("%#q is set in %s. Name the file that the release uses", key.String(),
			prose.And(lists.Map(live, func(p place) string { return p.locate(d, key) })))
	case len(live) == 1:
		root = live[0]
	case len(done) > 0:
		return fmt.Errorf("%w. If that is deployed, another file or --set overrides %#q", doneError{done[0].locate(d, key)}, key.String())
	case s.severalValues:
		return ambiguous("%#q could go in %s. Name the file that the release uses", key.String(),
			prose.And(lists.Map(s.values, func(f *file) string { return shown(f.path) })))
	case to == nil && key.in(root.value) == nil:
		return doneError{root.locate(d, key)}
	case !canAdd(root.value, key, from):
		return differsError(root.locate(d, key), key)
	}
	return root.write(d, change{path: key, to: to}.applyTo(root.value))
}

func (s *Source) valuesRoots(d draft) []place {
	return lists.Map(s.values, func(f *file) place {
		documents, _ := s.documents(d, f) // Open has read it
		return append(documents, place{document: document{file: f}})[0]
	})
}

// canAdd reports whether a key is free. A list replaces the chart's whole, so an item needs the others beside it.
func canAdd(values any, key path, from any) bool {
	if now := key.in(values); now != nil {
		return from == nil && (reflect.DeepEqual(now, mapping{}) || reflect.DeepEqual(now, []any{}))
	}
	existing := len(key.existing(values))
	rest, parent := key[existing:], key[:existing].in(values)
	if len(rest) == 1 && rest[0].item == len(itemsAt(parent)) {
		return true
	}
	_, isMapping := parent.(mapping)
	return (isMapping || parent == nil) && !slices.ContainsFunc(rest, func(s step) bool { return s.item != nil })
}

// sameValue takes 80 and "80" as one, as --set and a template do.
func sameValue(a, b any) bool {
	return reflect.DeepEqual(a, b) || a != nil && isScalar(a) && isScalar(b) && fmt.Sprint(a) == fmt.Sprint(b)
}

func valuesPath(keys []string) path {
	return lists.Map(keys, func(key string) step {
		if index, err := strconv.Atoi(strings.Trim(key, "[]")); err == nil && index >= 0 && strings.HasPrefix(key, "[") {
			return step{item: index}
		}
		return step{key: key}
	})
}
