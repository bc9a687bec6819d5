// Package paste undoes what happens to terminal output between a screen and a file: encodings, borders,
// prompts, code fences and the prose around them.
package paste

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The reasons why input is not text.
var (
	ErrEmpty  = errors.New("it is empty")
	ErrBinary = errors.New("it is binary data, not text or a known archive (.tar, .tar.gz, .zip)")
)

// sample is how many bytes decide whether the input is text.
const sample = 4096

// Decode returns the input as UTF-8. It is taken to be that already, unless a byte order mark says that it is UTF-16.
func Decode(in io.Reader) (*bufio.Reader, error) {
	r := bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())), 32<<10)
	switch head, err := r.Peek(sample); {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case len(head) < sample && len(bytes.TrimSpace(head)) == 0:
		return nil, ErrEmpty
	case isBinary(head):
		return nil, ErrBinary
	}
	return r, nil
}

// isBinary allows for a few control codes, which logs do hold.
func isBinary(head []byte) bool {
	controls := 0
	for _, b := range head {
		if b < '\a' || (b > '\r' && b < ' ' && b != '\x1b') {
			controls++
		}
	}
	return controls > 2+len(head)/32 || controls > len(head)/4
}
