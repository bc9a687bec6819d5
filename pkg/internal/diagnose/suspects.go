package diagnose

import (
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// settings are the areas that hold many unrelated things, so that a change there need not bear on a cause that lies there.
const settings = facts.AreaEnv | facts.AreaVolumes

// suspects picks the differences that can bear on the finding. They are not linked if only their timing speaks against them.
func (f *Finding) suspects(base *facts.Baseline) (suspect []facts.Difference, linked bool) {
	cause := causes.Lookup(f.Cause)
	suspect = lists.Where(base.Differences, f.mayFollowFrom)
	inSettings := func(d facts.Difference) bool { return d.Area&settings != 0 }
	// A dependency may fail by itself, so a setting must be of its kind to be linked to it.
	if len(f.names()) == 0 && !causes.Has(f.Cause, causes.Awaited) || !slices.ContainsFunc(suspect, inSettings) {
		return suspect, true
	}
	touching := lists.Where(suspect, f.touchedBy)
	switch {
	case len(touching) > 0:
		return lists.Where(suspect, func(d facts.Difference) bool {
			// Volumes and their mounts only work together, as do a command and its arguments.
			along := func(other facts.Difference) bool {
				return d.Is(other) || d.Area == other.Area && d.Area != facts.AreaEnv
			}
			return slices.ContainsFunc(touching, along) || !inSettings(d) && d.Area != facts.AreaCommand && cause.Revert != facts.AnyArea
		}), true
	case f.namesSetting():
		return slices.DeleteFunc(suspect, func(d facts.Difference) bool { return inSettings(d) && !f.maySupply(d) }), false
	default:
		return suspect, false // a setting can make a program use a host or a path that only its image names
	}
}

// mayFollowFrom reports whether a difference lies in a part of the template that can bring about the cause.
func (f *Finding) mayFollowFrom(d facts.Difference) bool {
	t, cause := f.Target, causes.Lookup(f.Cause)
	inScope := d.Container == "" || f.Container == "" || d.Container == t.TemplateName() || causes.Has(f.Cause, causes.PodWide)
	// The cause itself restores a missing variable that had an entry of its own.
	supplied := f.Cause == v1.EnvMissing && d.Area == facts.AreaEnv && d.Variable == "" && f.touchedBy(d)
	// A program knows nothing of its probes or of how its node was chosen, so they bring about no error that it logs.
	unseen := f.FromLog && cause.Revert == facts.AnyArea && d.Area&(facts.AreaProbes|facts.AreaPlacement) != 0
	return inScope && !d.Eases && !unseen && (d.Area&(cause.Revert|f.AlsoRevert) != 0 || supplied)
}

// names are the things that the finding is about. An error's own name is none.
func (f *Finding) names() []string {
	if f.Cause == v1.AppCrash || f.Cause == v1.Unknown {
		return nil
	}
	names := slices.Concat(f.Subjects, f.Facts.Variables, []string{f.Facts.Host, f.Facts.Port, f.Facts.Path, f.Facts.Value})
	return lists.Where(names, func(name string) bool { return name != "" })
}

// namedVariables are the variables whose value, or lack of one, is the fault.
func (f *Finding) namedVariables() []string {
	return lists.Where(f.Subjects, func(name string) bool {
		_, set := f.Target.Env().Variables[name]
		return f.Cause == v1.EnvMissing || f.Cause == v1.EnvInvalid && set
	})
}

// namesSetting reports whether the fault is known to be in one variable or reference of the spec.
func (f *Finding) namesSetting() bool {
	uses := evidence.Uses(f.Target.Namespace, f.Target.PodSpec)
	return len(f.namedVariables()) > 0 || slices.ContainsFunc(uses, func(use evidence.Use) bool {
		return f.Cause == v1.ConfigRefMissing && slices.Contains(f.Subjects, use.Name)
	})
}

var mountPath = lazy.Regexp(`"mountPath":"([^"]+?)/?"`)

// touchedBy reports whether a difference has one of the finding's names in it, or changes a variable that has.
func (f *Finding) touchedBy(d facts.Difference) bool {
	mentioned := func(text string) bool {
		return slices.ContainsFunc(f.names(), func(name string) bool { return prose.HasWord(text, name) })
	}
	if d.Area != facts.AreaEnv {
		return mentioned(d.Content()) || slices.ContainsFunc(mountPath().FindAllStringSubmatch(d.Content(), -1), func(mount []string) bool {
			return slices.ContainsFunc(f.names(), func(name string) bool { return strings.HasPrefix(name, mount[1]+"/") })
		})
	}
	old, now := f.environments(d)
	changed := changedVariables(d, old, now)
	if named := f.namedVariables(); len(named) > 0 {
		return slices.ContainsFunc(changed, func(name string) bool {
			earlier, set := old.Variables[name]
			return slices.Contains(named, name) && (f.Cause != v1.EnvMissing || set && !earlier.Empty)
		})
	}
	return mentioned(d.Content()) || !f.namesSetting() && slices.ContainsFunc(changed, func(name string) bool {
		return mentioned(name+" "+old.Variables[name].Value+" "+now.Variables[name].Value) || f.isOfKind(name, now.Variables[name])
	})
}

// isOfKind reports whether a variable's name ties it to the finding, where no value can.
func (f *Finding) isOfKind(name string, now evidence.Variable) bool {
	address := facts.IsAddressVariable(name) || prose.HasWord(strings.ReplaceAll(name, "_", " "), "PORT")
	if f.Cause == v1.DependencyAuth {
		return address || envfix.Sensitive(name) || prose.Mentions(name, "user", "login", "auth")
	}
	return address && f.Facts.Host+f.Facts.Port != "" && now.Value == ""
}

// maySupply reports whether a difference is to an envFrom source whose keys are not known.
func (f *Finding) maySupply(d facts.Difference) bool {
	if d.Area != facts.AreaEnv {
		return false
	}
	old, now := f.environments(d)
	return !slices.Equal(old.Unread, now.Unread) && slices.ContainsFunc(f.namedVariables(), func(name string) bool {
		return now.Variables[name].Origin != evidence.FromEnv
	})
}

// environments are a container's without one difference, and with it.
func (f *Finding) environments(d facts.Difference) (old, now *evidence.Environment) {
	t := f.Target
	reverted := t.History().Revisions[t.History().Own].Template.Spec.DeepCopy()
	now = t.EnvIn(reverted, d.Container)
	d.Revert(reverted)
	return t.EnvIn(reverted, d.Container), now
}

// changedVariables names the variables that differ, or may. One that refers to such a variable is among them.
func changedVariables(d facts.Difference, old, now *evidence.Environment) []string {
	names := lists.Distinct(slices.Concat(old.Names(), now.Names()))
	changed := lists.Where(names, func(name string) bool {
		before, after := old.Variables[name], now.Variables[name]
		if before.Known && after.Known {
			return before.Value != after.Value
		}
		return before != after || name == d.Variable
	})
	return lists.Where(names, func(name string) bool {
		return slices.ContainsFunc(changed, func(other string) bool {
			return other == name || strings.Contains(now.Variables[name].Value, "$("+other+")")
		})
	})
}
