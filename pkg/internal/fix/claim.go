package fix

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// ReplaceClaim gives another spec to a PVC that was never bound, and so holds no data.
type ReplaceClaim struct {
	Claim *corev1.PersistentVolumeClaim
	Spec  corev1.PersistentVolumeClaimSpec
}

func (r ReplaceClaim) addTo(p *planner) {
	forward, err := mergePatch(r.Claim.Spec, r.Spec)
	if err != nil || len(forward) == 0 || r.Claim.Status.Phase == corev1.ClaimBound || r.Claim.Status.Phase == corev1.ClaimLost {
		return
	}
	ref := evidence.RefOf(evidence.KindClaim, r.Claim)
	p.Patches = append(p.Patches, ObjectPatch{ref, tree{"spec": forward}.json()})
	// Once it is bound, it may hold data. For the same reason there is no undo.
	unbound := Precondition{Of: ref, Template: "{.status.phase}", Value: string(corev1.ClaimPending)}
	if r.Claim.UID != "" {
		unbound.Template, unbound.Value = "{.metadata.uid}/"+unbound.Template, fmt.Sprint(r.Claim.UID, "/", unbound.Value)
	}
	p.require(unbound)
	patch := tree{"spec": forward}
	for _, key := range []string{"storage-provisioner", "selected-node"} {
		if key = "volume.kubernetes.io/" + key; r.Claim.Annotations[key] != "" {
			patch.remove("metadata", "annotations", key)
		}
	}
	p.add(recreate(ref, patch))
	p.caveat("A PVC" + deletesIt + ref.Name + " and creates it anew. It was never bound, and holds no data.")
}
