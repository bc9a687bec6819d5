package fix

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// changeTemplate adds the commands that give the workload the fix's spec and variables.
// It reports false if that cannot be done.
func (p *plan) changeTemplate(f Fix) bool {
	if f.Spec == nil && len(f.Variables) == 0 {
		return true
	}
	before := p.target.Spec
	after := cmp.Or(f.Spec, before).DeepCopy()
	supplied, ok := p.supplyVariables(f, after)
	if !ok {
		return false
	}
	forward, err := difference(before, after)
	if err != nil || forward.discloses() {
		return false
	}
	if len(forward) == 0 {
		return true
	}
	if !p.pauseTriggers(before, after) {
		return false
	}
	sourceOnly := p.sourceOnly()
	if sourceOnly || p.warnIfManaged() {
		p.yaml = forward.within(p.target.Kind).yaml()
		if strings.Contains(p.yaml, "$patch: delete") || strings.Contains(p.yaml, ": null\n") {
			p.caveat("In the YAML, what is null or marked `$patch: delete` is to be removed.")
		}
	}
	if sourceOnly {
		return true
	}

	switch commands, ok := p.setEnv(before, after, supplied); {
	case ok:
		p.commands = append(p.commands, commands...)
	case p.target.Name == "":
		return false
	default:
		p.commands = append(p.commands, p.patch(forward, true)...)
	}
	p.undoTemplate(after)
	// Any image trigger, even a paused one, has a DeploymentConfig roll out a new image.
	p.rolledOut = p.target.Workload != nil && len(p.target.Workload.Triggers) > 0 &&
		!slices.EqualFunc(before.Containers, after.Containers, func(a, b corev1.Container) bool { return a.Image == b.Image })
	p.rollOut()
	return true
}

func (p *plan) undoTemplate(after *corev1.PodSpec) {
	backward, err := difference(after, p.target.Spec)
	if err != nil || backward.discloses() || p.target.Name == "" {
		p.undo = nil // half an undo would leave the workload pointing at what was deleted
		return
	}
	commands, ok := p.setEnv(after, p.target.Spec, supply{})
	if !ok {
		commands = p.patch(backward, false)
	}
	p.undoWith(commands...)
}

// patch applies a patch of the pod spec. Pods and Jobs refuse one, and so are made anew with it.
func (p *plan) patch(patch tree, once bool) []string {
	t := p.target
	patch = patch.within(t.Kind)
	if t.Kind != evidence.KindPod && t.Kind != evidence.KindJob {
		return []string{continued(p.cli("patch", t.String()), "-p "+Quote(patch.json()))}
	}

	var commands []string
	if uid := p.uid(); once && uid != "" {
		// The new object has another uid, so a second paste stops here and does not run the work again.
		commands = append(commands, `test "$(`+p.cli("get", t.String(), "-o", "jsonpath={.metadata.uid}")+`)" = `+Quote(uid))
	}
	if t.Kind == evidence.KindPod {
		patch.remove("spec", "ephemeralContainers")
	} else {
		patch.remove("spec", "selector")
		patch.remove("spec", "manualSelector")
		for _, label := range []string{"controller-uid", "batch.kubernetes.io/controller-uid"} {
			patch.remove("metadata", "labels", label)
			patch.remove("spec", "template", "metadata", "labels", label)
		}
	}
	p.caveat("A " + t.Kind + " cannot be changed, so this deletes it and creates it anew. Its logs and emptyDir files go with it.")
	local := Shell{CLI: p.shell.CLI}.Command("", "patch", "--local", "-f", "-", "-o", "json", "-p", patch.json())
	return append(commands, continued(p.cli("get", t.String(), "-o", "json")+" |", local+" |", p.cli("replace", "--force", "-f", "-")))
}

func (p *plan) uid() string {
	switch t := p.target; {
	case t.Workload != nil:
		return string(t.Workload.UID)
	case t.Kind == evidence.KindPod && len(t.Pods) > 0:
		return string(t.Pods[0].UID)
	default:
		return ""
	}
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
