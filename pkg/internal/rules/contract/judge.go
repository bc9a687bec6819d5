package contract

import (
	"cmp"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// Judge finds the contract for a container and judges it. The lists are in order of precedence.
// It returns nil if no contract is for this image or this log.
func Judge(subject Subject, lists ...[]Contract) *Verdict {
	log := endOf(subject.Log)
	var named *state
	for _, contracts := range lists {
		best, how := choose(contracts, subject.Container.Image, subject.ImageID, subject.Config)
		if best != nil && (named == nil || (named.how == byLikeness && how > byLikeness)) {
			named = &state{Contract: best, subject: subject, how: how, env: subject.Env}
		}
	}
	if named != nil {
		if heard := named.complaints(log, true); len(heard) > 0 {
			return named.judge(log, heard)
		}
	}
	// A family's own words outrank a name, which may be an image stream's or a rebuild's.
	for _, contracts := range lists {
		for i := range contracts {
			if c := &contracts[i]; len(c.complaints(log, false)) > 0 {
				return (&state{Contract: c, subject: subject, env: subject.Env}).judge(log, c.complaints(log, true))
			}
		}
	}
	if named == nil {
		return nil
	}
	return named.judge(log, nil)
}

func (s *state) judge(log ending, heard []complaint) *Verdict {
	verdict := &Verdict{
		Rule: s.ID, Title: s.Title, FirstStart: s.FirstStart,
		DataDir: s.DataDir, UID: s.UID, ResetsPasswords: s.ResetsPasswords,
	}
	s.judgeStorage(log, verdict)
	var checked truth
	s.arguments, checked = s.commandLine(s.subject, s.how)
	sure, open := s.faults()
	switch {
	case len(heard) > 0:
		first, line := s.reconcile(sure, heard)
		s.condemn(verdict, first)
		verdict.Line = line
	case s.how == byLikeness && len(sure) == 0:
		return nil
	case s.how == byLikeness:
		verdict.Summary = "The image is named like the official " + s.Title + " image, but may be another. " + s.explain("That one", sure[0])
	case checked == no:
		verdict.Outcome, verdict.Summary = Bypassed, "The container's command skips the checks that this "+s.Title+" image makes of its variables."
	case len(sure) > 0 && checked == yes:
		s.condemn(verdict, sure[0])
	case len(sure) > 0:
		verdict.Summary = s.explain(s.thisImage(), sure[0]) + " The script that starts it may make up for that."
	case len(open) > 0:
		verdict.Summary = s.explainOpen(open[0])
	default:
		verdict.Outcome, verdict.Summary = Met, s.explainMet()
	}
	return verdict
}

// reconcile picks the fault to report when the image has complained. A complaint that the spec bears out is best.
// Otherwise the first in the log is, as images print the specific line before their usage text.
func (s *state) reconcile(sure []fault, heard []complaint) (fault, string) {
	slices.SortStableFunc(heard, func(a, b complaint) int { return cmp.Compare(a.lineStart, b.lineStart) })
	for _, found := range heard {
		if i := slices.IndexFunc(sure, func(f fault) bool { return f.check == found.check }); i >= 0 {
			return sure[i], s.quote(found)
		}
	}
	for _, found := range heard {
		if fails, _ := s.fails(found.check); fails != no && s.applies(found.check) != no {
			return s.hear(found), s.quote(found)
		}
	}
	// Usage text stands for any fault. A refused variable that the spec lacks comes from a Service that was not read.
	if len(sure) > 0 && len(heard[0].check.Forbids) == 0 {
		return sure[0], s.quote(heard[0])
	}
	return s.hear(heard[0]), s.quote(heard[0])
}

func (s *state) condemn(verdict *Verdict, first fault) {
	verdict.Outcome, verdict.Cause = Broken, v1.EnvInvalid
	if first.check.lacks() || (first.check.Value != nil && s.env.Variables[first.blamed[0]].Empty) {
		verdict.Cause = v1.EnvMissing
	}
	verdict.FirstStart = s.FirstStart && !first.check.EveryStart
	verdict.Summary, verdict.Subjects = s.explain(s.thisImage(), first), s.subjects(first)
	verdict.Remedy = s.remedy(first)
}

// subjects gives the blamed variables under the names that the user wrote, where they wrote any.
func (s *state) subjects(f fault) []string {
	var names []string
	for _, name := range f.blamed {
		if len(f.check.ExclusiveWithFile) > 0 {
			names = append(names, name, name+fileSuffix)
			continue
		}
		_, as := s.lookup(name)
		names = append(names, as)
	}
	return names
}
