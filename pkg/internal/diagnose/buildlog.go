package diagnose

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

var (
	// failedStep matches the builder's closing line when a step fails, which says which and not why.
	failedStep = lazy.Regexp(`(?i)error:? (?:build error: )?(?:error )?building at STEP "(.*)": (?:while running runtime: |error while running runtime: )?exit status \d+`)
	stepStart  = lazy.Regexp(`(?m)^(?:\[\d+/\d+\] )?STEP \d+.*`)
	// toolError matches how package managers, compilers and git mark an error, and toolTrailer the lines of that kind which say nothing.
	toolError   = lazy.Regexp(`(?i)^\s*(?:npm (?:ERR!|error)|\[ERROR\]|(?:error|fatal)\b|E: )|\berror(?: \w+\d+)?: |^\S+\.go:\d+:\d+: `)
	toolTrailer = lazy.Regexp(`(?i)^\s*(?:npm (?:ERR!|error)|\[ERROR\])\s*(?:\d*|(?:code|errno|syscall|path) .*|COMPILATION ERROR :|command failed)\s*$|` +
		`subprocess exited with status|subprocess-exited-with-error`)
)

// buildFailed covers a Build's own pod, which is no application: its log is that of the tools that it ran.
func buildFailed(s *suspect) *claim {
	build := s.owningBuild()
	if build == "" || s.log == "" {
		return nil
	}
	c := s.claim(v1.AppCrash, v1.Medium, "status/build", "Build %s failed, so it made no new image.", code(build)).subject(build)
	s.explainBuildLog(c, s.log)
	c.Next = append(c.Next, s.Shell.OC(s.pod.Namespace, "logs", "build/"+build))
	return c
}

// buildLog is the log of the container in which a Build failed, or what is left of it.
func (s *suspect) buildLog(build *evidence.Build) string {
	if pod := s.buildPod(build); pod != nil {
		for _, container := range s.suspectPod(pod, nil).failingContainers() {
			if log := cmp.Or(container.log, cmp.Or(container.run, &corev1.ContainerStateTerminated{}).Message); log != "" {
				return log
			}
		}
	}
	return build.Snippet.Text
}

// beyondTheSource are the causes for which a build fails whatever its source code is.
var beyondTheSource = []v1.Cause{v1.DNSFailed, v1.DependencyUnreachable, v1.TLSInvalid, v1.DiskFull, v1.HeapExhausted, v1.FSPermission}

// explainBuildLog says at which step a Build failed, and why. Build tools print their first error and then pages of advice,
// so unlike a crash it is found from the top of the failed step.
func (s *suspect) explainBuildLog(c *claim, log string) {
	if at := failedStep().FindStringIndex(log); at != nil {
		c.explain("The step %s fails.", code(quoted(failedStep.Find(log))))
		log = log[:at[0]]
	}
	if steps := stepStart().FindAllStringIndex(log, -1); steps != nil {
		log = log[steps[len(steps)-1][1]:]
	}
	reading := s.Rules.Explain(signature.Run{Log: log})
	lines := strings.Split(log, "\n")
	first := slices.IndexFunc(lines, func(line string) bool { return toolError.Matches(line) && !toolTrailer.Matches(line) })
	switch best := reading.Best; {
	case best != nil && (slices.Contains(beyondTheSource, best.Cause) && best.Confidence == v1.High || first < 0 && best.Confidence != v1.Low):
		c.explain("%s.", strings.TrimSuffix(best.Summary, ".")).subject(best.Subjects...).quoteLog(best.Lines...)
	case first >= 0:
		c.explain("Its first error is: %s.", quoted(lines[first])).quoteLog(lines[first])
	default:
		c.quoteLog(reading.Lines...)
	}
}
