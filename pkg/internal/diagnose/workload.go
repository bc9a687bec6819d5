package diagnose

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// examineWorkloads covers the failures that no pod shows, because there is none.
func (e *engine) examineWorkloads() {
	workloads := lists.Where(e.set.Workloads, func(w *evidence.Workload) bool {
		return !w.ContextOnly && (w.Troubled() || uncounted(w) || e.unreadyUnseen(w))
	})
	suspects := lists.Map(workloads, e.suspectWorkload)
	waiting := map[evidence.Ref]bool{}
	for i, s := range suspects {
		if w := cmp.Or(s.workload, workloads[i]); len(w.AwaitedImages()) > 0 {
			if !waiting[s.top] {
				e.claims = append(e.claims, e.suspectWorkload(w).imagesAwaited(w)...)
			}
			waiting[s.top] = true
		} else if c := s.createDenied(workloads[i]); c != nil {
			e.claims = append(e.claims, c)
		}
	}
	for i, s := range suspects {
		explained := slices.ContainsFunc(e.claims, func(c *claim) bool {
			return c.about.top == s.top && (s.top.Kind != evidence.KindCronJob || slices.Contains(c.about.owners, workloads[i].Ref()))
		})
		if explained || waiting[s.top] {
			continue
		}
		if c := s.gaveUp(workloads[i]); c != nil {
			e.claims = append(e.claims, c)
		}
	}
}

// uncounted reports whether the input does not show how many pods a workload should have, so that only its events can tell.
func uncounted(w *evidence.Workload) bool {
	return w.Partial && (w.Template == nil || w.Name == "")
}

// unreadyUnseen reports whether a workload counts pods that are not ready, in saved input that shows no pod at all.
func (e *engine) unreadyUnseen(w *evidence.Workload) bool {
	return e.set.Examined.Pods == 0 && w.Kind != evidence.KindJob && w.Ready < w.Desired && w.Current >= w.Desired
}

// suspectWorkload makes a suspect of a controller, with its template standing in for a pod.
func (e *engine) suspectWorkload(w *evidence.Workload) *suspect {
	pod := &evidence.Pod{Partial: w.Partial}
	if w.Template != nil {
		pod.Labels, pod.Spec = w.Template.Labels, w.Template.Spec
	}
	pod.Namespace = w.Namespace
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: w.APIVersion, Kind: w.Kind, Name: w.Name, Controller: new(true)}}
	s := e.suspectPod(pod, nil)
	s.events = e.set.EventsOf(w.Kind, &w.ObjectMeta)
	return s
}

// outdatedRevision reports whether a ReplicaSet or ReplicationController has been followed by a newer one.
func (s *suspect) outdatedRevision(w *evidence.Workload) bool {
	if w.Kind != evidence.KindReplicaSet && w.Kind != evidence.KindReplicationController || w.Ref() == s.top {
		return false
	}
	if s.workload != nil && s.workload.Revision > 0 && w.Revision > 0 {
		return w.Revision < s.workload.Revision
	}
	return slices.Index(s.revisions(), w) > 0
}

// gaveUp covers a workload that has failed or lacks pods, when no pod of it says why.
func (s *suspect) gaveUp(w *evidence.Workload) *claim {
	if c := pastDeadline(s); c != nil {
		return c
	}
	switch {
	case w.Kind == evidence.KindReplicationController && s.outdatedRevision(w):
		return nil
	case w.RolloutCancelled() || w.Kind == evidence.KindDeploymentConfig && w.Revision == 0 && w.ManualRollout:
		return s.notRolledOut(w)
	case w.RolloutFailed():
		return s.failedRollout(w, nil)
	}
	failed := w.Holds("Failed")
	if event := lastEvent(s.events, "BackoffLimitExceeded"); failed == nil && event != nil {
		failed = &evidence.Condition{Reason: event.Reason, Message: event.Message}
	}
	if failed != nil {
		return s.claim(v1.Unknown, v1.Low, "status/job-failed", "The Job has failed (%s), and its pods are gone with their logs.", failed.Reason).
			cite(v1.SourceStatus, "%s", failed.Message).
			advise("With restartPolicy: Never in place of OnFailure, a Job keeps its failed pods, and they can be diagnosed.")
	}
	if s.unreadyUnseen(w) {
		return cmp.Or(s.first(templateBreaksContract), s.claim(v1.Unknown, v1.Low, "status/unready", "%d of the workload's %s are ready, and the input shows none of them.",
			w.Ready, prose.Count(int(w.Desired), "pod")).next("describe", "pods", "-l", metav1.FormatLabelSelector(w.Selector)))
	}
	hasPods := slices.ContainsFunc(s.set.Pods, func(pod *evidence.Pod) bool { return s.set.Top(evidence.KindPod, &pod.ObjectMeta) == s.top })
	if w.Current >= w.Desired || hasPods || w.Ref() != s.top {
		return nil
	}
	switch {
	case w.Paused:
		s.note(v1.NoteStarting, "%s is paused, and has %d of %d pods.", s.top, w.Current, w.Desired)
	case w.Current > 0 || s.since(w.CreationTimestamp.Time) < startingTime:
		s.note(v1.NoteStarting, "%s has %d of %d pods so far, and shows no fault.", s.top, w.Current, w.Desired)
	default:
		c := s.claim(v1.Unknown, v1.Low, "status/no-pods", "The workload should have %d %s and has none, and no event says why.", w.Desired, prose.Plural(int(w.Desired), "pod", "pods"))
		if i := slices.IndexFunc(s.events, func(event corev1.Event) bool { return event.Type == corev1.EventTypeWarning }); i >= 0 {
			c.quoteEvent(&s.events[i])
		}
		return c.next("describe", s.top.String())
	}
	return nil
}
