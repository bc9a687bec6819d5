package layers_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"

	"github.com/why-crash/why-crash/pkg/internal/image/imagetest"
	"github.com/why-crash/why-crash/pkg/internal/image/layers"
)

type entry = imagetest.Entry

var regular, link, archiveOf = imagetest.File, imagetest.Link, imagetest.Archive

func sourceOf(data []byte) layers.Source {
	return layers.Source{Open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }}
}

var errUnreachable = errors.New("unreachable")

var unreachable = layers.Source{Open: func() (io.ReadCloser, error) { return nil, errUnreachable }}

func TestFind(t *testing.T) {
	old := []entry{regular("app/run", "old")}
	for name, test := range map[string]struct {
		older, newer []entry
		// want is the content of /app/run; empty if it is absent.
		want string
	}{
		"older layer":            {old, []entry{regular("app/other", "")}, "old"},
		"newer layer wins":       {old, []entry{regular("./app/run", "new")}, "new"},
		"whiteout":               {old, []entry{regular("app/.wh.run", "")}, ""},
		"whiteout of the folder": {old, []entry{regular(".wh.app", "")}, ""},
		"opaque folder":          {old, []entry{regular("app/.wh..wh..opq", "")}, ""},
		"opaque, and refilled":   {old, []entry{regular("app/.wh..wh..opq", ""), regular("app/run", "new")}, "new"},
		"folder became a file":   {old, []entry{regular("app", "")}, ""},
		"relative link":          {[]entry{regular("opt/real", "old")}, []entry{link(tar.TypeSymlink, "app/run", "../opt/real")}, "old"},
		"linked folder":          {[]entry{link(tar.TypeSymlink, "app", "/opt/v2")}, []entry{regular("opt/v2/run", "new")}, "new"},
		"link out of the root":   {[]entry{regular("real", "old")}, []entry{link(tar.TypeSymlink, "app/run", "../../../real")}, "old"},
		"dangling link":          {old, []entry{link(tar.TypeSymlink, "app/run", "gone")}, ""},
		"hard link":              {old, []entry{regular("real", "new"), link(tar.TypeLink, "app/run", "real")}, "new"},
		"hard link downwards":    {[]entry{regular("real", "old")}, []entry{link(tar.TypeLink, "app/run", "real")}, "old"},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := layers.New([]layers.Source{sourceOf(archiveOf(t, test.older...)), sourceOf(archiveOf(t, test.newer...))}).Find("/bin/run",
				"/app/run")
			if file.Text != test.want || errors.Is(err, fs.ErrNotExist) != (test.want == "") {
				t.Errorf("got %q, %v; want %q", file.Text, err, test.want)
			}
		})
	}
}

func TestUnknownIsNotAbsent(t *testing.T) {
	whole := archiveOf(t, regular("a", strings.Repeat("x", 2000)))
	for name, source := range map[string]layers.Source{
		"unreachable":    unreachable,
		"cut short":      sourceOf(whole[:1000]),
		"not an archive": sourceOf(bytes.Repeat([]byte("junk"), 500)),
		"link loop":      sourceOf(archiveOf(t, link(tar.TypeSymlink, "run", "run"))),
		"wrong digest": {Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.MultiReader(bytes.NewReader(whole), iotest.ErrReader(errUnreachable))), nil
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := layers.New([]layers.Source{sourceOf(archiveOf(t, regular("run", "stale"))), source}).Find("/run"); err == nil ||
				errors.Is(err, fs.ErrNotExist) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestOlderLayersAreLeftAlone(t *testing.T) {
	files := layers.New([]layers.Source{unreachable, sourceOf(archiveOf(t, regular("usr/bin/run", "#!/bin/sh\r\nx")))})
	if file, err := files.Find("/usr/sbin/run", "/usr/bin/run"); err != nil || file.Head != "#!/bin/sh\r" || files.Err() != nil {
		t.Errorf("got %+v, %v, %v", file, err, files.Err())
	}
}

func TestList(t *testing.T) {
	names, err := layers.New([]layers.Source{
		sourceOf(archiveOf(t, regular("real/b", ""), regular("real/gone", ""), regular("real/sub/deep", ""))),
		sourceOf(archiveOf(t, link(tar.TypeSymlink, "d", "real"), regular("real/a", ""), regular("real/.wh.gone", ""))),
	}).List("/d")
	if err != nil || !slices.Equal(names, []string{"a", "b", "sub"}) {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestCompression(t *testing.T) {
	archive := archiveOf(t, regular("run", "text"))
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write(archive)
	zipper.Close()
	encoder, _ := zstd.NewWriter(nil)
	for name, data := range map[string][]byte{"gzip": zipped.Bytes(), "zstd": encoder.EncodeAll(archive, nil)} {
		files := layers.New([]layers.Source{sourceOf(data)})
		if file, err := files.Find("/run"); file.Text != "text" {
			t.Errorf("%s: got %q, %v", name, file.Text, err)
		}
		files.Close()
	}
}

func TestSavedListing(t *testing.T) {
	var saved []byte
	first := sourceOf(archiveOf(t, regular("run", "text")))
	first.Save = func(listing []byte) { saved = listing }
	if _, err := layers.New([]layers.Source{first}).List("/"); err != nil {
		t.Fatal(err)
	}
	again := unreachable
	again.Load = func() []byte { return saved }
	if file, err := layers.New([]layers.Source{again}).Find("/run"); file.Text != "text" {
		t.Errorf("from the listing: got %q, %v", file.Text, err)
	}
	saved[len(saved)/2] ^= 1
	if _, err := layers.New([]layers.Source{again}).Find("/run"); !errors.Is(err, errUnreachable) {
		t.Errorf("a damaged listing was used: %v", err)
	}
}
