//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// writeFiles fills in the placeholders of some files, and writes them to a new folder.
func writeFiles(t *testing.T, e *harness.Env, files map[string]string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	for name, text := range files {
		files[name], name = e.Fill(text), filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(e.Fill(text)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func wantFiles(t *testing.T, folder string, files map[string]string) {
	t.Helper()
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join(folder, name)); err != nil || string(got) != want {
			t.Errorf("%s: %v; got\n%s\nwant\n%s", name, err, got, want)
		}
	}
}

// fixSource runs --source with --fix, which must succeed and leave the workload as it is.
func fixSource(t *testing.T, e *harness.Env, target, source string) {
	t.Helper()
	generation := func() string { return e.Kubectl("get", target, "-o", "jsonpath={.metadata.generation}") }
	before := generation()
	e.WaitForFinding(func(f v1.Finding) bool { return len(f.Fixes) > 0 && f.Fixes[0].Diff != "" }, target, "--source", source)
	if result := e.Run(target, "--source", source, "--fix=guess"); result.Code != 0 || generation() != before {
		t.Fatalf("generation %s became %s: %s", before, generation(), result)
	}
}

func TestSourceFixesTheOverlay(t *testing.T) {
	e := harness.New(t)
	e.StableFor = 2 * time.Second
	files := map[string]string{
		"base/kustomization.yaml": "resources: [web.yaml]\nconfigMapGenerator: [{name: settings, literals: [LOG_LEVEL=info]}]\n",
		"base/web.yaml": harness.Deployment("web", `{terminationGracePeriodSeconds: 1,
			containers: [{name: app, image: {{busybox}}, command: [sleep, 1d]}]}`),
		"overlays/test/kustomization.yaml": "resources: [../../base]\n",
		"overlays/prod/kustomization.yaml": "namePrefix: prod-\nresources: [../../base]\npatches: [{path: level.yaml}]\n",
		"overlays/prod/level.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - name: LEVEL
              valueFrom:
                configMapKeyRef:
                  name: settings
                  key: 'LOG_LEVL'  # shared with the workers
`,
	}
	folder := writeFiles(t, e, files)
	overlay := filepath.Join(folder, "overlays/prod")
	e.Kubectl("apply", "-k", overlay)
	fixSource(t, e, "deploy/prod-web", overlay)

	files["overlays/prod/level.yaml"] = strings.Replace(files["overlays/prod/level.yaml"], "LOG_LEVL", "LOG_LEVEL", 1)
	wantFiles(t, folder, files)
	e.Kubectl("apply", "-k", overlay)
	e.WaitHealthy("deploy/prod-web")
}

// The bad value gives the ConfigMap a new name. The old name in the files would cut them off from the generator.
func TestSourceCorrectsWhatAGeneratorReads(t *testing.T) {
	e := harness.New(t)
	e.StableFor = 2 * time.Second
	files := map[string]string{
		"kustomization.yaml": "namePrefix: prod-\nresources: [web.yaml]\nconfigMapGenerator: [{name: settings, envs: [app.env]}]\n",
		"app.env":            "WORKERS=2\n",
		"web.yaml": harness.Deployment("web", `{terminationGracePeriodSeconds: 1, containers: [{name: app, image: {{busybox}},
			command: [sh, -c, 'test $WORKERS = 2 && touch /tmp/up && exec sleep 1d; echo "FATAL invalid value \"$WORKERS\" for WORKERS"; exit 1'],
			readinessProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 1}, envFrom: [{configMapRef: {name: settings}}]}]}`),
	}
	folder := writeFiles(t, e, files)
	e.Kubectl("apply", "-k", folder)
	e.WaitHealthy("deploy/prod-web")
	if err := os.WriteFile(filepath.Join(folder, "app.env"), []byte("WORKERS=two\nNEW=kept\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	e.Kubectl("apply", "-k", folder)
	fixSource(t, e, "deploy/prod-web", folder)

	files["app.env"] = "WORKERS=2\nNEW=kept\n"
	wantFiles(t, folder, files)
	e.Kubectl("apply", "-k", folder)
	e.WaitHealthy("deploy/prod-web")
}

func TestCheckFixesTheManifests(t *testing.T) {
	e := harness.New(t)
	e.StableFor = 2 * time.Second
	file := e.Manifest(`{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {LOG_LEVEL: info}}`,
		harness.Deployment("web", `{containers: [{name: app, image: {{busybox}}, command: [sleep, 1d], resources: {limits: {memory: 64m}},
			env: [{name: LEVEL, valueFrom: {configMapKeyRef: {name: settings, key: LOG_LEVL}}}]}]}`))
	if result := e.Run("check", "-f", file, "--fix=guess"); result.Code != 0 {
		t.Fatal(result)
	}
	e.Kubectl("apply", "-f", file)
	e.WaitHealthy("deploy/web")
}

func TestSourceFixesHelmValues(t *testing.T) {
	t.Parallel()
	const good = "# Production\r\nweb:\r\n    corsOrigins: 'https://a.example.com'  # the storefront\r\n" +
		"extraEnvVars:\r\n    - name: THREADS\r\n      valueFrom: {configMapKeyRef: {name: app, key: WORKERS}}"
	for name, tt := range map[string]struct {
		bad    string
		worked bool
	}{
		"an upgrade":        {strings.Replace(good, "https://a.example.com", "", 1), true},
		"the first install": {strings.Replace(good, "WORKERS", "WOKRERS", 1), false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRelease(t)
			if tt.worked {
				r.deploy("-f", r.File("good.yaml", good))
				r.WaitHealthy("deploy/app")
			}
			folder := writeFiles(t, r.Env, map[string]string{"values.yaml": tt.bad})
			values := filepath.Join(folder, "values.yaml")
			r.deploy("-f", values)
			fixSource(t, r.Env, "deploy/app", values)
			wantFiles(t, folder, map[string]string{"values.yaml": good})
			r.deploy("-f", values)
			r.WaitHealthy("deploy/app")
		})
	}
}
