// Package envfix builds the fixes that change a container's variables, for every cause that needs one.
package envfix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// Change builds one fix from several changes to a container's variables.
type Change struct {
	candidate *causes.Candidate
	target    *facts.Container
	result    fix.Fix
	titles    []string
	// asked and suggested name the variables that are left blank, and those that are given a name of our choosing.
	asked, suggested []string
	// Restored names the variables that are set as in the last revision that worked.
	Restored []string
	// PVC names the PVC whose data the values must fit. A Secret that is named after it counts as the workload's own.
	PVC string
}

// New starts a fix for a candidate, to which it adds the evidence for what it finds.
func New(c *causes.Candidate) *Change {
	return &Change{candidate: c, target: c.Target, result: fix.Fix{Spec: c.Target.EditableSpec().DeepCopy()}}
}

// Spec is the pod spec as the fix leaves it, for changes other than those to variables.
func (e *Change) Spec() *corev1.PodSpec { return e.result.Spec }

// Container is the candidate's container within Spec.
func (e *Change) Container() *corev1.Container {
	return cmp.Or(evidence.Container(e.Spec(), e.target.TemplateName()), &corev1.Container{})
}

// Title adds a verb phrase to the fix's title.
func (e *Change) Title(format string, args ...any) {
	e.titles = lists.AppendNew(e.titles, fmt.Sprintf(format, args...))
}

// Doubt makes the fix a guess, for the reason given.
func (e *Change) Doubt(caveat string) {
	e.result.Guess, e.result.Caveats = true, lists.AppendNew(e.result.Caveats, caveat)
}

// Warn adds a caveat, unless it is empty.
func (e *Change) Warn(caveat string) {
	if caveat != "" {
		e.result.Caveats = lists.AppendNew(e.result.Caveats, caveat)
	}
}

// Guessed reports whether the fix is a guess so far.
func (e *Change) Guessed() bool { return e.result.Guess }

// Generates reports whether the fix makes a new password.
func (e *Change) Generates() bool {
	return slices.ContainsFunc(e.result.Variables, func(variable fix.Variable) bool {
		_, generated := variable.Value.(fix.Password)
		return generated
	})
}

// Offer adds the fix to its candidate.
func (e *Change) Offer() *causes.Candidate { return e.candidate.Offer(e.Fix()) }

// Fix completes the fix.
func (e *Change) Fix() fix.Fix {
	titles, asked := e.titles, e.asked
	if count := len(e.Restored); count > 0 {
		restore := fmt.Sprintf("restore %s as %s in %s",
			prose.And(e.Restored), prose.Plural(count, "it was", "they were"), e.target.History().Baseline().Title())
		titles = slices.Insert(titles, 0, restore)
	}
	if count := len(e.suggested); e.Generates() {
		yours := fmt.Sprintf(" (%s %s yours to change)", prose.And(e.suggested), prose.Plural(count, "is", "are"))
		titles = append(titles, "put new credentials in a Secret and set them"+prose.If(count > 0, yours, ""))
	} else {
		asked = append(asked, e.suggested...)
	}
	if len(asked) > 0 {
		titles = append(titles, "set "+prose.And(asked))
	}
	e.result.Title = prose.And(titles)
	if len(titles) == 2 && strings.Contains(titles[0]+titles[1], " and ") {
		e.result.Title = titles[0] + ", and " + titles[1]
	}
	if len(e.result.Variables) > 0 {
		e.result.SecretName = FreeSecretName(e.target, "env")
	}
	return e.result
}

// Assign sets a variable in the way that the setting asks for.
func (e *Change) Assign(setting contract.Setting) {
	variable := fix.Variable{Name: setting.Name, Value: fix.Literal(setting.Value), Secret: setting.Secret}
	switch setting.Fill {
	case contract.Ask:
		variable.Value, e.asked = fix.Blank{Name: setting.Name, Hint: setting.Value}, append(e.asked, setting.Name)
	case contract.Fixed:
		if setting.Value == "" {
			e.Title("make %s empty", setting.Name)
		} else {
			e.asked = append(e.asked, setting.Name)
		}
	case contract.Suggested:
		e.suggested = append(e.suggested, setting.Name)
	case contract.Password, contract.StrongPassword:
		variable.Value, variable.Secret = fix.Password{Strong: setting.Fill == contract.StrongPassword}, true
	}
	e.result.Variables = append(e.result.Variables, variable)
}

// Ask sets a variable to a blank for the user to fill.
func (e *Change) Ask(name, hint string) {
	e.Assign(contract.Setting{Name: name, Fill: contract.Ask, Value: hint, Secret: Sensitive(name)})
}

// Unset removes a variable or, if envFrom sets it, says how to.
func (e *Change) Unset(name string) {
	if variable := e.target.Env().Variables[name]; variable.Origin == evidence.FromEnvFrom {
		e.candidate.Advise("Remove key %s from %s %s, then restart the pod.", variable.Key, variable.Source.Kind, variable.Source.Name)
		return
	}
	fix.UnsetVariable(e.Container(), name)
	e.Title("remove %s", name)
}

// DisableLinks keeps the kubelet from setting variables for Services.
func (e *Change) DisableLinks() {
	e.Spec().EnableServiceLinks = new(false)
	e.Title("turn off Service links")
	e.result.Caveats = append(e.result.Caveats,
		"The pod then gets no NAME_SERVICE_HOST and similar variables. Services stay reachable by name.")
}

// Rename gives a variable's value to the name that the program reads.
func (e *Change) Rename(wrong, right string) {
	t := e.target
	if entry := facts.EnvEntry(e.Container(), wrong); entry != nil {
		e.Copy(*entry, right, t.Top)
		fix.UnsetVariable(e.Container(), wrong)
	} else if variable := t.Env().Variables[wrong]; variable.Source.Name != "" {
		fix.SetVariable(e.Container(), fix.FromKey(right, variable.Source, variable.Key))
	}
	e.Title("give %s the name %s", wrong, right)
}

// Copy sets a variable to what an entry of some template holds. A secret is read by the user's shell, not printed.
func (e *Change) Copy(entry corev1.EnvVar, name string, from evidence.Ref) {
	if entry.ValueFrom != nil || redact.Printable(entry.Name, entry.Value) && redact.Printable(name, entry.Value) {
		entry.Name = name
		fix.SetVariable(e.Container(), entry)
		return
	}
	var value fix.Value = fix.Copied{From: from, Container: e.target.TemplateName(), Variable: entry.Name}
	if e.target.Declared != nil || from.Name == "" { // there is nothing in the cluster to read it from
		value = fix.Blank{Name: name, Hint: "the value that " + entry.Name + " has now"}
	}
	e.result.Variables = append(e.result.Variables, fix.Variable{Name: name, Value: value, Secret: true})
}

// Sensitive reports whether a variable's value belongs in a Secret. Connection strings usually hold a password.
func Sensitive(name string) bool {
	return redact.SecretName(name) || prose.Mentions(name, "database_ur", "db_ur", "dsn", "connection")
}

// FreeSecretName returns a name for a new Secret of the workload that no Secret is known to have.
func FreeSecretName(t *facts.Container, purpose string) string {
	t.RequestAll(evidence.KindSecret)
	taken := func(ref evidence.Ref) bool {
		return t.Set.Has(ref) || slices.ContainsFunc(evidence.Uses(t.Namespace, t.PodSpec), func(use evidence.Use) bool { return use.Ref == ref })
	}
	base := cmp.Or(t.Top.Name, t.Name, "app") + "-" + purpose
	name := base
	for n := 2; taken(t.Ref(evidence.KindSecret, name)); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}
