package fix

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Recreate deletes an object that cannot be changed, and creates it again with a strategic merge patch applied.
// It first has the server try the replacement under another name, and stops if that is refused.
type Recreate ObjectPatch

func (r Recreate) print(p *printer) {
	patch := func(patch string) string {
		return Shell{CLI: p.shell.CLI}.Command("", "patch", "--local", "-f", "-", "-o", "json", "-p", patch)
	}
	const replacement = `printf %s "$replacement" |`
	p.add(continued("replacement=$("+p.cli("get", r.String(), "-o", "json")+" |", patch(r.Patch)+")"),
		continued(replacement, patch(TrialName)+" |", p.cli("create", "--dry-run=server", "-f", "-")),
		continued(replacement, p.cli("replace", "--force", "-f", "-")))
}

// TrialName is a merge patch that lets the server try a replacement while the object still exists.
const TrialName = `{"metadata":{"generateName":"trial-","name":null}}`

// recreate adds to a patch what must be removed from a live object of that kind for it to be created again.
func recreate(ref evidence.Ref, patch tree) Recreate {
	switch ref.Kind {
	case evidence.KindPod:
		patch.remove("spec", "ephemeralContainers")
	case evidence.KindJob:
		// These tie a Job to its old uid and name.
		patch.remove("spec", "selector")
		patch.remove("spec", "manualSelector")
		for _, label := range []string{"controller-uid", "batch.kubernetes.io/controller-uid", "job-name", "batch.kubernetes.io/job-name"} {
			patch.remove("metadata", "labels", label)
			patch.remove("spec", "template", "metadata", "labels", label)
		}
	}
	return Recreate{ref, patch.json()}
}

// Unpatched creates the object again as it was.
func (r Recreate) Unpatched() Recreate { return recreate(r.Ref, tree{}) }

// changesInPlace reports whether the target is a pod that has not ended, and only its images change.
func (t Target) changesInPlace(from, to *corev1.PodSpec) bool {
	if t.Kind != evidence.KindPod || len(t.Pods) == 0 || t.Pods[0].Status.Phase == corev1.PodFailed ||
		t.Pods[0].Status.Phase == corev1.PodSucceeded {
		return false
	}
	rest := to.DeepCopy()
	for _, old := range evidence.Containers(from) {
		if container := evidence.Container(rest, old.Name); container != nil {
			container.Image = old.Image
		}
	}
	return equality.Semantic.DeepEqual(from, rest)
}

// repeatsWork reports whether the target is a Job that has work done or under way, which a new one would do again.
func (p *planner) repeatsWork() bool {
	job := p.Target.Workload
	if p.Target.Kind != evidence.KindJob || job == nil {
		return false
	}
	var done string
	switch {
	case job.CompletedIndexes != "":
		done = "repeat the finished indexes (" + job.CompletedIndexes + ")"
	case job.Succeeded > 0:
		done = "repeat the work of its " + prose.Count(int(job.Succeeded), "finished pod")
	case job.Ready > 0 && int(job.Current) > len(p.Target.Pods):
		done = "stop the pods that are working"
	default:
		return false
	}
	p.caveat("A Job cannot be changed, and creating it anew would " + done + ". Make this change in a new Job for the rest of the work.")
	return true
}

// warnOfLoss says what goes with a Pod or Job that is deleted. A fix that loses something is no more than a guess.
func (p *planner) warnOfLoss() {
	t := p.Target
	p.caveat("A " + t.Kind + deletesIt + "it, with its logs, and creates it anew.")
	if t.Kind != evidence.KindPod || len(t.Pods) == 0 {
		return
	}
	statuses := evidence.Statuses(&t.Pods[0].Pod)
	ran := slices.ContainsFunc(statuses, func(s corev1.ContainerStatus) bool { return s.ContainerID != "" || s.RestartCount > 0 })
	if ran && slices.ContainsFunc(t.Spec.Volumes, func(v corev1.Volume) bool { return v.EmptyDir != nil || v.Ephemeral != nil }) {
		p.doubt("The files in its emptyDir and ephemeral volumes are lost.")
	}
	for _, status := range statuses {
		if status.Name != t.Container && status.Ready && status.State.Running != nil {
			p.doubt("This also stops container " + status.Name + ", which is working.")
		}
	}
}

func (p *planner) doubt(caveat string) {
	if p.Trust == v1.TrustReady {
		p.Trust = v1.TrustGuess
	}
	p.caveat(caveat)
}
