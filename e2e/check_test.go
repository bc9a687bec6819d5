//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// wantPredicted runs check, and fails unless it finds exactly these causes, each with a place in the file.
func wantPredicted(t *testing.T, e *harness.Env, file string, want ...v1.Cause) *v1.Report {
	t.Helper()
	report := e.Report("check", "-f", file)
	var got []v1.Cause
	for _, finding := range report.Findings {
		if got = append(got, finding.Cause); finding.Location == nil || finding.Location.File != file || finding.Location.Line == 0 {
			t.Errorf("%s is at %+v", finding.Cause, finding.Location)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Fatalf("want %v, got:\n%s", want, harness.Show(report))
	}
	return report
}

func TestCheckLooksUpReferencesInTheCluster(t *testing.T) {
	e := harness.New(t)
	web := harness.Deployment("web", `{serviceAccountName: web, containers: [{name: app, image: {{busybox}}, command: [sleep, 1d],
		env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: api, key: token}}}]}]}`)
	file := e.Manifest(web)
	wantPredicted(t, e, file, v1.CreateDenied, v1.ConfigRefMissing)
	if alone := e.Report("check", "-f", file, "--no-cluster"); alone.Result != v1.ResultHealthy || len(alone.Notes) == 0 {
		t.Errorf("without a cluster, want a note and no finding:\n%s", harness.Show(alone))
	}

	e.Kubectl("create", "serviceaccount", "web")
	e.Kubectl("create", "secret", "generic", "api", "--from-literal=token=t")
	wantPredicted(t, e, file)
	e.Apply(web)
	e.WaitHealthy("deploy/web")
}

func TestCheckPrefersTheManifestsToTheCluster(t *testing.T) {
	e := harness.New(t)
	e.Kubectl("create", "secret", "generic", "api", "--from-literal=old=t")
	// The missing Secret makes check list the namespace's Secrets, in which neither of the other two is as it will be.
	report := wantPredicted(t, e, e.Manifest(
		`{apiVersion: v1, kind: Secret, metadata: {name: api}, stringData: {token: t}}`,
		`{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: vaulted}}`,
		harness.Deployment("web", `{containers: [{name: app, image: {{busybox}}, command: [sleep, 1d],
			env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: api, key: token}}}],
			envFrom: [{secretRef: {name: gone}}, {secretRef: {name: vaulted}}]}]}`),
	), v1.ConfigRefMissing)
	if subjects := report.Findings[0].Subjects; !slices.Equal(subjects, []string{"gone"}) {
		t.Errorf("subjects: %v", subjects)
	}
}

func TestCheckPredictsWhatTheClusterThenDoes(t *testing.T) {
	for name, tt := range map[string]struct {
		image    harness.Image
		security string
		cause    v1.Cause
		mention  string
	}{
		"script": {harness.Image{Name: "check-script", Script: `[ -n "$API_KEY" ] || exit 3; exec sleep 1d`}, "{}", v1.EnvMissing, "API_KEY"},
		"root":   {harness.Image{Name: "check-root", Cmd: []string{"sleep", "1d"}}, "{runAsNonRoot: true}", v1.SecurityContext, "runAsNonRoot"},
	} {
		t.Run(name, func(t *testing.T) {
			e := harness.New(t)
			web := harness.Deployment("web", `{securityContext: `+tt.security+`, containers: [{name: app, image: "`+e.Push(tt.image)+`"}]}`)
			finding := wantPredicted(t, e, e.Manifest(web), tt.cause).Findings[0]
			if !strings.Contains(finding.Summary, tt.mention) || len(finding.Fixes) == 0 || finding.Fixes[0].YAML == "" {
				t.Errorf("want %s named, and a fix as YAML: %+v", tt.mention, finding)
			}
			e.Apply(web)
			e.WaitForCause("deploy/web", tt.cause)
		})
	}
}
