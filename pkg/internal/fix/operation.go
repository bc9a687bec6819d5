package fix

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Operation is one thing to do in a cluster: a type of this file, or one of the steps that need no planning.
// Unless it names another object or namespace, it acts on the plan's target.
type Operation interface {
	print(p *printer)
}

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

// DeletePods deletes those of the named pods that still exist. A Selector names them too, and also their revision.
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
	case CreatePullSecret, CreateTLSSecret, WithBlank:
		return true
	case SetFields:
		return o.hasBlank()
	default:
		return slices.ContainsFunc(valuesOf(operation), is[Blank])
	}
}

// valuesOf lists what an operation sets keys or variables to.
func valuesOf(operation Operation) []Value {
	switch o := operation.(type) {
	case AddKeys:
		return valuesOf(CreateKeys(o))
	case CreateKeys:
		return lists.Map(o.Entries, func(e Entry) Value { return e.Value })
	case SetEnv:
		return lists.Map(o.Set, func(v Variable) Value { return v.Value })
	default:
		return nil
	}
}
