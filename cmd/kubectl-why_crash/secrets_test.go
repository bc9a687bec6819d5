//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// leak matches a planted secret, plain or in base64, with the rest of its line.
var leak = regexp.MustCompile(`(?i).*(planted-\d|cGxhbnRlZ).*`)

const triedPasswords = "tried planted-13, planted-31, planted-33, "

const plantedLog = `starting with {"user":"shop","password":"planted-20"} Authorization: Bearer planted-21
FATAL: postgres://shop:planted-13@db:5432/shop: password authentication failed for user "shop" ` +
	"(" + triedPasswords + "api_key=planted-22)\n"

func plantedCluster(t *testing.T) (server *standin.Server, manifests string) {
	t.Helper()
	content, err := os.ReadFile("testdata/planted.yaml")
	if err != nil {
		t.Fatal(err)
	}
	server = standin.New(t)
	server.AddYAML(string(content))
	server.SetLog(standin.Namespace, "client", "app", true, plantedLog)
	return server, string(content)
}

// inEveryFormat checks that a run ends with the exit code, and prints the text but no secret.
func inEveryFormat(t *testing.T, code int, text, stdin string, args ...string) {
	t.Helper()
	for _, format := range []string{"text", "json", "yaml", "markdown"} {
		got := plugin(t, stdin, append(args, "--details", "-o", format)...)
		printed := got.stdout + got.stderr
		if got.code != code || !strings.Contains(printed, text) {
			t.Errorf("%s as %s: want exit code %d and %q, got %+v", args, format, code, text, got)
		}
		for _, line := range leak.FindAllString(printed, -1) {
			t.Errorf("%s as %s leaks: %s", args, format, line)
		}
	}
}

// checkBundle checks that --save writes no secret, and that the bundle still gives the same causes.
func checkBundle(t *testing.T, stdin string, args ...string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "bundle")
	original := causes(t, plugin(t, stdin, append(args, "--save", path, "-o", "json")...))
	content, err := os.ReadFile(path)
	if unpacked, notPacked := gzip.NewReader(bytes.NewReader(content)); notPacked == nil {
		content, err = io.ReadAll(unpacked)
	}
	if err != nil || !bytes.Contains(content, []byte("***")) {
		t.Fatalf("the bundle has nothing masked: %v", err)
	}
	for _, line := range leak.FindAll(content, -1) {
		t.Errorf("the bundle leaks: %.300s", line)
	}
	if diff := cmp.Diff(original, causes(t, plugin(t, "", "--from", path, "-o", "json"))); diff != "" {
		t.Errorf("-original +bundle:\n%s", diff)
	}
}

func causes(t *testing.T, run outcome) []string {
	t.Helper()
	var r v1.Report
	if err := json.Unmarshal([]byte(run.stdout), &r); err != nil || len(r.Findings) == 0 {
		t.Fatalf("no findings: %v: %+v", err, run)
	}
	var found []string
	for _, f := range r.Findings {
		found = append(found, fmt.Sprint(f.Pods, f.Cause, f.Confidence, f.Subjects))
	}
	return found
}

func TestPlantedSecretsStayOutOfReportsAndBundles(t *testing.T) {
	server, manifests := plantedCluster(t)
	cluster := "--kubeconfig=" + server.Kubeconfig
	for name, test := range map[string]struct {
		text, stdin string
		args        []string
	}{
		"cluster":  {"dependency-auth", "", []string{cluster}},
		"one":      {"SIGNING_KEY", "", []string{cluster, "deploy/web"}},
		"objects":  {"probe-killed", manifests, []string{"--from", "-"}},
		"bare log": {"dependency-auth", strings.Replace(plantedLog, triedPasswords, "", 1), []string{"--from", "-"}},
		"describe": {"MYSQL_DATABASE", plantedDescribe, []string{"--from", "-"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inEveryFormat(t, 1, test.text, test.stdin, test.args...)
			checkBundle(t, test.stdin, test.args...)
		})
	}
	inEveryFormat(t, 1, "MYSQL_DATABASE", manifests, "check", "-f", "-")
}

const plantedDescribe = `Name:         mysql
Namespace:    shop
Annotations:  kubectl.kubernetes.io/last-applied-configuration:
                {"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"env":[{"name":"MYSQL_PASSWORD","value":"planted-23"...
Status:       Running
Containers:
  app:
    Image:  centos/mysql-57-centos7
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Exit Code:    1
    Restart Count:  3
    Liveness:       exec [mysqladmin -pplanted-24 ping] delay=0s timeout=1s period=10s #success=1 #failure=3
    Environment:
      MYSQL_USER:      shop
      MYSQL_PASSWORD:  planted-25
`

func TestPlantedSecretsStayOutOfErrors(t *testing.T) {
	server, _ := plantedCluster(t)
	cluster := "--kubeconfig=" + server.Kubeconfig
	server.Break(standin.Everything, func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Error(w, "the proxy failed on Authorization: "+r.Header.Get("Authorization"), http.StatusInternalServerError)
	})
	const (
		brokenYAML = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: planted-26\n"
		wrongType  = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n" +
			"spec: {containers: [{name: a, env: planted-27}]}\nstatus: {phase: Running}\n"
	)
	for name, test := range map[string]struct {
		stdin string
		args  []string
	}{
		"an answer that repeats the token": {"", []string{cluster, "--token=planted-28"}},
		"a password in the address":        {"", []string{cluster, "--server=https://shop:planted-29@127.0.0.1:port"}},
		"an unknown flag":                  {"", []string{"--db-password=planted-30"}},
		"broken saved YAML":                {brokenYAML, []string{"--from", "-"}},
		"a broken manifest":                {brokenYAML, []string{"check", "-f", "-"}},
		"a manifest of the wrong shape":    {wrongType, []string{"check", "-f", "-"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inEveryFormat(t, 2, "error: ", test.stdin, test.args...)
		})
	}
}
