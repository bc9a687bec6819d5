- name: PostgreSQL 18 refuses a volume at the old path
  container: &postgres
    image: "postgres:18"
    env: [&password {name: POSTGRES_PASSWORD, value: tr0ub4dor}]
    volumeMounts: &mounts [{name: data, mountPath: /var/lib/postgresql/data}]
  pod: &data {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  exit: 1
  log: &unused |
    Error: in 18+, these Docker images are configured to store database data in a
           Counter to that, there appears to be PostgreSQL data in:
             /var/lib/postgresql/data (unused mount/volume)
  want: [config-invalid high down]
  says: ['"mountPath":"/var/lib/postgresql"', This assumes that the volume is empty]
- name: data of an older version is not hidden by a new mount
  container: *postgres
  pod: *data
  exit: 1
  log: |
    Error: in 18+, these Docker images are configured to store database data in a
           Counter to that, there appears to be PostgreSQL data in:
             /var/lib/postgresql/data
  want: [data-unusable high down]
  says: [Run the version that wrote the data]
  never: ['"fixes"']
- name: the runtime refuses the mount at the old path
  container: *postgres
  pod: *data
  waiting: [RunContainerError, 'error mounting "/var/lib/kubelet/pods/1/volumes/data" to rootfs at "/var/lib/postgresql/data": no such file or directory: unknown']
  want: [config-invalid high down]
  says: ['it belongs at `/var/lib/postgresql`']
- name: a removed PGDATA is put back in place of moving the mount
  container: *postgres
  pod: *data
  exit: 1
  log: *unused
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &failing {spec: {containers: [{name: app, <<: *postgres}]}}}, status: {replicas: 1}}
  - kind: ReplicaSet
    metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: &web [{kind: Deployment, name: web, controller: true}]}
    spec: {template: *failing}
    status: {replicas: 1}
  - kind: ReplicaSet
    metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}
    spec: {replicas: 0, template: {spec: {containers: [{name: app, image: "postgres:18", volumeMounts: *mounts, env: [*password, {name: PGDATA, value: /var/lib/postgresql/data/v18}]}]}}}
  want: [config-invalid high down]
  says: [PGDATA=/var/lib/postgresql/data/v18]
  never: [mount the volume at]
- name: a manifest with the old path
  manifest: true
  container: *postgres
  pod: *data
  want: [config-invalid high]
- name: a manifest with the old path and no password has one fix for both
  manifest: true
  container: {image: "postgres:18", volumeMounts: *mounts}
  pod: *data
  want: [env-missing medium]
  says: [This version also refuses a volume]
- name: the old path is right for PostgreSQL 17
  manifest: true
  container: {image: "postgres:17", env: [*password], volumeMounts: *mounts}
  pod: *data
  never: [config-invalid]
