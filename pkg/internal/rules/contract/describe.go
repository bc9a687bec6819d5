package contract

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Requirement is one check, for a reader. Insecure ways to meet it are left out.
type Requirement struct {
	// Text completes "The image", as in "needs A and B, or C".
	Text string
	// AnyOf lists the ways to meet a need for variables; it is empty for a check that refuses something.
	AnyOf [][]string
	// Conditional marks a check that is made only for some variables, commands or versions, which Text then names.
	Conditional bool
	FirstStart  bool
}

// Requirements describes the contract's checks.
func (c *Contract) Requirements() []Requirement {
	requirements := make([]Requirement, len(c.Checks))
	for i := range c.Checks {
		check := &c.Checks[i]
		names := slices.DeleteFunc(check.names(), func(name string) bool { return c.Variables[name].Insecure && len(check.names()) > 1 })
		text := c.demand(check, names) + c.whenClause(check)
		// The exceptions to a rule for values are more than a reader needs.
		if exceptionClauses := c.exceptionClauses(check); len(exceptionClauses) > 0 && check.Value == nil {
			text += ", unless " + strings.Join(exceptionClauses, ", or ")
		}
		if check.OnlyWithMessage {
			text += " (in some builds)"
		}
		conditional := check.When != nil || check.OnlyWithMessage
		requirements[i] = Requirement{text, c.offered(check.Needs), conditional, c.FirstStart && !check.EveryStart}
	}
	return requirements
}

// narrow returns a copy of the contract without the checks and conditions that an image's name and tag settle.
func (c *Contract) narrow(image string, by recognition) *Contract {
	e := &evaluation{Contract: c, subject: Subject{Container: &corev1.Container{Image: image}}, recognisedBy: by}
	// settle returns what is left open of a condition: nil if it is sure to hold.
	settle := func(condition Condition, unversioned truth) (rest *Condition, possible bool) {
		named := e.holds(&Condition{Images: condition.Images, Version: condition.Version}, unversioned)
		if named == yes {
			condition.Images, condition.Version = nil, ""
		}
		if condition.empty() {
			return nil, true
		}
		return &condition, named != no
	}
	narrowed := *c
	narrowed.Checks = nil
	for _, check := range c.Checks {
		made, exceptions := true, check.Unless
		if check.Unless = nil; check.When != nil {
			check.When, made = settle(*check.When, maybe)
		}
		for _, exception := range exceptions {
			if rest, possible := settle(exception, no); rest == nil {
				made = false
			} else if possible {
				check.Unless = append(check.Unless, *rest)
			}
		}
		if made {
			narrowed.Checks = append(narrowed.Checks, check)
		}
	}
	return &narrowed
}

// demand words what a check demands of some of its variables.
func (c *Contract) demand(check *Check, names []string) string {
	switch {
	case len(check.Needs) > 0:
		return "needs " + c.alternatives(check.Needs)
	case len(check.Together) > 0:
		return "needs " + prose.List(check.Together, "and") + " together or not at all"
	case len(check.Forbids) > 0:
		return "refuses to start with " + prose.List(names, "or") + " set"
	case len(check.Exclusive) > 0:
		return "takes only one of " + prose.List(names, "and")
	case len(check.ExclusiveWithFile) > 0 && len(names) == 1:
		return "takes only one of " + names[0] + " and " + names[0] + fileSuffix
	case len(check.ExclusiveWithFile) > 0:
		return "refuses " + prose.List(names, "or") + " along with its " + fileSuffix + " form"
	default:
		return "needs " + prose.List(names, "and") + " to " + check.Value.Must
	}
}

func (c *Contract) alternatives(needs [][]string) string {
	var ways []string
	separator := " or "
	for _, names := range c.offered(needs) {
		if ways = append(ways, prose.List(names, "and")); len(names) > 1 {
			separator = ", or "
		}
	}
	return strings.Join(ways, separator)
}

// whenClause words a check's When, with a space before it.
func (c *Contract) whenClause(check *Check) string {
	if check.When == nil {
		return ""
	}
	return " when " + check.When.describe()
}

// exceptionClauses words the exceptions to a check, leaving out the insecure ones.
func (c *Contract) exceptionClauses(check *Check) []string {
	var exceptionClauses []string
	for _, condition := range check.Unless {
		names := slices.Concat(condition.Set, condition.AnySet, slices.Collect(maps.Keys(condition.Values)))
		if len(c.offered([][]string{names})) > 0 {
			exceptionClauses = append(exceptionClauses, condition.describe())
		}
	}
	return exceptionClauses
}

func (c *Condition) describe() string {
	var parts []string
	add := func(items []string, before, conjunction, after string) {
		if len(items) > 0 {
			parts = append(parts, before+prose.List(items, conjunction)+after)
		}
	}
	add(c.Set, "", "and", " "+verb(c.Set)+" set")
	add(c.AnySet, "", "or", " is set")
	add(c.Unset, "", "and", " "+verb(c.Unset)+" not set")
	for _, name := range slices.Sorted(maps.Keys(c.Values)) {
		add(c.Values[name], name+" is ", "or", "")
	}
	withoutStars := func(pattern string) string { return strings.Trim(pattern, "*") }
	add(lists.Map(c.Arguments, withoutStars), "it is run with ", "or", "")
	add(lists.Map(c.Images, withoutStars), "its name has ", "or", "")
	bounds := strings.Fields(c.Version)
	for i, bound := range bounds {
		bounds[i] = strings.NewReplacer(">=", "at least ", "<", "below ").Replace(bound)
	}
	add(bounds, "its version is ", "and", "")
	add(c.Files, "a file at ", "or", " settles it")
	return strings.Join(parts, " and ")
}

func verb(names []string) string { return prose.Plural(len(names), "is", "are") }
