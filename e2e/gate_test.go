//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// What the gate's containers run.
const (
	gateServes   = `exec sleep 1d`
	gateNeedsKey = `: "${API_KEY:?}"; exec sleep 1d`
	gateNeedsDB  = `nc -w 2 db 5432 </dev/null || { echo "fatal: dial tcp db:5432: connect: connection refused" >&2; exit 1; }; exec sleep 1d`
)

// gatePod is a pod spec that runs a script. The extras are more fields of the container and of the pod.
func gatePod(script, container, pod string) string {
	if container != "" {
		container += ", "
	}
	return fmt.Sprintf(`{containers: [{%sname: app, image: {{busybox}}, command: [sh, -c, %q]}], %s}`, container, script, pod)
}

func gateWeb(script string) string { return harness.Deployment("web", gatePod(script, "", "")) }

func gateJob(script, backoff string) string {
	return harness.Workload("Job", "migrate", gatePod(script, "", "restartPolicy: Never"), backoff)
}

const gateDBService = `{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db}, ports: [{port: 5432}]}}`

// longStablePeriod is for a test that needs a crash to be seen, and is not about the period itself.
// A busy node can show a pod with no probe as Ready for many seconds after it has ended.
const longStablePeriod = "--stable-for=40s"

// startGate runs the gate in the background, and returns once it is watching.
func startGate(e *harness.Env, args ...string) *harness.Command {
	command := e.Command(slices.Concat([]string{"gate", "-o", "json", "--timeout", "170s", "--stable-for", "5s"}, args)...).Start()
	command.WaitForStderr("s] ")
	return command
}

// wantGate waits for the result and, if one is given, for the cause of the first finding.
func wantGate(t *testing.T, e *harness.Env, command *harness.Command, result v1.Result, cause v1.Cause) *v1.Report {
	t.Helper()
	ended := command.Wait()
	report := e.Decode(ended)
	var first v1.Cause
	if len(report.Findings) > 0 {
		first = report.Findings[0].Cause
	}
	if report.Result != result || first != cause && (cause != "" || result == v1.ResultHealthy) {
		t.Fatalf("want %s %s, got %s", result, cause, ended)
	}
	return report
}

func wantReason(t *testing.T, report *v1.Report, text string) {
	t.Helper()
	if !strings.Contains(report.Gate[0].Reason, text) {
		t.Errorf("want %q in the reason of\n%s", text, harness.Show(report))
	}
}

func TestGatePassesEveryKind(t *testing.T) {
	e := harness.New(t)
	var manifests []string
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet", "ReplicationController", "Pod"} {
		manifests = append(manifests, harness.Workload(kind, strings.ToLower(kind), gatePod(gateServes, "", "")))
	}
	manifests = append(manifests, gateJob("true", "ttlSecondsAfterFinished: 0"),
		harness.Workload("CronJob", "nightly", gatePod("true", "", "restartPolicy: Never"), `schedule: "0 0 29 2 *"`))
	gate := startGate(e, "-f", e.Manifest(manifests...))
	gate.WaitForStderr("does not exist")
	e.Apply(manifests...)
	if report := wantGate(t, e, gate, v1.ResultHealthy, ""); len(report.Gate) != len(manifests) {
		t.Errorf("want a verdict for each manifest in\n%s", harness.Show(report))
	}
}

func TestGateFailsAContainerThatExitsAfterFiveSeconds(t *testing.T) {
	e := harness.New(t)
	e.Apply(gateWeb("echo serving; sleep 5; exit 1"))
	report := wantGate(t, e, startGate(e, "deploy/web", "--stable-for", "15s"), v1.ResultFailing, "")
	wantReason(t, report, "crashed 2 times")
}

func TestGatePassesASlowStarter(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Deployment("web",
		gatePod("sleep 15; touch /tmp/up; "+gateServes, "readinessProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 3}", "")))
	wantGate(t, e, startGate(e, "-l", "app=web", "--grace", "1s"), v1.ResultHealthy, "")
}

func TestGatePassesAPodThatCrashesWhileItsDependencyStarts(t *testing.T) {
	e := harness.New(t)
	gate := startGate(e, "deploy/web", "--grace", "2m", longStablePeriod)
	e.Apply(gateDBService, gateWeb(gateNeedsDB))
	gate.WaitForStderr("dependency-unreachable")
	e.Apply(harness.Deployment("db", gatePod("exec nc -ll -p 5432 -e true", "", "")))
	wantGate(t, e, gate, v1.ResultHealthy, "")
}

func TestGateFailsWhenTheGraceRunsOut(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Deployment("web", gatePod(gateServes, "", "nodeSelector: {disk: none}")))
	report := wantGate(t, e, startGate(e, "--grace", "3s"), v1.ResultFailing, v1.Unschedulable)
	wantReason(t, report, "did not heal within 3s")
}

func TestGatePassesALateSecret(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Deployment("web", gatePod(gateNeedsKey, "envFrom: [{secretRef: {name: api}}]", "")))
	gate := startGate(e, "deploy/web", "--grace", "2m")
	gate.WaitForStderr("config-ref-missing")
	e.Apply(`{apiVersion: v1, kind: Secret, metadata: {name: api}, stringData: {API_KEY: k}}`)
	wantGate(t, e, gate, v1.ResultHealthy, "")
}

func TestGatePassesAGoodRolloutOverACrashingRevision(t *testing.T) {
	for name, manifest := range map[string]func(script string) string{
		"deploy/web": gateWeb,
		"ds/web":     func(script string) string { return harness.Workload("DaemonSet", "web", gatePod(script, "", "")) },
		"deployment/web": func(script string) string {
			return harness.Workload("Deployment", "web", gatePod(script, "", ""), "strategy: {type: Recreate}")
		},
	} {
		t.Run(name, func(t *testing.T) {
			e := harness.New(t)
			e.Apply(manifest(gateNeedsKey))
			e.WaitForPod("", harness.Crashed)
			e.Apply(manifest(gateServes))
			wantGate(t, e, startGate(e, name), v1.ResultHealthy, "")
		})
	}
}

// The fix is outside the template, so the pod stays in its back-off with the old crash on its record.
func TestGatePassesRightAfterASecretIsRepaired(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("StatefulSet", "web", gatePod(gateNeedsKey, "envFrom: [{secretRef: {name: api, optional: true}}]", "")))
	// The back-off must be long enough that no start is under way, even on a node that reports late.
	e.WaitForPod("", func(pod *corev1.Pod) bool {
		return harness.Crashed(pod) && pod.Status.ContainerStatuses[0].RestartCount > 2 && pod.Status.ContainerStatuses[0].State.Running == nil
	})
	e.Apply(`{apiVersion: v1, kind: Secret, metadata: {name: api}, stringData: {API_KEY: k}}`)
	wantGate(t, e, startGate(e, "sts/web"), v1.ResultHealthy, "")
}

func TestGateFailsABadRolloutOverAHealthyRevision(t *testing.T) {
	e := harness.New(t)
	e.CLI = harness.OC
	const probe = "readinessProbe: {exec: {command: [sleep, '1']}, timeoutSeconds: 5, periodSeconds: 3}"
	e.Apply(harness.Deployment("web", gatePod(gateServes, probe, "")))
	old := e.WaitForPod("", harness.Ready)
	e.Apply(harness.Deployment("web", gatePod(gateNeedsKey, probe, "")))
	finding := wantGate(t, e, startGate(e, "deploy/web"), v1.ResultFailing, v1.EnvMissing).Findings[0]
	if slices.Contains(finding.Pods, old.Name) || finding.Impact != v1.ImpactRolloutStuck || len(finding.Fixes) == 0 {
		t.Errorf("got %+v", finding)
	}
}

func TestGateFailsATagThatDoesNotExist(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Deployment("web", `{containers: [{name: app, image: "{{busybox}}-typo"}]}`))
	wantReason(t, wantGate(t, e, startGate(e, "deploy/web"), v1.ResultFailing, v1.ImageNotFound), "does not heal")
}

func TestGateFailsAFailedJob(t *testing.T) {
	e := harness.New(t)
	e.Apply(gateDBService, gateJob(gateNeedsDB, "backoffLimit: 0"))
	wantReason(t, wantGate(t, e, startGate(e, "job/migrate"), v1.ResultFailing, v1.DependencyUnreachable), "BackoffLimitExceeded")
}

func TestGateWaitsForTheRunOfANamedCronJob(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("CronJob", "nightly", gatePod("true", "", "restartPolicy: Never"), `schedule: "0 0 29 2 *"`))
	gate := startGate(e, "cronjob/nightly", "--stable-for", "1h")
	gate.WaitForStderr("next run")
	e.Kubectl("create", "job", "now", "--from=cronjob/nightly")
	wantReason(t, wantGate(t, e, gate, v1.ResultHealthy, ""), "job/now")
}

func TestGateTimesOutOnWhatItTolerates(t *testing.T) {
	e := harness.New(t)
	e.Apply(gateWeb(gateNeedsKey))
	e.WaitForPod("", harness.Crashed)
	wantGate(t, e, startGate(e, "deploy/web", "--tolerate", "env-missing,unknown", "--timeout", "15s"), v1.ResultTimeout, v1.EnvMissing)
}

func TestGateTimesOutWhenNothingMatches(t *testing.T) {
	e := harness.New(t)
	wantGate(t, e, startGate(e, "-l", "app=none", "--timeout", "10s"), v1.ResultTimeout, "")
}

func TestGateKeepsTheEvidenceOfARollback(t *testing.T) {
	e := harness.New(t)
	e.Apply(gateDBService, gateWeb(gateServes))
	e.WaitForPod("", harness.Ready)
	e.Apply(gateWeb(gateNeedsDB))
	bundle := e.File("evidence.json", "")
	gate := startGate(e, "deploy/web", "--grace", "2m", "--save", bundle, longStablePeriod)
	gate.WaitForStderr("dependency-unreachable")
	e.Kubectl("rollout", "undo", "deploy/web")
	wantReason(t, wantGate(t, e, gate, v1.ResultFailing, v1.DependencyUnreachable), "rolled back")
	if replay := e.Report("--from", bundle); len(replay.Findings) == 0 || replay.Findings[0].Cause != v1.DependencyUnreachable {
		t.Errorf("the saved evidence gives\n%s", harness.Show(replay))
	}
}

func TestGateWritesWhatItKnowsOnSIGTERM(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Deployment("web", gatePod(gateServes, "envFrom: [{secretRef: {name: api}}]", "")))
	gate := startGate(e, "deploy/web", "--grace", "2m")
	gate.WaitForStderr("config-ref-missing")
	if err := gate.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	report := wantGate(t, e, gate, v1.ResultTimeout, v1.ConfigRefMissing)
	if !slices.ContainsFunc(report.Notes, func(note v1.Note) bool { return note.Code == v1.NoteInterrupted }) {
		t.Errorf("no note says so in\n%s", harness.Show(report))
	}
}

func TestGateNeedsOnlyTheRoleInTheManual(t *testing.T) {
	e := harness.New(t)
	role, err := os.ReadFile(e.Path("docs/gate-role.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	e.Kubeconfig = e.KubeconfigFor(string(role))
	e.Apply(gateWeb(gateServes), gateJob("true", ""))
	if report := wantGate(t, e, startGate(e), v1.ResultHealthy, ""); len(report.Notes) > 0 {
		t.Errorf("something could not be watched:\n%s", harness.Show(report))
	}
	e.Apply(gateWeb(gateNeedsKey))
	wantGate(t, e, startGate(e, longStablePeriod), v1.ResultFailing, v1.EnvMissing)
}

// The manual's Job: the binary alone, with the pod's own service account.
func TestGateRunsInAPod(t *testing.T) {
	e := harness.New(t)
	role, err := os.ReadFile(e.Path("docs/gate-role.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	binary := e.Path("bin/kubectl-why_crash")
	e.Push(harness.Image{Name: "gate", Programs: []string{binary}, Entrypoint: []string{binary}})
	e.Apply(string(role), gateWeb(gateServes), `{apiVersion: v1, kind: ServiceAccount, metadata: {name: gate}}`)
	e.Kubectl("create", "rolebinding", "gate", "--role", "why-crash-gate", "--serviceaccount", e.Namespace+":gate")
	e.Apply(harness.Workload("Job", "gate",
		`{serviceAccountName: gate, restartPolicy: Never, containers: [{name: gate, image: {{gate}}, `+
			`args: [gate, deploy/web, --stable-for=1s]}]}`, "backoffLimit: 0"))
	wantGate(t, e, startGate(e, "job/gate"), v1.ResultHealthy, "")
}

func TestGateHonoursAJobsOwnRules(t *testing.T) {
	const firstTries = `[ "$TRY" -ge 1 ] || exit 1`
	try := `env: [{name: TRY, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['batch.kubernetes.io/job-index-failure-count']"}}}]`
	indexed := "completionMode: Indexed\ncompletions: 2\nbackoffLimitPerIndex: 1"
	sidecar := `initContainers: [{name: proxy, restartPolicy: Always, image: {{busybox}}, command: [sleep, 1d]}]`
	for name, test := range map[string]struct {
		pod, spec string
		want      v1.Result
	}{
		"each index fails once": {gatePod(firstTries, try, "restartPolicy: Never"), indexed, v1.ResultHealthy},
		"an index fails twice":  {gatePod(`[ "$JOB_COMPLETION_INDEX" = 1 ]`, "", "restartPolicy: Never"), indexed, v1.ResultFailing},
		"a stopped sidecar":     {gatePod("sleep 1", "", "restartPolicy: Never, "+sidecar), "backoffLimit: 0", v1.ResultHealthy},
	} {
		t.Run(name, func(t *testing.T) {
			e := harness.New(t)
			job := harness.Workload("Job", "migrate", test.pod, strings.Split(test.spec, "\n")...)
			wantGate(t, e, gateApply(e, job), test.want, "")
		})
	}
	t.Run("ignored failures", func(t *testing.T) {
		e := harness.New(t)
		policy := "podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [42]}}]}"
		script := `[ -e /flags/go ] || exit 42`
		mount, volume := "volumeMounts: [{name: flags, mountPath: /flags}]", "volumes: [{name: flags, configMap: {name: flags, optional: true}}]"
		gate := gateApply(e, harness.Workload("Job", "migrate", gatePod(script, mount, "restartPolicy: Never, "+volume), policy))
		e.Eventually("two failed pods", func() error {
			if failed := e.Kubectl("get", "pods", "--field-selector=status.phase=Failed", "-o", "name"); strings.Count(failed, "\n") < 2 {
				return fmt.Errorf("so far: %s", failed)
			}
			return nil
		})
		e.Kubectl("create", "configmap", "flags", "--from-literal=go=yes")
		wantGate(t, e, gate, v1.ResultHealthy, "")
	})
}

func TestGatePassesAWorkloadThatKeepsScaling(t *testing.T) {
	e := harness.New(t)
	e.Apply(gateWeb(gateServes))
	e.WaitForPod("", harness.Ready)
	scale := "kubectl -n " + e.Namespace + " scale deploy/web --replicas="
	scaling := e.Shell("sleep 1; while " + scale + "2; do sleep 3; " + scale + "1; sleep 3; done").Start()
	wantGate(t, e, startGate(e, "deploy/web", "--stable-for", "15s"), v1.ResultHealthy, "")
	if err := scaling.Process.Kill(); err != nil {
		t.Errorf("the scaling had stopped: %v", err)
	}
}

func TestGateFailsAReadyPodThatKeepsFailingItsCalls(t *testing.T) {
	e := harness.New(t)
	e.Apply(gateDBService, gateWeb(`while :; do echo "ERROR dial tcp db:5432: connect: connection refused"; sleep 1; done`))
	wantGate(t, e, startGate(e, "deploy/web", "--grace", "5s"), v1.ResultFailing, "")
	wantGate(t, e, startGate(e, "deploy/web", "--tolerate", "dependency-unreachable"), v1.ResultHealthy, "")
}
