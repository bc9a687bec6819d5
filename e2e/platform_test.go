//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const idlePod = `{containers: [{name: app, ` + sleeper + `}]}`

func mustSay(t *testing.T, text string, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), fragment) {
			t.Errorf("%q is missing from:\n%s", fragment, text)
		}
	}
}

// waitForRoot waits until the first finding is about the object, and that many others are its effects.
func waitForRoot(e *harness.Env, kind, name string, effects int, args ...string) {
	e.Eventually("one fault with its effects", func() error {
		report := e.Report(args...)
		count := 0
		for _, f := range report.Findings {
			if f.CausedBy != nil && f.CausedBy.Kind == kind && f.CausedBy.Name == name {
				count++
			}
		}
		if count != effects || len(report.Findings) != effects+1 || report.Findings[0].Workload.Name != name {
			return fmt.Errorf("the last report:\n%s", harness.Show(report))
		}
		return nil
	})
}

func TestFinalizerHoldsAPod(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Workload("StatefulSet", "ledger", idlePod), harness.Workload("Pod", "draining", `
terminationGracePeriodSeconds: 3600
containers:
- name: app
  image: {{busybox}}
  command: [sh, -c, "until test -e /done; do sleep 1; done"]
  lifecycle: {preStop: {exec: {command: [sleep, 1d]}}}`))
	e.WaitForPod("app=ledger", harness.Ready)
	e.WaitForPod("app=draining", harness.Ready)
	e.Kubectl("patch", "pod/ledger-0", "--field-manager=drain-operator", "-p", `{"metadata":{"finalizers":["example.com/drain"]}}`)
	e.Kubectl("delete", "pod", "ledger-0", "draining", "--wait=false")
	defer e.Kubectl("exec", "draining", "--", "sh", "-c", "(sleep 1; touch /done) >/dev/null 2>&1 &")

	fix := bestFix(t, e.WaitForCause("sts/ledger", v1.StuckTerminating))
	mustSay(t, e.Run("ledger-0").Stdout, "finalizer `example.com/drain` holds it", "added by `drain-operator`", "cannot replace")
	if sweep := e.Report(); len(sweep.Findings) != 1 || sweep.Findings[0].Cause != v1.StuckTerminating || fix.Trust != v1.TrustGuess {
		t.Errorf("want the one pod that is past its grace period, and a guess:\n%s", harness.Show(sweep))
	}
	mustSay(t, e.Run("draining").Stdout, "Nothing is failing", "of its grace period left", "preStop hook")

	mustSay(t, e.Run("gate", "sts/ledger", "--timeout=3s").Stdout, "finalizer `example.com/drain` holds it")

	e.Paste(fix.Commands...)
	e.WaitHealthy("sts/ledger")
	if again := tryPaste(e, fix); again.Code == 0 {
		t.Errorf("the fix also changed the new pod: %s", again)
	}
}

// The runs are given their times by hand, which the Job controller leaves alone under managedBy. The CronJob controller is the real one.
func TestHungRunBlocksACronJob(t *testing.T) {
	e := harness.New(t)
	ago := func(d time.Duration) string { return time.Now().Add(-d).UTC().Format(time.RFC3339) }
	const work = `{restartPolicy: Never, containers: [{name: app, image: {{busybox}}, command: ["true"]}]}`
	for name, deadline := range map[string]string{"sync": "null", "backup": "86400", "copy": "null"} {
		e.Apply(harness.Workload("CronJob", name, work, `schedule: "* * * * *"`, "concurrencyPolicy: Forbid", "suspend: true"),
			harness.Workload("Job", name+"-1", work, "managedBy: example.com/nobody", "activeDeadlineSeconds: "+deadline))
		e.Kubectl("patch", "job/"+name+"-1", "-p", fmt.Sprintf(
			`{"metadata":{"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":%q,"uid":%q,"controller":true}]}}`,
			name, uidOf(e, "cronjob/"+name)))
		e.Kubectl("patch", "job/"+name+"-1", "--subresource=status", "-p",
			fmt.Sprintf(`{"status":{"active":1,"startTime":%q}}`, ago(time.Hour)))
		e.Kubectl("patch", "cronjob/"+name, "--subresource=status", "-p", fmt.Sprintf(
			`{"status":{"lastScheduleTime":%q,"active":[{"kind":"Job","namespace":%q,"name":"%s-1","uid":%q}]}}`,
			ago(time.Hour), e.Namespace, name, uidOf(e, "job/"+name+"-1")))
		e.Kubectl("patch", "cronjob/"+name, "-p", `{"spec":{"suspend":false}}`)
	}
	e.Apply(harness.Workload("Pod", "copy-1-a", `{terminationGracePeriodSeconds: 0, containers: [{name: app, image: {{busybox}}, `+
		`command: [sh, -c, 'for i in $(seq 999); do echo copied batch $i; sleep 1; done']}]}`))
	e.Kubectl("patch", "pod/copy-1-a", "-p", fmt.Sprintf(`{"metadata":{"labels":{"batch.kubernetes.io/controller-uid":%q},`+
		`"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"copy-1","uid":%[1]q,"controller":true}]}}`, uidOf(e, "job/copy-1")))
	e.Eventually("a run that is seen to work", func() error {
		if out := e.Run("cronjob/copy").Stdout; !strings.Contains(strings.Join(strings.Fields(out), " "), "It is at work") {
			return fmt.Errorf("so far:\n%s", out)
		}
		return nil
	})
	fix := bestFix(t, e.WaitForCause("cronjob/sync", v1.JobHung))
	if sweep := e.Report(); len(sweep.Findings) != 1 || sweep.Findings[0].Workload.Name != "sync" {
		t.Errorf("want only the CronJob that has no deadline and logs nothing:\n%s", harness.Show(sweep))
	}
	e.Paste(fix.Commands...)
	e.Eventually("a run that succeeds", func() error {
		if e.Kubectl("get", "cronjob/sync", "-o", "jsonpath={.status.lastSuccessfulTime}") == "" {
			return fmt.Errorf("so far:\n%s", e.Kubectl("get", "jobs"))
		}
		return nil
	})
}

// The node has no kubelet. The test runs by itself, since a second node changes what the scheduler says to other tests' pods.
func TestLostNodeIsOneFinding(t *testing.T) {
	e := harness.Open(t)
	e.Apply(`{apiVersion: v1, kind: Node, metadata: {name: "{{namespace}}"}, spec: {taints: [{key: e2e, effect: NoSchedule}]}}`)
	defer e.Kubectl("delete", "node", e.Namespace)
	setReady := func(condition string) {
		e.Kubectl("patch", "node", e.Namespace, "--subresource=status", "-p", `{"status":{"conditions":[{"type":"Ready",`+condition+`}]}}`)
	}
	setReady(`"status":"True"`)
	e.Kubectl("cordon", e.Namespace)
	mustSay(t, e.Run("node/"+e.Namespace).Stdout, "Nothing is failing", "is Ready", "cordoned")

	setReady(`"status":"Unknown","reason":"NodeStatusUnknown","message":"Kubelet stopped posting node status."`)
	defer e.Kubectl("delete", "pods", "--all", "--force")
	for _, name := range []string{"a", "b", "c", "d"} {
		e.Apply(harness.Workload("Pod", name, `{nodeName: "{{namespace}}", containers: [{name: app, image: unused}]}`))
	}
	waitForRoot(e, "Node", e.Namespace, 4)
	mustSay(t, e.Run().Stdout, "has stopped reporting", "Effects - pod/a")
	mustSay(t, e.Run("node/"+e.Namespace).Stdout, "has stopped reporting", "cordoned", "pod/d")
	saved := e.File("describe.txt", e.Kubectl("describe", "pods")+"\n\n"+e.Kubectl("describe", "node", e.Namespace))
	waitForRoot(e, "Node", e.Namespace, 4, "--from", saved)
}

func TestSilentSchedulerIsOneFinding(t *testing.T) {
	e := harness.New(t)
	const pod = `{schedulerName: batch, containers: [{name: app, ` + sleeper + `}]}`
	e.Apply(harness.Deployment("a", pod), harness.Deployment("b", pod))
	waitForRoot(e, "Scheduler", "batch", 2)
	heal(t, e, "deploy/a", bestFix(t, e.Report("deploy/a")))
}

func TestQuotaIsOneFinding(t *testing.T) {
	e := harness.New(t)
	e.Apply(`{apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: 1, persistentvolumeclaims: 0}}}`)
	e.Kubectl("wait", "quota/team", "--for=jsonpath={.status.used.pods}=0")
	e.Apply(harness.Workload("Pod", "db",
		`{volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: unused}]}`))
	mustSay(t, e.WaitForCause("db", v1.VolumeUnavailable).Findings[0].Explanation, "ResourceQuota `team` is used up")
	e.Apply(harness.Deployment("a", idlePod), harness.Deployment("b", idlePod))
	waitForRoot(e, "ResourceQuota", "team", 3)
}

func TestWhyAClaimMatchesNoVolume(t *testing.T) {
	e := harness.New(t)
	e.Apply(`
apiVersion: v1
kind: PersistentVolume
metadata: {name: "{{namespace}}"}
spec: {storageClassName: "{{namespace}}", capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /tmp/unused},
  claimRef: {namespace: "{{namespace}}", name: other}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: "{{namespace}}", volumeMode: Block, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}`,
		harness.Workload("Pod", "db",
			`{volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{name: app, image: unused}]}`))
	defer e.Kubectl("delete", "pv", e.Namespace, "--wait=false")
	e.WaitForFinding(func(f v1.Finding) bool { return len(f.Evidence) > 2 }, "db")
	mustSay(t, e.Run("db").Stdout, "reserved for another claim", "holds 1Gi where the PVC asks for 2Gi", "volume mode Filesystem")
	text := e.Kubectl("describe", "pod/db", "pvc/data") + "\n\n"
	mustSay(t, e.Run("--from", e.File("describe.txt", text+e.Kubectl("describe", "pv", e.Namespace))).Stdout,
		"reserved for another claim", "volume mode Filesystem")
	mustSay(t, e.Run("--from", e.File("table.txt", text+e.Kubectl("get", "pv", e.Namespace))).Stdout, "reserved for another claim")
}
