package rules

import (
	"bytes"
	"strings"

	"go.yaml.in/yaml/v3"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// Kind says which list of a file a rule is in.
type Kind string

// The kinds of rule.
const (
	KindContract  Kind = "contract"
	KindSignature Kind = "signature"
	KindProgram   Kind = "program"
	KindSituation Kind = "situation"
)

// Rule is a contract, signature, program or situation, with where it was declared.
type Rule struct {
	ID   string
	Kind Kind
	// About is a contract's product, a signature's or situation's cause, or a program's name.
	About string
	// File is empty for a built-in rule.
	File string

	// alone is a rule file that holds just this rule as it was written, and the fragments that it uses.
	alone *File
	// body is the rule with its fragments expanded.
	body interface {
		Validate() error
		Test() []error
	}
	node *yaml.Node
}

// rules lists the contracts, signatures, programs and situations, in that order.
func (f *File) rules() []Rule {
	var rules []Rule
	add := func(rule Rule, alone File) {
		alone.APIVersion, alone.Kind = v1.APIVersion, fileKind
		rule.alone = &alone
		rules = append(rules, rule)
	}
	for i := range f.Contracts {
		c := &f.Contracts[i]
		add(Rule{ID: c.ID, Kind: KindContract, About: c.Title, body: c}, File{Contracts: []contract.Contract{*c}})
	}
	for i := range f.Signatures {
		s := &f.Signatures[i]
		add(Rule{ID: s.ID, Kind: KindSignature, About: string(s.Cause), body: s}, File{Signatures: []signature.Signature{*s}})
	}
	for i := range f.Programs {
		p := &f.Programs[i]
		add(Rule{ID: p.ID, Kind: KindProgram, About: p.Name, body: p}, File{Programs: []signature.Program{*p}})
	}
	for i := range f.Situations {
		s := &f.Situations[i]
		add(Rule{ID: s.ID, Kind: KindSituation, About: strings.Join(s.Cause, ", "), body: s}, File{Situations: []signature.Situation{*s}})
	}
	return rules
}

// Place is the rule's file and line, or "built-in".
func (r Rule) Place() string {
	if r.node == nil {
		return "built-in"
	}
	return yamlfile.Place(r.File, r.node.Line)
}

// Test runs the rule's examples. A pattern with no example fails a built-in rule. In a user's file it is only a
// warning, so that files which passed before go on passing. Each error names its place.
func (r Rule) Test() (failures, warnings []error) {
	failures = lists.Map(r.body.Test(), r.blame)
	if r.File == "" {
		return append(failures, r.untested()...), nil
	}
	return failures, r.untested()
}

// Fixes says what the rule's fix does: for each of a signature's examples, or as a situation has it written.
func (r Rule) Fixes() (fixes []string) {
	if s, ok := r.body.(*signature.Signature); ok && s.Fix != nil {
		fixes, _ = s.ExampleFixes()
	} else if s, ok := r.body.(*signature.Situation); ok && s.Fix != nil {
		fixes = []string{s.Fix.String()}
	}
	return fixes
}

func (r Rule) untested() []error {
	switch body := r.body.(type) {
	case *contract.Contract:
		return lists.Map(untestedInContract(body), r.blame)
	case *signature.Signature:
		return lists.Map(body.Untested(), r.blame)
	case *signature.Situation:
		return lists.Map(body.Untested(), r.blame)
	case *signature.Program:
		return lists.Map(body.Untested(), r.blame)
	}
	return nil
}

// YAML gives the rule as a file of its own, which Read takes back.
func (r Rule) YAML() ([]byte, error) {
	// Node.Encode would be shorter, but garbles text whose first line is indented.
	text, err := encode(r.alone)
	var document yaml.Node
	if err == nil {
		err = yaml.Unmarshal(text, &document)
	}
	if err != nil {
		return nil, err
	}
	compact(&document)
	return encode(&document)
}

func encode[T File | yaml.Node](document *T) ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(document)
	return text.Bytes(), err
}

// compactWidth is the most text that a list or mapping may hold to be put on one line.
const compactWidth = 80

// compact puts short lists and mappings on one line, as the catalogue's own files do. It returns the node's width.
func compact(node *yaml.Node) int {
	width := len(node.Value) + len(", ")
	for _, child := range node.Content {
		width += compact(child)
	}
	if len(node.Content) > 0 && width <= compactWidth {
		node.Style = yaml.FlowStyle
	}
	return width
}
