package logs

import (
	"strings"
	"testing"
)

func TestErrorsAreTheSameInAnotherPod(t *testing.T) {
	traceback := func(line string) string {
		return "Traceback (most recent call last):\n  File \"/app/a.py\", line " + line + ", in order\n    x = cart['price']\nKeyError: 'price'"
	}
	for name, c := range map[string]struct{ one, other, line string }{
		"text": {
			"2026-01-02 10:00:01 ERROR order 17 failed on web-7c9d8f-xkcpq: dial tcp 10.0.0.1:80",
			"2026-03-04 11:20:31 ERROR order 9 failed on web-55fb6d-bbbbb: dial tcp 10.0.7.12:80", "order 9 failed",
		},
		"json": {
			`{"level":"error","msg":"charge failed","user":"ann","ts":1.5}`, `{"level":"error","msg":"charge failed","user":"bo"}`, "charge failed",
		},
		"signal":    {"Segmentation fault (core dumped)", "Segmentation fault (core dumped)", "Segmentation fault"},
		"exception": {traceback("3"), traceback("44"), "KeyError: 'price'"},
		"java": {
			"10:00:00 ERROR boom 1\njava.lang.IllegalStateException: a\n\tat a.B.c(B.java:1)\n" +
				"Caused by: java.io.IOException: disk\n\tat a.B.d(B.java:2)",
			"10:00:09 ERROR boom 2\njava.lang.IllegalStateException: a\n\tat a.B.c(B.java:7)\n" +
				"Caused by: java.io.IOException: disk\n\tat a.B.d(B.java:9)",
			"IOException: disk",
		},
		"access": {
			`10.0.0.1 - - [31/Dec/2026:10:00:00 +0000] "POST /orders/17?a=b HTTP/1.1" 500 12 "-" "curl"`,
			`10.0.0.9 - - [01/Jan/2027:10:00:00 +0000] "POST /orders/3 HTTP/1.1" 500 9 "-" "Mozilla"`, "HTTP 500 for /orders/3",
		},
		"structured access": {
			`level=info msg=done path=/pay status=503 ms=3`, `level=info msg=done path=/pay status=503 ms=9`, "HTTP 503 for /pay",
		},
		"gin": {
			`[GIN] 2026/01/02 - 10:00:00 | 500 |  1.2ms |  10.0.0.1 | GET      "/pay"`,
			`[GIN] 2026/01/02 - 10:00:04 | 500 |  9.2ms |  10.0.0.2 | GET      "/pay"`, "/pay",
		},
		"bare": {
			"2026-01-02T10:00:00.123456789Z could not save cart 4", "2026-01-02T10:00:07.123456789Z could not save cart 5", "could not save",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := Errors("ERROR something else\n" + c.one + "\nINFO served\n" + c.other)
			if len(got) != 2 || got[0].Count != 2 || !strings.Contains(got[0].Line, c.line) {
				t.Errorf("got %+v, want %q twice and first", got, c.line)
			}
		})
	}
}

func TestOrdinaryLinesAreNoErrors(t *testing.T) {
	const log = `10.0.0.1 - - [31/Dec/2026:10:00:00 +0000] "GET /error HTTP/1.1" 200 500 "-" "curl"
10.0.0.1 - - [31/Dec/2026:10:00:00 +0000] "GET /failed HTTP/1.1" 404 503 "-" "curl"
batch done: 12 sent, 0 failed
sync finished, error: <nil>
DEBUG lookup failed, next
WARN slow query
{"level":"info","msg":"retry failed jobs","errors":0}
`
	if got := Errors(log); len(got) != 0 {
		t.Errorf("got %+v", got)
	}
}
