package command

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// withCommandLine returns the pod spec with other words to run. The command keeps its length where it can, and the rest becomes args.
func withCommandLine(t *facts.Container, words []string) *corev1.PodSpec {
	return t.Edit(func(container *corev1.Container) {
		if !slices.Equal(slices.Concat(container.Command, container.Args), t.CommandLine()) {
			return // the template is no longer what this pod was made from
		}
		cut := min(len(container.Command), len(words))
		if len(container.Args) == 0 {
			cut = len(words)
		}
		container.Command, container.Args = slices.Clip(words[:cut]), words[cut:]
	})
}

// splitWrongly covers a command line that is split into words otherwise than its author meant.
func splitWrongly(symptom *causes.Candidate) *causes.Candidate {
	t, words := symptom.Target, symptom.Target.CommandLine()
	if t.Partial {
		return nil // describe output does not show for sure where words end
	}
	propose := func(title string, words []string) *causes.Candidate {
		cause := symptom.Cause
		if cause == v1.Unknown {
			cause = v1.ArgsInvalid
		}
		c := symptom.Refine(cause, "The command line is split into the wrong words.")
		c.Remedy = nil
		return c.OfferSpec(title, withCommandLine(t, words))
	}
	if at, script := facts.ShellScript(words); script {
		bare := !strings.ContainsAny(words[at], " \t\n$") && at+1 < len(words) && facts.IsShell(words[0])
		if !bare || !slices.Contains([]v1.Cause{v1.ArgsInvalid, v1.ExitsImmediately, v1.Unknown}, symptom.Cause) {
			return nil
		}
		return propose("give the shell its script as one word", append(words[:at:at], strings.Join(lists.Map(words[at:], fix.Quote), " "))).
			Explain("The shell runs only the one word after %#q, so %#q gets no arguments.", words[at-1], words[at])
	}
	for i, word := range words {
		switch fields := strings.Fields(word); {
		case len(fields) < 2:
		case i == 1 && facts.IsShell(words[0]) && namedAsFile(t.Log, strings.TrimSpace(word)):
			return propose("give the shell its -c", slices.Insert(words, 1, "-c")).
				Summarize("The shell takes %#q for the name of a file, because it has no `-c`.", causes.Inline(word))
		case strings.HasPrefix(word, "-") && !strings.ContainsAny(word, "\"'\n") && refusedAsOne(symptom.Message, fields):
			return propose("give its words as separate arguments", slices.Replace(words, i, i+1, fields...)).
				Explain("%#q is one argument, and no shell splits it.", causes.Inline(word))
		}
	}
	return nil
}

func namedAsFile(log, word string) bool {
	return strings.Contains(log, word+": No such file") || strings.Contains(log, word+"': No such file") || strings.Contains(log, "open "+word)
}

// refusedAsOne reports whether a message is about an argument that is really several.
func refusedAsOne(message string, fields []string) bool {
	if strings.Contains(fields[0], "=") && !strings.HasPrefix(fields[1], "-") {
		return false // a value may hold spaces
	}
	asValue := len(fields[0]) == 2 && strings.Contains(message, "' "+strings.Join(fields[1:], " ")) // a short flag takes the rest as its value
	return asValue || strings.Contains(message, strings.TrimLeft(strings.Join(fields, " "), "-"))
}

// splitLine turns a command line into words, or hands it to a shell if it needs one.
func splitLine(line string) []string {
	if strings.ContainsAny(line, "\"'$&|;<>*`\\(\n") {
		return []string{"sh", "-c", line}
	}
	return strings.Fields(line)
}

// OfferSplit covers a probe or hook whose whole command line is one word, and reports whether it is.
// The fix splits all of the container's that are.
func OfferSplit(c *causes.Candidate, exec *corev1.ExecAction) bool {
	oneWord := func(exec *corev1.ExecAction) bool {
		return exec != nil && len(exec.Command) == 1 && strings.Contains(strings.TrimSpace(exec.Command[0]), " ")
	}
	if !oneWord(exec) || c.Target.Partial {
		return false
	}
	c.Explain("Its whole command line is one word, and no shell splits it.")
	c.OfferSpec("give the command as separate words", c.Target.Edit(func(container *corev1.Container) {
		actions := lists.Map(facts.Probes(container), func(probe *corev1.Probe) *corev1.ExecAction { return probe.Exec })
		if hooks := container.Lifecycle; hooks != nil && hooks.PostStart != nil {
			actions = append(actions, hooks.PostStart.Exec)
		}
		for _, exec := range lists.Where(actions, oneWord) {
			exec.Command = splitLine(exec.Command[0])
		}
	}))
	return true
}

var (
	shellVariable = lazy.Regexp(`\$\{?([A-Za-z_]\w*)\}?`)
	flagAndValue  = lazy.Regexp(`^(--?[A-Za-z][\w.-]*) +(\$\(\w+\))$`)
)

// widenArguments covers a word such as `--port $PORT`, which has two faults: a fix for one also mends the other.
func widenArguments(c *causes.Candidate, offer *fix.Fix) (obstacle string) {
	t := c.Target.WithSpec(offer.Spec)
	_, script := facts.ShellScript(t.CommandLine())
	if script || c.Cause != v1.ArgsInvalid || slices.Equal(t.CommandLine(), c.Target.CommandLine()) {
		return ""
	}
	var words []string
	for _, word := range t.CommandLine() {
		if !slices.Contains(c.Target.CommandLine(), word) {
			word = shellVariable().ReplaceAllStringFunc(word, func(found string) string {
				return prose.If(facts.EnvEntry(t.Spec, shellVariable.Find(found)) == nil, found, "$("+shellVariable.Find(found)+")")
			})
			if match := flagAndValue().FindStringSubmatch(word); match != nil {
				words, word = append(words, match[1]), match[2]
			}
		}
		words = append(words, word)
	}
	if !slices.Equal(words, t.CommandLine()) {
		causes.Extend(offer, fix.Fix{Spec: withCommandLine(t, words),
			Title: prose.If(len(words) > len(t.CommandLine()), "give the flag and its value as two arguments", "write the variable as $(NAME)")})
	}
	return ""
}
