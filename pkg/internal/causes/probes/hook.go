package probes

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/command"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "hook-failed",
		When:    "A postStart hook fails.",
		Subject: "the hook",
		Revert:  facts.AreaProbes,
		Checks:  []causes.Check{{Stage: causes.Ended, Container: hookFailed}},
	})
}

var hookCommand = lazy.Regexp(`(?is)lifecycle hook \(\[?(.*?)\]?\) for Container`)

func hookFailed(t *facts.Container) *causes.Candidate {
	m, found := t.StartError(facts.HookError)
	terminated := t.Run == nil || t.Run.ExitedWith(0) || t.Run.Signalled() && !t.Run.Interrupted()
	// The kubelet kills the container as soon as the hook fails, so an old event does not explain a long run.
	if event := t.RunEvents.Last("FailedPostStartHook"); event != nil && (terminated && t.Run.Brief() || t.Run.Saw(event)) {
		m, found = facts.EventMessage(event), true
	}
	if !found {
		return nil
	}
	c := causes.New(t, v1.HookFailed, causes.Reported, "event/post-start", "The `postStart` hook fails, so the kubelet kills the container.").
		About("postStart").Quote(m).Otherwise("Make lifecycle.postStart succeed, or remove it. " +
		"It starts at the same moment as the program, so it must wait for whatever it needs.")
	if t.KillUnrecorded && m.Source == v1.SourceEvent {
		c.Against(causes.Strong, "The event is about earlier runs. This one ended in the same way.")
	} else if !terminated {
		c.Against(causes.Strong, "The process may have ended by itself, and a hook then fails too.")
	}
	c.FollowsFrom = func(other *causes.Candidate) bool { return !terminated && other.Score() >= causes.Plausible }
	c.Explains = func(other *causes.Candidate) bool { return !c.FollowsFrom(other) }
	hook := hookCommand.Find(m.Text)
	var exec *corev1.ExecAction
	if lifecycle := t.Spec.Lifecycle; lifecycle != nil && lifecycle.PostStart != nil && lifecycle.PostStart.Exec != nil {
		exec, hook = lifecycle.PostStart.Exec, strings.Join(lifecycle.PostStart.Exec.Command, " ")
	}
	if hook != "" {
		c.Explain("The hook runs %#q.", causes.Inline(hook))
	}
	command.OfferSplit(c, exec)
	return c
}
