package cluster

import (
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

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
