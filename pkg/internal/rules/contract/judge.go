package contract

import (
	"cmp"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// Judge finds the contract for a container and judges it. The lists are in order of precedence.
// It returns nil if no contract is for this image or this log.
func Judge(subject Subject, lists ...[]Contract) *Verdict {
	log := tailOf(subject.Log)
	var named *evaluation
	for _, contracts := range lists {
		best, by := choose(contracts, subject.Container.Image, subject.ImageID, subject.Config)
		if best != nil && (named == nil || (named.recognisedBy == bySimilarName && by > bySimilarName)) {
			named = &evaluation{Contract: best, subject: subject, recognisedBy: by, env: subject.Env}
		}
	}
	if named != nil {
		if logged := named.logMatches(log, true); len(logged) > 0 {
			return named.judge(log, logged)
		}
	}
	// An error message identifies the image better than its name, which may be that of an image stream or a rebuild.
	for _, contracts := range lists {
		for i := range contracts {
			if c := &contracts[i]; len(c.logMatches(log, false)) > 0 {
				return (&evaluation{Contract: c, subject: subject, env: subject.Env}).judge(log, c.logMatches(log, true))
			}
		}
	}
	if named == nil {
		return nil
	}
	return named.judge(log, nil)
}

func (e *evaluation) judge(log logTail, logged []logMatch) *Verdict {
	verdict := &Verdict{
		Rule: e.ID, Title: e.Title, FirstStart: e.FirstStart,
		DataDir: e.DataDir, UID: e.UID, ResetsPasswords: e.ResetsPasswords,
	}
	e.judgeStorage(log, verdict)
	var checked truth
	e.arguments, checked = e.commandLine(e.subject, e.recognisedBy)
	sure, open := e.faults()
	switch {
	case len(logged) > 0:
		first, line := e.chooseLoggedFault(sure, logged)
		e.markBroken(verdict, first)
		verdict.Line = line
	case e.recognisedBy == bySimilarName && len(sure) == 0:
		return nil
	case e.recognisedBy == bySimilarName:
		verdict.Summary = "The image is named like the official " + e.Title + " image, but may be another. " + e.explain("That one", sure[0])
	case checked == no:
		verdict.Outcome = Bypassed
		verdict.Summary = "The container's command skips the checks that this " + e.Title + " image makes of its variables."
	case len(sure) > 0 && checked == yes:
		e.markBroken(verdict, sure[0])
	case len(sure) > 0:
		verdict.Summary = e.explain(e.thisImage(), sure[0]) + " The script that starts it may make up for that."
	case len(open) > 0:
		verdict.Summary = e.explainOpen(open[0])
	default:
		verdict.Outcome, verdict.Summary = Met, e.explainMet()
	}
	return verdict
}

// chooseLoggedFault picks the fault to report when the log has error messages. One that the spec confirms is best.
// Otherwise it takes the first in the log, because images print the specific line before their usage text.
func (e *evaluation) chooseLoggedFault(sure []fault, logged []logMatch) (fault, string) {
	slices.SortStableFunc(logged, func(a, b logMatch) int { return cmp.Compare(a.lineStart, b.lineStart) })
	for _, found := range logged {
		if i := slices.IndexFunc(sure, func(f fault) bool { return f.check == found.check }); i >= 0 {
			return sure[i], e.quote(found)
		}
	}
	for _, found := range logged {
		if fails, _ := e.fails(found.check); fails != no && e.applies(found.check) != no {
			return e.loggedFault(found), e.quote(found)
		}
	}
	// Usage text stands for any fault. A refused variable that the spec lacks comes from a Service that was not read.
	if len(sure) > 0 && len(logged[0].check.Forbids) == 0 {
		return sure[0], e.quote(logged[0])
	}
	return e.loggedFault(logged[0]), e.quote(logged[0])
}

func (e *evaluation) markBroken(verdict *Verdict, first fault) {
	verdict.Outcome, verdict.Cause = Broken, v1.EnvInvalid
	if first.check.needsVariables() || (first.check.Value != nil && e.env.Variables[first.blamed[0]].Empty) {
		verdict.Cause = v1.EnvMissing
	}
	verdict.FirstStart = e.FirstStart && !first.check.EveryStart
	verdict.Summary, verdict.Subjects = e.explain(e.thisImage(), first), e.subjects(first)
	verdict.Remedy = e.remedy(first)
}

// subjects gives the blamed variables under the names that the user wrote, where they wrote any.
func (e *evaluation) subjects(f fault) []string {
	var names []string
	for _, name := range f.blamed {
		if len(f.check.ExclusiveWithFile) > 0 {
			names = append(names, name, name+fileSuffix)
			continue
		}
		_, as := e.lookup(name)
		names = append(names, as)
	}
	return names
}
