// Package command has the causes that lie in what a container runs: its program, its arguments and its runtime.
package command

import (
	"path"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "args-invalid",
		When:    "The program rejects its command line.",
		Subject: "the flag",
		Gate:    causes.Immediately,
		Follows: []v1.Cause{v1.EnvMissing, v1.FileMissing},
		Revert:  facts.AreaCommand | facts.AreaImage,
		Derive:  []func(*causes.Candidate) *causes.Candidate{splitWrongly, repeatedArgs},
		Weigh: func(c *causes.Candidate) {
			if hasFlag(c) {
				c.For(causes.Strong, "The container's command line has %#q.", c.Facts.Flag)
			}
		},
		Remedy: correctFlag,
		Widen:  widenArguments,
	})
}

func hasFlag(c *causes.Candidate) bool {
	return c.Facts.Flag != "" && strings.Contains(strings.Join(c.Target.CommandLine(), " "), c.Facts.Flag)
}

// inOptions reports whether a variable's value is a list of options that has the flag.
func inOptions(value, flag string) bool {
	return strings.HasPrefix(value, "-") && strings.Contains(value, flag)
}

var flagName = lazy.Regexp(`(?:^|[\s\[,|])(--?[A-Za-z][\w.-]*\w)`)

// correctFlag says where the refused flag is, and offers a similar one from the program's help.
func correctFlag(c *causes.Candidate) {
	t, flag, unknown := c.Target, c.Facts.Flag, strings.HasPrefix(c.Rule, "args/unknown-")
	if c.Rule == "args/missing" || flag == "true" || flag == "false" || explainEntrypoint(c) {
		return
	}
	if !hasFlag(c) {
		locateFlag(c, unknown)
		return
	}
	place := prose.If(strings.Contains(strings.Join(t.Spec.Args, " "), flag), "args", "command")
	if !unknown {
		c.Otherwise("%#q is in the container's %s. Give it a value, and any other flag, that the message asks for.", flag, place)
		return
	}
	c.Otherwise("Correct or remove %#q in the container's %s. If the program should have it, the image is another build than was meant.",
		flag, place)
	if len(t.Spec.Command) == 0 && t.Spec.Args[0] == flag && c.Rule == "args/unknown-command" {
		c.Otherwise("`args` replace the image's CMD and go to its entrypoint. If %#q is for another program, set `command` to that. "+
			"If not, correct it, or use a build that has it.", flag)
	}
	if !adviseOnCopied(c, t.CommandLine()[0], "the release that these arguments were written for, or correct them") &&
		facts.ImageOrigin(t) == facts.Vendor && !facts.Mounted(t, t.CommandLine()[0]) {
		c.Explain("Arguments come and go between releases, so the container's %s may be meant for another version than %#q.", place,
			t.Spec.Image).
			Otherwise("Use a chart or manifest and an image tag of the same release. If you added %#q yourself, remove it or use its new name.",
				flag)
	}
	const helpSize, maxFlags = 64 << 10, 1000
	wrong := strings.TrimLeft(flag, "-")
	listed := lists.Map(flagName().FindAllString(t.Log[max(len(t.Log)-helpSize, 0):], maxFlags), func(text string) string {
		return strings.TrimLeft(flagName.Find(text), "-")
	})
	if right, ok := near.Evident(wrong, listed); ok && c.Rule == "args/unknown-flag" {
		replace := func(word string) string {
			return prose.ReplaceWord(prose.ReplaceWord(word, "--"+wrong, "--"+right), "-"+wrong, "-"+right)
		}
		c.Explain("Its help has a similar one: %#q.", strings.TrimSuffix(flag, wrong)+right).
			Guess("use that flag", "That flag was chosen for its similar name.", withCommandLine(t, lists.Map(t.CommandLine(), replace)))
	}
}

// locateFlag says where a refused flag can come from that the pod's command line does not have.
func locateFlag(c *causes.Candidate, unknown bool) {
	t, flag := c.Target, c.Facts.Flag
	if variables := t.VariablesWhere(func(value string) bool { return len(flag) > 2 && inOptions(value, flag) }); len(variables) > 0 {
		c.About(variables[0]).Otherwise("Correct or remove %#q in variable %s.", flag, variables[0])
	} else if t.Spec.Image != "" && len(t.CommandLine()) == 0 {
		c.Explain("The pod passes no arguments.").Otherwise("%s", prose.If(unknown || c.Rule == "args/refused-value",
			"This comes from the image's own start command, or from a variable or file that it reads. "+
				"If none of those has changed, go back to the last tag that worked.",
			"Give it what it asks for, in `args` or in the variable that stands for it. `args` replace the image's default ones."))
	} else if unknown && t.Spec.Image != "" && len(flag) > 2 {
		c.Otherwise("The pod's command line does not have %#q, so a script or a variable adds it. "+
			"Correct it there, or use the version of the program that it was written for.", flag)
	}
}

// explainEntrypoint covers args that begin with a program, although the image's entrypoint already starts one.
func explainEntrypoint(c *causes.Candidate) bool {
	t, word := c.Target, c.Facts.Flag
	if len(t.Spec.Command) > 0 || len(t.Spec.Args) == 0 {
		return false
	}
	first := t.Spec.Args[0]
	if facts.IsShell(first) && (word == first || strings.TrimLeft(word, "-") == "c") {
		c.Explain("`args` are added after the image's entrypoint, so no shell runs them.").Otherwise("Move them to `command`.")
		return true
	}
	if first != word || strings.HasPrefix(word, "-") {
		return false
	}
	config := t.RequestImage().Config
	if config == nil || len(config.Entrypoint) == 0 || path.Base(config.Entrypoint[len(config.Entrypoint)-1]) != path.Base(word) {
		if !path.IsAbs(word) && !strings.Contains(c.Message, `for "`+word+`"`) {
			return false
		}
		c.Explain("`args` are added after the image's entrypoint, which already starts a program.").
			Otherwise("Leave %#q out of `args`, or move it to `command` if it is the program to run.", word)
		return true
	}
	c.Explain("The image's entrypoint already starts that program, and args are added after it.").
		Cite(v1.SourceImage, "ENTRYPOINT is %s", strings.Join(config.Entrypoint, " ")).
		OfferSpec("leave the program's name out of args", withCommandLine(t, t.CommandLine()[1:]))
	return true
}

// repeatedArgs covers args that the command already ends with, as when two versions of a template were merged.
func repeatedArgs(symptom *causes.Candidate) *causes.Candidate {
	command, args := symptom.Target.Spec.Command, symptom.Target.Spec.Args
	if len(args) < 2 || len(command) <= len(args) || !slices.Equal(command[len(command)-len(args):], args) ||
		symptom.Cause != v1.FileMissing && symptom.Cause != v1.ArgsInvalid {
		return nil
	}
	return symptom.Replace(v1.ArgsInvalid, causes.Evident, "spec/repeated-args",
		"The program gets its arguments twice: `args` repeats the end of `command`.").Advise("Remove `args` from the container.")
}
