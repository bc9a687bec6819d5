package whycrash

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func metaOf(name, ownerKind, owner string) metav1.ObjectMeta {
	meta := metav1.ObjectMeta{Namespace: standin.Namespace, Name: name, UID: types.UID(name), Labels: map[string]string{"app": "shop"}}
	if owner != "" {
		meta.OwnerReferences = evidence.OwnedBy(ownerKind, owner)
	}
	return meta
}

// rollout serves deploy/shop with a revision for each string, oldest first. Each letter is a pod that serves (s),
// crashes (c), is Ready between two crashes (f), or crashed and is gone (g).
func rollout(t *testing.T, revisions ...string) (e *Engine, newestPod string) {
	t.Helper()
	server, options := serve(t)
	selector := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "shop"}}
	deployment := &appsv1.Deployment{ObjectMeta: metaOf("shop", "", ""), Spec: appsv1.DeploymentSpec{Selector: selector}}
	for i, pods := range revisions {
		set := &appsv1.ReplicaSet{ObjectMeta: metaOf(fmt.Sprint("shop-bcdfb", i+4), "Deployment", "shop")}
		set.Annotations = map[string]string{"deployment.kubernetes.io/revision": fmt.Sprint(i + 1)}
		set.Spec.Template.Spec = corev1.PodSpec{
			RestartPolicy: corev1.RestartPolicyAlways, Containers: []corev1.Container{{Name: standin.Container, Image: fmt.Sprint("shop:", i+1)}},
		}
		for n, state := range pods {
			pod := &corev1.Pod{ObjectMeta: metaOf(fmt.Sprint(set.Name, "-x2k4", n+4), "ReplicaSet", set.Name), Spec: set.Spec.Template.Spec}
			if pod.Status = standin.PodStatus(state == 'c'); state != 's' {
				newestPod = pod.Name
				server.SetLog(pod.Namespace, pod.Name, standin.Container, true, "bye\n")
				server.Add(standin.Warning("Pod", pod, "BackOff", "Back-off restarting failed container "+standin.Container))
			}
			if status := &pod.Status.ContainerStatuses[0]; state == 'f' {
				status.State.Running.StartedAt, status.RestartCount = metav1.NewTime(time.Now().Add(time.Hour)), 5
				status.LastTerminationState = standin.PodStatus(true).ContainerStatuses[0].LastTerminationState
			}
			if state != 'g' {
				server.Add(pod)
			}
		}
		set.Status.ReadyReplicas = int32(strings.Count(pods, "s") + strings.Count(pods, "f"))
		set.Status.Replicas = set.Status.ReadyReplicas + int32(strings.Count(pods, "c"))
		set.Spec.Replicas = &set.Status.Replicas
		deployment.Annotations, deployment.Spec.Template = set.Annotations, set.Spec.Template
		deployment.Status.Replicas += set.Status.Replicas
		deployment.Status.ReadyReplicas += set.Status.ReadyReplicas
		server.Add(set)
	}
	server.Add(deployment)
	options.Registry = "never"
	return newEngine(t, options), newestPod
}

func TestSweepAndNamedRunAgree(t *testing.T) {
	const serves, unseen = ", which still serves", ", the last that was not seen to fail"
	for revisions, want := range map[string]string{
		"c": "down", "cs": "degraded", "ff": "down", "fs": "degraded", "ccs": "degraded", "cf": "down",
		"s c": "rollout-stuck revision 1" + serves, "s f": "rollout-stuck revision 1" + serves, "s cs": "degraded revision 1" + serves,
		"sg c": "rollout-stuck revision 1" + serves, "sc c": "rollout-stuck revision 1" + serves, "sf c": "rollout-stuck revision 1" + serves,
		"f c": "down", "c c": "down", "g c": "down", " c": "down revision 1" + unseen, " g c": "down revision 1" + unseen,
		"s g c": "rollout-stuck revision 1" + serves, "s c c": "rollout-stuck revision 1" + serves, "s s c": "rollout-stuck revision 2" + serves,
		"c s": "degraded",
	} {
		t.Run(revisions, func(t *testing.T) {
			t.Parallel()
			e, pod := rollout(t, strings.Split(revisions, " ")...)
			for _, q := range []Query{{}, {Selector: "app=shop"}, {Targets: []string{"deploy/shop"}}, {Targets: []string{pod}}} {
				q.Namespace, q.SaveTo = standin.Namespace, filepath.Join(t.TempDir(), "bundle.json")
				live, err := e.Diagnose(t.Context(), q)
				if err != nil {
					t.Fatal(err)
				}
				saved, err := e.DiagnoseSaved(t.Context(), Saved{Paths: []string{q.SaveTo}}, Query{})
				if err != nil {
					t.Fatal(err)
				}
				if got, again := standing(live), standing(saved); got != want || again != want {
					t.Errorf("%v %s: got %q, and %q from its bundle; want %q", q.Targets, q.Selector, got, again, want)
				}
			}
		})
	}
}

// standing is the impact and the baseline of the first finding about deploy/shop.
func standing(report *v1.Report) string {
	for _, f := range report.Findings {
		if f.Workload.Name == "shop" && f.Changes != nil {
			return string(f.Impact) + " " + f.Changes.Since
		} else if f.Workload.Name == "shop" {
			return string(f.Impact)
		}
	}
	return ""
}

func TestNameThatNoPodHas(t *testing.T) {
	e, gone := rollout(t, "g", "s")
	bundle := filepath.Join(t.TempDir(), "bundle.json")
	for name, want := range map[string]string{
		gone: "healthy recovered", "shop": "healthy ", "web": "failing ", "pod/shop": "similar: deploy/shop",
		"shop-bcdfb4-zzzzz": "would belong to deploy/shop, which has 1 of 1 pod ready", "nothing": "pod/nothing does not exist",
	} {
		report, err := e.Diagnose(t.Context(), Query{Namespace: standin.Namespace, Targets: []string{name}, SaveTo: bundle})
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %q, want %q", name, err, want)
			}
			continue
		}
		saved, err := e.DiagnoseSaved(t.Context(), Saved{Paths: []string{bundle}}, Query{Targets: []string{name}})
		if err != nil {
			t.Fatalf("%s, from its bundle: %v", name, err)
		}
		for _, r := range []*v1.Report{report, saved} {
			if got := string(r.Result) + " " + standing(r); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

// These bundles were saved from a real cluster, and have no managedFields.
func TestRecordedHistories(t *testing.T) {
	const stuck = "rollout-stuck Deployment revision 6, which still serves"
	for bundle, want := range map[string][]string{
		"configmap-edited-blamed-on-code": {"shop-web config-invalid " + stuck},
		"down-named-view":                 {"shop-web env-missing " + stuck},
		"down-namespace-view":             {"shop-web env-missing " + stuck, "shop-worker dependency-auth down"},
		"old-revision-blamed":             {"waiter dns-failed|waiter dependency-unreachable"},
	} {
		report, err := newEngine(t, Options{}).DiagnoseSaved(t.Context(), Saved{Paths: []string{"testdata/" + bundle + ".json.gz"}}, Query{})
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for _, f := range report.Findings {
			fmt.Fprintln(&got, f.Workload.Name, f.Cause, f.Impact, cmp.Or(f.Changes, &v1.Changes{}).Since)
			if f.Cause == v1.ImageNotFound || len(f.Fixes) > 0 && strings.Contains(f.Fixes[0].Title, "CACHE_RESULTS") {
				t.Errorf("%s: something that is over or unrelated is blamed: %s %v", bundle, f.Summary, f.Fixes)
			}
		}
		for _, pattern := range want {
			if !regexp.MustCompile(pattern).MatchString(got.String()) {
				t.Errorf("%s: want %q in:\n%s", bundle, pattern, &got)
			}
		}
	}
}
