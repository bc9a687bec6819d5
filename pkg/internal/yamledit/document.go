package yamledit

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// document finds the nodes in their text. The parser tells only where each one starts.
type document struct {
	text string
	// root is nil if there are only comments.
	root *yaml.Node
	// lines are the offsets at which the parser's lines start.
	lines []int
	eol   string
	style style
}

const blank = " \t\r\n\u0085\u2028\u2029"

var (
	lineBreak  = lazy.Regexp(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	properties = lazy.Regexp(`^(?:[&!][^\s,\[\]{}]*(?:\s|#.*)*)*`)
	filler     = lazy.Regexp(`^(?:\s|#.*)*`)
	quoted     = lazy.Regexp(`(?s)^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
)

func parse(text string) (*document, error) {
	var node yaml.Node
	if err := yaml.Unmarshal(yamlfile.FromJSON([]byte(text)), &node); err != nil {
		return nil, err
	}
	d := &document{text: text, lines: []int{0}, eol: "\n"}
	for _, end := range lineBreak().FindAllStringIndex(text, -1) {
		d.lines = append(d.lines, end[1])
	}
	if 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") {
		d.eol = "\r\n"
	}
	if len(node.Content) > 0 && !isEmpty(node.Content[0]) {
		d.root = node.Content[0]
	}
	d.style = d.learnStyle()
	return d, nil
}

func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && node.Style&^yaml.TaggedStyle == 0
}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

func isBlockScalar(node *yaml.Node) bool { return node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func isBlock(node *yaml.Node, kind yaml.Kind) bool { return node.Kind == kind && !isFlow(node) }

// position is the index in a collection's Content of the value that a step names, or -1. Of two equal keys the last counts.
func position(node *yaml.Node, step string) int {
	if i, err := strconv.Atoi(step); node.Kind == yaml.SequenceNode && err == nil && i < len(node.Content) {
		return i
	}
	for i := len(node.Content) - 2; node.Kind == yaml.MappingNode && i >= 0; i -= 2 {
		if node.Content[i].Value == step {
			return i + 1
		}
	}
	return -1
}

// start is the offset of a node, with its anchor and tag.
func (d *document) start(node *yaml.Node) int {
	if node.Line > len(d.lines) {
		return len(d.text)
	}
	offset := d.lines[node.Line-1]
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(d.text[offset:])
		offset += size
	}
	return offset
}

// body is the offset of a node, after its anchor and tag.
func (d *document) body(node *yaml.Node) int {
	start := d.start(node)
	if node.Anchor == "" && node.Style&yaml.TaggedStyle == 0 {
		return start
	}
	return start + len(properties().FindString(d.text[start:]))
}

// end is the offset just after a node's last character.
func (d *document) end(node *yaml.Node) int {
	switch body := d.body(node); {
	case isEmpty(node):
		return d.start(node) + len(strings.TrimRight(d.text[d.start(node):min(body, d.lineEnd(d.start(node)))], blank))
	case node.Kind == yaml.AliasNode:
		return body + len("*"+node.Value)
	case isBlockScalar(node):
		return d.lineEnd(d.after(d.lineEnd(body), node.Value))
	case node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return body + len(quoted().FindString(d.text[body:]))
	case node.Kind == yaml.ScalarNode:
		return d.after(body, node.Value)
	case !isFlow(node):
		return d.end(node.Content[len(node.Content)-1])
	case len(node.Content) == 0:
		return d.past(body+1, "]}")
	case !strings.ContainsAny(d.text[body:body+1], "[{"): // the pair in [a: b]
		return d.end(node.Content[1])
	default:
		return d.past(d.past(d.end(node.Content[len(node.Content)-1]), ","), "]}")
	}
}

// after is the end of an unquoted scalar, which has the characters of its value, and only other white space.
func (d *document) after(offset int, value string) int {
	for _, r := range value {
		if !strings.ContainsRune(blank, r) {
			offset += max(strings.IndexRune(d.text[offset:], r)+utf8.RuneLen(r), 0)
		}
	}
	return offset
}

// next skips white space and comments.
func (d *document) next(offset int) int { return offset + len(filler().FindString(d.text[offset:])) }

// past is the offset after the next token if that is one of the marks, and otherwise the offset itself.
func (d *document) past(offset int, marks string) int {
	if at := d.next(offset); at < len(d.text) && strings.IndexByte(marks, d.text[at]) >= 0 {
		return at + 1
	}
	return offset
}

func (d *document) lineStart(offset int) int {
	return strings.LastIndexAny(d.text[:offset], "\r\n") + 1
}

// lineEnd is the offset of the line break.
func (d *document) lineEnd(offset int) int {
	if i := strings.IndexAny(d.text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(d.text)
}

// nextLine is the start of the line after the offset's, or the end of the text.
func (d *document) nextLine(offset int) int {
	end := d.lineEnd(offset)
	return end + len(lineBreak().FindString(d.text[end:]))
}

func (d *document) column(offset int) int { return offset - d.lineStart(offset) }

// margin is the white space with which the offset's line starts.
func (d *document) margin(offset int) string {
	line := d.text[d.lineStart(offset):d.lineEnd(offset)]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (d *document) startsLine(offset int) bool { return d.column(offset) == len(d.margin(offset)) }

// entry is where the entry starts whose value is at that index of a collection: at its key, its dash, or else its value.
func (d *document) entry(parent *yaml.Node, i int) int {
	switch {
	case parent.Kind == yaml.MappingNode:
		return d.start(parent.Content[i-1])
	case isFlow(parent):
		return d.start(parent.Content[i])
	case i == 0:
		return d.body(parent)
	default:
		return d.next(d.end(parent.Content[i-1]))
	}
}

// stride is the number of nodes in each entry of a collection.
func stride(parent *yaml.Node) int {
	if parent.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

func walk(node *yaml.Node, visit func(*yaml.Node)) {
	if node != nil {
		visit(node)
		for _, child := range node.Content {
			walk(child, visit)
		}
	}
}
