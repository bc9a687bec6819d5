package cluster

import (
	"context"
	"fmt"
	"io"
	"net/http/httptrace"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
)

// firstRequestGate holds all requests back until the first has its connection. Otherwise each would
// run a failing credential plugin anew, and each would make a TLS handshake of its own.
type firstRequestGate struct {
	begun atomic.Bool
	once  sync.Once
	done  chan struct{}
	// err is why there was no connection.
	err error
}

func (f *firstRequestGate) end(err error) {
	f.once.Do(func() {
		f.err = err
		close(f.done)
	})
}

// wait shares the first request's failure only with those that waited for it: a later one may succeed.
func (f *firstRequestGate) wait(ctx context.Context) error {
	select {
	case <-f.done:
		return nil
	default:
	}
	select {
	case <-f.done:
		return f.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// read sends a request and returns the whole of a successful answer.
func (c *Client) read(ctx context.Context, request *rest.Request) ([]byte, error) {
	body, err := c.open(ctx, request)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return io.ReadAll(body)
}

// open sends a request and returns the body of a successful answer.
func (c *Client) open(ctx context.Context, request *rest.Request) (io.ReadCloser, error) {
	if err := request.Error(); err != nil {
		return nil, err
	}
	if c.first.begun.Swap(true) {
		if err := c.first.wait(ctx); err != nil {
			return nil, err
		}
		return c.send(ctx, request)
	}
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { c.first.end(nil) }}
	body, err := c.send(httptrace.WithClientTrace(ctx, trace), request)
	if ctx.Err() != nil {
		c.first.end(nil)
	}
	c.first.end(err)
	return body, err
}

// send runs a request in a goroutine that can be abandoned, because a credential plugin ignores the context.
func (c *Client) send(ctx context.Context, request *rest.Request) (io.ReadCloser, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	type answer struct {
		body io.ReadCloser
		err  error
	}
	answered, abandoned := make(chan answer), make(chan struct{})
	defer close(abandoned)
	go func() {
		body, err := request.MaxRetries(maxRetries).Stream(withoutLogging(ctx))
		select {
		case answered <- answer{body, err}:
		case <-abandoned:
			if err == nil {
				body.Close()
			}
		}
	}()
	var loginTimeout <-chan time.Time
	if c.config.ExecProvider != nil || c.config.AuthProvider != nil {
		loginTimeout = time.After(c.limits.login)
	}
	select {
	case a := <-answered:
		return a.body, a.err
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-loginTimeout:
		return nil, timeoutError(fmt.Sprintf("no answer within %s, through the kubeconfig's credential plugin", c.limits.login))
	}
}

// withoutLogging keeps client-go from logging errors that are reported anyway, unless -v asks for its log.
func withoutLogging(ctx context.Context) context.Context {
	if klog.V(1).Enabled() {
		return ctx
	}
	return klog.NewContext(ctx, klog.Logger{})
}
