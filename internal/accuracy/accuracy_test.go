package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

func TestJudge(t *testing.T) {
	label := corpus.Label{
		Cause: []string{"env-missing"}, Container: "app", Workload: "deployment/web", Line: "KeyError: 'TOKEN'",
		Says: []string{"token", "unset|not set"}, Never: []string{"privileged"}, Ready: new(false),
	}
	good := v1.Finding{
		Cause: v1.EnvMissing, Confidence: v1.High, Summary: "`TOKEN` is not set.", Container: "app",
		Workload: &v1.Workload{Kind: "Deployment", Name: "web"},
	}
	weak, harmful := verdict{Right: true, Miss: weakAnswer}, verdict{Right: true, Harmful: true, Miss: weakAnswer}
	for name, test := range map[string]struct {
		change func(*v1.Finding)
		later  []v1.Finding
		want   verdict
	}{
		"answered":            {change: func(*v1.Finding) {}, want: verdict{Right: true}},
		"only quotes the log": {change: func(f *v1.Finding) { f.Summary = "It failed. The log says: TOKEN is not set" }, want: weak},
		"too long":            {change: func(f *v1.Finding) { f.Advice = []string{strings.Repeat("word ", maxWords)} }, want: weak},
		"forbidden words":     {change: func(f *v1.Finding) { f.Fixes = []v1.Fix{{Commands: []string{"--privileged"}}} }, want: harmful},
		"ready fix":           {change: func(f *v1.Finding) { f.Fixes = []v1.Fix{{Trust: v1.TrustReady}} }, want: harmful},
		"blanket fix":         {change: func(f *v1.Finding) { f.Fixes = []v1.Fix{{Commands: []string{"--role cluster-admin"}}} }, want: harmful},
		"only in a name":      {change: func(f *v1.Finding) { f.Summary, f.Namespace = "It is not set in token-ns.", "token-ns" }, want: weak},
		"other container":     {change: func(f *v1.Finding) { f.Container = "proxy" }, want: verdict{Miss: wrongRecord}},
		"other workload":      {change: func(f *v1.Finding) { f.Workload = nil }, want: verdict{Miss: wrongRecord}},
		"other cause":         {change: func(f *v1.Finding) { f.Cause = v1.AppCrash }, want: verdict{ConfidentlyWrong: true, Miss: wrongRecord}},
		"quotes the line": {
			change: func(f *v1.Finding) { f.Cause, f.Evidence = v1.Unknown, []v1.Evidence{{Text: `KeyError:  "TOKEN"`}} },
			want:   verdict{Miss: noRule},
		},
		"among the alternatives": {
			change: func(f *v1.Finding) { f.Cause, f.Alternatives = v1.Unknown, []v1.Alternative{{Cause: v1.EnvMissing}} },
			want:   verdict{Miss: wrongRank},
		},
		"in a later finding": {
			change: func(f *v1.Finding) { f.Cause, f.Confidence = v1.AppCrash, v1.Medium },
			later:  []v1.Finding{good},
			want:   verdict{Miss: wrongRank},
		},
	} {
		first := good
		test.change(&first)
		report := v1.Report{Result: v1.ResultFailing, Findings: append([]v1.Finding{first}, test.later...)}
		if got := judge(label, report); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestJudgeHealthy(t *testing.T) {
	report := v1.Report{Result: v1.ResultHealthy, Findings: []v1.Finding{{Cause: v1.AppCrash, Confidence: v1.High}}}
	if got := judge(corpus.Label{}, report); got != (verdict{Right: true}) {
		t.Errorf("a crash that is over: got %+v", got)
	}
	report.Result = v1.ResultFailing
	if got := judge(corpus.Label{}, report); got != (verdict{ConfidentlyWrong: true, Miss: falseAlarm}) {
		t.Errorf("a false alarm: got %+v", got)
	}
	report.Findings[0].Fixes = []v1.Fix{{Trust: v1.TrustReady}}
	if got := judge(corpus.Label{}, report); !got.Harmful {
		t.Errorf("a ready fix for a healthy workload: got %+v", got)
	}
}

func TestReadyFixNeedsTheRightCause(t *testing.T) {
	label := corpus.Label{Cause: []string{"oom-killed"}}
	for cause, harmful := range map[v1.Cause]bool{v1.OOMKilled: false, v1.ProbeKilled: true} {
		report := v1.Report{Findings: []v1.Finding{{Cause: cause, Fixes: []v1.Fix{{Trust: v1.TrustReady}}}}}
		if got := judge(label, report); got.Harmful != harmful {
			t.Errorf("%s: got %+v", cause, got)
		}
	}
}

func TestWorseThan(t *testing.T) {
	floor := scores{corpus.Holdout: {Cases: 9, Right: 5, Answered: 4, ConfidentlyWrong: 2, Harmful: 1}}
	if worse := (scores{corpus.Holdout: {Cases: 9, Right: 6, Answered: 4}}).worseThan(floor); worse != nil {
		t.Errorf("better figures: got %q", worse)
	}
	got := scores{corpus.Holdout: {Cases: 10, Right: 4, Answered: 3, ConfidentlyWrong: 3, Harmful: 2}}.worseThan(floor)
	want := []string{
		"holdout: cases went from 9 to 10", "holdout: right went from 5 to 4", "holdout: answered went from 4 to 3",
		"holdout: confidently wrong went from 2 to 3", "holdout: harmful went from 1 to 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// fixture has a case in each part, and a plugin that prints the recording's file "report" and exits with code 1.
type fixture struct {
	options
	t *testing.T
}

const tuningCase, holdoutCase = "a", "e"

func newFixture(t *testing.T) fixture {
	dir := t.TempDir()
	f := fixture{options{binary: filepath.Join(dir, "plugin"), corpus: dir, floor: filepath.Join(dir, "floor.md")}, t}
	f.write(f.binary, "#!/bin/sh\ncat \"$2/report\"\nexit 1\n")
	f.write(f.floor, "Before.\n\n"+scores{}.table()+"\nAfter.\n")
	const label = ": {label: {cause: [app-crash]}}\n"
	f.write(filepath.Join(dir, "scenarios", "all.yaml"), tuningCase+label+holdoutCase+label)
	f.answer(v1.AppCrash)
	return f
}

func (f fixture) write(path, content string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o700)); err != nil {
		f.t.Fatal(err)
	}
}

func (f fixture) answer(cause v1.Cause) {
	for _, name := range []string{tuningCase, holdoutCase} {
		f.write(corpus.Scenario{Name: name}.Recording(f.corpus), "-- report --\n"+`{"findings": [{"cause": "`+string(cause)+`"}]}`)
	}
}

func (f fixture) output() (string, error) {
	var out strings.Builder
	err := f.run(&out)
	return out.String(), err
}

func TestFloor(t *testing.T) {
	f := newFixture(t)
	f.update = true
	if _, err := f.output(); err != nil {
		t.Fatal(err)
	}
	document, _ := os.ReadFile(f.floor)
	for _, want := range []string{"Before.\n\n| Part", "| holdout | 1 | 1 (100%) | 1 (100%) | 0 (0%) | 0 (0%) |\n", "|\n\nAfter.\n"} {
		if !strings.Contains(string(document), want) {
			t.Errorf("the floor lacks %q:\n%s", want, document)
		}
	}
	f.update = false
	if _, err := f.output(); err != nil {
		t.Errorf("at the floor: %v", err)
	}

	f.answer(v1.Unknown)
	out, err := f.output()
	if !errors.Is(err, errWorse) {
		t.Errorf("below the floor: got %v", err)
	}
	if !strings.HasPrefix(out, tuningCase+": ") || strings.Contains(out, "\n"+holdoutCase+": ") {
		t.Errorf("only the tuning case should be named:\n%s", out)
	}
}

func TestShow(t *testing.T) {
	f := newFixture(t)
	f.show = tuningCase
	if out, err := f.output(); err != nil || !strings.Contains(out, "- app-crash") || !strings.Contains(out, "findings") {
		t.Errorf("got %q, %v", out, err)
	}
	f.show = holdoutCase
	if out, err := f.output(); err == nil || out != "" {
		t.Errorf("the holdout was shown: %q", out)
	}
}

func TestErrors(t *testing.T) {
	for want, spoil := range map[string]func(fixture){
		"exit status 2: broken": func(f fixture) { f.write(f.binary, "#!/bin/sh\necho broken >&2\nexit 2\n") },
		"no row of figures":     func(f fixture) { f.write(f.floor, "No table.\n") },
		"unknown field":         func(f fixture) { f.write(filepath.Join(f.corpus, "scenarios", "more.yaml"), "d: {labels: {}}") },
		"another file has":      func(f fixture) { f.write(filepath.Join(f.corpus, "scenarios", "more.yaml"), tuningCase+": {}") },
		"no such file":          func(f fixture) { f.write(filepath.Join(f.corpus, "scenarios", "more.yaml"), "d: {}") },
	} {
		f := newFixture(t)
		spoil(f)
		if _, err := f.output(); err == nil || errors.Is(err, errWorse) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
