# Impact, and what changed since the last revision that worked.
- name: a Job that succeeded at its second try
  pod: {metadata: {ownerReferences: [{uid: rs, apiVersion: batch/v1, kind: Job, name: load}]}, spec: {restartPolicy: Never}, status: {phase: Failed}}
  status: {state: {terminated: {exitCode: 1}}}
  objects: [{kind: Job, metadata: {name: load}, status: {conditions: [{type: Complete, status: "True"}]}}]
  want: [unknown low recovered]
- name: an evicted pod that has long been replaced
  pod: {status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: memory.'}}
  objects: [{kind: Deployment, metadata: {name: web}, status: {replicas: 1, readyReplicas: 1}}]
  want: [evicted high recovered]
  says: ['"result": "healthy"']
- name: another replica serves
  exit: 1
  objects:
  - kind: Pod
    metadata: {name: web-5d9-fghij, labels: {pod-template-hash: 5d9}, ownerReferences: [{kind: ReplicaSet, name: web-5d9, controller: true}]}
    status: &ready {phase: Running, conditions: [{type: Ready, status: "True"}]}
  want: [unknown low degraded]
- name: a changed value is put back, and the rest of the rollout is left
  container: &changed {args: [--verbose], env: [{name: WORKERS, value: many}]}
  exit: 1
  log: 'FATAL invalid value "many" for WORKERS'
  objects:
  - &deployment
    kind: Deployment
    metadata: {name: web}
    spec: {template: &new {spec: {containers: [{name: app, image: "registry.example/shop:1", <<: *changed}]}}}
  - &second
    kind: ReplicaSet
    metadata: &secondName {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: &web [{kind: Deployment, name: web, controller: true}]}
    spec: {template: *new}
  - &first
    kind: ReplicaSet
    metadata: &firstName {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}
    spec: {template: &old {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: WORKERS, value: "4"}]}]}}}
    status: {replicas: 1, readyReplicas: 1}
  - {kind: Pod, metadata: {name: web-old-abcde, ownerReferences: [{kind: ReplicaSet, name: web-old, controller: true}]}, status: *ready}
  want: [env-invalid medium rollout-stuck]
  says: ['WORKERS: 4 → many', 'args: none → --verbose', put WORKERS back as in revision 1, WORKERS=4, '"trust": "ready"']
  never: [put args]
- name: with no known cause, taking back the rollout is a guess
  container: *changed
  exit: 1
  objects: [*deployment, *second, *first]
  want: [unknown low rollout-stuck]
  says: [put WORKERS and args back as in revision 1, Nothing but their timing]
  never: ['"trust": "ready"']
- name: a safeguard is never taken back
  container: {securityContext: {readOnlyRootFilesystem: true}}
  exit: 1
  log: "FATAL open /tmp/app.pid: read-only file system"
  objects: [*deployment, *second, *first]
  want: [fs-read-only high rollout-stuck]
  never: [back as in revision]
- name: a StatefulSet whose template was corrected already
  pod: {metadata: {labels: {controller-revision-hash: db-1}, ownerReferences: [{uid: rs, kind: StatefulSet, name: db}]}}
  exit: 1
  objects:
  - {kind: StatefulSet, metadata: {name: db}, status: {replicas: 1}}
  - {kind: ControllerRevision, metadata: {name: db-1, ownerReferences: &db [{kind: StatefulSet, name: db, controller: true}]}, revision: 1, data: {spec: {template: *new}}}
  - {kind: ControllerRevision, metadata: {name: db-2, ownerReferences: *db}, revision: 2, data: {spec: {template: *old}}}
  want: [unknown low down]
  says: ["controller-revision-hash in (db-1)"]
- name: a change to another variable is not taken back
  container: {envFrom: [{configMapRef: {name: cfg}}], env: [{name: FEATURE, value: "on"}]}
  exit: 1
  log: 'FATAL invalid value "many" for WORKERS'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", envFrom: [{configMapRef: {name: cfg}}], env: [{name: FEATURE, value: "on"}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", envFrom: [{configMapRef: {name: cfg}}]}]}}}}
  - {kind: ConfigMap, metadata: {name: cfg}, data: {WORKERS: many}}
  want: [env-invalid medium rollout-stuck]
  says: [FEATURE was added]
  never: [back as in]
- name: of two variables, only the named one is put back
  container: {env: [{name: WORKERS, value: many}, {name: FEATURE, value: "on"}]}
  exit: 1
  log: 'FATAL invalid value "many" for WORKERS'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: WORKERS, value: many}, {name: FEATURE, value: "on"}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: WORKERS, value: "4"}]}]}}}}
  want: [env-invalid medium rollout-stuck]
  says: [put WORKERS back, '"trust": "ready"']
  never: [FEATURE-]
- name: a variable that the named one refers to is put back
  container: {env: [{name: COUNT, value: many}, {name: WORKERS, value: $(COUNT)x}, {name: FEATURE, value: "on"}]}
  exit: 1
  log: 'FATAL invalid value "manyx" for WORKERS'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: COUNT, value: many}, {name: WORKERS, value: $(COUNT)x}, {name: FEATURE, value: "on"}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: COUNT, value: "4"}, {name: WORKERS, value: $(COUNT)x}]}]}}}}
  want: [env-invalid medium rollout-stuck]
  says: [put COUNT back]
  never: [FEATURE-]
- name: another ConfigMap with the same value is no cure
  container: {envFrom: [{configMapRef: {name: cfg}}]}
  exit: 1
  log: 'FATAL invalid value "many" for WORKERS'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", envFrom: [{configMapRef: {name: cfg}}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", envFrom: [{configMapRef: {name: old}}]}]}}}}
  - {kind: ConfigMap, metadata: {name: cfg}, data: {WORKERS: many}}
  - {kind: ConfigMap, metadata: {name: old}, data: {WORKERS: many, A: b}}
  want: [env-invalid medium rollout-stuck]
  says: [ConfigMap old → ConfigMap cfg]
  never: [back as in]
- name: the ConfigMap that had a missing value is put back
  container: {envFrom: [{configMapRef: {name: cfg}}], env: [{name: FEATURE, value: "on"}]}
  exit: 1
  log: FATAL environment variable ORIGINS is required
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", envFrom: [{configMapRef: {name: cfg}}], env: [{name: FEATURE, value: "on"}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", envFrom: [{configMapRef: {name: old}}]}]}}}}
  - {kind: ConfigMap, metadata: {name: cfg}, data: {ORIGINS: ""}}
  - {kind: ConfigMap, metadata: {name: old}, data: {ORIGINS: a}}
  want: [env-missing high rollout-stuck]
  says: [put envFrom back, '"trust": "ready"']
  never: [FEATURE-]
- name: only the variable with the host is put back
  container: {env: [{name: DB, value: order.example.com}, {name: FEATURE, value: "on"}]}
  exit: 1
  log: 'FATAL dial tcp: lookup order.example.com: no such host'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: DB, value: order.example.com}, {name: FEATURE, value: "on"}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: DB, value: orders.example.com}]}]}}}}
  want: [dns-failed high rollout-stuck]
  says: [put DB back]
  never: [FEATURE-, and FEATURE back]
- name: a setting may have made the program call a host
  container: {env: [{name: FEATURE, value: "on"}]}
  exit: 1
  log: 'FATAL dial tcp: lookup order.example.com: no such host'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: FEATURE, value: "on"}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", env: []}]}}}}
  want: [dns-failed high rollout-stuck]
  says: [put FEATURE back, Nothing but their timing]
  never: ['"trust": "ready"']
- name: a login is put back whole
  container: {env: [{name: DB_USER, value: till}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: b}}}, {name: FEATURE, value: "on"}]}
  exit: 1
  log: 'FATAL: password authentication failed for user "till"'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &now {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: DB_USER, value: till}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: b}}}, {name: FEATURE, value: "on"}]}]}}}}
  - {kind: ReplicaSet, metadata: *secondName, spec: {template: *now}}
  - {kind: ReplicaSet, metadata: *firstName, status: {replicas: 1, readyReplicas: 1}, spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:1", env: [{name: DB_USER, value: shop}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: a}}}]}]}}}}
  - {kind: Secret, metadata: {name: db}, data: {a: YQ==, b: Yg==}}
  want: [dependency-auth high rollout-stuck]
  says: [put DB_USER and DB_PASSWORD back]
  never: [FEATURE-, and FEATURE back]
