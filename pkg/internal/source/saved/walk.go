package saved

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// walker visits every file in folders and archives, within the limits, and adds what they hold to the input.
type walker struct {
	ctx    context.Context
	input  *parsedInput
	limits limits

	files int
	// read counts the bytes from outside, and unpacked those that decompression has made of them.
	read, unpacked int64
	// window is reused from file to file, of which there may be many thousands.
	window *bufio.Reader
}

// file is where a stream comes from.
type file struct {
	// path has forward slashes, and goes on through archives.
	path string
	// named is set if the user gave this very file, and not the folder or archive that it is in.
	named   bool
	nesting int
}

// root reads one path that the user gave.
func (w *walker) root(name string, stdin io.Reader) error {
	f := file{path: filepath.ToSlash(displayName(name)), named: true}
	var err error
	if name == "-" {
		err = w.source(f, stdin)
	} else {
		err = w.open(f, name)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", displayName(name), err)
	}
	return nil
}

// folder reads files before folders, as lists of pods then come before logs, most of which need not be read.
func (w *walker) folder(name string) error {
	entries, err := os.ReadDir(name)
	if err != nil {
		return err
	}
	isFile := func(entry fs.DirEntry) bool { return !entry.IsDir() }
	for _, entry := range slices.Concat(lists.Where(entries, isFile), lists.Where(entries, fs.DirEntry.IsDir)) {
		full := filepath.Join(name, entry.Name())
		f := file{path: filepath.ToSlash(full)}
		// A link could lead out of the folder or in circles, and a pipe could block.
		if err := w.member(f, entry.IsDir() || entry.Type().IsRegular(), func() error { return w.open(f, full) }); err != nil {
			return err
		}
	}
	return nil
}

// ignoredNames are names below which nothing is evidence: what archivers and version control add, and the nodes' own logs.
var ignoredNames = []string{".git", "__MACOSX", ".DS_Store", "audit_logs", "host_service_logs"}

// member reads one of the things in a folder or archive, unless it is of no use. A failure is a note, unless a limit was reached.
func (w *walker) member(f file, readable bool, read func() error) error {
	if w.files++; w.files > w.limits.files {
		return limitErrorf("it holds more than the limit of %d files", w.limits.files)
	}
	name := path.Base(f.path)
	if !readable || strings.HasPrefix(name, "._") || slices.Contains(ignoredNames, name) || w.input.skipsLog(originOf(f.path)) {
		return w.ctx.Err()
	}
	switch err := read(); {
	case err == nil:
	case errors.Is(err, errEmpty), errors.Is(err, errBinary):
		w.input.skipped = fmt.Errorf("%s: %w", f.path, err)
	case isFatal(err):
		return err
	default:
		w.input.note(v1.NoteUnavailable, fmt.Sprintf("%s could not be read in full: %v", f.path, err))
	}
	return nil
}

// open reads a folder or a file on disk.
func (w *walker) open(f file, name string) error {
	opened, err := os.Open(name)
	if err != nil {
		return err
	}
	defer opened.Close()
	var magic [4]byte
	switch info, err := opened.Stat(); {
	case err != nil:
		return err
	case info.IsDir():
		return w.folder(name)
	case info.Mode().IsRegular():
		if _, err := opened.ReadAt(magic[:], 0); err == nil && isZip(magic[:]) {
			w.read += info.Size()
			return w.zip(f, opened, info.Size())
		}
	}
	return w.source(f, opened)
}

// source reads bytes that come from outside.
func (w *walker) source(f file, r io.Reader) error {
	return w.stream(f, countingReader{r, &w.read, w.ctx.Err})
}
