package evidence

import (
	"slices"
	"strings"
)

// The kinds that evidence holds or refers to.
const (
	KindPod                   = "Pod"
	KindDeployment            = "Deployment"
	KindStatefulSet           = "StatefulSet"
	KindDaemonSet             = "DaemonSet"
	KindReplicaSet            = "ReplicaSet"
	KindReplicationController = "ReplicationController"
	KindJob                   = "Job"
	KindCronJob               = "CronJob"
	KindDeploymentConfig      = "DeploymentConfig"
	KindControllerRevision    = "ControllerRevision"
	KindEvent                 = "Event"
	KindSecret                = "Secret"
	KindConfigMap             = "ConfigMap"
	KindService               = "Service"
	KindServiceAccount        = "ServiceAccount"
	KindQuota                 = "ResourceQuota"
	KindNetworkPolicy         = "NetworkPolicy"
	KindClaim                 = "PersistentVolumeClaim"
	KindVolume                = "PersistentVolume"
	KindStorageClass          = "StorageClass"
	KindNode                  = "Node"
	KindNamespace             = "Namespace"
	KindImageStream           = "ImageStream"
	KindImageStreamTag        = "ImageStreamTag"
	KindBuild                 = "Build"
	KindBuildConfig           = "BuildConfig"
)

// Ref names an object.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
}

// String gives the object as a command line names it, such as "deploy/web".
func (r Ref) String() string { return ShortKind(r.Kind) + "/" + r.Name }

// TargetType is a kind that a user can name as a target.
type TargetType struct {
	Kind       string
	APIVersion string
	// Resource is the plural name in API paths.
	Resource string
	// Short is the name used in printed commands.
	Short   string
	Aliases []string
}

// TargetTypes lists the kinds that can be diagnosed.
var TargetTypes = []TargetType{
	{KindPod, "v1", "pods", "pod", []string{"po"}},
	{KindDeployment, "apps/v1", "deployments", "deploy", nil},
	{KindStatefulSet, "apps/v1", "statefulsets", "sts", nil},
	{KindDaemonSet, "apps/v1", "daemonsets", "ds", nil},
	{KindReplicaSet, "apps/v1", "replicasets", "rs", nil},
	{KindReplicationController, "v1", "replicationcontrollers", "rc", nil},
	{KindJob, "batch/v1", "jobs", "job", nil},
	{KindCronJob, "batch/v1", "cronjobs", "cronjob", []string{"cj"}},
	{KindDeploymentConfig, "apps.openshift.io/v1", "deploymentconfigs", "dc", nil},
}

// TypeNamed finds a target type by any name that kubectl takes for it: "deploy", "Deployment", "deployments.apps".
func TypeNamed(word string) (TargetType, bool) {
	name, group, qualified := strings.Cut(strings.ToLower(word), ".")
	for _, t := range TargetTypes {
		if name != t.Resource && name != t.Short && name != strings.ToLower(t.Kind) && !slices.Contains(t.Aliases, name) {
			continue
		}
		own, _, _ := strings.Cut(t.APIVersion, "/")
		if !qualified || group == own || group == "v1."+own {
			return t, true
		}
	}
	return TargetType{}, false
}

// ShortKind is the name of a kind in printed commands.
func ShortKind(kind string) string {
	if t, ok := TypeNamed(kind); ok {
		return t.Short
	}
	return strings.ToLower(kind)
}
