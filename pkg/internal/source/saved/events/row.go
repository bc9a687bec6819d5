// Package events reads events from text: the tables of `describe`, `get events` and `events` in every layout since
// Kubernetes 1.5, and messages that were copied without their columns.
package events

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// Row is an event as text shows it. Its InvolvedObject is filled only as far as the row tells.
type Row struct {
	corev1.Event
	// Ages say how long ago it happened, first and last, in any order. There are none if the row has absolute times, or no times.
	Ages []time.Duration
}

// Date turns the row's ages into times.
func (r *Row) Date(now time.Time) {
	if len(r.Ages) > 0 {
		r.FirstTimestamp, r.LastTimestamp = metav1.NewTime(now.Add(-slices.Max(r.Ages))), metav1.NewTime(now.Add(-slices.Min(r.Ages)))
	} else if r.LastTimestamp.IsZero() {
		r.FirstTimestamp, r.LastTimestamp = metav1.NewTime(now), metav1.NewTime(now)
	}
}

var (
	// anchor finds the type and the reason, which every layout has side by side.
	anchor = lazy.Regexp(`(?:^|\s)(Normal|Warning):?\s+([A-Za-z][\w-]+):?(?:\s+|$)`)
	// reasonAlone finds the reason in a row that has lost its type, or is too old to have one.
	reasonAlone = lazy.Regexp(`\b([A-Z][A-Za-z]+)\s+`)
	// cutType is a bullet, or what is left of a type that was cut.
	cutType = lazy.Regexp(`^(?:[-*•"']+|a?r?n?i?n?g|o?r?m?a?l)$`)

	repeats  = lazy.Regexp(`^\(x(\d+) over (\S+?)\)`)
	absolute = lazy.Regexp(`^(?:\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d| [+-]\d{4} \S+)?|` +
		`[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d [+-]\d{4})`)
	clockTime = lazy.Regexp(`^\d\d?:\d\d:\d\d(?: [AP]M)?`)
	subObject = lazy.Regexp(`^(?:spec\.(?:c|initC|ephemeralC)ontainers\{[^}\s]*\}|implicitly required container POD):?`)
	object    = lazy.Regexp(`^([A-Za-z]+)(?:\.[a-z0-9.]+)?/([a-z0-9][\w.:-]*)`)
	source    = lazy.Regexp(`^(?:\{([\w./-]+) ?([^}\s]*)\}|([a-z][\w./-]*)(?:,\s([\w.<>*\[\]-]+))?)`)
	eventName = lazy.Regexp(`\.[0-9a-f]{14,16}$`)
	wideEnd   = lazy.Regexp(`\s{2,}(\S+)\s+(\d+)\s+\S+\.[0-9a-f]{14,16}$`)
)

// columns consumes a row's cells by what they look like, as their widths and separators do not survive pasting.
type columns struct {
	Row
	rest string
	// certain is set by a cell that a line of a log would not have.
	certain bool
}

// parseRow reads one line of any event table.
func parseRow(line string) (Row, bool) {
	var c columns
	var before string
	start := line[:min(len(line), 512)]
	if at := findAnchor(start); at != nil {
		c.Type, c.Reason, before, c.rest = line[at[2]:at[3]], line[at[4]:at[5]], line[:at[2]], line[at[1]:]
	} else if at := findReason(start); at != nil {
		c.Reason, before, c.rest = line[at[2]:at[3]], line[:at[2]], line[at[1]:]
	} else {
		return Row{}, false
	}
	after := c.rest
	if c.rest = strings.TrimSpace(before); !c.leading() {
		return Row{}, false
	}
	c.rest = after
	c.trailing()
	known := reasons[c.Reason]
	if c.Type == "" {
		c.Type = known.eventType
	} else if known.eventType != "" && (c.LastTimestamp.IsZero() || Recognised(c.Message)) {
		// "Warning Failed to open the file" is a log's line; a row has its cells apart, or a message that starts afresh.
		c.certain = c.certain || !known.word || Recognised(c.Message)
	}
	return c.Row, c.certain
}

func findAnchor(line string) []int {
	if !strings.Contains(line, "Normal") && !strings.Contains(line, "Warning") {
		return nil
	}
	return anchor().FindStringSubmatchIndex(line)
}

func findReason(line string) []int {
	for word := range strings.FieldsSeq(line) {
		if reasons[word].eventType == "" {
			continue
		}
		for _, at := range reasonAlone().FindAllStringSubmatchIndex(line, -1) {
			if line[at[2]:at[3]] == word {
				return at
			}
		}
		break
	}
	return nil
}

// take consumes the next cell if it matches as a whole.
func (c *columns) take(match []string) bool {
	if match == nil {
		return false
	}
	rest := c.rest[len(match[0]):]
	if rest != "" && rest[0] != ' ' && rest[0] != '\t' {
		return false
	}
	c.rest = strings.TrimLeft(rest, " \t")
	return true
}

func (c *columns) word() string {
	if end := strings.IndexAny(c.rest, " \t"); end >= 0 {
		return c.rest[:end]
	}
	return c.rest
}

// leading reads the cells before the type, and reports whether they are all of a kind that some layout has there.
func (c *columns) leading() bool {
	timed := false
	var names []string
	for c.rest != "" {
		word := c.word()
		switch {
		case c.takeTime():
			timed = true
		case c.takeSubObject(), c.takeKind(), c.takeObject():
		case timed && strings.Trim(word, "0123456789") == "":
			c.Count = paste.Number(word)
			c.take([]string{word})
		case timed && c.takeSource(false):
		case !timed && len(names) == 0 && cutType().MatchString(word):
			c.take([]string{word})
		case strings.ToLower(word) != word || len(names) == 2 || strings.ContainsAny(word, "=[]\""):
			return false
		case !timed && c.InvolvedObject.Namespace == "":
			c.InvolvedObject.Namespace = word
			c.take([]string{word})
		default:
			names = append(names, word)
			c.take([]string{word})
		}
	}
	if len(names) > 0 {
		c.setName(names[0])
	}
	c.certain = c.certain || (c.Count > 0 && len(c.Ages) == 2)
	if !timed {
		c.InvolvedObject.Namespace = ""
	}
	return true
}

// setName takes a name before the type for the object's, in a layout that has a column for its kind, and else for the source's.
func (c *columns) setName(name string) {
	if c.InvolvedObject.Kind != "" {
		c.InvolvedObject.Name = eventName().ReplaceAllString(name, "")
	} else {
		c.Source.Component = name
	}
}

// trailing reads the cells after the reason. What is left is the message.
func (c *columns) trailing() {
	old := c.InvolvedObject.Kind != "" // the old `get events`, whose source comes next
	aged := false
	for c.takeTime() {
		aged = true
	}
	c.certain = c.certain || (aged && c.Type != "")
	if !aged && !old && !c.takeObject() && len(c.Ages) > 0 {
		c.takeKind()
	}
	c.takeSubObject()
	if c.Source.Component == "" && c.takeSource(aged || old) && aged {
		c.certain = true
	}
	c.takeSubObject()
	c.Message = c.rest
	if at := wideEnd().FindStringSubmatchIndex(c.rest); at != nil {
		c.Message, c.Count, c.rest = c.rest[:at[0]], paste.Number(c.rest[at[4]:at[5]]), c.rest[at[2]:at[3]]
		c.takeTime()
	}
	c.Count = max(c.Count, 1)
}

func (c *columns) takeTime() bool {
	word := c.word()
	if age, ok := ParseAge(word); ok {
		c.Ages = append(c.Ages, age)
		return c.take([]string{word})
	}
	if word == "<unknown>" || word == "<nil>" {
		return c.take([]string{word})
	}
	if match := repeats().FindStringSubmatch(c.rest); c.take(match) {
		c.Count, c.certain = paste.Number(match[1]), true
		if age, ok := ParseAge(match[2]); ok {
			c.Ages = append(c.Ages, age)
		}
		return true
	}
	if match := absolute().FindStringSubmatch(c.rest); c.take(match) {
		if at := ParseTime(match[0]); c.LastTimestamp.IsZero() {
			c.FirstTimestamp, c.LastTimestamp = at, at
		} else if at.Before(&c.FirstTimestamp) {
			c.FirstTimestamp = at
		} else {
			c.LastTimestamp = at
		}
		return true
	}
	return c.take(clockTime().FindStringSubmatch(c.rest))
}

func (c *columns) takeSubObject() bool {
	match := subObject().FindStringSubmatch(c.rest)
	if !c.take(match) {
		return false
	}
	if c.certain = true; strings.HasPrefix(match[0], "spec.") {
		c.InvolvedObject.FieldPath = strings.TrimSuffix(match[0], ":")
	}
	return true
}

func (c *columns) takeKind() bool {
	word := c.word()
	if KindNamed(word) != word || word == "" {
		return false
	}
	c.InvolvedObject.Kind, c.certain = word, true
	return c.take([]string{word})
}

func (c *columns) takeObject() bool {
	match := object().FindStringSubmatch(c.rest)
	if match == nil || (KindNamed(match[1]) == "" && (len(c.Ages) == 0 || c.Type == "")) || !c.take(match) {
		return false
	}
	c.InvolvedObject.Kind, c.InvolvedObject.Name, c.certain = cmp.Or(KindNamed(match[1]), match[1]), match[2], true
	return true
}

// takeSource consumes the reporting component. Where the layout has such a column, it need not be a well-known one.
func (c *columns) takeSource(expected bool) bool {
	match := source().FindStringSubmatch(c.rest)
	if match == nil {
		return false
	}
	component, host := match[1]+match[3], match[2]+match[4]
	rest := c.rest[len(match[0]):]
	apart := strings.HasPrefix(rest, "  ") || strings.HasPrefix(rest, "\t")
	known := match[1] != "" || component == "kubelet" || component == "multus" ||
		strings.HasSuffix(component, "-scheduler") || strings.HasSuffix(component, "-controller")
	if likely := expected && (apart || strings.ContainsAny(component, "-.")); (!known && !likely) || !c.take(match) {
		return false
	}
	c.Source = corev1.EventSource{Component: component, Host: host}
	return true
}

// KindNamed returns the kind that a command line or a table names, or "" for one that is not read from text.
// Names such as Secret and Build also begin messages, and must not be taken for a cell.
func KindNamed(word string) string {
	t, _ := kinds.Named(word)
	if t.Target || slices.Contains([]string{evidence.KindClaim, evidence.KindVolume, evidence.KindService, evidence.KindNode}, t.Kind) {
		return t.Kind
	}
	return ""
}
