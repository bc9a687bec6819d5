package apply

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/jsonpath"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

const (
	// requestTimeout outlasts the 30 seconds that the server allows an admission webhook.
	requestTimeout = 40 * time.Second
	pollInterval   = 250 * time.Millisecond
	// defaultManager is the field manager, unless the plan names one.
	defaultManager = "why-crash"
)

var dryRun = []string{metav1.DryRunAll}

// object keeps every field that the server sent, also those that this build's API types lack.
type object = unstructured.Unstructured

// Client writes to one cluster. It shares nothing with the client that reads, whose transport refuses writes.
// It is not safe for concurrent use.
type Client struct {
	api dynamic.Interface
	// replacements are the objects that it has created anew, and so may replace again.
	replacements []types.UID
}

// NewClient prepares a client. It sends nothing yet.
func NewClient(base *rest.Config) (*Client, error) {
	config := dynamic.ConfigFor(base)
	config.QPS, config.Timeout, config.WarningHandlerWithContext = -1, cmp.Or(config.Timeout, requestTimeout), rest.NoWarnings{}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	api, err := dynamic.NewForConfigAndClient(config, &http.Client{
		Transport: transport, Timeout: config.Timeout,
		// The user's token would follow a redirect to any host.
		CheckRedirect: func(*http.Request, []*http.Request) error { return errors.New("the answer is a redirect") },
	})
	return &Client{api: api}, err
}

// typeOf adds the kinds of RBAC, which are written and never read, to the table of kinds.
func typeOf(kind string) kinds.Type {
	if t := kinds.Of(kind); t.Kind != "" {
		return t
	}
	return kinds.Type{Kind: kind, APIVersion: rbacv1.SchemeGroupVersion.String(), Resource: strings.ToLower(kind) + "s"}
}

func (c *Client) resource(ref evidence.Ref) dynamic.ResourceInterface {
	t := typeOf(ref.Kind)
	return c.api.Resource(schema.FromAPIVersionAndKind(t.APIVersion, t.Kind).GroupVersion().WithResource(t.Resource)).Namespace(ref.Namespace)
}

func (c *Client) get(ctx context.Context, ref evidence.Ref) (*object, error) {
	return c.resource(ref).Get(ctx, ref.Name, metav1.GetOptions{})
}

// deleteExactly deletes an object, and not one that has taken its name. It is no error if that is gone.
func (c *Client) deleteExactly(ctx context.Context, ref evidence.Ref, uid types.UID) error {
	err := c.resource(ref).Delete(ctx, ref.Name, metav1.DeleteOptions{
		Preconditions: &metav1.Preconditions{UID: &uid}, PropagationPolicy: new(metav1.DeletePropagationBackground),
	})
	if apierrors.IsNotFound(err) || apierrors.IsConflict(err) {
		return nil
	}
	return err
}

// tryDelete also works for an object that does not exist yet, since the server checks the right first.
func (c *Client) tryDelete(ctx context.Context, ref evidence.Ref) error {
	if err := c.resource(ref).Delete(ctx, ref.Name, metav1.DeleteOptions{DryRun: dryRun}); !apierrors.IsNotFound(err) {
		return err
	}
	return nil
}

// field evaluates a template as kubectl's jsonpath output does.
func field(o *object, template string) (string, error) {
	path := jsonpath.New("").AllowMissingKeys(true)
	if err := path.Parse(template); err != nil {
		return "", err
	}
	var value strings.Builder
	err := path.Execute(&value, o.Object)
	return value.String(), err
}

func (c *Change) manager() string { return cmp.Or(c.plan.FieldManager, defaultManager) }
