package report

import (
	"strings"
	"unicode"
)

// inline makes prose safe for Markdown. What stands between backticks stays code; all else is literal.
func inline(text string) string {
	var pieces []piece
	parts := strings.Split(strings.TrimSpace(Plain(text)), "`")
	for i, part := range parts {
		switch {
		case i%2 == 0:
			pieces = appendWords(pieces, part)
		case i == len(parts)-1:
			pieces = appendWords(pieces, "`"+part)
		case strings.TrimSpace(part) == "":
			pieces = appendWords(pieces, "`"+part+"`")
		default:
			pieces = appendPiece(pieces, piece{part, true})
		}
	}
	var out strings.Builder
	for i, p := range pieces {
		if p.code {
			out.WriteString(codeSpan(p.text))
		} else {
			out.WriteString(escapeMarkup(p.text, i == 0))
		}
	}
	return out.String()
}

type piece struct {
	text string
	code bool
}

// appendPiece joins neighbours of one kind, since two code spans that touch would read as a longer fence.
func appendPiece(pieces []piece, p piece) []piece {
	if last := len(pieces) - 1; last >= 0 && pieces[last].code == p.code {
		pieces[last].text += p.text
		return pieces
	}
	return append(pieces, p)
}

// appendWords sets URLs, @mentions and #references as code, since an issue tracker links them even after a backslash.
func appendWords(pieces []piece, text string) []piece {
	for spaced := range strings.SplitAfterSeq(text, " ") {
		word := strings.TrimRight(spaced, " .,;")
		if strings.ContainsAny(word, "@#`") || strings.Contains(word, "://") || strings.Contains(strings.ToLower(spaced), "www.") {
			pieces, spaced = appendPiece(pieces, piece{word, true}), spaced[len(word):]
		}
		if spaced != "" {
			pieces = appendPiece(pieces, piece{spaced, false})
		}
	}
	return pieces
}

// escapeMarkup escapes markup and, at the start of a block, what would open a list or run a GitLab quick action.
func escapeMarkup(text string, atStart bool) string {
	var out strings.Builder
	runes := []rune(text)
	inWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		switch {
		case r == '_' && inWord(i-1) && inWord(i+1):
		case strings.ContainsRune(`\*_[]<>&~$`, r), atStart && strings.ContainsRune("-+=.)/:", r):
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		atStart = atStart && unicode.IsDigit(r)
	}
	return out.String()
}

func codeSpan(text string) string {
	text = Plain(text)
	fence := fenceFor(text, 1)
	if strings.Trim(text, "` ") != text {
		text = " " + text + " "
	}
	return fence + text + fence
}

func fenced(language, text string) string {
	fence := fenceFor(text, 3)
	return fence + language + "\n" + text + "\n" + fence
}

// fenceFor returns a run of backticks that is longer than any in the text.
func fenceFor(text string, shortest int) string {
	fence := strings.Repeat("`", shortest)
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}
