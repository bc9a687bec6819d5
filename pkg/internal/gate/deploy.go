package gate

import (
	"fmt"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/gate/command"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// deploy follows the deploy command, and narrows the gate to what that creates or changes.
type deploy struct {
	*command.Command
	// succeeded is when the command ended with exit code 0.
	succeeded time.Time
	// applied and releases are what its output names.
	applied  []evidence.Ref
	releases []command.Release
	// gated keeps a workload once it is in the scope.
	gated map[evidence.Ref]bool
}

// running is true from before the command starts until it has succeeded. It is false if there is none.
func (d *deploy) running() bool { return d != nil && d.succeeded.IsZero() }

// ended is closed when the running command ends.
func (d *deploy) ended() <-chan struct{} {
	if !d.running() {
		return nil
	}
	return d.Ended()
}

// recordEnd reports whether the command has succeeded.
func (d *deploy) recordEnd(now time.Time) bool {
	code, _ := d.ExitCode()
	if code == 0 {
		d.succeeded, d.applied, d.releases = now, d.Applied(), d.Releases()
	}
	return code == 0
}

// narrow picks, of the workloads that were selected, those that the command has deployed.
func (d *deploy) narrow(selected []evidence.Ref, c *cache, ch *changes) []evidence.Ref {
	ch.update(c)
	selectors, longRunningChanged := ch.selectors(c), ch.longRunningChanged()
	return lists.Where(selected, func(ref evidence.Ref) bool {
		o := c.objects[ref]
		switch {
		case o == nil:
			return !d.running() // it was named, and must come to exist
		case suspended(o):
		case ch.changed[ref], slices.ContainsFunc(selectors, func(s serviceSelector) bool { return s.selects(o) }):
			d.gated[ref] = true
		case d.names(o) && rollsOutByItself(o):
			// A pipeline that is run again changes nothing, and must not pass the release that it failed before.
			phase := rolloutOf(c, ref, false).phase
			d.gated[ref] = d.gated[ref] || !longRunningChanged || phase != serving && phase != completed
		}
		return d.gated[ref]
	})
}

func (d *deploy) names(o object) bool {
	release := command.Release{Namespace: o.GetNamespace(), Name: o.GetAnnotations()[evidence.AnnotationHelmRelease]}
	return slices.Contains(d.releases, release) || !d.running() && d.NamesRelease(release.Name) ||
		slices.Contains(d.applied, evidence.Ref{Kind: o.info().ref.Kind, Name: o.GetName()})
}

// finish interrupts the command if it is still running, unless it is undoing its work already, and says what became of it.
func (d *deploy) finish(verdict v1.Result, undoing bool) (*v1.Command, []v1.Note) {
	result := &v1.Command{Name: d.Name(), Interrupted: !undoing && d.Interrupt()}
	code, exited := d.ExitCode()
	note := func(format string, args ...any) []v1.Note {
		return []v1.Note{{Code: v1.NoteCommand, Text: fmt.Sprintf(format, args...)}}
	}
	switch {
	case result.Interrupted:
		return result, note("The gate has interrupted %#q, and waits for it to end. If it rolls back, make the fix in your source.", d.Name())
	case !d.Started():
		return result, note("%#q was not started.", d.Name())
	case !exited:
		return result, note("The gate waits for %#q to end.", d.Name())
	}
	switch result.ExitCode = &code; {
	case code != 0:
		how := prose.If(code < 0, "was ended by a signal", fmt.Sprint("ended with exit code ", code))
		said := redact.Shorten(redact.Text(d.LastError()), 2*maxErrorLength)
		return result, note("%#q %s%s", d.Name(), how, prose.If(said == "", ".", ": "+said))
	case verdict == v1.ResultFailing:
		return result, note("%#q had already succeeded, so what it deployed is still in place.%s", d.Name(),
			prose.If(len(d.releases) > 0, " `helm rollback` can take the release back to a revision that worked.", ""))
	default:
		return result, nil
	}
}

// unseen names what the command says it has deployed, and the gate cannot have seen. A user who narrows the gate expects that.
func (d *deploy) unseen(ch *changes, scope *Scope) (names []string) {
	if scope.narrowed() {
		return nil
	}
	for _, ref := range d.applied {
		if ref.Namespace = scope.Namespace; ch.before[ref] == nil && !ch.changed[ref] {
			names = append(names, ref.String())
		}
	}
	for _, release := range d.releases {
		if release.Namespace != scope.Namespace {
			names = append(names, fmt.Sprintf("release %#q in %s", release.Name, release.Namespace))
		}
	}
	return names
}

func (d *deploy) suspendedNotes(c *cache, ch *changes) []v1.Note {
	var names []string
	for ref := range ch.changed {
		if !d.gated[ref] && suspended(c.objects[ref]) {
			names = append(names, ref.String())
		}
	}
	if slices.Sort(names); len(names) == 0 {
		return nil
	}
	return []v1.Note{{Code: v1.NoteUnchecked, Text: "The gate did not wait for what is suspended: " + prose.And(names) + "."}}
}

func suspended(o object) bool {
	job, ok := o.(*cachedWorkload)
	return ok && job.Kind == evidence.KindJob && job.Spec.Suspend
}

// rollsOutByItself is false for a workload that may keep old pods on purpose.
func rollsOutByItself(o object) bool {
	workload, ok := o.(*cachedWorkload)
	return !ok || workload.Kind != evidence.KindCronJob && !workload.ManualRollout && !workload.Paused
}
