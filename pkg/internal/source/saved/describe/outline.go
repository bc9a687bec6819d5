package describe

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// field is a key's value, and the lines below it that have no key of their own.
type field struct {
	name, value string
	indent      int
	more        []string
	// cut is set when some of those lines may be missing.
	cut bool
}

// record is the fields of one object, container, state or volume.
type record map[string]*field

// part is a container or a volume.
type part struct {
	name string
	// list is the key under which it stands, such as "Init Containers".
	list   string
	fields record
	// states holds the details of "State" and "Last State".
	states map[string]record
}

// outline is a parsed description. Keys count for more than indentation, which pasting often loses.
type outline struct {
	object, template    record
	containers, volumes []*part
	weight              int

	lines []string
	// list is the open list of parts, and part, state and open are the part, state and field being read.
	list  string
	part  *part
	state record
	open  *field
	// names holds every key seen, so that a repeated one adds to weight only once.
	names map[string]bool
}

// How many lines without a key may stand between two fields: the rest of a wrapped value, or text that a program wrote.
const (
	maxWrappedLines = 3
	maxTextLines    = 100
)

// scan reads the fields of one object, and says how many lines they take up.
func scan(lines []string, other func(i int) bool) (*outline, int) {
	o := &outline{object: record{}, lines: lines, names: map[string]bool{}}
	used := 0
	for i := 0; i < len(lines); i++ {
		if paste.Gap(lines[i]) {
			o.gap(i)
			continue
		}
		if !o.take(i, other) {
			break
		}
		i += o.takeMessage(lines[i+1:])
		used = i + 1
	}
	// A list that nothing follows may have been longer.
	if o.open != nil && o.open.value == "" && !slices.ContainsFunc(lines[used:min(used+1, len(lines))], isEvents) {
		o.open.cut = true
	}
	return o, used
}

// takeMessage reads on to the exit code if a termination message has just begun. It is the end of a log, and can say anything.
func (o *outline) takeMessage(rest []string) int {
	if o.open == nil || o.open != o.state["Message"] || o.open.more != nil || o.state["Exit Code"] != nil {
		return 0
	}
	for n, line := range rest[:min(len(rest), maxTextLines)] {
		if name, _ := splitKey(line); name == "Exit Code" {
			o.open.more = slices.Clone(rest[:n])
			return n
		} else if keys()[name].distinct || isEvents(line) {
			break
		}
	}
	return 0
}

func isEvents(line string) bool {
	text := strings.TrimSpace(line)
	return strings.HasPrefix(text, "Events:") || text == "No events."
}

func (o *outline) gap(i int) {
	if o.open != nil && o.lines[i] != "" {
		o.open.cut = true
	} else if o.open != nil && o.open.name == "Message" {
		o.open.more = append(o.open.more, "")
	}
}

// take reads one line, and reports whether it belongs to the object.
func (o *outline) take(i int, other func(int) bool) bool {
	line := o.lines[i]
	name, value := splitKey(line)
	k, known := keys()[name]
	indent := paste.Indent(line)
	below := o.open != nil && indent > o.open.indent
	switch {
	case isEvents(line) && (!below || indent <= 4), o.object["API Version"] != nil && indent == 0 && name == "Name":
		return false
	case o.object["API Version"] != nil:
		// A custom resource: its fields say nothing, whatever they are called.
		return indent > 0 || name != ""
	case o.startsPart(i, name, value):
		o.addPart(name)
	case known && (!below || k.distinct || !o.isPartOfValue(name, i)):
		return o.addField(&field{name: name, value: value, indent: indent})
	default:
		return o.open != nil && (o.inText() || !other(i)) && o.takeUnkeyed(i, name, below)
	}
	return true
}

// takeUnkeyed reads a line that starts no field of interest, and reports whether it belongs to the object.
func (o *outline) takeUnkeyed(i int, name string, below bool) bool {
	switch line := o.lines[i]; {
	case below && !paste.IsLogRecord(line), o.resumes(i):
		o.addOther(line, name, below)
	case o.open.name == "Conditions" && conditionRow().MatchString(line),
		o.open.name == "Message" && o.lines[i-1] != "" && !paste.IsProse(line):
		o.open.more = append(o.open.more, line)
	default:
		return false
	}
	return true
}

// addOther keeps a line that has no known key: it continues the open field, or is a field of no interest.
func (o *outline) addOther(line, name string, below bool) {
	if !below && name != "" && name[0] >= 'A' && name[0] <= 'Z' && !o.inText() {
		o.open = &field{indent: paste.Indent(line)}
	} else {
		o.open.more = append(o.open.more, line)
	}
}

// inText reports whether the open field holds text that is not kubectl's own.
func (o *outline) inText() bool {
	return o.open != nil && slices.Contains(textKeys, o.open.name)
}

var textKeys = []string{"Message", "Command", "Args", "Environment", "Annotations", "Labels", "Liveness", "Readiness", "Startup"}

// isPartOfValue reports whether a common key that stands below the open field is part of its value.
func (o *outline) isPartOfValue(name string, i int) bool {
	switch o.open.name {
	case "State", "Last State", "Pod Template", "Containers", "Init Containers", "Volumes":
		return false
	case "IPs", "Volume Claims", "Update Strategy", "":
		return o.part == nil || name == "IP"
	}
	// The first line of a fragment has often lost its indentation, which makes all others seem to be below it.
	return o.inText() && o.open.name != "Message" && len(o.names) > 1 && o.lines[i-1] != ""
}

// resumes reports whether the description goes on within reach, so that the lines up to there are part of it.
func (o *outline) resumes(from int) bool {
	reach := maxWrappedLines
	if o.inText() || o.open.value == "" {
		reach = maxTextLines
	}
	for i := from + 1; i < len(o.lines) && reach > 0; i++ {
		name, _ := splitKey(o.lines[i])
		if _, known := keys()[name]; known || isEvents(o.lines[i]) {
			return name != "Name" || o.list == "Volumes"
		}
		if o.lines[i] == "" && o.open.name != "Message" && (o.lines[from-1] == "" || o.weight < minWeight) && paste.LooksLogged(o.lines[from]) {
			return false
		}
		if o.lines[i] != "" && (name == "" || o.weight < minWeight) {
			reach--
		}
		if i > from+2*maxTextLines {
			break
		}
	}
	return false
}
