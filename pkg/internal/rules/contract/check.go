package contract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

// fault is how a container fails one check.
type fault struct {
	check *Check
	// blamed are the variables that are missing or refused. Of exclusive ones, the first is the one to keep.
	blamed []string
	// logged is set when only the log shows the fault.
	logged bool
}

// needsVariables reports whether the check fails for want of variables.
func (k *Check) needsVariables() bool { return len(k.Needs) > 0 || len(k.Together) > 0 }

// fails says whether the container would fail the check if it applied, and which variables are or may be at fault.
func (e *evaluation) fails(check *Check) (truth, []string) {
	switch {
	case len(check.Needs) > 0:
		met := no
		for _, names := range check.Needs {
			met = max(met, e.allSet(names))
		}
		return met.Not(), e.whereSet(e.intendedAlternative(check.Needs), no, maybe)
	case len(check.Together) > 0:
		return min(e.anySet(check.Together), e.allSet(check.Together).Not()), e.whereSet(check.Together, no, maybe)
	case len(check.Forbids) > 0:
		return highestOf(check.Forbids, e.isSet)
	case len(check.Exclusive) > 0:
		if set := e.whereSet(check.Exclusive, yes); len(set) > 1 {
			return yes, set
		}
		possible := e.whereSet(check.Exclusive, yes, maybe)
		return min(maybe, ternary.Of(len(possible) > 1)), possible
	case len(check.ExclusiveWithFile) > 0:
		return highestOf(check.ExclusiveWithFile, func(name string) truth { return min(e.given(name, e.Variables[name]), e.givenFile(name)) })
	default:
		return highestOf(check.Value.Of, func(name string) truth { return e.value(name, check.Value.refuses) })
	}
}

// highestOf returns the highest truth that a test gives any of the names, and the names that it gives it to.
func highestOf(names []string, test func(string) truth) (highest truth, at []string) {
	for _, name := range names {
		switch t := test(name); {
		case t > highest:
			highest, at = t, []string{name}
		case t == highest && t != no:
			at = append(at, name)
		}
	}
	return highest, at
}

// intendedAlternative picks the alternative that the user meant: the one with most variables set, then the shortest, then the first.
func (e *evaluation) intendedAlternative(alternatives [][]string) []string {
	var best []string
	var bestStarted int
	for _, names := range e.offered(alternatives) {
		started := 0
		for _, name := range names {
			if _, present := e.env.Variables[name]; present || e.isSet(name) == yes || e.mistakenFor(name) != "" {
				started++
			}
		}
		if best == nil || started > bestStarted || (started > 0 && started == bestStarted && len(names) < len(best)) {
			best, bestStarted = names, started
		}
	}
	return best
}

// faults lists the checks that surely fail, and the demands for variables that cannot be judged.
func (e *evaluation) faults() (sure []fault, open []*Check) {
	for i := range e.Checks {
		check := &e.Checks[i]
		applies := e.applies(check)
		if applies == no || check.OnlyWithMessage {
			continue
		}
		switch fails, blamed := e.fails(check); {
		case min(applies, fails) == yes:
			sure = append(sure, fault{check: check, blamed: blamed})
		case fails != no && check.needsVariables():
			open = append(open, check)
		}
	}
	return sure, open
}

// loggedFault makes a fault of an error message in the log, for when the spec does not show one.
func (e *evaluation) loggedFault(found logMatch) fault {
	check := found.check
	_, blamed := e.fails(check)
	switch {
	case found.variable != "":
		blamed = []string{found.variable}
	case len(blamed) > 0 && len(check.Forbids) == 0:
	case len(check.Needs) > 0:
		blamed = e.intendedAlternative(check.Needs)
	case len(check.Forbids) > 0:
		blamed = check.Forbids[:1]
	default:
		blamed = check.names()
	}
	return fault{check: check, blamed: blamed, logged: true}
}

// refuses reports whether a value breaks the rule.
func (r *ValueRule) refuses(value string) bool {
	length := utf8.RuneCountInString(value)
	wrongLength := length < r.MinLength || (r.MaxLength > 0 && length > r.MaxLength)
	wrongForm := (r.Matches != "" && !matchesWhole(r.Matches, value)) || (r.Refuses != "" && matchesWhole(r.Refuses, value))
	return wrongLength || wrongForm || classes(value) < r.Classes
}

// matchesWhole compiles on use: a run tests a handful of values at most.
func matchesWhole(expression, value string) bool {
	matched, _ := regexp.MatchString(`(?s)\A(?:`+expression+`)\z`, value)
	return matched
}

func classes(value string) int {
	symbol := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	all := []func(rune) bool{unicode.IsUpper, unicode.IsLower, unicode.IsDigit, symbol}
	return len(slices.DeleteFunc(all, func(class func(rune) bool) bool { return !strings.ContainsFunc(value, class) }))
}
