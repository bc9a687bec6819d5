package rules

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"

	"go.yaml.in/yaml/v3"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// fileKind is the kind of every rule file.
const fileKind = "Rules"

// File is one YAML document of rules.
type File struct {
	APIVersion string                `yaml:"apiVersion"`
	Kind       string                `yaml:"kind"`
	Fragments  fragments             `yaml:"fragments,omitempty"`
	Contracts  []contract.Contract   `yaml:"contracts,omitempty"`
	Signatures []signature.Signature `yaml:"signatures,omitempty"`
	Programs   []signature.Program   `yaml:"programs,omitempty"`
	Situations []signature.Situation `yaml:"situations,omitempty"`
}

func (f *File) add(rule Rule) {
	switch body := rule.body.(type) {
	case *contract.Contract:
		f.Contracts = append(f.Contracts, *body)
	case *signature.Signature:
		f.Signatures = append(f.Signatures, *body)
	case *signature.Program:
		f.Programs = append(f.Programs, *body)
	case *signature.Situation:
		f.Situations = append(f.Situations, *body)
	}
}

// parse reads and validates every document of a rule file. The YAML library deals with CRLF, a BOM and UTF-16.
func parse(name string, data []byte) ([]Rule, error) {
	// Only decoding into a type refuses unknown fields, and only decoding into nodes keeps lines.
	nodes, strict := yaml.NewDecoder(bytes.NewReader(data)), yaml.NewDecoder(bytes.NewReader(data))
	strict.KnownFields(true)
	var all []Rule
	for {
		var document yaml.Node
		if err := nodes.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, yamlfile.Locate(name, err)
		}
		rules, err := parseDocument(name, &document, strict)
		if err != nil {
			return nil, err
		}
		all = append(all, rules...)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s: has no contracts, signatures, programs or situations", name)
	}
	return all, nil
}

func parseDocument(name string, document *yaml.Node, strict *yaml.Decoder) ([]Rule, error) {
	var file File
	err := strict.Decode(&file)
	if document.Content[0].Tag == "!!null" {
		return nil, nil
	}
	// A file of another kind or version is better told so than that its fields are unknown.
	for _, want := range [][2]string{{"apiVersion", v1.APIVersion}, {"kind", fileKind}} {
		if key, value := yamlfile.Entry(document, want[0]); key == nil {
			return nil, fmt.Errorf("%s: a rule file needs \"%s: %s\"", yamlfile.Place(name, document.Content[0].Line), want[0], want[1])
		} else if value.Value != want[1] {
			return nil, fmt.Errorf("%s: %s is %q, but this release reads %q", yamlfile.Place(name, key.Line), want[0], value.Value, want[1])
		}
	}
	if err != nil {
		return nil, yamlfile.Locate(name, err)
	}
	rules := file.rules()
	if err := locate(rules, name, document); err != nil {
		return nil, err
	}
	known, err := fragmentsOf(name, document, file.Fragments)
	if err != nil {
		return nil, err
	}
	for _, rule := range rules {
		if rule.ID == "" {
			return nil, fmt.Errorf("%s: the %s has no id", rule.Place(), rule.Kind)
		}
		if err := cmp.Or(rule.expand(known), rule.body.Validate()); err != nil {
			return nil, rule.blame(err)
		}
	}
	return rules, nil
}

// locate gives each rule its place in the document that it was decoded from.
func locate(rules []Rule, name string, document *yaml.Node) error {
	var items []*yaml.Node
	for _, kind := range []Kind{KindContract, KindSignature, KindProgram, KindSituation} {
		items = append(items, yamlfile.Items(yamlfile.Child(document, string(kind)+"s"))...)
	}
	for _, item := range items {
		if item.Tag == "!!null" {
			return fmt.Errorf("%s: the list item is empty", yamlfile.Place(name, item.Line))
		}
	}
	if len(items) != len(rules) {
		return fmt.Errorf("%s: lists of rules cannot come from a merge key", yamlfile.Place(name, document.Content[0].Line))
	}
	for i := range rules {
		rules[i].File, rules[i].node = name, items[i]
	}
	return nil
}

// blame puts the rule's file and ID before an error, with the line of the part that is at fault.
func (r Rule) blame(err error) error {
	var field, key string
	if part, ok := errors.AsType[*contract.PartError](err); ok {
		field, key = part.Field, part.Key
	} else if pattern, ok := errors.AsType[*signature.PatternError](err); ok {
		field, key = pattern.Field, strconv.Itoa(pattern.Index)
	} else if _, ok := errors.AsType[*signature.FixError](err); ok {
		field = "fix"
	}
	place := r.Place()
	if parent := yamlfile.Child(r.node, field); parent != nil {
		node, _ := yamlfile.Entry(parent, key)
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(yamlfile.Items(parent)) {
			node = parent.Content[i]
		}
		place = yamlfile.Place(r.File, cmp.Or(node, parent).Line)
	}
	return fmt.Errorf("%s: %s: %w", place, r.ID, err)
}
