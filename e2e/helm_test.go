//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const adminPassword = "tr0ub4dor-and-3"

// release is the chart in testdata/helm/shop, as the release "shop".
type release struct {
	*harness.Env
	t            *testing.T
	chart, image string
}

func newRelease(t *testing.T) release {
	t.Helper()
	e := harness.New(t)
	e.StableFor = 2 * time.Second
	image := e.Push(harness.Image{Name: "helm-shop", Script: `: "${CORS_ORIGINS:?}" "${WORKERS:?}" "${ADMIN_PASSWORD:?}"
touch /tmp/ready; exec sleep 1d`})
	return release{e, t, e.Path("e2e/testdata/helm/shop"), image}
}

// upgrade gives all values anew, as a pipeline does.
func (r release) upgrade(flags ...string) []string {
	colon := strings.LastIndex(r.image, ":")
	values := "image.repository=" + r.image[:colon] + ",image.tag=" + r.image[colon+1:] + ",auth.adminPassword=" + adminPassword
	return append([]string{"upgrade", "--install", "shop", r.chart, "--set-string", values}, flags...)
}

func (r release) deploy(flags ...string) { r.Helm(r.upgrade(flags...)...) }

func (r release) deployHealthy() {
	r.deploy()
	r.WaitHealthy("deploy/app")
}

// traced waits for a finding that has a fix, and compares what it says of the release.
func (r release) traced(target string, cause v1.Cause, want v1.HelmRelease) v1.Finding {
	r.t.Helper()
	report := r.WaitForFinding(func(f v1.Finding) bool { return f.Cause == cause && len(f.Fixes) > 0 && f.Helm != nil }, target)
	got := *report.Findings[0].Helm
	want.Name, want.Namespace, want.Chart, want.ChartVersion = "shop", r.Namespace, "shop", "1.0.0"
	want.FaultTime, want.Status = got.FaultTime, got.Status
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Fatalf("-want +got:\n%s\n%s", diff, harness.Show(report))
	}
	return report.Findings[0]
}

// upgradeWins checks that Helm can still change a variable, and that it is then set once or not at all.
func (r release) upgradeWins() {
	r.t.Helper()
	r.deploy("--set", "web.corsOrigins=https://next.example.com")
	env := r.Kubectl("get", "deploy/app", "-o", "jsonpath={.spec.template.spec.containers[0].env[*].value}")
	if env != "hello https://next.example.com" {
		r.t.Errorf("after the next upgrade, the variables are %q", env)
	}
}

// newest is a release whose newest revision brought the fault, with no good one before it.
func newest(revision int, key string) v1.HelmRelease {
	return v1.HelmRelease{Revision: revision, FaultRevision: revision, ValuesKeys: []string{key}}
}

func refused(report *v1.Report, what string) bool {
	return slices.ContainsFunc(report.Notes, func(n v1.Note) bool { return n.Code == v1.NoteForbidden && strings.Contains(n.Text, what) })
}

func wantCommand(t *testing.T, fix v1.Fix, trust v1.Trust, fragment string) {
	t.Helper()
	if fix.Trust != trust || !strings.Contains(strings.Join(fix.Commands, "\n"), fragment) {
		t.Fatalf("want a fix that is %s and has %q, got %+v", trust, fragment, fix)
	}
}

func TestHelmRollback(t *testing.T) {
	r := newRelease(t)
	r.deployHealthy()
	r.deploy("--set", "web.corsOrigins=")
	r.deploy("--set", "web.corsOrigins=") // the newest is not to blame
	finding := r.traced("deploy/app", v1.EnvMissing, v1.HelmRelease{
		Revision: 3, FaultRevision: 2, GoodRevision: 1, ValuesKeys: []string{"web.corsOrigins"},
		ChangedValues: []v1.HelmValueChange{{Key: "web.corsOrigins", From: `"https://shop.example.com"`, To: `""`}},
	})

	bundle := filepath.Join(t.TempDir(), "bundle.json")
	live := r.Report("deploy/app", "--save", bundle).Findings[0]
	saved := r.Report("--from", bundle).Findings[0]
	if diff := cmp.Diff([]any{live.Helm, live.Fixes}, []any{saved.Helm, saved.Fixes}); diff != "" {
		t.Errorf("-live +bundle:\n%s", diff)
	}
	if text, err := os.ReadFile(bundle); err != nil || strings.Contains(string(text), adminPassword) {
		t.Errorf("the bundle has the password, or cannot be read: %v", err)
	}
	dump := r.File("dump.yaml", r.Kubectl("get", "pods,deploy,rs,secrets", "-o", "yaml"))
	if dumped := r.Report("--from", dump, "deploy/app").Findings[0]; dumped.Helm == nil || dumped.Helm.Revision != 3 {
		t.Errorf("from saved Secrets: %+v", dumped.Helm)
	}

	wantCommand(t, finding.Fixes[0], v1.TrustReady, "rollback shop 1")
	heal(t, r.Env, "deploy/app", finding.Fixes[0])
	r.upgradeWins()
	if late := r.Shell(finding.Fixes[0].Commands...).Start().Wait(); late.Code == 0 {
		t.Errorf("the fix ran after a later upgrade: %s", late)
	}
}

func TestHelmFirstInstall(t *testing.T) {
	r := newRelease(t)
	r.deploy("--set", "web.corsOrigins=")
	finding := r.traced("deploy/app", v1.EnvMissing, newest(1, "web.corsOrigins"))
	wantCommand(t, finding.Fixes[0], v1.TrustNeedsInput, "web.corsOrigins=")
	heal(t, r.Env, "deploy/app", finding.Fixes[0], "FILL_IN_CHART="+r.chart, "FILL_IN_CORS_ORIGINS=https://a.example,https://b.example")
	r.upgradeWins()
}

// The change to the live workload is not the first fix, but it must not stop the next upgrade either.
func TestHelmUpgradeAfterLiveFix(t *testing.T) {
	t.Parallel()
	for _, serverSide := range []string{"true", "false"} {
		t.Run("server side "+serverSide, func(t *testing.T) {
			r := newRelease(t)
			r.deploy("--set", "web.corsOrigins=", "--server-side="+serverSide)
			finding := r.traced("deploy/app", v1.EnvMissing, newest(1, "web.corsOrigins"))
			live := finding.Fixes[len(finding.Fixes)-1]
			wantCommand(t, live, v1.TrustNeedsInput, "--field-manager=helm")
			heal(t, r.Env, "deploy/app", live, "FILL_IN_CORS_ORIGINS=https://a.example.com")
			r.upgradeWins()
		})
	}
}

func TestHelmUpgradeAfterFixFlag(t *testing.T) {
	r := newRelease(t)
	r.deployHealthy()
	r.deploy("--set", "web.corsOrigins=")
	r.WaitForCause("deploy/app", v1.EnvMissing)
	if result := r.Run("deploy/app", "--fix=ready"); result.Code != 0 {
		t.Fatal(result)
	}
	r.upgradeWins()
}

func TestHelmValueInConfigMap(t *testing.T) {
	r := newRelease(t)
	r.deployHealthy()
	r.deploy("--set", "config.WORKERS=", "--set", "auth.adminPassword=an0ther-passw0rd")
	r.Kubectl("delete", "pod", "-l", "app=app")
	finding := r.traced("deploy/app", v1.EnvMissing, v1.HelmRelease{
		Revision: 2, FaultRevision: 2, GoodRevision: 1, ValuesKeys: []string{"config.WORKERS"},
		ChangedValues: []v1.HelmValueChange{{Key: "config.WORKERS", From: `"2"`, To: `""`}},
	})
	wantCommand(t, finding.Fixes[0], v1.TrustGuess, "rollback shop 1")
	heal(t, r.Env, "deploy/app", finding.Fixes[0])
	r.upgradeWins()
}

func TestHelmPassword(t *testing.T) {
	r := newRelease(t)
	r.deploy("--set-string", "auth.adminPassword=")
	finding := r.traced("deploy/app", v1.EnvMissing, newest(1, "auth.adminPassword"))
	wantCommand(t, finding.Fixes[0], v1.TrustNeedsInput, "--set-file auth.adminPassword=/dev/stdin")
	heal(t, r.Env, "deploy/app", finding.Fixes[0], "FILL_IN_CHART="+r.chart, "FILL_IN_ADMIN_PASSWORD=a,b c")
}

func TestHelmSubchartDefault(t *testing.T) {
	r := newRelease(t)
	r.deploy("--set", "cache.enabled=true,cache.image="+r.image)
	finding := r.traced("sts/cache", v1.OOMKilled, newest(1, "cache.resources.limits.memory"))
	wantCommand(t, finding.Fixes[0], v1.TrustNeedsInput, "--set-string cache.resources.limits.memory=")
	heal(t, r.Env, "sts/cache", finding.Fixes[0], "FILL_IN_CHART="+r.chart)
}

func TestHelmDrift(t *testing.T) {
	r := newRelease(t)
	r.deployHealthy()
	r.Kubectl("set", "env", "deploy/app", "CORS_ORIGINS-")
	r.Kubectl("set", "env", "deploy/app", "GREETING=by-hand")
	finding := r.traced("deploy/app", v1.EnvMissing, v1.HelmRelease{Revision: 1, GoodRevision: 1, Drift: true})
	heal(t, r.Env, "deploy/app", finding.Fixes[0])
	r.upgradeWins()
}

func TestHelmHook(t *testing.T) {
	r := newRelease(t)
	r.deploy()
	failed := r.Shell("helm -n " + r.Namespace + " " + strings.Join(r.upgrade("--set", "migration.enabled=true"), " ")).Start().Wait()
	if failed.Code == 0 {
		t.Fatalf("the hook did not fail: %s", failed)
	}
	finding := r.traced("job/shop-migrate", v1.EnvMissing, newest(2, "migration.corsOrigins"))
	wantCommand(t, finding.Fixes[0], v1.TrustNeedsInput, "--revision=2") // or the hook would be turned off again
	heal(t, r.Env, "job/shop-migrate", finding.Fixes[0], "FILL_IN_CHART="+r.chart, "FILL_IN_CORS_ORIGINS=https://a.example.com")
}

const viewer = `
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: viewer}
rules: [{apiGroups: ["", apps], resources: [pods, pods/log, events, deployments, replicasets], verbs: [get, list]}]`

func TestHelmWithoutAccess(t *testing.T) {
	r := newRelease(t)
	r.deploy("--set", "web.corsOrigins=")
	r.Kubeconfig = r.KubeconfigFor(viewer)
	report := r.WaitForCause("deploy/app", v1.EnvMissing)
	if got := report.Findings[0].Helm; !refused(report, "Helm") || got == nil || got.Name != "shop" || got.Revision != 0 {
		t.Errorf("want the release's name and a note:\n%s", harness.Show(report))
	}
}
