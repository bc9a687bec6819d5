package saved

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/describe"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/listing"
)

// addDescribed adds the objects from describe text and from fragments, and then those that only a table lists.
func (b *setBuilder) addDescribed() {
	for _, table := range b.input.tables {
		table.nameDescribed()
	}
	for _, object := range slices.Concat(b.input.described, b.input.related) {
		b.addOneDescribed(object)
		if object.Endpoints != nil {
			b.addOneDescribed(&describe.Object{Ref: evidence.RefOf(evidence.KindEndpoints, object.Endpoints), Related: object.Endpoints})
		}
	}
}

func (b *setBuilder) addOneDescribed(object *describe.Object) {
	ref, known := b.resolve(object.Ref)
	switch object.Ref = ref; {
	case object.Pod != nil:
		b.addDescribedPod(object)
		return
	case known && !b.manifests[ref]:
		return
	case object.Workload != nil:
		object.Workload.Namespace, object.Workload.Name = ref.Namespace, ref.Name
		b.set.AddWorkload(object.Workload)
		delete(b.manifests, ref)
	case object.Related != nil:
		b.set.Add(ref.Kind, object.Related)
	default:
		return
	}
	b.register(ref)
}

func (b *setBuilder) addDescribedPod(object *describe.Object) {
	pod := object.Pod
	pod.Namespace, pod.Name = object.Namespace, object.Name
	dropIncompleteStatus(pod)
	b.set.OpenShift = b.set.OpenShift || evidence.FromOpenShift(evidence.KindPod, pod)
	switch old := b.pod(object.Ref); {
	case old == nil && pod.Name == "" && b.completesLast(pod):
		object.Ref = b.set.Pods[len(b.set.Pods)-1].Ref()
	case old == nil:
		b.addPod(pod, object.OwnerShown)
	case !old.Partial && !old.HasStatus():
		// The manifest has the fuller spec.
		old.Status, old.OwnerReferences = pod.Status, pod.OwnerReferences
	case old.Partial && isBetterCopy(pod, old):
		*old = *pod
	}
}

// completesLast joins a fragment to the one before it, if that is the top of a description and this is its rest.
func (b *setBuilder) completesLast(pod *evidence.Pod) bool {
	if len(b.set.Pods) == 0 {
		return false
	}
	last := b.set.Pods[len(b.set.Pods)-1]
	switch {
	case !pod.HasStatus() && len(pod.Spec.Containers) == 0:
		last.Spec.Volumes = append(last.Spec.Volumes, pod.Spec.Volumes...)
	case len(evidence.Statuses(&last.Pod)) > 0 || last.Status.Reason != "" || len(evidence.Statuses(&pod.Pod)) == 0:
		return false
	default:
		last.Status.InitContainerStatuses, last.Status.ContainerStatuses = pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses
		if len(last.Spec.Containers) == 0 {
			last.Spec.InitContainers, last.Spec.Containers, last.EnvUnseen = pod.Spec.InitContainers, pod.Spec.Containers, pod.EnvUnseen
		} else if len(last.Spec.Containers) == 1 {
			nameContainer(last, last.Spec.Containers[0].Name)
		}
	}
	return true
}

// isBetterCopy chooses between two copies of one pod. The one that shows a failure wins, and otherwise the later one.
func isBetterCopy(pod, old *evidence.Pod) bool {
	if !pod.HasStatus() || len(pod.Spec.Containers) < len(old.Spec.Containers) {
		return !old.HasStatus()
	}
	return evidence.Troubled(&pod.Pod, time.Time{}) || !old.HasStatus() || !evidence.Troubled(&old.Pod, time.Time{})
}

// dropIncompleteStatus drops a status that would pass for healthy only because the text was cut before its containers.
// The pod is then judged by its events and logs.
func dropIncompleteStatus(pod *evidence.Pod) {
	status := &pod.Status
	failingInit := slices.ContainsFunc(status.InitContainerStatuses, func(s corev1.ContainerStatus) bool {
		return evidence.ContainerHealth(&pod.Pod, &s, time.Time{}) != evidence.Healthy
	})
	complete := len(status.ContainerStatuses) > 0 || failingInit || evidence.Ready(&pod.Pod) || status.Reason != ""
	if !complete && (status.Phase == corev1.PodRunning || status.Phase == "") {
		status.Phase, status.InitContainerStatuses = "", nil
	}
}

// nameContainer names the first container that has no name, unless the pod has one of that name.
func nameContainer(pod *evidence.Pod, name string) {
	if name == "" || slices.ContainsFunc(evidence.Statuses(&pod.Pod), func(s corev1.ContainerStatus) bool { return s.Name == name }) {
		return
	}
	for _, statuses := range [][]corev1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		if i := slices.IndexFunc(statuses, func(s corev1.ContainerStatus) bool { return s.Name == "" }); i >= 0 {
			statuses[i].Name = name
			if c := evidence.Container(&pod.Spec, ""); c != nil {
				c.Name = name
			}
			if i := slices.Index(pod.EnvUnseen, ""); i >= 0 {
				pod.EnvUnseen[i] = name
			}
			return
		}
	}
}

// addRows adds the failing pods that only a table shows.
func (b *setBuilder) addRows() {
	var failing []evidence.Ref
	rows := map[evidence.Ref]listing.Pod{}
	for _, row := range b.input.rows {
		ref, known := b.resolve(evidence.Ref{Kind: evidence.KindPod, Namespace: row.Namespace, Name: row.Name})
		_, failed := rows[ref]
		switch {
		case !row.Healthy() || (b.input.scope.mayName(ref) && !failed):
			if !failed {
				failing = append(failing, ref)
			}
			rows[ref] = row // under --watch, the last state
			delete(b.healthyRows, ref)
		case !known && !failed && b.input.index.summaries[ref] == nil:
			b.healthyRows[ref] = row
		}
	}
	for _, ref := range failing {
		row := rows[ref]
		listed, pod := row.Evidence(b.set.Now), b.pod(ref)
		if pod == nil && sameWorkload(failing) {
			pod = b.nameOnlyUnnamedPod(ref)
		}
		switch {
		case pod == nil:
			listed.Namespace = ref.Namespace
			b.addPod(listed, false)
		case !pod.HasStatus():
			pod.Status, pod.Spec.RestartPolicy = listed.Status, cmp.Or(pod.Spec.RestartPolicy, listed.Spec.RestartPolicy)
			if len(pod.Spec.Containers) == 1 && len(pod.Status.ContainerStatuses) == 1 {
				nameContainer(pod, pod.Spec.Containers[0].Name)
			}
		case pod.CreationTimestamp.IsZero() && pod.DeletionTimestamp == nil:
			pod.CreationTimestamp = listed.CreationTimestamp // describe shows no time for a pod that has no node
		}
	}
}
