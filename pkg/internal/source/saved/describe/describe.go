// Package describe rebuilds objects from the output of `kubectl describe` and `oc describe`, from Kubernetes 1.5 on,
// whole or in fragments.
package describe

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
)

// KindOther is the kind of a described object that evidence does not hold.
const KindOther = "Other"

// Object is one described object.
type Object struct {
	evidence.Ref
	// At most one of these is set. Related is an object that runs no pods.
	Pod      *evidence.Pod
	Workload *evidence.Workload
	Related  evidence.Object
	// Endpoints is set beside a Service whose description lists them.
	Endpoints *kinds.Endpoints
	// Absent names the Services that kubectl looked up for an Ingress, and did not find.
	Absent []string
	// OwnerShown is set when the text covers the place where an owner would be named.
	OwnerShown bool
}

// Starts reports whether a description could start at this line.
func Starts(line string) bool {
	name, value := splitKey(line[:min(len(line), 300)])
	_, known := keys()[name]
	return known || (value == "" && name != "" && partName().MatchString(name))
}

// Read reads the description that starts at the first line, up to its events, and says how many lines that takes.
// If those lines are no description after all, the object is nil. commandTarget is what the command asked for, where that is known.
// other reports whether something else starts at a line.
func Read(lines []string, commandTarget evidence.Ref, other func(i int) bool) (*Object, int) {
	if quota, used := readQuota(lines, commandTarget.Namespace); quota != nil {
		return quota, used
	}
	if object, used := readRouting(lines, commandTarget); object != nil {
		return object, used
	}
	o, used := scan(lines, other)
	for _, line := range lines[used:min(used+2, len(lines))] {
		if isEvents(line) && used > 0 {
			o.weight += 2
		}
	}
	if o.weight < minWeight && (commandTarget.Kind == "" || o.weight == 0) {
		return nil, used
	}
	object := o.toObject(commandTarget)
	if object.Pod != nil {
		object.Pod.NoEvents = o.has("Node") && used < len(lines) && noEvents.Matches(lines[used])
	}
	return object, used
}

func (o *outline) toObject(commandTarget evidence.Ref) *Object {
	meta, kind := o.meta(commandTarget), o.kind(commandTarget.Kind)
	if kinds.Of(kind).ClusterScoped {
		meta.Namespace = "" // the command may have had one
	}
	object := &Object{
		Ref:        evidence.Ref{Kind: kind, Namespace: meta.Namespace, Name: meta.Name},
		OwnerShown: o.has("Controlled By") || (o.has("IP") && o.has("Containers")),
	}
	switch object.Kind {
	case KindOther:
	case evidence.KindVolume:
		object.Related = o.persistentVolume(meta)
	case evidence.KindStorageClass:
		object.Related = o.storageClass(meta)
	case evidence.KindPod:
		object.Pod = o.pod(meta)
	case evidence.KindClaim:
		object.Related = o.claim(meta)
	case evidence.KindService:
		object.Related, object.Endpoints = o.service(meta), o.endpointsOfService(meta)
	case evidence.KindNode:
		object.Related = o.node(meta)
	default:
		object.Workload = o.workload(object.Kind, meta)
	}
	return object
}

var noEvents = lazy.Regexp(`^\s*(?:Events:\s+<none>|No events\.)`)

// kindKeys are keys that only one kind has, in the order in which they decide.
var kindKeys = [][2]string{
	{"API Version", KindOther}, {"Reclaim Policy", evidence.KindVolume}, {"IsDefaultClass", evidence.KindStorageClass},
	{"Latest Version", evidence.KindDeploymentConfig}, {"Concurrency Policy", evidence.KindCronJob}, {"Parallelism", evidence.KindJob},
	{"StrategyType", evidence.KindDeployment}, {"NewReplicaSet", evidence.KindDeployment}, {"OldReplicaSets", evidence.KindDeployment},
	{"Update Strategy", evidence.KindStatefulSet}, {"Volume Claims", evidence.KindStatefulSet},
	{"Desired Number of Nodes Scheduled", evidence.KindDaemonSet},
	{"Taints", evidence.KindNode}, {"System Info", evidence.KindNode}, {"Allocatable", evidence.KindNode},
	{"Allocated resources", evidence.KindNode}, {"Session Affinity", evidence.KindService}, {"Endpoints", evidence.KindService},
}

func (o *outline) kind(commandTarget string) string {
	for _, key := range kindKeys {
		if o.has(key[0]) {
			return key[1]
		}
	}
	replicas := o.object.value("Replicas")
	switch controller := o.template != nil || o.has("Pods Status") || replicas != ""; {
	case controller && kinds.Of(commandTarget).Workload:
		return commandTarget
	case strings.Contains(replicas, "updated"):
		return evidence.KindDeployment
	case strings.Contains(replicas, "total"):
		return evidence.KindStatefulSet
	case controller && o.object.pairs("Annotations")[evidence.AnnotationConfigName] != "":
		return evidence.KindReplicationController
	case controller:
		return evidence.KindReplicaSet
	case len(o.containers) == 0 && o.has("Status") && (o.has("Access Modes") || o.has("StorageClass") || o.has("Used By")):
		return evidence.KindClaim
	}
	return o.kindOfFragment(commandTarget)
}

var podKeys = []string{
	"Node", "Start Time", "QoS Class", "Reason", "Controlled By", "Conditions", "Tolerations", "Volumes", "Containers", "IP",
}

func (o *outline) kindOfFragment(commandTarget string) string {
	for _, row := range o.object.conditions() {
		switch row[0] {
		case "Available", "Progressing":
			return cmp.Or(commandTarget, evidence.KindDeployment)
		case "ReplicaFailure":
			return cmp.Or(commandTarget, evidence.KindReplicaSet)
		case "MemoryPressure", "DiskPressure":
			return evidence.KindNode
		}
	}
	if len(o.containers)+len(o.volumes) > 0 || slices.ContainsFunc(podKeys, o.has) {
		return cmp.Or(commandTarget, evidence.KindPod)
	}
	return cmp.Or(commandTarget, KindOther)
}

var createdBy = lazy.Regexp(`"reference":\{"kind":"(\w+)","namespace":"[^"]*","name":"([^"]+)"`)

func (o *outline) meta(commandTarget evidence.Ref) metav1.ObjectMeta {
	meta := metav1.ObjectMeta{
		Name:              cmp.Or(o.object.word("Name"), commandTarget.Name),
		Namespace:         cmp.Or(o.object.word("Namespace"), commandTarget.Namespace),
		Labels:            o.object.pairs("Labels"),
		Annotations:       o.object.pairs("Annotations"),
		CreationTimestamp: events.ParseTime(o.object.value("CreationTimestamp")),
	}
	if policy := o.object.word("Security Policy"); policy != "" {
		metav1.SetMetaDataAnnotation(&meta, "openshift.io/scc", policy)
	}
	kind, name, found := strings.Cut(cmp.Or(o.object.word("Controlled By"), o.object.word("Created By")), "/")
	if match := createdBy().FindStringSubmatch(meta.Annotations["kubernetes.io/created-by"]); !found && match != nil {
		kind, name, found = match[1], match[2], true
	}
	if found {
		meta.OwnerReferences = evidence.OwnedBy(kind, name)
	}
	return meta
}

func (o *outline) has(name string) bool { return o.object[name] != nil }
