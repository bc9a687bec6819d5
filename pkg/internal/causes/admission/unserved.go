package admission

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Platform, Cluster: servicesRefused})
}

// hostAndPort matches an address in the pod's own namespace, alone or in a URL.
var hostAndPort = lazy.Regexp(`^(?:[a-z+]+://)?([a-z][a-z0-9-]*):\d+(?:/|$)`)

// servicesRefused covers input that shows a quota with no room for Services, and a workload that is called by a name which no Service has.
// Its callers may log nothing until they next need it. It asks for nothing, so that a healthy cluster costs no more reads.
func servicesRefused(cluster *facts.Cluster) (found []*causes.Candidate) {
	set := cluster.Set
	if len(set.Quotas) == 0 {
		return nil
	}
	for _, pod := range set.Pods {
		for _, container := range pod.Spec.Containers {
			for _, variable := range container.Env {
				if c := serviceRefused(cluster, pod, variable); c != nil {
					found = append(found, c)
				}
			}
		}
	}
	return found
}

func serviceRefused(cluster *facts.Cluster, caller *evidence.Pod, variable corev1.EnvVar) *causes.Candidate {
	set := cluster.Set
	service := evidence.Ref{Kind: evidence.KindService, Namespace: caller.Namespace, Name: hostAndPort.Find(variable.Value)}
	if caller.ContextOnly || service.Name == "" || !set.Absent(service) {
		return nil
	}
	i := slices.IndexFunc(set.Workloads, func(w *evidence.Workload) bool {
		return w.Namespace == service.Namespace && w.Name == service.Name && w.Ready > 0
	})
	if i < 0 {
		return nil
	}
	top := set.Top(evidence.KindPod, &caller.ObjectMeta)
	c := causes.New(facts.NewWorkload(cluster, set.Workloads[i]), v1.CreateDenied, causes.Suggested("The quota would refuse the Service."),
		"status/service-refused", "Service %#q does not exist, although %s calls the workload by that name.", service.Name, top).
		About(service.Name).Cite(v1.SourceSpec, "%s of %s names %s", variable.Name, top, service.Name)
	if c.Impact = v1.ImpactDown; !causes.ExplainQuota(c, service) {
		return nil
	}
	return c
}
