package script

import (
	"cmp"
	"math"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// describe turns a requirement into a demand.
func (a *analysis) describe(r requirement) evidence.Demand {
	demand := evidence.Demand{AnyOf: a.alternatives(r), FirstStart: r.firstStart, File: r.failure.file, Line: r.failure.line}
	order := func(name string) int {
		if i := slices.IndexFunc(r.blankReads, func(read event) bool { return string(read.text) == name }); i >= 0 {
			return i
		}
		return len(r.blankReads)
	}
	for _, way := range demand.AnyOf {
		slices.SortStableFunc(way, func(x, y string) int { return cmp.Compare(order(x), order(y)) })
	}
	demand.Message, _ = r.message(slices.Concat(demand.AnyOf...))
	// The alternative that the script's own message names first is the best.
	mention := func(way []string) int {
		if i := indexOfName(demand.Message, way); i >= 0 {
			return i
		}
		if _, named := r.message(way); named {
			return len(demand.Message)
		}
		return math.MaxInt
	}
	slices.SortStableFunc(demand.AnyOf, func(x, y []string) int {
		return cmp.Or(cmp.Compare(worstIndirection(x), worstIndirection(y)), cmp.Compare(mention(x), mention(y)), cmp.Compare(len(x), len(y)))
	})
	if code, known := r.failure.code.number(); known {
		demand.ExitCode = new(int32(code))
	}
	if r.firstStart {
		demand.Unless = a.decidingFile(r.walk)
	}
	return demand
}

// decidingFile is the file whose presence would remove a demand that is made on a first start.
func (a *analysis) decidingFile(w *walk) string {
	for _, absent := range slices.Backward(w.absent[max(0, len(w.absent)-maxPresent):]) {
		assumed := w.assumptions
		assumed.present = append(slices.Clip(assumed.present), absent.text)
		if absent.text.known() && a.walk(assumed).passes(w.failure, possibly) {
			return string(absent.text)
		}
	}
	return ""
}
