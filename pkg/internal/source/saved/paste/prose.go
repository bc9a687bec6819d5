package paste

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

var (
	recordStart = lazy.Regexp(`^\W{0,3}(?:\w+\W{1,4})?(?:\d{4}[-/.]\d\d[-/.]\d\d|\d\d?:\d\d:\d\d|[IWEF]\d{4} \d\d:|` +
		`\d\d?[-/ ][A-Z][a-z]{2}[-/ ]\d{4}|[A-Z][a-z]{2} +\d\d?,? (?:\d{4} )?\d\d?:\d\d|(?:level|time|ts)"?[=:]|\d\.\d+e\+09)|^\{".*\}$`)
	frame = lazy.Regexp(`^\s+at \S|^\s*File ".*", line \d|^Traceback \(|^goroutine \d|^Caused by: |^\s*\+{1,3} \S`)
	level = lazy.Regexp(`\b(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|CRITICAL|SEVERE|PANIC)\b|\w(?:Error|Exception)\b|` +
		`(?i:^\W{0,3}(?:error|fatal|panic|warning|usage|exception|uncaught|unhandled)\b|\[(?:emerg|error|crit|warn|notice|info)\])`)
	errorWords = lazy.Regexp(`(?i)error|fail|fatal|panic|denied|refused|cannot|can't|could not|couldn't|unable to|not found|no such|invalid|` +
		`missing|required|must |not set|unknown|unrecognized|timed out|killed|fault|not permitted|read-only|exception|deprecated`)
	prosePattern = lazy.Regexp(`^(?:#{1,6} [A-Z]|\*\*\w|[-*] \[[ xX]\]|<!--|!\[)|^(?:Hi|Hello|Thanks|Thank you|Any)\b|` +
		`(?:^|[a-z,.] )(?:I|I'm|I've|I'd|[Ww]e|[Ww]e're|[Mm]y|[Oo]ur) [a-z]{2}|^(?:[A-Za-z][\w'-]*,? )+[\w'-]+[:?]$`)
	heading = lazy.Regexp(`(?i)^(?:#{1,6} |\*\*)(?:what happened|what did you|what you expected|describe the|description|steps to|` +
		`to reproduce|how to reproduce|(?:expected|actual|current) (?:behaviou?r|result)|bug report|environment\W*$)`)
)

// IsLogRecord reports whether a line starts as a logger's record does: with a time or level field, or as JSON.
func IsLogRecord(line string) bool {
	return recordStart().MatchString(head(line)) || (strings.HasPrefix(line, `{"`) && strings.HasSuffix(line, "}"))
}

// IsTrace reports whether a line is part of a stack trace, or of a shell's trace of its commands.
func IsTrace(line string) bool { return frame().MatchString(head(line)) }

// LooksLogged reports whether a program is more likely than a person to have written the line.
func LooksLogged(line string) bool {
	return IsLogRecord(line) || (!IsProse(line) && (IsTrace(line) || level().MatchString(head(line)) || errorWords().MatchString(head(line))))
}

// IsProse reports whether the line reads as a person's: a heading, a question, a lead-in or a sentence in the first person.
func IsProse(line string) bool { return prosePattern().MatchString(head(line)) && !IsLogRecord(line) }

// IsBugReport reports whether the lines have a heading from a bug report's template.
func IsBugReport(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool {
		return (strings.HasPrefix(line, "#") || strings.HasPrefix(line, "**")) && heading().MatchString(line)
	})
}

// WithoutProse returns what a program wrote, out of text that people wrote in too: the runs of paragraphs that are not
// a person's, and that have a line which is surely a program's. With lenient set they need no such line.
func WithoutProse(lines []string, lenient bool) []string {
	var kept, run []string
	flush := func() {
		if lenient || slices.ContainsFunc(run, surelyLogged) {
			kept = append(kept, run...)
		}
		run = nil
	}
	for len(lines) > 0 {
		end := slices.Index(lines, "") + 1
		if end == 0 {
			end = len(lines)
		}
		switch paragraph := lines[:end]; {
		case slices.ContainsFunc(paragraph, surelyLogged):
			run = append(run, paragraph[slices.IndexFunc(paragraph, func(line string) bool { return !IsProse(line) }):]...)
		case end <= 4 && (slices.ContainsFunc(paragraph, IsProse) || (startsSentence(paragraph[0]) && len(run) == 0)):
			flush()
		default:
			run = append(run, paragraph...)
		}
		lines = lines[end:]
	}
	flush()
	return kept
}

// surelyLogged is stricter than LooksLogged: people also write "fails" and "cannot", but seldom after a program's name or a path.
func surelyLogged(line string) bool {
	return IsLogRecord(line) ||
		(LooksLogged(line) && !startsSentence(line) && (IsTrace(line) || level().MatchString(head(line)) || strings.Contains(line, ": ")))
}

// startsSentence reports whether a line opens with a run of plain words, before any sign of a program's output.
func startsSentence(line string) bool {
	opening, _, _ := strings.Cut(line, ": ")
	words := strings.Fields(opening)
	return len(words) >= 6 && slices.Contains([]string{"The", "This", "It", "After", "When", "But", "However,", "So", "Now", "Then"}, words[0])
}

// head bounds the work that one long line can cause.
func head(line string) string { return line[:min(len(line), 400)] }
