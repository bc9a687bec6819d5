package contract

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// No sentence here shows a variable's value, so none can show a secret.

func (c *Contract) thisImage() string { return "This " + c.Title + " image" }

// explain says what the image demands, and how the container falls short.
func (e *evaluation) explain(image string, f fault) string {
	check, names := f.check, e.subjects(f)
	if len(check.ExclusiveWithFile) > 0 {
		names = f.blamed
	}
	demand := image + " " + e.demand(check, names) + e.whenClause(check) + ". "
	switch {
	case check.needsVariables() && f.logged:
		return demand + e.explainLoggedMissing(f) + e.explainMistakes(f.blamed)
	case check.needsVariables():
		return demand + e.explainMissing(f) + e.explainMistakes(f.blamed)
	case len(check.Forbids) > 0:
		return demand + e.explainSource(names)
	case check.Value == nil && len(names) > 2:
		return demand + "All of them are set."
	case check.Value == nil:
		return demand + "Both are set."
	case e.env.Variables[names[0]].Empty:
		return demand + names[0] + " is empty."
	case len(names) > 1 && f.logged:
		return demand + "It refuses one of their values."
	case len(names) > 1:
		return demand + "It refuses their values."
	default:
		return demand + "It refuses the value from " + e.origin(names[0]) + "."
	}
}

// explainMissing says which variables are missing, and in what way.
func (e *evaluation) explainMissing(f fault) string {
	var absent, clauses []string
	for _, name := range f.blamed {
		variable, present := e.env.Variables[name]
		switch {
		case !present || variable.Origin == evidence.FromImage:
			absent = append(absent, name)
		case variable.Empty && variable.Key != "":
			clauses = append(clauses, name+" is empty in "+e.origin(name))
		case variable.Empty:
			clauses = append(clauses, name+" is empty")
		default:
			clauses = append(clauses, name+" is not "+prose.List(e.Variables[name].Accepts, "or"))
		}
	}
	named := e.offeredNames(f.check)
	switch {
	case len(clauses) == 0 && e.anySet(named) == no:
		return noneSet(len(named)) + explainSkipped(e.env, absent)
	case len(absent) > 0:
		clauses = append(clauses, prose.List(absent, "and")+" "+verb(absent)+" not set")
	}
	return strings.Join(clauses, ", and ") + "." + explainSkipped(e.env, absent)
}

func noneSet(count int) string {
	switch count {
	case 1:
		return "It is not set."
	case 2:
		return "Neither is set."
	default:
		return "None of them is set."
	}
}

// explainSkipped points out an optional reference that was meant to set a missing variable.
func explainSkipped(env *evidence.Environment, absent []string) string {
	for _, variable := range env.Skipped {
		source := variable.Source.Kind + " " + variable.Source.Name
		if variable.Name == "" {
			return " The optional " + source + " does not exist."
		}
		if slices.Contains(absent, variable.Name) {
			return " The optional key " + variable.Key + " of " + source + " does not exist."
		}
	}
	return ""
}

func (e *evaluation) explainLoggedMissing(f fault) string {
	named := e.offeredNames(f.check)
	set := e.whereSet(f.blamed, yes)
	switch {
	case len(set) > 0:
		_, as := e.lookup(set[0])
		return "Its log says that this is not met, although " + e.origin(as) + " supplies " + as + "."
	case len(named) == 1:
		return "Its log says that it is not set."
	case len(f.blamed) == 1 && len(e.offered(f.check.Needs)) <= 1:
		return "Its log says that " + f.blamed[0] + " is not set."
	default:
		return "Its log says that it did not get them."
	}
}

// explainMistakes points out the variables that were set under a name that the image does not read.
func (e *evaluation) explainMistakes(missing []string) string {
	var wrong, right []string
	for _, name := range missing {
		if other := e.mistakenFor(name); other != "" && !slices.Contains(wrong, other) {
			wrong, right = append(wrong, other), append(right, name)
		}
	}
	if len(wrong) == 0 {
		return ""
	}
	return " The container sets " + prose.List(wrong, "and") + ", but this image reads " + prose.List(right, "and") + "."
}

// explainSource says what sets a variable that the image refuses.
func (e *evaluation) explainSource(names []string) string {
	name := names[0]
	if len(names) == 1 {
		name = "it"
	}
	_, present := e.env.Variables[names[0]]
	switch {
	case present && e.linked(names[0]):
		return "Kubernetes sets " + name + " as a link to " + e.origin(names[0]) + "."
	case present:
		return "The container gets " + name + " from " + e.origin(names[0]) + "."
	case e.linked(names[0]):
		service := strings.ReplaceAll(strings.ToLower(strings.TrimSuffix(names[0], "_PORT")), "_", "-")
		return "Kubernetes sets " + name + " in every pod of a namespace that has a Service named " + service + "."
	default:
		return "Its log says that " + name + " is set."
	}
}

// origin names where a variable's value comes from.
func (e *evaluation) origin(name string) string {
	variable, present := e.env.Variables[name]
	switch {
	case !present && len(e.env.Unread) > 0:
		return e.env.Unread[0].Kind + " " + e.env.Unread[0].Name
	case !present:
		return "its environment"
	case variable.Source.Name != "":
		return variable.Source.Kind + " " + variable.Source.Name
	case variable.Origin == evidence.FromImage:
		return "the image's ENV"
	default:
		return "the pod's env"
	}
}

// explainOpen says why a demand cannot be judged.
func (e *evaluation) explainOpen(check *Check) string {
	demand := e.thisImage() + " " + e.demand(check, check.names()) + e.whenClause(check) + ". "
	fails, _ := e.fails(check)
	switch {
	case e.env.Unseen:
		return demand + "The input does not show the container's variables."
	case fails == yes:
		return demand + "That is not met, but whether it applies here cannot be told."
	case len(e.env.Unread) > 0:
		return demand + "That depends on " + e.origin("") + ", which was not read."
	default:
		return demand + "That depends on a value that was not read."
	}
}

// explainMet names the variables that meet the contract.
func (e *evaluation) explainMet() string {
	var by []string
	for i := range e.Checks {
		check := &e.Checks[i]
		ways := append(slices.Clone(check.Needs), check.Together)
		met := slices.IndexFunc(ways, func(names []string) bool { return e.allSet(names) == yes })
		if met >= 0 && e.applies(check) != no {
			by = append(by, e.subjects(fault{check: check, blamed: ways[met]})...)
		}
	}
	if by = lists.Distinct(by); len(by) == 0 {
		return e.thisImage() + " demands no further variables at start-up."
	}
	return e.thisImage() + " has the variables that it needs: " + prose.List(by, "and") + " " + verb(by) + " set."
}
