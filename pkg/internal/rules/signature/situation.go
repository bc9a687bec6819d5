package signature

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/rulefix"
)

// Situation is one of the cases of a cause, which facts tell apart from the others. It applies once the cause is chosen.
type Situation struct {
	ID    string `yaml:"id" json:"id"`
	Cause Texts  `yaml:"cause" json:"cause"`
	// Rule holds the IDs of which the finding's rule must be one.
	Rule Texts `yaml:"rule,omitempty" json:"rule,omitempty"`
	// These hold regular expressions for the texts of a Failure. One of each field must match.
	Match   Texts `yaml:"match,omitempty" json:"match,omitempty"`
	Log     Texts `yaml:"log,omitempty" json:"log,omitempty"`
	Image   Texts `yaml:"image,omitempty" json:"image,omitempty"`
	Command Texts `yaml:"command,omitempty" json:"command,omitempty"`
	Env     Texts `yaml:"env,omitempty" json:"env,omitempty"`

	ExitCode []int32 `yaml:"exitCode,omitempty" json:"exitCode,omitempty"`
	// When holds conditions that must all be true, or false where "not " stands before one.
	When Texts `yaml:"when,omitempty" json:"when,omitempty"`

	// Summary replaces the finding's, and Explanation is added to it. Advice and Remedy are as in a signature.
	Summary     string `yaml:"summary,omitempty" json:"summary,omitempty"`
	Explanation string `yaml:"explanation,omitempty" json:"explanation,omitempty"`
	Advice      Texts  `yaml:"advice,omitempty" json:"advice,omitempty"`
	Remedy      Texts  `yaml:"remedy,omitempty" json:"remedy,omitempty"`
	// Fix is offered for the failures that the situation fits.
	Fix *rulefix.Fix `yaml:"fix,omitempty" json:"fix,omitempty"`

	// Example holds a text for each pattern, and NearMiss similar ones that no pattern matches.
	Example  Texts `yaml:"example,omitempty" json:"-"`
	NearMiss Texts `yaml:"nearMiss,omitempty" json:"-"`
}

// Failure is a finding as situations see it.
type Failure struct {
	Cause v1.Cause
	Rule  string
	// Message has the deciding messages, and Env a NAME=value on each line.
	Message, Log, Image, Command, Env string
	ExitCode                          *int32
	Holds                             map[Condition]bool
	// Values are for the placeholders that no pattern captures.
	Values map[string]string
	// HasRemedy leaves out the situations that are about a cause as a whole, since the remedy for a message says more.
	HasRemedy bool
}

// Guidance is what a situation says of a failure.
type Guidance struct {
	Summary, Explanation string
	Advice, Remedy       []string
	Fix                  FilledFix
}

// FailureValues are the placeholders that every situation may use.
var FailureValues = []string{
	"image", "tag", "workload", "container", "namespace", "path", "address", "port", "user", "variable", "module", "mount", "volume",
}

// patternFields names what Patterns returns.
var patternFields = []string{"match", "log", "image", "command", "env"}

// Patterns gives the fields that hold patterns, by their names in YAML.
func (s *Situation) Patterns() map[string]*Texts {
	return map[string]*Texts{"match": &s.Match, "log": &s.Log, "image": &s.Image, "command": &s.Command, "env": &s.Env}
}

func (s *Situation) allPatterns() Texts {
	return slices.Concat(s.Match, s.Log, s.Image, s.Command, s.Env)
}

// Situate returns the guidance of the situation that fits and demands the most, or of equals the first.
func Situate(situations []Situation, f Failure) (best Guidance, found bool) {
	const logEnd = 16 << 10
	texts := lists.Map([]string{f.Message, f.Log[max(len(f.Log)-logEnd, 0):], f.Image, f.Command, f.Env}, textOf)
	most := -1
	for i := range situations {
		s := &situations[i]
		if !s.factsFit(f) || s.demands() <= most {
			continue
		}
		if values := s.capture(texts, f.Values); values != nil {
			fill := func(template string) string { return render(template, values) }
			best = Guidance{fill(s.Summary), fill(s.Explanation), lists.Map(s.Advice, fill), lists.Map(s.Remedy, fill), fillFix(s.Fix, values)}
			most = s.demands()
		}
	}
	return best, most >= 0
}

func (s *Situation) factsFit(f Failure) bool {
	switch {
	case !slices.Contains(s.Cause, string(f.Cause)), len(s.Rule) > 0 && !slices.Contains(s.Rule, f.Rule):
		return false
	case len(s.ExitCode) > 0 && (f.ExitCode == nil || !slices.Contains(s.ExitCode, *f.ExitCode)):
		return false
	case f.HasRemedy && len(s.Rule)+len(s.allPatterns()) == 0:
		return false
	}
	return !slices.ContainsFunc(s.When, func(condition string) bool {
		name, negated := strings.CutPrefix(condition, "not ")
		return f.Holds[Condition(name)] == negated
	})
}

// capture returns the known values with what the patterns capture, or nil if a field has no pattern that matches its text.
func (s *Situation) capture(texts []text, known captures) captures {
	values := captures{}
	maps.Copy(values, known)
	for i, sources := range []Texts{s.Match, s.Log, s.Image, s.Command, s.Env} {
		found := findAny(sources, texts[i])
		if found == nil && len(sources) > 0 {
			return nil
		}
		maps.Copy(values, found)
	}
	return values
}

// demands measures how narrow a situation is. A pattern counts double, since it fits far fewer pods than a condition does.
func (s *Situation) demands() int {
	count := len(s.When) + min(len(s.Rule), 1) + min(len(s.ExitCode), 1)
	for _, sources := range []Texts{s.Match, s.Log, s.Image, s.Command, s.Env} {
		count += 2 * min(len(sources), 1)
	}
	return count
}

// Validate says what makes the situation unusable.
func (s Situation) Validate() error {
	templates := slices.Concat([]string{s.Summary, s.Explanation}, s.Advice, s.Remedy)
	if len(s.Cause) == 0 {
		return errors.New("cause is missing")
	} else if strings.TrimSpace(strings.Join(templates, "")) == "" && s.Fix == nil {
		return errors.New("summary, explanation, advice or remedy is missing")
	}
	for _, cause := range s.Cause {
		if !v1.Cause(cause).Known() {
			return fmt.Errorf("cause %q is not a cause code", cause)
		}
	}
	for i, condition := range s.When {
		if !slices.Contains(Conditions, Condition(strings.TrimPrefix(condition, "not "))) {
			return &PatternError{"when", i, fmt.Errorf("%q is not one of the conditions %v", condition, Conditions)}
		} else if slices.Contains(s.When, "not "+condition) {
			return &PatternError{"when", i, fmt.Errorf("%q stands beside its opposite, so the situation could never apply", condition)}
		}
	}
	if i := slices.IndexFunc(s.ExitCode, func(code int32) bool { return code < 0 || code > 255 }); i >= 0 {
		return &PatternError{"exitCode", i, fmt.Errorf("%d is not between 0 and 255", s.ExitCode[i])}
	}
	if unclosed := lists.Find(templates, func(t string) bool { return strings.Count(t, "[") > strings.Count(t, "]") }); unclosed != nil {
		return fmt.Errorf("%q has a [ that is not closed", *unclosed)
	}
	for _, field := range patternFields {
		if err := compileAll(field, *s.Patterns()[field]); err != nil {
			return err
		}
	}
	return cmp.Or(validateFix(s.Fix, s.allPatterns(), FailureValues), validatePlaceholders(templates, s.allPatterns(), FailureValues))
}
