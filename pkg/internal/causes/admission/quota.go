package admission

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var quotaError = lazy.Regexp(`(?s)(?:exceeded|failed) quota: ([\w.-]*\w)[,:]? ?(.*)`)

var demandedItem = lazy.Regexp(`(?:must specify |; |,)((?:limits\.|requests\.)?(?:cpu|memory))\b`)

// quotaItem is a request or limit that a quota can demand, with the sizes to try, in millicores or MiB.
type quotaItem struct {
	name                corev1.ResourceName
	limit               bool
	deployer, container float64
}

// quotaItems has the requests first, as a request that is left out takes the size of its limit.
var quotaItems = []quotaItem{
	{corev1.ResourceCPU, false, 50, 100}, {corev1.ResourceMemory, false, 64, 256},
	{corev1.ResourceCPU, true, 250, 500}, {corev1.ResourceMemory, true, 256, 512},
}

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
		c.Advise("Set those resources on every container in the pod template, or give the namespace a LimitRange with defaults.")
	default:
		if t.Top.Kind == evidence.KindDeploymentConfig {
			c.Explain("During a rollout, the deployer pod counts too.")
		}
		c.Advise("Lower this workload's requests or replicas, free some of the quota, or have its owner raise it. " +
			"A rolling update needs room for an extra pod.")
	}
}

// deployerOverQuota covers a quota that refuses a DeploymentConfig's deployer pod, which gets nothing from the pod template.
func deployerOverQuota(c *causes.Candidate, quota, text string) {
	t := c.Target
	c.Summarize("ResourceQuota %#q refuses the deployer pod, so the rollout cannot start.", quota).
		Explain("The deployer's requests and limits come from `spec.strategy.resources`, not from the pod template.").
		Otherwise("Set them in spec.strategy.resources, and roll out again.")
	names := lists.Map(demandedItem().FindAllStringSubmatch(text, -1), func(match []string) corev1.ResourceName {
		return corev1.ResourceName(match[1])
	})
	demanded := lists.Where(quotaItems, func(item quotaItem) bool { return slices.ContainsFunc(names, item.is) })
	if !prose.Mentions(text, "must specify") || len(demanded) == 0 {
		c.Advise("Lower spec.strategy.resources, free some of the quota, or have its owner raise it. Then: %s",
			t.Shell.OC(t.Namespace, "rollout", "latest", t.Top.String()))
	} else if t.Template() != nil && !t.Workload.Partial {
		t.RequestAll(evidence.KindQuota)
		setResources(c, demanded, t.Set.Has(t.Ref(evidence.KindQuota, quota)))
	}
}

func setResources(c *causes.Candidate, demanded []quotaItem, quotaKnown bool) {
	t, who := c.Target, "the deployer"
	step := fix.SetDeployerResources{From: t.Workload.Strategy.Resources, To: *t.Workload.Strategy.Resources.DeepCopy()}
	f := fix.Fix{Spec: t.EditableSpec().DeepCopy(), Restart: true, Guess: true, Caveats: []string{
		"The sizes are a guess" + prose.If(quotaKnown, " that fits", ", and must fit") + " in what is left of the quota.",
	}}
	for _, item := range demanded {
		share, coversPods := quotaShare(t, item)
		// A request must stay within its limit.
		limitShare, _ := quotaShare(t, *lists.Find(quotaItems, func(other quotaItem) bool { return other.limit && other.name == item.name }))
		if share = min(share, limitShare); share < leastShare {
			c.Advise("Set them in spec.strategy.resources. The quota has too little %s left for the deployer and the pods, "+
				"so first free some, or have it raised.", item.name)
			return
		}
		item.add(&step.To, share*item.deployer)
		for _, container := range evidence.Containers(f.Spec) {
			if (coversPods || !quotaKnown) && item.add(&evidence.Container(f.Spec, container.Name).Resources, share*item.container) {
				who = "the deployer and the containers"
				f.Caveats = lists.AppendNew(f.Caveats, "The application's pods need them too. Raise their sizes if it needs more.")
			}
		}
	}
	f.Title, f.Steps = "give "+who+" the resources that the quota demands, and roll out", []fix.Step{step}
	c.Offer(f)
}

// quotaShare says what share of an item's sizes fits in the namespace's quotas, and whether one of them counts the application's pods.
func quotaShare(t *facts.Container, item quotaItem) (share float64, coversPods bool) {
	share = 1
	pods := float64(max(t.Workload.Desired-t.Workload.Current, 1))
	for _, quota := range t.Set.Quotas {
		for name, hard := range quota.Spec.Hard {
			if quota.Namespace != t.Namespace || !item.is(name) {
				continue
			}
			free, wanted := item.size(hard)-item.size(quota.Status.Used[name]), 0.0
			// A deployer has a deadline, which makes it Terminating.
			if !hasScope(&quota, corev1.ResourceQuotaScopeNotTerminating) {
				wanted += item.deployer
			}
			if !hasScope(&quota, corev1.ResourceQuotaScopeTerminating) {
				coversPods = true
				for _, container := range t.EditableSpec().Containers {
					if own, has := item.in(&container.Resources); has {
						free -= pods * item.size(own)
					} else {
						wanted += pods * item.container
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

// is reports whether a quota means this item by the name.
func (item quotaItem) is(name corev1.ResourceName) bool {
	return strings.TrimPrefix(string(name), "requests.") == prose.If(item.limit, "limits.", "")+string(item.name)
}

func (item quotaItem) size(quantity resource.Quantity) float64 {
	if item.name == corev1.ResourceCPU {
		return float64(quantity.MilliValue())
	}
	return quantity.AsApproximateFloat64() / (1 << 20)
}

func (item quotaItem) in(resources *corev1.ResourceRequirements) (resource.Quantity, bool) {
	quantity, has := resources.Requests[item.name]
	if item.limit || !has {
		quantity, has = resources.Limits[item.name]
	}
	return quantity, has
}

// add sets the item, and reports whether it was lacking.
func (item quotaItem) add(resources *corev1.ResourceRequirements, size float64) bool {
	if _, has := item.in(resources); has {
		return false
	}
	list := &resources.Requests
	if item.limit {
		list, size = &resources.Limits, max(size, item.size(resources.Requests[item.name]))
	}
	if *list == nil {
		*list = corev1.ResourceList{}
	}
	(*list)[item.name] = resource.MustParse(fmt.Sprintf("%d%s", int64(size), prose.If(item.name == corev1.ResourceCPU, "m", "Mi")))
	return true
}
