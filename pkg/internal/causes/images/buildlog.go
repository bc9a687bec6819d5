package images

import (
	"cmp"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Ended, Container: buildFailed})
}

var (
	// failedStep matches the builder's closing line when a step fails, which says which and not why.
	failedStep = lazy.Regexp(`(?i)error:? (?:build error: )?(?:error )?building at STEP "(.*)": ` +
		`(?:(?:error )?while running runtime: )?exit status \d+`)
	stepStart = lazy.Regexp(`(?m)^(?:\[\d+/\d+\] )?STEP \d+.*`)
	// toolError matches how package managers, compilers and git mark an error, and toolTrailer the lines of that kind which say nothing.
	toolError   = lazy.Regexp(`(?i)^\s*(?:npm (?:ERR!|error)|\[ERROR\]|(?:error|fatal)\b|E: )|\berror(?: \w+\d+)?: |^\S+\.go:\d+:\d+: `)
	toolTrailer = lazy.Regexp(`(?i)^\s*(?:npm (?:ERR!|error)|\[ERROR\])\s*(?:\d*|(?:code|errno|syscall|path) .*|COMPILATION ERROR :|` +
		`command failed)\s*$|subprocess exited with status|subprocess-exited-with-error`)
)

// buildFailed covers a Build's own pod, which is no application: its log is that of the tools that it ran.
func buildFailed(t *facts.Container) *causes.Candidate {
	build := owningBuild(t.Pod)
	if build == "" || t.Log == "" || t.Run.Interrupted() {
		return nil
	}
	c := causes.New(t, v1.AppCrash, causes.Suggested("The pod runs a Build, and a step of it failed."), "status/build",
		"Build %#q failed, so it made no new image.", build).About(build).Overrides()
	explainBuildLog(c, t.Log)
	return c.SuggestCommand(t.Shell.OC(t.Namespace, "logs", "build/"+build))
}

// buildLog is the log of the container in which a Build failed, or what is left of it.
func buildLog(cluster *facts.Cluster, build *evidence.Build) string {
	if pod := buildPod(cluster, build); pod != nil {
		for _, t := range facts.NewPod(cluster, pod).FailingContainers() {
			if log := cmp.Or(t.Log, cmp.Or(t.Run, &facts.Run{}).Message); log != "" {
				return log
			}
		}
	}
	return build.Snippet.Text
}

// explainBuildLog says at which step a Build failed, and why. Build tools print their first error and then pages of advice,
// so unlike a crash it is found from the top of the failed step.
func explainBuildLog(c *causes.Candidate, log string) {
	if at := failedStep().FindStringIndex(log); at != nil {
		c.Explain("The step %#q fails.", causes.Inline(failedStep.Find(log)))
		log = log[:at[0]]
	}
	if steps := stepStart().FindAllStringIndex(log, -1); steps != nil {
		log = log[steps[len(steps)-1][1]:]
	}
	analysis := c.Target.Rules.Explain(signature.Run{Log: log})
	first := lists.Find(strings.Split(log, "\n"), func(line string) bool { return toolError.Matches(line) && !toolTrailer.Matches(line) })
	best := cmp.Or(analysis.Best, &signature.Match{Confidence: v1.Low})
	switch {
	case causes.Has(best.Cause, causes.FailsBuilds) && best.Confidence == v1.High, first == nil && best.Confidence != v1.Low:
		c.Explain("%s.", strings.TrimSuffix(best.Summary, ".")).About(best.Subjects...).QuoteLog(best.Lines...)
	case first != nil:
		c.Explain("Its first error is: %s.", causes.Inline(*first)).QuoteLog(*first)
	default:
		c.QuoteLog(analysis.Lines...)
	}
}
