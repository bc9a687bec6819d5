package main

import (
	"archive/tar"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	oci "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
)

var defaultCommands = map[string]string{
	"main.py": "python3 main.py", "main.js": "node main.js", "main.rb": "ruby main.rb", "main.php": "php main.php",
	"main.pl": "perl main.pl", "main.go": "/app/server", "Main.java": "java Main.java",
}

// baseImage pushes the root file system once for each lab. All images share it, so the node unpacks it once.
func baseImage(registry, rootfs string) (oci.Image, error) {
	tag, err := name.NewTag(registry + "/corpus-base")
	if err != nil {
		return nil, err
	}
	if image, err := remote.Image(tag); err == nil {
		return image, nil
	}
	debian, err := os.ReadFile(rootfs)
	if err != nil {
		return nil, err
	}
	programs := map[string]string{}
	for _, program := range []string{"kubectl", "coredns"} {
		source, err := exec.LookPath(program)
		if err != nil {
			return nil, err
		}
		content, err := os.ReadFile(source)
		if err != nil {
			return nil, err
		}
		programs["/usr/local/bin/"+program] = string(content)
	}
	image, err := mutate.ConfigFile(mutate.MediaType(empty.Image, types.OCIManifestSchema1), &oci.ConfigFile{
		OS: "linux", Architecture: runtime.GOARCH, RootFS: oci.RootFS{Type: "layers"},
		Config: oci.Config{Cmd: []string{"/entrypoint.sh"}, WorkingDir: "/app", Env: []string{
			"PATH=/usr/local/bin:/usr/sbin:/usr/bin:/usr/lib/postgresql/15/bin", "PYTHONUNBUFFERED=1", "LANG=C.UTF-8",
		}},
	})
	if err != nil {
		return nil, err
	}
	image = mutate.ConfigMediaType(image, types.OCIConfigJSON)
	if image, err = mutate.AppendLayers(image, static.NewLayer(debian, types.OCIUncompressedLayer)); err != nil {
		return nil, err
	}
	if image, err = addFiles(image, programs); err != nil {
		return nil, err
	}
	if err := remote.Write(tag, image); err != nil {
		return nil, err
	}
	return remote.Image(tag)
}

// push builds the scenario's image and returns its reference. The tag comes from the content, so no stale copy runs.
func (r *recorder) push(ctx context.Context, s corpus.Scenario) (string, error) {
	files := map[string]string{}
	script := s.Run
	for file, content := range s.Files {
		files[file] = content
		script = cmp.Or(script, defaultCommands[file])
	}
	if source, ok := files["main.go"]; ok {
		var err error
		if files["server"], err = compile(ctx, source); err != nil {
			return "", err
		}
	}
	if !strings.Contains(script, "\n") {
		script = "exec " + script
	}
	if !strings.HasPrefix(script, "#!") {
		script = "#!/bin/sh\nset -e\n" + script
	}
	files["/entrypoint.sh"] = script
	image, err := addFiles(r.base, files)
	if err != nil {
		return "", err
	}
	digest, err := image.Digest()
	if err != nil {
		return "", err
	}
	tag, err := name.NewTag(r.registry + "/shop/" + s.App + ":" + digest.Hex[:7])
	if err != nil {
		return "", err
	}
	return tag.String(), remote.Write(tag, image, remote.WithContext(ctx))
}

func compile(ctx context.Context, source string) (string, error) {
	dir, err := os.MkdirTemp("", "corpus")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	file, binary := filepath.Join(dir, "main.go"), filepath.Join(dir, "server")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		return "", err
	}
	// Without -trimpath, stack traces would show the paths of the machine that recorded them.
	if _, err := output(ctx, "go", "build", "-trimpath", "-ldflags=-s", "-o", binary, file); err != nil {
		return "", fmt.Errorf("go build: %w", err)
	}
	content, err := os.ReadFile(binary)
	return string(content), err
}

// addFiles adds a layer, in which scripts and binaries are executable.
func addFiles(image oci.Image, files map[string]string) (oci.Image, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		content := files[file]
		header := tar.Header{Name: strings.TrimPrefix(file, "/"), Mode: 0o644, Size: int64(len(content))}
		if !path.IsAbs(file) {
			header.Name = "app/" + file
		}
		if strings.HasPrefix(content, "#!") || strings.HasPrefix(content, "\x7fELF") {
			header.Mode = 0o755
		}
		if err := writer.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := writer.Write([]byte(content)); err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, static.NewLayer(archive.Bytes(), types.OCIUncompressedLayer))
}
