package report

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const runnerText = "boom\n::error::forged\r  ::stop-commands::x\n100%0A::warning::y ###[group]z ]]></failure><a b=\"\x00\x1b[2J\xff\uffff"

// workflowCommand matches the lines that the GitHub Actions runner acts on.
var workflowCommand = regexp.MustCompile(`(^|[\r\n])[\s\pZ\pC\pM]*::|##\[`)

func gateReport(text string) *v1.Report {
	r := v1.NewReport(v1.ResultFailing)
	r.Findings = []v1.Finding{{
		Cause: v1.AppCrash, Summary: text, Namespace: "shop", Workload: &v1.Workload{Kind: "Deployment", Name: "web"},
		Pods: []string{"web-1-a"}, Evidence: []v1.Evidence{{Source: v1.SourceLog, Text: text}},
		Fixes: []v1.Fix{{Title: "try", Commands: []string{text}}},
	}}
	verdict := func(kind, name string, result v1.Result) v1.GateVerdict {
		return v1.GateVerdict{Workload: v1.Reference{Kind: kind, Namespace: "shop", Name: name}, Result: result, Reason: text, Seconds: 2}
	}
	r.Gate = []v1.GateVerdict{
		verdict("Deployment", "web", v1.ResultFailing),
		verdict("Job", "migrate", v1.ResultHealthy),
		verdict("StatefulSet", "db", v1.ResultUndecided),
	}
	return r
}

func readJUnit(t *testing.T, r *v1.Report) junitSuite {
	t.Helper()
	var out strings.Builder
	var suites junitSuites
	if err := WriteJUnit(&out, r); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal([]byte(out.String()), &suites); err != nil {
		t.Fatalf("%v in\n%s", err, &out)
	}
	return suites.Suite
}

func TestJUnitHasOneCasePerWorkload(t *testing.T) {
	suite := readJUnit(t, gateReport(runnerText))
	if suite.Tests != 3 || suite.Failures != 1 || suite.Skipped != 1 || suite.Errors != 0 {
		t.Fatalf("got %+v", suite)
	}
	web := suite.Cases[0]
	if web.Name != "deploy/web" || web.Class != "shop" || web.Failure.Type != "app-crash" ||
		!strings.Contains(web.Failure.Text, "]]></failure>") {
		t.Errorf("got %+v with %+v", web, web.Failure)
	}
}

func TestJUnitGivesAnOwnedTargetItsOwnersFinding(t *testing.T) {
	r := gateReport("boom")
	r.Gate[0].Workload.Kind, r.Gate[0].Workload.Name = "Pod", "web-1-a"
	if failure := readJUnit(t, r).Cases[0].Failure; failure.Type != "app-crash" {
		t.Errorf("got %+v", failure)
	}
}

func TestAGateThatJudgedNothingIsAnErrorInCI(t *testing.T) {
	r := v1.NewReport(v1.ResultTimeout)
	var out strings.Builder
	if err := WriteAnnotations(&out, r); err != nil || !strings.HasPrefix(out.String(), "::error ") || readJUnit(t, r).Errors != 1 {
		t.Errorf("got %q, %v and %+v", &out, err, readJUnit(t, r))
	}
}

func FuzzTextNeverBecomesAWorkflowCommand(f *testing.F) {
	for _, seed := range []string{runnerText, ":::", "\u00a0\u0301::x", "a\n\n ::b\n", "a\n:\n::b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := gateReport(text)
		readJUnit(t, r)
		var out strings.Builder
		err := WriteAnnotations(&out, r)
		message, annotated := strings.CutPrefix(out.String(), "::error title=deploy/web in shop%3A app-crash::")
		if err != nil || !annotated || strings.IndexAny(message, "\r\n") != len(message)-1 || strings.Contains(message, "##[") {
			t.Errorf("the annotations are %q, %v", &out, err)
		}
		for _, format := range Formats() {
			out.Reset()
			if err := Write(&out, r, Options{Format: format}); err != nil {
				t.Fatal(err)
			}
			inert := EscapeWorkflowCommands(out.String(), format)
			if workflowCommand.MatchString(inert) {
				t.Errorf("%s has a command:\n%s", format, inert)
			}
			var before, after v1.Report
			if format == YAML && yaml.Unmarshal([]byte(out.String()), &before) == nil && yaml.Unmarshal([]byte(inert), &after) != nil {
				t.Errorf("the YAML is broken:\n%s", inert)
			}
			if format == JSON && (json.Unmarshal([]byte(out.String()), &before) != nil || json.Unmarshal([]byte(inert), &after) != nil ||
				before.Findings[0].Summary != after.Findings[0].Summary) {
				t.Errorf("the JSON has changed:\n%s", inert)
			}
		}
	})
}

func TestKeepsWithinGitHubsLimits(t *testing.T) {
	r := v1.NewReport(v1.ResultTimeout)
	for i := range 300 {
		name := fmt.Sprint("web-", i)
		r.Gate = append(r.Gate, v1.GateVerdict{Workload: v1.Reference{Kind: "Deployment", Name: name}, Result: v1.ResultTimeout})
		r.Findings = append(r.Findings, v1.Finding{
			Workload: &v1.Workload{Kind: "Deployment", Name: name}, Summary: "It fails.", Explanation: strings.Repeat("très long ", 500),
		})
	}
	var annotations, summary strings.Builder
	if err := errors.Join(WriteAnnotations(&annotations, r), WriteSummary(&summary, r, true)); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(annotations.String()), "\n")
	if len(lines) != 10 || !strings.Contains(lines[0], "It fails.") || !strings.Contains(lines[9], "291 more") {
		t.Errorf("there are %d annotations, and the last is %.80s", len(lines), lines[len(lines)-1])
	}
	for _, line := range lines {
		if _, message, _ := strings.Cut(line[2:], "::"); len(strings.ReplaceAll(message, "%0A", "\n")) > 4096 {
			t.Errorf("an annotation has %d bytes", len(message))
		}
	}
	if text := summary.String(); len(text) > 1<<20 || !strings.Contains(text, "It fails.") || !strings.Contains(text, "cut to GitHub") {
		t.Errorf("the summary has %d bytes, and ends with %q", len(text), text[len(text)-100:])
	}
}
