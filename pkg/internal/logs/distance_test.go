package logs

import (
	"strings"
	"testing"
)

// queueMessage finds the last message that mentions the queue.
func queueMessage(t *testing.T, log string) (found TailMessage) {
	t.Helper()
	for _, message := range TailMessages(Parse(log)) {
		if strings.Contains(message.Text, "queue") {
			found = message
		}
	}
	return found
}

func TestDistanceCountsOnlyWork(t *testing.T) {
	const failure = "10:00:00 ERROR no queue\n"
	for name, test := range map[string]struct {
		after string
		want  int
	}{
		"shutdown":      {"10:00:00 INFO stopping workers\n10:00:00 INFO shutdown complete\n", 0},
		"help":          {"Usage:\n  shop [flags]\nFlags:\n  --port int\n", 0},
		"retries":       {strings.Repeat("10:00:01 INFO retrying in 5s\n", 30), stepMinor},
		"ordinary work": {"10:00:01 INFO loaded prices\n10:00:02 INFO stored report\n", 2 * stepRoutine},
		"good health":   {"10:00:01 INFO listening on :80\n", stepHealthy},
		"a long pause":  {"10:20:00 INFO stopping\n", stepHealthy},
		"another zone":  {"12:00:01 INFO stopping\n", 0},
	} {
		if got := queueMessage(t, failure+test.after); got.Record == nil || got.Distance != test.want {
			t.Errorf("%s: got %+v, want distance %d", name, got, test.want)
		}
	}
	if got := queueMessage(t, failure+strings.Repeat("10:00:01 INFO request completed\n", 20)); got.Record != nil {
		t.Errorf("an error above a stretch of work is in the tail: %+v", got)
	}
}

func TestSurvivedErrors(t *testing.T) {
	for name, test := range map[string]struct {
		log      string
		survived bool
		repeats  int
	}{
		"outlived before": {"ERROR queue 1 is full\nINFO reconnected\nINFO request completed\nERROR queue 2 is full\n", true, 1},
		"a retry loop":    {strings.Repeat("ERROR no queue\nINFO connecting\n", 12), false, 12},
		"done without":    {"ERROR no queue, continuing without it\n", true, 1},
	} {
		if got := queueMessage(t, test.log); got.Survived != test.survived || got.Repeats != test.repeats {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestErrorsAfterAnOrderToStopAreIgnorable(t *testing.T) {
	if got := queueMessage(t, "INFO received SIGTERM\nINFO stopping\nERROR no queue\n"); !got.Roles.Has(Ignorable) {
		t.Errorf("got %+v", got)
	}
}
