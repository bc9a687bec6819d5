package harness

import (
	"archive/tar"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	oci "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

const busybox = "/bin/busybox"

// programLayers has one layer for each program or folder, which all images share.
var programLayers memo[oci.Layer]

func (i Image) layers() ([]oci.Layer, error) {
	var layers []oci.Layer
	for _, program := range slices.Concat([]string{busybox}, i.Programs, i.Folders) {
		layer, err := programLayers.get(program, func() (oci.Layer, error) { return programLayer(program) })
		if err != nil {
			return nil, fmt.Errorf("copying %s from this machine: %w", program, err)
		}
		layers = append(layers, layer)
	}
	own := tree{}
	if i.Script != "" {
		own.write(scriptPath, "#!/bin/sh\n"+i.Script+"\n")
	}
	for path, content := range i.Files {
		entry := own.write(path, content)
		if mode, ok := i.Modes[path]; ok {
			entry.Mode = mode
		}
	}
	layer, err := own.layer()
	return append(layers, layer), err
}

func programLayer(program string) (oci.Layer, error) {
	files := tree{}
	info, err := os.Stat(program)
	if err == nil && info.IsDir() {
		err = files.copyFolder(program)
	} else if err == nil {
		err = files.copyLinked(program)
	}
	switch {
	case err != nil:
	case program == busybox:
		err = files.addRoot()
	case program == python:
		err = files.addStandardLibrary()
	}
	if err != nil {
		return nil, err
	}
	return files.layer()
}

// tree is the content of a layer, by path.
type tree map[string]*entry

type entry struct {
	tar.Header
	content []byte
}

func (t tree) add(path string, header tar.Header, content []byte) *entry {
	// /bin is a link, which a folder of that name in a later layer would replace.
	if strings.HasPrefix(path, "/bin/") {
		path = "/usr" + path
	}
	header.Name, header.Size = strings.TrimPrefix(path, "/"), int64(len(content))
	t[path] = &entry{header, content}
	return t[path]
}

func (t tree) write(path, content string) *entry {
	header := tar.Header{Mode: 0o644}
	if strings.HasPrefix(content, "#!") || strings.HasSuffix(path, "/") {
		header.Mode = 0o755
	}
	return t.add(path, header, []byte(content))
}

// copy keeps the file's time, without which Python would distrust its compiled modules.
func (t tree) copy(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(path)
	t.add(path, tar.Header{Mode: int64(info.Mode().Perm()), ModTime: info.ModTime().Truncate(time.Second)}, content)
	return err
}

func (t tree) copyFolder(root string) error {
	return filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		// A link is copied as the file that it leads to, if it leads to one.
		if info, statErr := os.Stat(path); err == nil && statErr == nil && info.Mode().IsRegular() {
			return t.copy(path)
		}
		return err
	})
}

var library = regexp.MustCompile(`(/\S+) \(0x`)

func (t tree) copyLinked(programs ...string) error {
	// ldd fails on a static program, which has no libraries to copy.
	listing, _ := exec.Command("ldd", programs...).Output()
	paths := slices.Clone(programs)
	for _, match := range library.FindAllSubmatch(listing, -1) {
		paths = append(paths, string(match[1]))
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		if err := t.copy(path); err != nil {
			return err
		}
	}
	return nil
}

func (t tree) addRoot() error {
	applets, err := exec.Command(busybox, "--list").Output()
	for applet := range strings.FieldsSeq(string(applets)) {
		if applet != "busybox" {
			t.add("/usr/bin/"+applet, tar.Header{Typeflag: tar.TypeSymlink, Linkname: "busybox", Mode: 0o777}, nil)
		}
	}
	t.add("/bin", tar.Header{Typeflag: tar.TypeSymlink, Linkname: "usr/bin", Mode: 0o777}, nil)
	t.add("/var/run", tar.Header{Typeflag: tar.TypeSymlink, Linkname: "../run", Mode: 0o777}, nil)
	t.write("/run/", "")
	t.write("/tmp/", "").Mode = 0o1777
	t.write("/etc/passwd", "root:x:0:0::/root:/bin/sh\napp:x:1000:1000::/home/app:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n")
	t.write("/etc/group", "root:x:0:\napp:x:1000:\nnogroup:x:65534:\n")
	return err
}

var unusedModules = regexp.MustCompile(`^(test|idlelib|tkinter|turtledemo|lib2to3|ensurepip|distutils|pydoc_data|` +
	`venv|config-.*|dist-packages)$`)

func (t tree) addStandardLibrary() error {
	root, err := exec.Command(python, "-c", "import sysconfig; print(sysconfig.get_path('stdlib'), end='')").Output()
	if err != nil {
		return err
	}
	var extensions []string
	err = filepath.WalkDir(string(root), func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && unusedModules.MatchString(d.Name()):
			return fs.SkipDir
		case d.IsDir() || d.Name() == "sitecustomize.py":
			return nil
		case filepath.Ext(path) == ".so":
			extensions = append(extensions, path)
			return nil
		default:
			return t.copy(path)
		}
	})
	if err != nil {
		return err
	}
	return t.copyLinked(extensions...)
}

func (t tree) layer() (oci.Layer, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, path := range slices.Sorted(maps.Keys(t)) {
		if err := writer.WriteHeader(&t[path].Header); err != nil {
			return nil, err
		}
		if _, err := writer.Write(t[path].content); err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithCompressedCaching)
}
