package diagnose

import (
	"fmt"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/helm"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

// addObjectCauses adds the faults of other objects that the chosen failures follow from.
func (p *pass) addObjectCauses() {
	for _, effect := range p.chosen {
		if effect.Behind == nil {
			continue
		}
		// It goes first, so that it stands for the same fault as a sweep found it, with no client.
		p.chosen = slices.Insert(slices.Clone(p.chosen), 0, rank.Choose([]*causes.Candidate{effect.Behind}))
		if top := effect.Behind.Target.Top; top != effect.Target.Top {
			effect.CausedBy = new(v1.Reference(top))
		}
	}
}

// completeObject is complete and traceToSource for a fault in the fields of an object, which may have another manager than the workload.
func (f *Finding) completeObject() {
	t := f.Target
	f.Namespace, f.Open = t.Namespace, t.DiagnoseCommand(evidence.Ref{Kind: f.Object.Kind, Namespace: t.Namespace, Name: f.Object.Name})
	f.Workload = &v1.Workload{APIVersion: kinds.Of(t.Top.Kind).APIVersion, Kind: t.Top.Kind, Name: t.Top.Name}
	for _, offer := range f.Offers {
		if plan, ok := fix.NewPlan(offer, fix.Target{Ref: f.Object, Spec: t.PodSpec, OC: t.Shell.CLI == fix.OC}); ok {
			f.Plans = append(f.Plans, plan)
		}
	}
	if len(f.Plans) == 0 || len(f.Plans[0].Changes()) == 0 {
		return
	}
	changed := facts.NewTarget(t.Cluster, t.Namespace)
	changed.Top = f.Plans[0].Changes()[0]
	t.RequestObject(changed.Top)
	if meta := t.Set.Meta(changed.Top); meta != nil {
		changed.Workload = &evidence.Workload{ObjectMeta: *meta}
		f.Target = changed.Container("")
		f.traceObject(changed.Manager())
		f.Target = t
	}
}

// traceObject turns the plans into ones that last. The target stands for the object that they change.
func (f *Finding) traceObject(manager facts.Manager) {
	t := f.Target
	if release := manager.Release; release != nil {
		trace := helm.OpenObject(t.Target, release.Namespace, release.Name)
		if f.Helm = (&v1.HelmRelease{Name: release.Name, Namespace: release.Namespace}); trace != nil {
			trace.Refine(f.Plans[0])
			f.Helm = describeRelease(trace)
			f.tellRevision(trace)
		}
		f.planForRelease(trace, manager)
	}
	for i, plan := range f.Plans {
		if len(plan.Fields) == 0 || manager.Caveat == "" {
			continue
		}
		owner := prose.If(manager.Title == "", "The tool in its label `app.kubernetes.io/managed-by`", manager.Title)
		source := fmt.Sprintf("In the source of %s, %s.", t.Top, prose.And(lists.Map(plan.Fields[0].Fields, fix.Field.String)))
		switch {
		case manager.Reverts:
			f.Plans[i] = plan.InSourceOnly(owner + " would revert a change to the live object. " + source)
		case manager.MayRevert:
			f.Plans[i] = plan.WithDoubt(owner + " may revert the change at once. " + source)
		default:
			f.Plans[i] = plan.WithCaveat(owner + " may revert the change when it next deploys. " + source)
		}
	}
	if f.ManagedBy = manager.Resource; f.ManagedBy != nil {
		f.nameResource(manager)
	}
}
