package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// maxDifferences is how many differences a finding lists.
const maxDifferences = 5

// explainChanges says what changed before the failure, and what sets the failing pods apart.
func (f *Finding) explainChanges() {
	if f.outdated() {
		f.explainOutdated()
	}
	f.explainEdits()
	f.compareRevisions(f.mentionDependency() || f.edited != nil)
	f.compareReplicas()
}

// compareRevisions says what changed since the last healthy revision, and offers to put back what may be to blame.
// Where some other change explains the failure, timing alone is not enough for that.
func (f *Finding) compareRevisions(explained bool) {
	t, cause := f.Target, causes.Lookup(f.Cause)
	base := t.History().Baseline()
	if base == nil {
		return
	}
	if len(base.Differences) == 0 {
		f.compareAnnotations(base)
		return
	}
	// A revision with the same fault cannot have worked, although it was gone before it was seen to fail.
	required := func(d facts.Difference) bool { return cause.Requires == 0 || d.Area&cause.Requires != 0 }
	if base.Proof == "" && !slices.ContainsFunc(base.Differences, required) {
		return
	}
	suspect, linked := f.suspects(base)
	others := lists.Where(base.Differences, func(d facts.Difference) bool { return !slices.ContainsFunc(suspect, d.Is) })
	texts := lists.Map(slices.Concat(suspect, others), func(d facts.Difference) string {
		return prose.If(d.Container == "" || d.Container == t.TemplateName(), "", "container "+d.Container+": ") + d.Text
	})
	for _, change := range facts.ConfigReplacements(t) {
		object := change.Kind + " " + near.Unhashed(change.Name)
		texts = slices.Concat(lists.Map(change.Differences(), func(text string) string { return object + ", key " + text }), texts)
	}
	since := base.Title() + ", " + cmp.Or(base.Proof, "the last that was not seen to fail")
	f.Changes = &v1.Changes{Since: since, Differences: abridged(texts)}
	// Probes that failed before they were changed are no cure, and going back to them would bring this revision's fix up again.
	failedAlike := base.Proof == "" && cause.Revert == facts.AreaProbes && t.History().FailedProbes(base.Workload)
	byTiming := !linked || f.Changed.Name != "" || cause.Revert == facts.AnyArea && !slices.ContainsFunc(suspect, f.touchedBy)
	unrelated := byTiming && (explained || f.workedAtFirst())
	if len(suspect) > 0 && len(f.Dependency) == 0 && !failedAlike && !unrelated {
		f.offerRevert(base, suspect, linked)
	}
}

// compareAnnotations says why there was a rollout that changed nothing else: a restart, or the checksum of some configuration.
func (f *Finding) compareAnnotations(base *facts.Baseline) {
	history := f.Target.History()
	old, now := base.Template.Annotations, history.Revisions[history.Own].Template.Annotations
	var texts []string
	for _, key := range slices.Sorted(maps.Keys(now)) {
		if now[key] != old[key] && !strings.HasPrefix(key, "openshift.io/") {
			texts = append(texts, prose.If(strings.HasSuffix(key, "/restartedAt"), "the pods were restarted", "annotation "+key+" changed"))
		}
	}
	if len(texts) > 0 && base.Proof != "" {
		f.Changes = &v1.Changes{Since: base.Title() + ", " + base.Proof, Differences: abridged(texts)}
	}
}

// workedAtFirst reports whether a pod ran for some time before it lost something that programs need from their start.
func (f *Finding) workedAtFirst() bool {
	started := f.Target.Events.Last("Started")
	return causes.Has(f.Cause, causes.Awaited) && started != nil && !started.FirstTimestamp.IsZero() && f.Target.Run.Brief() &&
		facts.Onset(f.Target).Sub(started.FirstTimestamp.Time) > facts.StartingTime+2*f.runTime()
}

func (f *Finding) runTime() time.Duration {
	duration, _ := f.Target.Run.Duration()
	return duration
}

func differenceTexts(old, now *evidence.Workload) []string {
	return lists.Map(facts.Differences(&old.Template.Spec, &now.Template.Spec), func(d facts.Difference) string { return d.Text })
}

// abridged cuts a list of differences to maxDifferences lines.
func abridged(texts []string) []string {
	if len(texts) <= maxDifferences {
		return texts
	}
	return append(texts[:maxDifferences-1], fmt.Sprintf("and %d more", len(texts)-maxDifferences+1))
}

// offerRevert sets the old values themselves. `rollout undo` would not do: run twice, it brings the fault back.
func (f *Finding) offerRevert(base *facts.Baseline, differences []facts.Difference, linked bool) {
	t, change := f.Target, envfix.New(f.Candidate)
	var fields []string
	for _, d := range differences {
		fields = lists.AppendNew(fields, d.Field)
		if old := t.EarlierValue(d.Variable); old != nil && d.Container == t.TemplateName() {
			change.Copy(*old, d.Variable, base.Ref())
		} else {
			d.Revert(change.Spec())
		}
		if trigger := t.Workload.TriggerOf(d.Container); d.Area == facts.AreaImage && trigger != nil && !trigger.Paused {
			f.Explain("An image trigger keeps container %#q on the newest image of %#q, and undoes any other.", d.Container, trigger.From.Name())
		}
	}
	change.Title("put %s back as in %s", prose.And(fields), base.Title())
	if base.Proof == "" {
		change.Doubt("That revision was not seen to fail, but nothing records that it worked.")
	} else if len(differences) < len(base.Differences) && len(fields) > 1 {
		change.Doubt("This takes back only the changes that can bring about this cause.")
	}
	if causes.Lookup(f.Cause).Revert == facts.AnyArea || !linked {
		change.Doubt("This takes back the rollout's changes. Nothing but their timing ties them to the failure.")
	}
	for _, use := range evidence.Uses(t.Namespace, change.Spec()) {
		change.Warn(envfix.PruningCaveat(t, use.Ref))
	}
	f.offerEarlier(change)
}

// offerEarlier puts what worked before ahead of a guess or a blank, but not of a fix that the evidence proves.
func (f *Finding) offerEarlier(change *envfix.Change) {
	if len(f.Offers) > 0 && (f.Offers[0].Sure() || change.Guessed()) {
		change.Offer()
	} else {
		f.Offers = slices.Insert(f.Offers, 0, change.Fix())
	}
}

// offerNewTemplate covers a pod that fails on a template which has since been changed, where nothing will replace it.
func (f *Finding) offerNewTemplate() bool {
	t, history := f.Target, f.Target.History()
	if history.Own < 0 || t.Workload == nil {
		return false
	}
	own := history.Revisions[history.Own]
	changedIn := func(w *evidence.Workload) bool {
		return own.Template != nil && w.Template != nil && len(facts.Differences(&own.Template.Spec, &w.Template.Spec)) > 0
	}
	offer := fix.Fix{Guess: true, Caveats: []string{"This assumes that the change to the template corrects the fault."}}
	switch kind, manual := t.Top.Kind, t.Workload.ManualRollout; {
	case kind == evidence.KindDeploymentConfig && manual && history.Own == 0 && !t.Workload.Partial && !own.Partial && changedIn(t.Workload):
		f.Explain("The template has changed since, and nothing has rolled it out: %s has no config trigger.", t.Top)
		offer.Title, offer.Restart, f.Offers = "roll out the new template", true, nil
	case (kind == evidence.KindStatefulSet || kind == evidence.KindDaemonSet && manual) && changedIn(history.Revisions[0]):
		f.Explain("The template has changed since this pod was made, but the controller does not replace a pod in this state.")
		offer.Title, offer.Steps = "replace the pod, so that it gets the new template", []fix.Step{fix.ReplacePods{}}
	default:
		return false
	}
	f.Offers = slices.Insert(f.Offers, 0, offer)
	return true
}
