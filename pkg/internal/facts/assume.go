package facts

import (
	"cmp"
	"encoding/json"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// WithSpec is the container as a fix would leave its pod spec, which may be nil for no change. Its runs and events stay as they are.
func (t *Container) WithSpec(spec *corev1.PodSpec) *Container {
	target, changed := *t.Target, *t
	target.PodSpec = cmp.Or(spec, t.EditableSpec())
	if template := t.Template(); template != nil {
		workload := *t.Workload
		workload.Template = &corev1.PodTemplateSpec{ObjectMeta: template.ObjectMeta, Spec: *target.PodSpec}
		target.Workload = &workload
	}
	changed.Target, changed.Spec = &target, cmp.Or(evidence.Container(target.PodSpec, t.Name), t.Spec)
	return &changed
}

// NeverRan reports whether no container of the target has run, so that a fault which stops any start may still lie ahead.
func NeverRan(t *Target) bool {
	if t.Pod == nil {
		return true
	}
	for _, status := range evidence.Statuses(&t.Pod.Pod) {
		if status.State.Waiting == nil || status.LastTerminationState.Terminated != nil {
			return false
		}
	}
	return t.Pod.Status.Phase == corev1.PodPending
}

// EachContainer points at the init containers and then at the others, for a fix to change them.
func EachContainer(spec *corev1.PodSpec) (all []*corev1.Container) {
	for _, list := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// Merge returns a pod spec with the changes of two fixes, each of which starts from the first spec or is nil.
func Merge(before, one, other *corev1.PodSpec) (*corev1.PodSpec, error) {
	from, fromErr := json.Marshal(before)
	to, toErr := json.Marshal(cmp.Or(other, before))
	patch, err := strategicpatch.CreateTwoWayMergePatch(from, to, corev1.PodSpec{})
	if err := errors.Join(fromErr, toErr, err); err != nil {
		return nil, err
	}
	return fix.ApplyPatch(cmp.Or(one, before), patch)
}
