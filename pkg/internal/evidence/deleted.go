package evidence

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// DeletedPod is a pod that the user named, and of which only events are left. Its workload is a target in its place.
type DeletedPod struct {
	Pod      Ref `json:"pod"`
	Workload Ref `json:"workload"`
}

// NamedKinds are the kinds whose name alone, with no type, stands for them when no pod has it.
var NamedKinds = []string{KindDeployment, KindStatefulSet, KindDaemonSet, KindDeploymentConfig, KindCronJob, KindJob}

// WorkloadsNamed picks the workloads that a name with no type can stand for.
func WorkloadsNamed(name string, refs []Ref) []Ref {
	return lists.Distinct(lists.Where(refs, func(ref Ref) bool { return ref.Name == name && slices.Contains(NamedKinds, ref.Kind) }))
}

// Ambiguous says that a name with no type stands for all of these workloads.
func Ambiguous(named []Ref) string {
	choices := lists.Distinct(lists.Map(named, Ref.String))
	if len(choices) == 1 {
		return fmt.Sprintf("the name %s is ambiguous, as several namespaces have it; choose one with -n", named[0].Name)
	}
	return fmt.Sprintf("the name %s is ambiguous; write %s", named[0].Name, strings.Join(choices, " or "))
}

const (
	// generated is the suffix that the API server adds to a generateName, of which it keeps longestPrefix characters.
	generated     = `[bcdfghjklmnpqrstvwxz2456789]{5}`
	longestPrefix = 58
)

// podNames give, for each kind, the name of the workload that a pod is named after.
var podNames = map[string]lazy.Pattern{
	KindDeployment:            lazy.Regexp(`^(.+)-[bcdf4-9]{6,10}-` + generated + `$`),
	KindDeploymentConfig:      lazy.Regexp(`^(.+)-\d+-(?:` + generated + `|deploy|hook-(?:pre|mid|post))$`),
	KindCronJob:               lazy.Regexp(`^(.+)-\d{8}(?:-\d+)?-` + generated + `$`),
	KindStatefulSet:           lazy.Regexp(`^(.+)-\d+$`),
	KindJob:                   lazy.Regexp(`^(.+?)(?:-\d{1,5})?-` + generated + `$`),
	KindDaemonSet:             lazy.Regexp(`^(.+)-` + generated + `$`),
	KindReplicaSet:            lazy.Regexp(`^(.+)-` + generated + `$`),
	KindReplicationController: lazy.Regexp(`^(.+)-` + generated + `$`),
}

// WorkloadOfPod finds, among the workloads of a namespace, the top owner of a pod that is gone: by the event of its creation,
// or else by its name.
func WorkloadOfPod(pod string, events []corev1.Event, workloads []Ref) (Ref, bool) {
	var creator corev1.ObjectReference
	if created := lists.Find(events, func(event corev1.Event) bool { return Created(&event, pod) }); created != nil {
		creator = created.InvolvedObject
	}
	owners := lists.Where(workloads, func(w Ref) bool {
		pattern, runsPods := podNames[w.Kind]
		if creator.Name != "" && w.Kind == creator.Kind {
			return w.Name == creator.Name
		}
		cut := len(pod) == longestPrefix+5 && strings.HasPrefix(w.Name+"-", pod[:longestPrefix])
		return runsPods && (pattern.Find(pod) == w.Name || cut || podNames[KindReplicaSet].Find(pod) == w.Name && w.Kind == KindJob)
	})
	if len(owners) == 0 {
		return Ref{}, false
	}
	// A ReplicaSet, ReplicationController or Job is named after its own owner.
	owner := slices.MaxFunc(owners, func(a, b Ref) int { return len(a.Name) - len(b.Name) })
	parent := map[string]string{KindReplicaSet: KindDeployment, KindReplicationController: KindDeploymentConfig, KindJob: KindCronJob}
	top := Ref{parent[owner.Kind], owner.Namespace, owner.Name[:max(strings.LastIndexByte(owner.Name, '-'), 0)]}
	if slices.Contains(workloads, top) && (owner.Kind != KindJob || scheduledJob.Matches(owner.Name)) {
		return top, true
	}
	return owner, true
}

// Created reports whether an event is that in which a controller says that it made the pod.
func Created(event *corev1.Event, pod string) bool {
	return event.Reason == "SuccessfulCreate" &&
		(strings.HasSuffix(event.Message, "Created pod: "+pod) || strings.Contains(event.Message, "reate Pod "+pod+" in "))
}

// TracesOf keeps the events that show that a pod of this name has existed, oldest first.
func TracesOf(pod Ref, events []corev1.Event) []corev1.Event {
	traces := lists.Where(events, func(event corev1.Event) bool {
		about := &event.InvolvedObject
		return about.Namespace == pod.Namespace && (about.Kind == KindPod && about.Name == pod.Name || Created(&event, pod.Name))
	})
	slices.SortStableFunc(traces, func(a, b corev1.Event) int { return LastSeen(&a).Compare(LastSeen(&b)) })
	return traces
}
