package manifests

import (
	"encoding/json"

	"go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// json converts the object as kubectl does, by YAML 1.1, and fills in its name and namespace.
func (o object) json(namespace string) ([]byte, error) {
	budget := maxNodes
	text, err := yaml.Marshal(expandAliases(o.node, &budget))
	if budget < 0 {
		return nil, o.errorAt(o.node, "its aliases expand too far")
	}
	var fields map[string]any
	if err == nil {
		err = kubeyaml.Unmarshal(text, &fields, func(d *json.Decoder) *json.Decoder { d.UseNumber(); return d })
	}
	metadata, ok := fields["metadata"].(map[string]any)
	if err != nil || !ok {
		// The library's message can quote a Secret's values.
		return nil, o.errorAt(o.node, "it cannot be converted to JSON: a key is not plain text, or a tag does not suit its value")
	}
	metadata["name"], metadata["namespace"] = o.name(), namespace
	delete(fields, "status")
	return json.Marshal(fields)
}

// maxNodes bounds an object with its aliases expanded, far above any that an API server takes.
const maxNodes = 200_000

// expandAliases copies a node without comments and aliases, whose anchors may be in another item of a List.
func expandAliases(node *yaml.Node, budget *int) *yaml.Node {
	if *budget--; *budget < 0 {
		return &yaml.Node{Kind: yaml.ScalarNode}
	}
	if node.Kind == yaml.AliasNode {
		return expandAliases(node.Alias, budget)
	}
	// Flow style keeps the text linear in size, however deep the nesting.
	copied := &yaml.Node{Kind: node.Kind, Style: node.Style | yaml.FlowStyle, Tag: node.Tag, Value: node.Value}
	if node.Tag == "!!null" {
		copied.Value = "null"
	}
	for _, child := range node.Content {
		if *budget >= 0 {
			copied.Content = append(copied.Content, expandAliases(child, budget))
		}
	}
	return copied
}
