package describe

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// claim leaves the spec without a size, access modes and a selector: the text shows only what a bound PVC has got.
func (o *outline) claim(meta metav1.ObjectMeta) *corev1.PersistentVolumeClaim {
	r := o.object
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: meta}
	claim.Spec.VolumeName, claim.Status.Phase = r.word("Volume"), corev1.PersistentVolumeClaimPhase(r.word("Status"))
	if class := r.word("StorageClass"); class != "" {
		claim.Spec.StorageClassName = &class
	}
	claim.Spec.VolumeMode = r.volumeMode()
	claim.Status.Capacity, claim.Status.AccessModes = paste.Storage(r.word("Capacity")), paste.AccessModes(r.word("Access Modes"))
	return claim
}

func (r record) volumeMode() *corev1.PersistentVolumeMode {
	if r.word("VolumeMode") == string(corev1.PersistentVolumeBlock) {
		return new(corev1.PersistentVolumeBlock)
	}
	return new(corev1.PersistentVolumeFilesystem)
}

func (o *outline) persistentVolume(meta metav1.ObjectMeta) *corev1.PersistentVolume {
	r := o.object
	return &corev1.PersistentVolume{
		ObjectMeta: meta,
		Spec: corev1.PersistentVolumeSpec{
			StorageClassName: r.word("StorageClass"), ClaimRef: paste.ClaimRef(r.word("Claim")), VolumeMode: r.volumeMode(),
			Capacity: paste.Storage(r.word("Capacity")), AccessModes: paste.AccessModes(r.word("Access Modes")),
			PersistentVolumeReclaimPolicy: corev1.PersistentVolumeReclaimPolicy(r.word("Reclaim Policy")), NodeAffinity: r.nodeAffinity(),
		},
		Status: corev1.PersistentVolumeStatus{Phase: corev1.PersistentVolumePhase(r.word("Status"))},
	}
}

var affinityRow = lazy.Regexp(`^(Term \d+:)?\s*([\w./-]+) (in|notin|exists|doesnotexist)(?: \[(.*)\])?$`)

func (r record) nodeAffinity() *corev1.VolumeNodeAffinity {
	operators := map[string]corev1.NodeSelectorOperator{
		"in": corev1.NodeSelectorOpIn, "notin": corev1.NodeSelectorOpNotIn,
		"exists": corev1.NodeSelectorOpExists, "doesnotexist": corev1.NodeSelectorOpDoesNotExist,
	}
	var terms []corev1.NodeSelectorTerm
	for _, item := range r.items("Node Affinity") {
		match := affinityRow().FindStringSubmatch(item)
		if match == nil {
			continue
		}
		if match[1] != "" || terms == nil {
			terms = append(terms, corev1.NodeSelectorTerm{})
		}
		term := &terms[len(terms)-1]
		term.MatchExpressions = append(term.MatchExpressions, corev1.NodeSelectorRequirement{
			Key: match[2], Operator: operators[match[3]], Values: strings.Fields(strings.ReplaceAll(match[4], ",", " ")),
		})
	}
	if terms == nil {
		return nil
	}
	return &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: terms}}
}

func (o *outline) storageClass(meta metav1.ObjectMeta) *storagev1.StorageClass {
	r := o.object
	class := &storagev1.StorageClass{ObjectMeta: meta, Provisioner: r.word("Provisioner")}
	if class.Annotations = nil; r.word("IsDefaultClass") == "Yes" {
		class.Annotations = map[string]string{evidence.AnnotationDefaultClass: "true"}
	}
	if mode := r.word("VolumeBindingMode"); mode != "" {
		class.VolumeBindingMode = new(storagev1.VolumeBindingMode(mode))
	}
	return class
}
