package contract

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// parse gives a valid contract with some fields replaced.
func parse(t *testing.T, fields string) *Contract {
	t.Helper()
	const valid = `{id: app, title: App, images: [team/app], checks: [{needs: [[A]], messages: [A is unset]}],
  examples: [{image: team/app, expect: broken}, {env: {A: a}, expect: met}]}`
	var c Contract
	for _, text := range []string{valid, "{" + fields + "}"} {
		if err := yaml.Unmarshal([]byte(text), &c); err != nil {
			t.Fatal(err)
		}
	}
	return &c
}

func TestBuiltInContractsAreValidAndPassTheirExamples(t *testing.T) {
	for _, c := range builtIn(t) {
		if err, failures := c.Validate(), c.Test(); err != nil || failures != nil {
			t.Errorf("%s: %v %v", c.ID, err, failures)
		}
	}
}

func TestValidateNamesTheFault(t *testing.T) {
	for fields, want := range map[string]string{
		`title: ""`:                                           "title is required",
		`images: []`:                                          "images or config is required",
		`images: ["team/app:1"]`:                              `images[0]: "team/app:1" is not a repository`,
		`config: [{}]`:                                        "config[0]: needs labels, env or command",
		`commandChecks: true`:                                 "commandChecks needs commands",
		`variables: {A: {ask: a, value: b}}`:                  "variables[A]: generate, suggest, value, ask and consent exclude each other",
		`variables: {A: {generate: uuid}}`:                    "generate must be password or strong-password",
		`variables: {A: {consent: terms}}`:                    "consent needs accepts",
		`variables: {A: {insecure: true}}`:                    "no alternative that is neither insecure nor unoffered",
		`checks: [{needs: [[A]], forbids: [B]}]`:              "checks[0]: needs exactly one of",
		`checks: [{needs: [[]]}]`:                             "an empty alternative",
		`checks: [{together: [A]}]`:                           "two variables or more",
		`checks: [{forbids: [A=b]}]`:                          `"A=b" is not a variable's name`,
		`checks: [{forbids: [A], hints: ["a ... "]}]`:         "ends with a gap",
		`checks: [{forbids: [A], unless: [{}]}]`:              "a condition is empty",
		`checks: [{forbids: [A], when: {version: "7"}}]`:      `"7" is not a bound`,
		`checks: [{value: {of: [A], must: fit}}]`:             "value needs matches, refuses",
		`checks: [{value: {of: [A], must: fit, matches: (}}]`: "missing closing )",
		`storage: {variable: DATA}`:                           "storage needs dataDir",
		`dataDir: /d, storage: {moved: {to: d}}`:              "storage.moved needs a folder",
		`examples: [{expect: fine}]`:                          "examples[0]: expect must be",
		`examples: [{expect: broken}]`:                        "a near miss",
	} {
		if err := parse(t, fields).Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}

func TestAFailingExampleSaysWhy(t *testing.T) {
	for fields, want := range map[string]string{
		`examples: [{image: other, expect: broken}]`:                 "does not recognise",
		`examples: [{image: team/app, expect: met}]`:                 "expected met, but it is broken",
		`examples: [{image: team/app, expect: broken, blames: [B]}]`: "expected it to blame B, but it blames A",
		`examples: [{image: team/app, expect: broken, log: other}]`:  "no message matches the log",
		`checks: [{needs: [[A]]}, {forbids: [A]}]`:                   "the fix does not meet the contract",
	} {
		if failures := parse(t, fields).Test(); len(failures) == 0 || !strings.Contains(failures[0].Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, failures, want)
		}
	}
}
