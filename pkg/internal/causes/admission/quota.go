package admission

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/sizes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var quotaError = lazy.Regexp(`(?s)(?:exceeded|failed) quota: ([\w.-]*\w)[,:]? ?(.*)`)

var demandedItem = lazy.Regexp(`(?:must specify |; |,)((?:limits\.|requests\.)?(?:cpu|memory))\b`)

// deployerSizes are the sizes to try for a deployer pod, in the order of sizes.Items.
var deployerSizes = []float64{50, 64, 250, 256}

func deployerSize(item sizes.Item) float64 { return deployerSizes[slices.Index(sizes.Items, item)] }

// leastShare is how far those sizes may shrink to fit a quota. A deployer needs a quarter of its memory.
const leastShare = 0.25

// explainQuota says which ResourceQuota refuses the pods, and how to meet it.
func explainQuota(c *causes.Candidate, text string) {
	t, match := c.Target, quotaError().FindStringSubmatch(text)
	quota := match[1]
	c.Summarize(cannotCreate+"ResourceQuota %#q refuses them.", quota).About(quota).Explain("It says: %s.", causes.Inline(match[2])).
		Suggest("describe", "resourcequota", quota).Shared = t.Ref(evidence.KindQuota, quota)
	switch {
	case deployerOf.Matches(text):
		deployerOverQuota(c, quota, text)
	case prose.Mentions(text, "must specify"):
		c.Otherwise("Set those resources on every container in the pod template, or give the namespace a LimitRange with defaults.")
		offerSizes(c, text)
	case prose.Mentions(text, "persistentvolumeclaims", "requests.storage"):
		c.Summarize("The controller cannot create a pod's PVC: ResourceQuota %#q refuses it.", quota).
			Advise("Delete PVCs that are no longer needed, or have the quota's owner raise it.")
	default:
		c.Root = causes.QuotaRoot(t.Cluster, c.Shared).Explain("To one of them it says: %s.", causes.Inline(match[2]))
		if t.Top.Kind == evidence.KindDeploymentConfig {
			c.Explain("During a rollout, the deployer pod counts too.")
		}
		c.Advise("Lower this workload's requests or replicas, free some of the quota, or have its owner raise it. " +
			"A rolling update needs room for an extra pod.")
		offerSizes(c, text)
	}
}

// deployerOverQuota covers a quota that refuses a DeploymentConfig's deployer pod, which gets nothing from the pod template.
func deployerOverQuota(c *causes.Candidate, quota, text string) {
	t := c.Target
	c.Summarize("ResourceQuota %#q refuses the deployer pod, so the rollout cannot start.", quota).
		Explain("The deployer's requests and limits come from `spec.strategy.resources`, not from the pod template.").
		Otherwise("Set them in spec.strategy.resources, and roll out again.")
	demanded := demandedItems(text)
	if len(demanded) == 0 {
		c.Advise("Lower spec.strategy.resources, free some of the quota, or have its owner raise it. Then: %s",
			t.Shell.OC(t.Namespace, "rollout", "latest", t.Top.String()))
	} else if t.Template() != nil && !t.Workload.Partial {
		t.RequestAll(evidence.KindQuota)
		setResources(c, demanded, t.Set.Has(t.Ref(evidence.KindQuota, quota)))
	}
}

func setResources(c *causes.Candidate, demanded []sizes.Item, quotaKnown bool) {
	t, who := c.Target, "the deployer"
	step := fix.SetDeployerResources{From: t.Workload.Strategy.Resources, To: *t.Workload.Strategy.Resources.DeepCopy()}
	f := fix.Fix{Spec: t.EditableSpec().DeepCopy(), Restart: true, Guess: true, Caveats: []string{
		"The sizes are a guess" + prose.If(quotaKnown, " that fits", ", and must fit") + " in what is left of the quota.",
	}}
	for _, item := range demanded {
		share, coversPods := quotaShare(t, item)
		// A request must stay within its limit.
		limitShare, _ := quotaShare(t, *lists.Find(sizes.Items, func(other sizes.Item) bool { return other.Limit && other.Name == item.Name }))
		if share = min(share, limitShare); share < leastShare {
			c.Advise("Set them in spec.strategy.resources. The quota has too little %s left for the deployer and the pods, "+
				"so first free some, or have it raised.", item.Name)
			return
		}
		item.Add(&step.To, share*deployerSize(item))
		for _, container := range evidence.Containers(f.Spec) {
			if (coversPods || !quotaKnown) && item.Add(&evidence.Container(f.Spec, container.Name).Resources, share*item.Usual) {
				who = "the deployer and the containers"
				f.Caveats = lists.AppendNew(f.Caveats, "The application's pods need them too. Raise their sizes if it needs more.")
			}
		}
	}
	f.Title, f.Steps = "give "+who+" the resources that the quota demands, and roll out", []fix.Step{step}
	c.Offer(f)
}

// quotaShare says what share of an item's sizes fits in the namespace's quotas, and whether one of them counts the application's pods.
func quotaShare(t *facts.Container, item sizes.Item) (share float64, coversPods bool) {
	share = 1
	pods := float64(max(t.Workload.Desired-t.Workload.Current, 1))
	for _, quota := range t.Set.Quotas {
		for name, hard := range quota.Spec.Hard {
			if quota.Namespace != t.Namespace || !item.Is(name) {
				continue
			}
			free, wanted := item.Size(hard)-item.Size(quota.Status.Used[name]), 0.0
			// A deployer has a deadline, which makes it Terminating.
			if !hasScope(&quota, corev1.ResourceQuotaScopeNotTerminating) {
				wanted += deployerSize(item)
			}
			if !hasScope(&quota, corev1.ResourceQuotaScopeTerminating) {
				coversPods = true
				for _, container := range t.EditableSpec().Containers {
					if own, has := item.In(&container.Resources); has {
						free -= pods * item.Size(own)
					} else {
						wanted += pods * item.Usual
					}
				}
			}
			if wanted > 0 {
				share = min(share, free/wanted)
			}
		}
	}
	return share, coversPods
}

func hasScope(quota *corev1.ResourceQuota, scope corev1.ResourceQuotaScope) bool {
	selected := ptr.Deref(quota.Spec.ScopeSelector, corev1.ScopeSelector{}).MatchExpressions
	return slices.Contains(quota.Spec.Scopes, scope) ||
		slices.ContainsFunc(selected, func(term corev1.ScopedResourceSelectorRequirement) bool { return term.ScopeName == scope })
}
