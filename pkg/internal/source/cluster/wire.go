package cluster

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// The field numbers that all of the API's protobuf answers share.
const (
	fieldListMeta = 1
	fieldListItem = 2
	fieldStatus   = 3
	fieldMetadata = 1
	fieldDeletion = 9
)

const protobufMagic = "k8s\x00"

// errNotAPI never quotes the answer, which could be part of a Secret.
var errNotAPI = errors.New("the answer is damaged, or not from a Kubernetes API server")

// message is an API type that can be read from protobuf. Unmarshal alone does not show that:
// any type that embeds ObjectMeta inherits one, which would read the whole object as its metadata.
type message interface {
	runtime.Object
	Unmarshal([]byte) error
	Size() int
}

// item is one object, still encoded.
type item struct {
	data     []byte
	protobuf bool
}

func (i item) decode(into kinds.Object) error {
	var err error
	if m, ok := into.(message); ok && i.protobuf {
		err = m.Unmarshal(i.data)
	} else {
		err = json.Unmarshal(i.data, into)
	}
	if err != nil || into.GetName() == "" {
		return errNotAPI
	}
	return nil
}

// unwrap takes an answer out of its protobuf envelope, if it has one.
func unwrap(body []byte) (item, error) {
	envelope, protobuf := bytes.CutPrefix(body, []byte(protobufMagic))
	if !protobuf {
		return item{data: body}, nil
	}
	var unknown runtime.Unknown
	if unknown.Unmarshal(envelope) != nil || unknown.Raw == nil {
		return item{}, errNotAPI
	}
	return item{unknown.Raw, true}, nil
}

// split cuts one page of a list into its items without decoding them, and returns them with the list's metadata.
func split(body []byte) (items []item, meta metav1.ListMeta, err error) {
	list, err := unwrap(body)
	if err != nil {
		return nil, meta, err
	}
	if !list.protobuf {
		return splitJSON(list.data)
	}
	var encodedMeta []byte
	err = eachField(list.data, func(number protowire.Number, value []byte) {
		switch number {
		case fieldListMeta:
			encodedMeta = value
		case fieldListItem:
			items = append(items, item{value, true})
		}
	})
	if err != nil || meta.Unmarshal(encodedMeta) != nil {
		return nil, meta, errNotAPI
	}
	return items, meta, nil
}

func splitJSON(body []byte) (items []item, meta metav1.ListMeta, err error) {
	var list struct {
		Kind     string            `json:"kind"`
		Metadata metav1.ListMeta   `json:"metadata"`
		Items    []json.RawMessage `json:"items"`
	}
	// Any other JSON would pass for an empty list, and so for a healthy namespace.
	if json.Unmarshal(body, &list) != nil || (list.Items == nil && !strings.HasSuffix(list.Kind, "List")) {
		return nil, meta, errNotAPI
	}
	for _, data := range list.Items {
		items = append(items, item{data: data})
	}
	return items, list.Metadata, nil
}

// fieldOf returns one field of a protobuf message. It is nil if the message lacks it, or is damaged.
func fieldOf(data []byte, wanted protowire.Number) (found []byte) {
	err := eachField(data, func(number protowire.Number, value []byte) {
		if number == wanted {
			found = value
		}
	})
	if err != nil {
		return nil
	}
	return found
}

// eachField visits the length-delimited fields of a protobuf message, without copying them.
func eachField(data []byte, visit func(number protowire.Number, value []byte)) error {
	for len(data) > 0 {
		number, wireType, length := protowire.ConsumeField(data)
		if length < 0 {
			return errNotAPI
		}
		if wireType == protowire.BytesType {
			_, _, tag := protowire.ConsumeTag(data)
			value, _ := protowire.ConsumeBytes(data[tag:])
			visit(number, value)
		}
		data = data[length:]
	}
	return nil
}
