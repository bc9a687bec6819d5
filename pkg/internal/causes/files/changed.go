package files

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// changedConfig covers a crash with no cause of its own, in a program that worked until only its configuration was changed.
func changedConfig(symptom *causes.Candidate) *causes.Candidate {
	t := symptom.Target
	weak := symptom.Cause != v1.Unknown && symptom.Score() < causes.Plausible
	if !causes.Has(symptom.Cause, causes.Generic) || weak || t.Run == nil || t.Run.Signalled() || t.Run.Interrupted() {
		return nil
	}
	changes := lists.Where(facts.ConfigEdits(t), func(edit facts.ConfigChange) bool {
		// Certificates and tokens are renewed all the time, so a change must be borne out by a failure at start, or by pods that lack it.
		borneOut := len(edit.Holders) > 0 && !edit.Refreshed() || t.Run.Brief() && (len(edit.Holders) > 0 || !edit.Time.IsZero())
		return borneOut && !edit.Unread && !edit.Cleared && facts.SameProgram(t, edit.Time)
	})
	if len(changes) == 0 {
		changes = onlyReplacements(t)
	}
	if len(changes) == 0 {
		return unrecordedChange(symptom)
	}
	change, cause := changes[0], v1.ConfigInvalid
	var variables []string
	for _, key := range change.Keys {
		variables = append(variables, change.Variables(key)...)
	}
	if files, _ := change.Files(change.Keys[0]); len(files) == 0 && change.Exact {
		cause = v1.EnvInvalid
		if change.Object.Key(change.Keys[0]) == nil {
			cause = v1.EnvMissing
		}
	} else {
		variables = nil
	}
	object := prose.Named(change.Kind, change.Name)
	c := replaceCrash(symptom, cause, "The same program ran before its configuration changed.", "since a change to "+object)
	c.Changed = change.Ref
	return c.About(variables...).About(change.Name).Otherwise("Correct %s in %s, or put back what it had.",
		prose.If(change.Exact, prose.Codes(change.Keys), "the change"), object)
}

// onlyReplacements returns the ConfigMaps and Secrets that a rollout replaced, if it changed nothing else.
func onlyReplacements(t *facts.Container) []facts.ConfigChange {
	changes := facts.ConfigReplacements(t)
	if len(changes) == 0 || len(facts.OtherDigests(t)) > 0 ||
		slices.ContainsFunc(t.History().Baseline().Differences, func(d facts.Difference) bool {
			return !slices.ContainsFunc(changes, func(change facts.ConfigChange) bool { return strings.Contains(d.Content(), `"`+change.Name+`"`) })
		}) {
		return nil
	}
	return changes
}

// unrecordedChange covers evidence that does not say when its ConfigMaps and Secrets changed, where a mere restart brought the crash.
func unrecordedChange(symptom *causes.Candidate) *causes.Candidate {
	t := symptom.Target
	configs := lists.Where(facts.Configs(t), func(config facts.Config) bool { return len(config.Object.Writes) == 0 })
	if len(configs) == 0 || !t.Run.Brief() {
		return nil
	}
	history := t.History()
	base, serving := history.Baseline(), history.Serving()
	if base == nil || len(serving) == 0 || !equality.Semantic.DeepEqual(base.Template.Spec, history.Revisions[history.Own].Template.Spec) ||
		slices.ContainsFunc(serving, func(pod *evidence.Pod) bool {
			return !history.MadeFrom(pod, base.Workload) || facts.DigestOf(pod, t.Name) != facts.DigestOf(t.Pod, t.Name)
		}) {
		return nil
	}
	names := lists.Map(configs, func(config facts.Config) string { return prose.Named(config.Kind, config.Name) })
	c := replaceCrash(symptom, v1.ConfigInvalid, "The same image and pod spec serve in the pods that started earlier.",
		"since a restart, probably on changed configuration")
	return c.About(configs[0].Name).
		Explain("The same image and pod spec still serve in %s, so what the program reads at start has changed.",
			prose.Count(len(serving), "older pod")).
		Advise("See what was edited in %s, and put it back. Until then, do not restart the pods that serve: they would fail too.",
			prose.List(names, "or")).
		Suggest("get", configs[0].String(), "-o", "jsonpath={.metadata.managedFields}")
}

func replaceCrash(symptom *causes.Candidate, cause v1.Cause, why, since string) *causes.Candidate {
	// Under the signature's rule, the program's own error and place of failure are still reported.
	c := symptom.Replace(cause, causes.Suggested(why), prose.If(symptom.FromLog, symptom.Rule, "history/config-changed"),
		"The program has failed %s.", since)
	if line := symptom.Target.LogAnalysis().LastWords; line != "" && !symptom.FromLog {
		c.Explain("Its log ends with: %s", line)
	}
	if symptom.Cause == v1.AppCrash {
		c.RuleOut(v1.AppCrash, "%s", why)
	}
	c.Message, c.Quotation, c.RuleFix = symptom.Message, symptom.Quotation, signature.FilledFix{}
	return c
}
