// Package near finds the names that a misspelt one was probably meant to be.
package near

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Names returns up to limit candidates that resemble name, closest first. It is generous: use it for hints.
func Names(name string, candidates []string, limit int) []string {
	found := within(name, candidates, func(candidate string, distance int) bool {
		return distance <= max(2, len(name)/3) || (len(name) > 2 && len(candidate) > 2 &&
			(strings.Contains(fold(candidate), fold(name)) || strings.Contains(fold(name), fold(candidate))))
	})
	return found[:min(limit, len(found))]
}

// Alike is Names without those that stand for something else, such as db-2 for db-1. Use it for guesses.
func Alike(name string, candidates []string) []string {
	return slices.DeleteFunc(Names(name, candidates, len(candidates)), func(other string) bool { return Relate(name, other) > Similar })
}

// Hint ends an error about a word that is not one of a fixed few: it gives the nearest choice, or else all.
func Hint(word string, choices []string) string {
	if similar := Names(word, choices, 1); len(similar) > 0 {
		return "a similar one is " + similar[0]
	}
	return "those are " + strings.Join(choices, ", ")
}

// Evident returns the one candidate that name is a slip of the keyboard for. It is strict: use it for fixes.
func Evident(name string, candidates []string) (string, bool) {
	found := within(name, candidates, func(candidate string, distance int) bool {
		return distance <= min(2, (max(len(name), len(candidate))+1)/5) && Relate(name, candidate) <= Similar
	})
	if len(found) == 0 || (len(found) > 1 && distance(name, found[0]) == distance(name, found[1])) {
		return "", false
	}
	return found[0], true
}

func within(name string, candidates []string, accept func(candidate string, distance int) bool) []string {
	var found []string
	for _, candidate := range candidates {
		if candidate != name && !slices.Contains(found, candidate) && accept(candidate, distance(name, candidate)) {
			found = append(found, candidate)
		}
	}
	slices.SortFunc(found, func(a, b string) int {
		return cmp.Or(cmp.Compare(distance(name, a), distance(name, b)), strings.Compare(a, b))
	})
	return found
}

var separators = strings.NewReplacer("_", "-", ".", "-")

func fold(name string) string { return separators.Replace(strings.ToLower(name)) }

// distance counts edits, without regard to case or separators. Two swapped neighbours count as one.
func distance(a, b string) int {
	a, b = fold(a), fold(b)
	if len(a) == len(b) {
		for i := 0; i+1 < len(a); i++ {
			if a[i] != b[i] {
				if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
					return 1
				}
				break
			}
		}
	}
	return levenshtein.ComputeDistance(a, b)
}
