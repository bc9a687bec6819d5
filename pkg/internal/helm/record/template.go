package record

import (
	"maps"
	"path"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// These bound the work on a chart, which is read and never executed.
const (
	largestTemplate = 256 << 10
	maxActions      = 20000
	maxIncludes     = 8
)

// verbatimFunctions pass a value on as it is, but for its encoding.
var verbatimFunctions = []string{
	"quote", "squote", "default", "required", "toString", "int", "int64", "b64enc", "toYaml", "toJson", "tpl", "nindent", "indent", "trim",
	"omit", "dict",
}

// chart is the templates of a chart.
type chart struct {
	files     []file
	templates map[string]template
	actions   int
}

type template struct {
	*source
	root *parse.ListNode
}

func newChart(files []file) *chart {
	c := &chart{files: files, templates: map[string]template{}}
	for _, f := range files {
		if strings.HasPrefix(path.Base(f.Name), "_") {
			c.parse(f)
		}
	}
	return c
}

func (c *chart) parse(f file) {
	if len(f.Data) > largestTemplate {
		return
	}
	tree, trees, text := parse.New(f.Name), map[string]*parse.Tree{}, newSource(string(f.Data))
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text.text, "", "", trees); err == nil {
		for name, defined := range trees {
			c.templates[name] = template{text, defined.Root}
		}
	}
}

// uses lists where a template file puts values into an object of that kind.
func (c *chart) uses(name, kind string) []evidence.ValueUse {
	if i := slices.IndexFunc(c.files, func(f file) bool { return f.Name == name }); i >= 0 && c.templates[name].root == nil {
		c.parse(c.files[i])
	}
	t, found := c.templates[name]
	if !found {
		return []evidence.ValueUse{{}}
	}
	w := &walker{chart: c, kind: kind}
	root := reference{"$"}
	w.walk(t.root, scope{template: t, dot: root, variables: map[string]reference{"$": root}, outer: place{steps: []step{{}}, alone: true}})
	if c.actions > maxActions {
		return nil // with some uses unknown, none is known to be the only one
	}
	return w.uses
}

// reference is a path from "$", the root of what a template sees. It is nil for what is not known.
type reference []string

// key is the path within the values, if it leads there.
func (r reference) key() []string {
	if len(r) > 2 && r[1] == "Values" {
		return r[2:]
	}
	return nil
}

func (r reference) field(names ...string) reference {
	if r == nil {
		return nil
	}
	return slices.Concat(r, names)
}

// scope is what holds at a node of a template.
type scope struct {
	template
	dot        reference
	variables  map[string]reference
	conditions []evidence.ValueCondition
	// outer is the place from which the template was included.
	outer    place
	includes int
}

type walker struct {
	*chart
	kind string
	uses []evidence.ValueUse
}

func (w *walker) walk(list *parse.ListNode, s scope) {
	if list == nil {
		return
	}
	s.variables = maps.Clone(s.variables)
	for _, node := range list.Nodes {
		if w.actions++; w.actions > maxActions {
			return
		}
		switch n := node.(type) {
		case *parse.TextNode:
			// What encloses these has held, or there would be no such object.
			if text := string(n.Text); strings.Contains(text, "kind:") || strings.Contains(text, "containers:") {
				s.conditions = nil
			}
		case *parse.ActionNode:
			if len(n.Pipe.Decl) > 0 {
				s.variables[n.Pipe.Decl[0].Ident[0]] = s.resolve(n.Pipe)
			} else {
				w.output(n.Pipe, s, s.placeOf(n, n.Pipe))
			}
		case *parse.TemplateNode:
			w.include(n.Name, n.Pipe, s, s.placeOf(n, &parse.PipeNode{}))
		case *parse.IfNode:
			w.branch(&n.BranchNode, s, s.dot)
		case *parse.WithNode:
			w.branch(&n.BranchNode, s, s.resolve(n.Pipe))
		case *parse.RangeNode:
			w.branch(&n.BranchNode, s, s.resolve(n.Pipe).field("*"))
		}
	}
}

func (w *walker) branch(n *parse.BranchNode, s scope, dot reference) {
	inner, condition := s, s.condition(n.Pipe)
	inner.dot, inner.variables = dot, maps.Clone(s.variables)
	for _, declared := range n.Pipe.Decl {
		inner.variables[declared.Ident[0]] = dot
	}
	if len(n.Pipe.Decl) > 1 {
		inner.variables[n.Pipe.Decl[0].Ident[0]] = reference{"$", "Index"}
	}
	condition.Else = n.ElseList != nil
	inner.conditions = append(slices.Clip(s.conditions), condition)
	w.walk(n.List, inner)
	condition.Empty = !condition.Empty
	s.conditions = append(slices.Clip(s.conditions), condition)
	w.walk(n.ElseList, s)
}

func (s scope) condition(pipe *parse.PipeNode) evidence.ValueCondition {
	if args := pipe.Cmds[0].Args; len(pipe.Cmds) == 1 && len(args) == 2 && args[0].String() == "not" {
		return evidence.ValueCondition{Key: s.resolve(args[1]).key(), Empty: true}
	}
	return evidence.ValueCondition{Key: s.resolve(pipe).key()}
}

func (s scope) resolve(node parse.Node) reference {
	switch n := node.(type) {
	case *parse.DotNode:
		return s.dot
	case *parse.FieldNode:
		return s.dot.field(n.Ident...)
	case *parse.VariableNode:
		return s.variables[n.Ident[0]].field(n.Ident[1:]...)
	case *parse.ChainNode:
		return s.resolve(n.Node).field(n.Field...)
	case *parse.PipeNode:
		if n == nil || len(n.Cmds) != 1 {
			return nil
		}
		args := n.Cmds[0].Args
		if name, ok := args[len(args)-1].(*parse.StringNode); ok && len(args) == 3 && args[0].String() == "index" {
			return s.resolve(args[1]).field(name.Text)
		}
		if len(args) == 1 {
			return s.resolve(args[0])
		}
	}
	return nil
}

func (s scope) placeOf(node parse.Node, pipe *parse.PipeNode) place {
	indent := -1
	for _, command := range pipe.Cmds {
		if number, ok := command.Args[len(command.Args)-1].(*parse.NumberNode); ok && strings.HasSuffix(command.Args[0].String(), "indent") {
			indent = int(number.Int64)
		}
	}
	p := s.place(int(s.root.Pos), int(node.Position()), indent)
	steps := slices.Concat(s.outer.steps, p.steps[1:])
	if item := p.steps[0].item; item != "" {
		steps[len(s.outer.steps)-1].item = item
	}
	if p.steps, p.alone = steps, p.alone && s.outer.alone; p.kind == "" {
		p.kind = s.outer.kind
	}
	return p
}

// output records the values that a pipeline prints.
func (w *walker) output(pipe *parse.PipeNode, s scope, at place) {
	for _, command := range pipe.Cmds {
		if name, ok := command.Args[0].(*parse.IdentifierNode); ok && name.Ident != "include" && !slices.Contains(verbatimFunctions, name.Ident) {
			at.alone = at.alone && s.resolve(pipe) != nil
		}
	}
	if known := s.resolve(pipe); known != nil {
		w.argument(pipe, s, at)
		return
	}
	for _, command := range pipe.Cmds {
		if args := command.Args; len(args) == 3 && args[0].String() == "include" {
			w.include(strings.Trim(args[1].String(), `"`), args[2], s, at)
			continue
		}
		for _, argument := range command.Args {
			w.argument(argument, s, at)
		}
	}
}

func (w *walker) argument(node parse.Node, s scope, at place) {
	switch known := s.resolve(node); node.Type() {
	case parse.NodeDot, parse.NodeField, parse.NodeVariable, parse.NodeChain, parse.NodePipe:
		if pipe, isPipe := node.(*parse.PipeNode); isPipe && known == nil {
			w.output(pipe, s, at)
		} else if known == nil || known.key() != nil {
			w.record(known.key(), s, at)
		}
	default:
	}
}

func (w *walker) include(name string, argument parse.Node, s scope, at place) {
	t, defined := w.templates[name]
	dot := s.resolve(argument)
	if defined && dot != nil && s.includes < maxIncludes {
		w.walk(t.root, scope{t, dot, map[string]reference{"$": dot}, s.conditions, at, s.includes + 1})
		return
	}
	// Library charts have a template that only renders a value, by convention under such a name.
	renders := strings.HasSuffix(name, ".render")
	if at.alone = at.alone && renders; !renders {
		w.record(nil, s, at)
	}
	if pipe, isPipe := argument.(*parse.PipeNode); !isPipe || pipe != nil {
		w.argument(argument, s, at)
	}
}

func (w *walker) record(key []string, s scope, at place) {
	steps, ok := at.within(w.kind)
	if !ok || len(steps) == 0 && key != nil {
		return
	}
	use := evidence.ValueUse{Key: key, Verbatim: at.alone, Conditions: s.conditions}
	for i, step := range steps {
		if use.Field = append(use.Field, step.key); i == 0 && strings.HasSuffix(step.key, "ontainers") {
			use.Container = step.item
		} else if step.item != "" {
			use.Item = step.item
		}
	}
	w.uses = append(w.uses, use)
}

// within returns the steps from the part of an object that matters to pods. It reports false for a place outside that.
func (p place) within(kind string) ([]step, bool) {
	steps := slices.Clone(p.steps[1:])
	if p.kind != kind && kinds.Of(p.kind).Kind != "" {
		return nil, false
	}
	root := []string{"spec", "template", "spec"}
	switch kind {
	case evidence.KindConfigMap, evidence.KindSecret:
		if len(steps) == 0 {
			return nil, true
		}
		isData := steps[0].key == "data" || steps[0].key == "stringData"
		steps[0] = step{key: "data"}
		return steps[:min(len(steps), 2)], isData
	case evidence.KindPod, evidence.KindService, evidence.KindClaim:
		root = root[:1]
	case evidence.KindCronJob:
		root = append([]string{"spec", "jobTemplate"}, root...)
	}
	shared := min(len(steps), len(root))
	return steps[shared:], slices.EqualFunc(steps[:shared], root[:shared], func(s step, key string) bool { return s.key == key })
}
