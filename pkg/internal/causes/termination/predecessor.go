package termination

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// stuckPredecessors covers a named workload that starts no pod until the old one is gone, in evidence that has only its current pods.
func stuckPredecessors(cluster *facts.Cluster) (found []*causes.Candidate) {
	set := cluster.Set
	for _, target := range set.Targets {
		w := set.Workload(target)
		if w == nil || w.Ready >= w.Desired || !w.StopsOldFirst && w.Kind != evidence.KindStatefulSet && w.Kind != evidence.KindDaemonSet {
			continue
		}
		own := lists.Where(set.Pods, func(pod *evidence.Pod) bool { return set.Top(evidence.KindPod, &pod.ObjectMeta) == target })
		if selector, err := metav1.LabelSelectorAsSelector(w.Selector); err == nil && w.Selector != nil && len(own) < int(w.Desired) {
			cluster.Request(evidence.Query{Kind: evidence.KindPod, Namespace: w.Namespace, Selector: selector.String()})
		}
		for _, pod := range own {
			if pod.ContextOnly {
				found = append(found, stuck(facts.NewPod(cluster, pod)))
			}
		}
	}
	return found
}
