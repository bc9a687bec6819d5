//go:build e2e

package e2e

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/google/go-cmp/cmp"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// misspelt is a container whose variable has a slip in its name, for which there is a ready fix.
var misspelt = "name: app, " + python("os.environ['QUEUE_NAME']") + `, env: [{name: QUEUE_NAEM, value: orders}]`

// insatiable is a container that is killed under any memory limit, so that a higher one is a guess that fails.
var insatiable = "name: app, " + python("[b'x' * (8 << 20) for _ in range(9999)]") + `, resources: {limits: {memory: 32Mi}}`

// neverReady keeps a container that runs from passing the gate.
const neverReady = `, readinessProbe: {exec: {command: ['true']}, initialDelaySeconds: 600}`

func podOf(fields string) string { return `{containers: [{` + fields + `}]}` }

func wantOutcomes(t *testing.T, report *v1.Report, result v1.Result, want ...v1.FixOutcome) {
	t.Helper()
	var got []v1.FixOutcome
	for _, applied := range report.Applied {
		got = append(got, applied.Outcome)
	}
	if report.Result != result || !slices.Equal(got, want) {
		t.Fatalf("want %s after %v:\n%s", result, want, harness.Show(report))
	}
}

// specOf has all that --fix may have changed of a workload, and who manages its fields.
func specOf(e *harness.Env, target string) string {
	const fields = "jsonpath={.spec}{.metadata.managedFields[?(@.operation=='Apply')].fieldsV1}"
	return e.Kubectl("get", target, "--show-managed-fields", "-o", fields)
}

func TestFixHealsThreeFaultsInARow(t *testing.T) {
	e := harness.New(t)
	e.Apply(dbSecret, container(python("os.environ['QUEUE_NAME']; import tempfile; tempfile.mkstemp()")+
		`, securityContext: {readOnlyRootFilesystem: true},
		env: [{name: QUEUE_NAEM, value: orders}, {name: PASSWORD, valueFrom: {secretKeyRef: {name: database, key: db_password}}}]`))
	e.WaitForCause("deploy/app", v1.ConfigRefMissing)
	wantOutcomes(t, e.Report("deploy/app", "--fix=ready"), v1.ResultHealthy, v1.FixKept, v1.FixKept, v1.FixKept)
	e.WaitHealthy("deploy/app")
	wantOutcomes(t, e.Report("deploy/app", "--fix=ready"), v1.ResultHealthy)
}

func TestFixTakesBackAGuessThatFails(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"Deployment", "StatefulSet", "Pod"} {
		t.Run(kind, func(t *testing.T) {
			e, target := harness.New(t), kind+"/app"
			e.Apply(harness.Workload(kind, "app", podOf(insatiable)))
			e.WaitForCause(target, v1.OOMKilled)
			before := specOf(e, target)
			wantOutcomes(t, e.Report(target, "--fix=ready"), v1.ResultFailing, v1.FixSkipped)
			wantOutcomes(t, e.Report(target, "--fix=guess"), v1.ResultFailing, v1.FixReverted)
			if diff := cmp.Diff(before, specOf(e, target)); diff != "" && kind != "Pod" {
				t.Errorf("-before +after:\n%s", diff)
			}
			e.Eventually("only pods with the old limit", func() error {
				if limits := e.Kubectl("get", "pods", "-o", "jsonpath={.items[*].spec..limits.memory}"); limits != "32Mi" {
					return errors.New(limits)
				}
				return nil
			})
		})
	}
}

func TestFixKeepsAReadyFixThatUncoversAnotherFault(t *testing.T) {
	e := harness.New(t)
	e.Apply(container(python("os.environ['QUEUE_NAME']; "+needsToken) + `, env: [{name: QUEUE_NAEM, value: orders}]`))
	e.WaitForCause("deploy/app", v1.EnvMissing)
	report := e.Report("deploy/app", "--fix=guess")
	wantOutcomes(t, report, v1.ResultFailing, v1.FixKept, v1.FixSkipped)
	heal(t, e, "deploy/app", bestFix(t, report), "FILL_IN_API_TOKEN=x")
}

func TestFixOfEachKind(t *testing.T) {
	t.Parallel()
	job := `{restartPolicy: Never, containers: [{name: app, image: {{python}}, env: [{name: DB_PASWORD, value: tr0ub4dor}],
		command: [python3, -c, "import os; assert os.environ['DB_PASSWORD'][::-1] == 'rod4bu0rt'"]}]}`
	for name, c := range map[string]struct{ target, manifest string }{
		"StatefulSet":    {"sts/app", harness.Workload("StatefulSet", "app", podOf(misspelt))},
		"Pod":            {"pod/app", harness.Workload("Pod", "app", podOf(misspelt))},
		"JobWithASecret": {"job/app", harness.Workload("Job", "app", job, "backoffLimit: 0")},
		"PodImage":       {"pod/app", harness.Workload("Pod", "app", podOf(`name: app, image: 'http://{{redis}}'`))},
	} {
		t.Run(name, func(t *testing.T) {
			e := harness.New(t)
			e.Apply(c.manifest)
			e.WaitForFinding(func(f v1.Finding) bool { return len(f.Fixes) > 0 }, c.target)
			result := e.Run(c.target, "--fix=guess", "-o", "json")
			wantOutcomes(t, e.Decode(result), v1.ResultHealthy, v1.FixKept)
			if strings.Contains(result.String(), "tr0ub4dor") {
				t.Errorf("the password is shown: %s", result)
			}
			e.WaitHealthy(c.target)
		})
	}
}

func TestFixAsksOnATerminal(t *testing.T) {
	e := harness.New(t)
	e.Apply(app(podOf(misspelt)))
	e.WaitForCause("deploy/app", v1.EnvMissing)
	ask := func(meanwhile func(), answer string) *v1.Report {
		keyboard, terminal, err := pty.Open()
		if err != nil {
			t.Fatal(err)
		}
		defer keyboard.Close()
		defer terminal.Close()
		command := e.Command("deploy/app", "--fix", "-o", "json")
		command.Stdin = terminal
		command.Start().WaitForStderr("Apply it?")
		meanwhile()
		if _, err := io.WriteString(keyboard, answer); err != nil {
			t.Fatal(err)
		}
		return e.Decode(command.Wait())
	}
	wantOutcomes(t, ask(func() {}, "\n"), v1.ResultFailing, v1.FixSkipped)
	report := ask(func() { e.Kubectl("patch", "deploy/app", "-p", `{"spec":{"minReadySeconds":1}}`) }, "y\n")
	if wantOutcomes(t, report, v1.ResultFailing, v1.FixSkipped); !strings.Contains(report.Applied[0].Reason, "has changed") {
		t.Errorf("got %+v", report.Applied)
	}
	wantOutcomes(t, ask(func() {}, "y\n"), v1.ResultHealthy, v1.FixKept)
}

func TestFixNeedsEveryRightBeforeItChangesAnything(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("StatefulSet", "app", podOf(misspelt)))
	e.WaitForCause("sts/app", v1.EnvMissing)
	before := specOf(e, "sts/app")
	e.Kubeconfig = e.KubeconfigFor(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: patcher}, rules: [
		{apiGroups: ['', apps], resources: ['*'], verbs: [get, list, watch]}, {apiGroups: [apps], resources: [statefulsets], verbs: [patch]}]}`)
	e.WaitForCause("sts/app", v1.EnvMissing)
	if result := e.Run("sts/app", "--fix=ready"); result.Code != 2 || !strings.Contains(result.Stderr, `cannot delete resource "pods"`) {
		t.Errorf("got %s", result)
	}
	if specOf(e, "sts/app") != before {
		t.Error("the StatefulSet was changed")
	}
}

func TestFixLeavesWhatSomebodyElseChangedMeanwhile(t *testing.T) {
	e := harness.New(t)
	e.Apply(app(podOf(misspelt + neverReady)))
	e.WaitForCause("deploy/app", v1.EnvMissing)
	command := e.Command("deploy/app", "--fix=ready", "-o", "json").Start()
	command.WaitForStderr("Applied")
	e.Kubectl("set", "env", "deploy/app", "QUEUE_NAME=byHand")
	wantOutcomes(t, interrupt(t, e, command), v1.ResultFailing, v1.FixRevertFailed)
	if spec := specOf(e, "deploy/app"); !strings.Contains(spec, "byHand") {
		t.Errorf("the change by hand is gone: %s", spec)
	}
}

// The fix moves a password into a Secret, so taking it back has to bring the password back and delete the Secret.
func TestFixIsTakenBackWhenInterrupted(t *testing.T) {
	e := harness.New(t)
	e.Apply(container(python("os.environ['DB_PASSWORD']") + `, env: [{name: DB_PASWORD, value: tr0ub4dor}, {name: B, value: b}]` + neverReady))
	e.WaitForCause("deploy/app", v1.EnvMissing)
	before := specOf(e, "deploy/app")
	command := e.Command("deploy/app", "--fix=ready", "-o", "json").Start()
	command.WaitForStderr("Applied")
	wantOutcomes(t, interrupt(t, e, command), v1.ResultFailing, v1.FixReverted)
	if diff := cmp.Diff(before, specOf(e, "deploy/app")+e.Kubectl("get", "secrets", "-o", "name")); diff != "" {
		t.Errorf("-before +after:\n%s", diff)
	}
}

func interrupt(t *testing.T, e *harness.Env, command *harness.Command) *v1.Report {
	t.Helper()
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	return e.Decode(command.Wait())
}

func TestFixCreatesAnAccountAndThenItsRole(t *testing.T) {
	e := harness.New(t)
	e.Push(listerImage())
	e.Apply(app(`{serviceAccountName: shop, containers: [{name: app, image: {{lister}}}]}`))
	e.WaitForCause("deploy/app", v1.CreateDenied)
	wantOutcomes(t, e.Report("deploy/app", "--fix=guess"), v1.ResultHealthy, v1.FixKept, v1.FixKept)
	e.WaitHealthy("deploy/app")
}

// With no readiness probe, the fix's pod is Ready until it crashes, which would be enough to stop the old revision.
func TestFailedFixLeavesThePodsThatServe(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"Deployment", "StatefulSet"} {
		t.Run(kind, func(t *testing.T) {
			e, target := harness.New(t), strings.ToLower(kind)+"/app"
			crashes := `name: app, image: {{busybox}}, command: [sh, -c, 'sleep 3; exit 1'],
				env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: database, key: db_password}}}]`
			e.Apply(dbSecret, harness.Workload(kind, "app", podOf("name: app, "+sleeper), "replicas: 2"))
			e.WaitHealthy(target)
			serving := e.Pods("app=app")[0]
			e.Apply(harness.Workload(kind, "app", podOf(crashes), "replicas: 2"))
			e.WaitForCause(target, v1.ConfigRefMissing)
			before := specOf(e, target)
			report := e.Report(target, "--fix=ready")
			if len(report.Applied) == 0 || report.Applied[0].Outcome != v1.FixReverted || specOf(e, target) != before {
				t.Errorf("the fix was not taken back:\n%s", harness.Show(report))
			}
			if uidOf(e, "pod/"+serving.Name) != string(serving.UID) {
				t.Errorf("%s served, and was replaced", serving.Name)
			}
		})
	}
}
