package signature

import (
	"fmt"
	"maps"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/rulefix"
)

// FixError is a fault in a rule's fix. It lets the loader name the fix's line.
type FixError struct{ Err error }

func (e *FixError) Error() string { return "fix: " + e.Err.Error() }

// FilledFix is a rule's fix for one failure. Both fields are nil if the rule has none.
type FilledFix struct {
	Fix *rulefix.Fix
	// Err says why the failure's values do not fit the fix.
	Err error
}

func fillFix(f *rulefix.Fix, values captures) FilledFix {
	if f == nil {
		return FilledFix{}
	}
	filled, err := f.Fill(values)
	if err != nil {
		return FilledFix{Err: err}
	}
	return FilledFix{Fix: filled}
}

func validateFix(f *rulefix.Fix, patterns, given []string) error {
	if f == nil {
		return nil
	}
	if err := f.Validate(captureNames(patterns, given)); err != nil {
		return &FixError{err}
	}
	return nil
}

// ExampleFixes says what the signature's fix does for its examples, and fails for each that it cannot be filled in from.
func (s Signature) ExampleFixes() (fixes []string, failures []error) {
	for _, example := range s.Examples() {
		switch best := Explain([]Signature{s}, nil, Run{Log: example}).Best; {
		case best == nil:
		case best.Fix.Err != nil:
			failures = append(failures, &FixError{fmt.Errorf("for example %q, %w", example, best.Fix.Err)})
		case best.Fix.Fix != nil:
			fixes = lists.AppendNew(fixes, best.Fix.Fix.String())
		}
	}
	return fixes, failures
}

func (s *Signature) givenValues() []string {
	return slices.Concat(foundNearby, slices.Collect(maps.Keys(s.Facts)))
}
