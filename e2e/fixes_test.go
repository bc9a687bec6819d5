//go:build e2e

package e2e

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// python is a container that runs a statement and then stays up.
func python(statement string) string {
	return `image: {{python}}, command: [python3, -c, "import os, time; ` + statement + `; time.sleep(1e6)"]`
}

const (
	needsToken = "os.environ['API_TOKEN']"
	dbSecret   = "{apiVersion: v1, kind: Secret, metadata: {name: database}, stringData: {db-password: tr0ub4dor}}"
)

func fromSecret(name, key string) string {
	return container(sleeper + `, env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: ` + name + `, key: ` + key + `}}}]`)
}

func TestVariableFixes(t *testing.T) {
	postgres := harness.Image{Name: "sclorg/postgresql-16-c9s", Cmd: []string{"run-postgresql"},
		Files: map[string]string{"/usr/bin/run-postgresql": `#!/bin/sh
[ "$POSTGRESQL_PASSWORD$POSTGRESQL_ADMIN_PASSWORD" = c0rrectH0rse ] && exec sleep 1d
echo "For general container run, you must either specify the following environment"; echo "variables:"; echo "  POSTGRESQL_USER"; exit 1`}}
	runScenarios(t, []scenario{
		{name: "Missing", broken: container(python(needsToken)), cause: v1.EnvMissing, says: []string{"API_TOKEN"},
			trust: v1.TrustNeedsInput, fill: []string{"FILL_IN_API_TOKEN=a b$c"}},
		{name: "Misspelt", cli: harness.OC, broken: container(python("os.environ['QUEUE_NAME']") + `, env: [{name: QUEUE_NAEM, value: orders}]`),
			cause: v1.EnvMissing, says: []string{"QUEUE_NAEM"}, trust: v1.TrustReady},
		{name: "HeldByASecret", before: "{apiVersion: v1, kind: Secret, metadata: {name: app}, stringData: {api-token: tr0ub4dor, other: x}}",
			broken: container(python(needsToken)), cause: v1.EnvMissing, trust: v1.TrustGuess, hides: "tr0ub4dor"},
		{name: "WrongFamily", cli: harness.OC, images: []harness.Image{postgres}, cause: v1.EnvMissing, says: []string{"POSTGRES_PASSWORD"},
			trust: v1.TrustReady, hides: "c0rrectH0rse",
			broken: container(`image: {{postgresql-16-c9s}}, env: [{name: POSTGRES_PASSWORD, value: c0rrectH0rse}]`)},
		{name: "DroppedByRollout", cause: v1.EnvMissing, says: []string{"revision 1"}, trust: v1.TrustReady, hides: "tr0ub4dor",
			before: container(python("assert os.environ['API_TOKEN'][::-1] == 'rod4bu0rt'") + `, env: [{name: API_TOKEN, value: tr0ub4dor}]`),
			broken: container(python("assert os.environ['API_TOKEN'][::-1] == 'rod4bu0rt'"))},
		{name: "Refused", cause: v1.EnvInvalid, says: []string{"WORKERS"}, trust: v1.TrustNeedsInput, fill: []string{"FILL_IN_WORKERS=4"},
			broken: container(python("int(os.environ['WORKERS'])") + `, env: [{name: WORKERS, value: many}]`)},
		{name: "ServiceLink", before: service("redis"), broken: container(python("int(os.environ.get('REDIS_PORT', 6379))")),
			cause: v1.EnvInvalid, says: []string{"REDIS_PORT", "Service"}, trust: v1.TrustReady},
		{name: "QuotedValue", cause: v1.EnvInvalid, says: []string{"ETCD_HEARTBEAT_INTERVAL"}, trust: v1.TrustGuess,
			broken: container(`image: {{etcd}}, env: [{name: ETCD_HEARTBEAT_INTERVAL, value: '"100"'}]`)},
		{name: "NearKey", before: dbSecret, broken: fromSecret("database", "db_password"), cause: v1.ConfigRefMissing,
			says: []string{"db-password"}, trust: v1.TrustReady},
		{name: "NearSecret", before: dbSecret, broken: fromSecret("databse", "db-password"), cause: v1.ConfigRefMissing,
			says: []string{"`database`"}, trust: v1.TrustReady},
		{name: "AbsentKey", cli: harness.OC, before: dbSecret, broken: fromSecret("database", "licence"), cause: v1.ConfigRefMissing,
			says:  []string{"licence"},
			trust: v1.TrustNeedsInput, fill: []string{`FILL_IN_LICENCE=a"b`}},
		{name: "AbsentConfigMapVolume", broken: mounting(`configMap: {name: settings, items: [{key: app.conf, path: app.conf}]}`),
			cause: v1.ConfigRefMissing, says: []string{"settings"},
			trust: v1.TrustNeedsInput, fill: []string{"FILL_IN_APP_CONF=/etc/hosts"}},
	})
}

// nginxWith is a Deployment of nginx, whose container has more fields.
func nginxWith(fields string) string {
	return container(`image: {{nginx}}, ports: [{containerPort: 80}], ` + fields)
}

func TestProbeAndResourceFixes(t *testing.T) {
	const quick = "periodSeconds: 2, timeoutSeconds: 10, failureThreshold: 3"
	const httpServer = `image: {{python}}, command: [python3, -m, http.server, '8000', -d, /tmp]`
	// This stands in for a JVM: it fills the heap that its flag allows, and fails as Java does if that is too small.
	jvm := harness.Image{Name: "jvm", Programs: harness.Python().Programs, Cmd: []string{"python3", "/jvm.py"},
		Files: map[string]string{"/jvm.py": `import os, sys, time
heap = int(os.environ["JAVA_OPTS"][4:-1])
if heap < 100: sys.exit('Exception in thread "main" java.lang.OutOfMemoryError: Java heap space')
full = b"x" * (heap << 20)
time.sleep(1e6)`}}
	runScenarios(t, []scenario{
		{name: "MemoryLimit", broken: container(python("full = b'x' * (90 << 20)") + `, resources: {limits: {memory: 48Mi}}`),
			cause: v1.OOMKilled, says: []string{"48Mi"}, trust: v1.TrustGuess},
		{name: "HeapOverLimit", images: []harness.Image{jvm}, cause: v1.OOMKilled, says: []string{"-Xmx300m"}, trust: v1.TrustReady,
			broken: container(`image: {{jvm}}, env: [{name: JAVA_OPTS, value: -Xmx300m}], resources: {limits: {memory: 64Mi}}`)},
		{name: "HeapTooSmall", images: []harness.Image{jvm}, cause: v1.HeapExhausted, says: []string{"-Xmx32m"}, trust: v1.TrustGuess,
			broken: container(`image: {{jvm}}, env: [{name: JAVA_OPTS, value: -Xmx32m}], resources: {limits: {memory: 64Mi}}`)},
		{name: "MemoryInMillibytes", broken: container(sleeper + `, resources: {limits: {memory: 128m}}`), cause: v1.OOMKilled,
			says: []string{"thousandths"}, trust: v1.TrustGuess},
		{name: "ProbeOfLocalhost", broken: nginxWith(`readinessProbe: {httpGet: {host: localhost, port: 80}, ` + quick + `}`),
			cause: v1.NotReady, says: []string{"is the node"}, trust: v1.TrustReady},
		{name: "ForgottenMilli", broken: container(sleeper + `, resources: {requests: {cpu: 50}, limits: {cpu: 500}}`), cause: v1.Unschedulable,
			says: []string{"50 cpu"}, trust: v1.TrustReady},
		{name: "ProbePort",
			broken: nginxWith(`livenessProbe: {httpGet: {port: 8080}, ` + quick + `}, readinessProbe: {tcpSocket: {port: 8080}, ` + quick + `}`),
			cause:  v1.ProbeKilled, says: []string{"port 80"}, trust: v1.TrustGuess},
		{name: "ProbePortFromLog", broken: container(httpServer + `, readinessProbe: {httpGet: {port: 8080}, ` + quick + `}`),
			cause: v1.NotReady, says: []string{"port 8000"}, trust: v1.TrustReady},
		{name: "ProbeScheme", cli: harness.OC, broken: nginxWith(`readinessProbe: {httpGet: {port: 80, scheme: HTTPS}, ` + quick + `}`),
			cause: v1.NotReady, says: []string{"speaks HTTP"}, trust: v1.TrustReady},
		{name: "ProbePath", broken: container(httpServer + `, readinessProbe: {httpGet: {port: 8000, path: /healthz}, ` + quick + `}`),
			cause: v1.NotReady, says: []string{"404"}, trust: v1.TrustGuess},
		{name: "ProbePathOfLastRevision", cause: v1.NotReady, says: []string{"/ready"}, trust: v1.TrustReady,
			before: container(httpServer + `, readinessProbe: {httpGet: {port: 8000, path: /}, ` + quick + `}`),
			broken: container(httpServer + `, readinessProbe: {httpGet: {port: 8000, path: /ready}, ` + quick + `}`)},
		{name: "ProbeLikeItsSibling", cause: v1.NotReady, says: []string{"404"}, trust: v1.TrustGuess,
			broken: container(httpServer + `, readinessProbe: {httpGet: {port: 8000, path: /up}, ` + quick + `}, ` +
				`livenessProbe: {httpGet: {port: 8000}, initialDelaySeconds: 60, timeoutSeconds: 10}`)},
		{name: "ProbeTimeout", cause: v1.NotReady, says: []string{"timed out"}, trust: v1.TrustGuess,
			broken: container(sleeper + `, readinessProbe: {exec: {command: [sleep, '2']}, periodSeconds: 3}`)},
		{name: "SlowStart", cause: v1.ProbeKilled, says: []string{"to start"}, trust: v1.TrustGuess,
			broken: container(`image: {{redis}}, ports: [{containerPort: 6379}], command: [sh, -c, 'sleep 25; exec redis-server'], ` +
				`livenessProbe: {tcpSocket: {port: 6379}, ` + quick + `}`)},
	})
}

// listerImage lists ConfigMaps, and exits with the API's refusal if it may not.
func listerImage() harness.Image {
	const listConfigMaps = `import json, ssl, sys, time, urllib.request as u
d = "/var/run/secrets/kubernetes.io/serviceaccount/"
url = "https://kubernetes.default.svc/api/v1/namespaces/%s/configmaps" % open(d + "namespace").read()
try: u.urlopen(u.Request(url, headers={"Authorization": "Bearer " + open(d + "token").read()}),
    context=ssl.create_default_context(cafile=d + "ca.crt"))
except u.HTTPError as e: sys.exit("fatal: " + json.load(e)["message"])
time.sleep(1e6)`
	lister := harness.Python()
	lister.Name, lister.Files, lister.Cmd = "lister", map[string]string{"/list.py": listConfigMaps}, []string{"python3", "/list.py"}
	return lister
}

func TestSecurityFixes(t *testing.T) {
	const volume = `---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: {{namespace}}}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce],
  persistentVolumeReclaimPolicy: Delete, claimRef: {namespace: {{namespace}}, name: data},
    hostPath: {path: /tmp/{{namespace}}, type: DirectoryOrCreate}}}
`
	// Some runtimes open low ports to everyone, so the pod closes them first.
	const lowPortsClosed = `sysctls: [{name: net.ipv4.ip_unprivileged_port_start, value: '1024'}]`

	runScenarios(t, []scenario{
		{name: "ReadOnlyRoot", broken: nginxWith(`securityContext: {readOnlyRootFilesystem: true}`), cause: v1.FSReadOnly, trust: v1.TrustReady},
		{name: "ImageBuiltForRoot", broken: nginxWith(`securityContext: {runAsUser: 1001}`), cause: v1.FSPermission,
			says: []string{"built to run as root"}, trust: v1.TrustReady},
		{name: "NoTemporaryFolder",
			broken: container(python("import tempfile; tempfile.mkstemp()") + `, securityContext: {readOnlyRootFilesystem: true}`),
			cause:  v1.FSReadOnly, says: []string{"/tmp"}, trust: v1.TrustReady},
		{name: "VolumeOwner", before: volume + pvc("data", "storageClassName: ''"), cause: v1.FSPermission, says: []string{"PVC `data`"},
			trust: v1.TrustGuess,
			broken: app(`{securityContext: {runAsUser: 1001}, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}],
				containers: [{name: app, image: {{etcd}}, args: [etcd, --data-dir=/data/etcd], volumeMounts: [{name: data, mountPath: /data}]}]}`)},
		{name: "SecretMode", before: dbSecret, cause: v1.FSPermission, says: []string{"Secret `database`"}, trust: v1.TrustGuess,
			broken: app(`{securityContext: {runAsUser: 1001}, volumes: [{name: key, secret: {secretName: database, defaultMode: 0400}}],
				containers: [{name: app, ` + python("open('/key/db-password')") + `, volumeMounts: [{name: key, mountPath: /key}]}]}`)},
		{name: "LowPort", cause: v1.PrivilegedPort, says: []string{"80"}, trust: v1.TrustReady,
			broken: app(`{securityContext: {runAsUser: 1001, ` + lowPortsClosed + `}, containers: [{name: app, image: {{redis}}, ` +
				`args: [redis-server, --port, '80']}]}`)},
		{name: "DroppedCapabilities", broken: nginxWith(`securityContext: {capabilities: {drop: [ALL]}}`), cause: v1.SecurityContext,
			says: []string{"CHOWN"}, trust: v1.TrustGuess},
		{name: "NoHome", cause: v1.FSPermission, says: []string{"home folder"}, trust: v1.TrustGuess,
			broken: container(python("os.makedirs(os.path.expanduser('~/.config/shop'))") + `, securityContext: {runAsUser: 1001}`)},
		{name: "RunAsNonRoot", broken: container(`image: {{redis}}, securityContext: {runAsNonRoot: true}`), cause: v1.SecurityContext,
			says: []string{"runAsNonRoot"}, trust: v1.TrustGuess},
		{name: "NamedUser", cause: v1.SecurityContext, says: []string{"`shop`"}, trust: v1.TrustReady,
			broken: container(`image: {{named}}, securityContext: {runAsNonRoot: true}`),
			images: []harness.Image{{Name: "named", User: "shop", Files: map[string]string{"/etc/passwd": "shop:x:1234:1234::/:/bin/sh\n"},
				Script: `[ "$(id -u)" = 1234 ] && exec sleep 1d`}}},
		{name: "Role", images: []harness.Image{listerImage()}, broken: container(`image: {{lister}}`), cause: v1.RBACDenied,
			says: []string{"list", "configmaps"}, trust: v1.TrustGuess},
		{name: "ServiceAccount", broken: app(`{serviceAccountName: shop, containers: [{name: app, ` + sleeper + `}]}`), cause: v1.CreateDenied,
			says: []string{"shop"}, trust: v1.TrustReady},
		{name: "PodSecurity", broken: container(sleeper), cause: v1.CreateDenied, says: []string{"restricted"}, trust: v1.TrustGuess,
			before: "{apiVersion: v1, kind: Namespace, metadata: {name: {{namespace}}, labels: {pod-security.kubernetes.io/enforce: restricted}}}"},
	})
}

func TestNameFixes(t *testing.T) {
	cache := service("cache") + harness.Deployment("cache", `{containers: [{name: redis, image: {{redis}}, ports: [{containerPort: 6379}]}]}`)
	script := "{apiVersion: v1, kind: ConfigMap, metadata: {name: scripts}, data: {run.sh: \"#!/bin/sh\\nexec sleep 1d\"}}"
	runScenarios(t, []scenario{
		{name: "Command", broken: container(`image: {{redis}}, command: [redis-sever]`), cause: v1.CommandNotFound,
			says: []string{"redis-sever"}, trust: v1.TrustReady},
		{name: "CommandInOneWord", broken: container(`image: {{busybox}}, command: [sleep 1d]`), cause: v1.CommandNotFound,
			says: []string{"one word"}, trust: v1.TrustReady},
		{name: "ScriptWithoutRunBit", before: script, cause: v1.CommandNotFound, says: []string{"/scripts/run.sh"}, trust: v1.TrustReady,
			broken: app(`{volumes: [{name: scripts, configMap: {name: scripts}}],
				containers: [{name: app, image: {{busybox}}, command: [/scripts/run.sh], volumeMounts: [{name: scripts, mountPath: /scripts}]}]}`)},
		{name: "Service", before: cache, broken: client("cahce", 6379), cause: v1.DNSFailed, says: []string{"cahce", "`cache`"},
			trust: v1.TrustReady},
		{name: "ServiceInConfigMap", cli: harness.OC, cause: v1.DNSFailed, says: []string{"ConfigMap settings", "`cache`"}, trust: v1.TrustReady,
			before: cache + "\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {host: cahce}}",
			broken: container(python("import socket; socket.create_connection((os.environ['CACHE_HOST'], 6379), 3)") +
				`, env: [{name: CACHE_HOST, valueFrom: {configMapKeyRef: {name: settings, key: host}}}]`)},
		{name: "Localhost", before: cache, broken: client("localhost", 6379), cause: v1.DependencyUnreachable, says: []string{"`cache`"},
			trust: v1.TrustGuess},
		{name: "ServiceInAnotherNamespace", broken: client("kubernetes", 443), cause: v1.DNSFailed, says: []string{"namespace `default`"},
			trust: v1.TrustGuess},
		{name: "PortInHost", before: cache, broken: client("'cache:6379'", 6379), cause: v1.DNSFailed, says: []string{"more than a host name"},
			trust: v1.TrustGuess},
		{name: "ImageWithScheme", broken: container(`image: 'http://{{redis}}'`), cause: v1.ImageNotFound, says: []string{"scheme"},
			trust: v1.TrustGuess},
		{name: "ServicePort", before: cache, broken: client("cache", 6380), cause: v1.DependencyUnreachable, says: []string{"no port 6380"},
			trust: v1.TrustGuess},
		{name: "NodeLabel", broken: app(`{nodeSelector: {kubernetes.io/os: linx}, containers: [{name: app, ` + sleeper + `}]}`),
			cause: v1.Unschedulable, says: []string{"linx"}, trust: v1.TrustGuess},
		{name: "PullPolicy", images: []harness.Image{{Name: "unpulled", Cmd: []string{"sleep", "1d"}, Env: []string{"RUN=" + rand.Text()}}},
			broken: container(`image: {{unpulled}}, imagePullPolicy: Never`), cause: v1.ImageNotFound, says: []string{"Never"},
			trust: v1.TrustGuess},
		{name: "EntrypointWithoutRunBit", broken: container(`image: {{plain}}`), cause: v1.CommandNotFound, says: []string{"/run.sh"},
			trust: v1.TrustGuess,
			images: []harness.Image{{Name: "plain", Entrypoint: []string{"/run.sh"},
				Files: map[string]string{"/run.sh": "#!/bin/sh\nexec sleep 1d"}, Modes: map[string]int64{"/run.sh": 0o644}}}},
	})
}

// The rollout before the failing one was broken too, so the last healthy revision is not the previous one.
func TestChangesAreSinceTheLastHealthyRevision(t *testing.T) {
	e := harness.New(t)
	revision := func(variables string) string {
		return container(fmt.Sprintf(`image: {{busybox}}, command: [sh, -c, 'env | grep -qx MODE=live && exec sleep 1d'], env: [%s],
			readinessProbe: {exec: {command: [pidof, sleep]}, periodSeconds: 1}`, variables))
	}
	e.Apply(revision("{name: MODE, value: live}"))
	e.WaitHealthy("deploy/app")
	e.Apply(revision("{name: MODE, value: test}"))
	e.WaitForPod("app=app", harness.Crashed)
	e.Apply(revision(""))
	report := e.WaitForCause("deploy/app", v1.EnvMissing)
	if finding := report.Findings[0]; finding.Impact != v1.ImpactRolloutStuck || finding.Changes == nil ||
		!strings.HasPrefix(finding.Changes.Since, "revision 1") {
		t.Fatalf("got %+v", finding)
	}
	heal(t, e, "deploy/app", bestFix(t, report))
}
