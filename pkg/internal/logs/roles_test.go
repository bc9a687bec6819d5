package logs

import "testing"

func TestMaskLeavesOnlyWording(t *testing.T) {
	for text, want := range map[string]string{
		"no route to fallback-db.":                   "no route to xxxxxxxx-xx.",
		"open /var/warning/a1.conf: gone":            "open /xxx/xxxxxxx/x1.xxxx: gone",
		"set RETRY_MAX, --retry or maxRetry":         "set XXXXX_XXX, --xxxxx or xxxXxxxx",
		`Get "https://a/b?retry=1": EOF`:             `Get "https://x/x?xxxxx=1": EOF`,
		"pull team/ratelimit:v1 or retry:80":         "pull xxxx/xxxxxxxxx:v1 or xxxxx:80",
		`queue "retry" of host=retry, errors=0`:      `queue "xxxxx" of host=xxxxx, xxxxxx=0`,
		"lookup fallback: cannot resolve host retry": "lookup xxxxxxxx: cannot resolve host xxxxx",
		"non-fatal read-only read/write a...retry":   "non-fatal read-only read/write a...retry",
		"java.io.IOException, pymongo.errors.Failed": "java.io.IOException, pymongo.errors.Failed",
		"$RETRY in Pool$RetryException":              "$XXXXX in Pool$RetryException",
		"httpx.ConnectTimeout, socket.gaierror":      "httpx.ConnectTimeout, socket.gaierror",
		"a.b.RetryTask : kafka.conn.NoBrokers: a":    "x.x.XxxxxXxxx : kafka.conn.NoBrokers: a",
		`login_failed in table "login_failed"`:       `login_failed in table "xxxxx_xxxxxx"`,
		"app-ERROR-bind failed:98, is 'corrupt'":     "app-ERROR-bind failed:98, is 'corrupt'",
		`{ "error": "refused"} got 'Forbidden'`:      `{ "error": "refused"} got 'Forbidden'`,
	} {
		if got := Mask(text, Names(text)...); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestRolesOfTheLastMessage(t *testing.T) {
	for log, want := range map[string]Role{
		"loaded prices":                        Routine,
		"loaded error-pages from retry-queue":  Routine,
		"failover is on":                       Routine,
		"WARN loaded prices":                   0,
		"ERROR no prices":                      Failure,
		"could not load prices, retrying":      Failure | Retry,
		"cannot reach fallback-db":             Failure,
		"cannot load prices, using a fallback": Failure | Tolerated,
		"FATAL no fallback":                    Failure,
		"listening on :80":                     Healthy | Routine,
		"not listening on :80":                 Routine,
		"closing the pool":                     Shutdown,
		"Node.js v20.1.0":                      Shutdown,
		"ConnectionClosedError: gone":          Failure,
		"received SIGTERM":                     StopSignal | Routine,
		"received SIGTERM\nERROR no prices":    Failure | Ignorable,
		"received SIGTERM\nFATAL no prices":    Failure,
		"+ echo cannot load prices":            Ignorable | Routine,
	} {
		records := Parse(log)
		if got := records[len(records)-1].Messages[0].Roles; got != want {
			t.Errorf("%q: got %08b, want %08b", log, got, want)
		}
	}
}
