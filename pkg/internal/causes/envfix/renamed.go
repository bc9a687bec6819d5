package envfix

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// followRename covers a variable whose key has another name in the ConfigMap or Secret that replaced the earlier one.
func (e *Change) followRename(name string, mayGuess bool) bool {
	for _, change := range facts.ConfigReplacements(e.target) {
		old := lists.Find(change.Before, func(key evidence.Key) bool {
			return change.Object.Key(key.Name) == nil && slices.Contains(change.Variables(key.Name), name)
		})
		if old == nil {
			continue
		}
		key, sameValue := successor(change, old)
		if key == "" || !sameValue && !mayGuess {
			continue
		}
		object, variable := prose.Named(change.Kind, near.Unhashed(change.Name)), change.Variables(key)[0]
		e.candidate.Explain("Key %#q of %s %s renamed to %#q.", old.Name, object, prose.If(sameValue, "was", "seems to have been"), key)
		// A reference to the key would name this generation, which the next one replaces.
		fix.SetVariable(e.Container(), corev1.EnvVar{Name: name, Value: "$(" + variable + ")"})
		e.Title("give %s the value of %s", name, variable)
		e.Warn(fmt.Sprintf("To mend it at the source, name the key %s again, or have the program read %s.", old.Name, variable))
		if !sameValue {
			e.Doubt(key + " was chosen for its similar name.")
		}
		return true
	}
	return false
}

// successor picks the one added key that has a removed key's value, or else a name like it.
func successor(change facts.ConfigChange, old *evidence.Key) (key string, sameValue bool) {
	added := lists.Where(change.Keys, func(name string) bool {
		now, existed := change.Object.Key(name), slices.ContainsFunc(change.Before, func(key evidence.Key) bool { return key.Name == name })
		return now != nil && !now.Empty && !existed && len(change.Variables(name)) > 0
	})
	same := lists.Where(added, func(name string) bool {
		value := change.Object.Key(name).Value
		return value != "" && value != evidence.Masked && value == old.Value
	})
	alike := near.Alike(old.Name, added)
	switch {
	case len(same) == 1 && (slices.Contains(alike, same[0]) || !commonValue.Matches(old.Value)):
		return same[0], true
	case len(alike) == 1:
		return alike[0], false
	}
	return "", false
}

// commonValue matches what two unrelated settings often have in common.
var commonValue = lazy.Regexp(`^(?i:true|false|yes|no|on|off|\d{1,2})$`)

// PruningCaveat warns of a fix that goes back to an object that a generator has replaced. It is empty for any other object.
func PruningCaveat(t *facts.Container, ref evidence.Ref) string {
	generations := lists.Where(evidence.Uses(t.Namespace, t.PodSpec), func(use evidence.Use) bool {
		return use.Kind == ref.Kind && near.Unhashed(use.Name) == near.Unhashed(ref.Name)
	})
	inUse := slices.ContainsFunc(generations, func(use evidence.Use) bool { return use.Ref == ref })
	if len(generations) == 0 || inUse || near.Unhashed(ref.Name) == ref.Name {
		return ""
	}
	return fmt.Sprintf("%s %s is an earlier generation. Once it is pruned, no new pod starts, so correct the source too.", ref.Kind, ref.Name)
}
