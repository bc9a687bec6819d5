package contract

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// PartError is a mistake in one part of a contract.
type PartError struct {
	// Field is the contract's field, and Key the index or name within it.
	Field, Key string
	Err        error
}

func (e *PartError) Error() string { return fmt.Sprintf("%s[%s]: %v", e.Field, e.Key, e.Err) }

func (e *PartError) Unwrap() error { return e.Err }

func at[K int | string](err error, field string, key K) error {
	return &PartError{field, fmt.Sprint(key), err}
}

// Validate reports the first thing that makes the contract unusable.
func (c *Contract) Validate() error {
	switch {
	case c.ID == "":
		return errors.New("id is required")
	case c.Title == "":
		return errors.New("title is required")
	case len(c.Images) == 0 && len(c.Config) == 0:
		return errors.New("images or config is required, to say which images the contract is for")
	case len(c.Checks) == 0:
		return errors.New("checks is required")
	case c.CommandChecks && len(c.Commands) == 0:
		return errors.New("commandChecks needs commands")
	}
	for _, name := range slices.Sorted(maps.Keys(c.Variables)) {
		if err := c.Variables[name].validate(); err != nil {
			return at(err, "variables", name)
		}
	}
	if err := cmp.Or(each("images", c.Images, validateImage), each("config", c.Config, (*Mark).validate),
		each("checks", c.Checks, c.validateCheck), each("examples", c.Examples, (*Example).validate), c.validateStorage()); err != nil {
		return err
	}
	broken := func(example Example) bool { return example.Expect == Broken.String() }
	if !slices.ContainsFunc(c.Examples, broken) || len(slices.DeleteFunc(slices.Clone(c.Examples), broken)) == 0 {
		return errors.New("examples needs one that expects broken, and a near miss that does not")
	}
	return nil
}

func each[T any](field string, items []T, validate func(*T) error) error {
	for i := range items {
		if err := validate(&items[i]); err != nil {
			return at(err, field, i)
		}
	}
	return nil
}

func validateImage(pattern *string) error {
	if last := (*pattern)[strings.LastIndex(*pattern, "/")+1:]; last == "" || strings.ContainsAny(last, ":@") {
		return fmt.Errorf("%q is not a repository such as team/app; for a tag, use a check's when.version", *pattern)
	}
	return nil
}

func (m *Mark) validate() error {
	if len(m.Labels)+len(m.Env)+len(m.Command) == 0 {
		return errors.New("needs labels, env or command")
	}
	return nil
}

func (v Variable) validate() error {
	switch {
	case count(v.Generate != "", v.Suggest != "", v.Value != "", v.Ask != "", v.Consent != "") > 1:
		return errors.New("generate, suggest, value, ask and consent exclude each other")
	case v.Generate != "" && v.Generate != GeneratePassword && v.Generate != GenerateStrongPassword:
		return fmt.Errorf("generate must be %s or %s", GeneratePassword, GenerateStrongPassword)
	case v.Consent != "" && len(v.Accepts) == 0:
		return errors.New("consent needs accepts, the values that give it")
	default:
		return nil
	}
}

func (c *Contract) validateCheck(k *Check) error {
	kinds := count(len(k.Needs) > 0, len(k.Together) > 0, len(k.Forbids) > 0, len(k.Exclusive) > 0, len(k.ExclusiveWithFile) > 0)
	switch {
	case kinds+count(k.Value != nil) != 1:
		return errors.New("needs exactly one of needs, together, forbids, exclusive, exclusiveWithFile and value")
	case slices.ContainsFunc(k.Needs, func(names []string) bool { return len(names) == 0 }):
		return errors.New("needs has an empty alternative")
	case len(k.Needs) > 0 && len(c.offered(k.Needs)) == 0:
		return errors.New("needs has no alternative that is neither insecure nor unoffered")
	case len(k.Together)+len(k.Exclusive) > 0 && len(k.names()) < 2:
		return errors.New("together and exclusive need two variables or more")
	}
	for _, name := range k.names() {
		if name == "" || strings.ContainsAny(name, "= \t\n") {
			return fmt.Errorf("%q is not a variable's name", name)
		}
	}
	errs := []error{validateMessages(slices.Concat(k.Messages, k.Hints)), k.When.validate(), k.Value.validate()}
	for i := range k.Unless {
		errs = append(errs, k.Unless[i].validate())
	}
	return errors.Join(errs...)
}

func validateMessages(messages []string) error {
	for _, message := range messages {
		if strings.TrimSpace(message) == "" || slices.Contains(strings.Split(message, gap), "") {
			return fmt.Errorf("the message %q is empty, or starts or ends with a gap", message)
		}
	}
	return nil
}

func (c *Condition) validate() error {
	if c == nil {
		return nil
	}
	if c.empty() {
		return errors.New("a condition is empty")
	}
	_, err := inRange("", c.Version)
	return err
}

func (r *ValueRule) validate() error {
	switch {
	case r == nil:
		return nil
	case len(r.Of) == 0 || r.Must == "":
		return errors.New("value needs of and must")
	case r.Matches+r.Refuses == "" && r.MinLength+r.MaxLength+r.Classes == 0:
		return errors.New("value needs matches, refuses, minLength, maxLength or classes")
	}
	_, matchesErr := regexp.Compile(r.Matches)
	_, refusesErr := regexp.Compile(r.Refuses)
	return errors.Join(matchesErr, refusesErr)
}

func (e *Example) validate() error {
	if e.Expect != unrelated && !slices.Contains(outcomeNames, e.Expect) {
		return fmt.Errorf("expect must be %s", prose.List(append(slices.Clone(outcomeNames), unrelated), "or"))
	}
	return nil
}

func count(conditions ...bool) int {
	return len(slices.DeleteFunc(conditions, func(holds bool) bool { return !holds }))
}
