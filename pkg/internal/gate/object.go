package gate

import (
	"encoding/json"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// object is one version of something watched: a workload of any kind, a pod or a warning event.
type object struct {
	evidence.Workload
	progress progress
	pod      *corev1.Pod
	event    *corev1.Event

	// owner is the direct controller, if that is of a kind that the gate knows.
	owner evidence.Ref
	// failedBefore marks a Job or pod that had already failed when the gate started.
	failedBefore bool
	// crashes has a pod's history, by container.
	crashes map[string]crashes
}

// progress has the fields of a rollout that evidence has no use for, of all kinds at once.
type progress struct {
	Spec struct {
		Parallelism int32 `json:"parallelism"`
		Suspend     bool  `json:"suspend"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration     int64  `json:"observedGeneration"`
		UpdatedReplicas        int32  `json:"updatedReplicas"`
		AvailableReplicas      int32  `json:"availableReplicas"`
		UpdatedNumberScheduled int32  `json:"updatedNumberScheduled"`
		NumberAvailable        int32  `json:"numberAvailable"`
		UpdateRevision         string `json:"updateRevision"`
	} `json:"status"`
}

// crashes is what the gate has seen of one container's ended runs.
type crashes struct {
	ended int32
	// forgiven are those that the container had long recovered from when the gate started.
	forgiven int32
	// seen is when the gate saw the last one end; zero if that was before it started.
	seen time.Time
}

func decode(kind string, data []byte) (*object, error) {
	o := &object{Workload: evidence.Workload{TypeMeta: metav1.TypeMeta{Kind: kind}}}
	var err error
	switch kind {
	case evidence.KindEvent:
		o.event = &corev1.Event{}
		return o, json.Unmarshal(data, o.event)
	case evidence.KindPod:
		o.pod = &corev1.Pod{}
		err = json.Unmarshal(data, o.pod)
		o.pod.ManagedFields = nil
		o.ObjectMeta = o.pod.ObjectMeta
	default:
		var workload *evidence.Workload
		if workload, err = evidence.DecodeWorkload(kind, data); err != nil {
			return nil, err
		}
		workload.ManagedFields = nil
		o.Workload, err = *workload, json.Unmarshal(data, &o.progress)
	}
	if owners := new(evidence.Set).Owners(&o.ObjectMeta); len(owners) > 0 {
		o.owner = owners[0]
	}
	return o, err
}

// observed reports whether the status is about the latest spec.
func (o *object) observed() bool { return o.progress.Status.ObservedGeneration >= o.Generation }

func (o *object) succeeded() bool {
	if o.pod != nil {
		return o.pod.Status.Phase == corev1.PodSucceeded
	}
	return o.Kind == evidence.KindJob && o.Holds("Complete") != nil
}

func (o *object) failed() bool {
	if o.pod != nil {
		return o.pod.Status.Phase == corev1.PodFailed
	}
	return o.Kind == evidence.KindJob && o.Holds("Failed") != nil
}

// inherit carries on the history of the object's previous version, which is nil if the gate has seen none.
func (o *object) inherit(previous *object, now time.Time, atStart bool) {
	if previous == nil {
		previous = &object{failedBefore: atStart && o.failed()}
	}
	o.failedBefore = previous.failedBefore
	if o.pod == nil {
		return
	}
	o.crashes = map[string]crashes{}
	for _, status := range evidence.Statuses(o.pod) {
		history, ended := previous.crashes[status.Name], endedRuns(&status)
		switch {
		case atStart && evidence.ContainerHealth(o.pod, &status, now) == evidence.Recovered:
			history.forgiven = ended
		case !atStart && ended > history.ended:
			history.seen = now
		}
		history.ended = ended
		o.crashes[status.Name] = history
	}
}

// endedRuns counts a run as soon as it ends: the restart count only does so after the back-off.
func endedRuns(status *corev1.ContainerStatus) int32 {
	if run, _ := evidence.FailedRun(status); run != nil && status.State.Running == nil {
		return status.RestartCount + 1
	}
	return status.RestartCount
}
