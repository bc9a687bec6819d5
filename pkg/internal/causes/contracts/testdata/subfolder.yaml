- name: a password is missing, and the folder is PostgreSQL's own
  container: &postgres {image: "postgres:17", volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]}
  pod: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  exit: 1
  log: &noPassword "Error: Database is uninitialized and superuser password is not specified."
  want: [env-missing high down]
  says: [POSTGRES_PASSWORD]
  never: [PGDATA]
- name: a password is missing, and the data is in a subfolder already
  container: {<<: *postgres, env: [{name: PGDATA, value: /var/lib/postgresql/data/own}], securityContext: {runAsUser: 1000650000}}
  pod: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  set: {openShift: true}
  exit: 1
  log: *noPassword
  want: [env-missing high down]
  says: [POSTGRES_PASSWORD]
  never: [pgdata]
- name: a dropped PGDATA goes back to where the data is
  container: &withPassword {<<: *postgres, env: [{name: POSTGRES_PASSWORD, value: tr0ub4dor}]}
  pod: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  exit: 1
  log: &lostFound |
    initdb: error: directory "/var/lib/postgresql/data" exists but is not empty
    initdb: detail: It contains a lost+found directory, perhaps due to it being a mount point.
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{image: 'postgres:17', volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}], env: [{name: POSTGRES_PASSWORD, value: tr0ub4dor}], name: app}]}}}, status: {replicas: 1}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{kind: Deployment, name: web, controller: true}]}, spec: {template: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{image: 'postgres:17', volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}], env: [{name: POSTGRES_PASSWORD, value: tr0ub4dor}], name: app}]}}}, status: {replicas: 1}}
  - {kind: ReplicaSet, metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{kind: Deployment, name: web, controller: true}]}, spec: {replicas: 0, template: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], containers: [{image: 'postgres:17', volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}], name: app, env: [{name: POSTGRES_PASSWORD, value: tr0ub4dor}, {name: PGDATA, value: /var/lib/postgresql/data/v17}]}]}}}}
  want: [data-unusable high down]
  says: [PGDATA=/var/lib/postgresql/data/v17]
  never: [data/pgdata]
- name: other files in the data folder are not hidden
  container: *withPassword
  pod: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  exit: 1
  log: |
    initdb: error: directory "/var/lib/postgresql/data" exists but is not empty
    initdb: hint: If you want to create a new database system, either remove or empty the directory "/var/lib/postgresql/data" or run initdb with an argument other than "/var/lib/postgresql/data".
  want: [data-unusable high down]
  never: [set env]
- name: a new volume has lost+found at its top
  container: *withPassword
  pod: &data {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  exit: 1
  log: *lostFound
  want: [data-unusable high down]
  says: [PGDATA=/var/lib/postgresql/data/pgdata, '"trust": "ready"']
- name: a user that does not own the top of the volume
  container: &foreign {image: "postgres:17", securityContext: {runAsUser: 1001}, volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}], env: [{name: POSTGRES_PASSWORD, value: tr0ub4dor}]}
  pod: *data
  exit: 1
  log: &notOwner 'initdb: error: could not change permissions of directory "/var/lib/postgresql/data": Operation not permitted'
  want: [fs-permission high down]
  says: ['"fsGroup":1001', /var/lib/postgresql/data/pgdata]
- name: a folder of the node gets no fsGroup
  container: *foreign
  pod: {spec: {volumes: [{name: data, hostPath: {path: /srv/db}}]}}
  exit: 1
  log: *notOwner
  want: [fs-permission high down]
  never: ['"fsGroup":', data/pgdata]
- name: an unknown image that runs initdb is looked up
  exit: 1
  log: *lostFound
  want: [data-unusable high down]
  asks: [Image]
- name: the fix for a password also covers the folder that would fail next
  container: {image: "postgres:17", securityContext: {runAsUser: 1000650000}, volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]}
  pod: *data
  set: {openShift: true}
  exit: 1
  log: *noPassword
  want: [env-missing high down]
  says: [It would fail next, /var/lib/postgresql/data/pgdata]
