package standin

import (
	"cmp"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// Container is the name of an App's container.
const Container = "app"

const templateHash = "5d4f8"

// started is when every run began or ended, so that no replica is newer than another.
var started = time.Now().Add(-time.Minute)

// App is a Deployment with its ReplicaSet and pods. They carry the label app=Name, and read the Secret and ConfigMap of that name.
type App struct {
	// Namespace defaults to that of the kubeconfig.
	Namespace, Name string
	Healthy         int
	// Crashing pods come first, and wait in CrashLoopBackOff with Log as their previous log.
	Crashing int
	Log      string
	// Exposed gives it a Service of its name.
	Exposed bool
}

// Pod is the name of the app's pod with that index.
func (a App) Pod(index int) string { return fmt.Sprintf("%s-%s-%05d", a.Name, templateHash, index) }

// Deploy adds apps, with a back-off event and a log for each crashing pod.
func (s *Server) Deploy(apps ...App) {
	s.t.Helper()
	var objects []Object
	for _, a := range apps {
		a.Namespace = cmp.Or(a.Namespace, Namespace)
		replicas, ready := int32(a.Healthy+a.Crashing), int32(a.Healthy)
		template := a.template()
		deployment := &appsv1.Deployment{
			ObjectMeta: a.meta(a.Name),
			Spec: appsv1.DeploymentSpec{Replicas: &replicas, Selector: &metav1.LabelSelector{MatchLabels: template.Labels},
				Template: template},
			Status: appsv1.DeploymentStatus{Replicas: replicas, ReadyReplicas: ready},
		}
		set := &appsv1.ReplicaSet{
			ObjectMeta: a.ownedBy("Deployment", deployment, a.Name+"-"+templateHash),
			Spec:       appsv1.ReplicaSetSpec{Replicas: &replicas, Selector: deployment.Spec.Selector, Template: template},
			Status:     appsv1.ReplicaSetStatus{Replicas: replicas, ReadyReplicas: ready},
		}
		objects = append(objects, deployment, set, &corev1.Secret{ObjectMeta: a.meta(a.Name)}, &corev1.ConfigMap{ObjectMeta: a.meta(a.Name)})
		if a.Exposed {
			ports := []corev1.ServicePort{{Port: 80, TargetPort: intstr.FromInt32(8080), Protocol: corev1.ProtocolTCP}}
			objects = append(objects, &corev1.Service{ObjectMeta: a.meta(a.Name), Spec: corev1.ServiceSpec{Selector: template.Labels, Ports: ports}})
		}
		for i := range int(replicas) {
			pod := &corev1.Pod{ObjectMeta: a.ownedBy("ReplicaSet", set, a.Pod(i)), Spec: template.Spec, Status: PodStatus(i < a.Crashing)}
			pod.Spec.NodeName = "node-1"
			if objects = append(objects, pod); i < a.Crashing {
				objects = append(objects, Warning("Pod", pod, "BackOff", "Back-off restarting failed container "+Container))
				s.SetLog(a.Namespace, pod.Name, Container, true, a.Log)
			}
		}
	}
	s.Add(objects...)
}

func (a App) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: a.Namespace, Name: name, UID: types.UID("uid-" + name), Labels: map[string]string{"app": a.Name}}
}

func (a App) ownedBy(kind string, owner Object, name string) metav1.ObjectMeta {
	meta := a.meta(name)
	meta.Labels[appsv1.DefaultDeploymentUniqueLabelKey] = templateHash
	meta.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(owner, appsv1.SchemeGroupVersion.WithKind(kind))}
	return meta
}

func (a App) template() corev1.PodTemplateSpec {
	own := corev1.LocalObjectReference{Name: a.Name}
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": a.Name}},
		Spec: corev1.PodSpec{
			RestartPolicy: corev1.RestartPolicyAlways, EnableServiceLinks: ptr.To(true),
			Containers: []corev1.Container{{
				Name: Container, Image: "registry.invalid/" + a.Name + ":1", Ports: []corev1.ContainerPort{{ContainerPort: 8080}},
				Env: []corev1.EnvVar{{Name: "MODE", Value: "production"}},
				EnvFrom: []corev1.EnvFromSource{
					{SecretRef: &corev1.SecretEnvSource{LocalObjectReference: own}},
					{ConfigMapRef: &corev1.ConfigMapEnvSource{LocalObjectReference: own}},
				},
			}},
		},
	}
}

// PodStatus is the status of a pod whose one container runs and is ready, or else waits in CrashLoopBackOff.
func PodStatus(crashing bool) corev1.PodStatus {
	then := metav1.NewTime(started)
	ready := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: then}
	container := corev1.ContainerStatus{Name: Container, Ready: true,
		State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: then}}}
	if crashing {
		ready.Status, container.Ready, container.RestartCount = corev1.ConditionFalse, false, 5
		container.State = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}
		container.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{
			Reason: "Error", ExitCode: 1, StartedAt: then, FinishedAt: then, ContainerID: "containerd://0123",
		}
	}
	return corev1.PodStatus{
		Phase: corev1.PodRunning, StartTime: &then,
		Conditions: []corev1.PodCondition{ready}, ContainerStatuses: []corev1.ContainerStatus{container},
	}
}

// Warning is an event about an object.
func Warning(kind string, about metav1.Object, reason, message string) *corev1.Event {
	namespace := cmp.Or(about.GetNamespace(), Namespace)
	return &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: namespace, Name: about.GetName() + "." + reason},
		InvolvedObject: corev1.ObjectReference{Kind: kind, Namespace: namespace, Name: about.GetName(), UID: about.GetUID()},
		Type:           corev1.EventTypeWarning, Reason: reason, Message: message, Count: 1, LastTimestamp: metav1.Now(),
	}
}
