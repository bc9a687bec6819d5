package saved

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// files maps a path to its content.
type files map[string]string

func (f files) write(t testing.TB) string {
	t.Helper()
	root := t.TempDir()
	for name, content := range f {
		writeFile(t, filepath.Join(root, name), content)
	}
	return root
}

func writeFile(t testing.TB, name, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func recordedPath(name string) string { return filepath.Join("testdata", "recorded", name) }

func recorded(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(recordedPath(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func before(text, mark string) string {
	text, _, _ = strings.Cut(text, mark)
	return text
}

func fromStdin(text string) Options {
	return Options{Paths: []string{"-"}, Stdin: strings.NewReader(text)}
}

func read(t testing.TB, options Options) *evidence.Set {
	t.Helper()
	set, err := Read(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func wantContents(t *testing.T, set *evidence.Set, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, contents(set)); diff != "" {
		t.Errorf("the evidence differs (-want +got):\n%s", diff)
	}
}

// contents has one line for each thing in the set that is in trouble, with its warnings and logs.
func contents(set *evidence.Set) []string {
	var lines []string
	add := func(kind string, meta *metav1.ObjectMeta, details ...string) {
		words := []string{evidence.ShortKind(kind), meta.Namespace + "/" + meta.Name}
		if top := set.Top(kind, meta); top.Kind != kind {
			words = append(words, "of "+top.String())
		}
		for _, event := range set.EventsOf(kind, meta) {
			if event.Type == corev1.EventTypeWarning {
				words = append(words, "!"+event.Reason)
			}
		}
		lines = append(lines, strings.Join(append(words, details...), " "))
	}
	for _, pod := range set.Pods {
		if evidence.Troubled(&pod.Pod, set.Now) {
			add(evidence.KindPod, &pod.ObjectMeta, podContents(set, pod)...)
		}
	}
	for _, w := range set.Workloads {
		if w.Troubled() {
			add(w.Kind, &w.ObjectMeta)
		}
	}
	for _, claim := range set.Claims {
		if claim.Status.Phase != corev1.ClaimBound {
			add(evidence.KindClaim, &claim.ObjectMeta)
		}
	}
	for _, note := range set.Notes {
		lines = append(lines, "note "+string(note.Code))
	}
	return lines
}

func podContents(set *evidence.Set, pod *evidence.Pod) (words []string) {
	if pod.Status.Reason != "" {
		words = append(words, pod.Status.Reason)
	}
	for _, status := range evidence.Statuses(&pod.Pod) {
		if evidence.ContainerHealth(&pod.Pod, &status, set.Now) == evidence.Healthy {
			continue
		}
		state := "Running"
		if run, _ := evidence.FailedRun(&status); run != nil {
			state = fmt.Sprintf("%s,%d", run.Reason, run.ExitCode)
		} else if status.State.Waiting != nil {
			state = status.State.Waiting.Reason
		}
		words = append(words, status.Name+"="+state)
	}
	for _, log := range pod.Logs {
		name := map[bool]string{false: "log", true: "previous"}[log.Previous]
		lines := strings.Split(strings.TrimSpace(log.Text), "\n")
		words = append(words, fmt.Sprintf("%s(%s):%d", name, log.Container, len(lines)))
	}
	return words
}
