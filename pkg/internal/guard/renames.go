package guard

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// checkRenames judges each variable whose value a fix gives to another, and keeps it if the program may read it too.
func (r *review) checkRenames() {
	t := r.target
	for _, s := range r.renames() {
		// The image's contract knows which variables it reads, and which are commonly mistaken for them.
		known := t.Verdict() != nil && t.Verdict().Remedy.Rename[s.from] == s.to
		if !known {
			r.judge(s)
		}
		misspelt := near.Relate(s.from, s.to) == near.Typo && !prose.HasWord(t.Log, s.from)
		mentioned := slices.ContainsFunc([]string{"$(" + s.from + ")", "$" + s.from, "${" + s.from}, t.Mentions)
		if mentioned || !known && !misspelt {
			r.keepVariable(s.from)
		}
	}
}

// renames finds the variables that the fix sets to what another has, where it removes that other or their names are alike.
func (r *review) renames() (found []substitution) {
	t := r.target
	before, after := containerIn(r.before, t.TemplateName()), containerIn(r.after, t.TemplateName())
	for _, variable := range r.fix.Variables {
		if copied, ok := variable.Value.(fix.Copied); ok && copied.Variable != variable.Name {
			found = append(found, substitution{kindVariable, copied.Variable, variable.Name})
		}
	}
	for _, entry := range r.newVariables() {
		if t.EarlierValue(entry.Name) != nil {
			continue
		}
		for _, name := range t.Env().Names() {
			removed := facts.EnvEntry(before, name) != nil && facts.EnvEntry(after, name) == nil
			_, alike := near.Evident(entry.Name, []string{name})
			if name != entry.Name && (removed || alike) && r.holds(name, entry) {
				found = append(found, substitution{kindVariable, name, entry.Name})
			}
		}
	}
	return found
}

// holds reports whether a variable has the value that an entry gives.
func (r *review) holds(name string, entry corev1.EnvVar) bool {
	entry.Name = name
	variable := r.target.Env().Variables[name]
	return sameSource(&entry, facts.EnvEntry(containerIn(r.before, r.target.TemplateName()), name)) ||
		variable.Origin == evidence.FromEnvFrom && sameSource(&entry, new(fix.FromKey(name, variable.Source, variable.Key)))
}

// newVariables returns the entries that the fix adds to the target's container or changes there, as far as their values are known.
func (r *review) newVariables() []corev1.EnvVar {
	before := containerIn(r.before, r.target.TemplateName())
	entries := lists.Where(containerIn(r.after, r.target.TemplateName()).Env, func(entry corev1.EnvVar) bool {
		return !slices.ContainsFunc(before.Env, func(old corev1.EnvVar) bool { return old.Name == entry.Name && sameSource(&old, &entry) })
	})
	for _, variable := range r.fix.Variables {
		if literal, ok := variable.Value.(fix.Literal); ok {
			entries = append(entries, corev1.EnvVar{Name: variable.Name, Value: string(literal)})
		}
	}
	return entries
}

// keepVariable puts a variable that the fix removes back in its place, since later ones may refer to it.
func (r *review) keepVariable(name string) {
	container := r.target.TemplateName()
	before := containerIn(r.before, container).Env
	at := slices.IndexFunc(before, func(entry corev1.EnvVar) bool { return entry.Name == name })
	if at < 0 || facts.EnvEntry(containerIn(r.after, container), name) != nil {
		return
	}
	r.after = r.after.DeepCopy()
	r.fix.Spec = r.after
	after := containerIn(r.after, container)
	kept := lists.Where(before[:at], func(entry corev1.EnvVar) bool { return facts.EnvEntry(after, entry.Name) != nil })
	after.Env = slices.Insert(after.Env, min(len(kept), len(after.Env)), before[at])
	r.note("%s stays, since the program may read it too.", name)
}
