package cmd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// checkAgainst checks a pod that needs the Secret api, with a kubeconfig that names a server with this handler.
func checkAgainst(t *testing.T, handler http.HandlerFunc, flags ...string) *v1.Report {
	t.Helper()
	server := httptest.NewServer(handler)
	defer server.Close()
	kubeconfig := filepath.Join(t.TempDir(), "config")
	config := fmt.Sprintf(`{apiVersion: v1, kind: Config, current-context: test, clusters: [{name: test, cluster: {server: %q}}],
		contexts: [{name: test, context: {cluster: test, namespace: shop}}]}`, server.URL)
	if err := os.WriteFile(kubeconfig, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("KUBECONFIG", kubeconfig)
	return check(t, `{apiVersion: v1, kind: Pod, metadata: {name: web},
		spec: {containers: [{name: app, image: web, envFrom: [{secretRef: {name: api}}]}]}}`, flags...)
}

func check(t *testing.T, manifest string, flags ...string) *v1.Report {
	t.Helper()
	var out, errOut bytes.Buffer
	command := NewCommand(genericiooptions.IOStreams{In: strings.NewReader(manifest), Out: &out, ErrOut: &errOut})
	command.SetArgs(append([]string{"check", "-f", "-", "--registry", "never", "-o", "json"}, flags...))
	err := command.ExecuteContext(t.Context())
	var r v1.Report
	if failed := json.Unmarshal(out.Bytes(), &r); failed != nil || (err == nil) != (r.Result == v1.ResultHealthy) {
		t.Fatalf("%v, %v\n%s%s", err, failed, &out, &errOut)
	}
	return &r
}

func TestCheckAndItsCluster(t *testing.T) {
	answer := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	hang := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	mustNotBeAsked := func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the cluster was asked for %s", r.URL) }
	for name, tt := range map[string]struct {
		handler http.HandlerFunc
		flags   []string
		result  v1.Result
		note    v1.NoteCode
	}{
		"lacks the Secret":          {answer(http.StatusNotFound), nil, v1.ResultFailing, ""},
		"does not show Secrets":     {answer(http.StatusForbidden), nil, v1.ResultHealthy, v1.NoteForbidden},
		"refuses the login":         {answer(http.StatusUnauthorized), nil, v1.ResultHealthy, v1.NoteUnavailable},
		"hangs":                     {hang, nil, v1.ResultHealthy, v1.NoteUnavailable},
		"is not to be asked":        {mustNotBeAsked, []string{"--no-cluster"}, v1.ResultHealthy, v1.NoteUnchecked},
		"is named, and refuses":     {answer(http.StatusUnauthorized), []string{"--context", "test"}, v1.ResultError, ""},
		"is named, and is mistyped": {mustNotBeAsked, []string{"--context", "tset"}, v1.ResultError, ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := checkAgainst(t, tt.handler, tt.flags...)
			noted := slices.ContainsFunc(r.Notes, func(note v1.Note) bool { return note.Code == tt.note })
			if r.Result != tt.result || (tt.note != "" && !noted) {
				t.Errorf("got %+v", r)
			}
			if len(r.Findings) > 0 && r.Findings[0].Namespace != "shop" {
				t.Errorf("the pod is in namespace %q, not the kubeconfig's", r.Findings[0].Namespace)
			}
		})
	}
}

func TestCheckOfDatabases(t *testing.T) {
	const postgres = `{apiVersion: v1, kind: Pod, metadata: {name: db},
		spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}],
		containers: [{name: db, image: "postgres:%s",
		env: [{name: POSTGRES_PASSWORD, value: tr0ub4dor}, {name: %s, value: /var/lib/postgresql/data/own}],
		volumeMounts: [{name: data, mountPath: %s}]}]}}`
	const mariadb = `{apiVersion: template.openshift.io/v1, kind: Template, metadata: {name: db},
		parameters: [{name: PASSWORD, generate: expression}, {name: DATABASE, value: %q}], objects: [
		{apiVersion: v1, kind: Secret, metadata: {name: db},
		stringData: {MYSQL_USER: shop, MYSQL_PASSWORD: "${PASSWORD}", MYSQL_DATABASE: "${DATABASE}"}},
		{apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: db}, spec: {
		triggers: [{type: ImageChange, imageChangeParams: {containerNames: [db],
		from: {kind: ImageStreamTag, namespace: openshift, name: "mariadb:10.5-el9"}}}],
		template: {spec: {containers: [{name: db, image: " ", envFrom: [{secretRef: {name: db}}]}]}}}}]}`
	otherContainer := strings.Replace(fmt.Sprintf(mariadb, "shop"), "containerNames: [db]", "containerNames: [other]", 1)
	for name, tt := range map[string]struct {
		manifest string
		want     v1.Cause
	}{
		"18 at the old path":                  {fmt.Sprintf(postgres, "18-alpine", "OTHER", "/var/lib/postgresql/data/"), v1.ConfigInvalid},
		"18 at the new path":                  {fmt.Sprintf(postgres, "18", "OTHER", "/var/lib/postgresql"), ""},
		"18 with its own PGDATA":              {fmt.Sprintf(postgres, "18", "PGDATA", "/var/lib/postgresql/data"), ""},
		"17 at the old path":                  {fmt.Sprintf(postgres, "17", "OTHER", "/var/lib/postgresql/data"), ""},
		"a Template":                          {fmt.Sprintf(mariadb, "shop"), ""},
		"a trigger that misses its container": {otherContainer, v1.ImageNotFound},
		"a default that is blank":             {fmt.Sprintf(mariadb, ""), v1.EnvMissing},
		"a default with a bad name":           {fmt.Sprintf(mariadb, "shop-db"), v1.EnvInvalid},
	} {
		t.Run(name, func(t *testing.T) {
			var got v1.Cause
			for _, finding := range check(t, tt.manifest, "--no-cluster").Findings {
				got += finding.Cause
			}
			if got != tt.want {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}
