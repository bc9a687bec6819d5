package report

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain makes text safe to show on one line: line breaks and tabs become spaces, and control codes,
// bidirectional overrides and other invisible characters are spelled out, as in \x1b.
func Plain(text string) string {
	return visible(toOneLine.Replace(text))
}

var toOneLine = strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")

// visible is Plain for text whose line feeds and tabs matter, such as a command.
func visible(text string) string {
	return escapeHidden(strings.ToValidUTF8(text, string(utf8.RuneError)), func(r rune) string {
		if r < utf8.RuneSelf {
			return fmt.Sprintf(`\x%02x`, r)
		}
		return unicodeEscape(r)
	})
}

// plainLines splits text at its line breaks, and makes each line plain.
func plainLines(text string) []string {
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(Plain(line), " ")
	}
	return lines
}

// hidden reports whether a terminal or browser would act on the character, or a parser refuse it.
func hidden(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r) && r != '\n' && r != '\t'
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point)
}

func escapeHidden(text string, escape func(rune) string) string {
	if !strings.ContainsFunc(text, hidden) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if hidden(r) {
			out.WriteString(escape(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func unicodeEscape(r rune) string {
	if r > 0xffff {
		return fmt.Sprintf(`\U%08x`, r)
	}
	return fmt.Sprintf(`\u%04x`, r)
}
