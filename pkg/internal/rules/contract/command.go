package contract

import (
	"path"
	"slices"
	"strings"
)

// launchers run the rest of their command line as it is.
var launchers = []string{"tini", "tini-static", "dumb-init", "catatonit", "env", "sh", "bash", "exec"}

// commandLine works out the arguments that the image's checks see, and whether the checks are made at all.
func (c *Contract) commandLine(s Subject, by recognition) (arguments []string, checked truth) {
	command, arguments := s.Container.Command, s.Container.Args
	inherited := len(command) == 0
	if inherited && by == byConfig {
		if command = s.Config.Entrypoint; len(arguments) == 0 {
			arguments = s.Config.Cmd
		}
	} else if inherited && len(arguments) == 0 {
		return c.Commands[:min(1, len(c.Commands))], yes
	}
	words := slices.Concat(command, arguments)
	rest := skipLaunchers(words)
	switch {
	case len(command) == 0 && !c.CommandChecks:
		rest = words
	case len(rest) > 0 && matchesAny(c.Entrypoints, path.Base(rest[0])):
		rest = rest[1:]
	case c.CommandChecks && c.checksCommand(rest):
	case inherited && len(command) > 0:
		// A derived image's own entrypoint usually ends by calling its parent's.
		return words, maybe
	default:
		return words, c.calledByScript(words)
	}
	if c.checksCommand(rest) {
		return rest, yes
	}
	return rest, c.calledByScript(rest)
}

func skipLaunchers(words []string) []string {
	for i, word := range words {
		option := i > 0 && strings.HasPrefix(word, "-")
		if !option && !slices.Contains(launchers, path.Base(word)) {
			return words[i:]
		}
	}
	return nil
}

func (c *Contract) checksCommand(arguments []string) bool {
	if len(c.Commands) == 0 || len(arguments) == 0 {
		return len(c.Commands) == 0
	}
	first := arguments[0]
	return !strings.ContainsAny(first, " \n") && matchesWord(c.Commands, first)
}

// calledByScript is maybe when a script in the command line calls the entrypoint, because it may set variables first.
func (c *Contract) calledByScript(words []string) truth {
	for _, word := range strings.FieldsFunc(strings.Join(words, " "), func(r rune) bool { return strings.ContainsRune(" \t\n;&|()\"'", r) }) {
		if matchesAny(c.Entrypoints, path.Base(word)) || (c.CommandChecks && c.checksCommand([]string{word})) {
			return maybe
		}
	}
	return no
}
