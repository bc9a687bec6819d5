package diagnose

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// claim is a finding in the making.
type claim struct {
	v1.Finding
	about *suspect
	// pods are all those that the claim speaks for, once replicas have been folded.
	pods []*evidence.Pod
	// fixes are rendered last, when the replicas have been folded.
	fixes []fix.Fix
	// generalAdvice is given only if there turns out to be no fix, and no advice for this very case.
	generalAdvice []string
	// facts are what the log said, for the checks against the spec and the cluster.
	facts signature.Facts
	// dependency is the failing pods that this one cannot do without.
	dependency []*evidence.Pod
	// revertible has the parts of the template that may be put back for this claim, though not for its cause in general.
	revertible area
	// covers is a failed pod of another owner that the claim explains, and that is therefore no finding of its own.
	covers *evidence.Pod
	// shared is what other workloads may fail on too, such as "registry `quay.io`".
	shared string
}

// check makes a claim about a suspect, or returns nil if its family of causes does not fit.
type check func(*suspect) *claim

// first returns the claim of the first check that makes one.
func (s *suspect) first(checks ...check) *claim {
	for _, check := range checks {
		if c := check(s); c != nil {
			return c
		}
	}
	return nil
}

// claim starts a finding about the suspect. The summary is a format for args.
func (s *suspect) claim(cause v1.Cause, confidence v1.Confidence, rule, summary string, args ...any) *claim {
	return &claim{about: s, Finding: v1.Finding{
		Cause: cause, Confidence: confidence, Rule: rule, Summary: fmt.Sprintf(summary, args...), Container: s.container.Name,
	}}
}

func (c *claim) subject(subjects ...string) *claim {
	for _, subject := range subjects {
		if subject != "" {
			c.Subjects = lists.AppendNew(c.Subjects, subject)
		}
	}
	return c
}

// explain adds a sentence to the explanation.
func (c *claim) explain(format string, args ...any) *claim {
	c.Explanation = strings.TrimSpace(c.Explanation + " " + fmt.Sprintf(format, args...))
	return c
}

// cite adds evidence.
func (c *claim) cite(source v1.Source, format string, args ...any) *claim {
	if text := strings.TrimSpace(fmt.Sprintf(format, args...)); text != "" {
		c.Evidence = lists.AppendNew(c.Evidence, v1.Evidence{Source: source, Text: clip(text, maxEvidence)})
	}
	return c
}

// quote cites a message word for word.
func (c *claim) quote(m message) *claim { return c.cite(m.source, "%s", m.text) }

func (c *claim) quoteEvent(event *corev1.Event) *claim {
	if event == nil {
		return c
	}
	return c.quote(eventMessage(event))
}

func (c *claim) quoteLog(lines ...string) *claim {
	for _, line := range lines {
		c.cite(v1.SourceLog, "%s", line)
	}
	return c
}

// said is the claim's evidence as one text.
func (c *claim) said() string {
	return strings.Join(lists.Map(c.Evidence, func(e v1.Evidence) string { return e.Text }), "\n")
}

// advise says what only the user can change.
func (c *claim) advise(format string, args ...any) *claim {
	if text := fmt.Sprintf(format, args...); text != "" {
		c.Advice = lists.AppendNew(c.Advice, text)
	}
	return c
}

func (c *claim) offer(f fix.Fix) *claim {
	c.fixes = append(c.fixes, f)
	return c
}

// next suggests a read-only command in the suspect's namespace.
func (c *claim) next(words ...string) *claim {
	c.Next = lists.AppendNew(c.Next, c.about.Shell.Command(c.about.pod.Namespace, words...))
	return c
}

// nextInCluster suggests a read-only command about objects that have no namespace.
func (c *claim) nextInCluster(words ...string) *claim {
	c.Next = lists.AppendNew(c.Next, c.about.Shell.Command("", words...))
	return c
}

func (c *claim) ruleOut(cause v1.Cause, format string, args ...any) *claim {
	c.RuledOut = lists.AppendNew(c.RuledOut, v1.RuledOut{Cause: cause, Why: fmt.Sprintf(format, args...)})
	return c
}

func (c *claim) alternative(cause v1.Cause, summary string) *claim {
	if cause != c.Cause {
		c.Alternatives = lists.AppendNew(c.Alternatives, v1.Alternative{Cause: cause, Summary: summary})
	}
	return c
}

// guess is a fix that changes the pod spec on a guess, which the caveat owns up to.
func guess(title string, spec *corev1.PodSpec, caveat string) fix.Fix {
	return fix.Fix{Title: title, Spec: spec, Guess: true, Caveats: []string{caveat}}
}
