//go:build e2e

package e2e

import (
	"errors"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// tryPaste runs a fix as a user would paste it, and lets it fail.
func tryPaste(e *harness.Env, fix v1.Fix, fill ...string) harness.Result {
	shell := e.Shell(strings.Join(fix.Commands, " &&\n"))
	shell.Env = append(shell.Env, fill...)
	return shell.Start().Wait()
}

func uidOf(e *harness.Env, object string) string {
	return e.Kubectl("get", object, "-o", "jsonpath={.metadata.uid}")
}

// Every replica crashes once as it starts, and only the last goes on failing.
func TestPasteDeletesOnlyThePodThatFails(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("StatefulSet", "app", `{volumes: [{name: state, emptyDir: {}}], containers: [{name: app, image: {{busybox}},
		env: [{name: BACKUP_BUKCET, value: b}], volumeMounts: [{name: state, mountPath: /state}], command: [sh, -c,
		'if [ ! -f /state/up ]; then touch /state/up; exit 1; fi; case $HOSTNAME in *-2) env | grep -q ^BACKUP_BUCKET= ||
		{ echo "fatal: BACKUP_BUCKET is not set"; exit 1; };; esac; exec sleep 1d']}]}`,
		"replicas: 3", "podManagementPolicy: Parallel", "updateStrategy: {type: OnDelete}"))
	for _, name := range []string{"app-0", "app-1"} {
		e.WaitForPod("app=app", func(pod *corev1.Pod) bool { return pod.Name == name && harness.Ready(pod) && harness.Crashed(pod) })
		e.WaitHealthy("pod/" + name)
	}
	report := e.WaitForCause("sts/app", v1.EnvMissing)
	serving := uidOf(e, "pod/app-0") + uidOf(e, "pod/app-1")
	finding := report.Findings[slices.IndexFunc(report.Findings, func(f v1.Finding) bool { return f.Cause == v1.EnvMissing })]
	if !slices.Equal(finding.Pods, []string{"app-2"}) {
		t.Errorf("the finding names %q", finding.Pods)
	}
	e.Paste(finding.Fixes[0].Commands...)
	e.WaitHealthy("pod/app-2")
	if uidOf(e, "pod/app-0")+uidOf(e, "pod/app-1") != serving {
		t.Errorf("a pod that served was replaced by %q", finding.Fixes[0].Commands)
	}
}

func TestPasteStopsAfterACorrectionByHand(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		manifest, byHand, read string
		fill                   []string
	}{
		"Variable": {container(python("os.environ['DB_PASSWORD']") + `, env: [{name: DB_PASWORD, value: tr0ub4dor}]`),
			"set env deploy/app DB_PASWORD- DB_PASSWORD=byHand", "get deploy/app -o jsonpath={.spec}", nil},
		"Key": {dbSecret + "\n---\n" + fromSecret("database", "licence"),
			`patch secret/database -p {"stringData":{"licence":"byHand"}}`, "get secret/database -o jsonpath={.data}",
			[]string{"FILL_IN_LICENCE=x"}},
	} {
		t.Run(name, func(t *testing.T) {
			e := harness.New(t)
			e.Apply(c.manifest)
			fix := bestFix(t, e.WaitForFinding(func(f v1.Finding) bool { return len(f.Fixes) > 0 }, "deploy/app"))
			e.Kubectl(strings.Fields(c.byHand)...)
			corrected := e.Kubectl(strings.Fields(c.read)...)
			if result := tryPaste(e, fix, c.fill...); result.Code == 0 || !strings.Contains(result.Stderr, "has changed since") {
				t.Errorf("the fix did not stop: %s", result)
			}
			if now := e.Kubectl(strings.Fields(c.read)...); now != corrected {
				t.Errorf("the correction %s became %s", corrected, now)
			}
		})
	}
}

// The Service is changed and the template is not, so the new pod has the name and the revision of the old one.
func TestSecondPasteRestartsNothing(t *testing.T) {
	e := harness.New(t)
	e.Apply(`{apiVersion: v1, kind: Service, metadata: {name: cache},
		spec: {selector: {app: cache}, ports: [{port: 6379, targetPort: 6380}]}}`,
		harness.Deployment("cache", `{containers: [{name: redis, image: {{redis}}, ports: [{containerPort: 6379}]}]}`),
		harness.Workload("StatefulSet", "app", podOf("name: app, "+
			python("import socket; socket.create_connection((os.environ['CACHE_HOST'], 6379), 3)")+", env: [{name: CACHE_HOST, value: cache}]")))
	report := e.WaitForFinding(func(f v1.Finding) bool { return len(f.Fixes) > 0 }, "sts/app")
	heal(t, e, "sts/app", bestFix(t, report))
}

func TestPodIsNotDeletedIfItsReplacementIsRefused(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("Pod", "app", podOf(misspelt)))
	fix := bestFix(t, e.WaitForCause("pod/app", v1.EnvMissing))
	uid := uidOf(e, "pod/app")
	e.Kubectl("label", "namespace", e.Namespace, "pod-security.kubernetes.io/enforce=restricted")
	e.Eventually("the policy to hold", func() error {
		if e.Shell("kubectl -n "+e.Namespace+" run trial --image=trial --dry-run=server").Start().Wait().Code == 0 {
			return errors.New("a pod is still admitted")
		}
		return nil
	})
	if result := tryPaste(e, fix); result.Code == 0 || !strings.Contains(result.Stderr, "PodSecurity") {
		t.Errorf("got %s", result)
	}
	wantOutcomes(t, e.Report("pod/app", "--fix=ready"), v1.ResultFailing, v1.FixSkipped)
	if uidOf(e, "pod/app") != uid {
		t.Error("the pod was replaced")
	}
}

func TestFinishedIndexesAreNotRepeated(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("Job", "app", `{restartPolicy: Never, containers: [{name: app, image: {{python}},
		env: [{name: QUEUE_NAEM, value: orders}],
		command: [python3, -c, "import os; os.environ['JOB_COMPLETION_INDEX'] == '2' and os.environ['QUEUE_NAME']"]}]}`,
		"completions: 3", "completionMode: Indexed", "backoffLimit: 0"))
	fix := bestFix(t, e.WaitForCause("job/app", v1.EnvMissing))
	if len(fix.Commands) > 0 || !strings.Contains(strings.Join(fix.Caveats, " "), "finished indexes (0") ||
		!strings.Contains(fix.YAML, "QUEUE_NAME") {
		t.Errorf("got %+v", fix)
	}
}

// The missing key is added by hand, which leaves the workload's own spec as it was.
func TestPasteSparesWhatHasRecovered(t *testing.T) {
	t.Parallel()
	const reference = `, env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: database, key: db_password}}}]`
	for kind, spec := range map[string]string{
		"Job":         `{restartPolicy: Never, containers: [{name: app, image: {{busybox}}, command: ['true']` + reference + `}]}`,
		"StatefulSet": podOf("name: app, " + sleeper + reference),
	} {
		t.Run(kind, func(t *testing.T) {
			e, target := harness.New(t), strings.ToLower(kind)+"/app"
			e.Apply(dbSecret, harness.Workload(kind, "app", spec))
			fix := bestFix(t, e.WaitForCause(target, v1.ConfigRefMissing))
			e.Kubectl("patch", "secret/database", "-p", `{"stringData":{"db_password":"byHand"}}`)
			e.WaitHealthy(target)
			pod := e.Pods("app=app")[0]
			if result := tryPaste(e, fix); result.Code == 0 || uidOf(e, "pod/"+pod.Name) != string(pod.UID) {
				t.Errorf("the fix did not stop: %s", result)
			}
		})
	}
}

func TestPasteFreesACronJobFromARunThatCannotStart(t *testing.T) {
	e := harness.New(t)
	e.Apply(dbSecret, harness.Workload("CronJob", "app", `{restartPolicy: Never, containers: [{name: app, image: {{busybox}},
		command: ['true'], env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: database, key: db_password}}}]}]}`,
		"schedule: '0 0 1 1 *'", "concurrencyPolicy: Forbid"))
	e.Kubectl("create", "job", "first", "--from=cronjob/app")
	e.Paste(bestFix(t, e.WaitForCause("cj/app", v1.ConfigRefMissing)).Commands...)
	if jobs := e.Kubectl("get", "jobs", "-o", "name"); jobs != "" {
		t.Errorf("still there: %s", jobs)
	}
}

func TestCronJobFixSparesARunThatIsPartlyAtWork(t *testing.T) {
	e := harness.New(t)
	e.Apply(dbSecret, `---
{apiVersion: batch/v1, kind: CronJob, metadata: {name: app}, spec: {schedule: '0 0 1 1 *', jobTemplate: {spec: {parallelism: 2, template: {
  metadata: {labels: {app: app}}, spec: {restartPolicy: Never, containers: [{name: app, `+sleeper+`,
    env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: database, key: db_password}}}]}]}}}}}}`)
	e.Kubectl("patch", "secret/database", "-p", `{"stringData":{"db_password":"x"}}`)
	e.Kubectl("create", "job", "first", "--from=cronjob/app")
	working := e.WaitForPod("app=app", harness.Ready)
	other := e.WaitForPod("app=app", func(pod *corev1.Pod) bool { return pod.UID != working.UID && harness.Ready(pod) })
	e.Kubectl("patch", "secret/database", "-p", `{"data":{"db_password":null}}`)
	e.Kubectl("delete", "pod", other.Name)
	e.Paste(bestFix(t, e.WaitForFinding(func(f v1.Finding) bool { return f.Cause == v1.ConfigRefMissing }, "cj/app")).Commands...)
	if jobs := e.Kubectl("get", "jobs", "-o", "name"); !strings.Contains(jobs, "first") {
		t.Errorf("the Job was deleted while %s was at work", working.Name)
	}
}
