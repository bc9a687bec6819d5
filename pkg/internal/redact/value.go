package redact

import (
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// statusWords are what programs print in place of a value, and what switches are set to.
const statusWords wordList = " true false yes no y n on off 0 1 none null nil undefined unset empty missing required invalid expired " +
	"enabled disabled set optional string str eof redacted hidden masked unauthorized forbidden "

// reference matches the values that only say where a secret is, or that there is none.
var reference = lazy.Regexp(`^(?:` + strings.Join([]string{
	`\*{2,}(?:\w*\*{2,})?`, // already masked, or **None**
	`(?:(?i:bearer|basic|token) )?(?:\$\([\w.-]+\)|\$\{[\w.:?-]+\}|\$[A-Z_][A-Z0-9_]*|\$[a-z_]+|\*{3})`, // a reference
	`\$\([a-z]+ .*|\$\{\w+:?\?.*|\{\{.*|%[sqv]|<[\w -]*>?|\[[A-Za-z]*\]`,                                // a substitution or a placeholder
	`(?:file:/{0,2}|\.{1,2}|~)?(?:/[a-z0-9_.-]+)+(?:/[\w.-]*)?`,                                         // a path
	`[\w.-]+\.(?:pem|key|crt|json|ya?ml|txt|p12|jks)`,                                                   // a file
	`(?:tcp|udp|sctp)://[\w.:\[\]-]+`,                                                                   // a Service link
}, "|") + `)$`)

// harmless reports whether a value in the place of a secret gives nothing away. A diagnosis often turns on such values.
func harmless(value string) bool {
	return strings.TrimSpace(value) == "" || statusWords.has(strings.ToLower(value)) ||
		(strings.ContainsAny(value, "*$/.{%<[") && reference().MatchString(value))
}

// wordlike reports whether text could be a word of a sentence: letters in one case but for the first, and hyphens.
func wordlike(text string) bool {
	const longestWord = 14
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '-' || r == '\'' }) {
		if len(part) > longestWord || !ascii.IsLetter(part[0]) || (!ascii.All(part[1:], ascii.IsLower) && !ascii.All(part, ascii.IsUpper)) {
			return false
		}
	}
	return true
}

// looksRandom recognises a generated key under any name: a long run that keeps changing between cases and digits.
// Hexadecimal is left alone, since it is as often a commit or a checksum.
func looksRandom(value string) bool {
	const shortest = 24
	if len(value) < shortest || !ascii.All(value, func(c byte) bool { return ascii.IsAlnum(c) || strings.IndexByte("+/=_-", c) >= 0 }) {
		return false
	}
	var lower, upper, digits, changes int
	for i := 1; i < len(value); i++ {
		c, before := value[i], value[i-1]
		switch {
		case ascii.IsLower(c):
			lower++
		case ascii.IsUpper(c):
			upper++
		case ascii.IsDigit(c):
			digits++
		}
		if ascii.IsAlnum(c) && ascii.IsAlnum(before) && (ascii.IsLower(c) != ascii.IsLower(before) || ascii.IsDigit(c) != ascii.IsDigit(before)) {
			changes++
		}
	}
	return lower > 0 && digits > 0 && upper*5 >= len(value) && changes*5 >= len(value)*2
}
