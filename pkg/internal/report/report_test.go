package report

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func load[T any](t *testing.T, name string) *T {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	var document T
	if err := yaml.UnmarshalStrict(content, &document); err != nil {
		t.Fatal(err)
	}
	return &document
}

func printed(t *testing.T, r *v1.Report, options Options) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, r, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Each golden file is named after its input.
func TestGolden(t *testing.T) {
	for file, options := range map[string]Options{
		"one.txt":          {},
		"one.details.txt":  {Details: true},
		"one.narrow.txt":   {Width: 50},
		"one.md":           {Format: Markdown, Details: true},
		"one.json":         {Format: JSON},
		"one.out.yaml":     {Format: YAML},
		"three.txt":        {},
		"three.md":         {Format: Markdown},
		"effects.txt":      {},
		"table.txt":        {},
		"table.narrow.txt": {Width: 80},
		"table.md":         {Format: Markdown},
		"gate.txt":         {},
		"gate.md":          {Format: Markdown},
		"check.txt":        {},
		"check.md":         {Format: Markdown},
	} {
		t.Run(file, func(t *testing.T) {
			input, _, _ := strings.Cut(file, ".")
			matchGolden(t, file, printed(t, load[v1.Report](t, input), options))
		})
	}
}

func matchGolden(t *testing.T, file, got string) {
	t.Helper()
	path := filepath.Join("testdata", "golden", file)
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
		t.Errorf("%s: %v; -want +got (-update accepts it):\n%s", file, err, diff)
	}
}

func TestGoldenImage(t *testing.T) {
	for file, options := range map[string]Options{"image.txt": {}, "image.md": {Format: Markdown, Details: true}} {
		var out strings.Builder
		if err := WriteImage(&out, load[v1.Image](t, "image"), options); err != nil {
			t.Fatal(err)
		}
		matchGolden(t, file, out.String())
	}
}

func TestWrapCountsColumnsAndKeepsWordsWhole(t *testing.T) {
	for line, want := range map[string]string{
		"see web-5d9-x7k2p now": "see|web-5d9-x7k2p|now",
		"接続 できない です":            "接続|できない|です",
	} {
		if got := strings.Join(wrap(line, 10), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestResultsWithNoFinding(t *testing.T) {
	passed := []v1.GateVerdict{{Workload: v1.Reference{Kind: "Job", Name: "a"}, Result: v1.ResultHealthy, Seconds: 1}}
	empty := []v1.Note{{Code: v1.NoteEmpty, Text: "Namespace shop is empty."}}
	some := v1.Examined{Workloads: 1, Pods: 2}
	for want, r := range map[string]v1.Report{
		"✓ Nothing is failing (1 workload and 2 pods examined)\n":       {Result: v1.ResultHealthy, Examined: some},
		"✓ Namespace shop is empty.\n":                                  {Result: v1.ResultHealthy, Notes: empty},
		"✓ The gate passed\n  ✓ job/a passed after 1 second\n":          {Result: v1.ResultHealthy, Gate: passed},
		"! The gate timed out\n\nNotes\n  - Namespace shop is empty.\n": {Result: v1.ResultTimeout, Notes: empty},
		"! The gate was interrupted\n  ! job/a was undecided after 0 seconds\n\nNotes\n  - Stopped.\n": {
			Result: v1.ResultTimeout, Notes: []v1.Note{{Code: v1.NoteInterrupted, Text: "Stopped."}},
			Gate: []v1.GateVerdict{{Workload: passed[0].Workload, Result: v1.ResultUndecided}},
		},
		"✗ Could not look: no such pod\n": {Result: v1.ResultError, Error: "no such pod"},
	} {
		if got := printed(t, &r, Options{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestColourAddsOnlyColour(t *testing.T) {
	for _, name := range []string{"one", "three", "table", "gate"} {
		r := load[v1.Report](t, name)
		coloured := printed(t, r, Options{Color: true, Width: 44})
		if diff := cmp.Diff(printed(t, r, Options{Width: 44}), ansi.Strip(coloured)); diff != "" || !strings.Contains(coloured, "\x1b") {
			t.Errorf("%s: %s", name, diff)
		}
		for line := range strings.Lines(coloured) {
			if strings.Contains(line, " -n ") && strings.Contains(line, "\x1b") {
				t.Errorf("a command is decorated: %q", line)
			}
		}
	}
}

func TestTableKeepsEveryFinding(t *testing.T) {
	r := load[v1.Report](t, "table")
	r.Findings[0].CausedBy = &v1.Reference{Kind: "Deployment", Namespace: "shop", Name: "web"}
	if rows := tabulate(r.Findings, true).rows; len(rows) != len(r.Findings) {
		t.Errorf("causes in a circle left %d rows", len(rows))
	}
	if got := strings.Count(printed(t, r, Options{Details: true}), "confidence]"); got != len(r.Findings) {
		t.Errorf("--details shows %d findings in full", got)
	}
}

func TestParseFormat(t *testing.T) {
	for name, want := range map[string]Format{"": Text, "JSON": JSON, "md": Markdown, "wide": ""} {
		if got, err := ParseFormat(name); got != want || (err != nil) != (want == "") {
			t.Errorf("ParseFormat(%q) = %q, %v", name, got, err)
		}
	}
}
