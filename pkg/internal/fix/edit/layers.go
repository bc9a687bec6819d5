package edit

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// layer is one kustomization file of a build.
type layer struct {
	place
	folder string
}

func isKustomization(name string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(name))
}

func kustomizationIn(folder string) string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if name = filepath.Join(folder, name); exists(name) {
			return name
		}
	}
	return ""
}

// layers lists the local layers from the overlay down, so that what one sets wins over those after it.
func (k *kustomization) layers(d draft) (all []layer) {
	var visit func(folder string)
	visit = func(folder string) {
		folder, err := realPath(folder)
		if err != nil || kustomizationIn(folder) == "" || slices.ContainsFunc(all, func(l layer) bool { return l.folder == folder }) {
			return
		}
		for _, root := range k.documentsOf(d, kustomizationIn(folder)) {
			l := layer{root, folder}
			all = append(all, l)
			for _, name := range slices.Backward(l.names("resources", "bases", "components")) {
				visit(name)
			}
		}
	}
	visit(k.folder)
	return all
}

// documentsOf has none for a file that is remote or cannot be read. The build reports the latter.
func (all *files) documentsOf(d draft, name string) []place {
	f, err := all.read(name)
	if err != nil {
		return nil
	}
	documents, _ := all.documents(d, f)
	return documents
}

// names are the paths in some of the layer's lists.
func (l layer) names(keys ...string) (names []string) {
	for _, key := range keys {
		for _, item := range itemsAt(l.value, key) {
			names = append(names, filepath.Join(l.folder, textAt(item)))
		}
	}
	return names
}

// site is a resource or a patch of a layer.
type site struct {
	place
	isPatch bool
	// target is a patch's selector, if it has one.
	target any
}

func (s site) isJSONPatch() bool { return itemsAt(s.value) != nil }

// sites lists a layer's patches and resources, the one that is applied last first.
func (k *kustomization) sites(d draft, l layer) (all []site) {
	for _, name := range l.names("resources", "bases") {
		for _, object := range objects(k.documentsOf(d, name)) {
			all = append(all, site{place: object})
		}
	}
	for _, entry := range slices.Concat(l.items("patchesStrategicMerge"), l.items("patches"), l.items("patchesJson6902")) {
		name, inline := cmp.Or(textAt(entry.value), textAt(entry.value, "path")), entry
		if field(entry.value, "patch") != nil {
			inline = entry.at(step{key: "patch"})
		}
		patches := k.documentsOf(d, filepath.Join(l.folder, name))
		if len(patches) == 0 {
			patches, _ = k.split(textAt(inline.value), document{file: l.file, outer: &inline}) // the build reports a bad one
		}
		for _, patch := range patches {
			all = append(all, site{patch, true, field(entry.value, "target")})
		}
	}
	slices.Reverse(all)
	return all
}

// maxNeighbours bounds the search for other overlays. Beyond it, every base counts as shared.
const maxNeighbours = 50_000

// sharedFolders lists the layers that other kustomizations build on too. It looks below the folder that holds all layers.
func (k *kustomization) sharedFolders() (shared []string) {
	own := lists.Map(k.layers(nil), func(l layer) string { return l.folder })
	if len(own) < 2 {
		return nil
	}
	seen := 0
	_ = filepath.WalkDir(commonFolder(own), func(name string, entry fs.DirEntry, err error) error {
		switch seen++; {
		case err != nil || seen > maxNeighbours:
			shared = own
			return fs.SkipAll
		case entry.IsDir() && seen > 1 && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
			return fs.SkipDir
		case isKustomization(name) && !slices.Contains(own, filepath.Dir(name)):
			other := lists.Map((&kustomization{files: k.files, folder: filepath.Dir(name)}).layers(nil), func(l layer) string { return l.folder })
			if !slices.Contains(other, k.folder) { // one that builds on this overlay is meant to follow it
				shared = lists.AppendNew(shared, other...)
			}
		}
		return nil
	})
	return lists.Where(shared, func(folder string) bool { return folder != k.folder })
}

// commonFolder is the nearest folder that holds all of the given ones.
func commonFolder(folders []string) string {
	common := folders[0]
	for _, folder := range folders {
		for !within(common, folder) && common != filepath.Dir(common) {
			common = filepath.Dir(common)
		}
	}
	return common
}
