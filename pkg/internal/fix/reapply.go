package fix

import "github.com/why-crash/why-crash/pkg/internal/evidence"

// Reapply puts a ConfigMap or Secret back as `kubectl apply` last left it. The values stay in the cluster, and are never printed.
type Reapply struct {
	evidence.Ref
	// Version is the resourceVersion that was read.
	Version string
	// Except are the keys that stay as they are.
	Except []string
	// Undo is empty unless the present values may be printed.
	Undo []Operation
}

func (r Reapply) addTo(p *planner) {
	p.require(Precondition{Of: r.Ref, Template: "{.metadata.resourceVersion}", Value: r.Version})
	p.add(r, r.Undo...)
}

func (r Reapply) print(p *printer) {
	view := p.cli("apply", "view-last-applied", r.String()) + " |"
	if len(r.Except) == 0 {
		p.add(continued(view, p.cli("apply", "-f", "-")))
		return
	}
	// This ends in a patch, since an apply would delete the keys that are left out.
	without := tree{}
	for _, key := range r.Except {
		without.remove("data", key)
		without.remove("stringData", key)
	}
	p.add(continued(view, p.cli("patch", "--local", "-f", "-", "--type=merge", "-o", "json", "-p", without.json())+" |",
		p.cli("patch", r.String(), "--patch-file=/dev/stdin")))
}
