// Package yamledit changes the value of a YAML or JSON document, and keeps all text that the change does not concern.
//
// Values are what encoding/json decodes into an interface, with numbers as json.Number.
package yamledit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// Path leads from a document's root to a value. A step is a key of a mapping, or an index of a list in decimal.
type Path []string

// With returns a longer path, and leaves p as it is.
func (p Path) With(steps ...string) Path { return slices.Concat(p, steps) }

// SharedError says that a change would reach other places too, through an anchor.
type SharedError struct {
	Anchor string
	// Lines are those of the anchor and of its aliases.
	Lines []int
}

func (e *SharedError) Error() string { return "the value is shared through the anchor &" + e.Anchor }

var errLayout = errors.New("the text does not read back as it should after the change")

// Split cuts a file into its documents, as kubectl does. Joined, they are the file again.
func Split(text string) []string {
	var documents []string
	start, offset := 0, 0
	for line := range strings.Lines(text) {
		if rest, marked := strings.CutPrefix(line, "---"); marked && offset > 0 && (rest == "" || strings.ContainsAny(rest[:1], " \t\r\n")) {
			documents, start = append(documents, text[start:offset]), offset
		}
		offset += len(line)
	}
	return append(documents, text[start:])
}

// Decode reads a document as Kubernetes and Helm do, by YAML 1.1.
func Decode(document string) (any, error) {
	if json.Valid([]byte(document)) { // not all of JSON's escapes are YAML's
		return FromJSON([]byte(document))
	}
	data, err := kubeyaml.YAMLToJSON([]byte(document))
	if err != nil {
		return nil, err
	}
	return FromJSON(data)
}

// FromJSON decodes a value. Empty data is nil.
func FromJSON(data []byte) (value any, err error) {
	if len(data) == 0 {
		return nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	return value, err
}

// Rewrite returns the document, changed as little as it takes to decode to the wanted value. It proves that it does.
func Rewrite(text string, want any) (string, error) {
	// A second round mends a block scalar that ended the file, and has gained a line end.
	for round := 0; ; round++ {
		have, err := Decode(text)
		switch {
		case err != nil && round == 0:
			return "", err
		case err == nil && reflect.DeepEqual(have, want):
			return text, nil
		case err != nil || round == 2:
			return "", errLayout
		}
		if text, err = applyAll(text, compare(nil, have, want)); err != nil {
			return "", err
		}
	}
}

func applyAll(text string, edits []edit) (string, error) {
	var original *document
	for _, e := range edits {
		d, err := parse(text)
		if err != nil {
			return "", errLayout
		}
		if original = cmp.Or(original, d); e.movedFrom != nil {
			e.lines = original.itemLines(e.movedFrom)
		}
		if text, err = d.apply(e); err != nil {
			return "", err
		}
	}
	return text, nil
}

// Line is the line of the value at a path or, if there is none, of the nearest one above it.
func Line(text string, path Path) int {
	d, err := parse(text)
	if err != nil || d.root == nil {
		return 1
	}
	node := d.root
	for _, step := range path {
		i := position(node, step)
		if i < 0 {
			break
		}
		node = node.Content[i]
	}
	return node.Line
}

// Parse returns a document's root, or nil if it has none, and a function that gives the line on which a node ends.
func Parse(text string) (root *yaml.Node, lastLine func(*yaml.Node) int) {
	d, err := parse(text)
	if err != nil {
		return nil, nil
	}
	return d.root, func(node *yaml.Node) int { return node.Line + strings.Count(text[d.start(node):d.end(node)], "\n") }
}

// Format writes a value as a new document.
func Format(value any) string {
	return strings.Join(defaultStyle.block(value), "\n")
}
