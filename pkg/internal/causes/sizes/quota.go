package sizes

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// counts reports whether a quota counts a pod that has requests or limits.
func counts(quota *corev1.ResourceQuota, spec *corev1.PodSpec) bool {
	terms := slices.Concat(ptr.Deref(quota.Spec.ScopeSelector, corev1.ScopeSelector{}).MatchExpressions,
		lists.Map(quota.Spec.Scopes, func(scope corev1.ResourceQuotaScope) corev1.ScopedResourceSelectorRequirement {
			return corev1.ScopedResourceSelectorRequirement{ScopeName: scope}
		}))
	return !slices.ContainsFunc(terms, func(term corev1.ScopedResourceSelectorRequirement) bool {
		switch term.ScopeName {
		case corev1.ResourceQuotaScopeNotBestEffort:
			return false
		case corev1.ResourceQuotaScopeTerminating, corev1.ResourceQuotaScopeNotTerminating:
			return (spec.ActiveDeadlineSeconds != nil) != (term.ScopeName == corev1.ResourceQuotaScopeTerminating)
		case corev1.ResourceQuotaScopePriorityClass:
			return term.Operator != corev1.ScopeSelectorOpIn || !slices.Contains(term.Values, spec.PriorityClassName)
		default:
			return true
		}
	})
}

func (p *Policy) addQuota(t *facts.Target, quota *corev1.ResourceQuota) {
	own, replicas := ownPods(t), 1.0
	if t.Workload != nil {
		replicas = float64(max(t.Workload.Desired, 1))
	}
	surges := len(own) > 0 && t.Top.Kind == evidence.KindDeployment && t.Workload != nil && !t.Workload.StopsOldFirst
	for name, hard := range quota.Spec.Hard {
		if name == corev1.ResourcePods || name == "count/pods" {
			p.noExtraPod = p.noExtraPod || surges && hard.Equal(quota.Status.Used[name]) && float64(len(own)) == replicas
		}
		item := lists.Find(Items, func(item Item) bool { return item.Is(name) })
		if item == nil {
			continue
		}
		free, held := item.Size(hard)-item.Size(quota.Status.Used[name]), 0.0
		for _, spec := range own {
			held += p.total(spec, *item)
		}
		room := (free + held) / replicas
		during := room
		if surges {
			// The first new pod starts beside all old ones, and the last beside one.
			during = min(free, (free+held-held/float64(len(own)))/replicas)
		}
		if slices.Contains(p.Demanded, *item) {
			room, during = min(room, p.room[*item]), min(during, p.roomDuring[*item])
		}
		p.Demanded, p.room[*item], p.roomDuring[*item] = lists.AppendNew(p.Demanded, *item), room, during
	}
}

// ownPods has the specs of the workload's pods that a quota counts now. Sources drop healthy pods, so their revisions stand for them.
func ownPods(t *facts.Target) (specs []*corev1.PodSpec) {
	if t.Workload == nil {
		if t.Pod != nil && t.Pod.Status.Phase != corev1.PodFailed {
			specs = append(specs, t.PodSpec)
		}
		return specs
	}
	owners := []*evidence.Workload{t.Workload}
	if revisions := t.History().Revisions; len(revisions) > 0 && revisions[0].Kind != evidence.KindControllerRevision {
		owners = revisions
	}
	for _, owner := range owners {
		if owner.Template != nil {
			specs = append(specs, slices.Repeat([]*corev1.PodSpec{&owner.Template.Spec}, int(min(max(owner.Current, 0), maxPods)))...)
		}
	}
	return specs
}

// maxPods bounds a count that comes from saved input.
const maxPods = 10000

// total is what a quota counts for the pod: its containers together, or its largest init container.
func (p *Policy) total(spec *corev1.PodSpec, item Item) float64 {
	var together, largest float64
	for i, container := range facts.EachContainer(spec) {
		if quantity, _ := p.effective(item, &container.Resources); i >= len(spec.InitContainers) || container.RestartPolicy != nil {
			together += item.Size(quantity)
		} else {
			largest = max(largest, together+item.Size(quantity))
		}
	}
	return max(together, largest)
}

// shrink lowers every container's size alike until the pod fits, and reports false if that leaves one too little.
func (p *Policy) shrink(spec *corev1.PodSpec, item Item, room float64) bool {
	total := p.total(spec, item)
	if total <= room {
		return true
	}
	for _, container := range facts.EachContainer(spec) {
		quantity, _ := p.effective(item, &container.Resources)
		size := item.Size(quantity) * room / total
		if size < min(item.Least, item.Size(quantity)/2) || size < 1 && !quantity.IsZero() {
			return false
		}
		item.set(&container.Resources, item.quantity(size))
	}
	return true
}

func (p *Policy) exceeded(spec *corev1.PodSpec, rooms map[Item]float64) *Item {
	return lists.Find(Items, func(item Item) bool {
		room, capped := rooms[item]
		return capped && p.total(spec, item) > room
	})
}

// BlocksOnlyRollout reports whether the quotas have room for all of the workload's pods, but not for a new one beside the old.
func (p *Policy) BlocksOnlyRollout(spec *corev1.PodSpec) bool {
	return p.exceeded(spec, p.room) == nil && (p.noExtraPod || p.exceeded(spec, p.roomDuring) != nil)
}

// Settled is the policy for a workload whose old pods are stopped before the new ones start.
func (p *Policy) Settled() *Policy {
	settled := *p
	settled.roomDuring, settled.noExtraPod, settled.share = p.room, false, 1
	return &settled
}
