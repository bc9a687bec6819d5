package edit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// testCase is a plan for a source. From and To are a container, and Before and After a whole pod spec.
type testCase struct {
	Case, Source, Kind, Namespace, Name string
	From, To                            *corev1.Container
	Before, After                       *corev1.PodSpec
	Patch                               json.RawMessage
	AddKeys                             map[string]string
	Values                              []fix.HelmValue
	Keys                                []fix.KeyChange
}

func (c testCase) editor(t *testing.T) *Editor {
	t.Helper()
	ref := evidence.Ref{Kind: cmp.Or(c.Kind, evidence.KindDeployment), Namespace: cmp.Or(c.Namespace, "shop"), Name: cmp.Or(c.Name, "web")}
	plan := fix.Plan{Trust: v1.TrustReady, Target: fix.Target{Ref: ref}, Before: c.Before, After: c.After, Values: c.Values, Keys: c.Keys}
	if ref.Kind != evidence.KindPod {
		plan.Target.Workload = &evidence.Workload{}
	}
	if c.From != nil {
		c.From.Name, c.To.Name = cmp.Or(c.From.Name, "app"), cmp.Or(c.From.Name, "app")
		plan.Target.Container = c.From.Name
		plan.Before, plan.After = &corev1.PodSpec{Containers: []corev1.Container{*c.From}}, &corev1.PodSpec{Containers: []corev1.Container{*c.To}}
	}
	if c.Patch != nil {
		plan.Patches = []fix.ObjectPatch{{Ref: ref, Patch: string(c.Patch)}}
	}
	for key, value := range c.AddKeys {
		entries := []fix.Entry{{Key: key, Value: fix.Literal(value)}}
		plan.Operations = append(plan.Operations, fix.AddKeys{Kind: ref.Kind, Name: ref.Name, Entries: entries})
	}
	source, err := Open(c.Source)
	if err != nil {
		t.Fatal(err)
	}
	report := &v1.Report{Findings: []v1.Finding{{Fixes: []v1.Fix{{Trust: plan.Trust}}}}}
	editor := &Editor{Source: source, Report: report, Plans: [][]fix.Plan{{plan}}}
	editor.Show(t.Context(), false)
	return editor
}

func write(t *testing.T, e *Editor) v1.AppliedFix {
	e.Write(t.Context(), func(v1.Trust) bool { return true }, func(string) bool { return true })
	return e.Report.Applied[0]
}

// enter writes files to a new working folder.
func enter(t *testing.T, files []txtar.File, convert func(string) string) {
	t.Chdir(t.TempDir())
	for _, f := range files {
		must(t, os.MkdirAll(filepath.Dir(f.Name), 0o755))
		must(t, os.WriteFile(f.Name, []byte(convert(string(f.Data))), 0o644))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func snapshot(t *testing.T) map[string]string {
	all := map[string]string{}
	must(t, filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(name)
			all[name] = string(data)
		}
		return err
	}))
	return all
}

func unchanged(text string) string { return text }

func asOnWindows(text string) string {
	return strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\r\n")
}

// An archive's comment lists the cases, and its last file has their diffs. UPDATE=1 rewrites that.
func TestCases(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		must(t, err)
		var cases []testCase
		must(t, yaml.UnmarshalStrict(archive.Comment, &cases))
		files, want := archive.Files[:len(archive.Files)-1], &archive.Files[len(archive.Files)-1]
		var got strings.Builder
		for _, c := range cases {
			t.Run(c.Case, func(t *testing.T) {
				report := run(t, c, files, unchanged)
				printed := report.Findings[0].Fixes[0]
				fmt.Fprintf(&got, "## %s\n%s", c.Case, printed.Diff)
				for _, caveat := range printed.Caveats {
					fmt.Fprintf(&got, "%s: %s\n", printed.Trust, caveat)
				}
				for _, note := range report.Notes {
					fmt.Fprintf(&got, "%s: %s\n", note.Code, note.Text)
				}
				if other := run(t, c, files, asOnWindows); other.Applied[0].Outcome != report.Applied[0].Outcome {
					t.Errorf("with CRLF and no last line end: %+v", other.Applied[0])
				}
			})
		}
		if os.Getenv("UPDATE") != "" {
			want.Data = []byte(got.String())
			must(t, os.WriteFile(name, txtar.Format(archive), 0o644))
		}
		if diff := gocmp.Diff(string(want.Data), got.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

// run writes a case. It checks that a second run changes nothing, and that git and patch make the same files of the diff.
func run(t *testing.T, c testCase, files []txtar.File, convert func(string) string) *v1.Report {
	enter(t, files, convert)
	before, editor := snapshot(t), c.editor(t)
	applied, printed, after := write(t, editor), editor.Report.Findings[0].Fixes[0], snapshot(t)
	if maps.Equal(before, after) != (applied.Outcome == v1.FixSkipped) {
		t.Fatalf("the files do not match the outcome %+v", applied)
	}
	if applied.Outcome == v1.FixSkipped {
		return editor.Report
	}
	if again := write(t, c.editor(t)); !strings.Contains(again.Reason, "already has this fix") || !maps.Equal(after, snapshot(t)) {
		t.Errorf("the second run gave %+v", again)
	}
	git, caveats := []string{"git", "apply"}, strings.Join(printed.Caveats, " ")
	if strings.Contains(caveats, "--unidiff-zero") {
		git = append(git, "--unidiff-zero")
	}
	for _, tool := range [][]string{git, {"patch", "-p1", "--binary", "--fuzz=0"}} {
		if _, err := exec.LookPath(tool[0]); err != nil || strings.Contains(caveats, "is masked") {
			continue
		}
		enter(t, files, convert)
		command := exec.Command(tool[0], tool[1:]...)
		command.Stdin = strings.NewReader(printed.Diff)
		if output, err := command.CombinedOutput(); err != nil || !maps.Equal(after, snapshot(t)) {
			t.Errorf("%s: %v: %s\n%q", tool[0], err, output, printed.Diff)
		}
	}
	return editor.Report
}

const webManifest = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web} # é\n" +
	"spec: {template: {spec: {containers: [{name: app, image: a}]}}}\n"

func newImage() testCase {
	return testCase{Source: ".", From: &corev1.Container{Image: "a"}, To: &corev1.Container{Image: "b"}}
}

func TestEncodingStays(t *testing.T) {
	for name, convert := range map[string]func(string) string{
		"BOM": func(text string) string { return "\ufeff" + text },
		"UTF-16": func(text string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		},
	} {
		files := []txtar.File{{Name: "my web.yaml", Data: []byte(webManifest)}}
		if name == "BOM" {
			run(t, newImage(), files, convert)
		}
		enter(t, files, convert)
		write(t, newImage().editor(t))
		if got, want := snapshot(t)["my web.yaml"], convert(strings.Replace(webManifest, "image: a", "image: b", 1)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	enter(t, []txtar.File{{Name: "web.yaml", Data: []byte(strings.Replace(webManifest, "é", "\xe9", 1))}}, unchanged)
	if applied := write(t, newImage().editor(t)); !strings.Contains(applied.Reason, "not valid UTF-8") {
		t.Errorf("Latin-1 gave %+v", applied)
	}
}

func TestLinkAndModeStay(t *testing.T) {
	enter(t, []txtar.File{{Name: "real/web.yaml", Data: []byte(webManifest)}}, unchanged)
	must(t, os.Chmod("real/web.yaml", 0o750))
	must(t, os.Symlink("real/web.yaml", "link.yaml"))
	applied := write(t, newImage().editor(t))
	link, _ := os.Lstat("link.yaml")
	target, _ := os.Stat("real/web.yaml")
	if applied.Outcome != v1.FixWritten || link.Mode()&fs.ModeSymlink == 0 || target.Mode() != 0o750 || len(snapshot(t)) != 2 {
		t.Errorf("%+v: the link is %v and the file %v", applied, link.Mode(), target.Mode())
	}
}

func TestNothingIsWrittenUnlessConfirmedAndUnchanged(t *testing.T) {
	for reason, confirm := range map[string]func(string) bool{
		"not confirmed":                 func(string) bool { return false },
		"has changed since it was read": func(string) bool { return os.WriteFile("b.yaml", []byte("# saved meanwhile"), 0o644) == nil },
	} {
		config := "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\n"
		enter(t, []txtar.File{{Name: "a.yaml", Data: []byte(webManifest)}, {Name: "b.yaml", Data: []byte(config)}}, unchanged)
		editor := newImage().editor(t)
		editor.Plans[0][0].Patches = []fix.ObjectPatch{{Ref: evidence.Ref{Kind: "ConfigMap", Name: "web"}, Patch: `{"data":{"a":"b"}}`}}
		editor.Write(t.Context(), func(v1.Trust) bool { return true }, confirm)
		applied, files := editor.Report.Applied[0], snapshot(t)
		if !strings.Contains(applied.Reason, reason) || files["a.yaml"] != webManifest || len(files) != 2 {
			t.Errorf("got %+v, and the files %q", applied, files)
		}
	}
}
