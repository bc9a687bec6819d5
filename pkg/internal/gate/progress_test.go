package gate

import (
	"strings"
	"testing"
	"time"
)

func TestLogWritesOneLinePerChange(t *testing.T) {
	var out strings.Builder
	log, db := &Log{Out: &out}, Line{Subject: "sts/db", Result: passes, Text: "Ready"}
	for second, text := range []string{"0 of 1", "0 of 1", "odd\n::text\x1b[2J"} {
		log.Show(time.Duration(second)*time.Second, []Line{db, {Subject: "deploy/web", Text: text}})
	}
	want := "[   0s] ✓ sts/db: Ready\n[   0s] … deploy/web: 0 of 1\n[   2s] … deploy/web: odd ::text\\x1b[2J\n"
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestLiveRedrawsInPlaceAndErasesItself(t *testing.T) {
	var out strings.Builder
	live := &Live{Out: &out, Width: func() int { return 21 }}
	lines := []Line{{Subject: "sts/db", Result: passes, Text: "Ready"}, {Subject: "deploy/web", Text: "0 of 1 pods Ready"}}
	live.Show(time.Second, lines)
	live.Show(time.Second+tickInterval, lines)
	live.Close()
	want := "\r\x1b[JWaiting for 1s\n  … deploy/web: 0 of\n  ✓ sts/db: Ready\n" + "\x1b[A\x1b[A\x1b[A\r\x1b[J"
	if out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}
