package saved

import (
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// finish decides which blocks are logs, and whose.
func (d *document) finish(fences bool) {
	if len(d.blocks) == 0 {
		return
	}
	if !d.structured && !fences && !paste.IsBugReport(d.blocks[0].lines) && (len(d.blocks) == 1 || d.isLogWithCommands()) {
		d.input.addLog(d.file, originOf(d.path), d.rejoin())
		return
	}
	var unattributed []textBlock
	for _, b := range d.blocks {
		d.structured = d.structured || isLogs(b.Command)
		switch {
		case isLogs(b.Command) && (b.Fenced || !fences):
			d.input.addLog(d.file, commandOrigin(b.Command), trimProse(b.lines))
		case isLogs(b.Command):
			d.input.addLog(d.file, commandOrigin(b.Command), paste.WithoutProse(b.lines, false))
		case b.Command != nil && b.Command.Tool != "cat" && !slices.Contains([]string{"describe", "run", "debug"}, b.Command.Verb):
		case b.Command != nil && isServerError(b.lines):
			d.input.note(v1.NoteUnavailable, fmt.Sprintf("a command in %s failed: %s", d.path, strings.TrimSpace(b.lines[0])))
		default:
			unattributed = append(unattributed, b)
		}
	}
	unattributed = lists.Where(unattributed, func(b textBlock) bool { return b.mayHoldLog() })
	lines := logIn(unattributed, false)
	if len(lines) == 0 && !d.structured {
		// A report with nothing else in it is about its fenced text, or failing that about what is not prose.
		lines = logIn(slices.DeleteFunc(unattributed, func(b textBlock) bool { return b.Fenced != fences }), true)
	}
	d.input.addLog(d.file, originOf(d.path), lines)
}

// mayHoldLog is false for what is left of the description of another object than a pod, unless that looks like a log.
// It is most often what no reader knows, or a ConfigMap's data.
func (b *textBlock) mayHoldLog() bool {
	return b.Command == nil || b.Command.Verb != "describe" || commandTarget(b.Command).Kind == evidence.KindPod ||
		slices.ContainsFunc(b.lines, isLog)
}

func logIn(blocks []textBlock, lenient bool) []string {
	var lines []string
	for _, b := range blocks {
		lines = append(lines, b.log(lenient)...)
	}
	return lines
}

// isLogWithCommands recognises a log that quotes commands, as a script's does. A transcript would start with one.
func (d *document) isLogWithCommands() bool {
	return slices.ContainsFunc(d.blocks[0].lines, paste.LooksLogged) &&
		!slices.ContainsFunc(d.blocks[1:], func(b textBlock) bool { return isLogs(b.Command) && slices.ContainsFunc(b.lines, paste.IsLogRecord) })
}

func (d *document) rejoin() []string {
	var lines []string
	for _, b := range d.blocks {
		if b.Command != nil {
			lines = append(lines, b.Command.Line)
		}
		lines = append(lines, b.lines...)
		if n := len(b.lines); n > 0 && b.lines[n-1] == "" {
			lines = lines[:len(lines)-1]
		}
	}
	return lines
}

var sourceLanguages = strings.Fields("yaml yml dockerfile docker hcl terraform tf toml ini xml diff helm")

// log returns the lines of a block that no command accounts for, if a program wrote them.
func (b *textBlock) log(lenient bool) []string {
	switch {
	case !b.Fenced || !b.whole:
		return paste.WithoutProse(b.lines, lenient)
	case slices.ContainsFunc(b.lines, paste.IsLogRecord):
		return b.lines
	case slices.Contains(sourceLanguages, b.Language) && isSettings(b.lines):
		return nil
	case lenient || (slices.ContainsFunc(b.lines, paste.LooksLogged) && !isSettings(b.lines)):
		return b.lines
	}
	return nil
}

var setting = lazy.Regexp(`^\s*(?:$|#|- |[a-z][\w./-]*(?::$|: \S+$|: ["']| ?= ?\S+$)|(?:FROM|RUN|COPY|ENV|CMD|ENTRYPOINT|WORKDIR|USER) )`)

// isSettings reports whether nearly all lines are configuration, such as a chart's values.
func isSettings(lines []string) bool {
	return len(lists.Where(lines, setting.Matches))*5 >= len(lines)*4
}

func isServerError(lines []string) bool {
	return len(lines) > 0 && strings.Contains(lines[0], "Error from server")
}

// trimProse drops the remarks that follow a log in a bug report, after a blank line.
func trimProse(lines []string) []string {
	end := len(lines)
	for i := len(lines) - 1; i > 0 && (lines[i] == "" || (paste.IsProse(lines[i]) && lines[i-1] == "")); i-- {
		end = i
	}
	return lines[:end]
}
