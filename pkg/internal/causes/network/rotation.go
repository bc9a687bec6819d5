package network

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// explainRotation covers a client that has read a new password, from a key that its server has not read since. It tells that in a
// finding, and gives no command: a restart loses what a cache holds, and does not change the password that a database has stored.
func explainRotation(client, finding *causes.Candidate) {
	t := client.Target
	for _, change := range facts.ChangesRead(t) {
		for _, key := range change.Keys {
			if !slices.ContainsFunc(append(change.Variables(key), key), envfix.Sensitive) {
				continue
			}
			stale := lists.Where(serversOf(client), func(pod *evidence.Pod) bool { return t.Serves(pod) && change.UnreadBy(t.Cluster, pod, key) })
			if len(stale) == 0 {
				continue
			}
			server := stale[0]
			finding.Explain("The server's pod %#q started before key %#q of %s %s, and %s the old value.",
				server.Name, key, prose.Named(change.Kind, change.Name), prose.If(change.Exact, "changed", "was last written"),
				prose.If(change.Exact, "still holds", "probably holds"))
			finding.Advice, finding.ExactAdvice, finding.GeneralAdvice = nil, nil, nil
			adviseRotation(finding, engineOf(client), t.Set.Top(evidence.KindPod, &server.ObjectMeta))
			return
		}
	}
}

func adviseRotation(c *causes.Candidate, kind *engine, server evidence.Ref) {
	switch {
	case kind == nil:
		c.Advise("Set the new password in %s, then restart the older clients. "+
			"Restarting the server helps only if it does not store its passwords.", server)
	case kind.name == "Redis":
		c.Advise("Log in to %s with the old password and run `CONFIG SET requirepass` with the new, then restart the older clients. "+
			"Restarting the server also works, but loses all that it has not saved to a PVC.", server)
	default:
		c.Advise("Log in to %s with the old password and give the user the new one, then restart the older clients. "+
			"Do that before any restart: %s keeps the password that its data was created with.", server, kind.name)
	}
}

// serversOf lists the pods of other workloads that a refused login may have gone to.
func serversOf(c *causes.Candidate) (pods []*evidence.Pod) {
	t := c.Target
	if db := databaseOf(c); db != nil {
		return db.pods
	}
	if engineOf(c) != nil {
		return nil
	}
	named := lists.Where(t.Set.Services, func(service corev1.Service) bool {
		return service.Namespace == t.Namespace && slices.ContainsFunc(variablesWith(t, service.Name), facts.IsAddressVariable)
	})
	// Among several, one may be a fellow client.
	if len(named) == 1 {
		pods = podsBehind(t, &named[0])
	}
	return lists.Where(pods, func(pod *evidence.Pod) bool { return t.Set.Top(evidence.KindPod, &pod.ObjectMeta) != t.Top })
}
