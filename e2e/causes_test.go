//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const sleeper = `image: {{busybox}}, command: [sleep, 1d]`

// These check the cause. Most have no fix: only the author of the program or the owner of the cluster can mend them.
func TestCauses(t *testing.T) {
	runScenarios(t, []scenario{
		{name: "ExitZero", broken: container(`image: {{busybox}}, command: [echo, done]`), cause: v1.ExitsImmediately,
			says: []string{"echo done"}},
		{name: "Exit137IsNotOOM", broken: container(`image: {{busybox}}, command: [sh, -c, 'exit 137']`), cause: v1.Unknown,
			says: []string{"SIGKILL"}},
		{name: "Silent", broken: container(`image: {{busybox}}, command: [sh, -c, 'echo loading; exit 3']`), cause: v1.Unknown,
			says: []string{"code 3", "loading"}},
		{name: "TerminationMessage",
			broken: container(`image: {{busybox}}, ` +
				`command: [sh, -c, 'echo "open /etc/app/key.pem: no such file or directory" >/dev/termination-log; exit 1']`),
			cause: v1.FileMissing, says: []string{"/etc/app/key.pem"}},
		{name: "InitContainer",
			broken: app(`{initContainers: [{name: setup, image: {{python}}, command: [python3, -c, 'import yoyo']}], ` +
				`containers: [{name: app, ` + sleeper + `}]}`),
			cause: v1.RuntimeMismatch, says: []string{"yoyo"}},
		{name: "Hook", broken: container(sleeper + `, lifecycle: {postStart: {exec: {command: [sh, -c, 'exit 4']}}}`), cause: v1.HookFailed,
			says: []string{"exit 4"}},
		{name: "NoSuchCommand", broken: container(`image: {{busybox}}, command: [/opt/frobnicate]`), cause: v1.CommandNotFound,
			says: []string{"/opt/frobnicate"}},
		{name: "NotABinary",
			images: []harness.Image{{Name: "odd", Files: map[string]string{"/odd": "\x7fELF?"}, Modes: map[string]int64{"/odd": 0o755},
				Cmd: []string{"/odd"}}},
			broken: container(`image: {{odd}}`), cause: v1.CPUMismatch, says: []string{"/odd"}},
		{name: "NoSuchImage", broken: container(`image: '{{registry}}/absent:1'`), cause: v1.ImageNotFound, says: []string{"absent:1"}},
		{name: "BadImageName", broken: container(`image: 'Shop:1'`), cause: v1.ImageNotFound, says: []string{"not a valid"}},
		{name: "RegistryDown", broken: container(`image: 'localhost:1/shop:1'`), cause: v1.ImagePullFailed, says: []string{"localhost:1"}},
		{name: "NodeSelector", broken: app(`{nodeSelector: {disk: ssd}, containers: [{name: app, ` + sleeper + `}]}`),
			cause: v1.Unschedulable, says: []string{"disk=ssd", "labels do not match"}, trust: v1.TrustGuess},
		{name: "SchedulingGate", broken: app(`{schedulingGates: [{name: example.com/queue}], containers: [{name: app, ` + sleeper + `}]}`),
			cause: v1.Unschedulable, says: []string{"example.com/queue"}},
		{name: "NoSuchClaim", broken: mounting(`persistentVolumeClaim: {claimName: orders}`), cause: v1.VolumeUnavailable,
			says: []string{"`orders` does not exist"}},
		// The selector keeps a fix from taking another test's volume.
		{name: "NoSuchClass", before: pvc("orders", "storageClassName: fast, selector: {matchLabels: {for: orders}}"),
			broken: mounting(`persistentVolumeClaim: {claimName: orders}`),
			cause:  v1.VolumeUnavailable, says: []string{"orders", "`fast`, which does not exist"}},
		{name: "HostPath", broken: mounting(`hostPath: {path: /no/such/folder, type: Directory}`), cause: v1.VolumeUnavailable,
			says: []string{"/no/such/folder"}},
		{name: "Sandbox", before: "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: e2e-absent}, handler: absent}",
			broken: app(`{runtimeClassName: e2e-absent, containers: [{name: app, ` + sleeper + `}]}`), cause: v1.SandboxFailed,
			says: []string{"absent"}},
		{name: "Quota", before: "{apiVersion: v1, kind: ResourceQuota, metadata: {name: tight}, spec: {hard: {pods: '0'}}}",
			broken: container(sleeper), cause: v1.CreateDenied, says: []string{"tight"}},
		{name: "JobDeadline", target: "job/app", cause: v1.DeadlineExceeded, says: []string{"activeDeadlineSeconds` of 3"},
			broken: harness.Workload("Job", "app", `{restartPolicy: Never, containers: [{name: app, `+sleeper+`}]}`, "activeDeadlineSeconds: 3")},
		{name: "PodDeadline", target: "pod/app", cause: v1.DeadlineExceeded, says: []string{"pod ran past"},
			broken: harness.Workload("Pod", "app", `{activeDeadlineSeconds: 3, containers: [{name: app, `+sleeper+`}]}`)},
		{name: "Evicted", target: "pod/app", cause: v1.Evicted, says: []string{"ephemeral-storage", "1Mi"},
			broken: harness.Workload("Pod", "app",
				`{volumes: [{name: work, emptyDir: {sizeLimit: 1Mi}}], containers: [{name: app, image: {{busybox}},
				command: [sh, -c, 'head -c 3000000 /dev/zero >/work/big; sleep 1d'], volumeMounts: [{name: work, mountPath: /work}]}]}`)},
		{name: "PortHeldBySidecar", cause: v1.PortInUse, says: []string{"6379", "`cache`"}, broken: app(`{containers: [
			{name: cache, image: {{redis}}, ports: [{containerPort: 6379}]},
			{name: app, image: {{redis}}, command: [sh, -c, 'sleep 2; exec redis-server']}]}`)},
		{name: "EtcdFlag", broken: container(`image: {{etcd}}, args: [etcd, --listen-clients-urls=http://0.0.0.0:2379]`), cause: v1.ArgsInvalid,
			says: []string{"listen-clients-urls"}},
		{name: "ServiceSelectsNothing", before: service("db"), broken: client("db", 6379), cause: v1.DependencyUnreachable,
			says: []string{"selects no pod", "app=db"}},
	})
}

func mounting(source string) string {
	return app(`{volumes: [{name: data, ` + source + `}], containers: [{name: app, ` + sleeper + `, ` +
		`volumeMounts: [{name: data, mountPath: /data}]}]}`)
}

func pvc(name, fields string) string {
	return "---\n{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: " + name + "}, spec: {accessModes: [ReadWriteOnce], " +
		"resources: {requests: {storage: 1Gi}}, " + fields + "}}\n"
}

// service is a Service on Redis's port.
func service(name string) string {
	return fmt.Sprintf("---\n{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {selector: {app: %[1]s}, ports: [{port: 6379}]}}\n",
		name)
}

// client is a Python program that needs one connection. Its traceback names neither host nor port.
func client(host string, port int) string {
	return container(fmt.Sprintf(`image: {{python}}, env: [{name: CACHE_HOST, value: %s}, {name: CACHE_PORT, value: '%d'}], `+
		`command: [python3, -c,
		"import os, socket, time; socket.create_connection((os.environ['CACHE_HOST'], os.environ['CACHE_PORT']), 3); time.sleep(1e6)"]`, host,
		port))
}

func TestNodeLost(t *testing.T) {
	e := harness.New(t)
	// A node that no kubelet speaks for. Its taint keeps other tests' pods away.
	e.Apply(`{apiVersion: v1, kind: Node, metadata: {name: {{namespace}}}, spec: {taints: [{key: e2e, effect: NoSchedule}]}}`)
	defer e.Kubectl("delete", "node", e.Namespace)
	e.Kubectl("patch", "node", e.Namespace, "--subresource=status", "-p",
		`{"status":{"conditions":[{"type":"Ready","status":"Unknown","reason":"NodeStatusUnknown",`+
			`"message":"Kubelet stopped posting node status."}]}}`)
	e.Apply(harness.Workload("Pod", "app", `{nodeName: {{namespace}}, containers: [{name: app, `+sleeper+`}]}`))
	if finding := e.WaitForCause("pod/app", v1.NodeLost).Findings[0]; !strings.Contains(finding.Summary, e.Namespace) {
		t.Errorf("the node is not named in %q", finding.Summary)
	}
}

func TestHealthyPodsExitZero(t *testing.T) {
	e := harness.New(t)
	if result := e.Run(); result.Code != 0 || !strings.Contains(result.Stdout, "no pods") {
		t.Errorf("an empty namespace: %s", result)
	}
	e.Apply(app(`{initContainers: [{name: setup, image: {{busybox}}, command: ['true']}, {name: sidecar, restartPolicy: Always, `+sleeper+`}],
		containers: [{name: app, image: {{nginx}}, readinessProbe: {httpGet: {port: 80}, periodSeconds: 1}}]}`),
		harness.Workload("Job", "done", `{restartPolicy: Never, containers: [{name: app, image: {{busybox}}, command: ['true']}]}`))
	e.WaitHealthy("deploy/app")
	e.WaitHealthy("job/done")
	for _, args := range [][]string{nil, {"deploy/app"}, {"job", "done"}, {"-f", e.Manifest(container(sleeper))}, {"-l", "app=app"},
		{e.Pods("app=app")[0].Name}} {
		if report := e.Report(args...); report.Result != v1.ResultHealthy || len(report.Findings) > 0 || report.Examined.Pods == 0 {
			t.Errorf("%q:\n%s", args, harness.Show(report))
		}
	}
	if result := e.Run("deploy/apq"); result.Code != 2 || !strings.Contains(result.Stderr, "app") {
		t.Errorf("a misspelt name: %s", result)
	}
}

func TestEffectPointsAtItsCause(t *testing.T) {
	e := harness.New(t)
	e.Apply(service("db"),
		harness.Deployment("db", `{containers: [{name: redis, image: {{redis}}, args: [redis-server, --maxmemroy, 1mb]}]}`), client("db", 6379))
	report := e.WaitForFinding(func(f v1.Finding) bool { return f.CausedBy != nil }, "deploy/app")
	if len(report.Findings) != 2 || report.Findings[0].CausedBy.Name != "db" || report.Findings[1].Workload.Name != "db" {
		t.Errorf("want the target, and then its cause:\n%s", harness.Show(report))
	}
	if report = e.Report(); len(report.Findings) != 2 || report.Findings[0].Workload.Name != "db" || report.Findings[1].CausedBy == nil {
		t.Errorf("want the cause, and then its effect:\n%s", harness.Show(report))
	}
}
