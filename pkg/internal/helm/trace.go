package helm

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

const (
	// deepest is how far back a fault is followed, and perRound how many revisions are requested at a time.
	deepest, perRound = 10, 3
	// recently is how long a revision can be blamed for its timing alone.
	recently = 24 * time.Hour
)

// Fault is what is known to be wrong with a workload.
type Fault struct {
	// Fields are those at fault.
	Fields []Field
	// Exact is set if the fields are variables that the finding names, so that no other setting is to blame.
	Exact bool
	// Areas are the parts of the pod whose change can bring it about, and InData is set if a change of its configuration can.
	Areas  facts.Area
	InData bool
	// Edited is the ConfigMap or Secret whose change by other means than Helm is to blame, if any.
	Edited evidence.Ref
}

// Trace is a fault's history in a release.
type Trace struct {
	// Latest is the newest revision. Current is the newest that reached the workload.
	Latest  *evidence.HelmRevision
	Current *Rendered
	// Drifted is set if the workload is not as Current has it, and Drift if that is the fault.
	Drifted, Drift bool
	// Brought is the revision that brought the fault, and Good the newest without it. Either may be nil.
	Brought, Good *Rendered
	// Proof says how Good is known to have worked, if it is.
	Proof string
	// ByField is set if Good differs in the very field that is at fault.
	ByField bool
	// Keys are the keys of the values behind the faulty fields.
	Keys [][]string

	target  *facts.Target
	history []*evidence.HelmRevision
	// previous is the revision before Brought.
	previous *Rendered
}

// Open finds the revision that the target's workload has, and requests what that takes. It returns nil if there is none.
func Open(t *facts.Target, namespace, release string) *Trace {
	if t.Request(evidence.Query{Kind: evidence.KindHelmHistory, Namespace: namespace, Name: release}); release == "" {
		release = releaseNamedIn(t.Set, namespace, t.Top.Name)
	}
	trace := &Trace{target: t, history: t.Set.HelmHistory(namespace, release)}
	live, fewest := cmp.Or(t.Template(), trace.podTemplate()), 0
	// An upgrade that failed, or is under way, may not have got as far as this workload.
	for revision := range trace.revisions(nil) {
		if r := render(revision, t.Top); r != nil {
			if count := len(departures(r.spec, &live.Spec)); trace.Current == nil || count < fewest {
				trace.Latest, trace.Current, fewest = trace.history[0], r, count
			}
		}
		if revision.Status == "deployed" || trace.Current != nil && fewest == 0 {
			break
		}
	}
	if trace.Current == nil {
		return nil
	}
	trace.Drifted = fewest > 0 && t.Template() != nil
	return trace
}

// releaseNamedIn finds the release of a hook that has no label for it. Charts name their objects after the release.
func releaseNamedIn(set *evidence.Set, namespace, name string) (release string) {
	for _, r := range set.HelmRevisions {
		if r.Namespace == namespace && strings.Contains(name, r.Release) && len(r.Release) > len(release) {
			release = r.Release
		}
	}
	return release
}

func (t *Trace) podTemplate() *corev1.PodTemplateSpec {
	return &corev1.PodTemplateSpec{Spec: *t.target.PodSpec}
}

// revisions yields those before a revision, or all, newest first. It requests the first that has not been read, and ends there.
func (t *Trace) revisions(before *Rendered) iter.Seq[*evidence.HelmRevision] {
	return func(yield func(*evidence.HelmRevision) bool) {
		history := t.history[:min(len(t.history), deepest)]
		for i, revision := range history {
			switch {
			case before != nil && revision.Number >= before.Number:
			case revision.HelmContent == nil:
				for _, unread := range history[i:min(i+perRound, len(history))] {
					t.target.Request(unread.Query())
				}
				return
			case !yield(revision):
				return
			}
		}
	}
}

// Follow works out where a fault came from.
func (t *Trace) Follow(fault Fault) {
	// Applying the revision again would overwrite a Secret's new value, of which there may be no other copy.
	t.Drift = t.driftedIn(fault.Fields) || fault.Edited.Kind == evidence.KindConfigMap && t.Current.Object(fault.Edited) != nil
	if !t.Drift && fault.Edited.Name == "" && (len(fault.Fields) == 0 || !t.followFields(fault.Fields)) {
		t.followPods(fault)
	}
	if t.Drift {
		t.Brought, t.previous, t.Good = nil, nil, nil
		if proof, failed := t.outcome(t.Current); !failed && !t.addedLive(fault.Fields) {
			t.Good, t.Proof = t.Current, proof
		}
		return
	}
	t.findKeys(fault.Fields)
}

func (t *Trace) findKeys(fields []Field) {
	if t.ByField {
		t.Current.suspects = changedKeys(t.Good.values, t.Current.values)
	}
	for _, field := range fields {
		key := t.Current.key(field)
		if t.ByField && t.Current.site(field).value == nil {
			// What was removed is best named by where it used to be.
			if old := t.Good.key(field); old != nil && t.Current.suspect(old) && !slices.ContainsFunc(old, isIndex) {
				key = old
			}
		}
		if key != nil && !slices.ContainsFunc(t.Keys, func(known []string) bool { return slices.Equal(known, key) }) {
			t.Keys = append(t.Keys, key)
		}
	}
	if len(t.Keys) == 0 && t.Good != nil && t.Good.ChartVersion == t.Current.ChartVersion {
		// With no field to go by, the key is known only if no other change reached the pods.
		if keys := lists.Where(changedKeys(t.Good.values, t.Current.values), t.Current.reachesPods); len(keys) == 1 {
			t.Keys, t.ByField = keys, true
		}
	}
}

// Refine takes the keys from a plan where it tells more: which part of an image is wrong, or the key for an object other than the workload.
func (t *Trace) Refine(plan fix.Plan) {
	change, _ := t.Current.Change(plan)
	keys := lists.Map(change.Values, func(v fix.HelmValue) []string { return v.Path })
	if len(t.Keys) == 0 && plan.After == nil && !t.Drift {
		t.Keys = keys
	}
	for i, block := range t.Keys {
		within := lists.Where(keys, func(key []string) bool { return startsWith(key, block) && !slices.ContainsFunc(key, isIndex) })
		if len(within) == 1 {
			t.Keys[i] = within[0]
		}
	}
}

// driftedIn reports whether someone has changed one of the fields behind Helm's back, in the workload or in its ConfigMap.
func (t *Trace) driftedIn(fields []Field) bool {
	var departed []Field
	if t.Drifted {
		departed = departures(t.Current.spec, &t.target.Template().Spec)
	}
	return slices.ContainsFunc(fields, func(field Field) bool {
		s := t.Current.site(field)
		if live := t.target.Set.Keys(s.Ref); s.Kind == evidence.KindConfigMap && live != nil && s.value != nil && t.Latest.Status == "deployed" {
			if key := live.Key(s.name); key == nil || key.Value != s.value && key.Value != "" && !strings.Contains(key.Value, evidence.Masked) {
				return true
			}
		}
		return slices.ContainsFunc(departed, func(other Field) bool { return overlaps(field, other) })
	})
}

// addedLive reports whether someone has added one of the fields, or with none any field. Helm leaves such a field alone.
func (t *Trace) addedLive(fields []Field) bool {
	return t.Drifted && slices.ContainsFunc(departures(t.Current.spec, &t.target.Template().Spec), func(departed Field) bool {
		return at(t.Current.spec, departed) == nil &&
			(len(fields) == 0 || slices.ContainsFunc(fields, func(field Field) bool { return overlaps(field, departed) }))
	})
}

// followFields goes back to where the faulty fields were different, and reports whether it found a good revision there.
func (t *Trace) followFields(fields []Field) bool {
	state, brought := t.Current.state(fields), t.Current
	var previous *Rendered
	for revision := range t.revisions(t.Current) {
		older := render(revision, t.target.Top)
		if older == nil {
			t.Brought = cmp.Or(t.Brought, brought)
			return t.ByField
		}
		proof, failed := t.outcome(older)
		switch same := older.state(fields) == state; {
		case same && proof != "":
			t.Brought, t.previous, t.Good, t.ByField = nil, nil, nil, false
			return false // it worked with these
		case same && previous == nil:
			brought = older
		case !same:
			previous = cmp.Or(previous, older)
			if !failed && (proof != "" || t.Good == nil && !older.hadLess(t.Current, fields)) {
				t.Brought, t.previous, t.Good, t.Proof, t.ByField = brought, previous, older, proof, true
			}
		}
		if t.settled() {
			break
		}
	}
	if previous == nil && brought.Number == 1 {
		t.Brought = brought
	}
	return t.ByField
}

// settled reports whether no older revision can be a better way back. One that is known to have worked beats one that may have.
func (t *Trace) settled() bool {
	base := t.target.History().Baseline()
	return t.Good != nil && (t.Proof != "" || base == nil || base.Proof == "")
}

// hadLess reports whether a revision had an even lower limit than the one that is too low now.
func (r *Rendered) hadLess(now *Rendered, fields []Field) bool {
	return slices.ContainsFunc(fields, func(field Field) bool {
		old, errOld := resource.ParseQuantity(textOf(at(r.spec, field)))
		current, errNow := resource.ParseQuantity(textOf(at(now.spec, field)))
		return slices.Contains(field, "limits") && cmp.Or(errOld, errNow) == nil && old.Cmp(current) < 0
	})
}

// followPods goes back to the last revision whose pods were different in a way that can explain the fault.
func (t *Trace) followPods(fault Fault) {
	if proof, _ := t.outcome(t.Current); t.Drifted && proof != "" {
		t.Drift = true
		return
	}
	// since holds the revisions that changed the pods, oldest first.
	since, newer := []*Rendered{}, t.Current
	for revision := range t.revisions(t.Current) {
		older := render(revision, t.target.Top)
		if older == nil {
			return
		}
		if older.pods() != newer.pods() {
			since = slices.Insert(since, 0, newer)
		}
		proof, failed := t.outcome(older)
		if newer = older; failed || older.pods() == t.Current.pods() || proof == "" && older.hadLess(t.Current, fault.Fields) {
			continue
		}
		recent := t.target.Since(since[0].Deployed) < recently
		if t.explains(older, fault, proof != "") && (proof != "" || recent && t.Good == nil) {
			t.Good, t.Proof, t.Brought, t.previous = older, proof, nil, nil
			if _, failed := t.outcome(since[0]); failed || len(since) == 1 {
				t.Brought, t.previous = since[0], older
			}
		}
		if t.settled() || proof != "" || !recent && t.Good == nil {
			return
		}
	}
}

// explains reports whether what changed since a revision can have brought the fault about.
func (t *Trace) explains(older *Rendered, fault Fault, worked bool) bool {
	differences := facts.Differences(&older.Workload.Template.Spec, &t.Current.Workload.Template.Spec)
	changedIn := func(areas facts.Area) bool {
		return slices.ContainsFunc(differences, func(d facts.Difference) bool { return d.Area&areas != 0 })
	}
	if fault.Exact && older.state(fault.Fields) == t.Current.state(fault.Fields) {
		return worked && changedIn(facts.AreaImage|facts.AreaCommand) // only another program takes the same value differently
	}
	return worked && fault.Areas != 0 || fault.InData && older.data() != t.Current.data() || changedIn(fault.Areas)
}

// outcome says what is known of how a revision's pods fared.
func (t *Trace) outcome(r *Rendered) (proof string, failed bool) {
	if r.Failed || r.Status != "superseded" && r.Status != "deployed" {
		return "", true
	}
	history := t.target.History()
	if base := history.Baseline(); base != nil && base.Proof != "" && r.made(base.Template) {
		return base.Proof, false
	}
	for i, revision := range history.Revisions {
		// The failing pods may have this template too, and differ in what they read.
		if i != history.Own && revision.Template != nil && r.made(revision.Template) {
			t.target.RequestAll(evidence.KindEvent) // the warnings of pods that are gone
			if history.SeenFailing(revision) {
				return "", true
			}
		}
	}
	return "", false
}

// EarlierValue is what the good revision gave a variable through one of its ConfigMaps, if that has changed and is no secret.
func (t *Trace) EarlierValue(variable Field) (value string, known bool) {
	if t.Good == nil || t.Drift {
		return "", false
	}
	old := t.Good.site(variable)
	value, known = old.value.(string)
	return value, known && value != "" && old.Kind == evidence.KindConfigMap && t.Current.site(variable).digest != old.digest
}

// Changed lists the values that changed with the revision that brought the fault, or else since the good one.
func (t *Trace) Changed() []v1.HelmValueChange {
	if t.previous != nil {
		return t.changes(t.previous, t.Brought)
	}
	return t.SinceGood()
}

// SinceGood lists the values that changed since the good revision, those behind the fault first.
func (t *Trace) SinceGood() []v1.HelmValueChange {
	if t.Good == nil {
		return nil
	}
	return t.changes(t.Good, t.Current)
}

// ValueChanges lists the values that differ between two revisions, which must have been read.
func ValueChanges(from, to *evidence.HelmRevision) []v1.HelmValueChange {
	return lists.Map(changedKeys(from.Values, to.Values), func(key []string) v1.HelmValueChange {
		return describe(key, from.Values, to.Values)
	})
}

func (t *Trace) changes(from, to *Rendered) []v1.HelmValueChange {
	keys := changedKeys(from.values, to.values)
	keys = slices.Concat(lists.Where(keys, t.atFault), slices.DeleteFunc(slices.Clone(keys), t.atFault))
	return lists.Map(keys, func(key []string) v1.HelmValueChange { return describe(key, from.values, to.values) })
}

func (t *Trace) atFault(key []string) bool {
	return slices.ContainsFunc(t.Keys, func(faulty []string) bool { return overlaps(faulty, key) })
}

// Rollback gives the values that mend the fault as a rollback does, and names the other keys that a rollback takes back.
func (t *Trace) Rollback() (mends []fix.HelmValue, others []string) {
	latest := t.Current.values
	if t.Latest.HelmContent != nil {
		latest = t.Latest.Values
	}
	keys := changedKeys(t.Good.values, latest)
	var edits []edit
	whole := true
	for _, key := range keys {
		if old, visible := t.Good.values.get(key); t.atFault(key) && t.ByField {
			edits, whole = append(edits, edit{key, old}), whole && visible
		} else {
			others = append(others, fix.HelmKey(key))
		}
	}
	change, _ := t.Current.change(edits)
	if !whole {
		return lists.Map(edits, func(e edit) fix.HelmValue { return value(e.key, nil, nil, false) }), others
	}
	return change.Values, others
}

// SameTemplate reports whether a rollback leaves the pod template as it is, so that no pod is replaced.
func (t *Trace) SameTemplate() bool {
	return t.target.Template() != nil && t.Good.made(t.target.Template())
}

// Dropped lists the objects that a rollback deletes, as far as they are known.
func (t *Trace) Dropped() (refs []evidence.Ref) {
	for _, object := range t.Current.Objects {
		if object.Hook == "" && t.Good.Object(object.Ref) == nil {
			refs = append(refs, object.Ref)
		}
	}
	return refs
}
