package cmd

import (
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// Completion does not use kubectl's package for it, which triples start-up time and cannot put failing pods first.

const inOrder = cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder

// addCompletion adds completion to every command. A flag that is not listed here completes file names.
func (g *globalOptions) addCompletion(root *cobra.Command) {
	arguments := map[string]cobra.CompletionFunc{
		root.Name(): g.completeTargets, "gate": g.completeTargets, "show": choices(g.ruleIDs),
		"image": cobra.NoFileCompletions, "list": cobra.NoFileCompletions,
	}
	flags := map[string]cobra.CompletionFunc{
		"namespace": choices(g.namespaceNames),
		"container": choices(g.containerNames),
		"context":   choices(kubeconfigNames(g, func(c clientcmdapi.Config) map[string]*clientcmdapi.Context { return c.Contexts })),
		"cluster":   choices(kubeconfigNames(g, func(c clientcmdapi.Config) map[string]*clientcmdapi.Cluster { return c.Clusters })),
		"user":      choices(kubeconfigNames(g, func(c clientcmdapi.Config) map[string]*clientcmdapi.AuthInfo { return c.AuthInfos })),
		"output":    oneOf(report.Formats()...),
		"cli":       oneOf(fix.Kubectl, fix.OC),
		"registry":  oneOf(engine.RegistryAuto, engine.RegistryAlways, engine.RegistryNever),
		"tolerate":  completeCauses,
		"selector":  cobra.NoFileCompletions,
	}
	visitCommands(root, func(command *cobra.Command) {
		command.ValidArgsFunction = arguments[command.Name()]
		for name, complete := range flags {
			_ = command.RegisterFlagCompletionFunc(name, complete) // refused if the command lacks the flag, or inherits it
		}
	})
}

// choices completes from a list that is made only when it is needed.
func choices(list func(*cobra.Command, []string) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return startingWith(typed, list(command, args)), inOrder
	}
}

func oneOf[T ~string](values ...T) cobra.CompletionFunc {
	return choices(func(*cobra.Command, []string) []string {
		return lists.Map(values, func(value T) string { return string(value) })
	})
}

func startingWith(typed string, candidates []string) []string {
	return slices.DeleteFunc(candidates, func(word string) bool { return !strings.HasPrefix(word, typed) })
}

// completeTargets follows engine.Select: names of pods, or of the type before them, or TYPE/NAME.
func (g *globalOptions) completeTargets(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if offline(command) {
		return nil, cobra.ShellCompDirectiveDefault
	}
	word, prefix := evidence.KindPod, ""
	if before, _, qualified := strings.Cut(typed, "/"); qualified {
		word, prefix = before, before+"/"
	} else if len(args) > 0 {
		if _, isType := evidence.TypeNamed(args[0]); isType {
			word = args[0]
		}
	}
	var candidates []string
	if t, ok := evidence.TypeNamed(word); ok {
		for _, object := range g.objects(command, t.Kind) {
			if name := prefix + object.name; !slices.Contains(args, name) {
				candidates = append(candidates, cobra.CompletionWithDesc(name, object.state))
			}
		}
	}
	directive := inOrder
	if candidates = startingWith(typed, candidates); len(args) == 0 && prefix == "" {
		types := typeChoices(typed, command.Name() == "gate")
		if len(candidates) == 0 && len(types) > 0 {
			directive |= cobra.ShellCompDirectiveNoSpace
		}
		candidates = append(candidates, types...)
	}
	return candidates, directive
}

// typeChoices offers each type once: by its short name, or by its full name if only that fits.
func typeChoices(typed string, gate bool) []string {
	var types []string
	for _, t := range kinds.Diagnosable() {
		names := startingWith(typed, slices.Concat([]string{evidence.ShortKind(t.Kind), strings.ToLower(t.Kind), t.Resource}, t.Aliases))
		if len(names) > 0 && (t.Target || !gate) {
			types = append(types, cobra.CompletionWithDesc(names[0]+"/", t.Kind))
		}
	}
	return types
}

// completeCauses completes the last code of a list.
func completeCauses(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	codes := lists.Map(v1.Causes(), func(cause v1.CauseInfo) string {
		return cobra.CompletionWithDesc(before+string(cause.Code), cause.When)
	})
	return startingWith(typed, codes), inOrder
}

func kubeconfigNames[T any](g *globalOptions, entries func(clientcmdapi.Config) map[string]T) func(*cobra.Command, []string) []string {
	return func(*cobra.Command, []string) []string {
		config, _ := g.kube.ToRawKubeConfigLoader().RawConfig() // one that cannot be read has no names
		return slices.Sorted(maps.Keys(entries(config)))
	}
}

func (g *globalOptions) ruleIDs(*cobra.Command, []string) []string {
	all, _ := g.allRules() // a bad rule file is reported when the command runs
	return lists.Map(all, func(rule rules.Rule) string { return cobra.CompletionWithDesc(rule.ID, report.Plain(rule.About)) })
}
