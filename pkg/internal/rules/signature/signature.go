package signature

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/rules/rulefix"
)

// Texts is a list of strings. In YAML, one string stands for a list of one.
type Texts []string

// UnmarshalYAML accepts a string or a list of them.
func (t *Texts) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*t = Texts{node.Value}
		return nil
	}
	return node.Decode((*[]string)(t))
}

// Wording is one pattern of a signature, with logs that this very pattern must match.
type Wording struct {
	Pattern string `yaml:"pattern"`
	Example Texts  `yaml:"example,omitempty"`
}

// UnmarshalYAML accepts a pattern alone too. This form of the method keeps the decoder's refusal of unknown fields.
func (w *Wording) UnmarshalYAML(decode func(any) error) error {
	if decode(&w.Pattern) == nil {
		return nil
	}
	type fields Wording
	return decode((*fields)(w))
}

// Wordings is a list of wordings. In YAML, one pattern stands for a list of one.
type Wordings []Wording

// UnmarshalYAML accepts a pattern or a list of wordings.
func (w *Wordings) UnmarshalYAML(decode func(any) error) error {
	var one string
	if decode(&one) == nil {
		*w = Wordings{{Pattern: one}}
		return nil
	}
	return decode((*[]Wording)(w))
}

// MarshalYAML writes a wording with no example as its pattern alone.
func (w Wording) MarshalYAML() (any, error) {
	if len(w.Example) == 0 {
		return w.Pattern, nil
	}
	type fields Wording
	return fields(w), nil
}

// PatternError is a fault in one pattern of a rule. It lets the loader name the pattern's line.
type PatternError struct {
	Field string
	Index int
	Err   error
}

func (e *PatternError) Error() string { return fmt.Sprintf("%s[%d] %v", e.Field, e.Index, e.Err) }

// Signature gives a cause to the messages that its patterns match.
type Signature struct {
	ID string `yaml:"id" json:"id"`
	// Cause is unknown for a message that looks like a cause and is none. Such a signature silences those of lower rank.
	Cause v1.Cause `yaml:"cause" json:"cause"`
	// Rank decides between signatures that match one record: 1 to 4 for loose wording, 5 to 9 for exact messages.
	// Ranks 1 and 2 match only a message that tells of a failure. A signature with no rank outranks all that have one.
	Rank int `yaml:"rank,omitempty" json:"rank,omitempty"`
	// Level, "error" or "fatal", is what a matching message counts as when the program logs it lower.
	Level string `yaml:"level,omitempty" json:"level,omitempty"`
	// Confidence is the highest that a match can get. By default it follows from the rank.
	Confidence v1.Confidence `yaml:"confidence,omitempty" json:"confidence,omitempty"`
	// Wordings is the match field as written. The loader expands its fragments to give Match.
	Wordings Wordings `yaml:"match" json:"-"`
	// Match holds regular expressions, of which one must match a message. They ignore case.
	Match Texts `yaml:"-" json:"match"`
	// With holds expressions of which one must match the record, its stack or the lines around it.
	With Texts `yaml:"with,omitempty" json:"with,omitempty"`
	// Unless holds expressions of which none may match the message's line.
	Unless Texts `yaml:"unless,omitempty" json:"unless,omitempty"`
	// Facts are fixed values for what the message does not name, by capture name.
	Facts map[string]string `yaml:"facts,omitempty" json:"facts,omitempty"`
	// Summary is a sentence that stands alone. It and the other texts may use {captures}, and [a part with a
	// {capture}] that is left out when the capture is empty.
	Summary     string `yaml:"summary" json:"summary"`
	Explanation string `yaml:"explanation,omitempty" json:"explanation,omitempty"`
	// Advice is given when there is no fix and no other advice. Remedy cures this very message: it is always given,
	// in the place of Advice and of guessed fixes.
	Advice Texts `yaml:"advice,omitempty" json:"advice,omitempty"`
	Remedy Texts `yaml:"remedy,omitempty" json:"remedy,omitempty"`
	// Fix is offered for the failures that the signature explains.
	Fix *rulefix.Fix `yaml:"fix,omitempty" json:"fix,omitempty"`
	// Example holds logs that the signature explains, and NearMiss similar ones that it must not.
	Example  Texts `yaml:"example,omitempty" json:"-"`
	NearMiss Texts `yaml:"nearMiss" json:"-"`
	// UserDefined marks a signature from a user's file, whose patterns may match inside names.
	UserDefined bool `yaml:"-" json:"-"`
}

// The ranks that the choice among matches depends on.
const (
	rankLoose = 3
	rankExact = 5
	rankUser  = 10
)

func (s *Signature) rank() int {
	if s.Rank == 0 {
		return rankUser
	}
	return min(max(s.Rank, 1), rankUser)
}

// Validate says what makes the signature unusable.
func (s Signature) Validate() error {
	switch {
	case s.ID == "":
		return errors.New("id is missing")
	case s.Cause == "":
		return errors.New("cause is missing")
	case !s.Cause.Known():
		return fmt.Errorf("cause %q is not a cause code", s.Cause)
	case s.Rank < 0 || s.Rank >= rankUser:
		return fmt.Errorf("rank %d is not between 1 and %d", s.Rank, rankUser-1)
	case !slices.Contains([]string{"", "error", "fatal"}, s.Level):
		return fmt.Errorf("level %q is not error or fatal", s.Level)
	case !slices.Contains([]v1.Confidence{"", v1.Low, v1.Medium, v1.High}, s.Confidence):
		return fmt.Errorf("confidence %q is not low, medium or high", s.Confidence)
	case len(s.Match) == 0:
		return errors.New("match is missing")
	case strings.TrimSpace(s.Summary) == "":
		return errors.New("summary is missing")
	}
	if err := errors.Join(compileAll("match", s.Match), compileAll("with", s.With), compileAll("unless", s.Unless)); err != nil {
		return err
	}
	if s.Fix != nil && s.Cause == v1.Unknown {
		return &FixError{errors.New("a signature with cause unknown only silences others, so its fix would never be offered")}
	}
	patterns := slices.Concat(s.Match, s.With)
	return cmp.Or(validateFix(s.Fix, patterns, s.givenValues()), validatePlaceholders(s.templates(), patterns, s.givenValues()))
}

func (s *Signature) templates() []string {
	templates := slices.Concat([]string{s.Summary, s.Explanation}, s.Advice, s.Remedy)
	if s.Fix != nil {
		for _, name := range s.Fix.Placeholders() {
			templates = append(templates, "{"+name+"}")
		}
	}
	return templates
}

func compileAll(field string, sources Texts) error {
	for i, source := range sources {
		re, err := pattern(source).compile()
		if err != nil {
			return &PatternError{field, i, fmt.Errorf("%q: %w", source, err)}
		}
		if re.MatchString("") {
			return &PatternError{field, i, fmt.Errorf("%q matches an empty line, and so would match any", source)}
		}
	}
	return nil
}

// captureNames lists the given names and those that the patterns capture. The patterns are known to compile.
func captureNames(patterns, given []string) []string {
	known := slices.Clone(given)
	for _, source := range patterns {
		re, _ := pattern(source).compile()
		known = append(known, re.SubexpNames()...)
	}
	return known
}

// validatePlaceholders checks that whatever the texts mention can be filled in.
func validatePlaceholders(templates, patterns, given []string) error {
	known := captureNames(patterns, given)
	for _, template := range templates {
		for _, use := range placeholder().FindAllStringSubmatch(template, -1) {
			if !slices.Contains(known, use[1]) {
				return fmt.Errorf("%q uses %s, which no pattern captures", template, use[0])
			}
		}
	}
	return nil
}
