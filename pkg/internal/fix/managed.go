package fix

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Manager says what the tool that makes a workload does about a change to the live object.
type Manager struct {
	// Managed is set if there is such a tool. Caveat tells the user where the change belongs.
	Managed bool
	Caveat  string
	// Reverts is set if the tool takes a change back by itself, and MayRevert if it is not known whether it does.
	Reverts, MayRevert bool
}

// sourceOnly reports whether no operation can change the target, and if so says where the change belongs.
func (p *planner) sourceOnly() bool {
	t := p.Target
	if t.Manager.Reverts {
		p.caveat(t.Manager.Caveat)
		return true
	}
	if len(t.Pods) == 0 {
		return false
	}
	pod := t.Pods[0]
	owner := metav1.GetControllerOfNoCopy(pod)
	switch {
	case pod.Declared != nil:
		p.caveat("Merge the YAML into " + t.String() + " in " + pod.Declared.File + ".")
	case t.Kind != evidence.KindPod:
		return false
	case pod.Annotations[corev1.MirrorPodAnnotationKey] != "" || (owner != nil && owner.Kind == evidence.KindNode):
		p.caveat("This is a static pod, which the API cannot change. Merge the YAML into its manifest on node " +
			cmp.Or(pod.Spec.NodeName, "that runs it") + ", usually under /etc/kubernetes/manifests.")
	case owner != nil:
		p.caveat(owner.Kind + " " + owner.Name + " makes this pod, so the change belongs there. The YAML shows it as part of the pod.")
	default:
		return false
	}
	return true
}

// warnIfManaged adds a caveat, and reports true, if another tool owns the workload and may undo a change.
func (p *planner) warnIfManaged() bool {
	switch manager := p.Target.Manager; {
	case manager.MayRevert:
		p.doubt(manager.Caveat)
	case manager.Caveat != "":
		p.caveat(manager.Caveat)
	}
	return p.Target.Manager.Managed
}

// Changes lists the objects that exist, and that the plan changes.
func (p Plan) Changes() []evidence.Ref {
	var refs []evidence.Ref
	for _, operation := range p.Operations {
		switch o := operation.(type) {
		case AddKeys:
			refs = append(refs, evidence.Ref{Kind: o.Kind, Namespace: p.Target.Namespace, Name: o.Name})
		case Reapply:
			refs = append(refs, o.Ref)
		case SetFields:
			refs = append(refs, o.Ref)
		case Recreate:
			refs = append(refs, o.Ref)
		case Rollout, RolloutLatest: // these start pods anew, which no tool takes back
		default:
			if changesTarget(operation) {
				refs = append(refs, p.Target.Ref)
			}
		}
	}
	return lists.Distinct(refs)
}

// deletesIt is part of the caveat that is dropped along with a Recreate.
const deletesIt = " cannot be changed, so this deletes "

// InSourceOnly returns the plan without its commands, but for those that create something. The caveat says where the change belongs.
func (p Plan) InSourceOnly(caveat string) Plan {
	q := &planner{Plan: p}
	q.Operations, q.Undo = lists.Where(p.Operations, onlyCreates), nil
	q.Caveats = slices.DeleteFunc(slices.Clone(p.Caveats), func(c Caveat) bool { return strings.Contains(c.Text, deletesIt) })
	q.SourceOnly, q.Trust = true, v1.TrustNeedsInput
	if q.ManifestPatch == "" && len(p.Patches) > 0 {
		q.ManifestPatch = p.Patches[0].Patch
	}
	q.caveat(caveat)
	return q.Plan
}

// WithCaveat returns the plan with one more caveat.
func (p Plan) WithCaveat(text string) Plan {
	p.Caveats = append(slices.Clip(p.Caveats), Caveat{Text: text})
	return p
}

// WithDoubt is WithCaveat for a risk that makes the plan's operations a guess.
func (p Plan) WithDoubt(text string) Plan {
	if p.Trust == v1.TrustReady {
		p.Trust = v1.TrustGuess
	}
	return p.WithCaveat(text)
}

func onlyCreates(operation Operation) bool {
	switch operation.(type) {
	case CreateKeys, CreatePullSecret, CreateTLSSecret, CreateService, CreateServiceAccount, Grant:
		return true
	default:
		return false
	}
}
