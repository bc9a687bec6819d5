// Package manifests reads what is about to be deployed, as evidence of pods that do not exist yet.
package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/kustomize/api/konfig"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

const stdinName = "standard input"

// Options say where the manifests are, as kubectl's -f, -k and -R do.
type Options struct {
	// Files are files, folders, URLs, or "-" for Stdin.
	Files     []string
	Kustomize string
	Recursive bool
	// Namespace is for the objects that name none.
	Namespace string
	Stdin     io.Reader
}

// Load reads manifests. The set has a target and a declared pod for each workload and bare pod, and the objects that pods
// refer to. Nothing is marked as answered, as the cluster may hold more; what something else will create is marked as failed.
func Load(options Options) (*evidence.Set, error) {
	l := &loader{Options: options, set: &evidence.Set{}, imports: map[evidence.StreamTag]string{}}
	l.Namespace = cmp.Or(l.Namespace, metav1.NamespaceDefault)
	switch {
	case len(l.Files) == 0 && l.Kustomize == "":
		return nil, errors.New("no manifests: give -f with a file, a folder or -, or -k with a kustomization folder")
	case len(l.Files) > 0 && l.Kustomize != "":
		return nil, errors.New("-f and -k cannot be used together")
	case l.Kustomize != "":
		if err := l.kustomize(); err != nil {
			return nil, err
		}
	}
	for i, name := range l.Files {
		if slices.Contains(l.Files[:i], name) {
			continue
		}
		before := l.objects
		if err := l.load(name); err != nil {
			return nil, err
		}
		if l.objects == before {
			return nil, nothingIn(name)
		}
	}
	l.resolveTriggers()
	l.markGenerated()
	return l.set, nil
}

func nothingIn(name string) error {
	if name == "-" {
		return errors.New(stdinName + " has no Kubernetes objects; did the command before the pipe fail?")
	}
	return fmt.Errorf("%s: has no Kubernetes objects (a kustomization needs -k, and subfolders need -R)", name)
}

type loader struct {
	Options
	set *evidence.Set
	// objects counts the objects read, of any kind.
	objects          int
	generatedObjects []generatedObject
	hasTemplate      bool
	// imports has the images that the manifests' image streams import.
	imports map[evidence.StreamTag]string
}

func (l *loader) unchecked(format string, values ...any) {
	l.set.Note(v1.NoteUnchecked, fmt.Sprintf(format, values...))
}

func (l *loader) load(name string) error {
	switch {
	case name == "-":
		return l.loadStream(stdinName, l.Stdin)
	case strings.HasPrefix(name, "https://"), strings.HasPrefix(name, "http://"):
		return l.download(name)
	}
	files, err := yamlfile.Find(name, l.Recursive)
	if err != nil {
		return err
	}
	for _, file := range files {
		data, err := yamlfile.ReadFile(file)
		if err != nil {
			return err
		}
		if slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(file)) {
			l.unchecked("%s was not applied: to build it, use -k %s", file, filepath.Dir(file))
		} else if err := l.add(source{name: file, data: data, inFolder: file != name}); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) loadStream(name string, stream io.Reader) error {
	data, err := yamlfile.Read(name, stream)
	if err != nil {
		return err
	}
	return l.add(source{name: name, data: data})
}
