package volumes

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

const noProvisioner = "kubernetes.io/no-provisioner"

// claimChange is the spec with which a pending PVC could be bound.
type claimChange struct {
	pvc              *corev1.PersistentVolumeClaim
	spec             *corev1.PersistentVolumeClaimSpec
	changes, caveats []string
}

func (e *claimChange) setClass(name string) {
	if name != ptr.Deref(e.spec.StorageClassName, "") {
		e.spec.StorageClassName, e.changes = &name, append(e.changes, prose.If(name == "", "no storage class", "storage class "+name))
	}
}

// setMode reports false if the workload's replicas could not share the volume in that mode.
func (e *claimChange) setMode(t *facts.Container, mode corev1.PersistentVolumeAccessMode) bool {
	e.spec.AccessModes, e.changes = []corev1.PersistentVolumeAccessMode{mode}, append(e.changes, "access mode "+string(mode))
	if mode == corev1.ReadWriteMany {
		return true
	}
	e.caveats = append(e.caveats, "Only pods on one node can then use the volume.")
	return t.Workload == nil || t.Workload.Desired <= 1 || len(t.Workload.ClaimTemplates) > 0
}

// fitVolume asks for what a free volume has.
func (e *claimChange) fitVolume(t *facts.Container, pv *corev1.PersistentVolume) bool {
	if pv.Status.Phase != corev1.VolumeAvailable || reservedForOther(e.pvc, pv) || !selectsVolume(e.pvc, pv) ||
		ptr.Deref(pv.Spec.VolumeMode, corev1.PersistentVolumeFilesystem) != ptr.Deref(e.spec.VolumeMode, corev1.PersistentVolumeFilesystem) {
		return false
	}
	e.setClass(pv.Spec.StorageClassName)
	e.caveats = append(e.caveats, "The PVC may then get PersistentVolume "+pv.Name+", with any files on it. See that it is meant for this.")
	if has := pv.Spec.Capacity.Storage(); has.Cmp(*e.spec.Resources.Requests.Storage()) < 0 {
		e.spec.Resources.Requests[corev1.ResourceStorage], e.changes = *has, append(e.changes, "size "+has.String())
	}
	if !slices.ContainsFunc(e.spec.AccessModes, func(mode corev1.PersistentVolumeAccessMode) bool {
		return !slices.Contains(pv.Spec.AccessModes, mode)
	}) {
		return true
	}
	for _, mode := range []corev1.PersistentVolumeAccessMode{corev1.ReadWriteMany, corev1.ReadWriteOnce} {
		if slices.Contains(pv.Spec.AccessModes, mode) {
			return e.setMode(t, mode)
		}
	}
	return false
}

// fitClass asks for the class that was most likely meant: one of nearly that name, the default, or the only one that makes volumes.
func (e *claimChange) fitClass(classes []storagev1.StorageClass) bool {
	classes = lists.Where(classes, func(class storagev1.StorageClass) bool { return class.Provisioner != noProvisioner })
	names := facts.NamesIn(classes, "")
	defaults := facts.NamesIn(lists.Where(classes, func(class storagev1.StorageClass) bool {
		return class.Annotations[evidence.AnnotationDefaultClass] == "true"
	}), "")
	right, found := near.Evident(ptr.Deref(e.spec.StorageClassName, ""), names)
	for _, few := range [][]string{defaults, names} {
		if !found && len(few) == 1 {
			right, found = few[0], true
		}
	}
	e.setClass(right)
	e.caveats = append(e.caveats, "The volume starts empty. That class may differ from the one meant in speed, price and access modes.")
	return found && e.spec.Selector == nil && e.spec.VolumeName == ""
}

// changeClaim returns what would get a PVC bound, or nil.
func changeClaim(t *facts.Container, pvc *corev1.PersistentVolumeClaim) *claimChange {
	start := func() *claimChange { return &claimChange{pvc: pvc, spec: pvc.Spec.DeepCopy()} }
	class, event := t.Set.StorageClass(ptr.Deref(pvc.Spec.StorageClassName, "")), facts.EventMessage(bindingEvent(t.Set, pvc))
	if pvc.Status.Phase != corev1.ClaimPending || pvc.DeletionTimestamp != nil {
		return nil
	}
	if e := start(); unsupportedMode.Matches(event.Text) && slices.Contains(pvc.Spec.AccessModes, corev1.ReadWriteMany) {
		if e.setMode(t, corev1.ReadWriteOnce) {
			return e
		}
		return nil
	}
	if !isStatic(t, pvc) {
		return nil
	}
	// A volume of the PVC's own class is the one meant. One of another class may be anybody's, so a new volume comes before it.
	pv, byVolume, byClass := nearestVolume(t, pvc), start(), start()
	fits := pv != nil && byVolume.fitVolume(t, pv) && len(byVolume.changes) > 0
	ownClass := pv != nil && (pv.Spec.StorageClassName == ptr.Deref(pvc.Spec.StorageClassName, "") || pv.Spec.ClaimRef != nil && fits)
	switch {
	case class == nil && !ownClass && byClass.fitClass(t.Set.StorageClasses):
		return byClass
	case fits:
		return byVolume
	default:
		return nil
	}
}

// offerClaims offers one fix for all of the pod's pending PVCs, or none if one of them would go on waiting.
func offerClaims(c *causes.Candidate, names []string) {
	t, offer := c.Target, fix.Fix{Guess: true}
	var titles []string
	for _, name := range names {
		pvc := t.Set.Claim(t.Namespace, name)
		if pvc == nil {
			return
		}
		e := changeClaim(t, pvc)
		switch template := claimTemplate(t, name); {
		case e == nil:
			if class := t.Set.StorageClass(ptr.Deref(pvc.Spec.StorageClassName, "")); class == nil || class.Provisioner == noProvisioner ||
				ptr.Deref(class.VolumeBindingMode, "") != storagev1.VolumeBindingWaitForFirstConsumer {
				return
			}
		case template != "":
			c.Advice = []string{fmt.Sprintf("Give volumeClaimTemplate %#q %s. That field cannot be changed, so delete %s with `--cascade=orphan`, "+
				"then this pod and its empty PVC, and apply it again.", template, prose.And(e.changes), t.Top)}
			return
		case metav1.GetControllerOf(pvc) != nil:
			c.Advice = []string{fmt.Sprintf("Give the PVC %s, in the %s that makes it.", prose.And(e.changes), metav1.GetControllerOf(pvc).Kind)}
			return
		default:
			titles = append(titles, "create PVC "+name+" anew with "+prose.And(e.changes))
			offer.Steps = append(offer.Steps, fix.ReplaceClaim{Claim: pvc, Spec: *e.spec})
			offer.Caveats = lists.AppendNew(offer.Caveats, e.caveats...)
		}
	}
	if offer.Title = strings.Join(titles, ", and "); len(titles) > 0 {
		c.GeneralAdvice, c.Advice = c.Advice, nil
		c.Offer(offer)
	}
}

// claimTemplate names the StatefulSet's template from which a PVC was made, or is empty.
func claimTemplate(t *facts.Container, claim string) string {
	if t.Workload == nil || t.Pod == nil {
		return ""
	}
	name := strings.TrimSuffix(claim, "-"+t.Pod.Name)
	return prose.If(slices.Contains(t.Workload.ClaimTemplates, name), name, "")
}
