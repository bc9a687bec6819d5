# Fixes that must not hide a database's data, or lock its clients out.
- name: a volume that may hold data gets no invented account
  container: &mysql {image: quay.io/sclorg/mysql-80-c9s, volumeMounts: [{name: data, mountPath: /var/lib/mysql/data}]}
  pod: &claimed {spec: {volumes: [&volume {name: data, persistentVolumeClaim: {claimName: data}}]}}
  exit: 1
  objects:
  - &mysqlWorkload
    kind: Deployment
    metadata: {name: web, creationTimestamp: "2026-03-01T11:00:00Z"}
    spec: {template: {spec: {volumes: [*volume], containers: [{name: app, <<: *mysql}]}}}
    status: {replicas: 1}
  - &oldClaim
    kind: PersistentVolumeClaim
    metadata: {name: data, creationTimestamp: "2026-01-01T00:00:00Z", annotations: &provisioned {volume.kubernetes.io/storage-provisioner: disk.example}}
    status: {phase: Bound}
  want: [env-missing high down]
  says: [FILL_IN_MYSQL_USER, FILL_IN_MYSQL_PASSWORD, locks out]
  never: [urandom]
- name: a volume that came with the workload
  container: *mysql
  pod: *claimed
  exit: 1
  objects:
  - *mysqlWorkload
  - {kind: PersistentVolumeClaim, metadata: &newClaim {name: data, creationTimestamp: "2026-03-01T11:00:02Z", annotations: *provisioned}, status: {phase: Bound}}
  want: [env-missing high down]
  says: [urandom, '"trust": "guess"']
  never: [FILL_IN]
- name: a new volume that was restored from a snapshot
  container: *mysql
  pod: *claimed
  exit: 1
  objects:
  - *mysqlWorkload
  - {kind: PersistentVolumeClaim, metadata: *newClaim, spec: {dataSource: {kind: VolumeSnapshot, name: monday}}, status: {phase: Bound}}
  want: [env-missing high down]
  says: [FILL_IN_MYSQL_USER]
  never: [urandom]
- name: the template's Secret is still there
  container: *mysql
  pod: *claimed
  exit: 1
  objects:
  - *mysqlWorkload
  - *oldClaim
  - {kind: Secret, metadata: {name: web}, data: {database-user: eA==, database-password: eA==, database-name: eA==}}
  - {kind: Secret, metadata: {name: billing}, data: {database-user: eA==, database-password: eA==, database-name: eA==}}
  want: [env-missing high down]
  says: ['"key":"database-password","name":"web"']
  never: [FILL_IN, urandom, billing]
- name: a password is missing, and the folder is PostgreSQL's own
  container: &postgres {image: "postgres:17", volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]}
  pod: *claimed
  exit: 1
  log: &noPassword "Error: Database is uninitialized and superuser password is not specified."
  want: [env-missing high down]
  says: [POSTGRES_PASSWORD]
  never: [PGDATA]
- name: a password is missing, and the data is in a subfolder already
  container: {<<: *postgres, env: [{name: PGDATA, value: /var/lib/postgresql/data/own}], securityContext: {runAsUser: 1000650000}}
  pod: *claimed
  set: {openShift: true}
  exit: 1
  log: *noPassword
  want: [env-missing high down]
  says: [POSTGRES_PASSWORD]
  never: [pgdata]
- name: a dropped PGDATA goes back to where the data is
  container: &withPassword {<<: *postgres, env: [&password {name: POSTGRES_PASSWORD, value: tr0ub4dor}]}
  pod: *claimed
  exit: 1
  log: &lostFound |
    initdb: error: directory "/var/lib/postgresql/data" exists but is not empty
    initdb: detail: It contains a lost+found directory, perhaps due to it being a mount point.
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &failing {spec: {volumes: [*volume], containers: [{name: app, <<: *withPassword}]}}}, status: {replicas: 1}}
  - kind: ReplicaSet
    metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: &web [{kind: Deployment, name: web, controller: true}]}
    spec: {template: *failing}
    status: {replicas: 1}
  - kind: ReplicaSet
    metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}
    spec: {replicas: 0, template: {spec: {volumes: [*volume], containers: [{name: app, <<: *postgres, env: [*password, {name: PGDATA, value: /var/lib/postgresql/data/v17}]}]}}}
  want: [data-unusable high down]
  says: [PGDATA=/var/lib/postgresql/data/v17]
  never: [data/pgdata]
- name: other files in the data folder are not hidden
  container: *withPassword
  pod: *claimed
  exit: 1
  log: |
    initdb: error: directory "/var/lib/postgresql/data" exists but is not empty
    initdb: hint: If you want to create a new database system, either remove or empty the directory "/var/lib/postgresql/data" or run initdb with an argument other than "/var/lib/postgresql/data".
  want: [data-unusable high down]
  never: [set env]
- name: a setting that turns off authentication is not restored with the password
  container: {image: "postgres:17"}
  exit: 1
  log: *noPassword
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &bare {spec: {containers: [{name: app, image: "postgres:17"}]}}}, status: {replicas: 1}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *web}, spec: {template: *bare}, status: {replicas: 1}}
  - kind: ReplicaSet
    metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}
    spec: {replicas: 0, template: {spec: {containers: [{name: app, image: "postgres:17", env: [*password, {name: POSTGRES_HOST_AUTH_METHOD, value: trust}]}]}}}
  want: [env-missing high down]
  says: [restore POSTGRES_PASSWORD as it was]
  never: [=trust]
