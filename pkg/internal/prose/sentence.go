package prose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// MaxListed is how many items a sentence names.
const MaxListed = 6

// And lists items as "a, b and c", and counts those beyond MaxListed.
func And(items []string) string {
	if len(items) > MaxListed {
		items = append(slices.Clone(items[:MaxListed-1]), fmt.Sprintf("%d more", len(items)-MaxListed+1))
	}
	return List(items, "and")
}

// Code puts an identifier in backticks, as the verb %#q does.
func Code(identifier string) string { return fmt.Sprintf("%#q", identifier) }

// Codes lists identifiers in backticks.
func Codes(identifiers []string) string { return And(lists.Map(identifiers, Code)) }

// Named is a noun with its identifiers, or with "the" where none is known.
func Named(noun string, identifiers ...string) string {
	if strings.Join(identifiers, "") == "" {
		return "the " + noun
	}
	return noun + " " + strings.Join(lists.Map(identifiers, Code), ", ")
}

// Title is Named for the start of a sentence.
func Title(noun string, identifiers ...string) string { return Capital(Named(noun, identifiers...)) }

// Capital makes the first letter of an English text upper case.
func Capital(text string) string {
	first := min(1, len(text))
	return strings.ToUpper(text[:first]) + text[first:]
}

// If picks one of two wordings.
func If(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// OneLine joins words, with one space in place of all white space.
func OneLine(words ...string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
