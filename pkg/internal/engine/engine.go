// Package engine connects the diagnosis to its rules, its cluster and its registries. pkg/whycrash is its public form.
package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/image"
	"github.com/why-crash/why-crash/pkg/internal/rules"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// The values of Options.Registry.
const (
	RegistryAuto   = "auto"
	RegistryAlways = "always"
	RegistryNever  = "never"
)

// Options has the fields of whycrash.Options, which documents them, so that one converts to the other.
type Options struct {
	Config          *rest.Config
	Kubeconfig      genericclioptions.RESTClientGetter
	RequireCluster  bool
	Rules           []string
	CLI             string
	CLIFlags        []string
	Registry        string
	RegistryTimeout time.Duration
	UsePullSecrets  bool
}

// Validate checks the values. Each message starts with the name of the option's flag.
func (o Options) Validate() error {
	if !slices.Contains([]string{"", RegistryAuto, RegistryAlways, RegistryNever}, o.Registry) {
		return fmt.Errorf("registry must be auto, always or never, not %q", o.Registry)
	}
	if !slices.Contains([]string{"", fix.OC, fix.Kubectl}, o.CLI) {
		return fmt.Errorf("cli must be oc or kubectl, not %q", o.CLI)
	}
	return nil
}

// HasCluster reports whether the options name a cluster.
func (o Options) HasCluster() bool { return o.Config != nil || o.Kubeconfig != nil }

// Connect prepares a client. It sends nothing yet.
func (o Options) Connect() (*cluster.Client, error) {
	switch {
	case o.Config != nil:
		return cluster.NewClient(o.Config)
	case o.Kubeconfig != nil:
		return cluster.Connect(o.Kubeconfig)
	default:
		return nil, errors.New("no cluster is configured: set Config or Kubeconfig")
	}
}

// Namespace returns the given namespace if there is one, or else the kubeconfig's, or else "default".
func (o Options) Namespace(given string) string {
	if given == "" && o.Kubeconfig != nil {
		given, _, _ = o.Kubeconfig.ToRawKubeConfigLoader().Namespace() // Connect reports a bad kubeconfig
	}
	return cmp.Or(given, "default")
}

// Engine is valid options, with their rules loaded. It is safe for concurrent use.
type Engine struct {
	Options
	Catalogue *rules.Catalogue
}

// New checks the options and reads the user's rules.
func New(options Options) (*Engine, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	catalogue, err := rules.Load(options.Rules...)
	return &Engine{options, catalogue}, err
}

// Diagnoser prepares a diagnosis. The client may be nil. Under RegistryAuto, it reads images only for named targets.
func (e *Engine) Diagnoser(client *cluster.Client, namedTargets bool) *Diagnoser {
	d := &Diagnoser{}
	d.Rules, d.EveryImage = e.Catalogue, e.Registry == RegistryAlways
	d.Shell = fix.Shell{CLI: e.CLI, Flags: e.CLIFlags}
	for _, path := range e.Rules {
		d.Input = append(d.Input, "--rules", path)
	}
	if client != nil {
		d.Cluster = client
	}
	if d.EveryImage || (namedTargets && e.Registry != RegistryNever) {
		d.Images = e.ImageReader(client)
	}
	return d
}

// ImageReader returns a reader for registries. The client, which serves image streams and pull Secrets, may be nil.
func (e *Engine) ImageReader(client *cluster.Client) *image.Reader {
	options := image.Options{UsePullSecrets: e.UsePullSecrets, Timeout: e.RegistryTimeout}
	if client != nil {
		options.Cluster = client
	}
	return image.NewReader(options)
}

// NoteWriteError adds a note if a file could not be written, since that must not cost the user the report.
func NoteWriteError(r *v1.Report, what string, err error) {
	if err != nil {
		r.Notes = append(r.Notes, v1.Note{Code: v1.NoteUnavailable, Text: fmt.Sprintf("%s could not be written: %v", what, err)})
	}
}
