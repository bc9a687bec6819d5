package gate

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// The pause before a feed is listed again doubles from the shortest to the longest, until a watch lasts.
const (
	shortestPause = 100 * time.Millisecond
	longestPause  = 3 * time.Second
)

// feed is the list and watch of one kind in one namespace.
type feed struct {
	kind, namespace string
	// name, if set, is the only object of interest.
	name string
	// optional marks a kind that the cluster may lack, or the user may not be allowed to watch.
	optional bool
}

func (f feed) String() string {
	return fmt.Sprintf("%s in namespace %s", kinds.Of(f.kind).Resource, f.namespace)
}

func (f feed) fields() string {
	switch {
	case f.kind == evidence.KindEvent:
		return "type=Warning"
	case f.name != "":
		return fields.OneTermEqualSelector("metadata.name", f.name).String()
	default:
		return ""
	}
}

// change is news from a feed: its whole list, one object, or why it cannot be read.
type change struct {
	feed    feed
	list    []*object
	object  *object
	deleted bool
	err     error
}

// follower keeps one feed coming. An informer would hide the gaps in it, during which the gate must not judge.
type follower struct {
	feed    feed
	cluster Cluster
	changes chan<- change
}

// run lists and watches until the context ends. However a watch ends, a new list makes up for what was missed.
func (f *follower) run(ctx context.Context) {
	for pause := shortestPause; ; pause = min(2*pause, longestPause) {
		began := time.Now()
		if err := f.follow(ctx); err != nil {
			f.send(ctx, change{err: err})
		} else if time.Since(began) > longestPause {
			pause = shortestPause
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (f *follower) follow(ctx context.Context) error {
	exchange, cancel := context.WithCancel(ctx)
	defer cancel()
	items, events, err := f.cluster.ListAndWatch(exchange, f.feed.kind, f.feed.namespace, f.feed.fields())
	if err != nil {
		return err
	}
	list := make([]*object, len(items))
	for i, item := range items {
		if list[i], err = decode(f.feed.kind, item); err != nil {
			return err
		}
	}
	f.send(ctx, change{list: list})
	for event := range events {
		o, err := decode(f.feed.kind, event.Object.Raw)
		if err != nil {
			return err
		}
		f.send(ctx, change{object: o, deleted: event.Type == string(watch.Deleted)})
	}
	return nil
}

func (f *follower) send(ctx context.Context, c change) {
	c.feed = f.feed
	select {
	case f.changes <- c:
	case <-ctx.Done():
	}
}

// transient reports whether the server is there, but cannot answer for the moment.
func transient(err error) bool {
	return apierrors.IsInternalError(err) || apierrors.IsServiceUnavailable(err) || apierrors.IsTooManyRequests(err) ||
		apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err) || apierrors.IsResourceExpired(err) || apierrors.IsGone(err)
}
