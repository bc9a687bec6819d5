package script

import (
	"errors"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/image/layers"
)

var errUnknownPath = errors.New("the path is not known")

// touch records that a path, and so the folders that it is in, may exist from now on.
func (w *walk) touch(s *state, name text) {
	if name == "" || name[0] == '-' || len(name) > 256 {
		return
	}
	for name = s.absolute(name); len(name) > 1 && !w.touched[name]; name = text(path.Dir(string(name))) {
		w.touched[name] = true
	}
}

// assumeAbsent reports whether this walk takes a file that the image does not show to be absent.
func (w *walk) assumeAbsent(name text) bool {
	if !w.firstStart || w.touched[name] || !text(path.Base(string(name))).known() || slices.Contains(w.present, name) {
		return false
	}
	if name.known() {
		if _, err := w.Files.Find(strings.TrimSuffix(string(name), "/*")); errors.Is(err, ErrSupplied) {
			return false
		}
	}
	w.absent = append(w.absent, event{w.now(), name, w.position})
	return true
}

func (p Process) find(paths []string) (layers.File, error) {
	if len(paths) == 0 {
		return layers.File{}, errUnknownPath
	}
	return p.Files.Find(paths...)
}

// load parses the script at one of the paths. The result is nil if it cannot be read.
func (w *walk) load(paths []string) (string, *syntax.File) {
	file, err := w.find(paths)
	if err != nil || !file.Whole || w.written[text(file.Path)] {
		return "", nil
	}
	return file.Path, w.parse(file.Text)
}

// parse reads any shell's script as bash, since many that say /bin/sh use its syntax.
func (a *analysis) parse(source string) *syntax.File {
	parsed, seen := a.parsed[source]
	if seen || a.sourceBytes > maxSourceBytes {
		return parsed
	}
	a.sourceBytes += len(source)
	parsed, err := syntax.NewParser(syntax.Variant(syntax.LangBash)).Parse(strings.NewReader(source), "")
	if err != nil {
		parsed = nil
	} else {
		a.findInternal(parsed)
	}
	a.parsed[source] = parsed
	return parsed
}

// function gives a definition one identity, so that merging can tell that two paths have the same one.
func (a *analysis) function(body *syntax.Stmt, file string) *function {
	if a.functions[body] == nil {
		a.functions[body] = &function{body, file}
	}
	return a.functions[body]
}
