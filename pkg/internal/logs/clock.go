package logs

import (
	"strconv"
	"strings"
	"time"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

var (
	numericDate = lazy.Regexp(`(\d{4})[-/](\d\d)[-/](\d\d)[T ](?:- )?(\d\d:\d\d:\d\d)(?:[.,]\d+)? ?(Z|[+-]\d\d:?\d\d)?`)
	namedMonth  = lazy.Regexp(`(\d\d)[-/ ]([A-Z][a-z]{2})[-/ ](\d{4})[: ](\d\d:\d\d:\d\d)(?:\.\d+)?(?: ([+-]\d{4}))?`)
	epochField  = lazy.Regexp(`"(?:ts|time|timestamp|epochSecond)": ?(\d{10})`)
	timeField   = lazy.Regexp(`"(?:ts|time|@?timestamp|@t|\$date|asctime|datetime)": ?"([^"]+)`)
	klogStart   = lazy.Regexp(`^[IWEF](\d{4} \d\d:\d\d:\d\d)`)
)

// timeOf reads the moment of a line to the second, or returns zero. A time with no zone is taken for UTC, as in most containers.
func timeOf(line string, now time.Time) time.Time {
	if strings.HasPrefix(line, "{") {
		if seconds, err := strconv.ParseInt(epochField.Find(line), 10, 64); err == nil {
			return time.Unix(seconds, 0)
		}
		line = timeField.Find(line)
	}
	line = line[:min(len(line), 80)]
	if !findTimestamp(line).known() {
		return time.Time{}
	}
	parse := func(layout, text, zone string) time.Time {
		if zone = strings.ReplaceAll(zone, ":", ""); zone == "" {
			zone = "Z"
		}
		at, _ := time.Parse(layout+"Z0700", text+zone) // zero if it is no time after all
		return at
	}
	if g := numericDate().FindStringSubmatch(line); g != nil {
		return parse("2006 01 02 15:04:05", strings.Join(g[1:5], " "), g[5])
	}
	if g := namedMonth().FindStringSubmatch(line); g != nil {
		return parse("02 Jan 2006 15:04:05", strings.Join(g[1:5], " "), g[5])
	}
	if stamp := klogStart.Find(line); stamp != "" && !now.IsZero() {
		at := parse("2006 0102 15:04:05", strconv.Itoa(now.Year())+" "+stamp, "")
		if at.After(now.AddDate(0, 0, 1)) {
			return at.AddDate(-1, 0, 0)
		}
		return at
	}
	return time.Time{}
}

// HasKubeletTimes reports whether a log was read with --timestamps.
func HasKubeletTimes(log string) bool {
	word, _, _ := strings.Cut(log, " ")
	return isCollectorTime(word)
}
