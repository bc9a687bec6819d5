package volumes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	scheduling "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// explainMismatch compares a PVC with the volumes that were made by hand, and reports whether one comes close.
func explainMismatch(c *causes.Candidate, pvc *corev1.PersistentVolumeClaim) bool {
	const matchIt = "Create a PersistentVolume that matches, or delete the empty PVC and create it again to match this one."
	pv := nearestVolume(c.Target, pvc)
	if pv == nil {
		return false
	}
	reasons, event := mismatches(pvc, pv), facts.EventMessage(bindingEvent(c.Target.Set, pvc))
	switch {
	case len(reasons) > 0:
		c.Explain("The nearest PersistentVolume, %#q, %s.", pv.Name, prose.And(reasons))
		switch {
		case pv.Status.Phase == corev1.VolumeReleased:
			c.Advise("That volume still has the old PVC's files. If they are meant for this one, remove the volume's spec.claimRef. " +
				"If not, create another PersistentVolume.")
		case reservedForOther(pvc, pv):
			c.Advise("A volume serves one PVC. Create another PersistentVolume, or if the pod is meant to have those files, use that PVC.")
		default:
			c.Advise(matchIt)
		}
	case placeOf(pv) != nil && event.Reason != "FailedBinding" && c.Target.Pod != nil:
		explainPlace(c, pv)
		c.Advise("Let the pod onto such a node, or create a PersistentVolume on a node that the pod may use.")
	case len(pvc.Spec.AccessModes) == 0 && event.Reason != "WaitForFirstConsumer":
		explainUnseenRequest(c, pv)
		c.Advise(matchIt).Suggest("get", "pvc", pvc.Name, "-o", "yaml")
	default:
		return false
	}
	c.Cite(v1.SourceCluster, "PersistentVolume %s is %s: %s, %s, storage class %q", pv.Name, cmp.Or(pv.Status.Phase, "declared"),
		pv.Spec.Capacity.Storage(), cmp.Or(modesOf(pv), "no access mode"), pv.Spec.StorageClassName)
	return true
}

// explainUnseenRequest covers text, which does not show what a pending PVC asks for. It names what is left once all else is seen to match.
func explainUnseenRequest(c *causes.Candidate, pv *corev1.PersistentVolume) {
	limits := []string{
		fmt.Sprintf("a capacity above %s", pv.Spec.Capacity.Storage()),
		"an access mode other than " + modesOf(pv),
		prose.If(len(pv.Labels) == 0, "a label in its selector", "a selector that does not match "+prose.Code(labels.FormatLabels(pv.Labels))),
	}
	c.Explain("PersistentVolume %#q is free and has the same storage class.", pv.Name)
	c.Explain("So the PVC asks for %s. Only its YAML shows which.", prose.List(limits, "or"))
}

func modesOf(pv *corev1.PersistentVolume) string {
	return strings.Join(lists.Map(pv.Spec.AccessModes, func(mode corev1.PersistentVolumeAccessMode) string { return string(mode) }), ", ")
}

// placeOf gives the nodes on which a volume can be used, or nil for all.
func placeOf(pv *corev1.PersistentVolume) *corev1.NodeSelector {
	return ptr.Deref(pv.Spec.NodeAffinity, corev1.VolumeNodeAffinity{}).Required
}

// explainPlace says which nodes a volume is tied to, and what is wrong with them.
func explainPlace(c *causes.Candidate, pv *corev1.PersistentVolume) {
	t := c.Target
	c.Explain("By its node affinity, PersistentVolume %#q is tied to %#q.", pv.Name, facts.DescribeNodeSelector(placeOf(pv)))
	allKnown := t.Request(evidence.Query{Kind: evidence.KindNode})
	nodes := lists.Where(t.Set.Nodes, func(node corev1.Node) bool {
		matches, _ := scheduling.MatchNodeSelectorTerms(&node, placeOf(pv))
		return matches
	})
	switch {
	case len(nodes) == 0 && allKnown:
		c.Explain("No node has that.")
	case len(nodes) != 1:
	case facts.NodeNotReady(&nodes[0]) != nil:
		c.Explain("Node %#q has that, and is not ready.", nodes[0].Name)
	case nodes[0].Spec.Unschedulable:
		c.Explain("Node %#q has that, and is cordoned.", nodes[0].Name)
	}
}

// nearestVolume returns the volume that comes closest to what a PVC asks for, or nil if none is close.
func nearestVolume(t *facts.Container, pvc *corev1.PersistentVolumeClaim) *corev1.PersistentVolume {
	t.Request(evidence.Query{Kind: evidence.KindVolume})
	className := ptr.Deref(pvc.Spec.StorageClassName, "")
	volumes := lists.Where(t.Set.Volumes, func(pv corev1.PersistentVolume) bool {
		if pvc.Spec.VolumeName != "" {
			return pv.Name == pvc.Spec.VolumeName
		}
		return pv.Spec.StorageClassName == className || pv.Status.Phase == corev1.VolumeAvailable
	})
	if len(volumes) == 0 {
		return nil
	}
	// Of equals, one that is reserved for this PVC comes first, then a free one of its class, and then one that is named like it.
	distance := func(pv *corev1.PersistentVolume) int {
		switch far := 3 * len(mismatches(pvc, pv)); {
		case pv.Spec.ClaimRef != nil && !reservedForOther(pvc, pv):
			return far - 2
		case pv.Spec.StorageClassName == className && pv.Spec.ClaimRef == nil:
			return far - 1
		default:
			return far
		}
	}
	words := strings.Split(pvc.Name, "-")
	sharedWords := func(pv *corev1.PersistentVolume) int {
		return len(lists.Where(strings.Split(pv.Name, "-"), func(word string) bool { return slices.Contains(words, word) }))
	}
	best := slices.MinFunc(volumes, func(a, b corev1.PersistentVolume) int {
		return cmp.Or(distance(&a)-distance(&b), sharedWords(&b)-sharedWords(&a))
	})
	if best.Spec.StorageClassName != className && len(mismatches(pvc, &best)) > 1 {
		return nil
	}
	return &best
}

func reservedForOther(pvc *corev1.PersistentVolumeClaim, pv *corev1.PersistentVolume) bool {
	owner := pv.Spec.ClaimRef
	return owner != nil && (owner.Name != pvc.Name || owner.Namespace != cmp.Or(pvc.Namespace, owner.Namespace) ||
		pv.Status.Phase == corev1.VolumeReleased)
}

// selectsVolume is true where that cannot be told: a row of a table has no volume mode, and shows no labels either.
func selectsVolume(pvc *corev1.PersistentVolumeClaim, pv *corev1.PersistentVolume) bool {
	selector, err := metav1.LabelSelectorAsSelector(pvc.Spec.Selector)
	return pvc.Spec.Selector == nil || err != nil || pv.Spec.VolumeMode == nil && pv.Labels == nil || selector.Matches(labels.Set(pv.Labels))
}

func mismatches(pvc *corev1.PersistentVolumeClaim, pv *corev1.PersistentVolume) (reasons []string) {
	switch owner := pv.Spec.ClaimRef; {
	case !reservedForOther(pvc, pv):
	case pv.Status.Phase == corev1.VolumeReleased:
		reasons = append(reasons, fmt.Sprintf("is Released and reserved for PVC %#q, which was deleted", owner.Namespace+"/"+owner.Name))
	default:
		reasons = append(reasons, fmt.Sprintf("is %s another claim, %#q",
			prose.If(pv.Status.Phase == corev1.VolumeBound, "already bound to", "reserved for"), owner.Namespace+"/"+owner.Name))
	}
	if class := ptr.Deref(pvc.Spec.StorageClassName, ""); pv.Spec.StorageClassName != class {
		reasons = append(reasons, fmt.Sprintf("has storage class %q where the PVC asks for %q", pv.Spec.StorageClassName, class))
	}
	if has, wants := pv.Spec.Capacity.Storage(), pvc.Spec.Resources.Requests.Storage(); has.Cmp(*wants) < 0 {
		reasons = append(reasons, fmt.Sprintf("has too small a capacity: it holds %s where the PVC asks for %s", has, wants))
	}
	for _, mode := range pvc.Spec.AccessModes {
		if !slices.Contains(pv.Spec.AccessModes, mode) {
			reasons = append(reasons, "lacks access mode "+string(mode))
		}
	}
	if has, wants := pv.Spec.VolumeMode, pvc.Spec.VolumeMode; has != nil && wants != nil && *has != *wants {
		reasons = append(reasons, fmt.Sprintf("has volume mode %s where the PVC asks for %s", *has, *wants))
	}
	if !selectsVolume(pvc, pv) {
		reasons = append(reasons, "has no labels that match the PVC's selector "+prose.Code(metav1.FormatLabelSelector(pvc.Spec.Selector)))
	}
	return reasons
}
