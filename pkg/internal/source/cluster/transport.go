package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

const (
	// maxBody bounds one answer, so that one that never ends cannot fill memory.
	maxBody = 64 << 20
	// maxRetries and maxRetryAfter bound the waiting for a server that says "later".
	maxRetries    = 3
	maxRetryAfter = 3
)

var (
	errTooLarge = fmt.Errorf("the answer is larger than %d MiB", maxBody>>20)
	errRedirect = errors.New("the answer is a redirect, as from a login page or a proxy")
)

// longRetryAfter is the context key of a request that waits for as long as the server asks, since its caller has a timeout of its own.
type longRetryAfter struct{}

// limits bound the time of one request.
type limits struct {
	// idle is how long the server may send nothing, and total how long it may go on sending.
	idle, total time.Duration
	// login is how long a request may take to begin when a credential plugin comes first, which may wait for a person.
	login time.Duration
}

func limitsFor(requestTimeout time.Duration) limits {
	if requestTimeout > 0 {
		return limits{idle: requestTimeout, total: requestTimeout, login: 2 * requestTimeout}
	}
	return limits{idle: 10 * time.Second, total: 30 * time.Second, login: time.Minute}
}

// timeoutError says which limit a request ran into.
type timeoutError string

func (e timeoutError) Error() string { return string(e) }

// readOnly refuses every request that could change the cluster.
type readOnly struct{ next http.RoundTripper }

func (t readOnly) RoundTrip(request *http.Request) (*http.Response, error) {
	// exec, attach and port-forward are GETs that upgrade the connection.
	if request.Method != http.MethodGet || request.Header.Get("Upgrade") != "" {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, fmt.Errorf("refusing to send %s %s: why-crash only reads", request.Method, request.URL.Path)
	}
	return t.next.RoundTrip(request)
}

// limitedTransport holds each exchange to the limits. It sits below the credential plugins, so a login does not count against them.
type limitedTransport struct {
	next   http.RoundTripper
	limits *limits
	clock  *serverClock
}

func (t *limitedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	body := &limitedBody{ctx: ctx, cancel: cancel, limits: *t.limits, deadline: time.Now().Add(t.limits.total)}
	body.timer = time.AfterFunc(t.limits.idle, body.expire)
	response, err := t.next.RoundTrip(request.WithContext(ctx))
	if err != nil {
		err = body.cause(err)
		body.release()
		return nil, err
	}
	t.clock.observe(response.Header.Get("Date"))
	if wait, _ := strconv.Atoi(response.Header.Get("Retry-After")); wait > maxRetryAfter && ctx.Value(longRetryAfter{}) == nil {
		response.Header.Del("Retry-After")
	}
	if body.watch = isOpenWatch(request, response); body.watch {
		body.timer.Stop()
	}
	body.ReadCloser, response.Body = response.Body, body
	return response, nil
}

// limitedBody ends an exchange that stalls, goes on for too long or grows too large.
type limitedBody struct {
	io.ReadCloser
	ctx      context.Context
	cancel   context.CancelCauseFunc
	limits   limits
	deadline time.Time
	timer    *time.Timer
	size     atomic.Int64
	// watch lifts the limits, once the answer has begun.
	watch bool
}

func (b *limitedBody) expire() {
	switch {
	case b.size.Load() == 0:
		b.cancel(timeoutError(fmt.Sprintf("no answer within %s", b.limits.idle)))
	case time.Now().Before(b.deadline):
		b.cancel(timeoutError(fmt.Sprintf("the answer stalled for %s", b.limits.idle)))
	default:
		b.cancel(timeoutError(fmt.Sprintf("the answer did not end within %s", b.limits.total)))
	}
}

func (b *limitedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if b.watch {
		return n, err
	}
	if b.size.Add(int64(n)) > maxBody {
		return n, errTooLarge
	}
	if err != nil && err != io.EOF {
		return n, b.cause(err)
	}
	b.timer.Reset(min(b.limits.idle, time.Until(b.deadline)))
	return n, err
}

func (b *limitedBody) Close() error {
	defer b.release()
	return b.ReadCloser.Close()
}

func (b *limitedBody) release() {
	b.timer.Stop()
	b.cancel(nil)
}

// cause replaces the error of a cancelled exchange by the reason for which it was cancelled.
func (b *limitedBody) cause(err error) error {
	if timeout, ok := errors.AsType[timeoutError](context.Cause(b.ctx)); ok {
		return timeout
	}
	if b.ctx.Err() != nil {
		return b.ctx.Err()
	}
	return err
}

// serverClock follows the server's Date header, so that "ten minutes ago" holds on a machine whose own clock is wrong.
type serverClock struct{ ahead atomic.Int64 }

func (c *serverClock) observe(date string) {
	if then, err := http.ParseTime(date); err == nil {
		// The header is rounded down to a second.
		c.ahead.Store(int64(time.Until(then.Add(time.Second / 2)).Round(2 * time.Second)))
	}
}

func (c *serverClock) now() time.Time {
	return time.Now().Add(time.Duration(c.ahead.Load())).UTC().Truncate(time.Second)
}
