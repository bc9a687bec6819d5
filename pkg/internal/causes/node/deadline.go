package node

import (
	"fmt"

	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "deadline-exceeded",
		When:    "A pod or Job outran activeDeadlineSeconds.",
		Subject: "the deadline",
		Checks: []causes.Check{
			{Stage: causes.Stopped, Pod: podDeadline},
			{Stage: causes.NoPods, Workload: func(w *facts.Workload) *causes.Candidate { return jobDeadline(w.Target) }},
		},
	})
}

const reasonDeadline = "DeadlineExceeded"

func podDeadline(p *facts.Pod) *causes.Candidate {
	if c := jobDeadline(p.Target); c != nil {
		return c
	}
	if m, ok := p.Termination(reasonDeadline); ok {
		return pastDeadline(p.Target, "pod", p.PodSpec.ActiveDeadlineSeconds, m).QuoteLog(p.NotableLines()...)
	}
	return nil
}

func jobDeadline(t *facts.Target) *causes.Candidate {
	job := t.Job()
	if job == nil {
		return nil
	}
	if failed := job.Holds("Failed"); failed != nil && failed.Reason == reasonDeadline {
		return pastDeadline(t, "Job", job.DeadlineSeconds, facts.StatusMessage(failed.Reason, failed.Message))
	}
	if event := facts.Events(t.Set.EventsOf(job.Kind, &job.ObjectMeta)).Last(reasonDeadline); event != nil {
		return pastDeadline(t, "Job", job.DeadlineSeconds, facts.EventMessage(event))
	}
	return nil
}

func pastDeadline(t *facts.Target, what string, limit *int64, m facts.Message) *causes.Candidate {
	c := causes.New(t, v1.DeadlineExceeded, causes.Reported, "status/deadline",
		"The %s ran past its `activeDeadlineSeconds`%s, and was stopped.",
		what, prose.If(limit == nil, "", fmt.Sprint(" of ", ptr.Deref(limit, 0))))
	// A Job's deadline says nothing of a pod that the node had already stopped.
	c.FollowsFrom = func(other *causes.Candidate) bool { return other.Score() >= causes.Stated }
	return c.About("activeDeadlineSeconds").Quote(m).Advise("If the work needs longer, raise activeDeadlineSeconds in the %s's spec. "+
		"If not, find what it was waiting for: time spent Pending or retrying counts too.", what)
}
