package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/helm"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// mostKeys is how many keys of the values a sentence names.
const mostKeys = 3

// traceRelease says where in a Helm release the fault came from, and plans the fixes that go through Helm.
func (f *Finding) traceRelease(manager facts.Manager) {
	t := f.Target
	trace := helm.Open(t.Target, manager.Release.Namespace, manager.Release.Name)
	if trace != nil {
		// A pod that is left from an earlier template says nothing of the release as it is now.
		if t.History().Own <= 0 {
			trace.Follow(f.fault())
		}
		f.offerEarlierValues(trace)
		if len(f.Plans) > 0 {
			trace.Refine(f.Plans[0])
		}
		f.Helm = describeRelease(trace)
		f.tellRevision(trace)
		f.listValues(trace)
	} else if manager.Release.Name != "" {
		f.Helm = &v1.HelmRelease{Name: manager.Release.Name, Namespace: manager.Release.Namespace}
	}
	f.planForRelease(trace, manager)
}

// offerEarlierValues restores the faulty variables that come through the chart's ConfigMap, whose history only Helm keeps.
func (f *Finding) offerEarlierValues(trace *helm.Trace) {
	t, change := f.Target, envfix.New(f.Candidate)
	if !trace.ByField || f.past || t.Hook() != nil {
		return
	}
	var names []string
	for _, field := range f.fault().Fields {
		name := field[len(field)-1]
		now, set := t.Env().Variables[name]
		if old, known := trace.EarlierValue(field); known && (!set || now.Empty || envfix.Overridable(t, now)) && redact.Printable(name, old) {
			fix.SetVariable(change.Container(), corev1.EnvVar{Name: name, Value: strings.ReplaceAll(old, "$", "$$")})
			names = lists.AppendNew(names, name)
		}
	}
	if len(names) == 0 {
		return
	}
	change.Title("put %s back as in Helm revision %d", prose.And(names), trace.Good.Number)
	if trace.Proof == "" {
		change.Doubt(unproven(trace.Good))
	}
	if missed := lists.Where(f.namedVariables(), func(name string) bool { return !slices.Contains(names, name) }); len(missed) > 0 {
		change.Doubt("This leaves " + prose.And(missed) + " unchanged.")
	}
	f.offerEarlier(change)
	f.Plans = nil
	f.plan()
}

func unproven(revision *helm.Rendered) string {
	return fmt.Sprintf("Helm revision %d was not seen to fail, but nothing records that it worked.", revision.Number)
}

// fault lists the fields that the best plan changes, and those that the finding is about.
func (f *Finding) fault() helm.Fault {
	cause := causes.Lookup(f.Cause)
	if len(f.Dependency) > 0 {
		return helm.Fault{}
	}
	fault := helm.Fault{Areas: cause.Revert | f.AlsoRevert}
	if edit := f.edited; edit != nil && edit.Manager != "" && !strings.Contains(edit.Manager, "helm") {
		fault.Edited = edit.Ref
	}
	fault.InData = fault.Areas&facts.AreaEnv != 0 || f.Cause == v1.ConfigInvalid
	for _, subject := range f.Subjects {
		fault.Fields = append(fault.Fields, f.fieldsOf(subject)...)
	}
	fault.Exact = len(fault.Fields) > 0 && len(f.namedVariables()) > 0
	// Where timing alone picks what to revert, no field is known to be at fault.
	if i := slices.IndexFunc(f.Plans, func(plan fix.Plan) bool { return plan.After != nil }); i >= 0 && len(fault.Fields) == 0 &&
		(cause.Revert != facts.AnyArea || f.Plans[i].Trust == v1.TrustReady) {
		fault.Fields = helm.ChangedFields(f.Plans[i].Before, f.Plans[i].After)
	}
	return fault
}

// fieldsOf lists the fields that are at fault for naming a subject. With other causes, a subject is merely where the failure shows.
func (f *Finding) fieldsOf(subject string) []helm.Field {
	t := f.Target
	variables := func(names ...string) []helm.Field {
		return lists.Map(names, func(name string) helm.Field {
			return helm.ContainerField(t.EditableSpec(), t.TemplateName(), "env", name)
		})
	}
	switch f.Cause {
	case v1.EnvMissing:
		return variables(subject)
	case v1.EnvInvalid:
		return variables(lists.Where(t.Env().Names(), func(name string) bool { return name == subject })...)
	case v1.DNSFailed:
		return variables(t.VariablesWhere(func(value string) bool { return prose.HasWord(value, subject) })...)
	case v1.ConfigRefMissing:
		if t.Set.Has(t.Ref(evidence.KindSecret, subject)) || t.Set.Has(t.Ref(evidence.KindConfigMap, subject)) {
			return nil // it is a key of it that is missing
		}
		return lists.Where(helm.FieldsHolding(t.EditableSpec(), subject), helm.Field.IsReference)
	case v1.ImageNotFound, v1.ImagePullDenied, v1.CPUMismatch, v1.CommandNotFound, v1.ArgsInvalid:
		return helm.FieldsHolding(t.EditableSpec(), subject)
	default:
		return nil
	}
}

func describeRelease(trace *helm.Trace) *v1.HelmRelease {
	latest, current := trace.Latest, trace.Current
	release := &v1.HelmRelease{
		Name: latest.Release, Namespace: latest.Namespace, Revision: latest.Number, Status: latest.Status,
		Chart: current.Chart, ChartVersion: current.ChartVersion,
		Drift: trace.Drift, ValuesKeys: lists.Map(trace.Keys, fix.HelmKey), ChangedValues: trace.Changed(),
	}
	if trace.Brought != nil {
		release.FaultRevision, release.FaultTime = trace.Brought.Number, trace.Brought.Deployed
	}
	if trace.Good != nil {
		release.GoodRevision = trace.Good.Number
	}
	return release
}

func (f *Finding) tellRevision(trace *helm.Trace) {
	release, brought := f.Helm, trace.Brought
	keys := prose.Named(prose.Plural(len(release.ValuesKeys), "values key", "values keys"),
		release.ValuesKeys[:min(len(release.ValuesKeys), mostKeys)]...)
	if len(release.ValuesKeys) == 0 {
		keys = ""
	}
	switch {
	case trace.Drift:
		f.tell("No revision of Helm release %#q is to blame: this was changed in the cluster.", release.Name)
	case brought != nil && trace.Good != nil:
		f.tell("Helm revision %d of %#q%s brought this%s%s.", brought.Number, release.Name, circumstances(trace),
			ago(f.Target.Cluster, brought.Deployed),
			prose.If(keys == "", "", prose.If(trace.ByField, ": "+keys, ", though it did not change "+keys)))
	case keys != "" && brought != nil:
		when := ago(f.Target.Cluster, brought.Deployed)
		f.tell("Helm release %#q has had this since revision %d%s: %s.", release.Name, brought.Number, prose.If(when == "", "", ","+when), keys)
	case keys != "":
		f.tell("In Helm release %#q, this is %s.", release.Name, keys)
	case trace.Good != nil:
		f.tell("Helm release %#q has changed several times since revision %d.", release.Name, trace.Good.Number)
	}
}

func circumstances(trace *helm.Trace) string {
	var notes []string
	brought := trace.Brought
	if brought.RollbackTo > 0 {
		notes = append(notes, fmt.Sprint("a rollback to ", brought.RollbackTo))
	}
	if trace.Good.ChartVersion != brought.ChartVersion {
		notes = append(notes, "chart "+trace.Good.ChartVersion+" → "+brought.ChartVersion)
	}
	if brought.Failed || strings.HasPrefix(brought.Status, "pending") {
		notes = append(notes, prose.If(brought.Failed, "failed", "pending"))
	}
	return prose.If(len(notes) == 0, "", " ("+strings.Join(notes, ", ")+")")
}

// listValues lists what changed by Helm's revisions, whose numbers are not those of the workload's own.
func (f *Finding) listValues(trace *helm.Trace) {
	good := trace.Good
	if good == nil || trace.Drift {
		return
	}
	texts := lists.Map(trace.SinceGood(), describeValueChange)
	if good.ChartVersion != trace.Current.ChartVersion {
		texts = slices.Insert(texts, min(len(texts), len(trace.Keys)), "chart: "+good.ChartVersion+" → "+trace.Current.ChartVersion)
	}
	if !trace.ByField || len(texts) == 0 {
		differences := facts.Differences(&good.Workload.Template.Spec, &trace.Current.Workload.Template.Spec)
		texts = append(texts, lists.Map(differences, func(d facts.Difference) string { return d.Text })...)
	}
	if len(texts) > 0 {
		since := fmt.Sprintf("Helm revision %d", good.Number) + prose.If(trace.Proof == "", "", ", "+trace.Proof)
		f.Changes = &v1.Changes{Since: since, Differences: abridged(texts)}
	}
}

func describeValueChange(c v1.HelmValueChange) string {
	const width = 60
	shown := func(value string) string {
		return cmp.Or(redact.Shorten(strings.Trim(value, `"`), width), prose.If(value == "", "not set", "empty"))
	}
	return "value " + c.Key + prose.If(c.From == c.To, " changed", ": "+shown(c.From)+" → "+shown(c.To))
}
