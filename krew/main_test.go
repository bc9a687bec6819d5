package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"go.yaml.in/yaml/v3"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// pack returns an archive, of the kind that its name says, with those files.
func pack(t *testing.T, name string, files ...string) []byte {
	t.Helper()
	tree := fstest.MapFS{}
	for _, file := range files {
		tree[file] = &fstest.MapFile{Data: []byte(name), Mode: fs.ModePerm}
	}
	var out bytes.Buffer
	if strings.HasSuffix(name, ".zip") {
		writer := zip.NewWriter(&out)
		must(t, writer.AddFS(tree))
		must(t, writer.Close())
		return out.Bytes()
	}
	compressor := gzip.NewWriter(&out)
	writer := tar.NewWriter(compressor)
	must(t, writer.AddFS(tree))
	must(t, writer.Close())
	must(t, compressor.Close())
	return out.Bytes()
}

func generate(t *testing.T, downloadURL string, archives map[string][]byte) (string, error) {
	t.Helper()
	dist := t.TempDir()
	for name, content := range archives {
		must(t, os.WriteFile(filepath.Join(dist, name), content, 0o600))
	}
	out := filepath.Join(dist, "krew", "why-crash.yaml")
	return out, run([]string{"--dist", dist, "--download-url", downloadURL, "--out", out})
}

// manifest has the fields of krew's Plugin that depend on the build.
type manifest struct {
	Metadata struct{ Name string }
	Spec     struct {
		Version   string
		Platforms []struct {
			Selector struct {
				MatchLabels struct{ OS, Arch string } `yaml:"matchLabels"`
			}
			URI, SHA256, Bin string
		}
	}
}

func load(t *testing.T, path string) *manifest {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	var m manifest
	must(t, yaml.Unmarshal(content, &m))
	return &m
}

const (
	linux   = "kubectl-why_crash_v1.2.3_linux_s390x.tar.gz"
	windows = "kubectl-why_crash_v1.2.3_windows_arm64.zip"
)

func TestManifestDescribesTheArchives(t *testing.T) {
	archives := map[string][]byte{
		linux:           pack(t, linux, "kubectl-why_crash", "LICENSE"),
		windows:         pack(t, windows, "kubectl-why_crash.exe", "LICENSE"),
		"checksums.txt": []byte("not an archive"),
	}
	out, err := generate(t, "https://example.com/files/", archives)
	must(t, err)
	m := load(t, out)
	got := fmt.Sprint(m.Metadata.Name, " ", m.Spec.Version, m.Spec.Platforms)
	want := fmt.Sprintf("why-crash v1.2.3[{{{linux s390x}} https://example.com/files/v1.2.3/%s %x kubectl-why_crash} "+
		"{{{windows arm64}} https://example.com/files/v1.2.3/%s %x kubectl-why_crash.exe}]",
		linux, sha256.Sum256(archives[linux]), windows, sha256.Sum256(archives[windows]))
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestBadArchivesLeaveNoManifest(t *testing.T) {
	const address = "https://example.com"
	good := pack(t, linux, "kubectl-why_crash", "LICENSE")
	for _, test := range []struct {
		want, address string
		archives      map[string][]byte
	}{
		{"no archives", address, nil},
		{"no LICENSE", address, map[string][]byte{linux: pack(t, linux, "kubectl-why_crash")}},
		{"no kubectl-why_crash.exe", address, map[string][]byte{windows: pack(t, windows, "kubectl-why_crash", "LICENSE")}},
		{"unexpected EOF", address, map[string][]byte{linux: good[:len(good)/2]}},
		{"both v1.2.3 and v1.2.4", address, map[string][]byte{linux: good, strings.Replace(linux, ".3", ".4", 1): good}},
		{"two archives for linux/s390x", address, map[string][]byte{linux: good, strings.Replace(linux, ".tar.gz", ".zip", 1): good}},
		{"not a semantic version", address, map[string][]byte{strings.Replace(linux, ".3", "", 1): good}},
		{"set --download-url", "", map[string][]byte{linux: good}},
	} {
		t.Run(test.want, func(t *testing.T) {
			out, err := generate(t, test.address, test.archives)
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("error: %v", err)
			}
			if _, err := os.Stat(out); err == nil {
				t.Error("a manifest was written")
			}
		})
	}
}

// Krew reads every YAML file in plugins/, and refuses one whose name is not that of the plugin in it.
func TestCommittedIndex(t *testing.T) {
	files, err := filepath.Glob("../plugins/*.yaml")
	if err != nil || len(files) != 1 {
		t.Fatalf("plugins/ has %q (%v)", files, err)
	}
	m := load(t, files[0])
	if filepath.Base(files[0]) != m.Metadata.Name+".yaml" || len(m.Spec.Platforms) == 0 {
		t.Fatalf("%s describes %q, for %d platforms", files[0], m.Metadata.Name, len(m.Spec.Platforms))
	}
	// It is what the template gives for its own archives.
	var archives []archive
	for _, p := range m.Spec.Platforms {
		archives = append(archives, archive{path.Base(p.URI), m.Spec.Version, p.Selector.MatchLabels.OS, p.Selector.MatchLabels.Arch, p.SHA256})
	}
	downloadURL, _, _ := strings.Cut(m.Spec.Platforms[0].URI, "/"+m.Spec.Version+"/")
	rendered, err := renderManifest(archives, downloadURL)
	must(t, err)
	if committed, _ := os.ReadFile(files[0]); !bytes.Equal(committed, rendered) {
		t.Errorf("%s should be:\n%s", files[0], rendered)
	}
}
