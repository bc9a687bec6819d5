package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/helm"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

// recentRollback is how long a revision that was rolled back is worth telling of.
const recentRollback = 24 * time.Hour

// lookBack adds what is over: the named pods that are gone, and the revision that a named workload was rolled back from.
func (p *pass) lookBack(findings []*Finding) []*Finding {
	for _, deleted := range p.Set.Deleted {
		if w := p.Set.Workload(deleted.Workload); w != nil {
			findings = append(findings, explainDeleted(facts.NewWorkload(p.Cluster, w), deleted.Pod, findings)...)
		}
	}
	for _, ref := range p.Set.Targets {
		w := p.Set.Workload(ref)
		if w == nil || slices.ContainsFunc(findings, func(f *Finding) bool { return f.Target.Top == ref }) {
			continue
		}
		if target := facts.NewWorkload(p.Cluster, w); target.Top == ref {
			findings = append(findings, explainRollback(target)...)
		}
	}
	return findings
}

func explainDeleted(w *facts.Workload, pod evidence.Ref, present []*Finding) []*Finding {
	traces := facts.Events(evidence.TracesOf(pod, w.Set.Events))
	if len(traces) == 0 {
		return nil
	}
	history := w.History()
	revision := revisionOfDeleted(w, pod.Name, traces)
	of := facts.NewRevision(w.Target, revision)
	number := prose.If(revision.Revision == 0 || revision == w.Object, "", fmt.Sprintf("revision %d of ", revision.Revision))
	state := "which was examined in its place"
	if kind := w.Top.Kind; kind != evidence.KindJob && kind != evidence.KindCronJob {
		state = fmt.Sprintf("which now has %d of %s ready", w.Object.Ready, prose.Count(int(w.Object.Desired), "pod"))
	}
	found := fromEvents(of, pod.Name)
	w.Note(v1.NoteHistory, "Pod %#q is gone; it was last seen%s.%s It belonged to %s%s, %s.", pod.Name,
		cmp.Or(ago(w.Cluster, evidence.LastSeen(traces.Last())), " in events"), prose.If(found == nil, " Its events show no fault.", ""),
		number, w.Top, state)
	// What the workload's pods still fail on is better told by them, since they have logs.
	if found == nil || slices.ContainsFunc(present, func(f *Finding) bool {
		return f.Target.Top == w.Top && f.Container == found.Container && (f.Cause == found.Cause || found.Cause == v1.Unknown)
	}) {
		return nil
	}
	found.Explain("The pod is gone, with its log; this is from its events.")
	if history.RolledBack() == revision {
		found.Explain("%s has since been rolled back.", w.Top)
		found.Changes = undoneChanges(history)
	}
	return []*Finding{found}
}

// revisionOfDeleted finds the template that a pod was made from. Where that is not known it returns none, since the present
// one may have been corrected since.
func revisionOfDeleted(w *facts.Workload, pod string, traces facts.Events) *evidence.Workload {
	if w.Top.Kind == evidence.KindJob {
		return w.Object
	}
	fitting := lists.Where(w.History().Revisions, func(revision *evidence.Workload) bool {
		if revision.Kind != evidence.KindControllerRevision {
			return strings.HasPrefix(pod, revision.Name+"-")
		}
		// These pods are not named after their revision. It was there before them, and has the images that their events name.
		return revision.Template != nil && !revision.CreationTimestamp.After(evidence.LastSeen(traces.Last())) &&
			!slices.ContainsFunc(traces, func(event corev1.Event) bool {
				image := facts.ImageIn(event.Message)
				return image != "" && !slices.ContainsFunc(evidence.Containers(&revision.Template.Spec), func(c corev1.Container) bool {
					return c.Image == image
				})
			})
	})
	if len(fitting) == 1 {
		return fitting[0]
	}
	meta := metav1.ObjectMeta{Namespace: w.Namespace, Name: w.Top.Name}
	return &evidence.Workload{TypeMeta: w.Object.TypeMeta, ObjectMeta: meta, Partial: true}
}

func explainRollback(w *facts.Workload) []*Finding {
	byHelm, values := helmRollback(w)
	var failed *evidence.Workload
	// A workload that was created, changed and changed back is in its third generation at least.
	if generation := w.Object.Generation; generation == 0 || generation > 2 {
		failed = w.History().RolledBack()
	}
	if failed == nil || w.Since(failed.CreationTimestamp.Time) > recentRollback && byHelm == "" {
		if byHelm != "" {
			w.Note(v1.NoteHistory, "%s%s", byHelm, itChanged(values))
		}
		return nil
	}
	what := cmp.Or(byHelm, fmt.Sprintf("%s was rolled back from revision %d, which was made%s.",
		w.Top, failed.Revision, ago(w.Cluster, failed.CreationTimestamp.Time)))
	changes := undoneChanges(w.History())
	if len(values) > 0 {
		changes = &v1.Changes{Since: "the Helm revision that is back in place", Differences: values}
	}
	revision := facts.NewRevision(w.Target, failed)
	pod, warning := lastWarned(revision)
	if found := fromEvents(revision, pod); found != nil {
		found.Explain("%s Its pods are gone, with their logs; this is from their events.", what)
		found.Changes = changes
		return []*Finding{found}
	}
	w.Note(v1.NoteHistory, "%s%s %s", what, itChanged(cmp.Or(changes, &v1.Changes{}).Differences),
		prose.If(warning == "", "No event that is left shows a fault in it.", "Its last warning: "+causes.InlineError(warning)+"."))
	return nil
}

func itChanged(differences []string) string {
	return prose.If(len(differences) == 0, "", " What it had changed: "+strings.Join(differences, "; ")+".")
}

// undoneChanges lists what the revision before the newest had changed, and a rollback has taken back.
func undoneChanges(history *facts.History) *v1.Changes {
	texts := differenceTexts(history.Revisions[0], history.Revisions[1])
	if len(texts) == 0 {
		return nil
	}
	return &v1.Changes{Since: "the revision that is back in place", Differences: abridged(texts)}
}

// helmRollback says so if the last thing done to a workload's release was a recent rollback, and lists the values that this took back.
func helmRollback(w *facts.Workload) (sentence string, values []string) {
	release := w.Object.Annotations[evidence.AnnotationHelmRelease]
	if release == "" {
		return "", nil
	}
	namespace := cmp.Or(w.Object.Annotations["meta.helm.sh/release-namespace"], w.Namespace)
	w.Request(evidence.Query{Kind: evidence.KindHelmHistory, Namespace: namespace, Name: release})
	history := w.Set.HelmHistory(namespace, release)
	if len(history) < 2 || history[0].HelmContent == nil || history[1].HelmContent == nil {
		return "", nil
	}
	latest, undone := history[0], history[1]
	if latest.RollbackTo == 0 || latest.RollbackTo == undone.Number || w.Since(latest.Deployed) >= recentRollback {
		return "", nil
	}
	values = lists.Map(helm.ValueChanges(latest, undone), describeValueChange)
	if latest.ChartVersion != undone.ChartVersion {
		values = slices.Insert(values, 0, "chart: "+latest.ChartVersion+" → "+undone.ChartVersion)
	}
	return fmt.Sprintf("Helm release %#q was rolled back%s, from revision %d%s to revision %d.", release,
		ago(w.Cluster, latest.Deployed), undone.Number, prose.If(undone.Failed, ", which failed,", ""), latest.RollbackTo), abridged(values)
}

// lastWarned names the pod of a revision that had the last warning, and gives the last warning of the revision itself.
func lastWarned(revision *facts.Workload) (pod, warning string) {
	revision.RequestAll(evidence.KindEvent)
	object, last := revision.Object, time.Time{}
	for _, event := range revision.Set.Events {
		about := &event.InvolvedObject
		owner, _ := evidence.WorkloadOfPod(about.Name, nil, []evidence.Ref{object.Ref(), revision.Top})
		own := strings.HasPrefix(about.Name, object.Name+"-")
		// A StatefulSet's or DaemonSet's pods are not named after their revision, so only the time and the uid tell them apart.
		if object.Kind == evidence.KindControllerRevision {
			live := revision.Set.Pod(about.Namespace, about.Name)
			own = owner == revision.Top && (live == nil || live.UID != about.UID) && !event.FirstTimestamp.Before(&object.CreationTimestamp)
		}
		if seen := evidence.LastSeen(&event); own && about.Kind == evidence.KindPod && about.Namespace == object.Namespace &&
			showsFault(event) && !seen.Before(last) {
			pod, last = about.Name, seen
		}
	}
	return pod, facts.EventMessage(revision.Events.Last("FailedCreate")).Text
}

// showsFault leaves out the probes that fail for a moment while any pod starts or stops.
func showsFault(event corev1.Event) bool {
	if event.Reason == "Unhealthy" && !strings.HasPrefix(event.Message, "Liveness") {
		return facts.Recurs(&event) && evidence.LastSeen(&event).Sub(event.FirstTimestamp.Time) >= facts.StartingTime/4
	}
	return event.Type == corev1.EventTypeWarning
}

// fromEvents diagnoses a pod that is gone, as a failure that is over. It returns nil if the pod's events show none.
func fromEvents(revision *facts.Workload, pod string) *Finding {
	if pod == "" {
		return nil
	}
	revision.Request(evidence.Query{Kind: evidence.KindEvent, Namespace: revision.Namespace, Name: pod})
	live := cmp.Or(revision.Set.Pod(revision.Namespace, pod), &evidence.Pod{})
	events := facts.Events(evidence.TracesOf(revision.Ref(evidence.KindPod, pod), revision.Set.Events)).Where(func(event corev1.Event) bool {
		successor := revision.Object.Kind == evidence.KindControllerRevision && live.UID != "" && event.InvolvedObject.UID == live.UID
		return event.InvolvedObject.Kind == evidence.KindPod && !successor
	})
	last := events.Where(func(event corev1.Event) bool { return showsFault(event) || event.Reason == "Preempted" }).Last()
	if last == nil {
		return nil
	}
	events = events.Where(func(event corev1.Event) bool { return event.InvolvedObject.UID == last.InvolvedObject.UID })
	found := rank.Pod(facts.DeletedPods(revision, events))
	if len(found) == 0 {
		return nil
	}
	f := &Finding{Candidate: found[0], pod: &evidence.Pod{}, past: true}
	if backOff := events.Last("BackOff"); f.Cause == v1.Unknown && backOff != nil {
		f.Summary, f.Explanation = "The container kept crashing. Events do not say why.", ""
		f.QuoteEvent(backOff)
	}
	top := revision.Top
	f.Namespace, f.Impact, f.Pods = top.Namespace, v1.ImpactRecovered, []string{pod}
	f.Workload = &v1.Workload{APIVersion: kinds.Of(top.Kind).APIVersion, Kind: top.Kind, Name: top.Name}
	// These are about a pod that can still be looked at and mended.
	f.Next, f.Advice, f.GeneralAdvice = nil, nil, nil
	return f
}
