package contract

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// truth is three-valued, and ordered so that min is "and" and max is "or".
type truth int

const (
	no truth = iota
	maybe
	yes
)

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

func (t truth) not() truth { return yes - t }

// state is one container as one contract sees it.
type state struct {
	*Contract
	subject   Subject
	how       basis
	arguments []string
	// env starts as the subject's, and changes as a remedy is worked out.
	env *evidence.Environment
}

// placeholders are what images put in their ENV to mean "not given".
var placeholders = []string{"", "**None**", "NONE"}

// given says whether one exact name counts as set, by the rules of the variable that it spells.
func (s *state) given(name string, rules Variable) truth {
	variable, has := s.env.Variables[name]
	switch {
	case !has && s.env.Unset(name):
		return no
	case !has || variable.Doubtful:
		return maybe
	case variable.Origin == evidence.FromImage && slices.Contains(placeholders, variable.Value):
		return no
	case variable.Empty:
		return truthOf(len(rules.Accepts) == 0 && (s.EmptyCounts || rules.EmptyCounts))
	case len(rules.Accepts) == 0:
		return yes
	case !variable.Known:
		return maybe
	default:
		return truthOf(matchesAny(rules.Accepts, variable.Value))
	}
}

// givenFile is given for the _FILE form. A relative path that the image presets names a file that seldom exists.
func (s *state) givenFile(name string) truth {
	if variable := s.env.Variables[name+fileSuffix]; variable.Origin == evidence.FromImage && !path.IsAbs(variable.Value) {
		return no
	}
	return s.given(name+fileSuffix, Variable{})
}

// lookup says whether a variable is set in any form that the image reads, and under which name.
func (s *state) lookup(name string) (set truth, as string) {
	rules, as := s.Variables[name], name
	for _, spelling := range s.spellings(name) {
		if t := s.given(spelling, rules); t > set {
			set, as = t, spelling
		}
		if t := s.givenFile(spelling); rules.File && t > set {
			set, as = t, spelling+fileSuffix
		}
	}
	return set, as
}

func (s *state) isSet(name string) truth {
	set, _ := s.lookup(name)
	return set
}

func (s *state) allSet(names []string) truth {
	result := yes
	for _, name := range names {
		result = min(result, s.isSet(name))
	}
	return result
}

func (s *state) anySet(names []string) truth {
	result := no
	for _, name := range names {
		result = max(result, s.isSet(name))
	}
	return result
}

// those keeps the variables of which "is set" has one of the given truths.
func (s *state) those(names []string, truths ...truth) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(truths, s.isSet(name)) })
}

// value applies a test to a variable's value. It is no for one that is not set, and maybe if the value is hidden.
func (s *state) value(name string, test func(string) bool) truth {
	set, as := s.lookup(name)
	variable := s.env.Variables[as]
	switch {
	case set != yes:
		return set
	case !slices.Contains(s.spellings(name), as) || (!variable.Known && !variable.Empty && variable.Declared == ""):
		return maybe
	default:
		return truthOf(test(cmp.Or(variable.Declared, variable.Value)))
	}
}

// applies says whether the image makes the check.
func (s *state) applies(check *Check) truth {
	result := yes
	if check.When != nil {
		result = s.holds(check.When, maybe)
	}
	for i := range check.Unless {
		// Exceptions are for old builds, and a tag with no version is seldom one.
		result = min(result, s.holds(&check.Unless[i], no).not())
	}
	return result
}

func (s *state) holds(condition *Condition, unversioned truth) truth {
	result := min(s.allSet(condition.Set), s.anySet(condition.Unset).not())
	if len(condition.AnySet) > 0 {
		result = min(result, s.anySet(condition.AnySet))
	}
	for name, patterns := range condition.Values {
		result = min(result, s.value(name, func(value string) bool { return matchesAny(patterns, value) }))
	}
	if len(condition.Arguments) > 0 {
		result = min(result, s.hasArgument(condition.Arguments))
	}
	if len(condition.Images) > 0 {
		result = min(result, truthOf(matchesAny(condition.Images, s.subject.Container.Image) || matchesAny(condition.Images, s.subject.ImageID)))
	}
	if condition.Version != "" {
		result = min(result, s.inVersions(condition.Version, unversioned))
	}
	if len(condition.Files) > 0 {
		result = min(result, s.mayHave(condition.Files))
	}
	return result
}

func (s *state) hasArgument(patterns []string) truth {
	return truthOf(slices.ContainsFunc(s.arguments, func(word string) bool {
		return matchesAny(patterns, word) || matchesAny(patterns, path.Base(word))
	}))
}

func (s *state) inVersions(bounds string, unversioned truth) truth {
	within, _ := inRange(parseImage(s.subject.Container.Image).tag, bounds)
	// A derived image's tag is its own, and says nothing of its parent's version.
	if within == maybe || s.how == byConfig {
		return unversioned
	}
	return within
}

// mayHave is maybe if a mount, or a derived image, could supply one of the files.
func (s *state) mayHave(files []string) truth {
	within := func(inner, outer string) bool { return strings.HasPrefix(path.Clean(inner)+"/", path.Clean(outer)+"/") }
	for _, mount := range s.subject.Container.VolumeMounts {
		if slices.ContainsFunc(files, func(file string) bool { return within(file, mount.MountPath) || within(mount.MountPath, file) }) {
			return maybe
		}
	}
	return min(maybe, truthOf(s.how == byConfig))
}
