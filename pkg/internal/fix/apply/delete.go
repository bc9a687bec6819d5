package apply

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// observeTimeout is how long a controller may take to notice a new template.
const observeTimeout = 15 * time.Second

// deletion deletes a failing pod, or a Job that cannot start. Its controller makes another, so its undo only records the write.
type deletion struct {
	evidence.Ref
	uid types.UID
}

func (d deletion) try(ctx context.Context, c *Change) error { return c.client.tryDelete(ctx, d.Ref) }

func (d deletion) send(ctx context.Context, c *Change) error {
	c.client.awaitObserved(ctx, c.plan.Target.Ref)
	c.undos = append(c.undos, undo{run: func(context.Context) error { return nil }})
	return c.client.deleteExactly(ctx, d.Ref, d.uid)
}

// awaitObserved waits until a controller knows its latest template, so that it does not make the next pod from the old one.
func (c *Client) awaitObserved(ctx context.Context, workload evidence.Ref) {
	// If the controller is slow, deleting the pod is still the best that can be done.
	_ = wait.PollUntilContextTimeout(ctx, pollInterval, observeTimeout, true, func(ctx context.Context) (bool, error) {
		live, err := c.get(ctx, workload)
		if err != nil {
			return false, err
		}
		observed, reported, err := unstructured.NestedInt64(live.Object, "status", "observedGeneration")
		return !reported || observed >= live.GetGeneration(), err
	})
}
