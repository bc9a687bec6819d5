package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// hook returns the DeploymentConfig's lifecycle hook that the pod runs, or nil.
func (s *suspect) hook() *evidence.Hook { return s.workload.HookOf(&s.pod.Pod) }

// templateContainer names the container of the workload's template that the suspect's was made from.
func (s *suspect) templateContainer() string {
	if hook := s.hook(); hook != nil {
		return hook.ContainerName
	}
	return s.container.Name
}

// withHook gives a hook's container the hook's command and variables, so that checks can change those as they do any other.
func (s *suspect) withHook(spec *corev1.PodSpec) *corev1.PodSpec {
	hook := s.hook()
	if hook == nil {
		return spec
	}
	spec = spec.DeepCopy()
	if container := evidence.Container(spec, hook.ContainerName); container != nil {
		container.Command, container.Args = slices.Clone(hook.Command), nil
		for _, own := range hook.Env {
			fix.SetVariable(container, *own.DeepCopy())
		}
	}
	return spec
}

// ignoredHook reports whether the pod is a failed hook that its rollout went on without.
func (s *suspect) ignoredHook() bool {
	hook := s.hook()
	if hook == nil || !hook.Ignored || !ended(s.pod) || slices.Contains(s.set.Targets, s.pod.Ref()) {
		return false
	}
	s.note(v1.NoteUnchecked, "The %s hook of %s failed, which its failurePolicy ignores. For the cause: %s",
		hook.Stage, s.top, s.Shell.Plugin("", s.pod.Namespace, append(slices.Clone(s.Input), s.pod.Ref().String())...))
	return true
}

// explainHook says that it is a hook that fails, and not the application.
func (c *claim) explainHook() {
	pod := c.about.pod
	if stage, ok := strings.CutPrefix(pod.Labels[evidence.LabelHookType], "hook-"); ok {
		c.explain("This is in the %s hook of rollout %s, which runs in a pod of its own.", stage, code(rollsOut(pod)))
	}
	if hook := c.about.hook(); hook != nil && c.Cause == v1.EnvMissing {
		if container := evidence.Container(c.about.spec(), hook.ContainerName); container != nil && len(container.EnvFrom) > 0 {
			c.explain("A hook gets its container's env, but not its envFrom.")
		}
	}
}

// hookFixes keeps the fixes that reach a hook's pod, as changes to the DeploymentConfig. For the others it says where to make them.
func (c *claim) hookFixes(hook *evidence.Hook) []fix.Fix {
	var fixes []fix.Fix
	for _, f := range c.fixes {
		if adapted, ok := c.about.adaptToHook(f, hook); ok {
			fixes = append(fixes, adapted)
		} else {
			c.advise("In the hook, at spec.strategy.%s.%s.execNewPod: %s.", hook.Params, hook.Stage, f.Title)
		}
	}
	return fixes
}

// adaptToHook moves a change of the hook's own command or variables into the hook. Of the template, a hook's pod gets its container's image, env,
// resources and security context, but not its envFrom, so the fix may change nothing else.
func (s *suspect) adaptToHook(f fix.Fix, hook *evidence.Hook) (fix.Fix, bool) {
	template := &s.template().Spec
	wanted, spec := cmp.Or(f.Spec, s.spec()).DeepCopy(), template.DeepCopy()
	changed, container := evidence.Container(wanted, hook.ContainerName), evidence.Container(spec, hook.ContainerName)
	if changed == nil || container == nil {
		return f, false
	}
	for i, own := range hook.Env {
		now := entryNamed(changed, own.Name)
		if now == nil || slices.ContainsFunc(f.Variables, func(variable fix.Variable) bool { return variable.Name == own.Name }) {
			return f, false // the hook's own value would win
		}
		if !equality.Semantic.DeepEqual(*now, own) {
			if !fix.Printable(own.Name, own.Value) {
				return f, false
			}
			f.Steps = append(slices.Clone(f.Steps), fix.SetHookVariable{Hook: *hook, Index: i, To: *now})
		}
		if before := entryNamed(container, own.Name); before != nil {
			fix.SetVariable(changed, *before)
		} else {
			fix.UnsetVariable(changed, own.Name)
		}
	}
	if command := slices.Concat(changed.Command, changed.Args); !slices.Equal(command, hook.Command) {
		if line := strings.Join(slices.Concat(hook.Command, command), " "); redact.Text(line) != line || strings.Contains(line, evidence.Masked) {
			return f, false
		}
		f.Steps = append(slices.Clone(f.Steps), fix.SetHookCommand{Hook: *hook, Command: command})
	}
	changed.Command, changed.Args = container.Command, container.Args
	container.Image, container.Env, container.Resources, container.SecurityContext = changed.Image, changed.Env, changed.Resources, changed.SecurityContext
	spec.SecurityContext, spec.ImagePullSecrets, spec.NodeSelector = wanted.SecurityContext, wanted.ImagePullSecrets, wanted.NodeSelector
	if len(f.Variables) > 0 || !equality.Semantic.DeepEqual(spec, template) {
		f.Caveats = append(slices.Clone(f.Caveats), fmt.Sprintf("The hook gets this from container %s, so the application's pods get it too.", hook.ContainerName))
	} else if len(f.Steps) == 0 {
		return f, false
	}
	f.Spec, f.Restart = spec, true
	return f, equality.Semantic.DeepEqual(spec, wanted)
}
