package gate

import (
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

const (
	// firstListAttempts is how often a server that is busy or out of reach is asked for the first list of a kind.
	firstListAttempts = 7
	// updateBuffer lets a burst of updates be evaluated together.
	updateBuffer = 256
)

// watch is the list and watch of one kind in one namespace.
type watch struct {
	kind, namespace string
	// name, if set, is the only object of interest.
	name string
	// optional marks a kind that the cluster may lack, or the user may not be allowed to watch.
	optional bool
}

func (w watch) String() string {
	return fmt.Sprintf("%s in namespace %s", kinds.Of(w.kind).Resource, w.namespace)
}

func (w watch) fieldSelector() string {
	switch {
	case w.kind == evidence.KindEvent:
		return "type=Warning"
	case w.kind == evidence.KindSecret:
		return cluster.ApplicationSecrets
	case w.name != "":
		return fields.OneTermEqualSelector("metadata.name", w.name).String()
	default:
		return ""
	}
}

type watchUpdate struct {
	watch watch
	cluster.WatchUpdate[metav1.Object]
}

// watcher keeps a cache up to date, and knows when it is not.
type watcher struct {
	*cache
	client  *cluster.Client
	watches []watch

	updates chan watchUpdate
	stop    context.CancelFunc
	// since is when the watches were started. Once all are synced, the cache is at least as new as that.
	since time.Time
	// unsynced has the watches that await a list, each with the errors that it has met.
	unsynced map[watch][]error
	// forbidden has the optional watches that were refused.
	forbidden []watch
}

func newWatcher(client *cluster.Client, watches []watch) *watcher {
	return &watcher{cache: newCache(), client: client, watches: watches, stop: func() {}}
}

// CanWatch returns the error with which a gate of that scope would fail to start, if any.
func CanWatch(ctx context.Context, client *cluster.Client, scope Scope) (err error) {
	w := newWatcher(client, scope.watches())
	w.start(ctx)
	defer w.stop()
	for err == nil && !w.started {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case update := <-w.updates:
			err = w.apply(update)
		}
	}
	return err
}

// start starts or restarts every watch, each with a new list.
func (w *watcher) start(ctx context.Context) {
	w.stop()
	ctx, w.stop = context.WithCancel(ctx)
	updates := make(chan watchUpdate, updateBuffer)
	w.updates, w.since, w.unsynced = updates, time.Now(), map[watch][]error{}
	for _, one := range w.watches {
		w.unsynced[one] = nil
		go cluster.Watcher[metav1.Object]{
			Client: w.client, Kind: one.kind, Namespace: one.namespace, FieldSelector: one.fieldSelector(),
			Decode: func(data []byte) (metav1.Object, error) { return decode(one.kind, data) },
			Handle: func(update cluster.WatchUpdate[metav1.Object]) {
				select {
				case updates <- watchUpdate{one, update}:
				case <-ctx.Done():
				}
			},
		}.Run(ctx)
	}
}

// relist restarts the watches of a gate that has started, and reports whether they were in sync again in time.
func (w *watcher) relist(ctx context.Context, timeout time.Duration) bool {
	w.start(ctx)
	for deadline := time.After(timeout); !w.synced(); {
		select {
		case <-deadline:
			return false
		case update := <-w.updates:
			_ = w.apply(update) // only the first lists can fail
		}
	}
	return true
}

// applyQueued applies an update and those that are queued behind it. An error means that the gate cannot start.
func (w *watcher) applyQueued(first watchUpdate) error {
	err := w.apply(first)
	for queued := len(w.updates); err == nil && queued > 0; queued-- {
		err = w.apply(<-w.updates)
	}
	return err
}

func (w *watcher) apply(u watchUpdate) error {
	switch {
	case !slices.Contains(w.watches, u.watch):
	case u.Err != nil:
		if err := w.recordError(u.watch, u.Err); err != nil {
			return err
		}
	default:
		if w.update(u, time.Now()); u.Listed {
			delete(w.unsynced, u.watch)
		}
	}
	w.started = w.started || len(w.unsynced) == 0
	return nil
}

// recordError never gives up once the gate has started: a server that restarts refuses even valid requests for a while.
func (w *watcher) recordError(failed watch, err error) error {
	explained := w.client.Explain(err, failed.String())
	w.unsynced[failed] = append(w.unsynced[failed], explained)
	switch {
	case w.started, cluster.IsTransient(err) && len(w.unsynced[failed]) < firstListAttempts:
		return nil
	case apierrors.IsNotFound(err) && !failed.optional:
		return fmt.Errorf("this cluster has no %s", kinds.Of(failed.kind).Resource)
	case apierrors.IsNotFound(err):
	case apierrors.IsForbidden(err) && failed.optional:
		w.forbidden = append(w.forbidden, failed)
	default:
		return explained
	}
	delete(w.unsynced, failed)
	w.watches = slices.DeleteFunc(w.watches, func(other watch) bool { return other == failed })
	return nil
}

// notes says what the gate may not watch.
func (w *watcher) notes() []v1.Note {
	return lists.Map(lists.GroupBy(w.forbidden, func(one watch) string { return one.namespace }), func(refused []watch) v1.Note {
		resources := slices.Sorted(slices.Values(lists.Map(refused, func(one watch) string { return kinds.Of(one.kind).Resource })))
		text := fmt.Sprintf("The gate may not list and watch %s in namespace %s.", prose.And(resources), refused[0].namespace)
		return v1.Note{Code: v1.NoteForbidden, Text: text}
	})
}

// synced reports whether the cache is up to date. Events only prompt diagnoses, so they are not waited for.
func (w *watcher) synced() bool {
	for one := range w.unsynced {
		if one.kind != evidence.KindEvent {
			return false
		}
	}
	return w.started
}

// outage is the error that keeps the cache from being synced, if there is one.
func (w *watcher) outage() error {
	for _, one := range w.watches {
		if errs := w.unsynced[one]; len(errs) > 0 && one.kind != evidence.KindEvent {
			return errs[len(errs)-1]
		}
	}
	return nil
}
