package apply

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// deletionTimeout is how long an object may take to go, on top of its own grace period.
const deletionTimeout = 2 * time.Minute

// recreate replaces an object that cannot be changed.
type recreate fix.Recreate

func (r recreate) try(ctx context.Context, c *Change) error {
	live, err := c.getUnchanged(ctx, r.Ref)
	if err != nil {
		return err
	}
	// The PVC's own finalizer holds it only while a pod on a node uses it.
	if i := slices.IndexFunc(live.GetFinalizers(), func(name string) bool { return name != "kubernetes.io/pvc-protection" }); i >= 0 {
		return fmt.Errorf("%s has the finalizer %s, so it might never go and make room for its replacement", r.Ref, live.GetFinalizers()[i])
	}
	trial, err := patched(live, r.Patch, fix.TrialName)
	if err != nil {
		return err
	}
	if _, err := c.client.resource(r.Ref).Create(ctx, trial, metav1.CreateOptions{DryRun: dryRun}); err != nil {
		return err
	}
	return c.client.tryDelete(ctx, r.Ref)
}

func (r recreate) send(ctx context.Context, c *Change) error {
	// The user may have taken a while to answer.
	if err := r.try(ctx, c); err != nil {
		return err
	}
	live, err := c.getUnchanged(ctx, r.Ref)
	if err != nil {
		return err
	}
	replacement, err := patched(live, r.Patch)
	if err != nil {
		return err
	}
	c.written(r.Ref)
	c.undos = append(c.undos, undo{recreates: r.Ref, run: func(ctx context.Context) error { return r.restore(ctx, c, live) }})
	return r.replace(ctx, c, live, replacement)
}

func (r recreate) restore(ctx context.Context, c *Change, original *object) error {
	live, err := c.client.get(ctx, r.Ref)
	switch {
	case apierrors.IsNotFound(err):
		live = original
	case err != nil:
		return err
	case live.GetUID() == original.GetUID() && live.GetDeletionTimestamp() == nil:
		return nil
	case live.GetUID() != original.GetUID() && !slices.Contains(c.client.replacements, live.GetUID()):
		return fmt.Errorf("somebody else has replaced %s since", r.Ref)
	case r.Kind == evidence.KindJob:
		if finished, _, _ := unstructured.NestedInt64(live.Object, "status", "succeeded"); finished > 0 {
			return fmt.Errorf("%s has finished part of its work, which a new Job would repeat", r.Ref)
		}
	case r.Kind == evidence.KindClaim:
		if phase, _, _ := unstructured.NestedString(live.Object, "status", "phase"); phase != string(corev1.ClaimPending) {
			return keptError("PVC " + r.Name + " is kept as it is now, since it is bound and may hold data.")
		}
	}
	again, err := patched(original, fix.Recreate(r).Unpatched().Patch)
	if err != nil {
		return err
	}
	return r.replace(ctx, c, live, again)
}

func (r recreate) replace(ctx context.Context, c *Change, old, replacement *object) error {
	if err := c.client.deleteExactly(ctx, r.Ref, old.GetUID()); err != nil {
		return err
	}
	grace, _, _ := unstructured.NestedInt64(old.Object, "spec", "terminationGracePeriodSeconds")
	gone := func(ctx context.Context) (bool, error) {
		live, err := c.client.get(ctx, r.Ref)
		return apierrors.IsNotFound(err) || err == nil && live.GetUID() != old.GetUID(), nil
	}
	if err := wait.PollUntilContextTimeout(ctx, pollInterval, time.Duration(grace)*time.Second+deletionTimeout, true, gone); err != nil {
		return fmt.Errorf("%s was deleted, and has not gone: %w", r.Ref, err)
	}
	created, err := c.client.resource(r.Ref).Create(ctx, replacement, metav1.CreateOptions{FieldManager: c.manager()})
	if err == nil {
		c.client.replacements = append(c.client.replacements, created.GetUID())
	}
	return err
}

// patched makes an object to create from a live one and strategic merge patches.
func patched(live *object, patches ...string) (o *object, err error) {
	data := declared(live)
	for _, patch := range patches {
		if data, err = strategicpatch.StrategicMergePatch(data, []byte(patch), kinds.Of(live.GetKind()).New()); err != nil {
			return nil, err
		}
	}
	o = &object{}
	return o, o.UnmarshalJSON(data)
}
