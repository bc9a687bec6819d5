package gate

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/report"
)

// Progress shows the wait while it lasts.
type Progress interface {
	// Show is given the whole state, whether or not it has changed.
	Show(elapsed time.Duration, lines []Line)
	Close()
}

// Line is the state of one workload, or of the gate itself.
type Line struct {
	Subject string
	Result  v1.Result
	Text    string
}

func (l Line) String() string {
	mark := cmp.Or(map[v1.Result]string{v1.ResultHealthy: "✓", v1.ResultFailing: "✗"}[l.Result], "…")
	return report.Plain(fmt.Sprintf("%s %s: %s", mark, l.Subject, l.Text))
}

// Log writes one line for each change, as suits CI.
type Log struct {
	Out  io.Writer
	last map[Line]bool
}

// Show writes the lines that are new.
func (l *Log) Show(elapsed time.Duration, lines []Line) {
	shown := make(map[Line]bool, len(lines))
	for _, line := range lines {
		if shown[line] = true; !l.last[line] {
			fmt.Fprintf(l.Out, "[%4ds] %s\n", int(elapsed.Seconds()), line)
		}
	}
	l.last = shown
}

// Close leaves the lines on the screen.
func (*Log) Close() {}

// maxLiveLines keeps the live view within a small terminal, since lines that scroll away cannot be redrawn.
const maxLiveLines = 15

// Live redraws the state in place, on a terminal.
type Live struct {
	Out io.Writer
	// Width gives the terminal's present number of columns.
	Width func() int
	frame string
}

// Show draws the workloads that have not passed before those that have.
func (l *Live) Show(elapsed time.Duration, lines []Line) {
	waiting := lists.Where(lines, func(line Line) bool { return line.Result != v1.ResultHealthy })
	lines = slices.Concat(waiting, lists.Where(lines, func(line Line) bool { return line.Result == v1.ResultHealthy }))
	rows := []string{fmt.Sprintf("Waiting for %s", elapsed.Truncate(time.Second))}
	for _, line := range lines[:min(len(lines), maxLiveLines)] {
		rows = append(rows, "  "+line.String())
	}
	if len(lines) > maxLiveLines {
		rows = append(rows, fmt.Sprintf("  and %d more", len(lines)-maxLiveLines))
	}
	width := max(l.Width()-1, 1)
	l.draw(strings.Join(lists.Map(rows, func(row string) string { return ansi.Truncate(row, width, "") + "\n" }), ""))
}

// Close erases the view, to make room for the report.
func (l *Live) Close() { l.draw("") }

func (l *Live) draw(frame string) {
	if frame != l.frame {
		fmt.Fprint(l.Out, strings.Repeat(ansi.CUU1, strings.Count(l.frame, "\n"))+"\r"+ansi.EraseScreenBelow+frame)
		l.frame = frame
	}
}
