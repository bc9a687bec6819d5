package facts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// History is the revisions of a target's workload.
type History struct {
	target *Target
	// Revisions come newest first. Own is the index of the target's, or -1.
	Revisions []*evidence.Workload
	Own       int
	// Baseline returns the last revision before the target's that worked, or nil.
	Baseline func() *Baseline
	// Ready returns the workload's pods that are Ready, of any revision.
	Ready func() []*evidence.Pod
}

// Baseline is the last revision of a workload that worked.
type Baseline struct {
	*evidence.Workload
	// Proof says how the revision is known to have worked. Without one, it is merely not known to have failed.
	Proof string
	// Differences lead from this revision to the failing one.
	Differences []Difference
	// ownerKind is set where Helm has revisions too, to tell the workload's own from those.
	ownerKind string
}

// Title names the revision in a sentence.
func (b *Baseline) Title() string {
	if b.Revision == 0 {
		return b.Ref().String()
	}
	return strings.TrimSpace(fmt.Sprintf("%s revision %d", b.ownerKind, b.Revision))
}

// EarlierValue returns the baseline's entry for a variable that has since been changed or removed, or nil.
func (t *Container) EarlierValue(name string) *corev1.EnvVar {
	base, container := t.History().Baseline(), t.TemplateName()
	if base == nil || !slices.ContainsFunc(base.Differences, func(d Difference) bool {
		return d.Container == container && d.Variable == name
	}) {
		return nil
	}
	entry := EnvEntry(cmp.Or(evidence.Container(&base.Template.Spec, container), &corev1.Container{}), name)
	if entry == nil || entry.Value == "" && entry.ValueFrom == nil {
		return nil
	}
	return entry
}

// revisionKinds gives the kind of object in which a controller keeps its earlier templates.
var revisionKinds = map[string]string{
	evidence.KindDeployment:       evidence.KindReplicaSet,
	evidence.KindDeploymentConfig: evidence.KindReplicationController,
	evidence.KindStatefulSet:      evidence.KindControllerRevision,
	evidence.KindDaemonSet:        evidence.KindControllerRevision,
	evidence.KindCronJob:          evidence.KindJob,
}

// History returns the revisions of the target's top owner, and requests them.
func (t *Target) History() *History {
	if t.history == nil {
		h := &History{target: t, Revisions: requestRevisions(t)}
		h.Own = slices.IndexFunc(h.Revisions, func(revision *evidence.Workload) bool { return madeFrom(t.Owners, t.Labels, revision) })
		h.Baseline, h.Ready, t.history = sync.OnceValue(h.findBaseline), sync.OnceValue(h.findReady), h
	}
	return t.history
}

func requestRevisions(t *Target) []*evidence.Workload {
	kind := revisionKinds[t.Top.Kind]
	if w := t.Workload; kind != "" && w != nil && (t.Top.Kind != evidence.KindDeployment || w.Revision > 1) {
		query := evidence.Query{Kind: kind, Namespace: t.Top.Namespace}
		selector, err := metav1.LabelSelectorAsSelector(w.Selector)
		if err == nil && w.Selector != nil && kind != evidence.KindReplicationController {
			query.Selector = selector.String()
		}
		t.Request(query)
	}
	revisions := lists.Where(t.Set.Workloads, func(w *evidence.Workload) bool {
		return w.Kind == kind && w.Namespace == t.Top.Namespace && t.Set.Top(w.Kind, &w.ObjectMeta) == t.Top
	})
	slices.SortStableFunc(revisions, func(a, b *evidence.Workload) int {
		return cmp.Or(cmp.Compare(b.Revision, a.Revision), b.CreationTimestamp.Compare(a.CreationTimestamp.Time))
	})
	return revisions
}

func madeFrom(owners []evidence.Ref, podLabels map[string]string, revision *evidence.Workload) bool {
	if hash := podLabels[appsv1.ControllerRevisionHashLabelKey]; revision.Kind == evidence.KindControllerRevision {
		return hash != "" && (revision.Name == hash || strings.HasSuffix(revision.Name, "-"+hash))
	}
	return slices.Contains(owners, revision.Ref())
}

// MadeFrom reports whether a pod belongs to a revision.
func (h *History) MadeFrom(pod *evidence.Pod, revision *evidence.Workload) bool {
	return pod.Namespace == revision.Namespace && madeFrom(h.target.Set.Owners(&pod.ObjectMeta), pod.Labels, revision)
}

// RevisionOf returns the revision that a pod belongs to, or nil.
func (h *History) RevisionOf(pod *evidence.Pod) *evidence.Workload {
	return ptr.Deref(lists.Find(h.Revisions, func(revision *evidence.Workload) bool { return h.MadeFrom(pod, revision) }), nil)
}

// RolledBack returns the revision that the newest took the place of by going back to an earlier template, or nil.
func (h *History) RolledBack() *evidence.Workload {
	if len(h.Revisions) < 2 || h.target.Top.Kind == evidence.KindCronJob || h.Revisions[0].Template == nil || h.Revisions[1].Template == nil {
		return nil
	}
	newest, previous := h.Revisions[0], h.Revisions[1]
	// Controllers use the earlier revision's object again, under a new number. A DeploymentConfig makes a copy of it.
	reused := newest.CreationTimestamp.Before(&previous.CreationTimestamp) ||
		newest.Annotations["deployment.kubernetes.io/revision-history"] != ""
	same := func(other *evidence.Workload) bool {
		return other.Template != nil && equality.Semantic.DeepEqual(other.Template.Spec, newest.Template.Spec)
	}
	if reused || newest.Kind == evidence.KindReplicationController && !same(previous) && slices.ContainsFunc(h.Revisions[2:], same) {
		return previous
	}
	return nil
}

// Superseded reports whether a ReplicaSet or ReplicationController has been followed by a newer one.
func Superseded(t *Target, w *evidence.Workload) bool {
	if w.Kind != evidence.KindReplicaSet && w.Kind != evidence.KindReplicationController || w.Ref() == t.Top {
		return false
	}
	if t.Workload != nil && t.Workload.Revision > 0 && w.Revision > 0 {
		return w.Revision < t.Workload.Revision
	}
	return slices.Index(t.History().Revisions, w) > 0
}

func (h *History) findBaseline() *Baseline {
	if h.Own < 0 || h.Revisions[h.Own].Template == nil {
		return nil
	}
	failing := h.Revisions[h.Own]
	older := lists.Where(h.Revisions[h.Own+1:], func(revision *evidence.Workload) bool {
		return revision.Template != nil && revision.Partial == failing.Partial && !h.NeverHadPod(revision)
	})
	i := slices.IndexFunc(older, func(revision *evidence.Workload) bool { return h.proofOfHealth(revision) != "" })
	if i < 0 && len(older) > 0 && h.target.Top.Kind != evidence.KindCronJob {
		// Nothing records that a revision which was scaled away had worked. Its pods' warnings outlive it by an hour.
		h.target.RequestAll(evidence.KindEvent)
		i = slices.IndexFunc(older, func(revision *evidence.Workload) bool { return !h.SeenFailing(revision) })
	}
	if i < 0 {
		return nil
	}
	base := &Baseline{Workload: older[i], Proof: h.proofOfHealth(older[i])}
	base.Differences = Differences(&base.Template.Spec, &failing.Template.Spec)
	if w := h.target.Workload; w != nil && w.Annotations[evidence.AnnotationHelmRelease] != "" {
		base.ownerKind = w.Kind
	}
	return base
}

// NeverHadPod reports whether a revision is known not to have made a single pod.
func (h *History) NeverHadPod(revision *evidence.Workload) bool {
	events := Events(h.target.Set.EventsOf(revision.Kind, &revision.ObjectMeta))
	refused := events.Last("FailedCreate") != nil && events.Last("SuccessfulCreate", "SuccessfulDelete") == nil
	// Each scaling raises the generation.
	neverScaledUp := revision.Kind == evidence.KindReplicaSet && revision.Generation == 1 && revision.Desired == 0
	return revision.Current == 0 && (refused || neverScaledUp || len(revision.AwaitedImages()) > 0)
}

func (h *History) proofOfHealth(revision *evidence.Workload) string {
	switch t := h.target; {
	case h.Serves(revision):
		return "which still serves"
	case revision.Annotations[evidence.AnnotationDeploymentPhase] == "Complete", revision.Holds("Complete") != nil:
		return "which completed"
	case t.Workload != nil && t.Workload.SettledRevision == revision.Name:
		return "the last that was rolled out in full"
	default:
		return ""
	}
}

// Serves reports whether some pod of a revision serves. It goes by the controller's count too, since sources drop healthy pods.
// Events do not count against that: those of pods that are long gone would make the answer depend on which events were read.
func (h *History) Serves(revision *evidence.Workload) bool {
	if slices.ContainsFunc(h.Serving(), func(pod *evidence.Pod) bool { return h.MadeFrom(pod, revision) }) {
		return true
	}
	unstable := lists.Where(h.Ready(), func(pod *evidence.Pod) bool { return pod.DeletionTimestamp == nil && h.MadeFrom(pod, revision) })
	return int(revision.Ready) > len(unstable)
}

// SeenFailing reports whether a revision's status, its pods or their events show a failure.
func (h *History) SeenFailing(revision *evidence.Workload) bool {
	t := h.target
	return revision.Troubled() ||
		slices.ContainsFunc(t.Set.Pods, func(pod *evidence.Pod) bool {
			return h.MadeFrom(pod, revision) && !t.Serves(pod) && pod.DeletionTimestamp == nil
		}) ||
		slices.ContainsFunc(t.Set.Events, func(event corev1.Event) bool {
			about, failed := event.InvolvedObject, event.Reason == "BackOff" || event.Reason == "Failed"
			return failed && about.Namespace == revision.Namespace && strings.HasPrefix(about.Name, revision.Name+"-")
		})
}

// FailedProbes reports whether events show a revision's pods failing a probe again and again, or being killed for it.
func (h *History) FailedProbes(revision *evidence.Workload) bool {
	return slices.ContainsFunc(h.target.Set.Events, func(event corev1.Event) bool {
		about, failed := event.InvolvedObject, event.Reason == "Unhealthy" && Occurrences(&event) >= 3 || probeKill.Matches(event.Message)
		return failed && about.Namespace == revision.Namespace && strings.HasPrefix(about.Name, revision.Name+"-")
	})
}
