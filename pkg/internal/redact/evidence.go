package redact

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Evidence returns a copy of the set with its secrets masked, fit to save and to hand to someone else.
func Evidence(set *evidence.Set) (*evidence.Set, error) {
	var masked evidence.Set
	encoded, err := json.Marshal(set)
	if err := cmp.Or(err, json.Unmarshal(encoded, &masked)); err != nil {
		return nil, fmt.Errorf("copying the evidence: %w", err)
	}
	dropUnusedValues(&masked)
	k, seen := Learn(set), versions{}
	walk(&masked, visitor{
		name:  func(string) {},
		prose: k.Text,
		setting: func(name, text string, secrets []span) string {
			result := mask(text, append(secrets, k.in(text)...))
			if result == evidence.Masked && text != result && name != "" {
				return seen.mask(name, text)
			}
			return result
		},
	})
	return &masked, nil
}

// dropUnusedValues keeps a ConfigMap's value only where it is a pod's variable.
func dropUnusedValues(set *evidence.Set) {
	used := map[*evidence.Key]bool{}
	for _, key := range set.Configured() {
		used[key] = true
	}
	for _, configMap := range set.ConfigMaps {
		for _, keys := range [][]evidence.Key{configMap.Keys, configMap.Applied} {
			for i := range keys {
				if key := &keys[i]; !used[key] {
					key.Value = ""
				}
			}
		}
	}
}

// versions has the values seen under each name.
type versions map[string][]string

// mask numbers a name's second and later values, as in ***2***, so that a rollout that changed a password still shows.
func (v versions) mask(name, value string) string {
	v[name] = lists.AppendNew(v[name], value)
	if i := slices.Index(v[name], value); i > 0 {
		return fmt.Sprint(evidence.Masked, i+1, evidence.Masked)
	}
	return evidence.Masked
}
