package saved

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
	"github.com/why-crash/why-crash/pkg/internal/textfile"
)

// How much of a file, and of a section, is looked at before it is decided how to read it.
const (
	headSize   = 4 << 10
	windowSize = 256 << 10
)

var (
	errEmpty  = errors.New("it is empty")
	errBinary = errors.New("it is binary data, not UTF-8 text or a known archive (.tar, .tar.gz, .zip)")
)

// document is one text file while it is being read.
type document struct {
	file
	input *parsedInput
	// blocks are the stretches of text that may be logs. That is decided when the whole file is known.
	blocks []textBlock
	// structured is set once the file has shown anything but a log.
	structured bool
}

// textBlock is what is left of a section when everything structured has been taken out.
type textBlock struct {
	paste.Section
	lines []string
	// whole is set if nothing was taken out.
	whole bool
}

// text reads a file that is no archive.
func (w *walker) text(f file, in io.Reader) error {
	if isCollectorFile(f.path) && !f.named {
		return nil
	}
	r := bufio.NewReaderSize(textfile.NewReader(in), 32<<10)
	head, err := r.Peek(headSize)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case len(head) < headSize && len(bytes.TrimSpace(head)) == 0:
		return errEmpty
	case isBinary(head):
		return errBinary
	}
	if from := originOf(f.path); from.Name != "" {
		w.input.dump = true
		text, err := logs.Tail(r)
		w.input.addLog(f, from, paste.Lines(text))
		return err
	}
	if path.Base(f.path) == "timestamp" && !f.named && w.input.addTimestamps(string(head)) {
		return nil
	}
	sections := paste.Split(r)
	if objects.Starts(head) {
		sections.MaxIndent = 0
	}
	w.input.current = f
	d := &document{file: f, input: w.input}
	for err = nil; err == nil && sections.Next(); {
		err = w.section(d, sections)
	}
	d.finish(sections.Fences)
	return errors.Join(sections.Err(), err)
}

// isBinary allows for a few control codes, which logs do hold.
func isBinary(head []byte) bool {
	controls := len(lists.Where(head, func(b byte) bool { return b < '\a' || (b > '\r' && b < ' ' && b != '\x1b') }))
	return controls > 2+len(head)/32 || controls > len(head)/4
}

// section reads the output of one command, or the content of one fence, in the way that its start calls for.
func (w *walker) section(d *document, in *paste.Splitter) error {
	if command := in.Command; command != nil && command.Tool == "oc" {
		w.input.openShift = true
	}
	if in.Dumped {
		d.structured, w.input.dump = true, true
		if from := commandOrigin(in.Command); !w.input.skipsLog(from) {
			text, err := logs.Tail(in)
			w.input.addLog(d.file, from, paste.Lines(text))
			return err
		}
		return nil
	}
	if w.window == nil {
		w.window = bufio.NewReaderSize(nil, windowSize)
	}
	w.window.Reset(in)
	head, _ := w.window.Peek(windowSize) // a section ends without an error
	switch {
	case len(head) < windowSize:
		d.read(in.Section, string(head))
	case objects.Starts(head):
		d.structured = true
		if _, err := objects.Stream(w.window, w.input); isFatal(err) {
			return err
		} else if err != nil {
			w.input.Unreadable(err)
		}
	case !isLogs(in.Command) && showsStructure(string(head)):
		text, err := w.limits.readWhole(w.window, "the output of one command")
		d.read(in.Section, string(text))
		return err
	default:
		text, err := logs.Tail(w.window)
		d.read(in.Section, text)
		return err
	}
	return nil
}

func isLogs(command *paste.Command) bool { return command != nil && command.Verb == "logs" }

func commandOrigin(command *paste.Command) origin {
	return origin{Ref: commandTarget(command), container: command.Container, previous: command.Previous}
}

// read takes the structured parts out of a section's text.
func (d *document) read(section paste.Section, text string) {
	// Nearly all YAML and JSON is well-formed, and needs none of the repairs that pasted text does.
	if objects.Starts([]byte(text[:min(len(text), windowSize)])) && !isLogs(section.Command) && !isPasted(text) {
		var buffer objects.Buffer
		count, err := objects.Stream(strings.NewReader(text), &buffer)
		if err == nil && len(buffer.Errors) == 0 && count > 0 && !buffer.HasMalformedPod() {
			buffer.Flush(d.input)
			d.structured = true
			return
		}
	}
	lines := paste.Lines(text)
	s := newSegmenter(lines, section)
	if isLogs(section.Command) && !s.hasEvents() {
		d.blocks = append(d.blocks, textBlock{section, lines, true})
		return
	}
	rest := s.run()
	if len(s.found) == 0 {
		rest = lines
	}
	d.structured = d.structured || len(s.found) > 0
	for _, add := range s.found {
		add(d.input)
	}
	d.blocks = append(d.blocks, textBlock{section, rest, len(s.found) == 0})
}

// isPasted finds what might parse as YAML, and would be misread: describe text or a log below an object, gaps, and odd spaces.
func isPasted(text string) bool {
	for line := range strings.Lines(text) {
		if (line[0] >= 'A' && line[0] <= 'Z') || paste.Elided(line) || strings.HasPrefix(line, "\u00a0") {
			return true
		}
	}
	return false
}
