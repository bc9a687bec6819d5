package evidence

import (
	"cmp"
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// controller has the fields of every kind of workload, so that one decoder serves all, OpenShift's too.
type controller struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     controllerSpec    `json:"spec"`
	Status   struct {
		Replicas               int32       `json:"replicas"`
		ReadyReplicas          int32       `json:"readyReplicas"`
		DesiredNumberScheduled int32       `json:"desiredNumberScheduled"`
		CurrentNumberScheduled int32       `json:"currentNumberScheduled"`
		NumberReady            int32       `json:"numberReady"`
		Active                 activeCount `json:"active"`
		Ready                  int32       `json:"ready"`
		LatestVersion          int64       `json:"latestVersion"`
		CurrentRevision        string      `json:"currentRevision"`
		Conditions             []Condition `json:"conditions"`
	} `json:"status"`
	// Revision and Data belong to a ControllerRevision.
	Revision int64 `json:"revision"`
	Data     struct {
		Spec controllerSpec `json:"spec"`
	} `json:"data"`
}

type controllerSpec struct {
	Replicas              *int32                  `json:"replicas"`
	Selector              json.RawMessage         `json:"selector"`
	Template              *corev1.PodTemplateSpec `json:"template"`
	Paused                bool                    `json:"paused"`
	Suspend               bool                    `json:"suspend"`
	ActiveDeadlineSeconds *int64                  `json:"activeDeadlineSeconds"`
	Test                  bool                    `json:"test"`
	Triggers              []trigger               `json:"triggers"`
	Strategy              strategy                `json:"strategy"`
	JobTemplate           *struct {
		Spec controllerSpec `json:"spec"`
	} `json:"jobTemplate"`
	UpdateStrategy struct {
		Type          string `json:"type"`
		RollingUpdate struct {
			Partition int32 `json:"partition"`
		} `json:"rollingUpdate"`
	} `json:"updateStrategy"`
	VolumeClaimTemplates []metav1.PartialObjectMetadata `json:"volumeClaimTemplates"`
}

// activeCount is status.active: a number in a Job, and in a CronJob a list, which is of no use here.
type activeCount int32

func (a *activeCount) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return nil
	}
	return json.Unmarshal(data, (*int32)(a))
}

// DecodeWorkload reads a controller or ControllerRevision from its JSON.
func DecodeWorkload(kind string, object []byte) (*Workload, error) {
	var c controller
	if err := json.Unmarshal(object, &c); err != nil {
		return nil, err
	}
	spec, status := &c.Spec, &c.Status
	t, _ := TypeNamed(kind)
	w := &Workload{
		TypeMeta:        metav1.TypeMeta{APIVersion: t.APIVersion, Kind: kind},
		ObjectMeta:      c.Metadata,
		Template:        cmp.Or(spec.Template, c.Data.Spec.Template),
		Current:         status.Replicas + status.CurrentNumberScheduled + int32(status.Active),
		Ready:           status.ReadyReplicas + status.NumberReady + status.Ready,
		Conditions:      status.Conditions,
		Revision:        cmp.Or(c.Revision, status.LatestVersion, annotatedRevision(c.Metadata.Annotations)),
		SettledRevision: status.CurrentRevision,
		Paused:          spec.Paused,
		ManualRollout:   spec.UpdateStrategy.Type == "OnDelete",
		Partition:       spec.UpdateStrategy.RollingUpdate.Partition,
		DeadlineSeconds: spec.ActiveDeadlineSeconds,
	}
	for _, claim := range spec.VolumeClaimTemplates {
		w.ClaimTemplates = append(w.ClaimTemplates, claim.Name)
	}
	switch kind {
	case KindControllerRevision:
	case KindDaemonSet:
		w.Desired = status.DesiredNumberScheduled
	case KindCronJob:
		if job := spec.JobTemplate; job != nil {
			w.Template, w.DeadlineSeconds = job.Spec.Template, job.Spec.ActiveDeadlineSeconds
		}
	case KindJob:
		if !spec.Suspend && w.Holds("Complete") == nil && w.Holds("Failed") == nil {
			w.Desired = 1
		}
	default:
		w.Desired = ptr.Deref(spec.Replicas, 1)
	}
	if kind == KindDeploymentConfig {
		w.decodeConfig(spec)
	}
	return w, w.decodeSelector(spec.Selector)
}

func (w *Workload) decodeSelector(selector json.RawMessage) error {
	if len(selector) == 0 || string(selector) == "null" {
		return nil
	}
	w.Selector = &metav1.LabelSelector{}
	if w.Kind == KindReplicationController || w.Kind == KindDeploymentConfig {
		return json.Unmarshal(selector, &w.Selector.MatchLabels)
	}
	return json.Unmarshal(selector, w.Selector)
}
