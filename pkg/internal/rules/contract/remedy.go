package contract

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// remedy fixes the first fault and then every other that remains or appears, because an image reports only one at a time.
func (e *evaluation) remedy(first fault) Remedy {
	r := remedyBuilder{container: *e}
	next := []fault{first}
	// The turns are bounded because a user's checks may contradict each other.
	for turn := 0; len(next) > 0 && turn < 2*len(e.Checks); turn++ {
		r.add(next[0])
		// Advice on a wrong value does not fit an empty one.
		if f := next[0]; f.check.Advice != "" && (f.check.Value == nil || !e.env.Variables[f.blamed[0]].Empty) {
			r.advise(f.check.Advice)
		}
		r.container.env = e.apply(r.Remedy)
		next, _ = r.container.faults()
	}
	r.Absent = lists.Where(slices.Sorted(maps.Keys(e.Variables)), func(name string) bool {
		set, _ := e.lookup(name)
		return set == no && !e.Variables[name].Insecure && !e.Variables[name].Unoffered
	})
	return r.Remedy
}

// remedyBuilder adds to a Remedy one fault at a time.
type remedyBuilder struct {
	Remedy
	// container has the environment that the remedy so far would give.
	container evaluation
}

func (r *remedyBuilder) add(f fault) {
	e, check := &r.container, f.check
	switch {
	case check.needsVariables():
		r.supply(f.blamed)
	case len(check.Forbids) > 0, check.Value != nil && check.Value.Unset:
		r.remove(e.subjects(f))
	case len(check.Exclusive) > 0:
		r.remove(e.subjects(f)[1:])
	case len(check.ExclusiveWithFile) > 0:
		r.remove(f.blamed)
	default:
		for _, name := range f.blamed {
			if _, as := e.lookup(name); slices.Contains(e.spellings(name), as) {
				r.set(e.Variables[name].setting(as))
			} else {
				r.advise("Correct the value in the file that " + as + " names.")
			}
		}
	}
}

func (r *remedyBuilder) advise(text string) { r.Advice = lists.AppendNew(r.Advice, text) }

func (r *remedyBuilder) supply(names []string) {
	e := &r.container
	for _, name := range names {
		set, as := e.lookup(name)
		wrong := e.mistakenFor(name)
		switch {
		case set == yes:
			r.advise("Check that " + e.origin(as) + " gives " + as + " a value, and restart the pod if that has changed.")
		case wrong != "" && r.Rename[wrong] == "":
			if r.Rename == nil {
				r.Rename = map[string]string{}
			}
			r.Rename[wrong] = name
		default:
			r.set(e.Variables[name].setting(name))
		}
	}
}

func (r *remedyBuilder) set(setting Setting) {
	r.Set = append(slices.DeleteFunc(r.Set, func(old Setting) bool { return old.Name == setting.Name }), setting)
}

// remove takes variables away by the means that suits where each comes from.
func (r *remedyBuilder) remove(names []string) {
	e := &r.container
	for _, name := range names {
		variable, present := e.env.Variables[name]
		inherited := variable.Origin == evidence.FromEnvFrom || variable.Origin == evidence.FromImage
		switch {
		case e.linked(name):
			r.DisableServiceLinks = true
			if e.subject.Container.Image == "" {
				// With no spec there is nothing for a command to patch.
				r.advise("Set enableServiceLinks: false in the pod template, or rename the Service.")
			}
		case inherited && !e.EmptyCounts:
			r.set(Setting{Name: name, Fill: Fixed})
		case inherited, !present && len(e.env.Unread) > 0:
			r.advise("Remove " + name + " from " + e.origin(name) + ".")
		default:
			r.Unset = lists.AppendNew(r.Unset, name)
		}
	}
}

// linked reports whether a Service link supplies the variable, or is the likely source of one that the spec does not show.
func (e *evaluation) linked(name string) bool {
	variable, present := e.env.Variables[name]
	return variable.Origin == evidence.FromServiceLink || (!present && strings.HasSuffix(name, "_PORT"))
}

// mistakenFor returns the variable that the pod sets, and the image ignores, in place of a missing one; or "".
func (e *evaluation) mistakenFor(name string) string {
	var ignored []string
	for _, other := range e.env.Names() {
		variable := e.env.Variables[other]
		if (variable.Origin == evidence.FromEnv || variable.Origin == evidence.FromEnvFrom) && !variable.Empty && !e.reads(other) {
			ignored = append(ignored, other)
		}
	}
	for _, mistake := range e.Variables[name].Mistakes {
		if slices.Contains(ignored, mistake) {
			return mistake
		}
	}
	other, _ := near.Evident(name, ignored)
	return other
}

// apply returns the environment as it would be after a remedy, with sample values for what is generated or asked for.
func (e *evaluation) apply(remedy Remedy) *evidence.Environment {
	env := *e.env
	env.Variables = map[string]evidence.Variable{}
	maps.Copy(env.Variables, e.env.Variables)
	maps.DeleteFunc(env.Variables, func(name string, variable evidence.Variable) bool {
		return slices.Contains(remedy.Unset, name) || remedy.Rename[name] != "" ||
			(remedy.DisableServiceLinks && variable.Origin == evidence.FromServiceLink)
	})
	for wrong, right := range remedy.Rename {
		variable := e.env.Variables[wrong]
		variable.Name, variable.Origin = right, evidence.FromEnv
		env.Variables[right] = variable
	}
	for _, setting := range remedy.Set {
		env.Variables[setting.Name] = declared(setting.Name, e.Variables[setting.Name].sampleValue(setting))
	}
	return &env
}

// sampleValue is a value that a setting could get, for checking that a remedy works.
func (v Variable) sampleValue(setting Setting) string {
	switch {
	case setting.Fill == Password:
		return "q7RwX2mZk9TfB4vHn6LsD8cJ"
	case setting.Fill == StrongPassword:
		return "q7RwX2mZk9TfB4vHn6LsD8cJ-Aa1"
	case setting.Fill != Ask:
		return setting.Value
	case len(v.Accepts) > 0:
		return v.Accepts[0]
	default:
		return cmp.Or(v.Example, evidence.Masked)
	}
}

// declared is a variable in a container's env. The value evidence.Masked stands for one that cannot be seen.
func declared(name, value string) evidence.Variable {
	return evidence.Variable{Name: name, Origin: evidence.FromEnv, Value: value, Known: value != evidence.Masked, Empty: value == ""}
}
