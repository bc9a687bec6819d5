//go:build e2e

package harness_test

import (
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/e2e/harness"
)

// A scenario breaks one thing on purpose, so each stock image must work when nothing is broken.
func TestStockImagesRun(t *testing.T) {
	e := harness.New(t)
	e.StableFor = 2 * time.Second
	e.Push(harness.Image{Name: "shop", Script: `cat /etc/shop.conf && exec sleep 1d`, Files: map[string]string{"/etc/shop.conf": "x"}})
	e.Apply(
		harness.Deployment("nginx", `{containers: [{name: app, image: {{nginx}}, readinessProbe: {httpGet: {port: 80}, periodSeconds: 1}}]}`),
		harness.Workload("StatefulSet", "redis", `{containers: [{name: app, image: {{redis}}}]}`),
		harness.Workload("DaemonSet", "etcd", `{containers: [{name: app, image: {{etcd}}}]}`),
		harness.Workload("Pod", "shop", "\ncontainers:\n- name: app\n  image: {{shop}}\n"),
		harness.Workload("Job", "python",
			`{restartPolicy: Never, containers: [{name: app, image: {{python}}, args: [python3, -c, "import ssl, sqlite3, http.server"]}]}`,
			"backoffLimit: 0"),
	)
	for _, target := range []string{"deploy/nginx", "sts/redis", "ds/etcd", "pod/shop", "job/python"} {
		e.WaitHealthy(target)
	}
}

func TestKubeconfigHasOnlyItsRole(t *testing.T) {
	e := harness.New(t)
	e.CLI = harness.OC
	e.Kubeconfig = e.KubeconfigFor(`
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader}
rules: [{apiGroups: [""], resources: [serviceaccounts], verbs: [list]}]`)
	if accounts := e.Kubectl("get", "serviceaccounts"); !strings.Contains(accounts, "default") {
		t.Errorf("service accounts: %s", accounts)
	}
	if result := e.Shell("kubectl get pods -n "+e.Namespace, "true").Start().Wait(); result.Code == 0 ||
		!strings.Contains(result.Stderr, "forbidden") {
		t.Errorf("listing pods: %s", result)
	}
}
