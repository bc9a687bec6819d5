package report

import (
	"cmp"
	"slices"
	"strconv"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// table has one row per finding. Its last two columns are the cause and the summary.
type table struct {
	header []string
	rows   []row
}

type row struct {
	mark  mark
	cells []string
}

// nestedFinding is a finding with the number of causes above it.
type nestedFinding struct {
	*v1.Finding
	depth int
}

func tabulate(findings []v1.Finding, withNamespace bool) table {
	ordered := nestUnderCauses(findings)
	t := table{rows: make([]row, len(ordered))}
	perOwner := map[v1.Reference]int{}
	for i, f := range ordered {
		t.rows[i].mark = findingMark(f.Finding)
		perOwner[owner(f.Finding)]++
	}
	column := func(name string, cell func(nestedFinding) string) {
		t.header = append(t.header, name)
		for i, f := range ordered {
			t.rows[i].cells = append(t.rows[i].cells, cell(f))
		}
	}
	if withNamespace {
		column("NAMESPACE", func(f nestedFinding) string { return f.Namespace })
	}
	column("WORKLOAD", func(f nestedFinding) string { return workloadCell(f, perOwner[owner(f.Finding)] > 1) })
	if slices.ContainsFunc(ordered, func(f nestedFinding) bool { return f.Location != nil }) {
		column("FILE", func(f nestedFinding) string { return location(cmp.Or(f.Location, &v1.Location{})) })
	} else {
		column("PODS", func(f nestedFinding) string {
			if isUnreached(f.Finding) {
				return strconv.Itoa(int(f.TotalPods)) + " Ready"
			}
			kind := owner(f.Finding).Kind
			aboutObject := f.Cause == v1.RoutingBroken || kind != "" && !kinds.Of(kind).Target
			return prose.If(len(f.Pods) == 0 && aboutObject, "-", strconv.Itoa(len(f.Pods)))
		})
		column("IMPACT", func(f nestedFinding) string { return impact(f.Finding) })
	}
	column("CAUSE", func(f nestedFinding) string { return string(f.Cause) })
	column("WHY", func(f nestedFinding) string { return f.Summary })
	return t
}

func workloadCell(f nestedFinding, withContainer bool) string {
	name := reference(owner(f.Finding), false)
	if withContainer && f.Container != "" {
		name += " (" + f.Container + ")"
	}
	if f.depth > 0 {
		name = spaces(2*(f.depth-1)) + "└ " + name
	}
	return name
}

// nestUnderCauses keeps the findings' order, but moves each effect to just under its cause.
func nestUnderCauses(findings []v1.Finding) []nestedFinding {
	var ordered []nestedFinding
	listed, effects, done := map[v1.Reference]bool{}, map[v1.Reference][]*v1.Finding{}, map[*v1.Finding]bool{}
	for i := range findings {
		f := &findings[i]
		listed[owner(f)] = true
		if f.CausedBy != nil {
			effects[*f.CausedBy] = append(effects[*f.CausedBy], f)
		}
	}
	var place func(f *v1.Finding, depth int)
	place = func(f *v1.Finding, depth int) {
		if done[f] {
			return
		}
		done[f] = true
		ordered = append(ordered, nestedFinding{f, depth})
		for _, effect := range effects[owner(f)] {
			place(effect, depth+1)
		}
	}
	for i := range findings {
		if f := &findings[i]; f.CausedBy == nil || !listed[*f.CausedBy] {
			place(f, 0)
		}
	}
	// The findings that are left cause each other in a cycle.
	for i := range findings {
		place(&findings[i], 0)
	}
	return ordered
}
