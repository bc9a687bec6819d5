# Failures that the scheduler, the kubelet, the runtime or a controller reports.

schedule-no-such-scheduler:
  app: batch
  pod: {schedulerName: volcano}
  until: event
  wait: 150s
  label: {cause: [unschedulable], line: volcano, says: [volcano]}
schedule-gated:
  app: report
  kind: Pod
  pod: {schedulingGates: [{name: example.com/budget-approval}]}
  until: event
  wait: 60s
  label: {cause: [unschedulable], line: scheduling gates|SchedulingGated, says: [example.com/budget-approval]}
kubelet-rejects-cpu:
  app: encoder
  kind: Pod
  pod: {nodeName: lab-node}
  container: {resources: {requests: {cpu: "64"}}}
  node: true
  label: {cause: [unschedulable, evicted], line: "enough resource: cpu", says: [cpu]}
host-path-absent:
  app: collector
  kind: DaemonSet
  pod: {volumes: [{name: journal, hostPath: {path: /srv/audit/journal, type: Directory}}]}
  container: {volumeMounts: [{name: journal, mountPath: /journal}]}
  until: event
  label: {cause: [volume-unavailable], line: is not a directory, says: [/srv/audit/journal]}
csi-driver-absent:
  app: api
  pod: {volumes: [{name: keys, csi: {driver: secrets-store.csi.k8s.io, readOnly: true}}]}
  container: {volumeMounts: [{name: keys, mountPath: /keys}]}
  until: event
  label: {cause: [volume-unavailable], line: not found in the list of registered CSI drivers, says: [secrets-store.csi.k8s.io]}
configmap-env-from-renamed:
  app: web
  objects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: web-settings}, data: {MODE: live}}]
  container: {envFrom: [{configMapRef: {name: web-setings}}]}
  until: event
  label: {cause: [config-ref-missing], line: configmap "web-setings" not found, says: [web-setings, web-settings]}
configmap-volume-absent:
  app: proxy
  pod: {volumes: [{name: routes, configMap: {name: proxy-routes}}]}
  container: {volumeMounts: [{name: routes, mountPath: /etc/routes}]}
  until: event
  label: {cause: [config-ref-missing], line: configmap "proxy-routes" not found, says: [proxy-routes], ready: false}
admission-policy:
  app: api
  objects:
    - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: require-team}, spec: {
        matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]},
        validations: [{expression: "'team' in object.metadata.labels", message: every pod needs a team label}]}}
    - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: require-team}, spec: {
        policyName: require-team, validationActions: [Deny],
        matchResources: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "{{namespace}}"}}}}}
  spec: {replicas: 0}
  then: sleep 5 && k scale deploy/api --replicas 1
  cleanup: k delete validatingadmissionpolicy,validatingadmissionpolicybinding require-team
  until: event
  label: {cause: [create-denied], line: every pod needs a team label, says: [require-team]}
admission-webhook-down:
  app: api
  objects:
    - {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: injector}, webhooks: [{
        name: inject.mesh.example.com, admissionReviewVersions: [v1], sideEffects: None,
        clientConfig: {service: {name: offline, namespace: data, port: 80}},
        namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "{{namespace}}"}},
        rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}]}
  spec: {replicas: 0}
  then: sleep 3 && k scale deploy/api --replicas 1
  cleanup: k delete mutatingwebhookconfiguration injector
  until: event
  label: {cause: [create-denied], line: failed calling webhook, says: [inject.mesh.example.com], ready: false}

command-absent:
  app: api
  command: [uvicorn-server, "main:app"]
  label: {cause: [command-not-found], line: executable file not found, says: [uvicorn-server]}
command-is-one-string:
  app: cache
  command: [redis-server --appendonly yes]
  label: {cause: [command-not-found], line: executable file not found, says: [redis-server, split|separate|one word|one string|single]}
args-replace-cmd:
  app: cache
  run: redis-server
  container: {args: [--maxmemory, 64mb]}
  label: {cause: [command-not-found, args-invalid], line: executable file not found, says: [--maxmemory, args]}
job-deadline:
  app: export
  kind: Job
  run: sleep 600
  spec: {activeDeadlineSeconds: 10}
  until: event
  label: {cause: [deadline-exceeded], line: longer than specified deadline, says: [activeDeadlineSeconds, "10"]}
evicted-empty-dir-limit:
  app: thumbnails
  kind: Pod
  run: |
    dd if=/dev/zero of=/scratch/frames bs=1M count=20
    exec sleep infinity
  pod: {volumes: [{name: scratch, emptyDir: {sizeLimit: 5Mi}}]}
  container: {volumeMounts: [{name: scratch, mountPath: /scratch}]}
  label: {cause: [evicted], line: Usage of EmptyDir volume, says: [scratch, 5Mi|sizeLimit]}
evicted-ephemeral-storage:
  app: unpack
  kind: Job
  run: |
    dd if=/dev/zero of=/tmp/archive bs=1M count=30
    exec sleep infinity
  spec: {backoffLimit: 0}
  container: {resources: {limits: {ephemeral-storage: 10Mi}}}
  label: {cause: [evicted], line: ephemeral local storage|local ephemeral storage, says: [ephemeral, 10Mi]}

hook-command-absent:
  app: web
  run: nginx -g 'daemon off;'
  container: {lifecycle: {postStart: {exec: {command: [/hooks/register.sh]}}}}
  label: {cause: [hook-failed], line: PostStartHook, says: [postStart, /hooks/register.sh]}
hook-runs-before-server:
  app: cache
  run: |
    sleep 20
    exec redis-server
  container: {lifecycle: {postStart: {exec: {command: [redis-cli, config, set, maxmemory, 64mb]}}}}
  label: {cause: [hook-failed], line: PostStartHook, says: [postStart, redis-cli]}
hook-http-refused:
  app: api
  run: python3 -m http.server 8000
  container: {lifecycle: {postStart: {httpGet: {port: 9000, path: /warm}}}}
  label: {cause: [hook-failed], line: PostStartHook, says: [postStart, 9000|/warm]}
