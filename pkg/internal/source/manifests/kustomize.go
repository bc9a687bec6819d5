package manifests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// kustomize builds a kustomization as kubectl -k does, with no plugins.
func (l *loader) kustomize() error {
	if info, err := os.Stat(l.Kustomize); err == nil && !info.IsDir() {
		return fmt.Errorf("%s: -k takes the folder that holds a kustomization, not a file", l.Kustomize)
	}
	disk := &recordingFS{FileSystem: filesys.MakeFsOnDisk()}
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(disk, l.Kustomize)
	var data []byte
	if err == nil {
		data, err = built.AsYaml()
	}
	if err != nil {
		return fmt.Errorf("building %s: %w", l.Kustomize, err)
	}
	if err := l.add(source{name: l.Kustomize, data: data, generated: true}); err != nil {
		return err
	}
	if l.objects == 0 {
		return fmt.Errorf("%s: the kustomization builds no objects", l.Kustomize)
	}
	originals := disk.workloads()
	for i, target := range l.set.Targets {
		if declared := findDeclaration(target, originals); declared != nil {
			l.set.Pods[i].Declared = declared
		}
	}
	return nil
}

// recordingFS remembers the files that kustomize reads, so that a finding can point into them.
type recordingFS struct {
	filesys.FileSystem
	read []source
}

func (r *recordingFS) ReadFile(name string) ([]byte, error) {
	data, err := r.FileSystem.ReadFile(name)
	if here, failed := os.Getwd(); failed == nil {
		if relative, failed := filepath.Rel(here, name); failed == nil && filepath.IsLocal(relative) {
			name = relative
		}
	}
	r.read = append(r.read, source{name: name, data: data})
	return data, err
}

func (r *recordingFS) workloads() []object {
	var workloads []object
	for _, file := range r.read {
		// Generators read files that are not YAML at all.
		objects, _ := file.objects()
		workloads = append(workloads, lists.Where(objects, object.runsPods)...)
	}
	return workloads
}

// findDeclaration finds the file that declared a built workload, whose name may since have gained a prefix or suffix.
// Of equals the first is taken, as bases are read before the patches to them.
func findDeclaration(target evidence.Ref, originals []object) *evidence.Declaration {
	var declared *evidence.Declaration
	longest := 0
	for _, o := range originals {
		if name := o.name(); o.kind == target.Kind && len(name) > longest && strings.Contains(target.Name, name) {
			declared, longest = o.declaration(), len(name)
		}
	}
	return declared
}
