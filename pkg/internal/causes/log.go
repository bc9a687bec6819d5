package causes

import (
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

var logBases = map[v1.Confidence]Signal{
	v1.High:   Logged,
	v1.Medium: {Likely, "The log suggests it."},
	v1.Low:    {Possible, "The log hints at it."},
}

// FromLog proposes every cause that the container's log suggests, and those that the spec shows to be behind them.
// Each has been weighed against how the run ended and against the spec.
func FromLog(t *facts.Container) []*Candidate {
	analysis := t.LogAnalysis()
	if analysis.Best == nil {
		return nil
	}
	var candidates []*Candidate
	for i, match := range append([]signature.Match{*analysis.Best}, analysis.Alternatives...) {
		c := FromMatch(t, &match)
		if i > 0 {
			// A runner-up starts behind the log's own choice, so that only a fact from elsewhere can promote it.
			c.Against(max(c.Score()-logBases[analysis.Best.Confidence].Weight, 0)+Slight+Minor, "Another error in the log ranks higher.")
			if analysis.Best.EndedRun && !Has(analysis.Best.Cause, Generic|Vague) {
				c.Against(Strong, "The program gave up on that other error.")
			}
			c.runnerUp = slices.Clone(c.Weighed[1:])
		}
		weighRun(c, match.EndedRun)
		// A program that is merely not ready needs more than a hint.
		if c.Score() <= 0 || t.Health == evidence.Unready && c.Score() < Plausible {
			continue
		}
		for _, found := range append(Derived(c), c) {
			if weigh := Lookup(found.Cause).Weigh; weigh != nil {
				weigh(found)
			}
			// The spec can confirm that an error is real, but not that it is what a running program is stuck on.
			if outlived(c) && found.Score() >= Stated {
				found.Against(found.Score()-Stated+Strong, "The program ran on, and may have got over the error.")
			}
			candidates = append(candidates, found)
		}
	}
	return candidates
}

// FromMatch proposes the cause that a signature has found.
func FromMatch(t *facts.Container, match *signature.Match) *Candidate {
	c := New(t, match.Cause, logBases[match.Confidence], match.Rule, "%s", match.Summary).About(match.Subjects...).QuoteLog(match.Lines...)
	c.Explanation, c.GeneralAdvice, c.RuleFix = match.Explanation, match.Advice, match.Fix
	c.Remedy = func(chosen *Candidate) {
		if remedy := Lookup(match.Cause).Remedy; remedy != nil && !chosen.isHint() {
			remedy(chosen)
		}
	}
	c.FromLog, c.Facts, c.Message, c.ExactAdvice = true, match.Facts, strings.Join(match.Messages, "\n"), match.Remedy
	c.Inconclusive = match.Confidence != v1.High || Has(c.Cause, Generic)
	if len(match.Quotes) > 0 {
		c.Quotation = "The log says: " + strings.Join(match.Quotes, " … ")
	}
	return c
}

// isHint reports whether a chosen candidate rests on too little for what is advised for its cause as a whole.
func (c *Candidate) isHint() bool { return c.FromLog && c.Score() < Plausible }

// weighRun holds a log's error against how the run ended, or that it has not. Fatal is set if the program gave up on the error.
func weighRun(c *Candidate, fatal bool) {
	switch t := c.Target; {
	case t.Run.Interrupted():
		c.Against(Strong+Slight, "The run ended with reason %s, not by this error.", t.Run.Reason)
	case !facts.Unresponsive(t):
		if t.Run.ExitedWith(0) && (!fatal || c.Score() < Plausible) {
			c.Against(Strong, "The program exited with code 0.")
		} else if t.Run.Faulted() && !fatal && !Has(c.Cause, Generic) {
			c.Against(Slight, "A signal for a fault in the program's code ended the run.")
		}
	case Has(c.Cause, Generic):
		c.Against(Stated, "The program did not end by itself.")
	case t.Health == evidence.Unready && stillStarting(t):
		c.Against(Stated, "The pod is new, and may yet get what it waits for.")
	case !Has(c.Cause, Awaited) && facts.AnswersProbe(t):
		c.Against(Decisive, "The program is well enough to answer its probe.")
	}
}

// outlived reports whether the program went on running after an error that is not of a kind which keeps it waiting.
func outlived(c *Candidate) bool {
	return (facts.Unresponsive(c.Target) || c.Target.Run.Signalled()) && !Has(c.Cause, Awaited)
}

func stillStarting(t *facts.Container) bool {
	probed := t.ProbeFailure(facts.Readiness) != nil || t.ProbeFailure(facts.Startup) != nil
	return !probed && !evidence.IsInit(&t.Pod.Pod, t.Name) && facts.Age(t.Target) < facts.StartingTime
}

// Derived lists the candidates that the spec shows to be behind a log's.
func Derived(symptom *Candidate) []*Candidate {
	var derived []*Candidate
	for _, cause := range registered {
		for _, derive := range cause.Derive {
			if c := derive(symptom); c != nil {
				derived = append(derived, c)
			}
		}
	}
	return derived
}

// Replace starts a candidate that explains this one in words of its own, and keeps its evidence.
func (c *Candidate) Replace(code v1.Cause, basis Signal, rule, summary string, args ...any) *Candidate {
	deeper := New(c.Target, code, basis, rule, summary, args...)
	deeper.Weighed, deeper.Evidence, deeper.FromLog = append(deeper.Weighed, c.runnerUp...), slices.Clone(c.Evidence), true
	deeper.RuleFix = c.RuleFix
	deeper.Explains = func(other *Candidate) bool { return other == c }
	return deeper
}

// Reclassify copies the candidate as one of another cause, which explains it and has that cause's remedy.
func (c *Candidate) Reclassify(code v1.Cause, basis Signal) *Candidate {
	deeper := c.Replace(code, basis, c.Rule, "%s", c.Summary).About(c.Subjects...)
	deeper.Explanation, deeper.Quotation, deeper.GeneralAdvice = c.Explanation, c.Quotation, c.GeneralAdvice
	deeper.Facts, deeper.Message, deeper.Remedy = c.Facts, c.Message, Lookup(code).Remedy
	return deeper
}

// Refine is Reclassify for a fact that confirms the log's message, and so adds to all that speaks for it.
func (c *Candidate) Refine(code v1.Cause, fact string) *Candidate {
	deeper := c.Reclassify(code, Signal{})
	deeper.Weighed = slices.Clone(c.Weighed)
	return deeper.For(Strong, "%s", fact)
}

// FromMessage proposes the cause that the log signatures find in a message of Kubernetes, or returns nil.
func FromMessage(t *facts.Container, text string) *Candidate {
	match := facts.MatchMessage(t.Cluster, text)
	if match == nil {
		return nil
	}
	c := New(t, match.Cause, Suggested("The message has the wording of this cause."), match.Rule, "%s", match.Summary)
	c.Advice, c.ExactAdvice, c.RuleFix = slices.Clone(match.Advice), match.Remedy, match.Fix
	room := maxWords - wordsIn(match.Summary) - wordsIn(match.Advice...) - wordsIn(match.Remedy...)
	explanation, _ := match.ErrorReport.Explanation(match.Summary, room)
	return c.About(match.Subjects...).Explain("%s", explanation)
}

// FromRepeated proposes the cause of an error that a running program keeps logging, or returns nil.
func FromRepeated(t *facts.Container, line string) *Candidate {
	match := facts.MatchMessage(t.Cluster, line)
	if match == nil || match.Confidence != v1.High || Has(match.Cause, Generic|Vague) {
		return nil
	}
	return FromMatch(t, match).Against(Strong, "The program keeps logging it, but runs on.")
}
