package helm_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/diagnose"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// traceCase is an entry of testdata/traces.yaml: a release of the chart "starter", whose Deployment fails.
type traceCase struct {
	Name string
	// Revisions come oldest first. Unless they say otherwise, the last is deployed and the others are superseded.
	Revisions []revision
	// Live is the revision that the failing pod has, if not the last. Serving is one that still has a ready pod.
	Live, Serving int
	// Gone is a revision whose pod could not pull its image, and has been deleted.
	Gone int
	// WithData adds the release's ConfigMaps and Secrets.
	WithData bool
	// Drift is a strategic patch of the live pod spec.
	Drift json.RawMessage
	// The container was killed for want of memory, unless it has a Log.
	Log    string
	Labels map[string]string
	Flags  []string

	// Want is "FAULT GOOD KEYS": two revisions, and the keys of the values.
	Want string
	// First has fragments of the first fix. Says and Never are about the whole report, and Never also about a bundle.
	First, Says, Never []string
	// NotFirst has fragments that the first fix lacks.
	NotFirst []string
}

func TestTraces(t *testing.T) {
	catalogue := must(rules.Load())
	for _, c := range parse[[]traceCase](must(os.ReadFile("testdata/traces.yaml"))) {
		t.Run(c.Name, func(t *testing.T) {
			d := engine.Diagnoser{Options: diagnose.Options{Rules: catalogue, Shell: fix.Shell{CLI: fix.Kubectl, Flags: c.Flags}}}
			set := c.evidence(t)
			finding := d.Diagnose(t.Context(), set).Findings[0]
			c.check(t, finding)

			bundle := must(json.Marshal(must(redact.Evidence(set))))
			saved := d.Diagnose(t.Context(), parse[*evidence.Set](bundle)).Findings[0]
			if text(saved) != text(finding) {
				t.Errorf("from a bundle:\n%s", text(saved))
			}
			for _, fragment := range c.Never {
				if strings.Contains(string(bundle), fragment) {
					t.Errorf("the bundle has %s", fragment)
				}
			}
			if t.Failed() {
				t.Log(text(finding))
			}
		})
	}
}

func text[T any](value T) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	must(0, encoder.Encode(value))
	return strings.ReplaceAll(out.String(), `\"`, `"`)
}

func (c traceCase) check(t *testing.T, f v1.Finding) {
	t.Helper()
	if got := fmt.Sprint(f.Helm.FaultRevision, f.Helm.GoodRevision, f.Helm.ValuesKeys); got != c.Want {
		t.Errorf("got %s, want %s", got, c.Want)
	}
	for _, fragment := range c.First {
		if len(f.Fixes) == 0 || !strings.Contains(text(f.Fixes[0]), fragment) {
			t.Errorf("the first fix lacks %s", fragment)
		}
	}
	for _, fragment := range c.NotFirst {
		if strings.Contains(text(f.Fixes[0]), fragment) {
			t.Errorf("the first fix has %s", fragment)
		}
	}
	for _, fragment := range slices.Concat(c.Says, c.Never) {
		if has := strings.Contains(text(f), fragment); has != slices.Contains(c.Says, fragment) {
			t.Errorf("that the report has %s is %t", fragment, has)
		}
	}
}

func (c traceCase) evidence(t *testing.T) *evidence.Set {
	t.Helper()
	set := &evidence.Set{Now: noon, Examined: v1.Examined{Pods: 1}}
	for i, r := range c.Revisions {
		if r.Status = cmp.Or(r.Status, "deployed"); r.Status == "deployed" && i < len(c.Revisions)-1 && c.Revisions[i].Status == "" {
			r.Status = "superseded"
		}
		set.AddHelmRevision(r.read(t, "starter", i+1))
	}
	live := set.HelmRevisions[cmp.Or(c.Live, len(c.Revisions))-1].Object(web).Template.DeepCopy()
	if c.Drift != nil {
		live.Spec = parse[corev1.PodSpec](must(strategicpatch.StrategicMergePatch(must(json.Marshal(live.Spec)), c.Drift, corev1.PodSpec{})))
	}
	deployment := addWorkload(set, evidence.KindDeployment, "web", live)
	deployment.Labels, deployment.Annotations = c.Labels, map[string]string{"meta.helm.sh/release-name": "web"}

	ended := &corev1.ContainerStateTerminated{
		ExitCode: 137, Reason: "OOMKilled",
		StartedAt: metav1.NewTime(noon.Add(-time.Minute)), FinishedAt: metav1.NewTime(noon.Add(-55 * time.Second)),
	}
	pod := addReplica(set, 3, live)
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{{
		Name: "app", RestartCount: 3, LastTerminationState: corev1.ContainerState{Terminated: ended},
		State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
	}}
	if c.Log != "" {
		ended.ExitCode, ended.Reason, pod.Logs = 1, "Error", []evidence.Log{{Container: "app", Previous: true, Text: c.Log}}
	}
	if c.Serving > 0 {
		serving := addReplica(set, 1, set.HelmRevisions[c.Serving-1].Object(web).Template.DeepCopy())
		serving.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	}
	if c.Gone > 0 {
		gone := addReplica(set, 2, set.HelmRevisions[c.Gone-1].Object(web).Template.DeepCopy())
		set.Pods = slices.DeleteFunc(set.Pods, func(pod *evidence.Pod) bool { return pod == gone })
		about := corev1.ObjectReference{Kind: evidence.KindPod, Namespace: "shop", Name: gone.Name}
		set.AddEvent(&corev1.Event{InvolvedObject: about, Type: corev1.EventTypeWarning, Reason: "Failed", Message: "Error: ErrImagePull"})
	}
	for _, o := range set.HelmRevisions[cmp.Or(c.Live, len(c.Revisions))-1].Objects {
		data := map[string]json.RawMessage{}
		for _, leaf := range o.Data {
			data[leaf.Path[0]] = json.RawMessage(cmp.Or(leaf.JSON, `"hidden"`))
		}
		if c.WithData && o.Template == nil {
			must(0, set.AddJSON(o.Kind, must(json.Marshal(object{"metadata": object{"namespace": "shop", "name": o.Name}, "data": data}))))
		}
	}
	return set
}

func addWorkload(set *evidence.Set, kind, name string, template *corev1.PodTemplateSpec) *evidence.Workload {
	w := &evidence.Workload{Template: template}
	w.Kind, w.Namespace, w.Name = kind, "shop", name
	set.AddWorkload(w)
	return w
}

func addReplica(set *evidence.Set, number int64, template *corev1.PodTemplateSpec) *evidence.Pod {
	replicas := addWorkload(set, evidence.KindReplicaSet, fmt.Sprint("web-", number), template)
	replicas.Revision, replicas.OwnerReferences = number, evidence.OwnedBy(evidence.KindDeployment, "web")
	pod := &corev1.Pod{Spec: *template.Spec.DeepCopy(), Status: corev1.PodStatus{Phase: corev1.PodRunning}}
	pod.Namespace, pod.Name, pod.OwnerReferences = "shop", replicas.Name+"-abcde", evidence.OwnedBy(replicas.Kind, replicas.Name)
	return set.AddPod(pod)
}
