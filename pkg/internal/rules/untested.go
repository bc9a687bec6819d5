package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// untestedInContract names the messages and hints that are in no example's log, and the value patterns that could be
// removed with no example failing.
func untestedInContract(c *contract.Contract) []error {
	var warnings []error
	for i, check := range c.Checks {
		warn := func(what, text string) {
			err := fmt.Errorf("%s %q has no example", what, text)
			warnings = append(warnings, &contract.PartError{Field: "checks", Key: strconv.Itoa(i), Err: err})
		}
		for _, message := range slices.Concat(check.Messages, check.Hints) {
			if !inSomeLog(*c, check, message) {
				warn("the message", message)
			}
		}
		if check.Value == nil {
			continue
		}
		withoutMatches, withoutRefuses := *check.Value, *check.Value
		withoutMatches.Matches, withoutRefuses.Refuses = "", ""
		if check.Value.Matches != "" && passesWith(*c, i, withoutMatches) {
			warn("matches", check.Value.Matches)
		}
		if check.Value.Refuses != "" && passesWith(*c, i, withoutRefuses) {
			warn("refuses", check.Value.Refuses)
		}
	}
	storage, moved := c.Storage, cmp.Or(c.Storage.Moved, &contract.Moved{})
	for _, message := range slices.Concat(storage.NeedsSubfolder, storage.AccountMissing, moved.Messages, moved.Empty) {
		if !inSomeLog(*c, contract.Check{Needs: [][]string{{"ANY"}}}, message) {
			warnings = append(warnings, fmt.Errorf("storage: the message %q has no example", message))
		}
	}
	return warnings
}

// inSomeLog reports whether the message, with no other beside it, identifies the image in one of the examples' logs.
func inSomeLog(c contract.Contract, check contract.Check, message string) bool {
	check.Messages = []string{message}
	c.Checks = []contract.Check{check}
	return slices.ContainsFunc(c.Examples, func(example contract.Example) bool {
		logAlone := contract.Subject{Container: &corev1.Container{}, Env: &evidence.Environment{Unseen: true}, Log: example.Log}
		return contract.Judge(logAlone, []contract.Contract{c}) != nil
	})
}

// passesWith reports whether the examples still pass when one check has another limit on its value.
func passesWith(c contract.Contract, check int, value contract.ValueRule) bool {
	c.Checks = slices.Clone(c.Checks)
	c.Checks[check].Value = &value
	return len(c.Test()) == 0
}
