package signature

import (
	"cmp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// literals is what a text must hold for a pattern to match it: one lower-case string of each list.
type literals [][]string

// knownLiterals is filled from the index for the built-in patterns, and on first use for any other.
var knownLiterals sync.Map // of pattern to literals

// mayMatch reports whether lower-case text holds the literals that a pattern requires. It lets a diagnosis skip
// nearly every pattern, as compiling them all would take longer than the rest of it.
func mayMatch(source, lower string) bool {
	for _, choices := range pattern(source).literals() {
		if !slices.ContainsFunc(choices, func(literal string) bool { return strings.Contains(lower, literal) }) {
			return false
		}
	}
	return true
}

func (p pattern) literals() literals {
	if known, found := knownLiterals.Load(p); found {
		return known.(literals)
	}
	required := p.parseLiterals()
	knownLiterals.Store(p, required)
	return required
}

// parseLiterals puts the most selective list first. A pattern that does not parse requires nothing.
func (p pattern) parseLiterals() literals {
	tree, err := syntax.Parse(p.expression(), syntax.Perl)
	if err != nil {
		return nil
	}
	required := requiredBy(tree)
	slices.SortStableFunc(required, bySelectivity)
	return required
}

// requiredBy may leave a literal out, which only costs time, but never lists one that a match can lack.
func requiredBy(re *syntax.Regexp) (required literals) {
	switch {
	case re.Op == syntax.OpLiteral:
		// Outside ASCII, lower-casing and the case folding of regexp disagree.
		for ascii := range strings.FieldsFuncSeq(string(re.Rune), func(r rune) bool { return r > unicode.MaxASCII }) {
			if len(ascii) > 1 {
				required = append(required, []string{strings.ToLower(ascii)})
			}
		}
	case re.Op == syntax.OpConcat, re.Op == syntax.OpCapture, re.Op == syntax.OpPlus, re.Op == syntax.OpRepeat && re.Min > 0:
		for _, part := range re.Sub {
			required = append(required, requiredBy(part)...)
		}
	case re.Op == syntax.OpAlternate:
		var choices []string
		for _, branch := range re.Sub {
			ofBranch := requiredBy(branch)
			if len(ofBranch) == 0 {
				return nil
			}
			choices = append(choices, slices.MinFunc(ofBranch, bySelectivity)...)
		}
		return literals{choices}
	}
	return required
}

// bySelectivity orders lists by their shortest literal, longest first, as fewer texts hold a long one.
func bySelectivity(a, b []string) int {
	byLength := func(a, b string) int { return cmp.Compare(len(a), len(b)) }
	return byLength(slices.MinFunc(b, byLength), slices.MinFunc(a, byLength))
}
