package logs

import (
	"strings"
	"time"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// Activity says when a running program last logged, and when it last logged something new. Times are zero if the log has none.
type Activity struct {
	// Last is the newest line, without its prefixes. It is neither shortened nor masked.
	Last   string
	LastAt time.Time
	// Repeats counts the lines that say the same as Last.
	Repeats int
	// NewAt is the time of the newest line that is no repetition, and Pause the longest time between two such lines.
	NewAt time.Time
	Pause time.Duration
}

var (
	waitWord = lazy.Regexp(`(?i)\b(?:wait(?:ing)?|retry(?:ing)?|attempt|trying|sleeping|polling|not (?:yet )?(?:ready|available))\b`)
	// measure matches a number that shows the awaited work to advance, as a count of tries or seconds does not.
	measure = lazy.Regexp(`(?i)\d ?%|\b(?:batch|page|chunk|part|shard|item|file|table|task|job)s? #?\d|` +
		`\d (?:rows|items|files|tasks|jobs|records)\b`)
	number = lazy.Regexp(`\d+`)
	// wallClock matches what `date` and its like put in a line.
	wallClock = lazy.Regexp(`\d\d:\d\d:\d\d(?:[.,]\d+)?`)
)

// ReadActivity reads the end of a running program's log.
func ReadActivity(log string, now time.Time) (a Activity) {
	type line struct {
		key string
		at  time.Time
	}
	var lines []line
	count := map[string]int{}
	for text := range strings.Lines(end(log, firstRead)) {
		records := ParseAll(text)
		if len(records) == 0 || len(records[0].Messages) == 0 {
			continue
		}
		m := &records[0].Messages[0]
		key := wallClock().ReplaceAllString(m.Text, "")
		if waitWord.Matches(key) && !measure.Matches(key) {
			key = number().ReplaceAllString(key, "")
		}
		if at := timeOf(clean(text), now); !at.IsZero() {
			a.LastAt = at
		}
		count[key]++
		a.Last, a.Repeats, lines = m.Text, count[key], append(lines, line{key, a.LastAt})
	}
	for _, l := range lines {
		if count[l.key] >= minRepeats {
			continue
		}
		if !a.NewAt.IsZero() {
			a.Pause = max(a.Pause, l.at.Sub(a.NewAt))
		}
		a.NewAt = l.at
	}
	return a
}
