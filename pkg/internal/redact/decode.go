package redact

import (
	"html"
	"strconv"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// disguise matches what hides a name or its separator from a search: a colour code, whose escape character may have been
// spelt out or lost, or punctuation as JSON, a URL or HTML writes it.
var disguise = lazy.Regexp(`(?:\x1b|\\u001[bB]|\\x1[bB]|\\033|\\e|\^\[|\x{FFFD}|␛)\[[0-9;]*[mK]|\[[0-9]{1,2}(?:;[0-9]{1,3})*m|` +
	`\\+/|\\u00[2-7][0-9a-fA-F]|%(?:2[26Ff]|3[AaDd]|40)|&(?:quot|amp|#34|#39|#x27);`)

var disguiseHints = []string{"\x1b", "[0m", "[39m", `\/`, `\u00`, "%3", "&quot;", "&amp;", "&#"}

// alsoDecoded searches a text as it is, and as it reads without colour codes and escapes. The spans are those of the text itself.
func alsoDecoded(text string, search func(string) []span) []span {
	found := search(text)
	if !containsAny(text, disguiseHints) {
		return found
	}
	var decoded strings.Builder
	var origins []span // of each byte of decoded
	done := 0
	copyTo := func(end int) {
		for decoded.WriteString(text[done:end]); done < end; done++ {
			origins = append(origins, span{done, done + 1})
		}
	}
	for _, match := range disguise().FindAllStringIndex(text, -1) {
		copyTo(match[0])
		if plain := decode(text[match[0]:match[1]]); plain != "" {
			decoded.WriteString(plain)
			origins = append(origins, span{match[0], match[1]})
		}
		done = match[1]
	}
	copyTo(len(text))
	for _, s := range search(decoded.String()) {
		if s.end > s.start {
			found = append(found, span{origins[s.start].start, origins[s.end-1].end})
		}
	}
	return found
}

// decode returns the one byte that a disguise stands for, or "" for a colour code.
func decode(disguised string) string {
	switch {
	case strings.Contains(disguised, "["):
		return ""
	case strings.HasSuffix(disguised, "/"):
		return "/"
	case disguised[0] == '&':
		return html.UnescapeString(disguised)
	}
	code, _ := strconv.ParseUint(disguised[len(disguised)-2:], 16, 7)
	return string(rune(code))
}
