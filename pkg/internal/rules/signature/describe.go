package signature

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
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

// describe makes a Match of a candidate. The ending is the record that ended the run, which may be a later one.
func (m *matcher) describe(c, ending candidate, ranked []candidate) Match {
	values := m.valuesFor(c)
	fill := func(template string) string { return render(template, values) }
	match := Match{
		Rule: c.signature.ID, Cause: c.cause(), Confidence: m.confidence(c, ranked), EndedRun: m.gaveUp(c) || m.gaveUp(ending),
		Summary: fill(c.signature.Summary), Explanation: fill(c.signature.Explanation), Advice: lists.Map(c.signature.Advice, fill),
		Facts: factsOf(values, m.context(c, 0)), Subjects: subjectsOf(values), Stack: m.stackFor(c, ending),
		Remedy: lists.Map(c.signature.Remedy, fill), Fix: fillFix(c.signature.Fix, values), Exact: c.isExact(),
	}
	named := len(match.Subjects) > 0 && c.isExact()
	deciding := map[int]bool{}
	places := m.evidence(c, ending, named)
	match.ErrorReport = m.errorReport(c, &match, places)
	for _, place := range places {
		message, at := m.messages[place], 0
		deciding[message.Index] = true
		if place == c.place {
			at = c.at
		}
		atInLine := max(strings.Index(message.Line, message.Text[at:min(at+20, len(message.Text))]), 0)
		match.Lines = lists.AppendNew(match.Lines, excerpt(message.Line, atInLine, maxLine))
		inSummary := place == c.place && strings.Contains(match.Summary, message.Statement())
		if quote := excerpt(message.Text, at, maxQuote); !inSummary && (place == c.place || !message.Record.Usage) &&
			addsTo(match.Summary+strings.Join(match.Quotes, " "), quote, !named || c.spansLines) {
			match.Quotes = append(slices.DeleteFunc(match.Quotes, func(earlier string) bool { return strings.Contains(quote, earlier) }), quote)
		}
	}
	for _, message := range m.messages {
		if deciding[message.Index] || message.Index == ending.Index {
			match.Messages = append(match.Messages, message.Whole)
		}
	}
	return match
}

// addsTo reports whether a quote tells more than the text that is shown already. Unless any words will do, it must
// hold a further name.
func addsTo(shown, quote string, anyWords bool) bool {
	if anyWords {
		return !strings.Contains(shown, strings.TrimPrefix(quote, "Error: "))
	}
	return slices.ContainsFunc(nameLike().FindAllString(quote, -1), func(name string) bool {
		return !strings.Contains(shown, strings.Trim(name, `"'[]`))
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

// excerpt cuts a long text down to about size columns around a byte of it. It cuts between words, so that a secret
// stays whole for redaction to find.
func excerpt(text string, at, size int) string {
	text = strings.TrimRight(text, " \t")
	if len(text) <= size {
		return strings.TrimSpace(text)
	}
	// Control characters have no width, so without this a run of them would never be cut.
	text, before := spaceControls(text), spaceControls(text[:min(at, len(text))])
	width := ansi.StringWidth(text)
	from := max(min(ansi.StringWidth(before)-size/2, width-size), 0)
	cut := ansi.Cut(text, from, from+size)
	if _, rest, found := strings.Cut(cut, " "); from > 0 && found {
		cut = "…" + rest
	}
	if space := strings.LastIndexByte(cut, ' '); from+size < width {
		if space > size/2 {
			cut = cut[:space]
		}
		cut = strings.TrimSpace(cut) + "…"
	}
	return strings.TrimSpace(cut)
}

func spaceControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
