// Package redact masks secrets in reports and in saved evidence. It may miss some.
//
// A secret is found by the name that it is given, by its shape, or because the pod's spec or Secrets hold the same value.
// Masking must not change a diagnosis, so text that merely speaks of a password, and a value that only says
// where the secret is, stay as they are.
package redact

import (
	"cmp"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Text masks the secrets in a log, a message or any other free text.
func Text(text string) string { return mask(text, inText(text)) }

// Value returns a variable's value, fit to print.
func Value(name, value string) string { return mask(value, inValue(name, value)) }

// span is where a secret stands in a text.
type span struct{ start, end int }

func inText(text string) []span {
	return alsoDecoded(text, func(text string) []span { return append(inAssignments(text), inPatterns(text)...) })
}

func inValue(name, value string) []span {
	if secretVariable(name, value) {
		return []span{{0, len(value)}}
	}
	return inText(value)
}

// inCommand finds the secrets in each word of a command line.
func inCommand(argv []string) [][]span {
	// A secret is often told by the words before it, as in "redis-cli -a SECRET", so the line is read as a whole.
	whole := inText(strings.Join(argv, " "))
	found := make([][]span, len(argv))
	start := 0
	for i, word := range argv {
		for _, s := range whole {
			if s.start >= start && s.start < start+len(word) {
				found[i] = append(found[i], span{s.start - start, min(s.end-start, len(word))})
			}
		}
		name, value, assigns := strings.Cut(word, "=")
		switch {
		case assigns && isName(name) && SecretName(name) && !harmless(value) && (word[0] == '-' || !strings.Contains(value, " ")):
			found[i] = append(found[i], span{len(name) + 1, len(word)})
		case i > 0 && secretFlag(argv[i-1]) && !strings.HasPrefix(word, "-") && !harmless(word):
			found[i] = append(found[i], span{0, len(word)})
		}
		start += len(word) + 1
	}
	return found
}

func secretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && isName(word) && SecretName(word)
}

// mask replaces the spans, which may overlap.
func mask(text string, secrets []span) string {
	if len(secrets) == 0 {
		return text
	}
	slices.SortFunc(secrets, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for i, s := range secrets {
		if i == 0 || s.start > done {
			out.WriteString(text[done:s.start] + evidence.Masked)
		}
		done = max(done, s.end)
	}
	return out.String() + text[done:]
}
