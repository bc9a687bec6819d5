package signature

import (
	"maps"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

const (
	maxLine  = 600
	maxQuote = 360
)

var (
	nameLike     = lazy.Regexp(`"[^"\s]+"|'[^'\s]+'|\[[a-z][^\]\s]*\]|/?\w+(?:[./_-]+\w+)+|\b[A-Z][a-z]+[A-Z]\w+`)
	placeholder  = lazy.Regexp(`\{([a-z]+)\}`)
	optionalPart = lazy.Regexp(`\[[^\[\]]*\{[a-z]+\}[^\[\]]*\]`)
)

// describe words a candidate. The ending is the record that ended the run, which may be a later one.
func (s *scene) describe(c, ending candidate) Match {
	values := captures{}
	maps.Copy(values, c.signature.Facts)
	maps.Copy(values, c.captures)
	s.complete(values, c)
	m := Match{
		Rule: c.signature.ID, Cause: c.signature.Cause, Summary: render(c.signature.Summary, values),
		Facts: factsOf(values), Subjects: subjectsOf(values),
	}
	for _, advice := range c.signature.Advice {
		m.Advice = append(m.Advice, render(advice, values))
	}
	var quotes []string
	named := len(m.Subjects) > 0 && c.signature.rank() >= rankExact
	for _, place := range s.proof(c, ending, named) {
		suspect, at := s.Suspects[place], 0
		m.Messages = append(m.Messages, suspect.Line)
		if place == c.place {
			at = c.at
		}
		if line := excerpt(suspect.Line, max(strings.Index(suspect.Line, suspect.Text[at:min(at+20, len(suspect.Text))]), 0), maxLine); !slices.Contains(m.Lines, line) {
			m.Lines = append(m.Lines, line)
		}
		if quote := excerpt(suspect.Text, at, maxQuote); addsTo(m.Summary+strings.Join(quotes, " "), quote, !named || c.spansLines) {
			quotes = append(slices.DeleteFunc(quotes, func(earlier string) bool { return strings.Contains(quote, earlier) }), quote)
		}
	}
	m.Explanation = render(c.signature.Explanation, values)
	m.Quotes = quotes
	return m
}

// addsTo reports whether a quote tells more than what is said already. Beside an exact summary with its subject,
// only a further name does.
func addsTo(said, quote string, plain bool) bool {
	if plain {
		return !strings.Contains(said, quote)
	}
	return slices.ContainsFunc(nameLike().FindAllString(quote, -1), func(name string) bool {
		return !strings.Contains(said, strings.Trim(name, `"'[]`))
	})
}

// render fills in a template, and drops each [optional part] that lacks a value.
func render(template string, values captures) string {
	template = optionalPart().ReplaceAllStringFunc(template, func(part string) string {
		for _, use := range placeholder().FindAllStringSubmatch(part, -1) {
			if values[use[1]] == "" {
				return ""
			}
		}
		return part[1 : len(part)-1]
	})
	return strings.TrimSpace(placeholder().ReplaceAllStringFunc(template, func(use string) string { return values[use[1:len(use)-1]] }))
}

// excerpt cuts a long text down to about size bytes around a place in it, between words.
func excerpt(text string, at, size int) string {
	text = strings.TrimRight(text, " \t")
	if len(text) <= size {
		return strings.TrimSpace(text)
	}
	from := min(max(at-size/2, 0), len(text)-size)
	cut := text[from : from+size]
	if _, rest, found := strings.Cut(cut, " "); from > 0 && found {
		cut = "…" + rest
	}
	if space := strings.LastIndexByte(cut, ' '); from+size < len(text) {
		if space > size/2 {
			cut = cut[:space]
		}
		cut += "…"
	}
	return strings.ToValidUTF8(strings.TrimSpace(cut), "")
}
