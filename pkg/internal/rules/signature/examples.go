package signature

import (
	"errors"
	"fmt"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// Examples lists the examples of the signature's wordings, and then its own.
func (s Signature) Examples() Texts {
	var examples Texts
	for _, wording := range s.Wordings {
		examples = append(examples, wording.Example...)
	}
	return append(examples, s.Example...)
}

// explains reports whether the signature, with no other beside it, accounts for a log.
func (s Signature) explains(log string) bool {
	if s.Cause == v1.Unknown {
		return len(newMatcher(Run{Log: log}).matches([]Signature{s})) > 0
	}
	best := Explain([]Signature{s}, nil, Run{Log: log}).Best
	return best != nil && best.Rule == s.ID
}

// Test runs the signature on its examples and near misses, and each wording on its own examples.
func (s Signature) Test() []error {
	failures := testExamples(s.Examples(), s.NearMiss, s.explains)
	if s.Fix != nil {
		_, unfilled := s.ExampleFixes()
		failures = append(failures, unfilled...)
	}
	for i, wording := range s.Wordings {
		only := s
		only.Match = s.Match[i : i+1]
		for _, example := range wording.Example {
			if !only.explains(example) && s.explains(example) {
				failures = append(failures, fmt.Errorf("match %q does not match its example %q", wording.Pattern, example))
			}
		}
	}
	return failures
}

// Untested names the patterns that no example or near miss depends on.
func (s Signature) Untested() []error {
	examples := s.Examples()
	match := untested("match", "example", s.Match, func(one Texts) bool {
		only := s
		only.Match = one
		// A pattern's own example counts even if it fails, since Test reports that.
		return len(s.Wordings[slices.Index(s.Match, one[0])].Example) > 0 || slices.ContainsFunc(examples, only.explains)
	})
	with := untested("with", "example", s.With, func(one Texts) bool {
		only := s
		only.With = one
		return slices.ContainsFunc(examples, only.explains)
	})
	unless := untested("unless", "near miss", s.Unless, func(one Texts) bool {
		only, none := s, s
		only.Unless, none.Unless = one, nil
		return slices.ContainsFunc(s.NearMiss, func(miss string) bool { return none.explains(miss) && !only.explains(miss) })
	})
	return slices.Concat(match, with, unless)
}

// recognises takes an example for both an image's name and a log.
func (p Program) recognises(example string) bool {
	return recognise([]Program{p}, Run{Log: example, Image: example}) != nil
}

// Test runs the program's patterns on its examples and near misses.
func (p Program) Test() []error { return testExamples(p.Example, p.NearMiss, p.recognises) }

// Untested names the patterns that match no example.
func (p Program) Untested() []error {
	tested := func(one Texts) bool { return slices.ContainsFunc(p.Example, Program{Match: one}.recognises) }
	return slices.Concat(untested("image", "example", p.Image, tested), untested("match", "example", p.Match, tested))
}

func (s Situation) matchesText(example string) bool {
	return findAny(s.allPatterns(), textOf(example)) != nil
}

// Test runs the situation's patterns, if it has any, on its examples and near misses.
func (s Situation) Test() []error {
	if len(s.allPatterns()) == 0 {
		return nil
	}
	return testExamples(s.Example, s.NearMiss, s.matchesText)
}

// Untested names the patterns that match no example.
func (s Situation) Untested() (warnings []error) {
	tested := func(one Texts) bool { return slices.ContainsFunc(s.Example, Situation{Match: one}.matchesText) }
	for _, field := range patternFields {
		warnings = append(warnings, untested(field, "example", *s.Patterns()[field], tested)...)
	}
	return warnings
}

func untested(field, lacks string, sources Texts, tested func(one Texts) bool) []error {
	var warnings []error
	for i := range sources {
		if !tested(sources[i : i+1]) {
			warnings = append(warnings, &PatternError{field, i, fmt.Errorf("has no %s", lacks)})
		}
	}
	return warnings
}

func testExamples(examples, nearMisses Texts, fits func(log string) bool) []error {
	var failures []error
	if len(examples) == 0 {
		failures = append(failures, errors.New("example is missing"))
	}
	if len(nearMisses) == 0 {
		failures = append(failures, errors.New("nearMiss is missing"))
	}
	for _, example := range examples {
		if !fits(example) {
			failures = append(failures, fmt.Errorf("does not match its example %q", example))
		}
	}
	for _, miss := range nearMisses {
		if fits(miss) {
			failures = append(failures, fmt.Errorf("matches its near miss %q", miss))
		}
	}
	return failures
}
