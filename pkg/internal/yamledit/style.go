package yamledit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// style is how a document is set out, so that new lines look like the old ones.
type style struct {
	// mapping and list are how far those are indented below their key, and item how far an item is from its dash.
	mapping, list, item int
	json                bool
}

var defaultStyle = style{mapping: 2, item: 2}

// learnStyle takes each measure from the document's first example of it.
func (d *document) learnStyle() style {
	s := style{-1, -1, -1, d.root != nil && isFlow(d.root) && json.Valid([]byte(strings.TrimPrefix(d.text, "---")))}
	learn := func(measure *int, value int) {
		if *measure < 0 {
			*measure = value
		}
	}
	walk(d.root, func(node *yaml.Node) {
		for i := 1; isBlock(node, yaml.MappingNode) && i < len(node.Content); i += 2 {
			switch key, value := node.Content[i-1], node.Content[i]; {
			case isBlock(value, yaml.MappingNode):
				learn(&s.mapping, value.Content[0].Column-key.Column)
			case isBlock(value, yaml.SequenceNode) && (s.list < 0 || s.item < 0):
				dash := d.column(d.body(value))
				if learn(&s.list, dash+1-key.Column); !isEmpty(value.Content[0]) {
					learn(&s.item, value.Content[0].Column-1-dash)
				}
			}
		}
	})
	learn(&s.mapping, max(s.list, defaultStyle.mapping))
	s.mapping, s.list, s.item = max(s.mapping, 1), max(s.list, 0), max(s.item, defaultStyle.item)
	return s
}

// isInline reports whether block style writes the value on the line of its key.
func isInline(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return len(value) == 0
	case []any:
		return len(value) == 0
	case string:
		return !strings.Contains(strings.TrimSuffix(value, "\n"), "\n") || !fitsLiteral(value)
	default:
		return true
	}
}

func fitsLiteral(text string) bool {
	body := strings.TrimSuffix(text, "\n")
	lastLine := body[strings.LastIndex(body, "\n")+1:]
	return strings.TrimSpace(lastLine) != "" && !strings.ContainsAny(strings.TrimLeft(body, "\n")[:1], " \t") &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && r != '\t' && !unicode.IsPrint(r) })
}

func literalHeader(text string) string {
	if strings.HasSuffix(text, "\n") {
		return "|"
	}
	return "|-"
}

func indent(by int, lines []string) []string {
	return lists.Map(lines, func(line string) string {
		if line == "" {
			return ""
		}
		return spaces(by) + line
	})
}

// block writes a value in block style.
func (s style) block(value any) (lines []string) {
	if isInline(value) {
		return []string{s.inline(value, 0, false)}
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range orderedKeys(value) {
			entry := s.afterKey(value[key])
			entry[0] = s.inline(key, 0, false) + ":" + entry[0]
			lines = append(lines, entry...)
		}
	case []any:
		for _, item := range value {
			entry := indent(s.item, s.block(item))
			entry[0] = "-" + entry[0][1:]
			lines = append(lines, entry...)
		}
	case string:
		lines = append([]string{literalHeader(value)}, indent(s.mapping, strings.Split(strings.TrimSuffix(value, "\n"), "\n"))...)
	}
	return lines
}

// afterKey writes what follows a key's colon: the rest of that line, and the lines below.
func (s style) afterKey(value any) []string {
	lines := s.block(value)
	if _, isList := value.([]any); isList && !isInline(value) {
		return append([]string{""}, indent(s.list, lines)...)
	}
	if _, isMapping := value.(map[string]any); isMapping && !isInline(value) {
		return append([]string{""}, indent(s.mapping, lines)...)
	}
	lines[0] = " " + lines[0]
	return lines
}

// inline writes a value on one line. A string takes the quotes of the given style, if it can.
func (s style) inline(value any, like yaml.Style, inFlow bool) string {
	part := func(value any) string { return s.inline(value, 0, true) }
	switch value := value.(type) {
	case map[string]any:
		entries := lists.Map(orderedKeys(value), func(key string) string { return part(key) + ": " + part(value[key]) })
		return "{" + strings.Join(entries, ", ") + "}"
	case []any:
		return "[" + strings.Join(lists.Map(value, part), ", ") + "]"
	case string:
		printable := !strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsPrint(r) })
		switch {
		case s.json || !printable || like&yaml.DoubleQuotedStyle != 0:
		case like&yaml.SingleQuotedStyle != 0:
			return "'" + strings.ReplaceAll(value, "'", "''") + "'"
		case readsAsText(value) && (!inFlow || !strings.ContainsAny(value, ",[]{}?:")):
			return value
		}
		return doubleQuoted(value)
	case nil:
		return "null"
	default:
		return fmt.Sprint(value)
	}
}

// special matches what some YAML readers, though not ours, take for a number, a date or a keyword.
var special = lazy.Regexp(`^(?:[-+]?[\d_:.]+|\d{4}-\d\d?-\d\d?(?:[Tt ].*)?|=|<<)$`)

func readsAsText(text string) bool {
	read, err := Decode("- " + text)
	items, _ := read.([]any)
	return err == nil && len(items) == 1 && items[0] == text && !special.Matches(text) && !strings.HasPrefix(text, "---")
}

// doubleQuoted uses only the escapes that YAML and JSON share.
func doubleQuoted(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch i := strings.IndexRune("\"\\\n\r\t", r); {
		case i >= 0:
			out.WriteString(`\` + `"\nrt`[i:i+1])
		case r <= 0xffff && !unicode.IsPrint(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

func jsonLines(value any, unit string) []string {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(style{json: true}.inline(value, 0, true)), "", unit) // inline writes valid JSON
	return strings.Split(out.String(), "\n")
}
