package layers

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// These caps bound memory and time whatever a layer unpacks to.
const (
	maxUnpackedBytes = 512 << 20
	// maxListingBytes covers a layer's paths and kept texts together.
	maxListingBytes = 64 << 20
	// entryBytes is roughly what an entry costs beside its strings.
	entryBytes = 150
	// maxWindowBytes is what zstd may allocate; it is the default limit of the zstd tool.
	maxWindowBytes = 128 << 20
)

var (
	errUnpackedSize = fmt.Errorf("a layer unpacks to more than the cap of %d MiB", maxUnpackedBytes>>20)
	errListingSize  = errors.New("a layer has too many files to list")
)

const (
	whiteoutPrefix = ".wh."
	opaqueMarker   = ".wh..wh..opq"
)

// listing is what is remembered of a layer. Its fields are exported for gob.
type listing struct {
	Entries map[string]entry
	// Removed paths are deleted from older layers, and Opaque folders emptied.
	Removed, Opaque map[string]bool
}

type entry struct {
	Mode       fs.FileMode
	Size       int64
	Link       string
	HardLink   bool
	Head, Text string
	Whole      bool
}

var folderEntry = entry{Mode: fs.ModeDir | 0o755}

// layer reads its archive as far as it is asked to, and can go on from there.
type layer struct {
	listing
	source       Source
	archive      *tar.Reader
	stream       io.Reader
	closers      []io.Closer
	unpacked     int64
	listingBytes int
	complete     bool
	err          error
}

func (l *layer) has(name string) bool {
	_, found := l.Entries[name]
	return found
}

// readUntil returns nil once the layer is known to have one of the paths, or has been read to its end.
func (l *layer) readUntil(paths ...string) error {
	if l.Entries == nil && l.err == nil {
		l.err = l.open()
	}
	for {
		if l.complete || slices.ContainsFunc(paths, l.has) {
			return nil
		}
		if l.err != nil {
			l.close()
			return l.err
		}
		l.err = l.next()
	}
}

func (l *layer) open() error {
	if l.complete = l.load(); l.complete {
		return nil
	}
	l.listing = listing{map[string]entry{}, map[string]bool{}, map[string]bool{}}
	blob, err := l.source.Open()
	if err != nil {
		return err
	}
	l.closers = append(l.closers, blob)
	buffered := bufio.NewReaderSize(blob, 64<<10)
	magic, _ := buffered.Peek(4) // an error comes again with the first read
	switch l.stream = buffered; {
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		if l.stream, err = gzip.NewReader(buffered); err != nil {
			return err
		}
	case bytes.HasPrefix(magic, []byte("\x28\xb5\x2f\xfd")):
		decoder, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindowBytes))
		if err != nil {
			return err
		}
		l.stream, l.closers = decoder, append(l.closers, decoder.IOReadCloser())
	}
	l.archive = tar.NewReader(l.stream)
	return nil
}

func (l *layer) next() error {
	// Checked before the last file's content is skipped, so that a huge file is not downloaded only to be refused.
	if l.unpacked > maxUnpackedBytes {
		return errUnpackedSize
	}
	if l.listingBytes > maxListingBytes {
		return errListingSize
	}
	header, err := l.archive.Next()
	if errors.Is(err, io.EOF) {
		return l.finish()
	}
	if err != nil {
		return err
	}
	l.unpacked += 512 + min(header.Size, maxUnpackedBytes)
	return l.add(header)
}

func (l *layer) add(header *tar.Header) error {
	name := path.Clean("/" + header.Name)
	folder, base := path.Dir(name), path.Base(name)
	// An archive need not list the folders that its files are in.
	for parent := folder; parent != "/" && l.Entries[parent].Mode == 0 && l.listingBytes <= maxListingBytes; parent = path.Dir(parent) {
		l.Entries[parent] = folderEntry
		l.listingBytes += entryBytes + len(parent)
	}
	l.listingBytes += entryBytes + len(name) + len(header.Linkname)
	added := entry{Mode: header.FileInfo().Mode(), Size: header.Size, Link: header.Linkname}
	switch {
	case base == opaqueMarker:
		l.Opaque[folder] = true
		return nil
	case strings.HasPrefix(base, whiteoutPrefix):
		l.Removed[path.Join(folder, strings.TrimPrefix(base, whiteoutPrefix))] = true
		return nil
	case header.Typeflag == tar.TypeLink:
		added.Link, added.HardLink = path.Clean("/"+header.Linkname), true
		if target, found := l.Entries[added.Link]; found {
			added = target
		}
	case added.Mode.IsRegular():
		if err := added.keepText(name, l.archive, l.listingBytes < maxListingBytes/4); err != nil {
			return err
		}
		l.listingBytes += len(added.Head) + len(added.Text)
	}
	l.Entries[name] = added
	return nil
}

// finish reads past the archive's padding, since the source verifies its digest only at the very end.
func (l *layer) finish() error {
	_, err := io.CopyN(io.Discard, l.stream, maxUnpackedBytes-l.unpacked+1)
	if err == nil {
		return errUnpackedSize
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	l.complete = true
	l.close()
	l.save()
	return nil
}

// hides reports whether the layer deletes the path from older layers: by itself, or with a folder that it is in.
func (l *layer) hides(name string) bool {
	for ; name != "/"; name = path.Dir(name) {
		parent := path.Dir(name)
		if replaced, found := l.Entries[parent]; l.Removed[name] || l.Opaque[parent] || (found && !replaced.Mode.IsDir()) {
			return true
		}
	}
	return false
}

func (l *layer) close() {
	for _, closer := range l.closers {
		closer.Close()
	}
	l.closers = nil
}

// save wraps the listing in gzip, whose checksum lets load tell a damaged one.
func (l *layer) save() {
	var saved bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&saved, gzip.BestSpeed) // fails only for an invalid level
	if l.source.Save != nil && gob.NewEncoder(packer).Encode(l.listing) == nil && packer.Close() == nil {
		l.source.Save(saved.Bytes())
	}
}

func (l *layer) load() bool {
	if l.source.Load == nil {
		return false
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(l.source.Load()))
	if err != nil {
		return false
	}
	data, err := io.ReadAll(unpacker)
	l.Entries = map[string]entry{}
	return err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(&l.listing) == nil
}
