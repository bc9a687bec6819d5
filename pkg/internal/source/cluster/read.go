package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

const (
	acceptJSON     = "application/json"
	acceptProtobuf = "application/vnd.kubernetes.protobuf, application/json"
	acceptMetadata = "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1, " +
		"application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1, application/json"

	pageSize = 500
	// largeKindPageSize is for the kinds whose objects may have 1 MiB each.
	largeKindPageSize = 50
	// maxPages ends a list that never does. It leaves room for more pods than a cluster can run.
	maxPages = 1000
)

var errEndlessList = errors.New("the list does not end")

// lookup is a query, with the further ways in which the API can narrow it.
type lookup struct {
	evidence.Query
	fields string
	// namesOnly asks for metadata alone.
	namesOnly bool
	// asJSON is for a reader that wants the objects still encoded.
	asJSON bool
	// cached lets the server answer from its watch cache, which may be a moment behind but spares it reading etcd.
	cached bool
	// whole is how many pods are kept whole although they are healthy.
	whole int
	// unbounded lifts the limit on the number of objects that collect keeps.
	unbounded bool
	// skip, if set, drops objects before they are decoded.
	skip func(item) bool
	// wanted, if set, picks the objects that collect keeps. It runs within a task, and so must not touch the set.
	wanted func(evidence.Object) bool
}

func listOf(kind, namespace, selector string) lookup {
	return lookup{Query: evidence.Query{Kind: kind, Namespace: namespace, Selector: selector}}
}

func (c *Client) request(l lookup) *rest.Request {
	resource := kinds.Of(l.Kind)
	accept := acceptProtobuf
	if _, typed := resource.New().(message); !typed || l.asJSON {
		accept = acceptJSON
	}
	if l.namesOnly {
		accept = acceptMetadata
	}
	request := c.api.Get().AbsPath(resource.Prefix()).NamespaceIfScoped(l.Namespace, !resource.ClusterScoped).Resource(resource.Resource)
	request.SetHeader("Accept", accept)
	if l.Name != "" {
		return request.Name(l.Name)
	}
	size := pageSize
	if resource.Large {
		size = largeKindPageSize
	}
	request.Param("limit", strconv.Itoa(size))
	if l.Selector != "" {
		request.Param("labelSelector", l.Selector)
	}
	if l.fields != "" {
		request.Param("fieldSelector", l.fields)
	}
	return request
}

// each visits the objects that a lookup selects, one at a time, so that the caller keeps only what it needs.
func (c *Client) each(ctx context.Context, l lookup, visit func(kinds.Object) error) error {
	newObject := kinds.Of(l.Kind).New
	if newObject == nil {
		return fmt.Errorf("%q is not a kind that can be read", l.Kind)
	}
	if l.namesOnly {
		newObject = kinds.New[metav1.PartialObjectMetadata]
	}
	use := func(encoded item) error {
		if l.skip != nil && l.skip(encoded) {
			return nil
		}
		object := newObject()
		if err := encoded.decode(object); err != nil {
			return err
		}
		return visit(object)
	}
	if l.Name == "" {
		_, err := c.eachItem(ctx, l, use)
		return err
	}
	body, err := c.read(ctx, c.request(l))
	if err != nil {
		return err
	}
	object, err := unwrap(body)
	if err != nil {
		return err
	}
	return use(object)
}

// eachItem pages through a list, and returns its resource version. The next page is on its way while this one is decoded.
func (c *Client) eachItem(ctx context.Context, l lookup, use func(item) error) (string, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pages := make(chan []item)
	var version string
	var failed error
	go func() {
		defer close(pages)
		version, failed = c.page(ctx, l, pages)
	}()
	for items := range pages {
		for _, encoded := range items {
			if err := use(encoded); err != nil {
				return "", err
			}
		}
	}
	return version, failed
}

func (c *Client) page(ctx context.Context, l lookup, pages chan<- []item) (version string, err error) {
	token := ""
	for range maxPages {
		request := c.request(l)
		if token != "" {
			request.Param("continue", token)
		} else if l.cached {
			// Version 0 would say the same, but turns paging off.
			request.Param("resourceVersion", "1").Param("resourceVersionMatch", string(metav1.ResourceVersionMatchNotOlderThan))
		}
		body, err := c.read(ctx, request)
		if token == "" && l.cached && (apierrors.IsResourceExpired(err) || apierrors.IsGone(err)) {
			l.cached = false // Before Kubernetes 1.19, the server takes the version as exact.
			continue
		}
		if fresh := renewedToken(err); fresh != "" && fresh != token {
			token = fresh
			continue
		}
		if err != nil {
			return "", err
		}
		items, meta, err := split(body)
		if err != nil {
			return "", err
		}
		if meta.Continue != "" && meta.Continue == token {
			break
		}
		// After a renewed token the later pages are newer, and a watch must start from the oldest.
		version = cmp.Or(version, meta.ResourceVersion)
		select {
		case pages <- items:
		case <-ctx.Done():
			return "", ctx.Err()
		}
		if token = meta.Continue; token == "" {
			return version, nil
		}
	}
	return "", errEndlessList
}

// renewedToken returns the token that the server offers for one that has expired.
// It goes on from the same object in a newer snapshot, which is as good for a diagnosis.
func renewedToken(err error) string {
	if status, ok := errors.AsType[*apierrors.StatusError](err); ok && apierrors.IsResourceExpired(err) {
		return status.ErrStatus.Continue
	}
	return ""
}
