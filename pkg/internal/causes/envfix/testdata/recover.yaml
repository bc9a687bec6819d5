- name: a different variable is not a misspelling
  container: {env: [{name: DATABASE_POST, value: a}, {name: DATABASE_USER, value: b}]}
  exit: 1
  log: "error: environment variable DATABASE_NAME is required"
  want: [env-missing high down]
  never: [misspelling]
- name: a dropped secret is restored without being printed
  exit: 1
  log: "error: environment variable API_TOKEN is required"
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &failing {spec: {containers: [{name: app, image: "registry.example/shop:1"}]}}}, status: {replicas: 2}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "3"}, ownerReferences: &web [{kind: Deployment, name: web, controller: true}]}, spec: {template: *failing}, status: {replicas: 1}}
  - {kind: ReplicaSet, metadata: {name: web-bad, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *web}, spec: {replicas: 0, template: *failing}}
  - kind: ReplicaSet
    metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}
    spec: {template: {spec: {containers: [{name: app, image: "registry.example/shop:0", env: [{name: API_TOKEN, value: tr0ub4dor}]}]}}}
    status: {replicas: 1, readyReplicas: 1}
  want: [env-missing high rollout-stuck]
  says: ['revision 1, which still serves', API_TOKEN was removed, 'shop:0 → registry.example/shop:1', get rs/web-old -o, '"trust": "ready"']
  never: [tr0ub4dor, rollout undo]
- name: a misspelt variable is renamed
  container: {env: [{name: QUEUE_NMAE, value: orders}]}
  exit: 1
  log: &queue "error: environment variable QUEUE_NAME is required"
  want: [env-missing high down]
  says: [misspelling, QUEUE_NAME=orders, QUEUE_NMAE-]
- name: a misspelt variable that the command uses is kept
  container: {args: ['$(QUEUE_NMAE)'], env: [{name: QUEUE_NMAE, value: orders}]}
  exit: 1
  log: *queue
  want: [env-missing high down]
  says: [QUEUE_NAME=orders]
  never: [QUEUE_NMAE-]
- name: an optional reference to a misspelt key
  container: {env: [{name: QUEUE_NAME, valueFrom: {configMapKeyRef: {name: settings, key: qeueu-name, optional: true}}}]}
  objects: [{kind: ConfigMap, metadata: {name: settings}, data: {queue-name: orders}}]
  exit: 1
  log: *queue
  want: [env-missing high down]
  says: [refers to optional key qeueu-name, '"key":"queue-name"']
- name: an optional ConfigMap that does not exist
  container: {envFrom: [{configMapRef: {name: extras, optional: true}}]}
  objects: [{kind: ConfigMap, metadata: {name: settings}}]
  exit: 1
  log: *queue
  want: [env-missing high down]
  says: [optional ConfigMap extras does not exist, FILL_IN_QUEUE_NAME]
- name: the workload's own Secret has the key
  objects: [{kind: Secret, metadata: {name: web-credentials}, data: {api-token: eA==}}]
  exit: 1
  log: &token "error: environment variable API_TOKEN is required"
  want: [env-missing high down]
  says: ['"key":"api-token","name":"web-credentials"']
  never: [FILL_IN, for its key alone]
- name: another workload's Secret is only a guess
  objects: [&billing {kind: Secret, metadata: {name: billing}, data: {API_TOKEN: eA==}}]
  exit: 1
  log: *token
  want: [env-missing high down]
  says: [Secret billing was chosen for its key alone, '"trust": "guess"']
- name: of two other Secrets neither is chosen
  objects: [*billing, {kind: Secret, metadata: {name: mail}, data: {API_TOKEN: eA==}}]
  exit: 1
  log: *token
  want: [env-missing high down]
  says: [FILL_IN_API_TOKEN]
  never: [billing]
- name: a variable that is empty is cited with its source
  container: {envFrom: [{configMapRef: {name: settings}}]}
  objects: [{kind: ConfigMap, metadata: {name: settings}, data: {QUEUE_NAME: ""}}]
  exit: 1
  log: *queue
  want: [env-missing high down]
  says: ['QUEUE_NAME is empty, from key QUEUE_NAME of ConfigMap settings']
