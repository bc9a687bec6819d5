package cluster

import (
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/internal/standin"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Every combination of phase, restart policy and container state, for a container and for an init container or sidecar.
func TestTheShortcutNeverDropsATroubledPod(t *testing.T) {
	now := time.Now()
	states := []corev1.ContainerState{
		{}, {Running: &corev1.ContainerStateRunning{}}, {Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
		{Terminated: &corev1.ContainerStateTerminated{}}, {Terminated: &corev1.ContainerStateTerminated{ExitCode: 1}},
	}
	var statuses []corev1.ContainerStatus
	for _, state := range states {
		for _, last := range states {
			statuses = append(statuses, corev1.ContainerStatus{Name: "c", State: state, LastTerminationState: last, Ready: state.Running != nil})
		}
	}
	dropped := 0
	check := func(pod corev1.Pod, ready bool) {
		condition := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionFalse}
		if ready {
			condition.Status = corev1.ConditionTrue
		}
		pod.Status.Conditions = []corev1.PodCondition{condition}
		data, err := pod.Marshal()
		if err != nil {
			t.Fatal(err)
		}
		if healthyByStatus(statusOf(item{data, true}), now) {
			if dropped++; evidence.Troubled(&pod, now) {
				t.Errorf("dropped %v", &pod)
			}
		}
	}
	for _, phase := range []corev1.PodPhase{corev1.PodPending, corev1.PodRunning, corev1.PodSucceeded, corev1.PodFailed} {
		for _, policy := range []corev1.RestartPolicy{corev1.RestartPolicyAlways, corev1.RestartPolicyOnFailure} {
			for _, status := range statuses {
				one, spec := []corev1.ContainerStatus{status}, corev1.PodSpec{RestartPolicy: policy}
				check(corev1.Pod{Spec: spec, Status: corev1.PodStatus{Phase: phase, ContainerStatuses: one}}, status.Ready)
				check(corev1.Pod{Spec: spec, Status: corev1.PodStatus{Phase: phase, InitContainerStatuses: one}}, true)
				spec.InitContainers = []corev1.Container{{Name: "c", RestartPolicy: ptr.To(corev1.ContainerRestartPolicyAlways)}}
				check(corev1.Pod{Spec: spec, Status: corev1.PodStatus{Phase: phase, InitContainerStatuses: one}}, status.Ready)
			}
		}
	}
	if dropped == 0 {
		t.Error("the shortcut was never taken")
	}
}

func TestAServerThatTakesTheVersionAsExact(t *testing.T) {
	server, client := serve(t, web)
	server.Break(standin.Everything, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		if r.URL.Query().Has("resourceVersion") {
			standin.ExpireToken(w, r, normal)
		} else {
			normal.ServeHTTP(w, r)
		}
	})
	set := gather(t, client, named())
	equal(t, "pods", len(set.Pods), web.Crashing)
	equal(t, "notes", notes(set), nil)
}

func FuzzAnswer(f *testing.F) {
	list, err := (&corev1.PodList{Items: []corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Name: "p"}}}}).Marshal()
	if err != nil {
		f.Fatal(err)
	}
	envelope, err := (&runtime.Unknown{Raw: list}).Marshal()
	if err != nil {
		f.Fatal(err)
	}
	f.Add(append([]byte(protobufMagic), envelope...))
	f.Add([]byte(`{"kind": "PodList", "items": [{"metadata": {"name": "p"}}, null]}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		items, _, err := split(body)
		if err != nil && len(items) > 0 {
			t.Errorf("%d items beside the error %v", len(items), err)
		}
		for _, encoded := range items {
			var pod corev1.Pod
			if healthyByStatus(statusOf(encoded), time.Time{}); encoded.decode(&pod) == nil && pod.Name == "" {
				t.Error("an object with no name was accepted")
			}
		}
	})
}

// BenchmarkPodStatus compares the look at a pod's status with the decoding that it saves.
func BenchmarkPodStatus(b *testing.B) {
	data, err := os.ReadFile("../saved/testdata/recorded/pod.json")
	var list corev1.PodList
	if err = errors.Join(err, json.Unmarshal(data, &list)); err == nil {
		data, err = list.Items[0].Marshal()
	}
	if err != nil {
		b.Fatal(err)
	}
	for name, read := range map[string]func(item){
		"status": func(pod item) { healthyByStatus(statusOf(pod), time.Time{}) },
		"whole":  func(pod item) { _ = pod.decode(&corev1.Pod{}) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read(item{data, true})
			}
		})
	}
}
