package fix

import (
	"fmt"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Value is what a variable or key is set to.
type Value interface {
	// word is the value as one word of a command.
	word(p *printer) string
}

// Literal is a value that is known and may be printed.
type Literal string

// Password is generated on the user's machine, so that it never passes through a report.
type Password struct {
	// Strong makes sure of both cases, a digit and a symbol.
	Strong bool
}

// A Password has PasswordLength random letters and digits, and StrongSuffix after them if it is Strong.
const (
	PasswordLength = 24
	StrongSuffix   = "-aZ9"
)

// Blank is a value that only the user knows. The fix does nothing until the blank is filled in.
type Blank struct {
	Name string
	// Hint says what belongs there.
	Hint string
}

// Copied is a literal variable of a pod template, which is read when the fix is applied so that it is never printed.
type Copied struct {
	From                evidence.Ref
	Container, Variable string
}

// Template is the jsonpath template that reads the value from its object.
func (c Copied) Template(t Target) string {
	path := strings.Join(PodSpecPath(c.From.Kind), ".")
	if c.From.Kind == evidence.KindControllerRevision {
		path = "data." + path
	}
	list := prose.If(t.isInit(c.Container), "initContainers", "containers")
	return fmt.Sprintf(`{.%s.%s[?(@.name==%q)].env[?(@.name==%q)].value}`, path, list, c.Container, c.Variable)
}

func is[T Value](value Value) bool {
	_, ok := value.(T)
	return ok
}
