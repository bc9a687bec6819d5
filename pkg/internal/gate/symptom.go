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
	// sufferer is what a grace and a count of crashes belong to: a container, across the pods of a Job.
	sufferer string
	// crashes counts the failed runs; zero if this is no crash.
	crashes int32
	// seen is when the gate saw the last of them; zero if that was before it started.
	seen time.Time
	// down is set while nothing runs that could show the trouble to be over.
	down bool
	// sealed marks a container whose settings cannot have been repaired without a new revision.
	sealed bool
}

// idFailed is the symptom of a rollout that has failed for good.
const idFailed = "failed"

func symptomsOf(w *world, r rollout) []symptom {
	if r.phase == completed {
		return nil
	}
	var symptoms []symptom
	var failures int32
	for _, o := range slices.Concat(r.pods, r.helpers) {
		var own []symptom
		if !o.succeeded() && (!o.failed() || r.batch) {
			own = containerSymptoms(o)
		}
		if len(own) == 0 {
			own = podSymptoms(w, o)
		}
		for _, s := range own {
			s.sufferer = string(o.UID) + "/" + s.container
			if r.batch && o.failed() {
				s.sufferer, s.down = s.container, o == r.pods[len(r.pods)-1]
				if s.crashes > 0 {
					s.crashes = failures/r.wanted + 1
				}
			}
			// The image of a bare pod can be changed in place.
			s.sealed = s.sealed && (len(r.owners) > 0 || o.Generation == 1)
			symptoms = append(symptoms, s)
		}
		if o.failed() {
			failures++
		}
	}
	return append(symptoms, workloadSymptoms(w, r)...)
}

func containerSymptoms(o *object) []symptom {
	var symptoms []symptom
	for _, status := range evidence.Statuses(o.pod) {
		history := o.crashes[status.Name]
		s := symptom{pod: o.Name, container: status.Name, down: status.State.Running == nil}
		health := evidence.ContainerHealth(o.pod, &status, time.Time{})
		switch {
		case health == evidence.Blocked && !slices.Contains([]string{"RunContainerError", "PostStartHookError"}, status.State.Waiting.Reason):
			if imageChanged(o.pod, &status) {
				continue
			}
			s.id = strings.Replace(status.State.Waiting.Reason, "ImagePullBackOff", "ErrImagePull", 1)
		case (health == evidence.Crashed || health == evidence.Blocked) && (s.down || !history.seen.IsZero()):
			s.id, s.crashes, s.seen = fmt.Sprint(history.ended), history.ended-history.forgiven, history.seen
			s.sealed = sealed(&o.pod.Spec, status.Name)
		default:
			continue
		}
		s.id = fmt.Sprintf("%s/%s/%s", o.UID, status.Name, s.id)
		symptoms = append(symptoms, s)
	}
	return symptoms
}

// imageChanged spots the status of a pull that `set image` has just made obsolete.
func imageChanged(pod *corev1.Pod, status *corev1.ContainerStatus) bool {
	container := evidence.Container(&pod.Spec, status.Name)
	return container != nil && status.ImageID == "" && status.Image != "" && status.Image != container.Image
}

// podSymptoms covers what no container's status shows: scheduling, mounts, probes, eviction.
func podSymptoms(w *world, o *object) []symptom {
	signs := w.warnings[evidence.EventUID(&o.ObjectMeta)]
	if scheduled := evidence.PodCondition(o.pod, corev1.PodScheduled); scheduled != nil && scheduled.Status == corev1.ConditionFalse {
		signs = append(slices.Clone(signs), scheduled.Reason)
	}
	if o.failed() {
		signs = []string{string(corev1.PodFailed)}
	}
	if len(signs) == 0 || o.succeeded() || o.failedBefore || up(o.pod) {
		return nil
	}
	runs := slices.ContainsFunc(evidence.Statuses(o.pod), func(s corev1.ContainerStatus) bool { return s.State.Running != nil })
	return []symptom{{id: fmt.Sprint(o.UID, signs), pod: o.Name, down: o.pod.Status.Phase == corev1.PodPending && !runs}}
}

// workloadSymptoms covers pods that cannot be created, and a controller that has given up.
func workloadSymptoms(w *world, r rollout) []symptom {
	if r.phase == failed {
		return []symptom{{id: idFailed}}
	}
	if len(r.owners) > 0 && r.wanted > 0 && len(r.owners[0].AwaitedImages()) > 0 {
		return []symptom{{id: "awaited image", down: true}}
	}
	// A controller that waits for a pod to be Ready has a reason not to create the next.
	live := r.live()
	if int32(len(live)) >= r.wanted || r.revision == "" || len(r.owners) == 0 ||
		slices.ContainsFunc(live, func(o *object) bool { return !up(o.pod) }) {
		return nil
	}
	creator := r.owners[len(r.owners)-1]
	// The refusal of a deployer pod is an event of the DeploymentConfig, while the rollout has not begun.
	deployerRefused := creator.Annotations[evidence.AnnotationDeploymentPhase] == "New" && slices.Contains(w.warnings[r.owners[0].UID], "FailedCreate")
	if creator.Holds("ReplicaFailure") == nil && !slices.Contains(w.warnings[creator.UID], "FailedCreate") && !deployerRefused {
		return nil
	}
	return []symptom{{id: fmt.Sprint("FailedCreate/", len(r.pods)), sufferer: fmt.Sprint(len(r.pods)), down: true}}
}

// sealed reports whether all that a container is given stands in its pod's spec.
func sealed(spec *corev1.PodSpec, name string) bool {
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
