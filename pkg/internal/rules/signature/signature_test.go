package signature

import (
	"regexp"
	"strings"
	"testing"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

func ledger() Signature {
	return Signature{
		ID: "shop/ledger", Cause: v1.DependencyState, Match: Texts{`ledger {subject} is closed(?: since (?P<day>\w+))?`},
		Summary: "Ledger `{subject}` is closed[ since {day}].", Advice: Texts{"Open `{subject}`."},
		Example: Texts{"ledger main is closed"}, NearMiss: Texts{"ledger main is open"},
	}
}

func TestValidateNamesTheFault(t *testing.T) {
	for want, spoil := range map[string]func(*Signature){
		"id is missing":        func(s *Signature) { s.ID = "" },
		"cause is missing":     func(s *Signature) { s.Cause = "" },
		`cause "sad"`:          func(s *Signature) { s.Cause = "sad" },
		"rank 12":              func(s *Signature) { s.Rank = 12 },
		`level "loud"`:         func(s *Signature) { s.Level = "loud" },
		`confidence "sure"`:    func(s *Signature) { s.Confidence = "sure" },
		"match is missing":     func(s *Signature) { s.Match = nil },
		"summary is missing":   func(s *Signature) { s.Summary = " " },
		`unless[0] "(": error`: func(s *Signature) { s.Unless = Texts{"("} },
		"matches an empty":     func(s *Signature) { s.Match = Texts{"x*"} },
		"uses {month}, which ": func(s *Signature) { s.Explanation = "Since {month}." },
	} {
		s := ledger()
		spoil(&s)
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := ledger().Validate(); err != nil {
		t.Error(err)
	}
}

func TestTestReportsEachFailure(t *testing.T) {
	s := ledger()
	s.Example, s.NearMiss = s.NearMiss, s.Example
	if failures := s.Test(); len(failures) != 2 {
		t.Errorf("swapped example and near miss: %v", failures)
	}
	s.Example, s.NearMiss = nil, nil
	if failures := s.Test(); len(failures) != 2 {
		t.Errorf("no example and no near miss: %v", failures)
	}
}

func TestASignatureWithNoRankWins(t *testing.T) {
	signatures, _ := builtIn(t)
	log := "INFO ledger main is closed since Monday: connection refused\npanic: no ledger"
	best := Explain(append(signatures, ledger()), nil, Run{Log: log}).Best
	if best == nil || best.Summary != "Ledger `main` is closed since Monday." || best.Advice[0] != "Open `main`." {
		t.Errorf("got %+v", best)
	}
}

func TestMayMatchRulesOutTextThatCannotMatch(t *testing.T) {
	for _, test := range []struct{ source, met, unmet string }{
		{`No Such file`, "no such file", "no such host"},
		{`can.t open {path}: gone`, "can't open /a: gone", "can't open /a"},
		{`colou?r\.go`, "color.go", "colour go"},
		{`(?:read|write) failed`, "write failed", "seek failed"},
		{`(?:fatal )?[a-z|)]+rror`, "error", "fatal"},
		{`bad (?:key|\d+)|gone.*away`, "bad 7", "went away"},
		{`(?-i:ab){0,2}\x41cd`, "acd", "ab41"},
	} {
		if !mayMatch(test.source, test.met) || mayMatch(test.source, test.unmet) {
			t.Errorf("%s should allow %q and rule out %q", test.source, test.met, test.unmet)
		}
	}
}

// The search for literals may only ever save work: it must not hide a match.
func FuzzMayMatch(f *testing.F) {
	f.Add(`(?:read|write)s? (?P<n>\d+) by[]t]es{1,2}`, "Write 12 bytes")
	f.Add(`a{,2}\x41\101[[:alpha:]]+(?i)bc`, "a{,2}AAxbc")
	f.Fuzz(func(t *testing.T, source, plain string) {
		may := mayMatch(source, strings.ToLower(plain))
		re, err := regexp.Compile("(?im)" + source)
		// Two letters outside ASCII fold to ASCII ones, and no log spells a message with them.
		if err == nil && !strings.ContainsAny(source+plain, "\u017f\u212a") && re.MatchString(plain) && !may {
			t.Errorf("%q matches %q, but is ruled out", source, plain)
		}
	})
}
