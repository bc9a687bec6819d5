package fix

import (
	"slices"
	"strings"
	"unicode"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// The command-line programs that fixes are written for.
const (
	Kubectl = "kubectl"
	OC      = "oc"
)

// Shell writes commands that reach the same cluster, as the same user, as this run did.
type Shell struct {
	// CLI is Kubectl or OC.
	CLI string
	// Flags are the connection flags that the user gave, such as --context=prod. Credentials are never among them.
	Flags []string
}

// Command is a command of the CLI, with every word quoted as needed.
func (s Shell) Command(namespace string, words ...string) string {
	return join(slices.Concat([]string{s.CLI}, s.scope(namespace), words))
}

// OC is a command that kubectl does not have.
func (s Shell) OC(namespace string, words ...string) string {
	return Shell{CLI: OC, Flags: s.Flags}.Command(namespace, words...)
}

// Plugin is a command of why-crash itself, whose flags cannot come before its name. The subcommand may be empty.
func (s Shell) Plugin(subcommand, namespace string, words ...string) string {
	return join(slices.Concat([]string{s.CLI, "why-crash"}, strings.Fields(subcommand), s.scope(namespace), words))
}

func (s Shell) scope(namespace string) []string {
	if namespace == "" {
		return s.Flags
	}
	return slices.Concat(s.Flags, []string{"-n", namespace})
}

func join(words []string) string { return strings.Join(lists.Map(words, Quote), " ") }

// bareWord matches what needs no quotes as an argument, in POSIX shells and zsh.
var bareWord = lazy.Regexp(`^[\w@%+:,./-][\w@%+=:,./-]*$`)

// Quote makes text one word of a POSIX shell command. What cannot be shown on a terminal becomes a question mark.
func Quote(text string) string {
	if bareWord().MatchString(text) {
		return text
	}
	text = strings.Map(func(r rune) rune {
		if !printable(r) {
			return '?'
		}
		return r
	}, text)
	// Always single quotes: syntax.Quote may use double quotes or none, which leave "!" open to an interactive shell's history.
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

func printable(r rune) bool { return unicode.IsPrint(r) && r != unicode.ReplacementChar }

// lineWidth is where a long command is continued on the next line.
const lineWidth = 110

// continued appends quoted words to a command, breaking lines between them.
func continued(command string, words ...string) string {
	for _, word := range words {
		if line := command[strings.LastIndexByte(command, '\n')+1:]; len(line)+len(word) > lineWidth {
			command += " \\\n "
		}
		command += " " + word
	}
	return command
}
