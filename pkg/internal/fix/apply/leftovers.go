package apply

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// dependents are the pods or ReplicaSets that a workload had before a change. Putting its template back does not
// remove those that the change brought: a StatefulSet waits for a broken pod, and a Deployment for the restored one.
type dependents struct {
	client   *Client
	workload *evidence.Workload
	kind     string
	uids     []types.UID
}

// listDependents returns nil if the change can leave nothing behind.
func (c *Change) listDependents(ctx context.Context) (*dependents, error) {
	t := c.plan.Target
	d := &dependents{client: c.client, workload: t.Workload, kind: evidence.KindPod}
	if t.Kind == evidence.KindDeployment {
		d.kind = evidence.KindReplicaSet
	} else if c.plan.After == nil || !t.KeepsBrokenPods() {
		return nil, nil
	}
	owned, err := d.list(ctx, d.kind)
	d.uids = lists.Map(owned, func(o object) types.UID { return o.GetUID() })
	return d, err
}

func (d *dependents) list(ctx context.Context, kind string) ([]object, error) {
	found, err := d.client.resource(evidence.Ref{Kind: kind, Namespace: d.workload.Namespace}).
		List(ctx, metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(d.workload.Selector)})
	if err != nil {
		return nil, err
	}
	return found.Items, nil
}

// deleteLeftovers deletes the dependents that have come since, unless they serve.
func (d *dependents) deleteLeftovers(ctx context.Context) error {
	d.client.awaitObserved(ctx, d.workload.Ref())
	now, err := d.list(ctx, d.kind)
	if err != nil {
		return err
	}
	pods, err := d.list(ctx, evidence.KindPod)
	for _, o := range now {
		serves := slices.ContainsFunc(pods, func(pod object) bool {
			return (pod.GetUID() == o.GetUID() || metav1.IsControlledBy(&pod, &o)) && isServing(&pod)
		})
		if err == nil && !serves && !slices.Contains(d.uids, o.GetUID()) && metav1.IsControlledBy(&o, d.workload) {
			err = d.client.deleteExactly(ctx, evidence.RefOf(d.kind, &o), o.GetUID())
		}
	}
	return err
}

// isServing does not count a pod that is Ready between two crashes.
func isServing(o *object) bool {
	var pod corev1.Pod
	return runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &pod) == nil && evidence.Ready(&pod) &&
		!slices.ContainsFunc(evidence.Statuses(&pod), func(status corev1.ContainerStatus) bool { return status.RestartCount > 0 })
}
