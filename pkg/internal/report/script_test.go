package report

import (
	"io"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

func runScript(t *testing.T, text string) string {
	t.Helper()
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	var out strings.Builder
	runner, err := interp.New(interp.StdIO(nil, &out, io.Discard))
	if err != nil {
		t.Fatal(err)
	}
	_ = runner.Run(t.Context(), file) // some scripts fail on purpose; the output tells how far they got
	return out.String()
}

func TestScriptKeepsMeaningAndStopsAtFailure(t *testing.T) {
	for _, command := range []string{
		"echo a \\\n  b",
		"echo \"$(echo a)\" | { read x; echo $x; }",
		"{ false || echo a; }",
	} {
		want := "1\n" + runScript(t, command) + "2\n"
		if got := runScript(t, script([]string{"echo 1", command, "echo 2"}, "    ")); got != want {
			t.Errorf("%q printed %q in a chain, want %q", command, got, want)
		}
		if got := runScript(t, script([]string{"false", command, "echo 2"}, "    ")); got != "" {
			t.Errorf("%q went on after a failure, and printed %q", command, got)
		}
	}
}
