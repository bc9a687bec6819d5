package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"io"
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
	ctx = context.WithValue(ctx, longRetryAfter{}, true)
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

// runOnce lists the latest state, never a cached one, and watches from there until the watch breaks off or expires.
func (w Watcher[T]) runOnce(ctx context.Context) error {
	l := listOf(w.Kind, w.Namespace, "")
	l.fields, l.asJSON = w.FieldSelector, true
	var list []T
	version, err := w.Client.eachItem(ctx, l, func(encoded item) error {
		object, err := w.Decode(encoded.data)
		list = append(list, object)
		return err
	})
	if err != nil {
		return err
	}
	body, err := w.Client.open(ctx, w.Client.request(l).Param(paramWatch, "true").Param("resourceVersion", version))
	if err != nil {
		return err
	}
	defer body.Close()
	w.Handle(WatchUpdate[T]{Listed: true, Objects: list})
	limited := &io.LimitedReader{R: body}
	decoder := json.NewDecoder(limited)
	next := func(event *metav1.WatchEvent) bool {
		limited.N = maxBody
		return decoder.Decode(event) == nil && event.Type != string(watch.Error)
	}
	for event := new(metav1.WatchEvent); next(event); event = new(metav1.WatchEvent) {
		object, err := w.Decode(event.Object.Raw)
		if err != nil {
			return err
		}
		w.Handle(WatchUpdate[T]{Objects: []T{object}, Deleted: event.Type == string(watch.Deleted)})
	}
	return nil
}

// IsTransient reports whether the same request may well succeed in a moment.
func IsTransient(err error) bool {
	if status, answered := errors.AsType[*apierrors.StatusError](err); answered {
		code := status.ErrStatus.Code
		return code >= http.StatusInternalServerError || code == http.StatusTooManyRequests || code == http.StatusGone
	}
	_, undecodable := errors.AsType[*json.UnmarshalTypeError](err)
	return err != nil && !undecodable && !untrusted(err) && !loginFailed(err) && !errors.Is(err, errRedirect) && !errors.Is(err, errNotAPI)
}

// isOpenWatch reports whether an answer is a stream that may rightly be silent, long and large.
func isOpenWatch(request *http.Request, response *http.Response) bool {
	return response.StatusCode == http.StatusOK && request.URL.Query().Has(paramWatch)
}
