package script

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

const (
	needA = `if [ -z "$A" ]; then exit 1; fi` + "\n"
	serve = "\nexec \"$@\"\n"
)

var idioms = []scenario{
	{name: "silent guard", script: needA + serve, want: "A"},
	{name: "two guards", script: needA + `[ -n "$B" ] || exit 2` + serve, want: "A, B"},
	{name: "unquoted", script: `[ -z $A ] && exit 1; [ ! $B ] && exit 1` + serve, want: "A, B"},
	{name: "x prefix", script: `test "x$A" = x && exit 1` + serve, want: "A"},
	{name: "presence", script: `[ -z "${A+x}" ] && exit 1; [[ ! -v B ]] && exit 1` + serve, want: "A, B"},
	{name: "presence is met by an empty value", script: `[ -z "${A+x}" ] && exit 1` + serve, env: []string{"A="}},
	{name: "empty value", script: needA + serve, env: []string{"A="}, want: "A"},
	{name: "failing expansion", script: `: "${A:?}" ${B?no}; exec app --url="db://${C:?}/x"`, want: "A, B, C"},
	{name: "nested failing expansion", script: `URL=${A:-${B:?}}` + serve, want: "B | A"},
	{name: "nounset", script: `set -eu; exec app "$A" "${B:-}" "$HOME" "$PORT"`, env: []string{"PORT=80"}, want: "A"},
	{name: "options on the first line", script: "#!/bin/bash -eu\necho $A" + serve, want: "A"},
	{name: "placeholder", script: `if [ "$A" = "**None**" ]; then exit 1; fi` + serve, env: []string{"A=**None**"}, want: "A"},
	{name: "licence", script: `[ "$ACCEPT" = Y ] || exit 1` + serve, want: "ACCEPT"},
	{name: "length", script: `if [ ${#KEY} -lt 32 ]; then exit 1; fi` + serve, want: "KEY"},
	{name: "case", script: `case "$ROLE" in web) exec web;; job) exec job;; *) exit 64;; esac`, want: "ROLE"},
	{name: "case of nothing", script: `case $A in '') exit 1;; esac` + serve, want: "A"},
	{name: "regular expression", script: `[[ $PORT =~ ^[0-9]+$ ]] || exit 1` + serve, want: "PORT"},
	{name: "both", script: `if [ -z "$A" ] || [ -z "$B" ]; then exit 1; fi` + serve, want: "A+B"},
	{name: "both with -o", script: `if [ -z "$A" -o -z "$B" ]; then exit 1; fi` + serve, want: "A+B"},
	{name: "either", script: `if [[ -z $A && -z $B ]]; then echo "A is required"; exit 1; fi` + serve, want: "A | B"},
	{name: "concatenated", script: `[ -z "$A$B" ] && { echo "set A"; exit 1; }` + serve, want: "A | B"},
	{name: "ladder", script: `if [ -n "$URL" ]; then :; elif [ -n "$HOST" ] && [ -n "$NAME" ]; then :; else exit 1; fi` + serve,
		want: "URL | HOST+NAME"},
	{name: "branch with its own demand", script: `if [ -n "$HOST" ]; then [ -n "$NAME" ] || exit 1; else exit 1; fi` + serve,
		want: "HOST+NAME"},
	{name: "switch is no way out", script: `if [ -z "$SKIP_CHECK" ] && [ -z "$A" ] && [ "$LAX" != yes ]; then exit 1; fi` + serve, want: "A"},
	{name: "derived", script: `url=$DB_URL; prepare; url=${url%/}; [ -z "$url" ] && exit 1` + serve, want: "DB_URL"},
	{name: "Service link", script: `: ${HOST:=$DB_PORT_5432_TCP_ADDR}; [ "$HOST" ] || exit 1` + serve, want: "HOST | DB_PORT_5432_TCP_ADDR"},
	{name: "loop", script: `for v in A B; do [ -z "${!v}" ] && exit 1; done` + serve, want: "A, B"},
	{name: "loop with eval", script: `for v in A B; do eval "x=\$$v"; [ "$x" ] || exit 1; done` + serve, want: "A, B"},
	{name: "loop with printenv", script: `L="A B"; for v in $L; do [ -n "$(printenv $v)" ] || exit 1; done` + serve, env: []string{"B"},
		want: "A"},
	{name: "loop and flag", script: `for v in A B C; do if [ -z "${!v}" ]; then BAD=1; fi; done; [ "$BAD" = 1 ] && exit 3` + serve,
		env: []string{"B"}, want: "A+C"},
	{name: "loop and array",
		script: `need=(A B); m=(); for v in "${need[@]}"; do [[ ${!v:-} ]] || m+=("$v"); done; (( ${#m[@]} == 0 )) || exit 1` + serve,
		want:   "A+B"},
	{name: "counting loop", script: `n=(A B); for ((i=0; i<${#n[@]}; i++)); do v=${n[i]}; [ "${!v}" ] || exit 1; done` + serve, want: "A, B"},
	{name: "counter", script: `n=0; [ "$A" ] || n=$((n+1)); [ "$B" ] || ((n+=1)); [ $n -gt 0 ] && exit $n` + serve, want: "A+B"},
	{name: "helper",
		script: `die() { echo "$*" >&2; exit 1; }; need() { local -n v=$1; [ "$v" ] || die "$1 is unset"; }; need A; need B` + serve,
		want:   "A, B"},
	{name: "helper returns under errexit", script: `set -e; need() { [ -n "$1" ] || return 1; }; need "$A"` + serve, want: "A"},
	{name: "bare test under errexit", script: `set -e; test -n "$A"` + serve, want: "A"},
	{name: "lower case", script: `[ -z "$token" ] && exit 1` + serve, want: "token"},
	{name: "lower-cased", script: `ok=$(echo "$EULA" | tr '[:upper:]' '[:lower:]'); [ "$ok" = true ] || exit 1` + serve, want: "EULA"},
	{name: "exit 0 with a complaint", script: `if [ -z "$A" ]; then echo "A must be set"; exit; fi` + serve, want: "A"},
	{name: "serves only when set", script: `[ -n "$A" ] && exec app`, want: "A"},
	{name: "after a wait", script: `i=0; until nc db 1; do i=$((i+1)); [ $i -gt 9 ] && exit 1; sleep 1; done;` + needA + serve, want: "A"},
	{name: "after commands under errexit", script: `set -e; migrate; x=$(fetch);` + needA + serve, want: "A"},
	{name: "child's status is passed on", script: `/check; rc=$?; [ $rc -ne 0 ] && exit $rc` + serve, files: texts{"/check": `: ${A:?}`},
		want: "A"},
	{name: "before an endless loop", script: needA + `while true; do work || exit 1; done`, want: "A"},
	{name: "after parsing flags",
		script: `while [ $# -gt 0 ]; do case $1 in -v) V=2;; *) break;; esac; shift; done; [ "$1" = serve ] && ` + needA + serve,
		argv:   []string{"/entry.sh", "-v", "serve"}, want: "A"},
	{name: "flags imply the server", script: `[ "${1#-}" != "$1" ] && set -- serve "$@"; [ "${1:0:5}" = serve ] && ` + needA + serve,
		argv: []string{"/entry.sh", "-v"}, want: "A"},
	{name: "file variant", want: "PW | PW_FILE", script: `
		from_file() {
			local f="${1}_FILE"
			if [ "${!1:-}" ] && [ "${!f:-}" ]; then exit 1; fi
			if [ "${!f:-}" ]; then export "$1"="$(< "${!f}")"; fi
		}
		from_file PW; [ -z "$PW" ] && exit 1` + serve},
	{name: "first start", script: `if [ -s "$DATA/VERSION" ]; then OLD=true; fi; if [ -z "$OLD" ]; then ` + needA + `fi` + serve,
		env: []string{"DATA=/data"}, want: "A unless /data/VERSION"},
	{name: "first start by listing", script: `if [ -z "$(ls -A /data)" ]; then ` + needA + `fi` + serve, want: "A unless /data/*"},
	{name: "in the script's order", script: `[ -d /data/db ] || : ${B:?};` + needA + serve, want: "B unless /data/db, A"},
	{name: "optional env file", script: `[ -f .env ] && . ./.env;` + needA + serve, want: "A unless /.env"},
	{name: "first start after a needed file", script: `[ -f /key ] || exit 1; [ -d /data/db ] || ` + needA + serve, want: "A unless /data/db"},
	{name: "sourced", script: `. "$(cd "$(dirname "$0")" && pwd)/lib/need.sh"; need A` + serve,
		files: texts{"/lib/need.sh": `need() { eval ": \${$1:?}"; }`}, want: "A"},
	{name: "drop-in folder",
		script: `for f in /d/*.sh; do [ -f "$f" ] && . "$f"; done; for f in /none/*; do [ -e "$f" ] && . "$f"; done` + serve,
		files:  texts{"/d/1.sh": "B=1", "/d/2.sh": needA}, want: "A"},
	{name: "drop-in folder by find", files: texts{"/d/1.sh": "exit 0", "/d/2.sh": needA, "/d/notes": ": ${B:?}"}, want: "A", script: `set -e
		if find /d/ -maxdepth 1 -type f -print -quit | read any; then
			find /d/ -type f | sort -V | while read -r part; do case $part in *.sh) "$part";; esac; done
		fi` + serve},
	{name: "run-parts", script: "run-parts -v /d || exit 1" + serve, files: texts{"/d/10-check": needA, "/d/20.off": ": ${B:?}"}, want: "A"},
	{name: "braces", script: `for v in DB_{HOST,NAME}; do [ "${!v}" ] || exit 1; done; for i in {1..99999999}; do :; done` + serve,
		want: "DB_HOST, DB_NAME"},
	{name: "grep", script: `echo "$PORT" | grep -qE '^[0-9]+$' || exit 1; echo "$OPTS" | grep -q '^$' || exit 1` + serve, want: "PORT"},
	{name: "another mode is no alternative", script: `if [ -n "$CRON" ]; then exec crond; fi;` + needA + serve, want: "A"},
	{name: "edited names",
		script: `for f in /x/db.host.conf; do v=${f##*/}; v=${v%.*}; v=${v//./_}; v=${v^^}; [ "${!v}" ] || exit 1; done` + serve,
		want:   "DB_HOST"},
	{name: "falls through a case", script: `case $1 in serve) ready=1;& other) unset B; ` + needA + `;; esac` + serve, want: "A"},
	{name: "main unless sourced",
		script: `main() { ` + needA + `}; if [ "${BASH_SOURCE[0]}" = "$0" ] && [ "${FUNCNAME[1]}" != source ]; then main; fi` + serve, want: "A"},
	{name: "child under errexit", script: "set -e; check" + serve, files: texts{"/usr/bin/check": "#!/usr/bin/env bash\n" + needA}, want: "A"},
	{name: "child in a pipe with pipefail", script: "set -eo pipefail; sh /check | tee log" + serve, files: texts{"/check": needA}, want: "A"},
	{name: "child does not see unexported", script: "B=1; export C=1; /check || exit 1" + serve, files: texts{"/check": `: ${C:?} ${A:?}`},
		want: "A"},
	{name: "substitution under errexit", script: `set -e; x=$(echo "${A:?}")` + serve, want: "A"},
	{name: "exec into a second script", script: serve, argv: []string{"/entry.sh", "run"}, files: texts{"/bin/run": needA + "app"}, want: "A"},
	{name: "restarts as another user", script: `if [ "$(id -u)" = 0 ]; then exec gosu app "$0" "$@"; fi;` + needA + serve, want: "A"},
	{name: "wrappers", script: needA + `: ${B:?}` + serve,
		argv: []string{"/sbin/tini", "-g", "--", "dumb-init", "env", "B=1", "su-exec", "app", "/entry.sh", "x"}, want: "A"},
	{name: "command in the spec", argv: []string{"/bin/sh", "-ec", `test -n "$A"; exec "$0"`, "app"}, want: "A"},
}

var lookAlikes = []scenario{
	{name: "set", script: needA + serve, env: []string{"A=1"}},
	{name: "set from a Secret", script: needA + `[ "x$A" = x ] && exit 1` + serve, env: []string{"A"}},
	{name: "perhaps set", script: needA + serve, env: []string{"*"}},
	{name: "default", script: `: "${A:=x}"; B=${B:-y}; [ -z "$C" ] && C=z; : ${B:?} ${C:?};` + needA + serve},
	{name: "default from a command", script: `A=${A:-$(cat /token)};` + needA + serve},
	{name: "warning", script: `[ -z "$A" ] && echo "A is not set"` + serve},
	{name: "other mode", script: `if [ "$1" = backup ]; then ` + needA + `fi; if [ -n "$TLS" ]; then ` + needA + `fi` + serve},
	{name: "unknown mode", script: `if [ "$MODE" = s3 ]; then ` + needA + `fi` + serve, env: []string{"MODE"}},
	{name: "one of two unknown modes", script: `if [ "$MODE" = s3 ]; then ` + needA + `else : ${B:?}; fi` + serve, env: []string{"MODE"}},
	{name: "behind a command", script: `if ! probe; then ` + needA + `fi` + serve},
	{name: "after a possible exec", script: `if probe; then exec other; fi;` + needA + serve},
	{name: "subshell", script: `( ` + needA + `); x=$(echo ${B:?}); echo ${C:?} | cat` + serve},
	{name: "background", script: `set -e; { ` + needA + `} &` + serve},
	{name: "ignored child", script: "/check; set -e; /check || true" + serve, files: texts{"/check": needA}},
	{name: "local hides a status", script: `set -e; f() { local x=$(echo ${A:?}); }; f` + serve},
	{name: "errexit spares a list", script: `set -e; [ -n "$A" ] && echo yes; ! true` + serve},
	{name: "uncalled function", script: `f() { ` + needA + `}` + serve},
	{name: "fatal when set", script: `[ -n "$OLD" ] && exit 1` + serve, env: []string{"OLD=1"}},
	{name: "stop that is not about variables", script: `[ -z "$NO_CHECK" ] && [ "$PORT" -lt 1024 ] && exit 1` + serve,
		env: []string{"PORT=80"}},
	{name: "single quotes", script: "set -u; envsubst '$A' <in; cat <<'END'\n${B:?}\nEND" + serve},
	{name: "here-document fails only its command", script: "cat >out <<END\n${A:?}\nEND" + serve},
	{name: "unreadable sourced file", script: `. /config/env;` + needA + serve},
	{name: "supplied env file", script: `[ -f /config/env ] && . /config/env;` + needA + serve},
	{name: "rewritten sourced file", script: `fetch >/lib.sh; . /lib.sh;` + needA + serve, files: texts{"/lib.sh": ":"}},
	{name: "exported from a command", script: `export $(fetch);` + needA + serve},
	{name: "evaluated from a command", script: `eval "$(fetch)";` + needA + serve},
	{name: "read", script: `read -r A </token;` + needA + serve},
	{name: "allexport", script: "set -ae; A=x; /check" + serve, files: texts{"/check": needA}},
	{name: "file that the script made", script: `touch /made; [ -f /made ] || ` + needA + serve},
	{name: "file that the image has", script: `[ -f /app.conf ] || ` + needA + serve, files: texts{"/app.conf": "x"}},
	{name: "missing file with a default path", script: `[ -f "${CONF:-/app.conf}" ] || exit 1` + serve},
	{name: "exit after the server", script: `if [ -n "$SHELL_ONLY" ]; then exec bash; fi; server; echo stopped; exit 1`},
	{name: "ends on a failed test", script: `job; [ -n "$VERBOSE" ] && echo done`},
	{name: "nothing to do", script: `if [ -z "$A" ]; then echo "A not set, skipping"; exit 0; fi` + serve},
	{name: "wrapper that adds variables", script: needA + serve, argv: []string{"vault-env", "/entry.sh"}},
	{name: "login shell", argv: []string{"bash", "-lc", needA}},
	{name: "another language", script: "#!/usr/bin/python3\n" + needA},
	{name: "syntax error", script: needA + "fi"},
	{name: "no command", argv: []string{}},
}

func TestDemands(t *testing.T) {
	for _, s := range append(idioms, lookAlikes...) {
		t.Run(s.name, func(t *testing.T) {
			if got := summary(s.demands(t)); got != s.want {
				t.Errorf("got %q, want %q", got, s.want)
			}
		})
	}
}

func TestDemandDetails(t *testing.T) {
	s := scenario{files: texts{"/lib.sh": "log() { printf '\\033[31m[%s] %s\\033[0m\\n' \"$(date)\" \"$1\" >&2; }"}, script: `#!/bin/sh
. /lib.sh
echo starting
if [ -z "$A" ]; then
	echo "=========="
	log "A is required, sorry"
	echo "private" >/tmp/state
	exit 78
fi
: "${B:?names the bucket}"
[ "$C" ] || exit 3
exec app`}
	want := []evidence.Demand{
		{AnyOf: [][]string{{"A"}}, Message: "A is required, sorry", ExitCode: new(int32(78)), File: "/entry.sh", Line: 8},
		{AnyOf: [][]string{{"B"}}, Message: "B: names the bucket", File: "/entry.sh", Line: 10},
		{AnyOf: [][]string{{"C"}}, ExitCode: new(int32(3)), File: "/entry.sh", Line: 11},
	}
	if diff := cmp.Diff(want, s.demands(t)); diff != "" {
		t.Error(diff)
	}
}

func TestRunawayScriptsEndWithNoClaim(t *testing.T) {
	for name, script := range map[string]string{
		"recursion":      `f() { f; f; }; f;`,
		"sources itself": `. /entry.sh;`,
		"runs itself":    `/entry.sh; /entry.sh;`,
		"endless eval":   `x='eval "$x$x"'; eval "$x";`,
		"growth":         `x=x; a=(x); while :; do x=$x$x; a=("${a[@]}" "${a[@]}"); done;`,
		"nested loops":   strings.Repeat("for i in 1 2 3 4 5 6 7 8 9; do ", 12) + ":;" + strings.Repeat(" done;", 12),
	} {
		t.Run(name, func(t *testing.T) {
			if got := summary(scenario{script: script + needA + serve}.demands(t)); got != "" {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestOddSyntaxDoesNotHideAGuard(t *testing.T) {
	for _, line := range []string{
		`[ ! ]`, `[`, `test ! a =`, `test -o a -a`, `printf`, `printf '%' x`, `printf '%5' x`, `echo -`, `export ""`, `declare`, `local`,
		`unset ""`,
		`shift 9`, `shift x`, `set -o`, `set ""`,
		`: ${@:0} ${@: -1} ${x[@]:1:2} ${1::1} ${!1} ${!x*} ${#} ${#*} ${1/} ${1//} ${1%} ${1@Q} ${x[-1]}`,
		`x[1]=2`, `x+=([a]=b)`, `declare -A m=([k]=v)`, `declare -n r=r; : $r`, `for ((;;)); do break; done`, `for x; do continue 9; done`,
		`: $((1 ? 2 : 3)) $((x++ + --y)) $((1/0)) $((~1))`, `let x=1 y+=2`, `case x in esac`, `time`, `time :`, `>out`, `: <<<"" <&- 3>&1`,
		`exec`, `exec -a`, `command`, `env`, `gosu`, `tini -p`, `sh`, `sh -c`, `sh -o`, `find`, `find . -name`, `grep`, `run-parts`, `cd`,
		`tr a`, `""`,
		`IFS=; : $1; unset IFS; : $1`, `[[ x =~ ( ]]`, `[[ x == @(a|b) ]]`, `: [ \[* {a,b}{,}`, `coproc :`, `getopts`, `read`, `eval`,
	} {
		// A child keeps the line's own exits and syntax errors away from the guard.
		s := scenario{script: "/odd one\n" + needA + serve, files: texts{"/odd": line}}
		if got := summary(s.demands(t)); got != "A" {
			t.Errorf("after %s: got %q", line, got)
		}
	}
}

func TestNoTimeLeft(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if demands, complete := Demands(ctx, scenario{script: needA + serve}.process()); demands != nil || complete {
		t.Errorf("got %v, complete: %t", demands, complete)
	}
}

func FuzzDemands(f *testing.F) {
	for _, s := range append(idioms, lookAlikes...) {
		f.Add(s.script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		for _, demand := range (scenario{script: script, env: []string{"SET=1", "SECRET"}}).demands(t) {
			for _, way := range demand.AnyOf {
				if len(way) == 0 || cmp.Equal(way, []string{"SET"}) || cmp.Equal(way, []string{"SECRET"}) {
					t.Errorf("demands %q", way)
				}
			}
		}
		if demands := (scenario{script: script, env: []string{"*"}}).demands(t); demands != nil {
			t.Errorf("demands %s, though any variable may be set", summary(demands))
		}
	})
}

func BenchmarkDemands(b *testing.B) {
	var script strings.Builder
	for i := range 200 {
		fmt.Fprintf(&script, "OPT%d=${OPT%[1]d:-x}; if [ -n \"$EXTRA%[1]d\" ]; then configure %[1]d; fi; prepare || exit 1\n", i)
	}
	p := scenario{script: script.String() + `for v in A B C D E; do [ "${!v}" ] || exit 1; done` + serve}.process()
	for b.Loop() {
		if demands, _ := Demands(b.Context(), p); len(demands) != 5 {
			b.Fatal("demands were lost")
		}
	}
}
