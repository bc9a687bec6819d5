package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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
	objects  []object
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
	var err error
	d.objects, err = d.list(ctx, d.kind)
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

// restore deletes the dependents that have come since, unless they serve, and brings back the revisions that served.
func (d *dependents) restore(ctx context.Context) error {
	d.client.awaitObserved(ctx, d.workload.Ref())
	now, nowErr := d.list(ctx, d.kind)
	pods, podsErr := d.list(ctx, evidence.KindPod)
	if err := errors.Join(nowErr, podsErr); err != nil {
		return err
	}
	var errs []error
	for _, o := range lists.Where(now, func(o object) bool { return metav1.IsControlledBy(&o, d.workload) }) {
		serves := slices.ContainsFunc(pods, func(pod object) bool {
			return (pod.GetUID() == o.GetUID() || metav1.IsControlledBy(&pod, &o)) && isServing(&pod)
		})
		if !serves && withUID(d.objects, o.GetUID()) == nil {
			errs = append(errs, d.client.deleteExactly(ctx, evidence.RefOf(d.kind, &o), o.GetUID()))
		}
	}
	// This comes last, or the controller would count too many pods and scale it down again.
	for _, before := range d.objects {
		switch o := withUID(now, before.GetUID()); {
		case !metav1.IsControlledBy(&before, d.workload):
		case o != nil:
			errs = append(errs, d.scaleBack(ctx, &before, o))
		case d.kind == evidence.KindPod && isServing(&before):
			errs = append(errs, fmt.Errorf("%s served, and the rollout replaced it; `rollout undo` leads to an earlier revision", before.GetName()))
		}
	}
	return errors.Join(errs...)
}

func withUID(objects []object, uid types.UID) *object {
	return lists.Find(objects, func(o object) bool { return o.GetUID() == uid })
}

// scaleBack restores a ReplicaSet that served. A pod of the fix that was Ready for a moment is enough to have it scaled down.
func (d *dependents) scaleBack(ctx context.Context, before, now *object) error {
	served, _, _ := unstructured.NestedInt64(before.Object, "status", "readyReplicas")
	if replicas, _, _ := unstructured.NestedInt64(now.Object, "spec", "replicas"); replicas >= served {
		return nil
	}
	patch := fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, served)
	_, err := d.client.resource(evidence.RefOf(d.kind, now)).Patch(ctx, now.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// isServing does not count a pod that is Ready between two crashes.
func isServing(o *object) bool {
	var pod corev1.Pod
	return runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &pod) == nil && evidence.Ready(&pod) &&
		!slices.ContainsFunc(evidence.Statuses(&pod), func(status corev1.ContainerStatus) bool { return status.RestartCount > 0 })
}
