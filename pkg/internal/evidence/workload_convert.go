package evidence

import (
	"encoding/json"
	"reflect"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

func newWorkload(t kinds.Type, meta *metav1.ObjectMeta, object kinds.Object) (*Workload, error) {
	w := &Workload{TypeMeta: metav1.TypeMeta{APIVersion: t.APIVersion, Kind: t.Kind}, ObjectMeta: *meta}
	w.Revision = annotatedRevision(meta.Annotations)
	switch o := object.(type) {
	case *appsv1.Deployment:
		w.setPods(&o.Spec.Template, o.Spec.Selector, ptr.Deref(o.Spec.Replicas, 1), o.Status.Replicas, o.Status.ReadyReplicas)
		w.Conditions, w.Paused = conditionsOf(o.Status.Conditions), o.Spec.Paused
		rolling := o.Spec.Strategy.RollingUpdate
		w.Recreates = o.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType
		w.StopsOldFirst = w.Recreates ||
			rolling != nil && rolling.MaxSurge != nil && strings.TrimSuffix(rolling.MaxSurge.String(), "%") == "0"
	case *appsv1.ReplicaSet:
		w.setPods(&o.Spec.Template, o.Spec.Selector, ptr.Deref(o.Spec.Replicas, 1), o.Status.Replicas, o.Status.ReadyReplicas)
		w.Conditions = conditionsOf(o.Status.Conditions)
	case *corev1.ReplicationController:
		selector := metav1.SetAsLabelSelector(o.Spec.Selector)
		w.setPods(o.Spec.Template, selector, ptr.Deref(o.Spec.Replicas, 1), o.Status.Replicas, o.Status.ReadyReplicas)
		w.Conditions = conditionsOf(o.Status.Conditions)
	case *appsv1.StatefulSet:
		w.setPods(&o.Spec.Template, o.Spec.Selector, ptr.Deref(o.Spec.Replicas, 1), o.Status.Replicas, o.Status.ReadyReplicas)
		w.Conditions, w.SettledRevision = conditionsOf(o.Status.Conditions), o.Status.CurrentRevision
		w.Parallel = o.Spec.PodManagementPolicy == appsv1.ParallelPodManagement
		w.ManualRollout = o.Spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType
		if rolling := o.Spec.UpdateStrategy.RollingUpdate; rolling != nil {
			w.Partition = ptr.Deref(rolling.Partition, 0)
		}
		for _, claim := range o.Spec.VolumeClaimTemplates {
			w.ClaimTemplates = append(w.ClaimTemplates, claim.Name)
		}
	case *appsv1.DaemonSet:
		w.setPods(&o.Spec.Template, o.Spec.Selector, o.Status.DesiredNumberScheduled, o.Status.CurrentNumberScheduled, o.Status.NumberReady)
		w.Conditions, w.ManualRollout = conditionsOf(o.Status.Conditions), o.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType
	case *batchv1.Job:
		w.fromJob(o)
	case *batchv1.CronJob:
		w.setPods(&o.Spec.JobTemplate.Spec.Template, nil, 0, 0, 0)
		w.DeadlineSeconds = o.Spec.JobTemplate.Spec.ActiveDeadlineSeconds
		w.LastSuccess = ptr.Deref(o.Status.LastSuccessfulTime, metav1.Time{}).UTC()
		w.NeverSucceeded = o.Status.LastScheduleTime != nil && w.LastSuccess.IsZero()
		w.Schedule = Schedule{
			Cron: o.Spec.Schedule, TimeZone: ptr.Deref(o.Spec.TimeZone, ""), Last: ptr.Deref(o.Status.LastScheduleTime, metav1.Time{}).UTC(),
			Waits: o.Spec.ConcurrencyPolicy == batchv1.ForbidConcurrent && !ptr.Deref(o.Spec.Suspend, false) && len(o.Status.Active) > 0,
		}
	case *kinds.DeploymentConfig:
		w.fromDeploymentConfig(o)
	case *appsv1.ControllerRevision:
		// Its data is a patch to the owner, in JSON.
		var patch struct {
			Spec struct{ Template *corev1.PodTemplateSpec }
		}
		if err := json.Unmarshal(o.Data.Raw, &patch); err != nil && len(o.Data.Raw) > 0 {
			return nil, err
		}
		w.Template, w.Revision = patch.Spec.Template, o.Revision
	}
	return w, nil
}

func (w *Workload) fromJob(o *batchv1.Job) {
	w.setPods(&o.Spec.Template, o.Spec.Selector, 0, o.Status.Active, ptr.Deref(o.Status.Ready, 0))
	w.Conditions, w.DeadlineSeconds = conditionsOf(o.Status.Conditions), o.Spec.ActiveDeadlineSeconds
	w.Succeeded, w.CompletedIndexes = o.Status.Succeeded, o.Status.CompletedIndexes
	w.Started, w.Finished = ptr.Deref(o.Status.StartTime, metav1.Time{}).UTC(), ptr.Deref(o.Status.CompletionTime, metav1.Time{}).UTC()
	if !ptr.Deref(o.Spec.Suspend, false) && w.Holds("Complete") == nil && w.Holds("Failed") == nil {
		w.Desired = 1
	}
}

// setPods leaves Template nil where the input has none, as in a patch.
func (w *Workload) setPods(template *corev1.PodTemplateSpec, selector *metav1.LabelSelector, desired, current, ready int32) {
	if template != nil && !reflect.ValueOf(template).Elem().IsZero() {
		w.Template = template
	}
	w.Selector, w.Desired, w.Current, w.Ready = selector, desired, current, ready
}

// conditionsOf uses reflection because each kind has a condition type of its own, with the same fields.
func conditionsOf[C any](all []C) []Condition {
	var conditions []Condition
	for i := range all {
		field := reflect.ValueOf(&all[i]).Elem().FieldByName
		status := corev1.ConditionStatus(field("Status").String())
		conditions = append(conditions, Condition{field("Type").String(), status, field("Reason").String(), field("Message").String()})
	}
	return conditions
}
