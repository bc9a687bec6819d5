package causes

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/facts"
)

// Stage is a step in the life of a pod. The candidates of the first stage that has any are the only ones weighed:
// a pod that was never scheduled has no cause in its log.
type Stage int

// The stages of a pod.
const (
	// Rollout is for a pod that carries out another workload's rollout.
	Rollout Stage = iota + 1
	// Stopped is for a pod that the cluster ended.
	Stopped
	Node
	Scheduling
	Volumes
	Sandbox
	// Stalled is for a pod that is not ready, when no container of it has a cause.
	Stalled
)

// The stages of a container.
const (
	Pull Stage = iota + Stalled + 1
	// Create is where the kubelet puts the container's configuration together.
	Create
	Start
	// Ended weighs all that may have ended a run, and Running all that may keep a running program from being ready.
	Ended
	Running
	// Serving is for a container that is ready.
	Serving
	// Unexplained is for a run whose cause is not known.
	Unexplained
)

// The stages of a workload that lacks pods, and of evidence that has neither.
const (
	// Template is for a container that has no image yet.
	Template Stage = iota + Unexplained + 1
	Admission
	// NoPods is for a workload that has failed or lacks pods, when no pod and no refusal says why.
	NoPods
	// Routing is for what stands in front of the pods. It is examined however they are.
	Routing
	// Objects is for saved input that shows an object in trouble, and Warnings for input that has only events.
	Objects
	Warnings
	// Schedules is for what takes too long although no pod fails.
	Schedules
	// Platform is for the state of nodes and quotas, when a node was named or nothing else fails.
	Platform
	// Manifest is for a pod template that has not been deployed. All its candidates are kept, as none hides another.
	Manifest
)

// Check proposes a candidate at one stage, or returns nil. It has one of the functions, for its kind of target.
type Check struct {
	Stage Stage
	// ReadsImage marks a check that is run only while no other has settled the cause, since it needs the registry.
	ReadsImage bool

	Pod       func(*facts.Pod) *Candidate
	Container func(*facts.Container) *Candidate
	Workload  func(*facts.Workload) *Candidate
	Cluster   func(*facts.Cluster) []*Candidate
	// Skip, with no stage, reports whether a pod that looks troubled is no failure of its own.
	Skip func(*facts.Pod) bool
}

var checks = map[Stage][]Check{}

// RegisterChecks adds checks that belong to no one cause, because they read a message that can have several.
func RegisterChecks(more ...Check) {
	for _, check := range more {
		checks[check.Stage] = append(checks[check.Stage], check)
	}
}

// Checks lists the checks of a stage. Their order carries no meaning.
func Checks(stage Stage) []Check { return checks[stage] }

// Skipped reports whether a check says that the pod is no failure of its own.
func Skipped(p *facts.Pod) bool {
	return slices.ContainsFunc(checks[0], func(check Check) bool { return check.Skip(p) })
}
