package gate

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// object is the latest version of a pod or workload.
type object interface {
	metav1.Object
	info() *objectInfo
	succeeded() bool
	failed() bool
}

// objectInfo is what the gate keeps about every object.
type objectInfo struct {
	// owner is the direct controller, if that is of a kind that the gate knows.
	ref, owner evidence.Ref
	// failedAtStart marks a Job or pod that had already failed when the gate started.
	failedAtStart bool
	// spec is set for all but pods.
	spec digest
}

func (i *objectInfo) info() *objectInfo { return i }

func (i *objectInfo) hasOwner() bool { return i.owner != evidence.Ref{} }

func infoOf(kind string, meta *metav1.ObjectMeta) objectInfo {
	info := objectInfo{ref: evidence.Ref{Kind: kind, Namespace: meta.Namespace, Name: meta.Name}}
	if owners := new(evidence.Set).Owners(meta); len(owners) > 0 {
		info.owner = owners[0]
	}
	return info
}

// decode reads a *corev1.Event, a *cachedPod, a *cachedWorkload or a *cachedRelated.
func decode(kind string, data []byte) (metav1.Object, error) {
	switch kind {
	case evidence.KindEvent:
		event := &corev1.Event{}
		return event, json.Unmarshal(data, event)
	case evidence.KindPod:
		pod := &cachedPod{Pod: &corev1.Pod{}}
		err := json.Unmarshal(data, pod.Pod)
		pod.ManagedFields, pod.objectInfo = nil, infoOf(kind, &pod.ObjectMeta)
		return pod, err
	default:
		if slices.Contains(relatedKinds, kind) {
			return decodeRelated(kind, data)
		}
		return decodeWorkload(kind, data)
	}
}

func decodeWorkload(kind string, data []byte) (*cachedWorkload, error) {
	decoded, err := evidence.DecodeWorkload(kind, data)
	if err != nil {
		return nil, err
	}
	decoded.ManagedFields = nil
	workload := &cachedWorkload{Workload: decoded, objectInfo: infoOf(kind, &decoded.ObjectMeta)}
	var head metav1.PartialObjectMetadata
	workload.spec, err = specDigest(data)
	err = errors.Join(err, json.Unmarshal(data, &workload.rolloutFields), json.Unmarshal(data, &head))
	workload.autoscaled = slices.ContainsFunc(head.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Subresource == "scale" && entry.Manager != "kubectl" && entry.Manager != "oc"
	})
	return workload, err
}

// cachedWorkload is a controller of any kind, or a ControllerRevision.
type cachedWorkload struct {
	*evidence.Workload
	objectInfo
	rolloutFields
	// autoscaled is set if a controller, and not a deploy command, was the last to set its replicas.
	autoscaled bool
}

// rolloutFields are the fields, of all kinds at once, that only a rollout needs.
type rolloutFields struct {
	Spec struct {
		Parallelism int32 `json:"parallelism"`
		Suspend     bool  `json:"suspend"`
		// These are a Job's own rules on which failures count.
		PodFailurePolicy     *batchv1.PodFailurePolicy `json:"podFailurePolicy"`
		SuccessPolicy        *batchv1.SuccessPolicy    `json:"successPolicy"`
		BackoffLimitPerIndex *int32                    `json:"backoffLimitPerIndex"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration     int64  `json:"observedGeneration"`
		UpdatedReplicas        int32  `json:"updatedReplicas"`
		AvailableReplicas      int32  `json:"availableReplicas"`
		UpdatedNumberScheduled int32  `json:"updatedNumberScheduled"`
		NumberAvailable        int32  `json:"numberAvailable"`
		UpdateRevision         string `json:"updateRevision"`
		Failed                 int32  `json:"failed"`
		FailedIndexes          string `json:"failedIndexes"`
	} `json:"status"`
}

// observed reports whether the status is about the latest spec.
func (w *cachedWorkload) observed() bool { return w.Status.ObservedGeneration >= w.Generation }

func (w *cachedWorkload) succeeded() bool {
	return w.Kind == evidence.KindJob && w.Holds("Complete") != nil
}

func (w *cachedWorkload) failed() bool { return w.Kind == evidence.KindJob && w.Holds("Failed") != nil }

// cachedPod is a pod, with the history of each container by its name.
type cachedPod struct {
	*corev1.Pod
	objectInfo
	history map[string]crashHistory
}

// crashHistory is what the gate has seen of one container's ended runs.
type crashHistory struct {
	ended int32
	// oldCrashes are those that the container had long recovered from when the gate started.
	oldCrashes int32
	// seen is when the gate saw the last one end; zero if that was before it started.
	seen time.Time
}

func (p *cachedPod) succeeded() bool { return p.Status.Phase == corev1.PodSucceeded }

func (p *cachedPod) failed() bool { return p.Status.Phase == corev1.PodFailed }

// isServing does not rely on the Ready condition alone, which can lag behind a crash.
func (p *cachedPod) isServing() bool {
	stopped := func(status corev1.ContainerStatus) bool { return status.State.Running == nil }
	return evidence.Ready(p.Pod) && !slices.ContainsFunc(p.Status.ContainerStatuses, stopped)
}

// updateHistory continues the history of the pod's previous version, which is nil if the gate has seen none.
func (p *cachedPod) updateHistory(previous *cachedPod, now time.Time, atStart bool) {
	p.history = map[string]crashHistory{}
	if previous != nil {
		maps.Copy(p.history, previous.history)
	}
	for _, status := range evidence.Statuses(p.Pod) {
		history, ended := p.history[status.Name], endedRuns(&status)
		switch {
		case atStart && evidence.ContainerHealth(p.Pod, &status, now) == evidence.Recovered:
			history.oldCrashes = ended
		case !atStart && ended > history.ended:
			history.seen = now
		}
		history.ended = ended
		p.history[status.Name] = history
	}
}

// endedRuns counts a run as soon as it ends: the restart count only does so after the back-off.
func endedRuns(status *corev1.ContainerStatus) int32 {
	if run, _ := evidence.FailedRun(status); run != nil && status.State.Running == nil {
		return status.RestartCount + 1
	}
	return status.RestartCount
}
