package manifests

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

var (
	// parameterUse matches both forms, and typedUse a whole value in the second, which may stand for a number or a list.
	parameterUse = lazy.Regexp(`\$\{(\w+)\}|\$\{\{(\w+)\}\}`)
	typedUse     = lazy.Regexp(`^\$\{\{\w+\}\}$`)
)

// parameters are those of one OpenShift Template.
type parameters struct {
	defaults map[string]string
	// unknown are those that are generated, or that the user must give.
	unknown []string
	// budget is how many more bytes may be put in.
	budget int
}

// addTemplate adds an OpenShift Template's objects as `oc process` would make them with no -p. They keep their lines.
func (l *loader) addTemplate(template object) error {
	p := &parameters{defaults: map[string]string{}, budget: yamlfile.MaxBytes}
	var required []string
	for _, parameter := range yamlfile.Items(template.node, "parameters") {
		given := yamlfile.Child(parameter, "value")
		switch name, value := yamlfile.Text(parameter, "name"), yamlfile.Text(parameter, "value"); {
		case name == "":
			return template.errorAt(parameter, "one of its parameters has no name")
		case given != nil && !slices.Contains([]string{"!!str", "!!null", "!!timestamp"}, given.ShortTag()):
			return template.errorAt(given, "the value of parameter "+name+" must be text: put it in quotes")
		case value == "" && yamlfile.Text(parameter, "generate") != "":
			p.unknown = append(p.unknown, name)
		case value == "" && yamlfile.Text(parameter, "required") == "true":
			p.unknown, required = append(p.unknown, name), append(required, name)
		default:
			p.defaults[name] = value
		}
	}
	if len(required) > 0 {
		l.unchecked("The Template in %s has no default for %s, so what depends on that was not checked. "+
			"To give values, pipe oc process --local to -f -.", template.file, prose.List(required, "and"))
	}
	l.hasTemplate = true
	for _, node := range yamlfile.Items(template.node, "objects") {
		// A namespace counts only if a parameter gives it.
		if namespace := yamlfile.Child(node, "metadata", "namespace"); namespace != nil && !parameterUse.Matches(namespace.Value) {
			namespace.Value = ""
		}
	}
	if p.substitute(template.node, nil); p.budget < 0 {
		return template.errorAt(template.node, "its parameters expand too far")
	}
	for _, node := range yamlfile.Items(template.node, "objects") {
		o := template
		o.node, o.apiVersion, o.kind, o.processed = node, yamlfile.Text(node, "apiVersion"), yamlfile.Text(node, "kind"), true
		if o.apiVersion == "" || o.kind == "" {
			return template.errorAt(node, "one of its objects lacks apiVersion or kind")
		}
		if o.kind == "Template" {
			continue // it is stored, not processed
		}
		if err := l.addObject(o); err != nil {
			return err
		}
	}
	return nil
}

// substitute puts the defaults into every key and value below a node. The path has the keys that lead to it.
func (p *parameters) substitute(node *yaml.Node, path []string) {
	for i, child := range node.Content {
		below := path
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			below = append(slices.Clip(path[max(len(path)-1, 0):]), node.Content[i-1].Value)
		}
		p.substitute(child, below)
	}
	if node.Kind != yaml.ScalarNode || !parameterUse.Matches(node.Value) || p.budget < 0 {
		return
	}
	typed, open := typedUse.Matches(node.Value), false
	node.Value = parameterUse().ReplaceAllStringFunc(node.Value, func(use string) string {
		value, known := p.defaults[parameterUse.Find(use)]
		if p.budget -= len(value); !known || p.budget < 0 {
			open = open || slices.Contains(p.unknown, parameterUse.Find(use))
			return use
		}
		return value
	})
	within := func(keys ...string) bool {
		return slices.ContainsFunc(path, func(key string) bool { return slices.Contains(keys, key) })
	}
	var document yaml.Node
	switch {
	case open && within("env", "data", "stringData") && !within("name", "key"):
		node.Value, node.Style = evidence.Masked, yaml.DoubleQuotedStyle
	case open && (typed || within("limits", "requests", "sizeLimit")):
		node.Tag, node.Value, node.Style = "!!null", "null", 0
	case typed && !strings.Contains(node.Value, "${") && yaml.Unmarshal([]byte(node.Value), &document) == nil && len(document.Content) == 1:
		document.Content[0].Line = node.Line
		*node = *document.Content[0]
	default:
		node.Style = yaml.DoubleQuotedStyle // or "3306" and "yes" would no longer be text
	}
}
