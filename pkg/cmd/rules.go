package cmd

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	kubeyaml "sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

const rulesExamples = `  # A built-in rule, as a start for your own
  CLI why-crash rules show image/docker-postgres > billing.yaml

  # Run its examples, then use it
  CLI why-crash rules test billing.yaml
  CLI why-crash deploy/billing --rules billing.yaml`

func newRulesCommand(g *globalOptions) *cobra.Command {
	command := &cobra.Command{
		Use:     "rules list | show ID | test [PATH...]",
		Short:   "List, show and test image contracts, log signatures and situations",
		Example: g.examples(rulesExamples),
		Args:    cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return command.Help()
			}
			return fmt.Errorf("rules takes list, show or test, not %q", args[0])
		},
	}
	command.AddCommand(&cobra.Command{
		Use:   "list",
		Short: "List the built-in rules, and those given with --rules",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return g.listRules() },
	}, &cobra.Command{
		Use:   "show ID",
		Short: "Print one rule, as a rule file",
		Args:  cobra.ExactArgs(1),
		RunE:  func(_ *cobra.Command, args []string) error { return g.showRule(args[0]) },
	}, &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run the examples of rule files, or of all rules",
		RunE:  func(_ *cobra.Command, paths []string) error { return g.testRules(paths) },
	})
	return command
}

func (g *globalOptions) allRules() ([]rules.Rule, error) {
	catalogue, err := rules.Load(g.rulePaths...)
	if err != nil {
		return nil, err
	}
	return catalogue.Rules(), nil
}

func newRuleList(all []rules.Rule) *v1.RuleList {
	list := &v1.RuleList{APIVersion: v1.APIVersion, Kind: "RuleList"}
	for _, rule := range all {
		list.Rules = append(list.Rules, v1.Rule{ID: rule.ID, Type: string(rule.Kind), About: rule.About, Source: rule.Place()})
	}
	return list
}

// printRules writes a document in the format that -o asks for, or else its text.
func (g *globalOptions) printRules(document any, text string) error {
	switch g.format {
	case report.JSON, report.YAML:
		return report.Encode(g.Out, g.format, document)
	case report.Markdown:
		// An indented block needs no escaping.
		text = "    " + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n    ") + "\n"
	}
	_, err := fmt.Fprint(g.Out, text)
	return err
}

func (g *globalOptions) listRules() error {
	all, err := g.allRules()
	if err != nil {
		return err
	}
	list := newRuleList(all)
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "ID\tTYPE\tABOUT\tSOURCE")
	for _, rule := range list.Rules {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", report.Plain(rule.ID), rule.Type, report.Plain(rule.About), report.Plain(rule.Source))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return g.printRules(list, text.String())
}

func (g *globalOptions) showRule(id string) error {
	all, err := g.allRules()
	if err != nil {
		return err
	}
	ids := lists.Map(all, func(rule rules.Rule) string { return rule.ID })
	i := slices.Index(ids, id)
	if i < 0 {
		if similar := near.Names(id, ids, 5); len(similar) > 0 {
			return fmt.Errorf("there is no rule %q; similar: %s", id, strings.Join(similar, ", "))
		}
		return fmt.Errorf("there is no rule %q; see %s why-crash rules list", id, g.cliName())
	}
	text, err := all[i].YAML()
	if err != nil {
		return err
	}
	converted, err := kubeyaml.YAMLToJSON(text)
	if err != nil {
		return err
	}
	return g.printRules(json.RawMessage(converted), string(text))
}

func (g *globalOptions) testRules(paths []string) error {
	all, err := rules.Read(slices.Concat(paths, g.rulePaths)...)
	if err == nil && len(paths) == 0 {
		all, err = g.allRules()
	}
	if err != nil {
		return err
	}
	list := newRuleList(all)
	var text strings.Builder
	failed := 0
	for i, rule := range all {
		failures, warnings := rule.Test()
		for _, failure := range failures {
			list.Rules[i].Failures = append(list.Rules[i].Failures, failure.Error())
			fmt.Fprintln(&text, report.Plain(failure.Error()))
		}
		list.Rules[i].Fixes = rule.Fixes()
		for _, fix := range list.Rules[i].Fixes {
			fmt.Fprintln(&text, report.Plain(rule.ID+" offers to "+fix))
		}
		for _, warning := range warnings {
			fmt.Fprintln(g.ErrOut, "warning:", report.Plain(warning.Error()))
		}
		failed += min(1, len(list.Rules[i].Failures))
	}
	fmt.Fprintf(&text, "%d passed, %d failed\n", len(all)-failed, failed)
	if list.Result = v1.ResultHealthy; failed > 0 {
		list.Result = v1.ResultFailing
	}
	if err := g.printRules(list, text.String()); err != nil {
		return err
	}
	return exitWith(list.Result)
}
