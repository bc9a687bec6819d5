package events

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// maxMessageSpan is how many lines of a message, blank ones among them, may stand between two rows.
const maxMessageSpan = 30

// joinedRow finds a row that follows another on the same line.
var joinedRow = lazy.Regexp(`\s(?:Normal|Warning)\s+[A-Z][A-Za-z]+\s+(?:\d+[smhd]\w*|<unknown>|<invalid>)\s`)

// wrappedTail finds the ends of Kubernetes' own messages that could pass for lines of a log.
var wrappedTail = lazy.Regexp(`failed (?:docker )?container|(?:liveness|startup) probe`)

// Table reads the event table that starts at the first line, and says how many lines it takes up: none if there is no table.
// other reports whether something else starts at a line, which thus cannot be the rest of a message.
func Table(lines []string, other func(i int) bool) (rows []Row, used int) {
	for i := 0; i < len(lines); i++ {
		if isHeader(lines[i]) && (len(rows) == 0 || !isTitle(lines[i])) {
			used = i + 1
			continue
		}
		if used > 0 && (paste.Gap(lines[i]) || isRule(lines[i])) {
			continue
		}
		found := parseLine(lines[i])
		if found == nil {
			break
		}
		last := &found[len(found)-1]
		used = i + 1 + restOfMessage(last, lines, i+1, other)
		last.Message = extend(last.Message, lines[i+1:used])
		rows, i = append(rows, found...), used-1
	}
	for i := range rows {
		rows[i].infer()
	}
	return rows, used
}

// parseLine reads the rows of one line, which are several if line ends were lost.
func parseLine(line string) []Row {
	var rows []Row
	start := 0
	if strings.Count(line, "Normal ")+strings.Count(line, "Warning ") > 1 || strings.HasPrefix(line, "Events: ") {
		for _, at := range joinedRow().FindAllStringIndex(line, -1) {
			text := strings.TrimSpace(line[start:at[0]])
			if row, ok := parseRow(text); ok {
				rows = append(rows, row)
			} else if text != "" && !strings.HasPrefix(text, "Events:") && !strings.HasPrefix(text, "Type ") {
				return nil
			}
			start = at[0]
		}
	}
	if row, ok := parseRow(line[start:]); ok {
		rows = append(rows, row)
	}
	return rows
}

func isTitle(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "Events:") }

func isHeader(line string) bool {
	if len(line) > 400 || (!strings.Contains(line, "Events:") && !strings.Contains(line, "Reason") && !strings.Contains(line, "REASON")) {
		return false
	}
	words := strings.Fields(strings.ToLower(line))
	if words[0] == "events:" && (len(words) == 1 || words[1] == "<none>") {
		return true
	}
	return slices.Contains(words, "reason") && !slices.Contains(words, "status") && findAnchor(line) == nil &&
		(slices.Contains(words, "type") || slices.Contains(words, "from")) && !strings.ContainsAny(line, `"=,`)
}

func isRule(line string) bool { return strings.Trim(line, "-─—– \t") == "" }

// restOfMessage counts the lines from start on that belong to a row's message: it was wrapped, or has line ends of its own.
func restOfMessage(row *Row, lines []string, start int, other func(int) bool) int {
	unbroken := 0
	for i := start; i < len(lines) && i < start+maxMessageSpan; i++ {
		if isHeader(lines[i]) || other(i) {
			break
		}
		if parseLine(lines[i]) != nil {
			if row.quotesOutput() || unbroken > 0 {
				return i - start
			}
			break
		}
		if unbroken == i-start && !paste.Gap(lines[i]) && continues(row, lines[i]) {
			unbroken++
		}
	}
	return unbroken
}

// quotesOutput reports whether the message may hold a program's output, which can look like anything.
func (r *Row) quotesOutput() bool { return r.Type == corev1.EventTypeWarning && r.Reason != "BackOff" }

func continues(row *Row, line string) bool {
	if row.quotesOutput() {
		return !paste.IsProse(line) && (!paste.IsLogRecord(line) || strings.HasSuffix(row.Reason, "Hook") || row.Reason == "Unhealthy")
	}
	// Other messages are Kubernetes' own, so that what follows is either a few wrapped words or something else.
	wrapped := !paste.IsProse(line) && len(strings.Fields(line)) < 8 && (!paste.LooksLogged(line) || wrappedTail().MatchString(line))
	return wrapped || row.Message == ""
}

// extend appends to a message the lines that continue it.
func extend(message string, lines []string) string {
	parts := lists.Map(slices.DeleteFunc(slices.Clone(lines), paste.Gap), strings.TrimSpace)
	return strings.TrimSpace(message + " " + strings.Join(parts, " "))
}

// IsRow reports whether the line is a row or the header of an event table.
func IsRow(line string) bool { return isHeader(line) || parseLine(line) != nil }
