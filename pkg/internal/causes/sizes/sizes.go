// Package sizes brings a pod's requests and limits within what its namespace's LimitRanges and ResourceQuotas admit.
package sizes

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Item is a request or limit. Its sizes are in millicores or MiB.
type Item struct {
	Name  corev1.ResourceName
	Limit bool
	// Usual is the size to try where none is set, and Least the smallest that is worth trying.
	Usual, Least float64
}

// Items has the requests first, as a request that is left out takes the size of its limit.
var Items = []Item{
	{corev1.ResourceCPU, false, 100, 10}, {corev1.ResourceMemory, false, 256, 16},
	{corev1.ResourceCPU, true, 500, 50}, {corev1.ResourceMemory, true, 512, 32},
}

func (item Item) String() string {
	return prose.If(item.Limit, "limits.", "requests.") + string(item.Name)
}

// Is reports whether a quota means this item by the name.
func (item Item) Is(name corev1.ResourceName) bool {
	return string(name) == item.String() || !item.Limit && name == item.Name
}

// Size is a quantity in the item's unit.
func (item Item) Size(quantity resource.Quantity) float64 {
	if item.Name == corev1.ResourceCPU {
		return float64(quantity.MilliValue())
	}
	return quantity.AsApproximateFloat64() / (1 << 20)
}

// In returns a container's own setting for the item.
func (item Item) In(resources *corev1.ResourceRequirements) (resource.Quantity, bool) {
	quantity, has := resources.Requests[item.Name]
	if item.Limit || !has {
		quantity, has = resources.Limits[item.Name]
	}
	return quantity, has
}

// Add sets the item, and reports whether it was lacking.
func (item Item) Add(resources *corev1.ResourceRequirements, size float64) bool {
	if _, has := item.In(resources); has {
		return false
	}
	if item.Limit {
		size = max(size, item.Size(resources.Requests[item.Name]))
	}
	item.set(resources, item.quantity(size))
	return true
}

func (item Item) quantity(size float64) resource.Quantity {
	return resource.MustParse(fmt.Sprintf("%d%s", int64(size), prose.If(item.Name == corev1.ResourceCPU, "m", "Mi")))
}

func (item Item) set(resources *corev1.ResourceRequirements, quantity resource.Quantity) {
	list := &resources.Requests
	if item.Limit {
		list = &resources.Limits
	}
	if *list == nil {
		*list = corev1.ResourceList{}
	}
	(*list)[item.Name] = quantity
	if request, set := resources.Requests[item.Name]; item.Limit && set && request.Cmp(quantity) > 0 {
		resources.Requests[item.Name] = quantity
	}
}

// Policy is what a namespace demands of one workload's pods.
type Policy struct {
	// Ranges are the LimitRanges' entries for containers.
	Ranges []corev1.LimitRangeItem
	// Demanded are the items that every container must set.
	Demanded []Item
	// room is what the quotas leave for each pod, and roomDuring what they leave while a new pod runs beside the old ones.
	room, roomDuring map[Item]float64
	// noExtraPod is set if a quota on the number of pods allows the replicas, and not the one more that a rollout starts.
	noExtraPod bool
	// share is the part of the room that a pod may take if the next rollout is to fit too.
	share float64
}

// Request returns the policy for the target's workload, as far as it could be read, and asks for its objects.
func Request(t *facts.Target) *Policy {
	t.RequestAll(evidence.KindQuota)
	t.RequestAll(evidence.KindLimitRange)
	p := &Policy{room: map[Item]float64{}, roomDuring: map[Item]float64{}, share: 1}
	if w := t.Workload; w != nil && w.Kind == evidence.KindDeployment && !w.StopsOldFirst {
		p.share = float64(max(w.Desired, 1)) / float64(max(w.Desired, 1)+1)
	}
	for _, limits := range evidence.All[corev1.LimitRange](t.Set, evidence.KindLimitRange) {
		p.Ranges = append(p.Ranges, lists.Where(limits.Spec.Limits, func(entry corev1.LimitRangeItem) bool {
			return limits.Namespace == t.Namespace && entry.Type == corev1.LimitTypeContainer
		})...)
	}
	for _, quota := range t.Set.Quotas {
		if quota.Namespace == t.Namespace && counts(&quota, t.PodSpec) {
			p.addQuota(t, &quota)
		}
	}
	return p
}

// effective is the item's size once admission has filled in the defaults.
func (p *Policy) effective(item Item, resources *corev1.ResourceRequirements) (resource.Quantity, bool) {
	quantity, has := item.In(resources)
	for _, entry := range p.Ranges {
		if !has && !item.Limit {
			quantity, has = entry.DefaultRequest[item.Name]
		}
		if !has {
			quantity, has = entry.Default[item.Name]
		}
	}
	return quantity, has
}

// Conform returns the pod spec as the policy admits it. If no fair sizes would do, it returns a sentence that says why.
func (p *Policy) Conform(spec *corev1.PodSpec) (conformed *corev1.PodSpec, obstacle string) {
	conformed = spec.DeepCopy()
	containers := facts.EachContainer(conformed)
	for _, container := range containers {
		for _, item := range Items {
			if _, has := p.effective(item, &container.Resources); !has && slices.Contains(p.Demanded, item) {
				item.Add(&container.Resources, item.Usual)
			}
		}
		p.keepInRanges(&container.Resources)
	}
	for _, item := range slices.Backward(Items) { // a lower limit lowers its request too
		room, capped := p.roomDuring[item]
		if spare := min(room, p.room[item]*p.share); capped && p.total(conformed, item) > room && p.shrink(conformed.DeepCopy(), item, spare) {
			room = spare
		}
		if capped && !p.shrink(conformed, item, room) {
			return nil, fmt.Sprintf("The namespace's quota has too little %s left: free some, or have it raised.", item)
		}
	}
	for _, container := range containers {
		p.keepInRanges(&container.Resources)
	}
	if item := p.exceeded(conformed, p.roomDuring); item != nil {
		return nil, fmt.Sprintf("The namespace's quota has less %s left than its LimitRange demands.", item)
	}
	return conformed, ""
}

// keepInRanges moves a container's sizes to the nearest that the LimitRanges allow.
func (p *Policy) keepInRanges(resources *corev1.ResourceRequirements) {
	for _, entry := range p.Ranges {
		for _, item := range slices.Backward(Items) {
			quantity, has := p.effective(item, resources)
			if most, capped := entry.Max[item.Name]; capped && (quantity.Cmp(most) > 0 || !has && item.Limit) {
				item.set(resources, most)
			} else if least := entry.Min[item.Name]; quantity.Cmp(least) < 0 && (has || !item.Limit) {
				item.set(resources, least)
			}
		}
		for i, requested := range Items[:2] {
			limited := Items[i+2]
			request, _ := p.effective(requested, resources)
			limit, has := p.effective(limited, resources)
			ratio, bound := entry.MaxLimitRequestRatio[requested.Name]
			if has && request.Cmp(limit) > 0 {
				limited.set(resources, request)
			} else if least := requested.Size(limit) / cmp.Or(ratio.AsApproximateFloat64(), 1); bound && requested.Size(request) < least {
				requested.set(resources, requested.quantity(math.Ceil(least)))
			}
		}
	}
}
