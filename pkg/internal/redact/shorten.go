package redact

import "unicode/utf8"

// Shorten cuts the middle out of a long text, since wrapped errors begin with what failed and end with why.
// It masks first: a secret that is cut in two would no longer be recognised.
func Shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	runes := []rune(Text(text))
	if len(runes) <= limit {
		return string(runes)
	}
	return string(runes[:limit/3]) + " … " + string(runes[len(runes)-limit*2/3:])
}
