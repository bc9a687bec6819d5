package objects

import (
	"bufio"
	"bytes"
	"io"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

var (
	jsonStart = lazy.Regexp(`^\s*(?:\[\s*)?\{\s*"(?:apiVersion|kind|metadata|items|evidence)"\s*:`)
	yamlStart = lazy.Regexp(`^(?:(?:---|#.*|[ \t]*)\r?\n)*` +
		`(?:(?:apiVersion: \S+|kind: \w+|items:|metadata:)[ \t]*\r?\n|\{\s*(?:apiVersion|kind): )`)
	// isJSON tells JSON from YAML in flow style, which `-o kyaml` writes, and whose keys have no quotes.
	isJSON = lazy.Regexp(`^\s*(?:\[|\{\s*["}])`)
)

// Starts reports whether text that starts like this is meant to be API objects and nothing else.
func Starts(start []byte) bool {
	opening := start[:min(len(start), 4096)]
	if !jsonStart().Match(opening) {
		return yamlStart().Match(opening)
	}
	// A log, such as the API server's audit log, may have an object on every line.
	if line, _, _ := bytes.Cut(start, []byte("\n")); bytes.HasSuffix(bytes.TrimSpace(line), []byte("}")) {
		var probe Buffer
		_, _ = Stream(bytes.NewReader(line), &probe)
		return len(probe.Objects) > 0 || bytes.Contains(line, []byte(`"items"`))
	}
	return true
}

// Stream reads documents until the input ends, and counts the API objects and lists of any kind.
// After an error, the objects before it have been handed on.
func Stream(in io.Reader, sink Sink) (count int, err error) {
	r, buffered := reader{sink: sink}, bufio.NewReader(in)
	if start, _ := buffered.Peek(512); isJSON().Match(start) {
		err = r.readJSON(buffered)
	} else {
		err = r.readYAML(buffered)
	}
	return r.count, err
}

// Buffer is a Sink that keeps what it is given, for input that may turn out to be something else.
type Buffer struct {
	Objects []Object
	Errors  []error
	lists   []list
}

type list struct {
	kind       string
	namespaces []string
}

// Object implements Sink.
func (b *Buffer) Object(object Object) error {
	b.Objects = append(b.Objects, object)
	return nil
}

// Unreadable implements Sink.
func (b *Buffer) Unreadable(err error) { b.Errors = append(b.Errors, err) }

// Listed implements Sink.
func (b *Buffer) Listed(kind string, namespaces []string) {
	b.lists = append(b.lists, list{kind, namespaces})
}

// Flush hands everything on.
func (b *Buffer) Flush(sink Sink) {
	for _, object := range b.Objects {
		if err := sink.Object(object); err != nil {
			b.Unreadable(err)
		}
	}
	for _, err := range b.Errors {
		sink.Unreadable(err)
	}
	for _, l := range b.lists {
		if len(b.Errors) == 0 {
			sink.Listed(l.kind, l.namespaces)
		}
	}
}
