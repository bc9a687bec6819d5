package script

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image/layers"
)

// texts is a file system of scripts. Everything under /config is supplied by the pod.
type texts map[string]string

func (t texts) Find(paths ...string) (layers.File, error) {
	for _, name := range paths {
		if strings.HasPrefix(name, "/config/") {
			return layers.File{}, ErrSupplied
		}
		if content, found := t[name]; found {
			file := layers.File{Path: name, Mode: 0o755, Size: int64(len(content)), Text: content, Whole: true}
			if strings.HasPrefix(content, "#!") {
				file.Head, _, _ = strings.Cut(content, "\n")
			}
			return file, nil
		}
		if names, _ := t.List(name); len(names) > 0 {
			return layers.File{Path: name, Mode: fs.ModeDir | 0o755}, nil
		}
	}
	return layers.File{}, fs.ErrNotExist
}

func (t texts) List(folder string) ([]string, error) {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(t)) {
		if path.Dir(name) == folder {
			names = append(names, path.Base(name))
		}
	}
	return names, nil
}

// scenario is a container whose entrypoint is /entry.sh.
type scenario struct {
	name, script string
	// env has the image's NAME=value entries. A bare NAME is set from a Secret, and "*" is a Secret that cannot be read.
	env   []string
	argv  []string
	files texts
	// want lists the demands with ", " between them, " | " between alternatives and "+" inside one.
	want string
}

func (s scenario) process() Process {
	env := &evidence.Environment{Variables: map[string]evidence.Variable{}}
	for _, entry := range s.env {
		name, content, known := strings.Cut(entry, "=")
		if name == "*" {
			env.Unread = []evidence.UnreadSource{{}}
			continue
		}
		env.Variables[name] = evidence.Variable{Name: name, Origin: evidence.FromImage, Value: content, Known: known, Empty: known &&
			content == ""}
	}
	files := texts{"/entry.sh": s.script}
	maps.Copy(files, s.files)
	argv := s.argv
	if argv == nil {
		argv = []string{"/entry.sh", "serve"}
	}
	return Process{Argv: argv, Env: env, Dir: "/", Files: files}
}

func (s scenario) demands(t *testing.T) []evidence.Demand {
	demands, _ := Demands(t.Context(), s.process())
	return demands
}

func summary(demands []evidence.Demand) string {
	var all []string
	for _, demand := range demands {
		var ways []string
		for _, way := range demand.AnyOf {
			ways = append(ways, strings.Join(way, "+"))
		}
		line := strings.Join(ways, " | ")
		if demand.FirstStart {
			line += " unless " + cmp.Or(demand.Unless, "?")
		}
		all = append(all, line)
	}
	return strings.Join(all, ", ")
}
