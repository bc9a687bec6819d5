package edit

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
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

// secretFinder remembers its findings for each document, as most of a file's are the same in every diff.
type secretFinder struct {
	known      redact.Secrets
	byDocument map[string]secretSet
}

func (f secretFinder) find(text string) secretSet {
	all, offset := secretSet{}, 0
	for _, document := range yamledit.Split(text) {
		if f.byDocument[document] == nil {
			f.byDocument[document] = f.inDocument(document)
		}
		for line, values := range f.byDocument[document] {
			all[offset+line] = values
		}
		offset += strings.Count(document, "\n")
	}
	return all
}

var commentedVariable = lazy.Regexp(`^\s*#.*\bname: *["']?([\w.-]+)`)

// inDocument judges each line by its text, and each value by its place.
func (f secretFinder) inDocument(text string) secretSet {
	found, previous := secretSet{}, ""
	for i, line := range strings.Split(text, "\n") {
		values := lists.Where(f.known, func(value string) bool { return strings.Contains(line, value) })
		if _, value, has := strings.Cut(line, "value:"); has && redact.SecretName(commentedVariable.Find(previous)) {
			values = append(values, strings.TrimSpace(value))
		}
		if previous = line; len(values) > 0 || redact.Text(line) != line {
			found[i] = values
		}
	}
	found.scan(text, 0)
	return found
}

func (s secretSet) scan(document string, offset int) {
	if root, lastLine := yamledit.Parse(document); root != nil && root.Kind != yaml.ScalarNode {
		scanner{s, offset, lastLine}.node(root, "", false)
	}
}

// scanner finds the secrets of a document, which starts after offset lines of its file.
type scanner struct {
	found    secretSet
	offset   int
	lastLine func(*yaml.Node) int
}

// node scans a value that is given a name. Within a Secret's data, all of it is secret.
func (s scanner) node(node *yaml.Node, name string, secret bool) {
	if scalar := cmp.Or(node.Alias, node); scalar.Kind == yaml.ScalarNode {
		s.scalar(scalar, name, secret)
	}
	for i, child := range node.Content {
		childName, childSecret := name, secret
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
		s.node(child, childName, childSecret)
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

func (s scanner) scalar(node *yaml.Node, name string, secret bool) {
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
		for line, last := first, s.lastLine(node); line <= last; line++ {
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
