package evidence

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Masked stands in for a value that was redacted: the variable is set, to something unknown.
const Masked = "***"

// Origin says where a variable's value comes from.
type Origin string

// The origins, weakest first.
const (
	FromImage       Origin = "image ENV"
	FromServiceLink Origin = "Service link"
	FromEnvFrom     Origin = "envFrom"
	FromEnv         Origin = "env"
)

// Variable is one entry of a container's environment.
type Variable struct {
	Name   string
	Origin Origin
	// Value is meaningful only if Known is set. Values from Secrets and pod fields never are.
	Value string
	Known bool
	// Declared is the value of a Secret's key in a manifest; see Key.
	Declared string
	// Empty is set when the value is known to be empty.
	Empty bool
	// Doubtful marks an optional reference that could not be read, and so may have set nothing.
	Doubtful bool
	// Source is the Secret, ConfigMap or Service behind the value, and Key the key in it.
	Source Ref
	Key    string
}

// Environment is what a container's process finds in its environment.
type Environment struct {
	Variables map[string]Variable
	// Unread are the envFrom sources whose keys are not known.
	Unread []UnreadSource
	// Unseen is set when the input does not show the container's variables in full.
	Unseen bool
	// Skipped are the optional references that set nothing, because their object or key is absent.
	Skipped []Variable
}

// UnreadSource is an envFrom source that may set any variable with its prefix.
type UnreadSource struct {
	Ref
	Prefix string
}

// Unset reports whether the variable is sure to be absent from what the pod sets, and from the image's ENV if that was read.
func (e *Environment) Unset(name string) bool {
	if _, set := e.Variables[name]; set || e.Unseen {
		return false
	}
	return !slices.ContainsFunc(e.Unread, func(source UnreadSource) bool { return strings.HasPrefix(name, source.Prefix) })
}

// Names lists the variables in alphabetical order.
func (e *Environment) Names() []string { return slices.Sorted(maps.Keys(e.Variables)) }

// Environment works out a container's environment as the kubelet and the runtime do.
// Strongest first: env, envFrom, Service links, the image's ENV.
func (s *Set) Environment(pod *Pod, container *corev1.Container) *Environment {
	env := &Environment{
		Variables: map[string]Variable{},
		Unseen:    container.Image == "" || slices.Contains(pod.EnvUnseen, container.Name),
	}
	if pod.Spec.EnableServiceLinks == nil || *pod.Spec.EnableServiceLinks {
		for _, service := range s.linkedServices(pod, container) {
			env.addServiceLinks(service)
		}
	}
	for _, source := range container.EnvFrom {
		s.addEnvFrom(env, pod.Namespace, source)
	}
	for _, entry := range container.Env {
		s.addEnv(env, pod.Namespace, entry)
	}
	// The image comes last because $(VAR) never sees its ENV.
	if config := s.ImageConfig(container.Image); config != nil {
		for _, entry := range config.Env {
			name, value, _ := strings.Cut(entry, "=")
			if _, overridden := env.Variables[name]; !overridden {
				env.Variables[name] = literal(name, value, FromImage)
			}
		}
	}
	return env
}

func literal(name, value string, origin Origin) Variable {
	// Support bundles mask with ***HIDDEN***, which this also matches.
	masked := strings.HasPrefix(value, Masked) && strings.HasSuffix(value, Masked)
	return Variable{Name: name, Origin: origin, Value: value, Known: !masked, Empty: value == ""}
}

func fromKey(name string, origin Origin, source Ref, key Key) Variable {
	variable := literal(name, key.Value, origin)
	variable.Known = variable.Known && key.Value != ""
	variable.Empty, variable.Declared, variable.Source, variable.Key = key.Empty, key.Declared, source, key.Name
	return variable
}

func (s *Set) addEnvFrom(env *Environment, namespace string, source corev1.EnvFromSource) {
	use := envFromUse(namespace, source)
	if use.Kind == "" {
		return
	}
	keys := s.Keys(use.Ref)
	switch {
	case keys != nil:
		for _, key := range keys.Keys {
			if name := use.VariableFrom(key.Name); !key.Binary {
				env.Variables[name] = fromKey(name, FromEnvFrom, use.Ref, key)
			}
		}
	case use.Optional && s.Absent(use.Ref):
		env.Skipped = append(env.Skipped, Variable{Origin: FromEnvFrom, Source: use.Ref})
	default:
		env.Unread = append(env.Unread, UnreadSource{use.Ref, source.Prefix})
		for name, variable := range env.Variables {
			if variable.Origin == FromEnvFrom && strings.HasPrefix(name, source.Prefix) {
				variable.Empty, variable.Known, variable.Declared = false, false, "" // the unread source may override it
				env.Variables[name] = variable
			}
		}
	}
}

func (s *Set) addEnv(env *Environment, namespace string, entry corev1.EnvVar) {
	if entry.ValueFrom == nil {
		value, known := env.Expand(entry.Value)
		variable := literal(entry.Name, value, FromEnv)
		variable.Known = variable.Known && known
		env.Variables[entry.Name] = variable
		return
	}
	use := envUse(namespace, entry)
	keys, variable := s.Keys(use.Ref), Variable{Name: entry.Name, Origin: FromEnv, Source: use.Ref, Key: use.Key}
	switch key := keys.Key(use.Key); {
	case key != nil:
		env.Variables[entry.Name] = fromKey(entry.Name, FromEnv, use.Ref, *key)
	case use.Optional && (keys != nil || s.Absent(use.Ref)):
		env.Skipped = append(env.Skipped, variable)
	default:
		variable.Doubtful = use.Optional
		env.Variables[entry.Name] = variable
	}
}

// Expand replaces $(VAR) as the kubelet does: an unresolved reference stays as it is, and $$ becomes $.
// Where a value is not known the reference stays too, and known is false.
func (e *Environment) Expand(text string) (expanded string, known bool) {
	var out strings.Builder
	known = true
	for {
		before, rest, found := strings.Cut(text, "$")
		out.WriteString(before)
		if !found {
			return out.String(), known
		}
		name, after, closed := strings.Cut(rest, ")")
		if !closed || !strings.HasPrefix(name, "(") {
			out.WriteByte('$')
			text = strings.TrimPrefix(rest, "$")
			continue
		}
		name, text = name[1:], after
		if variable, set := e.Variables[name]; set && variable.Origin != FromImage && (variable.Known || variable.Empty) {
			out.WriteString(variable.Value)
			continue
		}
		known = known && (e.Unset(name) || e.Variables[name].Origin == FromImage)
		out.WriteString("$(" + name + ")")
	}
}

// Argv is the container's command line, and whether the image's config was read, if it is needed.
func (s *Set) Argv(container *corev1.Container, env *Environment) (argv []string, complete bool) {
	expand := func(words []string) []string {
		expanded := make([]string, len(words))
		for i, word := range words {
			expanded[i], _ = env.Expand(word)
		}
		return expanded
	}
	config := s.ImageConfig(container.Image)
	switch {
	case len(container.Command) > 0:
		return expand(slices.Concat(container.Command, container.Args)), true
	case config == nil:
		return expand(container.Args), false
	case len(container.Args) > 0:
		return slices.Concat(config.Entrypoint, expand(container.Args)), true
	default:
		return slices.Concat(config.Entrypoint, config.Cmd), true
	}
}
