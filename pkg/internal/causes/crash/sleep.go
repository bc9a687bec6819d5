package crash

import (
	"cmp"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	sleeps = lazy.Regexp(`\bsleep +["']?(\d+(?:\.\d+)?)([smh]?)\b`)
	// endless matches a command whose sleeps do not say how long it takes.
	endless = lazy.Regexp(`(?s)\bdo\b.*\bsleep\b.*\bdone\b|\bsleep +(?:inf|\d+d)|tail -f`)
)

// forEver is the sleep from which on people mean a container to stay.
const forEver = time.Hour

// plannedSleep is how long a container's command sleeps in all, or zero if it does not or has no end.
func plannedSleep(t *facts.Container) (total time.Duration) {
	script := facts.ExpandedCommand(t)
	for _, match := range sleeps().FindAllStringSubmatch(script, -1) {
		length, err := time.ParseDuration(match[1] + cmp.Or(match[2], "s"))
		if total += length; err != nil || total >= forEver || endless.Matches(script) {
			return 0
		}
	}
	return total
}

// noteSleep reports whether a pod is late only by an init container's sleep, and notes that. Its other steps get the usual time.
func noteSleep(p *facts.Pod) bool {
	for _, status := range p.Status.InitContainerStatuses {
		t := p.Container(status.Name)
		planned, running, ended := plannedSleep(t), status.State.Running, status.State.Terminated
		switch {
		case planned == 0 || t.Spec.RestartPolicy != nil:
		case running != nil && p.Since(running.StartedAt.Time) < planned+facts.StartingTime:
			p.NoteOnce(v1.NoteStarting, p.Top.String()+" is still starting", ": init container %#q sleeps for %s, and has run for %s.",
				t.Name, prose.Duration(planned), prose.Duration(p.Since(running.StartedAt.Time)))
			return true
		case ended != nil && ended.ExitCode == 0 && p.Since(ended.FinishedAt.Time) < facts.StartingTime:
			p.NoteOnce(v1.NoteStarting, p.Top.String()+" is still starting", ": init container %#q has just ended its sleep.", t.Name)
			return true
		}
	}
	return false
}
