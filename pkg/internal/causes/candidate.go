package causes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// Candidate is a cause that may explain a failure, with the finding that it would become.
type Candidate struct {
	v1.Finding
	// Target has no name where the candidate is about a pod or workload as a whole.
	Target *facts.Container
	// Weighed has what speaks for and against it. The ranking sets the confidence from that.
	Weighed []Signal

	// Explains reports whether another candidate is an effect of this one, and FollowsFrom whether this is an effect of it.
	// An effect is no rival. Either may be nil.
	Explains, FollowsFrom func(other *Candidate) bool
	// AsEffect adds to the chosen candidate, when this one is an effect of it.
	AsEffect func(chosen *Candidate)
	// Remedy completes the candidate once it is chosen, so that no other costs a read of the cluster.
	Remedy func(*Candidate)
	// Inconclusive asks for the checks that read the image, however high the score.
	Inconclusive bool

	// FromLog marks a candidate that the program's own output shows.
	FromLog bool
	// Facts are the names and values in the log's message, and Message is its whole text.
	Facts   signature.Facts
	Message string

	// Offers are the fixes, best first. They stay typed until the report is printed.
	Offers []fix.Fix
	// RuleFix is the fix that its signature or situation carries.
	RuleFix signature.FilledFix
	// GeneralAdvice is given only if there turns out to be no fix, and no advice for this very case.
	GeneralAdvice []string
	// ExactAdvice is the known cure for this very message. It is always given, and guessed fixes then are not.
	ExactAdvice []string
	// AlsoRevert has parts of the template that may be put back in this case, though not for the cause in general.
	AlsoRevert facts.Area
	// Changed is the ConfigMap or Secret that is blamed for no other reason than that it changed.
	Changed evidence.Ref
	// RefusedJobs are a CronJob's runs that will never get a pod, even once its template is fixed.
	RefusedJobs []string

	// Dependency has the failing pods that this one cannot do without.
	Dependency []*evidence.Pod
	// Object is set if the fault is in that object's fields, and not in the workload that it affects. Impact is then set too.
	Object evidence.Ref
	// Behind is the fault of such an object that this failure follows from.
	Behind *Candidate
	// Needs names a failing container of the same pod that this one cannot do without.
	Needs string
	// Covers is a failed pod of another owner that this candidate explains, and that is therefore no finding of its own.
	Covers *evidence.Pod
	// Root is the same fault as one of a node, a scheduler or a quota. It becomes a finding if several workloads have it.
	Root *Candidate
	// Shared is an object that other workloads may fail on too. Its kind is a noun, such as "registry".
	Shared evidence.Ref

	// runnerUp has what speaks against a log's second choice, and so against all that is derived from it.
	runnerUp []Signal
}

// Subject is a facts.Target, or one of the types that are built on it.
type Subject interface {
	Container(name string) *facts.Container
}

// New starts a candidate. The rule names the check that made it, and the summary is a format for args.
func New(about Subject, code v1.Cause, basis Signal, rule, summary string, args ...any) *Candidate {
	t, narrowed := about.(*facts.Container)
	if !narrowed {
		t = about.Container("")
	}
	finding := v1.Finding{Cause: code, Rule: rule, Summary: fmt.Sprintf(summary, args...), Container: t.Name}
	return &Candidate{Finding: finding, Target: t, Weighed: []Signal{basis}}
}

// About adds the things to go and look at.
func (c *Candidate) About(subjects ...string) *Candidate {
	c.Subjects = lists.AppendNew(c.Subjects, lists.Where(subjects, func(subject string) bool { return subject != "" })...)
	return c
}

// Summarize replaces the summary.
func (c *Candidate) Summarize(format string, args ...any) *Candidate {
	c.Summary = fmt.Sprintf(format, args...)
	return c
}

// Explain adds a sentence to the explanation.
func (c *Candidate) Explain(format string, args ...any) *Candidate {
	c.Explanation = strings.TrimSpace(c.Explanation + " " + fmt.Sprintf(format, args...))
	return c
}

// Cite adds evidence, unless it is empty.
func (c *Candidate) Cite(source v1.Source, format string, args ...any) *Candidate {
	if text := strings.TrimSpace(fmt.Sprintf(format, args...)); text != "" {
		c.Evidence = lists.AppendNew(c.Evidence, v1.Evidence{Source: source, Text: redact.Shorten(text, maxEvidence)})
	}
	return c
}

// Quote cites a message word for word.
func (c *Candidate) Quote(m facts.Message) *Candidate { return c.Cite(m.Source, "%s", m.Text) }

// QuoteEvent cites an event, which may be nil.
func (c *Candidate) QuoteEvent(event *corev1.Event) *Candidate {
	return c.Quote(facts.EventMessage(event))
}

// QuoteLog cites lines of a log.
func (c *Candidate) QuoteLog(lines ...string) *Candidate {
	for _, line := range lines {
		c.Cite(v1.SourceLog, "%s", line)
	}
	return c
}

// Advise says what only the user can change.
func (c *Candidate) Advise(format string, args ...any) *Candidate {
	if text := fmt.Sprintf(format, args...); text != "" {
		c.Advice = lists.AppendNew(c.Advice, text)
	}
	return c
}

// Otherwise sets the general advice.
func (c *Candidate) Otherwise(format string, args ...any) *Candidate {
	c.GeneralAdvice = []string{fmt.Sprintf(format, args...)}
	return c
}

// Offer adds a fix.
func (c *Candidate) Offer(f fix.Fix) *Candidate {
	c.Offers = append(c.Offers, f)
	return c
}

// OfferSpec adds a change of the pod spec that the evidence proves right.
func (c *Candidate) OfferSpec(title string, spec *corev1.PodSpec, caveats ...string) *Candidate {
	return c.Offer(fix.Fix{Title: title, Spec: spec, Caveats: caveats})
}

// Guess adds a change of the pod spec that rests on a guess, which the caveat states.
func (c *Candidate) Guess(title, caveat string, spec *corev1.PodSpec) *Candidate {
	return c.Offer(fix.Fix{Title: title, Spec: spec, Guess: true, Caveats: []string{caveat}})
}

// GuessStep adds a change of other objects that rests on a guess, which the caveat states.
func (c *Candidate) GuessStep(title, caveat string, steps ...fix.Step) *Candidate {
	return c.Offer(fix.Fix{Title: title, Steps: steps, Guess: true, Caveats: []string{caveat}})
}

// Suggest adds a read-only command in the target's namespace.
func (c *Candidate) Suggest(words ...string) *Candidate {
	return c.SuggestCommand(c.Target.Shell.Command(c.Target.Namespace, words...))
}

// SuggestInCluster adds a read-only command about objects that have no namespace.
func (c *Candidate) SuggestInCluster(words ...string) *Candidate {
	return c.SuggestCommand(c.Target.Shell.Command("", words...))
}

// SuggestCommand adds any read-only command.
func (c *Candidate) SuggestCommand(command string) *Candidate {
	c.Next = lists.AppendNew(c.Next, command)
	return c
}

// RuleOut says why a likely cause is not the one.
func (c *Candidate) RuleOut(code v1.Cause, format string, args ...any) *Candidate {
	c.RuledOut = lists.AppendNew(c.RuledOut, v1.RuledOut{Cause: code, Why: fmt.Sprintf(format, args...)})
	return c
}

// Alternative adds another cause that fits less well, once for each code, unless it is ruled out.
func (c *Candidate) Alternative(code v1.Cause, summary string) *Candidate {
	ruledOut := slices.ContainsFunc(c.RuledOut, func(excluded v1.RuledOut) bool { return excluded.Cause == code })
	if code != c.Cause && !ruledOut && !slices.ContainsFunc(c.Alternatives, func(other v1.Alternative) bool { return other.Cause == code }) {
		c.Alternatives = append(c.Alternatives, v1.Alternative{Cause: code, Summary: summary})
	}
	return c
}

// Locate points the candidate at a part of its manifest, by a key of evidence.Declaration's Lines.
func (c *Candidate) Locate(part string) *Candidate {
	declared := c.Target.Declared
	c.Location = &v1.Location{File: declared.File, Line: cmp.Or(declared.Lines[part], declared.Line)}
	return c
}
