package network

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// clusterName matches NAME, NAME.NAMESPACE, and either with .svc and a cluster domain after it, or a pod's name before it.
var clusterName = lazy.Regexp(`^(?:([a-z0-9-]+)\.)??([a-z0-9-]+)(?:\.([a-z0-9-]+)(\.svc(?:\.[a-z0-9.-]+)?)?)?\.?$`)

// serviceAt finds the Service that a host stands for. If there is none, it returns the name that one would need, if any.
func serviceAt(t *facts.Container, host string) (*corev1.Service, evidence.Ref) {
	byAddress := lists.Find(t.Set.Services, func(service corev1.Service) bool {
		return host != "" && (service.Spec.ClusterIP == host || slices.Contains(service.Spec.ClusterIPs, host))
	})
	match := clusterName().FindStringSubmatch(strings.ToLower(host))
	if byAddress != nil || match == nil {
		return byAddress, evidence.Ref{}
	}
	pod, namespace, qualified := match[1], match[3], match[4] != ""
	ref := evidence.Ref{Kind: evidence.KindService, Namespace: cmp.Or(namespace, t.Namespace), Name: match[2]}
	switch {
	case qualified || namespace == "" || namespace == t.Namespace:
	case t.Set.Service(t.Namespace, namespace) != nil:
		ref = t.Ref(evidence.KindService, namespace) // POD.SERVICE
	case pod != "":
		return nil, evidence.Ref{}
	default:
		// NAME.NAMESPACE looks like any domain, so it counts only if there is such a Service.
		t.RequestObject(ref)
		return t.Set.Service(ref.Namespace, ref.Name), evidence.Ref{}
	}
	return t.Set.Service(ref.Namespace, ref.Name), ref
}

// isAbsent reports whether there is no such Service, as the API or a saved table of them all shows.
func isAbsent(t *facts.Container, service evidence.Ref) bool {
	listed := t.Set.Knows(evidence.Query{Kind: evidence.KindServiceNames, Namespace: service.Namespace})
	return t.RequestObject(service) || service.Name != "" && listed && !t.Set.Has(service)
}

// serviceMissing looks for the Service that was meant, by a similar name or in another namespace.
func serviceMissing(c *causes.Candidate, missing evidence.Ref, host string) {
	t := c.Target
	t.Request(evidence.Query{Kind: evidence.KindService, Namespace: missing.Namespace})
	c.Explain("There is no Service %#q in namespace %#q.", missing.Name, missing.Namespace)
	if names := variablesWith(t, host); len(names) > 0 {
		c.Explain("The name is from %s.", prose.And(names))
	}
	names := facts.NamesIn(t.Set.Services, missing.Namespace)
	right, evident := near.Evident(missing.Name, names)
	if similar := near.Alike(missing.Name, names); !evident && len(similar) == 1 {
		right = similar[0]
	}
	if !evident && serviceElsewhere(c, missing.Name, host) {
		return
	}
	if !evident && causes.ExplainQuota(c, missing) {
		return
	}
	if right == "" {
		c.Advise("Create that Service, or correct the name in %s. A Service in another namespace is NAME.NAMESPACE.", whereSet(t, host))
		return
	}
	c.Explain("There is one with a similar name: %#q.", right).Otherwise("Change %#q to %#q in %s.", missing.Name, right, whereSet(t, host))
	if spec := envfix.ReplaceWord(t, variablesWith(t, host), host, strings.Replace(host, missing.Name, right, 1)); evident {
		c.OfferSpec("use Service "+right, spec)
	} else {
		c.Guess("use Service "+right, "That Service was chosen for its similar name.", spec)
	}
}

func serviceElsewhere(c *causes.Candidate, name, host string) bool {
	t := c.Target
	t.Request(evidence.Query{Kind: evidence.KindService, Name: name})
	found := lists.Where(t.Set.Services, func(service corev1.Service) bool { return service.Name == name })
	namespaces := lists.Map(found, func(service corev1.Service) string { return service.Namespace })
	if len(found) == 0 {
		return false
	}
	c.Explain("There is one in %s %s.", prose.Plural(len(found), "namespace", "namespaces"), prose.Codes(namespaces)).
		Otherwise("If that is the one meant, write it as %s.NAMESPACE in %s.", name, whereSet(t, host))
	if right := name + "." + namespaces[0]; len(found) == 1 && strings.HasPrefix(host+".", name+".") {
		c.Guess("use "+right, "Make sure that this Service is the one meant: another namespace may be another team's, or another stage.",
			envfix.ReplaceWord(t, variablesWith(t, host), host, right))
	}
	return true
}

// workloadMissing covers saved input that lists the pods and not the Services, which are mostly named after their workloads.
func workloadMissing(c *causes.Candidate, service evidence.Ref, host string) bool {
	t := c.Target
	if service.Name == "" || service.Namespace != t.Namespace || t.Set.Knows(service.Query()) {
		return false
	}
	names := lists.Distinct(lists.Map(t.Set.Pods, func(pod *evidence.Pod) string { return t.Set.Top(evidence.KindPod, &pod.ObjectMeta).Name }))
	similar := lists.Where(near.Alike(service.Name, names), func(name string) bool { return name != t.Top.Name })
	if len(similar) != 1 || slices.Contains(names, service.Name) || len(variablesWith(t, host)) == 0 {
		return false
	}
	c.Explain("That name is from %s. The input shows no Service or workload of that name, but a workload %#q.", whereSet(t, host), similar[0]).
		About(variablesWith(t, host)...).SuggestCommand(t.Shell.Command(service.Namespace, "get", "services")).
		Otherwise("If there is no Service %#q, put the name of that workload's Service in %s.", service.Name, whereSet(t, host))
	return true
}

// mayHold reports whether what a pod reads of a ConfigMap has a host in it, or is not known. The object may be nil.
func mayHold(object *evidence.KeyedObject, use evidence.Use, host string) bool {
	return object == nil || slices.ContainsFunc(object.Keys, func(key evidence.Key) bool {
		return (use.Key == "" || use.Key == key.Name) && !key.Empty && (key.Value == "" || strings.Contains(key.Value, host))
	})
}
