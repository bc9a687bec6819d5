// Package layers shows an image's layers as one file system, and downloads no more of them than each lookup needs.
package layers

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// maxLinks is the kernel's limit on the links in one path.
const maxLinks = 40

var errLinkLoop = errors.New("too many levels of symbolic links")

// Source is where one layer comes from.
type Source struct {
	// Open streams the layer: a tar archive, plain or compressed with gzip or zstd.
	Open func() (io.ReadCloser, error)
	// Load returns what Save was given in an earlier run, or nil. Save gets the listing of a layer that was read to its end.
	Load func() []byte
	Save func([]byte)
}

// File is a file or folder of the image.
type File struct {
	// Path is the path as it was asked for, before links were followed.
	Path string
	Mode fs.FileMode
	Size int64
	// Head is the first line of a file that starts with "#!".
	Head string
	// Text is the whole content, if Whole is set. Only small files that a shell might read are kept.
	Text  string
	Whole bool
}

// FS is the file system that a container starts with. It is not safe for concurrent use.
type FS struct {
	// layers come newest first.
	layers []*layer
	err    error
	// A script is walked many times, and looks for the same paths each time.
	found  map[string]cached[File]
	listed map[string]cached[[]string]
}

type cached[T any] struct {
	value T
	err   error
}

func memoize[T any](cache map[string]cached[T], key string, compute func() (T, error)) (T, error) {
	known, found := cache[key]
	if !found {
		known.value, known.err = compute()
		cache[key] = known
	}
	return known.value, known.err
}

// New returns the file system of the given layers, oldest first, as a manifest lists them. It reads nothing yet.
func New(sources []Source) *FS {
	f := &FS{found: map[string]cached[File]{}, listed: map[string]cached[[]string]{}}
	for _, source := range slices.Backward(sources) {
		f.layers = append(f.layers, &layer{source: source})
	}
	return f
}

// Err is the first reason why a layer could not be read.
func (f *FS) Err() error { return f.err }

// Close ends the downloads that were left part-way.
func (f *FS) Close() {
	for _, layer := range f.layers {
		layer.close()
	}
}

// Find returns a file that is at one of the absolute paths. The error is fs.ErrNotExist only if it is sure that none is.
//
// A newer layer wins over an earlier path. That differs from a search of PATH only when two folders hold the same
// name, and spares reading every layer to prove that the earlier folders do not.
func (f *FS) Find(paths ...string) (File, error) {
	return memoize(f.found, strings.Join(paths, "\x00"), func() (File, error) { return f.find(paths) })
}

func (f *FS) find(paths []string) (File, error) {
	for depth, layer := range f.layers {
		// Where the layer has one of the paths, the rest of it need not be read to rule the others out.
		order := paths
		if layer.readUntil(paths...) == nil && !layer.complete {
			order = slices.Concat(slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return !layer.has(name) }), paths)
		}
		for _, name := range order {
			found, _, err := f.resolve(name, f.layers[:depth+1])
			if err == nil {
				return File{name, found.Mode, found.Size, found.Head, found.Text, found.Whole}, nil
			}
			if !errors.Is(err, fs.ErrNotExist) {
				return File{}, err
			}
		}
	}
	return File{}, fs.ErrNotExist
}

// List returns the names in a folder, sorted.
func (f *FS) List(folder string) ([]string, error) {
	return memoize(f.listed, folder, func() ([]string, error) { return f.list(folder) })
}

func (f *FS) list(folder string) ([]string, error) {
	_, folder, err := f.resolve(folder, f.layers)
	if err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for _, layer := range f.layers {
		if err := layer.readUntil(); err != nil {
			return nil, f.failed(err)
		}
		for name := range layer.Entries {
			if name != folder && path.Dir(name) == folder {
				_, err := f.lookUp(name, f.layers)
				names[path.Base(name)] = err == nil
			}
		}
	}
	maps.DeleteFunc(names, func(_ string, present bool) bool { return !present })
	return slices.Sorted(maps.Keys(names)), nil
}

// resolve follows links as the kernel does, a step at a time, and returns the entry with its real path.
func (f *FS) resolve(name string, layers []*layer) (entry, string, error) {
	current, found := "/", folderEntry
	for rest, links := name, 0; rest != ""; {
		var step string
		step, rest, _ = strings.Cut(rest, "/")
		next := path.Join(current, step)
		if next == current {
			continue
		}
		var err error
		if found, err = f.lookUp(next, layers); err != nil {
			return entry{}, "", err
		}
		if found.Mode&fs.ModeSymlink == 0 {
			current = next
			continue
		}
		if links++; links > maxLinks {
			return entry{}, "", errLinkLoop
		}
		if path.IsAbs(found.Link) {
			current = "/"
		}
		rest, found = found.Link+"/"+rest, folderEntry
	}
	return found, current, nil
}

// lookUp finds the newest entry for a path that has no links in it.
func (f *FS) lookUp(name string, layers []*layer) (entry, error) {
	if name == "/" {
		return folderEntry, nil
	}
	for i, layer := range layers {
		if err := layer.readUntil(name); err != nil {
			return entry{}, f.failed(err)
		}
		found, present := layer.Entries[name]
		switch {
		case present && found.HardLink:
			return f.lookUp(found.Link, layers[i+1:]) // a target in the same layer was copied while reading
		case present:
			return found, nil
		case layer.hides(name):
			return entry{}, fs.ErrNotExist
		}
	}
	return entry{}, fs.ErrNotExist
}

func (f *FS) failed(err error) error {
	f.err = cmp.Or(f.err, err)
	return err
}
