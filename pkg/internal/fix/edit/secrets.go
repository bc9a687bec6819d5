package edit

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/yamledit"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// secretSet has the lines that may hold a secret, counted from 0, each with the secret values on it.
type secretSet map[int][]string

func (s secretSet) any(from, to int) bool {
	for i := from; i < to; i++ {
		if _, isSecret := s[i]; isSecret {
			return true
		}
	}
	return false
}

// secretLines judges each line by its text, and each value by its place in the document.
func secretLines(text string, known redact.Secrets) secretSet {
	found := secretSet{}
	for i, line := range strings.Split(text, "\n") {
		values := slices.DeleteFunc(slices.Clone(known), func(value string) bool { return !strings.Contains(line, value) })
		if len(values) > 0 || redact.Text(line) != line {
			found[i] = values
		}
	}
	found.scan(text, 0)
	return found
}

func (s secretSet) scan(text string, offset int) {
	for _, document := range yamledit.Split(text) {
		var root yaml.Node
		lines := strings.Count(document, "\n")
		if yaml.Unmarshal([]byte(document), &root) == nil && len(root.Content) > 0 && root.Content[0].Kind != yaml.ScalarNode {
			scanner{s, offset}.node(&root, "", false, lines+2)
		}
		offset += lines
	}
}

// scanner finds the secrets of a document, which starts after offset lines of its file.
type scanner struct {
	found  secretSet
	offset int
}

// node scans a value that is given a name, and ends before the next line. Within a Secret's data, all of it is secret.
func (s scanner) node(node *yaml.Node, name string, secret bool, next int) {
	if node.Kind == yaml.AliasNode && node.Alias.Kind == yaml.ScalarNode {
		s.scalar(node.Alias, name, secret, node.Alias.Line+1+strings.Count(node.Alias.Value, "\n"))
	}
	if node.Kind == yaml.ScalarNode {
		s.scalar(node, name, secret, next)
	}
	for i, child := range node.Content {
		childName, childSecret, childNext := name, secret, next
		if i+1 < len(node.Content) {
			childNext = node.Content[i+1].Line
		}
		switch {
		case node.Kind == yaml.MappingNode && i%2 == 0:
			continue
		case node.Kind == yaml.MappingNode:
			childName = node.Content[i-1].Value
			childSecret = secret || isSecretData(node, name, childName)
			if childName == "value" {
				childName = valueName(node, name)
			}
		case i > 0 && strings.HasPrefix(node.Content[i-1].Value, "-") && !strings.Contains(node.Content[i-1].Value, "="):
			childName = node.Content[i-1].Value // a flag
		}
		s.node(child, childName, childSecret, childNext)
	}
}

// valueName is what a field called `value` is the value of: a variable, a parameter, the path of a JSON patch, or the key above.
func valueName(entry *yaml.Node, above string) string {
	pointer := yamlfile.Text(entry, "path")
	return cmp.Or(yamlfile.Text(entry, "name"), pointer[strings.LastIndex(pointer, "/")+1:], above)
}

func isSecretData(parent *yaml.Node, parentName, key string) bool {
	return yamlfile.Text(parent, "kind") == evidence.KindSecret && (key == "data" || key == "stringData") ||
		parentName == "secretGenerator" && key == "literals" ||
		slices.Contains([]string{"secret", "secrets", "credentials"}, strings.ToLower(parentName)) && key != "secretName" && key != "name" &&
			yamlfile.Child(parent, "secretName") == nil
}

func (s scanner) scalar(node *yaml.Node, name string, secret bool, next int) {
	if node.Value == "" || node.Tag == "!!bool" || node.Tag == "!!null" {
		return
	}
	isBlock := node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
	if node.Style&yaml.LiteralStyle != 0 && !secret && !redact.SecretName(name) && !strings.Contains(node.Value, "PRIVATE KEY") {
		s.found.scan(node.Value, s.offset+node.Line) // a patch, or a program's settings
		return
	}
	if secret || !redact.Printable(name, node.Value) {
		first := node.Line
		if isBlock {
			first++
		}
		for line := first; line < max(next, first+1); line++ {
			s.found[s.offset+line-1] = append(s.found[s.offset+line-1], node.Value)
		}
	}
}

// mask hides the values on a line. If it finds none of them as they are, it hides all after the first key.
func mask(line string, values []string) string {
	masked := line
	for _, value := range values {
		if !strings.Contains(line, value) {
			masked = line
			break
		}
		masked = strings.ReplaceAll(masked, value, evidence.Masked)
	}
	if masked != line || len(values) == 0 {
		return redact.Text(masked)
	}
	return lineKey().FindString(line) + evidence.Masked + line[len(strings.TrimRight(line, "\r\n")):]
}

var lineKey = lazy.Regexp(`^[ \t]*(?:- +)?(?:"?[\w.-]+"?: +)?`)
