package saved

import (
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// finish decides which pieces are logs, and whose.
func (d *document) finish(fences bool) {
	if len(d.blocks) == 0 {
		return
	}
	if !d.structured && !fences && !paste.IsBugReport(d.blocks[0].lines) && (len(d.blocks) == 1 || d.isLogWithCommands()) {
		d.input.addLog(d.file, originOf(d.path), d.rejoin())
		return
	}
	var unattributed []textBlock
	for _, p := range d.blocks {
		d.structured = d.structured || isLogs(p.Command)
		switch {
		case isLogs(p.Command) && (p.Fenced || !fences):
			d.input.addLog(d.file, commandOrigin(p.Command), trimProse(p.lines))
		case isLogs(p.Command):
			d.input.addLog(d.file, commandOrigin(p.Command), paste.WithoutProse(p.lines, false))
		case p.Command != nil && p.Command.Tool != "cat" && !slices.Contains([]string{"describe", "run", "debug"}, p.Command.Verb):
		case p.Command != nil && isServerError(p.lines):
			d.input.note(v1.NoteUnavailable, fmt.Sprintf("a command in %s failed: %s", d.path, strings.TrimSpace(p.lines[0])))
		default:
			unattributed = append(unattributed, p)
		}
	}
	lines := logIn(unattributed, false)
	if len(lines) == 0 && !d.structured {
		// A report with nothing else in it is about its fenced text, or failing that about what is not prose.
		lines = logIn(slices.DeleteFunc(unattributed, func(p textBlock) bool { return p.Fenced != fences }), true)
	}
	d.input.addLog(d.file, originOf(d.path), lines)
}

func logIn(blocks []textBlock, lenient bool) []string {
	var lines []string
	for _, p := range blocks {
		lines = append(lines, p.log(lenient)...)
	}
	return lines
}

// isLogWithCommands recognises a log that quotes commands, as a script's does. A transcript would start with one.
func (d *document) isLogWithCommands() bool {
	return slices.ContainsFunc(d.blocks[0].lines, paste.LooksLogged) &&
		!slices.ContainsFunc(d.blocks[1:], func(p textBlock) bool { return isLogs(p.Command) && slices.ContainsFunc(p.lines, paste.IsLogRecord) })
}

func (d *document) rejoin() []string {
	var lines []string
	for _, p := range d.blocks {
		if p.Command != nil {
			lines = append(lines, p.Command.Line)
		}
		lines = append(lines, p.lines[:len(p.lines)-min(1, len(p.lines))]...)
		if n := len(p.lines); n > 0 && p.lines[n-1] != "" {
			lines = append(lines, p.lines[n-1])
		}
	}
	return lines
}

var sourceLanguages = strings.Fields("yaml yml dockerfile docker hcl terraform tf toml ini xml diff helm")

// log returns the lines of a piece that no command accounts for, if a program wrote them.
func (p *textBlock) log(lenient bool) []string {
	switch {
	case !p.Fenced || !p.whole:
		return paste.WithoutProse(p.lines, lenient)
	case slices.ContainsFunc(p.lines, paste.IsLogRecord):
		return p.lines
	case slices.Contains(sourceLanguages, p.Language) && isSettings(p.lines):
		return nil
	case lenient || (slices.ContainsFunc(p.lines, paste.LooksLogged) && !isSettings(p.lines)):
		return p.lines
	}
	return nil
}

var setting = lazy.Regexp(`^\s*(?:$|#|- |[a-z][\w./-]*(?::$|: \S+$|: ["']| ?= ?\S+$)|(?:FROM|RUN|COPY|ENV|CMD|ENTRYPOINT|WORKDIR|USER) )`)

// isSettings reports whether nearly all lines are configuration, such as a chart's values.
func isSettings(lines []string) bool {
	settings := 0
	for _, line := range lines {
		if setting().MatchString(line) {
			settings++
		}
	}
	return settings*5 >= len(lines)*4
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
