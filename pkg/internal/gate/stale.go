package gate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// staleNotes tell of the ConfigMaps and Secrets that have changed under pods which have not started again since.
func (ch *changes) staleNotes(c *cache, shell fix.Shell) (notes []v1.Note) {
	for ref, o := range ch.before {
		old, isPod := o.(*cachedPod)
		now, exists := c.objects[ref].(*cachedPod)
		if !isPod || !exists || now.UID != old.UID || !now.isServing() || endedRunsOf(now) != endedRunsOf(old) {
			continue
		}
		uses := lists.Where(evidence.Uses(now.Namespace, &now.Spec), func(use evidence.Use) bool { return ch.changedKey(c, use) })
		for _, same := range lists.GroupBy(uses, func(use evidence.Use) evidence.Ref { return use.Ref }) {
			notes = lists.AppendNew(notes, staleNote(ch.top(old), &now.Spec, same, shell))
		}
	}
	slices.SortFunc(notes, func(a, b v1.Note) int { return strings.Compare(a.Text, b.Text) })
	return notes
}

// changedKey reports whether what a pod takes from a ConfigMap or Secret is not what it was.
func (ch *changes) changedKey(c *cache, use evidence.Use) bool {
	now, exists := c.objects[use.Ref].(*cachedRelated)
	if !exists || !ch.changed[use.Ref] {
		return false
	}
	var keys map[string]digest
	if old, existed := ch.before[use.Ref].(*cachedRelated); existed {
		keys = old.keys
	}
	return now.keys[use.Key] != keys[use.Key] || use.Key == "" && !maps.Equal(now.keys, keys)
}

func staleNote(owner evidence.Ref, spec *corev1.PodSpec, uses []evidence.Use, shell fix.Shell) v1.Note {
	effect := "Its mounted files will follow, but the program may read them only when it starts"
	if slices.ContainsFunc(uses, func(use evidence.Use) bool { return use.Volume == "" || mountsSubPath(spec, use.Volume) }) {
		effect = "They keep the old values, and the new ones are untested"
	}
	text := fmt.Sprintf("%s has changed, but the pods of %s have not been replaced. %s.",
		prose.Named(uses[0].Kind, uses[0].Name), owner, effect)
	switch owner.Kind {
	case evidence.KindDeployment, evidence.KindStatefulSet, evidence.KindDaemonSet:
		text += fmt.Sprintf(" To replace them: `%s`.", shell.Command(owner.Namespace, "rollout", "restart", owner.String()))
	case evidence.KindDeploymentConfig:
		shell.CLI = fix.OC
		text += fmt.Sprintf(" To replace them: `%s`.", shell.Command(owner.Namespace, "rollout", "latest", owner.String()))
	}
	return v1.Note{Code: v1.NoteStale, Text: text}
}

func mountsSubPath(spec *corev1.PodSpec, volume string) bool {
	return slices.ContainsFunc(evidence.Containers(spec), func(container corev1.Container) bool {
		return slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool {
			return mount.Name == volume && mount.SubPath+mount.SubPathExpr != ""
		})
	})
}
