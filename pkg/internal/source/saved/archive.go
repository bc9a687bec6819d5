package saved

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// tarMagicAt is where a tar header says "ustar".
const tarMagicAt = 257

func isZip(head []byte) bool { return bytes.HasPrefix(head, []byte("PK\x03\x04")) }

func isTar(head []byte) bool {
	magic := head[min(len(head), tarMagicAt):]
	return bytes.HasPrefix(magic, []byte("ustar\x00")) || bytes.HasPrefix(magic, []byte("ustar  \x00"))
}

// stream reads an archive or a text, whichever its first bytes say that it is. Nothing is written to disk.
func (w *walker) stream(f file, in io.Reader) error {
	r := bufio.NewReaderSize(in, 32<<10)
	head, err := r.Peek(512)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return w.gzip(f, r)
	case isTar(head):
		return w.tar(f, r)
	case isZip(head):
		data, err := w.limits.readWhole(r, "a zip archive that is not a file of its own and is")
		if err != nil {
			return err
		}
		return w.zip(f, bytes.NewReader(data), int64(len(data)))
	}
	return w.text(f, r)
}

func (w *walker) enter(f file) (file, error) {
	if f.nesting++; f.nesting > w.limits.nesting {
		return f, limitErrorf("its archives are nested deeper than the limit of %d", w.limits.nesting)
	}
	return f, nil
}

func (w *walker) inflated(r io.Reader) io.Reader {
	return countingReader{r, &w.unpacked, func() error { return w.checkUnpacked(w.unpacked, w.read) }}
}

func (w *walker) gzip(f file, in io.Reader) error {
	unzipped, err := gzip.NewReader(in)
	if err != nil {
		return fmt.Errorf("it is a damaged gzip file: %w", err)
	}
	r := bufio.NewReaderSize(w.inflated(unzipped), 32<<10)
	if head, _ := r.Peek(512); isTar(head) {
		return w.tar(f, r)
	}
	if f, err = w.enter(f); err != nil {
		return err
	}
	f.path = strings.TrimSuffix(f.path, ".gz")
	return w.stream(f, r)
}

// inArchive reads one member of an archive, which has no folders to skip as a whole.
func (w *walker) inArchive(archive file, name string, regular bool, open func() (io.Reader, error)) error {
	name = strings.ReplaceAll(name, `\`, "/") // as Windows PowerShell writes them
	f := file{path: path.Join(archive.path, path.Clean("/"+name)), nesting: archive.nesting}
	ignored := slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return slices.Contains(ignoredNames, part) })
	return w.member(f, regular && !ignored, func() error {
		r, err := open()
		if err != nil {
			return err
		}
		return w.stream(f, r)
	})
}

func (w *walker) tar(f file, in io.Reader) error {
	f, err := w.enter(f)
	for archive, members := tar.NewReader(in), 0; err == nil; members++ {
		var header *tar.Header
		switch header, err = archive.Next(); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && (isFatal(err) || members == 0):
			return err
		case err != nil:
			w.input.note(v1.NoteUnavailable, fmt.Sprintf("%s is damaged or cut short, and was read up to that point: %v", f.path, err))
			return nil
		}
		// The size is known before the content, and what it is packed to is not.
		if err = w.checkUnpacked(w.unpacked+header.Size, w.limits.unpacked); err == nil {
			err = w.inArchive(f, header.Name, header.Typeflag == tar.TypeReg, func() (io.Reader, error) { return archive, nil })
		}
	}
	return err
}

func (w *walker) zip(f file, in io.ReaderAt, size int64) error {
	f, err := w.enter(f)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(in, size)
	if err != nil {
		return fmt.Errorf("it is a damaged zip archive: %w", err)
	}
	total := w.unpacked
	for _, member := range archive.File {
		total += int64(min(member.UncompressedSize64, uint64(w.limits.unpacked)+1))
		if err := w.checkUnpacked(total, w.read); err != nil {
			return err
		}
	}
	for _, member := range archive.File {
		err := w.inArchive(f, member.Name, member.Mode().IsRegular(), func() (io.Reader, error) {
			r, err := member.Open() // it holds nothing that needs closing
			return w.inflated(r), err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
