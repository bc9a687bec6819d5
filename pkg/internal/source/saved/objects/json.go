package objects

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// sizeLimiter fails once more than MaxSize bytes have been read since it was last reset.
type sizeLimiter struct {
	io.Reader
	read int
}

func (m *sizeLimiter) Read(p []byte) (int, error) {
	if m.read > MaxSize {
		return 0, ErrTooLarge
	}
	n, err := m.Reader.Read(p)
	m.read += n
	return n, err
}

// jsonReader reads one document after another, and never holds more of a list than one item.
type jsonReader struct {
	*reader
	*json.Decoder
	sizeLimiter *sizeLimiter
}

func (r *reader) newJSON(in io.Reader) *jsonReader {
	m := &sizeLimiter{Reader: in}
	return &jsonReader{r, json.NewDecoder(m), m}
}

func (r *reader) readJSON(in io.Reader) error {
	for j := r.newJSON(in); ; {
		j.sizeLimiter.read = 0
		opening, err := j.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = j.document(opening)
		}
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			return fmt.Errorf("reading JSON: %w", err)
		}
	}
}

// document reads the rest of an object, a list, or a bare array of objects.
func (j *jsonReader) document(opening json.Token) error {
	if opening == json.Delim('[') {
		defer j.endList(&header{})
		return j.items("")
	}
	if opening != json.Delim('{') {
		return fmt.Errorf("%v stands where an object should", opening)
	}
	fields, isList, err := j.fields()
	if err != nil {
		return err
	}
	object, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	var list header
	if !isList {
		j.emit(object, "")
	} else if err := json.Unmarshal(object, &list); err != nil {
		return err
	}
	j.endList(&list)
	return nil
}

// fields returns an object's fields but for its items, which it hands on as they come.
func (j *jsonReader) fields() (fields map[string]json.RawMessage, isList bool, err error) {
	fields = map[string]json.RawMessage{}
	for j.More() {
		token, err := j.Token()
		if err != nil {
			return nil, false, err
		}
		if name, _ := token.(string); name != "items" {
			var value json.RawMessage
			err = j.Decode(&value)
			fields[name] = value
		} else if token, err = j.Token(); token == json.Delim('[') {
			var kind string
			_ = json.Unmarshal(fields["kind"], &kind) // it may come later, or never
			err = j.items(kind)
		}
		if err != nil {
			return nil, false, err
		}
		isList = isList || token == nil || token == json.Delim('[')
	}
	_, err = j.Token()
	return fields, isList, err
}

func (j *jsonReader) items(listKind string) error {
	for j.More() {
		j.sizeLimiter.read = 0
		var item json.RawMessage
		if err := j.Decode(&item); err != nil {
			return err
		}
		j.emit(item, listKind)
	}
	_, err := j.Token()
	return err
}
