package fix

import (
	corev1 "k8s.io/api/core/v1"
)

// ReplaceClaim gives another spec to a PVC that was never bound, and so holds no data.
type ReplaceClaim struct {
	Claim *corev1.PersistentVolumeClaim
	Spec  corev1.PersistentVolumeClaimSpec
}

func (r ReplaceClaim) addTo(*planner) {}
