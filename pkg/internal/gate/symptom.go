package gate

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// symptom is something wrong with the current revision, in a container, a pod or the workload itself.
type symptom struct {
	// id changes whenever there is something new to diagnose.
	id             string
	pod, container string
	// containerKey identifies the container that a grace period and a crash count apply to. A Job's pods share it.
	containerKey string
	// crashes counts the failed runs; zero if this is no crash.
	crashes int32
	// seen is when the gate saw the last of them; zero if that was before it started.
	seen time.Time
	// down is set while the container is not running, so that it cannot have recovered.
	down bool
	// noExternalConfig marks a container whose settings cannot have been repaired without a new revision.
	noExternalConfig bool
	// retried marks a Job's container or an init container. Many of those end with an error in order to be run again.
	retried bool
	// changedInPlace marks a bare pod whose spec was changed. Its status can tell of the old image for a while.
	changedInPlace bool
}

// rolloutFailedID is the id of the symptom of a rollout that has failed for good.
const rolloutFailedID = "failed"

func symptomsOf(c *cache, r rollout) []symptom {
	if r.phase == completed {
		return nil
	}
	var symptoms []symptom
	var failures int32
	for _, pod := range slices.Concat(r.pods, r.auxiliaryPods) {
		if pod.failed() {
			failures++
		}
		replaced := r.batch && pod.failed()
		if replaced && r.countedCrashes(failures) == 0 {
			continue
		}
		var own []symptom
		if !pod.succeeded() && (!pod.failed() || r.batch) {
			own = containerSymptoms(pod)
		}
		if len(own) == 0 {
			own = podSymptoms(c, pod)
		}
		for _, s := range own {
			s.containerKey = string(pod.UID) + "/" + s.container
			if replaced {
				s.containerKey, s.down = s.container, pod == r.pods[len(r.pods)-1]
				s.crashes = min(s.crashes, 1) * r.countedCrashes(failures)
			}
			s.retried = r.batch || evidence.IsInit(pod.Pod, s.container) && evidence.RunsOnce(pod.Pod, s.container)
			s.changedInPlace = len(r.owners) == 0 && pod.Generation > 1
			// The image of a bare pod can be changed in place.
			s.noExternalConfig = s.noExternalConfig && (len(r.owners) > 0 || pod.Generation == 1)
			symptoms = append(symptoms, s)
		}
	}
	return append(symptoms, workloadSymptoms(c, r)...)
}

// failedStartReasons are the waiting reasons that count as a crash.
var failedStartReasons = []string{"RunContainerError", "PostStartHookError"}

func containerSymptoms(pod *cachedPod) []symptom {
	var symptoms []symptom
	for _, status := range evidence.Statuses(pod.Pod) {
		history := pod.history[status.Name]
		s := symptom{pod: pod.Name, container: status.Name, down: status.State.Running == nil}
		health := evidence.ContainerHealth(pod.Pod, &status, time.Time{})
		switch {
		case health == evidence.Blocked && !slices.Contains(failedStartReasons, status.State.Waiting.Reason):
			if imageChanged(pod.Pod, &status) {
				continue
			}
			s.id = strings.Replace(status.State.Waiting.Reason, "ImagePullBackOff", "ErrImagePull", 1)
		case (health == evidence.Crashed || health == evidence.Blocked) && (s.down || !history.seen.IsZero()):
			s.id, s.crashes, s.seen = fmt.Sprint(history.ended), history.ended-history.oldCrashes, history.seen
			s.noExternalConfig = noExternalConfig(&pod.Spec, status.Name)
		default:
			continue
		}
		s.id = fmt.Sprintf("%s/%s/%s", pod.UID, status.Name, s.id)
		symptoms = append(symptoms, s)
	}
	return symptoms
}

// imageChanged detects the status of a pull that `set image` has just made obsolete.
func imageChanged(pod *corev1.Pod, status *corev1.ContainerStatus) bool {
	container := evidence.Container(&pod.Spec, status.Name)
	return container != nil && status.ImageID == "" && status.Image != "" && status.Image != container.Image
}

// podSymptoms covers what no container's status shows: scheduling, mounts, probes, eviction.
func podSymptoms(c *cache, pod *cachedPod) []symptom {
	reasons := c.warnings[evidence.EventUID(&pod.ObjectMeta)]
	scheduled := evidence.PodCondition(pod.Pod, corev1.PodScheduled)
	if scheduled != nil && scheduled.Status == corev1.ConditionFalse {
		reasons = append(slices.Clone(reasons), scheduled.Reason)
	}
	if pod.failed() {
		reasons = []string{string(corev1.PodFailed)}
	}
	if len(reasons) == 0 || pod.succeeded() || pod.failedAtStart || pod.isServing() {
		return nil
	}
	runs := slices.ContainsFunc(evidence.Statuses(pod.Pod), func(s corev1.ContainerStatus) bool { return s.State.Running != nil })
	return []symptom{{id: fmt.Sprint(pod.UID, reasons), pod: pod.Name, down: pod.Status.Phase == corev1.PodPending && !runs}}
}

// workloadSymptoms covers pods that cannot be created, and a controller that has given up.
func workloadSymptoms(c *cache, r rollout) []symptom {
	if r.phase == failed {
		return []symptom{{id: rolloutFailedID}}
	}
	if len(r.owners) > 0 && r.wanted > 0 && len(r.owners[0].AwaitedImages()) > 0 {
		return []symptom{{id: "awaited image", down: true}}
	}
	// A controller that waits for a pod to be Ready has a reason not to create the next.
	live := r.live()
	if int32(len(live)) >= r.wanted || r.revision == "" || len(r.owners) == 0 ||
		slices.ContainsFunc(live, func(pod *cachedPod) bool { return !pod.isServing() }) {
		return nil
	}
	failedCreate := func(w *cachedWorkload) bool { return slices.Contains(c.warnings[w.UID], "FailedCreate") }
	creator := r.owners[len(r.owners)-1]
	// The refusal of a deployer pod is an event of the DeploymentConfig, while the rollout has not begun.
	deployerRefused := creator.Annotations[evidence.AnnotationDeploymentPhase] == "New" && failedCreate(r.owners[0])
	if creator.Holds("ReplicaFailure") == nil && !failedCreate(creator) && !deployerRefused {
		return nil
	}
	return []symptom{{id: fmt.Sprint("FailedCreate/", len(r.pods)), containerKey: fmt.Sprint(len(r.pods)), down: true}}
}

// noExternalConfig reports whether all of a container's configuration is in its pod's spec.
func noExternalConfig(spec *corev1.PodSpec, name string) bool {
	container := evidence.Container(spec, name)
	if container == nil || len(container.EnvFrom) > 0 {
		return false
	}
	return !slices.ContainsFunc(container.Env, func(v corev1.EnvVar) bool {
		return v.ValueFrom != nil && (v.ValueFrom.SecretKeyRef != nil || v.ValueFrom.ConfigMapKeyRef != nil)
	}) && !slices.ContainsFunc(spec.Volumes, func(v corev1.Volume) bool {
		return v.EmptyDir == nil && !strings.HasPrefix(v.Name, "kube-api-access-")
	})
}
