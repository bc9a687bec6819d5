package rules

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// untestedInContract names the messages, hints and value patterns that could be removed with no example failing.
func untestedInContract(c *contract.Contract) []error {
	var warnings []error
	failing := len(c.Test())
	for i, check := range c.Checks {
		try := func(field, text string, without contract.Check) {
			changed := *c
			changed.Checks = slices.Clone(c.Checks)
			changed.Checks[i] = without
			if text != "" && len(changed.Test()) == failing {
				err := fmt.Errorf("%s %q has no example", field, text)
				warnings = append(warnings, &contract.PartError{Field: "checks", Key: strconv.Itoa(i), Err: err})
			}
		}
		for _, text := range slices.Concat(check.Messages, check.Hints) {
			without, same := check, func(other string) bool { return other == text }
			without.Messages = slices.DeleteFunc(slices.Clone(check.Messages), same)
			without.Hints = slices.DeleteFunc(slices.Clone(check.Hints), same)
			try("the message", text, without)
		}
		if check.Value != nil {
			without, value := check, *check.Value
			without.Value, value.Matches = &value, ""
			try("matches", check.Value.Matches, without)
			value.Matches, value.Refuses = check.Value.Matches, ""
			try("refuses", check.Value.Refuses, without)
		}
	}
	return warnings
}
