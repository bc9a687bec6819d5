package script

import (
	"cmp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

var (
	placeholder = lazy.Regexp(`(?i)^(\*\*\w+\*\*|<[\w -]+>|_*(none|null|unset|undefined|not_?set|required|todo|x{3,})_*|` +
		`(change|replace|set)[_ -]?(me|it|this)\w*)$`)
	switchName = lazy.Regexp(`(?i)(^|_)(SKIP|DISABLED?|DEBUG|NO|ALLOW|IGNORE|FORCE|DRY|TEST|DEV|INSECURE|UNSAFE|BYPASS|RANDOM|EMPTY|CI)(_|$)`)
	linkName   = lazy.Regexp(`_PORT_\d+_(TCP|UDP)|_SERVICE_(HOST|PORT)$|_ENV_`)
)

// isPlaceholder reports whether a value only marks the place for a real one.
func isPlaceholder(t text) bool {
	return len(t) >= 3 && len(t) <= 32 && placeholder.Matches(string(t))
}

// settable reports whether a variable is one that the user has yet to give.
func (a *analysis) settable(name string) bool {
	if !syntax.ValidName(name) || a.internal[name] || name == "IFS" || name == "BASH_ENV" {
		return false
	}
	initial := a.initial(name).text
	return initial == "" || (isPlaceholder(initial) && a.Env.Variables[name].Origin == evidence.FromImage)
}

// findInternal notes the variables that a script keeps for itself: those that it raises as flags, and lower-case ones that it assigns.
// Setting one of them from outside may get past a check, but is not what the check asks for.
func (a *analysis) findInternal(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		assign, isAssign := node.(*syntax.Assign)
		if !isAssign || assign.Name == nil {
			return true
		}
		name := assign.Name.Value
		if assign.Array != nil || assign.Append || (!mentionsItself(assign) && (name == strings.ToLower(name) || isFlag(assign.Value))) {
			a.internal[name] = true
		}
		return true
	})
}

func isFlag(word *syntax.Word) bool {
	var source strings.Builder
	return word != nil && syntax.NewPrinter().Print(&source, word) == nil &&
		slices.Contains([]string{"1", "true", "yes", "y"}, strings.ToLower(strings.Trim(source.String(), `"'`)))
}

// mentionsItself recognises `name=${name:-}`, which takes a variable from outside, and `export name`.
func mentionsItself(assign *syntax.Assign) bool {
	found := assign.Naked
	syntax.Walk(assign, func(node syntax.Node) bool {
		if p, isParameter := node.(*syntax.ParamExp); isParameter && p.Param != nil && p.Param.Value == assign.Name.Value {
			found = true
		}
		return !found
	})
	return found
}

// The kinds of variable that meet a demand, from the most direct to one that turns the check off.
const (
	direct = iota
	byFile
	indirect
	bypass
)

// indirection ranks a variable by its name: lower is more direct.
func indirection(name string) int {
	switch {
	case switchName.Matches(name):
		return bypass
	case linkName.Matches(name):
		return indirect
	case strings.HasSuffix(name, "_FILE"):
		return byFile
	default:
		return direct
	}
}

func worstIndirection(names []string) int {
	return indirection(slices.MaxFunc(names, func(a, b string) int { return cmp.Compare(indirection(a), indirection(b)) }))
}
