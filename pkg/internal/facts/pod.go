package facts

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Pod is a pod under diagnosis. Its Target's Pod is never nil.
type Pod struct {
	*Target
	Status *corev1.PodStatus
}

// NewPod gathers the facts about a pod. The others are replicas that fail in the same way.
func NewPod(cluster *Cluster, pod *evidence.Pod, others ...*evidence.Pod) *Pod {
	t := &Target{
		Cluster: cluster, Namespace: pod.Namespace, Pod: pod, Replicas: append([]*evidence.Pod{pod}, others...),
		PodSpec: &pod.Spec, Labels: pod.Labels, Partial: pod.Partial, Declared: pod.Declared,
		Events: cluster.Set.EventsOf(evidence.KindPod, &pod.ObjectMeta),
	}
	t.setOwners(&pod.ObjectMeta)
	return &Pod{t, &pod.Status}
}

// DeletedPods stands for a revision's pods that are gone, and known only by its template and their events.
func DeletedPods(w *Workload, events Events) *Pod {
	t := *w.Target
	t.Pod = &evidence.Pod{Pod: corev1.Pod{Spec: *w.PodSpec}, Partial: w.Partial}
	t.Pod.Namespace, t.Pod.Labels, t.Events = w.Namespace, w.Labels, events
	return &Pod{&t, &t.Pod.Status}
}

// Named reports whether the user asked about this very pod.
func (p *Pod) Named() bool { return slices.Contains(p.Set.Targets, p.Pod.Ref()) }

// Condition finds one of the pod's conditions, or returns nil.
func (p *Pod) Condition(kind corev1.PodConditionType) *corev1.PodCondition {
	return evidence.PodCondition(&p.Pod.Pod, kind)
}

// Unstarted reports whether no container of the pod is known to have been started or even tried.
func (p *Pod) Unstarted() bool { return unstarted(p.Target) }

func unstarted(t *Target) bool {
	return t.Pod == nil || t.Pod.Status.Phase != corev1.PodRunning &&
		!slices.ContainsFunc(evidence.Statuses(&t.Pod.Pod), func(status corev1.ContainerStatus) bool {
			return evidence.ContainerHealth(&t.Pod.Pod, &status, t.Set.Now) != evidence.Waiting
		})
}

// Age is how long the target's pod has been on its node, or else has existed.
func Age(t *Target) time.Duration {
	if t.Pod == nil {
		return t.Since(time.Time{})
	}
	return t.Since(cmp.Or(t.Pod.Status.StartTime, &t.Pod.CreationTimestamp).Time)
}

// Starting reports whether a pod that is not ready may just need more time: it is new, or its probes still allow for it.
func (p *Pod) Starting() bool {
	since := p.Pod.CreationTimestamp.Time
	if ready := p.Condition(corev1.PodReady); ready != nil && !ready.LastTransitionTime.IsZero() {
		since = ready.LastTransitionTime.Time
	}
	withinProbe := func(t *Container) bool {
		probe, running := cmp.Or(t.Spec.StartupProbe, t.Spec.ReadinessProbe), t.Status.State.Running
		return probe != nil && running != nil && p.Since(running.StartedAt.Time) < FailureWindow(probe)+Period(probe)
	}
	recent := min(p.Since(since), Age(p.Target)) < StartingTime
	return p.Pod.HasStatus() && p.Status.Phase != corev1.PodFailed && (recent || slices.ContainsFunc(p.FailingContainers(), withinProbe))
}

// disruption returns the condition that says why the cluster is taking the pod away, or nil.
// A drain's eviction is left out, being a request like any delete.
func disruption(pod *evidence.Pod) *corev1.PodCondition {
	condition := evidence.PodCondition(&pod.Pod, corev1.DisruptionTarget)
	if condition == nil || condition.Status != corev1.ConditionTrue || condition.Reason == "EvictionByEvictionAPI" {
		return nil
	}
	return condition
}

// Termination returns what the pod's status, or else an event, says of its end, if the reason is one of these.
func (p *Pod) Termination(reasons ...string) (Message, bool) {
	event := p.Events.Last(reasons...)
	for _, reason := range reasons {
		if p.Status.Reason == reason && (p.Status.Message != "" || event == nil) {
			return StatusMessage(reason, cmp.Or(p.Status.Message, reason)), true
		}
		if condition := disruption(p.Pod); condition != nil && condition.Reason == reason {
			return StatusMessage(reason, cmp.Or(condition.Message, reason)), true
		}
	}
	if event != nil && (!p.Pod.HasStatus() || p.Status.Phase == corev1.PodFailed || p.Pod.DeletionTimestamp != nil) {
		return EventMessage(event), true
	}
	return Message{}, false
}

// FailingContainers lists the containers that have failed, cannot start or are not ready.
func (p *Pod) FailingContainers() []*Container {
	statuses := evidence.Statuses(&p.Pod.Pod)
	if !slices.ContainsFunc(statuses, hasState) {
		return lists.Map(p.blamedContainers(), p.Container)
	}
	var failing []*Container
	for i := range statuses {
		if run := evidence.UnrecordedRun(&statuses[i], p.Set.Now); run != nil {
			statuses[i].LastTerminationState.Terminated = run
		}
		status := p.withoutPlannedRestart(&statuses[i])
		health := evidence.ContainerHealth(&p.Pod.Pod, status, p.Set.Now)
		if health == evidence.Healthy {
			continue
		}
		if container := newContainer(p.Target, status, health); container.Health != evidence.Waiting {
			failing = append(failing, container)
		}
	}
	return withoutBystanders(failing)
}

// blamedContainers names the containers that logs and events point to, in a pod whose status is not known.
func (p *Pod) blamedContainers() []string {
	names := lists.Distinct(lists.Map(p.Pod.Logs, func(log evidence.Log) string { return log.Container }))
	warned := false
	for _, event := range p.Events {
		aboutContainer := progress[event.Reason] == progress["Started"] && event.Type != corev1.EventTypeNormal
		if aboutContainer || prose.Mentions(event.Reason, "kill", "backoff", "hook", "image", "inspect", "sync") {
			warned = true
			if name := containerOf(&event); name != "" && !prose.Mentions(event.Message, "stopping container") {
				names = lists.AppendNew(names, name)
			}
		}
	}
	if len(names) > 1 {
		names = lists.Where(names, func(name string) bool { return name != "" })
	}
	if len(names) == 0 && warned {
		names = []string{""}
	}
	if all := evidence.Containers(p.PodSpec); len(all) == 1 && slices.Equal(names, []string{""}) {
		return []string{all[0].Name}
	}
	return names
}

// NotableLines are the lines most worth reading in the first log that a failing container has.
func (p *Pod) NotableLines() []string {
	for _, container := range p.FailingContainers() {
		if container.Log != "" {
			return container.LogAnalysis().Lines
		}
	}
	return nil
}

// MountError returns the kubelet's reason for not having set up the pod's volumes.
func (p *Pod) MountError() (Message, bool) {
	reasons := []string{"FailedMount", "FailedAttachVolume", "FailedMapVolume"}
	newest := p.Events.Unresolved(reasons...)
	if newest == nil || !p.Unstarted() {
		return Message{}, false
	}
	// The kubelet's periodic timeout only repeats that some earlier, more exact error still holds.
	exact := p.Events.Where(func(event corev1.Event) bool {
		return !prose.Mentions(event.Message, "timed out waiting for the condition", "timeout expired waiting", "]: context deadline exceeded")
	})
	return EventMessage(cmp.Or(exact.Last(reasons...), newest)), true
}

// SandboxError returns the kubelet's reason for not having created the pod's sandbox.
func (p *Pod) SandboxError() (Message, bool) {
	event := p.Events.Unresolved("FailedCreatePodSandBox", "NetworkNotReady")
	if old := p.Events.Unresolved("FailedSync"); event == nil && old != nil &&
		prose.Mentions(old.Message, "setupnetwork", "createpodsandbox") {
		event = old
	}
	// A pod that ran before can lose its sandbox too, and then has old container states.
	condition := p.Condition(corev1.PodReadyToStartContainers)
	lost := condition != nil && condition.Status == corev1.ConditionFalse && p.Status.Phase != corev1.PodFailed
	if event == nil || !p.Unstarted() && !lost {
		return Message{}, false
	}
	return EventMessage(event), true
}

var (
	schedulerPreamble = lazy.Regexp(`(?i)^.*?nodes are available(?: that match all of the (?:following )?predicates)?:* *`)
	preemptionTrailer = lazy.Regexp(`(?is)\.?\s+(?:preemption:|no new claims to deallocate).*$`)
)

// SchedulingError returns the scheduler's message on a pod that has no node, and the reasons in it.
func (p *Pod) SchedulingError() (m Message, reasons string, ok bool) {
	switch condition, event := p.Condition(corev1.PodScheduled), p.Events.Unresolved("FailedScheduling"); {
	case p.PodSpec.NodeName != "" || !p.Unstarted():
		return m, "", false
	case condition != nil && condition.Status == corev1.ConditionFalse && condition.Message != "":
		m = StatusMessage(condition.Reason, condition.Message)
	case event != nil:
		m = EventMessage(event)
	default:
		return m, "", false
	}
	m.Text = preemptionTrailer().ReplaceAllString(m.Text, ".")
	return m, schedulerPreamble().ReplaceAllString(m.Text, ""), true
}
