package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

func (c *Change) checkAll(ctx context.Context) error {
	for _, precondition := range c.preconditions {
		live, err := c.client.get(ctx, precondition.Of)
		if err != nil && !apierrors.IsNotFound(err) {
			return err
		}
		if err := check(precondition, live); err != nil {
			return err
		}
	}
	return nil
}

// check takes nil for an object that does not exist.
func check(precondition fix.Precondition, live *object) error {
	value := ""
	if live != nil {
		var err error
		if value, err = field(live, precondition.Template); err != nil {
			return fmt.Errorf("reading %s: %w", precondition.Of, err)
		}
	}
	if (value == precondition.Value) == precondition.Not {
		return errors.New(precondition.Failure())
	}
	return nil
}

// getUnchanged reads an object for a write, and checks its preconditions on that very version.
func (c *Change) getUnchanged(ctx context.Context, ref evidence.Ref) (*object, error) {
	live, err := c.client.get(ctx, ref)
	for _, precondition := range c.preconditions {
		if err == nil && precondition.Of == ref {
			err = check(precondition, live)
		}
	}
	return live, err
}

// written drops an object's preconditions, which the change itself has now made false.
func (c *Change) written(ref evidence.Ref) {
	c.preconditions = slices.DeleteFunc(c.preconditions, func(p fix.Precondition) bool { return p.Of == ref })
}

func (c *Change) checkStillFailing(ctx context.Context) error {
	for _, name := range c.failing.Pods {
		err := wait.PollUntilContextTimeout(ctx, pollInterval, c.failing.Within, true, func(ctx context.Context) (bool, error) {
			pod, err := c.client.get(ctx, c.ref(evidence.KindPod, name))
			if err != nil {
				return false, err
			}
			ready, err := field(pod, fix.ReadyTemplate)
			return ready != "True", err
		})
		if ctx.Err() == nil && (wait.Interrupted(err) || apierrors.IsNotFound(err)) {
			return errors.New(c.failing.Failure())
		} else if err != nil {
			return err
		}
	}
	return nil
}

// Intact returns an error if somebody else has changed the target's pod template since this change did.
func (c *Change) Intact(ctx context.Context) error {
	if c.patchedTarget == nil {
		return nil
	}
	live, err := c.client.get(ctx, c.plan.Target.Ref)
	if err != nil {
		return err
	}
	for _, key := range []string{"template", "jobTemplate"} {
		was, _, _ := unstructured.NestedFieldNoCopy(c.patchedTarget.Object, "spec", key)
		if now, _, _ := unstructured.NestedFieldNoCopy(live.Object, "spec", key); !equality.Semantic.DeepEqual(was, now) {
			return fmt.Errorf("somebody else changed %s meanwhile", c.plan.Target.Ref)
		}
	}
	return nil
}
