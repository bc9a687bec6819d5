package apply

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// create makes an object. It fails if there is one of that name.
type create struct {
	evidence.Ref
	// content needs no kind and no metadata.
	content runtime.Object
	// keep, if set, says why the undo leaves the object in place.
	keep string
}

func (r create) try(ctx context.Context, c *Change) error {
	// A binding's role is not found, since that too was only tried.
	if _, err := r.post(ctx, c, dryRun); err != nil && !apierrors.IsNotFound(err) {
		return err
	}
	return c.client.tryDelete(ctx, r.Ref)
}

func (r create) send(ctx context.Context, c *Change) error {
	// This undo comes after the write: only the uid shows that the object is not somebody else's.
	created, err := r.post(ctx, c, nil)
	if err != nil {
		return err
	}
	c.undos = append(c.undos, undo{run: func(ctx context.Context) error {
		if r.keep != "" {
			return keptError(r.keep)
		}
		return c.client.deleteExactly(ctx, r.Ref, created.GetUID())
	}})
	return nil
}

func (r create) post(ctx context.Context, c *Change, dryRun []string) (*object, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(r.content)
	if err != nil {
		return nil, err
	}
	o := &object{Object: fields}
	o.SetAPIVersion(typeOf(r.Kind).APIVersion)
	o.SetKind(r.Kind)
	o.SetName(r.Name)
	return c.client.resource(r.Ref).Create(ctx, o, metav1.CreateOptions{DryRun: dryRun, FieldManager: defaultManager})
}
