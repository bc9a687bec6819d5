# ConfigMaps and Secrets that were changed. The failing pod was made at 11:58, and the one that serves at 9:00.
- name: a crash after an edit is no bug in the program
  pod: &new
    metadata: {creationTimestamp: "2026-03-01T11:58:00Z"}
    spec: {volumes: [{name: config, configMap: {name: cfg}}]}
  container: &mounts {volumeMounts: [{name: config, mountPath: /etc/shop}]}
  exit: 1
  log: &bug "TypeError: Cannot read properties of undefined (reading 'currency')"
  objects:
  - &deployment {kind: Deployment, metadata: {name: web, creationTimestamp: "2026-02-01T00:00:00Z"}, spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 1}}
  - &holder
    kind: Pod
    metadata: &peer {name: web-5d9-old, labels: {pod-template-hash: 5d9}, ownerReferences: [{kind: ReplicaSet, name: web-5d9, controller: true}]}
    status:
      phase: Running
      conditions: &ready [{type: Ready, status: "True"}]
      containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2026-03-01T09:00:00Z"}}}]
  - &file
    kind: ConfigMap
    metadata:
      name: cfg
      creationTimestamp: &created "2026-02-01T00:00:00Z"
      managedFields: [{manager: kubectl-edit, time: &edited "2026-03-01T11:55:00Z", fieldsV1: {"f:data": {"f:shop.json": {}}}}]
    data: {shop.json: "{}"}
  want: [config-invalid medium degraded]
  says: ["`kubectl-edit` changed key `shop.json` of ConfigMap `cfg` 5 minutes ago", 1 pod that started before still serves, web-5d9-old]
  never: [error in code, old value]
- name: a pod that started after the edit serves
  pod: *new
  container: *mounts
  exit: 1
  log: *bug
  objects:
  - *deployment
  - *file
  - kind: Pod
    metadata: *peer
    status: {phase: Running, conditions: *ready, containerStatuses: [{name: app, ready: true, state: {running: {startedAt: "2026-03-01T11:57:00Z"}}}]}
  want: [app-crash medium degraded]
  never: [kubectl-edit]
- name: the pod crashed before the edit
  pod: {spec: {volumes: [{name: config, configMap: {name: cfg}}]}}
  container: *mounts
  exit: 1
  log: *bug
  objects: [*deployment, *file]
  want: [app-crash medium degraded]
  never: [kubectl-edit]
- name: the pod that it replaced crashed before the edit
  pod: *new
  container: *mounts
  exit: 1
  log: *bug
  events: ["[6m x9] Pod/web-5d9-bcdfg BackOff: Back-off restarting failed container"]
  objects: [&down {kind: Deployment, metadata: {name: web, creationTimestamp: *created}}, *file, &revision {kind: ReplicaSet, metadata: {name: web-5d9, creationTimestamp: *created, ownerReferences: &web [{kind: Deployment, name: web, controller: true}]}, spec: {template: {spec: {containers: [{name: app}]}}}}]
  want: [app-crash medium down]
  never: [kubectl-edit]
- name: all pods were replaced after the edit
  pod: *new
  container: *mounts
  exit: 1
  log: *bug
  objects: [*down, *file, *revision]
  want: [config-invalid medium down]
  says: [kubectl-edit]
- name: a new image came with the edit
  pod: *new
  container: *mounts
  exit: 1
  log: *bug
  objects:
  - {kind: Deployment, metadata: {name: web, creationTimestamp: *created}, spec: {template: &two {spec: {containers: [{name: app, image: "shop:2"}]}}}}
  - *file
  - {kind: ReplicaSet, metadata: &second {name: web-5d9, creationTimestamp: *edited, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *web}, spec: {template: *two}}
  - {kind: ReplicaSet, metadata: &first {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}, spec: {template: {spec: {containers: [{name: app, image: "shop:1"}]}}}, status: {replicas: 1, readyReplicas: 1}}
  want: [app-crash medium rollout-stuck]
  says: [put image back, "5 minutes ago. Nothing but its timing"]
- name: an object that was only created, or only labelled
  pod: *new
  container: *mounts
  exit: 1
  log: *bug
  objects:
  - *deployment
  - *holder
  - kind: ConfigMap
    metadata:
      name: cfg
      creationTimestamp: *created
      managedFields:
      - {manager: helm, time: *created, fieldsV1: {"f:data": {"f:shop.json": {}}}}
      - {manager: kubectl-label, time: *edited, fieldsV1: {"f:metadata": {"f:labels": {}}}}
    data: {shop.json: "{}"}
  want: [app-crash medium degraded]
  never: [kubectl-label, "`helm`"]
- name: an object that was deleted and created again
  pod: *new
  container: *mounts
  exit: 1
  log: *bug
  objects: [*deployment, *holder, {kind: ConfigMap, metadata: {name: cfg, creationTimestamp: *edited}, data: {shop.json: "{}"}}]
  want: [config-invalid medium degraded]
  says: ["ConfigMap `cfg` was created anew 5 minutes ago"]
- name: a certificate that was renewed weeks ago
  pod: {metadata: {creationTimestamp: "2026-03-01T11:58:00Z"}, spec: {volumes: [{name: config, secret: {secretName: tls}}]}}
  container: *mounts
  exit: 1
  log: *bug
  objects:
  - *down
  - *revision
  - {kind: Secret, metadata: {name: tls, creationTimestamp: *created, managedFields: [{manager: cert-manager, time: "2026-02-10T00:00:00Z", fieldsV1: {"f:data": {"f:tls.crt": {}}}}]}, data: {tls.crt: eA==}}
  want: [app-crash medium down]
  never: [cert-manager]
- name: a manager that owns several keys may have changed any
  pod: &young {metadata: {creationTimestamp: "2026-03-01T11:58:00Z"}}
  container: &variables {envFrom: [{configMapRef: {name: cfg}}]}
  exit: 1
  objects:
  - *deployment
  - *holder
  - kind: ConfigMap
    metadata: {name: cfg, creationTimestamp: *created, managedFields: [{manager: argocd, time: *edited, fieldsV1: {"f:data": {"f:A": {}, "f:B": {}}}}]}
    data: {A: "1", B: "2"}
  want: [config-invalid medium degraded]
  says: ["`argocd` changed ConfigMap `cfg` 5 minutes ago, in which it owns keys `A` and `B`", with the old value, exec web-5d9-old -c app -- printenv A B]
- name: an edit of another variable is not taken back
  pod: *young
  container: *variables
  exit: 1
  log: "fatal: AWS_REGION is not set"
  objects:
  - *deployment
  - *holder
  - &level
    kind: ConfigMap
    metadata:
      name: cfg
      resourceVersion: "7"
      creationTimestamp: *created
      annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"data":{"LEVEL":"info"}}'}
      managedFields: [{manager: kubectl-edit, time: *edited, fieldsV1: {"f:data": {"f:LEVEL": {}}}}]
    data: {LEVEL: debug}
  want: [env-missing high degraded]
  never: [LEVEL, last applied]
- name: an edit has nothing to do with an image
  pod: *young
  container: *variables
  waiting: [ErrImagePull, "manifest unknown"]
  objects: [*deployment, *holder, *level]
  want: [image-not-found high degraded]
  never: [LEVEL]
- name: a key that was removed
  pod: *young
  container: *variables
  exit: 1
  log: "fatal: AWS_REGION is not set"
  objects:
  - *deployment
  - *holder
  - {kind: ConfigMap, metadata: {name: cfg, resourceVersion: "7", annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"data":{"AWS_REGION":"eu"}}'}}}
  want: [env-missing high degraded]
  says: ["ConfigMap `cfg` has lost key `AWS_REGION`", apply view-last-applied configmap/cfg, '"trust": "ready"']
- name: an emptied key of a Secret comes back unseen
  pod: *young
  container: {envFrom: [{secretRef: {name: keys}}]}
  exit: 1
  log: "fatal: API_TOKEN is not set"
  objects:
  - *deployment
  - *holder
  - kind: Secret
    metadata:
      name: keys
      resourceVersion: "7"
      creationTimestamp: *created
      annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"API_TOKEN":"Zq8kfj27dhsk"}}'}
      managedFields: [{manager: kubectl-patch, time: *edited, fieldsV1: {"f:data": {"f:API_TOKEN": {}}}}]
    data: {API_TOKEN: ""}
  want: [env-missing high degraded]
  says: [API_TOKEN was emptied, apply view-last-applied secret/keys]
  never: [Zq8kfj27dhsk]
- name: a password in a ConfigMap is not shown
  pod: *young
  container: *variables
  exit: 1
  log: 'FATAL: password authentication failed for user "cfg"'
  objects:
  - *deployment
  - *holder
  - kind: ConfigMap
    metadata:
      name: cfg
      resourceVersion: "7"
      creationTimestamp: *created
      annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"data":{"DB_PASSWORD":"Zq8kfj27dhsk"}}'}
      managedFields: [{manager: kubectl-edit, time: *edited, fieldsV1: {"f:data": {"f:DB_PASSWORD": {}}}}]
    data: {DB_PASSWORD: Pw4mmx91qqzr}
  want: [dependency-auth high degraded]
  says: [DB_PASSWORD changed, is lost]
  never: [Zq8kfj27dhsk, Pw4mmx91qqzr, '"trust": "ready"']
- name: a correction that the container has yet to read
  container: *variables
  exit: 1
  log: "fatal: AWS_REGION is not set"
  objects:
  - *down
  - {kind: ConfigMap, metadata: {name: cfg, creationTimestamp: *created, managedFields: [{manager: kubectl-edit, time: "2026-03-01T11:59:55Z", fieldsV1: {"f:data": {"f:AWS_REGION": {}}}}]}, data: {AWS_REGION: eu}}
  want: [env-invalid medium down]
  says: [The next start reads that]
- name: generated files are compared by key
  pod: {spec: {volumes: [{name: config, configMap: {name: cfg-b8t6c2d5hk}}]}}
  container: *mounts
  exit: 1
  log: *bug
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &generated {spec: {containers: [{name: app}], volumes: [{name: config, configMap: {name: cfg-b8t6c2d5hk}}]}}}}
  - {kind: ReplicaSet, metadata: *second, spec: {template: *generated}}
  - {kind: ReplicaSet, metadata: *first, spec: {template: {spec: {containers: [{name: app}], volumes: [{name: config, configMap: {name: cfg-7g2f4k9h5m}}]}}}, status: {replicas: 1, readyReplicas: 1}}
  - {kind: ConfigMap, metadata: {name: cfg-7g2f4k9h5m}, data: {shop.json: '{"currency":1}', same.json: "{}"}}
  - {kind: ConfigMap, metadata: {name: cfg-b8t6c2d5hk}, data: {shop.json: "{}", same.json: "{}"}}
  want: [config-invalid medium rollout-stuck]
  says: ["ConfigMap cfg, key shop.json changed", put volumes back]
  never: [same.json]
- name: an emptied key of a Secret comes back, and another's new value stays
  pod: *young
  container: {envFrom: [{secretRef: {name: keys}}]}
  exit: 1
  log: "fatal: API_TOKEN is not set"
  objects:
  - *deployment
  - *holder
  - kind: Secret
    metadata:
      name: keys
      resourceVersion: "7"
      creationTimestamp: *created
      annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"API_TOKEN":"Zq8kfj27dhsk","DB_PASS":"Tapir6Old"}}'}
      managedFields: [{manager: kubectl-patch, time: *edited, fieldsV1: {"f:data": {"f:API_TOKEN": {}, "f:DB_PASS": {}}}}]
    stringData: {API_TOKEN: "", DB_PASS: Tapir6New}
  want: [env-missing high degraded]
  says: [restore API_TOKEN in Secret keys, '"data":{"DB_PASS":null}', '"trust": "ready"']
  never: [Zq8kfj27dhsk, Tapir6, web-env, "apply -f"]
- name: a key that has another name in the new generation
  container: &second-generation {envFrom: [{configMapRef: {name: cfg-b8t6c2d5hk}}]}
  exit: 1
  log: "fatal: API_HOST is not set"
  objects:
  - &generated-deployment {kind: Deployment, metadata: {name: web}, spec: {template: &renamed {spec: {containers: [{name: app, envFrom: [{configMapRef: {name: cfg-b8t6c2d5hk}}]}]}}}}
  - &generated-second {kind: ReplicaSet, metadata: *second, spec: {template: *renamed}}
  - &generated-first {kind: ReplicaSet, metadata: *first, spec: {template: {spec: {containers: [{name: app, envFrom: [{configMapRef: {name: cfg-7g2f4k9h5m}}]}]}}}, status: {replicas: 1, readyReplicas: 1}}
  - &first-generation {kind: ConfigMap, metadata: {name: cfg-7g2f4k9h5m}, data: {API_HOST: api}}
  - {kind: ConfigMap, metadata: {name: cfg-b8t6c2d5hk}, data: {API_HOSTNAME: api, COLOR: red}}
  want: [env-missing high rollout-stuck]
  says: ["was renamed to `API_HOSTNAME`", "API_HOST=$(API_HOSTNAME)", is an earlier generation]
  never: [configMapKeyRef]
- name: a key that only the earlier generation has
  container: *second-generation
  exit: 1
  log: "fatal: API_HOST is not set"
  objects:
  - *generated-deployment
  - *generated-second
  - *generated-first
  - *first-generation
  - {kind: ConfigMap, metadata: {name: cfg-b8t6c2d5hk}, data: {COLOR: red}}
  want: [env-missing high rollout-stuck]
  says: [Once it is pruned]
  never: [renamed]
