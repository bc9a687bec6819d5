package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
)

// The PV's folder is under the kubelet's, which the lab keeps in its own state.
const storage = `{"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "pv-{{namespace}}"}, "spec": {
  "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"},
  "hostPath": {"path": "/var/lib/kubelet/disks/{{namespace}}", "type": "DirectoryOrCreate"}}}
{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}, "spec": {
  "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}, "volumeName": "pv-{{namespace}}"}}
`

// fields is a JSON object whose values are already encoded.
type fields = map[string]json.RawMessage

func encode[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value) // only maps, strings and API types come here
	return data
}

func object(apiVersion, kind, name, field string, value json.RawMessage) string {
	return fmt.Sprintf(`{"apiVersion": %q, "kind": %q, "metadata": {"name": %q}, %q: %s}`+"\n", apiVersion, kind, name, field, value)
}

// manifest gives the scenario's objects as a stream of JSON, with the workload last.
func manifest(s corpus.Scenario) string {
	var out strings.Builder
	for _, other := range s.Objects {
		fmt.Fprintf(&out, "%s\n", other)
	}
	if len(s.Secret) > 0 {
		out.WriteString(object("v1", "Secret", s.App, "stringData", encode(s.Secret)))
	}
	if len(s.Config) > 0 {
		data := map[string]string{}
		for file, content := range s.Config {
			data[path.Base(file)] = content
		}
		out.WriteString(object("v1", "ConfigMap", s.App, "data", encode(data)))
	}
	if s.PVC != "" {
		out.WriteString(storage)
	}
	if len(s.Ports) > 0 {
		service := corev1.ServiceSpec{Selector: map[string]string{"app": s.App}}
		for _, port := range s.Ports {
			service.Ports = append(service.Ports, corev1.ServicePort{Name: fmt.Sprint("tcp-", port), Port: port})
		}
		out.WriteString(object("v1", "Service", s.App, "spec", encode(service)))
	}
	return out.String() + workload(s)
}

func workload(s corpus.Scenario) string {
	labels := encode(map[string]string{"app": s.App})
	pod := podSpec(s)
	if s.Kind == "Job" || s.Kind == "CronJob" {
		pod.RestartPolicy = cmp.Or(pod.RestartPolicy, corev1.RestartPolicyNever)
	}
	spec := fields{"template": encode(fields{"metadata": encode(fields{"labels": labels}), "spec": encode(pod)})}
	maps.Copy(spec, s.Spec)
	switch s.Kind {
	case "Pod":
		metadata := fields{"name": encode(s.App), "labels": labels}
		return string(encode(fields{"apiVersion": encode("v1"), "kind": encode("Pod"), "metadata": encode(metadata), "spec": encode(pod)}))
	case "Job":
		return object("batch/v1", s.Kind, s.App, "spec", encode(spec))
	case "CronJob":
		job := fields{"schedule": encode("* * * * *"), "jobTemplate": encode(fields{"spec": encode(spec)})}
		return object("batch/v1", s.Kind, s.App, "spec", encode(job))
	default:
		spec["selector"] = encode(fields{"matchLabels": labels})
		return object("apps/v1", cmp.Or(s.Kind, "Deployment"), s.App, "spec", encode(spec))
	}
}

func podSpec(s corpus.Scenario) corev1.PodSpec {
	pod, c := *s.Pod.DeepCopy(), *s.Container.DeepCopy()
	c.Name, c.Command = s.App, s.Command
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		c.Env = append(c.Env, corev1.EnvVar{Name: name, Value: s.Env[name]})
	}
	own := corev1.LocalObjectReference{Name: s.App}
	for _, name := range slices.Sorted(maps.Keys(s.Secret)) {
		source := corev1.EnvVarSource{SecretKeyRef: &corev1.SecretKeySelector{LocalObjectReference: own, Key: name}}
		c.Env = append(c.Env, corev1.EnvVar{Name: name, ValueFrom: &source})
	}
	for _, file := range slices.Sorted(maps.Keys(s.Config)) {
		c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{Name: "config", MountPath: file, SubPath: path.Base(file)})
	}
	if len(s.Config) > 0 {
		source := corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: own}}
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: "config", VolumeSource: source})
	}
	if s.PVC != "" {
		source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: "data", VolumeSource: source})
		c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{Name: "data", MountPath: s.PVC})
	}
	pod.Containers = slices.Insert(pod.Containers, 0, c)
	for _, containers := range [][]corev1.Container{pod.InitContainers, pod.Containers} {
		for i := range containers {
			containers[i].Image = cmp.Or(containers[i].Image, "{{image}}")
		}
	}
	pod.TerminationGracePeriodSeconds = cmp.Or(pod.TerminationGracePeriodSeconds, new(int64(3)))
	return pod
}
