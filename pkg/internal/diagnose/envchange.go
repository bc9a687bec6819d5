package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// envChange builds one fix from several changes to a container's variables.
type envChange struct {
	*suspect
	result fix.Fix
	// edited is the container within result.Spec.
	edited *corev1.Container
	titles []string
	// asked and suggested name the variables that are left blank, and those that are given a name of our choosing.
	asked, suggested []string
	// restored names those that are set as in the baseline.
	restored []string
	// claimName is the PVC whose data the values must fit. A Secret that is named after it counts as the workload's own.
	claimName string
}

func (s *suspect) newChange() *envChange {
	spec := s.spec().DeepCopy()
	return &envChange{suspect: s, result: fix.Fix{Spec: spec}, edited: cmp.Or(evidence.Container(spec, s.templateContainer()), &corev1.Container{})}
}

func (e *envChange) fix() fix.Fix {
	titles := e.titles
	if len(e.restored) > 0 {
		titles = slices.Insert(titles, 0, "restore "+list(e.restored)+" as "+prose.Plural(len(e.restored), "it was", "they were")+" in "+e.lastGood().name())
	}
	if e.generates() {
		title := "put new credentials in a Secret and set them"
		if len(e.suggested) > 0 {
			title += " (" + list(e.suggested) + prose.Plural(len(e.suggested), " is", " are") + " yours to change)"
		}
		titles = append(titles, title)
	} else {
		e.asked = append(e.asked, e.suggested...)
	}
	if len(e.asked) > 0 {
		titles = append(titles, "set "+list(e.asked))
	}
	e.result.Title = list(titles)
	if len(titles) == 2 && strings.Contains(titles[0]+titles[1], " and ") {
		e.result.Title = titles[0] + ", and " + titles[1]
	}
	if len(e.result.Variables) > 0 {
		e.result.SecretName = e.freeSecretName("env")
	}
	return e.result
}

func (e *envChange) doubt(caveat string) {
	e.result.Guess, e.result.Caveats = true, lists.AppendNew(e.result.Caveats, caveat)
}

func (e *envChange) generates() bool {
	return slices.ContainsFunc(e.result.Variables, func(variable fix.Variable) bool {
		_, generated := variable.Value.(fix.Password)
		return generated
	})
}

func (e *envChange) assign(setting contract.Setting) {
	variable := fix.Variable{Name: setting.Name, Value: fix.Literal(setting.Value), Secret: setting.Secret}
	switch setting.Fill {
	case contract.Ask:
		variable.Value, e.asked = fix.Blank{Name: setting.Name, Hint: setting.Value}, append(e.asked, setting.Name)
	case contract.Fixed:
		if setting.Value == "" {
			e.titles = append(e.titles, "make "+setting.Name+" empty")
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

func (e *envChange) unset(c *claim, name string) {
	if variable := e.env().Variables[name]; variable.Origin == evidence.FromEnvFrom {
		c.advise("Remove key %s from %s %s, then restart the pod.", variable.Key, variable.Source.Kind, variable.Source.Name)
		return
	}
	fix.UnsetVariable(e.edited, name)
	e.titles = append(e.titles, "remove "+name)
}

func (e *envChange) disableLinks() {
	e.result.Spec.EnableServiceLinks = new(false)
	e.titles = append(e.titles, "turn off Service links")
	e.result.Caveats = append(e.result.Caveats, "The pod then gets no NAME_SERVICE_HOST and similar variables. Services stay reachable by name.")
}

// rename gives a variable's value to the name that the program reads.
func (e *envChange) rename(wrong, right string) {
	if entry := entryNamed(e.edited, wrong); entry != nil {
		e.copy(*entry, right, e.top)
		if !e.referredTo(wrong) {
			fix.UnsetVariable(e.edited, wrong)
		}
	} else if variable := e.env().Variables[wrong]; variable.Source.Name != "" {
		fix.SetVariable(e.edited, fix.FromKey(right, variable.Source, variable.Key))
	}
	e.titles = append(e.titles, "give "+wrong+" the name "+right)
}

// referredTo reports whether the container's own settings use the variable, as $(NAME), $NAME or ${NAME}.
func (e *envChange) referredTo(name string) bool {
	return e.mentions("$("+name+")") || e.mentions("$"+name) || e.mentions("${"+name)
}

// copy sets a variable to what an entry of some template holds. A secret is read by the user's shell, not printed.
func (e *envChange) copy(entry corev1.EnvVar, name string, from evidence.Ref) {
	if entry.ValueFrom == nil && (!fix.Printable(entry.Name, entry.Value) || !fix.Printable(name, entry.Value)) {
		var value fix.Value = fix.Copied{From: from, Container: e.templateContainer(), Variable: entry.Name}
		if e.pod.Declared != nil || from.Name == "" { // there is nothing in the cluster to read it from
			value = fix.Blank{Name: name, Hint: "the value that " + entry.Name + " has now"}
		}
		e.result.Variables = append(e.result.Variables, fix.Variable{Name: name, Value: value, Secret: true})
		return
	}
	entry.Name = name
	fix.SetVariable(e.edited, entry)
}

// recover looks for a missing variable's value where the cluster already has it, and reports whether it found it.
// Unless eager, it passes over what merely might be meant: there is a sound way to make a new value.
// The keys are other names for the value, in a Secret of the workload's own.
func (e *envChange) recover(c *claim, name string, eager bool, keys ...string) bool {
	if old := e.earlierValue(name); old != nil {
		base := e.lastGood()
		e.copy(*old, name, base.Ref())
		e.restored = append(e.restored, name)
		c.cite(v1.SourceCluster, "%s sets %s", base.name(), name)
		return true
	}
	given := lists.Where(e.env().Names(), func(other string) bool {
		variable := e.env().Variables[other]
		return (variable.Origin == evidence.FromEnv || variable.Origin == evidence.FromEnvFrom) && !variable.Empty && !slices.Contains(c.Subjects, other)
	})
	// DB_PORT is not a misspelling of DB_HOST, nor DB_NAME of DB_USER, so the edit must be small for the length.
	if wrong, ok := near.Evident(name, given); ok && eager && !differsByWord(name, wrong) {
		c.explain("%s is set, which looks like a misspelling of it.", code(wrong))
		e.rename(wrong, name)
		return true
	}
	for _, skipped := range e.env().Skipped {
		if keys := e.set.Keys(skipped.Source); keys != nil && skipped.Name == name {
			if key, ok := near.Evident(skipped.Key, keys.Names()); ok {
				return e.refer(c, name, skipped.Source, key)
			}
		}
	}
	return e.findKey(c, name, eager, keys)
}

// findKey looks for a Secret or ConfigMap with a key named like the variable.
func (e *envChange) findKey(c *claim, name string, eager bool, otherKeys []string) bool {
	if e.top.Name == "" {
		return false
	}
	uses := slices.Concat(evidence.Uses(e.pod.Namespace, &e.pod.Spec), evidence.Uses(e.pod.Namespace, e.spec()))
	type holder struct {
		evidence.Ref
		key string
	}
	var related, others []holder
	for _, kind := range []string{evidence.KindSecret, evidence.KindConfigMap} {
		for _, object := range e.objects(kind) {
			own := namedAfter(object.Name, e.top.Name) || e.claimName != "" && namedAfter(object.Name, e.claimName) ||
				slices.ContainsFunc(uses, func(use evidence.Use) bool { return use.Ref == e.ref(kind, object.Name) })
			i := slices.IndexFunc(object.Keys, func(key evidence.Key) bool {
				fits := strings.ReplaceAll(evidence.LinkName(key.Name), ".", "_") == strings.ToUpper(name) || own && slices.Contains(otherKeys, key.Name)
				return fits && !key.Empty && !key.Binary
			})
			if i < 0 || e.env().Variables[name].Source.Name == object.Name {
				continue
			}
			found := holder{e.ref(kind, object.Name), object.Keys[i].Name}
			if own {
				related = append(related, found)
			} else {
				others = append(others, found)
			}
		}
	}
	switch {
	case len(related) > 0:
		return e.refer(c, name, related[0].Ref, related[0].key)
	case len(others) == 1 && eager:
		e.doubt(fmt.Sprintf("%s %s was chosen for its key alone. Make sure that it is meant for this workload.", others[0].Kind, others[0].Name))
		return e.refer(c, name, others[0].Ref, others[0].key)
	default:
		return false
	}
}

func (e *envChange) refer(c *claim, name string, source evidence.Ref, key string) bool {
	fix.SetVariable(e.edited, fix.FromKey(name, source, key))
	c.cite(v1.SourceCluster, "%s %s has a key %s", source.Kind, source.Name, key)
	e.titles = lists.AppendNew(e.titles, "use what "+source.Kind+" "+source.Name+" already holds")
	return true
}

var companionSuffix = lazy.Regexp(`^(?:-(?:env|secrets?|config|credentials|creds|auth|db|pass|password)(?:-\d+)?)?$`)

// namedAfter reports whether an object's name marks it as a workload's own.
func namedAfter(object, workload string) bool {
	suffix, ok := strings.CutPrefix(object, workload)
	return ok && companionSuffix.Matches(suffix)
}

// differsByWord reports whether two names differ in a short word, which is a different name rather than a slip.
func differsByWord(a, b string) bool {
	left, right := strings.Split(a, "_"), strings.Split(b, "_")
	for i := range min(len(left), len(right)) {
		if len(left) == len(right) && !strings.EqualFold(left[i], right[i]) {
			_, slip := near.Evident(left[i], []string{right[i]})
			return !slip && !strings.Contains(left[i], right[i]) && !strings.Contains(right[i], left[i]) && !anagram(left[i], right[i])
		}
	}
	return false
}

func anagram(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

func entryNamed(container *corev1.Container, name string) *corev1.EnvVar {
	for i := range slices.Backward(container.Env) {
		if container.Env[i].Name == name {
			return &container.Env[i]
		}
	}
	return nil
}

// sensitive reports whether a variable's value belongs in a Secret. Connection strings usually hold a password.
func sensitive(name string) bool {
	return redact.SecretName(name) || containsAny(name, "database_ur", "db_ur", "dsn", "connection")
}

// freeSecretName returns a name for a new Secret of the workload that no Secret is known to have.
func (s *suspect) freeSecretName(purpose string) string {
	base := cmp.Or(s.top.Name, s.container.Name, "app") + "-" + purpose
	s.readAll(evidence.KindSecret)
	taken := func(name string) bool {
		ref := s.ref(evidence.KindSecret, name)
		return s.set.Has(ref) || slices.ContainsFunc(evidence.Uses(ref.Namespace, &s.pod.Spec), func(use evidence.Use) bool { return use.Ref == ref })
	}
	name := base
	for n := 2; taken(name); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}
