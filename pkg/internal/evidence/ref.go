package evidence

import (
	"cmp"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// The kinds that the code refers to by name. A row of kinds.All needs no constant here.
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
	KindIngress               = "Ingress"
	KindIngressClass          = "IngressClass"
	KindRoute                 = "Route"
	KindHTTPRoute             = "HTTPRoute"
	KindGateway               = "Gateway"
	KindCertificate           = "Certificate"
	KindEndpoints             = "Endpoints"
	KindAutoscaler            = "HorizontalPodAutoscaler"
	KindDisruptionBudget      = "PodDisruptionBudget"
	KindServiceAccount        = "ServiceAccount"
	KindQuota                 = "ResourceQuota"
	KindLimitRange            = "LimitRange"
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

// AnnotationDefaultClass marks the storage class that a PVC gets if it names none.
const AnnotationDefaultClass = "storageclass.kubernetes.io/is-default-class"

// Ref names an object.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
}

// String gives the object as a command line names it, such as "deploy/web".
func (r Ref) String() string { return ShortKind(r.Kind) + "/" + r.Name }

// TypeNamed finds a target type by any name that kubectl takes for it.
func TypeNamed(word string) (kinds.Type, bool) {
	t, _ := kinds.Named(word)
	return t, t.Target || t.ByName
}

// ShortKind is the name of a kind in printed commands.
func ShortKind(kind string) string { return cmp.Or(kinds.Of(kind).Short, strings.ToLower(kind)) }
