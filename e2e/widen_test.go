//go:build e2e

package e2e

import (
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

func TestOneFixCoversEveryKnownFault(t *testing.T) {
	const httpd = `image: {{busybox}}, command: [sh, -c, 'echo ok >/tmp/index.html; exec httpd -f -p 8080 -h /tmp']`
	const quick = "periodSeconds: 2, timeoutSeconds: 10"
	runScenarios(t, []scenario{
		{name: "CPUAndMemoryAndDevice", cause: v1.Unschedulable, trust: v1.TrustGuess,
			broken: container(sleeper + `, resources: {requests: {cpu: 50, memory: 700Gi}, limits: {example.com/fpga: 1}}`)},
		{name: "AffinityAndReference", before: dbSecret, cause: v1.Unschedulable, trust: v1.TrustGuess,
			broken: app(`{affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
				{matchExpressions: [{key: rack, operator: Exists}]}]}}},
				containers: [{name: app, ` + sleeper + `, envFrom: [{secretRef: {name: databse}}]}]}`)},
		{name: "BothProbes", cause: v1.NotReady, says: []string{"404"}, trust: v1.TrustGuess,
			broken: container(httpd + `, livenessProbe: {httpGet: {path: /alive, port: 8080}, failureThreshold: 1000, ` + quick + `}, ` +
				`readinessProbe: {httpGet: {path: /open, port: 8080}, ` + quick + `}`)},
		{name: "TwoContainers", cause: v1.CommandNotFound, trust: v1.TrustGuess, title: "for container",
			broken: app(`{containers: [{name: app, image: {{busybox}}, command: [slep, 1d]},
				{name: logs, image: {{busybox}}, command: [tial, -f, /dev/null]}]}`)},
		{name: "FlagAndVariableInOneWord", cause: v1.ArgsInvalid, trust: v1.TrustReady,
			broken: container(python("import argparse; p = argparse.ArgumentParser(); p.add_argument('--port', type=int); p.parse_args()") +
				`, args: [--port $PORT], env: [{name: PORT, value: '80'}]`)},
	})
}

func TestGuesses(t *testing.T) {
	quota := func(hard string) string {
		return "{apiVersion: v1, kind: ResourceQuota, metadata: {name: cap}, spec: {hard: {" + hard + "}}}"
	}
	const volume = `{apiVersion: v1, kind: PersistentVolume, metadata: {name: {{namespace}}}, spec: {capacity: {storage: 10Mi},
  accessModes: [ReadWriteOnce], storageClassName: {{namespace}}, persistentVolumeReclaimPolicy: Delete,
  hostPath: {path: /tmp/{{namespace}}, type: DirectoryOrCreate}}}
`
	runScenarios(t, []scenario{
		{name: "QuotaDemandsLimits", before: quota("limits.memory: 100Mi, requests.cpu: 20m"), broken: container(sleeper),
			cause: v1.CreateDenied, says: []string{"must specify"}, trust: v1.TrustGuess},
		{name: "LimitRange", cause: v1.CreateDenied, says: []string{"maximum memory"}, trust: v1.TrustGuess,
			before: "{apiVersion: v1, kind: LimitRange, metadata: {name: sizes}, spec: {limits: [{type: Container, max: {memory: 64Mi}}]}}",
			broken: container(sleeper + `, resources: {limits: {memory: 1Gi}}`)},
		{name: "ClaimSize", before: volume + pvc("data", "storageClassName: {{namespace}}"), cause: v1.VolumeUnavailable,
			says: []string{"holds 10Mi"}, trust: v1.TrustGuess, broken: mounting(`persistentVolumeClaim: {claimName: data}`)},
		{name: "MountAtAnotherPath", cause: v1.FileMissing, says: []string{"`seed`"}, trust: v1.TrustGuess,
			broken: app(`{volumes: [{name: v, emptyDir: {}}],
				initContainers: [{name: seed, image: {{busybox}}, command: [touch, /in/rates.csv], volumeMounts: [{name: v, mountPath: /in}]}],
				containers: [{name: app, ` + python("open('/opt/rates/rates.csv')") + `, volumeMounts: [{name: v, mountPath: /in}]}]}`)},
		{name: "OnlyConfigMap", before: "{apiVersion: v1, kind: ConfigMap, metadata: {name: loom-environment}, data: {THREADS: '2'}}",
			broken: container(sleeper + `, envFrom: [{configMapRef: {name: loom-env}}]`), cause: v1.ConfigRefMissing, trust: v1.TrustGuess},
		{name: "NothingListens", broken: container(sleeper + `, readinessProbe: {httpGet: {port: 7000}, periodSeconds: 2}`),
			cause: v1.NotReady, says: []string{"starts no server"}, trust: v1.TrustGuess},
	})
}

func TestFixOfAUsersRule(t *testing.T) {
	e := harness.New(t)
	rules := e.File("rules.yaml", `apiVersion: why-crash/v1
kind: Rules
signatures:
  - id: acme/shards
    cause: config-invalid
    match: 'the ledger has (?P<count>\d+) shards'
    summary: The ledger has {count} shards, and the program expects another number.
    fix:
      title: set SHARDS to {count}
      set: {SHARDS: "{count}", LEDGER_PASSWORD: {generate: password}}
      unset: [LEGACY]
      container: {workingDir: /tmp}
`)
	e.Apply(container(`image: {{busybox}}, env: [{name: LEGACY, value: '1'}], command: [sh, -c,
		'[ "$SHARDS$LEGACY$PWD" = 12/tmp ] && env | grep -q ^LEDGER_ && exec sleep 1d; echo "fatal: the ledger has 12 shards"; exit 1']`))
	heal(t, e, "deploy/app", bestFix(t, e.WaitForCause("deploy/app", v1.ConfigInvalid, "--rules", rules)))
}
