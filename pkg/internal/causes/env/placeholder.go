package env

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

var variableReference = lazy.Regexp(`\$(?:\([A-Za-z_]\w*\)|\{[A-Za-z_]\w*\}|[A-Z_][A-Z0-9_]+\b)`)

// placeholder is a reference to a variable that reaches the program as it is written.
type placeholder struct {
	text, name string
	// holder is the variable whose value has it, or empty for the command line.
	holder string
}

// placeholders lists the references that Kubernetes leaves alone. It expands only $(NAME), from variables that are defined by then.
func placeholders(t *facts.Container) (found []placeholder) {
	add := func(expanded, holder string) {
		for _, text := range variableReference().FindAllString(expanded, -1) {
			found = append(found, placeholder{text, strings.Trim(text, "$(){}"), holder})
		}
	}
	for _, entry := range t.Spec.Env {
		if variable := t.Env().Variables[entry.Name]; variable.Known && entry.ValueFrom == nil && redact.Printable(entry.Name, variable.Value) {
			add(variable.Value, entry.Name)
		}
	}
	if _, script := facts.ShellScript(t.CommandLine()); !script {
		for _, word := range t.CommandLine() {
			if expanded, known := t.Env().Expand(word); known {
				add(expanded, "")
			}
		}
	}
	return found
}

// unexpanded covers a program that fails on a placeholder.
func unexpanded(symptom *causes.Candidate) *causes.Candidate {
	for _, p := range placeholders(symptom.Target) {
		if prose.HasWord(symptom.Message, p.text) {
			return p.explain(symptom, causes.Signal{Weight: causes.Stated, Text: "The error quotes a reference that was not expanded."})
		}
		// Many resolvers do not say which name they could not find.
		if symptom.Cause == v1.DNSFailed && symptom.Facts.Host == "" && p.isHost(symptom.Target) {
			return p.explain(symptom, causes.Suggested("A host name in the variables is a reference that was not expanded."))
		}
	}
	return nil
}

func (p placeholder) isHost(t *facts.Container) bool {
	value := t.Env().Variables[p.holder].Value
	if _, rest, isURL := strings.Cut(value, "://"); isURL {
		value = rest[strings.LastIndexByte(rest, '@')+1:]
	}
	return facts.IsAddressVariable(p.holder) && strings.HasPrefix(value, p.text)
}

func (p placeholder) explain(symptom *causes.Candidate, basis causes.Signal) *causes.Candidate {
	t, right := symptom.Target, "$("+p.name+")"
	cause, place := v1.ArgsInvalid, "The command line"
	if p.holder != "" {
		cause, place = v1.EnvInvalid, prose.Code(p.holder)
	}
	c := symptom.Replace(cause, basis, "spec/placeholder", "%s has %#q, which reaches the program as it is written.", place, p.text)
	c.About(p.name, p.holder)
	if p.text != right {
		c.Explain("Kubernetes expands only the form %#q.", right)
	}
	switch variable, set := t.Env().Variables[p.name]; {
	case set && variable.Origin == evidence.FromImage:
		return c.Advise("Set %s in the pod, since the image's own ENV is never expanded, and write %s.", p.name, right)
	case set:
		title := "write it as " + right
		if p.text == right {
			title = fmt.Sprintf("define %s before %s", p.name, p.holder)
			c.Explain("%#q is defined only after %#q, and a value sees only the variables above it.", p.name, p.holder)
		}
		return c.CiteVariable(variable).OfferSpec(title, t.Edit(func(container *corev1.Container) { p.rewrite(t, container) }))
	case !t.Env().Unset(p.name):
		return c.Advise("Make sure that %s is set, and write %s.", p.name, right)
	}
	c.Cause = v1.EnvMissing
	envfix.CiteVariables(c.Summarize("%#q is not set, so the program gets %#q in place of its value.", p.name, p.text), p.name)
	if p.holder != "" {
		return c.Advise("Define %s above %s in env, and refer to it as %s.", p.name, p.holder, right)
	}
	c.Remedy = func(c *causes.Candidate) {
		change := envfix.Supply(c, p.name)
		p.rewrite(t, change.Container())
		change.Offer()
	}
	return c
}

// rewrite makes the placeholder expand, and with it those beside it whose variables the pod sets.
func (p placeholder) rewrite(t *facts.Container, container *corev1.Container) {
	replace := func(text string) string {
		return variableReference().ReplaceAllStringFunc(text, func(found string) string {
			name := strings.Trim(found, "$(){}")
			if variable, set := t.Env().Variables[name]; name != p.name && (!set || variable.Origin == evidence.FromImage) {
				return found
			}
			defineBefore(container, name, p.holder)
			return "$(" + name + ")"
		})
	}
	if p.holder == "" {
		envfix.ReplaceText(t, container, nil, replace)
	} else if entry := facts.EnvEntry(container, p.holder); entry != nil && entry.ValueFrom == nil {
		value := replace(entry.Value) // this may move the entry
		fix.SetVariable(container, corev1.EnvVar{Name: p.holder, Value: value})
	}
}

// defineBefore moves a variable's user down to just after it, if the user comes first.
func defineBefore(container *corev1.Container, name, user string) {
	index := func(name string) int {
		return slices.IndexFunc(container.Env, func(entry corev1.EnvVar) bool { return entry.Name == name })
	}
	if from, to := index(user), index(name); from >= 0 && from < to {
		entry := container.Env[from]
		container.Env = slices.Insert(slices.Delete(container.Env, from, from+1), to, entry)
	}
}
