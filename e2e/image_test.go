//go:build e2e

package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const silentScript = `
for name in LEDGER_URL LEDGER_REGION; do
  eval "value=\$$name"
  [ -n "$value" ] || exit 7
done
exec sleep 1d`

func TestImageThatExitsSilently(t *testing.T) {
	e := harness.New(t)
	e.Push(harness.Image{Name: "ledger", Script: silentScript, Env: []string{"LEDGER_REGION=eu"}})
	e.Apply(harness.Deployment("ledger", `{containers: [{name: app, image: {{ledger}}}]}`))
	report := e.WaitForCause("deploy/ledger", v1.EnvMissing)
	if finding := report.Findings[0]; !slices.Equal(finding.Subjects, []string{"LEDGER_URL"}) ||
		!strings.Contains(finding.Summary, "LEDGER_URL") {
		t.Errorf("want LEDGER_URL alone, since the image sets the other:\n%s", harness.Show(report))
	}
	if blind := e.Report("deploy/ledger", "--registry", "never"); blind.Findings[0].Cause == v1.EnvMissing {
		t.Errorf("nothing but the image tells the cause:\n%s", harness.Show(blind))
	}
	e.Kubectl("set", "env", "deploy/ledger", "LEDGER_URL=http://ledger")
	e.WaitHealthy("deploy/ledger")
}

func TestRenamedCatalogueImage(t *testing.T) {
	e := harness.New(t)
	// The check is one that only running it could follow, and it prints nothing: the config must give the image away.
	e.Push(harness.Image{
		Name: "orders-store", Entrypoint: []string{"docker-entrypoint.sh"}, Cmd: []string{"postgres"},
		Env: []string{"PG_MAJOR=17", "PG_VERSION=17.2", "PGDATA=/var/lib/postgresql/data"},
		Files: map[string]string{"/usr/local/bin/docker-entrypoint.sh": "#!/bin/sh\n" +
			"awk 'BEGIN { exit !ENVIRON[\"POSTGRES_PASSWORD\"] }' && exec sleep 1d\n"},
	})
	e.Apply(harness.Deployment("orders", `{containers: [{name: db, image: {{orders-store}}}]}`))
	report := e.WaitForCause("deploy/orders", v1.EnvMissing)
	if finding := report.Findings[0]; !strings.Contains(finding.Rule, "postgres") || len(finding.Fixes) == 0 {
		t.Fatalf("want the catalogue's rule and its fix:\n%s", harness.Show(report))
	}
	healOnce(t, e, "deploy/orders", bestFix(t, report))
}

func TestScriptWithWindowsLineEndings(t *testing.T) {
	e := harness.New(t)
	e.Push(harness.Image{Name: "crlf", Entrypoint: []string{"/start.sh"},
		Files: map[string]string{"/start.sh": "#!/bin/sh\r\nexec sleep 1d\r\n"}})
	e.Apply(harness.Deployment("crlf", `{containers: [{name: app, image: {{crlf}}}]}`))
	e.WaitForFinding(func(f v1.Finding) bool {
		return f.Cause == v1.CommandNotFound && strings.Contains(f.Summary, "/start.sh") && strings.Contains(f.Summary, "CRLF")
	}, "deploy/crlf")
}

func TestMissingTagIsFixedWithTheNearest(t *testing.T) {
	e := harness.New(t)
	e.Push(harness.Image{Name: "tagged:0.9.0", Script: "exit 1"})
	pushed := e.Push(harness.Image{Name: "tagged:1.4.2", Script: "exec sleep 1d"})
	e.Apply(harness.Deployment("tagged", `{containers: [{name: app, image: "`+strings.TrimSuffix(pushed, "2")+`3"}]}`))
	report := e.WaitForCause("deploy/tagged", v1.ImageNotFound)
	if len(report.Findings[0].Fixes) == 0 {
		t.Fatalf("want a fix:\n%s", harness.Show(report))
	}
	healOnce(t, e, "deploy/tagged", bestFix(t, report))
}

func TestImageCommand(t *testing.T) {
	e := harness.New(t)
	e.CLI = harness.OC
	name := e.Push(harness.Image{Name: "described", Script: `: "${API_TOKEN:?}"` + silentScript, User: "app", Ports: []int{8080}})
	result := e.Run("image", name, "-o", "json")
	var image v1.Image
	if err := json.Unmarshal([]byte(result.Stdout), &image); err != nil || result.Code != 0 || image.Config == nil {
		t.Fatalf("%v\n%s", err, result)
	}
	var needs []string
	for _, need := range image.Needs {
		needs = append(needs, need.AnyOf[0]...)
	}
	if !slices.Equal(needs, []string{"API_TOKEN", "LEDGER_URL", "LEDGER_REGION"}) || !slices.Equal(image.Secrets, []string{"API_TOKEN"}) ||
		image.Config.UID == nil || *image.Config.UID != 1000 {
		t.Errorf("got:\n%s", result)
	}
	if text := e.Run("image", name); !strings.Contains(text.Stdout, "/entrypoint.sh:") {
		t.Errorf("want the place of each check:\n%s", text)
	}
}
