package cluster

import (
	"encoding/json"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// kinds makes an object of the type that holds each kind that can be read.
var kinds = map[string]func() metav1.Object{
	evidence.KindPod:                   empty[corev1.Pod],
	evidence.KindDeployment:            empty[appsv1.Deployment],
	evidence.KindStatefulSet:           empty[appsv1.StatefulSet],
	evidence.KindDaemonSet:             empty[appsv1.DaemonSet],
	evidence.KindReplicaSet:            empty[appsv1.ReplicaSet],
	evidence.KindControllerRevision:    empty[appsv1.ControllerRevision],
	evidence.KindReplicationController: empty[corev1.ReplicationController],
	evidence.KindJob:                   empty[batchv1.Job],
	evidence.KindCronJob:               empty[batchv1.CronJob],
	evidence.KindDeploymentConfig:      empty[untyped],
	evidence.KindEvent:                 empty[corev1.Event],
	evidence.KindSecret:                empty[corev1.Secret],
	evidence.KindConfigMap:             empty[corev1.ConfigMap],
	evidence.KindService:               empty[corev1.Service],
	evidence.KindServiceAccount:        empty[corev1.ServiceAccount],
	evidence.KindClaim:                 empty[corev1.PersistentVolumeClaim],
	evidence.KindQuota:                 empty[corev1.ResourceQuota],
	evidence.KindNetworkPolicy:         empty[networkingv1.NetworkPolicy],
	evidence.KindVolume:                empty[corev1.PersistentVolume],
	evidence.KindStorageClass:          empty[storagev1.StorageClass],
	evidence.KindNode:                  empty[corev1.Node],
	evidence.KindNamespace:             empty[corev1.Namespace],
	evidence.KindImageStream:           empty[untyped],
	evidence.KindBuild:                 empty[untyped],
	evidence.KindBuildConfig:           empty[untyped],
}

func empty[T any, P interface {
	*T
	metav1.Object
}]() metav1.Object {
	return P(new(T))
}

// untyped holds an object of a kind whose Go type is not linked in, which is therefore read as JSON.
type untyped struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              json.RawMessage `json:"spec,omitempty"`
	Status            json.RawMessage `json:"status,omitempty"`
}

// isWorkload reports whether evidence holds the kind as a Workload.
func isWorkload(kind string) bool {
	_, target := evidence.TypeNamed(kind)
	return (target && kind != evidence.KindPod) || kind == evidence.KindControllerRevision
}

// asWorkload goes through JSON, so that live and saved workloads share one decoder.
func asWorkload(kind string, object metav1.Object) (*evidence.Workload, error) {
	object.SetManagedFields(nil)
	delete(object.GetAnnotations(), corev1.LastAppliedConfigAnnotation)
	encoded, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	workload, err := evidence.DecodeWorkload(kind, encoded)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", refOf(kind, object), err)
	}
	return workload, nil
}

func refOf(kind string, object metav1.Object) evidence.Ref {
	return evidence.Ref{Kind: kind, Namespace: object.GetNamespace(), Name: object.GetName()}
}
