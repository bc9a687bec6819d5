package logs

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
)

// Span is a part of a text, in bytes.
type Span struct{ From, To int }

// Names finds the parts of a text that someone chose as a name: hosts, paths, URLs, images, variables, flags, other
// identifiers and quoted words. What is left is the wording. A host called fallback-db says nothing of a fallback.
func Names(text string) []Span {
	var names []Span
	for at := 0; at < len(text); at++ {
		if !isNameByte(text[at]) {
			continue
		}
		from := at
		for at < len(text) && isNameByte(text[at]) {
			at++
		}
		isURL := strings.HasSuffix(text[:from], ":") && strings.HasPrefix(text[from:], "//")
		for isURL && at < len(text) && !strings.ContainsRune(" \t\n\"'<>(),", rune(text[at])) {
			at++
		}
		word := strings.TrimRight(text[from:at], ".-")
		if to := from + len(word); word != "" && (looksLikeName(word) || standsAsName(text[:from], word, text[to:])) {
			names = append(names, Span{from, to})
		}
	}
	return names
}

// Mask turns the letters of names into x. Length, case, digits and punctuation stay, so that a path is still a path.
func Mask(text string, names ...Span) string {
	if len(names) == 0 {
		return text
	}
	masked := []byte(text)
	for _, name := range names {
		for i := name.From; i < name.To; i++ {
			if ascii.IsLetter(masked[i]) {
				masked[i] = 'X' | masked[i]&0x20
			}
		}
	}
	return string(masked)
}

func isNameByte(c byte) bool { return ascii.IsAlnum(c) || c == '_' || c == '-' || c == '.' || c == '/' }

// looksLikeName reports whether a word's own spelling shows that it is a name.
func looksLikeName(word string) bool {
	switch {
	case ascii.All(word, ascii.IsAlnum):
		isCamelCase := ascii.IsLower(word[0]) && strings.ContainsFunc(word, func(r rune) bool { return ascii.IsUpper(byte(r)) })
		return isCamelCase && !isTypeName(word)
	case strings.Contains(word, "/"):
		left, right, _ := strings.Cut(word, "/")
		isEitherOr := left != "" && right != "" && ascii.All(left, ascii.IsLetter) && ascii.All(right, ascii.IsLetter) // read/write
		return !isEitherOr
	case strings.Contains(word, "..."):
		return false
	case strings.Contains(word, "."):
		return !isTypeName(word)
	}
	lower := strings.ToLower(word)
	return !hasAnyPrefix(lower, "non-", "re-", "un-") && !slices.Contains(hyphenated, lower)
}

// hyphenated lists the words that look like names and are none.
var hyphenated = []string{
	"read-only", "back-off", "self-signed", "start-up", "shut-down", "clean-up", "time-out", "timed-out", "out-of-memory", "in-cluster",
	"write-ahead", "split-brain", "command-line", "--help",
}

// isTypeName recognises an exception's type, which is part of what a message says.
func isTypeName(word string) bool {
	module, last := "", word
	if dot := strings.LastIndexByte(word, '.'); dot >= 0 {
		module, last = word[:dot], word[dot+1:]
	}
	inErrorModule := containsAny(module, "error", "exception") && last != "" && ascii.IsUpper(last[0])
	return inErrorModule || containsAny(last, "Exception", "Error", "Rejection")
}

// standsAsName reports whether the text around a plain word shows that it is a name.
func standsAsName(before, word, after string) bool {
	if rest, found := strings.CutPrefix(after, ":"); found && len(rest) >= 2 && isDigits(rest[:2]) && ascii.IsLower(word[0]) {
		return true // a host with its port
	}
	if strings.Contains(word, "/") && strings.HasPrefix(after, ":") && !strings.HasPrefix(after, ": ") {
		return true // an image with its tag
	}
	if after == "=0" || hasAnyPrefix(after, "=0 ", "=0,", "=false") {
		return true // a counter or a setting that is off, as in errors=0
	}
	const quoteMarks = "\"'`\\"
	lead, rest := strings.TrimRight(before, quoteMarks), strings.TrimLeft(after, quoteMarks)
	if hasAnySuffix(lead, nameIntroductions...) && !slices.Contains(notIntroduced, word) {
		return true
	}
	quoted := len(lead) < len(before) && len(rest) < len(after)
	inSentence := hasAnySuffix(lead, " ", "(", "[") && !hasAnySuffix(lead, `": `, `", `) && !strings.HasPrefix(rest, `: "`)
	return quoted && inSentence && !isStatus(word)
}

// nameIntroductions are followed by a name, in quotes or not.
var nameIntroductions = []string{
	"lookup ", "look up host ", "resolve host ", "resolve host: ", "unknown host ", "ENOTFOUND ", "EAI_AGAIN ", "UnknownHostException: ",
	"host=", "name=", "image=", "service=", "user=", "$", "${",
}

// notIntroduced are the words that go on with the sentence in place of a name, as in "lookup failed".
var notIntroduced = []string{"failed", "failure", "error", "exception", "timeout", "timed", "name", "address"}

// isStatus recognises what programs quote as a result, such as 'Forbidden', 'ENOENT' or 'undefined'.
func isStatus(word string) bool {
	capitalised := ascii.IsUpper(word[0]) && word != strings.ToUpper(word)
	return capitalised || word[0] == 'E' || word == "undefined" || word == "null"
}
