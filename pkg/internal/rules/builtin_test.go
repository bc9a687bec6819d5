package rules

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"strings"
	"testing"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

var update = flag.Bool("update", false, "write catalogue/index.jsonl again")

// readBuiltIn reads the embedded files as strictly as a user's, with fragments turned on.
func readBuiltIn(t *testing.T) []Rule {
	t.Helper()
	names, err := fs.Glob(embedded, "catalogue/*/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var all []Rule
	for _, name := range names {
		data, err := embedded.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		rules, err := parse(name, append(data, "fragments: {}\n"...))
		if err != nil {
			t.Error(err)
		}
		all = append(all, rules...)
	}
	return all
}

func TestBuiltInRulesPassTheirExamples(t *testing.T) {
	all := readBuiltIn(t)
	if err := checkUnique(all); err != nil {
		t.Error(err)
	}
	for _, rule := range all {
		for _, failure := range rule.Test() {
			t.Error(failure)
		}
	}
	if loaded := len(builtInContracts().rules()) + len(builtInSignatures().rules()); loaded != len(all) {
		t.Errorf("%d rules are loaded, but the files hold %d", loaded, len(all))
	}
}

func TestEveryRuleCanBeShownAndReadBack(t *testing.T) {
	for _, rule := range mustLoad(t).Rules() {
		text, err := rule.YAML()
		if err != nil {
			t.Fatal(rule.ID, err)
		}
		again, err := parse(rule.ID, text)
		if err != nil {
			t.Fatal(err)
		}
		if second, _ := again[0].YAML(); string(second) != string(text) || len(again[0].Test()) > 0 {
			t.Errorf("%s changes when it is shown:\n%s", rule.ID, text)
		}
	}
}

func TestIndexIsCurrent(t *testing.T) {
	var file File
	for _, rule := range readBuiltIn(t) {
		file.add(rule)
	}
	var want bytes.Buffer
	if err := signature.WriteIndex(&want, file.Signatures, file.Programs); err != nil {
		t.Fatal(err)
	}
	if *update && !t.Failed() {
		if err := os.WriteFile("catalogue/index.jsonl", want.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if !bytes.Equal(want.Bytes(), index) {
		t.Error("catalogue/index.jsonl is out of date: run go generate ./pkg/internal/rules")
	}
}

// An example must keep its cause when every other signature competes for it, and its summary must read well.
func TestExamplesWinAgainstTheWholeCatalogue(t *testing.T) {
	t.Parallel()
	catalogue := mustLoad(t)
	for _, s := range builtInSignatureRules() {
		if s.Rank == 0 {
			t.Errorf("%s has no rank, and so would tie with users' signatures", s.ID)
		}
		for _, example := range s.Examples() {
			best := catalogue.Explain(signature.Run{Log: example}).Best
			switch {
			case s.Cause == v1.Unknown && best == nil:
			case best == nil:
				t.Errorf("%s: %q gives no cause", s.ID, example)
			case best.Cause != s.Cause:
				t.Errorf("%s: %q gives %s by %s", s.ID, example, best.Cause, best.Rule)
			case strings.Contains(best.Summary, "``") || strings.HasSuffix(best.Summary, ": ."):
				t.Errorf("%s: %q gives a summary with a gap: %s", s.ID, example, best.Summary)
			}
		}
	}
}

func builtInSignatureRules() []signature.Signature {
	var file File
	for _, rule := range builtInRules() {
		file.add(rule)
	}
	return file.Signatures
}

func BenchmarkLoadBuiltIn(b *testing.B) {
	b.Run("contracts", func(b *testing.B) {
		for b.Loop() {
			parseBuiltIn("contracts/*.yaml")
		}
	})
	b.Run("signatures", func(b *testing.B) {
		for b.Loop() {
			readIndex()
		}
	})
}
