package edit

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// fieldChanges leaves out a field whose value only the user knows.
func fieldChanges(set fix.SetFields) objectChange {
	o := objectChange{Ref: set.Ref, live: map[string]any{}}
	for _, f := range lists.Where(set.Fields, func(f fix.Field) bool { return f.Blank == nil }) {
		at := path(lists.Map(f.Path.Steps(), func(s intstr.IntOrString) step {
			if s.Type == intstr.Int {
				return step{item: s.IntValue()}
			}
			return step{key: s.StrVal}
		}))
		o.changes, o.live[at.String()] = append(o.changes, change{path: at, to: toValue(f.To)}), toValue(f.From)
	}
	return o
}

// fieldConflict is conflict for single values. A target port or a protocol that a file leaves out has its default.
func (o objectChange) fieldConflict(c change, declared any) path {
	now, live := c.path.in(declared), o.live[c.path.String()]
	switch parent := c.path[:len(c.path)-1].in(declared); {
	case now == nil && c.path.name() == "targetPort":
		now = field(parent, "port")
	case now == nil && c.path.name() == "protocol" && parent != nil:
		now = "TCP"
	}
	if fmt.Sprint(now) != fmt.Sprint(live) {
		return c.path
	}
	return nil
}
