package describe

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

func isNone(text string) bool {
	return text == "" || text == "<none>" || text == "<unset>" || text == "<nil>"
}

// value is the text on a key's own line, or "" where there is none.
func (r record) value(name string) string {
	if f := r[name]; f != nil && !isNone(f.value) {
		return f.value
	}
	return ""
}

// word is the first word of a value, without remarks such as "(lasts 5m)".
func (r record) word(name string) string {
	word, _, _ := strings.Cut(r.value(name), " ")
	return word
}

// first is the first word of a value so long that it may have been wrapped onto the next line.
func (r record) first(name string) string {
	word, _, _ := strings.Cut(strings.Join(r.items(name), " "), " ")
	return word
}

// items lists a value and the lines below it.
func (r record) items(name string) []string {
	return lists.Where(lists.Map(strings.Split(r.text(name), "\n"), strings.TrimSpace), func(item string) bool { return !isNone(item) })
}

// text is a value that may span lines, with the indentation that they have of their own.
func (r record) text(name string) string {
	f := r[name]
	if f == nil {
		return ""
	}
	return strings.TrimSpace(f.value + "\n" + strings.Join(f.more, "\n"))
}

func (r record) time(name string) metav1.Time { return events.ParseTime(r.value(name)) }

func (r record) number(name string) int32 { return paste.Number(strings.TrimSuffix(r.word(name), "s")) }

var pair = lazy.Regexp(`^([\w./-]+)(?:=|:\s+|:$)(.*)$`)

// pairs reads labels or annotations, in the spellings "a=b", "a: b" and "a=b,c=d".
func (r record) pairs(name string) map[string]string {
	var pairs map[string]string
	var last string
	for _, item := range r.items(name) {
		entries := []string{item}
		if name != "Annotations" {
			entries = strings.Split(item, ",")
		}
		for _, entry := range entries {
			if match := pair().FindStringSubmatch(strings.TrimSpace(entry)); match != nil {
				if pairs == nil {
					pairs = map[string]string{}
				}
				last, pairs[match[1]] = match[1], match[2]
			} else if name == "Annotations" && last != "" && pairs[last] == "" {
				pairs[last] = entry
			}
		}
	}
	// It repeats the whole object, literal passwords included.
	delete(pairs, corev1.LastAppliedConfigAnnotation)
	return pairs
}

func (r record) resources(name string) corev1.ResourceList {
	var list corev1.ResourceList
	for resourceName, text := range r.pairs(name) {
		if amount, ok := paste.Quantity(text); ok {
			if list == nil {
				list = corev1.ResourceList{}
			}
			list[corev1.ResourceName(resourceName)] = amount
		}
	}
	return list
}

var conditionRow = lazy.Regexp(`^\s*(?:([\w./-]+)\s+(True|False|Unknown)\b\s*(.*)|Type\s+Status\b.*|[-\s]+)$`)

// conditions returns the rows of the table of conditions: the type, the status, and the other cells.
func (r record) conditions() [][3]string {
	var rows [][3]string
	for _, item := range r.items("Conditions") {
		if match := conditionRow().FindStringSubmatch(item); match != nil && match[1] != "" {
			rows = append(rows, [3]string(match[1:]))
		}
	}
	return rows
}
