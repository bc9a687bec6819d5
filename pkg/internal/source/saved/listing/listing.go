// Package listing reads the tables that `kubectl get` prints.
package listing

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// Table is what one table lists. One of another kind, such as Deployments, lists nothing.
type Table struct {
	// Headed is set when the table has its header, and no rows were left out.
	Headed bool
	Pods   []Pod
	// Related are the rows of a table of objects that run no pods, as RelatedKind says.
	Related     []metav1.Object
	RelatedKind string
	// Workloads are the rows of a table of Deployments or StatefulSets.
	Workloads []*evidence.Backend
}

var (
	header = lazy.Regexp(`^\s*(?:NAMESPACE\s+)?N?AME(?:\s+[A-Z][A-Z()/_-]+){2,}$`)
	anyRow = lazy.Regexp(`^\s*[a-z0-9][\w./:-]*(?:\s+\S+){2,}$`)
)

// Read reads the table that starts at the first line, and says how many lines it takes up: none if there is no table.
// Rows of pods need no header.
func Read(lines []string) (table Table, used int) {
	var columns string
	if strings.Contains(lines[0], "AME") && header().MatchString(lines[0]) {
		columns, used, table.Headed = lines[0], 1, true
	}
	for ; used < len(lines); used++ {
		line := lines[used]
		if pod, ok := parsePod(line); ok {
			pod.Labels = labelsIn(columns, line)
			table.Pods = append(table.Pods, pod)
			continue
		}
		switch {
		case used > 0 && paste.Elided(line):
			table.Headed = false
		case columns == "" || strings.Contains(columns, "RESTARTS") || !anyRow().MatchString(line) || paste.IsLogRecord(line):
			return table, used
		case !table.addRouting(columns, line):
			table.addClusterRow(columns, line)
		}
	}
	return table, used
}

// IsRow reports whether the line is a header, or a pod's row.
func IsRow(line string) bool {
	_, used := Read([]string{line})
	return used > 0
}

var podRow = lazy.Regexp(`^\s*(?:([a-z0-9-]+)\s+)?(?:pods?/|po/)?([a-z0-9][a-z0-9.-]*)\s+(?:●\s+)?(\d{1,3})/(\d{1,3})\s+` +
	`([A-Z][\w:/]+)\s+(\d{1,7})(?:\s+\((\S+) ago\))?(?:\s+(\S+))?(?:\s|$)`)

func parsePod(line string) (Pod, bool) {
	if len(line) > 1024 || !hasRatio(line) {
		return Pod{}, false
	}
	cells := podRow().FindStringSubmatch(line)
	if cells == nil {
		return Pod{}, false
	}
	pod := Pod{Namespace: cells[1], Name: cells[2], Status: cells[5], Age: Unknown, RestartAge: Unknown}
	pod.Ready, pod.Containers, pod.Restarts = int(paste.Number(cells[3])), int(paste.Number(cells[4])), paste.Number(cells[6])
	if age, ok := events.ParseAge(cells[7]); ok {
		pod.RestartAge = age
	}
	if age, ok := events.ParseAge(cells[8]); ok {
		pod.Age = age
	}
	return pod, pod.Age != Unknown || states[pod.Status] != 0
}

// hasRatio is a quick test for a READY cell, which spares most lines of a log the full pattern.
func hasRatio(line string) bool {
	for i := 2; i+2 < len(line); i++ {
		if line[i] == '/' && line[i-1] >= '0' && line[i-1] <= '9' && line[i+1] >= '0' && line[i+1] <= '9' {
			return true
		}
	}
	return false
}
