package command

import (
	"cmp"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "exits-immediately",
		When:    "A process that should keep running ends with code 0.",
		Subject: "the command",
		Traits:  causes.Generic,
		Revert:  facts.AreaCommand | facts.AreaImage,
		Checks:  []causes.Check{{Stage: causes.Ended, Container: exitedCleanly}},
	})
}

var (
	interactive = lazy.Regexp(`^(?:\S*/)?(?:(?:ba|a|da|z)?sh|python[\d.]*|node|irb|jshell)$`)
	// baseImage matches the images whose default command is a shell or an interpreter.
	baseImage = lazy.Regexp(`(?:^|/)(?:busybox|alpine|ubuntu|debian|centos|fedora|rockylinux|amazonlinux|ubi[\w-]*|python|node|` +
		`golang|ruby)(?:[:@]|$)`)
)

func exitedCleanly(t *facts.Container) *causes.Candidate {
	if !t.Run.ExitedWith(0) {
		return nil
	}
	what, words := "The container's process", t.CommandLine()
	if len(t.Spec.Command) == 0 && t.Spec.Image != "" {
		what = "The default command of image " + prose.Code(t.Spec.Image)
		words, _ = t.Set.Argv(t.Spec, t.Env())
	}
	command := redact.Shorten(prose.OneLine(words...), 100)
	if command != "" {
		what = "The command " + prose.Code(command)
	}
	c := causes.New(t, v1.ExitsImmediately, causes.Signal{Weight: causes.Stated, Text: "The run ended with code 0."}, "status/exit-0",
		"%s ends with exit code 0, but is expected to keep running, so it is restarted.", what).About(cmp.Or(command, t.Spec.Image)).
		Cite(v1.SourceStatus, "the last run ended with reason %s and exit code 0", cmp.Or(t.Run.Reason, "Completed")).
		QuoteLog(t.LogAnalysis().Lines...)
	// Programs also exit with 0 when they are asked to stop, and some after an error.
	c.FollowsFrom = func(other *causes.Candidate) bool { return other.Cause != c.Cause && other.Score() >= causes.Plausible }
	c.Explains = func(other *causes.Candidate) bool { return other.Cause == c.Cause }
	c.Inconclusive = true
	if ran, _ := t.Run.Duration(); !t.Run.Brief() {
		c.Against(causes.Decisive, "The run was long.").SuggestLog().Explain("It ran for %s first.", prose.Duration(ran))
		if !explainStop(c) && !prose.HasWord(command, "sleep") {
			c.Explain("Something may have asked it to stop.")
		}
		return c
	}
	switch {
	case explainStop(c):
		c.Against(causes.Strong, "The log shows that more happened than that the work ended.").SuggestLog()
	case len(words) == 1 && interactive.Matches(words[0]), len(words) == 0 && t.Log == "" && baseImage.Matches(t.Spec.Image):
		c.Explain("A shell or interpreter with no script ends at once, since it has no input.").
			Otherwise("Set `command` to a long-running program, or to `sleep infinity` for a pod to exec into. " +
				"If it is meant to finish, make it a Job.")
		if baseImage.Matches(t.Spec.Image) && !t.Partial {
			c.Guess("keep it waiting for input", "This gives an idle pod to exec into. If it has work to do, set `command` to that. "+
				"If it is meant to finish, make it a Job.", t.Edit(func(container *corev1.Container) { container.Stdin, container.TTY = true, true }))
		}
	default:
		adviseOnEnd(c)
	}
	if split := splitWrongly(c); split != nil {
		c.Explanation, c.Offers = split.Explanation, split.Offers
	} else {
		offerForeground(c)
	}
	return c
}

// adviseOnEnd covers a program that ends with no sign of trouble.
func adviseOnEnd(c *causes.Candidate) {
	const job = "If it is meant to finish, make it a Job."
	t := c.Target
	if lines := lastLines(t.Log); len(lines) > 0 {
		c.Explain("Its log ends with %#q.", withoutTime(lines[0]))
	}
	switch {
	case len(t.Spec.Command) > 0:
		c.Otherwise("If it should serve, `command` must end by running the server in the foreground: it replaces the image's entrypoint. " + job)
	case facts.ImageOrigin(t) == facts.InHouse:
		c.Otherwise("If it should serve, see that the image's CMD starts the server in the foreground, and that the code blocks on it. " + job)
	default:
		c.Otherwise("If it should serve, it lacks the arguments or settings that give it work, or it goes into the background. " + job)
	}
	if len(t.PodSpec.Containers) > 1 {
		c.GeneralAdvice = append(c.GeneralAdvice, "If it prepares something for the pod's other containers, move it to initContainers.")
	}
}

// foreground has the arguments that keep a server from going into the background.
var foreground = map[string][]string{
	"nginx": {"-g", "daemon off;"}, "httpd": {"-DFOREGROUND"}, "apache2": {"-DFOREGROUND"}, "php-fpm": {"-F"}, "haproxy": {"-db"},
	"redis-server": {"--daemonize", "no"}, "sshd": {"-D"}, "supervisord": {"-n"}, "cron": {"-f"}, "crond": {"-f"},
}

func offerForeground(c *causes.Candidate) {
	words := c.Target.CommandLine()
	if len(words) == 0 || c.Target.Partial {
		return
	}
	program := path.Base(words[0])
	if flags := foreground[program]; flags != nil && !slices.Contains(words, flags[len(flags)-1]) {
		c.Guess("keep "+program+" in the foreground", "This assumes that the server started and went into the background.",
			withCommandLine(c.Target, append(words, flags...)))
	}
}
