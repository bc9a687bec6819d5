package command

import (
	"io"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// maxOutput is how much of the output is kept, from its end.
const maxOutput = 1 << 20

// output passes the command's output on, and keeps it.
type output struct {
	to   io.Writer
	lock sync.Mutex
	kept []byte
}

// Write never fails, since a command that cannot write would be ended in the middle of its work.
func (o *output) Write(data []byte) (int, error) {
	_, _ = o.to.Write(data)
	o.lock.Lock()
	defer o.lock.Unlock()
	o.kept = append(o.kept, data...)
	o.kept = o.kept[max(len(o.kept)-maxOutput, 0):]
	return len(data), nil
}

func (o *output) text() string {
	o.lock.Lock()
	defer o.lock.Unlock()
	return strings.ReplaceAll(ansi.Strip(string(o.kept)), "\r", "")
}

var (
	appliedLine = lazy.Regexp(`(?m)^([a-z][a-z0-9.]*)/(\S+)` +
		`(?: created| configured| unchanged| serverside-applied| replaced| patched(?: \(no change\))?)?$`)
	releaseLine = lazy.Regexp(`(?m)^NAME: (\S+)\nLAST DEPLOYED: .*\nNAMESPACE: (\S+)$`)
	errorLine   = lazy.Regexp(`(?im)^(?:error|fatal)\b.*$`)
)

// Applied lists the workloads and pods that kubectl or oc says it has applied, changed or not. They have no namespace.
// A name alone, as from `-o name`, counts unless it is a pod's, since scripts list those for other reasons.
func (c *Command) Applied() (refs []evidence.Ref) {
	for _, line := range appliedLine().FindAllStringSubmatch(c.output.text(), -1) {
		if t, ok := evidence.TypeNamed(line[1]); ok && t.Target && (t.Workload || strings.Contains(line[0], " ")) {
			refs = lists.AppendNew(refs, evidence.Ref{Kind: t.Kind, Name: line[2]})
		}
	}
	return refs
}

// Release names a Helm release.
type Release struct{ Namespace, Name string }

// Releases lists the releases that Helm says it has deployed.
func (c *Command) Releases() []Release {
	lines := releaseLine().FindAllStringSubmatch(c.output.text(), -1)
	return lists.Map(lines, func(line []string) Release { return Release{line[2], line[1]} })
}

// LastError is the last line of the output that states an error, or else its last line.
func (c *Command) LastError() string {
	text := strings.TrimSpace(c.output.text())
	if stated := errorLine().FindAllString(text, -1); len(stated) > 0 {
		return stated[len(stated)-1]
	}
	return text[strings.LastIndexByte(text, '\n')+1:]
}
