package script

import (
	"regexp"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/pattern"

	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

type truth = ternary.Value

const no, maybe, yes = ternary.No, ternary.Maybe, ternary.Yes

// text is a string in which private-use characters stand for the parts that are not known.
// So "x$A" can be told from "x" without knowing A, and unknown parts pass through concatenation and eval.
type text string

const (
	// some is one or more unknown characters, and anything zero or more.
	some     = "\uE000"
	anything = "\uE001"
	// many is anything that was not quoted, and so is any number of words.
	many = "\uE002"
	// nonZero is a failure's status, when no more is known of it.
	nonZero  = "\uE003"
	unknowns = some + anything + many + nonZero
)

// maxTextBytes keeps a script that doubles a string in a loop from using up memory.
const maxTextBytes = 16 << 10

func (t text) known() bool {
	return !strings.Contains(string(t), "\xee\x80") || t.prefix() == string(t)
}

// prefix is the part before the first unknown.
func (t text) prefix() string {
	if i := strings.IndexAny(string(t), unknowns); i >= 0 {
		return string(t[:i])
	}
	return string(t)
}

// literals are the known parts.
func (t text) literals() []string {
	return strings.FieldsFunc(string(t), func(r rune) bool { return strings.ContainsRune(unknowns, r) })
}

func (t text) empty() truth {
	switch {
	case t == "":
		return yes
	case strings.Trim(string(t), anything+many) == "":
		return maybe
	default:
		return no
	}
}

// withoutContent keeps nothing of a text but whether it is empty.
func (t text) withoutContent() text { return [...]text{no: some, maybe: anything, yes: ""}[t.empty()] }

func (t text) bounded() text {
	if len(t) > maxTextBytes {
		return t.withoutContent()
	}
	return t
}

func (t text) number() (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(string(t)))
	return n, err == nil
}

func (t text) isNonZero() bool {
	if t == "" || t[0] < '1' || t[0] > '9' {
		return t == nonZero
	}
	_, isNumber := t.number()
	return isNumber
}

func numeral(n int) text { return text(strconv.Itoa(n)) }

// or is a text that covers both.
func (t text) or(other text) text {
	switch {
	case t == other:
		return t
	case t.isNonZero() && other.isNonZero():
		return nonZero
	case t.empty() == no && other.empty() == no:
		return some
	default:
		return anything
	}
}

func (t text) equals(other text) truth {
	switch {
	case t.known() && other.known():
		return ternary.Of(t == other)
	case t.known():
		return other.equals(t)
	case !compatible(t.prefix(), other.prefix()), t == nonZero && other == "0":
		return no
	case other.known() && len(other) < len(strings.Join(t.literals(), ""))+strings.Count(string(t), some):
		return no
	default:
		return maybe
	}
}

func compatible(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) }

func joinTexts(texts []text, separator text) text {
	var joined strings.Builder
	for i, t := range texts {
		if i > 0 {
			joined.WriteString(string(separator))
		}
		if joined.WriteString(strings.ReplaceAll(string(t), many, anything)); joined.Len() > maxTextBytes {
			return some
		}
	}
	return text(joined.String())
}

// patterns compiles each shell pattern and regular expression once for all walks.
type patterns map[string]*regexp.Regexp

// maxPatternBytes bounds the work of one match.
const maxPatternBytes = 512

// compile returns nil for what Go cannot compile.
func (p patterns) compile(expression string) *regexp.Regexp {
	compiled, seen := p[expression]
	if !seen && len(expression) <= maxPatternBytes {
		compiled, _ = regexp.Compile(expression)
		p[expression] = compiled
	}
	return compiled
}

// glob compiles a shell pattern between two pieces of regular expression.
func (p patterns) glob(before string, glob text, mode pattern.Mode, after string) *regexp.Regexp {
	expression, err := pattern.Regexp(string(glob), mode)
	if err != nil || !glob.known() {
		return nil
	}
	return p.compile("(?s)" + before + "(" + expression + ")" + after)
}

func (p patterns) match(t, glob text) truth {
	special := strings.IndexAny(glob.prefix(), `*?[\`)
	switch {
	case glob == "*":
		return yes
	case glob == "?*":
		return t.empty().Not()
	case special < 0 && glob.known():
		return t.equals(glob)
	case special >= 0 && !compatible(t.prefix(), string(glob[:special])):
		return no
	}
	if compiled := p.glob("^", glob, 0, "$"); compiled != nil && t.known() {
		return ternary.Of(compiled.MatchString(string(t)))
	}
	return maybe
}
