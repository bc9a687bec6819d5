package diagnose

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// compareReplicas says what sets the failing pods apart from those that serve, if anything does.
func (f *Finding) compareReplicas() {
	t := f.Target
	if f.edited != nil || t.Pod == nil || len(f.pods) == 0 || t.Job() != nil || facts.RolloutOf(f.pod.Labels) != "" {
		return
	}
	history := t.History()
	serving := lists.Where(history.Serving(), func(pod *evidence.Pod) bool {
		// Where a Ready pod fails by its log, another is known to be well only if its log was read too.
		return !slices.Contains(f.pods, pod) && (t.Run != nil || !evidence.Ready(&f.pod.Pod) || len(pod.Logs) > 0)
	})
	if len(serving) == 0 {
		return
	}
	alike := lists.Where(serving, func(pod *evidence.Pod) bool { return madeAlike(pod, f.pod) })
	digest := f.compareDigests()
	// Where only another revision serves, the list of changes says what sets them apart.
	if len(alike) > 0 && !f.compareNodes(alike) && !digest {
		f.compareAges(alike)
	}
}

// madeAlike reports whether two pods of a workload are of the same revision.
func madeAlike(a, b *evidence.Pod) bool {
	first, _ := evidence.DirectOwner(&a.ObjectMeta)
	second, _ := evidence.DirectOwner(&b.ObjectMeta)
	return first == second && a.Labels[appsv1.ControllerRevisionHashLabelKey] == b.Labels[appsv1.ControllerRevisionHashLabelKey]
}

func (f *Finding) failingPods() string {
	return prose.Plural(len(f.pods), "The failing pod", "The failing pods")
}

// compareDigests covers a tag that has been pushed again, and offers the image that serves.
func (f *Finding) compareDigests() bool {
	t := f.Target
	digests := facts.OtherDigests(t)
	if len(digests) == 0 {
		return false
	}
	short := func(digest string) string { return digest[:min(len(digest), len("sha256:")+12)] }
	f.tell("%s %s another build of %#q than those that serve: digest %#q, not %s.", f.failingPods(), prose.Plural(len(f.pods), "runs", "run"),
		t.Spec.Image, short(facts.DigestOf(f.pod, t.Name)), prose.Codes(lists.Map(digests, short)))
	mayBeImage := causes.Lookup(f.Cause).Revert&facts.AreaImage != 0 || f.FromLog && len(f.Dependency) == 0
	// If the pods that serve have another template too, the digest is not the only suspect.
	base := t.History().Baseline()
	if len(digests) == 1 && mayBeImage && (base == nil || len(base.Differences) == 0 || f.Impact == v1.ImpactDegraded) {
		f.Guess("pin the image to the digest that serves",
			"This assumes that the other build is the fault, and that the registry still has this one. Later pushes of the tag no longer reach it.",
			t.Edit(func(container *corev1.Container) { container.Image = t.Spec.Image + "@" + digests[0] }))
	}
	return true
}

func (f *Finding) compareNodes(serving []*evidence.Pod) bool {
	nodesOf := func(pods []*evidence.Pod) []string {
		return lists.Distinct(lists.Map(pods, func(pod *evidence.Pod) string { return pod.Spec.NodeName }))
	}
	failing, others := nodesOf(f.pods), nodesOf(serving)
	if len(failing) != 1 || failing[0] == "" || slices.Contains(others, failing[0]) || slices.Contains(others, "") {
		return false
	}
	// Where each pod has a node to itself, any one of them would stand out in this way. A DaemonSet's pods differ in nothing else.
	if len(f.pods) == 1 && len(others) == len(serving) && f.Target.Top.Kind != evidence.KindDaemonSet {
		f.Cite(v1.SourceCluster, "the failing pod is on node %s; those that serve are on %s", failing[0], prose.And(others))
		return false
	}
	f.tell("%s %s on node %#q, and all that serve are on other nodes.", f.failingPods(), prose.Plural(len(f.pods), "is", "are"), failing[0])
	if causes.Has(f.Cause, causes.NodeLocal|causes.Generic) {
		f.SuggestInCluster("describe", "node", failing[0])
	}
	return true
}

func (f *Finding) compareAges(serving []*evidence.Pod) {
	const leastGap = 30 * time.Second
	t := f.Target
	ages := func(pods []*evidence.Pod) (youngest, oldest time.Duration) {
		all := lists.Map(pods, func(pod *evidence.Pod) time.Duration { return t.Since(pod.CreationTimestamp.Time) })
		return slices.Min(all), slices.Max(all)
	}
	if slices.ContainsFunc(slices.Concat(f.pods, serving), func(pod *evidence.Pod) bool {
		return pod.CreationTimestamp.IsZero() || pod.Spec.NodeName == ""
	}) {
		return
	}
	youngest, oldest := ages(f.pods)
	youngestServing, oldestServing := ages(serving)
	// Pods that were started one after the other are of one age.
	apart := func(younger, older time.Duration) bool { return older-younger > max(leastGap, younger/2) }
	is := prose.Plural(len(f.pods), "is", "are")
	switch {
	case apart(oldest, youngestServing):
		f.tell("%s %s newer than all that serve: %s old, against %s or more.",
			f.failingPods(), is, prose.Duration(oldest), prose.Duration(youngestServing))
	case apart(oldestServing, youngest):
		f.tell("%s %s older than all that serve: %s old, against %s at most.",
			f.failingPods(), is, prose.Duration(youngest), prose.Duration(oldestServing))
	}
}
