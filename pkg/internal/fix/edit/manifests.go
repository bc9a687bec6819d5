package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// manifest is an object in a plain file.
type manifest struct {
	place
	// defaults are those of the parameters, if the object is in an OpenShift Template.
	defaults map[string]string
}

var parameterUse = lazy.Regexp(`\$\{\{?(\w+)\}\}?`)

// declares reports whether an object is the one that is named. Where either has no namespace, any will do.
func declares(object any, ref evidence.Ref) bool {
	name := cmp.Or(textAt(object, "metadata", "name"), strings.TrimRight(textAt(object, "metadata", "generateName"), "-"))
	namespace := textAt(object, "metadata", "namespace")
	return textAt(object, "kind") == ref.Kind && name == ref.Name && (namespace == "" || ref.Namespace == "" || namespace == ref.Namespace)
}

// findManifests lists the declarations of an object in a file.
func (all *files) findManifests(d draft, f *file, ref evidence.Ref) (found []manifest) {
	documents, _ := all.documents(d, f) // a file that cannot be read is not among the source's manifests
	for _, doc := range documents {
		m := manifest{defaults: map[string]string{}}
		for _, parameter := range itemsAt(doc.value, "parameters") {
			m.defaults[textAt(parameter, "name")] = textAt(parameter, "value")
		}
		for _, m.place = range objects([]place{doc}) {
			if textAt(m.value, "kind") == ref.Kind && declares(mapping{"kind": ref.Kind, "metadata": m.processed("metadata")}, ref) {
				found = append(found, m)
			}
		}
	}
	return found
}

// processed is a field of the object, with the defaults in the place of a Template's parameters.
func (m manifest) processed(key string) any {
	return mapText("", field(m.value, key), func(_, text string) string { return m.expand(text) })
}

func (m manifest) expand(text string) string {
	if len(m.defaults) == 0 {
		return text
	}
	return parameterUse().ReplaceAllStringFunc(text, func(use string) string {
		if value, declared := m.defaults[parameterUse.Find(use)]; declared {
			return value
		}
		return use
	})
}

// unprocessed names the items on a path as the file does.
func (m manifest) unprocessed(p path) path {
	p = slices.Clone(p)
	for i, s := range p {
		for _, item := range itemsAt(p[:i].in(m.value)) {
			if name := textAt(item, s.key); name != "" && m.expand(name) == s.item {
				p[i].item = name
			}
		}
	}
	return p
}

func (m manifest) edit(d draft, o objectChange) error {
	changes, differs := o.pending(mapping{"spec": m.processed("spec"), "data": m.processed("data"), "metadata": m.processed("metadata")})
	touched := []path{differs}
	for i, c := range changes {
		changes[i].path = m.unprocessed(c.path)
		touched = append(touched, c.path)
	}
	for _, p := range touched {
		if at := m.unprocessed(p); len(p) > 0 {
			if expression := m.expression(at.in(m.value), p.String() == differs.String()); expression != "" {
				return ambiguous("%s sets %#q with the template expression %#q", m.locate(d, at), p.String(), expression)
			}
		}
	}
	switch {
	case differs != nil:
		return differsError(m.locate(d, m.unprocessed(differs)), differs)
	case len(changes) == 0:
		return doneError{m.locate(d, m.unprocessed(o.changes[0].path))}
	default:
		return m.write(d, applyAll(m.value, changes))
	}
}

var templateExpression = lazy.Regexp(`\$\{\{?\w+\}\}?|\{\{[^{}]{1,60}\}\}`)

// expression finds a parameter in a value. Other tools' expressions count only if the value is not as it is live,
// since a shell script may well hold ${HOME}.
func (m manifest) expression(value any, differs bool) (found string) {
	mapText("", value, func(_, text string) string {
		if differs || m.expand(text) != text {
			found = cmp.Or(found, templateExpression().FindString(text))
		}
		return text
	})
	return found
}

func differsError(where string, field path) error {
	return fmt.Errorf("%#q in %s differs from the live value, so it is left alone", field.String(), where)
}
