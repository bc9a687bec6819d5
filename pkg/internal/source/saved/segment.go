package saved

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/describe"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/listing"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// segmenter finds the tables, descriptions and objects in a section's lines.
type segmenter struct {
	command *paste.Command
	// raw are the lines as a log would keep them, and stripped the same without borders and markup.
	raw, stripped []string
	// found holds, for each thing that was found, how to add it to the input.
	found []func(*parsedInput)
	// showsState is set once something was found that shows how an object is, as a manifest does not.
	showsState bool
	// described is the object that an event table would belong to, if one came next.
	described *describe.Object
	// notDescription and notBlock are the lines up to which those readers have already found nothing.
	notDescription, notBlock int
}

func newSegmenter(lines []string, section paste.Section) *segmenter {
	s := &segmenter{command: section.Command, raw: lines, stripped: lists.Map(lines, paste.StripMarkup)}
	// k9s, which draws borders, wraps at spaces.
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "│") }) {
		rows := tableRows(s.stripped)
		if joined := paste.Unwrap(s.stripped, func(line string) bool { return rows[line] || startsRecord(line) }); joined != nil {
			s.raw, s.stripped = joined, joined
		}
	}
	return s
}

// tableRows finds the lines under a table's header. They are all about as long, and would pass for lines that a terminal has cut.
func tableRows(lines []string) map[string]bool {
	rows := map[string]bool{}
	for i := 0; i < len(lines); i++ {
		if strings.HasPrefix(strings.TrimSpace(lines[i]), "NAME") {
			_, used := listing.Read(lines[i:])
			for ; used > 1; used-- {
				i++
				rows[lines[i]] = true
			}
		}
	}
	return rows
}

func startsRecord(line string) bool {
	return paste.IsLogRecord(line) || events.IsRow(line) || describe.Starts(line) || listing.IsRow(line) || strings.HasPrefix(line, "    ")
}

// showsStructure reports whether the start of a long text is more than a log.
func showsStructure(start string) bool {
	s := newSegmenter(paste.Lines(start), paste.Section{})
	return len(s.run()) < len(s.raw)*9/10
}

// hasEvents reports whether describe text follows a log with no command between them.
func (s *segmenter) hasEvents() bool { return slices.Contains(s.stripped, "Events:") }

// maxCutValue is how many lines of a value may stand above a fragment's first key.
const maxCutValue = 20

func isLog(line string) bool { return paste.IsLogRecord(line) || paste.IsTrace(line) }

// run returns the lines that are part of nothing.
func (s *segmenter) run() []string {
	var rest []int
	for i := 0; i < len(s.stripped); {
		used, before := 0, s.described
		if !paste.Gap(s.stripped[i]) {
			used = s.readAt(i)
		}
		if s.described != before && s.described.Name == "" && len(rest) == i && i <= maxCutValue && !slices.ContainsFunc(s.stripped[:i], isLog) {
			rest = nil // the end of a value, in which the fragment was cut
		}
		if used == 0 {
			rest, used = append(rest, i), 1
			if s.described != nil && paste.IsLogRecord(s.stripped[i]) {
				s.described = nil
			}
		}
		i += used
	}
	// A log may print a manifest, and is a log all the same.
	if !s.showsState && len(s.found) > 0 && slices.ContainsFunc(pick(s.raw, rest), paste.IsLogRecord) {
		s.found = nil
		return s.raw
	}
	if rows, others := events.Messages(pick(s.stripped, rest)); len(rows) > 0 {
		s.addEvents(rows)
		rest = pick(rest, others)
	}
	return pick(s.raw, rest)
}

func pick[T any](all []T, indexes []int) []T {
	return lists.Map(indexes, func(i int) T { return all[i] })
}

// readAt reads whatever starts at a line, and says how many lines it takes up.
func (s *segmenter) readAt(i int) int {
	for _, read := range [...]func(int) int{s.readEvents, s.readListing, s.readDescription, s.readBlock} {
		if used := read(i); used > 0 {
			return used
		}
	}
	return 0
}

func (s *segmenter) readEvents(i int) int {
	rows, used := events.Table(s.stripped[i:], func(j int) bool { return s.startsObject(i+j) || listing.IsRow(s.stripped[i+j]) })
	if len(rows) > 0 {
		s.addEvents(rows)
	}
	return used
}

func (s *segmenter) addEvents(rows []events.Row) {
	table := eventTable{rows: rows, described: s.described, commandTarget: commandTarget(s.command)}
	if s.command != nil && s.command.Verb != "describe" {
		table.commandTarget = evidence.Ref{Namespace: s.command.Namespace}
	}
	s.add(func(p *parsedInput) { p.tables = append(p.tables, table) })
}

func (s *segmenter) readListing(i int) int {
	table, used := listing.Read(s.stripped[i:])
	if used > 0 {
		whole := table.Headed && (s.command == nil || !s.command.Filtered) && (s.command != nil || len(table.Pods) > 1)
		namespace := commandTarget(s.command).Namespace
		s.add(func(p *parsedInput) { p.addListing(table, namespace, whole) })
	}
	return used
}

func (s *segmenter) readDescription(i int) int {
	if i < s.notDescription || !describe.Starts(s.stripped[i]) {
		return 0
	}
	var wanted evidence.Ref
	if s.command != nil && s.command.Verb == "describe" {
		wanted = commandTarget(s.command)
	}
	isRow := func(j int) bool { return listing.IsRow(s.stripped[i+j]) || events.IsRow(s.stripped[i+j]) }
	object, used := describe.Read(s.stripped[i:], wanted, isRow)
	if object == nil {
		s.notDescription = i + used
		return 0
	}
	s.addListed(object.Ref)
	s.addObject(object)
	return used
}

func (s *segmenter) addObject(object *describe.Object) {
	s.described = object
	s.add(func(p *parsedInput) { p.described = append(p.described, object) })
}

func (s *segmenter) readBlock(i int) int {
	if i < s.notBlock {
		return 0
	}
	block, used := objects.Read(s.stripped[i:])
	switch {
	case block == nil:
		s.notBlock = i + used
		return 0
	case block.Fragment != nil:
		pod := block.Fragment
		if wanted := commandTarget(s.command); pod.Name == "" && wanted.Kind == evidence.KindPod {
			pod.Namespace, pod.Name = wanted.Namespace, wanted.Name
		}
		s.addObject(&describe.Object{Ref: pod.Ref(), Pod: pod, OwnerShown: pod.UID != ""})
	default:
		s.found = append(s.found, func(p *parsedInput) { block.Flush(p) })
		s.showsState = s.showsState || slices.ContainsFunc(block.Objects, func(o objects.Object) bool {
			return o.Live || o.Kind == evidence.KindEvent || o.Kind == objects.KindBundle
		})
	}
	return used
}

func (s *segmenter) add(put func(*parsedInput)) { s.found, s.showsState = append(s.found, put), true }

// startsObject recognises the starts that are sure enough to end the message of an event.
func (s *segmenter) startsObject(i int) bool {
	text := strings.TrimSpace(s.stripped[i])
	return slices.ContainsFunc([]string{"Name: ", "Name:\t", "apiVersion: ", "State: ", "Last State: ", "Containers:", "Conditions:"},
		func(start string) bool { return strings.HasPrefix(text, start) })
}
