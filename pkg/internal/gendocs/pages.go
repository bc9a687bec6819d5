package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/why-crash/why-crash/pkg/cmd"
	"github.com/why-crash/why-crash/pkg/internal/causes"
)

func causesPage() string {
	page := notice + `
# Causes

Each finding has one of these codes. A code is never renamed or removed, so scripts and ` + "`gate --tolerate`" + ` can rely on it.

| Code | When | The finding names |
| --- | --- | --- |
`
	for _, cause := range sortedCauses() {
		page += row("`"+string(cause.Code)+"`", cause.When, cause.Subject)
	}
	return page
}

func failPolicyTable() string {
	causesWith := func(policy causes.FailPolicy) string {
		var codes []string
		for _, cause := range sortedCauses() {
			if cause.Gate == policy {
				codes = append(codes, "`"+string(cause.Code)+"`")
			}
		}
		return strings.Join(codes, " ")
	}
	return row("The gate fails", "Causes") + row("---", "---") +
		row("at once, given high confidence", causesWith(causes.Immediately)) +
		row("after `--grace`", causesWith(causes.AfterGrace)) +
		row("only at `--timeout`", causesWith(causes.AtTimeout)) +
		row("at a container's second crash, or after `--grace` where nothing crashes", "all others")
}

func commandsPage() string {
	root := cmd.NewCommand(genericiooptions.IOStreams{})
	root.InitDefaultVersionFlag()
	connection := pflag.NewFlagSet("", pflag.ContinueOnError)
	genericclioptions.NewConfigFlags(true).AddFlags(connection)

	shared := pflag.NewFlagSet("", pflag.ContinueOnError)
	var others []string
	root.PersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if connection.Lookup(flag.Name) == nil || flag.Name == "namespace" {
			shared.AddFlag(flag)
		} else {
			others = append(others, "`--"+flag.Name+"`")
		}
	})
	return notice + "\n# Commands\n\nEach also runs as `oc why-crash`. Flags go after `why-crash`, not before it.\n" +
		commandSections(root) + "\n## Flags of every command\n" + flagTable(shared) +
		"\nThese mean what they mean in kubectl: " + strings.Join(others, ", ") + ".\n"
}

// commandSections describes a command and all below it.
func commandSections(command *cobra.Command) string {
	usage := strings.TrimSuffix(command.UseLine(), " [flags]")
	text := fmt.Sprintf("\n## %s\n\n%s.\n\n```text\n%s\n```\n", command.CommandPath(), command.Short, usage)
	text += flagTable(command.LocalNonPersistentFlags())
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			text += commandSections(sub)
		}
	}
	return text
}

func flagTable(flags *pflag.FlagSet) string {
	if !flags.HasAvailableFlags() {
		return ""
	}
	table := "\n| Flag | Default | Meaning |\n| --- | --- | --- |\n"
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		name, preset := "`--"+strings.TrimSpace(flag.Name+" "+strings.TrimSuffix(value, "Array"))+"`", ""
		if flag.Shorthand != "" {
			name = "`-" + flag.Shorthand + "`, " + name
		}
		if !slices.Contains([]string{"", "false", "0", "[]"}, flag.DefValue) {
			preset = "`" + flag.DefValue + "`"
		}
		table += row(name, preset, usage)
	})
	return table
}

func row(cells ...string) string {
	line := "|"
	for _, cell := range cells {
		line += " " + strings.NewReplacer("|", `\|`, "<", `\<`).Replace(cell) + " |"
	}
	return line + "\n"
}
