package prose

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
)

// Mentions reports whether the text holds one of the lower-case fragments, in any case.
func Mentions(text string, fragments ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(fragments, func(fragment string) bool { return strings.Contains(text, fragment) })
}

// ReplaceWord replaces a word wherever it is not part of a longer name or path, nor the scheme of a URL.
func ReplaceWord(text, word, replacement string) string {
	inName := func(i int) bool {
		return i >= 0 && i < len(text) && (ascii.IsAlnum(text[i]) || strings.IndexByte("_-./", text[i]) >= 0)
	}
	standsAt := func(start int) bool {
		end := start + len(word)
		if word == "" || !strings.HasPrefix(text[start:], word) || strings.HasPrefix(text[end:], "://") {
			return false
		}
		hostOfURL := strings.HasSuffix(text[:start], "//")
		beforePath := strings.HasPrefix(text[end:], "/") && !strings.HasPrefix(word, "/")
		return (hostOfURL || !inName(start-1)) && (beforePath || !inName(end))
	}
	var out strings.Builder
	for i := 0; i < len(text); {
		if standsAt(i) {
			out.WriteString(replacement)
			i += len(word)
		} else {
			out.WriteByte(text[i])
			i++
		}
	}
	return out.String()
}

// HasWord reports whether ReplaceWord would find the word.
func HasWord(text, word string) bool { return ReplaceWord(text, word, "") != text }
