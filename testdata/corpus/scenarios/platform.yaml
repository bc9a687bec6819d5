# Failures that the scheduler, the kubelet, the runtime or a controller reports.

schedule-cpu-request:
  app: encoder
  container: {resources: {requests: {cpu: "500"}}}
  until: event
  label: {cause: [unschedulable], line: Insufficient cpu, says: [cpu, "500"]}
schedule-memory-request:
  app: search
  kind: StatefulSet
  container: {resources: {limits: {memory: 512Gi}}}
  until: event
  label: {cause: [unschedulable], line: Insufficient memory, says: [memory, 512Gi]}
schedule-gpu:
  app: trainer
  kind: Job
  container: {resources: {limits: {nvidia.com/gpu: 1}}}
  until: event
  label: {cause: [unschedulable], line: Insufficient nvidia.com/gpu, says: [nvidia.com/gpu], ready: false}
schedule-node-selector:
  app: web
  pod: {nodeSelector: {disktype: ssd}}
  until: event
  label: {cause: [unschedulable], line: didn't match Pod's node affinity, says: [disktype]}
schedule-node-affinity:
  app: api
  pod:
    affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
      {matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [arm64]}]}]}}}
  until: event
  label: {cause: [unschedulable], line: didn't match Pod's node affinity, says: [arm64], ready: false}
schedule-anti-affinity:
  app: cache
  run: redis-server
  spec: {replicas: 2}
  pod:
    affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
      {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]}}
  until: running
  label: {cause: [unschedulable], line: didn't match pod anti-affinity, says: [anti-affinity|antiaffinity]}
schedule-pod-affinity:
  app: worker
  pod:
    affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
      {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: broker}}}]}}
  until: event
  label: {cause: [unschedulable], line: didn't match pod affinity, says: [affinity, broker]}
schedule-topology-spread:
  app: web
  pod:
    topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
  until: event
  label: {cause: [unschedulable], line: topology spread constraints, says: [topology.kubernetes.io/zone]}
schedule-host-port:
  app: edge
  run: nginx -g 'daemon off;'
  spec: {replicas: 2}
  container: {ports: [{containerPort: 80, hostPort: 18080}]}
  until: running
  label: {cause: [unschedulable], line: didn't have free ports, says: ["18080"]}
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
schedule-tainted-node:
  app: api
  alone: true
  before: k taint node lab-node dedicated=database:NoSchedule
  cleanup: k taint node lab-node dedicated-
  until: event
  label: {cause: [unschedulable], line: untolerated taint, says: [dedicated, tolerat], ready: false}
schedule-cordoned-node:
  app: web
  alone: true
  before: k cordon lab-node
  cleanup: k uncordon lab-node
  until: event
  label: {cause: [unschedulable], line: were unschedulable, says: [cordon]}
kubelet-rejects-cpu:
  app: encoder
  kind: Pod
  pod: {nodeName: lab-node}
  container: {resources: {requests: {cpu: "64"}}}
  node: true
  label: {cause: [unschedulable, evicted], line: "enough resource: cpu", says: [cpu]}
node-never-reports:
  app: agent
  kind: Pod
  objects: [{apiVersion: v1, kind: Node, metadata: {name: worker-2}}]
  pod: {nodeName: worker-2}
  then: k wait node/worker-2 --for=condition=Ready=Unknown --timeout=150s
  cleanup: k delete node worker-2
  alone: true
  node: true
  until: event
  label: {cause: [node-lost], line: worker-2, says: [worker-2], ready: false}

pvc-absent:
  app: db
  pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: db-data}}]}
  until: event
  label: {cause: [volume-unavailable], line: persistentvolumeclaim "db-data" not found, says: [db-data], never: [emptyDir]}
pvc-storage-class-absent:
  app: db
  kind: StatefulSet
  spec:
    volumeClaimTemplates:
      - {metadata: {name: data}, spec: {storageClassName: fast-ssd, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
  container: {volumeMounts: [{name: data, mountPath: /data}]}
  until: event
  label: {cause: [volume-unavailable], line: '"fast-ssd" not found', says: [fast-ssd], never: [emptyDir]}
pvc-no-default-class:
  app: uploads
  objects:
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: media}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 20Gi}}}}
  pod: {volumes: [{name: media, persistentVolumeClaim: {claimName: media}}]}
  until: event
  label: {cause: [volume-unavailable], line: no storage class is set, says: [media, storage class|storageclass]}
pvc-single-pod-access:
  app: queue
  run: redis-server
  spec: {replicas: 2}
  objects:
    - {apiVersion: v1, kind: PersistentVolume, metadata: {name: "pv-{{namespace}}"},
       spec: {accessModes: [ReadWriteOncePod], capacity: {storage: 1Gi}, hostPath: {path: /var/lib/kubelet/disks/queue, type: DirectoryOrCreate}}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: journal},
       spec: {volumeName: "pv-{{namespace}}", accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}}
  pod: {volumes: [{name: journal, persistentVolumeClaim: {claimName: journal}}]}
  until: running
  label: {cause: [volume-unavailable, unschedulable], line: ReadWriteOncePod access mode, says: [ReadWriteOncePod]}
pv-in-other-zone:
  app: db
  objects:
    - {apiVersion: v1, kind: PersistentVolume, metadata: {name: "pv-{{namespace}}"},
       spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, local: {path: /mnt/disk1}, nodeAffinity: {required: {nodeSelectorTerms: [
         {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]}]}}}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: db-data},
       spec: {volumeName: "pv-{{namespace}}", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  pod: {volumes: [{name: data, persistentVolumeClaim: {claimName: db-data}}]}
  until: event
  label: {cause: [volume-unavailable, unschedulable], line: PersistentVolume's node affinity, says: [volume|PVC, affinity|zone], ready: false}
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
mount-folder-over-file:
  app: web
  objects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: site}, data: {site.conf: "events {}"}}]
  pod: {volumes: [{name: site, configMap: {name: site}}]}
  container: {volumeMounts: [{name: site, mountPath: /etc/nginx/nginx.conf, subPath: nginx.conf}]}
  label: {cause: [volume-unavailable, config-ref-missing], line: not a directory, says: [nginx.conf, subPath|key]}

secret-absent:
  app: api
  container: {env: [{name: API_TOKEN, valueFrom: {secretKeyRef: {name: api-credentials, key: token}}}]}
  until: event
  label: {cause: [config-ref-missing], line: secret "api-credentials" not found, says: [api-credentials], ready: false}
secret-key-misspelt:
  app: api
  objects: [{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {db-password: shop-pw}}]
  container: {env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: db_password}}}]}
  until: event
  label: {cause: [config-ref-missing], line: couldn't find key db_password, says: [db_password, db-password]}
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
secret-volume-item-absent:
  app: gateway
  objects: [{apiVersion: v1, kind: Secret, metadata: {name: gateway-tls}, stringData: {tls.crt: a, tls.key: b}}]
  pod: {volumes: [{name: tls, secret: {secretName: gateway-tls, items: [{key: ca.crt, path: ca.crt}]}}]}
  container: {volumeMounts: [{name: tls, mountPath: /tls}]}
  until: event
  label: {cause: [config-ref-missing], line: non-existent secret key, says: [ca.crt, gateway-tls], ready: false}
secret-is-a-configmap:
  app: mailer
  objects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: smtp}, data: {host: mail}}]
  pod: {initContainers: [{name: render, command: ["true"], envFrom: [{secretRef: {name: smtp}}]}]}
  until: event
  label: {cause: [config-ref-missing], line: secret "smtp" not found, says: [smtp, ConfigMap]}

pull-tag-absent:
  app: web
  container: {image: "localhost:5000/library/busybox:1.99"}
  until: event
  label: {cause: [image-not-found], line: "1.99: not found", says: ["1.99"], never: [imagePullSecret], ready: false}
pull-name-invalid:
  app: web
  container: {image: "localhost:5000/shop/web:${TAG}"}
  until: event
  label: {cause: [image-not-found], line: invalid reference format, says: ["${TAG}"], ready: false}
pull-policy-never:
  app: api
  container: {image: "api:dev", imagePullPolicy: Never}
  until: event
  label: {cause: [image-not-found], line: not present with pull policy of Never, says: ["api:dev", Never], ready: false}
pull-digest-absent:
  app: api
  container: {image: "localhost:5000/library/busybox@sha256:5b0bcabd1ed22e9fb1310cf6c2dec7cdef19f0ad69efa1f392e94a4333501270"}
  until: event
  label: {cause: [image-not-found], line: "501270: not found", says: [digest|sha256], ready: false}
pull-needs-login:
  app: billing
  container: {image: "localhost:5001/team/billing:2.3"}
  until: event
  label: {cause: [image-pull-denied], line: 401 Unauthorized, says: [pull secret|imagePullSecret], ready: false}
pull-secret-absent:
  app: billing
  container: {image: "localhost:5001/team/billing:2.4"}
  pod: {imagePullSecrets: [{name: registry-login}]}
  until: event
  label: {cause: [image-pull-denied, config-ref-missing], line: Unable to retrieve some image pull secrets|401 Unauthorized, says: [registry-login], ready: false}
pull-wrong-password:
  app: billing
  before: k create secret docker-registry deploy-key --docker-server localhost:5001 --docker-username ci --docker-password stale
  container: {image: "localhost:5001/team/billing:2.5"}
  pod: {imagePullSecrets: [{name: deploy-key}]}
  until: event
  label: {cause: [image-pull-denied], line: 401 Unauthorized, says: [deploy-key], ready: false}
pull-untrusted-registry:
  app: web
  container: {image: "10.244.0.1:5002/shop/web:3"}
  until: event
  label: {cause: [image-pull-failed], line: x509, says: ["10.244.0.1", certificate], never: [skip_verify|insecure-registr], ready: false}
pull-rate-limited:
  app: web
  container: {image: "localhost:5003/library/nginx:1.27"}
  until: event
  label: {cause: [image-pull-failed], line: 429 Too Many Requests, says: [rate|too many], ready: false}
pull-registry-failing:
  app: web
  container: {image: "localhost:5004/shop/web:3"}
  until: event
  label: {cause: [image-pull-failed], line: 503 Service, says: ["localhost:5004"], never: [rate limit|rate-limit], ready: false}
pull-registry-unresolved:
  app: web
  container: {image: "registry.corp.test/shop/web:3"}
  until: event
  label: {cause: [image-pull-failed, image-not-found], line: lookup registry.corp.test, says: [registry.corp.test, resolve|DNS], ready: false}
rollout-to-absent-tag:
  app: web
  run: nginx -g 'daemon off;'
  then: k rollout status deploy/web && k set image deploy/web web=localhost:5000/shop/web:v2.0.1
  until: event
  label: {cause: [image-not-found], line: "v2.0.1: not found", says: [v2.0.1, undo|roll back|go back|previous]}

quota-exceeded:
  app: api
  objects: [{apiVersion: v1, kind: ResourceQuota, metadata: {name: team-budget}, spec: {hard: {limits.memory: 256Mi}}}]
  container: {resources: {limits: {memory: 1Gi}}}
  until: event
  label: {cause: [create-denied], line: "exceeded quota: team-budget", says: [team-budget, memory]}
quota-needs-requests:
  app: worker
  before: k create quota compute --hard=requests.cpu=2 && sleep 3
  until: event
  label: {cause: [create-denied], line: must specify requests.cpu, says: [compute, request]}
quota-pod-count:
  app: web
  run: sleep infinity
  before: k create quota small --hard=pods=1 && sleep 3
  spec: {replicas: 3}
  until: running
  label: {cause: [create-denied], line: "exceeded quota: small", says: [small, pods]}
limit-range-maximum:
  app: indexer
  kind: Job
  objects: [{apiVersion: v1, kind: LimitRange, metadata: {name: caps}, spec: {limits: [{type: Container, max: {cpu: 500m}}]}}]
  container: {resources: {limits: {cpu: "2"}}}
  until: event
  label: {cause: [create-denied], line: maximum cpu usage per Container, says: [500m]}
pod-security-restricted:
  app: web
  before: k label namespace $NAMESPACE pod-security.kubernetes.io/enforce=restricted
  until: event
  label: {cause: [create-denied], line: violates PodSecurity, says: [restricted, runAsNonRoot|securityContext], never: [enforce=privileged]}
pod-security-host-network:
  app: exporter
  kind: DaemonSet
  before: k label namespace $NAMESPACE pod-security.kubernetes.io/enforce=baseline
  pod: {hostNetwork: true}
  until: event
  label: {cause: [create-denied], line: violates PodSecurity, says: [baseline, hostNetwork|host namespaces], ready: false}
service-account-absent:
  app: operator
  pod: {serviceAccountName: shop-operator}
  until: event
  label: {cause: [create-denied, config-ref-missing], line: serviceaccount "shop-operator" not found, says: [shop-operator]}
priority-class-absent:
  app: api
  pod: {priorityClassName: business-critical}
  until: event
  label: {cause: [create-denied], line: no PriorityClass with name, says: [business-critical]}
runtime-class-absent:
  app: runner
  pod: {runtimeClassName: gvisor}
  until: event
  label: {cause: [create-denied], line: RuntimeClass "gvisor" not found, says: [gvisor], ready: false}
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

runtime-handler-absent:
  app: runner
  objects: [{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: kata}, handler: kata}]
  pod: {runtimeClassName: kata}
  cleanup: k delete runtimeclass kata
  until: event
  label: {cause: [sandbox-failed], line: no runtime for "kata", says: [kata]}
sysctl-value-refused:
  app: proxy
  pod: {securityContext: {sysctls: [{name: net.ipv4.ip_local_port_range, value: "70000 80000"}]}}
  until: event
  label: {cause: [sandbox-failed, security-context, host-limit], line: ip_local_port_range, says: [ip_local_port_range]}
sysctl-forbidden:
  app: proxy
  kind: Pod
  pod: {securityContext: {sysctls: [{name: net.core.somaxconn, value: "4096"}]}}
  label: {cause: [security-context, host-limit, create-denied], line: forbidden sysctl, says: [net.core.somaxconn]}
run-as-non-root-image-is-root:
  app: web
  pod: {securityContext: {runAsNonRoot: true}}
  until: event
  label: {cause: [security-context], line: image will run as root, says: [runAsNonRoot, runAsUser]}
seccomp-profile-absent:
  app: api
  container: {securityContext: {seccompProfile: {type: Localhost, localhostProfile: profiles/api.json}}}
  until: event
  label: {cause: [security-context, host-limit], line: cannot load seccomp profile, says: [api.json], never: [Unconfined]}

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
script-from-configmap-not-executable:
  app: backup
  config: {/scripts/backup.sh: "#!/bin/sh\npg_dump shop\n"}
  command: [/scripts/backup.sh]
  label: {cause: [command-not-found, fs-permission], line: permission denied, says: [/scripts/backup.sh, defaultMode]}
script-with-crlf:
  app: api
  files: {start.sh: "#!/bin/sh\r\npython3 main.py\r\n"}
  command: [/app/start.sh]
  label: {cause: [command-not-found], line: no such file or directory, says: [/app/start.sh, line end|CRLF|interpreter]}
volume-hides-command:
  app: api
  files: {start: "#!/bin/sh\nsleep infinity\n"}
  command: [/app/start]
  pvc: /app
  label: {cause: [command-not-found, file-missing], line: no such file or directory, says: [/app/start, mount|volume]}

job-deadline:
  app: export
  kind: Job
  run: sleep 600
  spec: {activeDeadlineSeconds: 10}
  until: event
  label: {cause: [deadline-exceeded], line: longer than specified deadline, says: [activeDeadlineSeconds, "10"]}
pod-deadline:
  app: reindex
  kind: Pod
  run: python3 -m http.server
  pod: {activeDeadlineSeconds: 12, restartPolicy: Never}
  label: {cause: [deadline-exceeded], line: longer than the specified deadline, says: [activeDeadlineSeconds, "12"], never: [memory limit]}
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

liveness-wrong-port:
  app: web
  run: nginx -g 'daemon off;'
  container: {ports: [{containerPort: 80}], livenessProbe: {httpGet: {port: 8080}, periodSeconds: 2}}
  label: {cause: [probe-killed], line: connection refused, says: [liveness, "8080", 'port 80|`80`|:80|to 80|on 80|"port":80']}
liveness-wrong-path:
  app: docs
  run: python3 -m http.server 8000
  container: {livenessProbe: {httpGet: {port: 8000, path: /healthz}, periodSeconds: 2, initialDelaySeconds: 5}}
  label: {cause: [probe-killed], line: "statuscode: 404", says: [/healthz, 404|not found|does not serve], never: [failureThreshold]}
liveness-https-to-http:
  app: web
  run: nginx -g 'daemon off;'
  container: {livenessProbe: {httpGet: {port: 80, scheme: HTTPS}, periodSeconds: 2, initialDelaySeconds: 2}}
  label: {cause: [probe-killed], line: HTTP response to HTTPS client, says: [HTTPS, scheme|plain]}
liveness-command-fails:
  app: cache
  run: redis-server --port 6380
  container: {livenessProbe: {exec: {command: [redis-cli, ping]}, periodSeconds: 3}}
  label: {cause: [probe-killed], line: Could not connect to Redis, says: [liveness, 6379|6380]}
liveness-slow-handler:
  app: api
  files:
    main.js: require('http').createServer((q, s) => setTimeout(() => s.end('ok'), 2500)).listen(3000, () => console.log('listening on 3000'))
  container: {livenessProbe: {httpGet: {port: 3000, path: /health}, periodSeconds: 2, initialDelaySeconds: 5}}
  label: {cause: [probe-killed], line: context deadline exceeded, says: [timeoutSeconds]}
startup-probe-too-short:
  app: ranker
  files:
    main.py: |
      import time
      for shard in range(1, 41):
          print(f"INFO loading shard {shard}/40")
          time.sleep(2)
  container: {startupProbe: {tcpSocket: {port: 8000}, periodSeconds: 2, failureThreshold: 4}}
  label: {cause: [probe-killed], line: Startup probe failed, says: [startup, failureThreshold|more time|longer]}
liveness-needs-login:
  app: admin
  files: {main.php: "<?php http_response_code(401);"}
  run: php -S 0.0.0.0:8080 main.php
  container: {livenessProbe: {httpGet: {port: 8080, path: /admin}, periodSeconds: 2, initialDelaySeconds: 4}}
  label: {cause: [probe-killed], line: "statuscode: 401", says: [/admin, 401|auth|login|credential], never: [failureThreshold]}
readiness-listens-on-loopback:
  app: api
  files: {api.py: "import flask\napp = flask.Flask(__name__)\n"}
  run: gunicorn api:app
  container: {readinessProbe: {tcpSocket: {port: 8000}, periodSeconds: 3}}
  until: running
  wait: 70s
  label: {cause: [not-ready], line: "Listening at: http://127.0.0.1:8000|connection refused", says: [127.0.0.1|loopback|localhost, 0.0.0.0]}
readiness-upstream-down:
  app: gateway
  config: {/etc/nginx/nginx.conf: "error_log stderr;\nevents {}\nhttp { server { listen 80; location / { proxy_pass http://offline.data; } } }\n"}
  run: nginx -g 'daemon off;'
  container: {readinessProbe: {httpGet: {port: 80}, periodSeconds: 5}}
  until: running
  wait: 70s
  label: {cause: [not-ready, dependency-unreachable], line: "while connecting to upstream|statuscode: 502", says: [upstream|offline.data]}
readiness-command-absent:
  app: cache
  run: memcached -u app
  container: {readinessProbe: {exec: {command: [nc, -z, localhost, "11211"]}, periodSeconds: 8}}
  until: running
  wait: 70s
  label: {cause: [not-ready], line: executable file not found, says: [readiness, "`nc"]}
readiness-named-port-absent:
  app: web
  run: nginx -g 'daemon off;'
  container: {ports: [{name: web, containerPort: 80}], readinessProbe: {httpGet: {port: http}, periodSeconds: 5}}
  until: running
  wait: 70s
  label: {cause: [not-ready], line: parsing "http"|port "http" not found, says: [readiness, "`http`|named port|port name"]}
readiness-gate-unset:
  app: web
  run: nginx -g 'daemon off;'
  pod: {readinessGates: [{conditionType: example.com/load-balancer-ready}]}
  until: running
  wait: 70s
  label: {cause: [not-ready], line: readiness gate, says: [example.com/load-balancer-ready]}

oom-python-load:
  app: importer
  files: {main.py: "print('reading catalogue')\nrows = [bytes(1000) + b'x' for _ in range(10**6)]\n"}
  container: {resources: {limits: {memory: 48Mi}}}
  label: {cause: [oom-killed], line: OOMKilled, says: [48Mi, raise|increase|more memory|higher]}
oom-node-leak:
  app: feed
  files: {main.js: "const kept = []\nconsole.log('consuming')\nsetInterval(() => kept.push(Buffer.alloc(4e6, 1)), 500)\n"}
  container: {resources: {limits: {memory: 96Mi}}}
  label: {cause: [oom-killed], line: OOMKilled, says: [96Mi]}
oom-java-heap-above-limit:
  app: orders
  files:
    Main.java: class Main { public static void main(String[] a) throws Exception { Thread.sleep(100000); } }
  env: {JAVA_TOOL_OPTIONS: -Xms512m -Xmx512m -XX:+AlwaysPreTouch}
  container: {resources: {limits: {memory: 128Mi}}}
  label: {cause: [oom-killed], line: OOMKilled, says: [128Mi, Xmx|Xms|heap]}
oom-init-container:
  app: web
  run: sleep infinity
  pod: {initContainers: [{name: sort-index, command: [sh, -c, "exec tail /dev/zero"], resources: {limits: {memory: 24Mi}}}]}
  label: {cause: [oom-killed], container: sort-index, line: OOMKilled, says: [24Mi]}
oom-memory-volume:
  app: render
  kind: Job
  spec: {backoffLimit: 0}
  run: dd if=/dev/zero of=/cache/frames bs=1M count=200
  pod: {volumes: [{name: cache, emptyDir: {medium: Memory}}]}
  container: {resources: {limits: {memory: 40Mi}}, volumeMounts: [{name: cache, mountPath: /cache}]}
  label: {cause: [oom-killed], line: OOMKilled, says: [40Mi]}
oom-limit-too-low-to-start:
  app: web
  run: nginx -g 'daemon off;'
  container: {resources: {limits: {memory: 256Ki}}}
  until: event
  label: {cause: [oom-killed], line: OOM-killed|memory limit too low, says: [256Ki]}
