package describe

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubectl "k8s.io/kubectl/pkg/describe"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// The objects below have only fields that describe prints, so all of each must come back.
const (
	timing   = "initialDelaySeconds: 1, timeoutSeconds: 2, periodSeconds: 3, successThreshold: 1, failureThreshold: 4"
	template = "template: {metadata: {labels: {app: web}}, spec: {serviceAccountName: web, containers: [{name: app, image: web}]}}"
	selected = "selector: {matchLabels: {app: web}}, " + template
	wholePod = `
spec:
  nodeName: n1
  serviceAccountName: web
  priorityClassName: high
  priority: 9
  runtimeClassName: kata
  nodeSelector: {zone: a}
  tolerations: [{key: dedicated, value: web, effect: NoSchedule}]
  initContainers: [{name: migrate, image: web, command: [sh, -c, "echo a\necho b"]}]
  containers:
  - name: app
    image: example.com/web:2
    args: [--port, "80"]
    ports: [{name: http, containerPort: 80, hostPort: 8080, protocol: TCP}]
    resources: {limits: {memory: 64Mi}, requests: {cpu: 100m}}
    livenessProbe: {httpGet: {scheme: HTTP, port: http, path: /health}, ` + timing + `}
    readinessProbe: {tcpSocket: {port: 80}, ` + timing + `}
    startupProbe: {exec: {command: [cat, /ready]}, ` + timing + `}
    envFrom: [{prefix: DB_, secretRef: {name: db, optional: true}}, {configMapRef: {name: web}}]
    env:
    - {name: MODE, value: "a: b"}
    - {name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}
    - {name: LEVEL, valueFrom: {configMapKeyRef: {name: web, key: level, optional: true}}}
    - {name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}
    volumeMounts: [{name: data, mountPath: /data, subPath: db}, {name: tls, mountPath: /tls, readOnly: true}]
  volumes:
  - {name: data, persistentVolumeClaim: {claimName: data}}
  - {name: tls, secret: {secretName: tls}}
  - {name: files, configMap: {name: web, optional: true}}
  - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
  - {name: host, hostPath: {path: /var/log, type: Directory}}
  - {name: both, projected: {sources: [{configMap: {name: web}}, {secret: {name: db}}]}}
status:
  phase: Running
  hostIP: 10.0.0.1
  podIP: 10.1.0.7
  qosClass: Burstable
  conditions: [{type: Ready, status: "False"}]
  initContainerStatuses: [{name: migrate, image: web, ready: true, state: {terminated: {reason: Completed}}}]
  containerStatuses:
  - name: app
    image: example.com/web:2
    restartCount: 4
    state: {waiting: {reason: CrashLoopBackOff}}
    lastState: {terminated: {reason: Error, exitCode: 3, startedAt: "2026-03-01T11:00:00Z", finishedAt: "2026-03-01T11:00:05Z"}}`
)

// This notices when a new release of kubectl changes the layout.
func TestReadsWhatKubectlDescribes(t *testing.T) {
	for kind, text := range map[string]string{
		evidence.KindPod: wholePod,
		evidence.KindDeployment: "spec: {replicas: 3, " + selected + "}\n" +
			"status: {replicas: 2, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}",
		evidence.KindReplicaSet: "spec: {replicas: 3, " + selected + "}\nstatus: {replicas: 2}",
		evidence.KindStatefulSet: "spec: {replicas: 3, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}, " +
			"volumeClaimTemplates: [{metadata: {name: data}}], " + template + "}",
		evidence.KindDaemonSet: "spec: {" + template + "}\nstatus: {desiredNumberScheduled: 3, currentNumberScheduled: 2}",
		evidence.KindJob:       "spec: {parallelism: 1, activeDeadlineSeconds: 60, " + selected + "}\nstatus: {active: 1}",
		evidence.KindCronJob:   "spec: {schedule: '@daily', suspend: false, jobTemplate: {spec: {" + template + "}}}",
		evidence.KindService:   "spec: {type: ClusterIP, clusterIP: 10.0.0.9, ports: [{name: db, port: 1, targetPort: 2, protocol: TCP}]}",
		evidence.KindClaim:     "spec: {storageClassName: fast, volumeMode: Block}\nstatus: {phase: Pending}",
		evidence.KindNode:      "spec: {unschedulable: true, taints: [{key: a, effect: NoSchedule}]}\nstatus: {allocatable: {cpu: 2}}",
		evidence.KindVolume: "spec: {storageClassName: local, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce, ReadOnlyMany], " +
			"volumeMode: Filesystem, persistentVolumeReclaimPolicy: Retain, claimRef: {namespace: shop, name: data}, nodeAffinity: " +
			"{required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a, b]}, {key: ssd, operator: Exists}]}, " +
			"{matchExpressions: [{key: zone, operator: NotIn, values: [c]}]}]}}}\nstatus: {phase: Released}",
		evidence.KindStorageClass: "provisioner: disk.example.com\nvolumeBindingMode: WaitForFirstConsumer",
		evidence.KindQuota: "spec: {hard: {services: 5, requests.storage: 1Gi}}\n" +
			"status: {hard: {services: 5, requests.storage: 1Gi}, used: {services: 5, requests.storage: 0}}",
	} {
		t.Run(kind, func(t *testing.T) {
			object := kinds.Of(kind).New()
			if err := yaml.UnmarshalStrict([]byte("metadata: {name: web, labels: {team: a}}\n"+text), object); err != nil {
				t.Fatal(err)
			}
			if kind == evidence.KindStorageClass || kind == evidence.KindQuota {
				object.SetLabels(nil) // these are described without them
			}
			described, err := kubectl.DefaultObjectDescriber.DescribeObject(object)
			if err != nil {
				t.Fatal(err)
			}
			want, err := evidence.Convert(kind, object)
			read := readAll(described)
			if err != nil || len(read) != 1 || read[0].Kind != kind {
				t.Fatalf("read %+v (%v) from:\n%s", read, err, described)
			}
			got := read[0].Related
			if read[0].Pod != nil {
				got = read[0].Pod
			} else if read[0].Workload != nil {
				got = read[0].Workload
			}
			ignored := cmp.Options{
				cmpopts.EquateEmpty(), cmpopts.IgnoreTypes(metav1.TypeMeta{}), cmpopts.IgnoreFields(corev1.PodSpec{}, "Priority"),
				cmpopts.IgnoreFields(corev1.ResourceQuotaStatus{}, "Hard"),
				cmpopts.IgnoreFields(evidence.Pod{}, "Partial"), cmpopts.IgnoreFields(evidence.Workload{}, "Partial"),
			}
			if diff := cmp.Diff(want, got, ignored); diff != "" {
				t.Errorf("the object differs (-described +read):\n%s\n%s", diff, described)
			}
		})
	}
}
