package apply

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// slowRollout raises minReadySeconds. Otherwise a pod that is Ready for a moment before it crashes is enough
// for the controller to replace one that serves.
type slowRollout struct{ seconds int64 }

// SlowRollout has each new pod stay Ready for a while before the next old one goes, until RestorePace is called.
// It reports false if the change starts no rolling update.
func (c *Change) SlowRollout(minReady time.Duration) bool {
	rolling := []string{evidence.KindDeployment, evidence.KindStatefulSet, evidence.KindDaemonSet}
	if c.plan.After == nil || !slices.Contains(rolling, c.plan.Target.Kind) {
		return false
	}
	c.requests = slices.Insert(c.requests, 0, request(slowRollout{int64(minReady.Seconds())}))
	return true
}

// try has nothing to add to the dry run of the change itself, which patches the same object.
func (slowRollout) try(context.Context, *Change) error { return nil }

func (s slowRollout) send(ctx context.Context, c *Change) error {
	live, err := c.getUnchanged(ctx, c.plan.Target.Ref)
	if err != nil {
		return err
	}
	if own, _, _ := unstructured.NestedInt64(live.Object, "spec", "minReadySeconds"); own >= s.seconds {
		return nil
	}
	err = mergePatch(c.plan.Target.Ref, s.seconds, "spec", "minReadySeconds").send(ctx, c)
	if len(c.undos) > 0 {
		c.restorePace = c.undos[0].run
	}
	return err
}

// RestorePace puts minReadySeconds back, and leaves the rest of the change in place.
func (c *Change) RestorePace(ctx context.Context) error {
	if c.restorePace == nil {
		return nil
	}
	return c.restorePace(ctx)
}
