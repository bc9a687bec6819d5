package diagnose

import (
	"cmp"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

var confidences = []v1.Confidence{v1.High, v1.Medium, v1.Low}

// fold leaves one claim for each workload, container and cause. A replica with no known cause joins one that has.
func fold(claims []*claim) []*claim {
	type place struct {
		top       evidence.Ref
		container string
		// nameless keeps apart the pods of saved input that nothing identifies.
		nameless *evidence.Pod
	}
	var folded []*claim
	for _, here := range grouped(claims, func(c *claim) place {
		if c.about.top.Name == "" {
			return place{container: c.Container, nameless: c.about.pod}
		}
		return place{top: c.about.top, container: c.Container}
	}) {
		// The first of each cause speaks for the rest: a present failure before a past one, the surest, the newest.
		slices.SortStableFunc(here, func(a, b *claim) int {
			return cmp.Or(boolRank(a.over())-boolRank(b.over()), boolRank(a.Cause == v1.Unknown)-boolRank(b.Cause == v1.Unknown),
				slices.Index(confidences, a.Confidence)-slices.Index(confidences, b.Confidence),
				b.about.pod.CreationTimestamp.Compare(a.about.pod.CreationTimestamp.Time))
		})
		for _, same := range grouped(here, func(c *claim) v1.Cause {
			if c.Cause == v1.Unknown && c.over() == here[0].over() && c.about.log == "" {
				return here[0].Cause
			}
			return c.Cause
		}) {
			first := same[0]
			for _, c := range same {
				if c.over() == first.over() {
					first.pods = append(first.pods, c.about.replicas...)
				}
			}
			folded = append(folded, first)
		}
	}
	return folded
}

// finish fills in where the claim is about, how much it matters, and its commands.
func (c *claim) finish() {
	s := c.about
	c.Namespace, c.Impact, c.State = s.pod.Namespace, c.impact(), s.state()
	c.Pods = slices.Compact(slices.Sorted(slices.Values(lists.Where(podNames(c.pods), func(name string) bool { return name != "" }))))
	if c.Impact != v1.ImpactRecovered && s.pod.Declared == nil && !c.outdated() {
		c.compare()
	}
	if c.Impact != v1.ImpactRecovered || !s.ofOldRevision() {
		c.renderFixes()
	}
	c.explainHook()
	c.explain("%s", c.Quotation)
	if s.top.Name == "" {
		return
	}
	t, _ := evidence.TypeNamed(s.top.Kind)
	c.Workload = &v1.Workload{APIVersion: t.APIVersion, Kind: s.top.Kind, Name: s.top.Name}
	if s.pod.Declared != nil {
		c.Pods = nil
		return
	}
	c.Open = s.Shell.Plugin("", c.Namespace, append(slices.Clone(s.Input), s.top.String())...)
	if len(c.Fixes) > 0 {
		c.Check = s.Shell.Plugin("gate", c.Namespace, s.top.String())
	}
}

func (c *claim) renderFixes() {
	s := c.about
	target := fix.Target{
		Ref: s.top, Workload: s.workload, Spec: s.spec(), Container: s.templateContainer(), Pods: c.pods,
		// Without the workload, nothing says how its other pods are.
		Serving: s.workload == nil || c.Impact == v1.ImpactDegraded || c.Impact == v1.ImpactRecovered,
	}
	if c.Cause == v1.CreateDenied && s.top.Kind == evidence.KindCronJob {
		target.RefusedJobs = s.refusedJobs()
	}
	// Without the workload's template, a deployer or hook pod's spec must not pass for it.
	if rollsOut(s.pod) == "" || s.template() != nil {
		if hook := s.hook(); hook != nil {
			c.fixes, target.Spec = c.hookFixes(hook), &s.template().Spec
		}
		for _, f := range c.fixes {
			f.Caveats = slices.Concat(f.Caveats, s.overrides(f))
			rendered, ok := s.Shell.Render(f, target)
			if ok && !slices.ContainsFunc(c.Fixes, func(other v1.Fix) bool {
				return slices.Equal(other.Commands, rendered.Commands) && other.YAML == rendered.YAML
			}) {
				c.Fixes = append(c.Fixes, rendered)
			}
		}
	}
	if len(c.Fixes)+len(c.Advice) == 0 {
		c.Advice = c.generalAdvice
	}
}

func (s *suspect) state() *v1.State {
	if !s.hasState() {
		if reason := s.pod.Status.Reason; reason != "" {
			return &v1.State{Reason: reason}
		}
		return nil
	}
	state := &v1.State{Restarts: s.status.RestartCount}
	if s.run != nil {
		state.Reason, state.ExitCode = s.run.Reason, s.exitCode()
	}
	if waiting := s.status.State.Waiting; waiting != nil {
		state.Reason = waiting.Reason
	}
	if ran, timed := s.ranFor(); timed {
		state.RunSeconds = new(int64(ran.Seconds()))
	}
	return state
}

// sort puts a named target's own findings first; then causes before their effects, then by impact, then by confidence.
// What has recovered comes last.
func (e *engine) sort(claims []*claim) {
	impacts := []v1.Impact{v1.ImpactDown, "", v1.ImpactDegraded, v1.ImpactRolloutStuck, v1.ImpactRecovered}
	depth := map[*claim]int{}
	for _, c := range claims {
		// The bound ends a circle of dependencies.
		for cause := c; cause != nil && cause.CausedBy != nil && depth[c] < len(claims); depth[c]++ {
			next := evidence.Ref(*cause.CausedBy)
			cause = nil
			if i := slices.IndexFunc(claims, func(other *claim) bool { return other.about.top == next }); i >= 0 {
				cause = claims[i]
			}
		}
	}
	rank := func(c *claim) []int {
		named := slices.ContainsFunc(e.set.Targets, func(target evidence.Ref) bool {
			return slices.Contains(c.about.owners, target) || slices.ContainsFunc(c.pods, func(pod *evidence.Pod) bool { return pod.Ref() == target })
		})
		return []int{
			boolRank(c.Impact == v1.ImpactRecovered), boolRank(!named), depth[c] * boolRank(!named), boolRank(c.settled()),
			slices.Index(impacts, c.Impact), slices.Index(confidences, c.Confidence), boolRank(c.Cause == v1.Unknown), boolRank(c.Cause == v1.NotReady),
		}
	}
	slices.SortStableFunc(claims, func(a, b *claim) int {
		return cmp.Or(slices.Compare(rank(a), rank(b)), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.about.top.Name, b.about.top.Name))
	})
}
