package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/why-crash/why-crash/internal/standin"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// impatient connects with a --request-timeout that a test can afford to run into.
func impatient(t *testing.T, server *standin.Server) *Client {
	t.Helper()
	flags := server.Flags()
	*flags.Timeout = "2s"
	client, err := Connect(flags)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func reply(code int, header http.Header, body string) standin.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		for key, values := range header {
			w.Header()[key] = values
		}
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body)
	}
}

func TestEachResourceFailsInTurn(t *testing.T) {
	resources := []string{
		"pods/log", "events", "secrets", "configmaps", "services", "deployments", "replicasets",
		"statefulsets", "daemonsets", "replicationcontrollers", "jobs", "cronjobs",
	}
	for _, resource := range resources {
		for code, want := range map[int][]string{
			http.StatusForbidden:           {"forbidden: No access to `" + resource + "`"},
			http.StatusTooManyRequests:     {"unavailable: Could not read", "HTTP 429"},
			http.StatusInternalServerError: {"unavailable: Could not read", "HTTP 500"},
		} {
			t.Run(fmt.Sprint(resource, " ", code), func(t *testing.T) {
				server, client := serve(t, web, standin.App{Name: "api", Crashing: 1})
				server.Break(resource, standin.Refuse(code))
				set := gather(t, client, named())
				oneNote(t, set, want...)
				equal(t, "pods", len(set.Pods), 4)
				equal(t, "the top owner", set.Top(evidence.KindPod, &set.Pods[0].ObjectMeta).String(), "deploy/api")
				equal(t, "the Secret passes for absent", set.Absent(evidence.Ref{Kind: evidence.KindSecret, Namespace: shop, Name: "web"}), false)
			})
		}
	}
}

func TestNothingCanBeRead(t *testing.T) {
	tests := map[string]struct {
		fault standin.Fault
		want  []string
	}{
		"forbidden":     {standin.Refuse(http.StatusForbidden), []string{"no access to", "in namespace shop", `User "dev"`}},
		"expired login": {standin.Refuse(http.StatusUnauthorized), []string{"https://127.0.0.1:", "log in again"}},
		"anonymous":     {reply(http.StatusForbidden, nil, `User "system:anonymous" cannot get pods`), []string{"log in again"}},
		"throttled":     {standin.Refuse(http.StatusTooManyRequests), []string{"HTTP 429"}},
		"put off":       {reply(http.StatusServiceUnavailable, http.Header{"Retry-After": {"3600"}}, "later"), []string{"HTTP 503"}},
		"broken":        {standin.Refuse(http.StatusInternalServerError), []string{"HTTP 500"}},
		"proxy's page":  {reply(http.StatusBadGateway, nil, "<html>\n"+strings.Repeat("x", 9999)), []string{"HTTP 502"}},
		"web site":      {reply(http.StatusOK, nil, "<html>"), []string{"not from a Kubernetes API server"}},
		"other API":     {reply(http.StatusOK, nil, "{}"), []string{"not from a Kubernetes API server"}},
		"no API":        {reply(http.StatusNotFound, nil, "no"), []string{"not from a Kubernetes API server"}},
		"damaged":       {reply(http.StatusOK, nil, "k8s\x00\x12\xff"), []string{"damaged"}},
		"redirect":      {reply(http.StatusFound, http.Header{"Location": {"/login"}}, ""), []string{"redirect"}},
		"hung":          {standin.Hang, []string{"no answer within 2s", "--request-timeout"}},
		"stalled":       {standin.Stall, []string{"did not end within 2s"}},
	}
	for name, test := range tests {
		for _, scope := range []Scope{named(), named("deploy/web")} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				server, _ := serve(t, web)
				server.Break(standin.Everything, test.fault)
				_ = fails(t, impatient(t, server), scope, test.want...)
			})
		}
	}
}

func TestUnreachable(t *testing.T) {
	server, client := serve(t)
	server.Close()
	_ = fails(t, client, named(), "cannot reach the cluster at https://127.0.0.1:", "refused")
}

func TestUnseenPodsAreNeverHealthy(t *testing.T) {
	calm := standin.App{Name: "calm", Healthy: pageSize + 1}
	laterPages := func() standin.Fault {
		return standin.Between(2, math.MaxInt, standin.Refuse(http.StatusInternalServerError))
	}
	for _, scope := range []Scope{named(), named("deploy/calm")} {
		server, client := serve(t, calm)
		server.Break("pods", laterPages())
		_ = fails(t, client, scope, "cannot read pods in namespace shop", "HTTP 500")
	}

	server, client := serve(t, calm, standin.App{Name: "api", Crashing: 1})
	server.Break("pods", laterPages())
	set := gather(t, client, named())
	equal(t, "pods", len(set.Pods), 1)
	oneNote(t, set, "the list of pods", "HTTP 500")
}

func TestPassingFaultsLeaveNoTrace(t *testing.T) {
	for name, fault := range map[string]standin.Fault{
		"429":                    standin.Between(1, maxRetries, standin.Refuse(http.StatusTooManyRequests)),
		"expired continue token": standin.Between(2, 2, standin.ExpireToken),
	} {
		t.Run(name, func(t *testing.T) {
			server, client := serve(t, standin.App{Name: "calm", Healthy: pageSize}, web)
			server.Break("pods", fault)
			set := gather(t, client, named())
			equal(t, "examined", set.Examined.Pods, pageSize+4)
			equal(t, "notes", notes(set), nil)
		})
	}
}

func TestListsThatNeverEnd(t *testing.T) {
	server, client := serve(t)
	server.Break("pods", reply(http.StatusOK, nil, `{"kind": "PodList", "metadata": {"continue": "again"}}`))
	_ = fails(t, client, named(), "the list does not end")
	server.Break("pods", standin.Endless)
	_ = fails(t, client, named(), "larger than 64 MiB")
}

func TestLogsThatNeverEnd(t *testing.T) {
	for name, fault := range map[string]standin.Fault{"stalled": standin.Stall, "endless": standin.Endless} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, _ := serve(t, web)
			server.Break("pods/log", fault)
			set := gather(t, impatient(t, server), named())
			oneNote(t, set, "Could not read all of the log of container app in pod/"+web.Pod(0))
			equal(t, "what came is kept", len(set.Pods[0].Logs), 1)
		})
	}
}

func TestAHungNodeIsNotAskedAgain(t *testing.T) {
	t.Parallel()
	var apps []standin.App
	for i := range 3 * concurrency {
		apps = append(apps, standin.App{Name: fmt.Sprint("app", i), Crashing: 1})
	}
	server, _ := serve(t, apps...)
	server.Break("pods/log", standin.Hang)
	set := gather(t, impatient(t, server), named())
	oneNote(t, set, "and 47 more", "no answer within 2s")
	equal(t, "requests for logs", len(server.Requests("pods/log")), concurrency)
	equal(t, "events", len(set.Events), len(apps))
}

func TestPodDeletedMidway(t *testing.T) {
	server, client := serve(t, web)
	server.Break("pods", standin.Then(func() { server.Delete("pods", shop, web.Pod(0)) }))
	set := gather(t, client, named("pod/"+web.Pod(0)))
	equal(t, "contents", contents(set), []string{"deploy/web", "pod/web-5d4f8-00000 events", "rs/web-5d4f8"})
	oneNote(t, set, "the pod has been deleted")
}

func TestInterrupt(t *testing.T) {
	for _, resource := range []string{"pods", "pods/log"} {
		server, client := serve(t, web)
		ctx, cancel := context.WithCancel(t.Context())
		server.Break(resource, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
			cancel()
			standin.Hang(w, r, normal)
		})
		if _, err := client.Gather(ctx, named()); !errors.Is(err, context.Canceled) || err.Error() != "interrupted" {
			t.Errorf("while reading %s: %v", resource, err)
		}
		set := &evidence.Set{}
		client.Fetch(ctx, set, []evidence.Query{list(evidence.KindSecret), list(evidence.KindService)})
		oneNote(t, set, "interrupted: ")
	}
}

func TestOnlyReadsCanBeSent(t *testing.T) {
	server, client := serve(t, web)
	api := corev1client.New(client.api)
	_, createErr := api.Pods(shop).Create(t.Context(), &corev1.Pod{}, metav1.CreateOptions{})
	for _, err := range []error{
		createErr, api.Pods(shop).Delete(t.Context(), web.Pod(0), metav1.DeleteOptions{}),
		api.RESTClient().Get().SetHeader("Upgrade", "websocket").Do(t.Context()).Error(),
	} {
		says(t, fmt.Sprint(err), "why-crash only reads")
	}
	equal(t, "requests", server.Requests(), nil)
}

func TestKubeconfigs(t *testing.T) {
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	const cluster = "clusters: [{name: c, cluster: {server: '%s'}}]\ncontexts: [{name: c, context: {cluster: c}}]\n"
	tests := map[string]struct{ kubeconfig, want string }{
		"empty":              {"", "no cluster is configured"},
		"no current context": {fmt.Sprintf(cluster, "https://127.0.0.1:1"), "no cluster is configured"},
		"dangling context":   {"current-context: gone", "cannot use the kubeconfig"},
		"not YAML":           {"a: [\nb", "cannot use the kubeconfig"},
		"a local proxy":      {fmt.Sprintf(cluster, fallbackServer) + "current-context: c", "<nil>"},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			flags := genericclioptions.NewConfigFlags(false)
			*flags.KubeConfig = filepath.Join(t.TempDir(), "config")
			if err := os.WriteFile(*flags.KubeConfig, []byte(test.kubeconfig), 0o600); err != nil {
				t.Fatal(err)
			}
			_, err := Connect(flags)
			says(t, fmt.Sprint(err), test.want)
		})
	}
}

func TestSilenceEndsAnAnswerBeforeItsTotalTime(t *testing.T) {
	t.Parallel()
	server, client := serve(t, web)
	server.Break("pods", standin.Stall)
	client.limits = limits{idle: 2 * time.Second, total: time.Hour}
	_ = fails(t, client, named(), "the answer stalled for 2s")
}
