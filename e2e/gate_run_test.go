//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// orders is a copy of the chart in testdata/helm/orders, in a pipeline's folder.
type orders struct {
	*harness.Env
	t      *testing.T
	folder string
}

// newOrders installs a release that works.
func newOrders(t *testing.T) orders {
	t.Helper()
	o := orders{harness.New(t), t, t.TempDir()}
	if err := os.CopyFS(filepath.Join(o.folder, "chart"), os.DirFS(o.Path("e2e/testdata/helm/orders"))); err != nil {
		t.Fatal(err)
	}
	o.set("image", o.Fill("{{python}}"))
	o.Helm("install", "shop", filepath.Join(o.folder, "chart"), "--wait")
	return o
}

// set changes a value in the chart's own file.
func (o orders) set(key, value string) {
	o.t.Helper()
	path, values := filepath.Join(o.folder, "chart", "values.yaml"), map[string]json.RawMessage{}
	data, err := os.ReadFile(path)
	if err == nil {
		err = yaml.Unmarshal(data, &values)
	}
	values[key], _ = json.Marshal(value)
	data, _ = yaml.Marshal(values)
	if err != nil || os.WriteFile(path, data, 0o600) != nil {
		o.t.Fatalf("setting %s: %v", key, err)
	}
}

// recipe runs the manual's Helm recipe as it is printed.
func (o orders) recipe() harness.Result {
	o.t.Helper()
	manual, err := os.ReadFile(o.Path("docs/gate.md"))
	printed := regexp.MustCompile("(?s)### Helm\n\n```sh\n(.*?)```").FindSubmatch(manual)
	if printed == nil {
		o.t.Fatalf("the manual has no Helm recipe: %v", err)
	}
	shell := o.Shell(string(printed[1]))
	shell.Dir, shell.Env = o.folder, append(shell.Env, "NAMESPACE="+o.Namespace)
	return shell.Start().Wait()
}

// upgrade gates an upgrade that Helm does not wait for.
func (o orders) upgrade(flags ...string) *harness.Command {
	return gateRun(o.Env, flags, "helm", "upgrade", "shop", filepath.Join(o.folder, "chart"), "-n", o.Namespace)
}

func (o orders) wantHistory(statuses ...string) {
	o.t.Helper()
	var revisions []struct{ Status string }
	history := o.Helm("history", "shop", "-o", "json")
	err := json.Unmarshal([]byte(history), &revisions)
	if err != nil || !slices.EqualFunc(revisions, statuses, func(r struct{ Status string }, want string) bool { return r.Status == want }) {
		o.t.Errorf("the release's history is %s, want %v", history, statuses)
	}
}

func gateRun(e *harness.Env, flags []string, command ...string) *harness.Command {
	fixed := []string{"gate", "-n", e.Namespace, "-o", "json", "--timeout", "170s", "--stable-for", "3s"}
	return e.Command(slices.Concat(fixed, flags, []string{"--run", "--"}, command)...).Start()
}

func gateApply(e *harness.Env, manifests ...string) *harness.Command {
	return gateRun(e, nil, "kubectl", "apply", "-n", e.Namespace, "-f", e.Manifest(manifests...))
}

func wantOutput(t *testing.T, result harness.Result, code int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if result.Code != code || !strings.Contains(strings.Join(strings.Fields(result.Stdout), " "), text) {
			t.Fatalf("want exit code %d and %q, got %s", code, text, result)
		}
	}
}

func wantGated(t *testing.T, report *v1.Report, want ...string) {
	t.Helper()
	var names []string
	for _, verdict := range report.Gate {
		names = append(names, verdict.Workload.Name)
	}
	if slices.Sort(names); !slices.Equal(names, want) {
		t.Errorf("want verdicts for %v in\n%s", want, harness.Show(report))
	}
}

func wantGateNote(t *testing.T, report *v1.Report, code v1.NoteCode, text string) {
	t.Helper()
	if !slices.ContainsFunc(report.Notes, func(note v1.Note) bool { return note.Code == code && strings.Contains(note.Text, text) }) {
		t.Errorf("want a note %q with %q in\n%s", code, text, harness.Show(report))
	}
}

func TestHelmRecipeRollsBackACrashAndThenPassesItsFix(t *testing.T) {
	o := newOrders(t)
	o.set("token", "")
	failed := o.recipe()
	wantOutput(t, failed, 1, "env-missing", "TOKEN", "interrupted `helm`")
	if !strings.Contains(failed.Stderr, "UPGRADE FAILED") || strings.Contains(failed.Stdout, "UPGRADE FAILED") {
		t.Errorf("Helm's output belongs on standard error: %s", failed)
	}
	o.wantHistory("superseded", "failed", "deployed")
	o.set("token", "new")
	wantOutput(t, o.recipe(), 0, "The gate passed", "job/migrate passed", "deploy/shop passed")
}

func TestHelmRecipeRollsBackAFailedHook(t *testing.T) {
	o := newOrders(t)
	o.set("migration", `: "${SCHEMA:?}"`)
	wantOutput(t, o.recipe(), 1, "job/migrate failed", "SCHEMA")
	o.wantHistory("superseded", "failed", "deployed")
}

func TestHelmRecipeFailsWhenHelmDoes(t *testing.T) {
	o := newOrders(t)
	o.set("targetPort", "{")
	wantOutput(t, o.recipe(), 1, "The gate failed", "exit code 1", "UPGRADE FAILED")
}

func TestGateFailsAReleaseWhoseServiceHasTheWrongPort(t *testing.T) {
	o := newOrders(t)
	o.set("targetPort", "9090")
	wantGateNote(t, wantGate(t, o.Env, o.upgrade(), v1.ResultFailing, v1.RoutingBroken), v1.NoteCommand, "still in place")
	// The second run changes nothing.
	wantGate(t, o.Env, o.upgrade(), v1.ResultFailing, v1.RoutingBroken)
}

func TestGateFailsAReleaseThatAnswers500(t *testing.T) {
	o := newOrders(t)
	o.set("currency", "USD")
	report := wantGate(t, o.Env, o.upgrade("--http", "svc/shop:80/orders?item=1"), v1.ResultFailing, "")
	for _, text := range []string{"500 Internal Server Error", "the order was not taken", "KeyError"} {
		if !strings.Contains(harness.Show(report), text) {
			t.Errorf("want %q in\n%s", text, harness.Show(report))
		}
	}
	o.set("currency", "EUR")
	wantGated(t, wantGate(t, o.Env, o.upgrade("--http", "svc/shop:80/orders"), v1.ResultHealthy, ""), "migrate", "shop", "shop")
}

func TestGateNotesAConfigMapThatNoPodHasPickedUp(t *testing.T) {
	o := newOrders(t)
	o.set("greeting", "good day")
	wantGateNote(t, wantGate(t, o.Env, o.upgrade(), v1.ResultHealthy, ""), v1.NoteStale, "rollout restart deploy/shop")
}

func TestGateRunThatChangesNoWorkload(t *testing.T) {
	e := withHTTPD(t, serviceWith("web", "app: web", "targetPort: 8080"))
	create := func(name string, flags ...string) *harness.Command {
		return gateRun(e, flags, "kubectl", "-n", e.Namespace, "create", "configmap", name)
	}
	wantGated(t, wantGate(t, e, create("a", "--http", "svc/web:80/"), v1.ResultHealthy, ""), "web")
	wantGate(t, e, create("b", "-l", "app=typo"), v1.ResultTimeout, "")
}

func TestGateRunGatesOnlyWhatChanges(t *testing.T) {
	e := harness.New(t)
	same := harness.Deployment("same", gatePod(gateServes, "", ""))
	logging := func(more string) string {
		return harness.Deployment("web", gatePod(`echo "ERROR cache 17 is cold"; `+more+gateServes, "envFrom: [{secretRef: {name: tax}}]", ""))
	}
	e.Apply(`{apiVersion: v1, kind: Secret, metadata: {name: tax}, stringData: {LICENSE: Walrus9Teapot}}`)
	e.Apply(same, logging(""), harness.Deployment("bystander", gatePod(gateNeedsKey, "", "")))
	e.Kubectl("rollout", "status", "deploy/web", "deploy/same")
	e.WaitForCause("deploy/bystander", v1.EnvMissing)
	report := wantGate(t, e, gateApply(e, same, logging(`echo "ERROR no tax rate for $LICENSE"; `)), v1.ResultHealthy, "")
	wantGated(t, report, "web")
	wantGateNote(t, report, v1.NoteWarning, "1 other workload")
	wantGateNote(t, report, v1.NoteErrors, "1 error that the old one did not: ERROR no tax rate for ***")
}

func TestGateRunFailsTheDeletionOfWhatARouteNeeds(t *testing.T) {
	e := withHTTPD(t, serviceWith("web", "app: web", "targetPort: 8080"), ingressOf("shop", "web", "number: 80"))
	wantGate(t, e, gateRun(e, nil, "kubectl", "-n", e.Namespace, "delete", "service", "web"), v1.ResultFailing, v1.RoutingBroken)
}

// Nothing but its past ties the Service to the workload.
func TestGateRunFailsAServiceThatLosesItsEndpoints(t *testing.T) {
	e := withHTTPD(t, serviceWith("front", "app: web", "targetPort: 8080"))
	report := wantGate(t, e, gateApply(e, serviceWith("front", "app: shop", "targetPort: 8080")), v1.ResultFailing, v1.RoutingBroken)
	if !strings.Contains(report.Findings[0].Explanation, "`app=web`") {
		t.Errorf("want the old selector in\n%s", harness.Show(report))
	}
	wantGate(t, e, startGate(e, "deploy/web", "--http", "svc/front:80/", "--grace", "1s"), v1.ResultFailing, v1.RoutingBroken)
}

func TestGateRunPassesAServiceThatIsEmptiedOnPurpose(t *testing.T) {
	e := withHTTPD(t, serviceWith("front", "app: old", "targetPort: 8080"), serviceWith("preview", "app: web", "targetPort: 8080"))
	wantGate(t, e, gateApply(e, serviceWith("front", "app: web", "targetPort: 8080"),
		serviceWith("preview", "app: old", "targetPort: 8080")), v1.ResultHealthy, "")
	wantGate(t, e, gateRun(e, nil, "kubectl", "-n", e.Namespace, "scale", "deploy/web", "--replicas=0"), v1.ResultHealthy, "")
}

func TestGateRunDoesNotPassWhatItDidNotSee(t *testing.T) {
	e, other := harness.New(t), harness.Open(t)
	apply := func(in *harness.Env, name string) string {
		return "kubectl apply -n " + in.Namespace + " -f " + in.Manifest(harness.Deployment(name, gatePod(gateServes, "", "")))
	}
	report := wantGate(t, e, gateRun(e, nil, "sh", "-ec", apply(e, "web")+"; "+apply(other, "api")), v1.ResultTimeout, "")
	wantGateNote(t, report, v1.NoteUnchecked, "deploy/api")
}

func TestGateRunNeverPassesTheOldRevision(t *testing.T) {
	e := harness.New(t)
	web := func(script string) string {
		return harness.Deployment("web", gatePod(script, "readinessProbe: {exec: {command: [sleep, '1']}, timeoutSeconds: 5}", ""))
	}
	e.Apply(web(gateServes))
	e.WaitForPod("", harness.Ready)
	late := "sleep 6; kubectl apply -n " + e.Namespace + " -f " + e.Manifest(web(gateNeedsKey))
	wantGate(t, e, gateRun(e, []string{"deploy/web"}, "sh", "-c", late), v1.ResultFailing, v1.EnvMissing)
	wantGate(t, e, gateRun(e, nil, "true"), v1.ResultTimeout, "")
}

func TestGateRunPassesAnInterruptOnAndWaits(t *testing.T) {
	e := harness.New(t)
	gate := gateRun(e, nil, "sh", "-c", `trap 'sleep 2; echo rolled back; exit 1' INT; echo deploying; while :; do sleep 1; done`)
	gate.WaitForStderr("deploying")
	if err := gate.Process.Signal(syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	ended := gate.Wait()
	if report := e.Decode(ended); ended.Code != 3 || !report.Command.Interrupted || !strings.Contains(ended.Stderr, "rolled back") {
		t.Errorf("got %s", ended)
	}
}

func TestGateRefusesToDeployWithoutTheRightToAsk(t *testing.T) {
	e := harness.New(t)
	role, err := os.ReadFile(e.Path("docs/gate-role.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	e.Kubeconfig = e.KubeconfigFor(strings.Replace(string(role), "services/proxy", "services/status", 1))
	ended := gateRun(e, []string{"--http", "svc/web:80/"}, "echo", "deploying").Wait()
	if ended.Code != 2 || !strings.Contains(ended.Stderr, "no access to services/proxy") || strings.Contains(ended.Stderr, "deploying") {
		t.Errorf("got %s", ended)
	}
}
