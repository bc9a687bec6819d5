package redact

import (
	"slices"
	"strings"
	"unicode"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
)

// errorWords mark a quoted text after a secret's name as a message about it: "password": "is required".
const errorWords wordList = " required missing must not cannot invalid empty expected should unset blank too "

// sentenceNames are the names that a sentence puts before a secret.
const sentenceNames wordList = " password passphrase token apikey "

// inAssignments finds the values given to secret names, in NAME=value, name: value, "name": "value", --name value,
// and in a sentence such as "the password is value".
func inAssignments(text string) []span {
	var found []span
	for i := 0; i < len(text); {
		start := i
		for i < len(text) && isNameByte(text[i]) {
			i++
		}
		if i == start {
			i++
		} else if a, ok := assignmentAt(text, start, i); ok && a.holdsSecret() {
			found = append(found, a.span)
			i = a.end
		}
	}
	return found
}

// assignment is a secret's name, and what follows it.
type assignment struct {
	span
	name, value string
	// separator is "=", ":", ": ", " " after a flag, or "is" in a sentence.
	separator string
	quoted    bool
	// rest is the text after the value.
	rest string
}

func assignmentAt(text string, nameStart, nameEnd int) (assignment, bool) {
	a := assignment{name: text[nameStart:nameEnd]}
	var tail string
	if a.separator, tail = cutSeparator(a.name, text[nameEnd:]); a.separator == "" {
		return a, false
	}
	// A dump of the environment is judged as the variables themselves are.
	isVariable := a.separator == "=" && strings.Contains(a.name, "_") && a.name == strings.ToUpper(a.name)
	if !SecretName(a.name) && (!isVariable || !secretVariable(a.name, strings.Trim(tail[:bareSize(tail[:min(len(tail), 200)])], `"'`))) {
		return a, false
	}
	// The last part of a path is no name: "open /run/secrets/token: timeout".
	if a.separator != "=" && nameStart > 0 && text[nameStart-1] == '/' {
		return a, false
	}
	var size int
	if strings.HasPrefix(tail, "[") && openingQuote(tail[1:]) != "" {
		tail = tail[1:] // a header's list of values
	}
	if inner := bracketed(tail); inner != "" {
		tail, size, a.quoted = tail[1:], len(inner), true
	} else if quote := openingQuote(tail); quote != "" {
		tail, a.quoted = tail[len(quote):], true
		size = quotedSize(tail, quote)
	} else {
		size = bareSize(tail)
	}
	a.start = len(text) - len(tail)
	a.end, a.value, a.rest = a.start+size, tail[:size], tail[size:]
	// `"PASSWORD=" is empty` closes a quotation; it does not open one.
	return a, !a.quoted || !strings.HasPrefix(a.value, " ")
}

// bracketed returns the value in ODBC's {value} or Go's [value]. A word there is a placeholder, and fields are no value.
func bracketed(text string) string {
	if text == "" || text[0] != '{' && text[0] != '[' {
		return ""
	}
	inner, _, closed := strings.Cut(text[1:min(len(text), 200)], map[byte]string{'{': "}", '[': "]"}[text[0]])
	if !closed || strings.ContainsAny(inner, " \n\"':{[") || plainValue(inner) {
		return ""
	}
	return inner
}

// cutSeparator reads what joins a name to its value, and returns "" if nothing does.
func cutSeparator(name, text string) (separator, tail string) {
	if quote := openingQuote(text); quote != "`" {
		text = text[len(quote):]
	}
	if index, ok := strings.CutPrefix(text, "]"); ok && strings.HasPrefix(strings.TrimLeft(index, " "), "=") {
		text = index // [password] => value
	}
	trimmed := strings.TrimLeft(text, " \t")
	spaced := len(trimmed) < len(text)
	switch {
	case strings.HasPrefix(trimmed, "::"), strings.HasPrefix(trimmed, "=="), strings.HasPrefix(trimmed, ":?"):
		return "", ""
	case strings.HasPrefix(trimmed, "=>"):
		return "=", strings.TrimLeft(trimmed[2:], " ")
	case strings.HasPrefix(trimmed, "=") && spaced:
		return "=", strings.TrimLeft(trimmed[1:], " ")
	case strings.HasPrefix(trimmed, ": "), strings.HasPrefix(trimmed, ":\t"):
		return ": ", strings.TrimLeft(trimmed[1:], " \t")
	case strings.HasPrefix(trimmed, "="), strings.HasPrefix(trimmed, ":"):
		return trimmed[:1], trimmed[1:]
	case spaced && name[0] == '-':
		return " ", trimmed
	case spaced && sentenceNames.has(strings.ToLower(name)):
		return "is", strings.TrimPrefix(strings.TrimPrefix(trimmed, "is "), "was ")
	default:
		return "", ""
	}
}

// openingQuote also knows the escaped quotes of JSON inside JSON.
func openingQuote(text string) string {
	for _, quote := range []string{`"`, `'`, "`", `\"`, `\\\"`} {
		if strings.HasPrefix(text, quote) {
			return quote
		}
	}
	return ""
}

func quotedSize(text, quote string) int {
	for i := 0; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], quote), text[i] == '\n':
			return i
		case text[i] == '\\' && quote == `"`:
			i++
		}
	}
	return len(text)
}

// bareSize measures an unquoted value. Punctuation ends it only where it ends the field, since passwords have some too.
func bareSize(text string) int {
	end := 0
	for end < len(text) && !endsBareValue(text[end], text[end+1:]) {
		end++
	}
	if strings.HasPrefix(text, "$(") || strings.HasPrefix(text, "${") {
		if closed := strings.IndexAny(text[:min(len(text), 200)], ")}\n"); closed > 0 && text[closed] != '\n' {
			return closed + 1
		}
	}
	return len(strings.TrimRight(text[:end], ".,;:)]}"))
}

func endsBareValue(c byte, next string) bool {
	switch c {
	case '&', ';', ',':
		return startsField(next)
	case '"', '\'', '`':
		return next == "" || !ascii.IsAlnum(next[0])
	case '\\':
		return strings.HasPrefix(next, `"`) || strings.HasPrefix(next, "n")
	default:
		return c <= ' '
	}
}

// startsField reports whether text begins like the next field of a query or a connection string.
func startsField(text string) bool {
	i := 0
	for i < len(text) && (isNameByte(text[i]) || text[i] == ' ') {
		i++
	}
	return strings.HasPrefix(text, `"`) || (i > 0 && i < len(text) && text[i] == '=')
}

func (a *assignment) holdsSecret() bool {
	lowerName := strings.ToLower(a.name)
	switch {
	case harmless(a.value), !strings.ContainsFunc(a.value, func(r rune) bool { return r > 127 || ascii.IsAlnum(byte(r)) }):
		return false
	case lowerName == "secret" && isObjectName(a.value), strings.HasSuffix(lowerName, "authorization") && wordlike(a.value):
		return false
	case a.separator == "is":
		return looksLikePassword(a.value)
	case a.quoted:
		words := strings.Fields(strings.ToLower(a.value))
		return len(words) < 2 || !slices.ContainsFunc(words, errorWords.has)
	case strings.ContainsAny(a.value[:1], "[{("):
		return false
	case a.separator == "=":
		return true
	case a.separator == " ":
		rareLastWord := a.endsField() && !commonWords.has(strings.ToLower(a.value)) && !ascii.All(a.value, ascii.IsUpper)
		return a.value[0] != '-' && (!wordlike(a.value) || rareLastWord)
	case a.separator == ":":
		// Go prints structs so, but auth:8080, token.go:42 and auth:latest are no assignments.
		port, _, _ := strings.Cut(a.value, ":")
		return (len(port) > 5 || !ascii.All(port, ascii.IsDigit)) && (a.name != lowerName || strings.HasSuffix(a.name, "password"))
	default:
		return a.isSecretAfterColon()
	}
}

// looksLikePassword is strict, because in a sentence the word after "password" is seldom one.
func looksLikePassword(value string) bool {
	return len(value) >= shortestDistinct && strings.ContainsAny(value, "0123456789") && ascii.IsAlnum(value[0]) &&
		!strings.ContainsAny(value, " /=:(") && strings.ContainsFunc(value, unicode.IsLetter)
}

// isSecretAfterColon tells "password: hunter2" from "cannot read password: file is closed".
func (a *assignment) isSecretAfterColon() bool {
	switch {
	case strings.HasPrefix(a.rest, ":"), strings.Contains(a.value, "://"), len(a.value) <= 3 && ascii.All(a.value, ascii.IsDigit):
		return false // the next link in a chain of errors, or a status code
	case isName(a.value) && strings.Contains(a.value, "_") && a.value == strings.ToUpper(a.value):
		return false // "missing secret: DB_PASSWORD"
	case a.endsField():
		return !commonWords.has(strings.ToLower(a.value)) || strings.Contains(strings.ToLower(a.name), "pass")
	default:
		return !ascii.All(a.value, ascii.IsLetter) && !wordlike(a.value)
	}
}

func (a *assignment) endsField() bool {
	rest := strings.TrimLeft(a.rest, " .")
	return rest == "" || strings.ContainsAny(rest[:1], "\r\n,;)]}&|") || strings.ContainsAny(a.rest[:1], `"'\`)
}

// isObjectName recognises the name of a Secret, as controllers log it: "shop/db", "db-credentials".
func isObjectName(value string) bool {
	if namespace, name, ok := strings.Cut(value, "/"); ok {
		return isName(namespace) && isName(name) && value == strings.ToLower(value)
	}
	return value == strings.ToLower(value) && wordlike(value) && (strings.Contains(value, "-") || commonWords.has(value))
}
