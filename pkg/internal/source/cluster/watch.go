package cluster

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"net/http"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

const paramWatch = "watch"

// ListAndWatch reads the latest state of a kind in a namespace, never a cached one, and starts a watch from there.
// The objects are JSON. The watch ends with the context, or when it breaks off or expires; only a new list shows what came after.
func (c *Client) ListAndWatch(ctx context.Context, kind, namespace, fieldSelector string) ([][]byte, iter.Seq[metav1.WatchEvent], error) {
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
