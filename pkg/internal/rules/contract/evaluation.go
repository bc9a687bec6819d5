package contract

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

type truth = ternary.Value

const no, maybe, yes = ternary.No, ternary.Maybe, ternary.Yes

// evaluation checks one container against one contract.
type evaluation struct {
	*Contract
	subject      Subject
	recognisedBy recognition
	arguments    []string
	// env starts as the subject's, and changes as a remedy is worked out.
	env *evidence.Environment
}

// placeholders are what images put in their ENV to mean "not given".
var placeholders = []string{"", "**None**", "NONE"}

// given says whether one exact name counts as set. The name may be an alias of the variable that the rules are for.
func (e *evaluation) given(name string, rules Variable) truth {
	variable, has := e.env.Variables[name]
	switch {
	case !has && e.env.Unset(name):
		return no
	case !has || variable.Doubtful:
		return maybe
	case variable.Origin == evidence.FromImage && slices.Contains(placeholders, variable.Value):
		return no
	case variable.Empty:
		return ternary.Of(len(rules.Accepts) == 0 && (e.EmptyCounts || rules.EmptyCounts))
	case len(rules.Accepts) == 0:
		return yes
	case !variable.Known:
		return maybe
	default:
		return ternary.Of(matchesAny(rules.Accepts, variable.Value))
	}
}

// givenFile is given for the _FILE form. A relative path that the image presets names a file that seldom exists.
func (e *evaluation) givenFile(name string) truth {
	if variable := e.env.Variables[name+fileSuffix]; variable.Origin == evidence.FromImage && !path.IsAbs(variable.Value) {
		return no
	}
	return e.given(name+fileSuffix, Variable{})
}

// lookup says whether a variable is set in any form that the image reads, and under which name.
func (e *evaluation) lookup(name string) (set truth, as string) {
	rules, as := e.Variables[name], name
	for _, spelling := range e.spellings(name) {
		if t := e.given(spelling, rules); t > set {
			set, as = t, spelling
		}
		if t := e.givenFile(spelling); rules.File && t > set {
			set, as = t, spelling+fileSuffix
		}
	}
	return set, as
}

func (e *evaluation) isSet(name string) truth {
	set, _ := e.lookup(name)
	return set
}

func (e *evaluation) allSet(names []string) truth {
	result := yes
	for _, name := range names {
		result = min(result, e.isSet(name))
	}
	return result
}

func (e *evaluation) anySet(names []string) truth {
	result, _ := highestOf(names, e.isSet)
	return result
}

// whereSet keeps the variables for which isSet gives one of the answers.
func (e *evaluation) whereSet(names []string, answers ...truth) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(answers, e.isSet(name)) })
}

// value applies a test to a variable's value. It is no for one that is not set, and maybe if the value is hidden.
func (e *evaluation) value(name string, test func(string) bool) truth {
	set, as := e.lookup(name)
	variable := e.env.Variables[as]
	switch {
	case set != yes:
		return set
	case !slices.Contains(e.spellings(name), as) || (!variable.Known && !variable.Empty && variable.Declared == ""):
		return maybe
	default:
		return ternary.Of(test(cmp.Or(variable.Declared, variable.Value)))
	}
}

// applies says whether the image makes the check.
func (e *evaluation) applies(check *Check) truth {
	result := yes
	if check.When != nil {
		result = e.holds(check.When, maybe)
	}
	for i := range check.Unless {
		// Exceptions are for old builds, and a tag with no version is seldom one.
		result = min(result, e.holds(&check.Unless[i], no).Not())
	}
	return result
}

func (e *evaluation) holds(condition *Condition, unversioned truth) truth {
	result := min(e.allSet(condition.Set), e.anySet(condition.Unset).Not())
	if len(condition.AnySet) > 0 {
		result = min(result, e.anySet(condition.AnySet))
	}
	for name, patterns := range condition.Values {
		result = min(result, e.value(name, func(value string) bool { return matchesAny(patterns, value) }))
	}
	if len(condition.Arguments) > 0 {
		isWanted := func(word string) bool { return matchesWord(condition.Arguments, word) }
		result = min(result, ternary.Of(slices.ContainsFunc(e.arguments, isWanted)))
	}
	if len(condition.Images) > 0 {
		named := matchesAny(condition.Images, e.subject.Container.Image) || matchesAny(condition.Images, e.subject.ImageID)
		result = min(result, ternary.Of(named))
	}
	if condition.Version != "" {
		result = min(result, e.inVersions(condition.Version, unversioned))
	}
	if len(condition.Files) > 0 {
		result = min(result, e.mayHave(condition.Files))
	}
	return result
}

func (e *evaluation) inVersions(bounds string, unversioned truth) truth {
	within, _ := inRange(parseImage(e.subject.Container.Image).tag, bounds)
	// A derived image's tag is its own, and says nothing of its parent's version.
	if within == maybe || e.recognisedBy == byConfig {
		return unversioned
	}
	return within
}

// mayHave is maybe if a mount, or a derived image, could supply one of the files.
func (e *evaluation) mayHave(files []string) truth {
	within := func(inner, outer string) bool { return strings.HasPrefix(path.Clean(inner)+"/", path.Clean(outer)+"/") }
	for _, mount := range e.subject.Container.VolumeMounts {
		if slices.ContainsFunc(files, func(file string) bool { return within(file, mount.MountPath) || within(mount.MountPath, file) }) {
			return maybe
		}
	}
	return min(maybe, ternary.Of(e.recognisedBy == byConfig))
}
