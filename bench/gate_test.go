//go:build e2e

package bench

import (
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// gateRuns is how many rollouts each figure is based on.
const gateRuns = 5

// BenchmarkGate measures the time from the decisive crash to the gate's exit. The clock starts when the API server
// tells another watch of the crash, which is the first moment at which any client can know of it.
func BenchmarkGate(b *testing.B) {
	for _, scenario := range []struct {
		name, script string
		crashes      int32
	}{
		{"missing-variable", `: "${API_KEY:?}"`, 1},
		{"second-crash", `echo serving; sleep 2; exit 1`, 2},
	} {
		b.Run(scenario.name, func(b *testing.B) {
			var delays []time.Duration
			for range gateRuns * b.N {
				delays = append(delays, crashToVerdict(b, scenario.script, scenario.crashes))
			}
			slices.Sort(delays)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(delays[len(delays)/2].Seconds(), "median-s")
			b.ReportMetric(delays[len(delays)-1].Seconds(), "worst-s")
		})
	}
}

func crashToVerdict(b *testing.B, script string, crashes int32) time.Duration {
	e := harness.Open(b)
	e.Push(harness.Image{Name: "shop", Script: script})
	pods, err := e.Client.CoreV1().Pods(e.Namespace).Watch(b.Context(), metav1.ListOptions{ResourceVersion: "0"})
	if err != nil {
		b.Fatal(err)
	}
	defer pods.Stop()
	crashed := make(chan time.Time, 1)
	go func() {
		defer close(crashed)
		for event := range pods.ResultChan() {
			if pod, ok := event.Object.(*corev1.Pod); ok && harness.Crashed(pod) && endedRuns(&pod.Status.ContainerStatuses[0]) >= crashes {
				crashed <- time.Now()
				return
			}
		}
	}()

	gate := e.Command("gate", "deploy/web", "-o", "json").Start()
	gate.WaitForStderr("does not exist")
	e.Apply(harness.Deployment("web", `{containers: [{name: app, image: {{shop}}}]}`))
	result := gate.Wait()
	pods.Stop()
	at, seen := <-crashed
	if !seen || e.Decode(result).Result != v1.ResultFailing {
		b.Fatalf("the gate did not fail at crash %d: %s", crashes, result)
	}
	e.Kubectl("delete", "deploy/web", "--wait=false")
	return result.Ended.Sub(at)
}

func endedRuns(status *corev1.ContainerStatus) int32 {
	if status.State.Running != nil {
		return status.RestartCount
	}
	return status.RestartCount + 1
}
