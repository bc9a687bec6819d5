package evidence

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func decode[T any](t *testing.T, kind, text string) *T {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	object, err := Decode(kind, data)
	if err != nil {
		t.Fatal(err)
	}
	return any(object).(*T)
}

func decodesTo[T any](t *testing.T, kind, object, want string) {
	t.Helper()
	if diff := cmp.Diff(parse[T](t, want), decode[T](t, kind, object), cmpopts.IgnoreFields(Workload{}, "TypeMeta")); diff != "" {
		t.Errorf("%s %s (-want +got):\n%s", kind, object, diff)
	}
}

func TestDecodeWorkloads(t *testing.T) {
	const template = "template: {spec: {hostname: a}}"
	for _, c := range [][3]string{
		{KindDeployment, "{spec: {replicas: 3, paused: true}, status: {replicas: 2}}", "{desired: 3, current: 2, paused: true}"},
		{KindReplicationController, "spec: {selector: {a: b}}", "{desired: 1, selector: {matchLabels: {a: b}}}"},
		{KindStatefulSet, "spec: {updateStrategy: {rollingUpdate: {partition: 2}}, volumeClaimTemplates: [{metadata: {name: data}}]}",
			"{desired: 1, partition: 2, claimTemplates: [data]}"},
		{KindDaemonSet, "{spec: {updateStrategy: {type: OnDelete}}, status: {desiredNumberScheduled: 4}}", "{desired: 4, manualRollout: true}"},
		{KindJob, "status: {conditions: [{type: Complete, status: 'True'}]}", "conditions: [{type: Complete, status: 'True'}]"},
		{KindCronJob, "{spec: {jobTemplate: {spec: {" + template + "}}}, status: {active: [{}]}}", template},
		{KindControllerRevision, "{revision: 3, data: {spec: {" + template + "}}}", "{revision: 3, " + template + "}"},
		{KindDeploymentConfig, "spec: {triggers: []}", "{desired: 1, manualRollout: true}"},
	} {
		decodesTo[Workload](t, c[0], c[1], c[2])
	}
}

func TestDecodeReducesRelatedObjects(t *testing.T) {
	secret, err := decodeKeys(KindSecret, []byte(`{"data": {"a": "not base64", "b": ""}, "stringData": {"c": 5}}`))
	want := &KeyedObject{Keys: []Key{{Name: "a", Held: "not base64"}, {Name: "b", Empty: true}, {Name: "c", Held: Masked}}}
	if diff := cmp.Diff(want, secret); err != nil || diff != "" {
		t.Errorf("a Secret (%v):\n%s", err, diff)
	}
	decodesTo[KeyedObject](t, KindConfigMap, "{data: {MODE: dev, app.conf: x}, binaryData: {logo: eA==}}",
		"keys: [{name: MODE, value: dev}, {name: app.conf}, {name: logo, binary: true}]")
	decodesTo[ImageStream](t, KindImageStream, `
spec: {tags: [{name: old, from: {name: "db:1"}}, {name: new, from: {name: "db:2"}}]}
status: {tags: [{tag: old, items: [{}]}, {tag: new, conditions: [{message: denied}]}]}`,
		"{tags: [old], imports: [{tag: new, image: 'db:2', message: denied}]}")
	decodesTo[Build](t, KindBuild, "{spec: {output: {to: {kind: ImageStreamTag, name: web}}}, status: {phase: Failed, config: {name: web}}}",
		"{config: web, output: {stream: web, tag: latest}, phase: Failed}")
}

func TestDecodeNamesWhatItCannotRead(t *testing.T) {
	for kind, want := range map[string]string{
		"Widget":    `"Widget" is not a kind that can be read`,
		KindService: "a Service is not a workload",
	} {
		if _, err := DecodeWorkload(kind, []byte("{}")); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestDeploymentConfig(t *testing.T) {
	w := decode[Workload](t, KindDeploymentConfig, `
spec:
  template: {spec: {containers: [{name: db, image: placeholder}, {name: proxy, image: proxy}]}}
  triggers: [{type: ImageChange, imageChangeParams: {containerNames: [db], from: {kind: ImageStreamTag, name: "db:8"}}}]
  strategy: {type: Recreate, recreateParams: {mid: {failurePolicy: Ignore, execNewPod: {containerName: db}}}}
status: {replicas: 1}`)
	if awaited := w.AwaitedImages(); !slices.Equal(awaited, []string{"db"}) || !w.Troubled() || w.RolloutMayRun() {
		t.Errorf("before its first rollout, it waits for %q", awaited)
	}
	hook := w.HookOf(parse[corev1.Pod](t, "metadata: {labels: {"+LabelHookType+": hook-mid}}"))
	if hook == nil || !hook.Ignored || hook.Params != "recreateParams" {
		t.Errorf("the hook is %+v", hook)
	}
	for reason, want := range map[string][3]bool{
		"ReplicationControllerUpdated": {true, false, false}, "NewReplicationControllerAvailable": {},
		"ProgressDeadlineExceeded": {false, true, false}, "RolloutCancelled": {false, false, true},
	} {
		w.Revision, w.Conditions = 1, []Condition{{Type: "Progressing", Reason: reason}}
		if got := [3]bool{w.RolloutMayRun(), w.RolloutFailed(), w.RolloutCancelled()}; got != want {
			t.Errorf("%s: running, failed and cancelled are %v, want %v", reason, got, want)
		}
	}
}

func TestAnnotatedTriggers(t *testing.T) {
	for field, want := range map[string]string{`containers[1]`: "b", `containers[?(@.name==\"a\")]`: "a", `initContainers[0]`: "init"} {
		w := parse[Workload](t, "template: {spec: {initContainers: [{name: init}], containers: [{name: a}, {name: b}]}}")
		w.Annotations = map[string]string{
			AnnotationTriggers: `[{"from": {"kind": "ImageStreamTag", "name": "web"}, "fieldPath": "spec.` + field + `.image"}]`,
		}
		if trigger := w.TriggerOf(want); trigger == nil || trigger.From.Name() != "web:latest" {
			t.Errorf("%s: the trigger of %s is %+v", field, want, trigger)
		}
	}
}

func TestInternalStreamTag(t *testing.T) {
	for image, want := range map[string]StreamTag{
		InternalRegistry + "/shop/web:2":        {"shop", "web", "2"},
		InternalRegistry + "/shop/web":          {"shop", "web", "latest"},
		InternalRegistry + "/shop/web@sha256:0": {"shop", "web", ""},
		"example.com/shop/web:2":                {},
	} {
		if got, _ := InternalStreamTag(image); got != want {
			t.Errorf("%s: got %v, want %v", image, got, want)
		}
	}
}
