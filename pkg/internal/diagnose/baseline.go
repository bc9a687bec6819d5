package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// baseline is the last revision of a workload that worked.
type baseline struct {
	*evidence.Workload
	// proof says how the revision is known to have worked. Without one, it is merely not known to have failed.
	proof       string
	differences []difference
}

func (b *baseline) name() string {
	if b.Revision == 0 {
		return b.Ref().String()
	}
	return fmt.Sprintf("revision %d", b.Revision)
}

// variable returns a container's entry in the baseline, if it has a value and the failing template lacks it or differs.
func (b *baseline) variable(container, name string) *corev1.EnvVar {
	old := evidence.Container(&b.Template.Spec, container)
	if old == nil || !slices.ContainsFunc(b.differences, func(d difference) bool { return d.container == container && d.variable == name }) {
		return nil
	}
	if entry := entryNamed(old, name); entry != nil && (entry.Value != "" || entry.ValueFrom != nil) {
		return entry
	}
	return nil
}

// earlierValue returns the baseline's entry for a variable of the suspect's container that has since been changed or removed, or nil.
func (s *suspect) earlierValue(name string) *corev1.EnvVar {
	if base := s.lastGood(); base != nil {
		return base.variable(s.templateContainer(), name)
	}
	return nil
}

// revisionKinds gives the kind of object in which a controller keeps its earlier templates.
var revisionKinds = map[string]string{
	evidence.KindDeployment:       evidence.KindReplicaSet,
	evidence.KindDeploymentConfig: evidence.KindReplicationController,
	evidence.KindStatefulSet:      evidence.KindControllerRevision,
	evidence.KindDaemonSet:        evidence.KindControllerRevision,
	evidence.KindCronJob:          evidence.KindJob,
}

// revisions lists the top owner's revisions, newest first.
func (s *suspect) revisions() []*evidence.Workload {
	kind := revisionKinds[s.top.Kind]
	if kind == "" {
		return nil
	}
	if s.workload != nil && (s.top.Kind != evidence.KindDeployment || s.workload.Revision > 1) {
		query := evidence.Query{Kind: kind, Namespace: s.top.Namespace}
		if selector, err := metav1.LabelSelectorAsSelector(s.workload.Selector); err == nil && s.workload.Selector != nil && kind != evidence.KindReplicationController {
			query.Selector = selector.String()
		}
		s.know(query)
	}
	revisions := lists.Where(s.set.Workloads, func(w *evidence.Workload) bool {
		return w.Kind == kind && w.Namespace == s.top.Namespace && s.set.Top(w.Kind, &w.ObjectMeta) == s.top
	})
	slices.SortStableFunc(revisions, func(a, b *evidence.Workload) int {
		return cmp.Or(cmp.Compare(b.Revision, a.Revision), b.CreationTimestamp.Compare(a.CreationTimestamp.Time))
	})
	return revisions
}

// madeFrom reports whether a pod belongs to a revision.
func (e *engine) madeFrom(pod *evidence.Pod, revision *evidence.Workload) bool {
	if hash := pod.Labels[appsv1.ControllerRevisionHashLabelKey]; revision.Kind == evidence.KindControllerRevision {
		return hash != "" && pod.Namespace == revision.Namespace && (revision.Name == hash || strings.HasSuffix(revision.Name, "-"+hash))
	}
	return slices.Contains(e.set.Owners(&pod.ObjectMeta), revision.Ref())
}

// ownRevision returns the index of the suspect's revision, or -1.
func (s *suspect) ownRevision(revisions []*evidence.Workload) int {
	return slices.IndexFunc(revisions, func(revision *evidence.Workload) bool { return s.madeFrom(s.pod, revision) })
}

func (s *suspect) findBaseline() *baseline {
	revisions := s.revisions()
	own := s.ownRevision(revisions)
	if own < 0 || revisions[own].Template == nil {
		return nil
	}
	failing := revisions[own]
	older := lists.Where(revisions[own+1:], func(revision *evidence.Workload) bool {
		return revision.Template != nil && revision.Partial == failing.Partial && !s.neverHadPod(revision)
	})
	found := &baseline{}
	for _, revision := range older {
		if proof := s.proofOfHealth(revision); proof != "" {
			found = &baseline{Workload: revision, proof: proof}
			break
		}
	}
	if found.Workload == nil && len(older) > 0 && s.top.Kind != evidence.KindCronJob {
		// Nothing records that a revision which was scaled away had worked. Its pods' warnings outlive it by an hour.
		s.readAll(evidence.KindEvent)
		if i := slices.IndexFunc(older, func(revision *evidence.Workload) bool { return !s.seenFailing(revision) }); i >= 0 {
			found.Workload = older[i]
		}
	}
	if found.Workload == nil {
		return nil
	}
	found.differences = differences(&found.Template.Spec, &failing.Template.Spec)
	return found
}

// neverHadPod reports whether a revision is known not to have made a single pod.
func (s *suspect) neverHadPod(revision *evidence.Workload) bool {
	events := s.set.EventsOf(revision.Kind, &revision.ObjectMeta)
	refused := lastEvent(events, "FailedCreate") != nil && lastEvent(events, "SuccessfulCreate", "SuccessfulDelete") == nil
	// Each scaling raises the generation.
	neverScaledUp := revision.Kind == evidence.KindReplicaSet && revision.Generation == 1 && revision.Desired == 0
	return revision.Current == 0 && (refused || neverScaledUp || len(revision.AwaitedImages()) > 0)
}

func (s *suspect) proofOfHealth(revision *evidence.Workload) string {
	switch {
	case slices.ContainsFunc(s.set.Pods, func(pod *evidence.Pod) bool { return s.madeFrom(pod, revision) && s.serves(pod) }),
		revision.Ready > 0 && !s.seenFailing(revision):
		return "which still serves"
	case revision.Annotations[evidence.AnnotationDeploymentPhase] == "Complete", revision.Holds("Complete") != nil:
		return "which completed"
	case s.workload != nil && s.workload.SettledRevision == revision.Name:
		return "the last that was rolled out in full"
	default:
		return ""
	}
}

func (s *suspect) seenFailing(revision *evidence.Workload) bool {
	return revision.Troubled() ||
		slices.ContainsFunc(s.set.Pods, func(pod *evidence.Pod) bool {
			return s.madeFrom(pod, revision) && !s.serves(pod) && pod.DeletionTimestamp == nil
		}) ||
		slices.ContainsFunc(s.set.Events, func(event corev1.Event) bool {
			about := event.InvolvedObject
			return about.Namespace == revision.Namespace && strings.HasPrefix(about.Name, revision.Name+"-") && (event.Reason == "BackOff" || event.Reason == "Failed")
		})
}
