//go:build e2e

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// krewUser is a user with an empty home, who has krew, kubectl and oc, and is outside the checkout.
type krewUser struct {
	*harness.Env
	t    *testing.T
	home string
}

func newUser(t *testing.T) *krewUser {
	return &krewUser{harness.New(t), t, t.TempDir()}
}

// try runs a script in the user's shell, where $REPO is the checkout.
func (u *krewUser) try(script string) harness.Result {
	u.t.Helper()
	c := u.Shell(script)
	c.Env = append(c.Env, "KREW_ROOT="+u.home, "KREW_NO_UPGRADE_CHECK=1", "GOBIN="+filepath.Join(u.home, "bin"),
		"REPO="+u.Path("."), "NS="+u.Namespace, "PATH="+u.home+"/bin:"+u.home+"/tools:"+os.Getenv("PATH"))
	return c.Start().Wait()
}

// run fails the test unless the script succeeds and prints each of the texts.
func (u *krewUser) run(script string, want ...string) string {
	u.t.Helper()
	result := u.try(script)
	if result.Code != 0 {
		u.t.Fatalf("%s\n%s", script, result)
	}
	for _, text := range want {
		if !strings.Contains(result.Stdout+result.Stderr, text) {
			u.t.Errorf("%s\ndid not print %q: %s", script, text, result)
		}
	}
	return result.Stdout + result.Stderr
}

// setUpKrew gives krew an empty default index, in place of the public one that it would clone.
func (u *krewUser) setUpKrew() {
	u.t.Helper()
	if os.Getenv("E2E_KREW") == "" {
		u.t.Fatal("E2E_KREW must name a krew binary, and dist/ must be built: run make e2e")
	}
	u.run(`mkdir -p "$KREW_ROOT/tools" "$KREW_ROOT/empty/plugins"
		ln -s "$E2E_KREW" "$KREW_ROOT/tools/kubectl-krew"
		touch "$KREW_ROOT/empty/plugins/.keep"
		cd "$KREW_ROOT/empty" && ` + commitAll + `
		kubectl krew index add default "$KREW_ROOT/empty"`)
}

const commitAll = `git init -q && git add . && ` +
	`git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm index`

func (u *krewUser) diagnosesUnderBothCLIs() {
	u.t.Helper()
	u.Apply(harness.Workload("Pod", "web", `{containers: [{name: app, image: {{busybox}}, command: [/no/such/program]}]}`))
	u.WaitForCause("pod/web", v1.CommandNotFound)
	for _, cli := range []string{harness.Kubectl, harness.OC} {
		report := u.Decode(u.try(cli + ` why-crash -n "$NS" pod web -o json`))
		if len(report.Findings) == 0 || report.Findings[0].Cause != v1.CommandNotFound {
			u.t.Errorf("%s: %+v", cli, report)
		}
		// The list has warnings, and then fails, if PATH holds another copy.
		if listed := u.try(cli + " plugin list"); !strings.Contains(listed.Stdout, filepath.Join(u.home, "bin", "kubectl-why_crash")) {
			u.t.Errorf("%s plugin list: %s", cli, listed)
		}
	}
}

const hostArchive = `"$REPO"/dist/*_` + runtime.GOOS + "_" + runtime.GOARCH + ".tar.gz"

func TestKrewInstallsTheArchive(t *testing.T) {
	u := newUser(t)
	u.setUpKrew()
	damaged := u.try(`cp ` + hostArchive + ` bad.tar.gz && echo >>bad.tar.gz
		kubectl krew install --manifest "$REPO/dist/krew/why-crash.yaml" --archive bad.tar.gz`)
	if damaged.Code == 0 || !strings.Contains(damaged.Stderr, "checksum") {
		t.Errorf("a damaged archive: %s", damaged)
	}
	installed := u.run(`kubectl krew install --manifest "$REPO/dist/krew/why-crash.yaml" --archive ` + hostArchive)
	version := strings.TrimSpace(u.run(`ls "$KREW_ROOT/store/why-crash"`))
	u.run(`kubectl why-crash --version; cat "$KREW_ROOT"/store/why-crash/*/LICENSE`, version, "Apache License")
	u.diagnosesUnderBothCLIs()

	// Completion is set up with the very line that krew showed.
	_, caveat, found := strings.Cut(installed, "(cd ")
	if !found {
		t.Fatalf("krew did not say how to set up completion:\n%s", installed)
	}
	caveat, _, _ = strings.Cut(caveat, "\n")
	u.run("(cd " + caveat)
	for _, cli := range []string{harness.Kubectl, harness.OC} {
		u.run(cli+` __complete why-crash -n "$NS" pod ""`, "web\t")
		u.run(cli+` __complete why-crash -n "$NS" pod/web -c ""`, "app\n")
		u.run(cli+` __complete why-crash -n ""`, u.Namespace+"\n")
		u.run(cli+` __complete why-crash depl`, "deploy")
	}
}

func TestKrewInstallsFromAnIndex(t *testing.T) {
	u := newUser(t)
	u.setUpKrew()
	downloads := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, u.Path(filepath.Join("dist", filepath.Base(r.URL.Path))))
	}))
	defer downloads.Close()
	u.run(`index="$KREW_ROOT/source"
		go run -C "$REPO" ./krew --download-url ` + downloads.URL + ` --out "$index/plugins/why-crash.yaml"
		cd "$index" && ` + commitAll + `
		kubectl krew index add why-crash "file://$index"
		kubectl krew install why-crash/why-crash`)
	u.diagnosesUnderBothCLIs()
}

func TestKrewReadsThisRepositoryAsAnIndex(t *testing.T) {
	u := newUser(t)
	u.setUpKrew()
	u.run(`mkdir "$KREW_ROOT/source" && cd "$KREW_ROOT/source" && cp -R "$REPO/plugins" . && `+commitAll+`
		kubectl krew index add why-crash "file://$PWD"
		kubectl krew info why-crash/why-crash`, "NAME: why-crash", "SHA256: ")
}

func TestGoInstall(t *testing.T) {
	u := newUser(t)
	u.run(`go install -C "$REPO" ./cmd/...`)
	u.diagnosesUnderBothCLIs()
}
