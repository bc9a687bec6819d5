package logs

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// ErrorCount is one distinct error of a log.
type ErrorCount struct {
	// Key is the same for the same error in another pod or revision. Line is its newest message, neither shortened nor masked.
	Key, Line string
	Count     int
}

// Errors returns the distinct errors of a log, the most frequent first: records at an error's level, exceptions, bare
// lines that state a failure, and requests that were answered with 5xx.
func Errors(log string) []ErrorCount {
	var counts []ErrorCount
	index := map[string]int{}
	for _, r := range ParseAll(log) {
		key, m := r.Failure()
		if m == nil {
			continue
		}
		if _, seen := index[key]; !seen {
			index[key], counts = len(counts), append(counts, ErrorCount{Key: key})
		}
		counts[index[key]].Line = m.brief()
		counts[index[key]].Count++
	}
	slices.SortStableFunc(counts, func(a, b ErrorCount) int { return cmp.Compare(b.Count, a.Count) })
	return counts
}

var (
	statedFailure = lazy.Regexp(`(?i)(?:^|[^\w/.=-])(?:failed|cannot|can't|could not|couldn't|unable to|refused|denied|timed out|` +
		`no such host|bad address|segmentation fault|error)(?:$|[ :,.])`)
	noFailure = lazy.Regexp(`(?i)\b(?:0|no|without) (?:\w+ )?(?:failed|error)|\b(?:failed|error):? +(?:0|none|null|<?nil|false)\b`)

	requestLine = lazy.Regexp(`\b(GET|HEAD|POST|PUT|PATCH|DELETE) +"?(/[^\s"?]*)\S*(?: HTTP/[\d.]+)?"? (?:- |-> |=> )?([1-5]\d\d)\b`)
	statusFirst = lazy.Regexp(`(?:^|[ |])([1-5]\d\d) (?:\|.*\| *)?(GET|HEAD|POST|PUT|PATCH|DELETE) +"?(/[^\s"?]*)`)
	statusField = lazy.Regexp(`(?i)\b(?:status|status_?code|response_?code|DownstreamStatus)=([1-5]\d\d)\b`)
	pathField   = lazy.Regexp(`(?i)\b(?:path|ur[il]|request_?(?:uri|path))=(/[^\s?]*)`)
	// supplement matches the lines with which PostgreSQL adds to the error before them.
	supplement   = lazy.Regexp(`^(?:\S+ ){0,6}(?:DETAIL|HINT|STATEMENT|CONTEXT|QUERY):  `)
	trailingPair = lazy.Regexp(` [\w.@-]+=`)
)

// Failure returns the message that states the record's error, and a key that is the same whenever that error is logged.
// The message is nil if the record is no error.
func (r *Record) Failure() (key string, m *Message) {
	if r.isAside() {
		return "", nil
	}
	m = &r.Messages[0]
	if status, path := requestOf(m.Text); status != "" && r.Level < Error && len(r.Trace) == 0 {
		if status[0] != '5' {
			return "", nil
		}
		return strings.TrimSpace("HTTP " + status + " " + stableWords(path)), m
	}
	thrown := false
	for i := range r.Messages {
		if other := &r.Messages[i]; (isException(other.Text) || isChainLink(other.Text)) && !other.isSupplement() {
			m, thrown = other, true
		}
	}
	stated := r.Level >= Error || r.Level == Unmarked && !m.Roles.Has(Tolerated) && statedFailure.Matches(m.Text)
	stated = stated && (r.Format != "" && r.Level >= Error || !noFailure.Matches(m.Text))
	if m.Roles.Has(Ignorable|Detail) || !stated && (!thrown || r.Level == Info) {
		return "", nil
	}
	return m.key(), m
}

// isAside reports whether the record tells of no event of its own.
func (r *Record) isAside() bool {
	return len(r.Messages) == 0 || r.Usage || r.Messages[0].isSupplement()
}

func (m *Message) isSupplement() bool {
	return strings.Contains(m.Text, ":  ") && supplement.Matches(m.Text)
}

func (m *Message) key() string {
	text, _, _ := strings.Cut(m.withoutFields(), ", client: ") // nginx goes on with the request
	return stableWords(shorten(text))
}

// withoutFields leaves out a structured record's fields, which name the request or the user.
func (m *Message) withoutFields() string {
	if at := trailingPair().FindStringIndex(m.Whole); m.hasFields && at != nil && !strings.Contains(m.Whole, " err=") {
		return m.Whole[:at[0]]
	}
	return m.Whole
}

// brief is the error as people would quote it.
func (m *Message) brief() string {
	if status, path := requestOf(m.Text); status != "" && !statedFailure.Matches(m.Text) {
		return "HTTP " + status + " for " + path
	}
	return m.withoutFields()
}

// requestOf reads a line of an access log. The status is empty for any other line.
func requestOf(text string) (status, path string) {
	if containsAny(text, "GET ", "HEAD ", "POST ", "PUT ", "PATCH ", "DELETE ") {
		if groups := requestLine().FindStringSubmatch(text); groups != nil {
			return groups[3], groups[2]
		}
		if groups := statusFirst().FindStringSubmatch(text); groups != nil {
			return groups[1], groups[3]
		}
	}
	if strings.Contains(text, "=/") {
		if path = pathField.Find(text); path != "" {
			return statusField.Find(text), path
		}
	}
	return "", ""
}

// stableWords keeps the words that have no digit. Dashes and dots join, so that a pod's name or an address goes whole.
func stableWords(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-._@", r)
	})
	return strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return strings.ContainsFunc(word, unicode.IsDigit) || !strings.ContainsFunc(word, unicode.IsLetter) || strings.Contains(word, "@")
	}), " ")
}
