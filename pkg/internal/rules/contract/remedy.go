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

// remedy mends the first fault, and then whatever else fails or comes to fail, as an image reports only one at a time.
func (s *state) remedy(first fault) Remedy {
	var remedy Remedy
	trial := *s
	next := []fault{first}
	// Each check gets two turns at most, so that checks that contradict each other cannot go on for ever.
	for turn := 0; len(next) > 0 && turn < 2*len(s.Checks); turn++ {
		trial.mend(&remedy, next[0])
		// Advice on a wrong value does not fit an empty one.
		if f := next[0]; f.check.Advice != "" && (f.check.Value == nil || !s.env.Variables[f.blamed[0]].Empty) {
			remedy.Advice = append(remedy.Advice, f.check.Advice)
		}
		trial.env = s.apply(remedy)
		next, _ = trial.faults()
	}
	remedy.Advice = lists.Distinct(remedy.Advice)
	remedy.Absent = lists.Where(slices.Sorted(maps.Keys(s.Variables)), func(name string) bool {
		set, _ := s.lookup(name)
		return set == no && !s.Variables[name].Insecure && !s.Variables[name].Unoffered
	})
	return remedy
}

func (s *state) mend(remedy *Remedy, f fault) {
	check := f.check
	switch {
	case check.lacks():
		s.supply(remedy, f)
	case len(check.Forbids) > 0, check.Value != nil && check.Value.Unset:
		s.remove(remedy, s.subjects(f))
	case len(check.Exclusive) > 0:
		s.remove(remedy, s.subjects(f)[1:])
	case len(check.ExclusiveWithFile) > 0:
		s.remove(remedy, f.blamed)
	default:
		for _, name := range f.blamed {
			_, as := s.lookup(name)
			if !slices.Contains(s.spellings(name), as) {
				remedy.Advice = append(remedy.Advice, "Correct the value in the file that "+as+" names.")
				continue
			}
			remedy.set(s.Variables[name].setting(as))
		}
	}
}

func (s *state) supply(remedy *Remedy, f fault) {
	for _, name := range f.blamed {
		set, as := s.lookup(name)
		wrong := s.mistakenFor(name)
		switch {
		case set == yes:
			remedy.Advice = append(remedy.Advice, "Check that "+s.origin(as)+" gives "+as+" a value, and restart the pod if that has changed.")
		case wrong != "" && remedy.Rename[wrong] == "":
			if remedy.Rename == nil {
				remedy.Rename = map[string]string{}
			}
			remedy.Rename[wrong] = name
		default:
			remedy.set(s.Variables[name].setting(name))
		}
	}
}

func (r *Remedy) set(setting Setting) {
	r.Set = append(slices.DeleteFunc(r.Set, func(old Setting) bool { return old.Name == setting.Name }), setting)
}

// remove takes variables away by the means that suits where each comes from.
func (s *state) remove(remedy *Remedy, names []string) {
	for _, name := range names {
		variable, present := s.env.Variables[name]
		inherited := variable.Origin == evidence.FromEnvFrom || variable.Origin == evidence.FromImage
		switch {
		case s.linked(name):
			remedy.DisableServiceLinks = true
			if s.subject.Container.Image == "" {
				// With no spec there is nothing for a command to patch.
				remedy.Advice = append(remedy.Advice, "Set enableServiceLinks: false in the pod template, or rename the Service.")
			}
		case inherited && !s.EmptyCounts:
			remedy.set(Setting{Name: name, Fill: Fixed})
		case inherited, !present && len(s.env.Unread) > 0:
			remedy.Advice = append(remedy.Advice, "Remove "+name+" from "+s.origin(name)+".")
		default:
			remedy.Unset = lists.AppendNew(remedy.Unset, name)
		}
	}
}

// linked reports whether a Service link supplies the variable, or is the likely source of one that the spec does not show.
func (s *state) linked(name string) bool {
	variable, present := s.env.Variables[name]
	return variable.Origin == evidence.FromServiceLink || (!present && strings.HasSuffix(name, "_PORT"))
}

// mistakenFor returns the variable that the pod sets, and the image ignores, in place of a missing one; or "".
func (s *state) mistakenFor(name string) string {
	var strays []string
	for _, stray := range s.env.Names() {
		variable := s.env.Variables[stray]
		if (variable.Origin == evidence.FromEnv || variable.Origin == evidence.FromEnvFrom) && !variable.Empty && !s.reads(stray) {
			strays = append(strays, stray)
		}
	}
	for _, mistake := range s.Variables[name].Mistakes {
		if slices.Contains(strays, mistake) {
			return mistake
		}
	}
	stray, _ := near.Evident(name, strays)
	return stray
}

// apply returns the environment as it would be after a remedy, with stand-ins for what is generated or asked for.
func (s *state) apply(remedy Remedy) *evidence.Environment {
	env := *s.env
	env.Variables = map[string]evidence.Variable{}
	maps.Copy(env.Variables, s.env.Variables)
	maps.DeleteFunc(env.Variables, func(name string, variable evidence.Variable) bool {
		return slices.Contains(remedy.Unset, name) || remedy.Rename[name] != "" ||
			(remedy.DisableServiceLinks && variable.Origin == evidence.FromServiceLink)
	})
	for wrong, right := range remedy.Rename {
		variable := s.env.Variables[wrong]
		variable.Name, variable.Origin = right, evidence.FromEnv
		env.Variables[right] = variable
	}
	for _, setting := range remedy.Set {
		env.Variables[setting.Name] = declared(setting.Name, s.standIn(setting))
	}
	return &env
}

func (s *state) standIn(setting Setting) string {
	rules := s.Variables[setting.Name]
	switch {
	case setting.Fill == Password:
		return "q7RwX2mZk9TfB4vHn6LsD8cJ"
	case setting.Fill == StrongPassword:
		return "q7RwX2mZk9TfB4vHn6LsD8cJ-Aa1"
	case setting.Fill != Ask:
		return setting.Value
	case len(rules.Accepts) > 0:
		return rules.Accepts[0]
	default:
		return cmp.Or(rules.Example, evidence.Masked)
	}
}

// declared is a variable in a container's env. The value evidence.Masked stands for one that cannot be seen.
func declared(name, value string) evidence.Variable {
	return evidence.Variable{Name: name, Origin: evidence.FromEnv, Value: value, Known: value != evidence.Masked, Empty: value == ""}
}
