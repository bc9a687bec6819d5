//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// asPlugin makes the test binary run main, so that the tests see a real process: its streams, signals and exit code.
const asPlugin = "WHY_CRASH_TEST_AS_PLUGIN"

func TestMain(m *testing.M) {
	if os.Getenv(asPlugin) == "" {
		os.Exit(m.Run())
	}
	main()
}

var web = standin.App{Name: "web", Crashing: 2, Healthy: 1, Log: "starting\n/start.sh: line 3: API_TOKEN: parameter not set\n"}

func serve(t *testing.T) *standin.Server {
	t.Helper()
	t.Parallel()
	server := standin.New(t)
	server.Deploy(web)
	return server
}

type process struct {
	*exec.Cmd
	t              *testing.T
	stdout, stderr bytes.Buffer
}

func start(t *testing.T, kubeconfig string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.CommandContext(t.Context(), os.Args[0], append(args, "-o", "json", "--registry", "never")...), t: t}
	p.Env = append(pluginEnv(t), "KUBECONFIG="+kubeconfig, "PATH="+os.Getenv("PATH"))
	p.Stdout, p.Stderr = &p.stdout, &p.stderr
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	return p
}

// ends waits for the process, and checks its result and exit code, and that standard output holds the report alone.
func (p *process) ends(want v1.Result) *v1.Report {
	p.t.Helper()
	var report v1.Report
	err := errors.Join(p.Wait(), json.Unmarshal(p.stdout.Bytes(), &report))
	if report.Result != want || p.ProcessState.ExitCode() != want.ExitCode() || (want != v1.ResultError && p.stderr.Len() > 0) {
		p.t.Fatalf("want %q, got %v\n%s\n%s", want, err, &p.stdout, &p.stderr)
	}
	return &report
}

// fails checks for exit code 2, and for one line on standard error.
func (p *process) fails(fragment string) {
	p.t.Helper()
	report := p.ends(v1.ResultError)
	stderr := p.stderr.String()
	if strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, fragment) || !strings.Contains(report.Error, fragment) {
		p.t.Errorf("want one line with %q, got %q, and in the report %q", fragment, stderr, report.Error)
	}
}

func TestOnlyReadsAreSent(t *testing.T) {
	server := serve(t)
	for _, args := range [][]string{{web.Pod(0)}, {"deploy/web", "--details"}, {}, {"-A"}, {"-l", "app=web"}} {
		if finding := start(t, server.Kubeconfig, args...).ends(v1.ResultFailing).Findings[0]; finding.Cause != v1.EnvMissing {
			t.Errorf("%q: the cause is %s", args, finding.Cause)
		}
	}
	for _, request := range server.Requests() {
		if request.Method != http.MethodGet || request.Resource == "" {
			t.Errorf("sent %s %s, which reads no object", request.Method, request.URL)
		}
	}
}

func TestEveryRefusalIsNoted(t *testing.T) {
	server := serve(t)
	start(t, server.Kubeconfig, "deploy/web").ends(v1.ResultFailing)
	var resources []string
	for _, request := range server.Requests() {
		resources = append(resources, request.Resource)
	}
	slices.Sort(resources)
	for _, resource := range slices.Compact(resources) {
		server.Break(resource, standin.Refuse(http.StatusForbidden))
		p := start(t, server.Kubeconfig, "deploy/web")
		optional := slices.Contains([]string{"ingresses", "routes", "httproutes", "horizontalpodautoscalers", "poddisruptionbudgets"}, resource)
		if resource == "pods" || resource == "deployments" {
			p.fails("no access to")
		} else if notes := p.ends(v1.ResultFailing).Notes; strings.Contains(fmt.Sprint(notes), "No access to `"+resource+"`") == optional {
			t.Errorf("without %s, the notes are %v", resource, notes)
		}
		server.Break(resource, nil)
	}
}

func TestNoServer(t *testing.T) {
	server := serve(t)
	server.Close()
	start(t, server.Kubeconfig, "deploy/web").fails("cannot reach the cluster")
	start(t, filepath.Join(t.TempDir(), "none"), "deploy/web").fails("no cluster is configured")
}

func TestWarningsStayOffStandardError(t *testing.T) {
	server := serve(t)
	server.Break(standin.Everything, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		w.Header().Set("Warning", `299 - "this API is deprecated"`)
		normal.ServeHTTP(w, r)
	})
	start(t, server.Kubeconfig).ends(v1.ResultFailing)
}

func TestCtrlC(t *testing.T) {
	for _, resource := range []string{"pods", "pods/log"} {
		t.Run(resource, func(t *testing.T) {
			server := serve(t)
			asked := make(chan struct{})
			server.Break(resource, standin.Between(1, 1, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
				close(asked)
				standin.Hang(w, r, normal)
			}))
			p := start(t, server.Kubeconfig, "--request-timeout=1h")
			<-asked
			if err := p.Process.Signal(os.Interrupt); err != nil {
				t.Fatal(err)
			}
			p.fails("interrupted")
		})
	}
}

// withCredentialPlugin makes the server's kubeconfig get its token from a shell script.
func withCredentialPlugin(t *testing.T, server *standin.Server, script string) string {
	t.Helper()
	config := clientcmd.GetConfigFromFileOrDie(server.Kubeconfig)
	config.AuthInfos[config.Contexts[config.CurrentContext].AuthInfo] = &clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", Command: "sh", Args: []string{"-c", script},
		InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
	}}
	if err := clientcmd.WriteToFile(*config, server.Kubeconfig); err != nil {
		t.Fatal(err)
	}
	return server.Kubeconfig
}

func TestCredentialPlugins(t *testing.T) {
	const token = `echo '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "t"}}'`
	t.Run("works", func(t *testing.T) {
		start(t, withCredentialPlugin(t, serve(t), token)).ends(v1.ResultFailing)
	})
	t.Run("fails, and is run once", func(t *testing.T) {
		runs := filepath.Join(t.TempDir(), "runs")
		start(t, withCredentialPlugin(t, serve(t), "echo >>'"+runs+"'; sleep 1; exit 1")).fails("cannot log in")
		if lines, err := os.ReadFile(runs); len(lines) != 1 {
			t.Errorf("it ran %d times (%v)", len(lines), err)
		}
	})
	t.Run("hangs", func(t *testing.T) {
		// It ends when the pipe to the process that started it breaks.
		const hang = "exec 2>/dev/null; while echo; do sleep 1; done"
		start(t, withCredentialPlugin(t, serve(t), hang), "--request-timeout=1s").fails("credential plugin")
	})
}
