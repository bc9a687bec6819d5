package diagnose

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// startingTime is how long a pod that shows no fault may take to become ready before that is a finding.
const startingTime = 2 * time.Minute

// examinePods diagnoses the troubled ones among the pods, once for each distinct failure.
func (e *engine) examinePods(pods []*evidence.Pod) {
	pods = lists.Where(pods, func(pod *evidence.Pod) bool { return !e.examined[pod] && e.troubled(pod) })
	withEvents := map[evidence.Ref]bool{}
	for i := range e.set.Events {
		about := &e.set.Events[i].InvolvedObject
		withEvents[evidence.Ref{Kind: about.Kind, Namespace: about.Namespace, Name: about.Name}] = true
	}
	for _, group := range grouped(pods, func(pod *evidence.Pod) string { return evidence.FailureKey(&pod.Pod, e.set.Now) }) {
		// The best-documented replicas are diagnosed, and the first of them speaks for the rest.
		documented := func(pod *evidence.Pod) int {
			return 4*boolRank(len(pod.Logs) > 0) + 2*boolRank(!pod.Partial) + boolRank(withEvents[pod.Ref()])
		}
		best := documented(slices.MaxFunc(group, func(a, b *evidence.Pod) int { return documented(a) - documented(b) }))
		speakers := lists.Where(group, func(pod *evidence.Pod) bool { return documented(pod) == best })
		if first := speakers[0]; len(first.Logs) == 0 && !withEvents[first.Ref()] {
			speakers = speakers[:1]
		}
		rest := lists.Where(group, func(pod *evidence.Pod) bool { return !slices.Contains(speakers, pod) })
		for _, pod := range speakers {
			e.claims = append(e.claims, e.suspectPod(pod, append([]*evidence.Pod{pod}, rest...)).examine()...)
			rest = nil
		}
		for _, pod := range group {
			e.examined[pod] = true
		}
	}
}

func (e *engine) troubled(pod *evidence.Pod) bool {
	if !pod.HasStatus() {
		return len(pod.Logs) > 0 || slices.ContainsFunc(e.set.EventsOf(evidence.KindPod, &pod.ObjectMeta), func(event corev1.Event) bool {
			return event.Type != corev1.EventTypeNormal || slices.Contains([]string{"Killing", "BackOff", "Preempted"}, event.Reason)
		})
	}
	// A pod on its way out is not failing, unless it is stuck there or was asked about.
	leaving := pod.DeletionTimestamp != nil && (e.set.Now.IsZero() || e.since(pod.DeletionTimestamp.Time) < startingTime)
	if leaving && !slices.Contains(e.set.Targets, pod.Ref()) && disruption(pod) == nil {
		return false
	}
	return evidence.Troubled(&pod.Pod, e.set.Now)
}

// examine diagnoses one pod: as a whole if something keeps or takes it off its node, and else container by container.
func (s *suspect) examine() []*claim {
	if s.superseded() || s.supersededBuild() || s.ignoredHook() || s.awaitsTags() {
		return nil
	}
	if c := s.first(failedDeployer, evicted, pastDeadline, nodeLost, refusedByNode, unschedulable, mountFailed, sandboxFailed); c != nil {
		return []*claim{c}
	}
	var claims []*claim
	for _, container := range s.failingContainers() {
		if c := container.examineContainer(); c != nil {
			claims = append(claims, c)
		}
	}
	// A container that waits on a crashing one is a symptom of it.
	if slices.ContainsFunc(claims, func(c *claim) bool { return c.about.health >= evidence.Blocked }) {
		claims = lists.Where(claims, func(c *claim) bool {
			return c.about.health != evidence.Unready || (c.Cause != v1.NotReady && c.Cause != v1.Unknown)
		})
	}
	if len(claims) == 0 {
		if c := s.first(stalled); c != nil {
			claims = append(claims, c)
		}
	}
	return claims
}

func (s *suspect) failingContainers() []*suspect {
	statuses := evidence.Statuses(&s.pod.Pod)
	if !slices.ContainsFunc(statuses, func(status corev1.ContainerStatus) bool {
		return status.State != (corev1.ContainerState{}) || status.LastTerminationState.Terminated != nil
	}) {
		return s.containersWithoutState()
	}
	var suspects []*suspect
	for i := range statuses {
		health := evidence.ContainerHealth(&s.pod.Pod, &statuses[i], s.set.Now)
		if health == evidence.Healthy {
			continue
		}
		container := s.suspectContainer(&statuses[i])
		if health == evidence.Waiting && container.justRefused() {
			container.health = evidence.Blocked
		}
		if container.health != evidence.Waiting {
			suspects = append(suspects, container)
		}
	}
	return suspects
}

// justRefused reports whether the kubelet's last word on a container is that it could not be made.
// The status can go on saying ContainerCreating until the kubelet's next try.
func (s *suspect) justRefused() bool {
	last := lastEvent(s.events, "Failed", "Pulling", "Created", "Started")
	return s.status.State.Waiting != nil && last != nil && last.Reason == "Failed" &&
		(containerOf(last) == s.container.Name || len(evidence.Containers(&s.pod.Spec)) == 1)
}

// containersWithoutState picks the containers to blame from logs and events alone.
func (s *suspect) containersWithoutState() []*suspect {
	var names []string
	for _, log := range s.pod.Logs {
		names = lists.AppendNew(names, log.Container)
	}
	warned := false
	for _, event := range s.events {
		aboutContainer := stages[event.Reason] == stages["Started"] && event.Type != corev1.EventTypeNormal
		if aboutContainer || containsAny(event.Reason, "kill", "backoff", "hook", "image", "inspect", "sync") {
			warned = true
			if name := containerOf(&event); name != "" && !containsAny(event.Message, "stopping container") {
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
	return lists.Map(names, func(name string) *suspect {
		if all := evidence.Containers(&s.pod.Spec); len(all) == 1 {
			name = cmp.Or(name, all[0].Name)
		}
		return s.suspectContainer(&corev1.ContainerStatus{Name: name})
	})
}

// examineContainer tries the causes in the order in which they would stop a container.
func (s *suspect) examineContainer() *claim {
	if s.EveryImage {
		s.image()
	}
	if s.health == evidence.Unready {
		return s.first(accountMissing, notReady, stuck)
	}
	return s.first(
		tagUnpullable, pullFailed, referenceMissing, rootRefused, hookFailed, mountMoved, startFailed,
		oomKilled, processLost, buildFailed, accountMissing, probeKilled,
		contractBroken, volumeTopRefused, logged, scriptDemand, imageDefect,
		exitedCleanly, variableDropped, exitCodeTells, unreadyByEvents, unknown,
	)
}

// unstarted reports whether no container of the pod is known to have been started or even tried.
func (s *suspect) unstarted() bool {
	return !slices.ContainsFunc(evidence.Statuses(&s.pod.Pod), func(status corev1.ContainerStatus) bool {
		return evidence.ContainerHealth(&s.pod.Pod, &status, s.set.Now) != evidence.Waiting
	}) && s.pod.Status.Phase != corev1.PodRunning
}

// age is how long the pod has been on its node, or else has existed.
func (s *suspect) age() time.Duration {
	if start := s.pod.Status.StartTime; start != nil {
		return s.since(start.Time)
	}
	return s.since(s.pod.CreationTimestamp.Time)
}
