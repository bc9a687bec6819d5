package edit

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var errNoKey = errors.New("no key of the values is known to set this: change the chart by hand")

// setting is a scalar that is to change, with the name that a key for it would have.
type setting struct {
	name     string
	from, to any
}

// guessValues finds the keys for a plan whose release does not tell them: those with both a field's name and its live value.
func (s *Source) guessValues(d draft, objects []objectChange) (values []fix.HelmValue, err error) {
	for _, o := range objects {
		for _, c := range o.changes {
			from := c.path.in(o.before)
			if from == nil || c.to == nil || !isScalar(from) || !isScalar(c.to) {
				return nil, errNoKey
			}
			whole := setting{c.path.name(), from, c.to}
			if variable, isVariable := c.path[len(c.path)-2].item.(string); isVariable && whole.name == "value" {
				whole.name = variable
			}
			value, err := s.guessKey(d, whole)
			if errors.Is(err, errNoKey) && whole.name == "image" {
				value, err = s.guessKey(d, imagePart(textAt(from), textAt(c.to)))
			}
			if err != nil {
				return nil, err
			}
			values = append(values, value)
		}
	}
	return values, nil
}

// imagePart is the tag or the repository, as charts keep them apart. It has no name if both change.
func imagePart(from, to string) setting {
	oldName, oldTag, oldDigest := imageParts(from)
	switch name, tag, digest := imageParts(to); {
	case digest == oldDigest && name == oldName:
		return setting{"tag", oldTag, tag}
	case digest == oldDigest && tag == oldTag:
		return setting{"repository", oldName, name}
	default:
		return setting{}
	}
}

// guessKey also finds a key that has the new value already, so that a second run can say so.
func (s *Source) guessKey(d draft, wanted setting) (fix.HelmValue, error) {
	for _, value := range []any{wanted.from, wanted.to} {
		var keys [][]string
		var places []string
		for _, root := range s.valuesRoots(d) {
			for _, key := range findKeys(nil, "", root.value, setting{name: wanted.name, from: value}) {
				keys, places = append(keys, key), append(places, root.locate(d, valuesPath(key)))
			}
		}
		if len(keys) > 1 {
			return fix.HelmValue{}, ambiguous("%#q could come from %s", wanted.name, prose.And(lists.Distinct(places)))
		} else if len(keys) == 1 {
			from, _ := json.Marshal(wanted.from) // both were decoded from JSON
			to, _ := json.Marshal(wanted.to)
			return fix.HelmValue{Path: keys[0], From: from, To: to}, nil
		}
	}
	return fix.HelmValue{}, errNoKey
}

var nameSeparators = strings.NewReplacer("_", "", "-", "")

// findKeys takes logLevel for LOG_LEVEL, and the value of a {name, value} item for a key of that name.
func findKeys(at []string, name string, value any, wanted setting) (keys [][]string) {
	for _, key := range keysOf(value) {
		childName := key
		if key == "value" && textAt(value, "name") != "" {
			childName = textAt(value, "name")
		}
		keys = append(keys, findKeys(append(slices.Clip(at), key), childName, field(value, key), wanted)...)
	}
	for i, item := range itemsAt(value) {
		keys = append(keys, findKeys(append(slices.Clip(at), fmt.Sprintf("[%d]", i)), "", item, wanted)...)
	}
	if name != "" && strings.EqualFold(nameSeparators.Replace(name), nameSeparators.Replace(wanted.name)) && sameValue(value, wanted.from) {
		keys = append(keys, at)
	}
	return keys
}
