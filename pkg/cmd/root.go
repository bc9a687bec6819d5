// Package cmd is the why-crash command line, for use as a program or inside another cobra command.
package cmd

import (
	"cmp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
)

// version is set by the linker in release builds.
var version string

const rootHelp = `Say why a pod or workload fails, and print the command that fixes it.

With no target, every pod and workload of the namespace is examined. Without --fix, it only reads.

Exit codes: 0 healthy, 1 failing, 2 could not look, 3 the gate timed out.`

const rootExamples = `  # One pod, or one workload
  CLI why-crash mysql-1-5r550
  CLI why-crash deploy/web

  # Apply the fix, watch it, and take it back if it does not help
  CLI why-crash deploy/web --fix

  # The namespace, or the whole cluster, at a glance
  CLI why-crash
  CLI why-crash -A

  # Saved output: describe text, YAML, logs, a must-gather
  CLI why-crash --from report.txt

  # A recorded crash; needs no cluster
  CLI why-crash --demo`

// NewCommand returns the why-crash command, which prints its own reports and errors to the streams.
// An error from running it has an `ExitCode() int` method.
func NewCommand(streams genericiooptions.IOStreams) *cobra.Command {
	g := newGlobalOptions(streams)
	flags := &diagnoseFlags{}
	root := &cobra.Command{
		Use:           "why-crash [[pod] NAME... | TYPE/NAME... | TYPE NAME | -l SELECTOR | -A]",
		Short:         "Say why a pod fails, and print the command that fixes it",
		Long:          rootHelp,
		Example:       g.examples(rootExamples),
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: g.cliName() + " why-crash"},
		Version:       buildVersion(),
		Args:          cobra.ArbitraryArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		// Completion is kubectl's, which calls the hidden __complete command.
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRunE: func(*cobra.Command, []string) error { return g.prepare() },
		RunE:              func(command *cobra.Command, args []string) error { return flags.run(command.Context(), g, args) },
	}
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.ErrOut)
	g.addFlags(root.PersistentFlags())
	flags.addFlags(root.Flags())

	root.AddCommand(newGateCommand(g), newCheckCommand(g), newImageCommand(g), newRulesCommand(g))
	g.addCompletion(root)
	root.SetHelpFunc(g.printHelp)
	visitCommands(root, g.reportErrors)
	return root
}

func visitCommands(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, sub := range command.Commands() {
		visitCommands(sub, visit)
	}
}

// examples writes the name of the program that ran the plugin in place of "CLI".
func (g *globalOptions) examples(text string) string {
	return strings.ReplaceAll(text, "CLI ", g.cliName()+" ")
}

func buildVersion() string {
	info, _ := debug.ReadBuildInfo()
	return cmp.Or(version, cmp.Or(info, &debug.BuildInfo{}).Main.Version, "(devel)")
}
