package script

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

var (
	errorWording = lazy.Regexp(`(?i)requir|must|missing|not (been )?(set|defined|provided|specified|configured)|` +
		`error|fatal|need|please|unset|undefined|empty`)
	skipWording = lazy.Regexp(`(?i)skip|nothing to|disabl`)
	// colour marks where a message is split: the log has the codes too, so text joined across one would not be found there.
	colour = lazy.Regexp(`\x1b\[[0-9;]*[A-Za-z]`)
)

// loggedVariableError reports whether the script has just read a blank variable and said that something is wrong.
func (w *walk) loggedVariableError() bool {
	blank := w.lastBlank()
	printed := string(joinTexts(w.loggedBetween(blank.clock, w.clock), "\n"))
	return blank.clock > w.lastProgram && errorWording.Matches(printed) && !skipWording.Matches(printed)
}

func (w *walk) loggedBetween(from, to int) []text {
	var printed []text
	for _, line := range w.lines {
		if line.clock > from && line.clock <= to {
			printed = append(printed, line.text)
		}
	}
	return printed
}

// message picks the line that a failing walk prints about the variables, and reports whether it names one of them.
// It is a stretch of literal text, so that it can be looked for in the log.
func (w *walk) message(names []string) (message string, named bool) {
	first, last := w.failure.clock, 0
	for _, read := range w.blankReads {
		if read.clock < w.failure.clock && slices.Contains(names, string(read.text)) {
			first, last = min(first, read.clock), read.clock
		}
	}
	namesOne := func(line string) bool { return indexOfName(line, names) >= 0 }
	closing, all := literalLines(w.loggedBetween(last, w.failure.clock)), literalLines(w.loggedBetween(first, w.failure.clock))
	isErrorAboutOne := func(line string) bool { return namesOne(line) && errorWording.Matches(line) }
	if naming := cmp.Or(firstOf(closing, isErrorAboutOne), firstOf(all, isErrorAboutOne)); naming != "" {
		return naming, true
	}
	naming := firstOf(closing, namesOne)
	// What was printed before the last program ran is that of an earlier step.
	closing = literalLines(w.loggedBetween(max(last, w.failure.lastProgram), w.failure.clock))
	return cmp.Or(firstOf(closing, errorWording.Matches), naming, firstOf(closing, func(string) bool { return true })), naming != ""
}

// indexOfName returns the index of the line's first word that is one of the names, or -1.
func indexOfName(line string, names []string) int {
	isSeparator := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return slices.IndexFunc(strings.FieldsFunc(line, isSeparator), func(word string) bool { return slices.Contains(names, word) })
}

func firstOf(lines []string, accept func(string) bool) string {
	if i := slices.IndexFunc(lines, accept); i >= 0 {
		return lines[i]
	}
	return ""
}

// literalLines gives the longest known stretch of each line that has words in it.
func literalLines(outputs []text) []string {
	var lines []string
	for _, output := range outputs {
		for line := range strings.SplitSeq(colour().ReplaceAllString(string(output), anything), "\n") {
			longest := ""
			for _, literal := range text(line).literals() {
				if literal = strings.TrimSpace(literal); len(literal) > len(longest) {
					longest = literal
				}
			}
			if strings.ContainsFunc(longest, unicode.IsLetter) {
				lines = append(lines, strings.TrimLeft(longest, "]: "))
			}
		}
	}
	return lines
}
