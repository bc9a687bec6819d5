// Package fix describes a remedy as data, and renders it as commands for oc or kubectl.
//
// A change to a workload is the pod spec as it should be. The commands, their undo and the YAML for
// the workload's source are all worked out from the difference, so they cannot disagree.
package fix

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Fix is one way to end a failure.
type Fix struct {
	// Title is a verb phrase.
	Title string
	// Guess is set when the evidence does not prove the fix right. A caveat then says what was guessed.
	Guess   bool
	Caveats []string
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

// Variable is a variable to set, with a value that may be known only to the user's shell.
type Variable struct {
	Name   string
	Value  Value
	Secret bool
}

// Target is the workload that a fix changes.
type Target struct {
	// Ref is the top owner. It has no name when the evidence does not say whose failure this is.
	evidence.Ref
	// Workload is the top owner's object, or nil if there is none or it was not read.
	Workload *evidence.Workload
	// Spec is the pod spec as it is: the workload's template, or failing that the pod's own.
	Spec      *corev1.PodSpec
	Container string
	// Pods are the failing pods. It is empty when the controller could create none.
	Pods []*evidence.Pod
	// Serving is set when other pods of the same revision work, and so must be left alone.
	Serving bool
	// RefusedJobs are a CronJob's runs whose pods cannot be created. They keep their old template, and never end.
	RefusedJobs []string
}

// Render turns a fix into commands. It reports false for a fix that changes nothing,
// or that cannot be printed without giving away a secret, or that an image trigger would undo.
func (s Shell) Render(f Fix, t Target) (v1.Fix, bool) {
	p := &plan{shell: s, target: t, caveats: slices.Clone(f.Caveats), guess: f.Guess}
	for _, step := range f.Steps {
		step.addTo(p)
	}
	if !p.changeTemplate(f) {
		return v1.Fix{}, false
	}
	if f.Restart {
		p.restart()
	}
	if len(p.commands) == 0 && p.yaml == "" {
		return v1.Fix{}, false
	}
	return p.finish(f.Title), true
}

// Sure reports whether the fix is no guess and has no blanks.
func (f Fix) Sure() bool {
	p := &plan{target: Target{Spec: &corev1.PodSpec{}}}
	for _, step := range f.Steps {
		step.addTo(p)
	}
	for _, variable := range f.Variables {
		variable.Value.word(p)
	}
	return !f.Guess && len(p.blanks) == 0
}
