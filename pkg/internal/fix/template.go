package fix

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// changeTemplate adds the operations that give the workload the fix's spec and variables.
// It reports false if that cannot be done.
func (p *planner) changeTemplate(f Fix) bool {
	if f.Spec == nil && len(f.Variables) == 0 {
		return true
	}
	before := p.Target.Spec
	after := cmp.Or(f.Spec, before).DeepCopy()
	supplied, ok := p.supplyVariables(f, after)
	if !ok {
		return false
	}
	forward, err := difference(before, after)
	if err != nil || len(forward) == 0 {
		return err == nil
	}
	if !p.pauseTriggers(before, after) {
		return false
	}
	p.Before, p.After, p.SourceOnly = before, after, p.sourceOnly() || p.repeatsWork()
	if p.SourceOnly || p.warnIfManaged() {
		p.ManifestPatch = forward.within(p.Target.Kind).json()
		if text := toYAML(p.ManifestPatch); strings.Contains(text, "$patch: delete") || strings.Contains(text, ": null\n") {
			p.caveat("In the YAML, what is null or marked `$patch: delete` is to be removed.")
		}
	}
	return p.SourceOnly || p.applyTemplate(forward, supplied)
}

// applyTemplate adds the operations that take the target from Before to After and roll that out.
func (p *planner) applyTemplate(forward tree, supplied variableSource) bool {
	t := p.Target
	operation := t.templateOperation(p.Before, p.After, forward, supplied)
	if _, isSetEnv := operation.(SetEnv); !isSetEnv && (t.Name == "" || len(supplied.values) > 0) {
		return false // a patch needs to know the workload's kind, and every value
	}
	if _, recreates := operation.(Recreate); recreates {
		if p.requireTargetUnchanged() && t.Kind == evidence.KindJob && t.Workload.Holds("Failed") == nil {
			p.require(Precondition{Of: t.Ref, Template: "{.status.succeeded}"}) // it may yet finish, with no change to its spec
		}
		p.warnOfLoss()
	}
	if backward, err := difference(p.After, p.Before); err == nil && t.Name != "" {
		p.add(operation, t.templateOperation(p.After, p.Before, backward, variableSource{}))
	} else {
		p.add(operation)
		p.Undo = nil // half an undo would leave the workload pointing at what was deleted
	}
	// Any image trigger, even a paused one, has a DeploymentConfig roll out a new image.
	p.rolledOut = t.Workload != nil && len(t.Workload.Triggers) > 0 &&
		!slices.EqualFunc(p.Before.Containers, p.After.Containers, func(a, b corev1.Container) bool { return a.Image == b.Image })
	p.rollOut()
	return true
}

// templateOperation changes the target's pod spec. The patch is the difference of the two specs.
func (t Target) templateOperation(from, to *corev1.PodSpec, patch tree, supplied variableSource) Operation {
	patch = patch.within(t.Kind)
	if env, ok := t.envChange(from, to, supplied); ok {
		return env
	}
	if t.immutable() && !t.changesInPlace(from, to) {
		return recreate(t.Ref, patch)
	}
	return Patch{types.StrategicMergePatchType, patch.json()}
}

// PatchTo is the patch that gives the target a pod spec. It may hold secrets.
func (p Plan) PatchTo(spec *corev1.PodSpec) (Patch, error) {
	patch, err := difference(p.Before, spec)
	return Patch{types.StrategicMergePatchType, patch.within(p.Target.Kind).json()}, err
}

// SetVariable replaces a container's entry of that name in place, or else appends it.
func SetVariable(container *corev1.Container, entry corev1.EnvVar) {
	replaced := false
	for i := range container.Env {
		if container.Env[i].Name == entry.Name {
			container.Env[i], replaced = entry, true
		}
	}
	if !replaced {
		container.Env = append(container.Env, entry)
	}
}

// UnsetVariable removes a container's entries of that name.
func UnsetVariable(container *corev1.Container, name string) {
	container.Env = slices.DeleteFunc(container.Env, func(entry corev1.EnvVar) bool { return entry.Name == name })
}

// FromKey is a variable that takes its value from a key of a Secret or ConfigMap.
func FromKey(name string, source evidence.Ref, key string) corev1.EnvVar {
	object := corev1.LocalObjectReference{Name: source.Name}
	from := &corev1.EnvVarSource{ConfigMapKeyRef: &corev1.ConfigMapKeySelector{LocalObjectReference: object, Key: key}}
	if source.Kind == evidence.KindSecret {
		from = &corev1.EnvVarSource{SecretKeyRef: &corev1.SecretKeySelector{LocalObjectReference: object, Key: key}}
	}
	return corev1.EnvVar{Name: name, ValueFrom: from}
}
