package fix

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// plan collects the commands of one fix.
type plan struct {
	shell  Shell
	target Target

	commands, undo, caveats []string
	yaml                    string
	guess                   bool
	blanks                  []blankUse
	// precondition is a command that comes before all others, and stops them if the target has moved on.
	precondition string
	// rolledOut is set once the commands start a DeploymentConfig's rollout.
	rolledOut bool
}

// blankUse is a blank in the command with that index.
type blankUse struct {
	variable, word string
	command        int
}

// cli is a command in the target's namespace.
func (p *plan) cli(words ...string) string { return p.shell.Command(p.target.Namespace, words...) }

func (p *plan) run(command string) { p.commands = append(p.commands, command) }

// undoWith puts commands ahead of the undo of what was done before.
func (p *plan) undoWith(commands ...string) { p.undo = slices.Concat(commands, p.undo) }

func (p *plan) caveat(text string) {
	if !slices.Contains(p.caveats, text) {
		p.caveats = append(p.caveats, text)
	}
}

func (p *plan) isInit(container string) bool {
	return slices.ContainsFunc(p.target.Spec.InitContainers, func(c corev1.Container) bool { return c.Name == container })
}

func (p *plan) finish(title string) v1.Fix {
	trust := v1.TrustReady
	switch {
	case len(p.blanks) > 0:
		trust = v1.TrustNeedsInput
		p.guardBlanks()
	case len(p.commands) == 0:
		trust = v1.TrustNeedsInput
	case p.guess:
		trust = v1.TrustGuess
	}
	if p.precondition != "" {
		p.commands = slices.Insert(p.commands, 0, p.precondition)
	}
	return v1.Fix{Title: title, Trust: trust, Commands: p.commands, Undo: p.undo, Caveats: p.caveats, YAML: p.yaml}
}

// guardBlanks makes sure that nothing is changed until every blank is filled in.
func (p *plan) guardBlanks() {
	var variables, late []string
	for _, blank := range p.blanks {
		if slices.Contains(variables, blank.variable) {
			continue
		}
		variables = append(variables, blank.variable)
		// In a pipeline, a blank ends only its own part.
		if blank.command > 0 || strings.Contains(p.commands[0], " |") {
			late = append(late, blank.word)
		}
	}
	if len(late) > 0 {
		p.commands = slices.Insert(p.commands, 0, continued(":", late...))
	}
	p.caveats = slices.Insert(p.caveats, 0, "First set "+strings.Join(variables, ", ")+" in your shell. Until then the commands change nothing.")
}
