package rules

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

const header = "apiVersion: why-crash/v1\nkind: Rules\n"

const small = header + `contracts:
  - id: team/db
    title: Team DB
    images: [library/mysql]
    checks:
      - needs: [[TEAM_TOKEN]]
    examples:
      - {image: mysql, expect: broken}
      - {env: {TEAM_TOKEN: t}, expect: met}
`

func write(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "rules.yaml")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func mustLoad(t testing.TB, paths ...string) *Catalogue {
	t.Helper()
	catalogue, err := Load(paths...)
	if err != nil {
		t.Fatal(err)
	}
	return catalogue
}

func failuresOf(rule Rule) []error {
	failures, _ := rule.Test()
	return failures
}

func TestFrozenFileStillWorks(t *testing.T) {
	catalogue := mustLoad(t, "testdata")
	if len(catalogue.own) != 5 {
		t.Fatalf("%d rules were read", len(catalogue.own))
	}
	for _, rule := range catalogue.own {
		for _, failure := range failuresOf(rule) {
			t.Error(failure)
		}
	}
	best := catalogue.Explain(signature.Run{Log: "FATAL ledger /data/main is held by another writer\n"}).Best
	if best == nil || best.Rule != "acme/ledger-locked" || best.Cause != v1.DataUnusable {
		t.Errorf("the log was read as %+v", best)
	}
}

func TestEncodings(t *testing.T) {
	windows := strings.ReplaceAll(small, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"CRLF": windows, "BOM": "\ufeff" + small, "UTF-16": utf16,
		"a last, empty document": small + "---\n"} {
		rules, err := Read(write(t, text))
		if err != nil || len(rules) != 1 || !strings.HasSuffix(rules[0].Place(), "rules.yaml:4") {
			t.Errorf("%s: %v, %v", name, rules, err)
		}
	}
}

func TestBadFilesNameTheirLine(t *testing.T) {
	edit := func(old, replacement string) string { return strings.Replace(small, old, replacement, 1) }
	check := func(replacement string) string { return edit("needs: [[TEAM_TOKEN]]", replacement) }
	variable := func(text string) string { return small + "    variables:\n      A: " + text }
	for want, text := range map[string]string{
		`: has no contracts`:                             "",
		`:1: a rule file needs "apiVersion: why-crash`:   "- a list",
		`:1: apiVersion is "why-crash/v2"`:               edit("v1", "v2") + "novelty: 1",
		`:2: kind is "Pod"`:                              edit("Rules", "Pod"),
		`:5: unknown field "titel"`:                      edit("title", "titel"),
		`:8: expected a list`:                            check("needs: [TEAM_TOKEN]"),
		`:12: expected true or false`:                    small + "    firstStart: sometimes",
		`:12: mapping key "title" already defined`:       small + "    title: Again",
		`:12: found character`:                           small + "    notes: @",
		`:12: the list item is empty`:                    small + "  -\n",
		`:4: the contract has no id`:                     edit("id: team/db", "uid: 1"),
		`:4: team/db: title is required`:                 edit("title: Team DB", "uid: 1"),
		`:4: team/db: examples needs one that`:           edit("expect: met", "expect: broken"),
		`:6: team/db: images[0]: "mysql:8" is not`:       edit("library/mysql", "'mysql:8'"),
		`:8: team/db: checks[0]: needs exactly one of`:   check("{needs: [[A]], forbids: [B]}"),
		`:8: team/db: checks[0]: "A=1" is not`:           check("needs: [[A=1]]"),
		`:8: team/db: checks[0]: "~8" is not a bound`:    check("{needs: [[A]], when: {version: '~8'}}"),
		`:8: team/db: checks[0]: a condition is empty`:   check("{needs: [[A]], unless: [{}]}"),
		`:8: team/db: checks[0]: the message "" is`:      check("{needs: [[A]], hints: ['']}"),
		`:8: team/db: checks[0]: error parsing regexp`:   check("value: {of: [A], must: b, matches: '('}"),
		`:11: team/db: examples[1]: expect must be`:      edit("expect: met", "expect: fine"),
		`:13: team/db: variables[A]: consent needs`:      variable("{consent: terms}"),
		`:13: team/db: variables[A]: generate, suggest,`: variable("{consent: terms, accepts: [y], value: y}"),
		`:4: team/db: storage needs dataDir`:             small + "    storage: {variable: DATA}",
		`:4: team/db: storage.needsSubfolder needs`:      small + "    storage: {needsSubfolder: [is not empty]}",
		`:4: team/db: storage.moved needs a folder`:      small + "    dataDir: /data\n    storage: {moved: {to: db, version: '>=2'}}",
		`:16: team/db: the id is already used at`:        small + "---\n" + small,
		`:4: s: `: header + "signatures:\n  - {id: s, cause: gremlins, match: a, summary: b, example: a, nearMiss: c}",
	} {
		if _, err := Load(write(t, text)); err == nil || !strings.Contains(err.Error(), "rules.yaml"+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFailingExampleNamesItsLine(t *testing.T) {
	rules, err := Read(write(t, strings.Replace(small, "{TEAM_TOKEN: t}", "{OTHER: t}", 1)))
	if err != nil {
		t.Fatal(err)
	}
	failures := failuresOf(rules[0])
	if len(failures) != 1 || !strings.Contains(failures[0].Error(), "rules.yaml:11: team/db: examples[1]: expected met, but it is broken") {
		t.Errorf("failures: %v", failures)
	}
}

func TestUsersRulesWin(t *testing.T) {
	if got := mustLoad(t, write(t, small)).Contract("mysql:8", nil).ID; got != "team/db" {
		t.Errorf("mysql is judged by %s", got)
	}
	replaced := mustLoad(t, write(t, strings.Replace(small, "team/db", "image/docker-postgres", 1)))
	if got := replaced.Contract("postgres", nil); got != nil {
		t.Errorf("the replaced contract is still in use: %s", got.Title)
	}
	if mustLoad(t).Contract("postgres", nil) == nil {
		t.Error("replacing a rule changed the built-in catalogue")
	}
}

func TestConcurrentUse(t *testing.T) {
	catalogue := mustLoad(t, "testdata")
	catalogue.Warm()
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			verdict := catalogue.Judge(contract.Subject{Container: &corev1.Container{Image: "postgres"}, Env: &evidence.Environment{}})
			if verdict == nil || !slices.ContainsFunc(catalogue.Rules(), func(rule Rule) bool { return rule.ID == verdict.Rule }) {
				t.Errorf("verdict: %+v", verdict)
			}
		})
	}
	group.Wait()
}

func FuzzParse(f *testing.F) {
	frozen, err := os.ReadFile("testdata/v1.yaml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(frozen)
	f.Add([]byte(small))
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := parse("f", data)
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("the error does not name the file: %v", err)
		}
		for _, rule := range rules {
			failuresOf(rule)
		}
	})
}
