package diagnose

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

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

// deployerOverQuota covers a quota that refuses a DeploymentConfig's deployer pod, which gets nothing from the pod template.
func (s *suspect) deployerOverQuota(c *claim, quota, text string) *claim {
	c.Summary = fmt.Sprintf("ResourceQuota %s refuses the deployer pod, so the rollout cannot start.", code(quota))
	c.explain("The deployer's requests and limits come from `spec.strategy.resources`, not from the pod template.")
	demanded := lists.Map(demandedItem().FindAllStringSubmatch(text, -1), func(match []string) corev1.ResourceName { return corev1.ResourceName(match[1]) })
	if !containsAny(text, "must specify") || len(demanded) == 0 {
		return c.advise("Lower spec.strategy.resources, free some of the quota, or have its owner raise it. Then: %s", s.Shell.OC(s.pod.Namespace, "rollout", "latest", s.top.String()))
	}
	c.generalAdvice = []string{"Set them in spec.strategy.resources, and roll out again."}
	if s.template() == nil || s.workload.Partial {
		return c
	}
	s.readAll(evidence.KindQuota)
	unread := !s.set.Has(s.ref(evidence.KindQuota, quota))
	step := fix.SetDeployerResources{From: s.workload.Strategy.Resources, To: *s.workload.Strategy.Resources.DeepCopy()}
	f := fix.Fix{Title: "give the deployer the resources that the quota demands, and roll out", Spec: s.spec().DeepCopy(), Restart: true, Guess: true,
		Caveats: []string{either(unread, "The sizes are a guess, and must fit in what is left of the quota.", "The sizes are a guess that fits in what is left of the quota.")}}
	for _, item := range lists.Where(quotaItems, func(item quotaItem) bool { return slices.ContainsFunc(demanded, item.is) }) {
		share, coversPods := s.quotaShare(item)
		if !item.limit { // a request must stay within its limit
			limitShare, _ := s.quotaShare(quotaItems[slices.IndexFunc(quotaItems, func(other quotaItem) bool { return other.limit && other.name == item.name })])
			share = min(share, limitShare)
		}
		if share < leastShare {
			return c.advise("Set them in spec.strategy.resources. The quota has too little %s left for the deployer and the pods, so first free some, or have it raised.", item.name)
		}
		item.add(&step.To, share*item.deployer)
		for _, container := range evidence.Containers(f.Spec) {
			if (coversPods || unread) && item.add(&evidence.Container(f.Spec, container.Name).Resources, share*item.container) {
				f.Title = "give the deployer and the containers the resources that the quota demands, and roll out"
				f.Caveats = lists.AppendNew(f.Caveats, "The application's pods need them too. Raise their sizes if it needs more.")
			}
		}
	}
	f.Steps = []fix.Step{step}
	return c.offer(f)
}

// quotaShare says what share of an item's sizes fits in the namespace's quotas, and whether one of them counts the application's pods.
func (s *suspect) quotaShare(item quotaItem) (share float64, coversPods bool) {
	share = 1
	pods := float64(max(s.workload.Desired-s.workload.Current, 1))
	for _, quota := range s.set.Quotas {
		for name, hard := range quota.Spec.Hard {
			if quota.Namespace != s.pod.Namespace || !item.is(name) {
				continue
			}
			free, wanted := item.size(hard)-item.size(quota.Status.Used[name]), 0.0
			// A deployer has a deadline, which makes it Terminating.
			if !hasScope(&quota, corev1.ResourceQuotaScopeNotTerminating) {
				wanted += item.deployer
			}
			if !hasScope(&quota, corev1.ResourceQuotaScopeTerminating) {
				coversPods = true
				for _, container := range s.spec().Containers {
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
	return strings.TrimPrefix(string(name), "requests.") == either(item.limit, "limits.", "")+string(item.name)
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
	(*list)[item.name] = resource.MustParse(fmt.Sprintf("%d%s", int64(size), either(item.name == corev1.ResourceCPU, "m", "Mi")))
	return true
}
