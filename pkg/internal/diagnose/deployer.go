package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// rollsOut returns the ReplicationController that a deployer or hook pod works for, or "".
func rollsOut(pod *evidence.Pod) string { return pod.Labels[evidence.LabelDeployerFor] }

// ended reports whether a pod that runs once has failed. Some saved input shows its container's state, and no phase.
func ended(pod *evidence.Pod) bool {
	return pod.Status.Phase == corev1.PodFailed || slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Terminated != nil && status.State.Terminated.ExitCode != 0
	})
}

// superseded reports whether a deployer or hook pod need not be reported: a later rollout has been made,
// or the pods or the hook that it waited for are still there to speak for themselves.
func (s *suspect) superseded() bool {
	controller := rollsOut(s.pod)
	if controller == "" || !ended(s.pod) {
		return false
	}
	if s.workload != nil && s.workload.Revision > 0 && !strings.HasSuffix(controller, "-"+strconv.FormatInt(s.workload.Revision, 10)) {
		return !slices.Contains(s.set.Targets, s.pod.Ref())
	}
	return !isHook(s.pod) && slices.ContainsFunc(s.set.Pods, func(pod *evidence.Pod) bool {
		hook := s.workload.HookOf(&pod.Pod)
		return pod != s.pod && !pod.ContextOnly && s.troubled(pod) && (hook == nil || !hook.Ignored) &&
			slices.Contains(s.set.Owners(&pod.ObjectMeta), s.ref(evidence.KindReplicationController, controller))
	})
}

func isHook(pod *evidence.Pod) bool { return pod.Labels[evidence.LabelHookType] != "" }

// failedDeployer covers the pod that is left when a DeploymentConfig's rollout has failed and its pods were scaled away.
// It is not the application, so its own exit code says nothing. A hook pod runs the application's image, and is judged as any other.
func failedDeployer(s *suspect) *claim {
	if s.pod.Partial && rollsOut(s.pod) == "" {
		return s.hookRefused(s.lastWords()) // a log on its own may be a deployer's
	}
	if rollsOut(s.pod) == "" || isHook(s.pod) || !ended(s.pod) {
		return nil
	}
	log := s.lastWords()
	if c := s.failedHook(log); c != nil {
		return c
	}
	ref := s.ref(evidence.KindReplicationController, rollsOut(s.pod))
	s.read(ref)
	controller := s.set.Workload(ref)
	if controller == nil {
		controller = &evidence.Workload{TypeMeta: metav1.TypeMeta{Kind: ref.Kind}, ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: ref.Name}, Partial: true}
		controller.Template = s.template()
	}
	stand := s.suspectWorkload(controller)
	stand.owners, stand.top, stand.workload = s.owners, s.top, s.workload
	c := cmp.Or(stand.hookRefused(log), stand.podlessHook(rollsOut(s.pod), log))
	if c == nil {
		c = stand.failedRollout(controller, log)
	}
	c.about.replicas = s.replicas
	return c
}

// What a deployer says when a hook fails, and when the new pods do not become ready.
var (
	abortingHook     = lazy.Regexp(`the (pre|mid|post) hook failed`)
	refusedHook      = lazy.Regexp(`couldn't create lifecycle pod for .*(?:is forbidden|is invalid|denied the request)`)
	readinessTimeout = lazy.Regexp(`timed out waiting|took longer than|update acceptor rejected`)
)

// failedHook diagnoses the hook that a deployer's log blames, when the deployer alone was asked about.
func (s *suspect) failedHook(deployerLog []string) *claim {
	stage := abortingHook.Find(strings.Join(deployerLog, "\n"))
	if stage == "" {
		return nil
	}
	ref := s.ref(evidence.KindPod, rollsOut(s.pod)+"-hook-"+stage)
	s.read(ref)
	if pod := s.set.Pod(ref.Namespace, ref.Name); pod != nil {
		if claims := s.suspectPod(pod, []*evidence.Pod{pod}).examine(); len(claims) > 0 {
			return claims[0]
		}
	}
	return nil
}

// hookRefused covers a hook whose pod could not be created, which only the deployer's log tells of.
func (s *suspect) hookRefused(deployerLog []string) *claim {
	i := slices.IndexFunc(deployerLog, refusedHook.Matches)
	if i < 0 {
		return nil
	}
	return s.refusalClaim(message{source: v1.SourceLog, text: deployerLog[i]}).
		explain("The pod that was refused is that of the rollout's %s hook.", cmp.Or(abortingHook.Find(deployerLog[i]), "lifecycle"))
}

// podlessHook covers a failed hook whose pod is gone, or that only tags images.
func (s *suspect) podlessHook(rollout string, deployerLog []string) *claim {
	i := slices.IndexFunc(deployerLog, abortingHook.Matches)
	if i < 0 {
		return nil
	}
	return s.claim(v1.Unknown, v1.Low, "status/rollout-hook", "The %s hook of rollout %s failed, and has left no pod.", abortingHook.Find(deployerLog[i]), code(rollout)).
		explain("The deployer says: %s.", quoted(deployerLog[i])).quoteLog(deployerLog...)
}

// awaitsRollout reports whether a DeploymentConfig's template has changed since its latest revision, and nothing rolls that out.
func (s *suspect) awaitsRollout(latest *evidence.Workload) bool {
	return s.top.Kind == evidence.KindDeploymentConfig && s.template() != nil && s.workload.ManualRollout && !s.workload.Partial &&
		latest.Template != nil && !latest.Partial && len(differences(&latest.Template.Spec, &s.template().Spec)) > 0
}

// notRolledOut covers a DeploymentConfig whose latest rollout was cancelled, or that never had one.
func (s *suspect) notRolledOut(w *evidence.Workload) *claim {
	config := cmp.Or(s.workload, w)
	if config.Ready >= config.Desired {
		s.note(v1.NoteUnchecked, "Rollout %d of %s was cancelled, so its pods are those of an earlier one.", config.Revision, s.top)
		return nil
	}
	c := s.claim(v1.Unknown, v1.Medium, "status/not-rolled-out", "Rollout %d was cancelled, and no other has been started.", config.Revision)
	if config.Revision == 0 {
		c.Summary = "It has never been rolled out, and has no trigger that would start a rollout."
	} else if broken := s.first(templateBreaksContract); broken != nil {
		return broken.explain("Rollout %d was cancelled; this is from the template.", config.Revision)
	}
	return c.offer(fix.Fix{Title: "start a rollout", Restart: true, Guess: true, Caveats: []string{"This assumes that it is meant to run as its template is now."}})
}

func (s *suspect) template() *corev1.PodTemplateSpec {
	if s.workload == nil {
		return nil
	}
	return s.workload.Template
}

// failedRollout explains a rollout from the events that its pods left behind, and from its template.
func (s *suspect) failedRollout(controller *evidence.Workload, deployerLog []string) *claim {
	if revisions := s.revisions(); controller.Kind == evidence.KindDeploymentConfig && len(revisions) > 0 {
		controller = revisions[0]
	}
	s.readAll(evidence.KindEvent)
	c := s.judgeRemains(controller)
	if c == nil && containsAny(controller.Annotations["openshift.io/deployment.status-reason"], "unable to create deployer pod") {
		return s.claim(v1.CreateDenied, v1.Medium, "status/deployer-denied", "Rollout %s failed because its deployer pod could not be created. The events that said why have expired.", code(controller.Name)).
			advise("A quota is the usual reason. The deployer's requests and limits come from spec.strategy.resources.").next("describe", "resourcequota")
	}
	if last := len(deployerLog) - 1; c == nil && last >= 0 && !readinessTimeout.Matches(deployerLog[last]) {
		c = s.claim(v1.Unknown, v1.Low, "status/deployer-failed", "Rollout %s failed in its deployer pod: %s.", code(controller.Name), quoted(deployerLog[last]))
	} else if c == nil || c.Cause == v1.Unknown {
		crashed := c != nil
		c = s.claim(v1.Unknown, v1.Low, "status/rollout-failed", "Rollout %s failed because its pods %s. They have been scaled away, with their logs.",
			code(controller.Name), either(crashed, "kept crashing", "did not become ready"))
		c.advise("Roll out again, and diagnose while the new pods exist: %s && %s",
			s.Shell.OC(s.pod.Namespace, "rollout", "latest", s.top.String()), s.Shell.Plugin("gate", s.pod.Namespace, s.top.String()))
	} else {
		c.explain("The rollout failed, and its pods have been scaled away; this is from their events and template.")
	}
	for _, line := range deployerLog {
		c.cite(v1.SourceLog, "deployer: %s", line)
	}
	return c
}

func (s *suspect) judgeRemains(controller *evidence.Workload) *claim {
	if event := lastEvent(s.set.EventsOf(controller.Kind, &controller.ObjectMeta), "FailedCreate", "SuccessfulCreate"); event != nil && event.Reason == "FailedCreate" {
		wanting := *controller
		wanting.Desired = wanting.Current + 1
		return s.suspectWorkload(&wanting).createDenied(&wanting)
	}
	ghost := s.suspectWorkload(controller)
	ghost.owners, ghost.top, ghost.workload = append([]evidence.Ref{controller.Ref()}, s.top), s.top, s.workload
	ghost.events = lists.Where(s.set.Events, func(event corev1.Event) bool {
		about := event.InvolvedObject
		suffix, ours := strings.CutPrefix(about.Name, controller.Name+"-")
		return about.Kind == evidence.KindPod && about.Namespace == controller.Namespace && ours && suffix != "deploy" && !strings.Contains(suffix, "-")
	})
	slices.SortStableFunc(ghost.events, func(a, b corev1.Event) int { return evidence.LastSeen(&a).Compare(evidence.LastSeen(&b)) })
	if claims := ghost.examine(); len(claims) > 0 {
		return claims[0]
	}
	return ghost.first(templateBreaksContract)
}
