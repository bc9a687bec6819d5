// Package rollouts finds the cause behind an OpenShift DeploymentConfig's rollout that has stopped.
package rollouts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/admission"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

func init() {
	causes.RegisterChecks(causes.Check{Skip: superseded}, causes.Check{Skip: ignoredHook})
	causes.RegisterChecks(causes.Check{Stage: causes.Rollout, Pod: deployerFailed})
}

// ended reports whether a pod that runs once has failed. Some saved input shows its container's state, and no phase.
func ended(p *facts.Pod) bool {
	return p.Status.Phase == corev1.PodFailed || slices.ContainsFunc(p.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Terminated != nil && status.State.Terminated.ExitCode != 0
	})
}

func isDeployer(pod *evidence.Pod) bool {
	return facts.RolloutOf(pod.Labels) != "" && pod.Labels[evidence.LabelHookType] == ""
}

// superseded reports whether a deployer or hook pod need not be reported: a later rollout has been made,
// or the pods or the hook that it waited for are still there to be diagnosed.
func superseded(p *facts.Pod) bool {
	rollout := facts.RolloutOf(p.Labels)
	if rollout == "" || !ended(p) {
		return false
	}
	if w := p.Workload; w != nil && w.Revision > 0 && !strings.HasSuffix(rollout, fmt.Sprint("-", w.Revision)) {
		return !p.Named()
	}
	return isDeployer(p.Pod) && slices.ContainsFunc(p.Set.Pods, func(pod *evidence.Pod) bool {
		hook := p.Workload.HookOf(&pod.Pod)
		return pod != p.Pod && !pod.ContextOnly && p.Troubled(pod) && (hook == nil || !hook.Ignored) &&
			slices.Contains(p.Set.Owners(&pod.ObjectMeta), p.Ref(evidence.KindReplicationController, rollout))
	})
}

// ignoredHook reports, with a note, whether the pod is a failed hook that its rollout went on without.
func ignoredHook(p *facts.Pod) bool {
	hook := p.Hook()
	if hook == nil || !hook.Ignored || !ended(p) || p.Named() {
		return false
	}
	p.Note(v1.NoteUnchecked, "The %s hook of %s failed, which its failurePolicy ignores. For the cause: %s",
		hook.Stage, p.Top, p.DiagnoseCommand(p.Pod.Ref()))
	return true
}

// What a deployer says when a hook fails.
var (
	failedHook  = lazy.Regexp(`the (pre|mid|post) hook failed`)
	refusedHook = lazy.Regexp(`couldn't create lifecycle pod for .*(?:is forbidden|is invalid|denied the request)`)
)

// deployerFailed covers the pod that is left when a rollout has failed and its pods were scaled away.
// It is not the application, so its own exit code says nothing. A hook's pod runs the application's image, and is judged as any other.
func deployerFailed(p *facts.Pod) *causes.Candidate {
	rollout := facts.RolloutOf(p.Labels)
	if rollout == "" && p.Partial {
		return hookRefused(p.Target, p.NotableLines()) // a log on its own may be a deployer's
	}
	if !isDeployer(p.Pod) || !ended(p) {
		return nil
	}
	log := p.NotableLines()
	hookLine := ptr.Deref(lists.Find(log, failedHook.Matches), "")
	if hookLine != "" {
		ref := p.Ref(evidence.KindPod, rollout+"-hook-"+failedHook.Find(hookLine))
		p.RequestObject(ref)
		if hook := p.Set.Pod(ref.Namespace, ref.Name); hook != nil && !isDeployer(hook) {
			if found := rank.Pod(facts.NewPod(p.Cluster, hook)); len(found) > 0 {
				return found[0]
			}
		}
	}
	w := facts.NewRevision(p.Target, requestController(p, rollout))
	c := hookRefused(w.Target, log)
	if c == nil && hookLine != "" { // its pod is gone, or it only tags images
		c = causes.New(w, v1.Unknown, causes.NoCause, "status/rollout-hook", "The %s hook of rollout %#q failed, and has left no pod.",
			failedHook.Find(hookLine), rollout).Explain("The deployer says: %s.", causes.Inline(hookLine)).QuoteLog(log...)
	} else if c == nil {
		c = rolloutFailed(w, log)
	}
	c.Target.Replicas = p.Replicas
	return c
}

// requestController returns a rollout's ReplicationController or, until that is read, one with the DeploymentConfig's template.
func requestController(p *facts.Pod, name string) *evidence.Workload {
	ref := p.Ref(evidence.KindReplicationController, name)
	p.RequestObject(ref)
	return cmp.Or(p.Set.Workload(ref), &evidence.Workload{
		TypeMeta: metav1.TypeMeta{Kind: ref.Kind}, ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: name},
		Template: p.Template(), Partial: true,
	})
}

// hookRefused covers a hook whose pod could not be created, which only the deployer's log tells of.
func hookRefused(t *facts.Target, log []string) *causes.Candidate {
	line := lists.Find(log, refusedHook.Matches)
	if line == nil {
		return nil
	}
	return admission.Refused(t, facts.Message{Source: v1.SourceLog, Text: *line}).
		Explain("The pod that was refused is that of the rollout's %s hook.", cmp.Or(failedHook.Find(*line), "lifecycle"))
}
