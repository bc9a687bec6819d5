package fix

import (
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"mvdan.cc/sh/v3/syntax"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

var setMode = Fix{Variables: []Variable{{Name: "MODE", Value: Literal("live")}}}

func target(kind string, changes ...func(*Target)) Target {
	pod := &evidence.Pod{}
	pod.Spec.RestartPolicy = corev1.RestartPolicyAlways
	pod.Name, pod.UID, pod.Labels = "web-0", "u1", map[string]string{"controller-revision-hash": "web-5d9"}
	t := Target{
		Ref: evidence.Ref{Kind: kind, Namespace: "shop", Name: "web"}, Container: "app",
		Pods: []*evidence.Pod{pod}, Failing: []*evidence.Pod{pod},
		Spec: &corev1.PodSpec{
			InitContainers: []corev1.Container{{Name: "setup"}},
			Containers:     []corev1.Container{{Name: "app", Env: []corev1.EnvVar{{Name: "DB_PASSWORD", Value: "tr0ub4dor"}}}},
		},
	}
	t.Workload = &evidence.Workload{Template: &corev1.PodTemplateSpec{Spec: *t.Spec}}
	t.Workload.Kind, t.Workload.Namespace = kind, t.Namespace
	for _, change := range changes {
		change(&t)
	}
	return t
}

func deployment(changes ...func(*Target)) Target { return target(evidence.KindDeployment, changes...) }

// edit is a fix that changes the container of target.
func edit(change func(*corev1.Container)) Fix {
	spec := deployment().Spec
	change(&spec.Containers[0])
	return Fix{Spec: spec}
}

func steps(steps ...Step) Fix { return Fix{Steps: steps} }

func plan(t *testing.T, f Fix, target Target) Plan {
	t.Helper()
	p, ok := NewPlan(f, target)
	if !ok {
		t.Fatalf("no plan for %+v", f)
	}
	return p
}

func render(t *testing.T, shell Shell, f Fix, target Target) v1.Fix {
	t.Helper()
	target.OC = shell.CLI == OC
	printed := shell.Print(plan(t, f, target))
	for _, command := range slices.Concat(printed.Commands, printed.Undo) {
		checkChainable(t, command)
	}
	return printed
}

// checkChainable fails if indenting a command, or joining it to others with &&, would change what it does.
func checkChainable(t *testing.T, command string) {
	t.Helper()
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(command), "")
	if err != nil || len(file.Stmts) != 1 || file.Stmts[0].Semicolon.IsValid() {
		t.Fatalf("%q is not one statement: %v", command, err)
	}
	if binary, ok := file.Stmts[0].Cmd.(*syntax.BinaryCmd); ok && binary.Op != syntax.Pipe {
		t.Errorf("%q is a list of commands", command)
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		_, comment := node.(*syntax.Comment)
		if word, ok := node.(*syntax.SglQuoted); comment || (ok && word.Pos().Line() != word.End().Line()) {
			t.Errorf("%q has a comment, or a line break within quotes", command)
		}
		return true
	})
}

// printCase has a fragment of each command, and of the undo and the caveats. It is for a ready fix under kubectl by default.
type printCase struct {
	oc, yaml     bool
	fix          Fix
	target       Target
	commands     []string
	trust        v1.Trust
	caveat, undo string
}

func (c printCase) run(t *testing.T) {
	shell := Shell{CLI: Kubectl}
	if c.oc {
		shell.CLI = OC
	}
	if c.trust == "" {
		c.trust = v1.TrustReady
	}
	got := render(t, shell, c.fix, c.target)
	if len(got.Commands) != len(c.commands) || got.Trust != c.trust || (got.YAML != "") != c.yaml ||
		!strings.Contains(strings.Join(got.Caveats, " "), c.caveat) || !strings.Contains(strings.Join(got.Undo, " "), c.undo) {
		t.Fatalf("got %+v", got)
	}
	for i, fragment := range c.commands {
		if !strings.Contains(strings.ReplaceAll(got.Commands[i], " \\\n ", ""), fragment) {
			t.Errorf("%s lacks %s", got.Commands[i], fragment)
		}
	}
}

func TestVariables(t *testing.T) {
	variable := func(name string, value Value, secret bool) Fix {
		return Fix{SecretName: "web-env", Variables: []Variable{{name, value, secret}}}
	}
	host := variable("HOST", Blank{"HOST", "a `host`"}, false)
	initContainer := deployment(func(t *Target) { t.Container = "setup" })
	revision := evidence.Ref{Kind: evidence.KindControllerRevision, Namespace: "shop", Name: "web-1"}
	for name, c := range map[string]printCase{
		"literal": {fix: setMode, target: deployment(), commands: []string{"kubectl -n shop set env deploy/web -c app MODE=live"}, undo: "MODE-"},
		"password": {oc: true, fix: variable("TOKEN", Password{Strong: true}, true), target: deployment(),
			commands: []string{`head -c 24)-aZ9"`, "--from=secret/web-env"}, undo: "TOKEN- oc -n shop delete secret web-env"},
		"lower-case name in a Secret": {fix: variable("api.key", Password{}, true), target: deployment(),
			commands: []string{"create secret generic web-env", `"key":"api.key"`}},
		"copied": {fix: variable("TOKEN", Copied{revision, "setup", "OLD"}, true), target: deployment(),
			commands: []string{`)" !=`, `{.data.spec.template.spec.initContainers[?(@.name=="setup")].env[?(@.name=="OLD")].value}`, "--from="}},
		"init container under oc": {oc: true, fix: setMode, target: initContainer,
			commands: []string{`"initContainers":[{"env":[{"name":"MODE","value":"live"}],"name":"setup"}]`}, undo: `"env":null`},
		"blank for an init container under oc": {oc: true, fix: host, target: initContainer,
			commands: []string{"create secret", "secretKeyRef"}, trust: v1.TrustNeedsInput},
		"blank after another step": {fix: Fix{Steps: []Step{CreateServiceAccount{"web"}}, Variables: host.Variables}, target: deployment(),
			commands: []string{`: "${FILL_IN_HOST:?a host}"`, "create serviceaccount", `HOST="${FILL_IN_HOST:?a host}"`},
			trust:    v1.TrustNeedsInput, caveat: "FILL_IN_HOST"},
		"no known workload": {fix: setMode, target: target(evidence.KindPod, func(t *Target) { t.Name = "" }),
			commands: []string{`set env "${FILL_IN_WORKLOAD:?`}, trust: v1.TrustNeedsInput},
	} {
		t.Run(name, c.run)
	}
}

func TestKindsOfWorkload(t *testing.T) {
	manual := func(t *Target) { t.Workload.ManualRollout = true }
	for name, c := range map[string]printCase{
		"StatefulSet": {target: target(evidence.KindStatefulSet), commands: []string{"set env", "hash in (web-5d9)"}},
		"StatefulSet that serves": {target: target(evidence.KindStatefulSet, func(t *Target) {
			t.Serving, t.Workload.Ready, t.Pods = true, 1, append(t.Pods, &evidence.Pod{})
		}), commands: []string{"set env", "pod-name in (web-0)'"}, caveat: "one at a time"},
		"StatefulSet whose partition holds the pod": {target: target(evidence.KindStatefulSet, func(t *Target) { t.Workload.Partition = 2 }),
			commands: []string{"set env"}, trust: v1.TrustGuess, caveat: "ordinal 2"},
		"StatefulSet whose pod may recover": {target: target(evidence.KindStatefulSet, func(t *Target) {
			t.Pods[0].Status.Phase = corev1.PodRunning
		}), commands: []string{"wait --for=condition=Ready=false --timeout=20s pod web-0", "set env", "delete pod"}},
		"parallel StatefulSet whose last pod serves": {target: target(evidence.KindStatefulSet, func(t *Target) {
			t.Serving, t.Workload.Parallel, t.Workload.Desired, t.Workload.Ready = true, true, 2, 1
		}), commands: []string{"set env", "delete pod"}, trust: v1.TrustGuess, caveat: "stops a pod that serves"},
		"Recreate, with a Ready pod": {target: deployment(func(t *Target) { t.Serving, t.Workload.Recreates, t.Workload.Ready = true, true, 1 }),
			commands: []string{"set env"}, trust: v1.TrustGuess, caveat: "stops a pod that serves"},
		"DaemonSet with OnDelete": {target: target(evidence.KindDaemonSet, manual), commands: []string{"set env", "--ignore-not-found web-0"}},
		"paused": {target: deployment(func(t *Target) { t.Workload.Paused = true }),
			commands: []string{"set env", "rollout resume"}, trust: v1.TrustGuess, caveat: "paused", undo: "rollout pause"},
		"DeploymentConfig without a trigger": {oc: true, target: target(evidence.KindDeploymentConfig, manual),
			commands: []string{`latestVersion}')" = 0`, "oc -n shop set env dc/web", "rollout latest dc/web"}, undo: "rollout latest"},
		"DeploymentConfig under kubectl": {target: target(evidence.KindDeploymentConfig), commands: []string{"patch dc/web"}},
		"pod": {target: target(evidence.KindPod, func(t *Target) { t.Workload = nil }),
			commands: []string{`" = u1`, "patch --local", "create --dry-run=server", "replace --force"}, caveat: "creates it anew"},
		"pod with files to lose": {target: target(evidence.KindPod, func(t *Target) {
			t.Spec.Volumes = []corev1.Volume{{VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}}
			t.Pods[0].Status.ContainerStatuses = []corev1.ContainerStatus{{RestartCount: 1}}
		}), commands: []string{"patch", "create", "replace"}, trust: v1.TrustGuess, caveat: "are lost"},
		"Job with finished indexes": {target: target(evidence.KindJob, func(t *Target) { t.Workload.CompletedIndexes = "0-1" }),
			trust: v1.TrustNeedsInput, caveat: "finished indexes (0-1)", yaml: true},
		"object that was read whole": {target: deployment(func(t *Target) { t.Workload.UID, t.Workload.Generation = "u2", 4 }),
			commands: []string{`generation}')" = u2/4`, "set env"}},
		"Job": {target: target(evidence.KindJob), commands: []string{`"selector":null`, "--dry-run=server", "replace"}},
		"CronJob": {target: target(evidence.KindCronJob, func(t *Target) { t.StuckJobs = []string{"web-1"} }),
			commands: []string{"set env cronjob/web", "delete job --ignore-not-found web-1"}, caveat: "now: kubectl -n shop create job --from="},
		"mirror pod": {
			target: target(evidence.KindPod, func(t *Target) { t.Pods[0].Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "x"} }),
			trust:  v1.TrustNeedsInput, caveat: "/etc/kubernetes/manifests", yaml: true},
	} {
		c.fix = setMode
		t.Run(name, c.run)
	}
}

func TestManagedWorkloadsGetYAML(t *testing.T) {
	managed := func(manager Manager) Target {
		manager.Managed, manager.Caveat = true, "Flux owns it"
		return deployment(func(t *Target) { t.Manager = manager })
	}
	for name, c := range map[string]printCase{
		"left alone":      {target: managed(Manager{}), commands: []string{"set env"}},
		"may be reverted": {target: managed(Manager{MayRevert: true}), commands: []string{"set env"}, trust: v1.TrustGuess},
		"is reverted":     {target: managed(Manager{Reverts: true}), trust: v1.TrustNeedsInput},
	} {
		c.fix, c.caveat, c.yaml = setMode, "Flux owns it", true
		t.Run(name, c.run)
	}
}

func TestSteps(t *testing.T) {
	web, dc := deployment(), target(evidence.KindDeploymentConfig)
	hook := evidence.Hook{Params: "rollingParams", Stage: "pre", Command: []string{"old"}, Env: []corev1.EnvVar{{Name: "A"}}}
	for name, c := range map[string]printCase{
		"add keys": {fix: steps(AddKeys{evidence.KindConfigMap, "conf", []Entry{{"a.ini", Blank{Name: "a.ini"}, true}}}), target: web,
			commands: []string{`{.data.a\.ini}')" = ''`, `: "${FILL_IN_A_INI:?}"`, "--from-file=a.ini="},
			trust:    v1.TrustNeedsInput, undo: `{"data":{"a.ini":null}}`},
		"pull secret": {fix: steps(CreatePullSecret{"pull", "r.example"}), target: web,
			commands: []string{"--docker-server=r.example"}, trust: v1.TrustNeedsInput, caveat: "FILL_IN_REGISTRY_USER", undo: "secret pull"},
		"grant": {fix: steps(Grant{"read", "web", []string{"get"}, "nodes", ""}), target: web,
			commands: []string{"kubectl create clusterrole read", "--serviceaccount=shop:web"}, undo: "clusterrolebinding,clusterrole read"},
		"uncordon": {oc: true, fix: steps(Uncordon{"n1"}), target: web, commands: []string{"oc adm uncordon n1"}, undo: "oc adm cordon n1"},
		"fields": {fix: steps(SetFields{evidence.Ref{Kind: evidence.KindService, Namespace: "shop", Name: "db"}, []Field{
			{Path: "/spec/ports/0/targetPort", From: new(intstr.FromInt32(81)), To: new(intstr.FromInt32(82))},
			{Path: Pointer("/spec/selector").Child("a.io/b"), From: new(intstr.FromString("x"))},
		}}), target: web, undo: `{"op":"add","path":"/spec/selector/a.io~1b","value":"x"}`,
			commands: []string{`{.spec.ports[0].targetPort},{.spec.selector.a\.io/b}`, `"value":82`}},
		"other class": {fix: steps(ReplaceClaim{&corev1.PersistentVolumeClaim{}, corev1.PersistentVolumeClaimSpec{StorageClassName: new("ssd")}}),
			target: web, commands: []string{`" = Pending`, `"ssd"`, "--dry-run=server", "replace"}, caveat: "never bound"},
		"restart of a StatefulSet's pod": {fix: Fix{Restart: true}, target: target(evidence.KindStatefulSet),
			commands: []string{`pod/web-0 -o 'jsonpath={.metadata.uid}')" = u1`, "delete pod"}},
		"new PVC": {fix: steps(MountNewClaim{"data", "/data"}), target: web, commands: []string{"oc -n shop set volume"}, undo: "--remove"},
		"hook": {fix: steps(SetHookCommand{hook, []string{"new"}}, SetHookVariable{hook, 0, corev1.EnvVar{Name: "A", Value: "1"}}), target: dc,
			commands: []string{`pre/execNewPod/command","value":["new"]`, `execNewPod/env/0`}, undo: `["old"]`},
		"restart": {fix: Fix{Restart: true}, target: deployment(func(t *Target) { t.Pods = nil }), commands: []string{"rollout restart"}},
		"restart during a rollout": {fix: Fix{Restart: true}, target: target(dc.Kind, func(t *Target) { t.Workload.Revision = 2 }),
			commands: []string{`" = 2`, "rollout cancel", "rollout status", "rollout latest"}},
	} {
		t.Run(name, c.run)
	}
}

func TestImageTriggers(t *testing.T) {
	from := evidence.StreamTag{Namespace: "shop", Stream: "web", Tag: "1"}
	dc := target(evidence.KindDeploymentConfig, func(t *Target) {
		t.Workload.Triggers = []evidence.ImageTrigger{{From: from, Containers: []string{"app"}}}
	})
	annotated := deployment(func(t *Target) {
		t.Workload.Annotations = map[string]string{evidence.AnnotationTriggers: `[{"from":{"kind":"ImageStreamTag","name":"web:1"},` +
			`"fieldPath":"spec.template.spec.containers[0].image"}]`}
	})
	image := edit(func(c *corev1.Container) { c.Image = "web:2" })
	from.Tag = ""
	for name, c := range map[string]printCase{
		"DeploymentConfig": {fix: image, target: dc, commands: []string{`automatic","value":false`, "web:2"},
			caveat: "oc -n shop set triggers dc/web --from-image=shop/web:1 -c app", undo: `automatic","value":true`},
		"annotation": {fix: image, target: annotated, commands: []string{`"paused":true`, "web:2"}, caveat: "a good image."},
		"unknown tag": {fix: steps(ChangeTrigger{evidence.ImageTrigger{From: from}, "1 or 2"}), target: dc,
			commands: []string{"FILL_IN_TAG", `"web:'"${FILL_IN_TAG:?1 or 2}"'"`}, trust: v1.TrustNeedsInput},
	} {
		t.Run(name, c.run)
	}
	dc.Workload.Partial = true
	if p, ok := NewPlan(image, dc); ok {
		t.Errorf("the trigger cannot be paused, and would undo %+v", p.Operations)
	}
}
