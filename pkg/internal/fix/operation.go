package fix

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Operation is one thing to do in a cluster: a type of this file, or one of the steps that need no planning.
// Unless it names another object or namespace, it acts on the plan's target.
type Operation interface {
	print(p *printer)
}

// Precondition stops the plan unless a field of the target has a value. It makes a second run harmless.
type Precondition struct{ Field, Value string }

// Patch changes the target. Data is JSON.
type Patch struct {
	Type types.PatchType
	Data string
}

// SetEnv changes nothing but variables of the target's container.
type SetEnv struct {
	// Secret, if set, names a Secret whose keys all become variables.
	Secret string
	Set    []Variable
	Unset  []string
}

// Recreate deletes a Pod or Job, which cannot be changed, and creates it again with a strategic merge patch applied.
type Recreate struct{ Patch string }

// Annotate sets an annotation of the target.
type Annotate struct{ Key, Value string }

// WithBlank is a Patch or Annotate in which the user's value takes the place of Placeholder.
type WithBlank struct {
	Operation
	Placeholder string
	Blank       Blank
}

// Delete deletes an object that the plan created.
type Delete struct{ Kind, Name string }

// RemoveKeys undoes AddKeys.
type RemoveKeys struct {
	Kind, Name string
	Keys       []string
}

// Revoke undoes Grant.
type Revoke Grant

// Cordon undoes Uncordon.
type Cordon Uncordon

// RemoveVolume takes a volume and its mounts out of the target. A PVC is kept.
type RemoveVolume struct{ Name string }

// DeletePods deletes the pods that match a label selector or, with none, those of the named pods that still exist.
type DeletePods struct {
	Names    []string
	Selector string
}

// DeleteJobs deletes those of the named Jobs that still exist.
type DeleteJobs struct{ Names []string }

// RunJob creates a Job from the target, a CronJob.
type RunJob struct{ Name string }

// Rollout pauses, resumes or restarts the target's rollout.
type Rollout string

// The values of Rollout.
const (
	Pause   Rollout = "pause"
	Resume  Rollout = "resume"
	Restart Rollout = "restart"
)

// RolloutLatest starts a rollout of a DeploymentConfig.
type RolloutLatest struct {
	// CancelFirst cancels a rollout that may be running and waits for it to end, as a new one is refused until then.
	CancelFirst bool
}

// ResumeTrigger resumes a paused image trigger.
type ResumeTrigger evidence.ImageTrigger

// hasBlank reports whether an operation needs a value from the user.
func hasBlank(operation Operation) bool {
	switch o := operation.(type) {
	case CreatePullSecret, WithBlank:
		return true
	case AddKeys:
		return hasBlank(CreateKeys(o))
	case CreateKeys:
		return slices.ContainsFunc(o.Entries, func(e Entry) bool { return is[Blank](e.Value) })
	case SetEnv:
		return slices.ContainsFunc(o.Set, func(v Variable) bool { return is[Blank](v.Value) })
	default:
		return false
	}
}
