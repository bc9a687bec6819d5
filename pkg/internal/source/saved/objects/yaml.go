package objects

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"sigs.k8s.io/yaml"
)

// yamlReader cuts YAML into documents, and lists into items, by indentation. The parser then sees one object at a time,
// which bounds its memory, and keeps a malformed one from losing the others.
type yamlReader struct {
	*reader
	// document holds the lines outside the items, and item those of the current one.
	document, item  []byte
	isList, inItems bool
	// dash is the column of the items' dashes, or -1 before the first.
	dash int
	// managed is the column of the managedFields being skipped, or zero. They are half of a must-gather's YAML.
	managed int
}

func (r *reader) readYAML(in io.Reader) error {
	y := yamlReader{reader: r}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, MaxSize)
	for lines.Scan() {
		if y.take(lines.Bytes()); len(y.document)+len(y.item) > MaxSize {
			return ErrTooLarge
		}
	}
	y.endDocument()
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return ErrTooLarge
	}
	return lines.Err()
}

func (y *yamlReader) take(line []byte) {
	line = bytes.TrimRight(line, " \t\r")
	text := bytes.TrimLeft(line, " ")
	column := len(line) - len(text)
	isDash := bytes.HasPrefix(text, []byte("- ")) || string(text) == "-"
	switch {
	case y.skipsManagedFields(text, column, isDash):
		return
	case column == 0 && bytes.HasPrefix(text, []byte("---")):
		y.endDocument()
		return
	case isDash && y.startsItem(column):
		y.endItem()
		y.dash, y.isList, y.inItems = column, true, true
		y.item = append(append(y.item, line...), '\n')
		y.item[column] = ' '
		return
	case y.inItems && (column > 0 || len(text) == 0 || text[0] == '#'):
		y.item = append(append(y.item, line...), '\n')
		return
	case column > 0 || len(text) == 0:
	case bytes.HasPrefix(text, []byte("apiVersion:")) && scalar(y.document, "apiVersion") != "":
		y.endDocument() // the output of two commands, with nothing between
	case string(text) == "items:" || string(text) == "items: []" || string(text) == "items: null":
		y.dash, y.isList, y.inItems = -1, true, true
		return
	default:
		y.endItem()
		y.inItems = false
	}
	y.document = append(append(y.document, line...), '\n')
}

func (y *yamlReader) skipsManagedFields(text []byte, column int, isDash bool) bool {
	if y.managed > 0 && (column > y.managed || (column == y.managed && isDash) || len(text) == 0) {
		return true
	}
	if y.managed = 0; string(text) == "managedFields:" && !y.inKeyedObject() {
		y.managed = column
	}
	return y.managed > 0
}

// inKeyedObject reports whether the object being read is a ConfigMap or Secret, whose managedFields tell when it changed.
func (y *yamlReader) inKeyedObject() bool {
	kind := cmp.Or(scalar(y.item, "kind"), scalar(y.document, "kind"))
	return kind == "ConfigMap" || kind == "Secret"
}

func (y *yamlReader) endItem() {
	if len(y.item) > 0 {
		y.convert(y.item, scalar(y.document, "kind"))
		y.item = y.item[:0]
	}
}

func (y *yamlReader) endDocument() {
	y.endItem()
	var list header
	if !y.isList {
		y.convert(y.document, "")
	} else if yaml.Unmarshal(y.document, &list) != nil {
		y.damaged = true
	}
	y.endList(&list)
	y.document, y.isList, y.inItems = y.document[:0], false, false
}

func (y *yamlReader) convert(text []byte, listKind string) {
	if len(bytes.TrimSpace(text)) == 0 {
		return
	}
	// Parsing YAML is slow, and most of a must-gather is of kinds that are of no use.
	kind := scalar(text, "kind")
	if kind != "" && !usefulKind(kind) {
		y.count++
		return
	}
	object, err := yaml.YAMLToJSON(text)
	switch {
	case err != nil:
	case !y.isList && bytes.Contains(object, []byte(`"items":[`)): // perhaps a list in flow style, which has no lines to cut at
		err = y.readJSON(bytes.NewReader(object))
	default:
		y.emit(object, listKind)
	}
	if err != nil {
		y.fail(fmt.Errorf("reading YAML: %w", err))
	}
}

// scalar finds the value of a key of the outermost mapping, without parsing the rest.
func scalar(text []byte, key string) string {
	outermost := -1
	for line := range bytes.Lines(text) {
		field := bytes.TrimLeft(line, " ")
		if len(bytes.TrimSpace(field)) == 0 || field[0] == '#' {
			continue
		}
		if outermost < 0 {
			outermost = len(line) - len(field)
		}
		if len(line)-len(field) == outermost && bytes.HasPrefix(field, []byte(key+":")) {
			value, _, _ := bytes.Cut(field[len(key)+1:], []byte(" #"))
			return string(bytes.Trim(value, " \t\r\n\"'"))
		}
	}
	return ""
}

// startsItem reports whether a dash in this column begins an item of a List, or of a bare sequence of objects.
func (y *yamlReader) startsItem(column int) bool {
	if column == 0 && len(y.document) == 0 {
		return true
	}
	return y.inItems && (y.dash < 0 || column == y.dash)
}
