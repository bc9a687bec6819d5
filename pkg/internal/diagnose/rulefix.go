package diagnose

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/rules/rulefix"
)

// offerRuleFix offers the fix that the candidate's signature or situation carries. Only a proven fix stays ahead of it.
func offerRuleFix(c *causes.Candidate) {
	t, rule := c.Target, c.RuleFix.Fix
	if c.RuleFix.Err != nil {
		c.Advise("The rule's fix is not given: %v.", c.RuleFix.Err)
	}
	name := t.TemplateName()
	if containers := evidence.Containers(t.EditableSpec()); name == "" && len(containers) == 1 {
		name = containers[0].Name
	}
	if rule == nil || evidence.Container(t.EditableSpec(), name) == nil && len(rule.Set)+len(rule.Unset)+len(rule.Container) > 0 {
		return
	}
	spec, err := rule.Patched(t.EditableSpec(), name)
	if err != nil || slices.ContainsFunc(evidence.Containers(spec), func(other corev1.Container) bool {
		return other.Image == "" && evidence.Container(t.EditableSpec(), other.Name) == nil
	}) {
		c.Advise("The rule's fix is not given: its patch does not fit this pod.")
		return
	}
	offer := fix.Fix{Title: rule.Title, Spec: spec, Guess: rule.Trust != v1.TrustReady || c.Confidence != v1.High}
	if rule.Caveat != "" || offer.Guess {
		offer.Caveats = []string{cmp.Or(rule.Caveat, "This is a rule's fix for such failures. Nothing else shows that it heals this one.")}
	}
	if !setVariables(c, &offer, cmp.Or(evidence.Container(spec, name), &corev1.Container{}), rule) {
		return
	}
	if len(c.Offers) > 0 && c.Offers[0].Sure() && !offer.Sure() {
		c.Offers = slices.Insert(c.Offers, 1, offer)
	} else {
		c.Offers = slices.Insert(c.Offers, 0, offer)
	}
}

// setVariables reports false if a Secret's key that the rule names is known not to exist, or a value has no container to go to.
func setVariables(c *causes.Candidate, offer *fix.Fix, container *corev1.Container, rule *rulefix.Fix) bool {
	t := c.Target
	for _, name := range rule.Unset {
		fix.UnsetVariable(container, name)
	}
	for _, name := range slices.Sorted(maps.Keys(rule.Set)) {
		switch value := rule.Set[name]; {
		case value.Value != nil:
			fix.SetVariable(container, corev1.EnvVar{Name: name, Value: *value.Value})
		case value.SecretKey != nil:
			secret := t.Ref(evidence.KindSecret, value.SecretKey.Name)
			if object := t.Set.Keys(secret); t.RequestObject(secret) || object != nil && !slices.Contains(object.Names(), value.SecretKey.Key) {
				c.Advise("The rule's fix needs key %#q of Secret %#q, which does not exist.", value.SecretKey.Key, secret.Name)
				return false
			}
			fix.SetVariable(container, fix.FromKey(name, secret, value.SecretKey.Key))
		case value.Generate != "":
			password := fix.Password{Strong: value.Generate == rulefix.StrongPassword}
			offer.Variables = append(offer.Variables, fix.Variable{Name: name, Value: password, Secret: true})
		default:
			blank := fix.Blank{Name: name, Hint: value.Ask}
			offer.Variables = append(offer.Variables, fix.Variable{Name: name, Value: blank, Secret: value.Secret || envfix.Sensitive(name)})
		}
	}
	if len(offer.Variables) > 0 {
		offer.SecretName = envfix.FreeSecretName(t, "env")
	}
	return len(offer.Variables) == 0 || t.TemplateName() != ""
}
