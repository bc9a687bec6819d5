// Package fix describes a remedy as data. NewPlan turns a Fix into the operations that its target needs, and
// Shell.Print turns those into commands for oc or kubectl.
//
// A change to a workload is the pod spec as it should be. The operations, their undo and the YAML for
// the workload's source are all worked out from the difference, so they cannot disagree.
package fix

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Fix is one way to end a failure.
type Fix struct {
	// Title is a verb phrase.
	Title string
	// Guess is set when the evidence does not prove the fix right. A caveat then says what was guessed.
	Guess   bool
	Caveats []string
	// Overrides are the caveats about values of ConfigMaps and Secrets that the fix hides.
	Overrides []string
	// Steps create or change other objects, before the workload is touched.
	Steps []Step
	// Spec is the pod spec as it should be, or nil to leave it alone.
	Spec *corev1.PodSpec
	// Variables are set on the target's container, on top of Spec.
	Variables []Variable
	// SecretName names the Secret that is created if any of the Variables needs one.
	SecretName string
	// Restart replaces the pods although their template has not changed.
	Restart bool
}

// Variable is a variable to set, with a value that may be unknown until the fix is applied.
type Variable struct {
	Name   string
	Value  Value
	Secret bool
}

func (v Variable) computed() bool { return !is[Literal](v.Value) }

// Target is the workload that a fix changes.
type Target struct {
	// Ref is the top owner. It has no name when the evidence does not say whose failure this is.
	evidence.Ref
	// Workload is the top owner's object, or nil if there is none or it was not read.
	Workload *evidence.Workload
	// Spec is the pod spec as it is: the workload's template, or failing that the pod's own.
	Spec      *corev1.PodSpec
	Container string
	// Pods are those that the finding is about. It is empty when the controller could create none.
	// Failing are those of them that do not serve now. No other pod is ever deleted.
	Pods, Failing []*evidence.Pod
	// FailsWhileReady marks pods that are Ready all the same, so that their controller can replace them in good order.
	FailsWhileReady bool
	// Serving is set when other pods of the same revision work, and so must be left alone.
	Serving bool
	// StuckJobs are a CronJob's runs whose pods cannot be created or started. They keep their old template, and never end.
	StuckJobs []string
	// Manager is the tool that makes the workload, if any.
	Manager Manager
	// OC is set when the user runs oc. Its `set env` works on other targets than kubectl's, and where `set env` does
	// not work, a value that is no Literal has to go through a Secret.
	OC bool
}

func (t Target) isInit(container string) bool {
	return slices.ContainsFunc(t.Spec.InitContainers, func(c corev1.Container) bool { return c.Name == container })
}

// immutable reports whether the API server refuses a change to the target's pod spec.
func (t Target) immutable() bool {
	return t.Name != "" && (t.Kind == evidence.KindPod || t.Kind == evidence.KindJob)
}

// KeepsBrokenPods reports whether the target's controller leaves a failing pod in place when the template changes.
func (t Target) KeepsBrokenPods() bool {
	return t.Kind == evidence.KindStatefulSet || t.Kind == evidence.KindReplicaSet || t.Kind == evidence.KindReplicationController ||
		t.Kind == evidence.KindDaemonSet && t.Workload != nil && t.Workload.ManualRollout
}

// KeepsData reports whether the target's pods have a volume that outlives them.
func (t Target) KeepsData() bool {
	return t.Workload != nil && len(t.Workload.ClaimTemplates) > 0 || slices.ContainsFunc(t.Spec.Volumes, func(v corev1.Volume) bool {
		return v.EmptyDir == nil && v.Secret == nil && v.ConfigMap == nil && v.Projected == nil && v.DownwardAPI == nil
	})
}

// Sure reports whether the fix is no guess and has no blanks.
func (f Fix) Sure() bool {
	return !f.Guess && !hasBlank(SetEnv{Set: f.Variables}) && !slices.ContainsFunc(f.Steps, func(step Step) bool {
		trigger, isTrigger := step.(ChangeTrigger)
		operation, _ := step.(Operation)
		return hasBlank(operation) || (isTrigger && trigger.From.Tag == "")
	})
}
