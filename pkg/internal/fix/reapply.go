package fix

import "github.com/why-crash/why-crash/pkg/internal/evidence"

// Reapply puts a ConfigMap or Secret back as `kubectl apply` last left it. The values stay in the cluster, and are never printed.
type Reapply struct {
	evidence.Ref
	// Version is the resourceVersion that was read.
	Version string
	// Undo is empty unless the present values may be printed.
	Undo []Operation
}

func (r Reapply) addTo(p *planner) {
	p.require(Precondition{Of: r.Ref, Template: "{.metadata.resourceVersion}", Value: r.Version})
	p.add(r, r.Undo...)
}

func (r Reapply) print(p *printer) {
	p.add(continued(p.cli("apply", "view-last-applied", r.String())+" |", p.cli("apply", "-f", "-")))
}
