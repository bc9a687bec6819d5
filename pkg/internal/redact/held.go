package redact

import (
	"net/url"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// settingWords are the last words of keys that people keep in a Secret beside the passwords, and that hold none.
const settingWords wordList = " level tz timezone locale lang language environment profile profiles driver dialect protocol scheme " +
	"sslmode schema bucket queue topic domain hosts servers brokers vhost "

var (
	// address matches host names that have a domain or a port, IP addresses, and lists of those.
	address = lazy.Regexp(`^(?:(?:[a-z0-9][a-z0-9.-]*(?:\.[a-z]{2,}|:\d{2,5})|(?:\d{1,3}\.){3}\d{1,3})(?:, ?|$))+$`)
	// quantity matches a number, size, duration or version.
	quantity = lazy.Regexp(`^v?[\d.]+[A-Za-z]{0,3}$`)
)

// inSecret picks what is secret of a value that a Secret holds, under the names of its key and variables. That is all of it,
// unless it is plainly a setting. Of an address or a file it is only the credentials, as errors repeat the rest.
func inSecret(names []string, value string) []string {
	if harmless(value) {
		return nil
	}
	parts := lists.Map(inText(value), func(s span) string { return value[s.start:s.end] })
	named := func(list wordList) bool {
		return slices.ContainsFunc(names, func(name string) bool { return list.has(lastWord(name)) })
	}
	switch {
	case slices.ContainsFunc(names, SecretName):
		return append(parts, value)
	case strings.Contains(value, "\n"):
		return parts
	case strings.Contains(value, "://"):
		return append(parts, tokensInURL(value)...)
	case len(parts) > 0, named(nameSuffixes), named(settingWords), named(descriptorWords) && plainValue(value):
		return parts
	case !named(hintWords) && (address.Matches(value) || quantity.Matches(value)):
		return nil
	}
	return []string{value}
}

// tokensInURL finds the tokens that have no name, as in a webhook's path or a Sentry DSN's user.
func tokensInURL(value string) []string {
	parsed, err := url.Parse(value)
	if err != nil || !strings.HasPrefix(parsed.Scheme, "http") {
		return nil
	}
	parts := strings.Split(parsed.Path, "/")
	if _, hasPassword := parsed.User.Password(); !hasPassword {
		parts = append(parts, parsed.User.Username())
	}
	for _, values := range parsed.Query() {
		parts = append(parts, values...)
	}
	return lists.Where(parts, func(part string) bool { return unmistakable(part) && !plainValue(part) })
}
