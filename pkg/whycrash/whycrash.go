// Package whycrash says why a Kubernetes pod fails, and how to fix it. It is the engine behind `kubectl why-crash`.
//
// An [Engine] diagnoses a cluster or saved evidence, checks manifests, and describes images. It only reads from a
// cluster. Secrets are masked in what it returns, errors included, as they are in the command's output.
package whycrash

import (
	"errors"
	"time"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"

	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// Options configure an Engine. The zero value has the built-in rules and no cluster.
type Options struct {
	// Config is the cluster to read.
	Config *rest.Config
	// Kubeconfig, such as genericclioptions.NewConfigFlags(true), gives the default namespace, and the cluster if
	// Config is nil.
	Kubeconfig genericclioptions.RESTClientGetter
	// RequireCluster makes Check fail if the cluster does not answer. Otherwise it goes on without, and adds a note.
	RequireCluster bool

	// Rules are files and folders of your own rules.
	Rules []string
	// CLI is "kubectl" or "oc", the program in printed commands. The default is oc on OpenShift, and else kubectl.
	CLI string
	// CLIFlags, such as "--context=prod", are added to each printed command.
	CLIFlags []string

	// Registry says when images are read from their registries: "always", "never", or by default "auto", which reads
	// them for named targets whose cause is not settled. Saved evidence never leads to a registry.
	Registry string
	// RegistryTimeout replaces the default of three seconds.
	RegistryTimeout time.Duration
	// UsePullSecrets allows logging in to registries with the pod's pull Secrets.
	UsePullSecrets bool
}

// Every error of this package matches one of these with errors.Is, unless it is that of a context that has ended.
// It also wraps its cause, so that apierrors.IsNotFound finds a target that does not exist.
// A failing pod is no error: it is the Result of the report.
var (
	// ErrInvalid means that the options, the rules or the query are not valid.
	ErrInvalid = errors.New("invalid request")
	// ErrCluster means that the cluster could not be reached, refused a read, or lacks the target.
	ErrCluster = errors.New("cannot read the cluster")
	// ErrInput means that saved evidence or manifests could not be read, or hold nothing to examine.
	ErrInput = errors.New("cannot read the input")
	// ErrImage means that an image does not exist, or that neither its registry nor the rules describe it.
	ErrImage = errors.New("cannot describe the image")
)

// maskedError has the text of its cause, with secrets masked.
type maskedError struct{ kind, cause error }

func (e *maskedError) Error() string   { return redact.Text(e.cause.Error()) }
func (e *maskedError) Unwrap() []error { return []error{e.kind, e.cause} }

// Engine answers queries. It is safe for concurrent use.
type Engine struct{ core *engine.Engine }

// New checks the options and reads the rules. It does not contact the cluster.
func New(options Options) (*Engine, error) {
	core, err := engine.New(engine.Options(options))
	if err != nil {
		return nil, &maskedError{ErrInvalid, err}
	}
	return &Engine{core}, nil
}
