package profile

import (
	"slices"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

func TestScriptConfirmsOrAddsToTheCatalogue(t *testing.T) {
	image := Describe(Subject{
		Contract: &contract.Contract{ID: "image/shop", Checks: []contract.Check{{Needs: [][]string{{"URL"}}}}},
		Start: evidence.EntrypointResult{Demands: []evidence.Demand{
			{AnyOf: [][]string{{"URL"}}, File: "/start", Line: 2},
			{AnyOf: [][]string{{"HOST", "USER", "PASSWORD"}, {"DSN_FILE"}}, FirstStart: true},
		}},
	})
	if len(image.Needs) != 2 {
		t.Fatalf("got %+v", image.Needs)
	}
	if confirmed := image.Needs[0]; confirmed.Rule != "image/shop" || confirmed.Location.Line != 2 {
		t.Errorf("got %+v", confirmed)
	}
	if added := image.Needs[1]; added.Rule != "" || added.Text != "needs HOST, USER and PASSWORD, or DSN_FILE on its first start" {
		t.Errorf("got %+v", added)
	}
	if !slices.Equal(image.Secrets, []string{"PASSWORD"}) {
		t.Errorf("got the secrets %q", image.Secrets)
	}
}

func TestEachDefectIsAProblem(t *testing.T) {
	for defect, want := range map[evidence.Defect]string{
		evidence.DefectAbsent:        "`/start` is not in the image",
		evidence.DefectCRLF:          "CRLF",
		evidence.DefectNoInterpreter: "`bash`, which is not in the image",
		evidence.DefectNotExecutable: "not executable",
	} {
		got := Describe(Subject{Start: evidence.EntrypointResult{Path: "/start", Interpreter: "bash", Defect: defect}}).Problems
		if len(got) != 1 || !strings.Contains(got[0].Summary, want) {
			t.Errorf("%s: got %+v", defect, got)
		}
	}
}

func TestSecretValuesAreMasked(t *testing.T) {
	config := Describe(Subject{Facts: evidence.Image{Config: &evidence.ImageConfig{
		Env: []string{"DB_PASSWORD=opensesame1", "PORT=80"}, Cmd: []string{"--password", "opensesame1", "--port", "80"},
	}}}).Config
	if got := strings.Join(slices.Concat(config.Env, config.Command), " "); got != "DB_PASSWORD=*** PORT=80 --password *** --port 80" {
		t.Errorf("got %s", got)
	}
}
