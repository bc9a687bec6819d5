// Package apply carries out a fix's plan through the API, and takes it back. It is the only code that writes to a cluster.
package apply

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// ErrUnsupported means that a plan has an operation that only its commands can carry out.
var ErrUnsupported = errors.New("only its commands can apply it")

// request is one change to one object.
type request interface {
	// try has the server check the request, and the right to take it back.
	try(ctx context.Context, c *Change) error
	// send records its undo before it writes, since a write may succeed although its answer is lost.
	send(ctx context.Context, c *Change) error
}

// undo takes back one request. It does nothing if the request had no effect.
type undo struct {
	run func(context.Context) error
	// recreates is the object that run puts back whole, if any.
	recreates evidence.Ref
}

// Change is a plan as API requests.
type Change struct {
	client   *Client
	plan     fix.Plan
	requests []request
	// preconditions are those of the objects that have not been written to yet.
	preconditions []fix.Precondition
	failing       fix.StillFailing
	undos         []undo
	// patchedTarget is the target as the change left it, or nil if it was not patched.
	patchedTarget *object
	// restorePace puts minReadySeconds back, if SlowRollout raised it.
	restorePace func(context.Context) error
	// secrets are the values that were generated or copied.
	secrets []string
	// before is nil if the change can leave no pods behind.
	before *dependents
}

// Prepare checks the plan's preconditions, and tries each of its requests as a dry run. It changes nothing.
func (c *Client) Prepare(ctx context.Context, plan fix.Plan) (*Change, error) {
	change := &Change{client: c, plan: plan}
	if err := change.translate(ctx); err != nil {
		return nil, err
	}
	if err := change.checkAll(ctx); err != nil {
		return nil, err
	}
	for _, r := range change.requests {
		if err := r.try(ctx, change); err != nil {
			return nil, change.mask(err)
		}
	}
	return change, nil
}

// Apply makes the change, unless an object is no longer as it was read. After an error, part of it may be in place.
func (c *Change) Apply(ctx context.Context) (err error) {
	if err = c.checkStillFailing(ctx); err != nil {
		return err
	}
	if err = c.checkAll(ctx); err != nil {
		return err
	}
	if c.before, err = c.listDependents(ctx); err != nil {
		return err
	}
	for _, r := range c.requests {
		// A request that has begun is seen through, so that it is known what to take back.
		if err = ctx.Err(); err == nil {
			err = r.send(context.WithoutCancel(ctx), c)
		}
		if err != nil {
			return c.mask(err)
		}
	}
	return nil
}

// Wrote reports whether Apply got as far as a write.
func (c *Change) Wrote() bool { return len(c.undos) > 0 }

// keptError says why an undo leaves an object in place on purpose.
type keptError string

func (e keptError) Error() string { return string(e) }

// Revert takes back changes to one target, the last first. The notes name what it leaves on purpose.
// It stops at the first error, since an object that is still changed may need those that were created for it.
func Revert(ctx context.Context, changes []*Change) (notes []string, err error) {
	var undos []undo
	var before *dependents
	for _, change := range changes {
		before = cmp.Or(before, change.before)
		for _, u := range change.undos {
			// The object goes straight back to its first state, so that no state in between runs again.
			if u.recreates.Name == "" || !slices.ContainsFunc(undos, func(earlier undo) bool { return earlier.recreates == u.recreates }) {
				undos = append(undos, u)
			}
		}
	}
	for _, u := range slices.Backward(undos) {
		err := u.run(ctx)
		if kept, ok := errors.AsType[keptError](err); ok {
			notes = append(notes, string(kept))
		} else if err != nil {
			return notes, err
		}
	}
	if before != nil {
		if err := before.restore(ctx); err != nil {
			notes = append(notes, "The template is as it was, but its pods may not be: "+err.Error())
		}
	}
	return notes, nil
}

// LacksRight reports whether the user may not make a request, as opposed to its content being refused.
func LacksRight(err error) bool {
	return apierrors.IsUnauthorized(err) ||
		apierrors.IsForbidden(err) && (strings.Contains(err.Error(), `" cannot `) || strings.Contains(err.Error(), "not currently held"))
}

// mask keeps a refusal from quoting a value that no report knows to be secret.
func (c *Change) mask(err error) error {
	for _, secret := range c.secrets {
		if strings.Contains(err.Error(), secret) {
			err = errors.New(strings.ReplaceAll(err.Error(), secret, evidence.Masked))
		}
	}
	return err
}
