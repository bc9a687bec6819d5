package image

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image/imagetest"
)

func authsFor(host, password string) string {
	return fmt.Sprintf(`{"auths": {%q: {"username": "ci", "password": %q}}}`, host, password)
}

// requireToken makes a registry hand out a token for one login, and want it on every request.
func requireToken(registry *imagetest.Registry) {
	registry.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if _, password, _ := r.BasicAuth(); r.URL.Path == "/token" && password == "sesame" {
			fmt.Fprint(w, `{"token": "granted"}`)
			return true
		}
		if r.Header.Get("Authorization") == "Bearer granted" {
			return false
		}
		w.Header().Set("WWW-Authenticate", `Bearer realm="`+registry.URL+`/token"`)
		w.WriteHeader(http.StatusUnauthorized)
		return true
	})
}

func TestLoginRequired(t *testing.T) {
	for name, test := range map[string]struct {
		docker, podman, secret string
		useSecrets             bool
		wantNote               string
	}{
		"no login":                {wantNote: "wants a login"},
		"wrong password":          {docker: "stale", wantNote: "docker login"},
		"Docker":                  {docker: "sesame"},
		"Podman beside Docker":    {podman: "sesame"},
		"pull Secret":             {secret: "sesame", docker: "stale", useSecrets: true},
		"pull Secret, not wanted": {secret: "sesame", wantNote: "or pass --use-pull-secrets"},
		"pull Secret, unreadable": {useSecrets: true, wantNote: "pull Secret pull, which could not be read"},
	} {
		t.Run(name, func(t *testing.T) {
			registry := imagetest.NewRegistry(t)
			pod := podOf(registry.Push("shop:1", shop(t, "amd64")))
			pod.Spec.ImagePullSecrets = []corev1.LocalObjectReference{{Name: "pull"}}
			requireToken(registry)
			hostFor := func(password string) string {
				return map[bool]string{true: registry.Host, false: "other.invalid"}[password != ""]
			}
			writeFile(t, filepath.Join(os.Getenv("DOCKER_CONFIG"), "config.json"), authsFor(hostFor(test.docker), cmp.Or(test.docker, "x")))
			writeFile(t, os.Getenv("REGISTRY_AUTH_FILE"), authsFor(hostFor(test.podman), cmp.Or(test.podman, "x")))
			cluster := objects{}
			if test.secret != "" {
				cluster["/api/v1/namespaces/shop/secrets/pull"] = `{"data": {".dockerconfigjson": "` +
					base64.StdEncoding.EncodeToString([]byte(authsFor(registry.Host, test.secret))) + `"}}`
			}
			got := inspect(t, Options{Cluster: cluster, UsePullSecrets: test.useSecrets}, pod)
			if got.wantNote(t, test.wantNote); test.wantNote == "" {
				got.wantDemand(t)
			}
		})
	}
}

func TestALoginGoesOnlyWhereItIsFor(t *testing.T) {
	for _, test := range []struct {
		key, repository string
		want            bool
	}{
		{"https://index.docker.io/v1/", "postgres", true},
		{"docker.io", "postgres", true},
		{"*.example.com", "eu.example.com/shop", true},
		{"example.com/team", "example.com/team/shop", true},
		{"*.example.com", "a.b.example.com/shop", false},
		{"example.com", "example.com.test/shop", false},
		{"example.com", "example.com:5000/shop", false},
		{"example.com/team", "example.com/team2/shop", false},
	} {
		repository, err := name.NewRepository(test.repository)
		if got := parseAuths([]byte(authsFor(test.key, "x"))).find(repository) != nil; err != nil || got != test.want {
			t.Errorf("%s for %s: got %t, %v", test.key, test.repository, got, err)
		}
	}
}

// Beside each troubled registry stands a sound one, whose image must be read all the same.
func TestTroubledRegistries(t *testing.T) {
	hang := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	top, _ := shop(t, "amd64").Layers()
	for name, test := range map[string]struct {
		path       string
		handler    http.HandlerFunc
		wantNote   string
		wantConfig bool
	}{
		"slow":           {"/", hang, "the 3s allowed for reading", false},
		"slow layer":     {digestOf(t, top[1]), hang, "was read only in part", true},
		"down":           {"", nil, "cannot be reached from here", false},
		"failing":        {"/manifests/", status(http.StatusBadGateway), "answered 502 Bad Gateway", false},
		"rate-limiting":  {"/manifests/", status(http.StatusTooManyRequests), "is rate-limiting", false},
		"not a registry": {"/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") }, "manifest is malformed", false},
		"endless manifest": {"/manifests/", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.Copy(w, zeros{}) }, "more than 8 MiB",
			false},
	} {
		t.Run(name, func(t *testing.T) {
			troubled, sound := imagetest.NewRegistry(t), imagetest.NewRegistry(t)
			bad := podOf(troubled.Push("shop:1", shop(t, "amd64")))
			good := podOf(sound.Push("shop:1", imagetest.Image(t, "arm64", shopConfig, imagetest.File("app/start", guard+"\n"))))
			var hits atomic.Int64
			troubled.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				if !strings.Contains(r.URL.Path, test.path) {
					return false
				}
				hits.Add(1)
				test.handler(w, r)
				return true
			})
			if test.handler == nil {
				troubled.Close()
			}
			set := &evidence.Set{}
			NewReader(Options{}).Inspect(t.Context(), set, []evidence.ImageQuery{{Pod: bad, Container: "app"}, {Pod: good, Container: "app"}})
			if len(set.Notes) != 1 || !strings.Contains(set.Notes[0].Text, test.wantNote) {
				t.Errorf("got the notes %v, want %q", set.Notes, test.wantNote)
			}
			if start := bad.Starts["app"]; (set.ImageConfig(bad.Spec.Containers[0].Image) != nil) != test.wantConfig || start.Defect != "" ||
				start.Demands != nil {
				t.Errorf("got %+v and %+v", set.Images[bad.Spec.Containers[0].Image], start)
			}
			if (result{EntrypointResult: good.Starts["app"]}).wantDemand(t); hits.Load() > 2 {
				t.Errorf("the registry was asked %d times", hits.Load())
			}
		})
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

type countingWriter struct {
	io.Writer
	count *atomic.Int64
}

func (c countingWriter) Write(p []byte) (int, error) {
	c.count.Add(int64(len(p)))
	return c.Writer.Write(p)
}

// writeGigabyte streams a layer of 1 GiB in files of the given size, with the script before or after them.
func writeGigabyte(w io.Writer, fileSize int64, scriptFirst bool) error {
	archive, script := tar.NewWriter(w), imagetest.File("app/start", guard)
	add := func(header tar.Header, content io.Reader) error {
		err := archive.WriteHeader(&header)
		_, copyErr := io.CopyN(archive, content, header.Size)
		return errors.Join(err, copyErr, archive.Flush())
	}
	var err error
	if scriptFirst {
		err = add(script.Header, strings.NewReader(script.Content))
	}
	for i := int64(0); i < (1<<30)/fileSize && err == nil; i++ {
		err = add(tar.Header{Name: fmt.Sprint("model/", i), Mode: 0o644, Size: fileSize}, zeros{})
	}
	return errors.Join(err, add(script.Header, strings.NewReader(script.Content)))
}

func TestGigabyteLayer(t *testing.T) {
	for name, test := range map[string]struct {
		fileSize            int64
		scriptFirst, packed bool
		wantNote            string
	}{
		"script at its start": {fileSize: 1 << 20, scriptFirst: true, wantNote: "the cap of 128 MiB"},
		"script at its end":   {fileSize: 1 << 20, wantNote: "the cap of 128 MiB"},
		"packed very small":   {fileSize: 1 << 30, packed: true, wantNote: "unpacks to more than the cap"},
	} {
		t.Run(name, func(t *testing.T) {
			registry, image := imagetest.NewRegistry(t), shop(t, "amd64")
			pod := podOf(registry.Push("shop:1", image))
			top, _ := image.Layers()
			var sent atomic.Int64
			digest := digestOf(t, top[1])
			registry.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				if !strings.HasSuffix(r.URL.Path, digest) {
					return false
				}
				var out io.Writer = countingWriter{w, &sent}
				if test.packed {
					out, _ = gzip.NewWriterLevel(out, gzip.BestSpeed)
				}
				_ = writeGigabyte(out, test.fileSize, test.scriptFirst) // the client hangs up
				return true
			})
			got := inspect(t, Options{}, pod)
			if got.wantNote(t, test.wantNote); test.scriptFirst {
				got.wantDemand(t)
			}
			// The sockets' buffers take a little more than the client reads.
			if got.Config == nil || got.Defect != "" || sent.Load() > maxImageBytes+32<<20 {
				t.Errorf("got %+v and %+v after %d bytes", got.Image, got.EntrypointResult, sent.Load())
			}
		})
	}
}

func TestUntrustedCertificate(t *testing.T) {
	imagetest.NewRegistry(t) // for its empty home
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	inspect(t, Options{}, podOf(strings.TrimPrefix(server.URL, "https://")+"/shop:1")).wantNote(t, "is not trusted here")
}

// The guard is tested as a function: nothing here opens a connection.
func TestAddressGuard(t *testing.T) {
	for _, test := range []struct {
		address string
		plain   bool
		want    error
	}{
		{"169.254.169.254:443", false, errLinkLocal},
		{"[::ffff:169.254.0.1]:443", false, errLinkLocal},
		{"[fe80::1%eth0]:443", false, errLinkLocal},
		{"[fd00:ec2::254]:443", false, errLinkLocal},
		{"192.0.2.1:443", false, nil},
		{"10.0.0.1:443", false, nil},
		{"10.0.0.1:80", true, errPlainHTTP},
		{"127.0.0.2:5000", true, nil},
		{"[::1]:5000", true, nil},
	} {
		if got := checkDial(test.address, test.plain); !errors.Is(got, test.want) {
			t.Errorf("dialling %s: got %v, want %v", test.address, got, test.want)
		}
	}
	for _, test := range []struct {
		registry, url string
		want          error
	}{
		{"example.com", "https://cdn.example.com/blob", nil},
		{"example.com", "https://169.254.169.254/token", errLinkLocal},
		{"example.com", "http://example.com/v2/", errPlainHTTP},
		{"example.com", "http://localhost:8080/", errPlainHTTP},
		{"10.0.0.1:5000", "http://10.0.0.1:5000/v2/", errPlainHTTP},
		{"localhost:5000", "http://localhost:5000/v2/", nil},
		{"localhost:5000", "http://example.com/token", errPlainHTTP},
		{"localhost:5000", "http://[fe80::1]/", errLinkLocal},
	} {
		parsed, _ := url.Parse(test.url)
		if got := checkURL(parsed, isLoopback(test.registry)); !errors.Is(got, test.want) {
			t.Errorf("%s from %s: got %v, want %v", test.url, test.registry, got, test.want)
		}
	}
}
