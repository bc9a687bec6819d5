package rules

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

const ledger = header + `fragments:
  shut: [closed, '{frozen}']
  frozen: 'frozen(?: solid)?'
signatures:
  - id: shop/ledger
    cause: dependency-state
    match:
      - pattern: 'ledger {subject} is {shut}'
        example: 'ERROR ledger main is frozen solid'
      - pattern: '{cannot} post to ledger {subject}'
        example: 'ERROR could not post to ledger main'
    summary: 'Ledger {subject} takes no entries.'
    nearMiss: 'ERROR ledger main is late'
`

func mustRead(t *testing.T, text string) Rule {
	t.Helper()
	rules, err := parse("rules.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return rules[0]
}

func TestOwnAndBuiltInFragmentsAreExpanded(t *testing.T) {
	catalogue := mustLoad(t, write(t, ledger))
	if failures, warnings := catalogue.own[0].Test(); len(failures)+len(warnings) > 0 {
		t.Error(failures, warnings)
	}
	for _, log := range []string{"ledger east is closed", "unable to post to ledger east"} {
		if best := catalogue.Explain(signature.Run{Log: log}).Best; best == nil || best.Summary != "Ledger east takes no entries." {
			t.Errorf("%q was read as %+v", log, best)
		}
	}
}

func TestBracesAreTextInAFileWithNoFragments(t *testing.T) {
	rule := mustRead(t, header+`signatures:
  - id: shop/template
    cause: config-invalid
    match: ['no value for {config}', 'no value for {region}']
    summary: A placeholder has no value.
    example: ['no value for {config}', 'no value for {region}']
    nearMiss: no value for configuration
`)
	if failures, warnings := rule.Test(); len(failures)+len(warnings) > 0 {
		t.Error(failures, warnings)
	}
}

func TestBadFragmentsNameTheirLine(t *testing.T) {
	var doubling strings.Builder
	for i := range 20 {
		fmt.Fprintf(&doubling, "\n  f%d: '{f%d}{f%[2]d}'", i, i+1)
	}
	const frozen = "frozen: 'frozen(?: solid)?'"
	for want, edit := range map[string][2]string{
		`:10: shop/ledger: match[0] uses {shot}, which is not a fragment`: {"is {shut}", "is {shot}"},
		`:5: fragment "frozen" is circular`:                               {frozen, "frozen: '{shut}'"},
		`:5: fragment "frozen" is not valid`:                              {frozen, "frozen: 'a)(b'"},
		`:5: fragment "frozen" is empty`:                                  {frozen, "frozen: [a, '']"},
		`:6: fragment "path" has the name of a capture`:                   {frozen, frozen + "\n  path: a"},
		`:6: fragment "Ice" needs a name`:                                 {frozen, frozen + "\n  Ice: a"},
		`:6: fragment "f0" is over 64 KiB`:                                {frozen, frozen + doubling.String() + "\n  f20: a"},
		`:11: unknown field "exampel"`:                                    {"example: 'ERROR ledger", "exampel: 'ERROR ledger"},
	} {
		if _, err := parse("rules.yaml", []byte(strings.Replace(ledger, edit[0], edit[1], 1))); !holds(err, "rules.yaml"+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnExampleMustMatchItsOwnPattern(t *testing.T) {
	failures := failuresOf(mustRead(t, strings.Replace(ledger, "could not post to ledger main", "ledger main is closed", 1)))
	if want := `match "{cannot} post to ledger {subject}" does not match its example`; !holds(errors.Join(failures...), want) {
		t.Errorf("got %v, want %s", failures, want)
	}
}

func TestPatternsWithNoExampleWarnUsersAndFailBuiltInRules(t *testing.T) {
	field := func(text string) string { return ledger + "    " + text }
	check := func(text string) string {
		return strings.Replace(small, "    examples:", "      - "+text+"\n    examples:", 1)
	}
	for want, text := range map[string]string{
		"match[1] has no example":     strings.Replace(ledger, "        example: 'ERROR could not post to ledger main'\n", "", 1),
		"with[1] has no example":      field("with: [ledger, journal]"),
		"unless[0] has no near miss":  field("unless: test ledger"),
		`the message "no team given"`: check("{forbids: [OLD], messages: [no team given]}"),
		`matches "\\w+"`:              check(`value: {of: [TEAM_TOKEN], must: be a word, matches: '\w+'}`),
		`refuses "none"`:              check(`value: {of: [TEAM_TOKEN], must: be a token, refuses: none}`),
		`storage: the message "is not empty"`: small +
			"    dataDir: /data\n    storage: {variable: DATA, needsSubfolder: [is not empty]}",
	} {
		rule := mustRead(t, text)
		if failures, warnings := rule.Test(); len(failures) > 0 || len(warnings) != 1 || !holds(warnings[0], want) {
			t.Errorf("a user's rule gives %v and %v, want the warning %s", failures, warnings, want)
		}
		rule.File = ""
		if failures := failuresOf(rule); len(failures) != 1 || !holds(failures[0], want) {
			t.Errorf("a built-in rule gives %v, want the failure %s", failures, want)
		}
	}
}

func TestAFailingExampleIsNotAlsoCalledMissing(t *testing.T) {
	rule := mustRead(t, strings.Replace(ledger, "could not post", "will not post", 1))
	if failures, warnings := rule.Test(); len(failures) != 1 || !holds(failures[0], "will not post") || len(warnings) > 0 {
		t.Errorf("got %v and %v, want one failure and no warning", failures, warnings)
	}
}

func holds(err error, text string) bool { return err != nil && strings.Contains(err.Error(), text) }
