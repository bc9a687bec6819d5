// Package imagetest builds images and serves them from a registry on loopback, for tests.
package imagetest

import (
	"archive/tar"
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	oci "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// Entry is one entry of a layer.
type Entry struct {
	tar.Header
	Content string
}

// File is an executable file.
func File(path, content string) Entry {
	return Entry{tar.Header{Name: path, Mode: 0o755, Size: int64(len(content))}, content}
}

// Link is a link of the type tar.TypeSymlink or tar.TypeLink.
func Link(kind byte, path, target string) Entry {
	return Entry{Header: tar.Header{Name: path, Typeflag: kind, Linkname: target, Mode: 0o777}}
}

// Archive is an uncompressed layer.
func Archive(t testing.TB, entries ...Entry) []byte {
	t.Helper()
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, entry := range entries {
		check(t, writer.WriteHeader(&entry.Header))
		_, err := io.WriteString(writer, entry.Content)
		check(t, err)
	}
	check(t, writer.Close())
	return archive.Bytes()
}

// Image is a Linux image with a layer that holds /bin/sh, and one that holds the entries.
func Image(t testing.TB, architecture string, config oci.Config, entries ...Entry) oci.Image {
	t.Helper()
	image, err := mutate.ConfigFile(empty.Image, &oci.ConfigFile{OS: "linux", Architecture: architecture, Config: config})
	check(t, err)
	for _, archive := range [][]byte{Archive(t, File("bin/sh", "\x7fELF\x00")), Archive(t, entries...)} {
		layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive)), nil })
		check(t, err)
		image, err = mutate.AppendLayers(image, layer)
		check(t, err)
	}
	return image
}

// Index is a multi-platform index, with an attestation's entry as builders add one.
func Index(t testing.TB, images ...oci.Image) oci.ImageIndex {
	t.Helper()
	index := mutate.AppendManifests(empty.Index, mutate.IndexAddendum{
		Add: empty.Image, Descriptor: oci.Descriptor{Platform: &oci.Platform{OS: "unknown", Architecture: "unknown"}},
	})
	for _, image := range images {
		config, err := image.ConfigFile()
		check(t, err)
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: oci.Descriptor{Platform: config.Platform()}})
	}
	return index
}

// Registry is a real registry in this process.
type Registry struct {
	*httptest.Server
	Host string
	// Requests counts what was asked since the last push.
	Requests  atomic.Int64
	intercept atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
	t         testing.TB
}

// NewRegistry starts a registry, and gives the test an empty home, so that it finds no logins and no cache.
func NewRegistry(t testing.TB) *Registry {
	home := t.TempDir()
	for variable := range strings.FieldsSeq("HOME USERPROFILE LocalAppData XDG_CACHE_HOME XDG_CONFIG_HOME XDG_RUNTIME_DIR DOCKER_CONFIG") {
		t.Setenv(variable, home)
	}
	t.Setenv("REGISTRY_AUTH_FILE", filepath.Join(home, "auth.json"))
	r, handler := &Registry{t: t}, registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.Requests.Add(1)
		if intercept := r.intercept.Load(); intercept == nil || !(*intercept)(w, request) {
			handler.ServeHTTP(w, request)
		}
	}))
	t.Cleanup(r.Close)
	r.Host = strings.TrimPrefix(r.URL, "http://")
	return r
}

// Intercept puts a handler in front of the registry. It returns true for the requests that it has answered.
func (r *Registry) Intercept(handler func(http.ResponseWriter, *http.Request) bool) {
	r.intercept.Store(&handler)
}

// Push stores an image or index as REPOSITORY:TAG, and returns its whole name.
func (r *Registry) Push(tag string, image remote.Taggable) string {
	r.t.Helper()
	ref, err := name.ParseReference(r.Host + "/" + tag)
	check(r.t, err)
	check(r.t, remote.Push(ref, image))
	r.Requests.Store(0)
	return ref.String()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
