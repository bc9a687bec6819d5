//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// scripted is a Deployment whose one container runs a shell script.
func scripted(name, script string, fields ...string) string {
	return harness.Deployment(name, fmt.Sprintf(`{containers: [{name: app, image: {{busybox}}, command: [sh, -c, %q], %s}]}`,
		script, strings.Join(fields, ", ")))
}

func serviceOf(name string, port int) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {selector: {app: %[1]s}, ports: [{port: %d}]}}`,
		name, port)
}

const servesOK = "echo ok >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"

// awaitReport runs the plugin until its report holds all the fragments.
func awaitReport(e *harness.Env, target string, fragments ...string) (report *v1.Report) {
	e.Eventually(fmt.Sprintf("the report on %s has %q", target, fragments), func() error {
		report = e.Report(strings.Fields(target)...)
		text := strings.Join(strings.Fields(harness.Show(report)), " ")
		if slices.ContainsFunc(fragments, func(fragment string) bool { return !strings.Contains(text, fragment) }) {
			time.Sleep(2 * time.Second)
			return errors.New(harness.Show(report))
		}
		return nil
	})
	return report
}

func TestReadyPodWithAWrongName(t *testing.T) {
	e := harness.New(t)
	e.Apply(scripted("parcels", servesOK), serviceOf("parcels", 8080),
		scripted("courier", "while :; do wget -qO- http://$PARCEL_HOST:8080/; sleep 1; done", "env: [{name: PARCEL_HOST, value: parcel}]"))
	e.WaitHealthy("deploy/parcels")
	report := awaitReport(e, "deploy/courier", "cause: dns-failed", "impact: down", "trust: ready")
	if sweep := e.Report(); sweep.Result != v1.ResultHealthy {
		t.Errorf("a sweep has read a Ready pod's log:\n%s", harness.Show(sweep))
	}
	e.Paste(strings.Join(report.Findings[0].Fixes[0].Commands, " &&\n"))
	e.WaitHealthy("deploy/courier")
	awaitReport(e, "deploy/courier", "result: healthy")
	awaitLog(e, "courier", "ok\n")
}

func awaitLog(e *harness.Env, name, text string) {
	e.Eventually(name+" logs "+text, func() error {
		if log := e.Kubectl("logs", e.WaitForPod("app="+name, harness.Ready).Name); !strings.Contains(log, text) {
			return errors.New(log)
		}
		return nil
	})
}

func TestReadyClientLeadsToItsDependency(t *testing.T) {
	e := harness.New(t)
	e.Apply(scripted("shelf", "exec httpd -f -p 8080 -h ${SHELF_DIR:?}"), serviceOf("shelf", 8080),
		scripted("reader", "while :; do wget -qO- http://shelf:8080/; sleep 1; done"),
		harness.Deployment("loader", `
initContainers: [{name: wait, image: {{busybox}}, command: [sh, -c, 'until nc $SHELF 8080 2>&-; do sleep 1; done'],
  env: [{name: SHELF, value: shelf}]}]
containers: [{name: app, `+sleeper+`}]`))
	awaitReport(e, "deploy/reader", "cause: dependency-unreachable", "causedBy:", "SHELF_DIR")
	awaitReport(e, "deploy/loader", "waits for `shelf:8080`", "causedBy:", "SHELF_DIR")
}

func TestPolicyShutsOutAReadyClient(t *testing.T) {
	e := harness.New(t)
	calls, address := "while :; do timeout 3 wget -qO- $VAULT_URL; sleep 5; done", `env: [{name: VAULT_URL, value: "http://vaults:8080/"}]`
	e.Apply(scripted("vaults", servesOK), serviceOf("vaults", 8080), scripted("teller", calls, address), scripted("auditor", calls, address),
		`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: vaults-in},
  spec: {podSelector: {matchLabels: {app: vaults}}, ingress: [{from: [{podSelector: {matchLabels: {app: auditor}}}]}]}}`)
	e.WaitHealthy("deploy/auditor")
	awaitReport(e, "deploy/teller", "result: failing", "`vaults-in`", "`app=auditor`")
	if report := awaitReport(e, "deploy/auditor", "result: healthy"); strings.Contains(harness.Show(report), "vaults-in") {
		t.Errorf("a client that the policy admits:\n%s", harness.Show(report))
	}
}

func TestSidecarExplainsItsApplication(t *testing.T) {
	e := harness.New(t)
	const (
		pool = `{name: pool, image: {{busybox}}, ports: [{containerPort: 6432}], command: [sh, -c, 'sleep 2; echo ${POOL_DSN:?}']`
		app  = `{name: app, image: {{busybox}}, command: [sh, -c, 'wget -qO- http://127.0.0.1:6432/']}`
	)
	e.Apply(harness.Deployment("plain", "{containers: ["+app+", "+pool+"}]}"),
		harness.Deployment("native", "{containers: ["+app+"], initContainers: ["+pool+", restartPolicy: Always}]}"))
	for _, target := range []string{"deploy/plain", "deploy/native"} {
		if report := awaitReport(e, target, "POOL_DSN", "`app` depends on this one"); len(report.Findings) != 1 {
			t.Errorf("want one finding:\n%s", harness.Show(report))
		}
	}
}

func TestSharedDatabaseIsOneFinding(t *testing.T) {
	e := harness.New(t)
	client := func(name string) string {
		return harness.Deployment(name, `{containers: [{name: app, image: {{python}}, env: [{name: REDIS_HOST, value: store}], `+
			`command: [python3, -c, `+
			`"import os, socket, sys; s = socket.create_connection((os.environ['REDIS_HOST'], 6379)); s.send(b'AUTH old\\r\\n'); `+
			`sys.exit('fatal: redis: ' + s.recv(200).decode()[1:])"]}]}`)
	}
	e.Apply(harness.Deployment("store", `{containers: [{name: app, image: {{redis}},
  command: [redis-server, --requirepass, rotated-since]}]}`), serviceOf("store", 6379))
	e.WaitHealthy("deploy/store")
	e.Apply(client("cart"), client("orders"))
	report := awaitReport(e, "", "The Redis server deploy/store refuses")
	if f := report.Findings; len(f) != 3 || f[0].Workload.Name != "store" || f[1].CausedBy == nil || f[2].CausedBy == nil {
		t.Errorf("want the database, and then its two clients:\n%s", harness.Show(report))
	}
}

func TestReadyPodsThatAreNoFailure(t *testing.T) {
	e := harness.New(t)
	e.Apply(
		scripted("settled", "for i in 1 2 3 4 5 6 7 8 9 10; do wget -q http://db/; sleep 1; done; echo connected to db; exec sleep 1000"),
		scripted("traced", "while :; do wget -q http://otel-collector:4318/v1/traces; echo order served; sleep 1; done"),
		scripted("beacon", servesOK, "livenessProbe: {tcpSocket: {port: 8099}, periodSeconds: 2, failureThreshold: 500}"),
		harness.Deployment("tally", `{containers: [{name: app, image: {{python}}, command: [python3, -c,
  "import time, traceback\nwhile True:\n  try: {}['currency']\n  except KeyError: traceback.print_exc()\n  time.sleep(1)"]}]}`))
	awaitLog(e, "settled", "connected to db")
	if result := e.Run("deploy/settled"); !strings.Contains(result.Stdout, "Nothing is failing") {
		t.Errorf("errors that have stopped: %s", result)
	}
	notes := map[string]string{"deploy/traced": "otel-collector", "deploy/tally": "KeyError", "deploy/beacon": "liveness probe"}
	for target, says := range notes {
		awaitReport(e, target, "result: healthy", says)
		if result := e.Run(target); strings.Contains(result.Stdout, "Nothing is failing") {
			t.Errorf("the headline hides the note: %s", result)
		}
	}
}

func TestReadyPodAndItsCustomersHosts(t *testing.T) {
	e := harness.New(t)
	const loop = `while :; do echo "INFO order stored"; echo "WARN getaddrinfo ENOTFOUND $TO"; sleep 1; done`
	e.Apply(scripted("hooks", "TO=$(echo hooks acme example | tr ' ' .); "+loop),
		scripted("orders", loop, "env: [{name: TO, value: db.corp.example}]"))
	awaitReport(e, "deploy/orders", "cause: dns-failed", "impact: degraded")
	e.Eventually("the customer's host is a note", func() error {
		if report := e.Report("deploy/hooks"); report.Result != v1.ResultHealthy || !strings.Contains(harness.Show(report), "acme") {
			time.Sleep(2 * time.Second)
			return errors.New(harness.Show(report))
		}
		return nil
	})
}
