package fix

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// variableSource says how a fix's variables get their values.
type variableSource struct {
	// secret names the new Secret that holds them all, if there is one.
	secret string
	values map[string]Value
}

// supplyVariables puts the fix's variables into the spec. They go through a new Secret when one of them is secret,
// or when a computed value cannot be delivered by `set env`.
func (p *planner) supplyVariables(f Fix, spec *corev1.PodSpec) (variableSource, bool) {
	if len(f.Variables) == 0 {
		return variableSource{}, true
	}
	container := evidence.Container(spec, p.Target.Container)
	if container == nil {
		return variableSource{}, false
	}
	_, direct := p.Target.envChange(p.Target.Spec, spec, variableSource{})
	if slices.ContainsFunc(f.Variables, func(v Variable) bool { return v.Secret || (v.computed() && !direct) }) {
		secret := CreateKeys{Kind: evidence.KindSecret, Name: f.SecretName}
		for _, variable := range f.Variables {
			secret.Entries = append(secret.Entries, Entry{Key: variable.Name, Value: variable.Value})
			SetVariable(container, FromKey(variable.Name, evidence.Ref{Kind: secret.Kind, Name: secret.Name}, variable.Name))
		}
		secret.addTo(p)
		return variableSource{secret: secret.Name}, true
	}

	supplied := variableSource{values: map[string]Value{}}
	for _, variable := range f.Variables {
		literal, ok := variable.Value.(Literal)
		if !ok {
			literal = FillIn
			supplied.values[variable.Name] = variable.Value
		}
		SetVariable(container, corev1.EnvVar{Name: variable.Name, Value: string(literal)})
	}
	return supplied, true
}

// takesSetEnv reports whether the `set env` of oc, or else of kubectl, works on the target's container.
func (t Target) takesSetEnv() bool {
	switch {
	case t.Name == "":
		return true
	case t.immutable():
		return false
	case t.OC:
		return !t.isInit(t.Container) // oc says "updated" and changes nothing
	default:
		return t.Kind != evidence.KindDeploymentConfig
	}
}

// envChange expresses the difference of two pod specs as SetEnv. It reports false if `set env` cannot make all of it.
func (t Target) envChange(from, to *corev1.PodSpec, supplied variableSource) (SetEnv, bool) {
	rest := to.DeepCopy()
	old, container := evidence.Container(from, t.Container), evidence.Container(rest, t.Container)
	if old == nil || container == nil || !t.takesSetEnv() {
		return SetEnv{}, false
	}
	env := container.Env
	container.Env = old.Env
	oldNames, names := envNames(old.Env), envNames(env)
	isKept := func(name string) bool { return slices.Contains(oldNames, name) && slices.Contains(names, name) }
	// `set env` cannot move a variable.
	if !slices.Equal(lists.Where(oldNames, isKept), lists.Where(names, isKept)) || !equality.Semantic.DeepEqual(from, rest) {
		return SetEnv{}, false
	}

	change := SetEnv{Secret: supplied.secret, Unset: slices.DeleteFunc(slices.Clone(oldNames), isKept)}
	for _, entry := range env {
		switch {
		case slices.ContainsFunc(old.Env, func(e corev1.EnvVar) bool { return equality.Semantic.DeepEqual(e, entry) }):
		case !setEnvTakes(entry, supplied.secret):
			return SetEnv{}, false
		case entry.ValueFrom == nil:
			change.Set = append(change.Set, Variable{Name: entry.Name, Value: cmp.Or[Value](supplied.values[entry.Name], Literal(entry.Value))})
		}
	}
	return change, true
}

func envNames(env []corev1.EnvVar) []string {
	return lists.Map(env, func(entry corev1.EnvVar) string { return entry.Name })
}

// setEnvTakes reports whether `set env` can make the entry, from an argument or from the Secret of that name.
func setEnvTakes(entry corev1.EnvVar, secret string) bool {
	if from := entry.ValueFrom; from != nil {
		// --from names each variable after its key, upper-cased and with underscores for symbols.
		return from.SecretKeyRef != nil && from.SecretKeyRef.Name == secret && entry.Name == strings.ToUpper(replaceSymbols(entry.Name, "", '_'))
	}
	return !strings.HasPrefix(entry.Name, "-") && !strings.ContainsFunc(entry.Name+entry.Value, func(r rune) bool { return !printable(r) })
}
