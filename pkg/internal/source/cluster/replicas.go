package cluster

import (
	"cmp"
	"maps"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// stripPod reduces a pod that another represents, or that is healthy, to its owner, node, ports and status.
// It is marked Partial, so that nothing concludes from its spec that a variable or volume is not there.
func stripPod(pod *evidence.Pod) {
	maps.DeleteFunc(pod.Annotations, func(key, _ string) bool {
		return !strings.HasPrefix(key, "openshift.io/") && key != corev1.MirrorPodAnnotationKey
	})
	strip := func(containers []corev1.Container) {
		for i, c := range containers {
			containers[i] = corev1.Container{Name: c.Name, Image: c.Image, Ports: c.Ports, RestartPolicy: c.RestartPolicy}
			pod.EnvUnseen = append(pod.EnvUnseen, c.Name)
		}
	}
	spec := &pod.Spec
	strip(spec.InitContainers)
	strip(spec.Containers)
	pod.Partial = true
	pod.Spec = corev1.PodSpec{
		InitContainers: spec.InitContainers, Containers: spec.Containers, RestartPolicy: spec.RestartPolicy,
		NodeName: spec.NodeName, HostNetwork: spec.HostNetwork, Hostname: spec.Hostname, Subdomain: spec.Subdomain,
	}
}

// compareLogs puts last the replica whose log is more likely to be there, or else is newer.
func compareLogs(pod, other *evidence.Pod) int {
	logs, ended := failedRuns(pod)
	otherLogs, otherEnded := failedRuns(other)
	return cmp.Or(cmp.Compare(logs, otherLogs), ended.Compare(otherEnded))
}

// failedRuns counts the ended runs whose log a node should still serve, and says when the last one ended.
func failedRuns(pod *evidence.Pod) (logs int, ended time.Time) {
	if ready := evidence.PodCondition(&pod.Pod, corev1.PodReady); ready != nil && ready.Reason == "NodeNotReady" {
		return 0, ended
	}
	for _, status := range evidence.Statuses(&pod.Pod) {
		run, _ := evidence.FailedRun(&status)
		if run == nil {
			continue
		}
		if run.ContainerID != "" {
			logs++
		}
		if run.FinishedAt.After(ended) {
			ended = run.FinishedAt.Time
		}
	}
	return logs, ended
}
