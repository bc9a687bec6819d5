package admission

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/sizes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var rangeBound = lazy.Regexp(`(?:(maximum|minimum) (cpu|memory) usage per Container is|equal to (cpu|memory) limit of) ([\d.]*\d\w*)`)

// demandedItems lists what a quota's refusal says that every container must set.
func demandedItems(text string) []sizes.Item {
	names := lists.Map(demandedItem().FindAllStringSubmatch(text, -1), func(match []string) corev1.ResourceName {
		return corev1.ResourceName(match[1])
	})
	return lists.Where(sizes.Items, func(item sizes.Item) bool {
		return prose.Mentions(text, "must specify") && slices.ContainsFunc(names, item.Is)
	})
}

// refusedRange is the LimitRange as far as a refusal shows it.
func refusedRange(text string) corev1.LimitRangeItem {
	bounds := map[string]corev1.ResourceList{"maximum": {}, "minimum": {}, "": {}}
	for _, match := range rangeBound().FindAllStringSubmatch(text, -1) {
		if quantity, err := resource.ParseQuantity(match[4]); err == nil {
			bounds[match[1]][corev1.ResourceName(match[2]+match[3])] = quantity
		}
	}
	return corev1.LimitRangeItem{Max: bounds["maximum"], Min: bounds["minimum"], Default: bounds[""]}
}

// offerSizes gives the containers requests and limits that the namespace admits. The refusal stands in for what may not be read.
func offerSizes(c *causes.Candidate, refusal string) {
	t := c.Target
	if t.Template() == nil || t.Workload.Partial {
		return
	}
	policy, spec := sizes.Request(t.Target), t.EditableSpec()
	if policy.Demanded = lists.AppendNew(policy.Demanded, demandedItems(refusal)...); len(policy.Ranges) == 0 {
		policy.Ranges = []corev1.LimitRangeItem{refusedRange(refusal)}
	}
	if t.Top.Kind == evidence.KindDeployment && isFull(refusal) && policy.BlocksOnlyRollout(spec) {
		c.Explain("The quota has room for the new pods, but not beside the old ones.").GuessStep("stop an old pod first, with maxSurge 0",
			"Each rollout then runs one pod short, which with one replica is downtime.", fix.StopOldFirst{})
		return
	}
	conformed, obstacle := policy.Conform(spec)
	if obstacle != "" || equality.Semantic.DeepEqual(conformed, spec) {
		return
	}
	// Pods that work with their present sizes are not to be squeezed for the sake of one more.
	if t.Workload.Ready == 0 || !isFull(refusal) || !lowers(spec, conformed) {
		c.Offer(resize(spec, conformed))
	}
}

func isFull(refusal string) bool { return prose.Mentions(refusal, "exceeded quota") }

// compareSizes calls visit for each request and limit that differs between two specs. A size that is not set is zero.
func compareSizes(before, after *corev1.PodSpec, visit func(item sizes.Item, old, now *resource.Quantity)) {
	for _, container := range facts.EachContainer(after) {
		earlier := evidence.Container(before, container.Name)
		for _, item := range sizes.Items {
			var old resource.Quantity
			if earlier != nil {
				old, _ = item.In(&earlier.Resources)
			}
			_, own := container.Resources.Requests[item.Name]
			if now, _ := item.In(&container.Resources); !now.Equal(old) && (item.Limit || own) {
				visit(item, &old, &now)
			}
		}
	}
}

func lowers(before, after *corev1.PodSpec) (lower bool) {
	compareSizes(before, after, func(_ sizes.Item, old, now *resource.Quantity) { lower = lower || now.Cmp(*old) < 0 })
	return lower
}

func resize(before, after *corev1.PodSpec) fix.Fix {
	f := fix.Fix{Spec: after, Guess: true}
	f.Caveats = []string{"The sizes are what the namespace admits, and not what the program was seen to need."}
	var settings []string
	compareSizes(before, after, func(item sizes.Item, old, now *resource.Quantity) {
		settings = lists.AppendNew(settings, item.String()+"="+now.String())
		if item.Limit && item.Name == corev1.ResourceMemory && (old.IsZero() || now.Cmp(*old) < 0) {
			f.Caveats = lists.AppendNew(f.Caveats, "A container that uses more memory than its limit is killed.")
		}
	})
	f.Title = "set " + strings.Join(settings, ", ")
	return f
}

// mayBeRefused reports whether a fix leads to new pods whose sizes admission has yet to judge.
func mayBeRefused(c *causes.Candidate, offer *fix.Fix) bool {
	t, before := c.Target, c.Target.EditableSpec()
	after := cmp.Or(offer.Spec, before)
	// Going back to a revision that still has pods takes no room, and some steps see to the room themselves.
	base := t.History().Baseline()
	returns := base != nil && base.Current > 0 && len(offer.Variables) == 0 && len(facts.Differences(&base.Template.Spec, after)) == 0
	if t.Partial || returns || slices.ContainsFunc(offer.Steps, func(step fix.Step) bool {
		_, stops := step.(fix.StopOldFirst)
		_, deployer := step.(fix.SetDeployerResources)
		return stops || deployer
	}) {
		return false
	}
	resized := false
	compareSizes(before, after, func(sizes.Item, *resource.Quantity, *resource.Quantity) { resized = true })
	if resized || c.Cause == v1.CreateDenied && t.Pod == nil {
		return true
	} else if len(offer.Variables) == 0 && equality.Semantic.DeepEqual(before, after) {
		return false
	}
	t.RequestAll(evidence.KindQuota)
	return len(facts.NamesIn(t.Set.Quotas, t.Namespace)) > 0
}

// widen keeps a fix from asking for pods that the namespace's quotas or LimitRanges would refuse.
func widen(c *causes.Candidate, offer *fix.Fix) (obstacle string) {
	if !mayBeRefused(c, offer) {
		return ""
	}
	t, policy := c.Target.WithSpec(offer.Spec), sizes.Request(c.Target.Target)
	down := c.Impact == v1.ImpactDown || t.Workload != nil && t.Workload.Ready == 0
	if t.Top.Kind == evidence.KindDeployment && down && policy.BlocksOnlyRollout(t.PodSpec) {
		policy = policy.Settled()
		causes.Extend(offer, fix.Fix{Title: "stop an old pod first, with maxSurge 0", Steps: []fix.Step{fix.StopOldFirst{}}, Guess: true,
			Caveats: []string{"The quota has no room for a new pod beside the old. Each rollout then runs one pod short."}})
	}
	switch conformed, obstacle := policy.Conform(t.PodSpec); {
	case policy.BlocksOnlyRollout(t.PodSpec):
		causes.Extend(offer, fix.Fix{Guess: true,
			Caveats: []string{"The quota has no room for a new pod beside the old. Free some, or set maxSurge 0 and maxUnavailable 1."}})
		return ""
	case obstacle != "" || equality.Semantic.DeepEqual(conformed, t.PodSpec):
		return obstacle
	case !facts.NeverRan(t.Target) && lowers(t.PodSpec, conformed):
		return "The namespace's quota or LimitRange would refuse the new pods, so have it raised first."
	default:
		causes.Extend(offer, resize(t.PodSpec, conformed))
		return ""
	}
}
