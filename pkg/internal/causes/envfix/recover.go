package envfix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Supply starts a fix that sets variables whose values only the user or the cluster can know.
func Supply(c *causes.Candidate, names ...string) *Change {
	e := New(c)
	for _, name := range names {
		if !e.Recover(name, true) {
			e.Ask(name, "the value of "+name)
		}
	}
	return e
}

// Recover looks for a missing variable's value where the cluster already has it, and reports whether it found it.
// Set mayGuess where there is no sound way to make a new value. The keys are other names for the value, in the workload's own Secret.
func (e *Change) Recover(name string, mayGuess bool, keys ...string) bool {
	c, t := e.candidate, e.target
	if old := t.EarlierValue(name); old != nil {
		base := t.History().Baseline()
		e.Copy(*old, name, base.Ref())
		e.Restored = append(e.Restored, name)
		c.Cite(v1.SourceCluster, "%s sets %s", base.Title(), name)
		return true
	}
	if e.followRename(name, mayGuess) {
		return true
	}
	given := lists.Where(t.Env().Names(), func(other string) bool {
		variable := t.Env().Variables[other]
		own := variable.Origin == evidence.FromEnv || variable.Origin == evidence.FromEnvFrom
		return own && !variable.Empty && !slices.Contains(c.Subjects, other)
	})
	if wrong, ok := near.Evident(name, given); ok && mayGuess {
		c.Explain("%#q is set, which looks like a misspelling of it.", wrong)
		e.Rename(wrong, name)
		return true
	}
	for _, skipped := range t.Env().Skipped {
		if object := t.Set.Keys(skipped.Source); object != nil && skipped.Name == name {
			if key, ok := near.Evident(skipped.Key, object.Names()); ok {
				return e.refer(name, objectKey{skipped.Source, key})
			}
		}
	}
	own, others := e.keysFor(name, keys)
	if len(own) > 0 {
		return e.refer(name, own[0])
	}
	if len(others) != 1 || !mayGuess {
		return false
	}
	e.Doubt(cmp.Or(PruningCaveat(t, others[0].Ref),
		fmt.Sprintf("%s %s was chosen for its key alone. Make sure that it is meant for this workload.", others[0].Kind, others[0].Name)))
	return e.refer(name, others[0])
}

type objectKey struct {
	evidence.Ref
	key string
}

// keysFor finds the keys that are named like the variable, in the workload's own Secrets and ConfigMaps and in the others.
func (e *Change) keysFor(name string, otherKeys []string) (own, others []objectKey) {
	t := e.target
	if t.Top.Name == "" {
		return nil, nil
	}
	uses := slices.Concat(evidence.Uses(t.Namespace, t.PodSpec), evidence.Uses(t.Namespace, t.EditableSpec()))
	for _, kind := range []string{evidence.KindSecret, evidence.KindConfigMap} {
		for _, object := range facts.KeyedObjects(t.Target, kind) {
			ref := t.Ref(kind, object.Name)
			used := slices.ContainsFunc(uses, func(use evidence.Use) bool { return use.Ref == ref })
			isOwn := used || namedAfter(object.Name, t.Top.Name) || namedAfter(object.Name, e.PVC)
			key := lists.Find(object.Keys, func(key evidence.Key) bool {
				sameName := strings.ReplaceAll(evidence.LinkName(key.Name), ".", "_") == strings.ToUpper(name)
				return (sameName || isOwn && slices.Contains(otherKeys, key.Name)) && !key.Empty && !key.Binary
			})
			switch {
			case key == nil || t.Env().Variables[name].Source.Name == object.Name:
			case isOwn:
				own = append(own, objectKey{ref, key.Name})
			default:
				others = append(others, objectKey{ref, key.Name})
			}
		}
	}
	return own, others
}

func (e *Change) refer(name string, source objectKey) bool {
	fix.SetVariable(e.Container(), fix.FromKey(name, source.Ref, source.key))
	e.candidate.Cite(v1.SourceCluster, "%s %s has a key %s", source.Kind, source.Name, source.key)
	e.Title("use what %s %s already holds", source.Kind, source.Name)
	return true
}

var companionSuffix = lazy.Regexp(`^(?:-(?:env|secrets?|config|credentials|creds|auth|db|pass|password)(?:-\d+)?)?$`)

// namedAfter reports whether an object's name marks it as belonging to the owner.
func namedAfter(object, owner string) bool {
	suffix, ok := strings.CutPrefix(object, owner)
	return ok && owner != "" && companionSuffix.Matches(suffix)
}

// CiteVariables says what the spec has for each variable.
func CiteVariables(c *causes.Candidate, names ...string) {
	env, spec := c.Target.Env(), c.Target.Spec
	if env.Unseen {
		return
	}
	if len(spec.Env)+len(spec.EnvFrom) == 0 && c.Cause == v1.EnvMissing {
		c.Cite(v1.SourceSpec, "the container has no env or envFrom")
		return
	}
	if unset := lists.Where(names, env.Unset); len(unset) > 0 && c.Cause == v1.EnvMissing {
		c.Cite(v1.SourceSpec, "the container does not set %s", prose.And(unset))
	}
	for _, name := range names {
		if variable, set := env.Variables[name]; set {
			c.CiteVariable(variable)
		}
	}
	for _, skipped := range env.Skipped {
		if source := skipped.Source; skipped.Name == "" {
			c.Cite(v1.SourceSpec, "optional %s %s does not exist, so envFrom sets nothing", source.Kind, source.Name)
		} else if slices.Contains(names, skipped.Name) {
			c.Cite(v1.SourceSpec, "%s refers to optional key %s of %s %s, which is not there", skipped.Name, skipped.Key, source.Kind, source.Name)
		}
	}
}
