package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
)

const kinds = "pods,deployments,replicasets,statefulsets,daemonsets,jobs,cronjobs,services,endpointslices," +
	"configmaps,secrets,pvc,serviceaccounts,roles,rolebindings,resourcequotas,limitranges,events"

// machineIDs would identify the machine that made a recording.
var machineIDs = regexp.MustCompile(`(?m)^ +(bootID|machineID|systemUUID): .*\n`)

// errStale means that a container started or stopped during a capture, so that the logs would not fit the status.
var errStale = errors.New("the pods changed while they were being recorded")

func (r *recorder) capture(ctx context.Context, s corpus.Scenario, namespace string) ([]byte, error) {
	s.Wait.Duration = 3 * time.Second
	for attempt := 1; ; attempt++ {
		files, err := r.snapshot(ctx, namespace, s.Node)
		if !errors.Is(err, errStale) || attempt == 5 {
			return txtar.Format(&txtar.Archive{Files: files}), err
		}
		if err := r.await(ctx, s, namespace); err != nil {
			return nil, err
		}
	}
}

func (r *recorder) snapshot(ctx context.Context, namespace string, node bool) ([]txtar.File, error) {
	before, err := r.client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	files, err := objects(ctx, namespace, before.Items, node)
	if err != nil {
		return nil, err
	}
	for _, pod := range before.Items {
		for _, c := range containerStatuses(pod) {
			found := logs(ctx, pod, c)
			if len(found) == 0 && c.RestartCount > 0 {
				return nil, errStale
			}
			files = append(files, found...)
		}
	}
	after, err := r.client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{})
	if err == nil && !maps.Equal(runs(before.Items), runs(after.Items)) {
		return nil, errStale
	}
	return files, err
}

// runs tells, for each container ID, whether it is running.
func runs(pods []corev1.Pod) map[string]bool {
	running := map[string]bool{}
	for _, pod := range pods {
		for _, c := range containerStatuses(pod) {
			running[c.ContainerID] = c.State.Running != nil
		}
	}
	return running
}

func objects(ctx context.Context, namespace string, pods []corev1.Pod, node bool) ([]txtar.File, error) {
	queries := [][]string{
		{"objects.yaml", "get", kinds, "-o", "yaml", "--field-selector", "metadata.name!=kube-root-ca.crt"},
	}
	if len(pods) > 0 {
		// The ages in this table tell when the recording was made.
		queries = append(queries, []string{"pods.txt", "get", "pods"})
	}
	if node || slices.ContainsFunc(pods, func(pod corev1.Pod) bool { return pod.Spec.NodeName == "" }) {
		queries = append(queries, []string{"nodes.yaml", "get", "nodes", "-o", "yaml"})
	}
	var files []txtar.File
	for _, query := range queries {
		data, err := output(ctx, "kubectl", append(query[1:], "-n", namespace)...)
		if err != nil {
			return nil, err
		}
		files = append(files, txtar.File{Name: query[0], Data: machineIDs.ReplaceAll(data, nil)})
	}
	return files, nil
}

// logs leaves out a log that the node does not have. An empty log is kept, as it is evidence too.
func logs(ctx context.Context, pod corev1.Pod, c corev1.ContainerStatus) []txtar.File {
	var files []txtar.File
	add := func(suffix string, flags ...string) {
		data, err := output(ctx, "kubectl", append([]string{"logs", "-n", pod.Namespace, pod.Name, "-c", c.Name}, flags...)...)
		if err == nil && !bytes.HasPrefix(data, []byte("unable to retrieve container logs")) {
			files = append(files, txtar.File{Name: fmt.Sprintf("%s/%s%s.log", pod.Name, c.Name, suffix), Data: data})
		}
	}
	// The kubelet keeps one dead container, so the run before a terminated one has no log.
	if c.LastTerminationState.Terminated != nil && c.State.Terminated == nil {
		add("-previous", "--previous")
	}
	if c.State.Waiting == nil {
		add("")
	}
	return files
}
