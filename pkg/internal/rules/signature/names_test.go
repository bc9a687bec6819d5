package signature

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"testing"
	"unicode"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// Names that hold the words of roles, of loose patterns and of unless patterns.
var (
	awkwardHosts = []string{
		"fallback-db", "retry-queue", "ratelimit", "error-pages", "timeout-svc", "fallback", "shutdown.example.com", "ignored-cache",
		"certificate-store", "file-server", "listen-proxy", "unauthorized-sink",
	}
	awkwardFolders = []string{
		"/var/warning/ready", "/srv/fallback/retry", "/opt/error-pages", "/data/ignored/shutdown", "/mnt/timeout/credentials",
		"/srv/corrupt/migration", "/app/deprecated/info",
	}
	awkwardVariables = []string{"OPTIONAL_MODE", "FALLBACK_URL", "RETRY_LIMIT", "SHUTDOWN_GRACE", "IGNORED_HOSTS", "ERROR_PAGE"}
)

var kernelFolder = regexp.MustCompile(`^/(proc|sys|dev)\b`)

// answer is what must not depend on names.
func answer(signatures []Signature, run Run) string {
	best := Explain(signatures, nil, run).Best
	if best == nil {
		return "none"
	}
	return fmt.Sprint(best.Cause, " ", best.Confidence, " ", best.EndedRun)
}

// renamings gives a log again with other names for the host, the folder and the variable that its answer is about.
func renamings(log string, facts Facts) map[string]string {
	renamed := map[string]string{}
	rename := func(old string, names []string) {
		whole := regexp.MustCompile(`(^|[^\w./-]|//)` + regexp.QuoteMeta(old) + `\b`)
		for _, name := range names {
			renamed[old+" to "+name] = whole.ReplaceAllString(log, "${1}"+name)
		}
	}
	// Signatures know these hosts by name.
	if strings.ContainsFunc(facts.Host, unicode.IsLetter) && facts.Host != "localhost" && !strings.HasPrefix(facts.Host, "sts.") {
		rename(facts.Host, awkwardHosts)
	}
	// The kernel's own folders mean something, and so does a file's extension.
	if folder := path.Dir(facts.Path); len(folder) > 1 && path.IsAbs(folder) && !kernelFolder.MatchString(folder) {
		rename(folder, awkwardFolders)
	}
	if len(facts.Variables) > 0 && strings.Contains(facts.Variables[0], "_") {
		rename(facts.Variables[0], awkwardVariables)
	}
	return renamed
}

func TestRenamingDoesNotChangeTheAnswer(t *testing.T) {
	t.Parallel()
	signatures, _ := builtIn(t)
	tried := 0
	for _, s := range samples(t) {
		best := Explain(signatures, nil, Run{Log: s.log}).Best
		if best == nil {
			continue
		}
		want := answer(signatures, Run{Log: s.log})
		for change, log := range renamings(s.log, best.Facts) {
			if got := answer(signatures, Run{Log: log}); got != want {
				t.Errorf("%s (%s), %s: got %s, want %s", s.name, best.Rule, change, got, want)
			}
			tried++
		}
	}
	if tried < 500 {
		t.Errorf("only %d renamed logs were tried", tried)
	}
}

// The names here are not the subject of the answer, or are in lines around it.
func TestNamesAroundTheFailureDoNotChangeTheAnswer(t *testing.T) {
	t.Parallel()
	signatures, _ := builtIn(t)
	const refused = "10:00:00 ERROR dial tcp 10.0.0.2:5432: connect: connection refused\n"
	for _, template := range []string{
		"10:00:00 ERROR dial tcp: lookup HOST on 10.96.0.10:53: no such host",
		"10:00:00 WARN dial tcp HOST:5432: connect: connection refused\n10:00:01 INFO loaded prices",
		`{"level":"error","msg":"ping","host":"HOST","error":"dial tcp 10.0.0.2:80: i/o timeout"}`,
		`level=error msg="queue \"HOST\" is gone: connection refused" service=HOST`,
		`Error: Get "https://HOST/v1/keys": x509: certificate signed by unknown authority`,
		"Error: could not mirror registry.example.com/team/HOST:1.2",
		"FATAL the moon is in the way of 'HOST'",
		"FATAL the moon is in the way of FOLDER/moon",
		"Error: unknown option --FLAG in FOLDER/run",
		"Error: FOLDER/app.conf: line 3: unknown directive",
		refused + "10:00:01 INFO serving FOLDER from HOST:80",
		refused + "10:00:01 INFO VARIABLE is 3",
		"VARIABLE=1\nopen /etc/shop/key: permission denied (VARIABLE)",
	} {
		fill := func(host, folder, variable string) string {
			return strings.NewReplacer("HOST", host, "FOLDER", folder, "VARIABLE", variable, "FLAG", host).Replace(template)
		}
		for _, alive := range []bool{false, true} {
			want := answer(signatures, Run{Log: fill("cache-db", "/srv/shop", "SHOP_MODE"), Alive: alive})
			for i, host := range awkwardHosts {
				log := fill(host, awkwardFolders[i%len(awkwardFolders)], awkwardVariables[i%len(awkwardVariables)])
				if got := answer(signatures, Run{Log: log, Alive: alive}); got != want {
					t.Errorf("%q, alive %t: got %s, want %s", log, alive, got, want)
				}
			}
		}
	}
}

func TestAPatternMatchesInANameOnlyIfItIsAboutNames(t *testing.T) {
	for _, test := range []struct {
		rank               int
		match, unless, log string
		want               bool
	}{
		{4, `stale`, `warn`, "ERROR stale /var/warning/a.conf", true},
		{4, `stale`, `warn`, "ERROR stale /var/warning/a.conf, be warned", false},
		{4, `stale`, `warn|\.conf`, "ERROR stale /var/warning/a.conf", false},
		{4, `stale`, `kube-dns`, "ERROR stale kube-dns", false},
		{4, `stale.*lock`, ``, "ERROR stale-cache holds the lock", false},
		{4, `stale.*lock`, ``, "ERROR stale-cache holds a stale lock", true},
		{4, `cannot reach {host}`, ``, "ERROR cannot reach stale-cache", true},
		{6, `stale`, ``, "ERROR in /srv/stale/a", false},
		{6, `loading .*ledger`, ``, "ERROR loading /srv/ledger/a", true},
		{6, `stale_lock`, ``, "ERROR stale_lock", true},
		{6, `stale_lock`, ``, `ERROR no table "stale_lock_events"`, false},
		{4, `stale ?lock`, ``, "ERROR staleLock found", true},
		{4, `stale ?lock`, ``, "ERROR staleLock=1", false},
		{0, `stale`, ``, "ERROR in /srv/stale/a", true},
		{0, `stale`, `healthz`, "ERROR stale /healthz", false},
	} {
		s := Signature{ID: "a", Cause: v1.DataUnusable, Rank: test.rank, Match: Texts{test.match}, Unless: strings.Fields(test.unless)}
		if got := Explain([]Signature{s}, nil, Run{Log: test.log}).Best != nil; got != test.want {
			t.Errorf("%+v: got %t", test, got)
		}
	}
}
