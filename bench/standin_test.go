//go:build e2e && unix

package bench

import (
	"fmt"
	"testing"

	"github.com/why-crash/why-crash/internal/standin"
)

const crashLog = "starting\n/start.sh: line 3: API_TOKEN: parameter not set\n"

// BenchmarkManyPods shows that memory grows little with the healthy pods. Every ten have a Deployment and a Service.
func BenchmarkManyPods(b *testing.B) {
	const replicas = 10
	for _, pods := range []int{5_000, 50_000} {
		b.Run(fmt.Sprint(pods), func(b *testing.B) {
			apps := make([]standin.App, pods/replicas)
			for i := range apps {
				apps[i] = standin.App{Namespace: fmt.Sprint("team-", i%100), Name: fmt.Sprint("app-", i), Healthy: replicas, Log: crashLog}
				if apps[i].Exposed = true; i < failingWorkloads {
					apps[i].Healthy, apps[i].Crashing = replicas-1, 1
				}
			}
			measureAllNamespaces(b, apps...).mustFind(b, failingWorkloads, pods)
		})
	}
}

// BenchmarkManyReplicas shows that requests do not grow with the replicas that fail alike.
func BenchmarkManyReplicas(b *testing.B) {
	for _, replicas := range []int{5, 500} {
		b.Run(fmt.Sprint(replicas), func(b *testing.B) {
			measureAllNamespaces(b, standin.App{Name: "web", Crashing: replicas, Log: crashLog}).mustFind(b, 1, replicas)
		})
	}
}

// measureAllNamespaces measures -A against a stand-in API server that runs the apps.
func measureAllNamespaces(b *testing.B, apps ...standin.App) cost {
	b.Helper()
	const rounds = 3
	server := standin.New(b)
	server.Deploy(apps...)
	result := measureAll(b, rounds, invocation{[]string{pluginBinary, "-A", "-o", "json", "--kubeconfig", server.Kubeconfig}, 1})[0]
	result.report(b, "binary")
	b.ReportMetric(float64(len(server.Requests()))/(rounds+1), "requests")
	return result
}
