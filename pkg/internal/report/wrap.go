package report

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// wrap breaks a line at spaces only, so that a name or flag can be copied. ansi.Wordwrap also breaks at hyphens.
func wrap(line string, limit int) []string {
	var lines []string
	start, end, used := 0, 0, 0
	for word := range strings.SplitAfterSeq(line, " ") {
		size := ansi.StringWidth(strings.TrimSuffix(word, " "))
		if size > 0 && used+size > limit && strings.TrimSpace(line[start:end]) != "" {
			lines = append(lines, strings.TrimRight(line[start:end], " "))
			start, used = end, 0
		}
		end += len(word)
		used += size + 1
	}
	return append(lines, line[start:])
}

// abridge cuts the middle out of a long quotation: an error's start says what failed, and its end says why.
func abridge(text string, limit int) string {
	runes := []rune(text)
	if len(runes) <= limit {
		return text
	}
	return string(runes[:limit/2]) + " … " + string(runes[len(runes)-limit/2:])
}

func pad(text string, size int) string { return text + spaces(size-ansi.StringWidth(text)) }

func spaces(count int) string { return strings.Repeat(" ", max(count, 0)) }

// labelWidth is the width of the widest label, or least if that is more.
func labelWidth(entries []entry, least int) int {
	for _, e := range entries {
		least = max(least, ansi.StringWidth(Plain(e.label)))
	}
	return least
}
