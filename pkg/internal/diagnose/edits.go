package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// explainEdits tells of the ConfigMaps and Secrets that were changed in place, and offers to take back an edit that bears on the cause.
func (f *Finding) explainEdits() {
	if len(f.Dependency) > 0 {
		return
	}
	// A setting can also move a program's port or path away from its probe.
	configurable := causes.Lookup(f.Cause).Revert&(facts.AreaEnv|facts.AreaProbes) != 0 && !f.namesSetting()
	for _, edit := range facts.ConfigEdits(f.Target) {
		keys := lists.Where(edit.Keys, func(key string) bool { return f.concerns(edit, key) })
		if len(keys) > 0 {
			edit.Keys = keys
		}
		timely := configurable && !edit.Cleared && !edit.Time.IsZero()
		// Where the cause is unsure, or the values are not known, nothing speaks against the edit.
		open := f.Confidence == v1.Low || hidesValue(edit)
		switch {
		case len(keys) == 0 && !timely:
		case edit.Unread:
			f.Cite(v1.SourceCluster, "%s, after this run had started. The next start reads that.", f.describeEdit(edit))
		case f.edited == nil && (len(keys) > 0 || open && facts.SameProgram(f.Target, edit.Time)):
			f.blameEdit(edit, len(keys) > 0 && f.Changed != edit.Ref && (f.Confidence == v1.High || f.namesSetting()))
		default:
			f.Cite(v1.SourceCluster, "%s. Nothing but its timing ties that to the failure.", f.describeEdit(edit))
		}
	}
}

// concerns reports whether the finding is about a key: its variable, its value or its file.
func (f *Finding) concerns(edit facts.ConfigChange, key string) bool {
	if f.Changed == edit.Ref || slices.Contains(f.Subjects, key) {
		return true
	}
	files, _ := edit.Files(key)
	if slices.ContainsFunc(files, func(file string) bool {
		return strings.Contains(f.Message, file) || slices.ContainsFunc(f.names(), func(name string) bool { return facts.Inside(name, file) })
	}) {
		return true
	}
	return slices.ContainsFunc(edit.Variables(key), func(name string) bool {
		variable := f.Target.Env().Variables[name]
		mentioned := slices.ContainsFunc(f.names(), func(word string) bool { return prose.HasWord(variable.Value, word) })
		return slices.Contains(f.names(), name) || prose.HasWord(f.Message, name) ||
			!f.namesSetting() && (mentioned || f.isOfKind(name, variable))
	})
}

// hidesValue reports whether a ConfigMap's file was edited, in which any setting may be.
func hidesValue(edit facts.ConfigChange) bool {
	return edit.Kind == evidence.KindConfigMap && slices.ContainsFunc(edit.Keys, func(key string) bool {
		files, _ := edit.Files(key)
		return len(files) > 0
	})
}

// describeEdit claims no more than managedFields show: see evidence.Write.
func (f *Finding) describeEdit(edit facts.ConfigChange) string {
	object, keys := prose.Named(edit.Kind, edit.Name), namedKeys(edit.Keys)
	switch {
	case edit.Time.IsZero():
		removed := !slices.ContainsFunc(edit.Keys, func(key string) bool { return edit.Object.Key(key) != nil })
		return fmt.Sprintf("Since its last `apply`, %s has %s %s", object, prose.If(removed, "lost", "had a change to"), keys)
	case edit.Manager == "":
		return fmt.Sprintf("%s was created anew%s", object, ago(f.Target.Cluster, edit.Time))
	case edit.Exact:
		return fmt.Sprintf("%#q changed %s of %s%s", edit.Manager, keys, object, ago(f.Target.Cluster, edit.Time))
	default:
		return fmt.Sprintf("%#q changed %s%s, in which it owns %s", edit.Manager, object, ago(f.Target.Cluster, edit.Time), keys)
	}
}

// ago gives a moment as " 3 minutes ago", or as nothing if that is not known.
func ago(cluster *facts.Cluster, moment time.Time) string {
	if now := cluster.Set.Now; !moment.IsZero() && !now.Before(moment) {
		return " " + prose.Duration(now.Sub(moment)) + " ago"
	}
	return ""
}

// blameEdit says what was changed, and which pods have yet to read it. It is proven if the failure itself names the keys.
func (f *Finding) blameEdit(edit facts.ConfigChange, proven bool) {
	f.edited = &edit
	f.tell("%s.", f.describeEdit(edit))
	for _, text := range abridged(edit.Differences()) {
		f.Cite(v1.SourceCluster, "since the last apply of %s %s, %s", edit.Kind, edit.Name, text)
	}
	if count := len(edit.Holders); count > 0 && !edit.Cleared {
		f.warnOfHolders(edit, proven && edit.Exact)
	}
	f.offerLastApplied(edit, proven)
}

func (f *Finding) warnOfHolders(edit facts.ConfigChange, proven bool) {
	count, names := len(edit.Holders), lists.Map(edit.Holders, (*evidence.Pod).GetName)
	f.tell("%s %s, and %s fail when restarted.", prose.Count(count, "pod"),
		prose.If(edit.Refreshed(), "that started before still ", "with the old value still ")+prose.Plural(count, "serves", "serve"),
		prose.If(proven, "will", "may"))
	f.Cite(v1.SourceCluster, "started before the change: %s", prose.And(slices.Sorted(slices.Values(names))))
	for i, offer := range f.Offers {
		if !offer.Sure() && offer.Spec != nil {
			f.Offers[i].Caveats = append(slices.Clip(offer.Caveats),
				"The rollout replaces pods that still serve from before the change to "+edit.Kind+" "+edit.Name+". Correct that first, if you can.")
		}
	}
	if edit.Kind != evidence.KindConfigMap || len(edit.Before) > 0 || edit.Refreshed() || evidence.IsInit(&f.pod.Pod, f.Container) {
		return
	}
	key := edit.Keys[0]
	read := []string{"exec", names[0], "-c", f.Container, "--"}
	if files, _ := edit.Files(key); len(files) > 0 {
		f.Suggest(append(read, "cat", files[0])...)
	} else {
		f.Suggest(slices.Concat(read, []string{"printenv"}, slices.Concat(lists.Map(edit.Keys, edit.Variables)...))...)
	}
}

// offerLastApplied mends the object itself, and replaces only the pods that fail.
func (f *Finding) offerLastApplied(edit facts.ConfigChange, proven bool) {
	object := edit.Object
	if len(edit.Before) == 0 || object.Version == "" {
		return
	}
	undo, lost := undoOfReapply(edit)
	step := fix.Reapply{Ref: edit.Ref, Version: object.Version}
	offer := fix.Fix{Title: fmt.Sprintf("put %s %s back as it was last applied", edit.Kind, edit.Name), Restart: true}
	restored := lists.Map(object.Applied, keyName)
	if len(lost) > 0 && edit.Kind == evidence.KindSecret {
		// A new value may be the right one, and there may be no other copy of it.
		step.Except, lost = lost, nil
		restored = slices.DeleteFunc(restored, func(name string) bool { return slices.Contains(step.Except, name) })
		if !slices.ContainsFunc(edit.Keys, func(name string) bool { return slices.Contains(restored, name) }) {
			return
		}
		offer.Title = fmt.Sprintf("restore %s in Secret %s as last applied", prose.And(restored), edit.Name)
		offer.Caveats = []string{"What was edited in " + namedKeys(step.Except) + " stays, and the new pods read it."}
	}
	if len(lost) == 0 {
		step.Undo = undo
	}
	offer.Steps = []fix.Step{step}
	doubt := func(caveat string) { offer.Guess, offer.Caveats = true, append(offer.Caveats, caveat) }
	if !proven || len(edit.Holders) == 0 || edit.Cleared {
		doubt("This assumes that the edit is the fault, and that what was last applied works.")
	}
	others := lists.Where(restored, func(name string) bool { return !slices.Contains(edit.Keys, name) })
	if len(others) > 0 {
		doubt("This also takes back the edits to " + namedKeys(others) + ".")
	}
	if len(lost) > 0 {
		doubt("What was edited in " + namedKeys(lost) + " is lost. Save a copy first if you need it.")
	}
	if !offer.Guess { // asking for the value would add nothing, and its rollout would replace the pods that serve
		f.Offers = slices.DeleteFunc(f.Offers, func(other fix.Fix) bool { return len(other.Variables) > 0 && !other.Sure() })
	}
	f.Offers = slices.Insert(f.Offers, priority(offer.Guess && len(f.Offers) > 0 && f.Offers[0].Sure()), offer)
}

func namedKeys(names []string) string {
	return prose.Plural(len(names), "key ", "keys ") + prose.Codes(names)
}

func keyName(key evidence.Key) string { return key.Name }

// undoOfReapply returns the operations that make an edit again, and the keys whose values cannot be printed for that.
func undoOfReapply(edit facts.ConfigChange) (undo []fix.Operation, lost []string) {
	set, remove := fix.AddKeys{Kind: edit.Kind, Name: edit.Name}, fix.RemoveKeys{Kind: edit.Kind, Name: edit.Name}
	for _, name := range lists.Map(edit.Object.Applied, keyName) {
		switch now := edit.Object.Key(name); {
		case now == nil:
			remove.Keys = append(remove.Keys, name)
		case now.Empty, now.Value != "" && !slices.ContainsFunc(append(edit.Variables(name), name), func(variable string) bool {
			return !redact.Printable(variable, now.Value)
		}):
			set.Entries = append(set.Entries, fix.Entry{Key: name, Value: fix.Literal(now.Value)})
		default:
			lost = append(lost, name)
		}
	}
	if len(set.Entries) > 0 {
		undo = append(undo, set)
	}
	if len(remove.Keys) > 0 {
		undo = append(undo, remove)
	}
	return undo, lost
}
