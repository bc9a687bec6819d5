// Package causetest runs the cases in a package's testdata folder through the whole diagnosis.
package causetest

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/diagnose"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// basePod is the pod that each case changes: a Deployment's only replica, at noon, an hour after it started.
const basePod = `
metadata:
  {name: web-5d9-abcde, namespace: shop, creationTimestamp: "2026-03-01T11:00:00Z", labels: {app: web, pod-template-hash: 5d9},
   ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d9, uid: rs, controller: true}]}
spec: {nodeName: worker, restartPolicy: Always, containers: [{name: app, image: "registry.example/shop:1"}]}
status: {phase: Running}`

// testCase is an entry of a file in testdata.
type testCase struct {
	Name string
	// Pod and Container are strategic patches of the base pod and of its container.
	Pod, Container json.RawMessage
	// The container's status is given whole, or as a waiting reason and message, or as a back-off after an exit code.
	Status  *corev1.ContainerStatus
	Waiting []string
	Exit    *int32
	Log     string
	// Ready makes the container run and be ready, with these lines in its log and the kubelet's times before them.
	// Each is "FROM-TO/STEP text", in seconds before now, or "AT text".
	Ready []string
	// Events are the pod's, oldest first, each as "Reason: message". A leading "KIND/NAME " gives one to another object.
	// They were seen once, just now, unless an age such as "[10m] " or "[10m x3] " comes first.
	Events []string
	// Objects are API objects, in namespace shop unless they have no namespace at all. Each of their kinds counts as listed in full.
	Objects []json.RawMessage
	// Set has any further evidence.
	Set evidence.Set
	// Start is what the entrypoint showed.
	Start *evidence.EntrypointResult
	// NoPod leaves the base pod out.
	NoPod bool
	// Examined counts what the input had, if that is not one pod.
	Examined *v1.Examined

	// Manifest makes the pod one that has not been deployed, and runs the checks for those.
	Manifest bool
	// Want has each finding as "cause confidence impact".
	Want []string
	// Says and Never are fragments of the report, and Asks are kinds that the diagnosis must want to read.
	Says, Never, Asks []string
}

// Run runs every case in testdata/*.yaml.
func Run(t *testing.T) {
	catalogue, err := rules.Load()
	must(t, err)
	files, _ := filepath.Glob("testdata/*.yaml")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		must(t, err)
		var cases []testCase
		must(t, yaml.UnmarshalStrict(text, &cases))
		for _, c := range cases {
			t.Run(strings.TrimSuffix(filepath.Base(file), ".yaml")+"/"+c.Name, func(t *testing.T) {
				run := diagnose.Run
				if c.Manifest {
					run = diagnose.Preflight
				}
				c.check(t, run(c.evidence(t), diagnose.Options{Rules: catalogue, Shell: fix.Shell{CLI: fix.OC}}))
			})
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c *testCase) check(t *testing.T, result diagnose.Result) {
	t.Helper()
	printed, _ := result.Report(redact.Learn(&c.Set))
	var got []string
	for _, f := range printed.Findings {
		got = append(got, prose.OneLine(string(f.Cause), string(f.Confidence), string(f.Impact)))
	}
	if !slices.Equal(got, c.Want) {
		t.Errorf("got %q, want %q", got, c.Want)
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	must(t, encoder.Encode(printed))
	report := strings.ReplaceAll(encoded.String(), `\"`, `"`)
	for _, fragment := range c.Says {
		if !strings.Contains(report, fragment) {
			t.Errorf("the report lacks %s", fragment)
		}
	}
	for _, fragment := range append(c.Never, "%!", "``") {
		if strings.Contains(report, fragment) {
			t.Errorf("the report has %s", fragment)
		}
	}
	for _, kind := range c.Asks {
		asked := slices.ContainsFunc(result.Queries, func(q evidence.Query) bool { return q.Kind == kind })
		if !asked && (kind != "Image" || len(result.Images) == 0) {
			t.Errorf("no query for a %s among %v", kind, result.Queries)
		}
	}
	if t.Failed() {
		t.Log(report)
	}
}

func (c *testCase) evidence(t *testing.T) *evidence.Set {
	t.Helper()
	set := &c.Set
	set.Now, set.Examined = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), *cmp.Or(c.Examined, &v1.Examined{Pods: 1})
	pod := c.pod(t, set.Now)
	if !c.NoPod {
		added := set.AddPod(pod)
		if c.Log != "" {
			added.Logs = []evidence.Log{{Container: "app", Previous: c.Exit != nil, Text: c.Log}}
		}
		if c.Ready != nil {
			added.Logs = []evidence.Log{{Container: "app", Text: timedLog(c.Ready, set.Now)}}
		}
		added.Starts = map[string]*evidence.EntrypointResult{"app": c.Start}
		if c.Manifest {
			added.Status, added.Declared = corev1.PodStatus{}, &evidence.Declaration{File: "web.yaml", Line: 1}
		}
	}
	for _, object := range c.Objects {
		var head metav1.PartialObjectMetadata
		must(t, json.Unmarshal(object, &head))
		query := evidence.Query{Kind: head.Kind}
		if !kinds.Of(head.Kind).ClusterScoped {
			query.Namespace = "shop"
			object = []byte(strings.Replace(string(object), `"metadata":{`, `"metadata":{"namespace":"shop",`, 1))
		}
		must(t, set.AddJSON(head.Kind, object))
		set.Answer(query)
	}
	for i, line := range c.Events {
		about := corev1.ObjectReference{Kind: evidence.KindPod, Namespace: "shop", Name: pod.Name}
		age, count := time.Duration(len(c.Events)-i)*time.Second, 0
		if text, rest, found := strings.Cut(line, "] "); found && line[0] == '[' {
			text, times, _ := strings.Cut(text[1:], " x")
			count, _ = strconv.Atoi(times)
			parsed, err := time.ParseDuration(text)
			must(t, err)
			age, line = parsed, rest
		}
		reason, message, _ := strings.Cut(line, ": ")
		if object, own, other := strings.Cut(reason, " "); other {
			about.Kind, about.Name, _ = strings.Cut(object, "/")
			reason = own
		}
		seen := metav1.NewTime(set.Now.Add(-age))
		set.AddEvent(&corev1.Event{
			InvolvedObject: about, Type: corev1.EventTypeWarning, Reason: reason, Message: message, LastTimestamp: seen, Count: int32(count),
		})
	}
	return set
}

func (c *testCase) pod(t *testing.T, now time.Time) *corev1.Pod {
	t.Helper()
	object, err := yaml.YAMLToJSON([]byte(basePod))
	must(t, err)
	container := `{"name":"app",` + strings.TrimPrefix(cmp.Or(string(c.Container), `{"tty":false}`), "{")
	for _, patch := range []string{`{"spec":{"containers":[` + container + `]}}`, cmp.Or(string(c.Pod), "{}")} {
		object, err = strategicpatch.StrategicMergePatch(object, []byte(patch), corev1.Pod{})
		must(t, err)
	}
	var pod corev1.Pod
	must(t, json.Unmarshal(object, &pod))

	status := c.Status
	if c.Waiting != nil {
		status, pod.Status.Phase = &corev1.ContainerStatus{}, corev1.PodPending
		status.State.Waiting = &corev1.ContainerStateWaiting{Reason: c.Waiting[0], Message: strings.Join(c.Waiting[1:], "")}
	} else if c.Exit != nil {
		status = &corev1.ContainerStatus{}
		status.State.Waiting = &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}
		status.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{
			ExitCode: *c.Exit, StartedAt: metav1.NewTime(now.Add(-50 * time.Second)), FinishedAt: metav1.NewTime(now.Add(-15 * time.Second)),
		}
	}
	if c.Ready != nil {
		status = &corev1.ContainerStatus{Ready: true}
		status.State.Running = &corev1.ContainerStateRunning{StartedAt: pod.CreationTimestamp}
		ready := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: pod.CreationTimestamp}
		pod.Status.Conditions = append(pod.Status.Conditions, ready)
	}
	if status != nil {
		status.Name = "app"
		pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, *status)
	}
	return &pod
}
