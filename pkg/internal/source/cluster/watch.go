package cluster

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"net/http"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

const paramWatch = "watch"

// The delay before a new list doubles from the least to the most, until a watch lasts.
const (
	minRelistDelay = 100 * time.Millisecond
	maxRelistDelay = 3 * time.Second
)

// WatchUpdate is one message from a Watcher: an error, or a whole list, or one object that has changed.
type WatchUpdate[T any] struct {
	// Err means that changes are being missed until the next list.
	Err error
	// Listed means that Objects are all that exist. Otherwise there is one, which has changed or is Deleted.
	Listed, Deleted bool
	Objects         []T
}

// Watcher lists and watches one kind in one namespace. Unlike an informer, it reports the gaps in what it has seen.
type Watcher[T any] struct {
	Client                         *Client
	Kind, Namespace, FieldSelector string
	// Decode reads one object from its JSON.
	Decode func([]byte) (T, error)
	Handle func(WatchUpdate[T])
}

// Run lists and watches until the context ends. However a watch ends, a new list makes up for what was missed.
func (w Watcher[T]) Run(ctx context.Context) {
	for delay := minRelistDelay; ; delay = min(2*delay, maxRelistDelay) {
		began := time.Now()
		if err := w.runOnce(ctx); err != nil {
			w.Handle(WatchUpdate[T]{Err: err})
		} else if time.Since(began) > maxRelistDelay {
			delay = minRelistDelay
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(delay):
		}
	}
}

func (w Watcher[T]) runOnce(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	items, events, err := w.Client.listAndWatch(ctx, w.Kind, w.Namespace, w.FieldSelector)
	if err != nil {
		return err
	}
	list := make([]T, len(items))
	for i, item := range items {
		if list[i], err = w.Decode(item); err != nil {
			return err
		}
	}
	w.Handle(WatchUpdate[T]{Listed: true, Objects: list})
	for event := range events {
		object, err := w.Decode(event.Object.Raw)
		if err != nil {
			return err
		}
		w.Handle(WatchUpdate[T]{Objects: []T{object}, Deleted: event.Type == string(watch.Deleted)})
	}
	return nil
}

// IsTransient reports whether the server is there, but cannot answer for the moment.
func IsTransient(err error) bool {
	return apierrors.IsInternalError(err) || apierrors.IsServiceUnavailable(err) || apierrors.IsTooManyRequests(err) ||
		apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err) || apierrors.IsResourceExpired(err) || apierrors.IsGone(err)
}

// listAndWatch reads the latest state, never a cached one, and starts a watch from there.
// The watch ends with the context, or when it breaks off or expires.
func (c *Client) listAndWatch(ctx context.Context, kind, namespace, fieldSelector string) ([][]byte, iter.Seq[metav1.WatchEvent], error) {
	l := listOf(kind, namespace, "")
	l.fields, l.asJSON = fieldSelector, true
	var objects [][]byte
	version, err := c.eachItem(ctx, l, func(object item) error {
		objects = append(objects, object.data)
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	body, err := c.open(ctx, c.request(l).Param(paramWatch, "true").Param("resourceVersion", version))
	if err != nil {
		return nil, nil, err
	}
	return objects, func(yield func(metav1.WatchEvent) bool) {
		defer body.Close()
		limited := &io.LimitedReader{R: body}
		for decoder := json.NewDecoder(limited); ; {
			var event metav1.WatchEvent
			limited.N = maxBody // for each event
			if decoder.Decode(&event) != nil || event.Type == string(watch.Error) || !yield(event) {
				return
			}
		}
	}, nil
}

// isOpenWatch reports whether an answer is a stream that may rightly be silent, long and large.
func isOpenWatch(request *http.Request, response *http.Response) bool {
	return response.StatusCode == http.StatusOK && request.URL.Query().Has(paramWatch)
}
