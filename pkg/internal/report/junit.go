package report

import (
	"encoding/xml"
	"io"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

const suiteName = "why-crash gate"

type junitCounts struct {
	Name     string  `xml:"name,attr"`
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Time     float64 `xml:"time,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Skipped int         `xml:"skipped,attr"`
	Cases   []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    float64       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes a gate's report as JUnit XML, with one test case for each workload.
func WriteJUnit(w io.Writer, r *v1.Report) error {
	suite := junitSuite{junitCounts: junitCounts{Name: suiteName}}
	for _, verdict := range r.Gate {
		suite.add(verdictCase(r, verdict))
	}
	// A gate that matched nothing, or was cut short, must not read as a suite that passed.
	if r.Result != v1.ResultHealthy && suite.Failures == 0 {
		headline, _ := overview(r)
		problem := &junitProblem{Message: Plain(headline), Type: string(r.Result), Text: plainText(r)}
		suite.add(junitCase{Name: "gate", Class: suiteName, Error: problem})
	}
	document, err := xml.MarshalIndent(junitSuites{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(document)+"\n")
	return err
}

func (s *junitSuite) add(c junitCase) {
	s.Cases, s.Tests, s.Time = append(s.Cases, c), s.Tests+1, max(s.Time, c.Time)
	switch {
	case c.Failure != nil:
		s.Failures++
	case c.Error != nil:
		s.Errors++
	case c.Skipped != nil:
		s.Skipped++
	}
}

func verdictCase(r *v1.Report, verdict v1.GateVerdict) junitCase {
	c := junitCase{Name: Plain(reference(verdict.Workload, false)), Class: Plain(verdict.Workload.Namespace), Time: verdict.Seconds}
	message := Plain(verdictLine(verdict, false))
	switch verdict.Result {
	case v1.ResultHealthy:
	case v1.ResultUndecided:
		c.Skipped = &junitProblem{Message: message}
	default:
		findings := findingsOf(r, verdict)
		c.Failure = &junitProblem{Message: message, Type: string(verdict.Result), Text: verdictText(verdict, findings)}
		if len(findings) > 0 {
			c.Failure.Message, c.Failure.Type = Plain(findings[0].Summary), string(findings[0].Cause)
		}
	}
	return c
}

// findingsOf lists the findings about a verdict's workload. A finding names the top owner, while a gate's target may be a pod.
func findingsOf(r *v1.Report, verdict v1.GateVerdict) []v1.Finding {
	about := verdict.Workload
	inNamespace := lists.Where(r.Findings, func(f v1.Finding) bool { return f.Namespace == about.Namespace })
	if own := lists.Where(inNamespace, func(f v1.Finding) bool { return owner(&f) == about }); len(own) > 0 {
		return own
	}
	return lists.Where(inNamespace, func(f v1.Finding) bool {
		hasVerdict := slices.ContainsFunc(r.Gate, func(other v1.GateVerdict) bool { return other.Workload == owner(&f) })
		return !hasVerdict && slices.ContainsFunc(f.Pods, func(pod string) bool { return strings.HasPrefix(pod+"-", about.Name+"-") })
	})
}

// verdictText gives a verdict and its findings in full, as plain text.
func verdictText(verdict v1.GateVerdict, findings []v1.Finding) string {
	text := Plain(verdictLine(verdict, false)) + "\n"
	for _, f := range findings {
		text += "\n" + plainText(&v1.Report{Result: v1.ResultFailing, Findings: []v1.Finding{f}})
	}
	return text
}
