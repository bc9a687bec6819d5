package diagnose

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/guard"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Finding is a chosen candidate, with the replicas that it stands for.
type Finding struct {
	*causes.Candidate
	// Plans are its fixes, worked out for its workload. They may hold secrets.
	Plans []fix.Plan
	// pod is the target's, or an empty one. pods are all that the finding is about.
	pod  *evidence.Pod
	pods []*evidence.Pod
	past bool
	// edited is the change to a ConfigMap or Secret that is blamed, if any.
	edited *facts.ConfigChange
}

var confidences = []v1.Confidence{v1.High, v1.Medium, v1.Low}

// fold leaves one finding for each workload, container and cause. A replica with no known cause and no log joins one that has.
func fold(chosen []*causes.Candidate) (folded []*Finding) {
	type place struct {
		top       evidence.Ref
		container string
		object    evidence.Ref
		// unnamed keeps apart the pods of saved input that nothing identifies.
		unnamed *facts.Target
	}
	findings := lists.Map(chosen, func(c *causes.Candidate) *Finding {
		f := &Finding{Candidate: c, pod: cmp.Or(c.Target.Pod, &evidence.Pod{})}
		f.past = f.Impact == "" && f.isPast() // a cause may know the impact better
		return f
	})
	for _, here := range lists.GroupBy(findings, func(f *Finding) place {
		if f.Target.Top.Name == "" {
			return place{container: f.Container, unnamed: f.Target.Target}
		}
		return place{top: f.Target.Top, container: f.Container, object: f.Object}
	}) {
		// The first of each cause stands for the rest: a present failure before a past one, the newest revision's, the surest, the newest.
		slices.SortStableFunc(here, func(a, b *Finding) int {
			return cmp.Or(priority(a.past, a.outdated(), a.Cause == v1.Unknown)-priority(b.past, b.outdated(), b.Cause == v1.Unknown),
				slices.Index(confidences, a.Confidence)-slices.Index(confidences, b.Confidence),
				b.pod.CreationTimestamp.Compare(a.pod.CreationTimestamp.Time))
		})
		for _, same := range lists.GroupBy(here, func(f *Finding) v1.Cause {
			if f.Cause == v1.Unknown && f.past == here[0].past && f.Target.Log == "" {
				return here[0].Cause
			}
			return f.Cause
		}) {
			first := same[0]
			for _, f := range lists.Where(same, func(f *Finding) bool { return f.past == first.past }) {
				first.pods = append(first.pods, f.Target.Replicas...)
			}
			first.dropRecoveredReplicas()
			folded = append(folded, first)
		}
	}
	return folded
}

// dropRecoveredReplicas leaves out the pods that crashed once and have served since, if others still fail.
// The same exit code put them in one group, and need not mean the same cause.
func (f *Finding) dropRecoveredReplicas() {
	failing := lists.Where(f.pods, func(pod *evidence.Pod) bool {
		return !f.Target.Serves(pod) || slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
			return status.RestartCount > 1
		})
	})
	if slices.Contains(failing, f.pod) {
		f.pods = failing
	}
}

// complete fills in what the finding is about, how much it matters, what changed, and its plans.
func (f *Finding) complete() {
	t := f.Target
	f.Namespace, f.Impact, f.State = t.Namespace, cmp.Or(f.Impact, f.impact()), f.state()
	f.ApplySituation()
	if !f.past && t.Declared == nil && !causes.Has(f.Cause, causes.OutsideTemplate) && !f.offerNewTemplate() {
		f.explainChanges()
	}
	if !f.past || t.History().Own <= 0 {
		f.widen()
		f.plan()
	}
	if stage, ok := strings.CutPrefix(f.pod.Labels[evidence.LabelHookType], "hook-"); ok {
		f.Explain("This is in the %s hook of rollout %#q, which runs in a pod of its own.", stage, facts.RolloutOf(f.pod.Labels))
	}
	for _, cause := range causes.All() {
		if cause.Review != nil {
			cause.Review(f.Candidate)
		}
	}
	causes.AddErrorReport(f.Candidate)
	f.Explain("%s", f.Quotation)
	if t.Top.Name != "" {
		f.Workload = &v1.Workload{APIVersion: kinds.Of(t.Top.Kind).APIVersion, Kind: t.Top.Kind, Name: t.Top.Name}
	}
	if t.Declared == nil {
		names := lists.Where(lists.Map(f.pods, (*evidence.Pod).GetName), func(name string) bool { return name != "" })
		f.Pods, f.Open = slices.Compact(slices.Sorted(slices.Values(names))), prose.If(t.Top.Name == "", "", t.DiagnoseCommand(t.Top))
		f.describeExtent()
	}
}

// plan works out each offer for the workload, and drops those that would do harm, change nothing or repeat another.
func (f *Finding) plan() {
	t := f.Target
	if facts.RolloutOf(f.pod.Labels) != "" && t.Template() == nil {
		return // a deployer or hook pod's spec must not pass for the workload's template
	}
	target := f.fixTarget()
	refusals := guard.Screen(f.Candidate)
	if t.Hook() != nil {
		f.Offers, target.Spec = f.hookOffers(), &t.Template().Spec
	}
	for _, offer := range f.Offers {
		offer.Overrides = envfix.OverrideCaveats(t, offer)
		if plan, ok := fix.NewPlan(offer, target); ok && !slices.ContainsFunc(f.Plans, plan.Equal) {
			plan.Keys = f.keyChanges(plan)
			f.Plans = append(f.Plans, plan)
		}
	}
	if len(f.Plans) == 0 && len(refusals) > 0 {
		f.Advise("%s", refusals[0])
	}
}

func (f *Finding) fixTarget() fix.Target {
	t := f.Target
	return fix.Target{
		Ref: t.Top, Workload: t.Workload, Spec: t.EditableSpec(), Container: t.TemplateName(), Pods: f.pods,
		Failing: lists.Where(f.pods, func(pod *evidence.Pod) bool {
			return !t.Serves(pod) || t.Recurring != nil && f.Impact == v1.ImpactDown
		}),
		FailsWhileReady: t.Recurring != nil,
		StuckJobs:       lists.Distinct(slices.Concat(f.RefusedJobs, f.unstartedJobs())),
		OC:              t.Shell.CLI == fix.OC, Manager: t.Manager().Manager,
		// Without the workload, nothing says how its other pods are.
		Serving: t.Workload == nil || f.Impact == v1.ImpactDegraded || f.Impact == v1.ImpactRecovered,
	}
}

// unstartedJobs names the Jobs in which nothing has run: all of their pods are the finding's, and none has started.
func (f *Finding) unstartedJobs() (names []string) {
	unstarted := lists.Where(f.pods, func(pod *evidence.Pod) bool { return facts.NeverRan(&facts.Target{Pod: pod}) })
	ownerOf := func(pod *evidence.Pod) evidence.Ref {
		owner, _ := evidence.DirectOwner(&pod.ObjectMeta)
		return owner
	}
	for _, pods := range lists.GroupBy(unstarted, ownerOf) {
		job := f.Target.Set.Workload(ownerOf(pods[0]))
		if job != nil && job.Kind == evidence.KindJob && job.Succeeded == 0 && int(job.Current) <= len(pods) {
			names = append(names, job.Name)
		}
	}
	return names
}

func (f *Finding) state() *v1.State {
	t := f.Target
	if !t.HasState() {
		if reason := f.pod.Status.Reason; reason != "" {
			return &v1.State{Reason: reason}
		}
		return nil
	}
	state := &v1.State{Restarts: t.Status.RestartCount, ExitCode: t.Run.Code()}
	if waiting := t.Status.State.Waiting; waiting != nil {
		state.Reason = waiting.Reason
	} else if t.Run != nil {
		state.Reason = t.Run.Reason
	}
	if ran, timed := t.Run.Duration(); timed {
		state.RunSeconds = new(int64(ran.Seconds()))
	}
	return state
}
