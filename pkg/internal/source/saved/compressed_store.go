package saved

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"

	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
)

// chunkSize is how much JSON is compressed together. Neighbours are so alike that they shrink to a tenth or less.
const chunkSize = 1 << 20

// compressedStore keeps objects compressed, in the order in which they came.
type compressedStore struct {
	chunks []chunk
	count  int
	// open holds the JSON of the last chunk, until there is enough of it.
	open       bytes.Buffer
	compressor *flate.Writer
}

// chunk is objects without their JSON, the size of each, and all that JSON compressed.
type chunk struct {
	objects []objects.Object
	sizes   []int
	packed  []byte
}

func (s *compressedStore) put(object objects.Object) error {
	if s.open.Len() == 0 {
		s.chunks = append(s.chunks, chunk{})
	}
	s.open.Write(object.JSON)
	last := &s.chunks[len(s.chunks)-1]
	last.sizes, object.JSON = append(last.sizes, len(object.JSON)), nil
	last.objects = append(last.objects, object)
	if s.count++; s.open.Len() < chunkSize {
		return nil
	}
	return s.pack(last)
}

func (s *compressedStore) pack(c *chunk) (err error) {
	var packed bytes.Buffer
	if s.compressor != nil {
		s.compressor.Reset(&packed)
	} else if s.compressor, err = flate.NewWriter(&packed, flate.BestSpeed); err != nil {
		return err
	}
	if _, err := s.open.WriteTo(s.compressor); err != nil {
		return err
	}
	err = s.compressor.Close()
	c.packed = bytes.Clone(packed.Bytes())
	return err
}

// take hands out the wanted objects, and unpacks no chunk that has none.
func (s *compressedStore) take(wanted func(*objects.Object) bool, use func(objects.Object) error) error {
	for _, c := range s.chunks {
		var data []byte
		end := 0
		for i, object := range c.objects {
			if end += c.sizes[i]; !wanted(&object) {
				continue
			}
			var err error
			if data == nil {
				if data, err = s.unpack(&c); err != nil {
					return fmt.Errorf("unpacking objects held in memory: %w", err)
				}
			}
			object.JSON = data[end-c.sizes[i] : end]
			if err := use(object); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *compressedStore) unpack(c *chunk) ([]byte, error) {
	if c.packed == nil {
		return s.open.Bytes(), nil
	}
	return io.ReadAll(flate.NewReader(bytes.NewReader(c.packed)))
}
