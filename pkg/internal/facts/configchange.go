package facts

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// Config is a ConfigMap or Secret, with the ways in which one container reads it.
type Config struct {
	evidence.Ref
	Object *evidence.KeyedObject
	uses   []evidence.Use
	reader *corev1.Container
}

// Configs lists the ConfigMaps and Secrets that a container reads, as far as the evidence has them. Mounted ones come first.
func Configs(t *Container) []Config {
	uses := lists.Where(evidence.Uses(t.Namespace, t.PodSpec), func(use evidence.Use) bool {
		mounted := slices.ContainsFunc(t.Spec.VolumeMounts, func(mount corev1.VolumeMount) bool {
			return mount.Name == use.Volume && !strings.HasPrefix(mount.MountPath, "/var/run/secrets/")
		})
		return (mounted || use.Volume == "" && use.Container == t.Name) && t.Set.Has(use.Ref)
	})
	slices.SortStableFunc(uses, func(a, b evidence.Use) int { return len(a.Container) - len(b.Container) })
	return lists.Map(lists.GroupBy(uses, func(use evidence.Use) evidence.Ref { return use.Ref }), func(same []evidence.Use) Config {
		return Config{same[0].Ref, t.Set.Keys(same[0].Ref), same, t.Spec}
	})
}

// Variables names the variables that a key becomes. One that env overrides is not among them.
func (c Config) Variables(key string) (names []string) {
	for _, use := range c.uses {
		if name := use.VariableFrom(key); use.Volume == "" && name != "" && (use.Key != "" || EnvEntry(c.reader, name) == nil) {
			names = append(names, name)
		}
	}
	return names
}

// Files lists the paths at which a key is mounted, and reports whether the kubelet keeps any of them up to date.
// A key that the volume's items rename is given by the folder that it is in.
func (c Config) Files(key string) (files []string, refreshed bool) {
	for _, use := range c.uses {
		for _, mount := range c.reader.VolumeMounts {
			switch {
			case mount.Name != use.Volume || use.Key != "" && use.Key != key:
			case mount.SubPath == "" && use.Key == "":
				files, refreshed = append(files, path.Join(mount.MountPath, key)), true
			case mount.SubPath == "" || mount.SubPath == key || use.Key != "":
				files, refreshed = append(files, mount.MountPath), refreshed || mount.SubPath == ""
			}
		}
	}
	return files, refreshed
}

func (c Config) reads(key string) bool {
	files, _ := c.Files(key)
	return len(files)+len(c.Variables(key)) > 0
}

// ConfigChange is a change to what a container reads from a ConfigMap or Secret.
type ConfigChange struct {
	Config
	// Keys are those that the container reads. Unless Exact is set, they are all that the manager owns, and any or none may have changed.
	Keys  []string
	Exact bool
	// Before has the keys as they were, where that is known.
	Before []evidence.Key
	// Manager is empty if the object was created anew. Time is zero for keys that were removed, of which there is no record.
	Manager string
	Time    time.Time
	// Holders serve, and started before the change.
	Holders []*evidence.Pod
	// Cleared is set if a pod serves that started after the change, or if the workload's pods were crashing before it.
	Cleared bool
	// Unread is set if the change was made after the run that failed.
	Unread bool
}

// Refreshed reports whether running containers see the change. Variables and subPath mounts are set when a container starts.
func (c ConfigChange) Refreshed() bool {
	return slices.ContainsFunc(c.Keys, func(key string) bool {
		_, refreshed := c.Files(key)
		return refreshed
	})
}

// Differences says how each key changed, of those for which that is known. It shows no secret.
func (c ConfigChange) Differences() (texts []string) {
	for _, name := range c.Keys {
		show := func(key *evidence.Key) string {
			if key.Empty {
				return "empty"
			}
			return redact.Value(name, redact.Value(cmp.Or(append(c.Variables(name), name)...), key.Value))
		}
		old, now := lists.Find(c.Before, func(key evidence.Key) bool { return key.Name == name }), c.Object.Key(name)
		switch {
		case !c.Exact || len(c.Before) == 0:
		case now == nil:
			texts = append(texts, name+" was removed")
		case old == nil:
			texts = append(texts, name+" was added")
		case now.Empty:
			texts = append(texts, name+" was emptied")
		case show(old) == "" || show(now) == "":
			texts = append(texts, name+" changed")
		default:
			texts = append(texts, describeChange(name, show(old), show(now)))
		}
	}
	return texts
}

// ConfigEdits lists the changes in place that came shortly before a container's failure, or that set it apart from the pods
// that serve. Those that were made since its last run are among them.
func ConfigEdits(t *Container) (edits []ConfigChange) {
	onset := Onset(t)
	if onset.IsZero() || t.Declared != nil {
		return nil
	}
	born := t.Pod.CreationTimestamp.Time
	if t.Workload != nil {
		born = t.Workload.CreationTimestamp.Time
	}
	for _, config := range Configs(t) {
		for _, edit := range config.edits() {
			edit.sortPeers(t)
			edit.Unread = edit.Time.After(edit.readBy(t))
			switch recreated := edit.Manager == "" && !edit.Time.IsZero(); {
			case len(edit.Keys) == 0, recreated && len(edit.Holders) == 0:
			case edit.Time.IsZero(), edit.Unread:
				edits = append(edits, edit)
			case !edit.Time.After(born), edit.Time.After(onset.Add(sameMoment)):
			case ShortlyBefore(edit.Time, onset), t.Run == nil && ShortlyBefore(edit.Time, startOf(t.Pod, t.Name)),
				len(edit.Holders) > 0 && !edit.Cleared:
				edit.Cleared = edit.Cleared || len(edit.Holders) == 0 && crashedUntil(t, edit.Time)
				edits = append(edits, edit)
			}
		}
	}
	return edits
}

// ChangesRead lists the dated changes that the container's last run has read, however long ago they were made.
func ChangesRead(t *Container) (changes []ConfigChange) {
	for _, config := range Configs(t) {
		changes = append(changes, lists.Where(config.edits(), func(edit ConfigChange) bool {
			return !edit.Time.IsZero() && !edit.Time.After(edit.readBy(t))
		})...)
	}
	return changes
}

// UnreadBy reports whether a pod has a container that reads a key of the changed object, and that has run since before the change.
// A healthy pod is held without its settings, so it requests the pod's owner for them.
func (c ConfigChange) UnreadBy(cluster *Cluster, pod *evidence.Pod, key string) bool {
	spec := &pod.Spec
	if owner, owned := evidence.DirectOwner(&pod.ObjectMeta); owned && pod.Partial {
		cluster.RequestObject(owner)
		if w := cluster.Set.Workload(owner); w != nil && w.Template != nil {
			spec = &w.Template.Spec
		}
	}
	uses := lists.Where(evidence.Uses(pod.Namespace, spec), func(use evidence.Use) bool { return use.Ref == c.Ref })
	return slices.ContainsFunc(spec.Containers, func(container corev1.Container) bool {
		own := lists.Where(uses, func(use evidence.Use) bool { return use.Volume != "" || use.Container == container.Name })
		start := startOf(pod, container.Name)
		return Config{uses: own, reader: &container}.reads(key) && !start.IsZero() && start.Before(c.Time)
	})
}

// crashedUntil reports whether earlier pods of the workload were crashing up to a moment. An edit then was a try at mending that.
func crashedUntil(t *Container, moment time.Time) bool {
	t.RequestAll(evidence.KindEvent)
	return slices.ContainsFunc(t.Set.Events, func(event corev1.Event) bool {
		about := &event.InvolvedObject
		if event.Reason != "BackOff" || about.Namespace != t.Namespace || !event.FirstTimestamp.Time.Before(moment) ||
			moment.Sub(evidence.LastSeen(&event)) > evidence.RecentCrash || !t.mayConcern(event) {
			return false
		}
		_, own := evidence.WorkloadOfPod(about.Name, nil, append([]evidence.Ref{t.Top}, t.Owners...))
		return own
	})
}

// edits lists all that the object records of its past.
func (c Config) edits() (edits []ConfigChange) {
	object := c.Object
	drifted := lists.Map(object.Applied, func(key evidence.Key) string { return key.Name })
	for _, write := range object.Writes {
		edit := ConfigChange{Config: c, Keys: lists.Where(write.Keys, c.reads), Manager: write.Manager, Time: write.Time}
		if confirmed := lists.Where(edit.Keys, func(key string) bool { return slices.Contains(drifted, key) }); len(confirmed) > 0 {
			edit.Keys, edit.Exact, edit.Before = confirmed, true, object.Applied
		} else if write.Time.After(object.Created) {
			edit.Exact = len(write.Keys) == 1
		} else {
			continue
		}
		edits = append(edits, edit)
	}
	// Without managedFields, the changed keys are as undated as the removed ones.
	undated := lists.Where(drifted, func(key string) bool { return c.reads(key) && (object.Key(key) == nil || len(object.Writes) == 0) })
	edits = append(edits, ConfigChange{Config: c, Keys: undated, Exact: true, Before: object.Applied})
	if len(edits) == 1 && !object.Created.IsZero() {
		edits = append(edits, ConfigChange{Config: c, Keys: lists.Where(object.Names(), c.reads), Time: object.Created})
	}
	return edits
}

// readBy is the last moment at which the run under diagnosis can have read the keys.
func (c ConfigChange) readBy(t *Container) time.Time {
	switch running := t.Status.State.Running; {
	case t.Health == evidence.Blocked:
	case t.Run != nil && !t.Run.End.IsZero() && c.Refreshed():
		return t.Run.End
	case t.Run != nil && !t.Run.End.IsZero():
		return t.Run.Start
	case running != nil && !c.Refreshed():
		return running.StartedAt.Time
	}
	return c.Time
}

// sortPeers tells the serving pods that started before the change from those that started after it.
func (c *ConfigChange) sortPeers(t *Container) {
	if len(c.Keys) == 0 {
		return
	}
	history := t.History()
	for _, pod := range history.Serving() {
		revision, start := history.RevisionOf(pod), startOf(pod, t.Name)
		unused := revision != nil && revision.Template != nil &&
			!slices.ContainsFunc(evidence.Uses(t.Namespace, &revision.Template.Spec), func(use evidence.Use) bool { return use.Ref == c.Ref })
		switch {
		case unused || start.IsZero():
		case start.Before(cmp.Or(c.Time, Onset(t))):
			c.Holders = append(c.Holders, pod)
		case start.After(cmp.Or(c.Time, Onset(t)).Add(sameMoment)):
			c.Cleared = true
		}
	}
}

// ConfigReplacements compares by key the objects that a container reads with those that it read in their place in the baseline,
// such as two generations of kustomize's ConfigMap. It requests the earlier ones.
func ConfigReplacements(t *Container) (changes []ConfigChange) {
	base := t.History().Baseline()
	if base == nil {
		return nil
	}
	before, now := evidence.Uses(t.Namespace, &base.Template.Spec), evidence.Uses(t.Namespace, t.PodSpec)
	uses := func(all []evidence.Use, ref evidence.Ref) bool {
		return slices.ContainsFunc(all, func(use evidence.Use) bool { return use.Ref == ref })
	}
	for _, config := range Configs(t) {
		replaced := lists.Where(before, func(old evidence.Use) bool {
			gone := !uses(now, old.Ref)
			old.Name = config.Name
			return gone && slices.Contains(config.uses, old)
		})
		if len(replaced) == 0 || uses(before, config.Ref) {
			continue
		}
		earlier := slices.MaxFunc(replaced, func(a, b evidence.Use) int {
			return sharedStart(a.Name, config.Name) - sharedStart(b.Name, config.Name)
		})
		t.RequestObject(earlier.Ref)
		if old := t.Set.Keys(earlier.Ref); old != nil {
			keys := lists.Where(lists.Distinct(slices.Concat(old.Names(), config.Object.Names())), func(name string) bool {
				return config.reads(name) && differ(old.Key(name), config.Object.Key(name))
			})
			changes = append(changes, ConfigChange{Config: config, Keys: keys, Exact: true, Before: old.Keys})
		}
	}
	return lists.Where(changes, func(change ConfigChange) bool { return len(change.Keys) > 0 })
}

func sharedStart(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

// differ reports whether two keys, which may be nil, are known to have different values.
func differ(a, b *evidence.Key) bool {
	if a == nil || b == nil || a.Empty || b.Empty {
		return a == nil || b == nil || a.Empty != b.Empty
	}
	known := func(key *evidence.Key) string { return key.Value + key.Digest }
	return known(a) != "" && known(b) != "" && known(a) != known(b)
}

// SameProgram reports whether the container's image and settings in the pod spec are those that ran before a change:
// in pods that still serve, or in a revision that had been rolled out for some time by then.
func SameProgram(t *Container, change time.Time) bool {
	history := t.History()
	if len(OtherDigests(t)) > 0 {
		return false
	}
	if history.Own < 0 {
		return t.Pod.CreationTimestamp.Add(sameMoment).Before(change) || len(history.Serving()) > 0
	}
	own, base := history.Revisions[history.Own], history.Baseline()
	return base != nil && equality.Semantic.DeepEqual(base.Template.Spec, own.Template.Spec) ||
		slices.ContainsFunc(history.Serving(), func(pod *evidence.Pod) bool { return history.MadeFrom(pod, own) }) ||
		own.CreationTimestamp.Add(sameMoment).Before(change) && (base == nil || len(history.Serving()) == 0)
}
