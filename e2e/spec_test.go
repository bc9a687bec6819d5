//go:build e2e

package e2e

import (
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

func TestCommandLineFixes(t *testing.T) {
	entrypoint := harness.Redis()
	entrypoint.Name, entrypoint.Entrypoint, entrypoint.Cmd = "cache", []string{"redis-server"}, nil
	etcd := harness.Etcd()
	etcd.Name, etcd.Entrypoint, etcd.Cmd = "store", []string{"etcd"}, nil
	runScenarios(t, []scenario{
		{name: "ShellSpelling", cause: v1.ArgsInvalid, says: []string{"$(PORT)"}, trust: v1.TrustReady,
			broken: container(`image: {{redis}}, args: [redis-server, --port, '${PORT}'], env: [{name: PORT, value: '7000'}]`)},
		{name: "DefinedTooLate", cli: harness.OC, cause: v1.EnvInvalid, says: []string{"only after"}, trust: v1.TrustReady,
			broken: container(python("int(os.environ['THREADS'])") + `, env: [{name: THREADS, value: '$(CORES)'}, {name: CORES, value: '2'}]`)},
		{name: "FlagAndValueInOneWord", cause: v1.ArgsInvalid, says: []string{"one argument"}, trust: v1.TrustReady,
			broken: container(`image: {{etcd}}, command: [etcd], args: [--name shop]`)},
		{name: "MisspeltFlag", cause: v1.ArgsInvalid, says: []string{"-workers"}, trust: v1.TrustGuess,
			broken: container(python("import argparse; p = argparse.ArgumentParser(); p.add_argument('--workers'); p.parse_args()") + `, ` +
				`args: [--wrokers=2]`)},
		{name: "ShellWithoutC", cause: v1.FileMissing, says: []string{"-c"}, trust: v1.TrustReady,
			broken: container(`image: {{busybox}}, command: [sh], args: ['echo up; sleep 1d']`)},
		{name: "ScriptInSeveralWords", cause: v1.ExitsImmediately, says: []string{"no arguments"}, trust: v1.TrustReady,
			broken: container(`image: {{python}}, command: [sh, -c, python3, -m, http.server]`)},
		{name: "FlagsAsCommand", images: []harness.Image{entrypoint}, cause: v1.CommandNotFound, says: []string{"--port"}, trust: v1.TrustReady,
			broken: container(`image: {{cache}}, command: [--port, '7000']`)},
		{name: "ProgramTwice", images: []harness.Image{etcd}, cause: v1.ArgsInvalid, says: []string{"already starts"}, trust: v1.TrustReady,
			broken: container(`image: {{store}}, args: [etcd, --name, shop]`)},
		{name: "ProbeInOneWord", cause: v1.NotReady, says: []string{"one word"}, trust: v1.TrustReady,
			broken: container(sleeper + `, readinessProbe: {exec: {command: [test -d /tmp]}, periodSeconds: 2, timeoutSeconds: 10}`)},
		{name: "HookInOneWord", cause: v1.HookFailed, says: []string{"one word"}, trust: v1.TrustReady,
			broken: container(sleeper + `, lifecycle: {postStart: {exec: {command: [echo up > /tmp/state]}}}`)},
		{name: "ScriptWithoutInterpreter", before: "{apiVersion: v1, kind: ConfigMap, metadata: {name: scripts}, data: {run.sh: exec sleep 1d}}",
			cause: v1.CommandNotFound, says: []string{"#!"}, trust: v1.TrustGuess,
			broken: app(`{volumes: [{name: v, configMap: {name: scripts, defaultMode: 0555}}],
				containers: [{name: app, image: {{busybox}}, command: [/v/run.sh], volumeMounts: [{name: v, mountPath: /v}]}]}`)},
		{name: "Daemon", cause: v1.ExitsImmediately, trust: v1.TrustGuess, broken: container(`image: {{nginx}}, command: [nginx]`)},
	})
}

func TestMountFixes(t *testing.T) {
	const settings = `{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, ` +
		`data: {shop.yaml: a, nginx.conf: "pid /run/nginx.pid;\nevents {}\nhttp { include /etc/nginx/conf.d/default.conf; }"}}`
	with := func(fields, mounts string) string {
		return app(`{volumes: [{name: v, configMap: {name: settings}}], containers: [{name: app, ` + fields + `, ` +
			`volumeMounts: [` + mounts + `]}]}`)
	}
	reads := func(file string) string { return python("open('" + file + "').read()") }
	runScenarios(t, []scenario{
		{name: "NoSubPath", before: settings, cause: v1.VolumeUnavailable, says: []string{"no subPath"}, trust: v1.TrustReady,
			broken: with(`image: {{nginx}}`, `{name: v, mountPath: /etc/nginx/nginx.conf}`)},
		{name: "MisspeltSubPath", before: settings, cause: v1.FileMissing, says: []string{"shpo.yaml"}, trust: v1.TrustReady,
			broken: with(reads("/etc/app.yaml"), `{name: v, mountPath: /etc/app.yaml, subPath: shpo.yaml}`)},
		{name: "HidesTheImage", cli: harness.OC, before: settings, cause: v1.FileMissing, says: []string{"hides"}, trust: v1.TrustGuess,
			broken: with(`image: {{nginx}}`, `{name: v, mountPath: /etc/nginx}`)},
		{name: "SimilarKey", before: settings, cause: v1.FileMissing, says: []string{"`shop.yaml`"}, trust: v1.TrustReady,
			broken: with(reads("/config/shop.yml"), `{name: v, mountPath: /config}`)},
		{name: "NotMounted", before: settings, cause: v1.FileMissing, says: []string{"not mounted"}, trust: v1.TrustReady,
			broken: with(reads("/config/shop.yaml"), "")},
		{name: "MountedReadOnly", cause: v1.FSReadOnly, says: []string{"/v/a"}, trust: v1.TrustGuess,
			broken: app(`{volumes: [{name: v, emptyDir: {}}], containers: [{name: app, ` + python("open('/v/a', 'w')") + `, ` +
				`volumeMounts: [{name: v, mountPath: /v, readOnly: true}]}]}`)},
		{name: "Token", cause: v1.FileMissing, says: []string{"token"}, trust: v1.TrustGuess,
			broken: app(`{automountServiceAccountToken: false, ` +
				`containers: [{name: app, ` + reads("/var/run/secrets/kubernetes.io/serviceaccount/token") + `}]}`)},
		{name: "MemoryVolumeFull", cause: v1.DiskFull, says: []string{"4Mi"}, trust: v1.TrustGuess,
			broken: app(`{volumes: [{name: v, emptyDir: {medium: Memory, sizeLimit: 4Mi}}],
				containers: [{name: app, ` + python("open('/v/a', 'wb').write(bytes(8 << 20))") + `, volumeMounts: [{name: v, mountPath: /v}]}]}`)},
		{name: "SharedMemoryFull", cause: v1.DiskFull, says: []string{"/dev/shm"}, trust: v1.TrustGuess,
			broken: container(`image: {{busybox}}, command: [sh, -ec, 'dd if=/dev/zero of=/dev/shm/a bs=1M count=80 status=none; sleep 1d']`)},
	})
}
