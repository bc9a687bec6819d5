package evidence

import (
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Workload is a controller of any kind, or a ControllerRevision, reduced to what they have in common.
type Workload struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Template *corev1.PodTemplateSpec `json:"template,omitempty"`
	Selector *metav1.LabelSelector   `json:"selector,omitempty"`
	// ClaimTemplates names a StatefulSet's volumeClaimTemplates.
	ClaimTemplates []string `json:"claimTemplates,omitempty"`

	// Desired is how many pods should run now: none for a CronJob, or for a Job that has ended or is suspended.
	Desired int32 `json:"desired,omitempty"`
	// Current is how many pods exist, of any revision.
	Current    int32       `json:"current,omitempty"`
	Ready      int32       `json:"ready,omitempty"`
	Conditions []Condition `json:"conditions,omitempty"`

	// Revision numbers a ReplicaSet, ReplicationController or ControllerRevision; for their owner it is the newest.
	Revision int64 `json:"revision,omitempty"`
	// SettledRevision names the ControllerRevision that a StatefulSet last rolled out in full.
	SettledRevision string `json:"settledRevision,omitempty"`
	Paused          bool   `json:"paused,omitempty"`
	// ManualRollout is set when a new template replaces no pod by itself: OnDelete, or no ConfigChange trigger.
	ManualRollout bool `json:"manualRollout,omitempty"`
	// Recreates is set for a Deployment that stops all of its pods first, and Parallel for a StatefulSet that waits for no failing pod.
	Recreates bool `json:"recreates,omitempty"`
	Parallel  bool `json:"parallel,omitempty"`
	// StopsOldFirst is set for a Deployment that starts no pod beside those that it replaces: Recreate, or maxSurge 0.
	StopsOldFirst bool `json:"stopsOldFirst,omitempty"`
	// Partition is the lowest StatefulSet ordinal that gets a new template.
	Partition int32 `json:"partition,omitempty"`
	// DeadlineSeconds is a Job's activeDeadlineSeconds.
	DeadlineSeconds *int64 `json:"deadlineSeconds,omitempty"`
	// Succeeded counts a Job's finished pods, and CompletedIndexes lists an Indexed Job's, as "0-2,5".
	Succeeded        int32  `json:"succeeded,omitempty"`
	CompletedIndexes string `json:"completedIndexes,omitempty"`
	// LastSuccess is when a CronJob last completed a Job. NeverSucceeded tells one that has completed none from input that does not say.
	LastSuccess    time.Time `json:"lastSuccess,omitzero"`
	NeverSucceeded bool      `json:"neverSucceeded,omitempty"`
	// Schedule is a CronJob's. Started and Finished are when a Job began, and when it completed.
	Schedule Schedule  `json:"schedule,omitzero"`
	Started  time.Time `json:"started,omitzero"`
	Finished time.Time `json:"finished,omitzero"`

	// Triggers and Strategy belong to a DeploymentConfig. ImageTriggers has the triggers of any kind.
	Triggers []ImageTrigger `json:"triggers,omitempty"`
	Strategy Strategy       `json:"strategy,omitzero"`

	// Partial marks a workload that was rebuilt from text, and ContextOnly one that was not asked about; see Pod.
	Partial     bool `json:"partial,omitempty"`
	ContextOnly bool `json:"background,omitempty"`
}

// Condition is a workload's status condition.
type Condition struct {
	Type    string                 `json:"type"`
	Status  corev1.ConditionStatus `json:"status"`
	Reason  string                 `json:"reason,omitempty"`
	Message string                 `json:"message,omitempty"`
}

// Ref names the workload.
func (w *Workload) Ref() Ref { return Ref{w.Kind, w.Namespace, w.Name} }

// Holds returns the condition of that type if it is true, or else nil.
func (w *Workload) Holds(conditionType string) *Condition {
	return lists.Find(w.Conditions, func(c Condition) bool { return c.Type == conditionType && c.Status == corev1.ConditionTrue })
}

// Troubled reports whether the workload may be failing in a way that its pods do not show:
// it has too few of them, has given up, or cannot make new ones for want of an image.
func (w *Workload) Troubled() bool {
	return w.Current < w.Desired || w.Holds("ReplicaFailure") != nil || w.Holds("Failed") != nil || w.RolloutFailed() ||
		(w.Desired > 0 && len(w.AwaitedImages()) > 0)
}

func annotatedRevision(annotations map[string]string) int64 {
	for _, key := range []string{"deployment.kubernetes.io/revision", AnnotationConfigVersion} {
		if revision, err := strconv.ParseInt(annotations[key], 10, 64); err == nil {
			return revision
		}
	}
	return 0
}
