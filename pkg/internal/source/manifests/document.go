package manifests

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

const helmComment = "# Source: "

// source is one stream of YAML documents.
type source struct {
	name string
	data []byte
	// inFolder marks a file that the user did not name, and so need not be a manifest.
	inFolder bool
	// generated marks text whose lines are in no file.
	generated bool
}

// object is one Kubernetes object in a source.
type object struct {
	node             *yaml.Node
	file             string
	generated        bool
	apiVersion, kind string
	// template is the chart's file that Helm says it made the object from.
	template string
	// processed marks an object of an OpenShift Template, in which parameters with no default are left as they are written.
	processed bool
}

// objects parses a source, and takes Lists apart.
func (s source) objects() ([]object, error) {
	var all []object
	lines := strings.Split(string(s.data), "\n")
	decoder := yaml.NewDecoder(bytes.NewReader(yamlfile.FromJSON(s.data)))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, s.hint(yamlfile.Locate(s.name, err))
		}
		if root := document.Content[0]; root.Tag != "!!null" {
			all = append(all, s.flatten(root, helmTemplate(lines[:min(root.Line-1, len(lines))]))...)
		}
	}
}

func (s source) flatten(node *yaml.Node, template string) []object {
	o := object{node, s.name, s.generated, yamlfile.Text(node, "apiVersion"), yamlfile.Text(node, "kind"), template, false}
	items := yamlfile.Child(node, "items")
	if !strings.HasSuffix(o.kind, "List") || items == nil {
		return []object{o}
	}
	var all []object
	for _, item := range yamlfile.Items(items) {
		// An alias is left alone, as it could lead back to this list.
		if item.Kind != yaml.AliasNode {
			all = append(all, s.flatten(item, template)...)
		}
	}
	return all
}

// helmTemplate reads the comment that helm template puts above each object, given the lines before the object.
func helmTemplate(above []string) string {
	for _, line := range slices.Backward(above) {
		if name, found := strings.CutPrefix(line, helmComment); found {
			return strings.TrimSpace(name)
		}
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			break
		}
	}
	return ""
}

// hint adds the likeliest reason why a file is no manifest.
func (s source) hint(err error) error {
	if bytes.Contains(s.data, []byte("{{")) && !bytes.Contains(s.data, []byte(helmComment)) {
		return fmt.Errorf("%w (if this is a template, render it first: helm template CHART, piped to -f -)", err)
	}
	return err
}

func (o object) text(keys ...string) string { return yamlfile.Text(o.node, keys...) }

func (o object) name() string {
	return cmp.Or(o.text("metadata", "name"), strings.TrimRight(o.text("metadata", "generateName"), "-"))
}

// errorAt reports a mistake at one of the object's nodes.
func (o object) errorAt(node *yaml.Node, what string) error {
	line := node.Line
	if o.generated {
		line = 0
	}
	return fmt.Errorf("%s: %s: %s", yamlfile.Place(o.file, line), strings.TrimSpace(o.kind+" "+o.name()), what)
}
