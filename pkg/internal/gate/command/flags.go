package command

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// IsDeployTool reports whether a program is one whose flags are known.
func IsDeployTool(program string) bool {
	return slices.Contains([]string{"helm", "helmfile", "kubectl", "oc", "skaffold"}, strings.TrimSuffix(filepath.Base(program), ".exe"))
}

// ConnectionFlags returns the namespace, context and kubeconfig that a deploy tool is given, by kubectl's names for them.
func ConnectionFlags(args []string) map[string]string {
	if !IsDeployTool(args[0]) {
		return nil
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.StringP("namespace", "n", "", "")
	flags.String("context", "", "")
	flags.String("kube-context", "", "")
	flags.String("kubeconfig", "", "")
	// These take a value, in which an n must not pass for a flag, as in -fnginx.yaml.
	for _, letter := range []string{"f", "k", "l", "o", "p"} {
		flags.StringP(letter, letter, "", "")
	}
	_ = flags.Parse(args[1:]) // the tool itself reports a bad command line
	given := map[string]string{}
	flags.Visit(func(flag *pflag.Flag) {
		if len(flag.Name) > 1 {
			given[strings.TrimPrefix(flag.Name, "kube-")] = flag.Value.String()
		}
	})
	return given
}

// NamesRelease reports whether the command is Helm, and has that release among its arguments.
func (c *Command) NamesRelease(name string) bool {
	return name != "" && strings.TrimSuffix(c.Name(), ".exe") == "helm" && slices.Contains(c.process.Args, name)
}
