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
- name: the data was created for another user
  container: &renamed
    <<: *mysql
    env: [{name: MYSQL_USER, value: orders}, {name: MYSQL_PASSWORD, value: tr0ub4dor}, {name: MYSQL_DATABASE, value: shop}]
    readinessProbe: {exec: {command: [check]}}
  pod: *claimed
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: "WARNING: User orders does not exist in database. Password not changed."
  events: ["Unhealthy: Readiness probe failed: ERROR 1045 (28000): Access denied for user 'orders'@'127.0.0.1' (using password: YES)"]
  want: [env-invalid high down]
  says: ['`MYSQL_USER` names a user that the MySQL data', FILL_IN_MYSQL_USER]
  never: [urandom, tr0ub4dor]
- name: the warning of a missing user did not end the run
  container: *renamed
  pod: *claimed
  exit: 1
  log: |
    WARNING: User orders does not exist in database. Password not changed.
    [ERROR] [MY-000035] [Server] Disk is full writing './binlog.000002' (OS errno 28 - No space left on device).
  want: [disk-full high down]
- name: another workload's Secret may not fit the data
  container: *mysql
  pod: *claimed
  exit: 1
  objects: [*mysqlWorkload, *oldClaim, {kind: Secret, metadata: {name: billing}, data: {MYSQL_USER: eA==, MYSQL_PASSWORD: eA==, MYSQL_DATABASE: eA==}}]
  want: [env-missing high down]
  says: [The data must have that user already, '"trust": "guess"']
