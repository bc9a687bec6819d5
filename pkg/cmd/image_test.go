package cmd

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	oci "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/image/imagetest"
)

// runImage runs the image command with no cluster, and returns all its output and its exit code.
func runImage(t *testing.T, args ...string) (string, int) {
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	var out bytes.Buffer
	command := NewCommand(genericiooptions.IOStreams{Out: &out, ErrOut: &out})
	command.SetArgs(append([]string{"image", "--timeout=1m"}, args...))
	var exit *exitError
	if errors.As(command.ExecuteContext(t.Context()), &exit) {
		return out.String(), exit.ExitCode()
	}
	return out.String(), 0
}

func decodeImage(t *testing.T, name string) (document v1.Image) {
	if out, code := runImage(t, name, "-o", "json"); code != 0 || json.Unmarshal([]byte(out), &document) != nil {
		t.Fatalf("exit code %d:\n%s", code, out)
	}
	return document
}

func scripted(t *testing.T, script string) oci.Image {
	return imagetest.Image(t, "amd64", oci.Config{
		Entrypoint: []string{"/start"}, Cmd: []string{"serve", "--password", "opensesame1"},
		Env:          []string{"DB_PASSWORD=opensesame1", "MODE=\x1b[2J"},
		ExposedPorts: map[string]struct{}{"80/tcp": {}, "443/tcp": {}},
	}, imagetest.File("start", script))
}

const shopScript = `#!/bin/sh
[ "$1" = serve ] || exec "$@"
[ -n "$API_TOKEN$API_TOKEN_FILE" ] || { echo "API_TOKEN is required"; exit 1; }
[ -d /data/db ] || : "${OWNER:?}"
exec shop`

func TestImageDocument(t *testing.T) {
	registry := imagetest.NewRegistry(t)
	got := decodeImage(t, registry.Push("shop:1", scripted(t, shopScript)))
	want := []v1.Need{
		{
			Text: "needs API_TOKEN, or API_TOKEN_FILE", AnyOf: [][]string{{"API_TOKEN"}, {"API_TOKEN_FILE"}},
			Message: "API_TOKEN is required", Location: &v1.Location{File: "/start", Line: 3},
		},
		{
			Text: "needs OWNER, unless /data/db exists", AnyOf: [][]string{{"OWNER"}},
			FirstStart: true, Location: &v1.Location{File: "/start", Line: 4},
		},
	}
	if diff := cmp.Diff(want, got.Needs); diff != "" || got.Kind != "Image" || !slices.Equal(got.Secrets, []string{"API_TOKEN"}) {
		t.Errorf("got %+v\n%s", got, diff)
	}

	postgres := registry.Push("library/postgres:17", scripted(t, "#!/bin/sh\n: ${POSTGRES_PASSWORD:?} ${EXTRA:?}; exec db"))
	merged := slices.DeleteFunc(decodeImage(t, postgres).Needs, func(need v1.Need) bool { return need.Location == nil })
	if len(merged) != 2 || merged[0].Rule == "" || merged[1].Text != "needs EXTRA" {
		t.Errorf("the script's needs were not merged with the catalogue's: %+v", merged)
	}

	registry.Close()
	alone := decodeImage(t, postgres)
	if alone.Family == nil || !slices.Contains(alone.Secrets, "POSTGRES_PASSWORD") || len(alone.Notes) != 1 {
		t.Errorf("with the registry down, got %+v", alone)
	}
}

func TestImageOutput(t *testing.T) {
	registry := imagetest.NewRegistry(t)
	shop := registry.Push("shop:1.0", scripted(t, shopScript))
	for name, test := range map[string]struct {
		args []string
		code int
		want string
	}{
		"text":           {[]string{shop, "--details"}, 0, "Checked at /start:3"},
		"YAML":           {[]string{shop, "-o", "yaml"}, 0, "kind: Image"},
		"Markdown":       {[]string{shop, "-o", "markdown"}, 0, "80, 443"},
		"other command":  {[]string{shop, "--", "migrate"}, 0, "the program itself may need more"},
		"catalogue only": {[]string{registry.Host + "/postgres:17", "--registry", "never"}, 0, "POSTGRES_PASSWORD"},
		"many checks":    {[]string{registry.Host + "/sclorg/mysql-80-c9s", "--registry", "never"}, 0, "special cases, with --details"},
		"CRLF":           {[]string{registry.Push("crlf:1", scripted(t, "#!/bin/sh\r\n"))}, 1, "Windows line endings"},
		"missing tag":    {[]string{registry.Host + "/shop:1.1"}, 2, registry.Host + ": 1.0"},
		"unknown":        {[]string{shop, "--registry", "never"}, 2, "the catalogue does not know it"},
		"other platform": {[]string{shop, "--platform", "linux/s390x"}, 2, "only for linux/amd64"},
		"bad platform":   {[]string{shop, "--platform", "arm64"}, 2, "must be OS/ARCH"},
		"bad timeout":    {[]string{shop, "--timeout", "0"}, 2, "more than zero"},
		"bad name":       {[]string{"a b"}, 2, "is not an image name"},
		"no name":        {nil, 2, "name one image"},
		"two names":      {[]string{shop, shop}, 2, "name one image"},
	} {
		t.Run(name, func(t *testing.T) {
			out, code := runImage(t, test.args...)
			leaks := strings.Contains(out, "opensesame") || strings.Contains(out, "\x1b")
			if code != test.code || !strings.Contains(strings.Join(strings.Fields(out), " "), test.want) || leaks {
				t.Errorf("want exit code %d and %q, with no secret or control code; got %d:\n%s", test.code, test.want, code, out)
			}
		})
	}
}
