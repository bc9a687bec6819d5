package yamledit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// apply returns the text with one edit made.
func (d *document) apply(e edit) (string, error) {
	switch {
	case d.root == nil && (d.text == "" || strings.HasSuffix(d.text, "\n")):
		return d.text + strings.Join(d.style.block(e.value), d.eol) + d.eol, nil
	case d.root == nil:
		return d.text + d.indented("", d.style.block(e.value)), nil
	case len(e.path) == 0:
		return d.splice(d.body(d.root), d.end(d.root), strings.Join(d.style.block(e.value), d.eol)), nil
	}
	parent, err := d.parent(e)
	if err != nil {
		return "", err
	}
	step := e.path[len(e.path)-1]
	switch i := position(parent, step); e.action {
	case insert:
		return d.insert(parent, step, e), nil
	case remove:
		return d.remove(parent, i), nil
	default:
		return d.replace(parent, i, e.value), nil
	}
}

// parent finds the collection that an edit changes, and makes sure that no alias carries the change elsewhere.
func (d *document) parent(e edit) (parent *yaml.Node, err error) {
	node := d.root
	for depth, step := range e.path {
		if err := d.shared(node); err != nil {
			return nil, err
		}
		if e.action == insert && depth == len(e.path)-1 && len(node.Content) > 0 {
			return node, nil
		}
		i := position(node, step)
		if merged := position(node, "<<"); i < 0 && merged >= 0 {
			walk(node.Content[merged], func(source *yaml.Node) { err = cmp.Or(err, d.shared(source)) })
		}
		if i < 0 {
			return nil, cmp.Or(err, errLayout)
		}
		parent, node = node, node.Content[i]
	}
	walk(node, func(part *yaml.Node) {
		if part.Kind != yaml.AliasNode || part == node && e.action == replace {
			err = cmp.Or(err, d.shared(part))
		}
	})
	return parent, err
}

// shared returns an error for an alias, and for an anchor that has one.
func (d *document) shared(node *yaml.Node) error {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node.Anchor == "" {
		return nil
	}
	lines := []int{node.Line}
	walk(d.root, func(other *yaml.Node) {
		if other.Alias == node {
			lines = append(lines, other.Line)
		}
	})
	if len(lines) == 1 {
		return nil
	}
	return &SharedError{node.Anchor, slices.Compact(lines)}
}

func (d *document) splice(from, to int, text string) string {
	return d.text[:from] + text + d.text[to:]
}

// indented puts a line break and a margin before each line.
func (d *document) indented(margin string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		if text.WriteString(d.eol); line != "" {
			text.WriteString(margin + line)
		}
	}
	return text.String()
}

// continued is like indented, for lines whose first continues a line of the text.
func (d *document) continued(margin string, lines []string) string {
	return lines[0] + d.indented(margin, lines[1:])
}

func spaces(count int) string { return strings.Repeat(" ", count) }

func (d *document) replace(parent *yaml.Node, i int, value any) string {
	old, entry := parent.Content[i], d.entry(parent, i)
	from, to, gap := d.body(old), d.end(old), ""
	if old.Style&yaml.TaggedStyle != 0 || isEmpty(old) {
		from = d.start(old)
	}
	if from == to {
		gap = " "
	}
	text, isText := value.(string)
	switch {
	case isBlockScalar(old) && to == len(d.text) && strings.HasSuffix(text, "\n"): // the file has no line end to give it
		return d.splice(from, to, doubleQuoted(text))
	case isText && old.Style&yaml.LiteralStyle != 0 && fitsLiteral(text) && strings.TrimSpace(old.Value) != "":
		return d.replaceLiteral(old, text)
	case isFlow(parent):
		return d.splice(from, to, d.continued(d.margin(entry), d.flow(parent, value, old.Style)))
	case isInline(value) && !isBlockScalar(old) && (old.Kind == yaml.ScalarNode || isFlow(old)):
		return d.splice(from, to, gap+d.style.inline(value, old.Style, false))
	case parent.Kind == yaml.SequenceNode:
		return d.splice(entry, to, d.continued(spaces(d.column(entry)), d.style.block([]any{value})))
	}
	// The comment on the key's line stays there.
	colon := d.past(d.end(parent.Content[i-1]), ":")
	comment := d.text[min(to, d.lineEnd(colon)):d.lineEnd(colon)]
	if rest := d.text[colon:d.lineEnd(colon)]; strings.HasPrefix(strings.TrimSpace(rest), "#") {
		comment = rest
	}
	lines := d.style.afterKey(value)
	lines[0] += comment
	return d.splice(colon, d.lineEnd(to), d.continued(spaces(d.column(entry)), lines))
}

// replaceLiteral keeps a block scalar's margin and the lines that stay, and its header if that still fits.
func (d *document) replaceLiteral(old *yaml.Node, text string) string {
	header, end := d.body(old), d.end(old)
	first := d.nextLine(header)
	oldLines := strings.Split(old.Value, "\n")
	content := slices.IndexFunc(oldLines, func(line string) bool { return strings.TrimSpace(line) != "" })
	rawLines := lineBreak().Split(d.text[first:end], -1)
	margin := strings.TrimSuffix(rawLines[min(content, len(rawLines)-1)], oldLines[content])
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = margin + line
		} else if i < len(rawLines) && oldLines[i] == "" {
			lines[i] = rawLines[i]
		}
	}
	top := d.text[header:first]
	if strings.HasSuffix(text, "\n") != strings.HasSuffix(old.Value, "\n") {
		top = literalHeader(text) + strings.TrimLeft(top, "|+-")
	}
	return d.splice(header, end, top+strings.Join(lines, d.eol))
}

// flow writes a value for a flow collection. Only in JSON that is set out on many lines does it take more than one.
func (d *document) flow(parent *yaml.Node, value any, like yaml.Style) []string {
	if first := d.start(parent.Content[0]); d.style.json && d.startsLine(first) {
		return jsonLines(value, strings.TrimPrefix(d.margin(first), d.margin(d.body(parent))))
	}
	return []string{d.style.inline(value, like, true)}
}

// itemLines are the lines of an item of a block list, with its comments and without the list's margin.
func (d *document) itemLines(path Path) []string {
	parent, err := d.parent(edit{action: remove, path: path})
	if err != nil || isFlow(parent) {
		return nil
	}
	i := position(parent, path[len(path)-1])
	dash := d.entry(parent, i)
	lines := lineBreak().Split(d.text[dash:d.lineEnd(d.end(parent.Content[i]))], -1)
	return lists.Map(lines, func(line string) string { return strings.TrimPrefix(line, spaces(d.column(dash))) })
}

func (d *document) insert(parent *yaml.Node, step string, e edit) string {
	value := e.value
	// The new entry follows the value at this index.
	previous, entry := len(parent.Content)-1, any(map[string]any{step: value})
	if parent.Kind == yaml.SequenceNode {
		index, _ := strconv.Atoi(step)
		previous, entry = index-1, []any{value}
	}
	first := d.entry(parent, stride(parent)-1)
	if isFlow(parent) {
		return d.insertFlow(parent, previous, step, value)
	}
	column, lines := d.column(first), d.style.block(entry)
	if e.lines != nil {
		lines = e.lines
	}
	if previous < 0 && !d.startsLine(first) {
		return d.splice(first, first, d.continued(spaces(column), lines)+d.eol+spaces(column))
	}
	if previous < 0 {
		at := d.lineStart(first)
		for at > 0 && d.commentColumn(d.lineStart(at-len(d.eol))) == column {
			at = d.lineStart(at - len(d.eol))
		}
		return d.splice(at, at, spaces(column)+d.continued(spaces(column), lines)+d.eol)
	}
	at := d.lineEnd(d.end(parent.Content[previous]))
	for d.commentColumn(d.nextLine(at)) > column {
		at = d.lineEnd(d.nextLine(at))
	}
	return d.splice(at, at, d.indented(spaces(column), lines))
}

// commentColumn is the indentation of the line that starts at the offset if that is only a comment, and otherwise -1.
func (d *document) commentColumn(line int) int {
	if margin := d.margin(line); strings.HasPrefix(d.text[line:], margin+"#") {
		return len(margin)
	}
	return -1
}

func (d *document) insertFlow(parent *yaml.Node, previous int, key string, value any) string {
	first := d.start(parent.Content[0])
	like := parent.Content[len(parent.Content)-1].Style
	if parent.Kind == yaml.MappingNode {
		like = 0
	}
	lines := d.flow(parent, value, like)
	if parent.Kind == yaml.MappingNode {
		lines[0] = d.style.inline(key, 0, true) + ": " + lines[0]
	}
	margin, separator := d.margin(first), " "
	if d.startsLine(first) {
		separator = d.eol + margin
	}
	text := d.continued(margin, lines)
	if previous < 0 {
		return d.splice(first, first, text+","+separator)
	}
	end := d.end(parent.Content[previous])
	rest := d.text[end:d.lineEnd(end)]
	switch comment := strings.TrimLeft(rest, ", \t"); {
	case separator == " " || !strings.HasPrefix(comment, "#"):
		return d.splice(end, end, ","+separator+text)
	case d.past(end, ",") == end:
		return d.splice(end, d.lineEnd(end), ","+rest+separator+text)
	default:
		return d.splice(end, d.lineEnd(end), rest+separator+text+",")
	}
}

// remove takes out one of a collection's several entries.
func (d *document) remove(parent *yaml.Node, i int) string {
	from, to := d.entry(parent, i), d.end(parent.Content[i])
	last := i == len(parent.Content)-1
	if isFlow(parent) {
		to = d.past(to, ",")
	}
	rest := strings.TrimSpace(d.text[to:d.lineEnd(to)])
	switch ownLines := d.startsLine(from) && (rest == "" || rest[0] == '#'); {
	case ownLines && d.lineEnd(to) == len(d.text):
		return strings.TrimSuffix(strings.TrimSuffix(d.text[:d.lineStart(from)], "\n"), "\r")
	case isFlow(parent) && last && i >= stride(parent) && d.text[to-1] != ',':
		comma := d.past(d.end(parent.Content[i-stride(parent)]), ",")
		if ownLines {
			return d.text[:comma-1] + d.text[comma:d.lineStart(from)] + d.text[d.nextLine(to):]
		}
		return d.splice(comma-1, to, "")
	case ownLines:
		return d.splice(d.lineStart(from), d.nextLine(to), "")
	case isFlow(parent):
		return d.splice(from, to+len(d.text[to:])-len(strings.TrimLeft(d.text[to:], " ")), "")
	default: // it shares its line with a dash, and the next line takes its place
		return d.splice(from, len(d.text)-len(strings.TrimLeft(d.text[d.nextLine(to):], blank)), "")
	}
}
