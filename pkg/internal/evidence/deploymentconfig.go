package evidence

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Strategy is what a DeploymentConfig's spec.strategy says of the pods that carry out a rollout.
type Strategy struct {
	// Resources are those of the deployer pod.
	Resources corev1.ResourceRequirements `json:"resources,omitzero"`
	Hooks     []Hook                      `json:"hooks,omitempty"`
}

// Hook is a lifecycle hook that runs in a pod of its own, made from one container of the template.
type Hook struct {
	// Params is "rollingParams" or "recreateParams", and Stage is "pre", "mid" or "post".
	Params string `json:"params"`
	Stage  string `json:"stage"`
	// Ignored is set when the rollout goes on although the hook fails.
	Ignored       bool            `json:"ignored,omitempty"`
	ContainerName string          `json:"containerName"`
	Command       []string        `json:"command,omitempty"`
	Env           []corev1.EnvVar `json:"env,omitempty"`
}

// HookOf returns the hook that a pod runs, or nil. The workload may be nil.
func (w *Workload) HookOf(pod *corev1.Pod) *Hook {
	if w == nil {
		return nil
	}
	return lists.Find(w.Strategy.Hooks, func(hook Hook) bool { return pod.Labels[LabelHookType] == "hook-"+hook.Stage })
}

func (w *Workload) progressing(reasons ...string) bool {
	return w.Kind == KindDeploymentConfig && slices.ContainsFunc(w.Conditions, func(condition Condition) bool {
		return condition.Type == "Progressing" && slices.Contains(reasons, condition.Reason)
	})
}

// RolloutFailed reports whether this is a DeploymentConfig, or its ReplicationController, whose rollout failed or was cancelled.
func (w *Workload) RolloutFailed() bool {
	return w.progressing("ProgressDeadlineExceeded") || w.Annotations[AnnotationDeploymentPhase] == "Failed"
}

// RolloutCancelled reports whether this is a DeploymentConfig, or its ReplicationController, whose rollout was cancelled.
func (w *Workload) RolloutCancelled() bool {
	return w.progressing("RolloutCancelled") || w.Annotations["openshift.io/deployment.cancelled"] == "true"
}

// RolloutMayRun reports whether this is a DeploymentConfig whose latest rollout is not known to have ended.
func (w *Workload) RolloutMayRun() bool {
	complete := w.progressing("NewReplicationControllerAvailable") || w.Annotations[AnnotationDeploymentPhase] == "Complete"
	return w.Kind == KindDeploymentConfig && w.Revision > 0 && !complete && !w.RolloutFailed() && !w.RolloutCancelled()
}

func (w *Workload) fromDeploymentConfig(config *kinds.DeploymentConfig) {
	spec, status := &config.Spec, &config.Status
	w.setPods(spec.Template, metav1.SetAsLabelSelector(spec.Selector), ptr.Deref(spec.Replicas, 1), status.Replicas, status.ReadyReplicas)
	w.Conditions, w.Paused, w.Revision = conditionsOf(status.Conditions), spec.Paused, cmp.Or(status.LatestVersion, w.Revision)
	// With no list of triggers at all, it gets a ConfigChange trigger by default.
	w.ManualRollout = spec.Triggers != nil
	for i, trigger := range spec.Triggers {
		w.ManualRollout = w.ManualRollout && trigger.Type != "ConfigChange"
		params := &trigger.ImageChangeParams
		if from := StreamTagOf(params.From, w.Namespace); from.Stream != "" {
			w.Triggers = append(w.Triggers, ImageTrigger{from, params.ContainerNames, !params.Automatic, i})
		}
	}
	if spec.Test && w.progressing("NewReplicationControllerAvailable") {
		w.Desired = 0 // it has pods only during a rollout
	}
	w.Strategy.Resources = spec.Strategy.Resources
	field, params := "rollingParams", spec.Strategy.RollingParams
	if spec.Strategy.Type == "Recreate" {
		field, params = "recreateParams", spec.Strategy.RecreateParams
	}
	stages := []string{"pre", "mid", "post"}
	for i, hook := range []kinds.LifecycleHook{params.Pre, params.Mid, params.Post} {
		if pod := hook.ExecNewPod; pod != nil {
			ignored := hook.FailurePolicy == "Ignore"
			w.Strategy.Hooks = append(w.Strategy.Hooks, Hook{field, stages[i], ignored, pod.ContainerName, pod.Command, pod.Env})
		}
	}
}
