package termination

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// knownFinalizers are those whose controller is well known, with what is lost if they are removed by hand.
var knownFinalizers = map[string]struct{ owner, loss string }{
	"batch.kubernetes.io/job-tracking": {"the Job controller in kube-controller-manager", "The Job may then repeat its work."},
	"foregroundDeletion":               {"the garbage collector, which first deletes its dependents", "Its dependents may be left."},
	"orphan":                           {"the garbage collector", "What the pod owns is then deleted with it."},
	"kueue.x-k8s.io/managed":           {"Kueue, which keeps a group's pods until they are replaced", "Kueue may go on counting its quota."},
	"workflows.argoproj.io/status":     {"the Argo Workflows controller", "The workflow may miss this step's result."},
}

// released reports whether the kubelet is done with a pod. It says so by deleting the pod again, with no grace period.
// A user who forces the deletion does the same, so the phase must confirm it.
func released(pod *evidence.Pod) bool {
	ended := pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
	return pod.Spec.NodeName == "" && pod.Status.Phase == corev1.PodPending ||
		ended && len(running(pod)) == 0 && ptr.Deref(pod.DeletionGracePeriodSeconds, 0) == 0
}

// heldByFinalizer covers a pod that would be gone but for its finalizers.
func heldByFinalizer(p *facts.Pod) *causes.Candidate {
	names := p.Pod.Finalizers
	if len(names) == 0 || !released(p.Pod) && ptr.Deref(p.Pod.DeletionGracePeriodSeconds, 1) > 0 {
		return nil
	}
	// A busy Job controller, or a queue, takes its time.
	late, _ := p.PastGrace(p.Pod)
	if late < facts.StartingTime && !slices.ContainsFunc(names, func(name string) bool { return knownFinalizers[name].owner == "" }) {
		return nil
	}
	c := held(p, causes.Reported, "status/finalizer", "%s %s %s it", prose.Plural(len(names), "finalizer", "finalizers"), prose.Codes(names),
		prose.Plural(len(names), "holds", "hold")).About(names...).Cite(v1.SourceSpec, "metadata.finalizers: %s", strings.Join(names, ", "))
	if c.Explain("%s", whose(p, names[0])); !released(p.Pod) {
		return c.Advise("Its deletion was forced, and the kubelet has not confirmed that it has stopped. "+
			"Make sure of that on %s before you remove the finalizer.", prose.Named("node", p.PodSpec.NodeName)).Advise("%s", forceRisk(p))
	}
	c.Advise("Only its controller should remove it. See that this runs, and read its log for why it does not.")
	if template := p.Template(); template != nil && slices.Contains(template.Finalizers, names[0]) {
		c.Advise("If there is no such controller, also remove the finalizer from the pod template, or every new pod gets it.")
	}
	pods := lists.Where(p.Replicas, func(pod *evidence.Pod) bool { return released(pod) && slices.Equal(pod.Finalizers, names) })
	caveat := knownFinalizers[names[0]].loss
	if caveat == "" || len(names) > 1 {
		caveat = "This skips the clean-up that it stands for, such as draining data or freeing an address, and cannot be undone."
	}
	return c.GuessStep("remove the "+prose.Plural(len(names), "finalizer", "finalizers")+", if the controller is gone for good", caveat,
		lists.Map(pods, func(pod *evidence.Pod) fix.Step {
			return fix.RemoveFinalizers{Pod: pod.Name, UID: pod.UID, Finalizers: names}
		})...)
}

// whose says which controller a finalizer waits for.
func whose(p *facts.Pod, name string) string {
	domain, _, _ := strings.Cut(name, "/")
	manager, template := p.Pod.FinalizerManagers[name], p.Template()
	switch {
	case knownFinalizers[name].owner != "":
		return prose.Code(name) + " belongs to " + knownFinalizers[name].owner + "."
	case template != nil && slices.Contains(template.Finalizers, name):
		return "The pod template sets " + prose.Code(name) + ", for a controller of " + prose.Code(domain) + " to remove."
	case manager != "":
		return prose.Code(name) + " was added by " + prose.Code(manager) + ", for a controller of " + prose.Code(domain) + " to remove."
	default:
		return "By its name, " + prose.Code(name) + " belongs to a controller of " + prose.Code(domain) + "."
	}
}
