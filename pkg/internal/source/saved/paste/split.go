package paste

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// MaxLine is the length of the longest line that is read.
const MaxLine = 64 << 20

// ErrLongLine refuses a line that is longer than MaxLine.
var ErrLongLine = fmt.Errorf("it has a line longer than the limit of %d MiB", MaxLine>>20)

// Section says what surrounds a stretch of text.
type Section struct {
	// Command printed the text; it is nil if that is not known.
	Command *Command
	Fenced  bool
	// Language is what the opening fence says that the text is.
	Language string
	// Dumped marks a log between the markers of `cluster-info dump`, which nothing but its end marker ends.
	Dumped bool
}

// Splitter cuts a stream into sections at commands, code fences and log markers, in bounded memory.
// As an io.Reader it gives the text of the current section.
type Splitter struct {
	Section
	// Fences is set once a code fence has been seen.
	Fences bool
	// MaxIndent is how far a command or fence may be indented. Beyond that it is taken for part of a script or a value.
	MaxIndent int

	in      *bufio.Reader
	err     error
	pending []byte
	// next is the section that follows, once the end of this one has been seen, and opening is its text on that same line.
	next    *Section
	opening []byte
	// lineLength counts the bytes read of an unfinished line.
	lineLength int
	prompt     string
	filled     bool
}

// Split starts before the first section.
func Split(r *bufio.Reader) *Splitter { return &Splitter{in: r, next: &Section{}, MaxIndent: 4} }

// Next skips to the next section, and reports whether there is one.
func (s *Splitter) Next() bool {
	for s.next == nil && s.err == nil {
		s.advance()
	}
	if s.next == nil {
		return false
	}
	s.Section, s.pending, s.filled = *s.next, s.opening, len(s.opening) > 0
	s.next, s.opening = nil, nil
	return true
}

// Err returns what ended the stream early, if anything did.
func (s *Splitter) Err() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

// Read gives the section's text. An error in the stream ends the section, and is left to Err, so that the text before it counts.
func (s *Splitter) Read(p []byte) (int, error) {
	n := 0
	for n < len(p) {
		switch {
		case len(s.pending) > 0:
			copied := copy(p[n:], s.pending)
			s.pending, n = s.pending[copied:], n+copied
		case s.next != nil || s.err != nil:
			return n, io.EOF
		default:
			s.advance()
		}
	}
	return n, nil
}

// advance reads one line, or as much of a long one as the buffer holds.
func (s *Splitter) advance() {
	line, err := s.in.ReadSlice('\n')
	whole := s.lineLength == 0
	s.pending = line
	if errors.Is(err, bufio.ErrBufferFull) {
		if s.lineLength += len(line); s.lineLength > MaxLine {
			s.err = ErrLongLine
		}
		return
	}
	s.err, s.lineLength = err, 0
	switch {
	case s.Dumped:
		// The marker follows on the same line if the log has no final newline.
		if i := bytes.Index(line, []byte("==== END logs for container ")); i >= 0 {
			s.pending, s.next = line[:i], &Section{Fenced: s.Fenced}
		}
	case whole:
		s.findBoundary(line)
	}
}

var dumpStart = lazy.Regexp(`^==== START logs for container (\S+) of pod ([^/\s]+)/(\S+) ====`)

func (s *Splitter) findBoundary(line []byte) {
	text := bytes.TrimSpace(line)
	if len(text) == 0 {
		return
	}
	if len(line)-len(bytes.TrimLeft(line, " \t")) > s.MaxIndent {
		s.filled = true
		if s.Fenced && bytes.HasSuffix(text, fence) {
			s.endAtFence(line, text)
		}
		return
	}
	if text[0] == '=' {
		if match := dumpStart().FindStringSubmatch(string(text)); match != nil {
			command := &Command{Verb: "logs", Type: "pod", Container: match[1], Namespace: match[2], Name: match[3]}
			s.pending, s.next = nil, &Section{Command: command, Fenced: s.Fenced, Dumped: true}
			return
		}
	}
	if isFence(text) {
		s.endAtFence(line, text)
	} else if command, prompt := parseCommand(text, s.prompt); command != nil && (line[0] != ' ' || len(strings.Trim(prompt, "#")) > 0) {
		s.pending, s.prompt, s.next = nil, prompt, &Section{Command: command, Fenced: s.Fenced}
	} else if !s.filled {
		// A lead-in such as "Output:" may stand between a command and the fence that holds its output.
		s.filled = s.Fenced || text[len(text)-1] != ':'
	}
}

var fence = []byte("```")

func isFence(text []byte) bool {
	opens, closes, inner := bytes.HasPrefix(text, fence), bytes.HasSuffix(text, fence), bytes.Trim(text, "`")
	if opens && closes {
		return len(inner) == 0
	}
	return (opens || closes) && !bytes.Contains(inner, fence)
}

var language = lazy.Regexp(`^[\w+-]{0,16}$`)

// endAtFence ends the section at a fence, which people often put on the first or last line of its content.
func (s *Splitter) endAtFence(line, text []byte) {
	s.Fences, s.next = true, &Section{Fenced: !s.Fenced}
	s.pending, _, _ = bytes.Cut(line, fence)
	if !s.filled && (!s.Fenced || len(bytes.TrimSpace(s.pending)) == 0) {
		s.next.Command = s.Command
	}
	if !bytes.HasPrefix(text, fence) {
		return
	}
	rest := bytes.TrimSpace(bytes.TrimLeft(text, "`"))
	if language().Match(rest) {
		s.next.Language = strings.ToLower(string(rest))
	} else if command, prompt := parseCommand(rest, s.prompt); command != nil {
		s.next.Command, s.prompt = command, prompt
	} else {
		s.opening = append(bytes.Clone(rest), '\n')
	}
}
