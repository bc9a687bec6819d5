package guard

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	readVerbs  = strings.Fields("get list watch")
	plainVerbs = strings.Fields("get list watch create update patch delete")
	// plainSubresources leaves out those that lead into a pod or node, or that issue credentials.
	plainSubresources = strings.Fields("status scale finalizers log metrics stats eviction")
	// accessGroups are the API groups whose objects decide who may do what.
	accessGroups = strings.Fields("rbac.authorization.k8s.io admissionregistration.k8s.io certificates.k8s.io apiregistration.k8s.io " +
		"authorization.openshift.io security.openshift.io user.openshift.io")
	// harmlessWrites may be granted outside the pod's namespace. Almost any other object can be made to run code or redirect traffic.
	harmlessWrites = strings.Fields("events leases tokenreviews subjectaccessreviews")
	workloads      = strings.Fields("pods deployments replicasets statefulsets daemonsets jobs cronjobs replicationcontrollers " +
		"deploymentconfigs")
)

// checkRights refuses the rights that lead to cluster-admin. Any other is a guess, since only a log asks for it.
func (r *review) checkRights() {
	for _, step := range r.fix.Steps {
		grant, ok := step.(fix.Grant)
		if !ok {
			continue
		}
		call := callOf(grant, r.target.Namespace)
		if danger := call.danger(); danger != "" {
			r.refuse("The right to %s %s %s %s, so no command is given. Grant it only as the program's own documentation says, "+
				"or turn off the feature that needs it.", prose.List(grant.Verbs, "or"), grant.Resource,
				prose.If(grant.Namespace == "", "in the whole cluster", "in namespace "+grant.Namespace), danger)
		}
		r.doubt("This gives service account %s a right that it did not have.", grant.ServiceAccount)
		if call.resource == "secrets" || call.writes && call.subresource == "" && slices.Contains(workloads, call.resource) {
			r.warn("That opens every Secret in the namespace to the program, and with them the rights of its other service accounts.")
		}
	}
}

// call is what a grant allows.
type call struct {
	verbs                        []string
	resource, group, subresource string
	writes                       bool
	// wide is set if it reaches beyond the pod's namespace, or that is one of the cluster's own.
	wide bool
}

func callOf(grant fix.Grant, namespace string) call {
	c := call{verbs: grant.Verbs, writes: len(added(readVerbs, grant.Verbs)) > 0}
	c.resource, c.subresource, _ = strings.Cut(strings.ToLower(grant.Resource), "/")
	c.resource, c.group, _ = strings.Cut(c.resource, ".")
	c.wide = grant.Namespace != namespace || namespace == "kube-system" || strings.HasPrefix(namespace, "openshift-")
	return c
}

// danger completes "The right", or is empty.
func (c call) danger() string {
	switch {
	case len(added(plainVerbs, c.verbs)) > 0, strings.ContainsAny(c.resource+c.group, "*,"):
		return "can lead to every other right"
	case c.subresource == "token", c.group == "oauth.openshift.io":
		return "lets the program act as other accounts"
	case c.subresource != "" && !slices.Contains(plainSubresources, c.subresource):
		return "lets the program take over other pods, nodes or accounts"
	case c.resource == "secrets" && c.wide:
		return "opens other programs' credentials to this one"
	case !c.writes || slices.Contains(harmlessWrites, c.resource):
		return ""
	case slices.Contains(accessGroups, c.group), c.resource == "namespaces":
		return "leads to every other right"
	case c.wide && (c.subresource != "status" || c.group == ""):
		return "can be used to take over other workloads, or the cluster"
	}
	return ""
}
