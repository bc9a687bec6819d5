package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/yamledit"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// file is one of the user's files, as it was first read.
type file struct {
	// path is absolute, and has no symbolic links.
	path     string
	data     []byte
	text     string
	encoding encoding.Encoding
}

// draft has the new text of each changed file.
type draft map[*file]string

func (d draft) text(f *file) string {
	if text, changed := d[f]; changed {
		return text
	}
	return f.text
}

func (d draft) set(f *file, text string) error {
	if !bytes.Equal(f.encode(f.text), f.data) {
		return fmt.Errorf("%s is not valid UTF-8, so it cannot be written back as it is", shown(f.path))
	}
	d[f] = text
	return nil
}

// files reads each file once, and decodes each document once.
type files struct {
	byPath  map[string]*file
	decoded map[string]any
}

func realPath(name string) (string, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

func within(folder, name string) bool {
	relative, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(relative)
}

// shown is a path as the user would write it.
func shown(name string) string {
	if here, err := realPath("."); err == nil && within(here, name) {
		name, _ = filepath.Rel(here, name)
	}
	return name
}

func (all *files) read(name string) (*file, error) {
	// A pipe could be read only once, and would block.
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a regular file", shown(name))
	}
	name, err := realPath(name)
	if f := all.byPath[name]; f != nil || err != nil {
		return f, err
	}
	stream, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	var data bytes.Buffer
	text, err := yamlfile.Read(shown(name), io.TeeReader(stream, &data))
	if err != nil {
		return nil, err
	}
	if bytes.ContainsRune(text, '\r') && !bytes.ContainsRune(text, '\n') {
		return nil, fmt.Errorf("%s: its lines end with a carriage return alone: save it with LF or CRLF", shown(name))
	}
	f := &file{name, data.Bytes(), string(text), unicode.UTF8}
	for mark, marked := range map[string]encoding.Encoding{
		"\xef\xbb\xbf": unicode.UTF8BOM,
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if bytes.HasPrefix(f.data, []byte(mark)) {
			f.encoding = marked
		}
	}
	all.byPath[name] = f
	return f, nil
}

func (f *file) encode(text string) []byte {
	data, _ := f.encoding.NewEncoder().Bytes([]byte(text)) // Unicode's encoders take any text
	return data
}

// document is a YAML document of a file, or of a text within another document, as an inline patch is.
type document struct {
	file  *file
	index int
	outer *place
}

// place is a value within a document, as a draft had it.
type place struct {
	document
	path  path
	value any
}

func (p place) at(steps ...step) place {
	return place{p.document, p.path.with(steps...), path(steps).in(p.value)}
}

func (p place) items(key string) (items []place) {
	for i := range itemsAt(p.value, key) {
		items = append(items, p.at(step{key: key}, step{item: i}))
	}
	return items
}

// documents lists the documents of a file that are not empty.
func (all *files) documents(d draft, f *file) ([]place, error) {
	return all.split(d.text(f), document{file: f})
}

func (all *files) split(text string, in document) (places []place, err error) {
	texts := yamledit.Split(text)
	for i, text := range texts {
		value, known := all.decoded[text]
		if !known {
			if value, err = yamledit.Decode(text); err != nil {
				// With the lines before it, the parser gives the line of the file.
				_, err = yamledit.Decode(strings.Repeat("\n", lineOffset(texts, i)) + text)
				return nil, yamlfile.Locate(shown(in.file.path), err)
			}
			all.decoded[text] = value
		}
		if in.index = i; value != nil {
			places = append(places, place{document: in, value: value})
		}
	}
	return places, nil
}

func lineOffset(documents []string, index int) (lines int) {
	for _, text := range documents[:index] {
		lines += strings.Count(text, "\n")
	}
	return lines
}

// objects lists the objects in some documents, and takes Lists and OpenShift's Templates apart.
func objects(documents []place) (all []place) {
	for _, p := range documents {
		switch kind := textAt(p.value, "kind"); {
		case strings.HasSuffix(kind, "List") && field(p.value, "items") != nil:
			all = append(all, objects(p.items("items"))...)
		case kind == "Template":
			all = append(all, p.items("objects")...)
		case kind != "":
			all = append(all, p)
		}
	}
	return all
}

// texts are the documents that stand together with this one.
func (doc document) texts(d draft) []string {
	if doc.outer != nil {
		return yamledit.Split(textAt(doc.outer.value))
	}
	return yamledit.Split(d.text(doc.file))
}

// locate gives the file and line of a field of the value, or of the nearest one above it.
func (p place) locate(d draft, within path) string {
	if p.outer != nil {
		return p.outer.locate(d, nil)
	}
	texts := p.texts(d)
	root, _ := yamledit.Decode(texts[p.index]) // it was decoded before
	line := yamledit.Line(texts[p.index], p.path.with(within...).existing(root))
	return yamlfile.Place(shown(p.file.path), lineOffset(texts, p.index)+line)
}

// write gives the place another value in the draft.
func (p place) write(d draft, value any) error {
	texts := p.texts(d)
	root, _ := yamledit.Decode(texts[p.index]) // it was decoded before
	text, err := yamledit.Rewrite(texts[p.index], p.path.set(root, value))
	if shared, ok := errors.AsType[*yamledit.SharedError](err); ok && p.outer == nil {
		lines := lists.Map(shared.Lines, func(line int) string { return strconv.Itoa(lineOffset(texts, p.index) + line) })
		return ambiguous("in %s, the anchor &%s shares the value between %s %s",
			shown(p.file.path), shared.Anchor, prose.Plural(len(lines), "parts of line", "lines"), prose.And(lines))
	} else if err != nil {
		return fmt.Errorf("%s: %w", p.locate(d, nil), err)
	}
	text = strings.Join(slices.Replace(texts, p.index, p.index+1, text), "")
	if p.outer != nil {
		return p.outer.write(d, text)
	}
	return d.set(p.file, text)
}
