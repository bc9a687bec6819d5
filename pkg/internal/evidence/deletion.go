package evidence

import (
	"bytes"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// CleanupTime is how long after its grace period a pod may take to go, when nothing is wrong.
const CleanupTime = 30 * time.Second

// Lingers reports whether a pod that was deleted should be gone by now. With a zero now, any such pod may.
// The deletion's timestamp is the end of the grace period, not its start.
func Lingers(pod *corev1.Pod, now time.Time) bool {
	return pod.DeletionTimestamp != nil && (now.IsZero() || now.Sub(pod.DeletionTimestamp.Time) >= CleanupTime)
}

// finalizerManagers names, for an object that is being deleted, the field manager that added each finalizer.
func finalizerManagers(meta *metav1.ObjectMeta) (managers map[string]string) {
	if meta.DeletionTimestamp == nil {
		return nil
	}
	for _, finalizer := range meta.Finalizers {
		key := []byte(strconv.Quote("v:" + strconv.Quote(finalizer)))
		for _, entry := range meta.ManagedFields {
			if entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), key) {
				if managers == nil {
					managers = map[string]string{}
				}
				managers[finalizer] = entry.Manager
			}
		}
	}
	return managers
}
