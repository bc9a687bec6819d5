package redact

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// hintWords make a variable's value suspect wherever they stand in its name.
const hintWords wordList = " key keys pass pwd pw psk auth creds private salt seed hmac signing signature license licence pin cookie "

// secretVariable reports whether a variable's whole value is to be masked. The more its name hints at a secret,
// the plainer the value must be to stay.
func secretVariable(name, value string) bool {
	if harmless(value) || name == "PWD" {
		return false
	}
	words := nameWords(name)
	for i, word := range words {
		words[i] = respelt(word)
	}
	switch {
	case slices.Contains(words, "checksum"):
		return false
	case secretWords(name, words): // if it were a switch, such as ALLOW_EMPTY_PASSWORD, its value would be harmless
		return true
	case descriptorWords.has(lastWord(name)):
		return false
	case slices.ContainsFunc(words, func(word string) bool { return hintWords.has(word) || secretWord(word) }):
		return !plainValue(value)
	}
	return looksRandom(value) || looksChosen(value)
}

// respelt corrects a misspelt secret word, since a variable that the program does not find is often the one under diagnosis.
func respelt(word string) string {
	for _, right := range []string{"password", "passphrase", "secret", "token"} {
		if len(word) > 3 && word[0] == right[0] && near.Relate(word, right) == near.Typo {
			return right
		}
	}
	return word
}

// plainValue recognises a number, a word, or a name or list made of those. An address or a command line has its own patterns.
func plainValue(value string) bool {
	if strings.Contains(value, "://") || strings.HasPrefix(value, "-") && !strings.HasPrefix(value, "---") {
		return true
	}
	parts := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune("-_./:, ", r) })
	return !slices.ContainsFunc(parts, func(part string) bool {
		letters := strings.Trim(part, "0123456789")
		short := len(part) <= 5 && ascii.All(part, ascii.IsAlnum)
		return !short && (letters == "" || !wordlike(letters) || len(parts) == 1 && letters != part)
	})
}

// looksChosen recognises a password under any name: one word that has both cases, and digits in several places.
func looksChosen(value string) bool {
	digitRuns := len(strings.FieldsFunc(value, func(r rune) bool { return r < '0' || r > '9' }))
	return len(value) >= shortestDistinct && digitRuns > 1 && !strings.ContainsAny(value, " \n./:,=-_({[") &&
		value != strings.ToLower(value) && value != strings.ToUpper(value)
}
