package volumes

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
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
		// A volume that is made by hand needs no object for its class.
		pv := nearestVolume(t, pvc)
		byHand := pv.Spec.StorageClassName == className && pv.Annotations["pv.kubernetes.io/provisioned-by"] == ""
		if !byHand && missingClass.Matches(facts.EventMessage(event).Text) {
			c.Explain("Storage class %#q does not exist.", className).About(className)
		}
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
	classesKnown, event := t.Request(evidence.Query{Kind: evidence.KindStorageClass}), facts.EventMessage(bindingEvent(t.Set, pvc))
	if class := t.Set.StorageClass(ptr.Deref(pvc.Spec.StorageClassName, "")); class != nil && pvc.Spec.VolumeName == "" {
		return class.Provisioner == noProvisioner
	}
	return classesKnown || pvc.Spec.VolumeName != "" || event.Reason == "FailedBinding" || missingClass.Matches(event.Text)
}
