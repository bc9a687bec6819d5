package manifests

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// typeError explains why an object does not fit its Kubernetes type, at the line of the field if that can be found.
func (o object) typeError(err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return o.errorAt(o.node, err.Error())
	}
	// The path names embedded Go structs too, which start with a capital.
	path := lists.Where(strings.Split(wrong.Field, "."), func(part string) bool { return part != "" && part[0] >= 'a' })
	found, _, _ := strings.Cut(wrong.Value, " ")
	node := o.node
	if candidate := lists.Find(nodesAt(o.node, path), func(n *yaml.Node) bool { return jsonKind(n) == found }); candidate != nil {
		node = *candidate
	}
	return o.errorAt(node, strings.Join(path, ".")+" must be "+describeType(wrong.Type))
}

// nodesAt lists the nodes at a path, through every item of the sequences on the way.
func nodesAt(node *yaml.Node, path []string) []*yaml.Node {
	if node == nil {
		return nil
	}
	var found []*yaml.Node
	switch {
	case len(path) == 0:
		found = append([]*yaml.Node{node}, node.Content...)
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			found = append(found, nodesAt(item, path)...)
		}
	default:
		found = nodesAt(yamlfile.Child(node, path[0]), path[1:])
	}
	return found
}

func jsonKind(node *yaml.Node) string {
	if node.Style == 0 && slices.Contains([]string{"y", "n", "yes", "no", "on", "off"}, strings.ToLower(node.Value)) {
		return "bool"
	}
	return jsonKinds[node.Tag]
}

var jsonKinds = map[string]string{
	"!!map": "object", "!!seq": "array", "!!int": "number", "!!float": "number", "!!bool": "bool", "!!str": "string",
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text: put the value in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "a mapping"
	default:
		return "a whole number"
	}
}
