package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/helm"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// releasePlanner rewrites a finding's plans for a Helm release. The trace is nil if the release could not be read.
type releasePlanner struct {
	*Finding
	trace   *helm.Trace
	manager facts.Manager
}

// planForRelease puts a rollback or the values to set first. A change to the live workload follows, made so that the next upgrade works.
func (f *Finding) planForRelease(trace *helm.Trace, manager facts.Manager) {
	p := releasePlanner{f, trace, manager}
	var plans, live []fix.Plan
	for _, plan := range f.Plans {
		if !changesAny(plan, p.inRelease) && !plan.SourceOnly {
			plans = append(plans, plan)
			continue
		}
		change, known := p.change(plan)
		if plan.Values = change.Values; known {
			plan = plan.Correcting(p.inRelease)
		}
		if upgrade, ok := p.upgrade(plan, change); known && ok {
			plans, live = append(plans, upgrade), append(live, p.live(plan))
		} else {
			plans = append(plans, p.live(plan))
		}
	}
	if p.runsHelm() && trace.Good != nil && trace.Current.Workload.Hook == "" && !f.past {
		// A fix that the evidence proves beats going back, unless going back mends the very field.
		after := len(f.Plans) > 0 && f.Plans[0].Trust == v1.TrustReady && !trace.Drift && (!trace.ByField || len(f.Plans[0].Changes()) == 0)
		plans = slices.Insert(plans, priority(after), p.rollback())
	}
	f.Plans = slices.Concat(plans, live)
}

// runsHelm reports whether Helm's commands are the user's to run. Flux, or an operator, would upgrade the release again.
func (p releasePlanner) runsHelm() bool {
	kind := p.Target.Top.Kind
	return p.trace != nil && p.manager.Resource == nil && p.Target.Shell.ReachesHelm() &&
		(kind != evidence.KindJob && kind != evidence.KindPod || strings.Contains(p.trace.Current.Workload.Hook, "upgrade"))
}

func (p releasePlanner) inRelease(ref evidence.Ref) bool {
	if service := p.Target.Set.Service(ref.Namespace, ref.Name); service != nil && ref.Kind == evidence.KindService {
		return service.Annotations[evidence.AnnotationHelmRelease] != ""
	}
	if claim := p.Target.Set.Claim(ref.Namespace, ref.Name); claim != nil && ref.Kind == evidence.KindClaim {
		return claim.Annotations[evidence.AnnotationHelmRelease] != ""
	}
	return ref == p.Target.Top || p.trace != nil && p.trace.Current.Object(ref) != nil
}

func (p releasePlanner) change(plan fix.Plan) (fix.HelmChange, bool) {
	if p.trace == nil || p.trace.Drift {
		return fix.HelmChange{}, false
	}
	return p.trace.Current.Change(plan)
}

func (p releasePlanner) release() fix.HelmRelease {
	release := fix.HelmRelease{HelmRevision: *p.trace.Latest, ForceConflicts: (p.trace.Drifted || p.trace.Drift) && p.trace.Current.ServerSide}
	release.HelmContent = nil
	return release
}

const takesBackDrift = "This also takes back what was changed in the cluster, outside Helm."

func (p releasePlanner) upgrade(plan fix.Plan, change fix.HelmChange) (fix.Plan, bool) {
	if !p.runsHelm() || len(change.Set) == 0 || p.replacesClaim(plan) {
		return fix.Plan{}, false
	}
	upgrade, ok := p.release().Upgrade(plan, p.trace.Current.HelmRevision, change)
	upgrade.Title += ", with " + valuesKeys(change.Values)
	if p.trace.Drifted {
		upgrade = upgrade.WithCaveat(takesBackDrift)
	}
	return upgrade, ok
}

func (p releasePlanner) replacesClaim(plan fix.Plan) bool {
	return changesAny(plan, func(ref evidence.Ref) bool { return ref.Kind == evidence.KindClaim && p.inRelease(ref) })
}

// live keeps a plan that changes the release's objects directly, and says how to make it last.
func (p releasePlanner) live(plan fix.Plan) fix.Plan {
	lasts := "make the change in the chart or its values"
	if len(plan.Values) > 0 {
		lasts = prose.And(lists.Map(plan.Values, describeValue)) + " in the release's values"
		if p.manager.Resource != nil && p.manager.Resource.Kind == evidence.KindHelmRelease {
			lasts += ", under `spec.values` of " + p.manager.Title
		}
	}
	t := p.Target
	hook := t.Workload != nil && t.Workload.Annotations["helm.sh/hook"] != "" || p.pod.Annotations["helm.sh/hook"] != ""
	switch {
	case plan.SourceOnly || p.manager.Resource != nil:
		if len(plan.Values) > 0 {
			plan = plan.WithCaveat(prose.Capital(lasts) + ".")
		}
		return plan
	case p.replacesClaim(plan):
		return plan.InSourceOnly("Helm cannot change a PVC. Delete it while it is not bound, " + lasts + ", and upgrade the release.")
	case hook:
		return plan.WithCaveat("Helm makes this hook anew each time, so also " + lasts + ".")
	case (t.Top.Kind == evidence.KindJob || t.Top.Kind == evidence.KindPod) && slices.Contains(plan.Changes(), t.Top):
		return plan.InSourceOnly(fmt.Sprintf("Helm cannot change a %s. Delete it, %s, and upgrade the release.", t.Top.Kind, lasts))
	case p.trace != nil && p.trace.Drift:
		return plan.AsHelm()
	default:
		return plan.AsHelm().WithCaveat("Helm owns this, and its next upgrade or rollback takes the change back. To keep it, " + lasts + ".")
	}
}

func valuesKeys(values []fix.HelmValue) string {
	return prose.Named(prose.Plural(len(values), "values key", "values keys"),
		lists.Map(values, func(v fix.HelmValue) string { return fix.HelmKey(v.Path) })...)
}

func describeValue(v fix.HelmValue) string {
	const longest = 60
	switch key := prose.Code(fix.HelmKey(v.Path)); {
	case v.Secret || len(v.To) > longest || strings.Contains(string(v.To), "$("):
		return "set " + key
	case v.To == nil:
		return "remove " + key
	default:
		return "set " + key + " to " + prose.Code(strings.Trim(string(v.To), `"`))
	}
}

func (p releasePlanner) rollback() fix.Plan {
	trace, good := p.trace, p.trace.Good
	offer := fix.Fix{Title: fmt.Sprintf("go back to Helm revision %d", good.Number), Restart: trace.SameTemplate()}
	if trace.Proof == "" && !trace.Drift {
		offer.Guess, offer.Caveats = true, []string{unproven(good)}
	}
	plan := p.release().Rollback(offer, p.fixTarget(), good.Number)
	mends, others := trace.Rollback()
	switch plan.Values = mends; {
	case trace.Drift:
		plan.Title = fmt.Sprintf("have Helm apply revision %d again", good.Number)
		plan = plan.WithDoubt("This takes back all that was changed in the release's objects, outside Helm.")
	case len(mends) > 0:
		plan.Title += ", then correct " + valuesKeys(mends) + " in your values"
	default:
		plan = plan.WithCaveat("An upgrade with the same chart and values brings the fault back.")
	}
	if len(others) > 0 {
		named := prose.Named(prose.Plural(len(others), "value", "values"), others[:min(len(others), mostKeys)]...)
		more := prose.If(len(others) > mostKeys, fmt.Sprintf(", and %d more", len(others)-mostKeys), "")
		plan = plan.WithDoubt("This " + prose.If(len(mends) > 0, "also ", "") + "takes back " + named + more + ".")
	}
	if good.ChartVersion != trace.Current.ChartVersion {
		plan = plan.WithDoubt("This goes back to chart " + good.ChartVersion + ". It does not undo what the newer version did to your data.")
	}
	if dropped := trace.Dropped(); len(dropped) > 0 {
		plan = plan.WithDoubt("This deletes " + prose.And(lists.Map(dropped, evidence.Ref.String)) + ".")
	}
	if trace.Drifted && !trace.Drift {
		plan = plan.WithDoubt(takesBackDrift)
	}
	return plan
}
