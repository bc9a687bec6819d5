package record

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// step is a YAML key on the way to a place in a template. If it is that of a list, item is the name of the list's item.
type step struct{ key, item string }

var (
	action   = lazy.Regexp(`\{\{.*?\}\}`)
	yamlLine = lazy.Regexp(`^( *(?:- +)?)(?:["']?([\w./*-]+)["']?:(?: +|$))?(.*)$`)
	flowPart = lazy.Regexp(`([\w./*-]+): +["']?([\w.*-]*)|[{}]`)
)

// line is a line of a template, with "*" for each action.
type line struct {
	// column is where the key or value starts, after the dash of an item.
	column     int
	dash       bool
	key, value string
}

func parseLine(text string) line {
	match := yamlLine().FindStringSubmatch(action().ReplaceAllString(strings.TrimRight(text, "\r"), "*"))
	value, _, _ := strings.Cut(match[3], " #")
	return line{len(match[1]), strings.Contains(match[1], "-"), match[2], strings.Trim(value, `"' `)}
}

// source is the text of a template file.
type source struct {
	text  string
	lines []line
}

func newSource(text string) *source {
	s := &source{text: text}
	for text := range strings.SplitSeq(text, "\n") {
		s.lines = append(s.lines, parseLine(text))
	}
	return s
}

// place is where an action's output goes.
type place struct {
	// steps start with one that has no key, and that stands for the place from which the template was included.
	steps []step
	// kind is the document's, if it is spelled out. alone is set if the output is all of the field's value.
	kind  string
	alone bool
}

// place works out the place of the action at an offset from the lines above it, back to the offset at which its template starts.
// An action that has a line to itself may state its indentation; otherwise that is negative.
func (s *source) place(start, offset, indent int) place {
	first, number := strings.Count(s.text[:start], "\n"), strings.Count(s.text[:offset], "\n")
	own := s.lines[number]
	before := s.text[strings.LastIndexByte(s.text[:offset], '\n')+1 : offset]
	flow := flowSteps(parseLine(before[:max(strings.LastIndex(before, "{{"), 0)]).value)
	w := ascent{column: own.column, item: flow[0].item}
	p := place{alone: strings.Trim(own.value, "*") == "" || len(flow) > 1 && !strings.ContainsAny(own.value, `"'`)}
	if own.key == "" && !own.dash {
		if w.adjacent = true; indent >= 0 {
			w.column = indent
		}
	} else {
		w.enter(own)
	}
	for _, above := range slices.Backward(s.lines[first:number]) {
		if above.column == 0 && above.value == "---" {
			break
		}
		if above.column == 0 && above.key == "kind" && p.kind == "" {
			p.kind = above.value
		}
		w.pass(above)
	}
	slices.Reverse(w.steps)
	p.steps = slices.Concat([]step{{item: w.item}}, w.steps, flow[1:])
	return p
}

// ascent collects the keys that enclose a line, innermost first.
type ascent struct {
	steps  []step
	column int
	item   string
	// adjacent is set until the first line at the action's own column. A list may have its items there.
	adjacent bool
}

func (w *ascent) pass(l line) {
	switch {
	case l.key == "" || l.column > w.column:
	case l.column < w.column, w.adjacent && strings.Trim(l.value, "*") == "" && slices.Contains(evidence.ListFields, l.key):
		w.enter(l)
	default:
		if w.adjacent = false; l.key == "name" {
			w.item = l.value
		}
		if l.dash {
			w.column--
		}
	}
}

func (w *ascent) enter(l line) {
	if l.key != "" {
		w.steps, w.item = append(w.steps, step{l.key, w.item}), ""
	}
	if w.column, w.adjacent = l.column, false; l.dash {
		w.column--
	}
}

// flowSteps lists the keys that are open at the end of a text in flow style, after a step with no key.
func flowSteps(text string) []step {
	steps := []step{{}}
	for _, match := range flowPart().FindAllStringSubmatch(text+" ", -1) {
		switch last := len(steps) - 1; {
		case match[0] == "{":
			steps = append(steps, step{})
		case last == 0:
		case match[0] == "}":
			steps = steps[:last]
		default:
			if steps[last] = (step{key: match[1]}); match[1] == "name" {
				steps[last-1].item = match[2]
			}
		}
	}
	return steps
}
