package objects

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func show(b *Buffer) (shown []string) {
	for _, object := range b.Objects {
		shown = append(shown, fmt.Sprint(object.Kind, " ", object.Name, " ", object.Live))
	}
	for _, l := range b.lists {
		shown = append(shown, fmt.Sprint("all ", l.kind, l.namespaces))
	}
	for range b.Errors {
		shown = append(shown, "error")
	}
	return shown
}

func TestStream(t *testing.T) {
	for text, want := range map[string][]string{
		`{"kind":"ServiceList","items":[{"metadata":{"name":"a","namespace":"n"}}]}` +
			`{"kind":"Pod","metadata":{"name":"b"},"status":{"phase":"Pending"}}`: {
			"Service a false", "Pod b true", "all Service[n]",
		},
		`{"items":[{"kind":"Pod","metadata":{"name":"a"},"status":{}}],"kind":"List"}`:     {"Pod a false"},
		`{"kind":"PodList","metadata":{"continue":"x"},"items":null}`:                      nil,
		`[{"metadata":{"name":"a"},"spec":{"template":{},"selector":{"matchLabels":{}}}}]`: {"ReplicaSet a false"},
		`{"apiVersion":"serving.knative.dev/v1","kind":"Service","metadata":{"name":"a"}}`: nil,
		"items:\n- metadata: {name: a, namespace: ns}\n  spec:\n    containers:\n    - name: c\nkind: PodList\n": {
			"Pod a false", "all Pod[ns]",
		},
		"items:\n  - kind: Pod\n    metadata: {name: [}\n  - kind: Pod\n    metadata: {name: b}\nkind: PodList\n": {
			"Pod b false", "error",
		},
		"apiVersion: v1\nkind: Node\nmetadata: {name: a}\napiVersion: v1\nkind: Secret\nmetadata: {name: b}\n---\nkind: Widget\nx: [": {
			"Node a false", "Secret b false",
		},
		"---\n{\n  apiVersion: \"v1\",\n  items: [{\n    kind: \"Pod\",\n    metadata: {name: \"a\"},\n  }],\n  kind: \"List\",\n}\n": {
			"Pod a false",
		},
		"{apiVersion: v1, kind: Pod, metadata: {name: a}, status: {phase: Failed}}": {
			"Pod a true",
		},
		"kind: Job\nmetadata:\n  managedFields:\n  - not: [valid\n  name: a\nstatus: {active: 1}\n": {
			"Job a true",
		},
	} {
		var got Buffer
		if _, err := Stream(strings.NewReader(text), &got); err != nil || !slices.Equal(show(&got), want) {
			t.Errorf("%q\n got %q, %v\nwant %q", text, show(&got), err, want)
		}
	}
}

func TestNewerEventsAreConverted(t *testing.T) {
	var got Buffer
	var set evidence.Set
	_, err := Stream(strings.NewReader("apiVersion: events.k8s.io/v1\nkind: Event\nnote: it failed\nregarding: {kind: Pod, name: a}\n"+
		"deprecatedCount: 3\n"), &got)
	if err := errors.Join(err, set.AddJSON(evidence.KindEvent, got.Objects[0].JSON)); err != nil {
		t.Fatal(err)
	}
	if e := set.Events[0]; e.Message != "it failed" || e.InvolvedObject.Name != "a" || e.Count != 3 {
		t.Errorf("read %+v", e)
	}
}

func TestOversizedObject(t *testing.T) {
	filler := strings.Repeat(" ", 1<<16) + "\n"
	for _, start := range []string{`{"kind":"Pod","metadata":{"a":`, "kind: Pod\na: |\n"} {
		if !strings.HasPrefix(start, "{") {
			filler = strings.Replace(filler, " \n", "x\n", 1)
		}
		parts := []io.Reader{strings.NewReader(start)}
		for range 3 * MaxSize / len(filler) {
			parts = append(parts, strings.NewReader(filler))
		}
		if _, err := Stream(io.MultiReader(parts...), &Buffer{}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%q gives %v", start, err)
		}
	}
}

func TestFragments(t *testing.T) {
	for _, c := range [][2]string{
		{"lastState:\nterminated:\nexitCode: 137\nreason: OOMKilled\nname: a\nready: false", "a:OOMKilled,137,"},
		{"state:\n      waiting:\n        message: 'secret \"a\"\n          not found'\n        reason: X\n  phase: Pending",
			`Pending :X,secret "a" not found`},
		{"- name: a\n  state:\n    terminated:\n      reason: Completed\n...\n- name: b\n  state:\n    waiting:\n      reason: Y",
			"a:Completed,0, b:Y,"},
		{`{"terminated":{"exitCode":2,"reason":"Error","message":"a, b"}}`, ":Error,2,a, b"},
		{"\"waiting\": {\n  \"reason\": \"Z\"\n}\n},", ":Z,"},
		{"status:\n  message: 'The node was low on resource: memory.'\n  phase: Failed\n  reason: Evicted", "Failed Evicted"},
		{"conditions:\n- lastProbeTime: null\n  message: no room\n  reason: Unschedulable\n  status: \"False\"", "Pending"},
		{"state: running\nconditions: good", ""},
	} {
		text, want := c[0], c[1]
		var words []string
		if block, _ := Read(strings.Split(text, "\n")); block != nil {
			pod := block.Fragment
			words = strings.Fields(string(pod.Status.Phase) + " " + pod.Status.Reason)
			for _, status := range pod.Status.ContainerStatuses {
				if run, _ := evidence.FailedRun(&status); run != nil {
					words = append(words, fmt.Sprintf("%s:%s,%d,%s", status.Name, run.Reason, run.ExitCode, run.Message))
				} else {
					words = append(words, fmt.Sprintf("%s:%s,%s", status.Name, status.State.Waiting.Reason, status.State.Waiting.Message))
				}
			}
		}
		if got := strings.Join(words, " "); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`{"kind":"PodList","items":[{"metadata":{"name":"a"}}]}`, "apiVersion: v1\nitems:\n- kind: Pod\n  metadata:\n    name: a\n",
		"containerStatuses:\n- state:\n    waiting:\n      message: |\n        a\nconditions:\n- type: b\nvolumes:\nspec:\n a: b",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var buffer Buffer
		if count, _ := Stream(strings.NewReader(text), &buffer); count < len(buffer.Objects) {
			t.Errorf("counted %d of %d objects", count, len(buffer.Objects))
		}
		lines := strings.Split(text, "\n")
		if block, used := Read(lines); used > len(lines) || (block != nil && used == 0) {
			t.Errorf("took %d of %d lines", used, len(lines))
		}
	})
}
