package crash

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

func init() {
	causes.Register(causes.Cause{
		Code:   "unknown",
		When:   "The pod fails and the evidence does not say why.",
		Traits: causes.Generic | causes.Secondary | causes.NodeLocal,
		Review: showCommand,
		Revert: facts.AnyArea,
		Checks: []causes.Check{
			{Stage: causes.Unexplained, Container: unexplained},
			{Stage: causes.Stalled, Pod: stalled},
			{Stage: causes.NoPods, Workload: withoutPods},
			{Stage: causes.Warnings, Cluster: lastWarning},
		},
	})
}

func unknown(about causes.Subject, summary string, args ...any) *causes.Candidate {
	return causes.New(about, v1.Unknown, causes.NoCause, "unknown", summary, args...)
}

// unexplained says what is known of a run when its cause is not.
func unexplained(t *facts.Container) *causes.Candidate {
	analysis := t.LogAnalysis()
	c := describeEnd(t).QuoteLog(analysis.Lines...)
	c.Message = strings.Join(analysis.Lines, "\n")
	if derived := causes.Derived(c); len(derived) > 0 {
		return derived[0].Against(causes.Minor, "Nothing shows that this is what ended the run.")
	}
	if t.Run.ExitedWith(137) {
		c.Alternative(v1.OOMKilled, "The runtime can miss an OOM kill. The node's kernel log would show it.")
		if t.Spec.LivenessProbe != nil {
			c.Alternative(v1.ProbeKilled, "The container has a liveness probe, and the events that would show a kill expire.")
		}
	}
	if t.Log == "" {
		c.QuoteEvent(facts.LastWarning(t.Target, t.RunEvents))
	}
	for _, other := range analysis.Alternatives {
		c.Alternative(other.Cause, other.Summary)
	}
	switch verdict := t.Verdict(); {
	case verdict == nil:
		causes.ExplainForeignUser(c)
	case verdict.Outcome == contract.Met:
		c.Explain("The variables that the image demands are set.").RuleOut(v1.EnvMissing, "%s", verdict.Summary)
	case verdict.Outcome != contract.Bypassed:
		c.Alternative(cmp.Or(verdict.Cause, v1.EnvMissing), verdict.Summary)
	}
	if runIsLost(t) {
		return c.Advise("Run this again right after the next restart, before the node removes the ended container and its log.").SuggestDescribe()
	}
	c.Advice = slices.Clone(analysis.Advice)
	return c.SuggestLog()
}

// runIsLost reports whether the count of restarts is all that is left of the run.
func runIsLost(t *facts.Container) bool {
	return t.Run.Code() == nil && t.Status.Ready && t.Status.RestartCount > 0 && t.Log == "" && !t.Partial
}

func describeEnd(t *facts.Container) *causes.Candidate {
	analysis := t.LogAnalysis()
	program, log := cmp.Or(analysis.Program, "The container"), "does not say why."
	if analysis.LastWords != "" {
		log = prose.If(analysis.EndsOnError, "ends on this error: ", "ends with: ") + analysis.LastWords
	} else if t.Log == "" {
		log = prose.If(facts.LogWasRead(t), "is empty.", "is not in the evidence.")
	}
	if code := t.Run.Code(); code != nil {
		c := unknown(t, "%s exits with code %d, and its log %s", program, *code, log).Cite(v1.SourceStatus, "%s", t.Run.Message)
		if analysis.LastWords != "" && *code <= 2 {
			return c
		}
		if known, ok := exitCodes[*code]; ok {
			c.Explain("Exit code %d is %s.", *code, known.meaning)
		} else if *code > 128 && *code < 160 && analysis.LastWords == "" {
			c.Explain("Exit code %d usually means that signal %d ended it.", *code, *code-128)
		}
		return c
	}
	if waiting := t.Status.State.Waiting; waiting != nil {
		return unknown(t, "%s is in state %s, and its log %s", program, cmp.Or(waiting.Reason, "Waiting"), log).
			Cite(v1.SourceStatus, "%s", waiting.Message)
	}
	if runIsLost(t) {
		return unknown(t, "%s has just been restarted, and the node no longer has the run that ended.", program)
	}
	return unknown(t, "%s fails, and its log %s", program, log)
}

// stalled covers a pod that is not ready, although no stage has found a fault in it.
func stalled(p *facts.Pod) *causes.Candidate {
	warning := facts.LastWarning(p.Target, p.Events)
	switch containers := p.FailingContainers(); {
	case !p.Pod.HasStatus():
		if warning == nil || p.Events.Unresolved(warning.Reason) == nil {
			return nil
		}
		return fromWarning(p.Target, warning)
	case p.Status.Phase != corev1.PodFailed && noteSleep(p):
		return nil
	case p.Starting():
		p.NoteOnce(v1.NoteStarting, p.Top.String()+" is still starting", ", and shows no fault so far.")
		return nil
	case p.Status.Phase != corev1.PodFailed && len(containers) > 0 && evidence.IsInit(&p.Pod.Pod, containers[0].Name):
		t := containers[0]
		c := unknown(t, "Init container %#q has not finished, so nothing after it starts.", t.Name).QuoteLog(t.LogAnalysis().Lines...)
		if t.Spec.RestartPolicy == nil {
			c.Advise("If its log shows no progress, it hangs on its last step: see what that waits for, and delete the pod to try again. " +
				"Only if it is meant to keep running beside the others, give it restartPolicy: Always.")
		}
		return c.SuggestLog().SuggestDescribe()
	default:
		state := prose.If(p.Status.Phase == corev1.PodFailed, "has failed", "is "+cmp.Or(string(p.Status.Phase), "there")+" and not ready")
		return unknown(p, "The pod %s, and the evidence does not say why.", state).
			Cite(v1.SourceStatus, "%s %s", p.Status.Reason, p.Status.Message).QuoteEvent(warning).SuggestDescribe()
	}
}

// withoutPods covers a workload that has failed or lacks pods, when no pod of it says why.
func withoutPods(w *facts.Workload) *causes.Candidate {
	object := w.Object
	failed := object.Holds("Failed")
	if event := w.Events.Last("BackoffLimitExceeded"); failed == nil && event != nil {
		failed = &evidence.Condition{Reason: event.Reason, Message: event.Message}
	}
	propose := func(rule, summary string, args ...any) *causes.Candidate {
		return causes.New(w, v1.Unknown, causes.NoCause, rule, summary, args...)
	}
	owned := func(pod *evidence.Pod) bool { return w.Set.Top(evidence.KindPod, &pod.ObjectMeta) == w.Top }
	switch wanted := prose.Count(int(object.Desired), "pod"); {
	case facts.RolloutStopped(object):
	case failed != nil:
		return propose("status/job-failed", "The Job has failed (%s), and its pods are gone with their logs.", failed.Reason).
			Cite(v1.SourceStatus, "%s", failed.Message).
			Advise("With restartPolicy: Never in place of OnFailure, a Job keeps its failed pods, and they can be diagnosed.")
	case facts.PodsUnseen(w.Set, object):
		return propose("status/unready", "%d of the workload's %s are ready, and the input shows none of them.", object.Ready, wanted).
			Suggest("describe", "pods", "-l", metav1.FormatLabelSelector(object.Selector))
	case object.Current >= object.Desired || object.Ref() != w.Top || slices.ContainsFunc(w.Set.Pods, owned):
	case object.Paused:
		w.Note(v1.NoteStarting, "%s is paused, and has %d of %d pods.", w.Top, object.Current, object.Desired)
	case object.Current > 0 || w.Since(object.CreationTimestamp.Time) < facts.StartingTime:
		w.Note(v1.NoteStarting, "%s has %d of %d pods so far, and shows no fault.", w.Top, object.Current, object.Desired)
	default:
		return propose("status/no-pods", "The workload should have %s and has none, and no event says why.", wanted).
			QuoteEvent(w.Events.Where(isWarning).Last()).Suggest("describe", w.Top.String())
	}
	return nil
}

func isWarning(event corev1.Event) bool { return event.Type == corev1.EventTypeWarning }

// lastWarning covers saved input that has warnings and nothing else. That must never pass for healthy.
func lastWarning(cluster *facts.Cluster) []*causes.Candidate {
	event := facts.Events(cluster.Set.Events).Where(isWarning).Last()
	if event == nil {
		return nil
	}
	return []*causes.Candidate{fromWarning(facts.NewTarget(cluster, event.InvolvedObject.Namespace), event)}
}

// fromWarning covers a warning that no check knows. The log signatures may know its words.
func fromWarning(t *facts.Target, event *corev1.Event) *causes.Candidate {
	return cmp.Or(causes.FromMessage(t.Container(""), event.Message),
		unknown(t, "There is a warning that is not understood: %s.", causes.InlineError(event.Message))).QuoteEvent(event)
}
