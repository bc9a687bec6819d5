package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// maxAnswer is how much of a Service's answer is read.
const maxAnswer = 16 << 10

// ServiceURL is a path on one port of a Service.
type ServiceURL struct {
	Service evidence.Ref
	// Port is a number or a name. Path may have a query.
	Port, Path string
	target     *url.URL
}

var serviceURL = lazy.Regexp(`^(?:svc|services?)/((?:https?:)?([a-z0-9][a-z0-9-]*):([a-z0-9][a-z0-9-]*))([/?].*)?$`)

// ParseServiceURL reads svc/NAME:PORT/PATH, or svc/https:NAME:PORT/PATH.
func ParseServiceURL(text, namespace string) (ServiceURL, error) {
	parts := serviceURL().FindStringSubmatch(text)
	if parts == nil {
		return ServiceURL{}, fmt.Errorf("%q is not of the form svc/NAME:PORT/PATH", text)
	}
	path := "/" + strings.TrimPrefix(parts[4], "/")
	target, err := url.Parse(kinds.Of(evidence.KindService).Object(namespace, parts[1]) + "/proxy" + path)
	if err != nil {
		return ServiceURL{}, fmt.Errorf("%q has no valid path: %w", text, errors.Unwrap(err))
	}
	if slices.Contains(strings.Split(target.Path, "/"), "..") {
		return ServiceURL{}, fmt.Errorf("%q has .. in its path, which would lead out of the Service", text)
	}
	// The API server passes the query on as it is, and so would send a broken request.
	target.RawQuery = strings.ReplaceAll(target.RawQuery, " ", "%20")
	return ServiceURL{evidence.Ref{Kind: evidence.KindService, Namespace: namespace, Name: parts[2]}, parts[3], path, target}, nil
}

// ServiceAnswer is what came back through the API server's proxy.
type ServiceAnswer struct {
	// Status is zero if no pod answered. Text then says why, and is otherwise the start of the body, or where a redirect leads.
	Status int
	Text   string
	// Absent is set if there is no such Service or port.
	Absent bool
}

// MayAsk returns the error with which Ask would be refused. It asks for a port that cannot exist, so that no pod gets a request.
func (c *Client) MayAsk(ctx context.Context, address ServiceURL) error {
	none, _ := ParseServiceURL("svc/"+address.Service.Name+":0", address.Service.Namespace)
	if _, err := c.Ask(ctx, none); err == nil {
		return nil
	}
	_, err := c.Ask(ctx, address) // a Role may name the one port that it allows
	return err
}

// Ask sends one GET through the API server's proxy. An error means that the user may not.
func (c *Client) Ask(ctx context.Context, address ServiceURL) (ServiceAnswer, error) {
	server := strings.TrimSuffix(c.api.Get().AbsPath().URL().String(), "/")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server+address.target.String(), nil)
	if err != nil {
		return ServiceAnswer{}, err
	}
	request.Header.Set("Accept", "*/*")
	// The round tripper, unlike the client, returns a redirect as it came.
	response, err := c.api.Client.Transport.RoundTrip(request)
	if err != nil {
		return ServiceAnswer{Text: reason(err)}, nil
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswer)) // the status stands, even if the body breaks off
	var own metav1.Status
	switch _ = json.Unmarshal(body, &own); {
	case response.StatusCode/100 == 3:
		_, location, _ := strings.Cut(response.Header.Get("Location"), address.Port+"/proxy")
		return ServiceAnswer{Status: response.StatusCode, Text: "a redirect to " + cmp.Or(location, response.Header.Get("Location"))}, nil
	case own.Kind != "Status" || own.Status != metav1.StatusFailure:
		return ServiceAnswer{Status: response.StatusCode, Text: string(body)}, nil
	case own.Reason == metav1.StatusReasonForbidden, own.Reason == metav1.StatusReasonUnauthorized:
		return ServiceAnswer{Text: own.Message}, c.Explain(&apierrors.StatusError{ErrStatus: own}, "services/proxy"+in(address.Service.Namespace))
	default:
		absent := own.Reason == metav1.StatusReasonNotFound || strings.HasPrefix(own.Message, "no service port")
		return ServiceAnswer{Text: own.Message, Absent: absent}, nil
	}
}
