package evidence

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func TestContainerHealth(t *testing.T) {
	for _, c := range []struct {
		policy corev1.RestartPolicy
		status string
		want   Health
	}{
		{"Always", `{ready: true, state: {running: {}}}`, Healthy},
		{"Always", `{state: {running: {}}}`, Unready},
		{"Always", `{state: {waiting: {reason: ContainerCreating}}}`, Waiting},
		{"Always", `{state: {waiting: {reason: ErrImagePull}}}`, Blocked},
		{"Always", `{state: {terminated: {exitCode: 0}}}`, Crashed},
		{"Never", `{state: {terminated: {exitCode: 0}}}`, Healthy},
		{"Never", `{state: {terminated: {exitCode: 1}}}`, Crashed},
		{"Always", `{ready: true, state: {running: {}}, lastState: {terminated: {exitCode: 1, finishedAt: "2026-03-01T11:51:00Z"}}}`, Crashed},
		{"Always", `{ready: true, state: {running: {}}, lastState: {terminated: {exitCode: 1, finishedAt: "2026-03-01T11:49:00Z"}}}`, Recovered},
	} {
		pod := &corev1.Pod{Spec: corev1.PodSpec{RestartPolicy: c.policy}}
		if got := ContainerHealth(pod, parse[corev1.ContainerStatus](t, c.status), noon); got != c.want {
			t.Errorf("%s %s: got %d, want %d", c.policy, c.status, got, c.want)
		}
	}
}

func TestFailureKeyIgnoresWhereInTheBackOffAReplicaIs(t *testing.T) {
	key := func(name, status string) string {
		return FailureKey(parse[corev1.Pod](t, `{metadata: {name: `+name+`, ownerReferences: [{kind: ReplicaSet, name: web, controller: true}]},
			status: {containerStatuses: [`+status+`]}}`), noon)
	}
	waiting := key("a", `{state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}`)
	if ended := key("b", `{state: {terminated: {exitCode: 1}}}`); ended != waiting {
		t.Errorf("%q differs from %q", ended, waiting)
	}
	if killed := key("c", `{state: {terminated: {exitCode: 137}}}`); killed == waiting {
		t.Errorf("another exit code has the same key, %q", killed)
	}
}

func TestOwners(t *testing.T) {
	set := parse[Set](t, `workloads: [{kind: ReplicaSet, metadata: {name: canary-5d9,
  ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: canary, controller: true}]}}]`)
	owned := func(kind, name, more string) string {
		return fmt.Sprintf("{ownerReferences: [{kind: %s, name: %s, controller: true}], %s}", kind, name, more)
	}
	for _, c := range [][2]string{
		{owned("ReplicaSet", "web-5d9", "labels: {pod-template-hash: 5d9}"), "[rs/web-5d9 deploy/web]"},
		{owned("ReplicaSet", "canary-5d9", "labels: {pod-template-hash: 5d9}"), "[rs/canary-5d9]"},
		{owned("ReplicationController", "db-2", "labels: {deployment: db-2, deploymentconfig: db}"), "[rc/db-2 dc/db]"},
		{owned("Job", "nightly-29012345", ""), "[job/nightly-29012345 cronjob/nightly]"},
		{owned("Node", "worker", ""), "[]"},
		{"{ownerReferences: [{apiVersion: apps.kruise.io/v1, kind: StatefulSet, name: db, controller: true}]}", "[]"},
		{"{labels: {openshift.io/deployer-pod-for.name: db-2}, annotations: {openshift.io/deployment-config.name: db}}", "[rc/db-2 dc/db]"},
	} {
		meta, want := c[0], c[1]
		if got := fmt.Sprint(set.Owners(parse[metav1.ObjectMeta](t, meta))); got != want {
			t.Errorf("%s: got %s, want %s", meta, got, want)
		}
	}
}

func TestEventsOfAPredecessorAreLeftOut(t *testing.T) {
	set := parse[Set](t, `events:
- {reason: Late, lastTimestamp: "2026-03-01T11:00:00Z", involvedObject: {kind: Pod, name: db-0, uid: new}}
- {reason: Old, involvedObject: {kind: Pod, name: db-0, uid: old}}
- {reason: Early, eventTime: "2026-03-01T10:00:00.000000Z", involvedObject: {kind: Pod, name: db-0, uid: new}}`)
	events := set.EventsOf(KindPod, &metav1.ObjectMeta{Name: "db-0", UID: "new"})
	if len(events) != 2 || events[0].Reason != "Early" || events[1].Reason != "Late" {
		t.Errorf("got %+v", events)
	}
}

func TestTroubled(t *testing.T) {
	for status, want := range map[string]bool{
		`{phase: Succeeded}`: false,
		`{phase: Pending}`:   true,
		`{phase: Running, conditions: [{type: Ready, status: "False"}]}`: true,
		`{phase: Running, containerStatuses: [{state: {running: {}}}]}`:  true,
		`{containerStatuses: [{ready: true, state: {running: {}}}]}`:     false,
	} {
		if got := Troubled(parse[corev1.Pod](t, "status: "+status), noon); got != want {
			t.Errorf("%s: got %t", status, got)
		}
	}
}

func TestUses(t *testing.T) {
	set := parse[Set](t, `
configMaps: [{name: settings, keys: [{name: MODE}]}]
pods:
- spec:
    containers:
    - envFrom: [{configMapRef: {name: settings}, prefix: APP_}]
      env: [{name: RUN_AS, valueFrom: {configMapKeyRef: {name: settings, key: MODE}}}]
    volumes:
    - {name: tls, secret: {secretName: tls, items: [{key: crt}]}}
    - {name: all, projected: {sources: [{secret: {name: db}}, {configMap: {name: files}}]}}`)
	var got []string
	for _, use := range Uses("", &set.Pods[0].Spec) {
		got = append(got, use.String()+":"+use.Key)
	}
	for variable := range set.Configured() {
		got = append(got, variable)
	}
	want := "[configmap/settings: configmap/settings:MODE secret/tls:crt secret/db: configmap/files: APP_MODE RUN_AS]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
