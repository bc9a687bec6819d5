package harness

import (
	"cmp"
	"fmt"
	"path"
	"runtime"
	"strings"
	"sync"

	"github.com/google/go-containerregistry/pkg/name"
	oci "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// Image is busybox, the users root, app (1000) and nobody, and whatever the fields add.
type Image struct {
	// Name is the repository, such as "shop" or "library/postgres". Unless it has a tag, the content gives it one,
	// so that a node never runs a stale copy.
	Name string
	// Programs are paths of this machine, copied with their shared libraries.
	Programs []string
	// Folders are folders of this machine, copied whole.
	Folders []string
	// Files maps paths to contents. A file that starts with #! is executable; a path that ends in / is a folder.
	Files map[string]string
	// Modes overrides the permissions of Files, as in 0o644 or 0o1777.
	Modes map[string]int64
	// Script is the body of a shell script, /entrypoint.sh, which is then the entrypoint.
	Script string

	Entrypoint, Cmd  []string
	Env              []string
	User, WorkingDir string
	Ports            []int
	Labels           map[string]string
	// Architecture is what the config claims; this machine's by default.
	Architecture string
}

const scriptPath = "/entrypoint.sh"

// pushes has one push for each reference and content.
var pushes memo[string]

// Push builds an image, pushes it and returns its reference, for which {{NAME}} then stands.
func (e *Env) Push(image Image) string {
	e.t.Helper()
	repository, tag, _ := strings.Cut(image.Name, ":")
	reference, err := pushes.get(fmt.Sprintf("%#v", image), func() (string, error) {
		built, err := image.build()
		if err != nil {
			return "", err
		}
		digest, err := built.Digest()
		if err != nil {
			return "", err
		}
		target, err := name.NewTag(e.suite.registry + "/" + repository + ":" + cmp.Or(tag, "v"+digest.Hex[:10]))
		if err != nil {
			return "", err
		}
		return target.String(), remote.Write(target, built)
	})
	if err != nil {
		e.t.Fatalf("image %s: %v", image.Name, err)
	}
	e.images[path.Base(repository)] = reference
	return reference
}

func (i Image) build() (oci.Image, error) {
	base, err := mutate.ConfigFile(empty.Image, &oci.ConfigFile{
		OS: "linux", Architecture: cmp.Or(i.Architecture, runtime.GOARCH), RootFS: oci.RootFS{Type: "layers"}, Config: i.config(),
	})
	if err != nil {
		return nil, err
	}
	layers, err := i.layers()
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layers...)
}

func (i Image) config() oci.Config {
	config := oci.Config{
		Entrypoint: i.Entrypoint, Cmd: i.Cmd, User: i.User, WorkingDir: i.WorkingDir, Labels: i.Labels,
		Env:          append([]string{"PATH=/usr/local/bin:/usr/sbin:/usr/bin"}, i.Env...),
		ExposedPorts: map[string]struct{}{},
	}
	if i.Script != "" {
		config.Entrypoint = []string{scriptPath}
	}
	for _, port := range i.Ports {
		config.ExposedPorts[fmt.Sprintf("%d/tcp", port)] = struct{}{}
	}
	return config
}

// memo computes the value of each key once, however many tests ask at the same time.
type memo[T any] struct{ once sync.Map }

func (m *memo[T]) get(key string, compute func() (T, error)) (T, error) {
	once, _ := m.once.LoadOrStore(key, sync.OnceValues(compute))
	return once.(func() (T, error))()
}
