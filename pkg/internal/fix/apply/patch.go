package apply

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// patch changes an object in place.
type patch struct {
	evidence.Ref
	fix.Patch
}

func (p patch) try(ctx context.Context, c *Change) error {
	options := metav1.PatchOptions{DryRun: dryRun, FieldManager: c.manager()}
	_, err := c.client.resource(p.Ref).Patch(ctx, p.Name, p.Type, []byte(p.Data), options)
	return err
}

// send tries again after a conflict, which a change of status causes too. The preconditions decide whether it still may.
func (p patch) send(ctx context.Context, c *Change) error {
	defer c.written(p.Ref)
	recorded := len(c.undos)
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		c.undos = c.undos[:recorded]
		before, err := c.getUnchanged(ctx, p.Ref)
		if err != nil {
			return err
		}
		after, err := p.sendTo(ctx, c, before, dryRun)
		if err != nil {
			return err
		}
		c.undos = append(c.undos, undo{run: func(ctx context.Context) error { return c.restore(ctx, p.Ref, before, after) }})
		if p.Ref == c.plan.Target.Ref {
			c.patchedTarget = after
		}
		if c.plan.FieldManager != "" {
			return c.applyWhole(ctx, p, after)
		}
		_, err = p.sendTo(ctx, c, before, nil)
		return err
	})
}

// sendTo patches that version of the object, and no other.
func (p patch) sendTo(ctx context.Context, c *Change, version *object, dryRun []string) (_ *object, err error) {
	pinned, _ := json.Marshal(version.GetResourceVersion()) // a string cannot fail
	data := fmt.Appendf(nil, `[{"op":"replace","path":"/metadata/resourceVersion","value":%s},%s`, pinned, p.Data[1:])
	if p.Type != types.JSONPatchType {
		if data, err = jsonpatch.MergeMergePatches([]byte(p.Data), fmt.Appendf(nil, `{"metadata":{"resourceVersion":%s}}`, pinned)); err != nil {
			return nil, err
		}
	}
	return c.client.resource(p.Ref).Patch(ctx, p.Name, p.Type, data, metav1.PatchOptions{DryRun: dryRun, FieldManager: c.manager()})
}

// restore puts back the fields that differ between two versions, unless somebody has changed one of them since.
// It uses a JSON merge patch, which replaces lists whole, so that even their order is as it was.
func (c *Change) restore(ctx context.Context, ref evidence.Ref, before, after *object) error {
	forward, forwardErr := jsonpatch.CreateMergePatch(declared(before), declared(after))
	backward, backwardErr := jsonpatch.CreateMergePatch(declared(after), declared(before))
	if err := errors.Join(forwardErr, backwardErr); err != nil {
		return err
	}
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		live, err := c.client.get(ctx, ref)
		switch {
		case err != nil:
			return err
		case has(live, backward):
		case live.GetUID() != before.GetUID() || !has(live, forward):
			return fmt.Errorf("somebody else has changed %s since", ref)
		default:
			if live, err = (patch{ref, fix.Patch{Type: types.MergePatchType, Data: string(backward)}}).sendTo(ctx, c, live, nil); err != nil {
				return err
			}
		}
		return c.restoreManagers(ctx, ref, before, live)
	})
}

// restoreManagers gives the fields back to their managers. Otherwise their next server-side apply would meet a conflict.
func (c *Change) restoreManagers(ctx context.Context, ref evidence.Ref, before, live *object) error {
	managers := before.GetManagedFields()
	if len(managers) == 0 || !equality.Semantic.DeepEqual(before.Object["spec"], live.Object["spec"]) {
		return nil
	}
	data, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{ManagedFields: managers}})
	if err == nil {
		_, err = patch{ref, fix.Patch{Type: types.MergePatchType, Data: string(data)}}.sendTo(ctx, c, live, nil)
	}
	return err
}

// has reports whether a merge patch would change nothing.
func has(o *object, patch []byte) bool {
	patched, err := jsonpatch.MergePatch(declared(o), patch)
	return err == nil && jsonpatch.Equal(declared(o), patched)
}

// declared is an object's JSON without the fields that the server keeps up.
func declared(o *object) []byte {
	o = o.DeepCopy()
	delete(o.Object, "status")
	for _, key := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"} {
		unstructured.RemoveNestedField(o.Object, "metadata", key)
	}
	unstructured.RemoveNestedField(o.Object, "metadata", "annotations", appsv1.DeprecatedTemplateGeneration)
	data, _ := o.MarshalJSON() // it was decoded from JSON
	return data
}
