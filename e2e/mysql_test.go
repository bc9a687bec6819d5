//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// sclorgMySQL enforces the contract of Red Hat's MySQL image, under its name.
var sclorgMySQL = harness.Image{Name: "sclorg/mysql-80-c9s", Cmd: []string{"run-mysqld"}, Ports: []int{3306}, Files: map[string]string{
	"/usr/bin/run-mysqld": `#!/bin/sh
refuse() {
  echo "You must either specify the following environment variables:"
  echo "  MYSQL_USER MYSQL_PASSWORD MYSQL_DATABASE"
  echo "Or the following environment variable:"
  echo "  MYSQL_ROOT_PASSWORD"
  exit 1
}
if [ -n "${MYSQL_USER+x}${MYSQL_PASSWORD+x}${MYSQL_DATABASE+x}" ]; then
  [ -n "$MYSQL_USER" ] && [ -n "$MYSQL_PASSWORD" ] && [ -n "$MYSQL_DATABASE$MYSQL_ROOT_PASSWORD" ] || refuse
  case "$MYSQL_USER$MYSQL_DATABASE" in *[!A-Za-z0-9_]*) refuse ;; esac
else
  [ -n "$MYSQL_ROOT_PASSWORD" ] || refuse
fi
exec sleep 1d
`}}

const mysqlPod = `{containers: [{name: mysql, image: {{mysql-80-c9s}}}]}`

func TestPastingWhatIsPrintedHealsMySQL(t *testing.T) {
	e := harness.New(t)
	e.CLI = harness.OC
	e.Push(sclorgMySQL)
	e.Apply(app(mysqlPod))
	pod := e.WaitForPod("app=app", harness.Crashed)

	result := e.Run("pod", pod.Name)
	for _, want := range []string{"MYSQL_USER", "MYSQL_PASSWORD", "MYSQL_DATABASE", "env-missing, high confidence",
		"oc -n " + e.Namespace + " set env deploy/app -c mysql"} {
		if result.Code != 1 || !strings.Contains(result.Stdout, want) {
			t.Fatalf("want exit code 1 and %q, got %s", want, result)
		}
	}
	// These are the lines that a person would select: from the first command to the next blank line.
	_, block, _ := strings.Cut(result.Stdout, "    oc -n ")
	block, _, _ = strings.Cut(block, "\n\n")
	e.Paste("oc -n " + block)
	e.WaitHealthy("deploy/app")
	if report := e.Report("deploy/app"); report.Result != v1.ResultHealthy {
		t.Errorf("after the fix:\n%s", harness.Show(report))
	}
}

func TestFixReachesEveryKindOfWorkload(t *testing.T) {
	of := func(name, cli, target, manifest string) scenario {
		return scenario{name: name, cli: cli, target: target, broken: manifest, images: []harness.Image{sclorgMySQL},
			cause: v1.EnvMissing, says: []string{"MYSQL_USER"}, trust: v1.TrustReady}
	}
	runScenarios(t, []scenario{
		of("StatefulSet", harness.Kubectl, "sts/app", harness.Workload("StatefulSet", "app", mysqlPod, "replicas: 2")),
		of("DaemonSetOnDelete", harness.OC, "ds/app", harness.Workload("DaemonSet", "app", mysqlPod, "updateStrategy: {type: OnDelete}")),
		of("ReplicaSet", harness.Kubectl, "rs/app", harness.Workload("ReplicaSet", "app", mysqlPod)),
		of("ReplicationController", harness.OC, "rc/app", harness.Workload("ReplicationController", "app", mysqlPod)),
		of("BarePod", harness.OC, "pod/app", harness.Workload("Pod", "app", mysqlPod)),
		of("SidecarUnderOC", harness.OC, "deploy/app", app(`{
			initContainers: [{name: mysql, image: {{mysql-80-c9s}}, restartPolicy: Always}],
			containers: [{name: app, image: {{busybox}}, command: [sleep, 1d]}]}`)),
		{
			name: "Job", target: "job/app", cause: v1.EnvMissing, says: []string{"TARGET"}, trust: v1.TrustNeedsInput,
			fill: []string{"FILL_IN_TARGET=it's \"here\""},
			broken: harness.Workload("Job", "app",
				`{restartPolicy: Never, containers: [{name: app, image: {{busybox}}, command: [sh, -c, ': ${TARGET:?}']}]}`, "backoffLimit: 0"),
		},
	})
}

func TestFixResumesAPausedDeployment(t *testing.T) {
	e := harness.New(t)
	e.Push(sclorgMySQL)
	e.Apply(app(mysqlPod))
	e.WaitForPod("app=app", harness.Crashed)
	e.Kubectl("rollout", "pause", "deploy/app")
	heal(t, e, "deploy/app", bestFix(t, e.WaitForCause("deploy/app", v1.EnvMissing)))
}

func TestFixChangesTheCronJobOfAJob(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("CronJob", "app", `{restartPolicy: Never, containers: [{name: app, image: {{busybox}},
		env: [{name: BUCKET_NAEM, value: reports}], command: [sh, -c, ': ${BUCKET_NAME:?}']}]}`, "schedule: '0 0 1 1 *'"))
	e.Kubectl("create", "job", "first", "--from=cronjob/app")
	fix := bestFix(t, e.WaitForCause("cj/app", v1.EnvMissing))
	entry := count(t, fix)
	e.Kubectl("delete", "job", "first")
	e.Paste(fix.Commands...)
	tryPaste(e, fix)
	e.Kubectl("create", "job", "second", "--from=cronjob/app")
	e.WaitHealthy("job/second")
	entry.healed = true
}

// The test cluster has no DeploymentConfigs, so real oc applies the commands to a file.
func TestDeploymentConfigCommandsWorkInOC(t *testing.T) {
	e := harness.New(t)
	e.CLI = harness.OC
	for verb, list := range map[string]string{"set env": "containers", "patch": "initContainers"} {
		containers := list + ": [{name: worker, image: worker, env: [{name: QUEUE_NAEM, value: orders}]}]"
		if list != "containers" {
			containers += ", containers: [{name: web, image: web}]"
		}
		config := e.File("dc.yaml", `apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: shop}
spec: {replicas: 1, selector: {app: shop}, triggers: [], template: {metadata: {labels: {app: shop}}, spec: {`+containers+`}}}
status: {replicas: 1}`)
		pod := e.File("pod.yaml", `apiVersion: v1
kind: Pod
metadata: {name: shop-1-abcde, annotations: {openshift.io/deployment-config.name: shop}}
spec: {`+containers+`}
status: {phase: Running, `+strings.TrimSuffix(list,
			"s")+`Statuses: [{name: worker, state: {terminated: {exitCode: 1, message: environment variable QUEUE_NAME is required}}}]}`)
		commands := bestFix(t, e.Report("--from", config, "--from", pod)).Commands
		if len(commands) != 3 || !strings.Contains(commands[1], verb+" dc/shop") || commands[2] != "oc rollout latest dc/shop" {
			t.Fatalf("want a test, a %s and a rollout, got %q", verb, commands)
		}
		changed := e.Paste(strings.Replace(commands[1], "dc/shop", "--local -o yaml -f "+config, 1)).Stdout
		if !strings.Contains(changed, "kind: DeploymentConfig") || !strings.Contains(changed, "name: QUEUE_NAME") ||
			strings.Contains(changed, "QUEUE_NAEM") {
			t.Errorf("%s gives:\n%s", verb, changed)
		}
	}
}
