package cmd

import (
	"cmp"
	"flag"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strconv"
	"sync"

	"github.com/go-logr/logr"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"

	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

// globalOptions holds the streams and flags that all commands share.
type globalOptions struct {
	genericiooptions.IOStreams
	host      string
	kube      *genericclioptions.ConfigFlags
	kubeFlags *pflag.FlagSet

	output, cli, registry   string
	details, usePullSecrets bool
	rulePaths               []string
	verbosity               int

	// format is the parsed output flag.
	format report.Format
}

func newGlobalOptions(streams genericiooptions.IOStreams) *globalOptions {
	g := &globalOptions{
		IOStreams: streams,
		host:      detectHost(os.Args[0], os.Getenv),
		kube:      genericclioptions.NewConfigFlags(true),
		kubeFlags: pflag.NewFlagSet("kubeconfig", pflag.ContinueOnError),
	}
	g.kube.AddFlags(g.kubeFlags)
	return g
}

func (g *globalOptions) addFlags(flags *pflag.FlagSet) {
	flags.AddFlagSet(g.kubeFlags)
	flags.StringVarP(&g.output, "output", "o", "text", "Output format: text, json, yaml or markdown")
	flags.BoolVar(&g.details, "details", false,
		"Also show all evidence, other candidates, what spoke for and against each, and how to undo the fix")
	flags.StringVar(&g.cli, "cli", "", "Print commands for oc or kubectl (default: whichever ran the plugin, and oc on OpenShift)")
	flags.StringArrayVar(&g.rulePaths, "rules", nil, "A file or folder of your own rules (repeatable)")
	flags.StringVar(&g.registry, "registry", engine.RegistryAuto, "When to read images from their registries: auto, always or never")
	flags.BoolVar(&g.usePullSecrets, "use-pull-secrets", false, "Log in to registries with the pod's pull Secrets")
	flags.IntVarP(&g.verbosity, "v", "v", 0, "Log level of the API client, as in kubectl")
}

// prepare checks the shared flags, before any command runs.
func (g *globalOptions) prepare() (err error) {
	if g.format, err = report.ParseFormat(g.output); err != nil {
		return err
	}
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		g.Out, g.ErrOut = actionsWriter{g.Out, g.format}, actionsWriter{g.ErrOut, report.Text}
	}
	if err := engine.Options(g.engineOptions()).Validate(); err != nil {
		return fmt.Errorf("--%w", err)
	}
	if g.verbosity == 0 {
		silenceClient()
		return nil
	}
	levels := flag.NewFlagSet("klog", flag.ContinueOnError)
	klog.InitFlags(levels)
	return levels.Set("v", strconv.Itoa(g.verbosity))
}

// silenceClient keeps the client's retries and warnings from hiding our one-line errors.
// klog's logger is global, and may not be set while another command of the process uses it.
var silenceClient = sync.OnceFunc(func() { klog.SetLogger(logr.Discard()) })

// cliName is the program to name in help and errors.
func (g *globalOptions) cliName() string { return cmp.Or(g.cli, g.host, fix.Kubectl) }

func (g *globalOptions) engineOptions() whycrash.Options {
	return whycrash.Options{
		Kubeconfig: g.kube, Rules: g.rulePaths, Registry: g.registry, UsePullSecrets: g.usePullSecrets,
		CLI: cmp.Or(g.cli, g.host), CLIFlags: g.connectionFlags(),
	}
}

// addManifestFlags adds -f, -k and -R, as `kubectl apply` takes them.
func addManifestFlags(flags *pflag.FlagSet, m *whycrash.Manifests) {
	flags.StringSliceVarP(&m.Files, "filename", "f", nil, "A file, folder or URL with manifests, or - for standard input (repeatable)")
	flags.StringVarP(&m.Kustomize, "kustomize", "k", "", "A kustomization folder to build")
	flags.BoolVarP(&m.Recursive, "recursive", "R", false, "Also read the folders within those given to -f")
}

// withStdin sets the Reader only for `-f -`, since the engine reads it by default.
func (g *globalOptions) withStdin(m whycrash.Manifests) whycrash.Manifests {
	if slices.Contains(m.Files, "-") {
		m.Reader = g.In
	}
	return m
}

// repeatedFlags are the connection flags that printed commands repeat: all that hold no credentials.
var repeatedFlags = []string{
	"kubeconfig", "context", "cluster", "user", "as", "as-uid", "as-group",
	"server", "certificate-authority", "tls-server-name", "insecure-skip-tls-verify",
}

// connectionFlags make a printed command reach the cluster as this run does.
func (g *globalOptions) connectionFlags() (flags []string) {
	for _, name := range repeatedFlags {
		given := g.kubeFlags.Lookup(name)
		if given == nil || !given.Changed {
			continue
		}
		values := []string{given.Value.String()}
		if list, ok := given.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			flags = append(flags, "--"+name+"="+withoutUserinfo(value))
		}
	}
	return flags
}

func withoutUserinfo(value string) string {
	address, err := url.Parse(value)
	if err != nil || address.User == nil {
		return value
	}
	address.User = nil
	return address.String()
}
