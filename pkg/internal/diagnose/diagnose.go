// Package diagnose turns evidence into findings: it has each failure's causes ranked, folds replicas, and links effects
// to their causes. It knows no particular cause, and does no I/O: what else it would like to read is part of its result.
package diagnose

import (
	"cmp"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/all" // registers the causes
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rank"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// Options says how to diagnose.
type Options struct {
	Rules *rules.Catalogue
	Shell fix.Shell
	// Container and Kind, if set, narrow the report to that container and to workloads of that kind.
	Container, Kind string
	// Input has the flags, such as --from, that a command needs to see the same evidence again.
	Input []string
	// EveryImage asks for the image of each failing container, even where the cause is settled without it.
	EveryImage bool
}

// pass is one pass over the evidence.
type pass struct {
	*facts.Cluster
	options Options
	chosen  []*causes.Candidate
	// examined holds the pods that have been looked at, so that a circle of dependencies ends.
	examined map[*evidence.Pod]bool
}

func newPass(set *evidence.Set, options Options) *pass {
	cluster := &facts.Cluster{Set: set, Rules: options.Rules, Shell: options.Shell, Input: options.Input}
	return &pass{Cluster: cluster, options: options, examined: map[*evidence.Pod]bool{}}
}

// Run says why the set's pods and workloads fail.
func Run(set *evidence.Set, options Options) Result {
	p := newPass(set, options)
	p.examinePods(lists.Where(set.Pods, func(pod *evidence.Pod) bool { return !pod.ContextOnly }))
	p.examineWorkloads()
	p.examineReady()
	p.examineBeyondPods()
	p.add(rank.Cluster(p.Cluster, causes.Routing)...)
	// Saved input that shows trouble, and no pod or workload that has it, must never pass for healthy.
	for _, stage := range []causes.Stage{causes.Objects, causes.Warnings} {
		if len(p.chosen) == 0 && len(set.Targets) == 0 && set.Examined == (v1.Examined{}) {
			p.add(rank.Cluster(p.Cluster, stage)...)
		}
	}
	p.narrow()
	p.foldIntoSidecars()
	p.followDependencies()
	p.addObjectCauses()
	return p.result()
}

func (p *pass) add(candidates ...*causes.Candidate) {
	p.chosen = append(p.chosen, lists.Where(candidates, func(c *causes.Candidate) bool { return c != nil })...)
}

// examinePods diagnoses the troubled ones among the pods, once for each distinct failure.
func (p *pass) examinePods(pods []*evidence.Pod) {
	pods = lists.Where(pods, func(pod *evidence.Pod) bool { return !p.examined[pod] && p.Troubled(pod) })
	if len(pods) == 0 {
		return
	}
	hasEvents := map[evidence.Ref]bool{}
	for i := range p.Set.Events {
		about := &p.Set.Events[i].InvolvedObject
		hasEvents[evidence.Ref{Kind: about.Kind, Namespace: about.Namespace, Name: about.Name}] = true
	}
	detail := func(pod *evidence.Pod) int { return priority(len(pod.Logs) > 0, !pod.Partial, hasEvents[pod.Ref()]) }
	for _, group := range lists.GroupBy(pods, func(pod *evidence.Pod) string { return evidence.FailureKey(&pod.Pod, p.Set.Now) }) {
		// The replicas with the most evidence are diagnosed, and the first of them stands for the rest.
		most := slices.Max(lists.Map(group, detail))
		representatives := lists.Where(group, func(pod *evidence.Pod) bool { return detail(pod) == most })
		if first := representatives[0]; len(first.Logs) == 0 && !hasEvents[first.Ref()] {
			representatives = representatives[:1]
		}
		for _, pod := range representatives {
			p.examined[pod] = true
		}
		rest := lists.Where(group, func(pod *evidence.Pod) bool { return !p.examined[pod] })
		for _, pod := range rest {
			p.examined[pod] = true
		}
		for _, pod := range representatives {
			p.add(rank.Pod(facts.NewPod(p.Cluster, pod, rest...))...)
			rest = nil
		}
	}
}

// priority reads the conditions as the digits of a binary number, so that each outweighs all that follow it.
func priority(conditions ...bool) (number int) {
	for _, condition := range conditions {
		if number *= 2; condition {
			number++
		}
	}
	return number
}

// examineWorkloads covers the failures that no pod shows, because there is none.
func (p *pass) examineWorkloads() {
	var workloads []*facts.Workload
	awaitsImages := map[evidence.Ref]bool{}
	for _, object := range p.Set.Workloads {
		if object.ContextOnly || !object.Troubled() && !facts.Uncounted(object) && !facts.PodsUnseen(p.Set, object) {
			continue
		}
		w := facts.NewWorkload(p.Cluster, object)
		if top := cmp.Or(w.Workload, object); len(top.AwaitedImages()) == 0 {
			workloads = append(workloads, w)
			p.add(rank.Workload(w, causes.Admission))
		} else if !awaitsImages[w.Top] {
			awaitsImages[w.Top] = true
			for _, name := range top.AwaitedImages() {
				p.add(rank.ContainerStages(facts.NewWorkload(p.Cluster, top).Container(name), causes.Template))
			}
		}
	}
	for _, w := range workloads {
		explained := slices.ContainsFunc(p.chosen, func(c *causes.Candidate) bool {
			return c.Target.Top == w.Top && (w.Top.Kind != evidence.KindCronJob || slices.Contains(c.Target.Owners, w.Object.Ref()))
		})
		if !explained && !facts.Superseded(w.Target, w.Object) {
			p.add(rank.Workload(w, causes.NoPods))
		}
	}
}

// narrow drops the candidates that were not asked for, and those about pods that another candidate explains.
func (p *pass) narrow() {
	kind, container := p.options.Kind, p.options.Container
	p.chosen = lists.Where(p.chosen, func(c *causes.Candidate) bool {
		ofKind := kind == "" || kind == evidence.KindPod || slices.ContainsFunc(c.Target.Owners, func(o evidence.Ref) bool {
			return o.Kind == kind
		})
		return ofKind && (container == "" || c.Container == "" || c.Container == container)
	})
	covered := map[*evidence.Pod]bool{}
	for _, c := range p.chosen {
		covered[c.Covers] = c.Covers != nil
	}
	p.chosen = lists.Where(p.chosen, func(c *causes.Candidate) bool { return !covered[c.Target.Pod] })
}

// followDependencies diagnoses the pods that others cannot do without, and links each effect to its cause.
func (p *pass) followDependencies() {
	for i := 0; i < len(p.chosen); i++ { // the list grows
		effect := p.chosen[i]
		if len(effect.Dependency) == 0 {
			continue
		}
		p.examinePods(effect.Dependency)
		needed := func(pod *evidence.Pod) bool { return slices.Contains(effect.Dependency, pod) }
		for _, cause := range p.chosen {
			if top := cause.Target.Top; top != effect.Target.Top && slices.ContainsFunc(cause.Target.Replicas, needed) {
				effect.CausedBy = new(v1.Reference(top))
				effect.Advise("Fix %s first. This workload should then recover by itself.", top)
				break
			}
		}
	}
}
