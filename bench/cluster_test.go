//go:build e2e && unix

package bench

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/e2e/harness"
)

const failingWorkloads = 10

// crashingSpec fails at every start, as a program that lacks a variable does.
const crashingSpec = `{containers: [{name: app, image: {{busybox}}, command: [sh, -c, 'echo starting; : "${API_TOKEN:?}"']}]}`

// BenchmarkOnePod compares a diagnosis with `kubectl describe pod`. The ratio to meet is 1.0.
func BenchmarkOnePod(b *testing.B) {
	e := harness.Open(b)
	e.Apply(harness.Deployment("web", crashingSpec))
	pod := []string{"pod", e.WaitForPod("", restarted).Name, "-n", e.Namespace}
	compare(b, 41, slices.Concat([]string{"describe"}, pod), pod).mustFind(b, 1, 1)
}

// BenchmarkAllNamespaces compares -A with `kubectl get pods -A`, on 5,000 pods behind 1,000 Services.
// The ratio to meet is 0.3, in under 100 MiB.
func BenchmarkAllNamespaces(b *testing.B) {
	const pods, services = 5000, 1000
	e := harness.Open(b)
	createHealthyPods(b, e, pods-failingWorkloads, services)
	createServices(b, e, services)
	for i := range failingWorkloads {
		e.Apply(harness.Deployment(fmt.Sprint("failing-", i), crashingSpec))
	}
	e.Eventually("every workload to crash", func() error {
		crashed := slices.DeleteFunc(e.Pods("!healthy"), func(pod corev1.Pod) bool { return !restarted(&pod) })
		if len(crashed) < failingWorkloads {
			return fmt.Errorf("%d have", len(crashed))
		}
		return nil
	})
	compare(b, 11, []string{"get", "pods", "-A"}, []string{"-A"}).mustFind(b, failingWorkloads, pods)
}

// compare measures kubectl, the plugin as kubectl starts it, and its binary alone. It returns a run with -o json.
func compare(b *testing.B, rounds int, kubectl, plugin []string) cost {
	b.Helper()
	costs := measureAll(b, rounds,
		invocation{slices.Concat([]string{"kubectl"}, kubectl), 0},
		invocation{slices.Concat([]string{"kubectl", "why-crash"}, plugin), 1},
		invocation{slices.Concat([]string{pluginBinary}, plugin), 1},
	)
	for i, name := range []string{"kubectl", "plugin", "binary"} {
		if costs[i].report(b, name); i > 0 {
			b.ReportMetric(float64(costs[i].wall)/float64(costs[0].wall), name+"/kubectl")
		}
	}
	return measureAll(b, 1, invocation{slices.Concat([]string{pluginBinary, "-o", "json"}, plugin), 1})[0]
}

// restarted waits out the first, quick restarts, which would take CPU from the measurement.
func restarted(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.ContainerStatuses, func(s corev1.ContainerStatus) bool { return s.RestartCount >= 2 })
}

// healthyPod is of a usual size. No scheduler picks it up, so it costs no node anything.
const healthyPod = `
metadata:
  labels: {healthy: "yes", app: storefront, tier: backend}
spec:
  schedulerName: none
  containers:
  - name: app
    image: registry.invalid/storefront:1.4.2
    ports: [{name: http, containerPort: 8080}]
    env: [{name: MODE, value: production}, {name: LOG_LEVEL, value: info}]
    resources: {requests: {cpu: 10m, memory: 32Mi}, limits: {memory: 64Mi}}
    readinessProbe: {httpGet: {path: /ready, port: http}}
status:
  phase: Running
  qosClass: Burstable
  startTime: "2025-01-01T00:00:00Z"
  conditions:
  - {type: Initialized, status: "True", lastTransitionTime: "2025-01-01T00:00:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2025-01-01T00:00:00Z"}
  - {type: ContainersReady, status: "True", lastTransitionTime: "2025-01-01T00:00:00Z"}
  - {type: PodScheduled, status: "True", lastTransitionTime: "2025-01-01T00:00:00Z"}
  containerStatuses:
  - {name: app, image: "registry.invalid/storefront:1.4.2", ready: true, started: true,
     state: {running: {startedAt: "2025-01-01T00:00:00Z"}}}
`

// createServices makes one for each app of the healthy pods. Every tenth is left over, and selects nothing.
func createServices(b *testing.B, e *harness.Env, count int) {
	b.Helper()
	for i := range count {
		name := fmt.Sprint("storefront-", i)
		if i%10 == 0 {
			name = fmt.Sprint("retired-", i)
		}
		service := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.ServiceSpec{
			Selector: map[string]string{"app": name}, Ports: []corev1.ServicePort{{Port: 80, TargetPort: intstr.FromString("http")}},
		}}
		if _, err := e.Client.CoreV1().Services(e.Namespace).Create(b.Context(), service, metav1.CreateOptions{}); err != nil {
			b.Fatal(err)
		}
	}
}

// createHealthyPods fills the namespace with healthy pods, and waits for them to be gone when the benchmark ends.
func createHealthyPods(b *testing.B, e *harness.Env, size, apps int) {
	b.Helper()
	var model corev1.Pod
	if err := yaml.UnmarshalStrict([]byte(healthyPod), &model); err != nil {
		b.Fatal(err)
	}
	pods := e.Client.CoreV1().Pods(e.Namespace)
	forEach := func(do func(i int, name string) error) error {
		var group errgroup.Group
		group.SetLimit(16)
		for i := range size {
			group.Go(func() error { return do(i, fmt.Sprintf("storefront-%05d", i)) })
		}
		return group.Wait()
	}
	b.Cleanup(func() {
		remove := func(_ int, name string) error { return pods.Delete(context.Background(), name, metav1.DeleteOptions{}) }
		if err := forEach(remove); err != nil {
			b.Errorf("deleting the pods: %v", err)
		}
	})
	err := forEach(func(i int, name string) error {
		pod := model.DeepCopy()
		pod.Name, pod.Labels["app"] = name, fmt.Sprint("storefront-", i%apps)
		created, err := pods.Create(b.Context(), pod, metav1.CreateOptions{})
		if err != nil {
			return err
		}
		created.Status = model.Status
		_, err = pods.UpdateStatus(b.Context(), created, metav1.UpdateOptions{})
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
}
