//go:build unix

package main

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const recordings = "../../testdata/openshift"

// recording is an entry of cases.yaml.
type recording struct {
	Target      string
	Cause       v1.Cause
	Says, Never []string
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestOpenShiftRecordings(t *testing.T) {
	var cases map[string]recording
	if err := yaml.UnmarshalStrict(read(t, recordings, "cases.yaml"), &cases); err != nil || len(cases) == 0 {
		t.Fatal(err)
	}
	for name, want := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder, bundle := filepath.Join(recordings, name), filepath.Join(t.TempDir(), "bundle.json")
			server, namespace := replay(t, folder)
			live := []string{"--kubeconfig", server.Kubeconfig, "-n", namespace}
			want.check(t, "--from", folder)
			want.check(t, live...)
			want.check(t, append(live, want.Target, "--save", bundle)...)
			want.check(t, "--from", bundle)
			// A crash from before the gate started need not fail it, but its report has the finding all the same.
			timeout := map[bool]string{true: "1m", false: "5s"}[want.Cause == ""]
			want.check(t, append([]string{"gate", want.Target, "--stable-for=0s", "--grace=0s", "--timeout=" + timeout}, live...)...)
		})
	}
}

func (want recording) check(t *testing.T, args ...string) {
	t.Helper()
	got := plugin(t, "", append(args, "-o", "json")...)
	var report v1.Report
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil {
		t.Fatalf("%q gives %+v", args, got)
	}
	if want.Cause == "" {
		if got.code != 0 || len(report.Findings) > 0 {
			t.Errorf("%q is not healthy: %+v", args, got)
		}
		return
	}
	if len(report.Findings) != 1 || report.Findings[0].Cause != want.Cause {
		t.Fatalf("%q does not give one %s: %+v", args, want.Cause, got)
	}
	text := strings.NewReplacer(`\"`, `"`, ` \\\n `, "").Replace(got.stdout) // with continued lines joined
	for _, fragment := range want.Says {
		if !strings.Contains(text, fragment) {
			t.Errorf("%q lacks %s:\n%s", args, fragment, text)
		}
	}
	for _, fragment := range want.Never {
		if strings.Contains(text, fragment) {
			t.Errorf("%q has %s:\n%s", args, fragment, text)
		}
	}
}

// replay serves a recording, at the time of its last event, and returns the namespace of its events or workload.
func replay(t *testing.T, folder string) (server *standin.Server, namespace string) {
	t.Helper()
	server = standin.New(t)
	server.AddYAML("{apiVersion: project.openshift.io/v1, kind: Project, metadata: {name: openshift}}")
	var now time.Time
	files, _ := filepath.Glob(filepath.Join(folder, "*.yaml"))
	for _, file := range files {
		var list struct{ Items []json.RawMessage }
		if err := yaml.Unmarshal(read(t, file), &list); err != nil {
			t.Fatal(err)
		}
		for _, item := range list.Items {
			server.AddYAML(string(item))
			var event corev1.Event
			var pod corev1.Pod
			_, _ = json.Unmarshal(item, &event), json.Unmarshal(item, &pod) // each takes the fields that it knows
			if event.Namespace != "openshift" {
				namespace = event.Namespace
			}
			for _, moment := range []time.Time{event.LastTimestamp.Time, event.CreationTimestamp.Time} {
				if moment.After(now) {
					now = moment
				}
			}
			if log, err := os.ReadFile(filepath.Join(folder, pod.Name+".log")); err == nil && pod.Kind == "Pod" {
				for _, status := range pod.Status.ContainerStatuses {
					server.SetLog(pod.Namespace, pod.Name, status.Name, false, string(log))
					if status.LastTerminationState.Terminated != nil {
						server.SetLog(pod.Namespace, pod.Name, status.Name, true, string(log))
					}
				}
			}
		}
	}
	server.Break(standin.Everything, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		w.Header().Set("Date", now.UTC().Format(http.TimeFormat))
		normal.ServeHTTP(w, r)
	})
	return server, namespace
}
