package facts

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

func TestMounts(t *testing.T) {
	c := loadPod(t, pod(`containers: [{name: app, volumeMounts: [{name: data, mountPath: /data}, {name: config, mountPath: /data/conf/},
		{name: tmp, mountPath: /tmp}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: db}}, {name: config, configMap: {name: site}},
		{name: tmp, emptyDir: {}}, {name: unused, secret: {secretName: tls}}]`, ""),
		`{kind: ConfigMap, metadata: {name: site}, data: {site.conf: x}}`,
		`{kind: PersistentVolumeClaim, metadata: {name: db}, spec: {volumeName: disk}}`,
		`{kind: PersistentVolume, metadata: {name: disk}, spec: {hostPath: {path: /srv}}}`).Container("app")
	_, config := c.MountOf("/data/conf/a")
	_, data := c.MountOf("/data/conference")
	equal(t, "volumes", lists.Map([]*corev1.Volume{config, data}, DescribeVolume), []string{"ConfigMap `site`", "PVC `db`"})
	equal(t, "mounted", Mounted(c, "/database"), false)
	equal(t, "keys", VolumeKeys(c, config).Keys, []string{"site.conf"})
	equal(t, "holds data", []bool{MayHoldData(c, "/data/base"), MayHoldData(c, "/tmp")}, []bool{true, false})
	equal(t, "ignores fsGroup", []bool{IgnoresFSGroup(c, data), IgnoresFSGroup(c, config)}, []bool{true, false})
	equal(t, "required", lists.Map(RequiredUses(c.Target), func(use evidence.Use) string { return use.Name }), []string{"site"})
	equal(t, "ConfigMaps", NamesIn(KeyedObjects(c.Target, evidence.KindConfigMap), "shop"), []string{"site"})
}

func TestRunningUIDReadsTheImageOnlyIfTheSpecDoesNotSay(t *testing.T) {
	c := loadPod(t, pod(`securityContext: {runAsUser: 7, fsGroup: 7}, containers: [{name: app, image: "shop:1"}]`, "")).Container("app")
	uid, _ := RunningUID(c)
	equal(t, "from the pod", []int64{uid, NonRootUID(c), int64(len(c.Images))}, []int64{7, 7, 0})
	equal(t, "fsGroup and a read-only root", []bool{HasFSGroup(c), ReadOnlyRoot(c)}, []bool{true, false})
	c = loadPod(t, app("", "")).Container("app")
	_, known := RunningUID(c)
	equal(t, "known, and image requests", fmt.Sprint(known, len(c.Images)), "false 1")
	c.Set.Images = map[string]*evidence.Image{"shop:1": {Config: &evidence.ImageConfig{User: "101:0", Ports: []int32{80}}}}
	uid, _ = RunningUID(c)
	equal(t, "from the image", uid, 101)
	equal(t, "low port", WantsLowPort(c), true)
}

func TestProbesAndPorts(t *testing.T) {
	c := loadPod(t, app(`ports: [{name: http, containerPort: 8080}], startupProbe: {exec: {command: [cat, /ready]}},
		livenessProbe: {grpc: {port: 9000}, initialDelaySeconds: 5}, readinessProbe: {httpGet: {port: http, path: /up}}`, "")).Container("app")
	equal(t, "probes", lists.Map(Probes(c.Spec), DescribeProbe), []string{"cat /ready", "gRPC :9000", "HTTP :http/up"})
	equal(t, "window", FailureWindow(Liveness.Of(c.Spec)), 35*time.Second)
	for port, want := range map[string]int32{"http": 8080, "81": 81, "metrics": 0} {
		equal(t, port, PortNumber(c.Spec.Ports, intstr.Parse(port)), want)
	}
	equal(t, "loopback", lists.Map([]string{"localhost", "::1", "0.0.0.0", "db"}, IsLoopback), []bool{true, true, true, false})
}

func TestVariablesAndCommandLine(t *testing.T) {
	c := loadPod(t, app(`command: [bash, -ec], args: [serve], env: [{name: A, value: db}, {name: DB_HOST, value: db}, {name: A}]`, "")).
		Container("app")
	equal(t, "set to db", c.VariablesWhere(func(value string) bool { return value == "db" }), []string{"DB_HOST"})
	equal(t, "the last entry wins", EnvEntry(c.Spec, "A").Value, "")
	equal(t, "addresses", lists.Map([]string{"DB_HOST", "A"}, IsAddressVariable), []bool{true, false})
	equal(t, "script", fmt.Sprint(ShellScript(c.CommandLine())), "2 true")
	equal(t, "another program's -c", fmt.Sprint(ShellScript([]string{"nginx", "-c", "site.conf"})), "0 false")
}

func TestEditLeavesTheEvidenceAlone(t *testing.T) {
	c := loadPod(t, app("", "")).Container("app")
	equal(t, "edited", c.Edit(func(container *corev1.Container) { container.Image = "shop:2" }).Containers[0].Image, "shop:2")
	equal(t, "sysctls", len(c.EditPod(func(spec *corev1.PodSpec) { OpenLowPorts(spec); OpenLowPorts(spec) }).SecurityContext.Sysctls), 1)
	equal(t, "the pod", fmt.Sprint(c.Spec.Image, " ", c.PodSpec.SecurityContext == nil), "shop:1 true")
	for limit, want := range map[int64]string{16: "256Mi", 128: "512Mi", 1024: "2Gi"} {
		equal(t, "raised limit", new(RaisedLimit(Mebibytes(limit))).String(), want)
	}
}
