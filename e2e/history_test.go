//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// worker is the fields of a container that runs a check, and is then Ready.
func worker(check string) string {
	return `name: app, image: {{busybox}}, command: [sh, -c, '` + check + `; touch /tmp/up; exec sleep 1d'],
  readinessProbe: {exec: {command: [test, -e, /tmp/up]}, periodSeconds: 1}`
}

func newHistory(t *testing.T) *harness.Env {
	t.Helper()
	e := harness.New(t)
	e.StableFor = time.Second
	return e
}

// nextSecond lets time pass, as the API's timestamps have whole seconds.
func nextSecond() { time.Sleep(1100 * time.Millisecond) }

func applyOnClient(e *harness.Env, manifest string) {
	e.Kubectl("apply", "-f", e.File("object.yaml", manifest))
}

// told checks that a report has each fragment, but for those that start with "!".
func told(t *testing.T, report *v1.Report, fragments ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(harness.Show(report)), " ")
	for _, fragment := range fragments {
		if unwanted, never := strings.CutPrefix(fragment, "!"); strings.Contains(text, unwanted) == never {
			t.Errorf("the report does not fit %q", fragment)
		}
	}
	if t.Failed() || testing.Verbose() {
		t.Log(harness.Show(report))
	}
}

// agrees checks that a sweep, a run on the workload and a run on its failing pod give the same impact and baseline.
func agrees(t *testing.T, e *harness.Env, target string, impact v1.Impact, since string) {
	t.Helper()
	e.Eventually("all runs to agree", func() error {
		pod := target
		for _, args := range [][]string{{}, {target}, nil} {
			if args == nil {
				args = []string{pod}
			}
			report := e.Report(args...)
			if len(report.Findings) == 0 || len(report.Findings[0].Pods) == 0 {
				return errors.New("there is no finding")
			}
			f, baseline := report.Findings[0], ""
			if pod = f.Pods[0]; f.Changes != nil {
				baseline = f.Changes.Since
			}
			if f.Impact != impact || baseline != since {
				return fmt.Errorf("%v gives %s since %q, not %s since %q", args, f.Impact, baseline, impact, since)
			}
		}
		return nil
	})
}

func readyPods(e *harness.Env) (names []string) {
	for _, pod := range e.Pods("") {
		if harness.Ready(&pod) && !harness.Crashed(&pod) {
			names = append(names, pod.Name)
		}
	}
	return names
}

func TestEditedVariableIsPutBackWithoutARollout(t *testing.T) {
	e := newHistory(t)
	applyOnClient(e, `{apiVersion: v1, kind: ConfigMap, metadata: {name: app}, data: {WORKERS: "4", COLOR: red}}`)
	e.Apply(app(podOf(worker(`[ $WORKERS = 4 ] || { echo "FATAL invalid value \"$WORKERS\" for WORKERS"; exit 1; }`) +
		`, envFrom: [{configMapRef: {name: app}}]`)))
	e.WaitHealthy("deploy/app")
	nextSecond()
	e.Kubectl("patch", "cm/app", "-p", `{"data":{"WORKERS":"many"}}`)
	if report := e.Report("deploy/app"); len(report.Findings)+len(report.Notes) > 0 {
		t.Errorf("an edit that no pod has read is reported:\n%s", harness.Show(report))
	}
	serving := readyPods(e)
	e.Kubectl("scale", "deploy/app", "--replicas=2")

	report := e.WaitForCause("deploy/app", v1.EnvInvalid)
	told(t, report, "`kubectl-patch` changed key `WORKERS` of ConfigMap `app`", "WORKERS: 4 → many",
		"1 pod with the old value still serves, and will fail", "trust: ready", serving[0], "!COLOR")
	agrees(t, e, "deploy/app", v1.ImpactDegraded, "")
	healOnce(t, e, "deploy/app", bestFix(t, report))
	if !slices.Contains(readyPods(e), serving[0]) {
		t.Errorf("the fix replaced %s, which served", serving[0])
	}
}

func TestEditedFileIsNoBugInTheProgram(t *testing.T) {
	e := newHistory(t)
	applyOnClient(e, `{apiVersion: v1, kind: ConfigMap, metadata: {name: app}, data: {shop.json: '{"currency": "EUR"}'}}`)
	e.Apply(app(`{volumes: [{name: config, configMap: {name: app}}], containers: [{` +
		worker(`grep -q currency /etc/shop.json || { echo "panic: runtime error: invalid memory address or nil pointer dereference"; exit 2; }`) +
		`, volumeMounts: [{name: config, mountPath: /etc/shop.json, subPath: shop.json}]}]}`))
	e.WaitHealthy("deploy/app")
	nextSecond()
	e.Kubectl("patch", "cm/app", "-p", `{"data":{"shop.json":"{}"}}`)
	e.Kubectl("rollout", "restart", "deploy/app")

	told(t, e.WaitForCause("deploy/app", v1.ConfigInvalid), "changed key `shop.json` of ConfigMap `app`", "nil pointer dereference", "!a bug")
	agrees(t, e, "deploy/app", v1.ImpactRolloutStuck, "revision 1, which still serves")
	saved := e.File("saved.yaml", e.Kubectl("get", "deploy,rs,pods,cm,events", "-o", "yaml", "--show-managed-fields"))
	told(t, e.Report("--from", saved), "changed key `shop.json` of ConfigMap `app`")
	wantOutcomes(t, e.Report("app", "--fix=guess"), v1.ResultHealthy, v1.FixKept)
}

func TestEditedSecretStaysSecret(t *testing.T) {
	const old, edited = "Zq8kfj27dhskOld", "Pw4mmx91qqzrNew"
	e := newHistory(t)
	applyOnClient(e, `{apiVersion: v1, kind: Secret, metadata: {name: app}, stringData: {DB_PASSWORD: `+old+`, TOKEN: x1}}`)
	const login = `echo $DB_PASSWORD | grep -q Old || { echo "FATAL: password authentication failed for user \"shop\""; exit 1; }`
	e.Apply(app(podOf(worker(login) + `, envFrom: [{secretRef: {name: app}}]`)))
	e.WaitHealthy("deploy/app")
	nextSecond()
	e.Kubectl("patch", "secret/app", "-p", `{"stringData":{"DB_PASSWORD":"`+edited+`"}}`)
	e.Kubectl("scale", "deploy/app", "--replicas=2")

	bundle := filepath.Join(t.TempDir(), "bundle.json")
	e.WaitForCause("deploy/app", v1.DependencyAuth, "--save", bundle)
	told(t, e.Report("--from", bundle), "changed key `DB_PASSWORD` of Secret `app`", "with the old value", "!view-last-applied")
	if text, err := os.ReadFile(bundle); err != nil || strings.Contains(string(text), old) || strings.Contains(string(text), edited) {
		t.Errorf("the bundle has a secret, or was not written: %v", err)
	}
}

func TestLoggedValueOfASecretIsMasked(t *testing.T) {
	const license = "Mongoose7Kettle"
	for name, end := range map[string]string{"crashing": "exit 1", "ready": "true"} {
		t.Run(name, func(t *testing.T) {
			e := newHistory(t)
			e.Kubectl("create", "secret", "generic", "app", "--from-literal=LICENSE="+license, "--from-literal=DB_HOST=pg-main")
			e.Apply(app(podOf(worker(`echo "fatal: cannot parse $LICENSE for $DB_HOST"; `+end) + `, envFrom: [{secretRef: {name: app}}]`)))
			bundle := filepath.Join(t.TempDir(), "bundle.json")
			e.Eventually("the line to be saved", func() error {
				report := harness.Show(e.Report("deploy/app", "--save", bundle))
				text, err := os.ReadFile(bundle)
				if strings.Contains(report+string(text), license) {
					t.Fatal("the report or the bundle has the value")
				}
				if !strings.Contains(string(text), "cannot parse *** for pg-main") {
					return errors.Join(err, errors.New("the bundle lacks it"))
				}
				return nil
			})
		})
	}
}

func TestEmptiedKeyOfASecretIsRestoredAlone(t *testing.T) {
	for _, how := range []string{"pasted", "applied"} {
		t.Run(how, func(t *testing.T) {
			e := newHistory(t)
			applyOnClient(e, `{apiVersion: v1, kind: Secret, metadata: {name: app}, stringData: {API_KEY: Okapi3Lantern, DB_PASS: Tapir6Old}}`)
			e.Apply(app(podOf(worker(`: ${API_KEY:?}`) + `, envFrom: [{secretRef: {name: app}}]`)))
			e.WaitHealthy("deploy/app")
			nextSecond()
			e.Kubectl("patch", "secret/app", "-p", `{"stringData":{"API_KEY":"","DB_PASS":"Tapir6New"}}`)
			serving := readyPods(e)
			e.Kubectl("scale", "deploy/app", "--replicas=2")

			if report := e.WaitForCause("deploy/app", v1.EnvMissing); how == "pasted" {
				healOnce(t, e, "deploy/app", bestFix(t, report))
			} else {
				wantOutcomes(t, e.Report("app", "--fix=ready"), v1.ResultHealthy, v1.FixKept)
			}
			kept := e.Kubectl("get", "secret/app", "-o", "go-template={{.data.DB_PASS | base64decode}}")
			if strings.TrimSpace(kept) != "Tapir6New" || !slices.Contains(readyPods(e), serving[0]) {
				t.Errorf("the other key is %q, and the pods are %v, which had %s", kept, readyPods(e), serving[0])
			}
		})
	}
}

func TestNameOfTwoWorkloadsIsAmbiguous(t *testing.T) {
	e := newHistory(t)
	e.Apply(app(podOf(worker("true"))))
	e.Kubectl("create", "cronjob", "app", "--image=busybox", "--schedule=0 0 30 2 *")
	if got := e.Report("app").Error; !strings.Contains(got, "ambiguous; write deploy/app or cronjob/app") {
		t.Errorf("the error is %q", got)
	}
}

func TestHandEditOfAHelmConfigMap(t *testing.T) {
	r := newRelease(t)
	r.image = r.Push(harness.Image{Name: "helm-strict", Script: `[ "$WORKERS" = 2 ] || exit 1; touch /tmp/ready; exec sleep 1d`})
	r.deployHealthy()
	r.Kubectl("patch", "cm/app", "-p", `{"data":{"WORKERS":"0"}}`)
	r.Kubectl("scale", "deploy/app", "--replicas=2")
	report := r.WaitForCause("deploy/app", v1.EnvInvalid)
	told(t, report, "changed key `WORKERS` of ConfigMap `app`", "have Helm apply revision 1 again")
	heal(t, r.Env, "deploy/app", bestFix(t, report))
}

func TestGeneratedConfigMapsAreComparedByKey(t *testing.T) {
	e := newHistory(t)
	deploy := func(name, mode string) {
		e.Apply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: `+name+`}, data: {MODE: `+mode+`, COLOR: red}}`,
			app(podOf(worker(`[ $MODE = fast ] || exit 1`)+`, envFrom: [{configMapRef: {name: `+name+`}}]`)))
	}
	deploy("app-7g2f4k9h5m", "fast")
	e.WaitHealthy("deploy/app")
	deploy("app-b8t6c2d5hk", "turbo")
	report := e.WaitForCause("deploy/app", v1.EnvInvalid)
	told(t, report, "ConfigMap app, key MODE: fast → turbo", "!COLOR")
	heal(t, e, "deploy/app", bestFix(t, report))
}

func TestTagThatWasPushedAgain(t *testing.T) {
	e := newHistory(t)
	name := "moved-" + e.Namespace + ":1"
	image := e.Push(harness.Image{Name: name, Script: "exec sleep 1d"})
	e.Apply(container(`image: ` + image + `, imagePullPolicy: Always`))
	e.WaitHealthy("deploy/app")
	e.Push(harness.Image{Name: name, Script: "exit 1"})
	e.Kubectl("scale", "deploy/app", "--replicas=2")
	report := e.WaitForFinding(func(f v1.Finding) bool { return len(f.Fixes) > 0 })
	told(t, report, "runs another build of", "!on node")
	heal(t, e, "deploy/app", bestFix(t, report))
}

func TestDependencyWasRolledOut(t *testing.T) {
	e := newHistory(t)
	server := func(flags string) string {
		return harness.Deployment("cache", podOf(`name: redis, image: {{redis}}, command: [redis-server, --protected-mode, "no"`+flags+`],
  readinessProbe: {tcpSocket: {port: 6379}, periodSeconds: 1}`))
	}
	e.Apply(server(""), `{apiVersion: v1, kind: Service, metadata: {name: cache}, spec: {selector: {app: cache}, ports: [{port: 6379}]}}`)
	e.WaitHealthy("deploy/cache")
	e.Apply(server(", --requirepass, Zq8kfj27dhsk"))
	e.WaitHealthy("deploy/cache")
	e.Apply(app(podOf(worker(`(echo PING; sleep 1) | nc $REDIS_HOST 6379 | tee /tmp/answer; grep -q PONG /tmp/answer || exit 1`) +
		`, env: [{name: REDIS_HOST, value: cache}]`)))
	told(t, e.WaitForCause("deploy/app", v1.DependencyAuth), "deploy/cache, behind Service `cache`, was rolled out", "--requirepass",
		"!Zq8kfj27dhsk")
}

func TestLookBack(t *testing.T) {
	for kind, target := range map[string]string{"Deployment": "deploy/app", "StatefulSet": "sts/app", "DaemonSet": "ds/app"} {
		t.Run(kind, func(t *testing.T) {
			e := newHistory(t)
			e.Apply(harness.Workload(kind, "app", podOf(worker("true"))))
			e.WaitHealthy(target)
			told(t, e.Report("app"), "result: healthy", "!notes")
			nextSecond()
			e.Kubectl("set", "image", target, e.Fill("app={{registry}}/absent:2"))
			failed := e.WaitForCause(target, v1.ImageNotFound).Findings[0].Pods[0]
			switch kind {
			case "Deployment":
				agrees(t, e, target, v1.ImpactRolloutStuck, "revision 1, which still serves")
			case "StatefulSet":
				agrees(t, e, target, v1.ImpactDown, "revision 1, the last that was rolled out in full")
			}
			e.Kubectl("rollout", "undo", target)
			e.Kubectl("delete", "pod", failed, "--ignore-not-found")
			e.WaitHealthy(target)

			told(t, e.Report(target), "result: healthy", "cause: image-not-found", "impact: recovered", "rolled back from revision 2", "absent:2")
			told(t, e.Report(), "result: healthy", "!findings")
			if kind != "StatefulSet" {
				told(t, e.Report(failed), "result: healthy", "absent:2` does not exist", "is gone", target+", which now has 1 of 1 pod ready")
				saved := e.File("saved.yaml", e.Kubectl("get", "deploy,ds,rs,controllerrevisions,pods,events", "-o", "yaml"))
				told(t, e.Report("--from", saved, "pod/"+failed), "result: healthy", "absent:2` does not exist", "is gone")
				if never := e.Run(failed[:len(failed)-5] + "zzzzz"); never.Code != 2 || !strings.Contains(never.Stderr, "would belong to "+target) {
					t.Errorf("a name that no pod had: %s", never)
				}
			}
		})
	}
}

func TestDeletedPodWithNoWorkloadIsAnError(t *testing.T) {
	e := newHistory(t)
	e.Apply(harness.Workload("Pod", "once", podOf(`name: app, image: "{{registry}}/absent:2"`)))
	e.WaitForCause("once", v1.ImageNotFound)
	e.Kubectl("delete", "pod", "once")
	if result := e.Run("once"); result.Code != 2 || !strings.Contains(result.Stderr, "has been deleted") ||
		!strings.Contains(result.Stderr, "absent:2") {
		t.Error(result)
	}
}

func TestHelmRevisionThatWasRolledBack(t *testing.T) {
	r := newRelease(t)
	r.deployHealthy()
	told(t, r.Report("deploy/app"), "result: healthy", "!notes")
	r.deploy("--set", "web.corsOrigins=")
	r.WaitForPod("", func(pod *corev1.Pod) bool {
		return slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool { return status.RestartCount > 0 })
	})
	r.Helm("rollback", "shop")
	r.WaitHealthy("deploy/app")
	told(t, r.Report("deploy/app"), "result: healthy", "from revision 2 to revision 1", "value web.corsOrigins")
}

func TestOldRevisionDoesNotHideTheNewFault(t *testing.T) {
	e := newHistory(t)
	e.Apply(container(`image: "{{registry}}/absent:2"`))
	e.WaitForCause("deploy/app", v1.ImageNotFound)
	e.Apply(app(podOf(worker(`: ${REGION:?}`))))
	report := e.WaitForCause("deploy/app", v1.EnvMissing)
	told(t, report, "left from revision 1", "!cause: image-not-found")
	told(t, e.Report(), "cause: env-missing", "!cause: image-not-found")
	agrees(t, e, "deploy/app", v1.ImpactDown, "")
}

func TestHelmUpgradeThatRolledItselfBack(t *testing.T) {
	r := newRelease(t)
	r.deployHealthy()
	words := r.upgrade("--set-string", "image.tag=absent", "--rollback-on-failure", "--timeout=15s")
	if result := r.Shell("helm -n " + r.Namespace + " " + strings.Join(words, " ")).Start().Wait(); result.Code == 0 {
		t.Fatalf("the upgrade passed: %s", result)
	}
	r.WaitHealthy("deploy/app")
	told(t, r.Report("app"), "result: healthy", "impact: recovered", "from revision 2, which failed, to revision 1", "value image.tag")
}
