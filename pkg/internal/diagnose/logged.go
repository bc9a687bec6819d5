package diagnose

import (
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

func (s *suspect) readLog() signature.Reading {
	run := signature.Run{Log: s.log, Image: s.imageName()}
	_, _, killed := s.killingProbe()
	byProbe := killed == v1.High || killed == v1.Medium && s.hasState()
	if run.Alive = s.health == evidence.Unready || byProbe || s.exitedWith(137, 143); !run.Alive {
		run.ExitCode = s.exitCode()
	}
	if s.log == "" && s.run != nil {
		run.Log = s.run.Message // the termination message, or the end of the log under FallbackToLogsOnError
	}
	reading := s.Rules.Explain(run)
	if reading.Best == nil && s.log != "" && s.run != nil && s.run.Message != "" {
		run.Log = s.run.Message
		if told := s.Rules.Explain(run); told.Best != nil {
			return told
		}
	}
	return reading
}

// readMessage tries the log signatures on what Kubernetes said. It returns nil unless they find a definite cause.
func (s *suspect) readMessage(text string) *signature.Match {
	if best := s.Rules.Explain(signature.Run{Log: text}).Best; best != nil && best.Cause != v1.AppCrash && best.Confidence != v1.Low {
		return best
	}
	return nil
}

// logged covers what the log says ended the run.
func logged(s *suspect) *claim {
	best := s.reading().Best
	if best == nil || s.exitedWith(0) && (best.Confidence == v1.Low || best.Cause == v1.ExitsImmediately) {
		return nil
	}
	// A general reading of the log leaves room for what the image itself can tell.
	if best.Confidence != v1.High || best.Cause == v1.AppCrash || best.Cause == v1.EnvMissing && len(best.Facts.Variables) == 0 {
		if c := scriptDemand(s); c != nil && c.Confidence == v1.High {
			return c
		}
	}
	return s.logClaim(best)
}

// stuck covers a process that has not ended, but keeps failing at something that it needs.
func stuck(s *suspect) *claim {
	best := s.reading().Best
	if best == nil || best.Confidence == v1.Low || best.Cause == v1.AppCrash || best.Cause == v1.ExitsImmediately {
		return nil
	}
	unprobed := s.probeEvent(readiness) == nil && s.probeEvent(startup) == nil && !evidence.IsInit(&s.pod.Pod, s.container.Name)
	if s.health == evidence.Unready && unprobed && s.age() < startingTime {
		return nil // it may yet get what it waits for
	}
	// A running program may have got over any error but that of something which it is still waiting for.
	if slices.Contains(awaited, best.Cause) {
		return s.logClaim(best)
	}
	for _, kind := range probeKinds {
		if event := s.probeEvent(kind); event != nil && probeStatus.Matches(event.Message) {
			return nil // it is well enough to answer
		}
	}
	c := s.logClaim(best)
	c.Confidence = v1.Medium
	return c
}

var awaited = []v1.Cause{v1.DependencyUnreachable, v1.DNSFailed, v1.DependencyAuth, v1.DependencyState, v1.TLSInvalid, v1.RBACDenied, v1.ClusterMembership}

// logClaim turns what a log says into a claim, and holds it against the spec and the cluster.
func (s *suspect) logClaim(match *signature.Match) *claim {
	c := s.claim(match.Cause, match.Confidence, match.Rule, "%s", match.Summary).subject(match.Subjects...).quoteLog(match.Lines...)
	c.facts, c.generalAdvice = match.Facts, match.Advice
	c.Explanation = match.Explanation
	if len(match.Quotes) > 0 {
		c.Quotation = "The log says: " + strings.Join(match.Quotes, " … ")
	}
	if link, ok := s.clashingLink(c); ok && !slices.Contains([]v1.Cause{v1.DependencyUnreachable, v1.DependencyAuth, v1.TLSInvalid}, c.Cause) {
		clash := s.linkClaim(link, v1.High)
		clash.Evidence = append(c.Evidence, clash.Evidence...)
		return clash
	}

	if deeper := s.unexpanded(c); deeper != nil {
		return deeper
	}
	if s.sharpen(c); !s.reviewWords(c) && !s.droppedCapabilities(c) {
		s.confirm(c)
	}
	for _, other := range s.reading().Alternatives {
		c.alternative(other.Cause, other.Summary)
	}
	s.ruleOutVariables(c)
	return c
}

// confirm adds what the spec and the cluster say of a log's cause, and the fix that follows.
func (s *suspect) confirm(c *claim) {
	switch c.Cause {
	case v1.EnvMissing:
		s.confirmMissing(c)
	case v1.EnvInvalid:
		s.confirmRefused(c)
	case v1.FSReadOnly:
		s.confirmReadOnly(c)
	case v1.FSPermission:
		s.confirmPermission(c)
	case v1.FileMissing:
		s.confirmMissingFile(c)
	case v1.DiskFull:
		s.confirmFull(c)
	case v1.ConfigInvalid, v1.DataUnusable:
		s.confirmPath(c)
	case v1.ArgsInvalid:
		s.confirmArguments(c)
	case v1.CommandNotFound:
		s.confirmCommand(c)
	case v1.CPUMismatch:
		s.confirmPlatform(c)
	case v1.PrivilegedPort:
		s.confirmPrivilegedPort(c)
	case v1.PortInUse:
		s.confirmPortInUse(c)
	case v1.RBACDenied:
		s.confirmRefusedCall(c)
	case v1.HeapExhausted:
		s.confirmHeap(c)
	case v1.DependencyUnreachable, v1.DNSFailed:
		s.confirmDependency(c)
	case v1.DependencyAuth:
		s.confirmCredentials(c)
	case v1.SecurityContext:
		s.explainForeignUser(c)
	case v1.HostLimit:
		s.pointAtNode(c)
	}
}

// sharpen gives a claim the more exact cause that the spec reveals.
func (s *suspect) sharpen(c *claim) {
	if (c.Cause == v1.AppCrash || c.Cause == v1.ConfigInvalid) && c.Confidence != v1.High {
		if empty := s.emptyVariablesIn(c.said()); len(empty) == 1 {
			c.Cause, c.Confidence, c.facts.Variables = v1.EnvMissing, v1.Medium, empty
			c.subject(empty...).Summary = "The program stops with an error about " + code(empty[0]) + "."
			return
		}
	}
	switch {
	case c.Cause == v1.AppCrash, c.Cause == v1.ConfigInvalid,
		c.Cause == v1.ArgsInvalid && !s.mentions(c.facts.Flag), // many parsers also take a flag from a variable
		c.Cause == v1.EnvInvalid && len(c.facts.Variables) == 0:
		if value := s.refusedValue(c); value != "" {
			c.Cause, c.Confidence, c.facts.Value = v1.EnvInvalid, v1.Medium, value
		}
	case c.Cause == v1.FileMissing && c.facts.Path == "/tmp" && ptr.Deref(s.security().ReadOnlyRootFilesystem, false):
		// Runtimes say that they find no temporary folder when they can write to none.
		c.Cause, c.Summary = v1.FSReadOnly, "The program needs to write to `/tmp`, and the root file system is read-only."
	}
}

// ruleOutVariables says so when the image's contract is met.
func (s *suspect) ruleOutVariables(c *claim) {
	if verdict := s.verdict(); verdict != nil && verdict.Outcome == contract.Met && c.Cause != v1.EnvMissing {
		c.ruleOut(v1.EnvMissing, "%s", verdict.Summary)
	}
}

// confirmCredentials says where the refused credentials probably come from.
func (s *suspect) confirmCredentials(c *claim) {
	for _, name := range s.env().Names() {
		if variable := s.env().Variables[name]; variable.Origin != evidence.FromImage && sensitive(name) && len(c.Evidence) < 6 {
			variable.Known = false
			c.cite(v1.SourceSpec, "%s", describeVariable(variable))
		}
	}
}
