package logs

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEntities(t *testing.T) {
	for text, want := range map[string]Entities{
		"set DB_HOST or DB_URL, not DB_HOST twice": {Variables: []string{"DB_HOST", "DB_URL"}},
		"mkdir data/cache: read-only file system":  {Path: "data/cache", Errno: "EROFS"},
		"/bin/start: cannot use '/etc/shop'":       {Path: "/etc/shop"},
		"loading /srv/a...":                        {},
		"EACCES: open \"key.pem\"":                 {Path: "key.pem", Errno: "EACCES"},
		"EPERMANENT is no errno":                   {},
		`server at "db" (10.0.0.2), port 5432`:     {Address: Address{"db", "5432"}, Port: "5432"},
		"Pool(host='api', port=443)":               {Address: Address{"api", "443"}, Port: "443"},
		"dial tcp [::1]:80: Connection refused":    {Address: Address{"[::1]", "80"}, Port: "80", Errno: "ECONNREFUSED"},
		"to amqp://guest:pw@mq/":                   {Address: Address{Host: "mq"}},
		"at main.go:41: see https://docs.shop.io":  {},
		`no role "shop"`:                           {User: "shop"},
		"login user=shop":                          {User: "shop"},
		"Caused by: java.io.IOException: gone":     {Exception: "java.io.IOException"},
		"TypeError [ERR]: no":                      {Exception: "TypeError"},
		"redis.exceptions.Busy: loading":           {Exception: "redis.exceptions.Busy"},
		"gone (PG::ConnectionBad)":                 {Exception: "PG::ConnectionBad"},
		"Error: gone":                              {},
	} {
		message := Message{Text: text}
		if diff := cmp.Diff(&want, message.Entities()); diff != "" {
			t.Errorf("%s\n%s", text, diff)
		}
	}
}

func TestAddressString(t *testing.T) {
	for address, want := range map[Address]string{{"db", "80"}: "db:80", {"::1", "80"}: "[::1]:80", {"db", ""}: "db", {"", "80"}: ""} {
		if got := address.String(); got != want {
			t.Errorf("%#v: got %q, want %q", address, got, want)
		}
	}
}

func TestStackHasTheInnermostCallFirst(t *testing.T) {
	for name, want := range map[string][]Frame{
		"Python chain":         {{"a.py", 3}, {"a.py", 1}},
		"Java under a warning": {{"B.java", 1}},
		"Go":                   {{"/src/main.go", 9}},
		"Node.js":              {{"/app/a.js", 1}, {"/app/b.js", 3}},
		"Ruby":                 {{"/app/a.rb", 1}, {"/app/b.rb", 2}},
		"PHP":                  {{"/app/a.php", 3}},
		"Rust":                 {{"src/main.rs", 2}},
		"Elixir":               {{"lib/system.ex", 7}},
		"help text":            nil,
	} {
		if diff := cmp.Diff(want, Parse(traces[name].log)[0].Stack()); diff != "" {
			t.Errorf("%s\n%s", name, diff)
		}
	}
}
