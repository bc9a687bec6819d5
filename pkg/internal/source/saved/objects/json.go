package objects

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// jsonReader reads one document after another, and never holds more of a list than one item.
type jsonReader struct {
	*reader
	*json.Decoder
	// limit is renewed for each object.
	limit *io.LimitedReader
}

func (r *reader) readJSON(in io.Reader) error {
	limit := &io.LimitedReader{R: in}
	for j := (&jsonReader{r, json.NewDecoder(limit), limit}); ; {
		limit.N = MaxSize + 1
		opening, err := j.Token()
		ended := errors.Is(err, io.EOF)
		if err == nil {
			err = j.document(opening)
		}
		switch {
		case limit.N == 0:
			return ErrTooLarge
		case ended:
			return nil
		case err != nil:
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
		j.limit.N = MaxSize + 1
		var item json.RawMessage
		if err := j.Decode(&item); err != nil {
			return err
		}
		j.emit(item, listKind)
	}
	_, err := j.Token()
	return err
}
