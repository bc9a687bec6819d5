package script

import (
	"context"
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

const (
	maxDemands = 40
	// maxTries bounds the variables that are tried for one demand.
	maxTries = 40
	// maxPresent bounds the files that a first start is retried with.
	maxPresent = 8
)

// Demands returns what the process is sure to stop for, in order. Each is taken as met before the next is looked for.
// None does not mean that the process needs nothing. complete is false if the steps or the context's time ran out.
func Demands(ctx context.Context, p Process) (demands []evidence.Demand, complete bool) {
	a := &analysis{
		Process: p, done: ctx.Done(), parsed: map[string]*syntax.File{}, functions: map[*syntax.Stmt]*function{},
		patterns: patterns{}, internal: map[string]bool{}, walks: map[string]*walk{},
	}
	found := a.requirements()
	// Those of a first start were found last, wherever they are in the script.
	bySite := func(x, y requirement) int { return slices.Compare(x.failure.site, y.failure.site) }
	for _, f := range slices.SortedStableFunc(slices.Values(found), bySite) {
		demands = append(demands, a.describe(f))
	}
	return demands, !a.truncated
}

// requirement is a failing walk, with the variables that get it past its failure.
type requirement struct {
	*walk
	names []string
	// others assumes that every other requirement is met.
	others assumptions
}

func (as assumptions) with(names ...string) assumptions {
	as.given = slices.Concat(as.given, names)
	return as
}

// requirements finds one requirement after another. Where none is sure, it assumes a first start, with empty volumes.
func (a *analysis) requirements() []requirement {
	var found []requirement
	var assumed assumptions
	for len(found) < maxDemands {
		assumed.firstStart = false
		w := a.walk(assumed)
		names := a.neededVariables(w)
		for assumed.firstStart = true; names == nil && len(assumed.present) < maxPresent; {
			if w = a.walk(assumed); w.failure == nil || len(w.absent) == 0 {
				break
			}
			if names = a.neededVariables(w); names == nil {
				// The script stops for the file itself, so it must be there if the container is ever to run.
				assumed.present = append(slices.Clip(assumed.present), w.absent[len(w.absent)-1].text)
			}
		}
		if names == nil || a.truncated {
			break
		}
		for i := range found {
			found[i].others = found[i].others.with(names...)
		}
		found, assumed = append(found, requirement{w, names, w.assumptions}), assumed.with(names...)
	}
	return found
}

// certainty says how sure it must be that a walk gets past a failure.
type certainty int

const (
	// surely: no path reaches the stop.
	surely certainty = iota
	// possibly: it depends on the value, as with a licence that must be "Y".
	possibly
)

func (w *walk) passes(stop *stop, how certainty) bool {
	if w.exhausted || (w.failure != nil && slices.Compare(w.failure.site, stop.site) <= 0) {
		return false
	}
	return how == possibly || !w.reached(stop)
}

// neededVariables returns the least variables that get a failing walk past its stop, or nil if the stop is not about variables.
func (a *analysis) neededVariables(w *walk) []string {
	if w.failure == nil {
		return nil
	}
	// A switch that turns the check off is the last resort.
	for _, attempt := range []struct {
		how            certainty
		maxIndirection int
	}{{surely, direct}, {possibly, direct}, {possibly, bypass}} {
		names := a.search(w, w.failure, attempt.how, attempt.maxIndirection)
		if names != nil && a.plausible(w, names) {
			return names
		}
	}
	return nil
}

// search sets the blank variables one by one, the last read first, until the stop is passed; then it drops those not needed.
func (a *analysis) search(from *walk, goal *stop, how certainty, maxIndirection int) []string {
	var chosen, tried []string
	for current := from; len(tried) < maxTries; {
		candidates := current.candidates(maxIndirection, tried...)
		if len(candidates) == 0 {
			break
		}
		name := candidates[0]
		tried = append(tried, name)
		next := a.walk(from.with(chosen...).with(name))
		switch {
		case next.passes(goal, how):
			return a.minimize(from, append(chosen, name), goal, how)
		case next.failure == nil:
			// It helps only with the right value, or leads where the walk cannot follow.
		case slices.Equal(next.failure.site, current.failure.site) || next.asksForMore(name):
			chosen, current = append(chosen, name), next
		}
	}
	return nil
}

// candidates lists the settable variables that were read before the walk's failure, the last read first.
func (w *walk) candidates(maxIndirection int, but ...string) []string {
	seen := map[string]bool{}
	for _, name := range slices.Concat(w.given, but) {
		seen[name] = true
	}
	var names []string
	for _, read := range slices.Backward(w.blankReads) {
		if name := string(read.text); read.clock < w.failure.clock && !seen[name] {
			if seen[name] = true; w.settable(name) && indirection(name) <= maxIndirection {
				names = append(names, name)
			}
		}
	}
	return names
}

// influential narrows candidates down to those that change how a failing walk ends. Most do not, so it tries them in halves.
func (a *analysis) influential(from *walk, candidates []string) []string {
	if len(candidates) == 0 {
		return nil
	}
	w := a.walk(from.with(candidates...))
	switch half := len(candidates) / 2; {
	case w.exhausted || (w.failure != nil && slices.Equal(w.failure.site, from.failure.site) && w.failure.variable == from.failure.variable):
		return nil
	case half == 0:
		return candidates
	default:
		return append(a.influential(from, candidates[:half:half]), a.influential(from, candidates[half:])...)
	}
}

// asksForMore reports whether setting a variable leads into a branch that needs another, and is not simply refused.
func (w *walk) asksForMore(name string) bool {
	return w.failure.variable != "" && w.failure.variable != name && w.analysis.walk(w.with(w.failure.variable)).passes(w.failure, possibly)
}

func (a *analysis) minimize(from *walk, names []string, goal *stop, how certainty) []string {
	for i := len(names) - 2; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(names), i, i+1); a.walk(from.with(fewer...)).passes(goal, how) {
			names = fewer
		}
	}
	return names
}

// plausible rejects the variables that get past a stop which was never about them.
func (a *analysis) plausible(w *walk, names []string) bool {
	_, named := w.message(names)
	after := a.walk(w.with(names...))
	switch {
	case !named && (w.failure.afterProgram || worstIndirection(names) == bypass):
		return false
	case !named && after.reached(w.failure) && (w.firstStart || w.failure.variable == ""):
		return false
	case w.failure.incidental && after.programs <= w.programs:
		return false
	}
	// Two branches of an undecided condition may each have a demand. Then the script is sure to fail, but neither is sure.
	return !slices.ContainsFunc(w.stops, func(competing *stop) bool {
		if competing == w.failure || !a.settable(competing.variable) || slices.Contains(names, competing.variable) {
			return false
		}
		other := a.walk(w.with(competing.variable))
		return other.failure == nil && other.reached(w.failure) && !other.reached(competing)
	})
}
