package saved

import (
	"bytes"
	"compress/flate"
	"io"

	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
)

// compressedStore keeps objects in the order in which they came, with all their JSON in one compressed stream.
type compressedStore struct {
	objects    []objects.Object
	sizes      []int
	packed     bytes.Buffer
	compressor *flate.Writer
}

func (s *compressedStore) put(object objects.Object) error {
	if s.compressor == nil {
		s.compressor, _ = flate.NewWriter(&s.packed, flate.BestSpeed) // It fails only for an invalid level.
	}
	_, err := s.compressor.Write(object.JSON)
	s.sizes, object.JSON = append(s.sizes, len(object.JSON)), nil
	s.objects = append(s.objects, object)
	return err
}

// drain hands out each object, once. Its JSON is valid only during the call.
func (s *compressedStore) drain(use func(objects.Object) error) (err error) {
	if s.compressor != nil {
		err = s.compressor.Close()
	}
	var data bytes.Buffer
	for i, r := 0, flate.NewReader(&s.packed); i < len(s.objects) && err == nil; i++ {
		data.Reset()
		if _, err = io.CopyN(&data, r, int64(s.sizes[i])); err == nil {
			object := s.objects[i]
			object.JSON = data.Bytes()
			err = use(object)
		}
	}
	return err
}
