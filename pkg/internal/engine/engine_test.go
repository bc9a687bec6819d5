package engine

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
	"github.com/why-crash/why-crash/pkg/internal/source/manifests"
)

func newEngine(t *testing.T, options Options) *Engine {
	t.Helper()
	e, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestNewRefusesBadOptions(t *testing.T) {
	for want, options := range map[string]Options{
		"registry must be": {Registry: "sometimes"},
		"cli must be":      {CLI: "helm"},
		"missing.yaml":     {Rules: []string{filepath.Join(t.TempDir(), "missing.yaml")}},
	} {
		if _, err := New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestConnectAndNamespace(t *testing.T) {
	server := standin.New(t)
	server.Deploy(standin.App{Name: "web", Crashing: 1})
	config, err := server.Flags().ToRESTConfig()
	if err != nil {
		t.Fatal(err)
	}
	for namespace, options := range map[string]Options{"default": {Config: config}, standin.Namespace: {Kubeconfig: server.Flags()}} {
		if got := options.Namespace(""); got != namespace || options.Namespace("data") != "data" || !options.HasCluster() {
			t.Errorf("the default namespace is %q, want %q", got, namespace)
		}
		client, err := options.Connect()
		if err != nil {
			t.Fatal(err)
		}
		if set, err := client.Gather(t.Context(), cluster.Scope{Namespace: standin.Namespace}); err != nil || len(set.Pods) != 1 {
			t.Errorf("got %+v, %v", set, err)
		}
	}
	if _, err := (Options{}).Connect(); err == nil || (Options{}).HasCluster() {
		t.Error("the zero options have a cluster")
	}
	// client-go makes this address up when a kubeconfig is empty, but in a rest.Config it is meant. Connect sends nothing.
	if _, err := (Options{Config: &rest.Config{Host: "http://localhost:8080"}}).Connect(); err != nil {
		t.Error(err)
	}
}

func TestWhenImagesAreRead(t *testing.T) {
	for registry, want := range map[string][2]bool{
		"": {false, true}, RegistryAuto: {false, true}, RegistryAlways: {true, true}, RegistryNever: {false, false},
	} {
		e := newEngine(t, Options{Registry: registry})
		if got := [2]bool{e.Diagnoser(nil, false).Images != nil, e.Diagnoser(nil, true).Images != nil}; got != want {
			t.Errorf("%q: without and with named targets, images are read: %v, want %v", registry, got, want)
		}
	}
}

func TestOpenShiftEvidenceChangesOnlyTheDefaultCLI(t *testing.T) {
	server := standin.New(t)
	server.Deploy(standin.App{Name: "web", Crashing: 1})
	for cli, want := range map[string]string{"": "oc ", "kubectl": "kubectl "} {
		e := newEngine(t, Options{Kubeconfig: server.Flags(), CLI: cli})
		client, err := e.Connect()
		if err != nil {
			t.Fatal(err)
		}
		set, err := client.Gather(t.Context(), cluster.Scope{Namespace: standin.Namespace})
		if err != nil {
			t.Fatal(err)
		}
		set.OpenShift = true
		if f := e.Diagnoser(client, false).Diagnose(t.Context(), set).Findings[0]; !strings.HasPrefix(f.Open, want) {
			t.Errorf("CLI %q: the command is %q", cli, f.Open)
		}
	}
}

func TestPreflightUsesTheBuiltInRules(t *testing.T) {
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: db}, spec: {containers: [{name: db, image: "postgres:17"}]}}`
	set, err := manifests.Load(manifests.Options{Files: []string{"-"}, Namespace: "shop", Stdin: strings.NewReader(pod)})
	if err != nil {
		t.Fatal(err)
	}
	r := newEngine(t, Options{Registry: RegistryNever}).Diagnoser(nil, true).Preflight(t.Context(), set).Report
	if len(r.Findings) != 1 || r.Findings[0].Cause != v1.EnvMissing {
		t.Errorf("got %+v", r)
	}
}

func TestAWriteErrorBecomesANote(t *testing.T) {
	r := v1.NewReport(v1.ResultHealthy)
	NoteWriteError(r, "gate.xml", nil)
	NoteWriteError(r, "evidence.json", os.ErrPermission)
	if len(r.Notes) != 1 || r.Notes[0].Text != "evidence.json could not be written: permission denied" {
		t.Errorf("got %+v", r.Notes)
	}
}
