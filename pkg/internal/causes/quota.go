package causes

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// smallStorage is the room in a quota, in bytes, below which an ordinary PVC may not fit.
const smallStorage = 10 << 30

// ExplainQuota says so if a ResourceQuota has no room for an object that is missing, and reports whether there is such a quota.
func ExplainQuota(c *Candidate, missing evidence.Ref) bool {
	t, resource := c.Target, kinds.Of(missing.Kind).Resource
	t.Request(evidence.Query{Kind: evidence.KindQuota, Namespace: missing.Namespace})
	for _, quota := range t.Set.Quotas {
		if quota.Namespace != "" && missing.Namespace != "" && quota.Namespace != missing.Namespace {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(quota.Spec.Hard)) {
			hard, used := quota.Spec.Hard[name], quota.Status.Used[name]
			storage := missing.Kind == evidence.KindClaim && name == corev1.ResourceRequestsStorage
			left := hard.DeepCopy()
			left.Sub(used)
			switch ref := (evidence.Ref{Kind: evidence.KindQuota, Namespace: cmp.Or(quota.Namespace, missing.Namespace), Name: quota.Name}); {
			case left.Sign() <= 0 && (storage || strings.TrimPrefix(string(name), "count/") == resource):
				c.Explain("ResourceQuota %#q is used up, with %s of %s %#q, so it cannot be created.", quota.Name, &used, &hard, name)
				c.Root = QuotaRoot(t.Cluster, ref).Explain("It allows %s %#q, and %s are in use.", &hard, name, &used)
			case storage && left.CmpInt64(smallStorage) < 0:
				c.Explain("ResourceQuota %#q has only %s of storage left, and refuses a PVC that asks for more.", quota.Name, &left)
			default:
				continue
			}
			c.About(quota.Name).Cite(v1.SourceCluster, "ResourceQuota %s: %s %s of %s used", quota.Name, name, &used, &hard).
				Advise("Free some of that quota or have its owner raise it, and then apply %s %#q again. If no manifest has it, correct the name.",
					missing.Kind, missing.Name).
				SuggestCommand(t.Shell.Command(missing.Namespace, "describe", "resourcequota", quota.Name))
			return true
		}
	}
	return false
}

// QuotaRoot is the finding about a quota that has no room for what several workloads need.
func QuotaRoot(cluster *facts.Cluster, quota evidence.Ref) *Candidate {
	return New(facts.NewObject(cluster, quota), v1.CreateDenied, Reported, "status/quota-used-up",
		"ResourceQuota %#q has no room for what the namespace's workloads need.", quota.Name).About(quota.Name).
		Advise("Free some of the quota, or have its owner raise it. Or open each workload, to lower what it asks for.").
		Suggest("describe", "resourcequota", quota.Name)
}
