package cmd

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/why-crash/why-crash/internal/standin"
)

const failedPod = `
apiVersion: v1
kind: Pod
metadata: {name: once, uid: once}
spec: {restartPolicy: Never, nodeName: node, containers: [{name: app, image: shop}]}
status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1}}}]}`

// runGate runs the gate against a server whose watches stay open and silent.
func runGate(t *testing.T, server *standin.Server, stdin string, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	server.Break(standin.Everything, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		if !r.URL.Query().Has("watch") {
			normal.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	streams, in, out, errOut := genericiooptions.NewTestIOStreams()
	in.WriteString(stdin)
	command := NewCommand(streams)
	command.SetArgs(append([]string{"gate", "--kubeconfig", server.Kubeconfig, "--registry", "never"}, args...))
	if exit, failed := errors.AsType[*exitError](command.ExecuteContext(t.Context())); failed {
		code = exit.ExitCode()
	}
	return out.String(), errOut.String(), code
}

func TestGateRefusesWhatItCannotWaitFor(t *testing.T) {
	t.Setenv("GITHUB_ACTIONS", "")
	server, folder := standin.New(t), t.TempDir()
	const job = "{apiVersion: batch/v1, kind: Job, metadata: {generateName: migrate-}, spec: {template: {spec: {containers: [{name: a}]}}}}"
	const custom = "{apiVersion: example.com/v1, kind: Canary, metadata: {name: web}, spec: {template: {spec: {containers: [{name: a}]}}}}"
	for _, test := range []struct {
		args, stdin, want string
		code              int
	}{
		{"--tolerate env-mising", "", "a similar one is env-missing", 2},
		{"--grace -1s", "", "--grace must not be negative", 2},
		{"deploy/web -l a=b", "", "not both", 2},
		{"-f - -l a=b", "", "neither -l", 2},
		{"--junit " + folder, "", "that is a folder", 2},
		{"--save " + filepath.Join(folder, "no", "file"), "", "cannot write in that folder", 2},
		{"--save out --junit ./out", "", "the same file", 2},
		{"-f -", job, "generateName", 2},
		{"-f -", custom, "Canary web was not checked", 3},
	} {
		stdout, stderr, code := runGate(t, server, test.stdin, strings.Fields(test.args)...)
		if code != test.code || !strings.Contains(stdout+stderr, test.want) {
			t.Errorf("%s: exit code %d, %s%s; want %d and %q", test.args, code, stdout, stderr, test.code, test.want)
		}
	}
}

func TestGateUnderGitHubActions(t *testing.T) {
	server, folder := standin.New(t), t.TempDir()
	summary, junit, bundle := filepath.Join(folder, "summary.md"), filepath.Join(folder, "gate.xml"), filepath.Join(folder, "evidence.json")
	t.Setenv("GITHUB_ACTIONS", "true")
	t.Setenv("GITHUB_STEP_SUMMARY", summary)
	server.AddYAML(failedPod)
	server.SetLog(standin.Namespace, "once", "app", false, "fatal: ##[group]refused, password=hunter2hunter2\n")

	stdout, stderr, code := runGate(t, server, failedPod, "-f", "-", "--junit", junit, "--save", bundle)
	all := stdout + stderr
	if code != 1 || !strings.Contains(stdout, "## [group]") || strings.Contains(all, "##[") || strings.Contains(all, "hunter2") {
		t.Errorf("exit code %d:\n%s", code, all)
	}
	if strings.Count(stderr, "\n::") != 1 || !strings.Contains(stderr, "\n::error title=pod/once in shop") {
		t.Errorf("want one annotation in\n%s", stderr)
	}
	for path, want := range map[string]string{summary: "The gate failed", junit: `<testcase name="pod/once"`, bundle: "refused"} {
		if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), want) || strings.Contains(string(text), "hunter2") {
			t.Errorf("%s: %v\n%s", path, err, text)
		}
	}
}

func TestGateWritesItsErrorToJUnit(t *testing.T) {
	t.Setenv("GITHUB_ACTIONS", "")
	server, junit := standin.New(t), filepath.Join(t.TempDir(), "gate.xml")
	server.Break("pods", standin.Refuse(http.StatusForbidden))
	_, stderr, code := runGate(t, server, "", "pod/once", "--junit", junit)
	text, err := os.ReadFile(junit)
	if code != 2 || err != nil || !strings.Contains(string(text), `<error message="Could not look: no access to pods`) {
		t.Errorf("exit code %d, %s, %v\n%s", code, stderr, err, text)
	}
}

func TestGateTimesOutOnAPodThatIsStillStarting(t *testing.T) {
	t.Setenv("GITHUB_ACTIONS", "")
	const template = "selector: {matchLabels: {app: web}}, replicas: 1, template: {spec: {containers: [{name: app, image: shop}]}}"
	server := standin.New(t)
	server.AddYAML(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: web}, spec: {` + template + `},
  status: {replicas: 1, updatedReplicas: 1}}`)
	server.AddYAML(`{apiVersion: apps/v1, kind: ReplicaSet, spec: {` + template + `}, status: {replicas: 1},
  metadata: {name: web-1, uid: web-1, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: web, controller: true}]}}`)
	server.AddYAML(`{apiVersion: v1, kind: Pod, spec: {nodeName: node, containers: [{name: app, image: shop}]},
  metadata: {name: web-1-a, uid: a, creationTimestamp: "` + time.Now().Format(time.RFC3339) + `",
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-1, uid: web-1, controller: true}]},
  status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]}}`)

	stdout, stderr, code := runGate(t, server, "", "deploy/web", "--timeout", "2s", "-o", "json")
	if code != 3 || !strings.Contains(stdout, "still starting") || strings.Contains(stdout, `"cause"`) {
		t.Errorf("exit code %d:\n%s%s", code, stdout, stderr)
	}
}
