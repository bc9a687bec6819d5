package logs

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Recurrence is an error or warning that a running program has logged several times, and not long ago.
type Recurrence struct {
	// Message states it, and Text is the newest record that has it, whole and without a collector's prefixes.
	Message *Message
	Text    string
	// Earlier has the same for a few of the occurrences before it.
	Earlier []string
	// Statement is the message for people, without a structured record's fields. It is neither shortened nor masked.
	Statement string
	Warning   bool
	Count     int
	// First and Last are zero if the log has no times.
	First, Last time.Time
	// Persistent says that it has lasted, is no rare event among the program's work, and is not overdue.
	Persistent bool
	// AmidWork says that the program does other work meanwhile.
	AmidWork bool
}

// Observation says when a log was read. Any field may be zero.
type Observation struct {
	// Started is when the run began.
	Started, Now time.Time
	// Approximate marks a Now that was not taken at the moment of reading.
	Approximate bool
	// IsError knows the errors that have neither a level nor a word for failure.
	IsError func(text string) bool
}

const (
	minRepeats = 3
	// lookBack is how old the newest occurrence may be, and the longest pause between two of one series.
	lookBack = 10 * time.Minute
	// minDuration tells a lasting error from a blip, and startUp is how long a program may take to settle.
	minDuration, startUp = 8 * time.Second, 2 * time.Minute
	// rare is the number of records for each occurrence beyond which an error is the exception.
	rare = 40
	// cutLog is the least number of lines in a log that has lost its start to --tail.
	cutLog = 100
	// maxAsked bounds the distinct lines that IsError is asked about.
	maxAsked = 16
)

// entry is a record with its place in time.
type entry struct {
	*Record
	text string
	at   time.Time
	// problem is nil for a record of ordinary work.
	problem *Message
	key     string
	// known marks a problem that IsError has confirmed.
	known bool
}

// content is the record without a collector's prefixes.
func (e entry) content() string {
	var text strings.Builder
	for line := range strings.Lines(e.text) {
		content, _ := unwrap(clean(line))
		text.WriteString(content + "\n")
	}
	return text.String()
}

type timeline struct {
	Observation
	entries []entry
	// end is the time of the newest record, or zero.
	end time.Time
	cut bool
}

// Recurring returns the errors that a running program repeats and has not got over, the most frequent first.
func Recurring(log string, seen Observation) []Recurrence {
	t := newTimeline(end(log, Keep), seen)
	var problems []int
	for i, e := range t.entries {
		if e.problem != nil {
			problems = append(problems, i)
		}
	}
	var found []Recurrence
	for _, places := range lists.GroupBy(problems, func(i int) string { return t.entries[i].key }) {
		if r, ok := t.judge(places); ok {
			found = append(found, r)
		}
	}
	slices.SortStableFunc(found, func(a, b Recurrence) int { return cmp.Compare(b.Count, a.Count) })
	return found
}

func newTimeline(log string, seen Observation) *timeline {
	records := ParseAll(log)
	t := &timeline{Observation: seen, cut: strings.Count(log, "\n") >= cutLog}
	for i := range records {
		e, to := entry{Record: &records[i]}, len(log)
		if i+1 < len(records) {
			to = records[i+1].offset
		}
		e.text = log[e.offset:to]
		first, _, _ := strings.Cut(e.text, "\n")
		if at := timeOf(clean(first), seen.Now); !at.IsZero() {
			t.end = at
		}
		e.at = t.end
		if e.key, e.problem = e.problemIn(); e.problem != nil && debugLevel.Matches(first[:min(len(first), 160)]) {
			e.problem = nil
		}
		t.entries = append(t.entries, e)
	}
	if seen.IsError != nil {
		t.markKnown()
	}
	return t
}

// markKnown makes problems of the repeated lines with no level that IsError knows.
func (t *timeline) markKnown() {
	var bare []int
	for i, e := range slices.Backward(t.entries) {
		if e.Level != Unmarked || e.isAside() || e.starts(Ignorable|Detail|Tolerated|Healthy) {
			continue
		}
		status, _ := requestOf(e.Messages[0].Text)
		if _, stated := e.Failure(); stated == nil && status == "" {
			bare = append(bare, i)
		}
	}
	groups := lists.GroupBy(bare, func(i int) string { return t.entries[i].Messages[0].key() })
	groups = lists.Where(groups, func(places []int) bool { return len(places) >= minRepeats })
	for _, places := range groups[:min(len(groups), maxAsked)] {
		if text := t.entries[places[0]].content(); debugLevel.Matches(text) || !t.IsError(text) {
			continue
		}
		for _, i := range places {
			e := &t.entries[i]
			e.problem, e.key, e.known = &e.Messages[0], e.Messages[0].key(), true
		}
	}
}

// AtWork reports whether a running program has lately logged work, beyond the lines of its start.
// A bare word does not count, as it does not say what it is about.
func AtWork(log string, seen Observation) bool {
	t := newTimeline(end(log, Keep), seen)
	work := lists.Where(t.entries, func(e entry) bool {
		recent := e.at.IsZero() || t.since(e.at) < lookBack
		return recent && e.isWork() && (e.Format != "" || strings.Contains(e.Messages[0].Text, " "))
	})
	kinds := lists.GroupBy(work, func(e entry) string { return e.Messages[0].key() })
	return len(kinds) < len(work) || len(work) > 0 && work[len(work)-1].at.Sub(t.entries[0].at) > startUp
}

var (
	debugLevel = lazy.Regexp(`\b(?:DEBUG|DBG|TRACE|FINE)\b|(?i:(?:level|severity)"?[=:] ?"?|\[|^|Z )(?:debug|dbug|trace)\b`)
	// reconnected and succeeded are how a program says that a failure is over. The second could be about any work.
	reconnected = lazy.Regexp(`(?i)\b(?:(?:re)?connected|recovered|resumed|back (?:up|online|to normal)|is (?:now )?(?:up|ready|` +
		`available)|` +
		`connection (?:\S+ ){0,3}(?:(?:re-?)?established|restored|successful|succeeded))\b`)
	succeeded = lazy.Regexp(`(?i)\b(?:succe(?:eded|ss\w*)|listening|(?:server|application) started|started \S+ in)\b|` +
		`^(?:\S+ ){0,3}(?:ok|done|ready)\W*$`)
	retries = lazy.Regexp(`(?i)\b(?:retry|retrie[sd]|attempt|waiting|trying|reconnect|back-?off|sleeping)`)
	notYet  = lazy.Regexp(`(?i)\b(?:not|until|waiting|client|accepted|from)\b`)
)

// problemIn is Failure, and takes in warnings, and the exceptions that a program logs as routine.
func (r *Record) problemIn() (string, *Message) {
	if key, m := r.Failure(); m != nil || r.isAside() {
		return key, m
	}
	first := &r.Messages[0]
	if status, _ := requestOf(first.Text); status != "" || first.Roles.Has(Ignorable) {
		return "", nil
	}
	if r.Level == Warning || r.Level == Unmarked && first.Roles.Has(Failure) || r.Level == Info && len(r.Trace) > 0 {
		return first.key(), first
	}
	return "", nil
}

// judge takes the places of one error's occurrences.
func (t *timeline) judge(places []int) (Recurrence, bool) {
	places = t.lastSeries(places)
	if len(places) < minRepeats {
		return Recurrence{}, false
	}
	from, to := places[0], places[len(places)-1]
	last := t.entries[to]
	key, _ := last.Failure()
	r := Recurrence{Message: last.problem, Warning: key == "" && !last.known, Count: len(places), First: t.entries[from].at, Last: last.at}
	r.Text, r.Statement = last.content(), last.problem.brief()
	r.AmidWork = len(lists.Where(t.entries[from:], entry.isWork)) >= minRepeats
	r.Earlier = lists.Map(places[len(places)-minRepeats:len(places)-1], func(i int) string { return t.entries[i].content() })
	current, lasted := t.dueByPlace(places), true
	if !r.First.IsZero() {
		fillsLog := t.cut && from < len(t.entries)/3 && r.First.Sub(t.Started) > minDuration
		current, lasted = t.dueByTime(places)
		lasted = lasted || fillsLog
	}
	r.Persistent = current && lasted && len(t.entries)-from <= rare*len(places)
	// What has stopped is still worth a word if it is recent, and was no part of starting.
	recent := !r.First.IsZero() && !t.Started.IsZero() && r.First.Sub(t.Started) > startUp && t.since(r.Last) < lookBack/2
	return r, current || recent && lasted
}

// lastSeries keeps the occurrences since the last long pause, and since the program last said that it got over the error.
func (t *timeline) lastSeries(places []int) []int {
	next := len(t.entries)
	for i, place := range slices.Backward(places) {
		e := t.entries[place]
		paused := next < len(t.entries) && !e.at.IsZero() && t.entries[next].at.Sub(e.at) > lookBack
		if paused || slices.ContainsFunc(t.entries[place+1:next], e.endedBy) {
			return places[i+1:]
		}
		next = place
	}
	return places
}

// endedBy reports whether a later record says that the failure is over.
func (e entry) endedBy(later entry) bool {
	if later.problem != nil || len(later.Messages) == 0 {
		return false
	}
	m := &later.Messages[0]
	if status, _ := requestOf(m.Text); status != "" || m.Roles.Has(Failure) {
		return false
	}
	retried := retries.Matches(e.Messages[0].Text) || retries.Matches(m.Text)
	if !reconnected.Matches(m.Text) && (!retried || !succeeded.Matches(m.Text)) {
		return false
	}
	failed, reached := e.problem.Entities().Address, m.Entities().Address
	return !notYet.Matches(m.Text) && (failed.Port == "" || reached.Port == "" || failed.Port == reached.Port || succeeded.Matches(m.Text))
}

// isWork reports whether the record shows a request that was served, or a task that was done. Probes do not count.
func (e entry) isWork() bool {
	if e.problem != nil || e.isAside() || !strings.ContainsFunc(e.Messages[0].Text, unicode.IsLetter) {
		return false
	}
	text := e.Messages[0].Text
	status, _ := requestOf(text)
	aside := containsAny(strings.ToLower(text), "probe", "health", "/read", "/live", "/metrics", "connecting", "resolving") ||
		strings.Contains(text, "://") && !strings.Contains(text, " ") // wget announces a request
	return (e.starts(Routine) || status != "") && !aside
}

// dueByTime reports whether the error goes on, as the next is not overdue by its own rhythm, and whether it has lasted.
func (t *timeline) dueByTime(places []int) (current, lasted bool) {
	var gaps []time.Duration
	for i, place := range places[1:] {
		gaps = append(gaps, t.entries[place].at.Sub(t.entries[places[i]].at))
	}
	slices.Sort(gaps)
	first, last := t.entries[places[0]].at, t.entries[places[len(places)-1]].at
	// The longest gap may be the one between two blips. A back-off doubles its gaps.
	longest, second := gaps[len(gaps)-1], gaps[len(gaps)-2]
	due := min(2*longest, 4*second, lookBack) + 5*time.Second
	slack := time.Duration(0)
	if t.Approximate {
		slack = time.Minute
	}
	duration := last.Sub(first)
	wentOn := slices.ContainsFunc(t.entries[places[len(places)-1]:], func(e entry) bool { return e.at.Sub(last) > due && e.isWork() })
	return !wentOn && t.since(last) <= due+slack, duration >= minDuration && duration-longest >= minDuration/2
}

// dueByPlace is for a log with no times: the program has not done much more since the last occurrence than between two.
func (t *timeline) dueByPlace(places []int) bool {
	work := func(from, to int) int {
		return len(lists.Where(t.entries[from:to], func(e entry) bool { return e.problem == nil && e.starts(Routine) }))
	}
	most := 0
	for i, place := range places[1:] {
		most = max(most, work(places[i], place))
	}
	return work(places[len(places)-1], len(t.entries)) <= 2*most
}

func (t *timeline) since(moment time.Time) time.Duration {
	return max(t.Now.Sub(moment), t.end.Sub(moment))
}
