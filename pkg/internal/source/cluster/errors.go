package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// maxReason bounds the server's own words in a message, which may be a proxy's whole error page.
const maxReason = 240

// explainedError is an error in one line for a person, which keeps its cause for errors.Is and apierrors.
type explainedError struct {
	text  string
	cause error
}

func (e *explainedError) Error() string { return e.text }
func (e *explainedError) Unwrap() error { return e.cause }

// Explain turns the error of a request for what, such as "pod/web in namespace shop", into one line that says what to do.
func (c *Client) Explain(err error, what string) error {
	if _, explained := errors.AsType[*explainedError](err); explained || err == nil {
		return err
	}
	return &explainedError{c.explanation(err, what), err}
}

func (c *Client) explanation(err error, what string) string {
	server := c.api.Get().AbsPath().URL()
	server.User, server.RawQuery = nil, ""
	at := "the cluster at " + strings.TrimSuffix(server.String(), "/")
	_, network := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return "interrupted"
	case timedOut(err):
		return fmt.Sprintf("cannot read %s from %s: %s (--request-timeout sets the limit)", what, at, reason(err))
	case unauthenticated(err):
		return at + " refused the login, which is missing or has expired: log in again"
	case apierrors.IsForbidden(err):
		return fmt.Sprintf("no access to %s: %s", what, reason(err))
	case loginFailed(err):
		return fmt.Sprintf("cannot log in to %s: %s", at, reason(err))
	case untrusted(err):
		return fmt.Sprintf("cannot trust %s: %s", at, reason(err))
	case network:
		return fmt.Sprintf("cannot reach %s: %s", at, reason(err))
	default:
		return fmt.Sprintf("cannot read %s from %s: %s", what, at, reason(err))
	}
}

func untrusted(err error) bool {
	_, failed := errors.AsType[*tls.CertificateVerificationError](err)
	return failed
}

// loginFailed reports whether the kubeconfig's credential plugin failed.
func loginFailed(err error) bool { return strings.HasPrefix(reason(err), "getting credentials") }

func timedOut(err error) bool {
	_, timeout := errors.AsType[timeoutError](err)
	return timeout
}

// unauthenticated also covers OpenShift, which takes a request with no token as one from an anonymous user.
func unauthenticated(err error) bool {
	return apierrors.IsUnauthorized(err) || (apierrors.IsForbidden(err) && strings.Contains(err.Error(), `User "system:anonymous"`))
}

// reason says briefly why a request failed, without the URL that the HTTP client puts in front.
func reason(err error) string {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	if status, ok := errors.AsType[*apierrors.StatusError](err); ok && !apierrors.IsForbidden(err) {
		return fmt.Sprintf("%s (HTTP %d)", oneLine(err.Error()), status.ErrStatus.Code)
	}
	return oneLine(err.Error())
}

func oneLine(text string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if letters := []rune(first); len(letters) > maxReason {
		return string(letters[:maxReason]) + "…"
	}
	return strings.TrimSpace(first)
}
