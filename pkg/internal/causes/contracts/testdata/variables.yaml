- name: first-start check on a volume that may hold data
  container: {image: "postgres:16", volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]}
  pod: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  exit: 1
  want: [env-missing medium down]
  says: ['"trust": "guess"', ignores the new password]
- name: the log outranks an unconfirmed contract
  container: {image: "postgres:16"}
  exit: 1
  log: 'FATAL:  could not write lock file "postmaster.pid": No space left on device'
  want: [disk-full high down]
- name: a Secret that may not be read is not a missing variable
  container: {image: quay.io/sclorg/mysql-80-c9s, envFrom: [{secretRef: {name: db}}]}
  exit: 1
  want: [unknown low down]
- name: a setting that turns off authentication is not restored with the password
  container: {image: "postgres:17"}
  exit: 1
  log: 'Error: Database is uninitialized and superuser password is not specified.'
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: 'postgres:17'}]}}}, status: {replicas: 1}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{kind: Deployment, name: web, controller: true}]}, spec: {template: {spec: {containers: [{name: app, image: 'postgres:17'}]}}}, status: {replicas: 1}}
  - {kind: ReplicaSet, metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: web, controller: true}]}, spec: {replicas: 0, template: {spec: {containers: [{name: app, image: 'postgres:17', env: [{name: POSTGRES_PASSWORD, value: tr0ub4dor}, {name: POSTGRES_HOST_AUTH_METHOD, value: trust}]}]}}}}
  want: [env-missing high down]
  says: [restore POSTGRES_PASSWORD as it was]
  never: [=trust]
- name: the image's own message confirms its contract
  container: &plain {image: "postgres:17"}
  exit: 1
  log: &refusal "Error: Database is uninitialized and superuser password is not specified."
  want: [env-missing high down]
  says: [needs POSTGRES_PASSWORD, urandom, '"trust": "ready"']
- name: a run that a signal ended was no refusal
  container: *plain
  exit: 143
  want: [unknown low down]
- name: an OOM kill is not the refusal of the run after it
  container: *plain
  status: {state: {terminated: {reason: OOMKilled, exitCode: 137}}}
  log: *refusal
  want: [oom-killed high down]
- name: a password under another image's name
  container: {image: "postgres:17", env: [{name: POSTGRESQL_PASSWORD, value: tr0ub4dor}]}
  exit: 1
  log: *refusal
  want: [env-missing high down]
  says: [give POSTGRESQL_PASSWORD the name POSTGRES_PASSWORD]
  never: [tr0ub4dor, urandom]
- name: root as the ordinary user
  container: {image: "mysql:8", env: [{name: MYSQL_ROOT_PASSWORD, value: tr0ub4dor}, {name: MYSQL_USER, value: root}]}
  exit: 1
  want: [env-invalid high down]
  says: [remove MYSQL_USER]
- name: a manifest that breaks the contract
  manifest: true
  container: *plain
  want: [env-missing high]
- name: a manifest whose Secret has an empty password
  manifest: true
  container: {image: "postgres:17", envFrom: [{secretRef: {name: db}}]}
  objects: [{kind: Secret, metadata: {name: db}, data: {POSTGRES_PASSWORD: ""}}]
  want: [env-missing high]
  says: [Correct key POSTGRES_PASSWORD of Secret db]
- name: a manifest whose Secret was not read is noted as unchecked
  manifest: true
  container: {image: "postgres:17", envFrom: [{secretRef: {name: unread}}]}
  says: ['"code": "unchecked"']
- name: a template that breaks the contract, with no pod in the input
  noPod: true
  examined: {workloads: 1}
  objects: [{kind: Deployment, metadata: {name: db}, spec: {template: {spec: {containers: [{name: db, <<: *plain}]}}}, status: {replicas: 1}}]
  want: [env-missing medium down]
  says: [POSTGRES_PASSWORD]
- name: a template that has no contract, with no pod in the input
  noPod: true
  examined: {workloads: 1}
  objects: [{kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: shop}]}}}, status: {replicas: 1}}]
  want: [unknown low down]
