package facts

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Peers are the other pods of a Deployment or DeploymentConfig that have a node, and so hold volumes, ports and devices.
type Peers struct {
	// Old pods are of another revision than the target, and Replicas of the same.
	Old, Replicas []*evidence.Pod
	// OldRevision is set if an earlier revision has pods, whether or not the evidence has them.
	OldRevision bool
	// Known is set if the evidence shows the workload's state, so that what it lacks is not there.
	Known bool
}

// Surges reports whether the target's workload is of a kind that by default starts a new pod before it stops the old one.
func Surges(t *Target) bool {
	return t.Pod != nil && len(t.Owners) > 1 && (t.Top.Kind == evidence.KindDeployment || t.Top.Kind == evidence.KindDeploymentConfig)
}

// RequestPeers returns the peers of a pod that Surges, and asks for them, since sources drop healthy pods.
func RequestPeers(t *Target) (peers Peers) {
	requestPods(t)
	for _, pod := range t.Set.Pods {
		ended := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
		if pod == t.Pod || pod.Namespace != t.Namespace || ended || pod.Spec.NodeName == "" && !evidence.Ready(&pod.Pod) {
			continue
		}
		switch owners := t.Set.Owners(&pod.ObjectMeta); {
		case !slices.Contains(owners, t.Top) || RolloutOf(pod.Labels) != "":
		case owners[0] == t.Owners[0]:
			peers.Replicas = append(peers.Replicas, pod)
		default:
			peers.Old = append(peers.Old, pod)
		}
	}
	history := t.History()
	running := lists.Where(history.Revisions[history.Own+1:], func(revision *evidence.Workload) bool { return revision.Current > 0 })
	peers.OldRevision = len(peers.Old) > 0 || history.Own >= 0 && len(running) > 0
	peers.Known = t.Workload != nil && !t.Workload.Partial && (peers.OldRevision || t.Workload.Current <= t.Workload.Desired)
	return peers
}

// Kinship tells by its name whether a pod is of the target's Deployment or DeploymentConfig, and whether of the same revision.
func Kinship(t *Target, podName string) (sameWorkload, sameRevision bool) {
	rest, found := strings.CutPrefix(podName, t.Top.Name+"-")
	// A revision's hash or number and the pod's suffix follow. With more, it is of a workload with a longer name.
	if !found || !Surges(t) || strings.Count(rest, "-") != 1 {
		return false, false
	}
	return true, strings.HasPrefix(podName, t.Owners[0].Name+"-")
}

// mostPeers is the number of Ready pods beyond which they are not read for comparison. The controller's counts must then do.
const mostPeers = 200

// findReady lists the workload's Ready pods. Sources drop healthy pods, so it asks for them if the controller counts more.
func (h *History) findReady() []*evidence.Pod {
	t := h.target
	ready := lists.Where(t.Set.Pods, func(pod *evidence.Pod) bool {
		// A ReplicaSet is named after its Deployment, which spares most pods the search for their owners.
		if owner := metav1.GetControllerOfNoCopy(pod); owner != nil && owner.Kind == evidence.KindReplicaSet &&
			!strings.HasPrefix(owner.Name, t.Top.Name) {
			return false
		}
		return pod.Namespace == t.Top.Namespace && t.Top.Name != "" && evidence.Ready(&pod.Pod) && RolloutOf(pod.Labels) == "" &&
			t.Set.Top(evidence.KindPod, &pod.ObjectMeta) == t.Top
	})
	if w := t.Workload; w != nil && int(w.Ready) > len(ready) && w.Ready <= mostPeers {
		requestPods(t)
	}
	return ready
}

// Serving lists the workload's other pods that serve, of any revision.
func (h *History) Serving() []*evidence.Pod {
	return lists.Where(h.Ready(), func(pod *evidence.Pod) bool {
		return pod.DeletionTimestamp == nil && h.target.Serves(pod) && !slices.Contains(h.target.Replicas, pod)
	})
}

func requestPods(t *Target) {
	if w := t.Workload; w != nil && w.Selector != nil {
		if selector, err := metav1.LabelSelectorAsSelector(w.Selector); err == nil {
			t.Request(evidence.Query{Kind: evidence.KindPod, Namespace: t.Namespace, Selector: selector.String()})
		}
	}
}

// OtherDigests lists the digests that the serving pods run under the name of the container's image, if no failing pod runs one of them.
func OtherDigests(t *Container) (digests []string) {
	for _, pod := range t.History().Serving() {
		if container := evidence.Container(&pod.Spec, t.Name); container != nil && container.Image == t.Spec.Image {
			digests = lists.AppendNew(digests, DigestOf(pod, t.Name))
		}
	}
	if slices.Contains(digests, "") || slices.ContainsFunc(t.Replicas, func(pod *evidence.Pod) bool {
		return DigestOf(pod, t.Name) == "" || slices.Contains(digests, DigestOf(pod, t.Name))
	}) || strings.Contains(t.Spec.Image, "@") {
		return nil
	}
	return digests
}

// DigestOf is the registry's digest of the image that a pod's container runs, or empty.
func DigestOf(pod *evidence.Pod, container string) string {
	_, digest, _ := strings.Cut(StatusOf(pod, container).ImageID, "@")
	return digest
}
