// Package cluster gathers evidence from a live cluster.
//
// It knows the path of every kind that it reads, so it makes no discovery calls. Its transport sends nothing but GET.
// What cannot be read becomes a note in the evidence; only a run that has nothing to show ends in an error.
package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// fallbackServer is the address that client-go makes up when nothing names a cluster.
const fallbackServer = "http://localhost:8080"

var errNoCluster = errors.New("no cluster is configured: log in, set KUBECONFIG or pass --kubeconfig; --from and --demo need no cluster")

// Client reads one cluster, for every command. It is safe for concurrent use on different sets.
type Client struct {
	config *rest.Config
	api    *rest.RESTClient
	limits limits
	clock  *serverClock
	first  firstRequestGate
}

// Connect prepares a client from the kubeconfig and its flags. It sends nothing yet.
func Connect(getter genericclioptions.RESTClientGetter) (*Client, error) {
	config, err := getter.ToRESTConfig()
	if clientcmd.IsEmptyConfig(err) || (err == nil && config.Host == fallbackServer && !namesFallback(getter)) {
		return nil, errNoCluster
	}
	if err != nil {
		return nil, badKubeconfig(err)
	}
	return NewClient(config)
}

func badKubeconfig(err error) error {
	return &explainedError{"cannot use the kubeconfig: " + oneLine(err.Error()), err}
}

// namesFallback reports whether the user really means the fallback address, as one who runs a proxy there may.
func namesFallback(getter genericclioptions.RESTClientGetter) bool {
	flags, _ := getter.(*genericclioptions.ConfigFlags)
	if flags != nil && flags.APIServer != nil && *flags.APIServer != "" {
		return true
	}
	raw, _ := getter.ToRawKubeConfigLoader().RawConfig()
	for _, cluster := range raw.Clusters {
		if cluster.Server == fallbackServer {
			return true
		}
	}
	return false
}

// NewClient prepares a client from a config. It sends nothing yet.
func NewClient(base *rest.Config) (*Client, error) {
	c := &Client{config: rest.CopyConfig(base), limits: limitsFor(base.Timeout), clock: &serverClock{}}
	c.first.done = make(chan struct{})
	// Concurrency is bounded, so a rate limit would only add waiting.
	c.config.QPS = -1
	c.config.WarningHandlerWithContext = rest.NoWarnings{}
	c.config.UserAgent = cmp.Or(c.config.UserAgent, "why-crash")
	c.config.Wrap(func(next http.RoundTripper) http.RoundTripper { return readOnly{next} })
	c.config.Wrap(func(next http.RoundTripper) http.RoundTripper { return &limitedTransport{next, &c.limits, c.clock} })
	c.config.GroupVersion, c.config.NegotiatedSerializer = &corev1.SchemeGroupVersion, scheme.Codecs.WithoutConversion()
	transport, err := rest.TransportFor(c.config)
	if err != nil {
		return nil, badKubeconfig(err)
	}
	c.api, err = rest.RESTClientForConfigAndClient(c.config, &http.Client{
		Transport: transport,
		// The user's token would follow a redirect to any host.
		CheckRedirect: func(*http.Request, []*http.Request) error { return errRedirect },
	})
	if err != nil {
		return nil, badKubeconfig(err)
	}
	return c, nil
}

// Now is the time by the server's clock, or by this machine's until the server has answered.
func (c *Client) Now() time.Time { return c.clock.now() }

// Get reads one API path as JSON. The error works with apierrors.IsNotFound and its like.
func (c *Client) Get(ctx context.Context, path string) ([]byte, error) {
	body, err := c.read(ctx, c.api.Get().RequestURI(path).SetHeader("Accept", acceptJSON))
	if err != nil {
		return nil, c.Explain(err, path)
	}
	return body, nil
}

// IsOpenShift asks whether the cluster has OpenShift's API. An error means that it does not answer, or does not know the user.
func (c *Client) IsOpenShift(ctx context.Context) (bool, error) {
	const path = "/apis/security.openshift.io/v1"
	body, err := c.Get(ctx, path)
	var resources metav1.APIResourceList
	switch {
	case apierrors.IsNotFound(err), apierrors.IsForbidden(err) && !unauthenticated(err):
		return false, nil
	case err != nil:
		return false, err
	case json.Unmarshal(body, &resources) != nil || resources.GroupVersion == "":
		return false, c.Explain(errNotAPI, path)
	default:
		return true, nil
	}
}
