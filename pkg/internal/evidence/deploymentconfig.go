package evidence

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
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
	for i, hook := range w.Strategy.Hooks {
		if pod.Labels[LabelHookType] == "hook-"+hook.Stage {
			return &w.Strategy.Hooks[i]
		}
	}
	return nil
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

type trigger struct {
	Type   string `json:"type"`
	Params struct {
		Automatic      bool                   `json:"automatic"`
		ContainerNames []string               `json:"containerNames"`
		From           corev1.ObjectReference `json:"from"`
	} `json:"imageChangeParams"`
}

type strategy struct {
	Type           string                      `json:"type"`
	Resources      corev1.ResourceRequirements `json:"resources"`
	RollingParams  strategyParams              `json:"rollingParams"`
	RecreateParams strategyParams              `json:"recreateParams"`
}

type strategyParams struct {
	Pre  lifecycleHook `json:"pre"`
	Mid  lifecycleHook `json:"mid"`
	Post lifecycleHook `json:"post"`
}

type lifecycleHook struct {
	FailurePolicy string `json:"failurePolicy"`
	ExecNewPod    *Hook  `json:"execNewPod"`
}

// decodeConfig reads what only a DeploymentConfig has.
func (w *Workload) decodeConfig(spec *controllerSpec) {
	// With no list of triggers at all, it gets a ConfigChange trigger by default.
	w.ManualRollout = spec.Triggers != nil && !slices.ContainsFunc(spec.Triggers, func(t trigger) bool { return t.Type == "ConfigChange" })
	for i, t := range spec.Triggers {
		if from := StreamTagOf(t.Params.From, w.Namespace); from.Stream != "" {
			w.Triggers = append(w.Triggers, ImageTrigger{from, t.Params.ContainerNames, !t.Params.Automatic, i})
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
	for i, declared := range []lifecycleHook{params.Pre, params.Mid, params.Post} {
		if hook := declared.ExecNewPod; hook != nil {
			hook.Params, hook.Stage, hook.Ignored = field, stages[i], declared.FailurePolicy == "Ignore"
			w.Strategy.Hooks = append(w.Strategy.Hooks, *hook)
		}
	}
}
