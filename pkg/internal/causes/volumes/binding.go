package volumes

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// unboundPVCs covers saved input that shows PVCs, and no pod that waits for them.
func unboundPVCs(cluster *facts.Cluster) (found []*causes.Candidate) {
	for _, pvc := range cluster.Set.Claims {
		if phase := pvc.Status.Phase; phase != corev1.ClaimBound && (phase != "" || bindingEvent(cluster.Set, &pvc) != nil) {
			c := unavailable(facts.NewTarget(cluster, pvc.Namespace), "event/claim-unbound", "%s is not bound to a volume.",
				prose.Title("PersistentVolumeClaim", pvc.Name)).About(pvc.Name)
			explainUnbound(c, &pvc)
			found = append(found, c)
		}
	}
	return found
}

// bindingEvent returns the event that best says why a PVC waits, or nil.
func bindingEvent(set *evidence.Set, pvc *corev1.PersistentVolumeClaim) *corev1.Event {
	events := facts.Events(set.EventsOf(evidence.KindClaim, &pvc.ObjectMeta))
	return cmp.Or(events.Last("ProvisioningFailed"),
		events.Last("FailedBinding", "VolumeMismatch", "ExternalProvisioning", "ClaimLost", "WaitForFirstConsumer"))
}

// explainUnbound says why a PVC has no volume.
func explainUnbound(c *causes.Candidate, pvc *corev1.PersistentVolumeClaim) {
	t, className := c.Target, ptr.Deref(pvc.Spec.StorageClassName, "")
	event, class := bindingEvent(t.Set, pvc), t.Set.StorageClass(className)
	classesKnown := t.Request(evidence.Query{Kind: evidence.KindStorageClass})
	switch c.QuoteEvent(event); {
	case isStatic(t, pvc) && explainMismatch(c, pvc):
	case className != "" && classesKnown && class == nil:
		c.Explain("It asks for storage class %#q, which does not exist.", className).About(className)
		if classes := facts.NamesIn(t.Set.StorageClasses, ""); len(classes) > 0 {
			c.Explain("The cluster has %s.", prose.Codes(classes))
		}
		c.Advise("A PVC's class cannot be changed. Create the class, or delete the empty PVC and create it again with one that exists.")
	case className == "" && classesKnown:
		c.Explain("It names no storage class, and there is no free volume without one.").
			Advise("Create a PersistentVolume for it, or mark a storage class as the default.")
	case event != nil:
		adviseOn(c.Explain("Its event says: %s.", causes.InlineError(event.Message)), bindingFaults, event.Reason+": "+event.Message)
	}
}

// isStatic reports whether a PVC is known to depend on a volume that was made by hand.
func isStatic(t *facts.Container, pvc *corev1.PersistentVolumeClaim) bool {
	class := t.Set.StorageClass(ptr.Deref(pvc.Spec.StorageClassName, ""))
	return t.Request(evidence.Query{Kind: evidence.KindStorageClass}) && (class == nil || class.Provisioner == noProvisioner) ||
		pvc.Spec.VolumeName != ""
}

// explainMismatch compares a PVC with the volumes that were made by hand, and reports whether one comes close.
func explainMismatch(c *causes.Candidate, pvc *corev1.PersistentVolumeClaim) bool {
	best := nearestVolume(c.Target, pvc)
	if best == nil || len(mismatches(pvc, best)) == 0 {
		return false
	}
	c.Explain("The nearest PersistentVolume, %#q, %s.", best.Name, prose.And(mismatches(pvc, best))).
		Advise("Create a PersistentVolume that matches, or delete the empty PVC and create it again to match this one.")
	return true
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
	// Of equals, one that is reserved for this PVC comes first, and then one of its class.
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
	best := slices.MinFunc(volumes, func(a, b corev1.PersistentVolume) int { return distance(&a) - distance(&b) })
	if best.Spec.StorageClassName != className && len(mismatches(pvc, &best)) > 1 {
		return nil
	}
	return &best
}

func reservedForOther(pvc *corev1.PersistentVolumeClaim, pv *corev1.PersistentVolume) bool {
	owner := pv.Spec.ClaimRef
	return owner != nil && (owner.Name != pvc.Name || owner.Namespace != pvc.Namespace || pv.Status.Phase == corev1.VolumeReleased)
}

func selectsVolume(pvc *corev1.PersistentVolumeClaim, pv *corev1.PersistentVolume) bool {
	selector, err := metav1.LabelSelectorAsSelector(pvc.Spec.Selector)
	return pvc.Spec.Selector == nil || err != nil || selector.Matches(labels.Set(pv.Labels))
}

func mismatches(pvc *corev1.PersistentVolumeClaim, pv *corev1.PersistentVolume) (reasons []string) {
	if owner := pv.Spec.ClaimRef; reservedForOther(pvc, pv) {
		reasons = append(reasons, fmt.Sprintf("is %s and reserved for PVC %#q", pv.Status.Phase, owner.Namespace+"/"+owner.Name))
	}
	if class := ptr.Deref(pvc.Spec.StorageClassName, ""); pv.Spec.StorageClassName != class {
		reasons = append(reasons, fmt.Sprintf("has storage class %q where the PVC asks for %q", pv.Spec.StorageClassName, class))
	}
	if has, wants := pv.Spec.Capacity.Storage(), pvc.Spec.Resources.Requests.Storage(); has.Cmp(*wants) < 0 {
		reasons = append(reasons, fmt.Sprintf("holds %s where the PVC asks for %s", has, wants))
	}
	for _, mode := range pvc.Spec.AccessModes {
		if !slices.Contains(pv.Spec.AccessModes, mode) {
			reasons = append(reasons, "lacks access mode "+string(mode))
		}
	}
	if !selectsVolume(pvc, pv) {
		reasons = append(reasons, "does not match the PVC's selector "+prose.Code(metav1.FormatLabelSelector(pvc.Spec.Selector)))
	}
	return reasons
}
