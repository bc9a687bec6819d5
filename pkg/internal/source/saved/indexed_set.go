package saved

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/listing"
)

// indexedSet is a set that is being built, with the means to find its objects by a name that may lack its namespace.
type indexedSet struct {
	set   *evidence.Set
	input *parsedInput
	// namespaces lists, by kind and name, the namespaces in which the set has such an object.
	namespaces map[evidence.Ref][]string
	pods       map[evidence.Ref]*evidence.Pod
	nameless   []*evidence.Pod
	// healthyRows are the pods that a table lists as healthy, and that the set does not hold.
	healthyRows map[evidence.Ref]listing.Pod
	// ownerUnseen are the pods whose owner the input does not show, and manifests the workloads that have no status.
	ownerUnseen map[*evidence.Pod]bool
	manifests   map[evidence.Ref]bool
}

func newIndexedSet(input *parsedInput) *indexedSet {
	return &indexedSet{
		set: &evidence.Set{OpenShift: input.openShift}, input: input,
		namespaces: map[evidence.Ref][]string{}, pods: map[evidence.Ref]*evidence.Pod{}, healthyRows: map[evidence.Ref]listing.Pod{},
		ownerUnseen: map[*evidence.Pod]bool{}, manifests: map[evidence.Ref]bool{},
	}
}

func (x *indexedSet) register(ref evidence.Ref) {
	key := evidence.Ref{Kind: ref.Kind, Name: ref.Name}
	x.namespaces[key] = lists.AppendNew(x.namespaces[key], ref.Namespace)
}

// resolve finds a named object in the set. Text often leaves the namespace out, on either side.
func (x *indexedSet) resolve(ref evidence.Ref) (evidence.Ref, bool) {
	namespaces := x.namespaces[evidence.Ref{Kind: ref.Kind, Name: ref.Name}]
	switch {
	case ref.Name == "" || len(namespaces) == 0:
		return ref, false
	case slices.Contains(namespaces, ref.Namespace):
	case ref.Namespace == "":
		ref.Namespace = namespaces[0]
	case slices.Contains(namespaces, ""):
		ref.Namespace = ""
	default:
		return ref, false
	}
	return ref, true
}

// pod finds a named pod, or returns nil.
func (x *indexedSet) pod(ref evidence.Ref) *evidence.Pod {
	if found, ok := x.resolve(ref); ok {
		return x.pods[found]
	}
	return nil
}

func (x *indexedSet) addPod(pod *evidence.Pod, ownerShown bool) *evidence.Pod {
	x.set.Pods = append(x.set.Pods, pod)
	x.pods[pod.Ref()], x.ownerUnseen[pod] = pod, !ownerShown
	x.register(pod.Ref())
	if pod.Name == "" {
		x.nameless = append(x.nameless, pod)
	}
	return pod
}

// newPod adds a pod of which nothing is known but, perhaps, its name.
func (x *indexedSet) newPod(ref evidence.Ref) *evidence.Pod {
	pod := &evidence.Pod{Partial: true}
	pod.Namespace, pod.Name = ref.Namespace, ref.Name
	return x.addPod(pod, false)
}

// nameOnlyUnnamedPod gives a name to the one pod that has none, as a fragment beside that name is most likely of that pod.
func (x *indexedSet) nameOnlyUnnamedPod(ref evidence.Ref) *evidence.Pod {
	if len(x.nameless) != 1 || ref.Name == "" {
		return nil
	}
	pod := x.nameless[0]
	x.nameless, ref.Namespace = nil, cmp.Or(ref.Namespace, pod.Namespace)
	x.rename(pod, ref)
	return pod
}

// rename gives a pod another name or namespace, and has its events follow.
func (x *indexedSet) rename(pod *evidence.Pod, ref evidence.Ref) {
	for i := range x.set.Events {
		if about := &x.set.Events[i].InvolvedObject; refOf(about) == pod.Ref() {
			about.Namespace, about.Name = ref.Namespace, ref.Name
		}
	}
	pod.Namespace, pod.Name = ref.Namespace, ref.Name
	x.pods[pod.Ref()] = pod
	x.register(pod.Ref())
}

func refOf(object *corev1.ObjectReference) evidence.Ref {
	return evidence.Ref{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}
}

func (x *indexedSet) healthyRow(ref evidence.Ref) *listing.Pod {
	for _, namespace := range []string{ref.Namespace, ""} {
		if row, listed := x.healthyRows[evidence.Ref{Kind: ref.Kind, Namespace: namespace, Name: ref.Name}]; listed {
			return &row
		}
	}
	return nil
}

// candidates are the pods that a log or event with no name could be about: those that fail now,
// or else those that have failed or may have.
func (x *indexedSet) candidates() []*evidence.Pod {
	var failing, uncertain []*evidence.Pod
	for _, pod := range x.set.Pods {
		switch {
		case !evidence.Troubled(&pod.Pod, x.set.Now):
		case pod.HasStatus() && !hasRecovered(pod, x.set.Now), !pod.HasStatus() && showFailure(x.set.EventsOf(evidence.KindPod, &pod.ObjectMeta)):
			failing = append(failing, pod)
		default:
			uncertain = append(uncertain, pod)
		}
	}
	if len(failing) > 0 {
		return failing
	}
	return uncertain
}

func hasRecovered(pod *evidence.Pod, now time.Time) bool {
	return evidence.Ready(&pod.Pod) && !slices.ContainsFunc(evidence.Statuses(&pod.Pod), func(s corev1.ContainerStatus) bool {
		return evidence.ContainerHealth(&pod.Pod, &s, now) == evidence.Crashed
	})
}

// onlyCandidate returns the candidate if there is one, or the first of several replicas. Otherwise it says whether there are several.
func (x *indexedSet) onlyCandidate() (pod *evidence.Pod, several bool) {
	candidates := x.candidates()
	if !sameWorkload(lists.Map(candidates, (*evidence.Pod).Ref)) {
		return nil, len(candidates) > 1
	}
	// A replica that is described is a better choice than one that is only listed.
	return slices.MaxFunc(candidates, func(p, q *evidence.Pod) int { return len(p.Spec.Containers) - len(q.Spec.Containers) }), false
}
