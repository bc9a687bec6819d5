package corpus

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const dir = "../../../testdata/corpus"

// machineDetails are what a recording could give away of the machine that made it: its folders, ID, keys and tokens.
var machineDetails = regexp.MustCompile(
	`[\s"'=:(]/(work|root|home|Users)/\S*|/tmp/(corpus|go-build|tmp\.)\S*|machineID|PRIVATE KEY-|eyJhbGci`)

func TestRecordingsFitTheirLabels(t *testing.T) {
	scenarios, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range scenarios {
		recording, err := os.ReadFile(s.Recording(dir))
		if err != nil || s.Label.Line == "" || !s.Label.QuotedIn(string(recording)) {
			t.Errorf("%s: no recording holds the line %q (%v)", s.Name, s.Label.Line, err)
		}
		if detail := machineDetails.Find(recording); detail != nil {
			t.Errorf("%s: the recording holds %q", s.Name, detail)
		}
		if !s.Label.Healthy() && len(s.Label.Says) == 0 {
			t.Errorf("%s: the label does not say what an answer must hold", s.Name)
		}
		for _, cause := range s.Label.Cause {
			if !v1.Cause(cause).Known() {
				t.Errorf("%s: %s is not a cause", s.Name, cause)
			}
		}
	}
	if recordings, _ := filepath.Glob(filepath.Join(dir, "*", "*.txtar")); len(recordings) != len(scenarios) {
		t.Errorf("there are %d recordings for %d scenarios", len(recordings), len(scenarios))
	}
}
