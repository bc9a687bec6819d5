package contract

import (
	"strings"
	"testing"
)

func TestInRange(t *testing.T) {
	for _, tt := range []struct {
		tag, bounds string
		want        truth
	}{
		{"7.4.0", ">=7.4 <8", yes},
		{"7.3.9", ">=7.4 <8", no},
		{"8.0.0", ">=7.4 <8", no},
		{"7", ">=7.4 <8", yes},
		{"v2.11.1", "<2.12", yes},
		{"2", "<2.12", no},
		{"3.8-management", "<3.9", yes},
		{"7.6.1.arm64", ">=7.4", yes},
		{"latest", ">=1", maybe},
		{"", "<1", maybe},
	} {
		if got, err := inRange(tt.tag, tt.bounds); got != tt.want || err != nil {
			t.Errorf("%q in %q: got %v, %v", tt.tag, tt.bounds, got, err)
		}
	}
}

func TestImagePatterns(t *testing.T) {
	for _, tt := range []struct {
		pattern, image string
		want           bool
	}{
		{"team/app", "registry.example.com:5000/mirror/team/app:1@sha256:ab", true},
		{"team/app", "myteam/app", false},
		{"team/*", "team/app/debug", false},
		{"registry.example.com/team/app", "registry.example.com/team/app", true},
		{"registry.example.com/team/app", "team/app", false},
		{"library/redis", "index.docker.io/redis", true},
		{"*", "", false},
	} {
		if got := parseImage(tt.image).endsIn(tt.pattern); got != tt.want {
			t.Errorf("%s against %s: got %v", tt.image, tt.pattern, got)
		}
	}
}

func TestFindMessage(t *testing.T) {
	check := &Check{Needs: [][]string{{"HOST", "DB_HOST"}}}
	for _, tt := range []struct{ message, log, line, variable string }{
		{"{variable} is required", "starting\r\nerror: db_host is REQUIRED\r\n", "error: db_host is REQUIRED", "DB_HOST"},
		{"usage ... HOST", "İ usage:\n  set HOST\n", "İ usage:", ""},
		{"usage ... HOST", "HOST\nusage", "", ""},
		{"usage ... HOST", "usage" + strings.Repeat(".", 2*gapBytes) + "HOST", "", ""},
	} {
		var got logMatch
		if found := tailOf(tt.log).findMessage(check, tt.message); found != nil {
			got = *found
		}
		if got.line != tt.line || got.variable != tt.variable {
			t.Errorf("%q in %q: got %+v", tt.message, tt.log, got)
		}
	}
}
