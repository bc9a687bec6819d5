package kinds

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// OpenShift's own Go types would add to every start-up, so these have only the fields that are read.
// encoding/json matches field names in any case, and these types are never encoded, so they need few tags.

// DeploymentConfig is an apps.openshift.io DeploymentConfig.
type DeploymentConfig struct {
	metav1.TypeMeta
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Replicas     *int32
		Selector     map[string]string
		Template     *corev1.PodTemplateSpec
		Paused, Test bool
		Triggers     []struct {
			Type              string
			ImageChangeParams struct {
				Automatic      bool
				ContainerNames []string
				From           corev1.ObjectReference
			}
		}
		Strategy struct {
			Type                          string
			Resources                     corev1.ResourceRequirements
			RollingParams, RecreateParams struct{ Pre, Mid, Post LifecycleHook }
		}
	}
	Status struct {
		Replicas, ReadyReplicas int32
		LatestVersion           int64
		Conditions              []struct{ Type, Status, Reason, Message string }
	}
}

// LifecycleHook is a hook of a DeploymentConfig's strategy.
type LifecycleHook struct {
	FailurePolicy string
	ExecNewPod    *struct {
		ContainerName string
		Command       []string
		Env           []corev1.EnvVar
	}
}

// ImageStream is an image.openshift.io ImageStream.
type ImageStream struct {
	metav1.TypeMeta
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Tags []struct {
			Name string
			From corev1.ObjectReference
		}
	}
	Status struct {
		Tags []struct {
			Tag        string
			Items      []struct{}
			Conditions []struct{ Message string }
		}
	}
}

// Build is a build.openshift.io Build or BuildConfig.
type Build struct {
	metav1.TypeMeta
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Source struct{ Binary *struct{} }
		Output struct{ To corev1.ObjectReference }
	}
	Status struct {
		Phase, Reason, Message, LogSnippet string
		Config                             corev1.ObjectReference
	}
}
