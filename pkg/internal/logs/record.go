package logs

import (
	"slices"
	"strings"
	"unicode"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// Level is how severe a record says that it is.
type Level int

// The levels, from the mildest. Unmarked text ranks just below Error, because that is how scripts and most
// command-line programs report their failures.
const (
	Info Level = iota
	Warning
	Unmarked
	Error
	Fatal
)

// Record is one event in a log: a line, with the stack trace, cause chain or further text that belongs to it.
type Record struct {
	Level Level
	// Messages are the lines that say something, in the order written. Stack frames are not among them.
	Messages []Message
	// Trace has the innermost lines of the stack trace, if there is one.
	Trace []string
	// RootFirst marks a cause chain that starts with its deepest cause, as Python's does.
	RootFirst bool
	// Format is equal for records that one logger wrote, and empty for bare text.
	Format string
	// Usage marks a command's help text. Only its first lines are kept as messages.
	Usage bool
	// MayBeOutlived marks a crash that CrashLast has moved with no proof that it ended the process.
	MayBeOutlived bool

	when timestamp
	// offset is where its first line starts in the log.
	offset int
	// frames are those that no message has taken: Python's until its exception comes, or those of a trace whose start is cut off.
	frames []string
}

// Message is one line of a record.
type Message struct {
	// Whole has no prefix, timestamp or escapes. Text is the same, without the middle if it is very long.
	Text, Whole string
	// Line is the log's own line, without colours.
	Line  string
	Roles Role

	// hasFields marks a structured record's text, which ends in key=value pairs.
	hasFields bool
	template  uint64
	entities  *Entities
	// frames are the lines of the trace that belong to this exception, and not to another of the chain.
	frames []string
}

// starts reports whether the record's first message has any of the roles.
func (r *Record) starts(roles Role) bool {
	return len(r.Messages) > 0 && r.Messages[0].Roles.Has(roles)
}

const (
	// firstRead is enough of most logs. A stack dump may fill it, and then more is read.
	firstRead     = 48 << 10
	enoughRecords = 20
	maxFrames     = 60
	maxMessages   = 60
	maxText       = 3000
)

// Parse splits the end of a log into records.
func Parse(text string) []Record {
	for size := firstRead; ; size *= 5 {
		if records := ParseAll(end(text, size)); len(records) >= enoughRecords || size >= min(len(text), Keep) {
			return records
		}
	}
}

// ParseAll splits the last Keep bytes of a log into records.
func ParseAll(text string) []Record {
	p := parser{withoutTrace: map[uint64]bool{}}
	for line := range strings.Lines(end(text, Keep)) {
		p.readLine(line)
		p.offset += len(line)
	}
	adjustRoles(p.records)
	return p.records
}

// parser groups lines into records.
type parser struct {
	records []Record
	block   block
	// offset is where the line that is being read starts.
	offset int
	// grouped is set inside Python's exception group, whose lines have a bar before them.
	grouped bool
	// dumping is set below a trace that Node.js follows with the error's fields.
	dumping bool
	// withoutTrace has the templates of the warnings and errors that a logger has written with no trace after them.
	withoutTrace map[uint64]bool
}

// block is the kind of multi-line text that the parser is inside.
type block int

const (
	noBlock      block = iota
	pythonFrames       // up to the exception, which is the first line that is not indented
	pythonLink         // between two tracebacks of one chain
	richFrames         // a traceback drawn in a box
	goDump             // goroutines and registers
	rubyDump           // all that Ruby prints after "[BUG]"
	usageText
	analysis      // the paragraphs under a banner that says that the start failed
	reasonFollows // the line before says that the next one gives the reason
)

// crInName spells out a carriage return at the end of a name that an error quotes, which a script with CRLF line ends leaves there.
var crInName = strings.NewReplacer("\r'", `\r'`, "\r’", `\r’`, "\r: ", `\r: `)

// curlMeter matches curl's progress meter, after which it writes its error on the same line.
var curlMeter = lazy.Regexp(`^ *(?:% Total .*|Dload .*|[\d .:kMG-]*--:--:--[\d .:kMG-]*)`)

func (p *parser) readLine(raw string) {
	line := crInName.Replace(clean(raw))
	// A carriage return redraws a progress bar, and the failure is often written over the last one.
	line = line[strings.LastIndexByte(line, '\r')+1:]
	content, outer := unwrap(line)
	if containsAny(content, "--:--:--", "% Xferd", "Dload ") {
		content = curlMeter().ReplaceAllString(content, "")
	}
	if content = p.ungroup(content); strings.TrimSpace(content) == "" {
		return
	}
	h := readHeader(content)
	if !h.when.known() {
		h.when = outer
	}
	if h.format != "" && !strings.ContainsFunc(content, unicode.IsLetter) {
		return // Some consoles give each line's time a line of its own.
	}
	first, more := unescapeLines(h.text)
	h.text = first
	p.add(h, line)
	for _, text := range more {
		p.extend(text, line)
	}
}

// ungroup takes the frame off an exception group, so that its tracebacks read as one chain.
func (p *parser) ungroup(content string) string {
	text := strings.TrimLeft(content, " ")
	inner, barred := strings.CutPrefix(text+" ", "| ")
	switch {
	case barred && (p.grouped || startsTraceback(inner) || strings.HasPrefix(inner, `  File "`)):
		p.grouped = true
		return strings.TrimRight(inner, " ")
	case p.grouped && strings.HasPrefix(text, "+-"):
		if p.block = noBlock; strings.Contains(text, " ") { // a numbered rule, above the next member
			p.block = pythonLink
		}
		return ""
	}
	p.grouped = false
	return content
}

// add starts a record with the line, or adds it to the one before.
func (p *parser) add(h header, line string) {
	text := trimBox(h.text)
	if text == "" {
		return
	}
	if p.block == pythonFrames && p.last().awaitsException() && !mayBeInTraceback(h, text) {
		p.addBeforeLast(h, line)
		return
	}
	if len(p.records) > 0 && p.continues(h, text) {
		p.extend(h.text, line)
		return
	}
	if h.format != "" && len(p.records) > 0 && p.last().isOneLineProblem() {
		p.withoutTrace[p.last().Messages[0].template] = true
	}
	p.block, p.dumping = noBlock, false
	p.records = append(p.records, Record{Level: h.level, Format: h.format, when: h.when, offset: p.offset, Usage: startsUsage(text)})
	p.extend(h.text, line)
}

// addBeforeLast is for a line of standard output that the runtime has put in the middle of a trace on standard error.
func (p *parser) addBeforeLast(h header, line string) {
	other := parser{withoutTrace: p.withoutTrace, offset: p.last().offset}
	other.add(h, line)
	p.records = slices.Insert(p.records, len(p.records)-1, other.records...)
}

// continues reports whether a line belongs to the record before it.
func (p *parser) continues(h header, text string) bool {
	last, bare := p.last(), h.format == ""
	switch {
	case bare && last.isOneLineProblem() && p.withoutTrace[last.Messages[0].template] && isPartOfTrace(text):
		return false // That message comes without a trace, so this one merely follows it.
	case isFrame(text) && (bare || h.level == last.Level), isChainLink(text):
		// A paste may start in the middle of a trace, which is then no part of the ordinary line before it.
		return !bare || last.mayHaveTrace()
	case startsTraceback(text):
		loggedError := last.Format != "" && last.Level >= Error && len(last.Trace) == 0
		return p.block == pythonLink || loggedError
	}
	return bare && !startsCrash(text) && p.continuesBlock(h, text)
}

// continuesBlock decides for a line that is neither a logger's nor a frame.
func (p *parser) continuesBlock(h header, text string) bool {
	last, isIndented := p.last(), indented(h.text)
	switch {
	case p.block == usageText:
		isFailure := h.level >= Error || wordingRoles(text).Has(Failure)
		return !isFailure || (isIndented && !isException(text))
	case p.block == goDump:
		return isGoDump(h.text)
	case p.block == rubyDump:
		return !wordingRoles(text).Has(Aftermath)
	case p.block != noBlock:
		return true
	case startsUsage(text):
		return false
	case isException(text):
		return isIndented || (last.introducesException() && !strings.HasPrefix(text, "Error: "))
	case isIndented && (h.level == Unmarked || len(last.Trace) > 0):
		return true
	}
	return isClosingBracket(text)
}

// awaitsException reports whether the record is a bare traceback that has not come to its exception yet.
func (r *Record) awaitsException() bool {
	return r.Format == "" && len(r.frames) > 0 && startsTraceback(r.frames[0])
}

func (r *Record) mayHaveTrace() bool {
	return r.Level != Info || len(r.Trace) > 0 || len(r.Messages) > 1 || r.introducesException()
}

// isOneLineProblem reports whether the record is one line of a logger's, at a level above Info.
func (r *Record) isOneLineProblem() bool {
	return r.Format != "" && r.Level != Info && len(r.Trace) == 0 && len(r.Messages) == 1
}

// introducesException reports whether the record is a logger's line that an exception may be attached to.
func (r *Record) introducesException() bool {
	if r.Format == "" || len(r.Trace) > 0 || len(r.Messages) != 1 {
		return false
	}
	return r.Level != Info || r.starts(Failure)
}

// extend adds a line to the last record, as a message or as a frame.
func (p *parser) extend(raw, line string) {
	text := trimBox(raw)
	if text == "" || len(p.records) == 0 {
		return
	}
	r := p.last()
	if p.takesAsFrame(raw, text) {
		p.addFrame(text)
		return
	}
	if p.block = p.blockAfter(text); r.Usage && len(r.Messages) >= 2 {
		return
	}
	m := Message{Whole: decodeCharacterCodes(text), Line: line, hasFields: slices.Contains([]string{"json", "logfmt", "klog"}, r.Format)}
	m.Text = shorten(m.Whole)
	m.Roles, m.template = wordingRoles(m.Text), templateOf(m.Text)
	if p.dumping && !isException(text) && !isChainLink(text) {
		m.Roles |= Detail
	}
	m.frames, r.frames = r.frames, nil
	if r.Level >= Unmarked && m.isFatal(r.Level) {
		r.Level = Fatal
	} else if r.Level < Unmarked && len(r.Messages) == 0 && m.Roles.Has(exiting) && m.Roles.Has(Failure) {
		r.Level = Error // Some programs log their last error as if it were routine.
	}
	if len(r.Messages) == maxMessages {
		// The start says what failed and the end says why, so the middle is dropped.
		r.Messages = append(r.Messages[:maxMessages/2], r.Messages[maxMessages/2+1:]...)
	}
	r.Messages = append(r.Messages, m)
}

func (p *parser) blockAfter(message string) block {
	switch {
	case p.last().Usage:
		return usageText
	case p.block == analysis || startsAnalysis(message):
		return analysis
	case isRubyBug(message):
		return rubyDump
	case defersReason(message):
		return reasonFollows
	}
	return noBlock
}

// takesAsFrame reports whether a line is part of a stack trace, and follows the trace's blocks.
func (p *parser) takesAsFrame(raw, text string) bool {
	r := p.last()
	switch {
	case startsTraceback(text):
		p.block, r.RootFirst = pythonFrames, true
		if strings.Contains(raw, "─") {
			p.block = richFrames
		}
	case isPythonLink(text):
		p.block = pythonLink
	case strings.HasPrefix(text, `File "`):
		p.block, r.RootFirst = pythonFrames, true
	case startsGoroutine(text):
		p.block = goDump
	case p.block == pythonFrames:
		return (indented(raw) && !isException(text)) || startsPythonThread(text)
	case p.block == richFrames:
		return strings.ContainsAny(raw, "│╰")
	case p.block == goDump:
		return isGoDump(raw)
	case p.block == rubyDump:
	default:
		return isFrame(text)
	}
	return true
}

func (p *parser) addFrame(text string) {
	r := p.last()
	if len(r.Trace) == maxFrames && r.RootFirst {
		r.Trace = r.Trace[1:] // Python prints the innermost call last.
	}
	if len(r.Trace) < maxFrames {
		r.Trace = append(r.Trace, shorten(text))
	}
	if r.Format == "" && r.Level >= Unmarked {
		r.Level = Fatal // No logger caught it.
	}
	switch {
	case startsPythonThread(text):
		r.frames = keepFrame(r.frames, text, true)
	case p.block == pythonFrames || p.block == richFrames || len(r.Messages) == 0:
		r.frames = keepFrame(r.frames, text, r.RootFirst)
	case strings.Trim(text, "^~") == "":
		p.markSourceLine()
	case p.block != rubyDump || strings.Contains(text, ":in "):
		last := &r.Messages[len(r.Messages)-1]
		last.frames = keepFrame(last.frames, text, p.block == rubyDump)
		p.dumping = p.dumping || strings.HasSuffix(text, " {") || strings.HasPrefix(text, "Emitted ")
	}
}

// keepFrame adds a line to one exception's frames. Of too many, it keeps the innermost and the outermost.
func keepFrame(frames []string, text string, innermostLast bool) []string {
	const most = 2 * maxFrames
	switch {
	case len(frames) < most:
		return append(frames, shorten(text))
	case innermostLast:
		return append(slices.Delete(frames, 2, 3), shorten(text))
	}
	return frames
}

// markSourceLine marks the line of code that a caret points at, and the position that Node.js prints above that.
func (p *parser) markSourceLine() {
	var above []*Message
	for i := max(len(p.records)-2, 0); i < len(p.records); i++ {
		for j := range p.records[i].Messages {
			above = append(above, &p.records[i].Messages[j])
		}
	}
	above[len(above)-1].Roles |= Detail
	if position := above[max(len(above)-2, 0)]; !strings.Contains(position.Text, " ") {
		position.Roles |= Detail
	}
}

func (p *parser) last() *Record { return &p.records[len(p.records)-1] }

func indented(text string) bool { return text != "" && (text[0] == ' ' || text[0] == '\t') }

// shorten bounds the bytes that patterns run on. It keeps both ends, because wrapped errors give their cause last.
func shorten(text string) string {
	if len(text) <= maxText {
		return text
	}
	return strings.ToValidUTF8(text[:maxText/2]+" … "+text[len(text)-maxText/2:], "")
}
