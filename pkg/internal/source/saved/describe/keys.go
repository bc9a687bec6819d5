package describe

import (
	"slices"
	"strings"
	"sync"

	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
)

// scope is the part of a description in which a key stands.
type scope int

const (
	inObject scope = 1 << iota
	inContainer
	inState
	inVolume
)

// key is what is known of a field's name.
type key struct {
	scopes scope
	// distinct marks a name that other text would hardly have. It is taken for a key however it is indented.
	distinct bool
}

// minWeight is the weight of evidence that tells a description from a log with some "Key: value" lines.
const minWeight = 4

// aliases are older or plural spellings.
var aliases = map[string]string{
	"Controllers": "Controlled By", "Volume Mounts": "Mounts", "Environment Variables": "Environment", "Ports": "Port",
	"Host Ports": "Host Port", "Last Termination State": "Last State", "QoS Tier": "QoS Class", "Pods Statuses": "Pods Status",
	"Template": "Pod Template", "Mounted By": "Used By", "ame": "Name", "me": "Name",
}

var keys = sync.OnceValue(func() map[string]key {
	all := map[string]key{}
	add := func(s scope, distinct bool, names string) {
		for name := range strings.SplitSeq(names, ",") {
			all[name] = key{all[name].scopes | s, distinct}
		}
	}
	add(inObject, false, "Name,Namespace,Priority,Node,Labels,Annotations,Status,Reason,Message,IP,IPs,Selector,Replicas,Type,Port,"+
		"Volume,Capacity,Roles,Schedule,Suspend,Parallelism,Completions,Finalizers,Endpoints,"+
		"Kind,API Version,Created,Triggers,Strategy,Start Time,Service Account,SeccompProfile,Conditions,Volumes,Containers")
	add(inObject, true, "Controlled By,Created By,Security Policy,Priority Class Name,PriorityClassName,Runtime Class Name,"+
		"Init Containers,Ephemeral Containers,Readiness Gates,QoS Class,Node-Selectors,Node-Selector,Tolerations,"+
		"Topology Spread Constraints,Termination Grace Period,CreationTimestamp,Pod Template,Pods Status,StrategyType,"+
		"MinReadySeconds,RollingUpdateStrategy,OldReplicaSets,NewReplicaSet,Update Strategy,Volume Claims,Concurrency Policy,"+
		"Desired Number of Nodes Scheduled,Current Number of Nodes Scheduled,Number of Nodes Scheduled with Available Pods,"+
		"Active Deadline Seconds,Latest Version,StorageClass,Access Modes,VolumeMode,Used By,Reclaim Policy,TargetPort,"+
		"Successful Job History Limit,Failed Job History Limit,Starting Deadline Seconds,Last Schedule Time,Active Jobs,Backoff Limit,"+
		"IP Family Policy,IP Families,Session Affinity,Taints,Unschedulable,Allocatable,System Info,Non-terminated Pods,Allocated resources")
	add(inObject, false, "Completed At,Claim,Provisioner,Parameters")
	add(inObject, true, "Node Affinity,IsDefaultClass,AllowVolumeExpansion,MountOptions,ReclaimPolicy,VolumeBindingMode,AllowedTopologies")
	add(inContainer, false, "Image,Port,Command,Args,State,Ready,Limits,Requests,Liveness,Readiness,Startup,Environment,Mounts,SeccompProfile")
	add(inContainer, true, "Container ID,Image ID,Host Port,Last State,Restart Count,Environment Variables from")
	add(inState, false, "Reason,Message,Exit Code,Signal,Started,Finished")
	add(inVolume, false, "Type,Name,Path,Medium,Optional,ReadOnly,Server,Driver,SizeLimit,StorageClass,Volume,Labels,Annotations,Capacity")
	add(inVolume, false, "Reference,PullPolicy")
	add(inVolume, true, "SecretName,ClaimName,ConfigMapName,ConfigMapOptional,HostPathType,TokenExpirationSeconds,DownwardAPI,StorageClass")
	return all
})

// kubernetesValues are the values that only Kubernetes gives to keys that are otherwise common.
var kubernetesValues = map[string][]string{
	"State":  {"Waiting", "Running", "Terminated"},
	"Status": {"Pending", "Running", "Succeeded", "Failed", "Bound"},
	"Ready":  {"True", "False"},
	"Reason": {"Error", "Completed", "Terminated", "Shutdown", "Unknown"},
}

// conclusive are reasons that show, with no other field, that the text is a description.
var conclusive = []string{
	"CrashLoopBackOff", "OOMKilled", "Evicted", "ImagePullBackOff", "ErrImagePull", "CreateContainerConfigError",
	"CreateContainerError", "RunContainerError", "ContainerCannotRun", "StartError", "ContainerCreating", "PodInitializing",
	"InvalidImageName", "ErrImageNeverPull", "ContainerStatusUnknown", "DeadlineExceeded", "NodeLost", "NodeShutdown",
	"NodeAffinity", "UnexpectedAdmissionError", "PostStartHookError",
}

// weight is how strongly one field suggests that the text is a description.
func weight(name, value string) int {
	switch {
	case name == "Reason" && slices.Contains(conclusive, value), name == "Last State" && value == "Terminated":
		return minWeight
	case keys()[name].distinct, name == "Exit Code", name == "API Version", name == "Start Time" && !events.ParseTime(value).Time.IsZero(),
		name == "State" && slices.Contains(kubernetesValues[name], value):
		return 2
	case slices.Contains(kubernetesValues[name], value), value == "<none>", name == "Namespace", name == "Annotations", name == "Containers",
		name == "Conditions", name == "Finished", name == "Limits", name == "Mounts", strings.Contains(value, " period="):
		return 1
	}
	return 0
}

// splitKey cuts a line at the colon that ends a field's name. The name is empty if the line has no such form.
func splitKey(line string) (name, value string) {
	name, value, found := strings.Cut(strings.TrimSpace(line), ":")
	if !found || len(name) > 253 {
		return "", ""
	}
	if alias := aliases[name]; alias != "" {
		name = alias
	}
	if _, known := keys()[name]; !known && value != "" && value[0] != ' ' && value[0] != '\t' {
		return "", ""
	}
	return name, strings.TrimSpace(value)
}
