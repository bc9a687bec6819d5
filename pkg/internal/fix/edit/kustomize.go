package edit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/yamledit"
)

// attempt is one way to write some changes. A build decides whether it is right.
type attempt struct {
	write func(draft) error
	// image is set if every use of this image changes too.
	image string
}

// placer looks for the place of some changes to one built object.
type placer struct {
	*kustomization
	draft  draft
	built  []any
	object any
	// layers are those that may be changed. The first is the overlay.
	layers []layer
	// declared are the names of the layers' resources and generators, by kind.
	declared map[string][]string
}

// edit makes the changes in the layers that set their fields. What a shared base sets, or none, goes in the overlay.
func (k *kustomization) edit(d draft, o objectChange) (others []evidence.Ref, err error) {
	built, _ := k.build(d) // the object was found in it
	index := findBuilt(built, o.Ref)[0]
	changes, differs := o.pending(built[index])
	switch {
	case differs != nil:
		return nil, differsError("the build of "+shown(k.folder), differs)
	case len(changes) == 0:
		return nil, doneError{shown(k.folder)}
	case k.shared == nil:
		k.shared = new(k.sharedFolders())
	}
	if name := k.newPlacer(d, index).madeName(changes); name != "" {
		return nil, fmt.Errorf("the build makes the name %#q, so it is never written: have a replacement copy it", name)
	}
	if len(changes) > 1 {
		p := k.newPlacer(d, index)
		if _, err := p.try(index, changes, p.inSetters(changes)); err == nil {
			return nil, nil
		}
	}
	for _, c := range changes {
		p, one := k.newPlacer(d, index), []change{c}
		changed, err := p.try(index, one, slices.Concat(p.inImages(c), p.inGenerators(c), p.inSetters(one), p.inOverlay(c)))
		if err != nil {
			return nil, err
		}
		others = append(others, changed...)
	}
	return others, nil
}

func (k *kustomization) newPlacer(d draft, index int) *placer {
	built, _ := k.build(d) // every draft that is kept was built
	p := &placer{kustomization: k, draft: d, built: built, object: built[index], declared: map[string][]string{}}
	for _, l := range k.layers(d) {
		if !slices.Contains(*k.shared, l.folder) {
			p.layers = append(p.layers, l)
		}
		for _, s := range k.sites(d, l) {
			if kind := textAt(s.value, "kind"); !s.isPatch {
				p.declared[kind] = append(p.declared[kind], textAt(s.value, "metadata", "name"))
			}
		}
		for kind, key := range map[string]string{evidence.KindConfigMap: "configMapGenerator", evidence.KindSecret: "secretGenerator"} {
			for _, generator := range itemsAt(l.value, key) {
				p.declared[kind] = append(p.declared[kind], textAt(generator, "name"))
			}
		}
	}
	return p
}

// try keeps the first attempt whose build has these changes, and no others.
func (p *placer) try(index int, changes []change, attempts []attempt) (others []evidence.Ref, err error) {
	for _, a := range attempts {
		trial := maps.Clone(p.draft)
		if failure := a.write(trial); failure != nil {
			if _, isAmbiguous := errors.AsType[ambiguousError](failure); isAmbiguous {
				return nil, failure
			}
			continue
		}
		want := slices.Clone(p.built)
		want[index], others = applyAll(want[index], changes), nil
		for i, object := range want {
			want[i] = mapText("", object, func(key, text string) string {
				if key != "image" || text != a.image || text == "" {
					return text
				}
				others = append(others, evidence.Ref{Kind: textAt(object, "kind"), Name: textAt(object, "metadata", "name")})
				return textAt(changes[0].to)
			})
		}
		if got, err := p.build(trial); err == nil && sameBuild(want, got) {
			maps.Copy(p.draft, trial)
			return others, nil
		}
	}
	return nil, fmt.Errorf("no edit of %s builds with only %#q changed; a replacement or transformer may set it",
		shown(p.folder), changes[0].path.String())
}

// declaredName takes the layers' prefixes and suffixes off a built object's name.
func (p *placer) declaredName(object any) (declared string) {
	built := textAt(object, "metadata", "name")
	for _, name := range p.declared[textAt(object, "kind")] {
		if len(name) > len(declared) && strings.Contains(built, name) {
			declared = name
		}
	}
	return cmp.Or(declared, built)
}

// unbuilt writes the changes' references to other objects with their declared names, which kustomize turns back.
func (p *placer) unbuilt(changes []change) []change {
	return lists.Map(changes, func(c change) change {
		c.to = mapText(c.path.name(), c.to, func(key, text string) string {
			isReference := slices.Contains([]string{"secretName", "claimName", "serviceAccountName"}, key) ||
				key == "name" && c.path.last().item != text
			for _, object := range p.built {
				referable := slices.Contains(referableKinds, textAt(object, "kind"))
				if isReference && referable && textAt(object, "metadata", "name") == text {
					return p.declaredName(object)
				}
			}
			return text
		})
		return c
	})
}

// madeName returns a name with a prefix or suffix of the build's that the changes would bring into a file, if there is one.
func (p *placer) madeName(changes []change) (found string) {
	for _, c := range p.unbuilt(changes) {
		mapText(c.path.name(), c.to, func(key, text string) string {
			for _, object := range p.built {
				name := textAt(object, "metadata", "name")
				isNew := func() bool { return !strings.Contains(fmt.Sprint(c.path.in(p.object)), name) }
				if key != "image" && hasName(text, name) && p.declaredName(object) != name && isNew() {
					found = name
				}
			}
			return text
		})
	}
	return found
}

var referableKinds = []string{evidence.KindConfigMap, evidence.KindSecret, evidence.KindClaim, evidence.KindServiceAccount}

// concerns reports whether a site may bear on the object.
func (p *placer) concerns(s site) bool {
	kind, name := textAt(p.object, "kind"), textAt(p.object, "metadata", "name")
	if s.target != nil {
		return cmp.Or(textAt(s.target, "kind"), kind) == kind
	}
	return textAt(s.value, "kind") == kind && strings.Contains(name, textAt(s.value, "metadata", "name"))
}

// inSetters tries the sites that set all those of the changes' fields that the object has.
func (p *placer) inSetters(changes []change) (attempts []attempt) {
	existing := lists.Where(changes, func(c change) bool { return c.path.in(p.object) != nil })
	for _, l := range p.layers {
		for _, s := range lists.Where(p.sites(p.draft, l), p.concerns) {
			if s.isJSONPatch() {
				attempts = append(attempts, p.inJSONPatch(s, changes)...)
			} else if len(existing) > 0 && !slices.ContainsFunc(existing, func(c change) bool { return c.path.in(s.value) == nil }) {
				attempts = append(attempts, p.inObject(s, changes)...)
			}
		}
	}
	return attempts
}

// inObject changes a resource or a strategic merge patch. A patch may also have to remove what lies below it.
func (p *placer) inObject(s site, changes []change) (attempts []attempt) {
	changes = p.unbuilt(changes)
	values := []any{applyAll(s.value, changes)}
	if s.isPatch && slices.ContainsFunc(changes, func(c change) bool { return c.to == nil }) {
		values = append(values, mergePatch(s.value, changes))
	}
	for _, value := range values {
		attempts = append(attempts, attempt{write: func(d draft) error { return s.write(d, value) }})
	}
	return attempts
}

// mergePatch adds changes to a strategic merge patch.
func mergePatch(patch any, changes []change) any {
	for _, c := range changes {
		switch s := c.path.last(); {
		case c.to != nil:
			patch = c.applyTo(patch)
		case s.item != nil:
			patch = c.path.set(patch, mapping{s.key: s.item, "$patch": "delete"})
		default:
			patch = c.path.set(patch, nil)
		}
	}
	return patch
}

// inOverlay tries the overlay's own resources and patches, the nearest to the field first, and then a new patch.
func (p *placer) inOverlay(c change) (attempts []attempt) {
	var sites []site
	for _, l := range lists.Where(p.layers, func(l layer) bool { return within(p.folder, l.folder) }) {
		sites = append(sites, lists.Where(p.sites(p.draft, l), func(s site) bool { return p.concerns(s) && !s.isJSONPatch() })...)
	}
	slices.SortStableFunc(sites, func(a, b site) int { return len(c.path.existing(b.value)) - len(c.path.existing(a.value)) })
	if _, isImage := c.to.(string); isImage && c.path.name() == "image" && c.path.in(p.object) != nil {
		attempts = append(attempts, p.newImage(c))
	}
	for _, s := range sites {
		attempts = append(attempts, p.inObject(s, []change{c})...)
	}
	return slices.Concat(attempts, p.newGenerator(c), p.newPatches(c))
}

// newPatches tries an inline strategic merge patch, and then a JSON patch, which works on any kind and keeps a list's order.
func (p *placer) newPatches(c change) (attempts []attempt) {
	overlay, kind, changes := p.layers[0], textAt(p.object, "kind"), p.unbuilt([]change{c})
	// Where a base is used twice, only the name that it has on reaching the overlay tells the two apart.
	nearest := strings.TrimPrefix(near.Unhashed(textAt(p.object, "metadata", "name")), textAt(overlay.value, "namePrefix"))
	for _, name := range lists.Distinct([]string{p.declaredName(p.object), strings.TrimSuffix(nearest, textAt(overlay.value, "nameSuffix"))}) {
		head := mapping{"apiVersion": field(p.object, "apiVersion"), "kind": kind, "metadata": mapping{"name": name}}
		for _, patch := range []any{mergePatch(head, changes), jsonPatch(p.object, changes[0])} {
			entry := mapping{"target": mapping{"kind": kind, "name": name}, "patch": yamledit.Format(patch)}
			attempts = append(attempts, overlay.appending("patches", entry))
		}
	}
	return attempts
}

func (p place) appending(key string, item any) attempt {
	return attempt{write: func(d draft) error { return p.write(d, fieldPath(key).appendTo(p.value, item)) }}
}
