package script

import "slices"

// maxAlternative bounds the variables of one alternative.
const maxAlternative = 6

// alternatives returns the ways to meet one demand, given that all the others are met.
func (a *analysis) alternatives(r requirement) [][]string {
	ways := [][]string{r.names}
	unmet := a.walk(r.others)
	if unmet.failure == nil || !slices.Equal(unmet.failure.site, r.failure.site) {
		return ways
	}
	for _, name := range a.influential(unmet, unmet.candidates(indirect, r.names...)) {
		if slices.ContainsFunc(ways, func(way []string) bool { return slices.Contains(way, name) }) {
			continue
		}
		if way := a.completeAlternative(requirement{walk: unmet, names: r.names}, name); way != nil {
			ways = append(ways, way)
		}
	}
	return ways
}

// completeAlternative completes a way to meet a demand that begins with one variable, or returns nil if there is none.
func (a *analysis) completeAlternative(r requirement, name string) []string {
	plain := a.walk(r.with(r.names...))
	for way := []string{name}; len(way) <= maxAlternative; {
		w := a.walk(r.with(way...))
		// A failure that the direct alternative meets too does not count against this one.
		if w.failure == nil || (plain.failure != nil && slices.Equal(plain.failure.site, w.failure.site)) {
			_, named := r.message(way)
			if !named && !w.endsLike(plain) {
				return nil
			}
			if w.passes(r.failure, surely) || (w.passes(r.failure, possibly) && r.filledIn(w)) {
				return a.minimize(r.walk, way, r.failure, possibly)
			}
			return nil
		}
		next := w.failure.variable
		if !a.settable(next) || slices.Contains(way, next) {
			return nil
		}
		if way = append(way, next); !slices.ContainsFunc(r.names, func(name string) bool { return !slices.Contains(way, name) }) {
			return nil // this is the direct alternative again
		}
	}
	return nil
}

// filledIn reports whether another walk gives the tested variable a value, as reading NAME_FILE does.
// That value may be empty, so the stop is still reached; but the variable is no mere switch.
func (r requirement) filledIn(other *walk) bool {
	for _, read := range slices.Backward(r.blankReads) {
		if read.clock < r.failure.clock && slices.Contains(r.names, string(read.text)) {
			return !slices.ContainsFunc(other.blankReads, func(again event) bool { return again.text == read.text && again.at == read.at })
		}
	}
	return false
}

// endsLike tells a true alternative from a variable that makes the container do something else.
func (w *walk) endsLike(plain *walk) bool {
	return w.failure != nil || slices.ContainsFunc(w.endings, func(e ending) bool { return slices.Contains(plain.endings, e) })
}
