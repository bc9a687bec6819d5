package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/internal/standin"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func TestWatcherListsAgainAfterEveryGap(t *testing.T) {
	server := standin.New(t)
	server.AddYAML("{apiVersion: v1, kind: Pod, metadata: {name: a}}")
	client, err := Connect(server.Flags())
	if err != nil {
		t.Fatal(err)
	}
	stream := func(events string) standin.Fault {
		return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprint(w, events)
		}
	}
	watches := []standin.Fault{
		stream(`{"type":"ADDED","object":{"metadata":{"name":"b"}}} {"type":"DELETED","object":{"metadata":{"name":"b"}}} {"type":"MODI`),
		stream(`{"type":"ERROR","object":{"kind":"Status","code":410}}`),
		stream(`{"type":"ADDED","object":{"metadata":7}}`),
		standin.Refuse(http.StatusServiceUnavailable),
	}
	var opened atomic.Int32
	server.Break("pods", func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		if r.URL.Query().Has(paramWatch) {
			watches[min(int(opened.Add(1)), len(watches))-1](w, r, normal)
		} else {
			normal.ServeHTTP(w, r)
		}
	})

	want := []string{"list a", "change b", "delete b", "list a", "list a", "error", "transient error"}
	var got []string
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	Watcher[string]{
		Client: client, Kind: evidence.KindPod, Namespace: standin.Namespace,
		Decode: func(data []byte) (string, error) {
			var object metav1.PartialObjectMetadata
			err := json.Unmarshal(data, &object)
			return object.Name, err
		},
		Handle: func(update WatchUpdate[string]) {
			if got = append(got, describeUpdate(update)); len(got) == len(want) {
				stop()
			}
		},
	}.Run(ctx)
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func describeUpdate(update WatchUpdate[string]) string {
	switch names := strings.Join(update.Objects, " "); {
	case IsTransient(update.Err):
		return "transient error"
	case update.Err != nil:
		return "error"
	case update.Listed:
		return "list " + names
	case update.Deleted:
		return "delete " + names
	default:
		return "change " + names
	}
}
