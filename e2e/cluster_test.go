//go:build e2e

package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

func TestFixesThatInvolveOtherObjects(t *testing.T) {
	const volume = `---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: {{namespace}}}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce],
  persistentVolumeReclaimPolicy: Delete, claimRef: {namespace: {{namespace}}, name: order-data},
    hostPath: {path: /tmp/{{namespace}}, type: DirectoryOrCreate}}}
`
	redis := harness.Deployment("cache", `{containers: [{name: redis, image: {{redis}}, ports: [{containerPort: 6379}]}]}`)
	wrongTargetPort := "{apiVersion: v1, kind: Service, metadata: {name: cache}, spec: {selector: {app: cache}, " +
		"ports: [{port: 6379, targetPort: 6380}]}}\n"
	runScenarios(t, []scenario{
		{name: "NearClaim", before: volume + pvc("order-data", "storageClassName: ''"),
			broken: mounting(`persistentVolumeClaim: {claimName: orders-data}`),
			cause:  v1.VolumeUnavailable, says: []string{"`order-data`"}, trust: v1.TrustGuess},
		{name: "NearServiceAccount", before: "{apiVersion: v1, kind: ServiceAccount, metadata: {name: billing}}", cause: v1.CreateDenied,
			says: []string{"`billing`"}, trust: v1.TrustGuess,
			broken: app(`{serviceAccountName: biling, containers: [{name: app, ` + sleeper + `}]}`)},
		{name: "TargetPort", before: wrongTargetPort + redis, broken: client("cache", 6379), cause: v1.DependencyUnreachable,
			says:  []string{"`targetPort` 6380"},
			trust: v1.TrustReady},
		{name: "DNSPolicy", before: service("cache") + redis, cause: v1.DNSFailed, says: []string{"dnsPolicy"}, trust: v1.TrustGuess,
			broken: app(`{dnsPolicy: None, dnsConfig: {nameservers: [127.0.0.1]}, containers: [{name: app, image: {{busybox}}, ` +
				`command: [sh, -ec, 'nc -w 1 cache 6379 </dev/null; sleep 1d']}]}`)},
	})
}

// It does not run beside the others, since no new pod can start meanwhile.
func TestCordonedNodes(t *testing.T) {
	e := harness.Open(t)
	e.Push(harness.Busybox())
	node := strings.Fields(e.Kubectl("get", "nodes", "-o", "jsonpath={.items[*].metadata.name}"))[0]
	e.Kubectl("cordon", node)
	defer e.Kubectl("uncordon", node)
	e.Apply(app(`{nodeSelector: {kubernetes.io/hostname: ` + node + `}, containers: [{name: app, ` + sleeper + `}]}`))
	heal(t, e, "deploy/app", bestFix(t, e.WaitForCause("deploy/app", v1.Unschedulable)))
}

func TestEvictionIsOverOnceTheFixHasRolledOut(t *testing.T) {
	e := harness.New(t)
	e.Apply(container(`image: {{busybox}}, command: [sh, -c, 'head -c 3000000 /dev/zero >/tmp/big; sleep 1d'], ` +
		`resources: {limits: {ephemeral-storage: 1Mi}}`))
	healOnce(t, e, "deploy/app", bestFix(t, e.WaitForCause("deploy/app", v1.Evicted)))
	report := e.Report("deploy/app")
	if report.Result != v1.ResultHealthy || len(report.Findings) != 1 || len(report.Findings[0].Fixes) > 0 {
		t.Errorf("want only a recovered finding, with no fix:\n%s", harness.Show(report))
	}
}

func TestPrivateImage(t *testing.T) {
	if os.Getenv("LAB_REGISTRY") == "" {
		t.Skip("the node must share this machine's loopback address")
	}
	e := harness.New(t)
	registry, image, _ := strings.Cut(e.Push(harness.Image{Name: "private", Cmd: []string{"sleep", "1d"}}), "/")
	open := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: registry})
	locked := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "shop" || password != "tr0ub 4dor" {
			w.Header().Set("WWW-Authenticate", `Basic realm="private"`)
			http.Error(w, "authentication required", http.StatusUnauthorized)
			return
		}
		open.ServeHTTP(w, r)
	}))
	defer locked.Close()
	e.Apply(container("image: '" + locked.Listener.Addr().String() + "/" + image + "'"))
	heal(t, e, "deploy/app", bestFix(t, e.WaitForCause("deploy/app", v1.ImagePullDenied)), "FILL_IN_REGISTRY_USER=shop",
		"FILL_IN_REGISTRY_PASSWORD=tr0ub 4dor")
}
