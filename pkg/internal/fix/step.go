package fix

import (
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Step creates or changes an object other than the workload.
//
// Objects are made with a plain create: pasted again, it fails and stops the commands after it,
// where an apply would change a generated password under a running pod.
type Step interface {
	addTo(p *plan)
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

func (c CreateKeys) addTo(p *plan) {
	p.run(c.command(p))
	p.undoWith(p.cli("delete", strings.ToLower(c.Kind), c.Name))
}

func (c CreateKeys) command(p *plan) string {
	command := p.cli("create", "configmap", c.Name)
	if c.Kind == evidence.KindSecret {
		command = p.cli("create", "secret", "generic", c.Name)
	}
	for _, entry := range c.Entries {
		flag := "--from-literal="
		if entry.File {
			flag = "--from-file="
		}
		if entry.Key != "" {
			flag += entry.Key + "="
		}
		command = continued(command, Quote(flag)+entry.Value.word(p))
	}
	return command
}

// AddKeys adds keys to a Secret or ConfigMap that exists.
type AddKeys CreateKeys

func (a AddKeys) addTo(p *plan) {
	kind := strings.ToLower(a.Kind)
	// The client encodes the values, so that no quote in them can break the patch.
	p.run(continued(CreateKeys(a).command(p), "--dry-run=client -o json |", p.cli("patch", kind, a.Name, "--patch-file=/dev/stdin")))
	removed := tree{}
	for _, entry := range a.Entries {
		removed[entry.Key] = nil
	}
	p.undoWith(p.cli("patch", kind, a.Name, "-p", tree{"data": removed}.json()))
}

// CreatePullSecret creates a Secret with the user's login to a registry.
type CreatePullSecret struct {
	Name, Registry string
}

func (c CreatePullSecret) addTo(p *plan) {
	p.run(continued(p.cli("create", "secret", "docker-registry", c.Name, "--docker-server="+c.Registry),
		"--docker-username="+Blank{"REGISTRY_USER", "your user at the registry"}.word(p),
		"--docker-password="+Blank{"REGISTRY_PASSWORD", "its password or token"}.word(p)))
	p.undoWith(p.cli("delete", "secret", c.Name))
}

// CreateServiceAccount creates a service account with no rights.
type CreateServiceAccount struct {
	Name string
}

func (c CreateServiceAccount) addTo(p *plan) {
	p.run(p.cli("create", "serviceaccount", c.Name))
	p.undoWith(p.cli("delete", "serviceaccount", c.Name))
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

func (g Grant) addTo(p *plan) {
	role := "role"
	if g.Namespace == "" {
		role = "clusterrole"
	}
	p.run(p.shell.Command(g.Namespace, "create", role, g.Name, "--verb="+strings.Join(g.Verbs, ","), "--resource="+g.Resource))
	p.run(p.shell.Command(g.Namespace, "create", role+"binding", g.Name, "--"+role+"="+g.Name,
		"--serviceaccount="+p.target.Namespace+":"+g.ServiceAccount))
	p.undoWith(p.shell.Command(g.Namespace, "delete", role+"binding,"+role, g.Name))
}

// Uncordon lets pods onto a node again.
type Uncordon struct {
	Node string
}

func (u Uncordon) addTo(p *plan) {
	command := func(verb string) string {
		if p.shell.CLI == OC {
			return p.shell.Command("", "adm", verb, u.Node)
		}
		return p.shell.Command("", verb, u.Node)
	}
	p.run(command("uncordon"))
	p.undoWith(command("cordon"))
}

// Retarget points a Service's port at another port of its pods.
type Retarget struct {
	Namespace, Service string
	Port, From, To     int32
}

func (r Retarget) addTo(p *plan) {
	command := func(target int32) string {
		patch := tree{"spec": tree{"ports": []tree{{"port": r.Port, "targetPort": target}}}}
		return p.shell.Command(r.Namespace, "patch", "service", r.Service, "-p", patch.json())
	}
	p.run(command(r.To))
	p.undoWith(command(r.From))
}

// ReplacePods deletes the failing pods, so that their controller makes new ones from its present template.
type ReplacePods struct{}

func (ReplacePods) addTo(p *plan) { p.deletePods() }

// MountNewClaim creates a PVC of the default storage class and mounts it in the target's container. Only oc can do that.
type MountNewClaim struct {
	Name, Path string
}

func (m MountNewClaim) addTo(p *plan) {
	t := p.target
	p.run(continued(p.oc("set", "volume", t.String(), "-c", t.Container, "--add"),
		Quote("--name="+m.Name), "--type=pvc", Quote("--claim-name="+m.Name), "--claim-size=1Gi", Quote("--mount-path="+m.Path)))
	p.undoWith(p.oc("set", "volume", t.String(), "--remove", "--name="+m.Name))
	p.rollOut()
}
