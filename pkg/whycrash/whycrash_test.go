package whycrash

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	oci "github.com/google/go-containerregistry/pkg/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/image/imagetest"
)

const (
	password = "hunter2hunter2"
	crashLog = "/start.sh: line 3: API_TOKEN: parameter not set, password=" + password + "\n"

	webManifest = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app}]}}}}"
	needsSecret = `{apiVersion: v1, kind: Pod, metadata: {name: api},
  spec: {containers: [{name: app, image: api, envFrom: [{secretRef: {name: api}}]}]}}`
)

func newEngine(t *testing.T, options Options) *Engine {
	t.Helper()
	e, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// serve starts a cluster in which deploy/web crashes, and returns options that reach it by a rest.Config.
func serve(t *testing.T) (*standin.Server, Options) {
	t.Helper()
	server := standin.New(t)
	server.Deploy(standin.App{Name: "web", Crashing: 1, Log: crashLog}, standin.App{Name: "well", Healthy: 1})
	config, err := server.Flags().ToRESTConfig()
	if err != nil {
		t.Fatal(err)
	}
	return server, Options{Config: config, Registry: "never"}
}

func text(manifest string) Manifests { return Manifests{Reader: strings.NewReader(manifest)} }

func TestDiagnose(t *testing.T) {
	server, options := serve(t)
	options.CLI, options.CLIFlags = "oc", []string{"--context=prod"}
	withKubeconfig := options
	withKubeconfig.Config, withKubeconfig.Kubeconfig = nil, server.Flags()
	for name, test := range map[string]struct {
		options Options
		query   Query
	}{
		"a target":                   {options, Query{Namespace: standin.Namespace, Targets: []string{"deploy", "web"}, Container: "app"}},
		"a selector":                 {options, Query{Namespace: standin.Namespace, Selector: "app=web"}},
		"manifests":                  {options, Query{Namespace: standin.Namespace, Manifests: text(webManifest)}},
		"all namespaces":             {options, Query{AllNamespaces: true}},
		"the kubeconfig's namespace": {withKubeconfig, Query{}},
	} {
		t.Run(name, func(t *testing.T) {
			r, err := newEngine(t, test.options).Diagnose(t.Context(), test.query)
			if err != nil || len(r.Findings) != 1 || r.Findings[0].Cause != v1.EnvMissing {
				t.Fatalf("got %+v, %v", r, err)
			}
			if all := fmt.Sprint(r); strings.Contains(all, password) || !strings.Contains(all, "oc --context=prod") {
				t.Errorf("want commands for oc, and no password, in %s", all)
			}
		})
	}
}

func TestSavedEvidenceGivesTheSameSummary(t *testing.T) {
	_, options := serve(t)
	e, folder := newEngine(t, options), t.TempDir()
	query := Query{Namespace: standin.Namespace, SaveTo: filepath.Join(folder, "bundle")}
	var progress []string
	query.Progress = func(text string) { progress = append(progress, text) }
	live, err := e.Diagnose(t.Context(), query)
	if err != nil || len(progress) == 0 || progress[len(progress)-1] != "" {
		t.Fatalf("got %v, after the progress %q", err, progress)
	}
	for name, input := range map[string]Saved{"path": {Paths: []string{query.SaveTo}}, "FS": {FS: os.DirFS(folder)}} {
		r, err := e.DiagnoseSaved(t.Context(), input, Query{})
		if err != nil || len(r.Findings) != 1 {
			t.Fatalf("%s: got %+v, %v", name, r, err)
		}
		if diff := cmp.Diff(live.Findings[0].Summary, r.Findings[0].Summary); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestCheckUsesTheClusterIfItAnswers(t *testing.T) {
	server, options := serve(t)
	e := newEngine(t, options)
	r, err := e.Check(t.Context(), text(needsSecret), standin.Namespace)
	if err != nil || len(r.Findings) != 1 || r.Findings[0].Cause != v1.ConfigRefMissing {
		t.Errorf("got %+v, %v", r, err)
	}
	server.Break(standin.Everything, standin.Refuse(http.StatusUnauthorized))
	r, err = e.Check(t.Context(), text(needsSecret), standin.Namespace)
	if err != nil || r.Result != v1.ResultHealthy || !strings.Contains(fmt.Sprint(r.Notes), "Checked without a cluster") {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestInspectImage(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	registry := imagetest.NewRegistry(t)
	script := imagetest.File("start", "#!/bin/sh\n: ${API_TOKEN:?}; exec shop")
	name := registry.Push("shop:1", imagetest.Image(t, "amd64", oci.Config{Entrypoint: []string{"/start"}}, script))
	e := newEngine(t, Options{RegistryTimeout: time.Minute})
	if image, err := e.InspectImage(t.Context(), ImageQuery{Name: name}); err != nil || !slices.Equal(image.Secrets, []string{"API_TOKEN"}) {
		t.Errorf("got %+v, %v", image, err)
	}
	for want, query := range map[string]ImageQuery{
		"only for linux/amd64": {Name: name, Platform: "linux/s390x"},
		"the nearest tags":     {Name: registry.Host + "/shop:2"},
	} {
		if _, err := e.InspectImage(t.Context(), query); !errors.Is(err, ErrImage) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want ErrImage with %q", err, want)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestErrors(t *testing.T) {
	_, options := serve(t)
	ctx, live, offline := t.Context(), newEngine(t, options), newEngine(t, Options{Registry: "never"})
	ended, cancel := context.WithCancel(ctx)
	cancel()
	const secret = "{apiVersion: v1, kind: Secret, metadata: {name: a}}"
	web := Query{Namespace: standin.Namespace, Targets: []string{"deploy/web"}, Container: "nginx"}
	for _, test := range []struct {
		err, kind error
		text      string
	}{
		{errorOf(New(Options{CLI: "helm"})), ErrInvalid, "oc or kubectl"},
		{errorOf(New(Options{Rules: []string{"absent.yaml"}})), ErrInvalid, "absent.yaml"},
		{errorOf(live.Diagnose(ctx, Query{Targets: []string{"deploy/"}})), ErrInvalid, "not a target"},
		{errorOf(live.Diagnose(ctx, Query{Manifests: text(webManifest), AllNamespaces: true})), ErrInvalid, "-f and -k"},
		{errorOf(live.Diagnose(ctx, web)), ErrInvalid, "there are: app"},
		{errorOf(live.Diagnose(ctx, Query{Manifests: text(secret)})), ErrInput, "no pod or workload"},
		{errorOf(live.Diagnose(ctx, Query{Manifests: text("{")})), ErrInput, "standard input"},
		{errorOf(live.Diagnose(ended, web)), context.Canceled, ""},
		{errorOf(offline.Diagnose(ctx, Query{})), ErrCluster, "no cluster is configured"},
		{errorOf(offline.DiagnoseSaved(ctx, Saved{}, Query{})), ErrInput, "empty"},
		{errorOf(offline.DiagnoseSaved(ctx, Saved{FS: os.DirFS("absent")}, Query{})), ErrInput, "no such file"},
		{errorOf(offline.DiagnoseSaved(ctx, Saved{}, Query{Manifests: text(webManifest)})), ErrInvalid, "-f and -k"},
		{errorOf(offline.DiagnoseSaved(ctx, Saved{Paths: []string{"password=" + password}}, Query{})), ErrInput, "password=***"},
		{errorOf(offline.Check(ctx, Manifests{}, "")), ErrInput, "no manifests"},
		{errorOf(offline.Check(ended, text(needsSecret), "")), context.Canceled, ""},
		{errorOf(newEngine(t, Options{RequireCluster: true}).Check(ctx, text(needsSecret), "")), ErrCluster, "no cluster"},
		{errorOf(offline.InspectImage(ctx, ImageQuery{Name: "a b"})), ErrInvalid, "not an image name"},
		{errorOf(offline.InspectImage(ctx, ImageQuery{Name: "shop", Platform: "arm64"})), ErrInvalid, "OS/ARCH"},
		{errorOf(offline.InspectImage(ctx, ImageQuery{Name: "shop"})), ErrImage, "does not know it"},
	} {
		if !errors.Is(test.err, test.kind) || !strings.Contains(test.err.Error(), test.text) {
			t.Errorf("got %v, want %q with %q", test.err, test.kind, test.text)
		}
	}
	_, err := live.Diagnose(ctx, Query{Namespace: standin.Namespace, Targets: []string{"deploy/absent"}})
	if !errors.Is(err, ErrCluster) || !apierrors.IsNotFound(err) {
		t.Errorf("a target that does not exist gives %v", err)
	}
}
