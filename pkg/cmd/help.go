package cmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/kubectl/pkg/util/templates"
	"k8s.io/kubectl/pkg/util/term"
)

// printHelp writes help as kubectl does, with the command's own flags apart from the many connection flags.
//
// templates.ActsAsRootCommand would drop "kubectl" from the command's name, and move the shared flags to an `options`
// subcommand. It also uses text/template, which keeps the linker from dropping 9 MB of unused methods.
func (g *globalOptions) printHelp(command *cobra.Command, _ []string) {
	width := min(cmp.Or(terminalWidth(command.OutOrStdout()), maxHelpWidth), maxHelpWidth)
	fmt.Fprintln(command.OutOrStdout(), g.helpText(command, uint(width)))
}

// unwrap joins the lines of each paragraph.
var unwrap = strings.NewReplacer("\n\n", "\n\n", "\n", " ")

func (g *globalOptions) helpText(command *cobra.Command, width uint) string {
	var text, commands, own, connection strings.Builder
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			fmt.Fprintf(&commands, "  %-8s%s\n", sub.Name(), sub.Short)
		}
	}
	printFlag := func(flag *pflag.Flag) {
		out := &own
		if g.kubeFlags.Lookup(flag.Name) != nil && flag.Name != "namespace" {
			out = &connection
		}
		templates.NewHelpFlagPrinter(out, width).PrintHelpFlag(flag)
	}
	command.LocalFlags().VisitAll(printFlag)
	command.InheritedFlags().VisitAll(printFlag)

	wrapped := term.NewWordWrapWriter(&text, width)
	fmt.Fprint(wrapped, unwrap.Replace(cmp.Or(command.Long, command.Short)))
	for _, section := range [][2]string{
		{"Usage", "  " + command.UseLine()},
		{"Examples", command.Example},
		{"Commands", commands.String()},
		{"Flags", own.String()},
		{"Connection flags", connection.String()},
	} {
		if section[1] != "" {
			fmt.Fprintf(wrapped, "\n\n%s:\n%s", section[0], strings.TrimRight(section[1], "\n"))
		}
	}
	return text.String()
}
