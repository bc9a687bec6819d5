package evidence

import (
	"cmp"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// Schedule is when a CronJob starts its runs.
type Schedule struct {
	Cron     string `json:"cron,omitempty"`
	TimeZone string `json:"timeZone,omitempty"`
	// Waits is set while it starts no run because one is active: its concurrencyPolicy is Forbid, and it is not suspended.
	Waits bool `json:"waits,omitempty"`
	// Last is the time for which its latest run was scheduled.
	Last time.Time `json:"last,omitzero"`
}

// MaxDue is where Due stops counting.
const MaxDue = 1000

// Due counts the runs that fall after one moment and up to another. It is zero for a schedule that cannot be read.
func (s Schedule) Due(from, to time.Time) (count int) {
	spec := s.Cron
	// The parser takes a time zone only before a space.
	if zone, _, spaced := strings.Cut(spec, " "); !spaced || !strings.Contains(zone, "TZ=") {
		spec = "TZ=" + cmp.Or(s.TimeZone, "UTC") + " " + spec
	}
	schedule, err := cron.ParseStandard(spec)
	if err != nil || from.IsZero() {
		return 0
	}
	for next := schedule.Next(from); !next.IsZero() && !next.After(to) && count < MaxDue; next = schedule.Next(next) {
		count++
	}
	return count
}

// SkipsRuns reports whether a CronJob has let a run go by because an earlier one is still active.
func (w *Workload) SkipsRuns(now time.Time) bool {
	return w.Schedule.Waits && w.Schedule.Due(w.Schedule.Last, now) > 0
}
