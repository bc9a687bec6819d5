package apply

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// applyWhole writes an object as the plan's field manager would have applied it, so that this manager can change it again.
// The object's resource version still has to be the live one.
func (c *Change) applyWhole(ctx context.Context, p patch, patched *object) error {
	o := patched.DeepCopy()
	delete(o.Object, "status")
	o.SetManagedFields(nil)
	_, err := c.client.resource(p.Ref).Apply(ctx, p.Name, o, metav1.ApplyOptions{FieldManager: c.manager(), Force: true})
	return err
}
