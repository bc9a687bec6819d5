package fix

import (
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Step creates or changes an object other than the workload.
//
// Objects are made with a plain create: run again, it fails and stops the operations after it,
// where an apply would change a generated password under a running pod.
type Step interface {
	addTo(p *planner)
}

// Entry is one key of a Secret or ConfigMap.
type Entry struct {
	Key   string
	Value Value
	// File marks a Value that is the path of a file or, with no Key, of a folder of files.
	File bool
}

// CreateKeys creates a Secret or ConfigMap.
type CreateKeys struct {
	Kind, Name string
	Entries    []Entry
}

func (c CreateKeys) addTo(p *planner) { p.add(c, Delete{c.Kind, c.Name}) }

// AddKeys adds keys to a Secret or ConfigMap that exists.
type AddKeys CreateKeys

func (a AddKeys) addTo(p *planner) {
	p.add(a, RemoveKeys{a.Kind, a.Name, lists.Map(a.Entries, func(e Entry) string { return e.Key })})
}

// CreatePullSecret creates a Secret with the user's login to a registry.
type CreatePullSecret struct{ Name, Registry string }

func (c CreatePullSecret) addTo(p *planner) { p.add(c, Delete{evidence.KindSecret, c.Name}) }

// CreateServiceAccount creates a service account with no rights.
type CreateServiceAccount struct{ Name string }

func (c CreateServiceAccount) addTo(p *planner) {
	p.add(c, Delete{evidence.KindServiceAccount, c.Name})
}

// Grant lets a service account of the target's namespace make one kind of API call.
type Grant struct {
	Name, ServiceAccount string
	Verbs                []string
	// Resource is as `create role` takes it: "pods", "deployments.apps", "leases.coordination.k8s.io/status".
	Resource string
	// Namespace is where the call is allowed; empty for the whole cluster.
	Namespace string
}

func (g Grant) addTo(p *planner) { p.add(g, Revoke(g)) }

// Uncordon lets pods onto a node again.
type Uncordon struct{ Node string }

func (u Uncordon) addTo(p *planner) { p.add(u, Cordon(u)) }

// ReplacePods deletes the failing pods, so that their controller makes new ones from its present template.
type ReplacePods struct{}

func (ReplacePods) addTo(p *planner) { p.deletePods() }

// MountNewClaim creates a PVC of the default storage class and mounts it in the target's container. Only oc can do that.
type MountNewClaim struct{ Name, Path string }

func (m MountNewClaim) addTo(p *planner) {
	p.add(m, RemoveVolume{m.Name})
	p.rollOut()
}
