package image

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

// explain words a failed read for a note. It leaves URLs out, as those of blobs and tokens may carry signatures.
func (in *inspection) explain(err error, repository name.Repository) string {
	host := registryName(repository)
	var (
		statusErr   *transport.Error
		lookup      *net.DNSError
		certificate *tls.CertificateVerificationError
		network     *net.OpError
		request     *url.Error
	)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("the %s allowed for reading %s ran out", in.options.Timeout, host)
	case errors.Is(err, context.Canceled):
		return "the run was interrupted"
	case errors.Is(err, errLinkLocal):
		return errLinkLocal.Error()
	case errors.As(err, &certificate):
		return fmt.Sprintf("the certificate of %s is not trusted here (%v)", host, certificate.Err)
	case errors.As(err, &statusErr):
		return in.explainStatus(statusErr.StatusCode, host)
	case errors.As(err, &lookup):
		return "the name " + lookup.Name + " does not resolve from here"
	case errors.As(err, &network):
		return fmt.Sprintf("%s cannot be reached from here (%v)", host, network.Err)
	case errors.Is(err, errPlainHTTP), errors.Is(err, http.ErrSchemeMismatch):
		return errPlainHTTP.Error()
	case errors.As(err, &request):
		return fmt.Sprintf("%s: %v", host, request.Err)
	default:
		return err.Error()
	}
}

func (in *inspection) explainStatus(status int, host string) string {
	switch status {
	case http.StatusUnauthorized, http.StatusForbidden:
		advice := fmt.Sprintf("log in with `docker login %s` or `podman login %s`", host, host)
		if len(in.target.pullSecrets) > 0 && !in.options.UsePullSecrets {
			advice += ", or pass --use-pull-secrets"
		}
		return host + " wants a login that may read it; " + advice
	case http.StatusNotFound:
		return host + " does not have it, or does not show it to you"
	case http.StatusTooManyRequests:
		return host + " is rate-limiting requests"
	default:
		return strings.TrimSpace(fmt.Sprintf("%s answered %d %s", host, status, http.StatusText(status)))
	}
}
