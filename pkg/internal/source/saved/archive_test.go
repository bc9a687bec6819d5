package saved

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

func check(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func addToTar(t testing.TB, archive *tar.Writer, name, content string) {
	t.Helper()
	check(t, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Mode: 0o600}))
	_, err := io.WriteString(archive, content)
	check(t, err)
}

func (f files) tar(t testing.TB) string {
	var data bytes.Buffer
	archive := tar.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		addToTar(t, archive, name, f[name])
	}
	check(t, archive.Close())
	return data.String()
}

func (f files) zip(t testing.TB) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		w, err := archive.Create(name)
		check(t, err)
		_, err = io.WriteString(w, f[name])
		check(t, err)
	}
	check(t, archive.Close())
	return data.String()
}

func gzipped(t testing.TB, content string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	_, err := io.WriteString(w, content)
	check(t, err, w.Close())
	return data.String()
}

func TestArchivesByContent(t *testing.T) {
	content := files{"../case/pod": crashed, "case/previous.log": oneLog, "__MACOSX/case/x": "noise"}
	for name, archive := range map[string]string{
		"tar": content.tar(t), "tar.gz": gzipped(t, content.tar(t)), "zip": content.zip(t),
		"nested": gzipped(t, files{"inner": content.zip(t)}.tar(t)),
	} {
		t.Run(name, func(t *testing.T) {
			folder := files{"evidence.txt": archive}.write(t)
			for _, options := range []Options{
				{Paths: []string{filepath.Join(folder, "evidence.txt")}}, {Paths: []string{folder}}, fromStdin(archive),
			} {
				wantContents(t, read(t, options), api+" api=Error,1 previous():2")
			}
		})
	}
}

func TestArchiveCutShort(t *testing.T) {
	archive := files{"a": crashed, "b": strings.Repeat("\x00\x01", 4000)}.tar(t)
	wantContents(t, read(t, fromStdin(archive[:1100])), api+" api=Error,1", "note unavailable")
}

func TestLinksAreNotFollowed(t *testing.T) {
	folder := files{"pod": crashed}.write(t)
	if err := os.Symlink(files{"log": oneLog}.write(t), filepath.Join(folder, "elsewhere")); err != nil {
		t.Skip("this system has no symbolic links:", err)
	}
	wantContents(t, read(t, Options{Paths: []string{folder}}), api+" api=Error,1")
}

// endless repeats a byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestLimits(t *testing.T) {
	small := limits{files: 3, nesting: 2, unpacked: 4 << 20, ratio: 100, ratioFrom: 1 << 20, buffered: 300 << 10}
	repetitive := strings.Repeat("the same line\n", 200_000)
	for want, inputs := range map[string][]string{
		"limit of 3 files":         {files{"a": "a", "b": "b", "c": "c", "d": "d"}.tar(t)},
		"deeper than the limit":    {gzipped(t, gzipped(t, gzipped(t, oneLog))), files{"a": files{"b": files{"c": oneLog}.zip(t)}.tar(t)}.zip(t)},
		"100 times its size":       {gzipped(t, repetitive), files{"a": repetitive}.zip(t)},
		"unpacks to more than the": {files{"a": repetitive + repetitive}.tar(t)},
		"output of one command":    {strings.Repeat(crashed, 1000)},
	} {
		for _, input := range inputs {
			w := walker{ctx: t.Context(), input: newParsedInput(scope{selector: labels.Everything()}), limits: small}
			wantError(t, w.root("-", strings.NewReader(input)), want)
		}
	}
	if _, err := Read(t.Context(), Options{Paths: []string{"-"}, Stdin: endless('x')}); !errors.Is(err, paste.ErrLongLine) {
		t.Errorf("an endless line gives %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Read(stopped, Options{Paths: []string{"-"}, Stdin: endless('\n')}); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted read gives %v", err)
	}
}

func TestLongOutputKeepsItsEnd(t *testing.T) {
	long := strings.Repeat("12:00:00 INFO a request was served\n", 100_000)
	set := read(t, fromStdin("$ kubectl logs api-7c9f6d8b5-x2x7k\n"+long+oneLog+"$ kubectl describe pod\n"+crashed))
	logs := set.Pods[0].Logs
	if len(set.Pods) != 1 || len(logs) != 1 || !strings.HasSuffix(logs[0].Text, oneLog) || len(logs[0].Text) > len(long)/2 {
		t.Errorf("read as %q", contents(set))
	}
}

func TestLargeInputKeepsWhatMatters(t *testing.T) {
	g := gather{namespaces: 10, pods: 4, events: 250, logSize: 400 << 10}
	inOrder, logsFirst := files{}, files{}
	g.generate(t, func(name, content string) {
		inOrder[name], logsFirst[strings.Replace(name, "must-gather/", fmt.Sprint(!strings.HasSuffix(name, ".log"), "/"), 1)] = content, content
	})
	for name, content := range map[string]files{"in order": inOrder, "logs before their pods": logsFirst} {
		set := read(t, fromStdin(content.tar(t)))
		if want := (v1.Examined{Pods: 40, Workloads: 3}); set.Examined != want || len(set.Pods) != 3*g.pods {
			t.Errorf("%s: examined %+v and kept %d pods, want %+v and those of three namespaces", name, set.Examined, len(set.Pods), want)
		}
		g.verify(t, set)
	}
}
