package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// hookOffers keeps the fixes that reach a hook's pod, as changes to the DeploymentConfig. For the others it says where to make them.
func (f *Finding) hookOffers() (offers []fix.Fix) {
	hook := f.Target.Hook()
	for _, offer := range f.Offers {
		if adapted, ok := adaptToHook(f.Target, offer); ok {
			offers = append(offers, adapted)
		} else {
			f.Advise("In the hook, at spec.strategy.%s.%s.execNewPod: %s.", hook.Params, hook.Stage, offer.Title)
		}
	}
	return offers
}

// adaptToHook moves a change of the hook's own command or variables into the hook. Of the template, a hook's pod gets
// its container's image, env, resources and security context, but not its envFrom, so the fix may change nothing else.
func adaptToHook(t *facts.Container, f fix.Fix) (fix.Fix, bool) {
	hook, template := t.Hook(), &t.Template().Spec
	wanted, spec := cmp.Or(f.Spec, t.EditableSpec()).DeepCopy(), template.DeepCopy()
	changed, container := evidence.Container(wanted, hook.ContainerName), evidence.Container(spec, hook.ContainerName)
	f.Steps = slices.Clone(f.Steps)
	if changed == nil || container == nil || !moveVariables(&f, hook, changed, container) {
		return f, false
	}
	if command := slices.Concat(changed.Command, changed.Args); !slices.Equal(command, hook.Command) {
		if line := strings.Join(slices.Concat(hook.Command, command), " "); redact.Text(line) != line || strings.Contains(line, evidence.Masked) {
			return f, false
		}
		f.Steps = append(f.Steps, fix.SetHookCommand{Hook: *hook, Command: command})
	}
	changed.Command, changed.Args = container.Command, container.Args
	container.Image, container.Env = changed.Image, changed.Env
	container.Resources, container.SecurityContext = changed.Resources, changed.SecurityContext
	spec.SecurityContext, spec.ImagePullSecrets, spec.NodeSelector = wanted.SecurityContext, wanted.ImagePullSecrets, wanted.NodeSelector
	if len(f.Variables) > 0 || !equality.Semantic.DeepEqual(spec, template) {
		shared := fmt.Sprintf("The hook gets this from container %s, so the application's pods get it too.", hook.ContainerName)
		f.Caveats = append(slices.Clone(f.Caveats), shared)
	} else if len(f.Steps) == 0 {
		return f, false
	}
	f.Spec, f.Restart = spec, true
	return f, equality.Semantic.DeepEqual(spec, wanted)
}

// moveVariables turns changes to the hook's own variables into steps, and gives the changed container the template's back.
// It reports false if that cannot be done.
func moveVariables(f *fix.Fix, hook *evidence.Hook, changed, inTemplate *corev1.Container) bool {
	for i, own := range hook.Env {
		now := facts.EnvEntry(changed, own.Name)
		if now == nil || slices.ContainsFunc(f.Variables, func(variable fix.Variable) bool { return variable.Name == own.Name }) {
			return false // the hook's own value would win
		}
		if !equality.Semantic.DeepEqual(*now, own) {
			if !redact.Printable(own.Name, own.Value) {
				return false
			}
			f.Steps = append(f.Steps, fix.SetHookVariable{Hook: *hook, Index: i, To: *now})
		}
		if before := facts.EnvEntry(inTemplate, own.Name); before != nil {
			fix.SetVariable(changed, *before)
		} else {
			fix.UnsetVariable(changed, own.Name)
		}
	}
	return true
}
