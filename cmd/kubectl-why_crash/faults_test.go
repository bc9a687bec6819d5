//go:build unix

package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/why-crash/why-crash/internal/standin"
)

const manifest = `{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: web}]}}`

// commands has every way to make the plugin ask an API server.
var commands = map[string]struct {
	args []string
	// optional marks a command that does without the cluster, and so has no error to show.
	optional bool
}{
	"pod":            {args: []string{web.Pod(0)}},
	"workload":       {args: []string{"deploy/web"}},
	"namespace":      {},
	"all namespaces": {args: []string{"-A"}},
	"gate":           {args: []string{"gate", "deploy/web"}},
	"gate for all":   {args: []string{"gate"}},
	"check":          {args: []string{"check", "-f", "-"}},
	"image":          {args: []string{"image", "127.0.0.1:1/library/postgres:17", "--use-pull-secrets"}, optional: true},
	"completion":     {args: []string{"__complete", "deploy/"}, optional: true},
}

func TestAServerThatFails(t *testing.T) {
	var redirected atomic.Int64
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { redirected.Add(1) }))
	t.Cleanup(func() {
		if elsewhere.Close(); redirected.Load() > 0 {
			t.Errorf("%d requests followed the redirect, with the user's token", redirected.Load())
		}
	})
	faults := map[string]standin.Fault{
		"log in again":                     standin.Refuse(http.StatusUnauthorized),
		"HTTP 429":                         standin.Refuse(http.StatusTooManyRequests),
		"HTTP 500":                         standin.Refuse(http.StatusInternalServerError),
		"no answer within 1s":              standin.Hang,
		"did not end within 1s":            standin.Stall,
		"not from a Kubernetes API server": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { _, _ = io.WriteString(w, "<html>") },
		"redirect": func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			http.Redirect(w, r, elsewhere.URL+r.URL.RequestURI(), http.StatusTemporaryRedirect)
		},
	}
	for want, fault := range faults {
		for name, command := range commands {
			t.Run(want+"/"+name, func(t *testing.T) {
				server := serve(t)
				server.AddYAML("{apiVersion: project.openshift.io/v1, kind: Project, metadata: {name: shop}}")
				server.Break(standin.Everything, fault)
				flags := []string{"--kubeconfig=" + server.Kubeconfig, "--request-timeout=30s"}
				if strings.HasSuffix(want, "within 1s") {
					flags[1] = "--request-timeout=1s"
				}
				got := run(t, manifest, slices.Insert(slices.Clone(command.args), min(len(command.args), 1), flags...)...)
				switch {
				case len(server.Requests()) == 0:
					t.Errorf("the server was not asked: %+v", got)
				case command.optional && got.code != 0:
					t.Errorf("got %+v, want exit code 0", got)
				case !command.optional && (got.code != 2 || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, want)):
					t.Errorf("got %+v, want exit code 2 and one line with %q", got, want)
				}
			})
		}
	}
}
