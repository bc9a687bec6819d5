package logs

import (
	"testing"
	"time"
)

func TestTimeOf(t *testing.T) {
	want := time.Date(2025, 12, 31, 23, 59, 58, 0, time.UTC)
	for _, line := range []string{
		"2025-12-31T23:59:58.123456789Z 2020-01-01 00:00:00 the kubelet's time comes first",
		"2026-01-01T07:59:58+08:00 ERROR a",
		"[2025-12-31 23:59:58,001] WARN a",
		"2025/12/31 23:59:58 a",
		`10.0.0.1 - - [01/Jan/2026:00:59:58 +0100] "GET / HTTP/1.1" 500 1`,
		"1:M 31 Dec 2025 23:59:58.604 # a",
		"E1231 23:59:58.000000       1 a.go:1] of last year",
		`{"msg":"due 2020-01-01 00:00:00","time":"2025-12-31T23:59:58Z"}`,
		`{"level":50,"time":1767225598123}`,
	} {
		if got := timeOf(line, want.Add(time.Minute)); !got.Equal(want) {
			t.Errorf("%s: got %v", line, got)
		}
	}
	for _, line := range []string{"", "23:59:58 no date", "2025-13-45 23:59:58 no such day", `{"msg":"a"}`} {
		if got := timeOf(line, want); !got.IsZero() {
			t.Errorf("%s: got %v", line, got)
		}
	}
}

func FuzzRecurring(f *testing.F) {
	f.Add("Traceback (most recent call last):\n  File \"a.py\", line 1, in f\n12:00:00 INFO between\n" +
		"KeyError: 'a'\nERROR b\nERROR b\nERROR b")
	f.Fuzz(func(t *testing.T, log string) {
		for _, r := range Recurring(log, Observation{}) {
			if r.Count < minRepeats || r.Message == nil {
				t.Errorf("got %+v", r)
			}
		}
	})
}
