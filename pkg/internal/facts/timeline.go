package facts

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Run is a run of a container that has ended. Its methods take nil for a run that is not known.
type Run struct {
	ExitCode        int32
	Reason, Message string
	// Start and End are zero if they are not known.
	Start, End time.Time
	// approximate marks a run read from describe text, whose events have rounded ages.
	approximate bool
}

func newRun(state *corev1.ContainerStateTerminated, approximate bool) *Run {
	if state == nil {
		return nil
	}
	run := &Run{ExitCode: state.ExitCode, Reason: state.Reason, Message: state.Message, approximate: approximate}
	// A process that never started has the epoch as its start.
	if state.StartedAt.Unix() > 0 && !state.FinishedAt.Before(&state.StartedAt) {
		run.Start, run.End = state.StartedAt.Time, state.FinishedAt.Time
	}
	return run
}

// Duration is how long the run lasted, if that is known.
func (r *Run) Duration() (time.Duration, bool) {
	if r == nil || r.Start.IsZero() {
		return 0, false
	}
	return r.End.Sub(r.Start), true
}

// Brief reports whether the run may have lasted no longer than a start takes.
func (r *Run) Brief() bool {
	duration, _ := r.Duration()
	return duration < StartingTime
}

// Code is the exit code, or nil if it is not known.
func (r *Run) Code() *int32 {
	if r == nil || r.ExitCode == evidence.ExitUnknown {
		return nil
	}
	return &r.ExitCode
}

// ExitedWith reports whether the run ended with one of the codes.
func (r *Run) ExitedWith(codes ...int32) bool { return r != nil && slices.Contains(codes, r.ExitCode) }

// EndedAs reports whether the run ended with one of the reasons.
func (r *Run) EndedAs(reasons ...string) bool { return r != nil && slices.Contains(reasons, r.Reason) }

// Signalled reports whether SIGKILL or SIGTERM ended the run.
func (r *Run) Signalled() bool { return r.ExitedWith(137, 143) }

// Faulted reports whether SIGBUS, SIGFPE or SIGSEGV ended the run.
func (r *Run) Faulted() bool { return r.ExitedWith(135, 136, 139) }

// Lost reports whether the runtime or the kubelet lost track of the process, and made up its end.
func (r *Run) Lost() bool { return r.EndedAs("Unknown", "ContainerStatusUnknown") }

// Interrupted reports whether the status itself blames something other than the program or the kubelet's checks of it.
func (r *Run) Interrupted() bool { return r.Lost() || r.EndedAs("OOMKilled", evidence.RestartingAll) }

// Saw reports whether an event is known to have been seen in the run, or to have recurred since.
func (r *Run) Saw(event *corev1.Event) bool {
	return r != nil && !r.Start.IsZero() && !r.approximate && !evidence.LastSeen(event).Before(r.Start)
}

const (
	// eventDelay allows for an event that is recorded just after the run that it is about.
	eventDelay = 10 * time.Second
	// eventBurst is how many events the kubelet sends about a pod before it drops all but one in five minutes.
	eventBurst = 25
)

// runEvents keeps the events that may have happened in the run under diagnosis. One that recurred in earlier runs may
// have happened in this one too: once the kubelet drops events, or, less surely, if the run was killed and no event says why.
func (t *Container) runEvents() (events Events, inferred bool) {
	var start, end time.Time
	if running := t.Status.State.Running; t.Run != nil {
		start, end = t.Run.Start, t.Run.End
	} else if running != nil {
		start = running.StartedAt.Time
	}
	if start.IsZero() {
		return t.Events, false
	}
	if t.Partial {
		// describe gives whole minutes for an age of more than ten, and whole hours for one of more than eight.
		rounding := max(eventDelay, t.Since(start)/8)
		start, end = start.Add(-rounding), time.Time{}
	}
	within := func(recurring bool) Events {
		return t.Events.Where(func(event corev1.Event) bool {
			if last := evidence.LastSeen(&event); !last.IsZero() && last.Before(start) {
				return recurring && Occurrences(&event) > 1
			}
			return end.IsZero() || !event.FirstTimestamp.After(end.Add(eventDelay))
		})
	}
	events = within(DropsEvents(t.Events))
	if t.Run.Signalled() && !t.Run.Interrupted() && events.Last("Killing", "FailedPostStartHook") == nil {
		return within(true), true
	}
	return events, false
}

// DropsEvents reports whether the kubelet has sent so many events about a pod that it now drops most.
func DropsEvents(events Events) bool {
	sent := int32(0)
	for _, event := range events {
		sent += Occurrences(&event)
	}
	return sent >= eventBurst
}

// Recurs reports whether an event, which may be nil, has happened more than twice.
func Recurs(event *corev1.Event) bool { return event != nil && Occurrences(event) > 2 }

// Occurrences is how often an event has happened.
func Occurrences(event *corev1.Event) int32 {
	if event.Series != nil {
		return event.Series.Count
	}
	return max(event.Count, 1)
}

// CurrentRun returns the facts about a container that is not ready, in a run that its last crash does not account for:
// it has been ready since, or has far outlasted the run that crashed. Otherwise it returns nil.
func (t *Container) CurrentRun() *Container {
	running := t.Status.State.Running
	if t.Run == nil || running == nil || t.Status.Ready || t.Set.Now.IsZero() || running.StartedAt.IsZero() {
		return nil
	}
	previous, _ := t.Run.Duration()
	ready := evidence.PodCondition(&t.Pod.Pod, corev1.PodReady)
	wasReady := ready != nil && ready.LastTransitionTime.Sub(running.StartedAt.Time) > eventDelay
	if !wasReady && t.Since(running.StartedAt.Time) < min(2*previous, time.Hour)+time.Minute {
		return nil
	}
	return t.runningNow()
}

// UnreadyAfterKill returns the facts about the current run of a container that was killed for its memory, and now keeps
// failing a probe. The kill does not account for that. Otherwise it returns nil.
func (t *Container) UnreadyAfterKill() *Container {
	if !t.Run.EndedAs("OOMKilled") || t.Status.State.Running == nil || t.Status.Ready || t.Set.Now.IsZero() {
		return nil
	}
	current := t.runningNow()
	for _, kind := range []ProbeKind{Readiness, Liveness} {
		event := current.ProbeFailure(kind)
		if event == nil || kind.Of(t.Spec) == nil || !evidence.LastSeen(event).After(t.Status.State.Running.StartedAt.Time) {
			continue
		}
		// A probe that nothing answers is to be expected while the program starts, and in a run that goes like the last.
		ran, _ := t.Run.Duration()
		age := t.Since(t.Status.State.Running.StartedAt.Time)
		if probeMisconfigured.Matches(event.Message) || age > FailureWindow(kind.Of(t.Spec)) && (age > 2*ran || !t.Run.Brief()) {
			return current
		}
	}
	return nil
}

func (t *Container) runningNow() *Container {
	status := *t.Status
	status.LastTerminationState = corev1.ContainerState{}
	current := newContainer(t.Target, &status, evidence.Unready)
	if slices.ContainsFunc(t.Pod.Logs, func(log evidence.Log) bool { return log.Previous && log.Text == current.Log }) {
		current.Log = ""
	}
	return current
}
