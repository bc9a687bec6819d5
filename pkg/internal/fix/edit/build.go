package edit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/yamledit"
)

type kustomization struct {
	*files
	folder string
	builds []build
	// shared are the folders of the layers that may not be changed, once they are known.
	shared *[]string
}

type build struct {
	draft   draft
	objects []any
	err     error
}

// build builds a draft as kubectl -k does, with no plugins.
func (k *kustomization) build(d draft) ([]any, error) {
	if i := slices.IndexFunc(k.builds, func(b build) bool { return maps.Equal(b.draft, d) }); i >= 0 {
		return k.builds[i].objects, k.builds[i].err
	}
	b := build{draft: maps.Clone(d)}
	if b.objects, b.err = k.run(d); b.err != nil {
		b.err = fmt.Errorf("building %s: %w", shown(k.folder), b.err)
	}
	k.builds = append(k.builds, b)
	return b.objects, b.err
}

func (k *kustomization) run(d draft) (objects []any, err error) {
	defer func() {
		if cause := recover(); cause != nil { // kustomize panics on some patches
			objects, err = nil, fmt.Errorf("%v", cause)
		}
	}()
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(draftFS{filesys.MakeFsOnDisk(), k.files, d}, k.folder)
	if err != nil {
		return nil, err
	}
	for _, resource := range built.Resources() {
		data, err := resource.MarshalJSON()
		if err != nil {
			return nil, err
		}
		object, _ := yamledit.FromJSON(data)
		objects = append(objects, object)
	}
	return objects, nil
}

// draftFS is the disk as it will be once a draft is written.
type draftFS struct {
	filesys.FileSystem
	files *files
	draft draft
}

func (disk draftFS) ReadFile(name string) ([]byte, error) {
	f, err := disk.files.read(name)
	if err != nil {
		return disk.FileSystem.ReadFile(name)
	}
	text, changed := disk.draft[f]
	switch {
	case isKustomization(name):
		if root, err := yamledit.Decode(disk.draft.text(f)); err == nil && len(keysOf(root)) > 0 {
			return json.Marshal(withoutDeprecated(root, filepath.Dir(name)))
		}
	case changed:
		return f.encode(text), nil
	}
	return f.data, nil
}

// withoutDeprecated rewrites the fields that have an exact successor, since kustomize warns of them at every build.
func withoutDeprecated(root any, folder string) any {
	for _, base := range itemsAt(root, "bases") {
		root = fieldPath("resources").appendTo(root, base)
	}
	if labels := field(root, "commonLabels"); labels != nil {
		root = fieldPath("labels").appendTo(root, mapping{"pairs": labels, "includeSelectors": true})
	}
	var patches []any
	for _, patch := range itemsAt(root, "patchesStrategicMerge") {
		patches = append(patches, mapping{prose.If(exists(filepath.Join(folder, textAt(patch))), "path", "patch"): patch})
	}
	if len(patches) > 0 {
		root = fieldPath("patches").set(root, append(patches, itemsAt(root, "patches")...))
	}
	for _, key := range []string{"bases", "commonLabels", "patchesStrategicMerge"} {
		root = fieldPath(key).remove(root)
	}
	return root
}

// findBuilt lists the indexes of an object in a build. A generated ConfigMap or Secret is the same one under another hash.
func findBuilt(built []any, ref evidence.Ref) (found []int) {
	for i, object := range built {
		named, isKeyed := ref, ref.Kind == evidence.KindConfigMap || ref.Kind == evidence.KindSecret
		if name := textAt(object, "metadata", "name"); isKeyed && near.Unhashed(name) == near.Unhashed(ref.Name) {
			named.Name = name
		}
		if declares(object, named) {
			found = append(found, i)
		}
	}
	return found
}

// sameBuild reports whether two builds have the same objects, apart from the hashes in generated names.
func sameBuild(want, got []any) bool {
	if len(want) != len(got) {
		return false
	}
	renamed := map[string]string{}
	for i := range want {
		old, name := textAt(want[i], "metadata", "name"), textAt(got[i], "metadata", "name")
		if near.Unhashed(old) == near.Unhashed(name) {
			renamed[old] = name
		}
	}
	return slices.EqualFunc(want, got, func(want, got any) bool {
		want = mapText("", want, func(_, text string) string { return cmp.Or(renamed[text], text) })
		return reflect.DeepEqual(want, got) || same(nil, want, got) && slices.Equal(order(want), order(got))
	})
}
