package objects

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// statusReader follows a pod's status key by key. No parser takes YAML or JSON that was cut at both ends, or flattened.
type statusReader struct {
	status corev1.PodStatus
	// list is the open list of containers, and container, state and condition are the ones being read.
	list      *[]corev1.ContainerStatus
	container *corev1.ContainerStatus
	state     *corev1.ContainerState
	condition *corev1.PodCondition
	// seen holds the keys of the open container or condition: one that comes again starts the next.
	seen map[string]bool
}

// take reads one key. item says that it is the first of an item in a list.
func (r *statusReader) take(key, value string, item bool) {
	switch key {
	case "containerStatuses":
		r.open(&r.status.ContainerStatuses)
	case "initContainerStatuses":
		r.open(&r.status.InitContainerStatuses)
	case "volumeMounts", "ephemeralContainerStatuses", "containers", "env", "volumes", "ownerReferences":
		r.state = nil
		if r.container != nil {
			r.seen["others"] = true // the names that follow are of other things
		} else {
			r.open(nil)
		}
	case "conditions", "hostIP", "podIP", "qosClass", "startTime":
		r.open(&r.status.ContainerStatuses)
	case "phase":
		r.open(&r.status.ContainerStatuses)
		r.status.Phase = corev1.PodPhase(value)
	case "lastProbeTime", "lastTransitionTime", "type", "status":
		r.takeCondition(key, value, item)
	case "reason", "message":
		r.takeText(key, value)
	case "waiting", "running", "terminated", "exitCode", "startedAt", "finishedAt":
		r.takeState(key, value)
	case "containerID", "image", "imageID", "name", "ready", "restartCount", "state", "lastState":
		r.takeContainer(key, value, item)
	}
}

func (r *statusReader) open(list *[]corev1.ContainerStatus) {
	r.list, r.container, r.state, r.condition = list, nil, nil, nil
}

// isNested reports whether a key that containers have belongs here to something within one: a mount, or a run that has ended.
func (r *statusReader) isNested(key string, item bool) bool {
	if key == "containerID" {
		return r.state != nil && r.state.Terminated != nil && !item
	}
	return key == "name" && r.container != nil && r.seen["others"]
}

func (r *statusReader) takeContainer(key, value string, item bool) {
	if r.isNested(key, item) {
		return
	}
	if r.list == nil {
		if key != "state" && key != "lastState" {
			return
		}
		r.list = &r.status.ContainerStatuses
	}
	if r.container == nil || item || r.seen[key] {
		*r.list = append(*r.list, corev1.ContainerStatus{})
		r.container, r.condition, r.seen = &(*r.list)[len(*r.list)-1], nil, map[string]bool{}
	}
	r.seen[key], r.state = true, nil
	switch c := r.container; key {
	case "name":
		c.Name = value
	case "image":
		c.Image = value
	case "imageID":
		c.ImageID = value
	case "ready":
		c.Ready = value == "true"
	case "restartCount":
		c.RestartCount = paste.Number(value)
	case "state":
		r.state = &c.State
	case "lastState":
		r.state = &c.LastTerminationState
	}
}

func (r *statusReader) takeState(key, value string) {
	if r.state == nil {
		r.takeContainer("state", "", false)
	}
	switch state := r.state; {
	case key == "waiting":
		state.Waiting = &corev1.ContainerStateWaiting{}
	case key == "running":
		state.Running = &corev1.ContainerStateRunning{}
	case key == "terminated":
		state.Terminated = &corev1.ContainerStateTerminated{ExitCode: evidence.ExitUnknown}
	case key == "exitCode":
		state.Terminated = cmp.Or(state.Terminated, &corev1.ContainerStateTerminated{})
		state.Terminated.ExitCode = paste.Number(value)
	case key == "startedAt" && state.Running != nil:
		state.Running.StartedAt = events.ParseTime(value)
	case key == "startedAt" && state.Terminated != nil:
		state.Terminated.StartedAt = events.ParseTime(value)
	case state.Terminated != nil:
		state.Terminated.FinishedAt = events.ParseTime(value)
	}
}

func (r *statusReader) takeCondition(key, value string, item bool) {
	if value == "" || value == "{" {
		r.open(&r.status.ContainerStatuses) // the pod's own "status:"
		return
	}
	if r.condition == nil || item || r.seen[key] {
		r.open(r.list)
		r.status.Conditions = append(r.status.Conditions, corev1.PodCondition{})
		r.condition, r.seen = &r.status.Conditions[len(r.status.Conditions)-1], map[string]bool{}
	}
	r.seen[key] = true
	switch key {
	case "type":
		r.condition.Type = corev1.PodConditionType(value)
	case "status":
		r.condition.Status = corev1.ConditionStatus(value)
	}
}

// takeText gives a reason or message to the innermost thing that lacks one.
func (r *statusReader) takeText(key, value string) {
	reason, message := &r.status.Reason, &r.status.Message
	switch {
	case r.state != nil && r.state.Waiting != nil:
		reason, message = &r.state.Waiting.Reason, &r.state.Waiting.Message
	case r.state != nil && r.state.Terminated != nil:
		reason, message = &r.state.Terminated.Reason, &r.state.Terminated.Message
	case r.condition != nil && (!r.seen["type"] || !r.seen["lastTransitionTime"]):
		reason, message = &r.condition.Reason, &r.condition.Message
	}
	if key == "reason" {
		*reason = cmp.Or(*reason, value)
	} else {
		*message = cmp.Or(*message, value)
	}
}

// finish drops what was only taken for a container or condition, and completes the rest.
func (r *statusReader) finish() corev1.PodStatus {
	status := r.status
	for _, list := range []*[]corev1.ContainerStatus{&status.InitContainerStatuses, &status.ContainerStatuses} {
		for i := range *list {
			complete(&(*list)[i].State)
			complete(&(*list)[i].LastTerminationState)
		}
		*list = slices.DeleteFunc(*list, func(c corev1.ContainerStatus) bool {
			return !explained(c.State) && !explained(c.LastTerminationState) && (c.State.Running == nil || c.Name == "")
		})
	}
	status.Conditions = slices.DeleteFunc(status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == "" && c.Reason != corev1.PodReasonUnschedulable
	})
	for i := range status.Conditions {
		if c := &status.Conditions[i]; c.Reason == corev1.PodReasonUnschedulable {
			c.Type, c.Status, status.Phase = corev1.PodScheduled, corev1.ConditionFalse, corev1.PodPending
		}
	}
	return status
}

// complete gives a run that was cut before its exit code the one that its reason has, or drops it if it has neither.
func complete(state *corev1.ContainerState) {
	if run := state.Terminated; run != nil && run.ExitCode == evidence.ExitUnknown {
		if run.ExitCode = evidence.ExitCodeOf(run.Reason); run.Reason == "" {
			state.Terminated = nil
		}
	}
}

func explained(state corev1.ContainerState) bool {
	return (state.Waiting != nil && state.Waiting.Reason+state.Waiting.Message != "") ||
		(state.Terminated != nil && state.Terminated.Reason != "")
}
