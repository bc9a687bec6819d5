package edit

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// imageParts splits an image's name as kustomize does.
func imageParts(image string) (name, tag, digest string) {
	name, tag = evidence.SplitImage(image)
	_, digest, _ = strings.Cut(image, "@")
	return name, tag, digest
}

// retagged is an entry of `images` that gives another image.
func retagged(entry any, from, to string) any {
	oldName, oldTag, oldDigest := imageParts(from)
	name, tag, digest := imageParts(to)
	for key, values := range map[string][2]string{"newName": {oldName, name}, "newTag": {oldTag, tag}, "digest": {oldDigest, digest}} {
		if values[1] == "" {
			entry = fieldPath(key).remove(entry)
		} else if values[0] != values[1] || key != "newName" && oldTag+oldDigest != tag+digest {
			entry = fieldPath(key).set(entry, values[1])
		}
	}
	return entry
}

// inImages tries the entries of `images` that give the container its image.
func (p *placer) inImages(c change) (attempts []attempt) {
	from := textAt(c.path.in(p.object))
	name, _, _ := imageParts(from)
	for _, l := range p.layers {
		for _, entry := range l.items("images") {
			if c.path.name() == "image" && cmp.Or(textAt(entry.value, "newName"), textAt(entry.value, "name")) == name {
				attempts = append(attempts, attempt{func(d draft) error { return entry.write(d, retagged(entry.value, from, textAt(c.to))) }, from})
			}
		}
	}
	return attempts
}

func (p *placer) newImage(c change) attempt {
	from := textAt(c.path.in(p.object))
	name, _, _ := imageParts(from)
	return p.layers[0].appending("images", retagged(mapping{"name": name}, from, textAt(c.to)))
}

// literal is a change to a ConfigMap as a generator takes it, or "" for any other.
func (p *placer) literal(c change) string {
	if value, isText := c.to.(string); isText && textAt(p.object, "kind") == evidence.KindConfigMap && c.path[0].key == "data" {
		return c.path.name() + "=" + value
	}
	return ""
}

// inGenerators tries the literal or the line of an env file that sets a ConfigMap's key. A new key becomes a literal.
func (p *placer) inGenerators(c change) (attempts []attempt) {
	literal := p.literal(c)
	line := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(c.path.name()) + `=[^\r\n]*`)
	for _, l := range p.layers {
		for _, generator := range l.items("configMapGenerator") {
			if literal == "" || textAt(generator.value, "name") != p.declaredName(p.object) {
				continue
			}
			for _, entry := range generator.items("literals") {
				if line.MatchString(textAt(entry.value)) {
					attempts = append(attempts, attempt{write: func(d draft) error { return entry.write(d, literal) }})
				}
			}
			for _, name := range itemsAt(generator.value, "envs") {
				if f, err := p.read(filepath.Join(l.folder, textAt(name))); err == nil && line.MatchString(f.text) {
					attempts = append(attempts, attempt{write: func(d draft) error { return d.set(f, line.ReplaceAllLiteralString(d.text(f), literal)) }})
				}
			}
			if within(p.folder, l.folder) {
				attempts = append(attempts, generator.appending("literals", literal))
			}
		}
	}
	return attempts
}

// newGenerator has the overlay merge a key into a ConfigMap of a base.
func (p *placer) newGenerator(c change) []attempt {
	if p.literal(c) == "" {
		return nil
	}
	generator := mapping{"name": p.declaredName(p.object), "behavior": "merge", "literals": []any{p.literal(c)}}
	return []attempt{p.layers[0].appending("configMapGenerator", generator)}
}
