package diagnose

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// keyChanges lists the keys of ConfigMaps and Secrets that a plan gets around: by overriding their variables, or by
// going back to what a generator made earlier. In the files that they come from, the keys themselves are to be corrected.
func (f *Finding) keyChanges(plan fix.Plan) (keys []fix.KeyChange) {
	t, name := f.Target, plan.Target.Container
	if plan.After == nil {
		return nil
	}
	uses := evidence.Uses(t.Namespace, plan.Before)
	if len(uses) == 0 {
		return nil
	}
	before, after, named := t.EnvIn(plan.Before, name), t.EnvIn(plan.After, name), f.namedVariables()
	container := cmp.Or(evidence.Container(plan.After, name), &corev1.Container{})
	for _, variable := range lists.Distinct(slices.Concat(before.Names(), after.Names())) {
		now, then, entry := before.Variables[variable], after.Variables[variable], facts.EnvEntry(container, variable)
		key := fix.KeyChange{Ref: now.Source, Key: now.Key, Variable: variable}
		matters := len(named) == 0 || slices.Contains(named, variable)
		switch successor := otherGeneration(uses, then.Source); {
		case now == then, now.Known && then.Known && now.Value == then.Value:
			continue
		case matters && successor != nil && cmp.Or(now.Key, then.Key) == then.Key:
			key.Ref, key.Key = successor.Ref, then.Key
			key.To = settable(key, then.Value, then.Known)
		case now.Key != "" && entry != nil && entry.ValueFrom == nil:
			key.To = settable(key, entry.Value, !strings.Contains(strings.ReplaceAll(entry.Value, fix.FillIn, ""), "$"))
		case now.Key != "" && creates(plan, then.Source):
		case matters && otherGeneration(evidence.Uses(t.Namespace, plan.After), now.Source) != nil:
		default:
			continue
		}
		if live := t.Set.Keys(key.Ref).Key(key.Key); live != nil {
			key.From = &live.Value
		}
		keys = append(keys, key)
	}
	return keys
}

// otherGeneration finds the use of an object that the same generator made from other content.
func otherGeneration(uses []evidence.Use, ref evidence.Ref) *evidence.Use {
	return lists.Find(uses, func(use evidence.Use) bool {
		return use.Kind == ref.Kind && use.Name != ref.Name && near.Unhashed(use.Name) == near.Unhashed(ref.Name)
	})
}

func creates(plan fix.Plan, ref evidence.Ref) bool {
	return slices.ContainsFunc(plan.Operations, func(operation fix.Operation) bool {
		created, ok := operation.(fix.CreateKeys)
		return ok && created.Kind == ref.Kind && created.Name == ref.Name
	})
}

func settable(key fix.KeyChange, value string, known bool) *string {
	if !known || key.Kind != evidence.KindConfigMap || strings.ContainsAny(value, "\r\n") || !redact.Printable(key.Variable, value) {
		return nil
	}
	return &value
}
