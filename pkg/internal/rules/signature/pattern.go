package signature

import (
	"regexp"
	"strings"
	"sync"
)

// quote is what programs put around a name.
const quote = "[\"'`‘’“”«»\\[\\]<>]{0,2}"

// shorthands are the placeholders that a pattern may use. Each matches a kind of thing, in quotes or not, and captures it.
var shorthands = sync.OnceValue(func() *strings.Replacer {
	const word = "[^\\s\"'`‘’“”,;()\\[\\]{}<>]"
	named := func(name, pattern string) string {
		return "(?:" + quote + "(?P<" + name + ">" + pattern + ")" + quote + ")"
	}
	return strings.NewReplacer(
		"{variable}", "(?:"+quote+`\$?\{?\b(?P<variable>`+variableName+`)\b\}?`+quote+")",
		"{name}", named("variable", `\b(?-i:[A-Z][A-Z0-9_]{2,})\b`),
		"{path}", named("path", word+"*[/.]"+word+"*[^\\s\"'`‘’“”,;:()\\[\\]{}<>]"),
		"{host}", named("host", `\w(?:[\w.-]*\w)?`),
		"{port}", `(?P<port>\d{1,5})\b`,
		"{flag}", named("flag", `-{0,2}\w[\w.-]*`),
		"{command}", named("command", word+"+?"),
		"{module}", named("module", word+"*\\w"),
		"{user}", named("user", word+"*\\w"),
		"{value}", named("value", word+"*"),
		"{subject}", named("subject", word+"*\\w"),
	)
})

// IsShorthand reports whether a name in braces, such as "{path}", is one of the capturing placeholders.
func IsShorthand(braced string) bool { return shorthands().Replace(braced) != braced }

// variableName matches a name that can hardly be anything but an environment variable.
const variableName = `(?-i:[A-Z][A-Z0-9]*(?:_+[A-Z0-9]+)+)`

// pattern is the source of a regular expression. It is compiled only when a text holds the literals that it requires.
type pattern string

var compiled sync.Map // of pattern to *regexp.Regexp

// expression is the pattern in the syntax of package regexp.
func (p pattern) expression() string { return "(?im)" + shorthands().Replace(string(p)) }

func (p pattern) compile() (*regexp.Regexp, error) {
	if known, found := compiled.Load(p); found {
		return known.(*regexp.Regexp), nil
	}
	re, err := regexp.Compile(p.expression())
	if err == nil {
		compiled.Store(p, re)
	}
	return re, err
}

// spansLines reports whether the pattern may run on from a message into the next ones.
func (p pattern) spansLines() bool { return strings.Contains(string(p), `\n`) }

// text is a string, with the lower-case form that the search for required literals uses.
type text struct{ plain, lower string }

func textOf(plain string) text { return text{plain, strings.ToLower(plain)} }

// captures are the values of a match's named groups.
type captures map[string]string

// find returns where the first match starts and what it captures. A pattern that does not compile matches nothing;
// Validate reports it.
func (p pattern) find(t text) (at int, found captures) {
	if !mayMatch(string(p), t.lower) {
		return 0, nil
	}
	re, err := p.compile()
	if err != nil {
		return 0, nil
	}
	spans := re.FindStringSubmatchIndex(t.plain)
	if spans == nil {
		return 0, nil
	}
	return spans[0], capturesOf(re, t.plain, spans)
}

func capturesOf(re *regexp.Regexp, text string, spans []int) captures {
	found := captures{}
	for i, name := range re.SubexpNames() {
		if from, to := spans[2*i], spans[2*i+1]; name != "" && from < to {
			found[name] = text[from:to]
		}
	}
	return found
}

// findAny returns the captures of the first pattern that matches, or nil.
func findAny(sources Texts, t text) captures {
	for _, source := range sources {
		if _, found := pattern(source).find(t); found != nil {
			return found
		}
	}
	return nil
}
