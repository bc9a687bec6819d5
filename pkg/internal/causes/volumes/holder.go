package volumes

import (
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/deadlock"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	heldElsewhere = lazy.Regexp(`(?i)multi-attach|already (?:exclusively )?attached|already used by|VolumeInUse|is still being used|` +
		`already being used by|RESOURCE_IN_USE_BY_ANOTHER`)
	namedHolder = lazy.Regexp(`used by pod\(s\) ([a-z0-9][a-z0-9.-]*)`)
)

const ownVolumes = "Run one replica, use a StatefulSet so that each has its own volume, or move to ReadWriteMany storage."

// nameHolder says who has a volume that only one node can have.
func nameHolder(c *causes.Candidate, text string) {
	t, holder := c.Target, namedHolder.Find(text)
	c.Summarize("%s is attached to another node, and can be on only one node at a time.", prose.Title("volume", facts.FailedVolume.Find(text)))
	if claims := pvcNames(t.Target); len(claims) == 1 {
		c.Summarize("The volume of PVC %#q is attached to another node, and can be on only one node at a time.", claims[0]).About(claims[0])
	}
	need := deadlock.Need{What: "the volume", Single: true, Holder: holder}
	switch sameWorkload, sameRevision := facts.Kinship(t.Target, holder); {
	case leaving(t, holder):
		c.Explain("Pod %#q holds it, and is being deleted.", holder).
			Advise("Wait for that pod to go. If its node is down, make sure that it is off, and delete the Node or taint it out-of-service.")
	case sameRevision:
		c.Explain("Replica %#q of the same workload holds it.", holder).Advise(ownVolumes)
	case holder != "" && !sameWorkload:
		c.Explain("Pod %#q holds it.", holder).
			Advise("Stop that pod, or keep both on one node with podAffinity. To share a volume across nodes, it must be ReadWriteMany.")
	case strings.Contains(text, "different namespaces"):
		c.Advise("A pod in another namespace holds it, most often through a second PersistentVolume for the same disk. Stop that pod.")
	case deadlock.Explain(c, need):
	default:
		// The controller names the pods that use the volume, so its silence means that none does. A driver's does not.
		if !strings.Contains(text, "exclusively attached") {
			deadlock.Suppose(c, need)
		} else {
			deadlock.Mention(c, need)
		}
		c.Advise("If no pod uses it, the old node has not released it, which can take 6 minutes. "+
			"If that node is down, make sure that it is off, and delete the Node or taint it out-of-service.").
			SuggestInCluster("get", "volumeattachments")
	}
}

func leaving(t *facts.Container, name string) bool {
	t.RequestObject(t.Ref(evidence.KindPod, name))
	pod := t.Set.Pod(t.Namespace, name)
	return name != "" && pod != nil && pod.DeletionTimestamp != nil
}

// explainConflict covers a bound PVC that the scheduler cannot give the pod.
func explainConflict(c *causes.Candidate, text string, claims []string) {
	switch need := (deadlock.Need{What: "the PVC", Single: true}); {
	case strings.Contains(text, "ReadWriteOncePod"):
		if !deadlock.Explain(c, need) {
			deadlock.Suppose(c, need)
			c.Advise("Only one pod may use that PVC, and `describe pvc` names it. Stop that pod, or give each pod a PVC of its own.")
		}
	case strings.Contains(text, "is being deleted"):
		c.Advise("The PVC goes once no pod uses it, and its data too unless the volume's reclaim policy is Retain. Then create it again.")
	case strings.Contains(text, "bound to"):
		c.Advise("The PVC's PersistentVolume is gone. Create it again under the same name, or restore the data to a new PVC.")
	default:
		for _, claim := range claims {
			if pv := facts.RequestBoundVolume(c.Target.Target, claim); pv != nil && placeOf(pv) != nil {
				explainPlace(c, pv)
			}
		}
		if prose.Mentions(text, "were unschedulable", "{node.kubernetes.io/") {
			c.Advise("The volume's node may be the one that is cordoned or unhealthy: put that right first.")
		}
		c.Advise("A volume cannot leave its zone or node. Bring back or add a node there that the pod's selector and tolerations allow, " +
			"or restore the data to a new PVC, of a class with volumeBindingMode WaitForFirstConsumer.")
	}
}
